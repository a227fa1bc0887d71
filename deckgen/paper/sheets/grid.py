"""How many pieces fit a sheet, where each front goes, and where its back must then go."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Literal

from deckgen.paper.sizes import Paper
from deckgen.scene.paths import Box

Duplex = Literal["long", "short", "fold", "none"]

MARK_MARGIN = 6.0  # every side has room for cut marks
LABEL_MARGIN = 11.5  # two opposite sides also have room for words, 5 mm from the paper's edge
FOLD_GAP = 4.0  # between the fold and the cards
_PRINTABLE_MARGIN = 3.0


def sides_of(duplex: str) -> int:
    """How many sides of a sheet are printed."""
    return 2 if duplex in ("long", "short") else 1


def turns_sideways(is_upright: bool, duplex: Duplex) -> bool:
    """Whether the page turns over as a book's does, and not as a calendar's."""
    return not is_upright if duplex == "short" else is_upright


@dataclass(frozen=True)
class SheetGrid:
    page: Box
    piece: tuple[float, float]
    columns: int
    rows: int
    gutter: float
    duplex: Duplex
    turns_sideways: bool  # the sheet is turned over, or folded, like the page of a book rather than of a calendar
    fold_gap: float
    row_gutter: float
    corner: tuple[float, float] | None = None  # of the first front. Without it, the fronts are centred

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @cached_property
    def block(self) -> Box:
        """The fronts, all together."""
        width = self.columns * (self.piece[0] + self.gutter) - self.gutter
        height = self.rows * (self.piece[1] + self.row_gutter) - self.row_gutter
        x, y = self.page.centre
        if self.corner:
            return Box(*self.corner, width, height)
        if self.duplex != "fold":
            return Box(x - width / 2, y - height / 2, width, height)
        if self.turns_sideways:
            return Box(x - self.fold_gap - width, y - height / 2, width, height)
        return Box(x - width / 2, y - self.fold_gap - height, width, height)

    def slot(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        x, y, _, _ = self.block
        width, height = self.piece
        return Box(x + column * (width + self.gutter), y + row * (height + self.row_gutter), width, height)

    def behind(self, box: Box) -> Box:
        """The place that lies behind this one once the sheet is turned over or folded."""
        if self.turns_sideways:
            return box._replace(x=self.page.width - box.right)
        return box._replace(y=self.page.height - box.bottom)


def best_grid(
    paper: Paper, width: float, height: float, gutter: float, duplex: Duplex, to_the_edge: bool = True
) -> SheetGrid | None:
    """The most pieces that fit at full size. Pieces stay upright; the page lies sideways if that fits more.

    The room for words gives way if twice as many fit without it. With `to_the_edge`, so does the room for cut marks
    if nothing fits otherwise.
    """

    def best(*margins: tuple[float, float], fold_gap: float = FOLD_GAP) -> SheetGrid | None:
        grids = _grids(paper, (width, height), gutter, duplex, margins, fold_gap)
        return max((g for g in grids if g.columns > 0 and g.rows > 0), key=lambda grid: grid.capacity, default=None)

    labelled = best((MARK_MARGIN, LABEL_MARGIN), (LABEL_MARGIN, MARK_MARGIN))
    marked = best((MARK_MARGIN, MARK_MARGIN))
    if marked and (not labelled or marked.capacity >= 2 * labelled.capacity):
        return marked
    if labelled or not to_the_edge:
        return labelled
    return best((_PRINTABLE_MARGIN, _PRINTABLE_MARGIN)) or best((0, 0)) or best((0, 0), fold_gap=0)


def _grids(
    paper: Paper,
    piece: tuple[float, float],
    gutter: float,
    duplex: Duplex,
    margins: Sequence[tuple[float, float]],
    fold_gap: float,
) -> Iterator[SheetGrid]:
    def fitting(length: float, margin: float, side: float, folded: bool) -> int:
        room = length / 2 - fold_gap - margin if folded else length - 2 * margin
        return int((room + gutter + 1e-6) // (side + gutter))

    for upright, (across, down) in product((True, False), margins):
        page = Box(0, 0, *(paper if upright else paper[::-1]))
        for sideways in (True, False) if duplex == "fold" else (turns_sideways(upright, duplex),):
            columns = fitting(page.width, across, piece[0], duplex == "fold" and sideways)
            rows = fitting(page.height, down, piece[1], duplex == "fold" and not sideways)
            yield SheetGrid(page, piece, columns, rows, gutter, duplex, sideways, fold_gap, gutter)
