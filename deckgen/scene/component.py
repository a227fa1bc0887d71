"""Where games and paper meet: a thing to print and cut out."""

from dataclasses import dataclass
from typing import NamedTuple

from deckgen.scene.items import Symbol
from deckgen.scene.paths import Box, Outline, rectangle

BLEED = 3.2  # every face paints this far past its cut
SAFE = 4.0  # nothing that matters lies this near a cut


class Die(NamedTuple):
    """Cuts other than the plain rectangle, and folds."""

    cuts: Outline
    folds: Outline = ()
    glue: Box | None = None  # a flap that is left bare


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
    corner: float = 0  # the radius of its rectangle's corners
    die: Die | None = None  # in place of that rectangle

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def outline(self) -> Outline:
        """Where it is cut."""
        return self.die.cuts if self.die else rectangle(self.box, self.corner)


class Bulk(NamedTuple):
    """The room that a thing takes."""

    width: float
    height: float
    depth: float
