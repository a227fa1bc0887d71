"""Draws the faces of nested pieces, each with as much bleed as its neighbours leave it."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from deckgen.paper.sheets.imposition import Placement
from deckgen.paper.sheets.nesting import Spot
from deckgen.scene.geometry import moved_outline, overlap
from deckgen.scene.items import Group, Item, Matrix, Symbol, clipped
from deckgen.scene.outlines import grown, less, turned_over
from deckgen.scene.paths import Box, Outline, rectangle
from deckgen.scene.pieces import PieceSet

_Neighbour = tuple[float, float, bool]  # how far across and down it lies, and whether it is turned from this one


class NestArt:
    def __init__(self, sets: Sequence[PieceSet], bleed: float, gaps: Sequence[float]) -> None:
        """`gaps` has the gap within each set. Sets lie two bleeds apart."""
        self._bleed = bleed
        self._gaps = gaps
        firsts = [(each.shape, each.as_printed[0]) for each in sets]
        self._outlines = [rectangle(piece.box) if shape == "rect" else piece.outline for shape, piece in firsts]
        self._clips: dict[tuple[int, str, tuple[_Neighbour, ...]], Outline] = {}
        self._faces: dict[tuple[Symbol, int, str, tuple[_Neighbour, ...]], Symbol] = {}

    def drawn(self, spots: Sequence[Spot], side: str) -> list[Item]:
        """Draws that side of each piece that has one. For backs, the spots are those that `behind` gives."""
        items: list[Item] = []
        for spot, neighbours in zip(spots, self._neighbours(spots)):
            if face := spot.piece.front if side == "front" else spot.piece.back:
                key = face, spot.set_number, side, neighbours
                if key not in self._faces:
                    self._faces[key] = Symbol([clipped([face], self._clip(spot, side, neighbours))])
                items.append(Group((self._faces[key],), spot.matrix))
        return items

    def _clip(self, spot: Spot, side: str, neighbours: tuple[_Neighbour, ...]) -> Outline:
        if (key := (spot.set_number, side, neighbours)) not in self._clips:
            own = self._outlines[spot.set_number]
            own = own if side == "front" else turned_over(own, spot.box.width)
            theirs = grown(own, self._gaps[spot.set_number] / 2)
            others = [moved_outline(theirs, _matrix(neighbour, spot.box)) for neighbour in neighbours]
            self._clips[key] = less(grown(own, self._bleed), others)
        return self._clips[key]

    def _neighbours(self, spots: Sequence[Spot]) -> Iterator[tuple[_Neighbour, ...]]:
        """Gives for each spot those of its set that its bleed could reach, as seen from it."""
        by_cell = defaultdict(list)
        for spot in spots:
            by_cell[self._cell(spot)].append(spot)
        for spot in spots:
            number, column, row = self._cell(spot)
            is_crowded = self._gaps[number] < 2 * self._bleed - 1e-6
            cells = product([number] if is_crowded else [], range(column - 1, column + 2), range(row - 1, row + 2))
            near = (other for cell in cells for other in by_cell.get(cell, ()) if other is not spot)
            way = -1 if spot.is_turned else 1
            yield tuple(
                sorted(
                    (
                        round(way * (other.box.x - spot.box.x), 3),
                        round(way * (other.box.y - spot.box.y), 3),
                        other.is_turned != spot.is_turned,
                    )
                    for other in near
                    if overlap(other.box, spot.box) > -2 * self._bleed
                )
            )

    def _cell(self, spot: Spot) -> tuple[int, int, int]:
        x, y, width, height = spot.box.inset(-self._bleed)
        return spot.set_number, math.floor(x / width), math.floor(y / height)


def behind(spot: Spot, sheet: Box, turns_sideways: bool = True) -> Spot:
    """Where a piece's back lies once the sheet is turned over, like the page of a book or else of a calendar."""
    if turns_sideways:
        return spot._replace(box=spot.box._replace(x=sheet.width - spot.box.right))
    return spot._replace(box=spot.box._replace(y=sheet.height - spot.box.bottom), is_turned=not spot.is_turned)


def placements(spots: Sequence[Spot], side: str) -> tuple[Placement, ...]:
    return tuple(Placement(spot.piece, side, spot.box) for spot in spots if side == "front" or spot.piece.back)


def _matrix(neighbour: _Neighbour, box: Box) -> Matrix:
    x, y, is_turned = neighbour
    return (-1, 0, 0, -1, x + box.width, y + box.height) if is_turned else (1, 0, 0, 1, x, y)
