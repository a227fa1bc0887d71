"""A whole deck for each common set of blocks."""

from collections import Counter
from pathlib import Path

import pytest
import yaml

from deckgen.games.flip_or_flop.generator.subjects.library import library
from tests.generating import forms, generate
from tests.support import ROOT, SHIPPED, check, deckgen

pytestmark = pytest.mark.slow

SUBJECTS = {subject.name for subject in library(())}
SETS = {"painted-100": 58, "unit-blocks": 58, "planks": 48, "tumbling-tower": 54}


def assert_is_a_whole_deck(cards, spec, least_subjects):
    names = [card["name"] for card in cards]
    assert Counter(card["level"] for card in cards) == dict.fromkeys((5, 6, 7, 8), 16)
    assert len(set(names) - {"", *(card["id"] for card in cards)}) == len(forms(cards)) == 64
    assert len(SUBJECTS.intersection(names)) >= least_subjects
    assert [card["id"] for card in cards if card["tilt_deg"] < (10 if card["level"] == 5 else 6)] == []
    figures = deckgen("report", spec, "--format", "json").json["blueprints"]
    assert [card["id"] for card in figures if card["survives"] < 0.85] == []
    shapes = yaml.safe_load(spec.read_bytes())["flip_or_flop"]["shapes"]
    assert {shown["shape"] for card in cards for shown in card["blocks"]} == set(shapes)


@pytest.mark.parametrize("name", SETS)
def test_a_bundled_set_comes_with_a_whole_deck(name):
    spec = ROOT / "specs" / "sets" / f"{name}.yaml"
    assert_is_a_whole_deck(check(spec).json["blueprints"], spec, SETS[name])


@pytest.mark.parametrize("name", ["unit-blocks", "planks"])
def test_a_set_gets_a_new_whole_deck(name):
    cards = generate(ROOT / "specs" / "sets" / f"{name}.yaml", seed=2)
    assert_is_a_whole_deck(cards, Path("new.yaml"), SETS[name])
    assert len({shown["face"] for card in cards for shown in card["blocks"]}) == 3


def test_the_shipped_pool_gives_another_deck_for_another_seed():
    other, cards = generate(SHIPPED, seed=2), generate(SHIPPED)
    assert_is_a_whole_deck(cards, Path("new.yaml"), 58)
    assert all(len(card["blocks"]) == card["level"] for card in cards)
    assert forms(cards) != forms(other)
