"""Heads, and the cards that show them."""

from functools import cache

from deckgen.games.common.owners import Owner
from deckgen.games.heads_up.model import REFERENCE_ID, Deck, Head, card_id
from deckgen.games.heads_up.spec import DATA, ReferenceSpec
from deckgen.layout.drawing import HAIRLINE, disc, on_plate, scaled_into
from deckgen.layout.frames import Frames
from deckgen.layout.identity import Identity
from deckgen.layout.plans import bundled_plan
from deckgen.layout.splitting import REST, centred, grid, largest_in, split_rows
from deckgen.layout.theme import Theme
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component
from deckgen.scene.items import Item, Path, Symbol, clipped, half_turned, kept_in, placed
from deckgen.scene.paths import Box, rectangle
from deckgen.text.setting import Style

HEAD = Box(0, 0, 100, 140)  # the two halves' drawings, one above the other
_HALF, _HALF_OVERHANG = Box(0, 0, 100, 70), 2.5  # an outline may pass its edge

_TILE_CORNER, _TILE_MARGIN = 0.08, 0.03  # of its width
_TALLEST_CELL, _WIDEST_CELL = 1.2, 1.05  # on the reference card, against its other side


class HeadArt:
    def __init__(self, deck: Deck, theme: Theme, identity: Identity) -> None:
        self.deck, self.theme, self.identity, self.frames = deck, theme, identity, Frames(theme)
        self.title = identity.title
        self.colour = theme.palette["lagoon"]
        self._head, self._reference, self._back = (
            self.frames.boxes(bundled_plan(name, DATA)) for name in ("head", "reference", "two-way-back")
        )
        self._figure, self._face, self._back_in = (
            cache(self._draw_figure),
            cache(self._draw_face),
            cache(self._draw_back),
        )

    def portrait(self, head: Head, box: Box, backdrop: Box, mirrored: bool = False) -> list[Item]:
        """The head as large as fits the box, on the tints of its two halves."""
        figure = self.figure_in(head, box)
        facing = self.theme.mirrored([figure], box.centre[0]) if mirrored else figure
        return [*self.tints(head, backdrop, box.centre[1]), facing]

    def figure_in(self, head: Head, box: Box) -> Item:
        shown = largest_in(box, HEAD)
        room = box.inset(-_HALF_OVERHANG * shown.width / HEAD.width)
        return kept_in([scaled_into([self._figure(head)], HEAD, shown)], room, "a head")

    def tints(self, head: Head, box: Box, seam: float) -> list[Item]:
        _, lower = split_rows(box, seam - box.y, REST)
        return [
            Path(rectangle(box), self.theme.wash(head.top.colour, 0.72)),
            Path(rectangle(lower), self.theme.wash(head.bottom.colour, 0.66)),
        ]

    def tile(self, head: Head, box: Box, upside_down: bool = False, mirrored: bool = False) -> Item:
        """A small framed portrait."""
        edge = rectangle(box, box.width * _TILE_CORNER)
        items: list[Item] = [
            clipped(self.portrait(head, box.inset(box.width * _TILE_MARGIN), box, mirrored), edge),
            Path(edge, stroke=self.theme.ink, width=HAIRLINE),
        ]
        return half_turned(items, *box.centre) if upside_down else placed(items, 0, 0)

    def all(self, mirrored: bool) -> list[Component]:
        cards = [self.card(head, owner, mirrored) for owner in self.deck.sets for head in self.deck.heads]
        return [*cards, *([self.reference(self.deck.reference, mirrored)] if self.deck.reference else [])]

    def card(self, head: Head, owner: Owner, mirrored: bool = False) -> Component:
        face = [self._face(head, mirrored), *self._set_mark(owner, self._head["set_mark"])]
        back = self.back(owner)
        return self.frames.card(card_id(owner, head), "head", face, back, mirrored, name=head.name, group=owner.id)

    def back(self, owner: Owner) -> Symbol:
        return self._back_in(self.theme.colour(owner.colour_name), owner.emblem, owner.back)

    def reference(self, card: ReferenceSpec, mirrored: bool = False) -> Component:
        theme, frames, boxes = self.theme, self.frames, self._reference
        face = [
            frames.front(self.colour, theme.paper),
            *frames.rim(self.colour),
            *frames.title(card.name, self.colour),
            theme.picture("star", boxes["emblem"], self.colour),
            *self._every_head(boxes["table"], mirrored),
            *theme.setter.fit(card.text, frames.sized(Style("bold", 8.5, theme.ink, "centre", 1.4)), boxes["text"]),
        ]
        back = self._back_in(self.colour.shade(0.25), "arrow-up", None)
        return frames.card(REFERENCE_ID, "head", face, back, mirrored, name=card.name, group=REFERENCE_ID)

    def _every_head(self, box: Box, mirrored: bool) -> list[Item]:
        """A row for each top and a column for each bottom."""
        tops, bottoms = self.deck.tops, self.deck.bottoms[:: -1 if mirrored else 1]
        height = min(box.height / len(tops), box.width / len(bottoms) * _TALLEST_CELL)
        width = min(box.width / len(bottoms), height * _WIDEST_CELL)
        (rows,) = split_rows(box, height * len(tops))
        cells = grid(centred(rows, width * len(bottoms), rows.height), len(bottoms), len(tops))
        margin = self.frames.scaled(0.35)
        return [
            self.tile(
                head,
                cells[tops.index(head.top) * len(bottoms) + bottoms.index(head.bottom)].inset(margin),
                mirrored=mirrored,
            )
            for head in self.deck.heads
        ]

    def _set_mark(self, owner: Owner, box: Box) -> list[Item]:
        halo, emblem = box.inset(-0.06 * box.width), box.inset(0.12 * box.width)
        colour = _on_white(self.theme.colour(owner.colour_name))
        return [Path(disc(halo), self.theme.paper), self.theme.picture(owner.emblem, emblem, colour)]

    def _draw_face(self, head: Head, mirrored: bool) -> Symbol:
        """What the head's card shows in every set."""
        theme, frames, boxes = self.theme, self.frames, self._head
        return Symbol(
            [
                frames.front(self.colour, theme.paper),
                clipped(self.portrait(head, boxes["portrait"], boxes["panel"], mirrored), frames.panel_outline),
                *frames.rim(self.colour),
                theme.picture("arrow-up", boxes["arrow"], self.colour),
                *frames.title(head.name or self.title, self.colour),
            ]
        )

    def _draw_figure(self, head: Head) -> Symbol:
        if head.picture:
            return Symbol([self.theme.drawing(head.picture, head.top.colour, HEAD, _HALF_OVERHANG)])
        top, bottom = (
            self.theme.drawing(half.picture, half.colour, _HALF, _HALF_OVERHANG, down=at_the_seam)
            for half, at_the_seam in ((head.top, 1), (head.bottom, 0))
        )
        return Symbol([top, placed([bottom], 0, _HALF.height)])

    def _draw_back(self, colour: Colour, emblem: str, own: str | None) -> Symbol:
        """One half is drawn and then repeated half turned, so that a face-down card hides which way up it lies."""
        theme, frames, boxes = self.theme, self.frames, self._back
        if own:
            return frames.covered(own, colour)
        ground = self.identity.backs
        style = frames.sized(Style("display", 19, theme.on(colour), "centre", 1))
        name = on_plate(theme, theme.setter.fit(self.title, style, boxes["title"]), colour if ground else None)
        half = Symbol(
            [
                Path(disc(boxes["disc"]), theme.paper, theme.accent(colour), frames.scaled(1.2)),
                theme.picture(emblem, boxes["emblem"], _on_white(colour)),
                *self.identity.logo_or(name, theme, boxes["title"], style.colour),
            ]
        )
        return frames.back(self.colour, colour, [half, half_turned([half], *theme.card.centre)], ground)


def _on_white(colour: Colour) -> Colour:
    return colour.shade(0.35) if colour.is_light else colour
