"""Excel's workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape

from deckgen.spec.tables.formats import shown_moment, shown_number
from deckgen.spec.tables.grid import MAX_COLUMNS, MAX_ROWS, Doubtful, Grid, Row, too_large

# openpyxl's quick reader tells of neither of these.
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_NEVER_WORKED_OUT = re.compile(
    rb'<c r="([A-Z]+\d+)"((?: \w+="[^"]*")*)><f[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_NO_VALUE = Doubtful("=", "the formula has no saved value", "Open the file in a spreadsheet program, and save it.")


def xlsx_grids(path: Path, data: bytes) -> Iterator[tuple[Grid, bool]]:
    """Each sheet, and whether it is hidden."""
    with warnings.catch_warnings(action="ignore"):  # about features that hold no cells
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        yield Grid(_rows(path, data, sheet), sheet.title), sheet.sheet_state != "visible"


def _rows(path: Path, data: bytes, sheet: Any) -> Iterator[Row]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        markup = archive.read(sheet._worksheet_path)
    if len(re.findall(rb"</(?:v|is)></c></row>", markup)) > MAX_ROWS:
        raise too_large(path, "rows", MAX_ROWS)
    uncalculated = {
        coordinate_to_tuple(cell.decode()) for cell, more in _NEVER_WORKED_OUT.findall(markup) if b't="str"' not in more
    }
    merged: dict[int, list[tuple[int, int]]] = {}  # by first row: the column, and the last row
    for found in _MERGED.findall(markup):
        left, top, _, bottom = (edge or 0 for edge in range_boundaries(found.decode()))
        merged.setdefault(top, []).append((left - 1, bottom))
    running: dict[int, tuple[str, int]] = {}
    sheet.reset_dimensions()  # which some programs state wrongly
    for number, own in enumerate(_quietly(sheet.iter_rows()), 1):
        if len(own) > MAX_COLUMNS and any(cell.value is not None for cell in own[MAX_COLUMNS:]):
            raise too_large(path, "columns", MAX_COLUMNS, number - 1)
        cells = [_NO_VALUE if (number, n) in uncalculated else _shown(c) for n, c in enumerate(own[:MAX_COLUMNS], 1)]
        if any(map(str.strip, cells)):
            row = Row(number, number - 1, cells)
            running |= {column: (row.cell(column), last) for column, last in merged.get(number, ())}
            for column, (text, last) in running.items():
                if number <= last and column < MAX_COLUMNS:
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = text
            yield row


def _quietly(rows: Iterator[Any]) -> Iterator[Any]:
    while True:
        with warnings.catch_warnings(action="ignore"):
            row = next(rows, None)
        if row is None:
            return
        yield row


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, str):
        return unescape(value or "")
    if isinstance(value, bool):
        return str(value).upper()
    number_format = cell.number_format or "General"
    return shown_number(value, number_format) if isinstance(value, int | float) else shown_moment(value, number_format)
