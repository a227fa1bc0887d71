"""What JSON Schema cannot say: names that must exist, ids that must differ, placeholders that must be known.

These run beside the schema's own checks so that one run reports everything, and so they take nothing for granted.
"""

import datetime
from collections.abc import Collection, Iterator
from typing import Any

from deckgen.diagnostics import Finding, KeyPath, did_you_mean, invalid, quoted, suggest
from deckgen.i18n.placeholders import template_findings
from deckgen.scene.shapes import NAMED_SHAPES
from deckgen.scene.web_colours import web_colour, web_colour_names
from deckgen.spec.format import SpecFormat
from deckgen.spec.keys.ean import ean_findings
from deckgen.spec.keys.type import USUAL_FONTS
from deckgen.spec.named_files import HOW_TO_NAME_A_PICTURE, file_and_symbol, is_art_file
from deckgen.spec.schema.json_schema import IDENTITY_KEYS, Schema, walk
from deckgen.spec.yaml.tree import Plain

_OTHER_NAMES_OF_SHAPES = {"square": "rect", "round": "circle", "disc": "circle", "hex": "hexagon"}


def reference_findings(data: Plain, spec_format: SpecFormat) -> Iterator[Finding]:
    games = [*(part.key for part in spec_format.parts), "decks", "pieces"]
    if data.keys().isdisjoint(games):
        yield invalid("missing-key", "the spec holds no game", f"Add one of: {', '.join(games)}.")
    references = _References(data, spec_format)
    for at, value, schema in walk(data, spec_format.schema):
        yield from references.findings(value, schema, at)
    if isinstance(date := data.get("date"), str) and len(date) == 10 and date.count("-") == 2:
        try:
            datetime.date.fromisoformat(date)
        except ValueError:
            yield invalid("wrong-value", f"there is no such date as {date}", "Write year-month-day.", ("date",))


def undefined(
    what: str, value: str | int, known: Collection[object], at: KeyPath, defined_at: KeyPath = ()
) -> Iterator[Finding]:
    if value not in known:
        message = f"there is no {what} {quoted(value)}"
        related = (defined_at,) if defined_at else ()
        yield invalid("unknown-name", message, suggest(str(value), map(str, known)), at, related=related)


class _References:
    def __init__(self, data: Plain, spec_format: SpecFormat) -> None:
        self._data = data
        palette = spec_format.library.palette()
        self._language = language if isinstance(language := data.get("language"), str) else "en"
        self._names: dict[str, list[str | int]] = {}
        self._anywhere: dict[str, list[str | int]] = {
            "colour": [*self._defined_at("colours"), *palette],
            "font": [*USUAL_FONTS, *self._defined_at("theme.fonts")],
            "paint": ["main", "light", "dark", "none", *palette],
            "picture": [*self._defined_at("pictures"), *spec_format.library.pictures, "none"],
        }

    def findings(self, value: Any, schema: Schema, at: KeyPath) -> Iterator[Finding]:
        if isinstance(value, list):
            if "properties" in schema["items"]:  # a designer's own rows are left to the deck, which knows their columns
                yield from _repeats(value, at)
            yield from _falling(value, at) if "x-rising" in schema else ()
        elif isinstance(value, str) and "x-placeholders" in schema:
            yield from template_findings(value, schema["x-placeholders"], self._language, at)
        elif isinstance(value, str) and "x-barcode" in schema:
            yield from ean_findings(value, at)
        elif isinstance(value, str | int) and (what := schema.get("x-refers")):
            if "x-among" in schema:
                among = schema["x-among"]
                yield from undefined(what, value, self._defined_at(among), at, tuple(among.split(".")))
            elif what == "shape":
                if not file_and_symbol(str(value))[0].lower().endswith(".svg"):
                    yield from _unknown_shape(str(value), at)
            elif what == "font":
                yield from undefined(what, value, self._anywhere[what], at, ("theme", "fonts"))
            elif what == "picture" and value not in self._anywhere[what]:
                yield from self._unknown_picture(str(value), at)
            elif what != "picture":
                yield from self._colour(str(value), what, at)

    def _unknown_picture(self, name: str, at: KeyPath) -> Iterator[Finding]:
        message = f"there is no picture {quoted(name)}"
        if "." in name:
            if not is_art_file(name):
                yield invalid("unknown-name", message, HOW_TO_NAME_A_PICTURE, at, related=(("pictures",),))
        elif at[:2] == ("publisher", "marks"):
            hint = f"deckgen draws no safety or conformity mark. Name your own file of it, such as {name}.svg."
            yield invalid("unknown-name", message, hint, at)
        else:
            yield from undefined("picture", name, self._anywhere["picture"], at, ("pictures",))

    def _colour(self, name: str, what: str, at: KeyPath) -> Iterator[Finding]:
        defined = self._anywhere.get(what, [])
        is_the_schemas_to_report = what == "web colour" and not name.isalpha()
        if name not in defined and not is_the_schemas_to_report and not web_colour(name):
            hint = did_you_mean(name, [*map(str, defined), *web_colour_names()])
            hint = hint or (suggest(name, map(str, defined)) if defined else 'Write it like "#c8102e".')
            yield invalid("unknown-name", f"there is no colour {quoted(name)}", hint, at, related=((f"{what}s",),))

    def _defined_at(self, path: str) -> list[str | int]:
        if path not in self._names:
            holder: Any = self._data
            for step in path.split("."):
                holder = holder.get(step) if isinstance(holder, dict) else None
            if isinstance(holder, list):
                self._names[path] = [identity for _, _, identity in _identities(holder)]
            else:
                self._names[path] = list(holder) if isinstance(holder, dict) else []
        return self._names[path]


def _unknown_shape(name: str, at: KeyPath) -> Iterator[Finding]:
    if name not in NAMED_SHAPES:
        hint = did_you_mean(_OTHER_NAMES_OF_SHAPES.get(name, name), NAMED_SHAPES)
        hint = hint or f"Use {', '.join(NAMED_SHAPES)}, or an SVG file of its outline."
        yield invalid("unknown-name", f"there is no shape {quoted(name)}", hint, at)


def _identities(entries: list[Any]) -> Iterator[tuple[int, str, str | int]]:
    for index, entry in enumerate(entries):
        for key in IDENTITY_KEYS:
            if isinstance(entry, dict) and isinstance(value := entry.get(key), str | int) and value != "":
                yield index, key, value


def _repeats(entries: list[Any], at: KeyPath) -> Iterator[Finding]:
    seen = set()
    for index, key, value in _identities(entries):
        if value in seen:
            message = f"the {key} {quoted(value)} is used twice in `{at[-1]}`"
            yield invalid("repeated-name", message, f"Give each entry its own {key}.", (*at, index, key))
        seen.add(value)


def _falling(pair: list[Any], at: KeyPath) -> Iterator[Finding]:
    match pair:
        case [int() | float() as low, int() | float() as high] if low > high:
            message = f"`{at[-1]}` runs from {low:g} down to {high:g}"
            yield invalid("wrong-value", message, "Put the lower number first; write decimals with a point.", at)
