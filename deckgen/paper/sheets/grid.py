"""How many pieces fit a sheet, where each front goes, and where its back must then go."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal

from deckgen.paper.sizes import Paper
from deckgen.scene.paths import Box

Duplex = Literal["long", "short", "fold", "none"]

MARK_MARGIN = 6.0  # every side has room for cut marks
LABEL_MARGIN = 11.5  # two opposite sides also have room for words, 5 mm from the paper's edge
FOLD_GAP = 4.0  # between the fold and the cards


@dataclass(frozen=True)
class Grid:
    page: Box
    piece: tuple[float, float]
    columns: int
    rows: int
    gutter: float
    duplex: Duplex
    turns_sideways: bool  # the sheet is turned over, or folded, like the page of a book rather than of a calendar

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def block(self) -> Box:
        """The fronts, all together."""
        width = self.columns * (self.piece[0] + self.gutter) - self.gutter
        height = self.rows * (self.piece[1] + self.gutter) - self.gutter
        x, y = self.page.centre
        if self.duplex != "fold":
            return Box(x - width / 2, y - height / 2, width, height)
        if self.turns_sideways:
            return Box(x - FOLD_GAP - width, y - height / 2, width, height)
        return Box(x - width / 2, y - FOLD_GAP - height, width, height)

    def slot(self, index: int) -> Box:
        (row, column), (width, height), block = divmod(index, self.columns), self.piece, self.block
        return Box(block.x + column * (width + self.gutter), block.y + row * (height + self.gutter), width, height)

    def behind(self, box: Box) -> Box:
        """The place that lies behind this one once the sheet is turned over or folded."""
        if self.turns_sideways:
            return box._replace(x=self.page.width - box.right)
        return box._replace(y=self.page.height - box.bottom)


def best_grid(paper: Paper, width: float, height: float, gutter: float, duplex: Duplex) -> Grid | None:
    """The most pieces that fit at full size. Pieces stay upright; the page lies sideways if that fits more."""
    grids = (grid for grid in _grids(paper, width, height, gutter, duplex) if grid.columns > 0 and grid.rows > 0)
    return max(grids, key=lambda grid: grid.capacity, default=None)


def _grids(paper: Paper, width: float, height: float, gutter: float, duplex: Duplex) -> Iterator[Grid]:
    def fitting(length: float, margin: float, piece: float, folded: bool) -> int:
        room = length / 2 - FOLD_GAP - margin if folded else length - 2 * margin
        return int((room + gutter + 1e-6) // (piece + gutter))

    margins = ((MARK_MARGIN, LABEL_MARGIN), (LABEL_MARGIN, MARK_MARGIN))
    for upright, (across, down) in product((True, False), margins):
        page = Box(0, 0, *(paper if upright else paper[::-1]))
        for sideways in (True, False) if duplex == "fold" else (upright == (duplex != "short"),):
            columns = fitting(page.width, across, width, duplex == "fold" and sideways)
            rows = fitting(page.height, down, height, duplex == "fold" and not sideways)
            yield Grid(page, (width, height), columns, rows, gutter, duplex, sideways)
