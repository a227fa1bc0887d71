"""Sheets for cutting machines. docs/cutting.md gives the sources of these figures."""

import math
from dataclasses import replace
from itertools import product

from deckgen.diagnostics import DeckgenError
from deckgen.paper.sheets.grid import FOLD_GAP, Duplex, SheetGrid, turns_sideways
from deckgen.paper.sizes import Paper
from deckgen.scene.colour import BLACK
from deckgen.scene.items import Item, Path, Pen
from deckgen.scene.paths import Box, Outline, polyline, rectangle

SILHOUETTE_GUTTER, INSET, THICKNESS = 1.25, 10.0, 0.5
ARM = 20.0  # of a mark. inkscape-silhouette knows no other length, and wants a square of this side blank inside each
_SQUARE, _CLEAR_OF_MARKS = 5.0, 1.5
CORNER_ZONE = INSET + ARM + _CLEAR_OF_MARKS  # no ink but the marks' lies this near a corner

CRICUT_GUTTER = 3.2  # Design Space adds a bleed of its own round each card
CRICUT_AREA = (171.45, 234.95)  # 6.75 x 9.25 in


def silhouette_grid(paper: Paper, piece: tuple[float, float], gutter: float, duplex: Duplex) -> SheetGrid:
    """The most cards that lie within the marks and leave their corners clear."""
    grids = []
    for is_upright in (True, False):
        page = Box(0, 0, *(paper if is_upright else paper[::-1]))
        sideways = turns_sideways(is_upright, duplex)
        for columns, rows in product(*(range(1, most + 1) for most in _most_in(page.inset(INSET).size, piece, gutter))):
            grids.append(SheetGrid(page, piece, columns, rows, gutter, duplex, sideways, FOLD_GAP, gutter))
    if clear := [grid for grid in grids if _is_clear_of_corners(grid)]:
        return max(clear, key=lambda grid: grid.capacity)
    raise DeckgenError(
        f"Cards of {piece[0]:g} x {piece[1]:g} mm do not fit between a Silhouette's marks on {paper}. "
        "Choose larger paper."
    )


def _is_clear_of_corners(grid: SheetGrid) -> bool:
    inked = grid.block.inset(-grid.gutter / 2)
    return max(inked.x, inked.y) >= CORNER_ZONE


def registration_marks(page: Box, corners: int) -> list[Item]:
    """Draws a Silhouette's marks. Three corners have a square at the top left; four have an angle there too."""
    frame = page.inset(INSET)
    places = [(frame.right, frame.y, -1, 1), (frame.x, frame.bottom, 1, -1)]
    places += [(frame.x, frame.y, 1, 1), (frame.right, frame.bottom, -1, -1)] if corners == 4 else []
    angles: Outline = ()
    for x, y, across, down in places:
        angles += polyline([(x + across * ARM, y), (x, y), (x, y + down * ARM)])
    square = [Path(rectangle(Box(INSET, INSET, _SQUARE, _SQUARE)), BLACK)] if corners == 3 else []
    return [*square, Path(angles, stroke=BLACK, width=THICKNESS, pen=Pen())]


def cricut_grid(piece: tuple[float, float], gutter: float) -> SheetGrid:
    """The most cards that a Cricut prints. The page is just the cards, since Design Space crops a picture to them."""
    ways = (_most_in(area, piece, gutter) for area in (CRICUT_AREA, CRICUT_AREA[::-1]))
    columns, rows = max(ways, key=math.prod)
    if not columns * rows:
        raise DeckgenError(
            f"Cards of {piece[0]:g} x {piece[1]:g} mm are larger than the {Paper(*CRICUT_AREA)} that a Cricut prints."
        )
    grid = SheetGrid(Box(0, 0, 0, 0), piece, columns, rows, gutter, "none", True, FOLD_GAP, gutter, (0, 0))
    return replace(grid, page=grid.block)


def _most_in(area: tuple[float, float], piece: tuple[float, float], gutter: float) -> list[int]:
    return [int((room + gutter) // (side + gutter)) for room, side in zip(area, piece)]
