"""What a box holds besides cards and documents."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from deckgen.scene.box_splits import REST, Gap, split_columns
from deckgen.scene.colour import WHITE
from deckgen.scene.component import BLEED, Bulk, Component, Die
from deckgen.scene.items import Item, Path, Symbol, clipped, placed
from deckgen.scene.paths import Box, Outline, line, rectangle
from deckgen.scene.shapes import ShapeName

PieceKind = Literal["token", "tile", "board", "mat", "standee"]

GREYBOARD, BOX_BOARD = 2.3, 0.45  # thicknesses; the first is 2 mm, with printed paper on both sides
PIECES, PUNCHBOARD = "pieces", "punchboard"  # the roles of the files that a designer's small pieces share

_LARGEST_PANEL = 300
_TAB = 9.0
_PAST_THE_FOLD = 1.0  # how far the print runs onto a tab


class PieceSet(NamedTuple):
    """Components of one shape and one stock."""

    role: str  # of its file
    components: Sequence[Component]
    kind: PieceKind | Literal["sheet"] = "sheet"  # a sheet is made just as it is drawn, as a box is
    shape: ShapeName = "rect"
    thickness: float = BOX_BOARD
    panels: tuple[int, int] = (1, 1)  # across and down, into which it is folded to go in the box
    is_tube: bool = False  # a standee whose face is printed three times, and folded round
    title: str = ""  # if it is a designer's; ours take their words from their role
    stem: str = ""  # of its file's name, if that is not its role
    is_loose: bool = False  # a token that is delivered as it is, on no punchboard
    for_press: bool = True
    for_home: bool = True

    @property
    def is_punched(self) -> bool:
        return self.kind in ("token", "tile", "standee") and not self.is_loose

    @property
    def copies(self) -> int:
        return sum(piece.count for piece in self.components)

    @property
    def as_printed(self) -> Sequence[Component]:
        return _tubes(tuple(self.components)) if self.is_tube else self.components

    @property
    def made_up(self) -> Bulk | None:
        """The room that each takes once the players have put it together, if they have to."""
        width, height = self.components[0].box.size
        return Bulk(width + 1, height, math.sin(math.pi / 3) * width + 1) if self.is_tube else None


def usual_panels(box: Box) -> tuple[int, int]:
    """Folds a board to a size that suits a box: once across its shorter side at most, and twice across its longer."""
    most = (2, 3) if box.width <= box.height else (3, 2)
    across, down = (min(limit, math.ceil(side / _LARGEST_PANEL)) for side, limit in zip(box.size, most))
    return across, down


def fold_lines(box: Box, panels: tuple[int, int]) -> list[Box]:
    """Gives each fold as a box with no width or no height."""
    across, down = panels
    upright = (box._replace(x=box.x + box.width * n / across, width=0) for n in range(1, across))
    return [*upright, *(box._replace(y=box.y + box.height * n / down, height=0) for n in range(1, down))]


def as_lines(folds: Sequence[Box]) -> Outline:
    return tuple(step for fold in folds for step in line(fold.x, fold.y, fold.right, fold.bottom))


@lru_cache(maxsize=64)
def _tubes(panels: tuple[Component, ...]) -> list[Component]:
    """Draws for each a strip of three panels and a tab, which folds into a prism that stands on either end."""
    box = panels[0].box
    strip = box._replace(width=3 * box.width + _TAB)
    *places, tab = split_columns(strip, REST, REST, REST, _TAB)
    (unprinted,) = split_columns(tab.inset(-BLEED), Gap(BLEED + _PAST_THE_FOLD), REST)
    die = Die(rectangle(strip), as_lines([place._replace(x=place.right, width=0) for place in places]), tab)

    def drawn(face: Symbol) -> Symbol:
        items: list[Item] = []
        for place in places:  # each covers the bleed of the one before
            left = 0 if place.x else -BLEED
            shown = Box(left, -BLEED, box.width + BLEED - left, box.height + 2 * BLEED)
            items.append(placed([clipped([face], rectangle(shown))], place.x, 0))
        return Symbol([*items, Path(rectangle(unprinted), WHITE)])

    strips = {face: drawn(face) for face in dict.fromkeys(panel.front for panel in panels)}
    return [replace(panel, width=strip.width, front=strips[panel.front], back=None, die=die) for panel in panels]
