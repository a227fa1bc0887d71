"""Where the spaces of a grid or a track lie."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from deckgen.diagnostics.finding import LayoutError
from deckgen.scene.geometry import Point, hull
from deckgen.scene.paths import Box, around
from deckgen.scene.shapes import USUAL_HEIGHT, Shape, ShapeName, named_shape
from deckgen.spec.keys.decks import MAX_SPACES, SpacesSpec

_SMALLEST, _USUAL_ON_A_PATH = 4, 24  # widths of a space
_ROW_OF_HEXAGONS = math.sqrt(3) / 2
_IDLE_KEYS = {"path": ("across", "down", "rings", "box", "gap_mm"), "hexagon": ("points",)}


def check_keys(spec: SpacesSpec) -> None:
    """Raises LayoutError unless its keys describe one grid."""
    idle = ("across", "down", "points") if spec.grid == "hexagon" and spec.rings else _IDLE_KEYS.get(spec.grid)
    for key in sorted(spec.given.intersection(idle or ("rings", "points"))):
        where = "beside `rings`" if spec.rings and key in ("across", "down") else f"for `grid: {spec.grid}`"
        raise LayoutError(f"`{key}` means nothing {where}", "Remove it.", spec.place_of(key))
    if spec.grid == "path" and not (spec.points and spec.rows):
        hint = "Give `points: [[20, 20], [200, 20], [200, 150]]`, and a row for each space or a `count` of them."
        raise LayoutError("a path needs its `points` and its `rows`", hint, spec.place)
    if spec.grid != "path" and not (spec.across or spec.rings):
        raise LayoutError("the spaces have no number", "Give `across: 8`, and `down` if that differs.", spec.place)


def space_shape(spec: SpacesSpec, box: Box) -> Shape:
    """Gives a space its shape and size. Raises LayoutError if they do not all fit the box."""
    if spec.grid == "path":
        return named_shape("circle", spec.width_mm or _USUAL_ON_A_PATH)
    name: ShapeName = "hexagon" if spec.grid == "hexagon" else "rect"
    across, down = _span(steps := list(_steps(spec))).size
    if len(steps) > MAX_SPACES:
        raise LayoutError(f"there are {len(steps):,} spaces, and the limit is {MAX_SPACES:,}", "Use fewer.", spec.place)
    gap = spec.gap_mm
    largest = min((box.width - across * gap) / (across + 1), (box.height - down * gap) / (down + USUAL_HEIGHT[name]))
    if largest + 0.005 < (spec.width_mm or _SMALLEST):
        room = max(0, math.floor(largest * 10 + 0.05) / 10)
        message = f"the spaces' box of {box.width:.4g} x {box.height:.4g} mm has room for {room:g} mm each, and "
        message += f"they are {spec.width_mm:g} mm" if spec.width_mm else f"the least is {_SMALLEST} mm"
        raise LayoutError(
            message, "Use fewer or smaller spaces, or a larger `box` or piece.", spec.place_of("width_mm")
        )
    return named_shape(name, spec.width_mm or largest)


def grid_centres(spec: SpacesSpec, box: Box, shape: Shape) -> list[Point]:
    """Lists the middles of the spaces in the order of their numbers. The whole lies in the middle of the box."""
    steps = list(_steps(spec))
    pitch = shape.box.width + spec.gap_mm
    (x, y), (middle_x, middle_y) = box.centre, _span(steps).centre
    return [(x + (across - middle_x) * pitch, y + (down - middle_y) * pitch) for across, down in steps]


def path_centres(spec: SpacesSpec, count: int, shape: Shape) -> list[Point]:
    """Spreads so many spaces evenly along a path. Raises LayoutError if they would lie on each other."""
    legs = [(complex(*start), complex(*end)) for start, end in pairwise(spec.points)]
    ends = list(accumulate(abs(end - start) for start, end in legs))
    step = ends[-1] / max(1, count - 1)
    if count > 1 and step < shape.box.width:
        message = f"{count} spaces of {shape.box.width:g} mm do not fit a path of {ends[-1]:.0f} mm"
        raise LayoutError(message, "Use fewer, a smaller `width_mm`, or a longer path.", spec.place_of("points"))
    centres = []
    for along in (min(ends[-1], number * step) for number in range(count)):
        (start, end), reached = next((leg, reached) for leg, reached in zip(legs, ends) if reached >= along)
        place = end + (start - end) * (reached - along) / (abs(end - start) or 1)
        centres.append((place.real, place.imag))
    return centres


def _steps(spec: SpacesSpec) -> Iterator[Point]:
    """Gives the middles of the spaces, counting the distance between two neighbours as 1."""
    across = spec.across or 1
    down = spec.down or across
    if spec.rings:
        for row in range(-spec.rings, spec.rings + 1):
            yield from ((abs(row) / 2 + n, row * _ROW_OF_HEXAGONS) for n in range(2 * spec.rings + 1 - abs(row)))
    elif spec.grid == "hexagon":
        yield from ((n + row % 2 / 2, row * _ROW_OF_HEXAGONS) for row in range(down) for n in range(across))
    elif spec.grid == "track":
        there = [*((n, 0) for n in range(across)), *((across - 1, n) for n in range(down))]
        yield from dict.fromkeys([*there, *((across - 1 - x, down - 1 - y) for x, y in there)])
    elif spec.grid == "snake":
        yield from ((across - 1 - n if row % 2 else n, -row) for row in range(down) for n in range(across))
    else:
        yield from ((n, row) for row in range(down) for n in range(across))


def _span(steps: Sequence[Point]) -> Box:
    return hull(around(x, y, 0) for x, y in steps)
