"""`words`: writes or updates the table of a deck's strings. Nothing that a translator wrote is dropped."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError, quoted
from deckgen.files import Destination
from deckgen.project import Project, load_spec
from deckgen.spec.edition import Edition, Printed
from deckgen.spec.shared_keys import LANGUAGE_CODE
from deckgen.spec.tables.table import column_key
from deckgen.spec.tables.writing import WRITTEN_SUFFIXES, table_bytes
from deckgen.spec.translating import translated
from deckgen.spec.words_table import (
    KEY,
    OUR_COLUMNS,
    SOURCE,
    STALE,
    WAS,
    WHERE,
    Words,
    WordsTable,
    are_the_same,
    read_words,
    stale_mark,
)

_UNUSED = "Not printed now"

Cells = dict[str, str]


class Progress(NamedTuple):
    language: str
    missing: int
    stale: int


class Written(NamedTuple):
    file: Path
    strings: int
    languages: list[Progress]
    is_named_by_spec: bool


def write_words(spec_path: Path, file: Path | None, languages: Sequence[str]) -> Written:
    for language in languages:
        if not re.match(LANGUAGE_CODE, language) or column_key(language) in OUR_COLUMNS:
            raise DeckgenError(f"{quoted(language)} is not a language code. Give one like de or pt-BR.")
    spec = load_spec(spec_path)
    named = spec.path_of(spec.shared.translations) if spec.shared.translations else None
    file = file or named or (Path() if spec.is_shipped else spec.path.parent) / "words.csv"
    if file.suffix.lower() not in WRITTEN_SUFFIXES:
        raise DeckgenError(
            f"{file} must end in .csv, .tsv or .xlsx. To use another kind, save it as one of those first."
        )
    destination = Destination(file, overwrite=True)
    earlier_file = next((own for own in (file, named) if own and own.is_file() and own.stat().st_size), None)
    earlier = read_words(earlier_file) if earlier_file else None
    printed = Project(translated(spec, Edition(spec.shared.language))).printed()
    headings, every_language = _headings(earlier, languages)
    rows = _rows(printed, earlier, every_language)
    cells = [[row.get(column_key(heading), "") for heading in headings] for row in rows]
    destination.write(table_bytes(file, headings, cells, earlier.table if earlier and earlier_file == file else None))
    progress = [_progress(language, rows[: len(printed)]) for language in every_language]
    return Written(file, len(printed), progress, bool(named and named.resolve() == file.resolve()))


def _headings(earlier: WordsTable | None, wanted: Sequence[str]) -> tuple[list[str], list[str]]:
    """All of them, and those that are languages. A new language goes after the last."""
    headings = list(filter(None, earlier.table.header.cells)) if earlier else [KEY, SOURCE]
    languages = earlier.languages if earlier else []
    for language in wanted:
        if column_key(language) not in map(column_key, headings):
            after = column_key(languages[-1] if languages else SOURCE)
            headings.insert(list(map(column_key, headings)).index(after) + 1, language)
            languages.append(language)
    return [*headings, *(name for name in OUR_COLUMNS if name not in map(column_key, headings))], languages


def _rows(printed: Mapping[str, Printed], earlier: WordsTable | None, languages: Sequence[str]) -> list[Cells]:
    before = dict(earlier.rows) if earlier else {}
    same = {
        key: before.pop(key)
        for key in printed
        if key in before and are_the_same(before[key].cells[SOURCE], printed[key].source)
    }
    # A string whose key has changed, as when a step is put in before it, takes its translations along.
    by_source = {" ".join(own.cells[SOURCE].split()): key for key, own in before.items()}
    for key, own in printed.items():
        if key not in same and (old_key := by_source.pop(" ".join(own.source.split()), None)):
            same[key] = before.pop(old_key)
    rows = [
        _marked(same.get(key) or before.pop(key, None), key not in same, languages)
        | {KEY: key, SOURCE: own.source.strip(), WHERE: own.where}
        for key, own in printed.items()
    ]
    worth_keeping = (
        own for own in before.values() if any(text for name, text in own.cells.items() if name not in OUR_COLUMNS)
    )
    unused = [{**own.cells, WHERE: _UNUSED} for own in worth_keeping]
    for row in unused:
        while row[KEY] in printed:  # another string has moved to its key
            row[KEY] += ".old"
    return [*rows, *unused]


def _marked(own: Words | None, has_changed: bool, languages: Sequence[str]) -> Cells:
    if not own:
        return {}
    translations = {language: own.cells.get(column_key(language), "") for language in languages}
    stale = [
        stale_mark(name, text) for name, text in translations.items() if text and (has_changed or own.is_stale(name))
    ]
    was = (own.cells.get(WAS) or own.cells[SOURCE] * has_changed) if stale else ""
    return {**own.cells, STALE: ", ".join(stale), WAS: was}


def _progress(language: str, rows: Sequence[Cells]) -> Progress:
    missing = sum(not row.get(column_key(language)) for row in rows)
    return Progress(language, missing, sum(f"{language} (" in row.get(STALE, "") for row in rows))
