"""Nests tokens, tiles and standees on boards, from which players press them out."""

import math
from collections.abc import Sequence

from deckgen.paper.sheets.imposition import Sheet, with_bleed
from deckgen.paper.sheets.nest_art import NestArt, behind, placements
from deckgen.paper.sheets.nesting import Spot, block_of, die_of, nested
from deckgen.scene.colour import Colour
from deckgen.scene.component import BLEED, Die
from deckgen.scene.geometry import hull
from deckgen.scene.items import Page, Path
from deckgen.scene.paths import Box, rectangle
from deckgen.scene.pieces import PieceSet

_WEB = 2 * BLEED  # the card that is left between two cuts
_HALVINGS = 6


class Punchboards:
    """As few as keep to the largest size, unless a piece needs more; and all of one size, as small as can be."""

    def __init__(self, sets: Sequence[PieceSet], largest: Box) -> None:
        self._sets = sets
        least = hull(each.as_printed[0].box for each in sets)
        sizes = (largest.size, largest.size[::-1])
        rooms = [hull([least, Box(0, 0, width - 2 * _WEB, height - 2 * _WEB)]) for width, height in sizes]
        room = min(rooms, key=lambda room: room.width * room.height)
        self._boards = self._nested(room)
        too_small, enough = 0.0, 1.0
        for _ in range(_HALVINGS):
            share = (too_small + enough) / 2
            boards = self._nested(hull([least, Box(0, 0, room.width * share, room.height * share)]))
            if len(boards) <= len(self._boards):
                self._boards, enough = boards, share
            else:
                too_small = share
        used = hull(map(block_of, self._boards))
        self.box = Box(0, 0, *(math.ceil(round(side + 2 * _WEB, 3)) for side in used.size))
        self._corner = (self.box.width - used.width) / 2 - used.x, (self.box.height - used.height) / 2 - used.y

    def __len__(self) -> int:
        return len(self._boards)

    def sheets(self, colour: Colour) -> list[Sheet]:
        """Gives each board's front, with its die, and then its back if any piece has one."""
        art = NestArt(self._sets, BLEED, [_WEB] * len(self._sets))
        ground = Path(rectangle(self.box.inset(-BLEED)), colour)
        has_backs = any(piece.back for each in self._sets for piece in each.as_printed)
        sheets = []
        for board in self._boards:
            fronts = [spot.moved(*self._corner) for spot in board]
            cuts, folds, _ = die_of(fronts)
            sides = {"front": fronts} | ({"back": [behind(spot, self.box) for spot in fronts]} if has_backs else {})
            for side, spots in sides.items():
                page = with_bleed(Page(*self.box.size, (ground, *art.drawn(spots, side))))
                listed = placements([spot.moved(BLEED, BLEED) for spot in spots], side)
                sheets.append(Sheet(page, listed, Die(rectangle(self.box) + cuts, folds) if side == "front" else None))
        return sheets

    def _nested(self, room: Box) -> list[list[Spot]]:
        return nested(self._sets, room, lambda _: _WEB, _WEB)
