"""The theme, fonts, wording and pictures that all of a deck's art shares."""

from collections.abc import Mapping
from typing import Any

from deckgen.layout.pictures import Pictures
from deckgen.scene.colour import Colour, from_hex
from deckgen.scene.items import Item, placed
from deckgen.scene.paths import Box
from deckgen.spec.bundled import bundled
from deckgen.spec.wording import Wording
from deckgen.text.fonts import Font
from deckgen.text.setting import Typesetter

POKER = Box(0, 0, 63.5, 88.9)
# Each is its own mirror image, so that a mirrored card shows the same mark.
MARKS = ("dot", "star", "cross", "diamond", "heart", "ring", "peak", "bars", "clover", "drop", "square", "bow")


class Look:
    def __init__(self, data: dict[str, Any], fonts: Mapping[str, Font]) -> None:
        theme = data["theme"]
        base = bundled("themes")[theme["base"]]
        furniture = base["furniture"] | theme["furniture"]
        self.palette = {role: from_hex(value) for role, value in (base["palette"] | theme["palette"]).items()}
        self.ink, self.paper, self.gold = (self.palette[role] for role in ("ink", "paper", "gold"))
        self.solid: bool = furniture["solid"]
        self.grid: bool = furniture["grid"]
        self.block_list: bool = furniture["block_list"]
        self.ids: bool = furniture["ids"]
        self.corner: float = furniture["corner_mm"]
        self.card = Box(0, 0, data["cards"]["width_mm"], data["cards"]["height_mm"])
        self.card_thickness: float = data["cards"]["thickness_mm"]
        # Card furniture is designed for poker cards and grows or shrinks by this much on others.
        self.zoom = min(self.card.width / POKER.width, self.card.height / POKER.height)
        self.type = Typesetter(fonts, theme["least_text_pt"])
        self.say = Wording(data["wording"])
        self.colours: dict[str, dict[str, Any]] = {
            key: {"hex": c} if isinstance(c, str) else c for key, c in data["colours"].items()
        }
        self._pictures = Pictures(bundled("pictures") | data["pictures"], self.palette)

    def colour(self, name: str) -> Colour:
        if entry := self.colours.get(name):
            return from_hex(entry["hex"])._replace(cmyk=tuple(entry["cmyk"]) if "cmyk" in entry else None)
        return self.palette.get(name) or from_hex(name)

    def field(self, colour: Colour) -> Colour:
        """What to fill a large area with: a low-ink theme leaves it blank."""
        return colour if self.solid else self.paper

    def wash(self, colour: Colour, tint: float = 0.85) -> Colour:
        return self.field(colour.tint(tint))

    def on(self, colour: Colour) -> Colour:
        """What to write with on `field(colour)`."""
        return self.ink if colour.is_light else self.paper if self.solid else colour

    def accent(self, colour: Colour) -> Colour:
        """What to make something stand out with on `field(colour)`."""
        return self.gold if self.solid else colour

    def legible(self, colour: Colour) -> Colour:
        """What to write with on paper: the colour itself, unless it is too pale."""
        return self.ink if colour.is_light else colour

    def picture(self, name: str, box: Box, colour: Colour | None = None) -> Item:
        """A picture that is drawn 100 by 100, as large as fits in the middle of the box."""
        size = min(box.width, box.height)
        x, y = box.centre
        return placed([self.drawing(name, colour or self.ink)], x - size / 2, y - size / 2, size / 100)

    def drawing(self, name: str, colour: Colour) -> Item:
        return self._pictures.draw(name, colour)
