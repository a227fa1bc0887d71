"""Rewrites docs/spec-keys.md from the schema."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from deckgen.registry import FORMAT

PAGE = Path(__file__).resolve().parent.parent / "docs" / "spec-keys.md"
_INTRODUCTION = """# Every key of a spec

[The spec](spec.md) explains the format as a whole. A dot means "inside": `cards.size` is the key `size`, indented under
`cards`. `[]` stands for each entry of a list, and `*` for a name that you choose. Keys that several places share are
listed at the first. A default is in brackets. Keys in a series share a row, which describes the first.
A *picture* is a picture's name, or a PNG, JPEG or SVG file; for a *colour*, see [Colours](layouts.md#colours).
`deckgen words` lists the labels that `wording` can replace, and `deckgen rules` the warnings that `waive` can name.
"""
_FEWEST_SHARED = 2  # keys, for it to be worth pointing elsewhere
_LONGEST_DEFAULT = 60
_SAID_ONCE = {  # how a description ends, and the introduction's word for it
    ": a picture's name, or a PNG": "picture",
    ": a name from `colours` or the palette": "colour",
    ": a colour or `main`": "colour or gradient",
}
_ONE_OF_A_SERIES = re.compile(r"palette\.((level|deck)_[2-5]|ground_(?!meadow))")

Schema = dict[str, Any]


def keys_page() -> str:
    tables: dict[str, list[str]] = {}
    for path, row in _Keys().rows(FORMAT.schema["properties"], FORMAT.schema, ""):
        section = path.split(".")[0].removesuffix("[]") if "." in path else "Top level"
        rows = tables.setdefault(section, [])
        if _ONE_OF_A_SERIES.search(path):
            rows[-1] = rows[-1].replace("` | ", f"`, `{path.rpartition('.')[2]}` | ", 1)
        else:
            rows.append(f"| `{path}` | {row} |")
    head = "| Key | Takes | Meaning |\n|---|---|---|\n"
    return _INTRODUCTION + "".join(
        f"\n## {section}\n\n{head}" + "\n".join(rows) + "\n" for section, rows in tables.items()
    )


class _Keys:
    def __init__(self) -> None:
        self._listed: dict[str, dict[str, str]] = {}  # the rows of each record by their keys, by its path

    def rows(self, keys: Schema, record: Schema, path: str) -> Iterator[tuple[str, str]]:
        for key, schema in keys.items():
            inner, below = _record_in(schema, f"{path}.{key}".lstrip("."))
            own = {} if key == "wording" else inner.get("properties", {})
            rows = {name: _signature(name, inner) for name in own}
            first = max(self._listed, key=lambda earlier: len(self._listed[earlier].items() & rows.items()), default="")
            shared = [name for name in own if rows[name] == self._listed.get(first, {}).get(name)]
            own = {name: own[name] for name in own if own[name].get("enum") != []}  # it takes no value here
            shared = shared if len(shared) >= _FEWEST_SHARED else []
            self._listed[below] = rows
            note = f" It takes {', '.join(f'`{name}`' for name in shared)} as `{first}` does." if shared else ""
            if shared and self._listed[first].keys() <= rows.keys():
                note = f" It takes the keys of `{first}`."
            yield f"{path}.{key}".lstrip("."), _row(key, record) + note
            yield from self.rows({name: own[name] for name in own if name not in shared}, inner, below)


def _record_in(schema: Schema, path: str) -> tuple[Schema, str]:
    """Looks through lists and mappings to what they hold."""
    if "items" in schema:
        return _record_in(schema["items"], f"{path}[]")
    if isinstance(schema.get("additionalProperties"), dict) and "properties" not in schema:
        return _record_in(schema["additionalProperties"], f"{path}.*")
    return schema, path


def _signature(key: str, record: Schema) -> str:
    """The same for two keys whose rows, and the rows of all keys under them, would be."""
    inner, _ = _record_in(record["properties"][key], "")
    below = () if "x-nests" in record["properties"][key] else inner.get("properties", ())
    return " ".join([key, _row(key, record), *(_signature(name, inner) for name in below)])


def _row(key: str, record: Schema) -> str:
    schema = record["properties"][key]
    values = "list of warnings" if key == "waive" else _values(schema)
    meaning = schema["description"]
    for ending, word in _SAID_ONCE.items():
        if ending in meaning:
            values, meaning = word, f"{meaning.partition(ending)[0]}."
    default = "" if schema.get("default") in (None, "", {}, []) else json.dumps(schema["default"], ensure_ascii=False)
    if key in record.get("required", ()):
        values += " (required)"
    elif 0 < len(default) <= _LONGEST_DEFAULT:
        values += f" (`{default}`)"
    return f"{values} | {meaning}"


def _values(schema: Schema) -> str:
    if options := schema.get("enum") or schema.get("examples"):
        return ", ".join(f"`{option}`" for option in options)
    if "x-length" in schema:
        bare = "units" if schema["x-length"] else "mm"
        return f"length: {schema['minimum']:,.15g} to {schema['maximum']:,.15g} {bare}"
    if "minimum" in schema:
        return f"{schema['minimum']:,.15g} to {schema['maximum']:,.15g}" + (
            ", whole" if schema["type"] == "integer" else ""
        )
    if "x-markdown" in schema:
        return "a Markdown file, or a list"
    if "x-table" in schema:
        return f"a table, or a list of up to {schema['maxItems']:,}"
    if schema["type"] == ["string", "array"]:
        return f"a name, or a {_values(schema | {'type': 'array'})}"
    if schema["type"] == "array":
        count = schema["maxItems"] if schema.get("minItems") == schema["maxItems"] else f"up to {schema['maxItems']:,}"
        return f"{'one, or a ' * ('x-one-or-more' in schema)}list of {count}" + (
            "" if "properties" in schema["items"] else f": {_values(schema['items'])}"
        )
    return {"boolean": "true or false", "object": "mapping"}.get(str(schema["type"]), "text")


if __name__ == "__main__":
    PAGE.write_bytes(keys_page().encode())
