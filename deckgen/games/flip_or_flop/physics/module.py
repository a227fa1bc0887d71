"""The length that a set of blocks is built round."""

from collections.abc import Iterable
from statistics import median_low
from typing import NamedTuple

from deckgen.games.flip_or_flop.physics.shapes import Shape

_NEAR = 0.04  # of a module


class Module(NamedTuple):
    length: float
    parts: int = 2  # how it is divided by the smaller blocks

    @property
    def step(self) -> float:
        return self.length / self.parts


def module_of(shapes: Iterable[Shape]) -> Module:
    """The side that most of the shapes have, or the middle one of several that are as common."""
    sides = sorted(side for shape in shapes for side in (shape.width, shape.height, shape.depth))
    different = list(dict.fromkeys(sides))
    near = {side: sum(abs(other - side) <= _NEAR * side for other in sides) for side in different}
    commonest = [side for side in different if near[side] == max(near.values())]
    middle = median_low(commonest)
    length = max((side for side in commonest if abs(side - middle) <= _NEAR * middle), key=sides.count)

    def fitting(parts: int) -> int:
        return sum(abs(side / length - round(side / length * parts) / parts) <= _NEAR for side in sides)

    return Module(length, max((2, 3, 4, 5), key=fitting))
