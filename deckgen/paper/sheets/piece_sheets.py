"""Sheets of pieces for a home printer: nested, with their backs behind them, or tiled if they are too large."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from deckgen.paper.sheets.cutters import CORNER_ZONE, INSET, registration_marks
from deckgen.paper.sheets.grid import FOLD_GAP, LABEL_MARGIN, MARK_MARGIN, sides_of, turns_sideways
from deckgen.paper.sheets.imposition import Imposition, Sheet, as_a_back, cutter_notes, refuse_if_off_the_page
from deckgen.paper.sheets.marks import Cuts, Label, Lettering, fold_line, margin_notes, piece_lines
from deckgen.paper.sheets.nest_art import NestArt, behind, placements
from deckgen.paper.sheets.nesting import Spot, block_of, die_of, fits, nested
from deckgen.paper.sheets.tiling import tiled_sheets
from deckgen.scene.items import Group, Item, Page, Symbol
from deckgen.scene.paths import Box
from deckgen.scene.pieces import PieceSet
from deckgen.scene.shapes import ShapeName

_BLEED = 1.5
_STRAIGHT = ("rect", "hexagon", "triangle")  # these can share their cuts
_MARGINS = ((MARK_MARGIN, LABEL_MARGIN), (LABEL_MARGIN, MARK_MARGIN))
_LEAST_MARGINS = (MARK_MARGIN, MARK_MARGIN)  # with no room for words


class _Frame(NamedTuple):
    """A way to use the paper."""

    page: Box
    room: Box  # for the fronts
    turns_sideways: bool


class PieceSheets:
    """Lays out sets of pieces. If any is printed on both sides, `sheets` has a back after every front."""

    def __init__(self, sets: Sequence[PieceSet], imposition: Imposition, title: str, lettering: Lettering) -> None:
        self._imposition, self._title, self._lettering = imposition, title, lettering
        self._bleed = max(_BLEED, imposition.bleed)
        self._is_plain_paper = all(each.kind == "sheet" for each in sets)  # a chart needs no cutting
        has_backs = any(piece.back for each in sets for piece in each.as_printed)
        self.duplex = imposition.duplex if has_backs else "none"
        frames = list(self._frames(_MARGINS))
        self._spare_frames = list(self._frames([_LEAST_MARGINS]))
        small = [each for each in sets if any(fits(each, frame.room) for frame in (*frames, *self._spare_frames))]
        self.too_large = [each for each in sets if not any(each is other for other in small)]
        self._nests = min((self._nested(small, [first, *frames]) for first in frames), key=len)
        self.duplex = self.duplex if self._nests else "none"

    @property
    def sides(self) -> int:
        return sides_of(self.duplex)

    def nested_sheets(self) -> Iterator[Sheet]:
        for number, (frame, art, spots) in enumerate(self._nests, 1):
            yield from self._sheet(frame, art, spots, number)

    def sheets(self) -> Iterator[Sheet]:
        yield from self.nested_sheets()
        for each in self.too_large:
            for sheet in tiled_sheets(each, self._imposition.paper, self._title, self._lettering):
                yield sheet
                yield from [Sheet(sheet.page._replace(items=(), trim=None))] * (self.sides - 1)

    def _frames(self, margins: Sequence[tuple[float, float]]) -> Iterator[_Frame]:
        paper = self._imposition.paper
        for is_upright, (across, down) in product((True, False), margins):
            page = Box(0, 0, *(paper if is_upright else paper[::-1]))
            room = page.inset(across, down)
            if self._imposition.registration:
                room = page.inset(*(INSET if margin == MARK_MARGIN else CORNER_ZONE for margin in (across, down)))
                room = room.inset(self._bleed) if across != down else Box(0, 0, 0, 0)
            if self.duplex == "fold":
                yield _Frame(page, room._replace(width=page.width / 2 - FOLD_GAP - room.x), turns_sideways=True)
            else:
                yield _Frame(page, room, turns_sideways(is_upright, self.duplex))

    def _nested(self, sets: Sequence[PieceSet], frames: Sequence[_Frame]) -> list[tuple[_Frame, NestArt, list[Spot]]]:
        """Nests each set in the first of the frames that it fits."""
        nests = []
        for frame in (*frames, *self._spare_frames):
            here = [each for each in sets if fits(each, frame.room)]
            sets = [each for each in sets if not fits(each, frame.room)]
            art = NestArt(here, self._bleed, [self._gap(each.shape) for each in here])
            nests += [(frame, art, spots) for spots in nested(here, frame.room, self._gap, 2 * self._bleed)]
        return nests

    def _gap(self, shape: ShapeName) -> float:
        gutter = self._imposition.gutter
        return gutter if shape in _STRAIGHT or self._imposition.registration else max(gutter, 2 * _BLEED)

    def _sheet(self, frame: _Frame, art: NestArt, spots: Sequence[Spot], number: int) -> Iterator[Sheet]:
        page, imposition = frame.page, self._imposition
        (x, y), (wanted_x, wanted_y) = block_of(spots).centre, frame.room.centre
        fronts = [spot.moved(wanted_x - x, wanted_y - y) for spot in spots]
        backs = [behind(spot, page, frame.turns_sideways).moved(*imposition.back_offset) for spot in fronts]
        drawn = [*art.drawn(fronts, "front"), *self._cut_lines(fronts, page)]
        listed = placements(fronts, "front")
        if self.duplex == "fold":
            drawn += *art.drawn(backs, "back"), fold_line(page, is_upright=True)
            drawn += self._notes(page, [*fronts, *backs], "both", number)
            yield Sheet(Page(*page.size, tuple(drawn)), (*listed, *placements(backs, "back")))
            return
        drawn += self._notes(page, fronts, "fronts", number)
        yield Sheet(Page(*page.size, tuple(drawn)), listed, die_of(fronts) if imposition.registration else None)
        if self.sides == 2:
            refuse_if_off_the_page(block_of(backs), page, imposition.back_turn)
            drawn = [*art.drawn(backs, "back"), *self._notes(page, backs, "backs", number)]
            yield Sheet(Page(*page.size, as_a_back(drawn, page, imposition)), placements(backs, "back"))

    def _cut_lines(self, spots: Sequence[Spot], page: Box) -> list[Item]:
        if self._imposition.registration:
            return registration_marks(page, self._imposition.registration)
        spots = [spot for spot in spots if spot.piece.die or not self._is_plain_paper]
        firsts = {spot.set_number: spot.piece for spot in spots}
        lines = {number: Symbol(piece_lines(piece, self._lettering)) for number, piece in firsts.items()}
        return [Group((lines[spot.set_number],), spot.matrix) for spot in spots]

    def _notes(self, page: Box, spots: Sequence[Spot], side: str, number: int) -> list[Item]:
        say = self._lettering.say
        has_folds = any(spot.piece.die and spot.piece.die.folds for spot in spots)
        how = say("print_die" if has_folds and self.duplex == "none" else f"print_{self.duplex}")
        label = Label(self._title, say(f"sheet_{side}", number=number, sheets=len(self._nests)), how)
        used = block_of(spots).inset(-self._bleed)
        if self._imposition.registration:
            return cutter_notes(page, used, label, self._lettering)
        cuts = Cuts([page.width * 0.4], [page.height * 0.6])  # which leaves room for the longest bar
        return margin_notes(page, used, cuts, label, self._lettering)
