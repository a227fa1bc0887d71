"""Writes a new table in which every cell stays text."""

import csv
import io
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path

from deckgen.files.contents import as_bytes
from deckgen.files.zips import write_zip

WRITTEN_SUFFIXES = (".csv", ".tsv", ".xlsx")

_LIKE_A_FORMULA = re.compile(r"'*[=+@-]")
_NOT_IN_XML = re.compile(r"[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_COLUMN_WIDTH = 48
_WHEN_SAVED = re.compile(rb"<dcterms:(created|modified)\b.*?</dcterms:\1>")


def table_bytes(file: Path, rows: Sequence[Sequence[str]], header_number: int) -> bytes:
    """Writes a table in the format that the file's name ends in."""
    if file.suffix.lower() == ".xlsx":
        return _workbook(rows, header_number)
    output = io.StringIO(newline="")
    writer = csv.writer(output, delimiter="\t" if file.suffix.lower() == ".tsv" else ",")
    writer.writerows(map(guarded, row) for row in rows)
    return output.getvalue().encode("utf-8-sig")  # without the mark, Excel reads a code page


def guarded(cell: str) -> str:
    """Marks a cell of a text file so that a spreadsheet does not take it for a formula."""
    return f"'{cell}" if _LIKE_A_FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell


def escaped_for_xlsx(cell: str) -> str:
    return _NOT_IN_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", cell)


def _workbook(rows: Sequence[Sequence[str]], header_number: int) -> bytes:
    import openpyxl
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(number, column, escaped_for_xlsx(text) or None)
            cell.data_type = "s" if text else "n"
            cell.number_format = "@"
            cell.alignment = Alignment(wrap_text=True, vertical="top")
            cell.font = Font(bold=number == header_number)
            cell.quotePrefix = bool(_LIKE_A_FORMULA.match(text))
    for column in range(1, sheet.max_column + 1):
        sheet.column_dimensions[get_column_letter(column)].width = _COLUMN_WIDTH
    sheet.freeze_panes = f"A{header_number + 1}"
    book.save(output := io.BytesIO())
    with zipfile.ZipFile(output) as dated:
        return as_bytes(write_zip((name, _WHEN_SAVED.sub(b"", dated.read(name))) for name in dated.namelist()))
