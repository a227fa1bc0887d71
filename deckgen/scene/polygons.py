"""Polygons and stars, and outlines with rounded corners."""

import math
from collections.abc import Sequence

from deckgen.scene.geometry import Point
from deckgen.scene.paths import CLOSE, Box, Outline, Segment, polygon, rectangle


def regular(sides: int, depth: float | None = None) -> list[Point]:
    """The corners of a polygon with one at its top, clockwise; or of a star whose notches go so far in."""
    radii = [1.0] * sides if depth is None else [1, 1 - depth] * sides
    step = math.tau / len(radii)
    return [(radius * math.sin(n * step), -radius * math.cos(n * step)) for n, radius in enumerate(radii)]


def rounded_box(box: Box, radii: Sequence[float]) -> Outline:
    """Takes one radius, or one for each corner, clockwise from the top left."""
    if len(set(radii)) == 1:
        return rectangle(box, radii[0])
    return rounded([(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)], radii)


def rounded(corners: Sequence[Point], radii: Sequence[float]) -> Outline:
    """Rounds each corner with the next radius in turn. Where two would meet, both are made smaller."""
    if not any(radii):
        return polygon(corners)
    places = [complex(*corner) for corner in corners]
    onward = [after - place for place, after in zip(places, [*places[1:], places[0]])]
    bends = [abs(math.remainder(_angle(side) - _angle(onward[n - 1]), math.tau)) for n, side in enumerate(onward)]
    wanted = [radii[n % len(radii)] * math.tan(bend / 2) for n, bend in enumerate(bends)]  # of each side at the corner
    room = [min(1, abs(side) / (wanted[n] + wanted[(n + 1) % len(wanted)] or 1)) for n, side in enumerate(onward)]
    segments: list[Segment] = []
    for n, (place, bend) in enumerate(zip(places, bends)):
        taken = wanted[n] * min(room[n - 1], room[n])
        start, end = (place + taken * side / (abs(side) or 1) for side in (-onward[n - 1], onward[n]))
        pull = 4 / 3 * math.tan(bend / 4) / math.tan(bend / 2) if bend else 0
        curve = start + (place - start) * pull, end + (place - end) * pull, end
        segments.append(("L" if n else "M", (start.real, start.imag)))
        segments.append(("C", tuple(part for point in curve for part in (point.real, point.imag))))
    return (*segments, CLOSE)


def _angle(side: complex) -> float:
    return math.atan2(side.imag, side.real)
