"""What sets Heads Up! apart: a fairground sign for a logo, spots and bunting."""

import math
from functools import lru_cache
from itertools import cycle

from deckgen.games.common.ornaments import loose_words
from deckgen.illustration.scenery import fitted
from deckgen.scene.colour import Colour, from_hex
from deckgen.scene.items import Item, Path, Symbol, clipped, placed
from deckgen.scene.paths import CLOSE, Box, Outline, around, ellipse, line, polygon, quadratic, rectangle
from deckgen.scene.story import Painter
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

GUIDE = ("giraffe", "giraffe-crowned", "giraffe-with-timer")
FLAG_COLOURS = tuple(map(from_hex, ("#e03a2f", "#ffcf33", "#2f7fe0", "#f58220", "#46b555", "#8a4fc4")))
CURTAIN = from_hex("#c92f3c")

_MOST_LETTERS, _LETTER_PT, _HALF_HEIGHT, _ARC = 16, 56, 16.0, 0.62  # the last is the angle that the sign spans
_BULB_PITCH = 7


def logo(theme: Theme, title: str) -> Painter | None:
    """Letters on an arched sign with light bulbs. None for a title whose letters cannot stand apart."""
    if not (letters := " ".join(loose_words(theme, title, _MOST_LETTERS))):
        return None
    style = Style("display", _LETTER_PT, theme.on(CURTAIN), "centre")
    widths = [theme.setter.width(letter, style) + 0.4 if letter != " " else 4.5 for letter in letters]
    half = sum(widths) / 2 + 7
    radius = max(2 * half, 100) / _ARC

    def spot(along: float, out: float) -> tuple[float, float]:
        return (radius + out) * math.sin(along / radius), radius - (radius + out) * math.cos(along / radius)

    def arch(reach: float, out: float) -> Outline:
        steps = [reach * (n / 12 - 1) for n in range(25)]
        return polygon([*(spot(step, out) for step in steps), *(spot(step, -out) for step in reversed(steps))])

    bulbs = max(2, round(2 * half / _BULB_PITCH))
    rim = _HALF_HEIGHT - 0.6
    places = [(half * (2 * n / bulbs - 1), out) for n in range(bulbs + 1) for out in (rim, -rim)]
    places += [(side * half, out) for side in (-1, 1) for out in (rim / 3, -rim / 3)]
    items: list[Item] = [
        Path(arch(half, rim), stroke=theme.ink, width=7),
        Path(arch(half, rim), theme.field(CURTAIN), theme.gold, 5.4),
        *(Path(ellipse(*spot(*place), 1.6), theme.paper, theme.gold.shade(0.35), 0.35) for place in places),
    ]
    along = -sum(widths) / 2
    for letter, width, (hop, lean) in zip(letters, widths, cycle(((0.9, -3), (-0.3, 3)))):
        middle, along = along + width / 2, along + width
        if letter != " ":
            glyph = theme.setter.line(letter, style, around(0, 0, 2 * width, 2 * _HALF_HEIGHT))
            items.append(placed([glyph], *spot(middle, hop + 1), turn=math.degrees(middle / radius) + lean))
    sign = Symbol(items)
    return lambda box: fitted([sign], box)


def pattern(theme: Theme, colour: Colour, box: Box, pitch: float) -> list[Item]:
    """Spots, tone on tone, that look the same after a half turn."""
    tone = colour.shade(0.05) if colour.is_light else colour.tint(0.13)
    spots = placed([_spots(tone, box.width, box.height, pitch)], *box.centre)
    return [clipped([spots], rectangle(box))] if theme.solid else []


@lru_cache(maxsize=64)
def _spots(tone: Colour, width: float, height: float, pitch: float) -> Symbol:
    """Rows of spots, large and small in turn, about the origin."""
    across, down = (math.ceil(side / pitch) for side in (width, height))
    rows = []
    for odd, size in enumerate((0.19 * pitch, 0.08 * pitch)):
        spots = (ellipse(n * pitch / 2, 0, size) for n in range(-across, across + 1) if n % 2 == odd)
        rows.append(Symbol([Path(sum(spots, ()), tone)]))
    return Symbol(placed([rows[row % 2]], 0, row * pitch / 2) for row in range(-down, down + 1))


def trim(theme: Theme, box: Box) -> list[Item]:
    """Bunting that hangs from the top of the box."""
    count = max(1, int(box.width / box.height / 1.25))
    pitch, items = box.width / count, list[Item]()
    for n, colour in zip(range(count), cycle(FLAG_COLOURS)):
        left, right, tip = box.x + (n + 0.08) * pitch, box.x + (n + 0.92) * pitch, box.y + 2 * box.height
        flag = ("M", (left, box.y)), quadratic((left, box.y), ((left + right) / 2, tip), (right, box.y)), CLOSE
        items.append(Path(flag, theme.field(colour), theme.edge(colour), 0.06 * box.height))
    return [*items, Path(line(box.x, box.y, box.right, box.y), stroke=theme.palette["lagoon"], width=0.1 * box.height)]
