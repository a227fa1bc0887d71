"""A board's two printed sheets: the face, which wraps round its edges, and the smaller one that covers its back."""

from collections import Counter

from deckgen.paper.sheets.imposition import Placement, Sheet, with_bleed
from deckgen.scene.colour import WHITE, Colour
from deckgen.scene.component import BLEED, Component, Die
from deckgen.scene.geometry import colour_at
from deckgen.scene.items import Item, Page, Path, clipped, placed
from deckgen.scene.paths import Box, Outline, polygon, rectangle
from deckgen.scene.pieces import as_lines, fold_lines

WRAP = 18.0  # on each side
BACK_INSET = 1.5  # the same
_SAMPLES = 25  # along each edge


def wrapped(board: Component, panels: tuple[int, int], thickness: float) -> tuple[Sheet, Sheet]:
    """The art's own bleed covers the edge. What is turned under has the commonest colour of that bleed."""
    face = board.box._replace(x=WRAP, y=WRAP)
    whole = face.inset(-WRAP)
    colour = _edge_colour(board)
    art = placed([clipped([board.front], rectangle(board.box.inset(-BLEED)))], WRAP, WRAP)
    front = with_bleed(Page(*whole.size, (Path(rectangle(whole.inset(-BLEED)), colour), art)))
    folds = rectangle(face) + as_lines(fold_lines(face, panels))
    die = Die(_mitred(whole, 2 * WRAP - 2 * thickness), folds)
    lining = Box(0, 0, *board.box.inset(BACK_INSET).size)
    under: Item = Path(rectangle(lining.inset(-BLEED)), colour)
    back = with_bleed(Page(*lining.size, (placed([board.back], -BACK_INSET, -BACK_INSET) if board.back else under,)))
    on_back = Placement(board, "back", board.box._replace(x=BLEED - BACK_INSET, y=BLEED - BACK_INSET))
    return (
        Sheet(front, (Placement(board, "front", face._replace(x=WRAP + BLEED, y=WRAP + BLEED)),), die),
        Sheet(back, (on_back,) if board.back else ()),
    )


def _mitred(box: Box, corner: float) -> Outline:
    """The box, less a triangle at each corner."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return polygon(
        [
            *((left, top + corner), (left + corner, top), (right - corner, top), (right, top + corner)),
            *((right, bottom - corner), (right - corner, bottom), (left + corner, bottom), (left, bottom - corner)),
        ]
    )


def _edge_colour(board: Component) -> Colour:
    x, y, width, height = board.box.inset(-BLEED / 2)
    shares = [(n + 0.5) / _SAMPLES for n in range(_SAMPLES)]
    points = [(x + a * width, y + b * height) for s in shares for a, b in ((s, 0), (s, 1), (0, s), (1, s))]
    ((colour, _),) = Counter(colour_at([board.front], point) or WHITE for point in points).most_common(1)
    return colour
