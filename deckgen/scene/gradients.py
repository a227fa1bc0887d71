"""Colours that change from place to place."""

import math
from collections.abc import Sequence
from itertools import pairwise

from deckgen.scene.colour import Colour, Gradient, Stop
from deckgen.scene.items import Matrix
from deckgen.scene.paths import Box


def gradient_of(
    colours: Sequence[Colour | None], shares: Sequence[float], angle: float, centre: tuple[float, float] | None
) -> Colour | None:
    """Makes a gradient that has yet to be placed. Where a colour is None, its neighbours fade to nothing."""
    painted = [colour for colour in colours if colour]
    if not painted or (len(set(painted)) == 1 and len(painted) == len(colours)):
        return next(iter(painted), None)
    stops: list[Stop] = []
    for index, (colour, share) in enumerate(zip(colours, shares)):
        before = next(filter(None, colours[index::-1]), painted[0])
        after = next(filter(None, colours[index:]), painted[-1])
        for side in dict.fromkeys((before, after)):
            stops.append(Stop(share, side._replace(gradient=None), 1 if colour else 0))
    ends = [stops[0]._replace(share=0)] * (shares[0] > 0), [stops[-1]._replace(share=1)] * (shares[-1] < 1)
    return painted_with(Gradient((*ends[0], *stops, *ends[1]), angle, centre))


def painted_with(gradient: Gradient) -> Colour:
    """Makes the colour that carries it."""
    # Black ink alone is paler than the dark mixtures beside it, and than black over a picture should be.
    is_rich = gradient.fades or any(len(set(stop.colour[:3])) > 1 for stop in gradient.stops)
    stops = tuple(stop._replace(colour=stop.colour._replace(is_rich=is_rich)) for stop in gradient.stops)
    gradient = gradient._replace(stops=stops)
    return gradient.paint_at(0.5).colour._replace(cmyk=None, gradient=gradient)


def matrix_over(gradient: Gradient, box: Box) -> Matrix:
    """Places it so that it runs from corner to corner of the box, or from its centre to the furthest edges."""
    if gradient.centre:
        across, down = gradient.centre
        radii = max(across, 1 - across) * box.width, max(down, 1 - down) * box.height
        return max(radii[0], 0.01), 0, 0, max(radii[1], 0.01), box.x + across * box.width, box.y + down * box.height
    cos, sin = math.cos(math.radians(gradient.angle)), math.sin(math.radians(gradient.angle))
    length = max(abs(box.width * cos) + abs(box.height * sin), 0.01)
    x, y = box.centre
    return length * cos, length * sin, -length * sin, length * cos, x - length * cos / 2, y - length * sin / 2


def stretches(gradient: Gradient) -> list[tuple[Stop, Stop]]:
    """Each pair of neighbouring stops that lie apart."""
    return [(first, last) for first, last in pairwise(gradient.stops) if last.share > first.share]
