"""What JSON Schema cannot say: names that must exist, ids that must differ, placeholders that must be known.

These run beside the schema's own checks so that one run reports everything, and so they take nothing for granted.
"""

import datetime
from collections.abc import Iterator
from typing import Any

from deckgen.diagnostics import Finding, KeyPath, quoted, suggest
from deckgen.spec.bundled import bundled
from deckgen.spec.fields import Schema
from deckgen.spec.game_schemas import GAME_SCHEMAS
from deckgen.spec.schema import spec_schema
from deckgen.spec.wording import placeholders, unknown_placeholders


def reference_findings(data: dict[str, Any]) -> Iterator[Finding]:
    if not GAME_SCHEMAS.keys() & data.keys():
        yield Finding("schema", "the spec holds no game", f"Add one of: {', '.join(GAME_SCHEMAS)}.")
    palette = list(bundled("themes")["colour"]["palette"])
    names = {
        "colour": [*mapping_at(data, "colours"), *palette],
        "paint": ["main", "light", "dark", "none", *palette],
        "picture": [*mapping_at(data, "pictures"), *bundled("pictures"), "none"],
    }
    yield from _walk(data, spec_schema(), (), names)
    for key, text in mapping_at(data, "wording").items():
        if isinstance(text, str):
            yield from unknown_placeholders(text, placeholders(bundled("wording")[key]), ("wording", key))
    if isinstance(date := data.get("date"), str) and len(date) == 10 and date.count("-") == 2:
        try:
            datetime.date.fromisoformat(date)
        except ValueError:
            yield Finding("schema", f"there is no such date as {date}", "Write year-month-day.", ("date",))


def mapping_at(data: Any, key: str) -> dict[str, Any]:
    value = data.get(key) if isinstance(data, dict) else None
    return value if isinstance(value, dict) else {}


def entries_at(data: Any, key: str) -> Iterator[tuple[int, dict[str, Any]]]:
    value = data.get(key) if isinstance(data, dict) else None
    return ((n, entry) for n, entry in enumerate(value if isinstance(value, list) else ()) if isinstance(entry, dict))


def undefined(what: str, value: Any, known: Any, at: KeyPath) -> Iterator[Finding]:
    if isinstance(value, str | int) and value not in known:
        yield Finding("schema", f"there is no {what} {quoted(value)}", suggest(str(value), map(str, known)), at)


def _walk(value: Any, schema: Schema, at: KeyPath, names: dict[str, list[str]]) -> Iterator[Finding]:
    if isinstance(value, dict):
        for key, child in value.items():
            child_schema = schema["properties"][key] if "properties" in schema else schema["additionalProperties"]
            if isinstance(child, dict | list) or "x-refers" in child_schema:
                yield from _walk(child, child_schema, (*at, key), names)
    elif isinstance(value, list):
        yield from _repeats(value, at)
        for index, child in enumerate(value):
            yield from _walk(child, schema["items"], (*at, index), names)
    elif isinstance(value, str) and (refers := schema.get("x-refers")):
        is_hex = len(value) in (4, 7) and value[0] == "#" and not value[1:].strip("0123456789abcdef")
        if refers == "picture" or not is_hex:
            yield from undefined("colour" if refers == "paint" else refers, value, names[refers], at)


def _repeats(entries: list[Any], at: KeyPath) -> Iterator[Finding]:
    seen = set()
    for index, entry in enumerate(entries):
        for key in ("id", "number"):
            if isinstance(entry, dict) and isinstance(value := entry.get(key), str | int):
                if value in seen:
                    message = f"the {key} {quoted(value)} is used twice in `{at[-1]}`"
                    yield Finding("schema", message, f"Give each entry its own {key}.", (*at, index, key))
                seen.add(value)
