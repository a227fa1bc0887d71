import difflib
import json
import random
import re
from pathlib import Path

import pytest
import yaml

from deckgen.diagnostics import DeckgenError
from deckgen.games.flip_or_flop.editor.draft import version_of
from deckgen.preview.edit_requests import Editing
from deckgen.preview.follower import Follower
from deckgen.project import load_project
from tests.support import check, write

HEAD = """\
deckgen: 1
colours: {red: "#c00", blue: "#00c"}
flip_or_flop:
  shapes:
    cube: {kind: box, width: 1, height: 1}
    ramp: {kind: wedge, width: 2, height: 1}
  blocks:
    - {shape: cube, colour: red, count: 20}
    - {shape: cube, colour: blue, count: 20}
    - {shape: ramp, colour: red, count: 9}
  levels: [{number: 1}, {number: 2}]
"""
INDENTED = (
    HEAD
    + """\
  blueprints:
    # The first.
    - id: a    # its id
      name: 'Zoë'
      level: 1
      blocks:    # from the bottom
        # The base.
        - {shape: cube, colour: red, x: 0}    # left
        - &right {shape: cube, colour: red, x: 1.0}    # right
        # The top.
        - shape: ramp
          Color: red    # always
          x: 0
          flip: true

    # The second.
    - {id: b, level: 1, blocks: [{shape: cube, colour: blue, x: 0}, {shape: ramp, colour: red, x: 1}]}
  rounds: 3    # last
"""
)
SHARED = (
    HEAD
    + """\
  blueprints:
  - id: b
    level: 1
    blocks: &whole
    - &one {shape: cube, colour: red, x: 0}
    - {shape: ramp, colour: red, x: 1, flip: true}
  - id: a
    level: 1
    blocks:
    - *one
    - {<<: *one, x: 1, turn: 90}
  - {id: c, level: 2, blocks: *whole}
  - id: d
    level: 2
    blocks: *whole    # the same"""
)
STYLES = {
    "indented": INDENTED,
    "windows": INDENTED.replace("\n", "\r\n"),
    "shared": SHARED,
    "json": json.dumps(yaml.safe_load(INDENTED), indent=2),
    "one-line": yaml.safe_dump(yaml.safe_load(INDENTED), default_flow_style=True, width=9999),
    "spread": yaml.safe_dump(yaml.safe_load(INDENTED), default_flow_style=False),
    "bracketed": HEAD
    + """\
  blueprints: [
    {id: a, name: "Not #1", level: 1, blocks: [    # opens
      {shape: cube, colour: red, x: 0},    # same
      {shape: cube, colour: red,    # inside
       flip: true, x: 1},    # same
      {shape: ramp, colour: red, x: 0}    # closes
    ]},    # between
    {id: b, level: 1, blocks: [{shape: cube, colour: blue, x: 0}]}]
""",
    "inherited": "extends: base.yaml    # no more",
    "overridden": "extends: base.yaml\nflip_or_flop:\n  blueprints:\n    - {id: a, name: Mine}\n  rounds: 4\n",
    "overridden-game": "extends: base.yaml\nflip_or_flop: {rounds: 4}\n",
}


def after(text, card_id, *changes, **keys):
    """The spec's text once that card has been saved."""
    write(INDENTED, "base.yaml")
    editor = load_project(write(text)).products[0].editor()
    draft = json.loads(json.dumps(editor.answer("open", {"id": card_id})["draft"]))
    draft["card"] |= keys
    for change in changes:
        draft = json.loads(json.dumps(editor.answer("judge", {"draft": draft, "change": change})["draft"]))
    return editor.saved({"draft": draft})[0]


def changed_lines(old, new):
    return [line for line in difflib.ndiff(old.splitlines(), new.splitlines()) if line[0] in "+-"]


def comments(text):
    return sorted(re.findall(r"(?<=\s)# [^\r\n]*", text))


def deleted(text, card_id):
    write(INDENTED, "base.yaml")
    editor = load_project(write(text)).products[0].editor()
    return editor.without({"draft": json.loads(json.dumps(editor.answer("open", {"id": card_id})["draft"]))})


def ids_in(text):
    return [card.id for card in load_project(write(text)).products[0].deck.blueprints]


CUBE = {"do": "add", "shape": "cube", "colour": "red", "x": 0, "height": 0}


def move(block, x, **more):
    return {"do": "move", "block": block, "x": x, **more}


def test_a_moved_block_changes_one_number():
    assert after(INDENTED, "a", move(1, 1.25)) == INDENTED.replace("x: 1.0}", "x: 1.25}")
    assert after(INDENTED, "b", move(1, 2)) == INDENTED.replace("x: 1}]", "x: 2}]")
    assert after(INDENTED, "a") == INDENTED


