"""The page drops, weighs and judges blocks without Python. It must agree with `check`."""

from random import Random

import pytest

from tests.flip_or_flop.physics.test_properties import random_tower
from tests.screen.playing import at_origin
from tests.support import ROOT, SHAPES, block, build, deck, verdicts

LOAD = """
  const facts = JSON.parse(site.text).games[0].play.facts;
  const modules = ["dropping", "falling", "likeness"].map(name => import(`games/flip_or_flop/screen/page/${name}.js`));
  const {dropped, firstToFall, compare, reflected, towerOn} = Object.assign({}, ...await Promise.all(modules));
"""
WEIGH = """return towers.map(tower => {
  const blocks = dropped(tower.map(([sort, x]) => ({sort: facts.sorts[sort], x})), facts.measures.slack);
  return {heights: blocks.map(block => block.y), stands: !firstToFall(blocks, facts.measures.slack)};
});"""
JUDGE = """return facts.levels.flatMap(level => level.cards).map(card => {
  const tower = towerOn(card, facts);
  const {step, slack} = facts.measures;
  const nudged = tower.map((block, n) => ({...block, x: block.x + 7 + (n % 2) * step / 50}));
  const isRight = built => compare(built, tower, facts).isRight;
  return [card.id, !firstToFall(tower, slack), ...[nudged, tower.slice(1), reflected(tower, facts)].map(isRight)];
});"""


def kind_of(shown):
    return shown["shape"], *at_origin(shown["outline"])[1]


def bridged(random):
    """Planks on several supports, whose loads only a linear programme can share out."""
    blocks = [block("cube", x + random.randint(0, 4) / 10) for x in (0, 2, 4)]
    blocks += [block("plank", x + random.randint(-9, 0) / 10) for x in (-0.5, 3.4)]
    return blocks + [block(random.choice(["plank", "brick", "beam"]), random.randint(-15, 45) / 10) for _ in range(2)]


@pytest.mark.parametrize("tolerance", [{}, {"tolerance_mm": 1}])
def test_seeded_towers_settle_and_stand_as_check_says(player_at, tolerance):
    random = Random(len(tolerance))
    towers = [random_tower(random, random.randint(2, 6), list(SHAPES)) for _ in range(400)]
    towers += [random_tower(random, random.randint(3, 7), ["cube", "brick", "plank", "beam"]) for _ in range(300)]
    towers += [bridged(random) for _ in range(300)]
    cards = verdicts(*towers, **tolerance)
    page = player_at(build(deck([block("cube", 0)], **tolerance), "--target", "screen").folder / "screen").page
    sorts = page.evaluate("JSON.parse(site.text).games[0].play.facts.sorts")
    numbers = {kind_of(sort): n for n, sort in enumerate(sorts)}
    given = [
        [(numbers[kind_of(shown)], entry["x"]) for entry, shown in zip(tower, card["blocks"])]
        for tower, card in zip(towers, cards)
    ]
    results = page.evaluate(f"async towers => {{{LOAD}{WEIGH}}}", given)
    for tower, card, result in zip(towers, cards, results):
        heights = [at_origin(shown["outline"])[0][1] for shown in card["blocks"]]
        assert result == {"heights": pytest.approx(heights, abs=1e-4), "stands": card["stands"]}, tower
    assert 200 < sum(card["stands"] for card in cards) < 800


@pytest.mark.parametrize("name", ["deck", "sets/planks", "sets/unit-blocks"])
def test_every_card_stands_and_matches_only_itself(player_at, our_site, name):
    site = our_site if name == "deck" else build(ROOT / f"specs/{name}.yaml", "--target", "screen").folder / "screen"
    results = player_at(site).page.evaluate(f"async () => {{{LOAD}{JUDGE}}}")
    assert len(results) == 64
    assert [(card_id, found) for card_id, *found in results if found != [True, True, False, False]] == []
