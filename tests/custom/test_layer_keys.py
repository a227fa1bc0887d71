"""Every key that a layer takes has its effect."""

import pytest
from PIL import Image, ImageChops

from deckgen.spec.keys.layers import FaceLayerSpec
from tests.art_files import BLUE, RED, at, quartered, saved, svg
from tests.own_decks import front, own, sheets
from tests.support import build, check, deckgen, face, render, texts, write

WHITE = (255, 255, 255)
BOX = [8, 8, 40, 24]
KINDS = {
    "text": {"text": "Some **words** that take two lines\n\nOK", "box": BOX, "fill": "pink"},
    "picture": {"picture": "art.svg", "box": BOX},
    "tall picture": {"picture": "art.svg", "box": [8, 8, 24, 40]},
    "cropped picture": {"picture": "art.svg", "box": BOX, "fit": "cover"},
    "rect": {"shape": "rect", "box": BOX},
    "circle": {"shape": "circle", "box": BOX},
    "rays": {"shape": "rays", "box": BOX},
    "whole rect": {"shape": "rect"},
    "layout": {"layout": "inner"},
    "star": {"shape": "star", "box": BOX, "stroke": "navy", "fill": "gold"},
    "line": {"shape": "line", "box": BOX},
    "group": {
        "group": [{"shape": "rect", "fill": "light main", "box": [0, 0, 20, 20]}, {"text": "**Inner** words"}],
        "box": BOX,
    },
    "stack": {"stack": [{"text": "Some **words** that take more than one line"}, {"text": "More"}], "box": BOX},
}
CHANGES = {
    "box": [12, 12, 30, 30],
    "inside": "window",
    "when": "empty",
    "unless": "id",
    "hide": True,
    "repeat": 3,
    "turn": 30,
    "both_ways": True,
    "fit": "cover",
    "colour": "teal",
    "fill": "orange",
    "stroke": "red",
    "stroke_mm": 1,
    "corner_mm": 6,
    "font": "display",
    "size_pt": 14,
    "leading": 2,
    "align": "right",
    "valign": "top",
    "wrap": False,
    "markup": False,
    "padding_mm": 3,
    "height_mm": 9,
    "dash_mm": [2, 2],
    "opacity": 0.5,
    "shadow": {"x": -5},
    "sides": 7,
    "depth": 0.2,
    "points": [[0, 0], [20, 5], [5, 20]],
    "focus": [0.1, 0.1],
    "gap_mm": 4,
    "capitals": True,
}
# What is true already, or has no room to show in that box.
NOTHING_TO_DO = {
    "picture": {"valign"},
    "tall picture": {"align"},
    "cropped picture": {"fit", "align"},
    "circle": {"valign"},
    "whole rect": {"both_ways"},
    "star": {"valign"},
    "layout": {"corner_mm"},
}


def test_these_tests_know_every_key():
    kinds = {"text", "picture", "shape", "group", "stack", "part", "layout"}
    with_tests_of_their_own = {"id", "mirror", "cells", "same_size", "hyphenate", "keywords"}
    assert set(FaceLayerSpec.keys) - set(CHANGES) == kinds | with_tests_of_their_own


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_a_key_changes_the_card_or_has_a_finding(kind):
    svg('<rect width="100" height="100" fill="currentColor"/><circle cx="30" cy="20" r="15"/>')
    window = {"id": "window", "shape": "circle", "box": [5, 5, 25, 25], "hide": True}
    layouts = {"inner": {"layers": [{"text": "**Inner** words " * 3, "box": BOX, "colour": "main"}]}}

    def spec(layer, name):
        return {"id": name, "cards": [{"id": "a", "empty": ""}], "front": [window, layer]}

    decks = {"usual": spec(KINDS[kind], "usual")}
    for key in CHANGES.keys() - NOTHING_TO_DO.get(kind, set()):
        deck = spec(KINDS[kind] | {key: CHANGES[key]}, key.replace("_", "-"))
        findings = check({"deckgen": 1, "layouts": layouts, "decks": [deck]}).json["findings"]
        if not any(f"`{key}`" in finding["message"] for finding in findings):
            decks[key] = deck
    built = build(
        {"deckgen": 1, "layouts": layouts, "decks": list(decks.values())}, "--target", "home", "--format", "pdf"
    )
    cards = {key: face(built.sheets(f"deck-{deck['id']}"), "a") for key, deck in decks.items()}
    ignored = {key for key, card in cards.items() if not ImageChops.difference(card, cards["usual"]).getbbox()}
    assert ignored == {"usual"}


