"""A game's name, and the art that a designer has given for it as a whole."""

from collections.abc import Sequence
from typing import NamedTuple

from deckgen.layout.theme import Theme
from deckgen.scene.colour import Colour
from deckgen.scene.items import Item
from deckgen.scene.paths import Box


class Identity(NamedTuple):
    title: str
    logo: str | None = None
    backs: str | None = None
    cover: str | None = None
    box: str | None = None

    def logo_or(self, words: Sequence[Item], theme: Theme, box: Box, colour: Colour) -> Sequence[Item]:
        """`words` is the title, as it would be set in that box and colour."""
        return [theme.picture(self.logo, box, colour)] if self.logo else words
