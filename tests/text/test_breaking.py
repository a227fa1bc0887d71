"""Where lines end."""

import random
from itertools import accumulate

import pytest
from uniseg.linebreak import line_break_units

from deckgen.scene.notes import findings_in
from deckgen.scene.paths import Box
from deckgen.text.breaks import unbreakable_pieces
from deckgen.text.fonts import DEFAULT_FONTS, load_font
from deckgen.text.shaper import FontList
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter
from tests.support import HOME_PDF, block, build, check, deck, texts

SETTER = Typesetter({"body": FontList([load_font(DEFAULT_FONTS["body"])])}, least_pt=12)


def lines(text, width):
    set_lines = SETTER.flow(text, Style("body", 12), Box(0, 0, width, 1)).lines
    assert findings_in(set_lines) == []
    return [line.words for line in set_lines]


@pytest.mark.parametrize(
    ("text", "width", "expected"),
    [
        ("Donau\xaddampf\xadschiff", 60, ["Donaudampfschiff"]),
        ("Donau\xaddampf\xadschiff", 28, ["Donaudampf-", "schiff"]),
        ("Donau\xaddampf\xadschiff", 16, ["Donau-", "dampf-", "schiff"]),
        ("Donau\xad dampf\xad", 16, ["Donau", "dampf"]),
        ("Donau\u200bdampf", 16, ["Donau", "dampf"]),
        ("Donau\u200bdampf", 60, ["Donaudampf"]),
        ("aaaa 12\xa0km", 17, ["aaaa", "12 km"]),
        ("aaaa bb-\u2060cc", 19, ["aaaa", "bb-cc"]),
        ("aaaa bb-cc", 19, ["aaaa bb-", "cc"]),
    ],
)
def test_invisible_letters_say_where_a_line_may_end(text, width, expected):
    assert lines(text, width) == expected


@pytest.mark.parametrize(
    "pieces",
    [
        ["「は", "い」", "と", "言っ", "て、", "引", "く。"],
        ["抽", "12", "张", "牌，", "Flip ", "or ", "Flop！"],
        ["카드를 ", "뽑으세요。"],
    ],
)
def test_unspaced_scripts_break_between_letters_but_never_before_their_punctuation(pieces):
    assert list(unbreakable_pieces("".join(pieces))) == pieces


@pytest.mark.parametrize(
    "pieces",
    [
        ["Gain ", "ATK-2 ", "and ", "+1/+1"],
        ["Vous ", "gagnez ! ", "Encore ? ", "« oui » : ", "non"],
        ["now", "—", "or ", "never"],
        ["now – ", "or — ", "never"],
        ["a ", "*/* ", "and/", "or ", "e-", "mail"],
    ],
)
def test_signs_stay_with_their_words(pieces):
    assert list(unbreakable_pieces("".join(pieces))) == pieces


def test_a_short_last_line_takes_no_sign_from_its_word():
    assert all(line[0] not in "!—" for width in range(20, 60) for line in lines("Tu as pris un as — oui ! Va", width))


@pytest.mark.slow
def test_the_quick_way_breaks_where_unicodes_rules_do():
    chance = random.Random(1)
    signs = [*"aZéЖλ    019.,:;!?()%+/'’“”\"«»$€…", "a-", "\xa0", " “a", "a” ", "a\xa0", "a\xad"]
    plain = [*"aZ09.,:;!?", "a ", "1 ", " a", " 1"]
    for _ in range(5000):
        text = "".join(chance.choices(signs, k=12) if chance.random() < 0.7 else chance.choices(plain, k=5))
        ours, unicodes = (list(accumulate(map(len, cut(text)))) for cut in (unbreakable_pieces, line_break_units))
        assert ours == unicodes, text


def test_a_word_too_long_for_a_card_prints_once_it_has_soft_hyphens():
    def spec(text):
        return deck([block("brick", 0), block("cube", 0)], muddles=[{"id": "m", "name": "M", "text": text}])

    parts = ["Donau", "dampf", "schiff", "fahrts"] * 4
    assert "text-overflow" in check(spec("".join(parts))).codes
    printed = texts(build(spec("\xad".join(parts)), *HOME_PDF).sheets()["file"])[0]
    assert "".join(parts) in printed.replace("- ", "") and "\xad" not in printed
