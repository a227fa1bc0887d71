"""OpenDocument spreadsheets, which hold each cell as it is shown."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

from deckgen.spec.tables.grid import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Date, Grid, Row, refusal, too_large

_OFFICE, _TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text", "style")
)
_CELLS = (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell")
_MOST_SPACES = 100


def ods_grids(path: Path, content: bytes) -> Iterator[tuple[Grid, bool]]:
    """Each sheet, and whether it is hidden."""
    if re.search(rb"<\0?!\0?E\0?N\0?T", content):
        raise refusal(path, "the file declares XML entities, as no spreadsheet does", "Save it again.")
    if content.count(b"</text:p>") > MAX_CELLS:
        raise too_large(path, "cells", MAX_CELLS)
    root = fromstring(content)
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if any(child.get(f"{_TABLE}display") == "false" for child in style)
    }
    for table in root.iter(f"{_TABLE}table"):
        yield Grid(_rows(path, table), table.get(f"{_TABLE}name", "")), table.get(f"{_TABLE}style-name") in hidden


def _rows(path: Path, table: Element) -> Iterator[Row]:
    line = 0
    running: dict[int, tuple[str, int]] = {}  # merged cells by column, with the line that they end before
    for row in table.iter(f"{_TABLE}table-row"):
        cells: list[str] = []
        column, repeats = 0, _count(row, "number-rows-repeated")
        for cell in (child for child in row if child.tag in _CELLS):
            text, count = _shown(cell), _count(cell, "number-columns-repeated")
            if text and column + count > MAX_COLUMNS:
                raise too_large(path, "columns", MAX_COLUMNS, line)
            if text:
                cells += [""] * (column - len(cells)) + [text] * count
                running[column] = text, line + _count(cell, "number-rows-spanned")
            column += count
        if any(map(str.strip, cells)):
            if repeats > MAX_ROWS:
                raise too_large(path, "rows", MAX_ROWS, line)
            for own, (text, end) in running.items():
                if line < end:
                    cells += [""] * (own + 1 - len(cells))
                    cells[own] = text
            yield from (Row(line + n + 1, line + n, cells) for n in range(repeats))
        line += repeats


def _count(element: Element, name: str) -> int:
    return max(1, int(element.get(f"{_TABLE}{name}", 1)))


def _shown(cell: Element) -> str:
    text = "\n".join(map(_words, cell.findall(f"{_TEXT}p")))
    if not len(cell) and (value := cell.get(f"{_OFFICE}value")):  # as some scripts write a number
        return f"{float(value):.15g}"
    return Date(text) if cell.get(f"{_OFFICE}value-type") == "date" else text


def _words(element: Element) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * min(_MOST_SPACES, int(element.get(f"{_TEXT}c", 1)))
    own = {f"{_TEXT}line-break": "\n", f"{_TEXT}tab": "\t"}.get(element.tag, element.text or "")
    return own + "".join(_words(child) + (child.tail or "") for child in element)
