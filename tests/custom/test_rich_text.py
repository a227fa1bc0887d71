"""Lists, paragraphs, icons, keywords, justified lines and named fonts, measured in the PDF."""

import ctypes
import random
import re
from collections import Counter, namedtuple
from itertools import groupby

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from deckgen.text.markup import marked, shown
from tests.art_files import RED, at, saved, svg
from tests.fonts import font_file
from tests.own_decks import front, own, sheets
from tests.support import HOME_PDF, build, check, texts

Letter = namedtuple("Letter", "sign left right baseline colour font")
LAYER = {"text": "{text}", "box": [5, 5, 40, 78], "valign": "top"}
LINE = 10 * 1.2 * 25.4 / 72
SENTENCE = "Whenever another creature unexpectedly leaves, immediately choose something extraordinary instead."


def letters_of(pdf, page=0, origin=(0, 0)):
    sheet = pypdfium2.PdfDocument(pdf)[page]
    words, raw = sheet.get_textpage(), pypdfium2.raw
    for n in range(words.count_chars()):
        if (sign := chr(raw.FPDFText_GetUnicode(words, n)).replace("\x02", "-")).strip():
            x, y, name = ctypes.c_double(), ctypes.c_double(), ctypes.create_string_buffer(99)
            colour = [ctypes.c_uint() for _ in range(4)]
            raw.FPDFText_GetCharOrigin(words, n, x, y)
            raw.FPDFText_GetFillColor(words, n, *colour)
            raw.FPDFText_GetFontInfo(words, n, name, 99, None)
            across = (side * 25.4 / 72 - origin[0] for side in (x.value, words.get_charbox(n, loose=True)[2]))
            baseline = round((sheet.get_height() - y.value) * 25.4 / 72 - origin[1], 2)
            yield Letter(sign, *across, baseline, tuple(part.value for part in colour[:3]), name.value.decode())


def lines(text, top=None, **keys):
    """The letters of each line on the card, from the left."""
    entry = sheets(own([{"text": text}], top, front=[LAYER | keys]))
    on_card = [
        letter for letter in letters_of(entry["file"], 0, entry["cards"][0]["box_mm"]) if 0 < letter.baseline < 88
    ]
    on_card.sort(key=lambda letter: (letter.baseline, letter.left))
    return [list(line) for _, line in groupby(on_card, lambda letter: letter.baseline)]


def spelt(set_lines):
    return ["".join(letter.sign for letter in line) for line in set_lines]


@pytest.mark.parametrize("bullet", "-•")
def test_a_list_hangs_and_ends_at_a_line_that_is_not_indented(bullet):
    first, runs_on, second, nested, after = lines(
        f"{bullet} Gain two gold and then discard one\n{bullet} Roll\n  1. Win\nDone"
    )
    assert spelt([first[:2], second, nested, after]) == ["•G", "•Roll", "1.Win", "Done"]
    assert first[0].left == pytest.approx(5, abs=0.01) == after[0].left
    assert first[1].left == pytest.approx(runs_on[0].left, abs=0.01) == nested[0].left and first[1].left > 7


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("* a\n* b", ["•a", "•b"]),
        ("-\xa0a\n-\xa0b", ["•a", "•b"]),
        ("• a\nb", ["•a", "b"]),
        ("1. a\n1. b", ["1.a", "2.b"]),
        ("2) a\n6) b", ["2)a", "6)b"]),
        ("+ 1 gold\n+ 2 wood", ["+1gold", "+2wood"]),
        ("- 2 attack", ["-2attack"]),
        ("Call me.\n- Ahab", ["Callme.", "-Ahab"]),
        ("*a*\n* * *\n---", ["a", "***", "---"]),
        ("\\- a\n\\- b", ["-a", "-b"]),
        ("# 1 <b>&amp;</b> `a` _b_", ["#1<b>&amp;</b>`a`b"]),
        ('____? a_b_c "____". C:\\a\\(', ['____?a_b_c"____".C:\\a\\(']),
    ],
)
def test_only_what_is_meant_as_markdown_is_taken_for_it(text, wanted):
    assert spelt(lines(text)) == wanted


