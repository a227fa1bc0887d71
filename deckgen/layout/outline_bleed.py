"""Gives a piece's face its bleed, where what is drawn on it stops at the cut, as a round picture of a coin does."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby, pairwise
from typing import NamedTuple

from deckgen.scene.colour import WHITE, Colour, Paint
from deckgen.scene.component import BLEED
from deckgen.scene.geometry import Point, paint_at
from deckgen.scene.items import Item, Path, Symbol, clipped
from deckgen.scene.outlines import grown, reversed_rings, rings_of
from deckgen.scene.paths import Outline, polyline
from deckgen.scene.shapes import Shape

_STEP, _MOST_STEPS = 1.0, 300  # along the cut
_OVERLAP = 0.3  # by which the bleed runs under the face
_NEAR = 0.5  # how far outside the cut the band's places lie


class _Place(NamedTuple):
    outside: Point
    inside: Point  # whose colour it takes


def with_outline_bleed(items: Sequence[Item], shape: Shape) -> Sequence[Item]:
    """Puts under the items a band outside the cut, in the colours that they have just inside it."""
    if not items or (type(items[0]) is Symbol and _fills_bleed(items[0], shape)):
        return items
    bands = [band for ring in _places(shape) for band in _bands(items, ring)]
    outside = grown(shape.outline, 2 * BLEED) + reversed_rings(grown(shape.outline, -_OVERLAP))
    return [clipped(bands, outside), *items] if bands else items


@lru_cache(maxsize=256)
def _fills_bleed(ground: Symbol, shape: Shape) -> bool:
    return all(_colour([ground], point) for ring in _along(grown(shape.outline, BLEED - 0.3)) for point in ring)


def _bands(items: Sequence[Item], ring: Sequence[_Place]) -> Iterator[Path]:
    """Draws each colour wide enough to fill the bleed, and then narrow, so that no round end lies on the cut."""
    runs = []
    for colour, steps in groupby(pairwise([*ring, ring[0]]), lambda step: _colour(items, step[0].inside)):
        starts, ends = zip(*steps)
        runs += [(polyline(place.outside for place in (starts[0], *ends)), colour)] if colour else []
    for width in (2 * BLEED, 2 * (_NEAR + _OVERLAP)):
        yield from (Path(line, None, colour, width) for line, colour in runs)


def _colour(items: Sequence[Item], point: Point) -> Colour | None:
    paint = paint_at(items, point)
    return paint.over(Paint(WHITE)).colour if paint and paint.opacity > 0.5 else None


@lru_cache(maxsize=64)
def _places(shape: Shape) -> list[list[_Place]]:
    depth = min(1.4, max(shape.box.size) / 40)  # an art file is judged from a small copy
    inner = [point for ring in _along(grown(shape.outline, -depth)) for point in ring]
    rings = _along(grown(shape.outline, _NEAR))
    return [[_Place(point, min(inner, key=partial(math.dist, point))) for point in ring] for ring in rings]


def _along(outline: Outline) -> list[list[Point]]:
    """Spreads points along each ring, with one at every corner."""
    rings = [[complex(*point) for point in ring] for ring in rings_of(outline)]
    step = max(_STEP, sum(abs(end - start) for ring in rings for start, end in pairwise(ring)) / _MOST_STEPS)
    spread = []
    for ring in rings:
        counted = [(start, end, math.ceil(abs(end - start) / step)) for start, end in pairwise(ring)]
        points = (start + (end - start) * n / count for start, end, count in counted for n in range(count))
        spread.append([(point.real, point.imag) for point in points])
    return spread
