import pytest

from deckgen.diagnostics import Phrase
from deckgen.scene.geometry import lines_in
from deckgen.scene.items import Symbol
from deckgen.scene.notes import findings_in
from deckgen.scene.paths import Box
from deckgen.text.fonts import DEFAULT_FONTS, load_font
from deckgen.text.shaper import FontList
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter

SETTER = Typesetter({"body": FontList([load_font(DEFAULT_FONTS["body"])])}, least_pt=6)
STYLE, BOX = Style("body", 12), Box(0, 0, 20, 6)
WAYS = {
    "line": lambda text: [SETTER.line(text, STYLE, BOX)],
    "fit": lambda text: SETTER.fit(text, STYLE, BOX),
    "flow": lambda text: SETTER.flow(text, STYLE, BOX).lines,
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(("text", "code"), [("W" * 30, "text-overflow"), ("塔", "missing-glyph")])
def test_set_text_carries_its_finding_and_its_place(way, text, code):
    (finding,) = findings_in(WAYS[way](Phrase(text, ("text",))))
    assert (finding.code, finding.at) == (code, ("text",))


@pytest.mark.parametrize("way", WAYS)
def test_a_fault_does_not_linger_in_the_typesetter(way):
    WAYS[way]("W" * 30)
    assert findings_in(WAYS[way]("Fits")) == []


@pytest.mark.parametrize(("name", "is_missing"), [("塔 " + "W" * 60, True), ("W" * 60 + " 塔", False)])
def test_a_letter_that_is_cut_off_a_caption_is_not_missed(name, is_missing):
    codes = {finding.code for finding in findings_in(WAYS["fit"](Phrase(name, ("name",))))}
    assert "cut-short" in codes and ("missing-glyph" in codes) == is_missing


def test_a_name_that_flows_shrinks_for_a_short_word_once_its_long_one_is_broken():
    assert findings_in(WAYS["flow"](Phrase("W" * 60 + " " + "W" * 9, ("name",)))) == []


def test_words_that_are_printed_twice_are_reported_once():
    words = Phrase("塔", ("text",))
    assert len(findings_in([Symbol(WAYS["fit"](words)), *WAYS["line"](words)])) == 1


def test_a_name_that_flows_is_broken_where_other_words_would_overflow():
    lines = WAYS["flow"](Phrase("W" * 30, ("title",)))
    assert findings_in(lines) == [] and "".join(line.words for line in lines) == "W" * 30


@pytest.mark.parametrize("way", ["line", "fit"])
def test_a_name_is_cut_short_where_other_words_would_overflow(way):
    items = WAYS[way](Phrase("W" * 30, ("title",)))
    ((line, _),) = lines_in(items)
    assert [finding.code for finding in findings_in(items)] == ["cut-short"]
    assert line.words.rstrip("…").strip("W") == "" and line.words.endswith("W…") and line.width <= BOX.width + 0.01


def test_a_line_shrinks_to_its_box():
    line = SETTER.line("Rather too wide", STYLE, BOX)
    assert line.size_pt < 12 and line.width == pytest.approx(BOX.width)


def test_flowed_text_keeps_its_size_and_grows_downwards():
    lines, height = SETTER.flow("Three short lines here", STYLE, BOX)
    assert {line.size_pt for line in lines} == {12} and height == pytest.approx(len(lines) * STYLE.line_height)
    assert " ".join(line.words for line in lines) == "Three short lines here" and len(lines) == 3
