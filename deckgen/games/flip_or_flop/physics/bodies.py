"""Blocks in place: dropping, overlaps, contacts, and which block is in the way of which.

Measured blocks never quite match, so lengths that differ by no more than a `slack` count as equal here.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from deckgen.games.flip_or_flop.physics.edges import TOLERANCE, Point, greatest_rise
from deckgen.games.flip_or_flop.physics.shapes import Pose, Slab

TABLE = -1
shared_set = lru_cache(maxsize=1024)(frozenset[int])  # a large deck would hold the same few many thousand times


class Body(NamedTuple):
    pose: Pose
    x: float
    y: float

    @property
    def right(self) -> float:
        return self.x + self.pose.width

    @property
    def top(self) -> float:
        return self.y + self.pose.height

    @property
    def centre(self) -> Point:
        return self.x + self.pose.centre[0], self.y + self.pose.centre[1]

    def overlap(self, other: "Body") -> float:
        """How far their boxes run into each other. It is negative across a gap."""
        return min(self.right - other.x, other.right - self.x, self.top - other.y, other.top - self.y)

    def outline(self) -> list[Point]:
        return [(self.x + x, self.y + y) for edge in self.pose.edges for x, y in edge.points()]

    def reflected(self) -> "Body":
        return Body(self.pose.reflected(), -self.right, self.y)


class Contact(NamedTuple):
    """Where a flat face of `upper` lies on a flat face of `lower`, or on the table."""

    lower: int
    upper: int
    left: float
    right: float
    y: float


@dataclass(frozen=True)
class Structure:
    bodies: tuple[Body, ...]
    supports: tuple[tuple[Contact, ...], ...]  # the contacts under each body, left to right
    beneath: tuple[frozenset[int], ...]  # the bodies that each would block from being lowered into place
    touching: frozenset[int]  # the bodies that touch anything below, flat or not
    overlaps: tuple[tuple[int, int], ...]

    @property
    def contacts(self) -> list[Contact]:
        return [contact for under in self.supports for contact in under]


def bounds(bodies: Sequence[Body]) -> tuple[float, float, float]:
    """Left edge, right edge and top."""
    return min(body.x for body in bodies), max(body.right for body in bodies), max(body.top for body in bodies)


def drop(pose: Pose, x: float, onto: Iterable[Body], slack: float = 0) -> Body:
    """Lower a block from above until it touches something."""
    falling = Body(pose, x, 0)
    rises = (_rise(body, falling, *shared) for body in onto for shared in _shared_slabs(body, falling, slack))
    return Body(pose, x, round(max(0.0, max(rises, default=0.0)), 9))


def assemble(bodies: Sequence[Body], slack: float = 0) -> Structure:
    near = slack + TOLERANCE
    overlaps = {(TABLE, index) for index, body in enumerate(bodies) if body.y < -near}
    touching = {index for index, body in enumerate(bodies) if body.y <= near}
    beneath: list[set[int]] = [set() for _ in bodies]
    for second, b in enumerate(bodies):
        for first, a in enumerate(bodies[:second]):
            for slab_a, slab_b, left, right in _shared_slabs(a, b, slack):
                a_into_b = _rise(a, b, slab_a, slab_b, left, right)
                b_into_a = _rise(b, a, slab_b, slab_a, left, right)
                if min(a_into_b, b_into_a) > near:
                    overlaps.add((first, second))
                    continue
                lower, upper = (first, second) if a_into_b < b_into_a else (second, first)
                beneath[upper].add(lower)
                if min(a_into_b, b_into_a) > -slack - 10 * TOLERANCE:
                    touching.add(upper)
    return Structure(
        tuple(bodies),
        tuple(_contacts_under(index, bodies, lower, near) for index, lower in enumerate(beneath)),
        tuple([shared_set(tuple(lower)) for lower in beneath]),
        shared_set(tuple(touching)),
        tuple(sorted(overlaps)),
    )


def _shared_slabs(a: Body, b: Body, slack: float) -> Iterator[tuple[Slab, Slab, float, float]]:
    """Slabs that lie one over the other. A block that overlaps another by no more than the slack goes beside it."""
    if a.x + slack < b.x + b.pose.width and b.x + slack < a.x + a.pose.width:
        for slab_a in a.pose.slabs:
            for slab_b in b.pose.slabs:
                left = max(a.x + slab_a.left, b.x + slab_b.left)
                right = min(a.x + slab_a.right, b.x + slab_b.right)
                shared = right - left
                if shared > TOLERANCE and (shared > slack + TOLERANCE or shared > min(slab_a.width, slab_b.width) / 2):
                    yield slab_a, slab_b, left, right


def _rise(lower: Body, upper: Body, lower_slab: Slab, upper_slab: Slab, left: float, right: float) -> float:
    """How far `upper` would have to go up for its slab to clear the other."""
    top, bottom = lower_slab.top, upper_slab.bottom
    if top.is_level and bottom.is_level:
        return lower.y + top.start[1] - upper.y - bottom.start[1]
    return greatest_rise(top, bottom.moved(upper.x - lower.x, upper.y - lower.y), left - lower.x, right - lower.x)


def _contacts_under(upper: int, bodies: Sequence[Body], candidates: Iterable[int], near: float) -> tuple[Contact, ...]:
    body, found = bodies[upper], []
    for sole in body.pose.soles:
        left, right, y = body.x + sole.left, body.x + sole.right, body.y + sole.y
        if abs(y) <= near:
            found.append(Contact(TABLE, upper, left, right, 0))
        for lower in candidates:
            other = bodies[lower]
            for top in other.pose.tops:
                start, end = max(left, other.x + top.left), min(right, other.x + top.right)
                if abs(other.y + top.y - y) <= near and end - start > TOLERANCE:
                    found.append(Contact(lower, upper, start, end, y))
    return tuple(sorted(found, key=lambda contact: contact.left))
