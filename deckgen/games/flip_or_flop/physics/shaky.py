"""The shaky builder, who sets each block a little to one side of where it should be on what is under it.

Every build is tried at once, as a column of numbers. As in `statics.py`, one plain set of forces decides nearly all
of them, and the rest go to the solver.
"""

from collections.abc import Sequence
from functools import lru_cache
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckgen.games.flip_or_flop.physics.bodies import TABLE, Body
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.physics.proof import Physics, Proof
from deckgen.games.flip_or_flop.physics.solver import NoAnswerError, Push, Solver

BUILDS = 2048

Values = NDArray[np.float64]
Flags = NDArray[np.bool_]


class Survival(NamedTuple):
    share: float  # of the builds, in which nothing falls
    falls: Sequence[float]  # the share that ends at each step of the order


class _Bearing(NamedTuple):
    lower: int
    left: Values
    right: Values


def survival(proof: Proof, physics: Physics, solver: Solver, enough: float | None = None) -> Survival:
    """Builds a tower in its order, or else from the bottom up.

    Once the share that stands is sure to be `enough`, the solver is spared, and the share given may be too low.
    """
    if not proof.statics or proof.margin_mm is None:
        return Survival(0, ())
    order = proof.order or proof.statics.top_down[::-1]
    builds = _Builds(proof, order, physics)
    doubts = [builds.doubts(steps) for steps in range(1, len(order) + 1)]
    standing, falls = np.full(BUILDS, True), []
    is_enough = enough is not None and 1 - np.any([fails for fails, _ in doubts], axis=0).mean() >= enough
    for steps, (fails, may_stand) in enumerate(doubts, 1):
        fallen = fails & standing
        for build in () if is_enough else np.flatnonzero(fallen & may_stand):
            fallen[build] = not builds.balances(steps, int(build), solver)
        falls.append(float(fallen.mean()))
        standing &= ~fallen
    return Survival(round(float(standing.mean()), 3), falls)


@lru_cache(maxsize=64)
def _errors(step: int) -> Values:
    """Evenly spread shares of the normal curve, in an order of that step's own that never changes."""
    mixed = (np.arange(BUILDS, dtype=np.uint64) + np.uint64(1 + step * BUILDS)) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed = (mixed ^ (mixed >> np.uint64(shift))) * np.uint64(factor)
    return _normal_shares()[np.argsort(mixed)]


@lru_cache(maxsize=1)
def _normal_shares() -> Values:
    return np.array([NormalDist().inv_cdf((n + 0.5) / BUILDS) for n in range(BUILDS)])


