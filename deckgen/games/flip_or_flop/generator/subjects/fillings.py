"""The ways of making one part of a sketch from a block, or from a few in a row or a stack."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from deckgen.games.flip_or_flop.generator.stock import PosedShape
from deckgen.games.flip_or_flop.model.outlines import POINTS, stretched
from deckgen.games.flip_or_flop.physics.bodies import Body, bounds
from deckgen.games.flip_or_flop.spec.sketches import SHAPES, PartStyle

# A cost says how much worse a part looks. These are for each block after the first, for unlike blocks in one part,
# for a block that needs a badge, for one that the pool is short of, and for a cylinder or box in place of the other.
_SEAM, _PATCHWORK, _BADGE, _SCARCE, _ROUNDNESS = 0.025, 0.02, 0.025, 0.02, 0.05
_END_ON = 0.02  # for each time that a block is deeper than its face is long, where the set has a choice of shapes
# For a shape as far from the one wanted as a box is: where it is only wished for, and where it is needed.
_WISHED_SHAPE, _NEEDED_SHAPE = 0.22, 0.4
_FURTHEST_NEEDED_SHAPE, _FURTHEST_WISHED_SHAPE, _LEAST_FROM_A_BOX = 0.36, 0.62, 0.2
_THINNING = 0.3  # a bar that is too thin is less wrong than one that is too thick
_COSTLIEST, _OPTIONS_FOR_EACH_COUNT = 0.6, 6
_LEAST_BEARING = 0.03
_MOST_IN_A_PART, _MOST_POSES = 4, 80
_BOX = (1 << POINTS) - 1


@dataclass(frozen=True, eq=False)
class Filling:
    shapes: tuple[str, ...]
    bodies: tuple[Body, ...]  # from its own lower left
    width: float
    height: float
    weight: float
    centre: tuple[float, float]
    can_carry: bool
    picture: int
    cost: float


Bearings = tuple[tuple[float, float], ...]  # where a part rests on others, in shares of its width
Option = tuple[float, Filling]  # with its whole cost


class Fillings:
    def __init__(self, choices: Sequence[PosedShape], scarce: set[str], near: float, slack: float) -> None:
        """Blocks within `near` of one height can carry one block together; within `slack` of one width, they stack."""
        self._scarce, self._near, self._slack = scarce, near, slack
        self._end_on = _END_ON if len({block.shape for block in choices}) > 2 else 0
        self._all = [self._filling(group) for group in self._groups(choices[:_MOST_POSES])]
        self.options, self._sized, self._shaped = cache(self._options), cache(self._near_in_size), cache(self._like)

    def _options(
        self, style: PartStyle, width: float, height: float, carries: bool, bearings: Bearings
    ) -> list[Option]:
        """The best few for each number of blocks, cheapest first."""
        taken, best = [0] * (_MOST_IN_A_PART + 1), []
        for option in self._sized(style, width, height, carries):
            if taken[count := len(option[1].shapes)] < _OPTIONS_FOR_EACH_COUNT and _is_borne(option[1], bearings):
                taken[count] += 1
                best.append(option)
        return best

    def _near_in_size(self, style: PartStyle, width: float, height: float, carries: bool) -> list[Option]:
        log_width, log_height = math.log(width), math.log(height)
        narrowing = _THINNING if height >= 2 * width else 1
        lowering = _THINNING if width >= 2 * height else 1
        found: list[Option] = []
        for cost, its_width, its_height, filling in self._shaped(style, carries):
            wider, higher = its_width - log_width, its_height - log_height
            whole = cost + wider**2 * (narrowing if wider < 0 else 1) + higher**2 * (lowering if higher < 0 else 1)
            if whole <= _COSTLIEST:
                found.append((whole, filling))
        return sorted(found, key=lambda option: option[0])

    def _like(self, style: PartStyle, carries: bool) -> list[tuple[float, float, float, Filling]]:
        """The fillings that are near enough in shape, with their cost so far and the logarithms of their size."""
        ideal = SHAPES[style.shape]
        wanted, lean = stretched([Body(ideal, 0, 0)]), _lean(ideal.centre[0], ideal.width)
        from_a_box = max(_LEAST_FROM_A_BOX * POINTS, (wanted ^ _BOX).bit_count())
        weight = _NEEDED_SHAPE if style.needs_shape else _WISHED_SHAPE
        # Steps are no roof. And a slope or an arch where none is drawn would be read as part of the picture.
        furthest_of_boxes = -1 if style.needs_shape and wanted != _BOX else 1
        furthest_of_others = _FURTHEST_NEEDED_SHAPE if style.needs_shape else _FURTHEST_WISHED_SHAPE
        found = []
        for filling in self._all:
            apart = (wanted ^ filling.picture).bit_count() / from_a_box
            is_of_boxes = all(len(body.pose.edges) == 4 for body in filling.bodies)
            most = 0 if wanted == _BOX else furthest_of_boxes if is_of_boxes else furthest_of_others
            leans_rightly = filling.picture == _BOX or _lean(filling.centre[0], filling.width) == lean
            if (filling.can_carry or not carries) and leans_rightly and apart <= most:
                is_off = any(bool(body.pose.grain) != (style.shape == "round") for body in filling.bodies)
                cost = filling.cost + weight * apart + (_ROUNDNESS if is_off else 0)
                found.append((cost, math.log(filling.width), math.log(filling.height), filling))
        return found

    def _groups(self, choices: Sequence[PosedShape]) -> Iterator[list[tuple[PosedShape, float, float]]]:
        boxes = list(filter(_is_oblong, choices))
        for block in choices:
            yield [(block, 0, 0)]
        for first, second in product(choices, repeat=2):
            if abs(first.pose.height - second.pose.height) <= self._near and first.lean >= 0 >= second.lean:
                yield _row(first, second)
        for lower, upper in product(boxes, choices):
            narrower = lower.pose.width - upper.pose.width
            if abs(narrower) <= self._slack:
                yield _stack(lower, upper)
            elif 0.25 < narrower / lower.pose.width < 0.75 and upper.pose.height <= 1.1 * lower.pose.height:
                yield from ([(lower, 0, 0), (upper, side * narrower, lower.pose.height)] for side in (0, 0.5, 1))
        for block, last in product(boxes, repeat=2):
            for count in range(3, _MOST_IN_A_PART + 1 if block is last else 4):
                if abs(block.pose.width - last.pose.width) <= self._slack:
                    yield _stack(*[block] * (count - 1), last)
                if abs(block.pose.height - last.pose.height) <= self._near:
                    yield _row(*[block] * (count - 1), last)

    def _filling(self, group: list[tuple[PosedShape, float, float]]) -> Filling:
        blocks = [block for block, _, _ in group]
        bodies = [Body(block.pose, x, y) for block, x, y in group]
        left, right, top = bounds(bodies)
        bodies = [body._replace(x=body.x - left) for body in bodies]
        weight = sum(body.pose.weight for body in bodies)
        x, y = (sum(body.pose.weight * body.centre[axis] for body in bodies) / weight for axis in (0, 1))
        is_solid = all(map(_is_oblong, blocks)) and sum(b.pose.area for b in bodies) > 0.95 * (right - left) * top
        can_carry = any(body.y + face.y >= top - self._near for body in bodies for face in body.pose.tops)
        cost = _SEAM * (len(blocks) - 1) + (_PATCHWORK if len({block.pose for block in blocks}) > 1 else 0)
        cost += sum((_BADGE if b.needs_badge else 0) + (_SCARCE if b.shape in self._scarce else 0) for b in blocks)
        cost += self._end_on * sum(max(0, b.pose.depth / max(b.pose.width, b.pose.height) - 1) for b in blocks)
        shapes, picture = tuple(block.shape for block in blocks), _BOX if is_solid else stretched(bodies)
        return Filling(shapes, tuple(bodies), right - left, top, weight, (x, y), can_carry, picture, cost)


def _lean(centre: float, width: float) -> int:
    return 1 if centre > 0.53 * width else -1 if centre < 0.47 * width else 0


def _is_oblong(block: PosedShape) -> bool:
    return block.is_flat_both_sides and len(block.pose.edges) == 4


def _is_borne(filling: Filling, bearings: Bearings) -> bool:
    """Whether each block of a row would have its centre over or between its supports. One alone can be slid."""
    row = [body for body in filling.bodies if not body.y]
    if len(row) < 2 or not bearings:
        return True
    for body in row:
        left, right, centre = (x / filling.width for x in (body.x, body.right, body.centre[0]))
        under = [(start, end) for start, end in bearings if min(end, right) - max(start, left) > _LEAST_BEARING]
        if not under or not under[0][0] + _LEAST_BEARING < centre < under[-1][1] - _LEAST_BEARING:
            return False
    return True


def _row(*blocks: PosedShape) -> list[tuple[PosedShape, float, float]]:
    return [(block, sum(before.pose.width for before in blocks[:n]), 0) for n, block in enumerate(blocks)]


def _stack(*blocks: PosedShape) -> list[tuple[PosedShape, float, float]]:
    return [
        (block, (blocks[0].pose.width - block.pose.width) / 2, sum(below.pose.height for below in blocks[:n]))
        for n, block in enumerate(blocks)
    ]
