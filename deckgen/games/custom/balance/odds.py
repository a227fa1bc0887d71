"""The exact odds of a hand."""

from fractions import Fraction
from functools import lru_cache
from math import comb


@lru_cache(maxsize=1024)
def chance_of(at_least: int, wanted: int, hand: int, deck: int) -> Fraction:
    """The chance that a hand from a shuffled deck has at least so many of the wanted cards."""
    too_few = sum(comb(wanted, held) * comb(deck - wanted, hand - held) for held in range(min(at_least, hand + 1)))
    return 1 - Fraction(too_few, comb(deck, hand))
