"""The ways to fit a passage to its place. What each gives depends on its arguments alone, so it can be kept."""

import math
import re
from bisect import bisect
from collections.abc import Callable
from typing import NamedTuple

from deckgen.scene.items import MM_PER_PT
from deckgen.scene.paths import Box
from deckgen.text.breaks import as_printed
from deckgen.text.direction import bidi_levels_of
from deckgen.text.lines import Lines
from deckgen.text.passage import Passage
from deckgen.text.setting import SLACK, Setting, wrapped
from deckgen.text.spans import ICON
from deckgen.text.style import Style

SHRINK_STEP_PT = 0.25
_STACKING_LETTERS = "[\u0300-\u036f\u0590-\u1cff]"  # accents, and scripts that pile marks on their letters


class Place(NamedTuple):
    box: Box
    down: float  # the share of the spare height that is left above the text
    least_pt: float  # the theme's, to which any style is raised
    smallest_pt: float  # to which this text may shrink
    is_caption: bool


Fitting = Callable[[Passage, Style, Place], Lines]


def in_one_line(passage: Passage, style: Style, place: Place) -> Lines:
    """Shrinks it to one line. A caption that would go below the theme's least size does not fit."""
    box, whole = place.box, (0, len(passage.letters))
    size = max(style.size_pt, place.least_pt)
    width_per_pt = passage.width(*whole) * MM_PER_PT
    capitals_per_pt = passage.fonts.cap_height * MM_PER_PT
    fitting = min(box.width / width_per_pt if width_per_pt else size, box.height / capitals_per_pt)
    style = style._replace(size_pt=max(place.smallest_pt, min(size, fitting)))
    fits = width_per_pt * (place.least_pt if place.is_caption else style.size_pt) <= box.width + SLACK
    spare = box.height - style.line_height
    return Setting(passage, [whole], style, fits).placed(box, box.y + spare * (place.down if spare > 0 else 0.5))


def fitted(passage: Passage, style: Style, place: Place) -> Lines:
    """Wraps it, and shrinks it until it fits. A caption is at last cut short."""
    box = place.box
    setting = wrapped(passage, _roomy(passage, style, place), box)
    while not setting.fits and (size := setting.style.size_pt) > place.smallest_pt:
        floor = place.least_pt if size > place.least_pt else place.smallest_pt
        setting = wrapped(passage, setting.style._replace(size_pt=max(floor, size - SHRINK_STEP_PT)), box)
    if is_cut_short := place.is_caption and not setting.fits:
        setting = _cut_short(setting, box)
    if style.align == "centre" and len(setting.lines) > 1 and not style.is_hyphenated:
        setting = _balanced(setting, box.width)
    return setting.placed(box, box.y + (box.height - setting.height) * place.down, is_cut_short)


def flowed(passage: Passage, style: Style, place: Place) -> Lines:
    """Wraps it down from the top of the box, as far as it takes. It shrinks only for a long word."""
    column = place.box._replace(height=math.inf)
    setting = wrapped(passage, _roomy(passage, style, place), column)
    if not setting.fits:
        widest = max(passage.reach(*line) for line in setting.lines)
        size = max(place.smallest_pt, column.width / widest / MM_PER_PT)
        setting = wrapped(passage, setting.style._replace(size_pt=size), column)
    return setting.placed(column, column.y)


def unshrunk(passage: Passage, style: Style, place: Place) -> Lines:
    return wrapped(passage, _roomy(passage, style, place), place.box).placed(place.box, place.box.y)


def _roomy(passage: Passage, style: Style, place: Place) -> Style:
    """Raises a style to the least size, and sets its lines far enough apart that their marks do not meet."""
    style = style._replace(size_pt=place.least_pt) if style.size_pt < place.least_pt else style
    if passage.letters.isascii() or not re.search(_STACKING_LETTERS, passage.letters):
        return style
    words = as_printed(passage.letters).replace("\n", " ").replace(ICON, " ")
    ink = sum(passage.fonts.height(words, bidi_levels_of(words, passage.fonts.reads_from_the_right)))
    return style._replace(leading=max(style.leading, ink))


def _cut_short(setting: Setting, box: Box) -> Setting:
    """Keeps as much of the start as fits, with an ellipsis; or nothing."""
    letters = setting.passage.letters.replace(ICON, "")

    def start(length: int) -> Setting:
        return wrapped(setting.passage.cut_to(letters[:length].rstrip() + "…" if length else ""), setting.style, box)

    too_long = bisect(range(len(letters)), False, key=lambda length: not start(length).fits)
    return start(max(0, too_long - 1))._replace(fits=True)


def _balanced(setting: Setting, width: float) -> Setting:
    """Wraps it into the same number of lines, as even in length as they get."""
    for share in (0.6, 0.7, 0.8, 0.9):
        if len(lines := setting.passage.lines(width * share / setting.style.em)) == len(setting.lines):
            return setting._replace(lines=lines)
    return setting
