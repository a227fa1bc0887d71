"""Groups, placed layouts, stacks, and words that share a size."""

import pypdfium2
import pytest

from tests.art_files import RED, at
from tests.own_decks import front, own, sheets, text_file
from tests.support import check, texts, write

WHITE = (255, 255, 255)
DOT = {"shape": "rect", "box": [0, 0, 5, 5], "fill": "#e61414"}
BADGE = {"badge": {"layers": [{"shape": "circle", "fill": "gold"}, {"text": "<{value}>", "align": "centre"}]}}
LONG = "Many more words go here. "


def sizes_and_tops(spec, letters):
    """The type size of each of those letters, and how far below its card's top it stands."""
    entry = sheets(spec)
    page = pypdfium2.PdfDocument(entry["file"])[0]
    words = page.get_textpage()
    top = entry["cards"][0]["box_mm"][1]
    places = [words.get_text_range().index(letter) for letter in letters]
    size = pypdfium2.raw.FPDFText_GetFontSize
    return [(round(size(words, n), 2), (page.get_height() - words.get_charbox(n)[3]) * 25.4 / 72 - top) for n in places]


def test_a_groups_layers_count_from_its_corner_and_turn_with_it():
    group = {"group": [{"group": [DOT], "box": [2, 2, 9, 9]}], "box": [20, 30, 20, 20]}
    assert at(front(group), 24, 34) == RED != at(front(group), 21, 31)
    assert at(front(group | {"turn": 90}), 36, 34) == RED != at(front(group | {"turn": 90}), 24, 34)


def test_a_group_with_round_corners_cuts_its_layers_off():
    card = front({"group": [DOT | {"box": [0, 0, 30, 30]}], "box": [10, 10, 20, 20], "corner_mm": 6})
    assert [at(card, *point) for point in ((10.5, 10.5), (20, 20), (35, 20))] == [WHITE, RED, WHITE]


def test_a_layout_is_written_once_and_placed_with_its_own_cells():
    layers = [
        {"layout": "badge", "box": [5, 5, 12, 12], "cells": {"value": "{attack}"}, "when": "attack"},
        {"layout": "badge", "box": [25, 5, 12, 12], "cells": {"Value": "+{bonus}"}, "when": "bonus"},
    ]
    spec = own(text_file("name,attack,bonus\nA,0,2\nB,3,\n"), {"layouts": BADGE}, front=layers)
    assert texts(sheets(spec)["file"])[0].startswith("<0> <+2> <3> 50 mm")
    assert check(spec).json["decks"][0]["unused_columns"] == []


def test_a_back_that_places_a_layout_takes_its_cells_from_each_card():
    layouts = {"mark": {"layers": [{"text": "<{sign}>"}]}}
    spec = own(
        [{"sign": "A", "card": "x"}, {"sign": "B", "card": "y"}],
        {"layouts": layouts},
        front=[{"text": "{card}"}],
        back=[DOT, "mark"],
    )
    assert {"<A>", "<B>"} <= set(texts(sheets(spec)["file"])[1].split())


def test_a_placed_layout_needs_its_cells():
    assert 'no column "value"' in check(own(top={"layouts": BADGE}, front=[DOT, "badge"])).finding("schema")["message"]


def nested(depth):
    return {"group": [nested(depth - 1)]} if depth else {"text": "a"}


@pytest.mark.parametrize(
    ("layouts", "words"),
    [
        ({"a": {"layers": ["b"]}, "b": {"layers": ["a"]}}, "place each other"),
        ({"a": {"layers": [nested(9)]}}, "more than 8 deep"),
        ({name: {"layers": [inner] * 100} for name, inner in zip("abcd", [*"bcd", {"shape": "rect"}])}, "5,000 layers"),
    ],
    ids=["circle", "depth", "size"],
)
def test_nesting_is_bounded(layouts, words):
    run = check(own(top={"layouts": layouts}, front="a"))
    assert run.status == 2 and words in run.finding("schema")["message"]


