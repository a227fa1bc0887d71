"""Puts components on pages: many to a sheet with their backs behind them, or one to a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError
from deckgen.paper.sheets.cutters import ARM, CORNER_ZONE, INSET, THICKNESS, registration_marks, silhouette_grid
from deckgen.paper.sheets.grid import Duplex, SheetGrid, best_grid
from deckgen.paper.sheets.intrusions import intrusions
from deckgen.paper.sheets.marks import Cuts, Label, Lettering, Marks, hand_marks, margin_notes
from deckgen.paper.sheets.precut import SetGrid
from deckgen.paper.sizes import Paper
from deckgen.running.progress import counted_off
from deckgen.scene.component import BLEED, Component, Die
from deckgen.scene.geometry import hull, moved_box, overshoot
from deckgen.scene.items import Item, Page, Symbol, clipped, half_turned, placed
from deckgen.scene.paths import Box, rectangle

_SHORT_BLEED = 1.0  # around a block of fronts, where a full one would leave the cut marks too short to print
_ROOM_FOR_FULL_BLEED = 9.5  # a margin that has it, and the marks too
_ROUNDING = 0.06


class Placement(NamedTuple):
    component: Component
    side: str  # "front" or "back"
    box: Box


class Sheet(NamedTuple):
    page: Page
    placements: tuple[Placement, ...] = ()
    die: Die | None = None  # for a machine that cuts it, counted from the corner of its trim if it has a bleed


@dataclass(frozen=True)
class Imposition:
    paper: Paper
    duplex: Duplex = "long"
    gutter: float = 0
    bleed: float = 0  # between pieces; at most half the gutter
    back_offset: tuple[float, float] = (0, 0)
    back_turn: float = 0  # clockwise about the page's centre, in degrees
    marks: Marks = "edge"
    set_grid: SetGrid | None = None
    registration: int = 0  # how many corners have a Silhouette's marks

    def grid(self, width: float, height: float) -> SheetGrid:
        if self.registration:
            return silhouette_grid(self.paper, (width, height), self.gutter, self.duplex)
        if self.set_grid:
            return self.set_grid.on(self.paper, (width, height), self.gutter, self.duplex)
        if grid := best_grid(self.paper, width, height, self.gutter, self.duplex):
            return grid
        halved = " when folded" if self.duplex == "fold" else ""
        raise DeckgenError(
            f"Cards of {width:g} x {height:g} mm do not fit on {self.paper}{halved}, and are "
            "never shrunk. Choose larger paper or smaller cards."
        )


def impose(components: Sequence[Component], imposition: Imposition, title: str, lettering: Lettering) -> list[Sheet]:
    """Puts cards of one size on sheets."""
    pieces = [component for component in components for _ in range(component.count)]
    grid = imposition.grid(pieces[0].width, pieces[0].height)
    say = lettering.say
    batches = [pieces[start : start + grid.capacity] for start in range(0, len(pieces), grid.capacity)]
    how: str = say(f"print_{imposition.duplex}")
    if imposition.registration:
        inset, length, thickness = map(say.number, (INSET, ARM, THICKNESS))
        how += " " + say("print_cutter", inset=inset, length=length, thickness=thickness)
    sheets = []
    for number, batch in enumerate(counted_off(batches, "sheet"), 1):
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
                sheets.append(Sheet(with_bleed(Page(*trim.size, (face,)), bleed), (Placement(component, side, trim),)))
    return sheets


def quarter_turned(sheet: Sheet) -> Sheet:
    """Turns a page of one face on its side. A back turns against its front, so that their tops lie on one edge."""
    page = sheet.page
    (placement,) = sheet.placements
    if placement.side == "front":
        turned = placed(page.items, page.height, 0, turn=90)
    else:
        turned = placed(page.items, 0, page.width, turn=-90)
    trim = moved_box(placement.box, turned.matrix)
    return Sheet(Page(page.height, page.width, (turned,), trim=trim), (placement._replace(box=trim),))


def with_bleed(page: Page, bleed: float = BLEED) -> Page:
    trim = Box(bleed, bleed, page.width, page.height)
    return Page(*trim.inset(-bleed).size, (placed(page.items, bleed, bleed),), page.bookmarks, trim)


def refuse_if_off_the_page(block: Box, page: Box, degrees: float) -> None:
    turn = placed([], *page.centre, turn=degrees)
    if overshoot(moved_box(_moved(block, (-page.width / 2, -page.height / 2)), turn.matrix), page) > _ROUNDING:
        raise DeckgenError(
            "The back offset or turn pushes cards off the paper. Use a smaller one, or a gutter for fewer cards."
        )


def as_a_back(items: Sequence[Item], page: Box, imposition: Imposition) -> tuple[Item, ...]:
    """Turns all that is on a page of backs as far as the printer needs."""
    if not imposition.back_turn:
        return tuple(items)
    return (placed([placed(items, -page.width / 2, -page.height / 2)], *page.centre, turn=imposition.back_turn),)


def cutter_notes(page: Box, used: Box, label: Label, lettering: Lettering) -> list[Item]:
    """Writes in the margins of a sheet that a machine cuts, clear of the corners where it looks for its marks."""
    return margin_notes(page, used, Cuts([page.width * 0.7], [page.height * 0.3]), label, lettering, CORNER_ZONE)


def _page(
    placements: list[Placement], block: Box, grid: SheetGrid, imposition: Imposition, label: Label, lettering: Lettering
) -> Page:
    page = grid.page
    only_backs = placements[0].side == "back"
    margins = (min(block.x, page.width - block.right), min(block.y, page.height - block.bottom))
    refuse_if_off_the_page(block, page, imposition.back_turn if only_backs else 0)
    # Cutting is done from the front; a back needs all its bleed, and its marks far off, in case it drifts.
    outer = [
        BLEED if only_backs or margin > _ROOM_FOR_FULL_BLEED else max(_SHORT_BLEED, imposition.bleed)
        for margin in margins
    ]
    outer = [min(bleed, grid.fold_gap) for bleed in outer]
    if imposition.registration and not only_backs:
        outer = [imposition.bleed] * 2
    faces = _faces(placements, grid, imposition.bleed, outer)
    used = block.inset(-outer[0], -outer[1])
    boxes = [box for _, _, box in placements]
    if imposition.registration:
        marks = [] if only_backs else registration_marks(page, imposition.registration)
        marks += cutter_notes(page, used, label, lettering)
    else:
        fronts = [box for _, side, box in placements if side == "front"]
        marks, cuts = hand_marks(boxes, fronts, grid, imposition.marks, used)
        marks += margin_notes(page, used, cuts, label, lettering)
    drawn = (*faces, *marks, *intrusions(boxes, faces, marks))
    return Page(page.width, page.height, as_a_back(drawn, page, imposition) if only_backs else drawn, trim=block)


def _faces(placements: list[Placement], grid: SheetGrid, inner: float, outer: list[float]) -> list[Item]:
    """Each face, cut off at the inner bleed where it has a neighbour and at the outer one (across, down) where not."""
    first = placements[0].box
    items: list[Item] = []
    steps = (first.width + grid.gutter, first.height + grid.row_gutter)
    between = [min(inner, gutter / 2) for gutter in (grid.gutter, grid.row_gutter)]
    origins = {side: box for _, side, box in reversed(placements)}
    cells = [
        (side, round((box.x - origins[side].x) / steps[0]), round((box.y - origins[side].y) / steps[1]))
        for _, side, box in placements
    ]
    taken = set(cells)
    for (component, side, box), (_, column, row) in zip(placements, cells):
        left, right, top, bottom = (
            between[axis] if (side, column + dx, row + dy) in taken else outer[axis]
            for axis, dx, dy in ((0, -1, 0), (0, 1, 0), (1, 0, -1), (1, 0, 1))
        )
        face: Item = placed([component.front if side == "front" else component.back or Symbol(())], box.x, box.y)
        if side == "back" and not grid.turns_sideways:
            face = half_turned([face], *box.centre)
        shown = Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)
        items.append(clipped([face], rectangle(shown)))
    return items


def _moved(box: Box, offset: tuple[float, float]) -> Box:
    return box._replace(x=box.x + offset[0], y=box.y + offset[1])
