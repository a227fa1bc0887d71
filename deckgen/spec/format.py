"""The spec format: the shared keys, and the part that each game adds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from deckgen.diagnostics import Finding
from deckgen.diagnostics.rules import DECK_RULES, PDF_RULES, Rule
from deckgen.i18n.placeholders import placeholders
from deckgen.spec.keys.shared import SharedSpec
from deckgen.spec.library import Library
from deckgen.spec.schema.json_schema import Schema, schema_of
from deckgen.spec.schema.keywords import Hex, Keywords, Template, described, one_of, takes_placeholders
from deckgen.spec.schema.records import Record


class GameFormat(NamedTuple):
    """What one game adds to the format."""

    key: str
    record: type[Record]
    data_folder: Path
    # Given its record, the faults that a declaration cannot express. Any key may be unreadable: see `where_readable`.
    findings: Callable[[Any], Iterable[Finding]] = lambda _: ()
    furniture: type[Record] | None = None  # its own keys under `theme.furniture`

    @property
    def default_booklet(self) -> Path:
        return self.data_folder / "booklet.yaml"


class SpecFormat:
    def __init__(self, parts: Sequence[GameFormat]) -> None:
        self.parts = parts
        self.library = Library(part.data_folder for part in parts)

    @cached_property
    def schema(self) -> Schema:
        roles, labels = self.library.descriptions("themes"), self.library.descriptions("wording")
        supplies = {
            "warning": _warnings(DECK_RULES),
            "warning of any step": _warnings(DECK_RULES | PDF_RULES),
            "games": one_of(part.key for part in self.parts),
            "palette": _only(dict.fromkeys(self.library.palette(), _COLOUR), roles),
            "wording": _only({name: _label(default) for name, default in self.library.wording.items()}, labels),
        }
        schema = schema_of(SharedSpec, supplies)
        schema["properties"] |= {part.key: schema_of(part.record, supplies) for part in self.parts}
        furniture = schema["properties"]["theme"]["properties"]["furniture"]["properties"]
        for part in self.parts:
            furniture |= schema_of(part.furniture, supplies)["properties"] if part.furniture else {}
        return {"$schema": "http://json-schema.org/draft-07/schema#", "title": "deckgen spec"} | schema


_COLOUR = schema_of(Hex, {}, described("A palette colour."))
_LABEL = schema_of(Template, {}, described("A printed label."))


def _warnings(rules: Mapping[str, Rule]) -> Keywords:
    return one_of(code for code, rule in rules.items() if rule.severity == "warning")


def _label(default: str) -> Schema:
    if not default:  # no longer printed, and a stored spec may still give it
        return _LABEL | {"default": default}
    return _LABEL | takes_placeholders(placeholders(default)).json | {"default": default}


def _only(keys: Mapping[str, Schema], descriptions: Mapping[str, str]) -> Keywords:
    """Allows a mapping just those keys."""
    properties = {
        name: schema | {"description": descriptions.get(name) or schema["description"]} for name, schema in keys.items()
    }
    return Keywords(properties=properties, additionalProperties=False)
