"""A game's name, and the art that a designer has given for it as a whole."""

from collections.abc import Sequence
from typing import NamedTuple

from deckgen.layout.theme import Theme
from deckgen.scene.colour import Colour
from deckgen.scene.items import Item
from deckgen.scene.paths import Box

BACK_COLUMNS = ("game_title", "game_logo", "game_backs", "game_patch", "deck_name", "deck_emblem")


class Identity(NamedTuple):
    title: str
    logo: str | None = None
    backs: str | None = None
    cover: str | None = None
    box: str | None = None

    def back_cells(self, deck_name: str, emblem: str = "") -> dict[str, str]:
        """What a back's layout can name."""
        own = self.title, self.logo or "", self.backs or "", "field main" if self.backs else "", deck_name, emblem
        return dict(zip(BACK_COLUMNS, own))

    def logo_or(self, words: Sequence[Item], theme: Theme, box: Box, colour: Colour) -> Sequence[Item]:
        """`words` is the title, as it would be set in that box and colour."""
        return [theme.picture(self.logo, box, colour)] if self.logo else words
