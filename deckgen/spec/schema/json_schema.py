"""From declared keys to JSON Schema, and how to find one's way in that."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

from deckgen.diagnostics import KeyPath
from deckgen.spec.schema.keywords import Keywords, Supplied
from deckgen.spec.schema.records import REQUIRED, Key, Record, declared

Schema = dict[str, Any]

IDENTITY_KEYS = ("id", "number")  # by which an entry of a list is known
FLAGS = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
Supplies = Mapping[str, Keywords]

_JSON_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean"}
_USUAL_TEXT = {"minLength": 1, "maxLength": 200}


def schema_of(annotation: Any, supplies: Supplies, *more: Keywords) -> Schema:
    kind, arguments, keywords, or_text = declared(annotation)
    schema = _schema_of_kind(kind, arguments, supplies)
    if or_text:
        schema |= {"type": ["string", schema["type"]], **_USUAL_TEXT}
    for given in (*keywords, *more):
        schema |= (supplies[given.name] if isinstance(given, Supplied) else given).json
    if kind is str and "enum" not in schema and "pattern" not in schema:
        return schema | {limit: value for limit, value in _USUAL_TEXT.items() if limit not in schema}
    return schema


def schema_below(mapping: Schema, key: str) -> Any:
    return mapping["properties"][key] if "properties" in mapping else mapping["additionalProperties"]


def walk(value: Any, schema: Schema, at: KeyPath = ()) -> Iterator[tuple[KeyPath, Any, Schema]]:
    """Gives every value of a spec with its place and its schema. A list or a mapping comes after what it holds."""
    if isinstance(value, dict):
        for key, child in value.items():
            yield from walk(child, schema_below(schema, key), (*at, key))
    elif isinstance(value, list):
        for index, child in enumerate(value):
            yield from walk(child, schema["items"], (*at, index))
    yield at, value, schema


def identity_keys(entry: Schema) -> Sequence[str]:
    """The keys that can tell one entry of a list from the others. In a designer's row, a `number` is just a column."""
    if "properties" in entry:
        return IDENTITY_KEYS
    return ("id",) if "x-cell" in entry.get("additionalProperties", ()) else ()


def _schema_of_kind(kind: Any, arguments: tuple[Any, ...], supplies: Supplies) -> Schema:
    if kind in _JSON_TYPES:
        return {"type": _JSON_TYPES[kind]}
    if kind is Literal:
        return {"type": _JSON_TYPES[type(arguments[0])], "enum": list(arguments)}
    if kind is Sequence:
        return {"type": "array", "items": schema_of(arguments[0], supplies)}
    if kind is tuple:
        return _schema_of_kind(Sequence, arguments, supplies) | {"minItems": len(arguments), "maxItems": len(arguments)}
    if kind is Mapping:
        return {"type": "object", "additionalProperties": schema_of(arguments[1], supplies)}
    return _record_schema(kind, {**supplies, **kind.supplies})


def _record_schema(record: type[Record], supplies: Supplies) -> Schema:
    """Makes a record's schema. Below a key with `x-nests`, the entries' schema is the record's own again."""
    schema = _schema_of_keys(record, supplies)
    for name, key in record.keys.items():
        if key.nests:
            schema["properties"][name] |= {"items": schema, "x-nests": True}
    return schema


def _schema_of_keys(record: type[Record], supplies: Supplies) -> Schema:
    properties = {name: _key_schema(key, supplies) for name, key in record.keys.items()}
    schema: Schema = {
        "description": record.__doc__,
        "type": "object",
        "properties": properties,
        "additionalProperties": False,
    }
    if required := [name for name, key in record.keys.items() if key.default is REQUIRED]:
        schema["required"] = required
    if record.short_for:
        text = {
            keyword: value
            for keyword, value in properties[record.short_for].items()
            if keyword not in ("x-outdates", "default")
        }
        return text | schema | {"type": ["string", "object"], "x-short-for": record.short_for}
    return schema


def _key_schema(key: Key, supplies: Supplies) -> Schema:
    schema = schema_of(Sequence[str] if key.nests else key.type, supplies, *key.keywords)
    note = schema.pop("x-note", None)
    schema["description"] = f"{key.description.removesuffix('.')}: {note}." if note else key.description
    has_default = key.default is not REQUIRED and key.default is not None
    if has_default and not (key.default == () and "minItems" in schema):
        schema["default"] = list(key.default) if isinstance(key.default, tuple) else key.default
    return {"description": schema.pop("description"), **schema}


def expected(schema: Schema) -> str:
    """Says in words what sort of value the schema takes."""
    kinds = {
        "number": "a number",
        "integer": "a whole number",
        "boolean": "true or false",
        "array": "a list",
        "object": "a mapping of `key: value` entries",
    }
    return str(schema.get("x-expects") or kinds.get(str(schema["type"]), "text"))