def test_details_stay_when_a_block_is_moved():
    text = INDENTED.replace("x: 0}    # left", "x: 0, detail: wheel}").replace("name: 'Zoë'", "facing: left")
    card = yaml.safe_load(after(text, "a", move(0, -1)))["flip_or_flop"]["blueprints"][0]
    assert card["facing"] == "left" and {"shape": "cube", "colour": "red", "x": -1, "detail": "wheel"} in card["blocks"]


def test_a_key_that_returns_to_its_default_is_dropped():
    assert changed_lines(INDENTED, after(INDENTED, "a", {"do": "flip", "block": 2})) == ["-           flip: true"]


def test_comments_go_with_their_blocks():
    text = after(INDENTED, "a", move(1, 1, height=9))
    assert sorted(text.splitlines()) == sorted(INDENTED.splitlines())
    assert text.index("# left") < text.index("# The top.") < text.index("flip: true") < text.index("# right")
    assert "# The top." in after(INDENTED, "a", {"do": "remove", "block": 2})


@pytest.mark.parametrize("name", ["No", "a: b # c", "“x”", "1.10", "'", "[x], {y}", "*a", "null", ""])
@pytest.mark.parametrize("style", ["indented", "json", "one-line"])
def test_a_name_stays_text(name, style):
    assert load_project(write(after(STYLES[style], "a", name=name))).products[0].deck.blueprints[0].name == name


def test_an_inherited_card_gets_an_override_with_only_what_changed():
    text = after(STYLES["inherited"], "b", level=2)
    assert text == STYLES["inherited"] + "\nflip_or_flop:\n  blueprints:\n    - {id: b, level: 2}"


def test_an_alias_is_written_out_and_an_anchor_in_use_is_refused():
    assert changed_lines(SHARED, after(SHARED, "a", move(0, -1))) == [
        "-     - *one",
        "+     - {shape: cube, colour: red, x: -1}",
    ]
    assert all("# the same" in after(SHARED, card, move(1, 2)) for card in "cd")
    with pytest.raises(DeckgenError, match="anchor"):
        after(SHARED, "b", move(1, 2))


def test_a_measured_spec_gets_its_units():
    text = INDENTED.replace("width: 1, height: 1", "width: 30 mm, height: 30 mm")
    assert "x: 37.5 mm}" in after(text, "a", move(1, 1.25))


def test_a_declared_score_is_kept_true():
    text = after(INDENTED.replace("      level: 1\n", "      level: 1\n      difficulty: 1\n"), "a", move(1, 1.25))
    assert "difficulty-mismatch" not in {finding.code for finding in load_project(write(text)).findings}


@pytest.mark.sweep
@pytest.mark.parametrize("style", STYLES)
def test_any_changes_can_be_saved_in_any_style(style):
    """`saved` reads its text back, and refuses unless the card is as drafted and all else as before."""
    dice, old = random.Random(style), STYLES[style]
    for _ in range(12):
        changes, count = [], 0 if (is_new := dice.random() < 0.25) else 2
        for _ in range(dice.randint(1, 5)):
            what = (
                dice.choice(
                    ["add", "move", "turn", "flip", "colour", "raise", "lower", "remove"][: 8 if count > 1 else 7]
                )
                if count
                else "add"
            )
            new = {
                "shape": dice.choice(["cube", "ramp"]),
                "colour": "red",
                "x": dice.randint(-4, 4) / 2,
                "height": dice.random() * 3,
            }
            changes.append({"do": what, "block": dice.randrange(count or 1), **new})
            count += (what == "add") - (what == "remove")
        text = after(old, None if is_new else "a", *changes, name="New", level=dice.choice([1, 2]))
        assert text.count("\n") == text.count("\r\n") if style == "windows" else "\r" not in text
        assert comments(text) == comments(old)
        assert style != "json" or json.loads(text)


def test_the_encoding_stays():
    editing = Editing(Follower(write(INDENTED.encode("utf-16"))))
    draft = json.loads(json.dumps(editing.answer("/editor/flip_or_flop/open", {"id": "b"})["draft"]))
    draft["card"]["level"] = 2
    editing.answer("/editor/flip_or_flop/save", {"draft": draft})
    assert Path("deck.yaml").read_bytes() == INDENTED.replace("id: b, level: 1", "id: b, level: 2").encode("utf-16")


def test_a_card_is_saved_in_its_own_language_while_a_translation_is_shown():
    write("key,source,fr\nflip_or_flop.blueprints.a.name,Zoë,Zoé\n", "words.csv")
    follower = Follower(write(INDENTED + "translations: words.csv\n"), "fr")
    assert follower.snapshot.games[0]["groups"][0]["cards"][0]["name"] == "Zoé"
    draft = json.loads(json.dumps(Editing(follower).answer("/editor/flip_or_flop/open", {"id": "a"})["draft"]))
    draft["card"]["level"] = 2
    Editing(follower).answer("/editor/flip_or_flop/save", {"draft": draft})
    saved = yaml.safe_load(follower.spec.read_bytes())["flip_or_flop"]["blueprints"][0]
    assert (saved["name"], saved["level"]) == ("Zoë", 2)


