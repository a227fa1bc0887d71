"""The whole verdict on one tower: it is sound, with a margin and an order, or these are its faults."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from deckgen.games.flip_or_flop import codes
from deckgen.games.flip_or_flop.physics.bodies import Body, Structure, assemble
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.physics.order import WORK_BUDGET, OrderSearch, find_order
from deckgen.games.flip_or_flop.physics.solver import NoAnswerError, Solver
from deckgen.games.flip_or_flop.physics.statics import Statics, Tipping
from deckgen.games.flip_or_flop.physics.tilt import Tilt, find_tilt, holds_at

MARGIN_STEP_MM = 0.01


class Physics(NamedTuple):
    unit_mm: float
    min_margin_mm: float
    slack: float = 0  # lengths that differ by no more count as equal
    placing_error_mm: float = 0

    @property
    def cut(self) -> float:
        return self.min_margin_mm / self.unit_mm

    @property
    def near(self) -> float:
        return self.slack + TOLERANCE


class Fault(NamedTuple):
    code: str
    block: int
    other: int | None = None  # the block that it overlaps, or that is in its way
    tipping: Tipping | None = None


@dataclass(frozen=True)
class Proof:
    structure: Structure
    faults: tuple[Fault, ...]
    statics: Statics | None = None  # None where the blocks are not even in place, or the solver gave no answer
    margin_mm: float | None = None  # None where the tower does not stand
    order: tuple[int, ...] | None = None

    @cached_property
    def tilt(self) -> Tilt | None:
        """How far the table can be tipped. None where the tower does not stand, or the solver gives no answer."""
        with suppress(NoAnswerError):
            return find_tilt(self.statics) if self.statics and self.margin_mm is not None else None
        return None

    def holds_at(self, degrees: float) -> bool:
        """Whether its tilt is proved to be at least this."""
        with suppress(NoAnswerError):
            return bool(self.statics and self.margin_mm is not None and holds_at(self.statics, degrees))
        return False


def prove(bodies: Sequence[Body], physics: Physics, solver: Solver) -> Proof:
    structure = assemble(bodies, physics.slack)
    if faults := _misplaced(structure):
        return Proof(structure, faults)
    try:
        return _weighed(Statics(structure, solver), physics)
    except NoAnswerError:
        return unproved(structure)


def unproved(structure: Structure) -> Proof:
    return Proof(structure, (Fault(codes.UNDECIDED, 0),))


def _weighed(statics: Statics, physics: Physics) -> Proof:
    structure = statics.structure
    safe = statics.stands(physics.cut)
    if not safe and not statics.stands():
        tipping = statics.tipping(0)
        return Proof(structure, (Fault(codes.UNSTABLE, tipping.block, tipping=tipping),), statics)
    margin_mm = _margin_mm(statics, physics)
    if not safe:
        # A contact that the least margin cuts to exactly nothing is dropped, so the margin is just short of it.
        margin_mm = max(0.0, min(margin_mm, round(physics.min_margin_mm - MARGIN_STEP_MM, 2)))
        tipping = statics.tipping(physics.cut)
        return Proof(structure, (Fault(codes.WOBBLY, tipping.block, tipping=tipping),), statics, margin_mm)
    search = find_order(statics, physics.cut)
    faults = () if search.order else (_stuck(statics, search, physics.cut),)
    return Proof(structure, faults, statics, margin_mm, search.order)


def sound_proof(
    bodies: Sequence[Body], physics: Physics, solver: Solver, least_tilt: float = 0, budget: int = WORK_BUDGET
) -> Proof | None:
    """The proof of a sound tower, with no time spent on why another fails. One that is undecided is not sound."""
    structure = assemble(bodies, physics.slack)
    if _misplaced(structure):
        return None
    statics = Statics(structure, solver)
    with suppress(NoAnswerError):
        stands = statics.stands(physics.cut) and holds_at(statics, least_tilt)
        if stands and (order := find_order(statics, physics.cut, budget).order):
            return Proof(structure, (), statics, _margin_mm(statics, physics), order)
    return None


def weakest_joint(proof: Proof, physics: Physics) -> Tipping | None:
    """What gives way first when a little more than the margin is cut."""
    with suppress(NoAnswerError):
        if proof.statics and proof.margin_mm is not None:
            return proof.statics.tipping((proof.margin_mm + 2 * MARGIN_STEP_MM) / physics.unit_mm)
    return None


def _margin_mm(statics: Statics, physics: Physics) -> float:
    return round(statics.margin(MARGIN_STEP_MM / physics.unit_mm) * physics.unit_mm, 2)


def _misplaced(structure: Structure) -> tuple[Fault, ...]:
    earlier = {second: first for first, second in structure.overlaps}
    overlapping = {block for pair in structure.overlaps for block in pair}
    faults = [Fault(codes.OVERLAP, second, first) for second, first in earlier.items()]
    for block, under in enumerate(structure.supports):
        if not under and block not in overlapping:
            faults.append(Fault(codes.NO_FLAT_SUPPORT if block in structure.touching else codes.FLOATING, block))
    return tuple(faults)


def _stuck(statics: Statics, search: OrderSearch, cut: float) -> Fault:
    placed, beneath = frozenset(search.furthest), statics.structure.beneath
    waiting = sorted(statics.whole - placed, key=lambda block: statics.structure.bodies[block].y)
    if search.budget < 0:  # it gave up
        return Fault(codes.UNDECIDED, waiting[0])
    ready = [block for block in waiting if beneath[block] <= placed]
    for block in ready:
        if not statics.stands(cut, placed | {block}):
            return Fault(codes.NO_BUILD_ORDER, block, tipping=statics.tipping(cut, placed | {block}))
    for block in waiting:
        for other in sorted(beneath[block]):
            if block in beneath[other]:
                return Fault(codes.NO_BUILD_ORDER, block, other)
        if not statics.stands(cut, {block}):
            return Fault(codes.NO_BUILD_ORDER, block, tipping=statics.tipping(cut, frozenset({block})))
    return Fault(codes.NO_BUILD_ORDER, waiting[-1])
