"""What every box has printed on it."""

from typing import NamedTuple

from deckgen.illustration.brand import Brand
from deckgen.illustration.elements import on_patch
from deckgen.scene.items import Item, placed
from deckgen.scene.paths import Box, around
from deckgen.text.style import Style
from deckgen.theme.theme import Theme


class BoxMatter(NamedTuple):
    brand: Brand
    warning: str
    barcode: str


def name_on(theme: Theme, brand: Brand, panel: Box, turn: int, most_pt: float = 20) -> Item:
    """The game's logo or title along a narrow panel, turned clockwise by a multiple of 90 degrees."""
    room = around(0, 0, *((panel.height, panel.width) if turn % 180 else (panel.width, panel.height)))
    style = Style("display", min(most_pt, room.height * 1.5), theme.on(brand.colour), "centre")
    patch = theme.field(brand.colour) if brand.identity.box else None
    words = on_patch([theme.setter.line(brand.title, style, room)], patch)
    name = brand.identity.logo_or(words, theme, room.inset(0, 0.2 * room.height), style.colour)
    return placed(name, *panel.centre, turn=turn)
