"""Passes every printed string of a spec through an edition, the defaults among them."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from deckgen.diagnostics import DeckgenError, Phrase, invalid, quoted, shell_word
from deckgen.i18n.edition import Edition, Need, Printed
from deckgen.i18n.placeholders import placeholders
from deckgen.i18n.words_table import read_words
from deckgen.spec.bundled import SHARED_DATA, bundled
from deckgen.spec.keys.decks import OWN_GAME
from deckgen.spec.library import notes
from deckgen.spec.loader import Spec
from deckgen.spec.schema.binder import R, bind
from deckgen.spec.schema.json_schema import Schema
from deckgen.spec.schema.records import Record
from deckgen.tables.cell_values import has_letters
from deckgen.tables.table import column_key

_BOOKLET_LABELS = "Booklets"  # the heading, in a file of wording, of those that only a booklet prints
_NEED_BY_HEADING: Mapping[str, Need] = {"Cards and boxes": "if used", _BOOKLET_LABELS: "if used"}
_SCREEN_LABELS = "The screen"  # which are no part of the printed game

_Translate = Callable[[str, str, str, Collection[str] | None, Need], str]  # takes what `Edition.words` does


def in_language(spec: Spec, language: str) -> Spec:
    """Translates a spec. It raises DeckgenError if its table cannot be read, or lacks that language."""
    column = column_key(language)
    name = spec.shared.translations
    if column == column_key(spec.shared.language):
        return spec
    command = f"`deckgen words SPEC --language {shell_word(language)}`"
    if not name or not os.path.isfile(spec.path_of(name)):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        message = f"the table {quoted(name)} does not exist" if name else "the spec names no table of translations"
        hint = f"Write one with {command}" + ("." if name else ", and add `translations: words.csv`.")
        raise DeckgenError(message, [invalid("file", message, hint, ("translations",))])
    table = read_words(spec.path_of(name))
    if not (heading := next((code for code in table.languages if column_key(code) == column), None)):
        known = f" It has: {', '.join(table.languages)}." if table.languages else ""
        message = f"the table {quoted(name)} has no column for the language {quoted(language)}"
        raise DeckgenError(message, [invalid("table", message, f"Add one with {command}.{known}", ("translations",))])
    return translated(spec, Edition(heading, table))


def translated(spec: Spec, edition: Edition) -> Spec:
    printed: dict[str, Printed] = {}

    def translate(key: str, source: str, where: str, known: Collection[str] | None, need: Need) -> str:
        if not source.strip():
            return source
        return printed.setdefault(key, edition.words(key, source, where, known, need)).text

    schema = spec.format.schema
    games = {}
    for part in spec.format.parts:
        if record := spec.games.get(part.key):
            if "booklet" not in record.given and (sections := bundled(part.data_folder, "booklet")):
                record = record.changed(booklet=vars(bind(part.record, {"booklet": sections}))["booklet"])
            games[part.key] = _record(record, schema["properties"][part.key], (part.key,), translate)
    shared = _record(spec.shared.changed(wording={}), schema, (), translate)
    wording = {**spec.shared.wording, **dict(_labels(spec, translate))}
    shared = shared.changed(wording=wording, language=edition.language or spec.shared.language)
    return replace(spec, shared=shared, games=games, edition=edition, printed=tuple(printed.values()))


def entry_name(entry: object, index: int) -> str:
    """Names a list's entry in a key. An id keeps it the same when the list is put in another order."""
    return str(getattr(entry, "id", None) or index + 1)


def _labels(spec: Spec, translate: _Translate) -> Iterator[tuple[str, str]]:
    has_users_game = any(deck.game == OWN_GAME for deck in (*spec.shared.decks, *spec.shared.pieces))
    parts = [part for part in spec.format.parts if part.key in spec.games or (part.key == OWN_GAME and has_users_game)]
    has_booklet = any(
        part.default_booklet.exists() or getattr(spec.games.get(part.key), "booklet", ()) for part in parts
    )
    for folder in (SHARED_DATA, *(part.data_folder for part in parts)):
        for name, heading, description in notes(folder, "wording"):
            if has_booklet or heading != _BOOKLET_LABELS:
                default = spec.format.library.wording[name]
                source = spec.shared.wording.get(name, default)
                is_a_games_own = folder != SHARED_DATA and heading != _SCREEN_LABELS
                need: Need = "always" if is_a_games_own else _NEED_BY_HEADING.get(heading, "never")
                where = description or "A label"
                yield name, translate(f"wording.{name}", source, where, placeholders(default), need)


def _record(record: R, schema: Schema, steps: tuple[str, ...], translate: _Translate) -> R:
    changes = {}
    for name in record.keys:
        below = schema["properties"][name]
        value = getattr(record, name)
        if value is None and "x-named-by-id" in below:
            value = Phrase(steps[-1], record.place)
        if value is not None and _holds_words(below):
            changes[name] = _value(value, below, steps if record.short_for == name else (*steps, name), translate)
    return record.changed(**changes)


def _value(value: Any, schema: Schema, steps: tuple[str, ...], translate: _Translate) -> object:
    if isinstance(value, Record):
        return _record(value, schema, steps, translate)
    if isinstance(value, Mapping):
        below = schema["additionalProperties"]
        return {name: _value(child, below, (*steps, name), translate) for name, child in value.items()}
    if not isinstance(value, str):
        below = schema["items"]
        return tuple(_value(entry, below, (*steps, entry_name(entry, n)), translate) for n, entry in enumerate(value))
    is_layer = "x-template" in schema and "x-placeholders" not in schema
    if is_layer and not has_letters(re.sub(r"\{[^{},]*\}", "", value)):
        return value
    where = f"{' › '.join(steps).replace('_', ' ')}: {schema.get('description', '').partition('. ')[0].rstrip('.')}"
    return translate(".".join(steps), value, where, schema.get("x-placeholders", () if is_layer else None), "always")


def _holds_words(schema: Schema) -> bool:
    """Whether it has words to translate. A deck's cells are left to the deck, which knows those that are printed."""
    if "x-nests" in schema:
        return True
    below = [*schema.get("properties", {}).values(), schema.get("items"), schema.get("additionalProperties")]
    return ("x-words" in schema and "x-cell" not in schema) or any(map(_holds_words, filter(None, below)))