def test_markup_never_loses_or_adds_a_letter():
    dice = random.Random(2)
    pieces = [
        "*",
        "**",
        "_",
        "- ",
        "+ ",
        "\n",
        "\n\n",
        "  ",
        "[",
        "]",
        "(",
        ")",
        "\\",
        "a",
        "Be",
        "é",
        "字",
        ".",
        "> ",
        "\t",
    ]
    for _ in range(1500):
        text = "".join(dice.choices(pieces, k=dice.randint(1, 25)))
        assert Counter(filter(str.isalpha, shown(marked(text)))) == Counter(filter(str.isalpha, text)), text
    assert shown(marked("- " * 500 + "a\n" + "*" * 1400 + "b")).count("a") == 1


def test_an_item_whose_cell_is_empty_is_left_out():
    spec = own([{"a": "One", "b": "", "c": "Three"}], front=[{"text": "- {a}\n- {b}\n- {c}"}])
    assert texts(sheets(spec)["file"])[0].replace(" ", "").startswith("•One•Three100")


@pytest.mark.parametrize(("keys", "gap"), [({}, LINE / 2), ({"gap_mm": 5}, 5)])
def test_paragraphs_have_a_gap_and_lines_do_not(keys, gap):
    first, second, third = (line[0].baseline for line in lines("One\nTwo\n\n\nThree", **keys))
    assert (second - first, third - second) == pytest.approx((LINE, LINE + gap), abs=0.02)


def test_a_booklet_has_lists_and_keywords_too():
    game = {"booklet": [{"id": "a", "text": "Then:\n- " + "Swim far. " * 12 + "\n- Rest."}]}
    spec = own(top={"game": game, "keywords": {"rest": {"colour": "#e61414"}}})
    letters = list(letters_of(build(spec, *HOME_PDF).file(role="booklet")["file"], 1))
    bullets = [letter for letter in letters if letter.sign == "•"]
    second_line = [letter for letter in letters if bullets[0].baseline < letter.baseline < bullets[1].baseline]
    assert second_line[0].left > bullets[0].right + 1
    assert "".join(letter.sign for letter in letters if letter.colour == RED) == "Rest"


def test_justified_lines_reach_both_edges_but_for_the_last():
    *full, last = lines(SENTENCE.replace("leaves", "**leaves**"), align="justify")
    assert len(full) > 2 and last[-1].right < 44
    assert all((line[0].left, line[-1].right) == pytest.approx((5, 45), abs=0.1) for line in full)


@pytest.mark.parametrize(("language", "wanted"), [("de", ["Pro-", "blem"]), ("en-US", ["Prob-", "lem"])])
def test_words_are_hyphenated_by_the_rules_of_their_language(language, wanted):
    assert spelt(lines("Problem", {"language": language}, hyphenate=True, box=[5, 5, 10, 70])) == wanted


def test_hyphens_come_with_justified_words_unless_refused():
    assert "-" in "".join(spelt(lines(SENTENCE, align="justify")))
    assert "-" not in "".join(spelt([*lines(SENTENCE), *lines(SENTENCE, align="justify", hyphenate=False)]))
    assert check(own(top={"language": "fi"}, front=[LAYER | {"hyphenate": True}])).codes == ["idle-key"]


@pytest.mark.parametrize(
    ("language", "text", "wanted"), [("de", "Maß", "MASS"), ("tr", "iı", "İI"), ("el", "Άσος", "ΑΣΟΣ")]
)
def test_capitals_follow_the_language(language, text, wanted):
    assert spelt(lines(text, {"language": language}, capitals=True)) == [wanted]


def red_letters(set_lines):
    return "".join(letter.sign for line in set_lines for letter in line if letter.colour == RED)


KEYWORDS = {
    "keywords": {"First Strike": {"colour": "#e61414", "capitals": True, "also": "fly"}, "first": {"bold": True}}
}


def test_a_keyword_has_its_look_as_a_whole_word_in_any_case():
    set_lines = lines("first STRIKE, *fly*; no butterfly. First!", KEYWORDS)
    assert red_letters(set_lines) == "FIRSTSTRIKEFLY"
    assert "".join(letter.sign for line in set_lines for letter in line if "Bold" in letter.font) == "First"


@pytest.mark.parametrize("keys", [{"keywords": False}, {"markup": False}, {"font": "display"}])
def test_keywords_can_be_left_alone(keys):
    assert red_letters(lines("Fly", KEYWORDS, **keys)) == ""


@pytest.mark.parametrize("keyword", [{"colour": "rde"}, {"icon": "wnig"}, {"font": "serif"}])
def test_a_keyword_that_names_nothing_is_refused_even_if_unused(keyword):
    assert check(own(top={"keywords": {"fly": keyword}})).status == 2


