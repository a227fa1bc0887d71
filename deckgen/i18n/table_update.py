"""Brings a table of words up to date with what a deck prints. It changes only the cells that deckgen owns."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError
from deckgen.files.source import read_source
from deckgen.i18n.edition import Printed
from deckgen.i18n.words_table import KEY, OUR_COLUMNS, SOURCE, STALE, WAS, WHERE, Words, WordsTable, are_the_same
from deckgen.tables.delimited_edits import edited_text_file
from deckgen.tables.edits import Edits, edited_rows
from deckgen.tables.table import Table, column_key
from deckgen.tables.writer import table_bytes

_UNUSED = "Not printed now"


class LanguageProgress(NamedTuple):
    language: str
    missing: int
    stale: int


class _Line(NamedTuple):
    """A row as it is to be."""

    earlier: Words | None
    ours: Mapping[str, str]  # the cells that deckgen owns, by column


def updated_table(
    file: Path, earlier: WordsTable | None, printed: Mapping[str, Printed], languages: Sequence[str]
) -> tuple[bytes | None, list[LanguageProgress]]:
    """Gives the file's new content, or None if nothing changes; and how far each language has got."""
    known = earlier.languages if earlier else []
    new = {column_key(code): code for code in languages if column_key(code) not in map(column_key, known)}
    lines = list(_lines(printed, earlier, known))
    table = earlier.table if earlier else None
    edits = _edits(lines, table, list(new.values()))
    progress = [_progress(language, lines[: len(printed)]) for language in (*known, *new.values())]
    if table and table.source.path == file:
        return _edited_file(file, table, edits) if edits else None, progress
    return table_bytes(file, edited_rows(table, edits), len(table.above) + 1 if table else 1), progress


def cannot_rewrite(file: Path) -> DeckgenError:
    return DeckgenError(
        f"{file} must be a .csv, .tsv or .xlsx file. To use another kind, save it as one of those first."
    )


def _edited_file(file: Path, table: Table, edits: Edits) -> bytes:
    if table.separator:
        return edited_text_file(read_source(file), table, edits)
    if not table.part:
        raise cannot_rewrite(file)
    from deckgen.tables.xlsx_edits import edited_workbook

    return edited_workbook(file, table, edits)


def _lines(printed: Mapping[str, Printed], earlier: WordsTable | None, languages: Sequence[str]) -> Iterator[_Line]:
    """Gives a line for each printed string, and then one for each row that is left over."""
    rows = dict(earlier.rows) if earlier else {}
    unchanged = {
        key: rows.pop(string.row_key)
        for key, string in printed.items()
        if string.row_key in rows and are_the_same(rows[string.row_key].cells[SOURCE], string.source)
    }
    # A string whose key has changed, as when a step is put in before it, takes its translations along.
    by_source: dict[tuple[str, ...], list[str]] = {}
    for key, words in reversed(rows.items()):
        by_source.setdefault(tuple(words.cells[SOURCE].split()), []).append(key)
    for key, string in printed.items():
        if key not in unchanged and (keys := by_source.get(tuple(string.source.split()))):
            unchanged[key] = rows.pop(keys.pop())
    for key, string in printed.items():
        row = unchanged.get(key) or rows.pop(string.row_key, None)
        marks = row.stale_cells(languages, has_changed=key not in unchanged) if row else {}
        yield _Line(row, {KEY: key, SOURCE: string.source.strip(), WHERE: string.where, **marks})
    taken = {*printed, *rows}
    for key, words in rows.items():
        spare_key = key
        while spare_key in printed or (spare_key != key and spare_key in taken):  # another string has moved to its key
            spare_key += ".old"
        taken.add(spare_key)
        yield _Line(words, {KEY: spare_key, WHERE: _UNUSED})


def _edits(lines: Sequence[_Line], table: Table | None, new_languages: Sequence[str]) -> Edits:
    """Finds the edits that turn the table into those lines. A new column goes to the right of every filled cell."""
    places = table.places if table else {}
    headings = [name for name in (KEY, SOURCE, *new_languages, WHERE, STALE, WAS) if column_key(name) not in places]
    every_row = (*table.above, table.header, *table.rows) if table else ()
    first_free = 1 + max((column for row in every_row for column, cell in enumerate(row.cells) if cell), default=-1)
    new_headings = dict(enumerate(headings, first_free))
    places |= {column_key(name): column for column, name in new_headings.items()}
    our_places = {places[name] for name in OUR_COLUMNS}
    edits = Edits({table.header.number if table else 1: new_headings} if headings else {})
    for (earlier, ours), row_above in zip(lines, _rows_above(lines, table)):
        new_cells = dict.fromkeys(new_headings, "")
        if not earlier:
            edits.added.append((row_above, {places[name]: ours.get(name, "") for name in OUR_COLUMNS}))
            continue
        row = earlier.row
        if ours[WHERE] == _UNUSED and not any(cell for n, cell in enumerate(row.cells) if n not in our_places):
            edits.emptied.add(row.number)
            continue
        for name, text in ours.items():
            if not are_the_same(earlier.cells.get(name, ""), text):
                new_cells[places[name]] = text
        if new_cells:
            edits.changed[row.number] = new_cells
    return edits


def _rows_above(lines: Sequence[_Line], table: Table | None) -> list[int]:
    """For each line that is new, the number of the row to put it below, so that it stays with its own list or card."""
    numbers = [table.header.number, *(row.number for row in table.rows)] if table else [1]
    before = dict(zip(numbers[1:], numbers))
    above = []
    last = numbers[0]
    for line, following in zip(lines, [*lines[1:], None]):
        if line.earlier:
            last = line.earlier.row.number
        elif following and following.earlier and following.ours[WHERE] != _UNUSED and _are_siblings(line, following):
            last = before[following.earlier.row.number]
        above.append(last)
    return above


def _are_siblings(first: _Line, second: _Line) -> bool:
    return first.ours[KEY].rpartition(".")[0] == second.ours[KEY].rpartition(".")[0]


def _progress(language: str, lines: Sequence[_Line]) -> LanguageProgress:
    missing = sum(not (line.earlier and line.earlier.cells.get(column_key(language))) for line in lines)
    stale = sum(f", {language} (" in f", {line.ours.get(STALE, '')}" for line in lines)
    return LanguageProgress(language, missing, stale)
