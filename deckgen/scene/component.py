"""Where games and paper meet: a thing to print and cut out."""

from dataclasses import dataclass
from typing import NamedTuple

from deckgen.scene.colour import Colour
from deckgen.scene.items import Symbol
from deckgen.scene.paths import Box, Outline

BLEED = 3.2  # every face paints this far past its cut
SAFE = 4.0  # nothing that matters lies this near a cut


class Die(NamedTuple):
    """Cuts other than the plain rectangle, and folds."""

    cuts: Outline
    folds: Outline = ()


@dataclass(frozen=True)
class Component:
    id: str
    kind: str
    width: float
    height: float
    front: Symbol
    back: Symbol | None = None
    count: int = 1
    name: str = ""
    group: str = ""  # the pile or set that it belongs to
    die: Die | None = None

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)


class KitPart(NamedTuple):
    """Components of one size, other than cards, that print as one file."""

    role: str  # names the file, and its wording
    components: tuple[Component, ...]
    for_press: bool = True
    punchboard: Colour | None = None  # a factory delivers them all on one board of this colour, to be pressed out
