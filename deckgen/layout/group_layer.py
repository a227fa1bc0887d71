"""Draws a layer that holds others: a `group`, a `stack`, or a `layout` that it places."""

from collections.abc import Sequence

from deckgen.layout.layers import Card, LayerArt
from deckgen.scene.items import Item, clipped, placed
from deckgen.scene.paths import Box
from deckgen.scene.polygons import rounded_box


class GroupLayer(LayerArt):
    @property
    def frame(self) -> Box:
        """The box that its layers count from, before it is turned."""
        return self._padded(self._before_turning(self.box))

    def inner_card(self, card: Card) -> Card:
        """The card as its layers see it."""
        given = {name: self.texts[f"cells.{name}"] for name in self.given_cells}
        say = self.theme.say
        return card._replace(
            cells={**card.cells, **{name: text.filled(card.cells, say) for name, text in given.items()}},
            words=card.words and {**card.words, **{name: text.filled(card.words, say) for name, text in given.items()}},
            main=(not self.spec.stack and self.paint("colour", card)) or card.main,
            markup=self.has_markup(card),
        )

    def around(self, content: Sequence[Item], box: Box, card: Card) -> Sequence[Item]:
        """Puts what its layers drew in that box, with its own fill and outline."""
        if not (content or self.spec.fill or self.has_stroke):
            return []
        if box != self.box:
            content = [placed(content, box.x - self.box.x, box.y - self.box.y)]
        return self.turned(lambda upright: self._framed(content, upright, card), box)

    def _framed(self, content: Sequence[Item], box: Box, card: Card) -> Sequence[Item]:
        spec = self.spec
        if not (spec.fill or spec.stack or "corner_mm" in spec.given or spec.dash_mm):
            return self._with_gradients([*self._outline_round(content, self._stroke(card)), *content], box, card)
        edge = rounded_box(self._bled(box), self._corners)
        ground = self._outline(edge, None, self.paint("fill", card))
        inside = [clipped(content, edge)] if any(self._corners) and not spec.stack else content
        return self._with_gradients([*ground, *inside, *self._outline(edge, self._stroke(card))], box, card)
