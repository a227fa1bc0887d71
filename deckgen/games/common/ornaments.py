"""What every bundled game draws in the same way: the backs of cards, and the letters of a logo."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cache, partial

from deckgen.illustration.elements import art_ground
from deckgen.illustration.figures import Captioned, fan
from deckgen.illustration.identity import BACK_COLUMNS, Identity
from deckgen.layout.faces import Layout
from deckgen.layout.layer_list import Parts
from deckgen.layout.layers import Card
from deckgen.scene.colour import Colour
from deckgen.scene.items import Item, Symbol
from deckgen.scene.paths import Box
from deckgen.text.spans import tidied
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

_FIRST_JOINING = 0x530  # Latin, Greek and Cyrillic come before it
_PATTERN_PITCH = 10

Pattern = Callable[[Theme, Colour, Box, float], Sequence[Item]]


class Backs:
    """The backs of a game's cards, each drawn once. The layout may use those columns besides the usual ones."""

    def __init__(self, theme: Theme, identity: Identity, pattern: Pattern, layout: str, *columns: str) -> None:
        self._theme = theme
        self._identity = identity
        self._pattern = pattern
        self._layout = Layout.named(theme, layout, (*BACK_COLUMNS, *columns), optional_parts=("pattern", "logo"))
        self.face = cache(self._draw)

    def _draw(self, colour: Colour, name: str, emblem: str, art: str | None, **cells: str) -> Symbol:
        """Draws one from the layout, unless the designer's art covers it."""
        theme = self._theme
        if art:
            return Symbol(art_ground(theme, colour, theme.card, art))
        parts: Parts = {
            "pattern": lambda box: self._pattern(theme, colour, box, theme.scaled(_PATTERN_PITCH)),
            "logo": lambda box: self._identity.logo_or((), theme, box, theme.on(colour)),
        }
        return self._layout.face(Card(self._identity.back_cells(name, emblem) | cells, colour), parts)


def mirrored_contents(theme: Theme, faces: Sequence[Symbol], count: int) -> list[Captioned]:
    """The mirrored cards' entry in a list of contents, if the box has any."""
    return [Captioned(partial(fan, theme, faces), theme.say("contents_mirrored", count=count))] if count else []


def loose_words(theme: Theme, title: str, most_letters: int) -> list[str]:
    """The title's words, for a logo that places each letter. Empty if it is too long, or they join or reorder."""
    words = tidied(title).split()
    letters = "".join(words)
    stand_alone = all(ord(one) < _FIRST_JOINING and unicodedata.category(one)[0] in "LNPS" for one in letters)
    is_printable = not theme.setter.unprintable(title, Style("display", 10))
    return words if stand_alone and is_printable and len(letters) <= most_letters else []
