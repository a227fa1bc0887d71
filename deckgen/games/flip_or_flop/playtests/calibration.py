"""`calibrate`: fits the scoring weights to measured build times."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckgen.diagnostics import DeckgenError, counted, shell_word
from deckgen.games.flip_or_flop.model.deck import TowerDeck
from deckgen.games.flip_or_flop.scoring.tower import Tower

FEWEST_CARDS = 24  # about twice the unknowns, so that some can be held out
_FOLDS = 6
_LEAST_GAIN = 0.05  # a smaller fall in the error is as likely to be luck
_PULL = 0.02  # towards the present weights; it decides only what the times cannot

Vector = NDArray[np.float64]


class Fit(NamedTuple):
    cards: int
    builds: int
    error_before: float  # root mean square, in seconds, on held-out cards
    error_after: float
    improved: bool
    weights: dict[str, float]  # scaled so that the mean score stays the same
    seconds_per_unit: dict[str, float]
    untested: list[str]  # parts that were the same on every timed card


def fit_weights(deck: TowerDeck, all_towers: Sequence[Tower], times: Mapping[str, Sequence[float]]) -> Fit:
    towers, names = [tower for tower in all_towers if times.get(tower.blueprint.id)], list(deck.weights)
    if len(towers) < FEWEST_CARDS:
        message = f"Too little data: {counted(len(towers), 'card')} timed, and a fit needs {FEWEST_CARDS}. Time more."
        raise DeckgenError(message, status=1)
    parts = np.array([[tower.parts[name] for name in names] for tower in towers])
    seconds = np.array([median(times[tower.blueprint.id]) for tower in towers])
    present = np.array([deck.weights[name] for name in names], dtype=float)
    errors = np.zeros((2, len(towers)))
    for fold in range(_FOLDS):
        held = np.arange(len(towers)) % _FOLDS == fold
        for row, rates in enumerate(_fit(parts[~held], seconds[~held], present)):
            errors[row, held] = (parts[held] - parts[~held].mean(0)) @ rates + seconds[~held].mean() - seconds[held]
    before, after = (round(float(value), 2) for value in np.sqrt((errors**2).mean(1)))
    rates = _fit(parts, seconds, present)[1]
    if (typical := parts.mean(0) @ rates) < 1e-9:
        raise DeckgenError("These times do not rise with any part of the score, so there is nothing to fit.", status=1)
    weights = rates * (parts.mean(0) @ present or 1) / typical
    return Fit(
        len(towers),
        sum(len(times[tower.blueprint.id]) for tower in towers),
        before,
        after,
        after < before * (1 - _LEAST_GAIN),
        {name: round(float(weight), 2) for name, weight in zip(names, weights)},
        {name: round(float(rate), 3) for name, rate in zip(names, rates)},
        [name for name, spread in zip(names, np.ptp(parts, axis=0)) if not spread],
    )


def fit_words(fit: Fit, model: int, spec: Path) -> list[str]:
    lines = [
        f"Fitted to {counted(fit.builds, 'build')} of {counted(fit.cards, 'card')}.",
        f"Held-out error: {fit.error_before:g} s before, {fit.error_after:g} s after.",
        *([f"The times say nothing about: {', '.join(fit.untested)}."] if fit.untested else []),
    ]
    if not fit.improved:
        return [*lines, "The fit predicts hardly any better than the present weights. Keep those."]
    weights = (f"      {name}: {weight:g}" for name, weight in fit.weights.items())
    return [
        *lines,
        "Put this under `flip_or_flop`, in place of any `scoring` there, "
        f"then run `deckgen score {shell_word(spec)} --write`:",
        "",
        "  scoring:",
        f"    model: {model}",
        "    weights:",
        *weights,
    ]


def _fit(parts: Vector, seconds: Vector, present: Vector) -> tuple[Vector, Vector]:
    """Seconds for a unit of each part: the present weights at their best scale, and the best that are not negative."""
    x, y = parts - parts.mean(0), seconds - seconds.mean()
    scores = x @ present
    scaled = present * max(0.0, float(scores @ y) / max(float(scores @ scores), 1e-12))
    gram, target = x.T @ x + _PULL * np.eye(len(present)), x.T @ y + _PULL * scaled
    rates = scaled.copy()
    for _ in range(5000):  # coordinate descent, which converges since the problem is strictly convex
        previous = rates.copy()
        for n in range(len(rates)):
            rates[n] = max(0.0, rates[n] + (target[n] - gram[n] @ rates) / gram[n, n])
        if np.abs(rates - previous).max() < 1e-7:
            break
    return scaled, rates
