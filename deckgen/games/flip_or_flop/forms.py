"""When two towers are the same, whatever their listing order, position and equivalent turns."""

from collections.abc import Sequence
from itertools import repeat

from deckgen.games.flip_or_flop.physics.placing import Body
from deckgen.games.flip_or_flop.physics.shapes import ticks

Form = frozenset[tuple[str, int, int, str]]


def form(bodies: Sequence[Body], colours: Sequence[str] = ()) -> Form:
    """Equal for towers that look the same. Without colours, for towers of the same shape."""
    left = min(body.x for body in bodies)
    return frozenset(
        (body.pose.look, ticks(body.x - left), ticks(body.y), colour)
        for body, colour in zip(bodies, colours or repeat(""))
    )


def mirror_form(bodies: Sequence[Body], colours: Sequence[str] = ()) -> Form:
    return form([body.reflected() for body in bodies], colours)
