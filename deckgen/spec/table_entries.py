"""A table in place of one of a spec's lists: each row becomes an entry, as if it had been written there."""

import difflib
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from deckgen.diagnostics import DeckgenError, Finding, for_spec, quoted, suggest
from deckgen.files.names import slug
from deckgen.spec.named_files import file_named
from deckgen.spec.schema.json_schema import Schema
from deckgen.spec.yaml.tree import Node, tidy_key
from deckgen.tables.cell_values import doubt_about, is_date
from deckgen.tables.grid import Doubtful, Row, with_its_style
from deckgen.tables.roles import COUNT_COLUMNS, ROLES, is_usual_heading, usual_headings_among
from deckgen.tables.table import TABLE_SUFFIXES, Table, column_key, read_table
from deckgen.tables.totals_and_notes import card_rows, warn_of_unread_cells

_HOW = "Give a list, the path of a CSV, TSV, xlsx or ods file, or `{file: cards.xlsx, sheet: Spells}`."
_HOW_TO_PULL = "Write `{file: cards.csv, from: ADDRESS}`, and run `deckgen pull`."
_ADDRESS = re.compile("https?://", re.IGNORECASE)
_IN_BRACES = re.compile(r"\{([^{},:\n]{1,100})[},]")
_STYLED_KEYS = ("text", "detail")  # of a game's own entries; a name is also an id and a label
_MOST_FAULTS_A_COLUMN = 20


class NamedTable(NamedTuple):
    path: Path
    sheet: str | None
    address: str  # that `pull` fetches it from, if it has one


class TableLink(NamedTuple):
    """A value that names a table in place of a list."""

    node: Node
    schema: Schema  # of the list
    likely_sheets: Sequence[str]

    @property
    def has_address(self) -> bool:
        return isinstance(self.node.value, dict) and "from" in map(tidy_key, self.node.value)

    def read(self, path: Path) -> Table:
        """Reads that file as this table."""
        source, declared = self.node.source, self.schema["items"].get("properties", {})
        expected = declared.keys() or {*ROLES, *COUNT_COLUMNS, *map(column_key, _IN_BRACES.findall(source.text))}

        def likelihood(heading: str) -> float:
            return 1 if heading in expected else 0.5 if is_usual_heading(heading) else 0

        table = read_table(path, likelihood, named_table(self.node).sheet, self.likely_sheets, self.schema["maxItems"])
        return table._replace(source=replace(table.source, named_by=source.path))


def named_table(node: Node) -> NamedTable:
    """The file, sheet and address that a `cards` value names."""
    given = {"file": node} if isinstance(node.value, str) else {tidy_key(k): v for k, (_, v) in node.value.items()}
    if "from" in given and "file" not in given:
        raise node.refusal("`from` has no `file` to be saved as", _HOW_TO_PULL, "missing-key")
    is_sound = "file" in given and given.keys() <= {"file", "sheet", "from"}
    if not is_sound or not all(isinstance(value.value, str) for value in given.values()):
        raise node.refusal("this is neither a list nor a table", _HOW, "wrong-shape")
    name = given["file"].value.strip()
    if _ADDRESS.match(name):
        raise node.refusal("a table is read from a file, not from an address", _HOW_TO_PULL, "wrong-shape")
    if not name.lower().endswith((*TABLE_SUFFIXES, ".xls")):
        raise node.refusal(f"{quoted(name)} is neither a list nor a table", _HOW, "wrong-shape")
    sheet = given["sheet"].value if "sheet" in given else None
    path = file_named(given["file"], name)
    if "from" in given and sheet is not None and name.lower().endswith((".csv", ".tsv", ".txt")):
        hint = "Remove `sheet`, and copy the address with that tab open; or save it as an xlsx file."
        raise given["sheet"].refusal("a text file has no sheets", hint, "wrong-value")
    return NamedTable(path, sheet, _address(given["from"]) if "from" in given else "")


def _address(node: Node) -> str:
    written: str = node.value.strip()
    address = f"https://{written}" if written.startswith("docs.google.com/") else written
    with suppress(ValueError):
        if _ADDRESS.match(address) and urlsplit(address).hostname:
            return address
    hint = "Copy it from the browser's address bar. It starts with https://."
    raise node.refusal(f"{quoted(written)} is not a web address", hint, "wrong-value")


