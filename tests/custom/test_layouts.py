from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageOps

from tests.art_files import BLUE, GREEN, QUARTERS, RED, YELLOW, alike, at, quartered, quarters, saved, svg
from tests.decks import both_games
from tests.fonts import font_file
from tests.own_decks import front, own, sheets, text_file
from tests.support import HOME_PDF, build, check, deckgen, difference, face, render, texts, write

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
BLOT = {"shape": "rect", "fill": "black"}


def inked(image, per_mm=4):
    """The box round all that is not white, clear of the cut marks."""
    inside = ImageOps.crop(image.convert("L"), 3).point(lambda value: 255 * (value < 155))
    return [(edge + 3) / per_mm for edge in inside.getbbox()]


def only(colour, image):
    mask = Image.new("1", image.size)
    mask.putdata([pixel == colour for pixel in zip(*(band.tobytes() for band in image.split()))])
    return [edge / 4 for edge in mask.getbbox() or ()]


def test_a_box_is_in_mm_from_the_cut_cards_top_left():
    assert inked(front(BLOT | {"box": [10, "2 cm", "1 in", 5]}, size="tarot")) == pytest.approx(
        [10, 20, 35.4, 25], abs=0.3
    )


@pytest.mark.parametrize("layer", [{"shape": "rect", "fill": "#e61414"}, {"picture": "art.png", "fit": "cover"}])
def test_what_reaches_the_cut_runs_into_the_bleed(layer):
    saved(Image.new("RGB", (900, 900), RED))
    spec = own(front=[layer | {"box": [0, 0, 63.5, 40]}])
    page = render(build(spec, "--target", "press").file(role="cards")["file"])
    assert check(spec).codes == [] and at(page, 0.3, 0.3) == at(page, 69.4, 42) != at(page, 35, 44.5)


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        *((cell, "when") for cell in ("x", "1", "yes", "WAHR", "10", "Nobody")),
        *((cell, "unless") for cell in ("", "FALSE", "FALSCH", "0", "no", "N", "-", "Nein")),
    ],
)
def test_a_layer_can_depend_on_a_cell(cell, shown):
    layers = [{"text": word, word: "Is Rare"} for word in ("when", "unless")]
    words = texts(sheets(own([{"is rare": cell}], front=layers))["file"])[0].split()
    assert [word for word in words if word in ("when", "unless")] == [shown]


def test_a_cost_of_0_that_is_printed_is_a_cost():
    cards = [{"id": "a", "cost": "0"}, {"id": "b", "cost": "-"}]
    page = texts(sheets(own(cards, front=[{"text": "Pay {cost}", "when": "cost"}]))["file"])[0]
    assert "Pay 0" in page and page.count("Pay") == 1


@pytest.mark.parametrize(
    ("count", "more", "wanted"),
    [
        (2, {}, [10, 10, 20.6, 15]),
        (2, {"align": "right"}, [39.4, 10, 50, 15]),
        (20, {}, [10, 11.6, 50, 13.4]),
        (2, {"box": [10, 10, 5, 40], "valign": "top"}, [10, 10, 15, 20.6]),
    ],
)
def test_a_symbol_is_repeated_by_a_number(count, more, wanted):
    card = front(BLOT | {"repeat": "{cost}", "box": [10, 10, 40, 5]} | more, cells={"cost": count})
    assert inked(card) == pytest.approx(wanted, abs=0.4)


def test_turned_text_fills_its_box():
    left, top, right, bottom = inked(
        front({"text": "A long spine title", "box": [5, 10, 8, 60], "turn": 90, "size_pt": 16})
    )
    assert 5 < left < right < 13 and top == pytest.approx(10, abs=0.5) and bottom > 45


def test_a_layer_can_be_drawn_both_ways_and_inside_a_shape():
    assert inked(front(BLOT | {"box": [5, 6, 4, 4], "both_ways": True})) == pytest.approx([5, 6, 58.5, 82.9], abs=0.4)
    window = {"id": "window", "shape": "circle", "box": [20, 20, 10, 10], "hide": True}
    assert inked(front(window, BLOT | {"inside": "window"})) == pytest.approx([20, 20, 30, 30], abs=0.3)


@pytest.mark.parametrize(
    ("written", "colour"),
    [("{hue}", (0, 0, 128)), ("on {hue}", WHITE), ("on gold", BLACK), ("light #000", (153,) * 3), ("main", (1, 2, 3))],
)
def test_colours(written, colour):
    assert at(front({"shape": "rect", "fill": written}, cells={"hue": "Navy"}, colour="#010203"), 30, 30) == colour


def test_a_file_can_be_named_by_a_cell_and_recoloured():
    svg('<circle cx="50" cy="50" r="50"/>', "Fire.svg")
    assert (
        at(front({"picture": "{kind}.svg", "box": [10, 10, 20, 20], "fill": "#e61414"}, cells={"kind": "Fire"}), 20, 20)
        == RED
    )


