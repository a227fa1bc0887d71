"""Edits cells of one sheet of a workbook. Its other cells, and every other part of the file, stay as they are."""

import zipfile
from collections import Counter
from pathlib import Path
from typing import Any

from lxml import etree
from openpyxl.utils.cell import coordinate_to_tuple, get_column_letter

from deckgen.diagnostics import DeckgenError
from deckgen.files.contents import as_bytes
from deckgen.files.zips import write_zip
from deckgen.tables.edits import Edits, NewCells
from deckgen.tables.grid import MAX_UNPACKED_BYTES
from deckgen.tables.table import Table
from deckgen.tables.writer import escaped_for_xlsx

_MOST_BYTES_WITH_PICTURES = 4 * MAX_UNPACKED_BYTES
_KEEPS_SPACES = "{http://www.w3.org/XML/1998/namespace}space"


def edited_workbook(file: Path, table: Table, edits: Edits) -> bytes:
    """Gives the workbook with the edits made. It raises DeckgenError where that cannot be done without loss."""
    with zipfile.ZipFile(file) as book:
        if sum(member.file_size for member in book.infolist()) > _MOST_BYTES_WITH_PICTURES:
            raise _refusal(file, f"it unpacks to more than {_MOST_BYTES_WITH_PICTURES >> 20} MB")
        parts = {name: book.read(name) for name in book.namelist()}
    root = etree.fromstring(parts[table.part], etree.XMLParser(resolve_entities=False))
    sheet = _Sheet(file, root.find("{*}sheetData"), table.header.number)
    for row in table.rows:
        if row.number in edits.emptied:
            sheet.put(row.number, {column: "" for column, cell in enumerate(row.cells) if cell})
    for number, cells in edits.changed.items():
        sheet.put(number, cells)
    for number, (_, cells) in enumerate(edits.added, sheet.last_filled + 1):
        sheet.put(number, cells)
    sheet.sort()
    for extent in root.findall("{*}dimension"):
        extent.set("ref", sheet.extent)
    parts[table.part] = etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)
    return as_bytes(write_zip(parts.items()))


class _Sheet:
    def __init__(self, file: Path, data: Any, header_number: int) -> None:
        self._file = file
        self._data = data
        self._header_number = header_number
        self._space = data.tag.removesuffix("sheetData")
        self._rows: dict[int, Any] = {}
        self._cells: dict[int, dict[int, Any]] = {}
        self._edited: set[int] = set()
        self.last_filled = 0
        styles: dict[int, Counter[str]] = {}
        number = 0
        for row in data.findall("{*}row"):
            number = int(float(row.get("r", number + 1)))
            row.set("r", str(number))
            self._rows[number] = row
            cells = self._cells[number] = {}
            column = -1
            for cell in row.findall("{*}c"):
                column = coordinate_to_tuple(cell.get("r"))[1] - 1 if cell.get("r") else column + 1
                cell.set("r", _name(number, column))
                cells[column] = cell
                if number > header_number:
                    styles.setdefault(column, Counter())[cell.get("s", "0")] += 1
                if any(value.text for value in cell.iter("{*}v", "{*}t")):
                    self.last_filled = number
        self._usual_styles = {column: counts.most_common(1)[0][0] for column, counts in styles.items()}

    @property
    def extent(self) -> str:
        return f"A1:{_name(max(self._cells), max(column for cells in self._cells.values() for column in cells))}"

    def put(self, number: int, texts: NewCells) -> None:
        self._edited.add(number)
        for column, text in texts.items():
            cell = self._cell(number, column)
            if cell.find("{*}f") is not None:
                raise _refusal(self._file, f"its cell {cell.get('r')} has a formula, where deckgen must write")
            style = cell.get("s", "0")
            cell.clear()
            cell.attrib.update({"r": _name(number, column), "s": style})
            if text:
                cell.set("t", "inlineStr")
                words = etree.SubElement(etree.SubElement(cell, f"{self._space}is"), f"{self._space}t")
                words.set(_KEEPS_SPACES, "preserve")
                words.text = escaped_for_xlsx(text)

    def sort(self) -> None:
        """Puts rows and cells in their order, as Excel needs."""
        for number in self._edited:
            row = self._rows[number]
            row.attrib.pop("spans", None)
            others = [child for child in row if child.tag != f"{self._space}c"]
            row[:] = [*(cell for _, cell in sorted(self._cells[number].items())), *others]
        self._data[:] = [row for _, row in sorted(self._rows.items())]

    def _cell(self, number: int, column: int) -> Any:
        if number not in self._rows:
            self._rows[number] = etree.SubElement(self._data, f"{self._space}row", r=str(number))
            self._cells[number] = {}
        cells = self._cells[number]
        if column not in cells:
            style = self._style_for(number, column)
            cells[column] = etree.SubElement(self._rows[number], f"{self._space}c", r=_name(number, column), s=style)
        return cells[column]

    def _style_for(self, number: int, column: int) -> str:
        """Chooses a new cell's style. A heading looks like the first, and a new column like the first below it."""
        first = min(self._cells[self._header_number])
        if number == self._header_number:
            return str(self._cells[number][first].get("s", "0"))
        return self._usual_styles.get(column, self._usual_styles.get(first, "0"))


def _name(number: int, column: int) -> str:
    return f"{get_column_letter(column + 1)}{number}"


def _refusal(file: Path, cause: str) -> DeckgenError:
    return DeckgenError(f"{file} was left as it is: {cause}. Keep the translations in a file of their own.")
