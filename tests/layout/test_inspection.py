import re

import pytest
import yaml

from deckgen.checks.inspection import Surface, inspected
from deckgen.scene.colour import BLACK, WHITE, from_hex
from deckgen.scene.items import Path, Symbol, clipped, kept_in, placed
from deckgen.scene.paths import Box, ellipse, rectangle
from deckgen.text.fonts import DEFAULT_FONTS, load_font
from deckgen.text.shaper import FontList
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter
from tests.decks import both_games
from tests.support import HOME_PDF, build, check, difference, face

AREA, PLACE = Box(0, 0, 60, 60), Box(10, 10, 40, 10)
SETTER = Typesetter({role: FontList([load_font(file)]) for role, file in DEFAULT_FONTS.items()}, 6)
HUGE = "M256 20 L460 220 L256 492 L52 220Z"


def codes(*items):
    return [finding.code for finding in inspected([Surface("a card", items, AREA)], dict)]


def words(colour=BLACK, font="body", box=PLACE):
    return SETTER.line("Some words", Style(font, 12, colour, "centre"), box)


def ground(colour, box=AREA):
    return Path(rectangle(box), colour)


@pytest.mark.parametrize(
    ("grey", "font", "is_faint"),
    [
        ("#979797", "body", True),
        ("#939393", "body", False),
        ("#bbbbbb", "display", True),
        ("#b4b4b4", "display", False),
    ],
)
def test_the_least_contrast(grey, font, is_faint):
    assert codes(words(from_hex(grey), font)) == ["low-contrast"] * is_faint


@pytest.mark.parametrize(
    ("beneath", "is_faint"),
    [
        ([ground(BLACK)], True),
        ([ground(BLACK), ground(WHITE, PLACE)], False),
        ([ground(BLACK, Box(30, 0, 30, 60))], True),
        ([Symbol([placed([ground(BLACK, Box(0, 0, 6, 6))], 0, 0, scale=10)])], True),
        ([clipped([ground(BLACK)], ellipse(30, 45, 10))], False),
        ([Path(rectangle(AREA), stroke=BLACK)], False),
    ],
    ids=["dark", "a plate", "half", "nested", "clipped away", "an outline"],
)
def test_the_ground_is_what_shows_behind_the_words(beneath, is_faint):
    assert codes(*beneath, words()) == ["low-contrast"] * is_faint


def test_words_that_many_cards_share_are_judged_on_each():
    shared = Symbol([words()])
    surfaces = [Surface("a light card", [shared], AREA), Surface("a dark card", [ground(BLACK), shared], AREA)]
    assert ["a dark card" in finding.message for finding in inspected(surfaces, dict)] == [True]


@pytest.mark.parametrize(("radius", "strays"), [(5.5, True), (5.2, False)])
def test_art_keeps_to_its_box(radius, strays):
    assert codes(kept_in([Path(ellipse(*PLACE.centre, radius), BLACK)], PLACE, "a disc")) == ["out-of-place"] * strays


@pytest.mark.parametrize(("y", "strays"), [(47, True), (40, False)])
def test_words_keep_to_the_card(y, strays):
    assert codes(placed([words()], 0, y)) == ["out-of-place"] * strays


@pytest.mark.slow
@pytest.mark.parametrize("role", ['ink: "#ffffff"', 'paper: "#202020"', 'ground: "#111111"', 'gold: "#1d2951"'])
def test_faint_text_is_blamed_on_the_colour_that_was_set(role):
    run = check(f'extends: shipped\ncolours: {{red: "#e0302f"}}\ntheme:\n  palette:\n    {role}\n')
    assert {(finding["code"], finding["line"]) for finding in run.json["findings"]} == {("low-contrast", 5)}


def with_emblem(*layers):
    spec = both_games(pictures={"gem": list(layers)})
    spec["flip_or_flop"]["teams"][0]["emblem"] = "gem"
    return spec


def test_a_picture_on_another_scale_gets_a_hint_that_mends_it():
    finding = check(with_emblem({"path": HUGE, "fill": "main"})).finding("picture-too-big")
    change = yaml.safe_load(re.search("`(.*?)`", finding["hint"])[1])
    assert check(with_emblem({"path": HUGE, "fill": "main"} | change)).codes == []


def test_a_picture_on_another_scale_covers_nothing_else():
    spilling = with_emblem({"path": "M-300 -300 H400 V400 H-300Z", "fill": "main", "stroke": "none"})
    square = with_emblem({"path": "M0 0 H100 V100 H0Z", "fill": "main", "stroke": "none"})
    only = ("--only", "owls-peek")
    first, second = (
        build(spec, *HOME_PDF, *only, folder=name).file(variant="normal")
        for name, spec in {"a": spilling, "b": square}.items()
    )
    assert all(difference(*(face(e, "owls-peek", side) for e in (first, second))) < 0.2 for side in ("front", "back"))


def test_a_picture_that_overhangs_a_little_is_shrunk_to_fit():
    assert check(with_emblem({"path": "M-15 0 H115 V100 H-15Z", "fill": "main"})).codes == []
