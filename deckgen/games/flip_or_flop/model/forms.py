"""When two towers are the same, whatever their listing order, position and equivalent turns."""

from collections.abc import Sequence

from deckgen.games.flip_or_flop.physics.bodies import Body, bounds
from deckgen.games.flip_or_flop.physics.shapes import ticks

Form = frozenset[tuple[str, int, int, str]]


def form(bodies: Sequence[Body], colours: Sequence[str]) -> Form:
    """A key that is equal for towers that look the same."""
    left = min(body.x for body in bodies)
    return frozenset(
        (body.pose.look, ticks(body.x - left), ticks(body.y), colour) for body, colour in zip(bodies, colours)
    )


def front_views(bodies: Sequence[Body]) -> tuple[Form, Form]:
    """The outlines of its blocks alone, without depth or colour: as it stands, and mirrored."""
    left, right, _ = bounds(bodies)
    return (
        frozenset((body.pose.outline_key, ticks(body.x - left), ticks(body.y), "") for body in bodies),
        frozenset((body.pose.reflected().outline_key, ticks(right - body.right), ticks(body.y), "") for body in bodies),
    )
