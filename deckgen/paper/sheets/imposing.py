"""Puts components on pages: many to a sheet with their backs behind them, or one to a page."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError
from deckgen.paper.sheets.grid import LABEL_MARGIN, Duplex, Grid, best_grid
from deckgen.paper.sheets.intrusions import intrusions
from deckgen.paper.sheets.marks import FOLD_DASH, Label, Lettering, cut_marks, cuts_for, die_lines, margin_notes
from deckgen.paper.sizes import Paper
from deckgen.scene.colour import BLACK
from deckgen.scene.component import BLEED, Component
from deckgen.scene.geometry import hull
from deckgen.scene.items import Item, Page, Path, Symbol, clipped, half_turned, placed
from deckgen.scene.paths import Box, line, rectangle

_SHORT_BLEED = 1.0  # around a block of fronts, where a full one would leave the cut marks too short to print
_ROOM_FOR_FULL_BLEED = 9.5  # a margin that has it, and the marks too
_MARK_CLEARANCE, _FOLD_WIDTH = 0.5, 0.2
_NARROW = 40  # the marks of narrower pieces would chop up the label, so they stop short of it if there is room


class Placement(NamedTuple):
    component: Component
    side: str  # "front" or "back"
    box: Box


class Sheet(NamedTuple):
    page: Page
    placements: tuple[Placement, ...] = ()


@dataclass(frozen=True)
class Imposition:
    paper: Paper
    duplex: Duplex = "long"
    gutter: float = 0
    bleed: float = 0  # between pieces; at most half the gutter
    back_offset: tuple[float, float] = (0, 0)

    def grid(self, width: float, height: float) -> Grid:
        if grid := best_grid(self.paper, width, height, self.gutter, self.duplex):
            return grid
        halved = " when folded" if self.duplex == "fold" else ""
        raise DeckgenError(
            f"Cards of {width:g} x {height:g} mm do not fit on {self.paper}{halved}, and are "
            "never shrunk. Choose larger paper or smaller cards."
        )


def impose(
    components: Sequence[Component], imposition: Imposition, title: str, lettering: Lettering, snug: bool = False
) -> list[Sheet]:
    """Components of one size. With `snug`, a part-filled single sheet has them in its middle."""
    pieces = [component for component in components for _ in range(component.count)]
    grid, say = imposition.grid(pieces[0].width, pieces[0].height), lettering.say
    if snug and len(pieces) < grid.capacity:
        rows = math.ceil(len(pieces) / grid.columns)
        grid = replace(grid, columns=math.ceil(len(pieces) / rows), rows=rows)
    batches = [pieces[start : start + grid.capacity] for start in range(0, len(pieces), grid.capacity)]
    how = say("print_die" if pieces[0].die else f"print_{imposition.duplex}")
    sheets = []
    for number, batch in enumerate(batches, 1):
        fronts = [Placement(piece, "front", grid.slot(index)) for index, piece in enumerate(batch)]
        backs = [Placement(piece, "back", _moved(grid.behind(box), imposition.back_offset)) for piece, _, box in fronts]
        back_block = _moved(grid.behind(grid.block), imposition.back_offset)
        sides = {
            "fold": [("both", fronts + backs, hull([grid.block, back_block]))],
            "none": [("fronts", fronts, grid.block)],
        }.get(imposition.duplex, [("fronts", fronts, grid.block), ("backs", backs, back_block)])
        for side, placements, block in sides:
            label = Label(title, say(f"sheet_{side}", number=number, sheets=len(batches)), how)
            sheets.append(Sheet(_page(placements, block, grid, imposition, label, lettering), tuple(placements)))
    return sheets


def one_to_a_page(components: Sequence[Component], bleed: float, backs_first: bool = False) -> list[Sheet]:
    sheets = []
    for component in components:
        trim = component.box._replace(x=bleed, y=bleed)
        sides = [("front", component.front), ("back", component.back)]
        for side, face in sides[::-1] if backs_first else sides:
            if face:
                sheets.append(Sheet(with_bleed(Page(*trim[2:], (face,)), bleed), (Placement(component, side, trim),)))
    return sheets


def with_bleed(page: Page, bleed: float = BLEED) -> Page:
    trim = Box(bleed, bleed, page.width, page.height)
    return Page(
        page.width + 2 * bleed, page.height + 2 * bleed, (placed(page.items, bleed, bleed),), page.bookmarks, trim
    )


def _page(
    placements: list[Placement], block: Box, grid: Grid, imposition: Imposition, label: Label, lettering: Lettering
) -> Page:
    page, only_backs = grid.page, placements[0].side == "back"
    margins = (min(block.x, page.width - block.right), min(block.y, page.height - block.bottom))
    if min(margins) < -1e-6:
        raise DeckgenError(
            "The back offset pushes cards off the paper. Use a smaller one, or a gutter for fewer cards."
        )
    # Cutting is done from the front; a back needs all its bleed, and its marks far off, in case it drifts.
    outer = [
        BLEED if only_backs or margin > _ROOM_FOR_FULL_BLEED else max(_SHORT_BLEED, imposition.bleed)
        for margin in margins
    ]
    outer = [min(bleed, grid.fold_gap) for bleed in outer]
    faces = _faces(placements, grid, imposition.bleed, outer)
    dies = [placed(die_lines(c.die, over_art=True), box.x, box.y) for c, _, box in placements if c.die]
    items: list[Item] = []
    cuts = cuts_for([placement.box for placement in placements])
    clear = block.inset(-outer[0] - _MARK_CLEARANCE, -outer[1] - _MARK_CLEARANCE)
    if grid.piece[0] < _NARROW and margins[1] > 2 * LABEL_MARGIN:
        items.append(cut_marks(page.inset(0, LABEL_MARGIN), clear, cuts))
        cuts = cuts._replace(across=[])
    else:
        items.append(cut_marks(page, clear, cuts))
    if imposition.duplex == "fold" and grid.fold_gap:  # with no gap, the cards' edges show the fold
        x, y = page.centre
        items.append(
            Path(
                line(x, 0, x, page.height) if grid.turns_sideways else line(0, y, page.width, y),
                stroke=BLACK,
                width=_FOLD_WIDTH,
                dash=FOLD_DASH,
            )
        )
        cuts = (
            cuts._replace(across=sorted([*cuts.across, x]))
            if grid.turns_sideways
            else cuts._replace(down=sorted([*cuts.down, y]))
        )
    items += margin_notes(page, block.inset(-outer[0], -outer[1]), cuts, label, lettering)
    flaws = intrusions([placement.box for placement in placements], faces, items)
    return Page(page.width, page.height, (*faces, *dies, *items, *flaws), trim=block)


def _faces(placements: list[Placement], grid: Grid, inner: float, outer: list[float]) -> list[Item]:
    """Each face, cut off at the inner bleed where it has a neighbour and at the outer one (across, down) where not."""
    first = placements[0].box
    items: list[Item] = []
    steps = (first.width + grid.gutter, first.height + grid.gutter)
    origins = {side: box for _, side, box in reversed(placements)}
    cells = [
        (side, round((box.x - origins[side].x) / steps[0]), round((box.y - origins[side].y) / steps[1]))
        for _, side, box in placements
    ]
    taken = set(cells)
    for (component, side, box), (_, column, row) in zip(placements, cells):
        left, right, top, bottom = (
            inner if (side, column + dx, row + dy) in taken else outer[dy != 0]
            for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))
        )
        face: Item = placed([component.front if side == "front" else component.back or Symbol(())], box.x, box.y)
        if side == "back" and not grid.turns_sideways:
            face = half_turned([face], *box.centre)
        shown = Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)
        items.append(clipped([face], rectangle(shown)))
    return items


def _moved(box: Box, offset: tuple[float, float]) -> Box:
    return box._replace(x=box.x + offset[0], y=box.y + offset[1])
