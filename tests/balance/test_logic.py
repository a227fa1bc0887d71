from fractions import Fraction
from itertools import combinations, product
from random import Random

import numpy as np
import pytest

from deckgen.games.custom.balance.dominance import betters
from deckgen.games.custom.balance.odds import chance_of
from deckgen.games.custom.balance.price import fit_price


def test_odds_are_those_of_dealing_every_hand():
    for deck in range(1, 10):
        for wanted, hand in product(range(deck + 1), range(1, deck + 1)):
            held = [sum(card < wanted for card in cards) for cards in combinations(range(deck), hand)]
            for least in range(1, hand + 1):
                assert chance_of(least, wanted, hand, deck) == Fraction(sum(n >= least for n in held), len(held))


def beats(one, other):
    return one != other and all(a >= b for a, b in zip(one, other))


@pytest.mark.parametrize("ways", [1, 2, 3, 5])
def test_dominance_agrees_with_comparing_every_pair(ways):
    random = Random(ways)
    for _ in range(30):
        cards = [tuple(Fraction(random.randint(-4, 4), 2) for _ in range(ways)) for _ in range(random.randint(1, 30))]
        found = betters(cards)
        assert found.keys() == {card for card in cards if any(beats(other, card) for other in cards)}
        assert all(beats(better, card) and better not in found for card, better in found.items())


def fitted(prices, **terms):
    return fit_price("cost", [(str(index), "") for index in range(len(prices))], prices, terms).fit


def numbers(seed, rows=60):
    random = Random(seed)
    return [random.randint(0, 8) for _ in range(rows)]


def test_an_exact_formula_is_found_and_names_no_card():
    attack, defence = numbers(1), numbers(2)
    power = [a + d for a, d in zip(attack, defence)]
    fit = fitted([1 + 2 * a + d for a, d in zip(attack, defence)], attack=attack, defence=defence, power=power)
    assert (fit.base, fit.weights, fit.left_out, fit.explained) == (1, {"attack": 2, "defence": 1}, ["power"], 1)
    assert not (fit.cheap or fit.dear)


def test_the_share_explained_is_that_of_refitting_without_each_card():
    attack, noise = numbers(3), numbers(4)
    prices = np.array([a + n / 4 for a, n in zip(attack, noise)])
    lines = [np.polyfit(np.delete(attack, index), np.delete(prices, index), 1) for index in range(60)]
    errors = prices - [np.polyval(line, a) for line, a in zip(lines, attack)]
    assert fitted(list(prices), attack=attack).explained == pytest.approx(
        1 - (errors**2).mean() / prices.var(), abs=1e-3
    )


@pytest.mark.parametrize(("column", "slip"), [("price", 2), ("price", 500), ("attack", 70), ("price", -3)])
def test_one_slip_is_named_however_wild_and_does_not_bend_the_fit(column, slip):
    columns = {"price": numbers(5), "attack": numbers(5)}
    columns[column][7] += slip
    fit = fitted(columns["price"], attack=columns["attack"])
    assert fit.weights == {"attack": 1} and [card.id for card in (*fit.cheap, *fit.dear)] == ["7"]
    assert bool(fit.dear) == (column == "price" and slip > 0)


def test_a_fit_declines_where_there_is_too_little_to_go_on():
    assert "takes 12 rows" in fitted(numbers(1, 11), attack=numbers(1, 11)).declined
    assert not fitted(numbers(1, 12), attack=numbers(1, 12)).declined
    assert "same price" in fitted([3] * 60, attack=numbers(1)).declined
    assert "no other number" in fitted(numbers(1), attack=[2] * 60).declined
    assert all(fitted(numbers(seed), a=numbers(seed + 100), b=numbers(seed + 200)).declined for seed in range(40))
