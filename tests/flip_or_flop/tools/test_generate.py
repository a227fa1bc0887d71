import os
from collections import Counter
from pathlib import Path

import pytest
import yaml

from deckgen.text.fonts import DEFAULT_FONTS
from tests.spec.examples import CLEAN
from tests.support import SHIPPED, STARTER, check, deck, deckgen, process, write


def generate(spec, *flags, seed=1):
    run = deckgen(
        "generate", spec if isinstance(spec, Path) else write(spec), "--seed", seed, "-o", "new.yaml", "--force", *flags
    )
    assert run.status == 0, run.err
    made = check(Path("new.yaml"), "--strict")
    assert made.status == 0
    return made.json["blueprints"]


def forms(cards):
    """Without colour, and the same for a tower and its mirror image."""

    def form(card, way):
        left = min(way * x for shown in card["blocks"] for x, _ in shown["outline"])
        return sorted(
            sorted((round(way * x - left, 4), round(y, 4)) for x, y in shown["outline"]) for shown in card["blocks"]
        )

    return {str(min(form(card, 1), form(card, -1))) for card in cards}


def test_the_shipped_pool_gives_64_towers_of_different_forms_with_their_levels_block_counts():
    cards = generate(SHIPPED)
    assert Counter((card["level"], len(card["blocks"])) for card in cards) == {(n, n): 16 for n in (5, 6, 7, 8)}
    assert len(forms(cards)) == 64


def test_another_seed_gives_other_towers():
    assert len(forms(generate(STARTER, seed=1)) & forms(generate(STARTER, seed=2))) <= 8


def test_the_text_around_the_blueprints_stays():
    before, after = STARTER.read_text().partition("  blueprints:")[0], "\n# The end.\nwording: {rules: Regeln}\n"
    generate(STARTER.read_text() + after)
    assert Path("new.yaml").read_text().startswith(before) and Path("new.yaml").read_text().endswith(after)


def test_a_font_is_still_found_from_another_folder():
    Path("mine").mkdir()
    Path("mine/a.ttf").write_bytes(DEFAULT_FONTS["bold"].read_bytes())
    generate(write(CLEAN + "theme: {fonts: {body: a.ttf}}\n", "mine/deck.yaml"))
    assert yaml.safe_load(Path("new.yaml").read_bytes())["theme"] == {"fonts": {"body": "mine/a.ttf"}}


def test_a_seed_means_one_deck():
    generate(STARTER)
    process(
        "generate", STARTER, "--seed", 1, "-o", "again.yaml", env=os.environ | {"PYTHONHASHSEED": "5"}
    ).communicate()
    assert Path("again.yaml").read_bytes() == Path("new.yaml").read_bytes()


def boxes(unit_mm, **sizes):
    shapes = {name: {"kind": "box", "width": width, "height": height} for name, (width, height) in sizes.items()}
    pool = [{"shape": shape, "colour": colour, "count": 4} for shape in shapes for colour in ("red", "blue")]
    spec = deck(levels=[{"number": number, "cards": 6} for number in (1, 2, 3)], unit_mm=unit_mm, blocks=pool)
    del spec["flip_or_flop"]["blueprints"]
    spec["flip_or_flop"] |= {"shapes": shapes, "depth": 25 if unit_mm == 1 else 1}
    return spec


@pytest.mark.parametrize(
    "spec",
    [
        boxes(30, cube=(1, 1), brick=(2, 1)),
        boxes(1, cube=(25, 25), rod=(75, 25), slab=(50, 12.5)),
        boxes(40, bar=(1.875, 0.375), end=(0.625, 0.375)),
    ],
)
def test_any_pool_unit_and_levels_with_nothing_to_start_from(spec):
    assert len(forms(generate(spec))) == 18


def test_a_small_pool_gets_smaller_towers():
    assert {len(card["blocks"]) for card in generate(CLEAN)} == {4}


def test_kept_cards_stay_and_the_rest_fits_round_them():
    before, after = check(STARTER).json["blueprints"], generate(STARTER, "--keep", "cat,house", "--keep", "boat")
    assert len(after) == 32 and [card["id"] for card in after if card in before] == ["house", "cat", "boat"]


def test_kept_cards_from_both_ends_of_a_level_push_the_levels_apart():
    cards = check(SHIPPED).json["blueprints"]
    ends = [
        pick((card for card in cards if card["level"] == 8), key=lambda card: card["difficulty"])["id"]
        for pick in (min, max)
    ]
    assert len(generate(SHIPPED, "--keep", ",".join([*ends, "5-03", "6-09"]))) == 64


BANDS = [{"number": 4, "cards": 5, "difficulty": [12, 13]}, {"number": 6, "cards": 5, "difficulty": [17, 18.5]}]


def test_bands_are_met():
    scores = [card["difficulty"] for card in generate({"extends": str(STARTER), "flip_or_flop": {"levels": BANDS}})]
    assert [12 <= score <= 13 for score in scores[:5]] + [17 <= score <= 18.5 for score in scores[5:]] == [True] * 10


def test_an_extending_spec_becomes_whole():
    generate({"extends": str(STARTER), "flip_or_flop": {"levels": BANDS}})
    assert "extends" not in yaml.safe_load(Path("new.yaml").read_bytes())


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"blocks": [{"shape": "cube", "colour": "red", "count": 6}]}, "gives each team only 3 blocks"),
        ({"blocks": [{"shape": "roof", "colour": "red", "count": 60}]}, "the pool gave 0 sound towers"),
        ({"levels": [{"number": 5, "difficulty": [90, 99]}]}, "outside its band"),
    ],
)
def test_an_impossible_request_says_what_is_short(changes, words):
    run = deckgen("generate", write(deck(**changes)), "--seed", 1, "-o", "new.yaml")
    assert run.status == 1 and words in run.err and not Path("new.yaml").exists()


def test_it_does_not_overwrite_unasked():
    write("mine", "new.yaml")
    assert deckgen("generate", "--seed", 1, "-o", "new.yaml").status == 2 and Path("new.yaml").read_text() == "mine"


def test_a_fault_in_a_kept_card_is_shown_in_the_spec_that_was_given():
    spec = write(STARTER.read_text().replace("Tugboat", "塔"))
    line = spec.read_text(encoding="utf-8").splitlines().index("      name: 塔") + 1
    run = deckgen("generate", spec, "--seed", 1, "--keep", "boat", "-o", "new.yaml")
    assert run.status == 1 and f"deck.yaml:{line}:13: error[missing-glyph]" in run.err