def table_entries(link: TableLink, problems: list[Finding]) -> Node:
    """The rows of the table that is named, with every cell still text.

    A game's own list declares its keys, so its faults go to `problems`. Those of a designer's deck wait in the table's
    account, until its layouts have said which columns they use.
    """
    declared: Schema = link.schema["items"].get("properties", {})
    table = _read(link)
    places = _declared_places(table, declared) if declared else table.places
    warn_of_unread_cells(table)
    problems += filter(None, map(table.surplus, table.rows))
    rows = [row for row in card_rows(table) if any(map(row.cell, places.values()))]
    if not rows and link.schema.get("minItems"):
        message = "the table has no row under its header"
        raise table.source.refusal(table.header.line, 0, message, "Add a row for each card.", "table")
    _note_faults(table, rows, places)
    if declared:
        problems += table.source.account.faults_in(table.columns[index] for index in places.values())
    entries = [_entry(table, row, places, is_declared=bool(declared)) for row in rows]
    return Node(entries, table.source, table.header.line, 0, table.header.line, 0)


def _read(link: TableLink) -> Table:
    path, _, address = named_table(link.node)
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        hint = "Run `deckgen pull SPEC`." if address else "Give its path from this file's folder."
        message = f"the table {quoted(path.name)} does not exist"
        raise link.node.refusal(message, for_spec(hint, link.node.source.path), "file")
    return link.read(path)


def _declared_places(table: Table, declared: Schema) -> dict[str, int]:
    """The column for each key that has one. Any other column holds the designer's own notes."""
    places = {key: index for key, index in table.places.items() if key in declared}
    for key in declared:
        if key not in places and (usual := usual_headings_among(table.columns, key)):
            places[key] = table.places[usual[0]]
    if faults := list(_misspelt_columns(table, places, [key for key in declared if key not in places])):
        raise DeckgenError(faults[0].message, faults)
    return places


def _misspelt_columns(table: Table, places: Mapping[str, int], absent: Sequence[str]) -> Iterator[Finding]:
    counts = (*COUNT_COLUMNS, *usual_headings_among(table.columns, "count"))
    for name, index in table.places.items():
        if name in counts:
            yield table.finding(table.header, index, "these cards have no copies", "Give each card a row of its own.")
        elif index not in places.values() and (meant := difflib.get_close_matches(name, absent, n=1, cutoff=0.8)):
            yield table.finding(table.header, index, f"unknown column {quoted(name)}", suggest(name, meant))


def _note_faults(table: Table, rows: Sequence[Row], places: Mapping[str, int]) -> None:
    faults = table.source.account.faults
    for column, finding in table.repeated_columns():
        faults.setdefault(column, []).append(finding)
    seen = set()
    for row in rows:
        for index in places.values():
            column = table.columns[index]
            if doubt := _doubt(row.cell(index), column):
                found = faults.setdefault(column, [])
                is_repeat = isinstance(row.cell(index), Doubtful) and (column, doubt) in seen  # of its column's fault
                if len(found) < _MOST_FAULTS_A_COLUMN and not is_repeat:
                    found.append(table.finding(row, index, *doubt))
                seen.add((column, doubt))


def _doubt(cell: str, column: str) -> tuple[str, str] | None:
    if column == "id" and is_date(cell):
        hint = "Format the column as text, and type the ids again. If a date is meant, put a letter before it."
        return f"the id {quoted(cell)} has become a date", hint
    return doubt_about(cell)


def _entry(table: Table, row: Row, places: Mapping[str, int], is_declared: bool) -> Node:
    def node(value: object, column: int) -> Node:
        return Node(value, table.source, row.line, column, row.line, column)

    entries = {}
    for key, column in places.items():
        if (cell := row.cell(column)) or not is_declared:
            is_styled = key in _STYLED_KEYS if is_declared else key != "id"
            entries[key] = node(key, column), node(with_its_style(cell) if is_styled else str(cell), column)
    if is_declared and "id" not in entries and "name" in entries:
        places = {**places, "id": places["name"]}
        entries["id"] = node("id", places["id"]), node(slug(row.cell(places["id"])), places["id"])
    return node(entries, min(places.values()))
