"""Reads build times from a table."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from statistics import median
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError, Finding, counted, quoted, suggest
from deckgen.games.flip_or_flop.model.deck import Blueprint
from deckgen.games.flip_or_flop.playtests.durations import Durations, TimeError
from deckgen.product.balance import PLAYED_ON
from deckgen.tables.grid import Row, refusal
from deckgen.tables.table import Table, column_key, read_table

_MOST_PROBLEMS = 100
_LEAST_MEDIAN_SECONDS = 6
_CARD_COLUMN = re.compile(r"((card|blueprint|tower) )?id|card|blueprint|tower")
_TIME_COLUMN = re.compile(
    r"((build|building) )?(time|seconds|secs?|duration)( ?\d+)?( (in )?(s|secs?|seconds|m+ ss))?( \d+)?"
)
_NUMBERED_TIME_COLUMN = re.compile(r"time( ?\d+)?")
_MINUTES_COLUMN = re.compile(r"(\w+ )*(minutes?|mins?)( \d+)?")
_NOT_A_CARD = re.compile(f"{_CARD_COLUMN.pattern}|total|sum|average|mean")  # a repeated header, or a summary
_NO_TIME = ("", "-", "–", "—", "n/a", "na", "#n/a", "null")
_PLACE_COLUMN, _RESULTS = "played on", ("right", "wrong", "unfinished")
_SPLIT_THOUSANDS = re.compile(r"[1-9],\d{3}")


class Times(NamedTuple):
    seconds: dict[str, list[float]]  # by blueprint id
    notes: list[str]  # on where they were played, and what was left out


def read_times(path: Path, blueprints: Sequence[Blueprint], played_on: str | None = None) -> Times:
    sheet = _TimeSheet(read_table(path, _is_expected), blueprints)
    notes = sheet.keep_like_builds(played_on)
    times: dict[str, list[float]] = defaultdict(list)
    problems: list[Finding] = []
    for row in sheet.rows:
        try:
            times[sheet.card_of(row)] += sheet.seconds_in(row)
        except DeckgenError as error:
            problems += error.findings
        if len(problems) >= _MOST_PROBLEMS:
            break
    if problems:
        raise DeckgenError(f"{path} has {counted(len(problems), 'row')} that cannot be read.", problems)
    if times and sheet.is_typed:
        sheet.require_seconds(list(chain.from_iterable(times.values())))
    return Times(times, notes)


class _TimeSheet:
    def __init__(self, table: Table, blueprints: Sequence[Blueprint]) -> None:
        self._table = table
        self._headings = [_heading(column) for column in table.columns]
        self._card_column, self._time_columns = self._columns()
        self._ids = {str(card.id): None for card in blueprints}
        self._ids_by_name: dict[str, dict[str, None]] = defaultdict(dict)
        for card in blueprints:
            for name in filter(None, (card.id, card.name)):
                self._ids_by_name[name.casefold()][str(card.id)] = None
        self.rows = [row for row in table.rows if self._timed(row) and not self._is_summary(row)]
        self._durations = Durations(row.cell(column) for row in self.rows for column in self._timed(row))

    @property
    def is_typed(self) -> bool:
        """Whether any of it may have been typed, and not saved by the page."""
        return not all(self._named_cell(row, _PLACE_COLUMN) for row in self.rows)

    def keep_like_builds(self, wanted: str | None) -> list[str]:
        """Keeps the rows that were played in one place, by the usual rules, and came right. Says what it did."""
        places = {row.line: self._place_of(row) for row in self.rows}
        found = sorted({*places.values()})
        if not wanted and len(found) > 1:
            hint = "Choose with `--played-on screen` or `--played-on table`, or mix them with `--played-on both`."
            message = "these times are from a screen and from a table, which cannot be compared"
            raise self._refusal(self._table.header, self._headings.index(_PLACE_COLUMN), message, hint)
        used = [place for place in found if wanted in (None, "both", place)]
        if found and not used:
            raise DeckgenError(f"{self._table.source.path} has no times that were played on a {wanted}.")
        here = [row for row in self.rows if places[row.line] in used]
        self.rows = [row for row in here if self._is_usual(row)]
        notes = [f"These times are from a {' and a '.join(used)}."] if "screen" in found else []
        if unusual := len(here) - len(self.rows):
            notes.append(f"Left out: {counted(unusual, 'build')} that did not come right, or had a `variant`.")
        return notes

    def card_of(self, row: Row) -> str:
        """The id of the blueprint that the row names, by its id or its name."""
        card = self._card_cell(row)
        ids = [card] if card in self._ids else list(self._ids_by_name.get(card.casefold(), ()))
        if not ids:
            hint = suggest(card, self._ids) + " If an id has become a date, format its column as text."
            raise self._refusal(row, self._card_column, f"there is no blueprint {quoted(card)}", hint)
        if len(ids) > 1:
            message = f"{counted(len(ids), 'blueprint')} are called {quoted(card)}"
            raise self._refusal(row, self._card_column, message, f"Give its id: {' or '.join(ids)}.")
        return ids[0]

    def seconds_in(self, row: Row) -> Iterator[float]:
        if surplus := self._table.surplus(row):
            raise DeckgenError(surplus.message, [surplus])
        for column in self._timed(row):
            with_next = f"{row.cell(column)},{row.cell(column + 1)}"  # a comma in a CSV parts 1,200 into two cells
            try:
                yield self._durations.seconds(with_next if _SPLIT_THOUSANDS.fullmatch(with_next) else row.cell(column))
            except TimeError as error:
                raise self._refusal(row, column, error.reason, error.hint) from error

    def require_seconds(self, times: Sequence[float]) -> None:
        """Raises if the times, taken together, cannot be whole builds in seconds."""
        header = self._table.header
        minutes = next((n for n, heading in enumerate(self._headings) if _MINUTES_COLUMN.fullmatch(heading)), None)
        has_whole_minutes = minutes is not None and any(re.match("0?[1-9]", row.cell(minutes)) for row in self.rows)
        if minutes is not None and has_whole_minutes and max(times) < 60:
            hint = "Put each whole time in one cell, as 83 or 1:23, and remove this column."
            raise self._refusal(header, minutes, "the minutes are in one column and the seconds in another", hint)
        if (usual := median(times)) < _LEAST_MEDIAN_SECONDS:
            message = f"half of the times are {usual:g} or less, so they look like minutes"
            raise self._refusal(header, self._time_columns[0], message, "Write seconds (83), or use a colon (1:23).")

    def _columns(self) -> tuple[int, list[int]]:
        """The column of the cards, and those of the times."""
        headings = self._headings
        cards = [n for n, heading in enumerate(headings) if _CARD_COLUMN.fullmatch(heading)]
        times = [n for n, heading in enumerate(headings) if _TIME_COLUMN.fullmatch(heading)]
        if not (cards and times):  # it may be any file at all, so none of it is quoted
            message = "no row names the columns `id` and `seconds`"
            raise refusal(self._table.source.path, message, "Add that header above the times.")
        if not all(_NUMBERED_TIME_COLUMN.fullmatch(headings[n]) for n in times):
            times = [n for n in times if headings[n] != "time"]  # beside seconds or a duration, it is the time of day
        return next((n for n in cards if "id" in headings[n]), cards[0]), times

    def _named_cell(self, row: Row, heading: str) -> str:
        return row.cell(self._headings.index(heading)).lower() if heading in self._headings else ""

    def _place_of(self, row: Row) -> str:
        if (place := self._named_cell(row, _PLACE_COLUMN) or "table") not in PLAYED_ON:
            column = self._headings.index(_PLACE_COLUMN)
            raise self._refusal(row, column, f"{quoted(place)} is no place to play", "Write screen or table.")
        return place

    def _is_usual(self, row: Row) -> bool:
        """Only a row that says where it was played is one of the page's, with its result and its variant."""
        if not self._named_cell(row, _PLACE_COLUMN):
            return True
        if (result := self._named_cell(row, "result") or "right") not in _RESULTS:
            column = self._headings.index("result")
            raise self._refusal(row, column, f"{quoted(result)} is no result", f"Write one of: {', '.join(_RESULTS)}.")
        return result == "right" and not self._named_cell(row, "variant")

    def _card_cell(self, row: Row) -> str:
        return row.cell(self._card_column).removeprefix("'")

    def _timed(self, row: Row) -> list[int]:
        """The columns in which it has a time."""
        return [column for column in self._time_columns if row.cell(column).lower() not in _NO_TIME]

    def _is_summary(self, row: Row) -> bool:
        card = self._card_cell(row)
        if not _NOT_A_CARD.fullmatch(_heading(card)):
            return False
        is_header = any(_TIME_COLUMN.fullmatch(_heading(row.cell(column))) for column in self._time_columns)
        return is_header or card.casefold() not in self._ids_by_name  # a blueprint may be called Tower

    def _refusal(self, row: Row, column: int, message: str, hint: str) -> DeckgenError:
        return DeckgenError(message, [self._table.finding(row, column, message, hint)])


def _is_expected(column: str) -> bool:
    return any(pattern.fullmatch(_heading(column)) for pattern in (_CARD_COLUMN, _TIME_COLUMN))


def _heading(cell: str) -> str:
    return column_key(cell).replace("_", " ")
