"""`init` and `schema`."""

import json
import os
import textwrap
from pathlib import Path

from deckgen.diagnostics import DeckgenError
from deckgen.files import Destination
from deckgen.project import FORMAT
from deckgen.spec.bundled import shipped_spec
from deckgen.spec.editing import with_written_entry
from deckgen.spec.editor_schema import editor_schema
from deckgen.spec.source import Source, read_source

_SCHEMA_FILE = "deck.schema.json"


def schema_json() -> str:
    return json.dumps(editor_schema(FORMAT.schema), indent=2) + "\n"


def start_project(folder: Path, full: bool, block_set: str | None) -> Path:
    starter = shipped_spec(f"sets/{block_set}.yaml" if block_set else "starter.yaml")
    spec, schema = folder / "deck.yaml", folder / _SCHEMA_FILE
    if os.path.lexists(spec):
        raise DeckgenError(f"{spec} exists already, and `init` overwrites nothing. Choose another folder.")
    if not os.path.lexists(schema):
        Destination(schema, overwrite=False).write(schema_json().encode())
    text = _shipped_with_booklets() if full else read_source(starter).text
    Destination(spec, overwrite=False).write(f"# yaml-language-server: $schema={_SCHEMA_FILE}\n{text}".encode())
    return spec


def _shipped_with_booklets() -> str:
    """With each game's default booklet written out, so that its words are there to edit."""
    source = read_source(shipped_spec())
    for part in FORMAT.parts:
        booklet = "booklet:\n" + textwrap.indent(read_source(part.default_booklet).text, "  ")
        source = Source(source.path, with_written_entry(source, part.key, "booklet", booklet) or source.text)
    return source.text
