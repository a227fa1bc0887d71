"""What sets Flip or Flop apart: a logo of toppling letter blocks, and blocks for every ornament."""

import math
from functools import partial
from itertools import cycle

from deckgen.games.common.ornaments import loose_words
from deckgen.illustration.scenery import fitted
from deckgen.scene.colour import Colour, from_hex
from deckgen.scene.items import Item, Path, Symbol, clipped, placed
from deckgen.scene.paths import CLOSE, Box, Outline, around, ellipse, polygon, quarter, rectangle
from deckgen.scene.story import Painter
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

GUIDE_IN_GOGGLES = "beaver-in-goggles"
GUIDE = ("beaver", "beaver-with-card", "beaver-cheering", GUIDE_IN_GOGGLES, "beaver-cheering")
TOY_COLOURS = tuple(map(from_hex, ("#e03a2f", "#ffcf33", "#2f9e4f", "#2f7fe0")))

_CUBE, _SHORT_WORD, _MOST_LETTERS, _LONGEST_ROW = 20, 2, 18, 9
_STEADY, _TOPPLING = ((-3, 0), (2, -0.8), (-2, 0.3), (3, -0.5)), ((-7, 0), (9, 1), (-13, -0.6), (22, 2.4))  # turn, drop
# Blocks that stand on the origin and are one wide.
_OUTLINES: tuple[Outline, ...] = (
    polygon([(-0.5, 0), (0.5, 0), (0, -0.9)]),
    rectangle(Box(-0.42, -0.84, 0.84, 0.84)),
    (("M", (-0.6, 0)), quarter((-0.6, 0), (-0.6, -0.6), (0, -0.6)), quarter((0, -0.6), (0.6, -0.6), (0.6, 0)), CLOSE),
    polygon([(-0.45, 0), (0.5, 0), (-0.45, -0.9)]),
    (
        *polygon([(0.3, 0), (0.62, 0), (0.62, -0.66), (-0.62, -0.66), (-0.62, 0), (-0.3, 0)])[:-1],
        quarter((-0.3, 0), (-0.3, -0.3), (0, -0.3)),
        quarter((0, -0.3), (0.3, -0.3), (0.3, 0)),
        CLOSE,
    ),
)


def logo(theme: Theme, title: str) -> Painter | None:
    """Letters on toy blocks, whose last word topples. None for a title whose letters cannot stand apart."""
    words = loose_words(theme, title, _MOST_LETTERS)
    if not words or max(map(len, words)) > _LONGEST_ROW:
        return None
    one_row, stacked = (Symbol(_word_blocks(theme, words, is_stacked)) for is_stacked in (False, True))
    return lambda box: fitted([stacked if box.width < 4.2 * box.height else one_row], box)


def pattern(theme: Theme, colour: Colour, box: Box, pitch: float) -> list[Item]:
    """Tumbling blocks, tone on tone."""
    tone, (x, y) = colour.shade(0.05) if colour.is_light else colour.tint(0.12), box.centre
    across, down = (math.ceil(side / pitch / 2) for side in (box.width, box.height))
    shapes = [Symbol([placed([Path(outline, tone)], 0, 0.4)]) for outline in _OUTLINES]
    blocks = [
        placed(
            [shapes[(column + 2 * row) % len(shapes)]],
            x + (column + row % 2 / 2) * pitch,
            y + row * pitch,
            0.52 * pitch,
            (column * 67 + row * 131) % 360,
        )
        for row in range(-down, down + 1)
        for column in range(-across - 1, across + 1)
    ]
    return [clipped(blocks, rectangle(box))] if theme.solid else []


def trim(theme: Theme, box: Box) -> list[Item]:
    """A row of blocks that stand on the foot of the box."""
    count = max(1, int(box.width / box.height / 1.5))
    paint = partial(Path, width=0.08)
    return [
        placed([paint(outline, theme.field(colour), theme.edge(colour))], x, box.bottom, box.height / 0.9)
        for x, outline, colour in zip(
            (box.x + (n + 0.5) * box.width / count for n in range(count)), cycle(_OUTLINES), cycle(TOY_COLOURS)
        )
    ]


def _word_blocks(theme: Theme, words: list[str], is_stacked: bool) -> list[Item]:
    items: list[Item] = []
    x, y, colours = 0.0, 0.0, cycle(TOY_COLOURS)
    for index, word in enumerate(words):
        is_last = index == len(words) - 1
        if len(word) <= _SHORT_WORD and index > 0 and not is_last:
            items.append(placed(_ball(theme, word), x + 0.36 * _CUBE, y + 2, turn=-8))
            x += 0.95 * _CUBE
            continue
        if index and is_stacked:
            x, y = 0.45 * _CUBE * min(index, 2), y + 1.16 * _CUBE
        for letter, (turn, drop) in zip(word, cycle(_TOPPLING if is_last else _STEADY)):
            items.append(placed(_letter_cube(theme, letter, next(colours)), x + _CUBE / 2, y + drop, turn=turn))
            x += _CUBE * (1.12 if is_last else 1.06)
        x += 0.15 * _CUBE
        next(colours)
    return items


def _letter_cube(theme: Theme, letter: str, colour: Colour) -> list[Item]:
    face = around(0, 0, _CUBE)
    edge = rectangle(face, 2.4)
    style = Style("display", 52, theme.on(colour), "centre")
    capital = letter.upper() if len(letter.upper()) == 1 else letter
    return [
        Path(edge, stroke=theme.paper, width=2.6),
        Path(edge, theme.field(colour.shade(0.2)), theme.ink, 0.8),
        Path(rectangle(face.inset(1.5), 1.4), theme.field(colour), theme.edge(colour), 0.8),
        theme.setter.line(capital, style, face.inset(2.4)),
    ]


def _ball(theme: Theme, word: str) -> list[Item]:
    radius = 0.36 * _CUBE
    return [
        Path(ellipse(0, 0, radius), stroke=theme.paper, width=2.6),
        Path(ellipse(0, 0, radius), theme.paper, theme.ink, 0.8),
        theme.setter.line(word, Style("display", 26, theme.ink, "centre"), around(0, -0.9, 1.5 * radius)),
    ]