class _Builds:
    def __init__(self, proof: Proof, order: Sequence[int], physics: Physics) -> None:
        self._order, self._bodies, self._near = order, proof.structure.bodies, physics.near
        self._deviation = physics.placing_error_mm / physics.unit_mm
        self._shifts: dict[int, Values] = {TABLE: np.zeros(BUILDS)}
        self._bearings: dict[int, list[_Bearing]] = {}
        for step, block in enumerate(self._order):
            lowers = sorted({contact.lower for contact in proof.structure.supports[block]})
            under = [self._shifts.get(lower, self._shifts[TABLE]) for lower in lowers]
            self._shifts[block] = self._clear_of_neighbours(
                block, sum(under) / len(under) + self._deviation * _errors(step)
            )
            self._bearings[block] = sorted(
                self._bearings_of(block), key=lambda each: float(each.left[0] + each.right[0])
            )

    def _placed(self) -> list[tuple[int, Body]]:
        return [(block, self._bodies[block]) for block in self._bearings]

    def _clear_of_neighbours(self, block: int, shift: Values) -> Values:
        """A block that would run into one beside it stops against it."""
        body = self._bodies[block]
        for other, its in self._placed():
            if its.y + self._near < body.top and body.y + self._near < its.top:
                if its.right <= body.x + self._near:
                    shift = np.maximum(shift, self._shifts[other] + min(0, its.right - body.x))
                elif body.right <= its.x + self._near:
                    shift = np.minimum(shift, self._shifts[other] + max(0, its.x - body.right))
        return shift

    def _bearings_of(self, block: int) -> list[_Bearing]:
        """Wherever it may come to lie on a flat face, which need not be one that it was meant for."""
        body, found = self._bodies[block], []
        for sole in body.pose.soles:
            left, right = (body.x + side + self._shifts[block] for side in (sole.left, sole.right))
            if abs(body.y + sole.y) <= self._near:
                found.append(_Bearing(TABLE, left, right))
            for lower, its in self._placed():
                for top in its.pose.tops:
                    if abs(its.y + top.y - body.y - sole.y) <= self._near:
                        start, end = (its.x + side + self._shifts[lower] for side in (top.left, top.right))
                        bearing = _Bearing(lower, np.maximum(left, start), np.minimum(right, end))
                        found += [bearing] if (bearing.right - bearing.left > TOLERANCE).any() else []
        return found

    def doubts(self, steps: int) -> tuple[Flags, Flags]:
        """The builds in which the plain forces fail after so many steps, and those in which others might not."""
        blocks = self._order[:steps]
        weight = {block: np.full(BUILDS, self._bodies[block].pose.weight) for block in blocks}
        moment = {block: weight[block] * (self._bodies[block].centre[0] + self._shifts[block]) for block in blocks}
        guessed = dict.fromkeys(blocks, np.full(BUILDS, False))
        fails, surely = np.full(BUILDS, False), np.full(BUILDS, False)
        for block in reversed(blocks):
            bearings, x = self._bearings[block], moment[block] / weight[block]
            if not bearings:
                return ~np.zeros_like(fails), np.zeros_like(fails)
            bears = [each.right - each.left > TOLERANCE for each in bearings]
            lefts = [np.where(does, each.left, np.inf) for each, does in zip(bearings, bears)]
            rights = [np.where(does, each.right, -np.inf) for each, does in zip(bearings, bears)]
            tips = (x < np.min(lefts, axis=0) - TOLERANCE) | (x > np.max(rights, axis=0) + TOLERANCE)
            fails, surely = fails | tips, surely | (tips & ~guessed[block])
            if all(each.lower == TABLE for each in bearings):
                continue
            is_a_guess = guessed[block] | (np.sum(bears, axis=0) > 1)
            for each, does, (share, at) in zip(bearings, bears, _shares(bearings, bears, x)):
                if each.lower != TABLE:
                    weight[each.lower] = weight[each.lower] + share * weight[block]
                    moment[each.lower] = moment[each.lower] + share * weight[block] * at
                    guessed[each.lower] = guessed[each.lower] | (does & is_a_guess)
        return fails, ~surely

    def balances(self, steps: int, build: int, solver: Solver) -> bool:
        bodies, blocks = self._bodies, self._order[:steps]
        weights = {n: (bodies[n].pose.weight, bodies[n].centre[0] + float(self._shifts[n][build])) for n in blocks}
        pushes = [
            Push(each.lower, block, float(side[build]))
            for block in blocks
            for each in self._bearings[block]
            if each.right[build] - each.left[build] > TOLERANCE
            for side in (each.left, each.right)
        ]
        try:
            return solver.balances(weights, pushes)
        except NoAnswerError:
            return False


def _shares(bearings: Sequence[_Bearing], bears: Sequence[Flags], x: Values) -> list[tuple[Values, Values]]:
    """Each bearing's share of a load at x, and where it acts. The outermost two take it all."""
    if len(bearings) == 1:
        return [(np.ones(BUILDS), x)]
    middles = np.array([(each.left + each.right) / 2 for each in bearings])
    first, last = np.where(bears, middles, np.inf).argmin(axis=0), np.where(bears, middles, -np.inf).argmax(axis=0)
    a, b = (np.take_along_axis(middles, end[None], axis=0)[0] for end in (first, last))
    on_last = np.clip((x - a) / np.maximum(b - a, TOLERANCE), 0, 1)
    is_between = (on_last > 0) & (on_last < 1)
    return [
        ((first == n) * (1 - on_last) + (last == n) * on_last, np.where(is_between, middle, x))
        for n, middle in enumerate(middles)
    ]