@pytest.mark.parametrize(
    "layer",
    [
        {"picture": "star", "box": BOX, "size_pt": 9},
        {"shape": "rect", "colour": "red"},
        {"text": "a", "fit": "cover"},
        {"text": "a", "corner_mm": 2},
        {"shape": "rect", "box": BOX, "align": "right"},
    ],
)
def test_a_key_with_no_meaning_is_a_warning(layer):
    assert check(own(front=[layer])).codes == ["idle-key"]


def test_a_layer_that_changes_its_kind_is_not_blamed_for_what_it_inherits():
    layouts = {"base": {"layers": [{"id": "a", "text": "Hi", "size_pt": 9, "box": BOX}]}}
    assert check(own(top={"layouts": layouts}, front=["base", {"id": "a", "picture": "star"}])).codes == []


def test_copies_of_the_bundled_layouts_have_no_idle_keys():
    names = [line.split()[0] for line in deckgen("layouts").out.splitlines() if line.strip()]
    copies = [run.out.partition("layouts:\n")[2] for name in names if (run := deckgen("layouts", name)).status == 0]
    assert len(copies) > 10
    spec = "extends: shipped\ndecks: [{id: a, cards: [{name: A}, {text: B}]}]\nlayouts:\n" + "".join(copies)
    assert check(write(spec)).codes == []


@pytest.mark.slow
def test_outlined_words_stay_text_and_need_no_other_contrast():
    layer = {"text": "HIH", "size_pt": 60, "colour": "white", "stroke": "#e61414", "stroke_mm": 1}
    spec = own([{"id": "a"}], front=[layer])
    row = [at(front(layer), x / 4, 40) for x in range(8, 40)]
    assert check(spec).codes == [] and texts(sheets(spec)["file"])[0].count("HIH") == 1
    assert row.count(RED) in (3, 4, 5, 6) and row[0] == row[-1] == WHITE
    assert check(own(front=[layer | {"stroke": "ivory"}])).codes == ["low-contrast"]


def test_a_picture_is_rounded_where_it_lies():
    art = saved(Image.new("RGB", (600, 600), RED))
    card = front({"picture": art, "box": [5, 5, 50, 20], "align": "right", "corner_mm": 5})
    assert [at(card, x, y) for x, y in ((34, 15), (36, 15), (35.6, 5.6), (54, 15))] == [WHITE, RED, WHITE, RED]


def test_a_cropped_picture_keeps_the_side_that_is_asked_for():
    layer = {"picture": saved(quartered()), "box": [5, 5, 40, 10], "fit": "cover"}
    assert [at(front(layer | {"valign": side}), 10, 10) for side in ("top", "bottom")] == [RED, BLUE]


def test_the_outline_of_a_whole_face_is_a_border_that_fills_the_bleed():
    spec = own(front=[{"shape": "rect", "stroke": "black", "stroke_mm": 2, "corner_mm": 3}])
    page = render(build(spec, "--target", "press").file(role="cards")["file"])
    assert at(page, 0.3, 0.3) == at(page, 4.8, 40) == at(page, 5.5, 5.5) != at(page, 5.7, 40) == WHITE


def test_words_are_reflected_on_a_mirrored_card_only_if_asked():
    layer = {"text": "L", "box": [10, 10, 40, 20], "size_pt": 40, "fill": "#e61414"}
    kept, turned = (front(layer | more, mirrored=True, variant="mirrored") for more in ({}, {"mirror": True}))
    assert at(kept, 9, 20) == at(turned, 51, 20) == RED and at(turned, 9, 20) == WHITE
