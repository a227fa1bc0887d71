"""Chooses candidates that score within a level's window and whose outlines are varied."""

import math
from collections.abc import Sequence

from deckgen.games.flip_or_flop.generator.windows import Window
from deckgen.games.flip_or_flop.generator.workshop import Candidate, Colouring

# Candidates weighed for each place. Bounded, so that the work grows in step with the deck.
_SHORTLIST = 240


def fitting(candidates: Sequence[Candidate], window: Window) -> list[tuple[Candidate, Colouring]]:
    options = (([c for c in candidate.colourings if window.holds(c.score)], candidate) for candidate in candidates)
    return [(candidate, min(colourings, key=lambda c: c.muddiness)) for colourings, candidate in options if colourings]


def varied(options: Sequence[tuple[Candidate, Colouring]], count: int) -> list[tuple[Candidate, Colouring]]:
    """Takes, again and again, the well-finished tower whose outline is least like those already taken."""
    lots = math.ceil(count / 16)
    chosen = []
    for lot in range(lots):
        shortlist = list(options[lot::lots][:_SHORTLIST])
        unlikeness = [1.0] * len(shortlist)
        for _ in range(len(range(lot, count, lots))):
            merits = [
                apart + 0.45 * tower.finish - 0.05 * paint.muddiness
                for apart, (tower, paint) in zip(unlikeness, shortlist)
            ]
            best = merits.index(max(merits))
            chosen.append(shortlist.pop(best))
            del unlikeness[best]
            taken = chosen[-1][0].profile
            unlikeness = [
                min(apart, math.dist(tower.profile, taken), math.dist(tower.profile, taken[::-1]))
                for apart, (tower, _) in zip(unlikeness, shortlist)
            ]
    return chosen
