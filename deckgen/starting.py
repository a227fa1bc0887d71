"""`init` and `schema`."""

import json
import os
from pathlib import Path

from deckgen.diagnostics import DeckgenError
from deckgen.files import write_whole
from deckgen.spec.bundled import shipped_spec
from deckgen.spec.schema import spec_schema

_SCHEMA_FILE = "deck.schema.json"


def schema_json() -> str:
    return json.dumps(spec_schema(), indent=2) + "\n"


def start_project(folder: Path, full: bool) -> Path:
    spec, schema = folder / "deck.yaml", folder / _SCHEMA_FILE
    if os.path.lexists(spec):
        raise DeckgenError(f"{spec} exists already, and `init` overwrites nothing. Choose another folder.")
    if not os.path.lexists(schema):
        write_whole(schema, schema_json().encode(), overwrite=False)
    header = f"# yaml-language-server: $schema={_SCHEMA_FILE}\n".encode()
    write_whole(spec, header + shipped_spec("deck.yaml" if full else "starter.yaml").read_bytes(), overwrite=False)
    return spec