@pytest.mark.parametrize(("mirror", "wanted"), [(True, [GREEN, RED, YELLOW, BLUE]), (False, QUARTERS)])
def test_a_mirrored_deck_reflects_its_pictures_in_place(mirror, wanted):
    card = front(
        {"picture": saved(quartered()), "box": [5, 5, 30, 30], "mirror": mirror}, mirrored=True, variant="mirrored"
    )
    assert alike(quarters(card, (20, 20)), wanted)


def test_words_take_cells_and_plurals():
    layer = {"text": "{Name} costs {Mana Cost, plural, one {# coin} other {# coins}}"}
    words = texts(sheets(own([{"name": "A", "mana cost": 1}, {"name": "B", "mana cost": 2}], front=[layer]))["file"])[0]
    assert "A costs 1 coin " in words + " " and "B costs 2 coins" in words


def test_a_layout_extends_another_and_a_cell_can_choose_it():
    layouts = {
        "base": {
            "boxes": {"spot": [10, 10, 5, 5]},
            "layers": [BLOT | {"id": "a", "box": "spot"}, BLOT | {"id": "b", "box": [50, 70, 5, 5]}],
        },
        "other": {
            "extends": "base",
            "boxes": {"spot": [20, 20, 5, 5]},
            "layers": [{"id": "a", "fill": "#e61414"}, {"id": "b", "hide": True}],
        },
    }
    entry = sheets(own([{"id": name, "look": name} for name in layouts], {"layouts": layouts}, front="{look}"))
    assert inked(face(entry, "base")) == pytest.approx([10, 10, 55, 75], abs=0.3)
    assert (
        inked(face(entry, "other")) == pytest.approx([20, 20, 25, 25], abs=0.3)
        and at(face(entry, "other"), 22, 22) == RED
    )


