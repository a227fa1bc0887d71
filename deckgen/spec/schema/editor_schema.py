"""The JSON Schema that editors get. It takes whatever the reader takes, as the reader has yet to tidy it.

The format's own schema describes a spec after reading and merging, when numbers are numbers and nothing is missing.
"""

import json
import re
from collections.abc import Iterable

from deckgen.spec.schema.json_schema import FLAGS, Schema

_NUMBER_AS_TEXT = r"^\s*[-+−]?(?=[.\d¼-¾⅐-⅞])[\d./⁄ ¼-¾⅐-⅞]*([eE][-+]?\d+)?\s*$"
_UNIT_AS_TEXT = r"""[mMcC][mM]\.?|[iI][nN](\.|[cC][hH]([eE][sS])?)?|([mM]illi|[cC]enti)met(re|er)s?|["”“″]|''|′′"""
_LENGTH_AS_TEXT = rf"^\s*[-+−]?(?=[.\d¼-¾⅐-⅞])[-\d./⁄\s¼-¾⅐-⅞]*([eE][-+]?\d+|{_UNIT_AS_TEXT})?\s*$"
_SPELLINGS = {"_": "[-_ ]", "colour": "[cC][oO][lL][oO][uU]?[rR]"}
_TABLE_KEYS = {
    "file": {"description": "A CSV, TSV, xlsx or ods file, by its path from this file's folder.", "type": "string"},
    "sheet": {"description": "The name of the workbook's sheet that holds the cards."},
    "from": {"description": "The address that `deckgen pull` saves as the file.", "type": "string"},
}


def schema_json(schema: Schema) -> str:
    """Writes the format's schema for editors. A file that extends another needs no key in particular."""
    for_editors = _lenient(schema, "#") | {"type": "object", "if": _has_key("extends"), "else": _required(schema)}
    return json.dumps(for_editors, indent=2) + "\n"


def _lenient(schema: Schema, pointer: str) -> Schema:
    kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    result = {keyword: value for keyword, value in schema.items() if keyword not in ("required", "enum")}
    if "x-nests" in schema:
        result["items"] = {"$ref": pointer.rsplit("/", 2)[0]}
    elif "array" in kinds:
        result["items"] = _lenient(schema["items"], f"{pointer}/items")
    if "properties" in schema:
        result |= _keys(schema["properties"], pointer)
    elif "object" in kinds:
        result["additionalProperties"] = _lenient(schema["additionalProperties"], f"{pointer}/additionalProperties")
    if "enum" in schema:
        other_spellings = _NUMBER_AS_TEXT if "integer" in kinds else _any_of(schema["enum"])
        result["anyOf"] = [{"enum": schema["enum"]}, {"type": ["string", "null"], "pattern": other_spellings}]
    elif "boolean" in kinds:
        result["pattern"] = _any_of(tuple(FLAGS))
    elif "x-length" in schema:
        result["pattern"] = _LENGTH_AS_TEXT
    elif "number" in kinds or "integer" in kinds:
        result["pattern"] = _NUMBER_AS_TEXT
    elif "pattern" in schema:
        result["pattern"] = rf"^\s*{schema['pattern'][1:-1]}\s*$"
    if "x-table" in schema:
        table = {"properties": _TABLE_KEYS, "additionalProperties": False}
        return result | table | {"type": ["array", "string", "object", "null"]}
    if "x-markdown" in schema:
        return result | {"type": ["array", "string", "null"]}
    if "x-one-or-more" in schema:
        alone = {"if": {"type": "array"}, "else": {"$ref": f"{pointer}/items"}}
        return result | alone | {"type": ["array", *result["items"]["type"]]}
    # To an editor, `id: 7` is a number and `name: no` may be a flag. Null takes an inherited key away.
    is_free_text = "string" in kinds and "pattern" not in schema and "enum" not in schema
    also = ["number", "boolean"] if is_free_text else [] if kinds in (["array"], ["object"]) else ["string"]
    return result | {"type": list(dict.fromkeys([*kinds, *also, "null"]))}


def _keys(properties: Schema, pointer: str) -> Schema:
    if "id" in properties or "number" in properties:
        removal = {"description": "Takes this entry out of the spec that is extended.", "type": "boolean"}
        properties = properties | {"remove": removal}
    return {
        "properties": {key: _lenient(child, f"{pointer}/properties/{key}") for key, child in properties.items()},
        "patternProperties": {
            f"^(?!{key}$){_any_of([key])[1:]}": {"$ref": f"{pointer}/properties/{key}"} for key in properties
        },
    }


def _required(schema: Schema) -> Schema:
    result: Schema = {}
    if "required" in schema:
        result["allOf"] = [_has_key(key) for key in schema["required"]]
    for keyword in ("items", "additionalProperties"):
        if isinstance(schema.get(keyword), dict) and "x-nests" not in schema and (below := _required(schema[keyword])):
            result[keyword] = below
    children = {key: _required(child) for key, child in schema.get("properties", {}).items()}
    if keys := {key: below for key, below in children.items() if below}:
        result["properties"] = keys
    return result


def _has_key(key: str) -> Schema:
    in_another_spelling = {"not": {"propertyNames": {"not": {"pattern": _any_of([key])}}}}
    return {"anyOf": [{"required": [key]}, in_another_spelling]}


def _any_of(words: Iterable[str]) -> str:
    """A pattern for the words in any letter case, and spelt in any way that `tidy_key` takes."""

    def pattern(piece: str) -> str:
        return _SPELLINGS.get(piece) or (f"[{piece}{piece.upper()}]" if piece.isalpha() else piece)

    spelt = ("".join(map(pattern, re.findall("colour|.", word.replace("-", "_")))) for word in words)
    return rf"^\s*({'|'.join(spelt)})\s*$"
