"""Turns the vector pictures of the spec and the bundled library into scenes."""

from collections.abc import Mapping, Sequence

from deckgen.scene import paths
from deckgen.scene.colour import Colour, from_hex
from deckgen.scene.items import Item, Path, Symbol, placed, reflected
from deckgen.spec.shared_keys import LayerSpec

PICTURE_SIDE = 100  # of the square that a picture is drawn in


class Pictures:
    def __init__(self, library: Mapping[str, Sequence[LayerSpec]], palette: Mapping[str, Colour]) -> None:
        self._library, self._palette = library, palette
        self._drawn: dict[tuple[str, Colour], Symbol] = {}

    def draw(self, name: str, main: Colour) -> Symbol:
        if (name, main) not in self._drawn:
            self._drawn[name, main] = Symbol(self._layer(layer, main) for layer in self._library.get(name, ()))
        return self._drawn[name, main]

    def _layer(self, layer: LayerSpec, main: Colour) -> Item:
        fill, stroke = self._paint(layer.fill, main), self._paint(layer.stroke, main)
        item = self.draw(layer.use, fill or main) if layer.use else Path(_outline(layer), fill, stroke, layer.width)
        return _moved(reflected([item], PICTURE_SIDE / 2) if layer.flip else item, layer)

    def _paint(self, name: str, main: Colour) -> Colour | None:
        if name in ("main", "light", "dark"):
            return main if name == "main" else main.tint(0.6) if name == "light" else main.shade(0.28)
        return None if name == "none" else self._palette.get(name) or from_hex(name)


def _moved(item: Item, layer: LayerSpec) -> Item:
    return placed([item], *layer.at) if layer.at else item


def _outline(layer: LayerSpec) -> paths.Outline:
    if layer.rect:
        return paths.rectangle(paths.Box(*layer.rect[:4]), layer.rect[4])
    if oval := layer.circle or layer.ellipse:
        return paths.ellipse(*oval)
    return paths.parse(layer.path or "")