def test_a_towers_detail_gets_a_new_address_when_its_levels_band_changes():
    specs = (INDENTED, INDENTED, INDENTED.replace("{number: 1}", "{number: 1, difficulty: [90, 99]}"))
    first, again, banded = (Follower(write(text)).snapshot.games[0]["groups"][0]["cards"][0]["steps"] for text in specs)
    assert first == again != banded


@pytest.mark.parametrize("style", ["indented", "windows", "bracketed"])
def test_every_comment_outlives_the_blocks_that_it_was_beside(style):
    """As after Generate, where no block is left."""
    text = after(STYLES[style], "a", *[{"do": "remove", "block": 0}] * 3, CUBE)
    assert comments(text) == comments(STYLES[style])


def test_a_comment_outlives_the_key_that_it_was_beside():
    text = after(INDENTED.replace("flip: true", "flip: true    # faces left"), "a", {"do": "flip", "block": 2})
    assert "# faces left" in text and "flip" not in yaml.safe_load(text)["flip_or_flop"]["blueprints"][0]["blocks"][2]


@pytest.mark.parametrize("by", ["deck.yaml", "middle.yaml"])
def test_a_new_card_does_not_take_the_id_of_a_removed_one(by):
    write(INDENTED.replace("id: b,", "id: 1-01,"), "first.yaml")
    removing = "extends: first.yaml\nflip_or_flop:\n  blueprints:\n    - {id: 1-01, remove: true}\n"
    write(removing, "middle.yaml")
    assert ids_in(after(removing if by == "deck.yaml" else "extends: middle.yaml\n", None, CUBE)) == ["a", "1-02"]


@pytest.mark.parametrize(
    "text",
    [
        HEAD,
        HEAD + "  blueprints: []    # none yet\n  rounds: 3\n",
        json.dumps(yaml.safe_load(HEAD + "  blueprints: []")),
        "extends: base.yaml\nflip_or_flop:\n  blueprints: []    # none yet\n",
        "extends: base.yaml\nflip_or_flop:\n  blueprints: ~    # none yet\n  rounds: 3\n",
        "extends: base.yaml\nflip_or_flop: {blueprints: null}\n",
    ],
)
def test_the_first_tower_of_an_empty_list_is_its_only_one(text):
    saved = after(text, None, CUBE)
    assert ids_in(saved) == ["1-01"] and comments(saved) == comments(text)


def counts(text):
    return [level.cards for level in load_project(write(text)).products[0].deck.levels.values()]


@pytest.mark.parametrize("is_inherited", [False, True])
def test_a_true_count_of_cards_stays_true(is_inherited):
    text = INDENTED.replace("{number: 1}, {number: 2}", "{number: 1, cards: 2}, {number: 2, cards: 0}")
    if is_inherited:
        text = f"extends: {write(text, 'counted.yaml')}\n"
    assert counts(after(text, None, CUBE)) == [3, 0]
    assert counts(after(text, "a", level=2)) == [1, 1]
    assert counts(deleted(text, "a")) == [1, 0]


def test_a_count_that_is_still_a_target_stays():
    assert counts(after(INDENTED.replace("{number: 1}", "{number: 1, cards: 16}"), None, CUBE)) == [16, None]


@pytest.mark.slow
def test_a_new_tower_on_the_shipped_deck_breaks_no_count():
    assert "card-count" not in {
        found["code"] for found in check(after("extends: shipped", None, CUBE)).json["findings"]
    }


@pytest.mark.parametrize("order", ["ab", "ba"])
@pytest.mark.parametrize("style", sorted(STYLES.keys() - {"shared"}))
def test_cards_can_be_deleted_in_any_style(style, order):
    text = deleted(STYLES[style], order[0])
    assert ids_in(text) == [order[1]]
    text = deleted(text, order[1])
    assert ids_in(text) == []
    outside = ("# The first.", "# The second.", "# last", "# between", "# no more")
    assert all(comment in text for comment in outside if comment in STYLES[style])
    assert style != "json" or json.loads(text)


def test_a_deletion_takes_only_the_cards_own_lines():
    lines = INDENTED[INDENTED.index("    - id: a") : INDENTED.index("\n    # The second.")]
    assert deleted(INDENTED, "a") == INDENTED.replace(lines, "")
    with pytest.raises(DeckgenError):
        deleted(SHARED, "b")


@pytest.mark.parametrize("style", ["inherited", "overridden-game"])
def test_deleting_ones_only_card_leaves_the_inherited_ones(style):
    assert ids_in(deleted(after(STYLES[style], None, CUBE), "1-01")) == ["a", "b"]


def test_a_change_of_facing_in_the_file_is_another_version():
    turned = INDENTED.replace("{id: b, level: 1,", "{id: b, level: 1, facing: left,")
    cards = (load_project(write(text)).products[0].deck.blueprints[1] for text in (INDENTED, turned))
    assert len(set(map(version_of, cards))) == 2