def test_words_can_be_coloured_one_by_one():
    set_lines = lines("a [b **c** [star]](#e61414) [e](max 3) [f](first strike)", KEYWORDS)
    assert red_letters(set_lines) == "bcF" and "[e](max3)" in "".join(spelt(set_lines))


@pytest.mark.parametrize("proportion", [0.5, 3])
def test_an_icon_keeps_its_proportions_and_takes_its_width(proportion):
    icon = saved(Image.new("RGB", (round(200 * proportion), 200), RED))
    card = front({"text": f"[{icon}]", "size_pt": 30}, per_mm=10)
    rows, columns = (np.ptp(places) for places in np.nonzero((np.asarray(card) == RED).all(axis=2)))
    ((before, after),) = lines(f"a[{icon}]b")
    assert (rows, columns) == pytest.approx((111, 111 * proportion), abs=3)
    assert after.left - before.right == pytest.approx(3.53 * (1.05 * proportion + 0.12), abs=0.1)


def test_wide_icons_wrap_like_words():
    icon = saved(Image.new("RGB", (800, 200), RED))
    assert spelt(lines(f"a [{icon}] [{icon}] b [{icon}] c")) == ["ab", "c"]


SHEET = (
    '<style>.hot{fill:url(#hot)}</style><linearGradient id="hot"><stop stop-color="#e61414"/></linearGradient>'
    '<symbol id="Sword" viewBox="10 10 20 10"><rect class="hot" x="10" y="10" width="10" height="10"/></symbol>'
    '<g transform="translate(300)" fill="#e61414"><rect id="left" width="4" height="4"/>'
    '<x:guide xmlns:x="urn:x"/><rect x="9" width="4" height="4"/></g>'
    '<view id="window" viewBox="300 0 8 4"/><g id="empty"/>'
    '<symbol id="past" viewBox="5 0 15 10" overflow="visible"><rect class="hot" width="10" height="10"/></symbol>'
)


@pytest.mark.parametrize(("name", "right"), [("Sword", 25), ("sword", 25), ("window", 25), ("left", 35), ("past", 25)])
def test_one_symbol_of_a_sprite_sheet_is_drawn(name, right):
    svg(SHEET, "icons.svg", 'style="display: none"')
    card = front({"picture": "icons.svg#{icon}", "box": [5, 5, 40, 20]}, cells={"icon": name})
    painted = [x / 2 for x in range(120) if at(card, x / 2 + 0.25, 15) == pytest.approx(RED, abs=9)]
    assert (painted[0], painted[-1]) == pytest.approx((right - 20, right - 0.5), abs=0.5)


@pytest.mark.parametrize(("name", "words"), [("swrd", 'Did you mean "Sword"'), ("empty", "draws nothing")])
def test_a_symbol_that_is_not_there_is_refused(name, words):
    svg(SHEET, "icons.svg")
    finding = check(own([{"text": f"[icons.svg#{name}]"}])).finding("schema")
    assert words in finding["message"] + finding["hint"]


def test_any_number_of_fonts_can_be_named():
    fonts = {"rules": "otf", "rules-italic": "old kern table", "title": "variable"}
    top = {"theme": {"fonts": {name: str(font_file(kind)) for name, kind in fonts.items()}}}
    top["keywords"] = {"c": {"font": "title"}, "d": {"font": "title", "bold": True}}
    (line,) = lines("a *b* c d", top, font="rules")
    names = [re.sub(r".*\+", "", letter.font) for letter in line]
    assert [name[:5] for name in names] == ["LinLi", "OpenS", "Inter", "Inter"] and names[3].endswith("700")


def test_a_font_with_no_bold_is_thickened():
    top = {"theme": {"fonts": {"rules": str(font_file("otf"))}}}
    plain, bold = (front(LAYER | {"text": text, "font": "rules"}, top=top, per_mm=12) for text in ("Him", "**Him**"))
    assert (255 - np.asarray(bold, float)).sum() > 1.3 * (255 - np.asarray(plain, float)).sum()


def test_a_misspelt_font_is_reported_at_either_end():
    top = {"theme": {"fonts": {"dispaly": str(font_file("otf"))}}}
    assert check(own(top=top)).finding("idle-key")["hint"] == 'Did you mean "display"?'
    assert check(own(front=[LAYER | {"font": "rules"}])).finding("schema")["message"] == 'there is no font "rules"'
