"""Turns the vector pictures of the spec and the bundled library into scenes."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any

from deckgen.diagnostics import Finding, quoted
from deckgen.scene import paths
from deckgen.scene.colour import Colour, from_hex
from deckgen.scene.items import Item, Path, Symbol, placed, reflected
from deckgen.spec.bundled import bundled
from deckgen.spec.references import entries_at, mapping_at

MAX_LAYERS = 2000  # in one picture, counting those of the pictures that it uses
MAX_NESTING = 8
_FORMS = ("path", "circle", "ellipse", "rect", "use")


class Pictures:
    def __init__(self, library: Mapping[str, list[dict[str, Any]]], palette: Mapping[str, Colour]) -> None:
        self._library, self._palette = library, palette
        self._drawn: dict[tuple[str, Colour], Symbol] = {}

    def draw(self, name: str, main: Colour) -> Symbol:
        if (name, main) not in self._drawn:
            self._drawn[name, main] = Symbol(self._layer(layer, main) for layer in self._library.get(name, ()))
        return self._drawn[name, main]

    def _layer(self, layer: dict[str, Any], main: Colour) -> Item:
        fill, stroke = self._paint(layer.get("fill", "none"), main), self._paint(layer.get("stroke", "ink"), main)
        item: Item
        if "use" in layer:
            item = self.draw(layer["use"], fill or main)
        else:
            item = Path(_outline(layer), fill, stroke, layer.get("width", 2))
        if layer.get("flip"):
            item = reflected([item], 50)
        return placed([item], *layer["at"]) if "at" in layer else item

    def _paint(self, name: str, main: Colour) -> Colour | None:
        if name in ("main", "light", "dark"):
            return main if name == "main" else main.tint(0.6) if name == "light" else main.shade(0.28)
        return None if name == "none" else self._palette.get(name) or from_hex(name)


def _outline(layer: dict[str, Any]) -> paths.Outline:
    if "path" in layer:
        return paths.parse(layer["path"])
    if "rect" in layer:
        return paths.rectangle(paths.Box(*layer["rect"][:4]), layer["rect"][4])
    return paths.ellipse(*(layer.get("circle") or layer["ellipse"]))


def picture_findings(spec: dict[str, Any]) -> Iterator[Finding]:
    own = mapping_at(spec, "pictures")
    for name in own:
        for index, layer in entries_at(own, name):
            at = ("pictures", name, index)
            if sum(form in layer for form in _FORMS) != 1:
                yield Finding("schema", "a layer must be exactly one thing", f"Give one of: {', '.join(_FORMS)}.", at)
            elif isinstance(layer.get("path"), str):
                try:
                    paths.parse(layer["path"])
                except ValueError as error:
                    yield Finding("schema", f"the path {error}", "Export it with absolute commands.", (*at, "path"))
    if own:
        yield from _nesting_findings(bundled("pictures") | own)


def _nesting_findings(library: dict[str, Any]) -> Iterator[Finding]:
    uses = {
        name: [layer["use"] for _, layer in entries_at(library, name) if isinstance(layer.get("use"), str)]
        for name in library
    }
    layers: dict[str, int] = {}
    depth: dict[str, int] = {}
    try:
        for name in TopologicalSorter(uses).static_order():
            used = uses.get(name, [])
            layers[name] = len(list(entries_at(library, name))) + sum(layers[other] for other in used)
            depth[name] = 1 + max((depth[other] for other in used), default=0)
            if layers[name] > MAX_LAYERS or depth[name] > MAX_NESTING:
                message = f"the picture {quoted(name)} is past the limit of {MAX_LAYERS} layers, {MAX_NESTING} deep"
                yield Finding("schema", message, "Use fewer pictures inside pictures.", ("pictures", name))
                return
    except CycleError as error:
        cycle = error.args[1]
        yield Finding(
            "schema", f"pictures use each other: {' -> '.join(cycle)}", "Remove a `use`.", ("pictures", cycle[0])
        )
