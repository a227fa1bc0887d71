import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from PIL import Image

from tests.spec.examples import CLEAN, changed
from tests.support import SHIPPED, STARTER, block, check, deck, deckgen, texts, write


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
def test_score_write_changes_nothing_else(newline, encoding):
    text = changed("level: 5", "level: 5  # easy").replace("\n", newline)
    spec = write(text.encode(encoding))
    assert deckgen("score", spec, "--write").status == 0
    assert spec.read_bytes() == text.replace("# easy", f"# easy{newline}      difficulty: 13.1").encode(encoding)


@pytest.mark.parametrize(
    "text",
    [
        changed("level: 5", "Difficulty: '3'   # stale\n      level: 5"),
        json.dumps(yaml.safe_load(CLEAN)),
        changed("- id: gate", "- &gate\n      id: gate")
        + "    - {<<: *gate, id: two, blocks: [{shape: ramp, colour: red, x: 0}]}\n",
    ],
)
def test_score_write_in_other_styles(text):
    spec = write(text)
    assert deckgen("score", spec, "--write").status == 0
    written = yaml.safe_load(spec.read_text(encoding="utf-8").lower())["flip_or_flop"]["blueprints"]
    assert [card["difficulty"] for card in written] == [card["difficulty"] for card in check(spec).json["blueprints"]]
    assert ("# stale" in text) == ("# stale" in spec.read_text(encoding="utf-8"))


def test_score_write_restores_the_shipped_deck_exactly():
    spec = write(re.sub(r"      difficulty: .*\n", "", SHIPPED.read_text(encoding="utf-8")))
    deckgen("score", spec, "--write")
    assert spec.read_bytes() == SHIPPED.read_bytes()


@pytest.mark.parametrize(
    "rest",
    [
        "",
        "flip_or_flop:\n  scoring: {weights: {blocks: 2}}\n",
        "flip_or_flop:\n  unit_mm: 20\n  blueprints:\n    - {id: cat, name: Chat}\n",
        "flip_or_flop:\n  blueprints: [{id: cat, name: Chat}]\n",
    ],
)
def test_score_write_overrides_inherited_scores_in_the_file_named(rest):
    base = write(STARTER.read_text().replace("level: 6", "level: 6\n      difficulty: 1"), "base.yaml").read_bytes()
    spec = write(f"extends: base.yaml\n{rest}")
    assert (
        deckgen("score", spec, "--write").status == 0 == check(spec).status and Path("base.yaml").read_bytes() == base
    )


def test_score_write_refuses_where_it_could_not_be_sure():
    spec = write("extends: shipped\nflip_or_flop: {scoring: {weights: {blocks: 2}}}\n")
    before = spec.read_bytes()
    assert deckgen("score", spec, "--write").status == 2 and spec.read_bytes() == before


def test_each_part_counts_what_it_says():
    tower = [
        block("brick", 0),
        block("cube", 3.5, colour="blue"),
        block("plank", 0.25),
        block("cube", 0.25),
        block("ramp", 1.25, turn=90),
    ]
    weights = dict.fromkeys(deckgen("report", STARTER, "--format", "json").json["weights"], 1)
    (card,) = deckgen("report", write(deck(tower, scoring={"weights": weights})), "--format", "json").json["blueprints"]
    counted = {
        "blocks": 5,
        "shapes": 3,
        "colours": 1,
        "asymmetry": 4,
        "handed": 1,
        "offsets": 3,
        "overhang": 0.417,
        "spans": 1,
        "forced_order": 1,
    }
    assert counted.items() <= card["parts"].items() and card["difficulty"] == pytest.approx(
        sum(card["parts"].values()), abs=0.06
    )


def test_report_finds_the_outlier_and_the_demand():
    spec = {"extends": "shipped", "flip_or_flop": {"blueprints": [{"id": "8-01", "level": 7}]}}
    report = deckgen("report", write(spec), "--format", "json", "-o", "report.png").json
    assert not report["balanced"] and [level["outliers"] for level in report["levels"]] == [[], [], ["8-01"], []]
    dome = next(row for row in report["pool"] if row["shape"] == "dome")
    assert (dome["most_at_once"], dome["cards"]) == (
        2,
        SHIPPED.read_text(encoding="utf-8").count("dome, colour: red, x"),
    )
    assert Image.open("report.png").height > 2000


def test_explain_a_sound_tower():
    run = deckgen("explain", "gate", write(CLEAN), "-o", "gate.svg")
    assert (
        run.status == 0
        and "margin of 10 mm" in run.out
        and "Weakest joint: the red ramp (block 4) on the yellow plank" in run.out
    )
    assert run.out.count(" mm)") == 5 and "4. the red ramp (block 4) at x = 1.5, y = 1.5" in run.out
    assert "#e1008c" not in [element.get("stroke") for element in ElementTree.parse("gate.svg").iter()]
    assert deckgen("explain", "gate", "deck.yaml", "-o", "gate.svg").status == 2


@pytest.mark.parametrize(("x", "way"), [("2.6", "right"), ("-0.8", "left")])
def test_explain_marks_the_block_at_fault_and_the_way_it_tips(x, way):
    run = deckgen("explain", "gate", write(changed("1.5", x)), "-o", "gate.png")
    assert run.status == 1 and f"(block 4) tips to the {way}" in run.out
    picture = Image.open("gate.png")
    marked = picture.crop((0, 0, picture.width, 640)).getchannel("G").point(lambda value: 255 * (value == 0))
    marked.paste(
        0, mask=picture.crop((0, 0, picture.width, 640)).getchannel("R").point(lambda value: 255 * (value != 225))
    )
    left, _, right, _ = marked.getbbox()
    assert (left > picture.width / 2) if way == "right" else (right < picture.width / 2)


def test_the_playtest_sheet_lists_every_card():
    assert deckgen("playtest", SHIPPED).status == 0
    assert len(set(re.findall(r"[5-8]-\d\d", " ".join(texts(Path("playtest.pdf")))))) == 64
