"""Where each layer of a list lies: in the card, or in the box of the group that holds it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckgen.diagnostics import KeyPath, quoted, suggest
from deckgen.diagnostics.finding import LayoutError
from deckgen.layout.badge import caption_and_badge
from deckgen.layout.cuts import lay_out
from deckgen.layout.inheritance import Contents, Layer, checked_box
from deckgen.layout.layers import Placing
from deckgen.scene.component import SAFE
from deckgen.scene.paths import Box
from deckgen.spec.keys.layouts import LayoutSpec
from deckgen.theme.theme import Theme

_HEIGHT_IN_A_STACK = 5  # mm


class Frame(NamedTuple):
    theme: Theme
    box: Box  # that its layers count from
    named: Mapping[str, Box] = {}
    is_upright: bool = True
    stack_at: KeyPath | None = None  # if it is a stack's: what placed that

    def with_boxes_of(self, contents: Contents) -> "Frame":
        """Gives it the named boxes of a layout."""
        theme = self.theme
        placed = {name: box for name, box in theme.boxes.items() if name != "safe" and self._is_free(name, contents)}
        placed |= {name: self._moved_in(box) for name, box in contents.boxes.items()}
        has_our_margin = "card" in contents.cuts and not contents.cuts["card"].place  # made for the usual safe area
        start = self.box.inset(max(0, theme.safe_mm - SAFE)) if has_our_margin and self._is_card else self.box
        boxes = lay_out(contents.cuts, placed, start, theme.card_scale, theme.safe_area)
        boxes["card"] = placed.get("card", self.box)
        if "footer" in boxes:
            boxes = dict(zip(("caption", "badge"), caption_and_badge(theme, boxes["footer"]))) | boxes
        return self._replace(named=boxes)

    def placing(self, layer: Layer, ancestry: Sequence[LayoutSpec]) -> Placing:
        if self.stack_at is not None:
            return Placing(self._box_in_stack(layer), self.stack_at, True, self.is_upright, is_in_stack=True)
        has_box = layer.spec.box is not None or not self._is_card
        return Placing(self._box(layer), _place_of(layer, ancestry), has_box, self.is_upright, is_in_stack=False)

    def _is_free(self, name: str, contents: Contents) -> bool:
        """Whether the layout cuts no box of that name."""
        parts = (part for cut in contents.cuts.values() for part in (*cut.rows, *cut.columns, {cut.name: ""}))
        return not any(name in part for part in parts if isinstance(part, Mapping))

    @property
    def _is_card(self) -> bool:
        return self.box == self.theme.card

    def _box(self, layer: Layer) -> Box:
        spec = layer.spec
        if spec.box is None:
            has_words = spec.text is not None or spec.part or spec.stack
            return self.theme.safe_area if has_words and self._is_card else self.box
        if not isinstance(spec.box, str):
            return self._moved_in(checked_box(spec.box, layer.at("box"), may_be_flat=spec.shape == "line"))
        if (name := spec.box.strip().lower()) not in self.named and not spec.hide:
            raise LayoutError(f"there is no box {quoted(spec.box)}", suggest(name, self.named), layer.at("box"))
        return self.named.get(name, self.box)

    def _box_in_stack(self, layer: Layer) -> Box:
        """Its box if it were the first. Words take what height they need."""
        spec = layer.spec
        usual = spec.stroke_mm if spec.shape == "line" else _HEIGHT_IN_A_STACK
        return self.box if spec.text is not None else self.box._replace(height=spec.height_mm or usual)

    def _moved_in(self, box: Box) -> Box:
        return box._replace(x=self.box.x + box.x, y=self.box.y + box.y)


def _place_of(layer: Layer, ancestry: Sequence[LayoutSpec]) -> KeyPath:
    """What the designer wrote that decides where the layer lies, if they wrote anything."""
    designers = [layout for layout in reversed(ancestry) if layout.place]
    name = layer.spec.box.strip().lower() if isinstance(layer.spec.box, str) else ""
    places = (
        layer.places.get("box"),
        *(layout.place_of("boxes", name) for layout in designers if name in layout.boxes),
        layer.spec.place,
        *(layout.place for layout in designers),
    )
    return next(filter(None, places), ())
