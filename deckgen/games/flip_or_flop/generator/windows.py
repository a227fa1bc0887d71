"""The range of scores that each level's new cards must keep to, so that any choice within them is balanced."""

import math
from collections.abc import Sequence
from itertools import pairwise, product
from statistics import median
from typing import NamedTuple

from deckgen.games.flip_or_flop.model import Level

_NUDGES = (0.1, -0.1, 0.4, -0.4)
_MOST_NUDGES = 60


class Window(NamedTuple):
    low: float
    high: float

    def holds(self, score: float) -> bool:
        return self.low - 1e-9 <= score <= self.high + 1e-9


class Aim(NamedTuple):
    level: Level
    kept: Sequence[float]  # the scores of the cards that stay
    samples: Sequence[float]  # what the level's towers score when left to chance
    wanted: int


def windows(aims: Sequence[Aim], reach: float) -> list[Window]:
    """`reach` is how far, from 0 to 0.5, the easiest and hardest levels stray from their typical scores."""
    if len(aims) < 2:  # one level cannot be out of balance, but a narrow one is fairer: no reach is the last resort
        return _around(aims, [_centre(aim, 0.5) for aim in aims], 1.5 if reach else math.inf)
    centres = [_centre(aim, 0.5 + reach * (2 * n / (len(aims) - 1) - 1)) for n, aim in enumerate(aims)]
    fixed = [0, *(n for n, aim in enumerate(aims) if aim.kept or aim.level.band), len(aims) - 1]
    for start, end in pairwise(fixed):
        for n in range(start + 1, end):
            centres[n] = centres[start] + (centres[end] - centres[start]) * (n - start) / (end - start)
    # With centres d apart and every card within d/6 of its centre, the medians are at least 2d/3 apart and no level
    # spreads over more than d/3, which is just what balance asks. Kept cards can spoil that; then try narrower.
    widest = max(0, min(b - a for a, b in pairwise(centres)) / 6 - 0.01)
    for half in (widest, *(narrower for narrower in (0.4, 0.25, 0.15, 0.06) if narrower < widest)):
        found = _nudged(aims, centres, half)
        if not imbalance(aims, found):
            break
    return found


def imbalance(aims: Sequence[Aim], ranges: Sequence[Window]) -> float:
    """By how much, at worst, the levels' spreads would pass half the steps between their medians."""
    lows, highs = ([[*aim.kept, *[window[end]] * aim.wanted] for aim, window in zip(aims, ranges)] for end in (0, 1))
    steps = [median(higher) - median(lower) for lower, higher in zip(highs, lows[1:])]
    spreads = [max(high) - min(low) for low, high in zip(lows, highs)]
    return sum(max(0, spread - step / 2 - 1e-9) for spread, step in product(spreads, steps))


def _nudged(aims: Sequence[Aim], centres: list[float], half: float) -> list[Window]:
    """Moves one centre at a time for as long as that helps."""

    def badness(tried: list[float]) -> float:
        ranges = _around(aims, tried, half)
        return imbalance(aims, ranges) if all(low <= high for low, high in ranges) else math.inf

    for _ in range(_MOST_NUDGES):
        if not (now := badness(centres)):
            break
        moves = (
            [*centres[:n], centres[n] + nudge, *centres[n + 1 :]] for n, nudge in product(range(len(aims)), _NUDGES)
        )
        if badness(best := min(moves, key=badness)) >= now:
            break
        centres = best
    return _around(aims, centres, half)


def _around(aims: Sequence[Aim], centres: Sequence[float], half: float) -> list[Window]:
    bands = (aim.level.band or (-math.inf, math.inf) for aim in aims)
    return [Window(max(low, centre - half), min(high, centre + half)) for (low, high), centre in zip(bands, centres)]


def _centre(aim: Aim, quantile: float) -> float:
    if aim.kept:
        return median(aim.kept) if len(aim.kept) >= aim.wanted else (min(aim.kept) + max(aim.kept)) / 2
    typical = sorted(aim.samples)[int(quantile * (len(aim.samples) - 1))]
    if not aim.level.band:
        return typical
    low, high = aim.level.band
    inset = min(1, (high - low) / 2)
    return min(max(typical, low + inset), high - inset)
