"""How often a tower survives a builder who sets each block a little off."""

import random
import re
from statistics import NormalDist

import pytest

from tests.simulator import falls
from tests.support import block, check, deck, deckgen, write


def survives(blocks, **game):
    run = deckgen("report", write(deck(blocks, min_margin_mm=0, **game)), "--format", "json")
    return run.json["blueprints"][0]["survives"]


def cube_inside_the_edge(mm):
    return [block("beam", 0), block("cube", 5.5 - mm / 30)]


@pytest.mark.parametrize(("inside", "error"), [(5, 4), (5, 2), (1, 2), (12, 10)])
def test_one_block_survives_as_the_normal_curve_says(inside, error):
    expected = NormalDist(sigma=error).cdf(inside)
    assert survives(cube_inside_the_edge(inside), placing_error_mm=error) == pytest.approx(expected, abs=0.002)


def test_a_perfect_builder_never_fails_and_a_tower_that_cannot_stand_never_survives():
    assert survives(cube_inside_the_edge(0.1), placing_error_mm=0) == 1
    assert survives(cube_inside_the_edge(-1)) == 0


def test_errors_add_up_in_a_stack():
    shares = [survives([block("cube", 0)] * height, placing_error_mm=6) for height in (2, 4, 8)]
    assert shares == sorted(set(shares), reverse=True)


def test_explain_names_the_step_that_is_likeliest_to_fail():
    tower = [block("beam", 0), block("cube", 0), block("cube", 5.4, colour="blue")]
    said = deckgen("explain", "t0", write(deck(tower, min_margin_mm=1))).out
    step = re.search(r"Step (\d) is the likeliest to fail, in 7 of 100: setting down the blue cube", said)[1]
    assert f"{step}. the blue cube" in said and "93 builds in 100 stand" in said
    assert "likeliest" not in deckgen("explain", "t0", write(deck(tower[:2]))).out


# Each block has the places in the list of those that it rests on.
TOWERS = {
    "stair": [("brick", 0, []), ("brick", 0.5, [0]), ("brick", 1, [1]), ("cube", 1.7, [2])],
    "gate": [("cube", 0, []), ("cube", 2.7, []), ("plank", 0.2, [0, 1]), ("cube", 2.5, [2])],
    "see-saw": [("cube", 0, []), ("plank", -1, [0]), ("cube", 0.6, [1]), ("cube", -0.9, [1])],
}


@pytest.mark.slow
@pytest.mark.parametrize("name", TOWERS)
def test_it_agrees_with_builds_in_the_simulator(name):
    dice, builds, error_mm = random.Random(1), 100, 5
    planned = [block(shape, x) for shape, x, _ in TOWERS[name]]
    (card,) = check(deck(planned, min_margin_mm=0)).json["blueprints"]

    def stands():
        shifts, placed = {}, []
        for index in card["order"]:
            under = [shifts[lower] for lower in TOWERS[name][index][2]]
            shifts[index] = sum(under) / max(1, len(under)) + dice.gauss(0, error_mm / 30)
            shown = card["blocks"][index]
            placed.append(shown | {"outline": [(x + shifts[index], y) for x, y in shown["outline"]]})
            if len(placed) > 1 and falls({"blocks": placed}, "left", 0):
                return False
        return True

    share = survives(planned, placing_error_mm=error_mm)
    simulated = sum(stands() for _ in range(builds)) / builds
    assert 0.2 < share < 0.9 and simulated == pytest.approx(share, abs=0.1)
