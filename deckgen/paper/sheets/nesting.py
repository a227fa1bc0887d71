"""Nests pieces on as few sheets as it can: each set in the lattice that suits its shape, and small ones in the gaps."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from deckgen.scene.component import Component, Die
from deckgen.scene.geometry import hull, moved_outline
from deckgen.scene.items import Matrix
from deckgen.scene.lettering import as_one
from deckgen.scene.paths import Box
from deckgen.scene.pieces import PieceSet
from deckgen.scene.shapes import ShapeName

_SLACK = 1e-6


class Spot(NamedTuple):
    """One piece on a sheet."""

    piece: Component
    box: Box
    is_turned: bool  # by half a turn
    set_number: int

    @property
    def matrix(self) -> Matrix:
        return (-1, 0, 0, -1, self.box.right, self.box.bottom) if self.is_turned else (1, 0, 0, 1, *self.box[:2])

    def moved(self, x: float, y: float) -> "Spot":
        return self._replace(box=self.box._replace(x=self.box.x + x, y=self.box.y + y))


class _Lattice(NamedTuple):
    across: float  # from one piece to the next in a row
    down: float  # from row to row
    stagger: float = 0  # of every other row
    drop: float | None = None  # of those that are upright, where every other piece is turned

    def places(self, piece: Box, room: Box) -> Iterator[tuple[Box, bool]]:
        spare_height = room.height - piece.height - (self.drop or 0)
        for row in range(math.floor((spare_height + _SLACK) / self.down) + 1):
            start = row % 2 * self.stagger
            for column in range(math.floor((room.width - piece.width - start + _SLACK) / self.across) + 1):
                is_turned = self.drop is not None and (row + column) % 2 == 1
                y = room.y + row * self.down + (0 if is_turned else self.drop or 0)
                yield Box(room.x + start + column * self.across, y, *piece.size), is_turned


def fits(pieces: PieceSet, room: Box) -> bool:
    first = pieces.as_printed[0]
    return first.width <= room.width + _SLACK and first.height <= room.height + _SLACK


def nested(
    sets: Sequence[PieceSet], room: Box, gap_for: Callable[[ShapeName], float], apart: float
) -> list[list[Spot]]:
    """Lists the spots on each sheet. Each set must fit the room. Sets lie `apart` from each other."""
    sheets: list[list[Spot]] = []
    free: list[tuple[int, Box]] = []
    printed = [[piece for piece in each.as_printed for _ in range(piece.count)] for each in sets]
    for number in sorted(range(len(sets)), key=lambda n: -printed[n][0].width * printed[n][0].height):
        pieces, shape = printed[number], sets[number].shape
        lattices = _lattices(shape, pieces[0].box, gap_for(shape))
        done, gaps, free = 0, free[::-1], []
        while done < len(pieces):
            if not gaps:
                gaps.append((len(sheets), room))
                sheets.append([])
            sheet, box = gaps.pop()
            ways = (list(islice(lattice.places(pieces[0].box, box), len(pieces) - done)) for lattice in lattices)
            places = max(ways, key=lambda way: (len(way), -round(way[-1][0].bottom if way else 0, 3)))
            sheets[sheet] += (Spot(pieces[done + n], *place, number) for n, place in enumerate(places))
            done += len(places)
            free += ((sheet, part) for part in _left_over(box, [place for place, _ in places], apart))
        free = sorted([*free, *gaps], key=lambda gap: gap[0])
    return sheets


def block_of(spots: Sequence[Spot]) -> Box:
    return hull(spot.box for spot in spots)


def die_of(spots: Sequence[Spot]) -> Die:
    """The cuts and folds of them all."""
    cuts = (moved_outline(spot.piece.outline, spot.matrix) for spot in spots)
    folds = (moved_outline(spot.piece.die.folds, spot.matrix) for spot in spots if spot.piece.die)
    return Die(as_one(cuts), as_one(folds))


def _lattices(shape: ShapeName, piece: Box, gap: float) -> list[_Lattice]:
    """Lists the ways to lay that shape out. With no gap, every cut is straight from side to side."""
    width, height = piece.size
    square = _Lattice(width + gap, height + gap)
    if shape == "hexagon" and not gap:  # they meet at their corners, and leave small triangles between them
        return [_Lattice(2 * width, height / 2, width)]
    if shape in ("hexagon", "circle"):
        return [square, _Lattice(width + gap, (width + gap) * math.sqrt(3) / 2, (width + gap) / 2)]
    if shape == "triangle":
        inner_radius = width * height / (width + 2 * math.hypot(width / 2, height))
        growth = 1 + gap / 2 / inner_radius
        return [_Lattice(growth * width / 2, growth * height, drop=(growth - 1) * height - gap), square]
    return [square]


def _left_over(room: Box, places: Sequence[Box], apart: float) -> Iterator[Box]:
    """Gives the room to the right of the places, at the end of their last row, and below them."""
    if not places:
        yield room
        return
    used, last = hull(places), places[-1]
    above = max((place.bottom + apart for place in places if place.right > last.right + _SLACK), default=used.bottom)
    for left, top, right, bottom in (
        (used.right + apart, room.y, room.right, used.bottom),
        (last.right + apart, above, used.right, used.bottom),
        (room.x, used.bottom + apart, room.right, room.bottom),
    ):
        if right > left and bottom > top:
            yield Box(left, top, right - left, bottom - top)
