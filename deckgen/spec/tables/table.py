"""From a file to its headings and rows."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError, Finding, quoted
from deckgen.spec.source import MAX_FILE_BYTES, read_source
from deckgen.spec.tables.grid import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Grid, Row, TableSource, refusal, too_large

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods")

_ROWS_ABOVE_HEADER = 50
_ZIP, _OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_LINE_BREAK = re.compile("\r\n?|[\v\u2028\u2029]")
_PADDING = " \t\r\n\xa0\u3000\ufeff\u200b"


class Table(NamedTuple):
    source: TableSource
    header: Row
    columns: Sequence[str]  # each heading's `column_key`; empty where there is none
    rows: Sequence[Row]
    above: Sequence[Row]  # the header
    separator: str  # empty for a workbook

    def finding(self, row: Row, column: int, message: str, hint: str) -> Finding:
        return self.source.finding(row.line, column, message, hint)

    def repeated_columns(self) -> Iterator[Finding]:
        for index, name in enumerate(self.columns):
            if name and (first := self.columns.index(name)) < index:
                message = (
                    f"the column {quoted(self.header.cells[index])} is given twice; the first is column {first + 1}"
                )
                yield self.finding(self.header, index, message, "Rename or remove one of them.")

    def surplus(self, row: Row) -> Finding | None:
        """In a workbook, what stands beside the table is a note. In a text file it is most likely half a cell."""
        if not self.separator or not any(row.cells[len(self.columns) :]):
            return None
        hint = f"Put a cell that holds {quoted(self.separator)} in quotes. If that is a decimal comma, write a point."
        return self.finding(row, len(self.columns), "this row has more cells than the header", hint)


def column_key(heading: str) -> str:
    """The same however it is typed: `Mana Cost`, `mana-cost` and `mana_cost` are one column."""
    words = unicodedata.normalize("NFC", heading).casefold().replace("color", "colour")
    return re.sub(r"[\W_]+", "_", words).strip("_")


def read_table(
    path: Path,
    is_expected: Callable[[str], bool],
    sheet: str | None = None,
    likely_sheet: str = "",
    most_rows: int = MAX_ROWS,
    fallback: str | None = None,
) -> Table:
    """The header is the row with the most expected headings, by which the separator or the sheet is chosen too."""
    candidates = [_Candidate(grid, is_expected) for grid in _grids(path, sheet, fallback)]
    if not (filled := [candidate for candidate in candidates if candidate.top]):
        errors = (candidate.error for candidate in candidates if candidate.error)
        raise next(errors, refusal(path, "the table is empty", "Put headings in its first row."))
    if filled[0].grid.separator:
        best = max(filled, key=lambda candidate: candidate.merit)
    else:
        best = max(filled, key=lambda own: (column_key(own.grid.sheet) == column_key(likely_sheet), own.merit[0] > 0))
    if best.error:
        raise best.error
    header, above = best.top[best.header], best.top[: best.header]
    columns, rows, cells = list(map(column_key, header.cells)), list[Row](), 0
    for row in chain(best.top[best.header + 1 :], map(_tidied, best.rest)):
        cells += len(row.cells)
        for what, count, limit in (("rows", len(rows) + 1, most_rows), ("cells", cells, MAX_CELLS)):
            if count > limit:
                raise too_large(path, what, limit, row.line)
        if row.cells != header.cells or len(columns) < 2:  # as where two tables were pasted together
            rows.append(row)
    if len(columns) > MAX_COLUMNS and any(columns[MAX_COLUMNS:]):
        raise too_large(path, "columns", MAX_COLUMNS, header.line)
    named_sheet = best.grid.sheet * (len(candidates) > 1 or sheet is not None)
    numbers = {row.line: row.number for row in (header, *rows)}
    source = TableSource(path, "", sheet=named_sheet, headings=tuple(header.cells), row_numbers=numbers)
    return Table(source, header, columns, rows, above, best.grid.separator)


class _Candidate:
    """One way of reading the file, and its likeliest header."""

    def __init__(self, grid: Grid, is_expected: Callable[[str], bool]) -> None:
        self.grid, self.rest = grid, iter(grid.rows)
        self.top: list[Row] = []
        self.error: DeckgenError | None = None
        try:
            self.top.extend(map(_tidied, islice(self.rest, _ROWS_ABOVE_HEADER + 1)))
        except DeckgenError as error:
            self.error = error
        names = [{column_key(cell) for cell in row.cells[:MAX_COLUMNS] if cell} for row in self.top]
        hits = [sum(map(is_expected, filter(None, own))) for own in names]
        # With no heading to go by, a title is told from a header by standing alone.
        self.header = max(range(len(names)), key=lambda n: (hits[n], len(names[n]) > 1), default=0)
        self.merit = (hits[self.header], len(names[self.header])) if names else (0, 0)


def _grids(path: Path, sheet: str | None, fallback: str | None) -> Sequence[Grid]:
    """Its contents say what it is, whatever its name ends in."""
    data = b""
    with suppress(OSError, ValueError), path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    if data.startswith(_OLD_OFFICE):
        raise refusal(path, "the file is an old .xls workbook, or has a password", "Save it as xlsx, with no password.")
    if data.startswith(_ZIP) and len(data) <= MAX_FILE_BYTES:
        from deckgen.spec.tables.workbooks import workbook_grids

        return workbook_grids(path, data, sheet)
    from deckgen.spec.tables.delimited import delimited_grids

    return list(delimited_grids(read_source(path, fallback)))


def _tidied(row: Row) -> Row:
    return row._replace(cells=[cell if type(cell) is not str else _tidy(cell) for cell in row.cells])


def _tidy(cell: str) -> str:
    if cell.isascii() and cell.isprintable():
        return cell.strip()
    return unicodedata.normalize("NFC", _LINE_BREAK.sub("\n", cell)).strip(_PADDING)
