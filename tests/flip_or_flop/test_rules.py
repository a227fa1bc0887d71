from pathlib import Path

import pytest

from tests.support import block, check, deck, deckgen

STEP = [block("brick", 0), block("cube", 0)]
MIRRORED_STEP = [block("brick", 5), block("cube", 6)]
SYMMETRIC = [block("brick", 0), block("cube", 0.5)]


def nudged(mm, colour="red"):
    return [block("brick", 0, colour=colour), block("cube", mm / 30)]


def cubes(count, level=1, base="brick"):
    return {"level": level, "blocks": [block(base, 0, colour="blue"), *[block("cube", 0)] * count]}


def with_colours(spec, **colours):
    return spec | {"colours": colours}


def levels(*numbers, **last):
    return [*({"number": number} for number in numbers[:-1]), {"number": numbers[-1], **last}]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("code", "trips", "near_miss"),
    [
        ("not-enough-blocks", deck(cubes(4), count=3), deck(cubes(3), count=3)),
        ("not-enough-blocks", deck(STEP, blocks=[{"shape": "brick", "colour": "red", "count": 9}]), deck(STEP)),
        ("block-clash", deck(cubes(2), cubes(3), count=4), deck(cubes(1), cubes(3), count=4)),
        (
            "block-clash",
            deck(cubes(2), cubes(3, 2), count=4, levels=levels(1, 2)),
            deck(cubes(2), cubes(3, 2), count=4, levels=levels(1, 2, cheats=False)),
        ),
        (
            "block-clash",
            deck(cubes(2), cubes(3, 3), count=4, levels=levels(1, 3)),
            deck(cubes(2), cubes(3, 3), count=4, levels=levels(1, 2, 3)),
        ),
        (
            "duplicate",
            deck(STEP, [block("cube", 7.1, 1, turn=90), block("brick", 7.1, 0, turn=180, flip=True)]),
            deck(STEP, [block("brick", 0), block("cube", 0, colour="blue")]),
        ),
        (
            "duplicate",
            deck(
                [block("ramp", 0, turn=90)],
                [block("tall", 2, flip=True)],
                shapes={"tall": {"kind": "wedge", "width": 1.5, "height": 3}},
            ),
            deck([block("ramp", 0, turn=90)], [block("ramp", 0)]),
        ),
        ("mirror-twin", deck(STEP, MIRRORED_STEP), deck(STEP, [block("brick", 5), block("cube", 5.75)])),
        ("duplicate", deck(STEP, nudged(0.9), tolerance_mm=1), deck(STEP, nudged(1.2), tolerance_mm=1)),
        (
            "mirror-twin",
            deck(MIRRORED_STEP, nudged(0.9), tolerance_mm=1),
            deck(MIRRORED_STEP, nudged(1.2), tolerance_mm=1),
        ),
        ("near-twin", deck(STEP, nudged(3)), deck(STEP, nudged(10))),
        ("near-twin", deck(MIRRORED_STEP, nudged(3)), deck(MIRRORED_STEP, nudged(3, colour="blue"))),
        ("mirror-twin", deck([block("ramp", 0)], [block("ramp", 0, flip=True)]), deck([block("ramp", 0)], STEP)),
        (
            "symmetric",
            deck([block("cube", 0), block("cube", 1)]),
            deck([block("cube", 0), block("cube", 1, colour="blue")]),
        ),
        ("symmetric", deck(SYMMETRIC), deck({"blocks": SYMMETRIC, "waive": ["symmetric"]})),
        (
            "symmetric",
            deck(SYMMETRIC, {"blocks": [block("cube", 0)], "waive": ["symmetric"]}),
            deck(SYMMETRIC) | {"waive": ["symmetric"]},
        ),
        ("card-count", deck(STEP, levels=levels(1, cards=2)), deck(STEP, levels=levels(1, cards=1))),
        ("empty-level", deck(STEP, levels=levels(1, 2)), deck(STEP, cubes(2, 2), levels=levels(1, 2))),
        ("empty-level", deck(), deck(STEP, levels=levels(1, 2, cards=0))),
        (
            "difficulty-band",
            deck(STEP, levels=levels(1, difficulty=[0, 4])),
            deck(STEP, levels=levels(1, difficulty=[0, 4.1])),
        ),
        ("difficulty-mismatch", deck({"blocks": STEP, "difficulty": 4.2}), deck({"blocks": STEP, "difficulty": 4.1})),
        (
            "unbalanced",
            deck(cubes(4), cubes(3, 2), levels=levels(1, 2)),
            deck(cubes(3), cubes(4, 2), levels=levels(1, 2)),
        ),
        (
            "unbalanced",
            deck(cubes(2), cubes(3), cubes(4, 2), levels=levels(1, 2)),
            deck(cubes(2), cubes(3), cubes(5, 2), levels=levels(1, 2)),
        ),
        (
            "look-alike",
            deck([block("brick", 0)], shapes={"post": {"kind": "box", "width": 1, "height": 2.05}}),
            deck([block("brick", 0)], shapes={"post": {"kind": "box", "width": 1, "height": 2.25}}),
        ),
        (
            "look-alike",
            with_colours(deck(STEP), red="#c8102e", blue="#cc1433"),
            with_colours(deck(STEP), red="#c8102e", blue="#f58220"),
        ),
        (
            "colour-blind",
            with_colours(deck(STEP), red={"hex": "#c0392b", "mark": "none"}, blue={"hex": "#5c7a1e", "mark": "none"}),
            with_colours(deck(STEP), red="#c0392b", blue="#5c7a1e"),
        ),
        (
            "colour-blind",
            with_colours(deck(STEP), red={"hex": "#c0392b", "mark": "dot"}, blue={"hex": "#5c7a1e", "mark": "dot"}),
            with_colours(deck(STEP), red={"hex": "#f58220", "mark": "dot"}, blue={"hex": "#1f6fd0", "mark": "dot"}),
        ),
        (
            "fine-offset",
            deck([block("brick", 0), block("cube", 0.14)], levels=levels(1, scale_mm=10)),
            deck([block("brick", 0), block("cube", 0.15)], levels=levels(1, scale_mm=10)),
        ),
        (
            "tower-too-big",
            deck([block("beam", 0)], levels=levels(1, scale_mm=8.8)),
            deck([block("beam", 0)], levels=levels(1, scale_mm=8.7)),
        ),
        ("small-print", deck([block("beam", 0), block("cube", 17)]), deck([block("beam", 0), block("cube", 16)])),
        ("text-overflow", deck({"blocks": STEP, "name": "Wide " * 30}), deck({"blocks": STEP, "name": "Wide " * 12})),
        ("missing-glyph", deck({"blocks": STEP, "name": "塔"}), deck({"blocks": STEP, "name": "Věž Πύργος Башня"})),
        ("missing-glyph", deck({"blocks": STEP, "name": "برج"}), deck({"blocks": STEP, "name": "Cafe\u0301"})),
        (
            "missing-glyph",
            deck(STEP) | {"wording": {"ticket_title": "\x07"}},
            deck(STEP) | {"wording": {"ticket_title": "Job"}},
        ),
    ],
)
def test_each_rule_trips_and_its_near_miss_does_not(code, trips, near_miss):
    tripped = check(trips)
    assert tripped.finding(code)["line"] >= 1
    assert tripped.status == (1 if any(f["severity"] == "error" for f in tripped.json["findings"]) else 0)
    spared = check(near_miss)
    assert spared.status != 2 and code not in spared.codes


