"""A PDF's shading pattern as a scene's gradient. Raises ValueError on one that a scene cannot hold."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from deckgen.scene.colour import Colour, Gradient, Stop
from deckgen.scene.geometry import moved_back, then
from deckgen.scene.gradients import painted_with
from deckgen.scene.items import IDENTITY, Matrix

_LINEAR, _STRAIGHT_RUN, _JOINED_RUNS = 2, 2, 3  # PDF's numbers for types of shading and of function
_MARGIN, _SUDDEN = 0.02, 0.1  # of its length


def colour_of(parts: Iterable[Any]) -> Colour:
    """Reads a grey, or red, green and blue."""
    red, green, blue = ([min(255, max(0, round(255 * float(part)))) for part in parts] * 3)[:3]
    return Colour(red, green, blue)


def matrix_of(numbers: Iterable[Any]) -> Matrix:
    a, b, c, d, x, y = map(float, numbers)
    return a, b, c, d, x, y


def gradient_colour(pattern: Any, fading: Any, to_scene: Matrix) -> Colour:
    """`fading` is a like shading in greys that gives its opacity, or None."""
    shading = pattern["/Shading"]
    stops = [Stop(share, colour_of(parts)) for share, parts in _stops(shading["/Function"])]
    if fading is not None:
        opacities = (float(opacity) for _, (opacity,) in _stops(fading["/Function"]))
        stops = [stop._replace(opacity=opacity) for stop, opacity in zip(stops, opacities, strict=True)]
    gradient = _placed(Gradient(tuple(dict.fromkeys(stops))), shading)
    if gradient.stops[1].share < _SUDDEN or gradient.stops[-2].share > 1 - _SUDDEN:
        gradient = _with_margins(gradient)
    to_scene = then(matrix_of(pattern.get("/Matrix", IDENTITY)), to_scene)
    return painted_with(gradient._replace(matrix=then(gradient.matrix or IDENTITY, to_scene)))


def _placed(gradient: Gradient, shading: Any) -> Gradient:
    if shading["/ShadingType"] == _LINEAR:
        x, y, end_x, end_y = map(float, shading["/Coords"])
        if (x, y) == (end_x, end_y):
            raise ValueError("a gradient of no length")
        return gradient._replace(matrix=(end_x - x, end_y - y, y - end_y, end_x - x, x, y))
    focus_x, focus_y, focus_radius, x, y, radius = map(float, shading["/Coords"])
    if focus_radius or not radius:
        raise ValueError("a gradient between two rings")
    matrix = radius, 0, 0, radius, x, y
    return gradient._replace(centre=(0.5, 0.5), focus=moved_back((focus_x, focus_y), matrix), matrix=matrix)


def _with_margins(gradient: Gradient) -> Gradient:
    """Carries its end colours on a little. A PDF reader extends what it last sampled, and may miss a sudden change."""
    before = 0 if gradient.centre else _MARGIN
    length = before + 1 + _MARGIN
    stops = [stop._replace(share=(before + stop.share) / length) for stop in gradient.stops]
    ends = stops[0]._replace(share=0), stops[-1]._replace(share=1)
    x, y = gradient.focus
    longer = length, 0, 0, length, x * (1 - length) - before, y * (1 - length)
    return gradient._replace(stops=(ends[0], *stops, ends[1]), matrix=then(longer, gradient.matrix or IDENTITY))


def _stops(function: Any) -> Iterator[tuple[float, Any]]:
    """Gives where each run starts and ends, with its colour there."""
    runs = function["/Functions"] if function["/FunctionType"] == _JOINED_RUNS else [function]
    shares = [0, *(round(float(bound), 4) for bound in function.get("/Bounds", ())), 1]
    for run, (start, end) in zip(runs, pairwise(shares), strict=True):
        if run["/FunctionType"] != _STRAIGHT_RUN:
            raise ValueError("a gradient that repeats")
        yield from ((start, run["/C0"]), (end, run["/C1"]))
