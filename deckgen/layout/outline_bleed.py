"""Gives a piece's face its bleed, where what is drawn on it stops at the cut, as a round picture of a coin does."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from deckgen.scene.colour import WHITE, Colour, Paint
from deckgen.scene.component import BLEED
from deckgen.scene.geometry import Point, encloses, paint_at
from deckgen.scene.items import Item, Path
from deckgen.scene.outlines import rings_of
from deckgen.scene.paths import polyline
from deckgen.scene.shapes import Shape

_STEP, _MOST_STEPS = 1.5, 240  # along the cut
_QUICK_LOOK = 16  # places
_OVERLAP = 0.3  # by which the bleed runs under the face


class _Place(NamedTuple):
    inside: Point
    outside: Point
    middle: Point  # of the band that is painted


def with_bleed(items: Sequence[Item], shape: Shape) -> Sequence[Item]:
    """Puts under the items a band outside the cut, in the colours that they have just inside it."""
    rings = _places(shape)
    every = [place for ring in rings for place in ring]
    if all(_colour(items, place.outside) for place in every[:: max(1, len(every) // _QUICK_LOOK)]):
        return items
    return [*(band for ring in rings for band in _bands(items, ring)), *items]


def _bands(items: Sequence[Item], ring: Sequence[_Place]) -> Iterator[Path]:
    def lacking(step: tuple[_Place, _Place]) -> Colour | None:
        place, _ = step
        return None if _colour(items, place.outside) else _colour(items, place.inside)

    for colour, steps in groupby(pairwise([*ring, ring[0]]), lacking):
        if colour:
            starts, ends = zip(*steps)
            yield Path(polyline(place.middle for place in (starts[0], *ends)), None, colour, BLEED + _OVERLAP)


def _colour(items: Sequence[Item], point: Point) -> Colour | None:
    paint = paint_at(items, point)
    return paint.over(Paint(WHITE)).colour if paint and paint.opacity > 0.5 else None


@lru_cache(maxsize=64)
def _places(shape: Shape) -> list[list[_Place]]:
    """Places along each ring of the cut."""
    depth = min(3, max(shape.box.size) / 40)  # an art file is judged from a small copy
    step = max(_STEP, 2 * sum(shape.box.size) / _MOST_STEPS)
    rings = []
    for ring in rings_of(shape.outline):
        places = []
        for start, end in pairwise(complex(*point) for point in ring):
            if length := abs(end - start):
                outwards = (end - start) / length * 1j
                probe = (start + end) / 2 + outwards * 0.2
                outwards *= -1 if encloses(shape.outline, probe.real, probe.imag) else 1
                count = math.ceil(length / step)
                for on_cut in (start + (end - start) * (n + 0.5) / count for n in range(count)):
                    at = (on_cut + outwards * far for far in (-depth, BLEED - 0.7, (BLEED - _OVERLAP) / 2))
                    places.append(_Place(*((point.real, point.imag) for point in at)))
        rings += [places] if places else []
    return rings
