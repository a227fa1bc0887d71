"""Text that has been set before is set just as it would be afresh."""

from random import Random

from deckgen.diagnostics import Phrase
from deckgen.files.cache import KeptTable
from deckgen.scene.colour import BLACK, WHITE
from deckgen.scene.items import Path
from deckgen.scene.paths import Box, rectangle
from deckgen.text.fonts import DEFAULT_FONTS, load_font
from deckgen.text.markup import marked
from deckgen.text.shaper import FontList
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter

FONTS = {role: FontList([load_font(file)]) for role, file in DEFAULT_FONTS.items()}
WORDS = "Draw two cards, then put one of them under the discard pile"
CHOICES = {
    "text": [WORDS, WORDS.replace("two", "**two**"), WORDS.replace("two", "[coin]"), f"{WORDS}\n\n- Go.", "Go on"],
    "at": [(), ("cards", 1, "name"), ("cards", 1, "text"), ("cards", 2, "text")],
    "way": ["line", "fit", "flow", "height"],
    "box": [Box(0, 0, 40, 30), Box(3, 0, 40, 30), Box(0, 0, 25, 30), Box(0, 0, 25, 4)],
    "down": [0, 0.5],
    "least_pt": [6, 10],
    "proportion": [1, 3],
    "font": ["body", "display"],
    "size_pt": [8, 12],
    "colour": [BLACK, WHITE],
    "align": ["start", "centre", "justify"],
    "leading": [1.1, 1.5],
    "gap_mm": [None, 4],
    "must_fit": [False, True],
    "is_hyphenated": [False, True],
    "is_in_capitals": [False, True],
}


class Icons:
    def __init__(self, proportion):
        self.proportion = lambda _: proportion

    def named(self, written, at):
        return written, ()

    def drawn(self, name, box, colour, layer_at):
        return Path(rectangle(box), colour)


def set_with(table, text, at, way, box, down, least_pt, proportion, **style):
    setter = Typesetter(FONTS, least_pt, Icons(proportion), kept=table)
    place = {"flow": [box], "height": [box.width]}.get(way, [box, down])
    return getattr(setter, way)(marked(Phrase(text, at)), Style(**style), *place)


def test_no_change_to_one_input_is_given_the_text_that_was_set_before_it():
    random, table = Random(1), KeptTable("test")
    given = {name: choices[0] for name, choices in CHOICES.items()}
    for step in range(3000):
        name = random.choice(list(CHOICES))
        given[name] = random.choice(CHOICES[name])
        assert set_with(table, **given) == set_with(KeptTable(), **given), given
        if step % 20 == 0:  # as between two runs
            table.keep()
            table = KeptTable("test")
