"""Heads, and the cards that show them."""

from functools import cache

from deckgen.games.heads_up.model import REFERENCE_ID, Deck, Head, card_id
from deckgen.layout.frames import Frames, Owner, sunburst
from deckgen.layout.theme import Look
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component
from deckgen.scene.items import Item, Path, Symbol, clipped, half_turned, placed, reflected
from deckgen.scene.paths import Box, around, ellipse, rectangle
from deckgen.text.setting import Style

HEAD = Box(0, 0, 100, 140)  # the two halves' drawings, one above the other


class HeadArt:
    def __init__(self, deck: Deck, look: Look, title: str) -> None:
        self.deck, self.look, self.title, self.frames = deck, look, title, Frames(look)
        self.colour = look.palette["lagoon"]
        self._figure, self.back = cache(self._draw_figure), cache(self._draw_back)

    def portrait(self, head: Head, box: Box, backdrop: Box | None = None, mirrored: bool = False) -> list[Item]:
        """The head as large as fits the box, on the tints of its two halves."""
        figure = self.figure_in(head, box)
        return [
            *self.tints(head, backdrop or box, box.centre[1]),
            reflected([figure], box.centre[0]) if mirrored else figure,
        ]

    def figure_in(self, head: Head, box: Box) -> Item:
        scale, (x, y) = min(box.width / HEAD.width, box.height / HEAD.height), box.centre
        return placed([self._figure(head)], x - HEAD.width / 2 * scale, y - HEAD.height / 2 * scale, scale)

    def tints(self, head: Head, box: Box, seam: float) -> list[Item]:
        lower = box._replace(y=seam, height=box.bottom - seam)
        return [
            Path(rectangle(box), self.look.wash(head.top.colour, 0.72)),
            Path(rectangle(lower), self.look.wash(head.bottom.colour, 0.66)),
        ]

    def tile(self, head: Head, box: Box, upside_down: bool = False, mirrored: bool = False) -> Item:
        """A small framed portrait."""
        edge = rectangle(box, box.width * 0.08)
        items: list[Item] = [
            clipped(self.portrait(head, box.inset(box.width * 0.03), box, mirrored), edge),
            Path(edge, stroke=self.look.ink, width=0.2),
        ]
        return half_turned(items, *box.centre) if upside_down else placed(items, 0, 0)

    def all(self, mirrored: bool) -> list[Component]:
        cards = [self.card(head, owner, mirrored) for owner in self.deck.sets for head in self.deck.heads]
        return [*cards, *([self.reference(*self.deck.reference, mirrored)] if self.deck.reference else [])]

    def card(self, head: Head, owner: Owner, mirrored: bool = False) -> Component:
        look, frames, panel = self.look, self.frames, self.frames.panel
        room = Box(panel.x, panel.y + look.zoom, panel.width, frames.footer.y - panel.y - look.zoom)
        face = [
            frames.front(self.colour, look.paper),
            clipped(self.portrait(head, room, panel, mirrored), frames.panel_outline),
            *frames.rim(self.colour),
            look.picture("arrow-up", frames.seal.inset(1.7 * look.zoom), self.colour),
            *frames.title(head.name or self.title, self.colour),
            *self._set_mark(owner),
        ]
        back = self.back(owner.colour, owner.emblem)
        return frames.card(card_id(owner, head), "head", face, back, mirrored, name=head.name, group=owner.id)

    def reference(self, title: str, text: str, mirrored: bool = False) -> Component:
        look, frames, deck, zoom = self.look, self.frames, self.deck, self.look.zoom
        inner = frames.panel.inset(2 * zoom)
        table = inner._replace(height=frames.footer.y - inner.y - max(17 * zoom, 16.5))
        height = min(table.height / len(deck.tops), table.width / len(deck.bottoms) * 1.2)
        width = min(table.width / len(deck.bottoms), height * 1.05)
        face = [frames.front(self.colour, look.paper), *frames.rim(self.colour), *frames.title(title, self.colour)]
        face.append(look.picture("star", frames.seal.inset(1.5 * zoom), self.colour))
        for head in deck.heads:
            across = (deck.bottoms.index(head.bottom) - (len(deck.bottoms) - 1) / 2) * (-1 if mirrored else 1)
            cell = around(
                table.centre[0] + across * width, table.y + (deck.tops.index(head.top) + 0.5) * height, width, height
            )
            face.append(self.tile(head, cell.inset(0.35 * zoom), mirrored=mirrored))
        words = Box(inner.x, table.bottom + zoom, inner.width, frames.footer.y - table.bottom - zoom)
        face += look.type.fit(text, Style("bold", 8.5 * zoom, look.ink, "centre", 1.4), words)
        back = self.back(self.colour.shade(0.25), "arrow-up")
        return frames.card(REFERENCE_ID, "head", face, back, mirrored, name=title, group=REFERENCE_ID)

    def _set_mark(self, owner: Owner) -> list[Item]:
        spot = self.frames.footer._replace(width=self.frames.footer.height)
        return [
            Path(ellipse(*spot.centre, spot.width * 0.56), self.look.paper),
            self.look.picture(owner.emblem, spot.inset(spot.width * 0.12), _on_white(owner.colour)),
        ]

    def _draw_figure(self, head: Head) -> Symbol:
        bottom = placed([self.look.drawing(head.bottom.picture, head.bottom.colour)], 0, HEAD.height / 2)
        return Symbol([self.look.drawing(head.top.picture, head.top.colour), bottom])

    def _draw_back(self, colour: Colour, emblem: str) -> Symbol:
        """One half is drawn and then repeated half turned, so that a face-down card hides which way up it lies."""
        look, zoom, (x, y) = self.look, self.look.zoom, self.look.card.centre
        style = Style("display", 19 * zoom, look.on(colour), "centre", 1)
        half = Symbol(
            [
                Path(ellipse(x, y - 25 * zoom, 10.5 * zoom), look.paper, look.accent(colour), 1.2 * zoom),
                look.picture(emblem, around(x, y - 25 * zoom, 13.5 * zoom), _on_white(colour)),
                *look.type.fit(
                    self.title, style, around(x, y - 6.6 * zoom, self.frames.back_panel.width - 8 * zoom, 11 * zoom)
                ),
            ]
        )
        return Symbol(
            [
                *self.frames.back(self.colour, colour, sunburst(look, x, y, x + y, colour)),
                half,
                half_turned([half], x, y),
            ]
        )


def _on_white(colour: Colour) -> Colour:
    return colour.shade(0.35) if colour.is_light else colour
