"""The card furniture that both games share: the front's frame, the mirror badge and the back's border."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from deckgen.diagnostics import KeyPath, Phrase
from deckgen.layout.theme import MARKS, Look
from deckgen.scene.colour import Colour
from deckgen.scene.component import BLEED, SAFE, Component
from deckgen.scene.items import Item, Path, Symbol, clipped, placed, reflected
from deckgen.scene.paths import Box, Outline, around, ellipse, polygon, rectangle
from deckgen.text.setting import Style

# Rounded corners and outlines stay clear of the safe line.
_PANEL_INSET = SAFE + 0.3


class Owner(NamedTuple):
    """A team or a set: what its cards are marked with."""

    id: str
    name: str
    colour: Colour
    emblem: str


def read_owners(entries: list[dict[str, Any]], look: Look, at: KeyPath) -> list[Owner]:
    return [
        Owner(
            entry["id"],
            entry.get("name", Phrase(entry["id"], (*at, index, "id"))),
            look.colour(entry["colour"]),
            entry.get("emblem", MARKS[index % len(MARKS)]),
        )
        for index, entry in enumerate(entries)
    ]


class Frames:
    def __init__(self, look: Look) -> None:
        self.look, zoom = look, look.zoom
        inner = look.card.inset(_PANEL_INSET)
        self.header = inner._replace(height=9.6 * zoom)
        self.seal = self.header._replace(width=self.header.height)
        top = self.header.bottom + 1.4 * zoom
        self.panel = Box(inner.x, top, inner.width, inner.bottom - top)
        self.panel_outline = rectangle(self.panel, look.corner * zoom)
        height = max(4.6 * zoom, 3.4)
        self.footer = Box(inner.x + 2 * zoom, inner.bottom - height - 1.2 * zoom, inner.width - 4 * zoom, height)
        self.back_panel = look.card.inset(SAFE)
        self._fronts: dict[tuple[Colour, Colour], Symbol] = {}

    def front(self, colour: Colour, panel: Colour) -> Symbol:
        """The frame, the panel, and a blank seal at the top left."""
        if (colour, panel) not in self._fronts:
            look = self.look
            self._fronts[colour, panel] = Symbol(
                [
                    Path(rectangle(look.card.inset(-BLEED)), look.field(colour)),
                    Path(self.panel_outline, panel),
                    Path(
                        ellipse(*self.seal.centre, self.seal.width / 2), look.paper, None if look.solid else colour, 0.5
                    ),
                ]
            )
        return self._fronts[colour, panel]

    def rim(self, colour: Colour) -> list[Item]:
        """Goes over the panel's art, where the theme has no solid frame to edge it."""
        return [] if self.look.solid else [Path(self.panel_outline, stroke=colour, width=0.5)]

    def title(self, text: str, colour: Colour) -> list[Item]:
        look, left = self.look, self.seal.right + 2 * self.look.zoom
        box = Box(left, self.header.y, self.header.right - left, self.header.height)
        return [*look.type.fit(text, Style("display", 15 * look.zoom, look.on(colour), leading=1.1), box)]

    def caption(self, text: str) -> Item:
        """Small print at the foot of the panel, clear of the mirror badge."""
        box = self.footer._replace(width=self.footer.width - self._badge_box.width - 1)
        return self.look.type.line(text, Style("bold", 7 * self.look.zoom, self.look.ink), box)

    def back(self, border: Colour, colour: Colour, art: Iterable[Item]) -> list[Item]:
        """Every back of a game has the same plain border, so that drift or a crooked cut marks no card."""
        look = self.look
        inside = rectangle(self.back_panel, look.corner * look.zoom)
        keyline = rectangle(self.back_panel.inset(1.4 * look.zoom), max(0, look.corner - 1.2) * look.zoom)
        return [
            Path(rectangle(look.card.inset(-BLEED)), look.field(border)),
            Path(inside, look.field(colour)),
            clipped(art, inside),
            Path(keyline, stroke=look.on(colour), width=0.45),
        ]

    def card(self, card_id: str, kind: str, face: list[Item], back: Symbol, mirrored: bool, **labels: Any) -> Component:
        front = Symbol([*face, self._badge] if mirrored else face)
        return Component(card_id, kind, self.look.card.width, self.look.card.height, front, back, **labels)

    def with_reflected_face(self, card: Component) -> Component:
        """An ordinary card as the goggles show it, words and all."""
        return replace(card, front=Symbol([reflected([card.front, self._badge], card.width / 2)]))

    @cached_property
    def _badge_style(self) -> Style:
        return Style("bold", max(7.5 * self.look.zoom, 6), self.look.ink, "centre")

    @cached_property
    def _badge_box(self) -> Box:
        wanted = self.look.type.width(self.look.say("mirror_badge"), self._badge_style) + 1.9 * self.footer.height
        width = min(wanted, self.footer.width * 0.62)
        return self.footer._replace(x=self.footer.right - width, width=width)

    @cached_property
    def _badge(self) -> Symbol:
        look, box = self.look, self._badge_box
        size = box.height
        words = Box(box.x + 1.35 * size, box.y, box.width - 1.7 * size, size)
        return Symbol(
            [
                Path(rectangle(box, size / 2), look.gold, look.ink, 0.3),
                look.picture("mirror", around(box.x + 0.8 * size, box.centre[1], 0.8 * size)),
                look.type.line(look.say("mirror_badge"), self._badge_style, words),
            ]
        )


def sunburst(look: Look, x: float, y: float, reach: float, colour: Colour, rays: int = 14) -> list[Item]:
    """Tone-on-tone rays. An even number of them looks the same after a half turn."""
    if not look.solid:
        return []
    outline: Outline = ()
    for ray in range(rays):
        angles = (math.tau * (ray + side) / rays for side in (-0.25, 0.25))
        outline += polygon([(x, y), *((x + reach * math.sin(a), y - reach * math.cos(a)) for a in angles)])
    return [Path(outline, colour.shade(0.04) if colour.is_light else colour.tint(0.11))]


def rayed_ground(look: Look, colour: Colour, box: Box, centre: tuple[float, float]) -> list[Item]:
    """Fills the box and its bleed."""
    bleed = rectangle(box.inset(-BLEED))
    return [
        Path(bleed, look.field(colour)),
        clipped(sunburst(look, *centre, box.width + box.height, colour, 18), bleed),
    ]


def miniature(look: Look, face: Symbol, x: float, y: float, height: float, turn: float = 0) -> Item:
    """A cut card seen from further away, with its middle at (x, y)."""
    card, scale = look.card, height / look.card.height
    edge = rectangle(card, 3.5 * look.zoom)
    items: list[Item] = [clipped([face], edge), Path(edge, stroke=look.ink, width=0.2 / scale)]
    return placed([placed(items, -card.width / 2, -card.height / 2)], x, y, scale, turn)
