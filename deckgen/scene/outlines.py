"""Closed outlines as areas: grown, joined, turned over, and the boxes that fit in them."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import pyclipper

from deckgen.scene.geometry import Point, crossings, encloses, flattened, moved_outline
from deckgen.scene.paths import Box, Outline, polygon

Ring = Sequence[Point]

_STEPS_PER_MM = 1000  # the library counts in whole numbers
_CURVE_STEPS = 16
_SMOOTHNESS = 15  # how many of those steps a polygon may lie from its curve
_SLICES = 64


def rings_of(outline: Outline) -> list[list[Point]]:
    return flattened(outline, _CURVE_STEPS)[1] if outline else []


def bounds_of(outline: Outline) -> Box:
    return flattened(outline, _CURVE_STEPS)[0]


@lru_cache(maxsize=256)
def grown(outline: Outline, distance: float) -> Outline:
    """The outline that lies so far outside this one, or inside it. It is empty if nothing is left."""
    offset = pyclipper.PyclipperOffset(arc_tolerance=_SMOOTHNESS)
    offset.AddPaths(_whole(rings_of(outline)), pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    return _as_outline(offset.Execute(distance * _STEPS_PER_MM))


def joined(areas: Iterable[tuple[Outline, bool]]) -> Outline:
    """The outline of all that they cover. Each comes with whether it is filled by the even-odd rule."""
    rings = [
        ring
        for outline, is_even_odd in areas
        for ring in pyclipper.SimplifyPolygons(
            _whole(rings_of(outline)), pyclipper.PFT_EVENODD if is_even_odd else pyclipper.PFT_NONZERO
        )
    ]
    return _as_outline(pyclipper.SimplifyPolygons(rings, pyclipper.PFT_NONZERO))


def less(outline: Outline, others: Sequence[Outline]) -> Outline:
    """What is left of the outline's area outside the others."""
    return _combined([outline], others, pyclipper.CT_DIFFERENCE) if others else outline


def overlap_of(some: Sequence[Outline], others: Sequence[Outline]) -> Outline:
    return _combined(some, others, pyclipper.CT_INTERSECTION)


def separate_parts(outline: Outline) -> int:
    """Counts the parts of an outline that `joined` or `grown` gave. A hole is none."""
    return sum(map(pyclipper.Orientation, _whole(rings_of(outline))))


def without_holes_under(outline: Outline, width: float) -> Outline:
    """Fills the holes that are narrower than that, in an outline that `joined` gave."""
    rings = rings_of(outline)
    is_outer = map(pyclipper.Orientation, _whole(rings))
    kept = (ring for ring, outer in zip(rings, is_outer) if outer or grown(polygon(ring), -width / 2))
    return _as_outline(pyclipper.SimplifyPolygons(_whole(kept), pyclipper.PFT_NONZERO))


def reversed_rings(outline: Outline) -> Outline:
    """The same outline drawn the other way round, which makes a hole in one that holds it."""
    return tuple(step for ring in rings_of(outline) for step in polygon(ring[::-1]))


def turned_over(outline: Outline, width: float) -> Outline:
    return moved_outline(outline, (-1, 0, 0, 1, width, 0))


def distance_outside(outline: Outline, point: Point) -> float:
    """How far the point lies outside, which is 0 if it does not."""
    if encloses(outline, *point):
        return 0
    return min(distance_to_edge(point, *edge) for ring in rings_of(outline) for edge in pairwise(ring))


def best_box_in(outline: Outline, worth: Callable[[float, float], float]) -> Box:
    """The upright box inside the outline whose width and height are worth the most."""
    whole = bounds_of(outline).inset(0, 1e-4)
    levels = [whole.y + whole.height * step / _SLICES for step in range(_SLICES + 1)]
    spans = [_spans_at(outline, y) for y in levels]
    boxes: list[Box] = []
    for first, top in enumerate(levels):
        shared = spans[first]
        for bottom, others in zip(levels[first + 1 :], spans[first + 1 :]):
            shared = [(max(a, c), min(b, d)) for a, b in shared for c, d in others if max(a, c) < min(b, d)]
            boxes += (Box(left, top, right - left, bottom - top) for left, right in shared)
    return max(boxes, key=lambda box: (round(worth(*box.size), 2), -round(math.dist(box.centre, whole.centre), 2)))


def _combined(some: Sequence[Outline], others: Sequence[Outline], how: int) -> Outline:
    clipper = pyclipper.Pyclipper()
    for outlines, role in ((some, pyclipper.PT_SUBJECT), (others, pyclipper.PT_CLIP)):
        clipper.AddPaths(_whole(ring for outline in outlines for ring in rings_of(outline)), role)
    return _as_outline(clipper.Execute(how, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO))


def _spans_at(outline: Outline, y: float) -> list[tuple[float, float]]:
    places = sorted(x for x, _ in crossings(outline, y))
    return list(zip(places[::2], places[1::2]))


def distance_to_edge(point: Point, start: Point, end: Point) -> float:
    along, towards = complex(*end) - complex(*start), complex(*point) - complex(*start)
    share = min(1, max(0, (towards / along).real)) if along else 0
    return abs(towards - share * along)


def _whole(rings: Iterable[Ring]) -> list[list[tuple[int, int]]]:
    return [[(round(x * _STEPS_PER_MM), round(y * _STEPS_PER_MM)) for x, y in ring] for ring in rings]


def _as_outline(rings: Sequence[Ring]) -> Outline:
    tidy = filter(None, pyclipper.CleanPolygons(rings, _SMOOTHNESS / 3))
    return tuple(step for ring in tidy for step in polygon((x / _STEPS_PER_MM, y / _STEPS_PER_MM) for x, y in ring))
