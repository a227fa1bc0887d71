"""Excel's workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import fromstring

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from deckgen.tables.formats import shown_moment, shown_number, shown_text
from deckgen.tables.grid import MAX_COLUMNS, MAX_ROWS, UNSAVED_FORMULA, Doubtful, Grid, Row, too_large, with_marks

_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')  # they come after the cells
_RECALCULATES = re.compile(rb'<(?:\w+:)?calcPr\b[^<>]*\bfullCalcOnLoad="(?:1|true)"')
_NO_VALUE = Doubtful(
    UNSAVED_FORMULA,
    "the formula has no saved value",
    "Open the file in a spreadsheet program, and save it. In LibreOffice, press Ctrl+Shift+F9 first.",
)


def xlsx_grids(path: Path, data: bytes) -> Iterator[tuple[Grid, bool]]:
    """Each sheet, and whether it is hidden."""
    with warnings.catch_warnings(action="ignore"):  # about features that hold no cells
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=True, keep_links=False, rich_text=True
        )
    archive = zipfile.ZipFile(io.BytesIO(data))
    sheet: Any
    for sheet in book.worksheets:
        part = sheet._worksheet_path
        grid = Grid(_rows(path, archive, sheet), sheet.title, pictures=_pictures(archive, part), part=part)
        yield grid, sheet.sheet_state != "visible"


class _Parser(WorkSheetParser):
    """openpyxl's quick reader leaves out a cell's own bold and italics, and whether a formula was ever worked out."""

    def __init__(self, markup: bytes, sheet: Any, zero_is_no_result: bool) -> None:
        book = sheet.parent
        super().__init__(
            io.BytesIO(markup),
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
            rich_text=True,
        )
        self._zero_is_no_result = zero_is_no_result

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if not cell["value"] and element.find(FORMULA_TAG) is not None:
            is_missing = cell["value"] is None and element.get("t") != "str"
            if is_missing or (self._zero_is_no_result and cell["data_type"] == "n"):
                cell["value"] = _NO_VALUE
        return cell


def _rows(path: Path, archive: zipfile.ZipFile, sheet: Any) -> Iterator[Row]:
    markup = archive.read(sheet._worksheet_path)
    if len(re.findall(rb"</(?:v|is)></c></row>", markup)) > MAX_ROWS:
        raise too_large(path, "rows", MAX_ROWS)
    merged: dict[int, list[tuple[int, int]]] = {}  # by first row: the column, and the last row
    for found in _MERGED.findall(markup):
        left, top, _, bottom = (edge or 0 for edge in range_boundaries(found.decode()))
        merged.setdefault(top, []).append((left - 1, bottom))
    running: dict[int, tuple[str, int]] = {}
    # A program that cannot calculate writes 0 for every formula, and asks whoever opens the file to work them out.
    recalculates = "xl/workbook.xml" in archive.namelist() and _RECALCULATES.search(archive.read("xl/workbook.xml"))
    for number, found_cells in _quietly(_Parser(markup, sheet, bool(recalculates)).parse()):
        filled = {cell["column"]: cell for cell in found_cells if cell["value"] is not None}
        if max(filled, default=0) > MAX_COLUMNS:
            raise too_large(path, "columns", MAX_COLUMNS, number - 1)
        cells = [""] * max(filled, default=0)
        for column, cell in filled.items():
            cells[column - 1] = _shown(ReadOnlyCell(sheet, **cell))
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
    number_format = cell.number_format or "General"
    if isinstance(value, Doubtful):
        return value
    if isinstance(value, str | CellRichText):
        parts = value if isinstance(value, CellRichText) else [value]
        text = "".join(_in_font(unescape(str(part)), getattr(part, "font", None) or cell.font) for part in parts)
        return text if cell.data_type == "e" else shown_text(text, number_format)
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        return shown_moment(value, number_format)
    number = shown_number(value, number_format)
    return number if isinstance(number, Doubtful) else _in_font(number, cell.font)


def _in_font(text: str, font: Any) -> str:
    return with_marks(text, bool(font.b), bool(font.i))


def _pictures(archive: zipfile.ZipFile, sheet_part: str) -> Iterator[tuple[int, int]]:
    """The line and column of the top left corner of each picture that lies over the sheet."""
    folder, _, name = sheet_part.rpartition("/")
    links = f"{folder}/_rels/{name}.rels"
    for link in get_dependents(archive, links) if links in archive.namelist() else ():
        if link.Type.endswith("/drawing") and b"<!ENTITY" not in (markup := archive.read(link.target)):
            for anchor in fromstring(markup):
                if anchor.find(".//{*}pic") is not None and (corner := anchor.find("{*}from")) is not None:
                    yield int(corner.findtext("{*}row", "0")), int(corner.findtext("{*}col", "0"))
