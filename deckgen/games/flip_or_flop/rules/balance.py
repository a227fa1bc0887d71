"""Declared scores, level bands, and the balance between levels."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from deckgen.diagnostics import Finding
from deckgen.games.flip_or_flop import codes
from deckgen.games.flip_or_flop.model import Deck, Level
from deckgen.games.flip_or_flop.tower import Tower

_HALF_A_DIGIT = 0.05 + 1e-9  # scores are given to one decimal


class Pile(NamedTuple):
    level: Level
    towers: list[Tower]  # easiest first

    @property
    def low(self) -> float:
        return self.towers[0].score

    @property
    def high(self) -> float:
        return self.towers[-1].score

    @property
    def median(self) -> float:
        return round(median(tower.score for tower in self.towers), 2)

    @property
    def spread(self) -> float:
        return round(self.high - self.low, 1)

    def outliers(self, allowed: float | None) -> list[Tower]:
        """The fewest towers without which the pile's spread would be allowed."""
        if allowed is None or self.spread <= allowed:
            return []
        best, end = (0, 0), 0
        for start, tower in enumerate(self.towers):
            while end < len(self.towers) and self.towers[end].score - tower.score <= allowed + 1e-9:
                end += 1
            best = max(best, (start, end), key=lambda span: span[1] - span[0])
        return self.towers[: best[0]] + self.towers[best[1] :]


def piles(deck: Deck, towers: Sequence[Tower]) -> list[Pile]:
    """The levels that have cards. A tower that cannot be built has no difficulty to compare."""
    by_level = {number: Pile(level, []) for number, level in deck.levels.items()}
    for tower in sorted((tower for tower in towers if not tower.proof.faults), key=lambda tower: tower.score):
        by_level[tower.blueprint.level].towers.append(tower)
    return [pile for pile in by_level.values() if pile.towers]


def allowed_spread(stacks: Sequence[Pile]) -> float | None:
    """Half the smallest step between the medians. A single level has no step, and so no limit."""
    steps = [higher.median - lower.median for lower, higher in pairwise(stacks)]
    return max(0.0, round(min(steps) / 2, 3)) if steps else None


def score_findings(deck: Deck, towers: Sequence[Tower]) -> Iterator[Finding]:
    for tower in (tower for tower in towers if not tower.proof.faults):  # mending a tower changes its score
        declared, level = tower.blueprint.declared_score, deck.levels[tower.blueprint.level]
        if declared is not None and abs(declared - tower.score) > _HALF_A_DIGIT:
            yield tower.finding(
                codes.DIFFICULTY_MISMATCH, f"declares {declared:g} and scores {tower.score:g}", "difficulty"
            )
        if level.band and not level.band[0] <= tower.score <= level.band[1]:
            band = f"{level.band[0]:g} to {level.band[1]:g}"
            yield tower.finding(codes.DIFFICULTY_BAND, f"scores {tower.score:g}; level {level.number} allows {band}")


def balance_findings(deck: Deck, towers: Sequence[Tower]) -> Iterator[Finding]:
    stacks = piles(deck, towers)
    for lower, higher in pairwise(stacks):
        if lower.high >= higher.low:
            hard, easy = lower.towers[-1], higher.towers[0]
            message = (
                f"levels {lower.level.number} and {higher.level.number} overlap: "
                f"{hard.label} scores {hard.score:g} and {easy.label} scores {easy.score:g}"
            )
            strays = [hard, easy] if hard.score - lower.median > higher.median - easy.score else [easy, hard]
            yield _unbalanced(message, [hard, easy], strays)
    allowed = allowed_spread(stacks)
    for pile in stacks:
        if outliers := pile.outliers(allowed):
            message = (
                f"level {pile.level.number} spreads over {pile.spread:g} points, from {pile.towers[0].label} at "
                f"{pile.low:g} to {pile.towers[-1].label} at {pile.high:g}; {allowed:g} is allowed"
            )
            strays = sorted(outliers, key=lambda tower: -abs(tower.score - pile.median))
            yield _unbalanced(message, outliers, [*strays, pile.towers[0], pile.towers[-1]])


def _unbalanced(message: str, about: Sequence[Tower], to_change: Sequence[Tower]) -> Finding:
    """`to_change` starts with the tower that is furthest from its level's usual score."""
    ids, related = (str(tower.blueprint.id) for tower in about), (at for tower in to_change for at in tower.places)
    return Finding(codes.UNBALANCED, message, "", to_change[0].blueprint.at, tuple(ids), related=tuple(related))
