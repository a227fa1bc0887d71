"""A playing piece that has to be made, not printed on paper. Lengths are in mm."""

from collections.abc import Sequence
from typing import NamedTuple

from deckgen.scene.colour import Colour
from deckgen.scene.paths import Outline

MOST_PIECES = 2000


class Batch(NamedTuple):
    colour_name: str
    colour: Colour
    pieces: int


class Solid(NamedTuple):
    """A flat outline, raised straight up."""

    key: str  # in the spec
    name: str
    outline: Outline  # as on a page, from (0, 0) to its width and height
    width: float
    height: float
    thickness: float
    batches: Sequence[Batch]

    @property
    def pieces(self) -> int:
        return sum(batch.pieces for batch in self.batches)
