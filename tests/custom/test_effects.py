"""Shapes, gradients, opacity, outlines and shadows, as they come out in a PDF; and what the checks make of them."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests.art_files import BLUE, GREEN, RED, YELLOW, at, quartered, saved, svg
from tests.own_decks import front, own, sheets
from tests.support import HOME_PDF, build, check, deckgen, face, render, texts, write

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
BOX = [10, 10, 40, 40]
RED_TO_BLUE = {"gradient": ["#ff0000", "#0000ff"]}
SOLID_LETTER = {"text": "I", "box": [4, 4, 55, 80], "font": "bold", "size_pt": 150, "align": "centre"}


def near(colour, within=8):
    return pytest.approx(colour, abs=within)


def cut_out():
    image = Image.new("RGBA", (600, 600))
    ImageDraw.Draw(image).ellipse((0, 0, 599, 599), "black")
    return saved(image)


DISCS = {
    "shape": lambda: {"shape": "circle", "box": BOX},
    "bundled picture": lambda: {"picture": "dot", "box": [3.7, 3.7, 52.6, 52.6]},
    "bitmap": lambda: {"picture": cut_out(), "box": BOX},
    "drawing": lambda: {"picture": svg('<g transform="scale(2)"><circle cx="25" cy="25" r="25"/></g>'), "box": BOX},
}
each_disc = pytest.mark.parametrize("disc", DISCS.values(), ids=DISCS)


@pytest.mark.parametrize(
    ("keys", "start", "end"),
    [
        ({}, (10.1, 30), (49.9, 30)),
        ({"angle": 90}, (30, 10.1), (30, 49.9)),
        ({"angle": 225}, (49.9, 49.9), (10.1, 10.1)),
        ({"radial": True}, (30, 30), (49.9, 30)),
        ({"centre": [0, 0]}, (10.1, 10.1), (10.1, 49.9)),
    ],
)
def test_a_gradient_runs_from_end_to_end_of_its_box(keys, start, end):
    card = front({"shape": "rect", "box": BOX, "fill": RED_TO_BLUE | keys}, per_mm=20)
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    colours = [at(card, *point, 20) for point in (start, middle, end)]
    assert colours == [near((255, 0, 0)), near((128, 0, 128)), near((0, 0, 255))]


def test_a_gradient_takes_cells_stops_and_clear_colours():
    fill = {"gradient": ["{hue}", "{hue}", "none", "black"], "stops": [0.1, 0.25, 0.5, 1]}
    card = front({"shape": "rect", "box": BOX, "fill": fill}, cells={"hue": "#ff0000"})
    assert [at(card, x, 30) for x in (11, 19, 25, 40)] == [near((255, 0, 0))] * 2 + [
        near((255, 128, 128)),
        near((128,) * 3),
    ]


@each_disc
def test_a_gradient_fills_a_shape_or_a_picture(disc):
    card = front(disc() | {"fill": RED_TO_BLUE})
    assert at(card, 12, 30)[0] > 200 < at(card, 48, 30)[2] and at(card, 30, 30) == near((128, 0, 128))
    assert at(card, 12, 12) == WHITE


def test_words_in_a_gradient_with_every_effect_are_still_text_once():
    layer = SOLID_LETTER | {
        "colour": RED_TO_BLUE | {"angle": 90},
        "stroke": "black",
        "shadow": {"blur": 0},
        "opacity": 0.99,
    }
    card = front(layer)
    assert at(card, 31.75, 28)[0] > 200 < at(card, 31.75, 60)[2]
    assert texts(sheets(own(front=[layer]))["file"])[0].startswith("I 100 mm")


@each_disc
def test_opacity_lets_the_ground_show(disc):
    card = front({"shape": "rect", "fill": "#ff0000"}, disc() | {"fill": "#0000ff", "opacity": 0.25})
    assert at(card, 30, 30) == near((191, 0, 64))


def test_a_group_fades_as_one_thing():
    layers = [{"shape": "rect", "fill": "#ff0000"}, {"shape": "circle", "fill": "#000000"}]
    assert at(front({"group": layers, "box": BOX, "opacity": 0.5}), 30, 30) == near((128, 128, 128))


@each_disc
def test_an_outline_follows_the_shape(disc):
    card = front(disc() | {"fill": "#0000ff", "stroke": "#e61414", "stroke_mm": 2})
    assert [at(card, x, y) for x, y in ((9.4, 30), (15.4, 15.4), (11, 11), (7, 30))] == [
        near(RED),
        near(RED),
        WHITE,
        WHITE,
    ]


@each_disc
@pytest.mark.parametrize(("blur", "past_the_edge"), [(0, 255), (2, 215)])
def test_a_shadow_is_the_shape_moved_and_blurred(disc, blur, past_the_edge):
    shadow = {"x": 8, "y": 0, "blur": blur, "colour": "#000000"}
    card = front(disc() | {"fill": "#0000ff", "shadow": shadow}, per_mm=10)
    colours = [at(card, x, y, 10) for x, y in ((45, 30), (54, 30), (59, 30), (57, 11))]
    assert colours == [near((0, 0, 255)), near(BLACK), near((past_the_edge,) * 3, 12), WHITE]


def test_a_shadow_falls_the_same_way_however_its_layer_is_turned():
    card = front({"shape": "rect", "box": BOX, "turn": 180, "shadow": {"x": 3, "y": 3, "blur": 0}})
    assert at(card, 51.5, 30) == near((128,) * 3) and at(card, 8.5, 30) == WHITE


def test_low_ink_keeps_only_the_shadows_of_words_and_blanks_fields():
    shadow = {"x": 3, "y": 0, "blur": 0, "colour": "#e61414"}
    layers = [
        {"shape": "rect", "fill": {"gradient": ["field navy", "wash navy"]}},
        {"shape": "rect", "box": [5, 5, 10, 10], "shadow": shadow},
        SOLID_LETTER | {"shadow": shadow},
    ]
    card = face(sheets(own([{"id": "a"}], front=layers), "--theme", "low-ink"), "a")
    assert at(card, 16.5, 10) == at(card, 5, 80) == WHITE and at(card, 37, 45) == RED


@pytest.mark.parametrize(
    ("layer", "share"),
    [
        ({"shape": "hexagon"}, 0.6495),
        ({"shape": "polygon", "sides": 4}, 0.5),
        ({"shape": "polygon", "points": [[0, 0], [40, 0], [0, 20]]}, 0.25),
        ({"shape": "star", "sides": 4, "depth": 0.5}, 0.3536),
        ({"shape": "rect", "corner_mm": [40, 0, 0, 0]}, 0.7854),
        ({"shape": "polygon", "sides": 4, "corner_mm": 50}, 0.3927),
        ({"shape": "rect", "padding_mm": [10, 0, 0, 20]}, 0.375),
        ({"shape": "line", "stroke_mm": 0.6}, 0.015),
        ({"shape": "line", "stroke_mm": 4, "dash_mm": [8, 8]}, 0.06),
    ],
    ids=str,
)
def test_a_shape_covers_its_share_of_its_box(layer, share):
    card = front(layer | {"box": BOX, "fill": "#000000"}, per_mm=10).crop((50, 50, 550, 550)).convert("L")
    assert (255 - np.asarray(card, float)).sum() / 255 / 400**2 == pytest.approx(share, abs=0.004)


@pytest.mark.parametrize(("keys", "lefts"), [({"gap_mm": 5}, [5, 20, 35]), ({"align": "justify"}, [5, 25, 45])])
def test_what_is_repeated_can_be_spaced(keys, lefts):
    card = front({"shape": "rect", "box": [5, 5, 50, 10], "repeat": 3, "fill": "#e61414"} | keys)
    assert [x for x in range(60) if at(card, x + 0.5, 10) == RED] == [left + x for left in lefts for x in range(10)]


def test_a_warning_of_the_preflight_can_be_waived():
    small = own(front=[NAVY, WORDS | {"size_pt": 6, "colour": "white"}])
    warned, waived = (
        deckgen("build", write(small | more), "--target", "press") for more in ({}, {"waive": ["pdf-small-text"]})
    )
    assert "pdf-small-text" in warned.err and waived.status == 0 and "pdf-small-text" not in waived.err


def test_corners_go_clockwise_from_the_top_left():
    card = front({"picture": saved(Image.new("RGB", (600, 600), RED)), "box": BOX, "corner_mm": [0, 8, 0, 0]})
    assert [at(card, x, y) for x, y in ((11, 11), (49, 11), (49, 49), (11, 49))] == [RED, WHITE, RED, RED]


def test_a_polygons_sides_at_the_cut_go_on_into_the_bleed():
    corner = {"shape": "polygon", "points": [[0, 0], [30, 0], [0, 30]], "fill": "#000000"}
    page = render(build(own(front=[corner]), "--target", "press").file(role="cards")["file"]).convert("L")
    assert [at(page, x, y) < 80 for x, y in ((0.3, 0.3), (20, 0.3), (0.3, 20), (25, 25))] == [True, True, True, False]


@pytest.mark.parametrize(("focus", "colour"), [([0.9, 0], GREEN), ("0% 100%", BLUE), ("{focus}", YELLOW)])
def test_a_picture_is_cropped_round_its_focus(focus, colour):
    wide, tall = saved(quartered((2400, 600)), "wide.png"), saved(quartered((600, 2400)), "tall.png")
    layers = [
        {"picture": wide, "box": [5, 5, 20, 20], "focus": focus},
        {"picture": tall, "box": [5, 35, 20, 20], "focus": focus},
    ]
    card = front(*layers, cells={"focus": "0.8, 0.8"})
    assert at(card, 15, 8 if colour == GREEN else 22) == at(card, 8 if colour == BLUE else 22, 45) == colour


def test_a_picture_shows_through_letters():
    art = saved(Image.new("RGB", (750, 1050), RED))
    card = front(SOLID_LETTER | {"id": "letter", "hide": True}, {"picture": art, "inside": "letter"})
    assert at(card, 31.75, 45) == RED and at(card, 20, 45) == WHITE


@pytest.mark.parametrize(
    ("layer", "words"),
    [
        ({"shape": "polygon"}, "`sides` or its `points`"),
        ({"shape": "rect", "corner_mm": [1, 2]}, "4 corners"),
        ({"shape": "rect", "stroke": "red", "dash_mm": [1, 0]}, "gaps"),
        ({"text": "a", "padding_mm": 21}, "no room"),
        ({"shape": "rect", "fill": RED_TO_BLUE | {"stops": [1, 0]}}, "in order"),
        ({"shape": "rect", "fill": RED_TO_BLUE | {"radial": True, "angle": 9}}, "no `angle`"),
        ({"shape": "rect", "fill": {"gradient": ["red", "bleu"]}}, 'no colour "bleu"'),
        ({"shape": "rect", "shadow": "{shade}"}, 'no column "shade"'),
        ({"picture": "star", "focus": [2, 0]}, "not a point"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_keys_that_cannot_be_drawn_are_refused(layer, words):
    run = check(own(front=[layer | {"box": BOX}]))
    assert run.status == 2 and words in run.finding("schema")["message"]


WORDS = {"text": "Some words here", "box": [6, 6, 50, 10]}
NAVY = {"shape": "rect", "fill": "navy"}


@pytest.mark.parametrize(
    ("faint", "clear"),
    [
        ([WORDS | {"opacity": 0.2}], [WORDS | {"opacity": 0.8}]),
        ([{"group": [WORDS], "opacity": 0.2}], [{"group": [WORDS], "opacity": 0.8}]),
        (
            [NAVY | {"opacity": 0.2}, WORDS | {"colour": "white"}],
            [NAVY | {"opacity": 0.8}, WORDS | {"colour": "white"}],
        ),
        ([WORDS, NAVY | {"opacity": 0.8}], [WORDS, NAVY | {"opacity": 0.2}]),
        (
            [NAVY | {"fill": {"gradient": ["navy", "white"], "angle": 90}}, WORDS],
            [NAVY | {"fill": {"gradient": ["white", "navy"], "angle": 90}}, WORDS],
        ),
        ([WORDS | {"colour": {"gradient": ["black", "white"]}}], [WORDS | {"colour": {"gradient": ["black", "navy"]}}]),
        ([WORDS | {"colour": "white", "shadow": "black"}], [WORDS | {"shadow": {"colour": "black", "blur": 0}}]),
        (
            [{"shape": "rect", "box": [0, 20, 60, 20], "shadow": {"y": -18, "colour": "black"}}, WORDS],
            [{"shape": "rect", "box": [0, 20, 60, 20], "shadow": {"y": 18, "colour": "black"}}, WORDS],
        ),
        (
            [WORDS | {"colour": "white", "stroke": "black", "opacity": 0.2}],
            [WORDS | {"colour": "white", "stroke": "black", "opacity": 0.8}],
        ),
    ],
)
def test_contrast_is_judged_on_the_finished_face(faint, clear):
    assert check(own(front=faint)).codes == ["low-contrast"] and check(own(front=clear)).codes == []


@pytest.mark.parametrize(
    ("hidden", "shown"),
    [
        ([WORDS, NAVY | {"opacity": 0.95}], [WORDS, NAVY | {"opacity": 0.1}]),
        (
            [{"stack": [{"text": "Words"}]}, {"group": [NAVY]}],
            [{"group": [NAVY | {"fill": "ivory"}]}, {"stack": [{"text": "Words"}]}],
        ),
        (
            [{"id": "s", "shape": "rect", "box": [0, 0, 20, 20], "hide": True}, WORDS | {"inside": "s"}],
            [{"id": "s", "shape": "rect", "box": [0, 0, 40, 20], "hide": True}, WORDS | {"inside": "s"}],
        ),
    ],
)
def test_covered_words_are_found_on_the_finished_face(hidden, shown):
    assert check(own(front=hidden)).codes == ["hidden-text"] and check(own(front=shown)).codes == []


@pytest.mark.parametrize("change", [{"opacity": 0.5}, {"shadow": {"blur": 2}}, {"fill": RED_TO_BLUE | {"angle": 5}}])
def test_a_changed_effect_is_reprinted(change):
    layer = {"shape": "rect", "box": BOX, "opacity": 0.6, "shadow": {"blur": 1}, "fill": RED_TO_BLUE}
    build(own(front=[layer]), *HOME_PDF)
    since = (*HOME_PDF, "--changed-since", "out/manifest.json")
    assert not build(own(front=[layer]), *since).files(reprint=True)
    assert build(own(front=[layer | change]), *since).files(reprint=True)


def test_the_safe_area_can_be_set():
    words = {"text": "Near the cut", "box": [2.5, 10, 50, 8]}
    assert check(own(front=[words])).codes == ["out-of-place"]
    assert check(own(front=[words], safe_mm=2.5)).codes == []
    assert check(own(front=[words | {"box": [5, 10, 50, 8]}], top={"cards": {"safe_mm": "1/4 in"}})).codes == [
        "out-of-place"
    ]


def test_our_layouts_and_the_box_called_safe_follow_the_safe_area():
    assert check(own(safe_mm=7)).codes == []
    card = front({"shape": "rect", "box": "safe", "fill": "#e61414"}, safe_mm=7)
    assert at(card, 6.5, 30) == WHITE and at(card, 7.5, 30) == RED
