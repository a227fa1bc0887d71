"""Where a scene's items lie: how far they reach, and what colour they leave at a point."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from weakref import WeakKeyDictionary

from deckgen.scene.colour import WHITE, Colour, Paint
from deckgen.scene.items import IDENTITY, MM_PER_PT, Art, Group, Item, Matrix, Path, Shadow, Symbol, Text
from deckgen.scene.paths import Box, Outline, Segment

Point = tuple[float, float]

_PAST_CAPITALS = 0.8  # ems that a letter's tails and marks may reach
_extents: WeakKeyDictionary[Symbol, Box | None] = WeakKeyDictionary()


def then(first: Matrix, second: Matrix) -> Matrix:
    """One matrix that does the first and then the second."""
    if second is IDENTITY or first is IDENTITY:
        return first if second is IDENTITY else second
    (a, b, c, d, x, y), (e, f, g, h, u, v) = first, second
    return a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h, x * e + y * g + u, x * f + y * h + v


def moved(point: Point, matrix: Matrix) -> Point:
    (x, y), (a, b, c, d, u, v) = point, matrix
    return a * x + c * y + u, b * x + d * y + v


def moved_back(point: Point, matrix: Matrix) -> Point:
    a, b, c, d, u, v = matrix
    x, y, determinant = point[0] - u, point[1] - v, (a * d - b * c) or 1e-12
    return (d * x - c * y) / determinant, (a * y - b * x) / determinant


def undone(matrix: Matrix) -> Matrix:
    a, b, c, d, _, _ = matrix
    determinant = (a * d - b * c) or 1e-12
    return d / determinant, -b / determinant, -c / determinant, a / determinant, *moved_back((0, 0), matrix)


def least_stretch(matrix: Matrix) -> float:
    """How much it scales in the direction that it squashes most."""
    a, b, c, d, _, _ = matrix
    return abs(math.hypot(a + d, b - c) - math.hypot(a - d, b + c)) / 2


def onto(source: Box, target: Box) -> Matrix:
    across, down = target.width / source.width, target.height / source.height
    return across, 0, 0, down, target.x - source.x * across, target.y - source.y * down


def moved_outline(outline: Outline, matrix: Matrix) -> Outline:
    a, b, c, d, u, v = matrix
    steps: list[Segment] = []
    for command, values in outline:
        points: tuple[float, ...] = ()
        for at in range(0, len(values), 2):
            x, y = values[at], values[at + 1]
            points += a * x + c * y + u, b * x + d * y + v
        steps.append((command, points))
    return tuple(steps)


def moved_box(box: Box, matrix: Matrix) -> Box:
    if matrix is IDENTITY:
        return box
    (x, y, width, height), (a, b, c, d, u, v) = box, matrix
    across, down = abs(a * width) + abs(c * height), abs(b * width) + abs(d * height)
    x, y = x + width / 2, y + height / 2
    return Box(a * x + c * y + u - across / 2, b * x + d * y + v - down / 2, across, down)


def overshoot(box: Box, within: Box) -> float:
    """How far the box reaches out of the other, on its worst side."""
    (x, y, width, height), (u, v, across, down) = box, within
    return max(u - x, v - y, x + width - u - across, y + height - v - down)


def overlap(first: Box, second: Box) -> float:
    """How far two boxes reach into each other. It is negative if they are apart."""
    (x, y, width, height), (u, v, across, down) = first, second
    return min(x + width - u, u + across - x, y + height - v, v + down - y)


def common(first: Box, second: Box) -> Box:
    """The part that two boxes share. It has no width or no height if they are apart."""
    x, y = max(first.x, second.x), max(first.y, second.y)
    return Box(x, y, max(0, min(first.right, second.right) - x), max(0, min(first.bottom, second.bottom) - y))


def hull(boxes: Iterable[Box]) -> Box:
    return _around([corner for x, y, width, height in boxes for corner in ((x, y), (x + width, y + height))])


def extent(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Box | None:
    """The box round all that they draw. A group that is clipped counts as filling its clip."""
    boxes = [box for item in items if (box := _extent(item, matrix))]
    if len(boxes) < 2:
        return boxes[0] if boxes else None
    return hull(boxes)


def reach_of(items: Sequence[Item]) -> Box | None:
    """A box that surely holds all their ink. Their extent counts only the capitals of text."""
    letters = (
        moved_box(text.capitals.inset(-_PAST_CAPITALS * text.size_pt * MM_PER_PT), matrix)
        for text, matrix in lines_in(items)
    )
    return (box := extent(items)) and hull([box, *letters])


def paint_of(colour: Colour, point: Point) -> Paint:
    """What a colour, which may be a gradient, paints at that point."""
    if not (gradient := colour.gradient):
        return Paint(colour)
    x, y = moved_back(point, gradient.matrix or IDENTITY)
    return gradient.paint_at(math.hypot(x, y) if gradient.centre else x)


def colour_at(items: Sequence[Item], point: Point) -> Colour | None:
    """What they leave there on white paper, if they paint there."""
    paint = paint_at(items, point)
    return paint.over(Paint(WHITE)).colour if paint else None


def paint_at(items: Sequence[Item], point: Point) -> Paint | None:
    """What their fills and art come to there. Lines and letters are too thin to count as a ground."""
    x, y = point
    above: Paint | None = None
    for item in reversed(items):
        found = None
        if type(item) is Path:
            found = paint_of(item.fill, point) if item.fill and encloses(item.outline, x, y) else None
        elif type(item) is Group and (not item.keeps_to or _holds(item.keeps_to.box, x, y)):
            inner = point if item.matrix is IDENTITY else moved_back(point, item.matrix)
            found = paint_at(item.items, inner) if not item.clip or encloses(item.clip, *inner) else None
            found = found and found.faded(item.opacity)
        elif type(item) is Shadow and _holds(item.box, x, y):
            found = _shade_at(item, x, y)
        elif type(item) is Symbol:
            found = paint_at(item.items, point)
        elif type(item) is Art and _holds(box := item.box, x, y):
            found = item.source.paint_at((x - box.x) / box.width, (y - box.y) / box.height)
        if found:
            above = above.over(found) if above else found
            if above.opacity == 1:
                break
    return above


def lines_in(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Text, Matrix]]:
    """Each line of text among them, with what moves it to its place."""
    for item in items:
        if type(item) is Text and item.words:
            yield item, matrix
        elif type(item) is Group:
            yield from lines_in(item.items, then(item.matrix, matrix))
        elif type(item) is Symbol:
            yield from lines_in(item.items, matrix)


def paths_in(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Path, Matrix]]:
    """Each path among them, with what moves it to its place."""
    for item in items:
        if type(item) is Path:
            yield item, matrix
        elif type(item) is Group:
            yield from paths_in(item.items, then(item.matrix, matrix))
        elif type(item) is Symbol:
            yield from paths_in(item.items, matrix)


def _shade_at(shadow: Shadow, x: float, y: float) -> Paint | None:
    """Judges a shadow roughly, from a few points within its blur."""
    steps = (-shadow.deviation, 0, shadow.deviation) if shadow.blur else (0,)
    casting = [paint_at(shadow.items, (x + across, y + down)) for across in steps for down in steps]
    opacity = sum(paint.opacity for paint in casting if paint) / len(casting)
    return Paint(shadow.colour, opacity * shadow.opacity) if opacity else None


def _holds(box: Box, x: float, y: float) -> bool:
    return 0 <= x - box.x <= box.width and 0 <= y - box.y <= box.height


def _extent(item: Item, matrix: Matrix) -> Box | None:
    is_square_on = not (matrix[1] or matrix[2])
    if type(item) is Symbol:
        if not is_square_on:
            return extent(item.items, matrix)
        if item not in _extents:
            _extents[item] = extent(item.items)
        unmoved = _extents[item]
        return unmoved and moved_box(unmoved, matrix)
    if type(item) is Group:
        inner = then(item.matrix, matrix)
        return _outline_extent(item.clip, inner) if item.clip else extent(item.items, inner)
    if type(item) is Path and item.outline and (item.fill or item.stroke):
        pen = item.width / 2 * math.hypot(matrix[0], matrix[1]) if item.stroke else 0
        return _outline_extent(item.outline, matrix).inset(-pen)
    if type(item) is Art or type(item) is Shadow:
        return moved_box(item.box, matrix)
    return moved_box(item.capitals, matrix) if type(item) is Text and item.words else None


def _outline_extent(outline: Outline, matrix: Matrix) -> Box:
    box, rings = flattened(outline)
    if matrix[1] or matrix[2]:
        return _around([moved(point, matrix) for ring in rings for point in ring])
    return moved_box(box, matrix)


def _around(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points)
    left, top = min(xs), min(ys)
    return Box(left, top, max(xs) - left, max(ys) - top)


@lru_cache(maxsize=2048)
def flattened(outline: Outline, curve_steps: int = 6) -> tuple[Box, list[list[Point]]]:
    """The box round an outline, and the points along each of its strokes."""
    shares = (step / curve_steps for step in range(1, curve_steps + 1))
    weights = [((1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t**2, t**3) for t in shares]
    rings: list[list[Point]] = []
    for command, values in outline:
        if command == "M":
            rings.append([(values[0], values[1])])
        elif command == "L":
            rings[-1].append((values[0], values[1]))
        elif command == "C":
            (x0, y0), (x1, y1, x2, y2, x3, y3) = rings[-1][-1], values
            for a, b, c, d in weights:
                rings[-1].append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
        else:
            rings[-1].append(rings[-1][0])
    return _around([point for ring in rings for point in ring]), rings


def encloses(outline: Outline, x: float, y: float) -> bool:
    """Whether the point is inside, by the non-zero rule, as PDF and SVG fill."""
    found = crossings(outline, y)
    return bool(found) and sum([winding for crossing, winding in found if x < crossing]) != 0


@lru_cache(maxsize=4096)  # the lines of one card's words lie at the same heights as the next's
def crossings(outline: Outline, y: float) -> list[tuple[float, int]]:
    """Where an outline crosses that height, and whether it is going down or up."""
    if not outline:
        return []
    box, rings = flattened(outline)
    return [
        (x0 + (y - y0) / (y1 - y0) * (x1 - x0), 1 if y1 > y0 else -1)
        for ring in (rings if box.y <= y <= box.bottom else ())
        for (x0, y0), (x1, y1) in pairwise((*ring, ring[0]))
        if (y0 <= y) != (y1 <= y)
    ]
