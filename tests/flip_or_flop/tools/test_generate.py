import os
import re
from pathlib import Path

import pytest
import yaml

from deckgen.text.fonts import DEFAULT_FONTS
from tests.decks import pool
from tests.generating import FEW, forms, generate, made, run_generate
from tests.spec.examples import CLEAN
from tests.support import SHAPES, SHIPPED, STARTER, check, deck, deckgen, process, write

pytestmark = pytest.mark.slow


def test_the_text_around_the_blueprints_stays():
    text = STARTER.read_text().replace("{number: ", "{cards: 2, number: ")
    before, after = text.partition("  blueprints:")[0], "\n# The end.\nwording: {rules: Regeln}\n"
    generate(text + after)
    assert Path("new.yaml").read_text().startswith(before) and Path("new.yaml").read_text().endswith(after)


def test_a_font_is_still_found_from_another_folder():
    Path("mine").mkdir()
    Path("mine/a.ttf").write_bytes(DEFAULT_FONTS["bold"].read_bytes())
    generate(
        write(CLEAN.replace("number: 5", "number: 5, cards: 1") + "theme: {fonts: {body: a.ttf}}\n", "mine/deck.yaml")
    )
    assert yaml.safe_load(Path("new.yaml").read_bytes())["theme"] == {"fonts": {"body": "mine/a.ttf"}}


def test_a_seed_means_one_deck():
    generate(FEW)
    process(
        "generate", "deck.yaml", "--seed", 1, "-o", "again.yaml", env=os.environ | {"PYTHONHASHSEED": "5"}
    ).communicate()
    assert Path("again.yaml").read_bytes() == Path("new.yaml").read_bytes()


def boxes(unit_mm, **sizes):
    shapes = {name: {"kind": "box", "width": width, "height": height} for name, (width, height) in sizes.items()}
    pool = [{"shape": shape, "colour": colour, "count": 4} for shape in shapes for colour in ("red", "blue")]
    spec = deck(levels=[{"number": number, "cards": 6} for number in (1, 2, 3)], unit_mm=unit_mm, blocks=pool)
    del spec["flip_or_flop"]["blueprints"]
    spec["flip_or_flop"]["shapes"] = shapes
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
    assert max(len(card["blocks"]) for card in generate(CLEAN.replace("number: 5", "number: 5, cards: 4"))) < 5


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
    generate(FEW)
    assert "extends" not in yaml.safe_load(Path("new.yaml").read_bytes())


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"blocks": [{"shape": "cube", "colour": "red", "count": 6}]}, "gives each team only 3 blocks"),
        ({"blocks": [{"shape": "roof", "colour": "red", "count": 60}]}, "the pool gave 0 sound towers"),
        ({"levels": [{"number": 5, "cards": 1, "difficulty": [90, 99]}]}, "outside its band"),
    ],
)
def test_an_impossible_request_says_what_is_short(changes, words):
    run = deckgen("generate", write(deck(**changes)), "--seed", 1, "-o", "new.yaml")
    assert run.status == 1 and words in run.err and not Path("new.yaml").exists()


def test_it_does_not_overwrite_unasked():
    write("mine", "new.yaml")
    assert deckgen("generate", "--seed", 1, "-o", "new.yaml").status == 2 and Path("new.yaml").read_text() == "mine"


def test_a_fault_in_a_kept_card_is_shown_in_the_spec_that_was_given():
    spec = write(STARTER.read_text().replace("Tugboat", "塔").replace("{number: ", "{cards: 2, number: "))
    line = spec.read_text(encoding="utf-8").splitlines().index("      name: 塔") + 1
    run = deckgen("generate", spec, "--seed", 1, "--keep", "boat", "-o", "new.yaml")
    assert run.status == 1 and f"deck.yaml:{line}:13: error[missing-glyph]" in run.err


SCANT = deck(blocks=pool(4, cube="red", brick="blue"), levels=[{"number": 4, "blocks": 3, "cards": 40}])


def test_a_short_level_is_written_only_when_asked():
    refused = run_generate(SCANT)
    found = int(re.search(r"needs 40 new cards and has (\d+)", refused.err)[1])
    assert refused.status == 1 and "--allow-short" in refused.err and not Path("new.yaml").exists()
    assert "has warnings" in run_generate(SCANT, "--allow-short").out
    checked = check(Path("new.yaml")).json
    assert 0 < len(checked["blueprints"]) == found < 40
    assert {finding["code"] for finding in checked["findings"]} == {"near-twin"}


def test_a_short_level_tries_other_numbers_of_blocks():
    run = run_generate(deck(blocks=pool(12, cube="red"), levels=[{"number": 4, "cards": 16}]))
    assert len({len(card["blocks"]) for card in made(run)}) > 1 and "more or fewer than 4 blocks" in run.out


def small(shapes, blocks, cards=4, **game):
    spec = deck(blocks=blocks, levels=[{"number": 5, "cards": cards}], **game)
    spec["flip_or_flop"]["shapes"] = {name: SHAPES[name] for name in ("cube", "brick", "plank")} | shapes
    return spec


PLAIN = pool(6, cube="red", brick="blue", plank="red")


def test_a_block_that_is_owned_once_goes_on_one_card():
    cards = generate(small({"arch": SHAPES["arch"]}, PLAIN + pool(1, arch="red")))
    assert sum(shown["shape"] == "arch" for card in cards for shown in card["blocks"]) == 1


@pytest.mark.parametrize(
    ("shape", "reason"),
    [
        ({"kind": "outline", "width": 1, "height": 1, "points": [[1, 0], [2, 1], [1, 2], [0, 1]]}, "no flat face"),
        ({"kind": "cylinder", "width": 0.3, "height": 5}, "too slender"),
        ({"kind": "wedge", "width": 90, "height": 60, "depth": 30}, "too large"),
    ],
)
def test_a_block_that_is_left_out_is_reported_with_the_reason(shape, reason):
    run = run_generate(small({"odd": shape}, PLAIN + pool(2, odd="red"), cards=2))
    assert made(run) and re.search(f"Left out: the red odd, since .*{reason}", run.out)


def test_the_spec_s_own_tilt_is_kept_to():
    assert min(card["tilt_deg"] for card in generate(small({}, PLAIN, min_tilt_deg=17))) >= 17


def test_blocks_that_nearly_match_get_a_tolerance_and_are_used():
    roof = {"roof": {"kind": "triangle", "width": 1.97, "height": 0.97}}
    run = run_generate(small(roof, PLAIN + pool(4, roof="red")))
    assert "roof" in {shown["shape"] for card in made(run) for shown in card["blocks"]}
    assert "`tolerance_mm: 1`" in run.out


def test_a_spec_in_millimetres_that_gives_no_depth_gets_one():
    spec = boxes(1, cube=(25, 25), rod=(75, 25))
    spec["flip_or_flop"]["levels"] = [{"number": 5, "cards": 2}]
    run = run_generate(spec)
    assert made(run) and "`depth: 25`" in run.out


def test_a_set_in_inches_is_written_in_inches():
    sizes = {"cube": ("1 in", "1 in"), "brick": ("2 in", "1 in"), "plank": ("3 in", "1/2 in")}
    shapes = {name: {"kind": "box", "width": w, "height": h, "depth": "1 in"} for name, (w, h) in sizes.items()}
    generate(small(shapes, PLAIN))
    assert re.search(r"x: \d[\d/ ]* in", Path("new.yaml").read_text()) and " mm" not in Path("new.yaml").read_text()