def test_small_print_blames_the_tower_that_shrinks_the_level():
    assert check(deck([block("plank", 0)], [block("cube", 0), block("cube", 30)])).finding("small-print")[
        "blueprints"
    ] == ["t1"]


def test_strict_fails_on_a_warning():
    assert (check(deck(SYMMETRIC)).status, check(deck(SYMMETRIC), "--strict").status) == (0, 1)


def test_an_error_cannot_be_waived():
    assert check(deck(STEP) | {"waive": ["unstable"]}).status == 2


def test_clashes_name_every_card_involved_without_listing_every_pair():
    towers = [[block("cube", 0), block("cube", 2 + n / 4)] for n in range(60)]
    clashes = [f for f in check(deck(*towers, count=3)).json["findings"] if f["code"] == "block-clash"]
    assert len(clashes) <= 60 and all(len(set(f["blueprints"])) == 2 and "red cube" in f["message"] for f in clashes)
    assert {card for finding in clashes for card in finding["blueprints"]} == {f"t{n}" for n in range(60)}


@pytest.mark.parametrize(
    ("code", "bad"),
    [
        ("unstable", block("cube", 1.7)),
        ("wobbly", block("cube", 1.45)),
        ("floating", block("cube", 0, 1.2)),
        ("overlap", block("cube", 0, 0.8)),
    ],
)
def test_a_finding_points_at_its_block_and_its_hint_mends_it(code, bad):
    finding = check(deck([block("brick", 0), bad])).finding(code)
    assert "shape: cube" in Path("deck.yaml").read_text().splitlines()[finding["line"] - 1]
    key, value = finding["hint"].split("`")[1].split(": ")
    assert check(deck([block("brick", 0), bad | {key: float(value)}])).status == 0


def test_text_findings_point_at_the_words():
    finding = check(deck({"blocks": STEP, "name": "塔"})).finding("missing-glyph")
    assert "name:" in Path("deck.yaml").read_text().splitlines()[finding["line"] - 1] and "U+5854" in finding["message"]


def test_rules_lists_each_with_reason_and_remedy():
    rules = {rule["code"]: rule for rule in deckgen("rules", "--format", "json").json["rules"]}
    assert rules["symmetric"]["severity"] == "warning" and rules["block-clash"]["severity"] == "error"
    assert all(
        f"{code} ({rule['severity']})\n  {rule['reason']}\n  Remedy: {rule['remedy']}" in deckgen("rules").out
        for code, rule in rules.items()
    )


PLANK = {"long": {"kind": "box", "width": 15, "height": 1}}


def on_end(*lefts, y=None):
    return [block("long", x, y, turn=90) for x in lefts]


@pytest.mark.parametrize(
    ("blocks", "is_fine"),
    [
        (on_end(0, 0, 0), False),
        ([*on_end(0, 1, 2), *on_end(0, 0)], False),
        (on_end(0, 0.2, 0.2), True),
        ([*on_end(0, 1.5), *on_end(0, 0)], True),
    ],
)
def test_a_thin_blocks_own_thickness_is_no_fine_offset(blocks, is_fine):
    assert ("fine-offset" in check(deck(blocks, shapes=PLANK)).codes) == is_fine


def test_a_fallen_tower_has_no_findings_about_its_score():
    fallen = {"blocks": [block("brick", 0), block("cube", 1.7)], "difficulty": 1}
    assert check(deck(fallen, levels=levels(1, difficulty=[0, 2]))).codes == ["unstable"]
