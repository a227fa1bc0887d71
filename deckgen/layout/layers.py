"""What all layers of a layout have: cells, a place on the card, and the keys that turn, repeat and outline them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from deckgen.diagnostics import Finding, KeyPath, origin, quoted
from deckgen.diagnostics.finding import LayoutError
from deckgen.layout.cells import Cells
from deckgen.layout.effects import dashed, with_gradients_over, with_shadow
from deckgen.layout.hidden_words import cut_off_words
from deckgen.layout.inheritance import Layer
from deckgen.layout.values import LayerValues
from deckgen.scene.colour import Colour
from deckgen.scene.component import BLEED
from deckgen.scene.geometry import extent, moved_outline, then
from deckgen.scene.items import Flaw, Group, Item, Matrix, Path, clipped, half_turned, placed
from deckgen.scene.outlines import grown, reversed_rings
from deckgen.scene.paths import Box, Outline, around, rectangle
from deckgen.scene.polygons import rounded_box
from deckgen.scene.translucency import with_opacity
from deckgen.tables.cell_values import is_blank
from deckgen.tables.grid import whole_number
from deckgen.theme.file_pictures import Shares, aligned
from deckgen.theme.theme import Theme

MOST_REPEATS = 100
OURS = ("game_", "deck_")  # start the names of columns that no table gives

SHARE_BEFORE = {"left": 0, "justify": 0, "centre": 0.5, "center": 0.5, "right": 1, "top": 0, "middle": 0.5, "bottom": 1}
_AT_THE_CUT = 0.5  # mm
_REPEAT_GAP = 0.12  # of what is repeated
_LEAST_GAP = 0.1  # mm between dashes


class Card(NamedTuple):
    """What one face is drawn from."""

    cells: Cells
    main: Colour
    mirrored: bool = False
    markup: bool | None = None  # by default, as the theme has it
    words: Cells | None = None  # in place of the cells where they are set as words, as in a translation
    same_shares: Mapping[KeyPath, float] | None = None  # for each `same_size` key, as `share_of` gives it
    stack_share: float = 1  # the same, for the layers of a stack

    def share_of(self, art: "LayerArt") -> float:
        """The share of their size at which the layer's words start."""
        if art.placing.is_in_stack:
            return self.stack_share
        return self.same_shares.get(art.layer.at("same_size"), 1) if art.spec.same_size and self.same_shares else 1


class Placing(NamedTuple):
    box: Box
    at: KeyPath  # to blame, if the layer lies badly
    has_box: bool  # of its own, or that of its group
    is_upright: bool  # no group turns it, so it can tell where it meets the cut
    is_in_stack: bool


