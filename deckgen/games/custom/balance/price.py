"""Fits a price to what each card does, by least squares, and finds the cards that are far from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

FEWEST_CARDS, CARDS_FOR_EACH_TERM, FEWEST_WITH_A_TERM, MOST_TERMS = 12, 5, 3, 30
LEAST_EXPLAINED = 0.3
_DEVIATIONS = 2.5  # from its fitted price, at which a card is named
_OF_A_STEP = 0.75  # between two prices; a card that is nearer than this may only have been rounded
_MEDIAN_TO_DEVIATION = 1.4826
_MOST_ROUNDS = 6
_LEAST_USUAL = 0.75  # of the cards; a fit that would name more than the rest does not hold

Values = NDArray[np.float64]


@dataclass(frozen=True)
class PricedCard:
    id: str
    name: str
    price: float
    fitted: float


@dataclass(frozen=True)
class PriceFit:
    """Its fields are those of the JSON."""

    column: str
    rows: int  # that it is fitted to
    declined: str | None = None
    explained: float | None = None  # the share of the prices' variance, with each card judged by the others alone
    typical_error: float | None = None
    limit: float | None = None  # how far from its fitted price a card must be, to be named
    base: float | None = None
    weights: Mapping[str, float] = field(default_factory=dict)
    left_out: Sequence[str] = ()  # terms that are too rare, or that follow from the others
    cheap: Sequence[PricedCard] = ()
    dear: Sequence[PricedCard] = ()


class Fitted(NamedTuple):
    fit: PriceFit
    errors: Sequence[float] = ()  # each card's price, less its fitted one


def fit_price(
    column: str, cards: Sequence[tuple[str, str]], prices: Sequence[float], terms: Mapping[str, Sequence[float]]
) -> Fitted:
    """`cards` are ids and names. Terms are taken in order, as far as there are cards enough."""

    def declined(reason: str) -> Fitted:
        return Fitted(PriceFit(column, len(cards), reason))

    if len(cards) < FEWEST_CARDS:
        return declined(f"it takes {FEWEST_CARDS} rows with a price and a number, and has {len(cards)}")
    if len(set(prices)) == 1:
        return declined("every card has the same price")
    taken = _usable(terms, len(cards))
    if not taken:
        return declined("no other number or keyword differs from card to card")
    table, price = np.column_stack([np.ones(len(cards)), *(terms[name] for name in taken)]), np.array(prices)
    step = min(high - low for low, high in pairwise(sorted(set(prices))))
    usual = np.full(len(cards), True)
    for _ in range(_MOST_ROUNDS):  # so that a card that is far out does not bend the fit towards itself
        weights, errors = _least_squares(table, price, usual)
        deviation = _MEDIAN_TO_DEVIATION * float(np.median(np.abs(errors - np.median(errors))))
        limit = max(_DEVIATIONS * deviation, _OF_A_STEP * min(step, 1))
        earlier, usual = usual, np.abs(errors) <= limit
        if (earlier == usual).all() or usual.mean() < _LEAST_USUAL:
            break
    variance = float(price[earlier].var())
    explained = 1 - float((errors[earlier] ** 2).mean()) / variance if variance else 0
    if explained < LEAST_EXPLAINED or usual.mean() < _LEAST_USUAL:
        share = f"only {max(0, explained):.0%}" if explained < LEAST_EXPLAINED else "too little"
        return declined(f"{', '.join(taken[:5])} and the like explain {share} of how prices differ")
    off = list(map(_rounded, errors))
    far = sorted((index for index, is_usual in enumerate(usual) if not is_usual), key=lambda index: -abs(off[index]))
    named = [PricedCard(*cards[index], prices[index], _rounded(price[index] - errors[index])) for index in far]
    fit = PriceFit(
        column,
        len(cards),
        explained=_rounded(explained),
        typical_error=_rounded(np.sqrt((errors[earlier] ** 2).mean())),
        limit=_rounded(limit),
        base=_rounded(weights[0]),
        weights=dict(zip(taken, map(_rounded, weights[1:]))),
        left_out=[name for name in terms if name not in taken],
        cheap=[card for card in named if card.price < card.fitted],
        dear=[card for card in named if card.price > card.fitted],
    )
    return Fitted(fit, off)


def _usable(terms: Mapping[str, Sequence[float]], cards: int) -> list[str]:
    taken: list[str] = []
    basis = [np.full(cards, cards**-0.5)]
    for name, listed in terms.items():
        values = np.array(listed, dtype=float)
        if len(taken) >= min(MOST_TERMS, cards // CARDS_FOR_EACH_TERM):
            break
        if np.count_nonzero(values != np.median(values)) >= FEWEST_WITH_A_TERM:
            rest = values - sum(each * (each @ values) for each in basis)
            if np.linalg.norm(rest) > 1e-6 * np.linalg.norm(values):
                taken.append(name)
                basis.append(rest / np.linalg.norm(rest))
    return taken


def _least_squares(table: Values, price: Values, usual: NDArray[np.bool_]) -> tuple[Values, Values]:
    """Gives the weights that fit the usual cards, and each card's error by the fit that leaves it out."""
    inverse = np.linalg.pinv(table[usual])
    weights = inverse @ price[usual]
    errors = price - table @ weights
    own_share = np.einsum("ij,ji->i", table[usual], inverse)
    errors[usual] = np.where(own_share < 0.999, errors[usual] / np.maximum(1 - own_share, 0.001), 0)
    return weights, errors


def _rounded(number: float) -> float:
    return float(f"{round(number, 9):.4g}") + 0
