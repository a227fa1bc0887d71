"""Reads build times from a table."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from deckgen.diagnostics import DeckgenError, Finding, counted, quoted, suggest
from deckgen.games.flip_or_flop.model import Blueprint
from deckgen.spec.tables.grid import refusal
from deckgen.spec.tables.table import Table, column_key, read_table

_LONGEST_SECONDS = 1800
_CARD_COLUMN = re.compile(r"((card|blueprint|tower) )?id|card|blueprint|tower")
_TIME_COLUMN = re.compile(
    r"((build|building) )?(time|seconds|secs?|duration)( ?\d+)?( (in )?(s|secs?|seconds|m+ ss))?( \d+)?"
)
_NOT_A_CARD = re.compile(f"{_CARD_COLUMN.pattern}|total|sum|average|mean")  # a repeated header, or a summary
_NO_TIME = ("", "-", "–", "—", "n/a", "na", "#n/a", "null")
_HOW_TO_WRITE = "Write seconds (83.5), or minutes and seconds (1:23)."


def read_times(path: Path, blueprints: Sequence[Blueprint]) -> dict[str, list[float]]:
    """Seconds by blueprint id."""
    table = read_table(path, _is_expected, fallback="cp1252")
    card_column, time_columns = _columns(table)
    ids = {name.casefold(): card.id for card in blueprints for name in (card.name, card.id)} | {
        c.id: c.id for c in blueprints
    }
    times: dict[str, list[float]] = defaultdict(list)
    problems: list[Finding] = []
    for row in table.rows:
        card = row.cell(card_column).removeprefix("'")
        timed = [column for column in time_columns if row.cell(column).lower() not in _NO_TIME]
        if not timed or (card not in ids and _NOT_A_CARD.fullmatch(_heading(card))):
            continue
        if surplus := table.surplus(row):
            problems.append(surplus)
        elif not (card_id := ids.get(card) or (card and ids.get(card.casefold()))):
            hint = suggest(card, (c.id for c in blueprints)) + " If an id has become a date, format its column as text."
            problems.append(table.finding(row, card_column, f"there is no blueprint {quoted(card)}", hint))
        else:
            for column in timed:
                try:
                    times[str(card_id)].append(_seconds(row.cell(column)))
                except ValueError as error:
                    problems.append(table.finding(row, column, str(error), _HOW_TO_WRITE))
                    break
        if len(problems) >= 100:
            break
    if problems:
        raise DeckgenError(f"{path} has {counted(len(problems), 'row')} that cannot be read.", problems)
    return times


def _is_expected(column: str) -> bool:
    return any(pattern.fullmatch(_heading(column)) for pattern in (_CARD_COLUMN, _TIME_COLUMN))


def _columns(table: Table) -> tuple[int, list[int]]:
    """That of the cards, and those of the times."""
    names = list(map(_heading, table.columns))
    cards = sorted(
        (n for n, name in enumerate(names) if _CARD_COLUMN.fullmatch(name)), key=lambda n: "id" not in names[n]
    )
    times = [n for n, name in enumerate(names) if _TIME_COLUMN.fullmatch(name)]
    if not (cards and times):  # it may be any file at all, so none of it is quoted
        raise refusal(
            table.source.path, "no row names the columns `id` and `seconds`", "Add that header above the times."
        )
    # Beside a column of seconds, one called "time" is the time of day.
    return cards[0], [n for n in times if "sec" in names[n]] or times


def _heading(cell: str) -> str:
    return column_key(cell).replace("_", " ")


def _seconds(cell: str) -> float:
    text = re.sub(r"\s*(s|secs?|seconds)$", "", unicodedata.normalize("NFKC", cell).lower().removeprefix("'")).replace(
        ",", "."
    )
    parts = re.fullmatch(r"(?:(?:(\d{1,2}):)?(\d{1,3}):(?=[0-5]\d(?!\d)))?(\d{1,9}(?:\.\d*)?(?:e[-+]?\d{1,2})?)", text)
    if not parts:
        raise ValueError(f"{quoted(cell)} is not a time")
    seconds = 3600 * int(parts[1] or 0) + 60 * int(parts[2] or 0) + float(parts[3])
    if parts[1] and seconds > _LONGEST_SECONDS and float(parts[3]) == 0:
        raise ValueError(
            f"{quoted(cell)} is hours and minutes; the spreadsheet may have taken minutes and seconds for those"
        )
    if not 1 <= seconds <= _LONGEST_SECONDS:
        raise ValueError(f"{quoted(cell)} is outside 1 to {_LONGEST_SECONDS} seconds")
    return seconds
