"""Finds the cards that another is as good as in every way, and better than in one."""

from collections.abc import Iterable
from itertools import groupby

from deckgen.tables.expression_values import Number

Merits = tuple[Number, ...]  # more is better in each


def betters(cards: Iterable[Merits]) -> dict[Merits, Merits]:
    """Gives each that is beaten one that beats it, and that nothing beats.

    In falling order, a card can be beaten only by an earlier one. Each card's rivals are the bits of one integer, which
    a sweep down each merit narrows, so no two cards are ever compared.
    """
    ordered = sorted(set(cards), reverse=True)
    rivals = [(1 << place) - 1 for place in range(len(ordered))]
    for values in list(zip(*ordered))[1:]:
        as_good = 0
        for _, tied in groupby(sorted(range(len(ordered)), key=values.__getitem__, reverse=True), values.__getitem__):
            places = list(tied)
            for place in places:
                as_good |= 1 << place
            for place in places:
                rivals[place] &= as_good
    return {card: ordered[(bits & -bits).bit_length() - 1] for card, bits in zip(ordered, rivals) if bits}
