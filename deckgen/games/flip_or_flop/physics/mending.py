"""Finds a small move of one block that makes a broken tower sound."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckgen.games.flip_or_flop import codes
from deckgen.games.flip_or_flop.physics.placing import Body, drop
from deckgen.games.flip_or_flop.physics.proof import Fault, Physics, is_sound
from deckgen.games.flip_or_flop.physics.solver import Solver

_STEPS = (0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.75, 1.0)  # of a module
_BUDGET_FOR_EACH_TRY = 5_000

Rebuild = Callable[[int, float, float | None], Sequence[Body]]


class Move(NamedTuple):
    block: int
    axis: str
    to: float


def find_move(
    bodies: Sequence[Body], fault: Fault, rebuild: Rebuild, physics: Physics, solver: Solver, module: float
) -> Move | None:
    """`rebuild(block, x, y)` gives the tower as the spec would after that edit; a y of None is left as written."""
    if fault.code == codes.UNDECIDED:
        return None
    block, body = fault.block, bodies[fault.block]
    others = [other for other in bodies if other is not body and other.y < body.top]
    landing = drop(body.pose, body.x, others, physics.slack).y
    if fault.code in (codes.FLOATING, codes.OVERLAP) and is_sound(
        rebuild(block, body.x, landing), physics, solver, _BUDGET_FOR_EACH_TRY
    ):
        return Move(block, "y", landing)
    for step in _steps(module, physics.unit_mm):
        for x in (round(body.x - step, 9), round(body.x + step, 9)):
            moved = rebuild(block, x, None)
            # A move that lets blocks drop to another height makes another tower, not a mended one.
            same_heights = all(abs(a.y - b.y) < physics.slack + 1e-6 for a, b in zip(moved, bodies))
            if same_heights and is_sound(moved, physics, solver, _BUDGET_FOR_EACH_TRY):
                return Move(block, "x", x)
    return None


def _steps(module: float, unit_mm: float) -> Sequence[float]:
    """Where the module is not the unit, in whole millimetres."""
    return _STEPS if module == 1 else sorted({max(1, round(step * module * unit_mm)) / unit_mm for step in _STEPS})