def test_nesting_up_to_the_limit_is_drawn():
    assert check(own(front=[nested(8)])).codes == []


def test_a_fault_in_a_group_is_blamed_on_its_own_line():
    spec = write(
        "deckgen: 1\ndecks:\n- id: a\n  cards: [{name: A}]\n  front:\n"
        "  - group:\n    - {text: A}\n    - {text: B, colur: red}\n"
    )
    assert check(spec).finding("schema")["line"] == 8


def stack(rules, flavour, **keys):
    layers = [{"text": "{rules}", "size_pt": 12}, {"shape": "line", "when": "rules and flavour"}, {"text": "{flavour}"}]
    keys = {"box": [5, 10, 50, 40], "valign": "top", "size_pt": 9} | keys
    return own([{"rules": rules, "flavour": flavour}], front=[{"stack": layers, **keys}])


def test_a_stack_puts_each_text_under_the_last_whatever_their_lengths():
    (_, first), (_, short) = sizes_and_tops(stack("Rules", "Zest"), "RZ")
    ((_, after_two_lines),) = sizes_and_tops(stack("Rules\nrules", "Zest"), "Z")
    ((_, alone),) = sizes_and_tops(stack("", "Zest"), "Z")
    assert after_two_lines - short == pytest.approx(12 * 1.2 * 25.4 / 72, abs=0.02)
    assert first == pytest.approx(11.1, abs=0.2) and alone == pytest.approx(10.8, abs=0.2) and short > first + 7


def test_the_texts_of_a_stack_shrink_together():
    spec = stack("Rules " + LONG * 8, "Zest " + LONG * 3)
    (rules, _), (flavour, top) = sizes_and_tops(spec, "RZ")
    assert check(spec).codes == [] and rules < 11 and flavour == pytest.approx(0.75 * rules, abs=0.01) and top < 46


@pytest.mark.parametrize(("rules", "flavour", "column"), [(LONG * 30, "Zest", "rules"), ("Rules", "w" * 90, "flavour")])
def test_a_stack_that_cannot_fit_blames_its_longest_text(rules, flavour, column):
    (finding,) = check(stack(rules, flavour)).json["findings"]
    assert (
        finding["code"] == "text-overflow" and {"rules": rules, "flavour": flavour}[column][:20] in finding["message"]
    )


def test_a_stacks_panel_stays_on_a_card_with_no_words():
    assert at(front({"stack": [{"text": "{rules}"}], "fill": "#e61414"}, cells={"rules": ""}), 30, 40) == RED


def test_a_stack_with_no_room_for_its_pictures_is_reported():
    layers = [{"picture": "star", "height_mm": 12}] * 2
    assert check(own(front=[{"stack": layers, "box": [5, 5, 40, 26]}])).codes == []
    assert check(own(front=[{"stack": layers, "box": [5, 5, 40, 20]}])).codes == ["out-of-place"]


@pytest.mark.parametrize("layer", [{"text": "{text}"}, {"stack": [{"text": "{text}"}]}], ids=["text", "stack"])
def test_same_size_sets_every_card_as_small_as_the_longest_needs(layer):
    cards = [{"text": "Quick"}, {"text": "Zest " + LONG * 6}]
    layer |= {"box": [5, 5, 50, 20], "size_pt": 14}
    (short, _), (long, _) = sizes_and_tops(own(cards, front=[layer]), "QZ")
    same = sizes_and_tops(own(cards, front=[layer | {"same_size": True}]), "QZ")
    assert short == 14 > long and [size for size, _ in same] == [long, long]


def test_same_size_holds_across_layouts_that_inherit_it():
    base = {"layers": [{"text": "{text}", "box": [5, 5, 50, 20], "size_pt": 14, "same_size": True}]}
    cards = [{"text": "Quick", "look": "base"}, {"text": "Zest " + LONG * 6, "look": "other"}]
    spec = own(cards, {"layouts": {"base": base, "other": {"extends": "base"}}}, front="{look}")
    (short, _), (long, _) = sizes_and_tops(spec, "QZ")
    assert short == long < 14
