"""Short ways to write JSON Schema.

Five keywords are our own: `x-words` marks printed text, `x-template` text with `{placeholders}`, `x-name` a name
in which letter case does not count, `x-refers` what a name must be the name of, and `x-expects`
says in words what a pattern wants.
"""

from typing import Any

Schema = dict[str, Any]

HEX = "^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$"


def record(description: str, required: tuple[str, ...] = (), /, **properties: Schema) -> Schema:
    schema = {"description": description, "type": "object", "properties": properties, "additionalProperties": False}
    return schema | ({"required": list(required)} if required else {})


def settings(description: str, /, **properties: Schema) -> Schema:
    """A record that may be left out, since each of its keys may."""
    return record(description, **properties) | {"default": {}}


def named(description: str, entry: Schema, most: int) -> Schema:
    """A mapping whose keys the designer chooses."""
    schema = {"description": description, "type": "object", "additionalProperties": entry}
    return schema | {"maxProperties": most, "default": {}}


def listing(description: str, item: Schema, most: int, least: int = 0) -> Schema:
    schema: Schema = {"description": description, "type": "array", "items": item, "maxItems": most}
    return schema | {"minItems": least} if least else schema | {"default": []}


def numbers(description: str, count: int, low: float, high: float, **more: Any) -> Schema:
    return listing(description, {"type": "number", "minimum": low, "maximum": high}, count, count) | more


def number(description: str, low: float, high: float, **more: Any) -> Schema:
    return {"description": description, "type": "number", "minimum": low, "maximum": high, **more}


def integer(description: str, low: int, high: int, **more: Any) -> Schema:
    return number(description, low, high, **more) | {"type": "integer"}


def flag(description: str, **more: Any) -> Schema:
    return {"description": description, "type": "boolean", **more}


def choice(description: str, *options: str | int, **more: Any) -> Schema:
    kind = "string" if isinstance(options[0], str) else "integer"
    return {"description": description, "type": kind, "enum": list(options), **more}


def text(description: str, most: int = 200, **more: Any) -> Schema:
    return {"description": description, "type": "string", "minLength": 1, "maxLength": most, **more}


def name(description: str, **more: Any) -> Schema:
    return text(description, 100, **more) | {"x-name": True}


def words(description: str, **more: Any) -> Schema:
    return text(description, 4000, **more) | {"x-words": True, "minLength": 0}


def template(description: str, **more: Any) -> Schema:
    return words(description, **more) | {"x-template": True}


def hex_colour(description: str, **more: Any) -> Schema:
    return {
        "description": description,
        "type": "string",
        "pattern": HEX,
        "x-expects": 'a colour like "#c8102e"',
        **more,
    }


def colour(description: str, **more: Any) -> Schema:
    return name(f"{description}: a name from `colours` or the palette, or a hex colour.", **more) | {
        "x-refers": "colour"
    }


def picture(description: str, **more: Any) -> Schema:
    return name(f"{description}: a bundled picture or one from `pictures`.", **more) | {"x-refers": "picture"}
