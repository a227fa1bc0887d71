"""What a sheet has besides its pieces: cut marks, die lines, its label and its scale bar."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from deckgen.layout.splitting import Gap, split_columns, split_rows
from deckgen.paper.sheets.grid import LABEL_MARGIN
from deckgen.scene.colour import BLACK, WHITE
from deckgen.scene.component import Die
from deckgen.scene.items import Item, Path, placed
from deckgen.scene.paths import Box, Outline, line, rectangle
from deckgen.text.setting import Style, Typesetter, tidied
from deckgen.text.wording import Wording

FOLD_DASH = (1.6, 1.2)
_EDGE, _BAND = 5.3, 2.8  # words lie in a band this far from the paper's edge and this high
_BAR_LENGTHS = (100, 50, 40, 30, 20, 10)
_BAR_WORDS = 8.5  # the least room for saying its length
_SHORTEST_GAP, _CLEAR_OF_MARKS = 12, 1.2  # between two cut marks


class Lettering(NamedTuple):
    setter: Typesetter
    say: Wording


class Cuts(NamedTuple):
    across: list[float]  # the x of each upright cut
    down: list[float]


def cuts_for(boxes: Sequence[Box]) -> Cuts:
    return Cuts(
        sorted({round(x, 4) for box in boxes for x in (box.x, box.right)}),
        sorted({round(y, 4) for box in boxes for y in (box.y, box.bottom)}),
    )


def cut_marks(page: Box, clear: Box, cuts: Cuts) -> Item:
    """Both ends of every cut, right out to the paper's edge, so that trimming one margin leaves the other to guide."""
    marks: Outline = ()
    for x in cuts.across:
        marks += line(x, page.y, x, max(page.y, clear.y)) + line(x, min(page.bottom, clear.bottom), x, page.bottom)
    for y in cuts.down:
        marks += line(page.x, y, max(page.x, clear.x), y) + line(min(page.right, clear.right), y, page.right, y)
    return Path(marks, stroke=BLACK, width=0.2)


def die_lines(die: Die, over_art: bool) -> list[Item]:
    """Cuts are solid and folds dashed. Over art, a fold is black and white so that it shows on any colour."""
    halo = [Path(die.cuts, stroke=WHITE, width=0.6), Path(die.folds, stroke=WHITE, width=0.2)] if over_art else []
    return [*halo, Path(die.cuts, stroke=BLACK, width=0.25), Path(die.folds, stroke=BLACK, width=0.2, dash=FOLD_DASH)]


def margin_notes(page: Box, used: Box, cuts: Cuts, phrases: Sequence[str], lettering: Lettering) -> list[Item]:
    """The label and the bar, between the cut marks, in the two wider margins."""
    sideways = min(used.y, page.height - used.bottom) < min(LABEL_MARGIN, used.x, page.width - used.right) - 1e-6
    length, breadth = (page.height, page.width) if sideways else (page.width, page.height)
    blocked = sorted(length - y for y in cuts.down) if sideways else cuts.across
    stops = [_EDGE, *(stop for stop in blocked if _EDGE < stop < length - _EDGE), length - _EDGE]
    near, far = (
        [Box(a, y, b - a, _BAND).inset(_CLEAR_OF_MARKS, 0) for a, b in pairwise(stops) if b - a > _SHORTEST_GAP]
        for y in (_EDGE, breadth - _EDGE - _BAND)
    )
    bar = max(reversed(far), key=lambda gap: round(gap.width, 1))
    gaps = [gap for gap in (*near, *far) if gap is not bar]
    items = [*_scale_bar(bar, lettering), *_label(phrases, gaps, lettering.setter)]
    return [placed(items, 0, page.height, turn=-90)] if sideways else items


def _scale_bar(gap: Box, lettering: Lettering) -> list[Item]:
    length = next((length for length in _BAR_LENGTHS if length + 1 + _BAR_WORDS <= gap.width), 5)
    place, words = split_columns(gap, length, Gap(1), max(gap.width - length - 1, _BAR_WORDS))
    (bar,) = split_rows(place, Gap(0.8), 1.4)
    stripes = (Path(rectangle(bar._replace(x=bar.x + x, width=min(10, length))), BLACK) for x in range(0, length, 20))
    return [
        Path(rectangle(bar.inset(0.075)), WHITE, BLACK, 0.15),
        *stripes,
        lettering.setter.line(lettering.say("scale_bar", length=length), Style("body", 6.5), words),
    ]


def _label(phrases: Sequence[str], gaps: Sequence[Box], setter: Typesetter) -> list[Item]:
    """Each phrase starts in a gap of its own where there are enough; otherwise the words simply run on."""
    style = Style("body", 6.5)
    whole = [tidied(phrase).split() for phrase in phrases]
    run_on = [[word for words in whole for word in (*words, "·")][:-1]]
    for groups, least_gap in ((whole, 40), (run_on, 0)):
        rows, waiting = [], [list(words) for words in groups if words]
        for gap in (gap for gap in gaps if gap.width >= least_gap):
            row: list[str] = []
            while waiting and waiting[0] and setter.width(" ".join([*row, waiting[0][0]]), style) <= gap.width:
                row.append(waiting[0].pop(0))
            rows += [(" ".join(row), gap)] if row else []
            waiting = [words for words in waiting if words]
        if not waiting:
            break
    items: list[Item] = [flaw for phrase in phrases for flaw in setter.unprintable(phrase, style)]
    items += [setter.overflow(max(phrases, key=len))] if waiting else []
    for text, gap in rows:  # on white, since an offset can push a back's bleed under the words
        items += [Path(rectangle(gap._replace(width=setter.width(text, style))), WHITE), setter.line(text, style, gap)]
    return items
