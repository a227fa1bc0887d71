"""The values of a layer's keys that can come from a card's cells, its colours among them."""

from collections.abc import Iterator

from deckgen.diagnostics import KeyPath, Phrase, origin
from deckgen.diagnostics.finding import LayoutError
from deckgen.layout.cells import Cells, CellText
from deckgen.layout.inheritance import Layer
from deckgen.scene.colour import Colour
from deckgen.scene.gradients import gradient_of
from deckgen.scene.style_marks import unmarked
from deckgen.spec.keys.layers import GradientSpec
from deckgen.tables.table import column_key
from deckgen.theme.paints import paint
from deckgen.theme.theme import Theme

_PAINTS = ("colour", "fill", "stroke")


class LayerValues:
    def __init__(self, theme: Theme, layer: Layer) -> None:
        self._theme = theme
        self._layer = layer
        self._gradients = {key: value for key in _PAINTS if isinstance(value := getattr(layer.spec, key), GradientSpec)}
        self.has_gradient = bool(self._gradients)
        self.given_cells = [column_key(name) for name in layer.spec.cells]
        self.texts = {key: CellText(written, at) for key, written, at in self._written() if written}
        self.columns = list(dict.fromkeys(column for text in self.texts.values() for column in text.columns))
        for gradient in self._gradients.values():
            _check(gradient)

    def value(self, key: str, cells: Cells) -> str:
        """That key's value for the card, if it is not printed as words."""
        filled = self.texts[key].filled(cells, self._theme.say) if key in self.texts else ""
        return Phrase(unmarked(filled), origin(filled))

    def paint(self, key: str, cells: Cells, main: Colour) -> Colour | None:
        if not (spec := self._gradients.get(key)):
            return self._colour(key, cells, main)
        last = len(spec.gradient) - 1
        colours = [self._colour(f"{key}.{number}", cells, main) for number in range(last + 1)]
        centre = spec.centre or ((0.5, 0.5) if spec.radial else None)
        return gradient_of(colours, spec.stops or [number / last for number in range(last + 1)], spec.angle, centre)

    def _written(self) -> Iterator[tuple[str, str, KeyPath]]:
        """Gives each value with its place. One of several under a key is known as `fill.0` or `cells.value`."""
        layer = self._layer
        spec = layer.spec
        for key in ("text", "picture", "layout", "repeat", *_PAINTS):
            if gradient := self._gradients.get(key):
                yield from (
                    (f"{key}.{n}", stop, gradient.place_of("gradient", n)) for n, stop in enumerate(gradient.gradient)
                )
            else:
                yield key, getattr(spec, key), layer.at(key)
        yield "shadow", spec.shadow.colour if spec.shadow else "", layer.at("shadow")
        yield "focus", " ".join(spec.focus), layer.at("focus")
        yield from (
            (f"cells.{column_key(name)}", text, (*layer.at("cells"), name)) for name, text in spec.cells.items()
        )

    def _colour(self, key: str, cells: Cells, main: Colour) -> Colour | None:
        if not (text := self.texts.get(key)):
            return None
        written = self.value(key, cells)
        try:
            return paint(self._theme, written, main, origin(written) or text.at)
        except LayoutError:
            for column in text.columns:  # if each cell is a colour, the fault lies in the layer's own words
                cell = cells.get(column, "")
                paint(self._theme, unmarked(cell), main, origin(cell) or text.at)
            return paint(self._theme, written, main, text.at)


def _check(spec: GradientSpec) -> None:
    if spec.stops and (len(spec.stops) != len(spec.gradient) or list(spec.stops) != sorted(spec.stops)):
        hint = f"Give {len(spec.gradient)} numbers from 0 to 1, the lowest first."
        raise LayoutError("`stops` must say where each colour lies, in order", hint, spec.place_of("stops"))
    if "angle" in spec.given and (spec.radial or spec.centre):
        raise LayoutError("a radial gradient has no `angle`", "Remove one or the other.", spec.place_of("angle"))
    if spec.centre and "radial" in spec.given and not spec.radial:
        raise LayoutError("only a radial gradient has a `centre`", "Remove one or the other.", spec.place_of("centre"))
