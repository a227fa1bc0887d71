"""A grid as the user sets it, such as that of a pre-cut sheet."""

from typing import NamedTuple

from deckgen.diagnostics import DeckgenError
from deckgen.paper.sheets.grid import FOLD_GAP, MARK_MARGIN, Duplex, SheetGrid, turns_sideways
from deckgen.paper.sizes import Paper
from deckgen.scene.paths import Box

_SLACK = 0.05  # a sheet's measures in inches are rounded in mm


class SetGrid(NamedTuple):
    """The parts of a grid that were given. What is left out is worked out: as many as fit, in the middle."""

    columns: int | None = None
    rows: int | None = None
    margins: tuple[float, float] | None = None  # left and top
    row_gutter: float | None = None
    landscape: bool = False

    def on(self, paper: Paper, piece: tuple[float, float], gutter: float, duplex: Duplex) -> SheetGrid:
        """Lays it on the paper. Margins belong to one way round of the page, so with them it is never turned."""
        ways = (False,) if self.landscape else (True,) if self.margins else (True, False)
        grids = [self._grid(paper, piece, gutter, duplex, is_upright) for is_upright in ways]
        if fitting := [grid for grid in grids if _overshoot(grid) <= _SLACK]:
            return max(fitting, key=lambda grid: grid.capacity)
        grid = min(grids, key=_overshoot)
        raise DeckgenError(
            f"{grid.columns} columns and {grid.rows} rows of {piece[0]:g} x {piece[1]:g} mm cards run "
            f"{_overshoot(grid):.1f} mm off a page of {grid.page.width:g} x {grid.page.height:g} mm. "
            f"Lower --columns, --rows, --margins or a gutter{'' if self.landscape else ', or add --landscape'}."
        )

    def _grid(
        self, paper: Paper, piece: tuple[float, float], gutter: float, duplex: Duplex, is_upright: bool
    ) -> SheetGrid:
        page = Box(0, 0, *(paper if is_upright else paper[::-1]))
        gutters = gutter, gutter if self.row_gutter is None else self.row_gutter
        margins = self.margins or (MARK_MARGIN, MARK_MARGIN)
        columns, rows = (
            given or max(1, int((length - margin - min(margin, MARK_MARGIN) + gap + _SLACK) // (side + gap)))
            for given, length, margin, gap, side in zip((self.columns, self.rows), page.size, margins, gutters, piece)
        )
        sideways = turns_sideways(is_upright, duplex)
        return SheetGrid(page, piece, columns, rows, gutter, duplex, sideways, FOLD_GAP, gutters[1], self.margins)


def _overshoot(grid: SheetGrid) -> float:
    return max(
        grid.block.width + max(0, grid.block.x) - grid.page.width,
        grid.block.height + max(0, grid.block.y) - grid.page.height,
    )