@pytest.mark.parametrize(
    ("layer", "code", "words"),
    [
        ({"text": "{nmae}"}, "schema", 'no column "nmae"'),
        ({"text": "a", "when": "rare"}, "schema", 'no column "rare"'),
        ({"text": "a", "box": "title"}, "schema", 'no box "title"'),
        ({"text": "a", "box": [5, 5, 0, 5]}, "schema", "no width"),
        ({"text": "a", "shape": "rect"}, "schema", "exactly one thing"),
        ({"id": "title", "size_pt": 9}, "schema", "exactly one thing"),
        ({"text": "a", "colour": "rde"}, "schema", 'no colour "rde"'),
        ({"text": "{name, plural, one {a}}"}, "schema", "other"),
        ({"part": "tower"}, "schema", "no part"),
        ({"layout": "standrad"}, "schema", "no layout"),
        ({"shape": "rect", "inside": "panel"}, "schema", "no layer"),
        ({"shape": "rect", "repeat": "many"}, "schema", "cannot be repeated"),
        ({"text": "[stra]"}, "unknown-icon", 'no icon "stra"'),
        ({"text": "Near the cut", "box": [2, 10, 50, 8]}, "out-of-place", "safe area"),
        ({"picture": "star", "box": [0, 0, 20, 20]}, "out-of-place", "safe area"),
        ({"text": "**Near** the cut", "box": [2, 10, 50, 8]}, "out-of-place", "safe area"),
        ({"text": "**word** " * 90, "box": [6, 6, 30, 9]}, "text-overflow", "does not fit"),
        ({"text": "**\u4e00**"}, "missing-glyph", "no font"),
        ({"text": "Faint", "colour": "#eee"}, "low-contrast", "too faint"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_in_a_layer_is_blamed_on_its_line(layer, code, words):
    (finding,) = check(own(front=[{"text": "Fine", "box": [4, 70, 40, 8]}, layer])).json["findings"]
    lines = Path("deck.yaml").read_text(encoding="utf-8").splitlines()
    assert finding["code"] == code and words in finding["message"]
    assert finding["line"] > next(n for n, line in enumerate(lines, 1) if "4, 70" in line)


def test_an_unknown_icon_is_blamed_on_whatever_names_it():
    table = text_file("text\nFine\nAlso fine\n[haert]")
    for text, places in (
        ("{text} [stra]", [("deck.yaml", 6), ("cards.csv", 4)]),
        ("{text} [star]", [("cards.csv", 4)]),
    ):
        findings = check(own(table, front=[{"text": text}])).json["findings"]
        assert sorted((finding["file"], finding["line"]) for finding in findings) == sorted(places)


@pytest.mark.parametrize(
    "row, advice, other_advice",
    [
        ("Roar,dragon", 'Did you mean "dragon.png"?', "diamond"),
        ("Roar,.\\dragon", 'dragon.png"?', "docs/art.md"),
        ("Roar,crabb", 'Did you mean "crab"?', ".png"),
        pytest.param("Roar," + "z" * 300, "docs/art.md", "Did you mean", id="too long for a file's name"),
        ("Roar,espresso", "docs/art.md", "brackets"),
        ("Pay 5 [dragon],crab", 'Did you mean "dragon.png"?', "error["),
    ],
)
def test_an_unknown_picture_gets_the_hint_that_fits(row, advice, other_advice):
    table = text_file(f"text,picture\n{row}", "table/cards.csv")
    Image.new("RGB", (600, 600)).save("table/dragon.png")
    said = deckgen("check", write(own(table))).out
    assert advice in said and other_advice not in said


def test_a_named_box_needs_four_numbers():
    assert "at least 4" in check(own(top={"layouts": {"a": {"boxes": {"b": [1, 2]}}}})).finding("schema")["message"]


def test_layouts_that_extend_each_other_are_refused():
    layouts = {"a": {"extends": "b"}, "b": {"extends": "a"}}
    assert "a -> b -> a" in check(own(top={"layouts": layouts})).finding("schema")["message"]


@pytest.mark.slow
def test_a_copy_of_a_shipped_layout_prints_the_same_and_its_tower_can_be_moved():
    def card(layouts):
        return face(build(write(write(both_games()).read_text() + layouts), *HOME_PDF).sheets(), "step")

    copied, red = deckgen("layouts", "blueprint").out, (200, 16, 46)
    assert difference(card(""), card(copied), blur=1) == 0
    left, top, right, bottom = only(red, card(copied + "    boxes: {tower: [8, 20, 24, 30]}\n").crop((0, 0, 254, 260)))
    assert 8 <= left < right <= 32 and 20 <= top < bottom <= 50


def test_a_part_that_is_placed_twice_is_drawn_in_both_places():
    def top_of_card(*layers):
        spec = both_games(layouts={"blueprint": {"extends": "blueprint", "layers": list(layers)}})
        return face(build(spec, *HOME_PDF, "--only", "step").file(role="cards", variant="normal"), "step").crop(
            (32, 72, 220, 92)
        )

    assert difference(top_of_card(), top_of_card({"part": "block-list", "box": [8, 18, 47, 5]}), blur=1) > 1


def test_a_shipped_layout_cannot_lose_its_tower():
    finding = check(both_games(layouts={"blueprint": {"layers": [{"text": "{name}"}]}})).finding("schema")
    assert "does not draw the tower" in finding["message"] and "extends: blueprint" in finding["hint"]


def fonts_by_word(spec):
    found = {}

    def note(words, _matrix, _text_matrix, font, _size):
        found.update(dict.fromkeys(words.split(), font and font["/BaseFont"].partition("+")[2]))

    pypdf.PdfReader(sheets(spec)["file"]).pages[0].extract_text(visitor_text=note)
    return found


def test_bold_and_italics_have_their_fonts():
    spec = own([{"text": "plain **bold** *italic*"}], {"theme": {"fonts": {"italic": str(font_file("otf"))}}})
    fonts = fonts_by_word(spec)
    assert (fonts["plain"], fonts["bold"]) == ("FiraSans-Regular", "FiraSans-SemiBold") and "Fira" not in fonts[
        "italic"
    ]


def test_italics_lean_without_a_font_of_their_own():
    upright, leaning = (inked(front({"text": text, "size_pt": 80})) for text in ("l", "*l*"))
    assert leaning[2] > upright[2] + 1 and leaning[1] == upright[1]


def test_marked_up_text_wraps_as_plain_text_does():
    words, layer = (
        "Take two cards from the pile and give one of them to any other player",
        {"box": [6, 6, 40, 40]},
    )
    assert (
        difference(
            front(layer | {"text": f"* {words}"}), front(layer | {"text": f"* {words}", "markup": False}), blur=1
        )
        < 0.05
    )


@pytest.mark.parametrize(
    ("words", "is_at_the_left"), [("[mark] Take one", True), ("Take one [mark]", False), ("[mark] שלום עולם", False)]
)
def test_an_icon_stands_in_its_line(words, is_at_the_left):
    top = {
        "pictures": {"mark": {"rect": [0, 0, 100, 100, 0], "fill": "#e61414", "stroke": "none"}},
        "theme": {"fonts": {"body": str(font_file("hebrew"))}},
    }
    card = front({"text": words, "size_pt": 20, "align": "centre"}, top=top)
    icon, whole = only(RED, card), inked(card)
    assert icon[2] - icon[0] == pytest.approx(7.4, abs=0.5) and (icon[0] < whole[0] + 1, icon[2] > whole[2] - 1) == (
        is_at_the_left,
        not is_at_the_left,
    )
