"""Rewrites docs/spec-keys.md from the schema."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from deckgen.registry import FORMAT

PAGE = Path(__file__).resolve().parent.parent / "docs" / "spec-keys.md"
_INTRODUCTION = """# Every key of a spec

Look up here what a key means, what values it takes, and what happens if you leave it out. [The spec](spec.md) explains
the format as a whole.

A dot means "inside": `cards.size` is the key `size`, indented under `cards`. `[]` stands for each entry of a list,
and `*` for a name that you choose. The keys under [`wording`](#wording) are the printed labels, each with the place
where it is printed.

`python run.py tools/renew_docs.py` makes this page from the same schema that `deckgen schema` gives to editors.
"""


def keys_page() -> str:
    tables: dict[str, list[str]] = {}
    for path, schema, required, same_as in _keys(FORMAT.schema, "", {}):
        default = (
            "required"
            if required
            else f"`{json.dumps(schema['default'], ensure_ascii=False)}`"
            if schema.get("default") not in (None, {}, [])
            else ""
        )
        meaning = schema["description"] + (f" Its keys are those of `{same_as}`." if same_as else "")
        section = path.split(".")[0].removesuffix("[]") if "." in path else "Top level"
        tables.setdefault(section, []).append(f"| `{path}` | {_values(schema)} | {default} | {meaning} |")
    head = "| Key | Takes | Default | Meaning |\n|---|---|---|---|\n"
    return _INTRODUCTION + "".join(
        f"\n## {section}\n\n{head}" + "\n".join(rows) + "\n" for section, rows in tables.items()
    )


def _keys(schema: dict[str, Any], path: str, listed: dict[str, str]) -> Iterator[tuple[str, dict[str, Any], bool, str]]:
    """Gives each key, and where the keys below it are listed, if a layer's or a gradient's have been already."""
    if "items" in schema:
        yield from _keys(schema["items"], f"{path}[]", listed)
    if isinstance(schema.get("additionalProperties"), dict):
        yield from _keys(schema["additionalProperties"], f"{path}.*", listed)
    if kind := _kind_listed_once(schema):
        listed[kind] = path
    for key, child in schema.get("properties", {}).items():
        below = f"{path}.{key}".lstrip(".")
        same_as = listed.get(_kind_listed_once(child.get("items", child)), "")
        yield below, child, key in schema.get("required", ()), same_as
        yield from () if same_as else _keys(child, below, listed)


def _kind_listed_once(schema: dict[str, Any]) -> str:
    return next((key for key in ("stack", "gradient") if key in schema.get("properties", ())), "")


def _values(schema: dict[str, Any]) -> str:
    if schema.get("enum") == []:
        return "nothing here"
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
    if "gradient" in schema.get("properties", ()):
        return "a colour, or a mapping"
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