class LayerArt:
    """Draws one layer. Each kind has a subclass, except a `part`, which its game draws."""

    def __init__(self, theme: Theme, layer: Layer, placing: Placing) -> None:
        self.theme = theme
        self.layer = layer
        self.spec = spec = layer.spec
        self.placing = placing
        self.box, self.at = placing.box, placing.at
        self._values = values = LayerValues(theme, layer)
        self.texts, self.columns, self.given_cells = values.texts, values.columns, values.given_cells
        self.has_stroke = bool(spec.stroke) or "stroke_mm" in layer.places or spec.shape == "line"
        self._shrinks_with_others = spec.same_size or placing.is_in_stack
        self._quarter_turns = 0 if spec.turn % 90 else int(spec.turn % 360 // 90)
        reaches_every_cut = all(gap < _AT_THE_CUT for gap in self._gaps(self.box))
        self.fills_face = reaches_every_cut and placing.is_upright and not (spec.repeat or any(spec.padding_mm))
        self.is_mirrored_with_card = bool(spec.picture or spec.layout) if spec.mirror is None else spec.mirror

    def check(self) -> None:
        """Raises LayoutError if its keys do not go together."""
        self._check_corners(4)
        self._check_lengths()

    def value(self, key: str, card: Card) -> str:
        return self._values.value(key, card.cells)

    def paint(self, key: str, card: Card) -> Colour | None:
        return self._values.paint(key, card.cells, card.main)

    def has_markup(self, card: Card) -> bool:
        return next(choice for choice in (self.spec.markup, card.markup, self.theme.markup) if choice is not None)

    def depends_on(self, card: Card) -> tuple[object, ...]:
        """Gives all of the card that can change what it draws."""
        settings = card.main, card.mirrored and self.is_mirrored_with_card, card.markup
        if self._shrinks_with_others:
            return *settings, card.share_of(self), *self._cells_of(card)
        return (*settings, *self._cells_of(card)) if self.columns else settings

    def _cells_of(self, card: Card) -> list[object]:
        cells = [card.cells.get(column, "") for column in self.columns]
        if card.words and self.spec.text:
            cells += [card.words.get(column, "") for column in self.columns]
        return [*cells, *self.theme.art.folders_for(cells)]

    def outer_columns(self, inner: Iterable[str]) -> Iterator[str]:
        """Says what the columns of the layers that it holds are made from."""
        for column in inner:
            yield from self.texts[f"cells.{column}"].columns if column in self.given_cells else (column,)

    def items(self, box: Box, card: Card) -> Sequence[Item]:
        places = self._repeated(box, card) if self.spec.repeat else [box]
        return [item for place in places for item in self.turned(lambda upright: self._drawn(upright, card), place)]

    def outline(self, card: Card) -> Outline:
        """Its edge as it lies on the card, for a layer that keeps inside it."""
        outline = self._edge(self._padded(self._before_turning(self.box)), card)
        return moved_outline(outline, self.turn_about(self.box)) if self.spec.turn % 360 else outline

    def finished(self, items: Sequence[Item], clip: Outline | None, card: Card) -> Sequence[Item]:
        """Does to its drawing what can be done to that of any layer."""
        spec = self.spec
        if not items or clip == ():
            return []
        if clip:
            items = [
                clipped(items, clip),
                *(cut_off_words(items, clip, at) if (at := self.layer.places.get("inside")) else ()),
            ]
        # Low on ink, only words keep their shadow, since they may need it to be read.
        if spec.shadow and (self.theme.solid or spec.text) and (colour := self.paint("shadow", card)):
            items = with_shadow(items, spec.shadow, colour._replace(gradient=None), self.theme.card)
        if spec.opacity < 1:
            items = with_opacity(items, spec.opacity)
        if spec.same_size and card.same_shares is None:
            message = "`same_size` changes nothing here, since it is for a deck of your own"
            items = [*items, Flaw(Finding("idle-key", message, at=self.layer.at("same_size")))]
        return [*items, half_turned(items, *self.theme.card.centre)] if spec.both_ways else items

    def turned(self, draw: Callable[[Box], Sequence[Item]], box: Box) -> Sequence[Item]:
        """Draws it at the layer's angle. After a quarter turn it still fills its box."""
        if not self.spec.turn % 360:
            return draw(box)
        return [Group(tuple(draw(self._before_turning(box))), self.turn_about(box))]

    def _drawn(self, box: Box, card: Card) -> Sequence[Item]:
        """Draws it once, in that box, before it is turned."""
        return []

    def _edge(self, box: Box, card: Card) -> Outline:
        return rounded_box(self._bled(box), self._corners)

    def _before_turning(self, box: Box) -> Box:
        return around(*box.centre, box.height, box.width) if self._quarter_turns % 2 else box

    def turn_about(self, box: Box) -> Matrix:
        x, y = box.centre
        return then(placed((), -x, -y).matrix, placed((), x, y, turn=self.spec.turn % 360).matrix)

    def _repeated(self, box: Box, card: Card) -> list[Box]:
        """Squares along the box, as large as fit."""
        written = self.value("repeat", card)
        if (count := whole_number("0" if is_blank(written) else written)) is None or count > MOST_REPEATS:
            hint = f"Give a whole number up to {MOST_REPEATS}."
            at = origin(written) or self.layer.at("repeat")
            raise LayoutError(f"a layer cannot be repeated {quoted(written)} times", hint, at)
        length, gaps = max(box.size), max(0, count - 1)
        if self.spec.gap_mm is None:
            side = min(*box.size, length / max(1, count + gaps * _REPEAT_GAP))
            gap = side * _REPEAT_GAP
        else:
            gap = min(self.spec.gap_mm, length / 2 / max(1, gaps))  # so that half the box is left to draw in
            side = min(*box.size, (length - gaps * gap) / max(1, count))
        if self.spec.align == "justify" and gaps:
            gap = (length - count * side) / gaps
        whole = count * side + gaps * gap
        steps = [n * (side + gap) for n in range(count)]
        if box.width >= box.height:
            row = aligned(box, whole, side, (SHARE_BEFORE[self.spec.align], self._shares[1]))
            return [Box(row.x + step, row.y, side, side) for step in steps]
        column = aligned(box, side, whole, self._shares)
        return [Box(column.x, column.y + step, side, side) for step in steps]

    @property
    def _shares(self) -> Shares:
        """Where in its box a drawing lies."""
        across = SHARE_BEFORE[self.spec.align] if "align" in self.spec.given and self.spec.align != "justify" else 0.5
        return across, SHARE_BEFORE[self.spec.valign]

    def _padded(self, box: Box) -> Box:
        if not (sides := self.spec.padding_mm):
            return box
        top, right, bottom = (*sides, *sides, *sides)[:3]
        left = sides[3] if len(sides) == 4 else right
        width, height = box.width - left - right, box.height - top - bottom
        if width < 0 or (height < 0 and not self.placing.is_in_stack):
            raise LayoutError("the padding leaves no room in the box", "Use less.", self.layer.at("padding_mm"))
        return Box(box.x + left, box.y + top, max(width, 0.01), max(height, 0.01))

    def _with_gradients(self, items: Sequence[Item], box: Box | None, card: Card) -> Sequence[Item]:
        """Stretches its gradients over the box, or else over what the items draw."""
        if not (self._values.has_gradient or card.main.gradient) or not (box := box or extent(items)):
            return items
        return with_gradients_over(items, box)

    def _stroke(self, card: Card) -> Colour | None:
        if self.spec.stroke:
            return self.paint("stroke", card)
        return self.theme.ink if self.has_stroke else None

    def _outline(
        self, edge: Outline, stroke: Colour | None, fill: Colour | None = None, width: float = 0
    ) -> list[Item]:
        path = Path(edge, fill, stroke, width or self.spec.stroke_mm)
        if stroke and (dashes := self.spec.dash_mm):
            return [dashed(path, dashes[0], dashes[-1])]
        return [path] if fill or stroke else []

    def _outline_round(self, items: Sequence[Item], stroke: Colour | None) -> Sequence[Item]:
        """An outline that follows their own shape, to go under them."""
        if not stroke:
            return []
        from deckgen.artwork.silhouettes import silhouette

        return silhouette(items, stroke, self.spec.stroke_mm)

    def _border(self, stroke: Colour | None) -> list[Item]:
        """The outline of a layer that fills the face. Its width counts from the cut, and it fills the bleed."""
        if not stroke:
            return []
        if self.theme.shape and not self.spec.turn % 360:
            return self._border_along_cut(stroke)
        face = self._before_turning(self.theme.card)
        width = 2 * (BLEED + self.spec.stroke_mm) + max(self._corners)
        radii = [corner and corner + width / 2 for corner in self._corners]
        middle = rounded_box(face.inset(self.spec.stroke_mm - width / 2), radii)
        return [clipped(self._outline(middle, stroke, width=width), rectangle(face.inset(-BLEED)))]

    def _border_along_cut(self, stroke: Colour) -> list[Item]:
        width = BLEED + self.spec.stroke_mm
        # Twice as wide as it need be, and cut off inside, since only that keeps the corners sharp.
        band = grown(self.theme.cut, BLEED) + reversed_rings(grown(self.theme.cut, -self.spec.stroke_mm))
        return [clipped(self._outline(self.theme.cut, stroke, width=2 * width), band)]

    @cached_property
    def _corners(self) -> list[float]:
        """One radius for all its corners, or one for each."""
        usual = self.theme.furniture.corner_mm * self.theme.card_scale if self.spec.shape == "panel" else 0
        return [max(0, usual + radius) for radius in self.spec.corner_mm or [0]]

    def _check_corners(self, corners: int) -> None:
        if len(self._corners) not in (1, corners):
            message = f"`corner_mm` has {len(self._corners)} lengths, and the layer has {corners} corners"
            hint = "Give one for them all, or one for each. Write decimals with a point."
            raise LayoutError(message, hint, self.layer.at("corner_mm"))

    def _check_lengths(self) -> None:
        if self.spec.dash_mm and self.spec.dash_mm[-1] < _LEAST_GAP:
            hint = f"Make them {_LEAST_GAP} mm or more, as in `dash_mm: [2, 1]`."
            raise LayoutError("the gaps between the dashes have no length", hint, self.layer.at("dash_mm"))
        self._padded(self._before_turning(self.box))

    def _gaps(self, box: Box) -> list[float]:
        """How far its left, top, right and bottom each lie inside the cut."""
        card = self.theme.card
        return [box.x, box.y, card.width - box.right, card.height - box.bottom]

    def _bled(self, box: Box) -> Box:
        """A box that is about to be turned, made to go on into the bleed wherever it will reach the cut."""
        if not self.placing.is_upright:
            return box
        growth = [max(0, gap + BLEED) if gap < _AT_THE_CUT else 0 for gap in self._gaps(self._before_turning(box))]
        left, top, right, bottom = growth[self._quarter_turns :] + growth[: self._quarter_turns]
        return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)
