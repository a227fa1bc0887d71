"""Reads build times from a CSV file, as any spreadsheet saves it."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError, Finding, counted, quoted, suggest
from deckgen.games.flip_or_flop.model import Blueprint
from deckgen.spec.source import Source, read_source

_LONGEST_SECONDS = 1800
_CARD_COLUMN = re.compile(r"((card|blueprint|tower) )?id|card|blueprint|tower")
_TIME_COLUMN = re.compile(
    r"((build|building) )?(time|seconds|secs?|duration)( ?\d+)?( (in )?(s|secs?|seconds|m+ ss))?( \d+)?"
)
_NOT_A_CARD = re.compile(f"{_CARD_COLUMN.pattern}|total|sum|average|mean")  # a repeated header, or a summary
_NO_TIME = ("", "-", "–", "—", "n/a", "na", "#n/a", "null")


class _Table(NamedTuple):
    rows: list[tuple[int, list[str]]]  # after the header, with their line numbers from 0
    card: int
    times: list[int]
    width: int


def read_times(path: Path, blueprints: Sequence[Blueprint]) -> dict[str, list[float]]:
    """Seconds by blueprint id."""
    source = read_source(path, fallback="cp1252")
    table = _table(source)
    ids = {name.casefold(): card.id for card in blueprints for name in (card.name, card.id)} | {
        c.id: c.id for c in blueprints
    }
    times: dict[str, list[float]] = defaultdict(list)
    problems: list[Finding] = []
    for line, row in table.rows:
        card, *cells = (row[column].strip() if column < len(row) else "" for column in (table.card, *table.times))
        card, cells = card.removeprefix("'"), [cell for cell in cells if cell.lower() not in _NO_TIME]
        if not cells or (card not in ids and _NOT_A_CARD.fullmatch(_heading(card))):
            continue
        if any(cell.strip() for cell in row[table.width :]):
            hint = "If that is a decimal comma, save with semicolons between columns or with decimal points."
            problems.append(source.finding(line, 0, "this row has more cells than the header", hint))
        elif not (card_id := ids.get(card) or (card and ids.get(card.casefold()))):
            hint = suggest(card, (c.id for c in blueprints)) + " If an id has become a date, format its column as text."
            problems.append(source.finding(line, 0, f"there is no blueprint {quoted(card)}", hint))
        else:
            try:
                times[str(card_id)] += map(_seconds, cells)
            except ValueError as error:
                problems.append(
                    source.finding(line, 0, str(error), "Write seconds (83.5), or minutes and seconds (1:23).")
                )
        if len(problems) >= 100:
            break
    if problems:
        raise DeckgenError(f"{path} has {counted(len(problems), 'row')} that cannot be read.", problems)
    return times


def _table(source: Source) -> _Table:
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(source.text, newline=""), delimiter=separator, skipinitialspace=True)
        try:
            for header in reader:
                names = list(map(_heading, header))
                cards = sorted(
                    (n for n, name in enumerate(names) if _CARD_COLUMN.fullmatch(name)),
                    key=lambda n: "id" not in names[n],
                )
                times = [n for n, name in enumerate(names) if _TIME_COLUMN.fullmatch(name)]
                if cards and times:
                    # Beside a column of seconds, one called "time" is the time of day.
                    times = [n for n in times if "sec" in names[n]] or times
                    return _Table([(reader.line_num - 1, row) for row in reader], cards[0], times, len(header))
        except csv.Error as error:
            raise source.refusal(
                reader.line_num - 1, 0, f"this is not valid CSV: {error}", "Save it as CSV again."
            ) from error
    unquoted = Source(source.path, "")  # it may be any file at all
    raise unquoted.refusal(0, 0, "no row names the columns `id` and `seconds`", "Add that header above the times.")


def _heading(cell: str) -> str:
    return re.sub(r"[\W_]+", " ", cell.casefold()).strip()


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
