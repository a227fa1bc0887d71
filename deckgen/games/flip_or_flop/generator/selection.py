"""Chooses candidates that score within a level's window and whose outlines are varied."""

import math
from collections.abc import Sequence

from deckgen.games.flip_or_flop.generator.candidates import Candidate, Colouring
from deckgen.games.flip_or_flop.generator.windows import Window

# Candidates weighed for each place. Bounded, so that the work grows in step with the deck.
_SHORTLIST = 240
_CARDS_COMPARED = 16  # a larger level is chosen in lots of this many

# A candidate's merit is how unlike the others its skyline is, adjusted by these.
_APPEAL_WEIGHT, _COLOUR_FLAW_PENALTY = 0.45, 0.05


def fitting(candidates: Sequence[Candidate], window: Window) -> list[tuple[Candidate, Colouring]]:
    options = (([c for c in candidate.colourings if window.holds(c.score)], candidate) for candidate in candidates)
    return [
        (candidate, min(colourings, key=lambda c: c.colour_flaws)) for colourings, candidate in options if colourings
    ]


def varied(options: Sequence[tuple[Candidate, Colouring]], count: int) -> list[tuple[Candidate, Colouring]]:
    """Takes, again and again, the appealing tower whose outline is least like those already taken."""
    lots = math.ceil(count / _CARDS_COMPARED)
    chosen = []
    for lot in range(lots):
        shortlist = list(options[lot::lots][:_SHORTLIST])
        unlikeness = [1.0] * len(shortlist)
        for _ in range(len(range(lot, count, lots))):
            merits = [
                apart + _APPEAL_WEIGHT * tower.appeal - _COLOUR_FLAW_PENALTY * paint.colour_flaws
                for apart, (tower, paint) in zip(unlikeness, shortlist)
            ]
            best = merits.index(max(merits))
            chosen.append(shortlist.pop(best))
            del unlikeness[best]
            taken = chosen[-1][0].skyline
            unlikeness = [
                min(apart, math.dist(tower.skyline, taken), math.dist(tower.skyline, taken[::-1]))
                for apart, (tower, _) in zip(unlikeness, shortlist)
            ]
    return chosen
