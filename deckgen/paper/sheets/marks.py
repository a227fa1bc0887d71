"""What a sheet has besides its pieces: cut marks, die lines, its label and its scale bar."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import Literal, NamedTuple

from deckgen.i18n.wording import Wording
from deckgen.illustration.elements import turned_line
from deckgen.paper.sheets.grid import LABEL_MARGIN, SheetGrid
from deckgen.scene.box_splits import REST, Gap, centred, split_columns, split_rows
from deckgen.scene.colour import BLACK, CREASE, CUT, WHITE
from deckgen.scene.component import Component, Die
from deckgen.scene.items import Item, Path, placed
from deckgen.scene.paths import Box, Outline, line, polygon, rectangle
from deckgen.text.spans import tidied
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter

Marks = Literal["edge", "guillotine", "none"]

LEAST_GUILLOTINE_GUTTER, GUILLOTINE_GUTTER = 2.0, 3.0
FOLD_DASH = (1.6, 1.2)
_EDGE, _BAND = 5.3, 2.8  # words lie in a band this far from the paper's edge and this high
_BAR_LENGTHS = (100, 50, 40, 30, 20, 10, 5)
_NEAREST_EDGE = 4.0  # where the band moves out to make room
_ROOM_FOR_A_PHRASE = 40
_MARK_CLEARANCE, _FOLD_WIDTH = 0.5, 0.2
_NARROW = 40  # the marks of narrower pieces would chop up the label, so they stop short of it if there is room
_LABEL = Style("body", 6.5)
_POINTER_CLEARANCE, _LONGEST_POINTER = 0.25, 2.0
_SHORTEST_GAP, _CLEAR_OF_MARKS = 12, 1.2  # between two cut marks


class Lettering(NamedTuple):
    setter: Typesetter
    say: Wording


class Label(NamedTuple):
    title: str
    sheet: str  # which one, and which side
    how: str  # to print it


class Cuts(NamedTuple):
    across: list[float]  # the x of each upright cut
    down: list[float]


def hand_marks(
    cards: Sequence[Box], fronts: Sequence[Box], grid: SheetGrid, kind: Marks, used: Box
) -> tuple[list[Item], Cuts]:
    """Draws the marks for a knife or a guillotine, and gives the lines that the sheet's label must keep clear of."""
    page = grid.page
    clear = used.inset(-_MARK_CLEARANCE)
    cuts = Cuts(
        sorted({round(x, 4) for card in cards for x in (card.x, card.right)}),
        sorted({round(y, 4) for card in cards for y in (card.y, card.bottom)}),
    )
    items: list[Item] = []
    margin = min(grid.block.y, page.height - grid.block.bottom)
    if kind != "none" and grid.piece[0] < _NARROW and margin > 2 * LABEL_MARGIN:
        items.append(cut_marks(page.inset(0, LABEL_MARGIN), clear, cuts))
        cuts = cuts._replace(across=[])
    elif kind != "none":
        items.append(cut_marks(page, clear, cuts))
    if kind == "guillotine":
        items.append(_pointers(fronts, min(grid.gutter, grid.row_gutter) / 2))
    if grid.duplex == "fold" and grid.fold_gap:  # with no gap, the cards' edges show the fold
        x, y = page.centre
        items.append(fold_line(page, grid.turns_sideways))
        if grid.turns_sideways:
            return items, cuts._replace(across=sorted([*cuts.across, x]))
        return items, cuts._replace(down=sorted([*cuts.down, y]))
    return items, cuts


def fold_line(page: Box, is_upright: bool) -> Item:
    x, y = page.centre
    fold = line(x, 0, x, page.height) if is_upright else line(0, y, page.width, y)
    return Path(fold, stroke=BLACK, width=_FOLD_WIDTH, dash=FOLD_DASH)


def cut_marks(page: Box, clear: Box, cuts: Cuts) -> Path:
    """Both ends of every cut, right out to the paper's edge, so that trimming one margin leaves the other to guide."""
    marks: Outline = ()
    for x in cuts.across:
        marks += line(x, page.y, x, clear.y) if clear.y > page.y else ()
        marks += line(x, clear.bottom, x, page.bottom) if clear.bottom < page.bottom else ()
    for y in cuts.down:
        marks += line(page.x, y, clear.x, y) if clear.x > page.x else ()
        marks += line(clear.right, y, page.right, y) if clear.right < page.right else ()
    return Path(marks, stroke=BLACK, width=0.2)


def _pointers(cards: Sequence[Box], room: float) -> Item:
    """Two arrowheads beside each edge of each card. They stay with it until that very edge is cut."""
    arrows: Outline = ()
    length = min(_LONGEST_POINTER, room - _POINTER_CLEARANCE)
    for card, share in product(cards, (0.15, 0.85)):
        x, y = card.x + share * card.width, card.y + share * card.height
        edges = (card.x, y, -1, 0), (card.right, y, 1, 0), (x, card.y, 0, -1), (x, card.bottom, 0, 1)
        for edge_x, edge_y, across, down in edges:
            tip_x, tip_y = edge_x + across * _POINTER_CLEARANCE, edge_y + down * _POINTER_CLEARANCE
            base = [
                (tip_x + (across + side * down) * length, tip_y + (down + side * across) * length)
                for side in (-0.7, 0.7)
            ]
            arrows += polygon([(tip_x, tip_y), *base])
    return Path(arrows, BLACK, WHITE, 0.2)


def piece_lines(piece: Component, lettering: Lettering, over_art: bool = True) -> list[Item]:
    """Draws its cuts solid and its folds dashed, and says where to glue. A white edge lets them show on any art."""
    cuts, folds, glue = piece.die or Die(piece.outline)
    halo = [Path(cuts, stroke=WHITE, width=0.45), Path(folds, stroke=WHITE, width=0.2)] if over_art else []
    lines = [*halo, Path(cuts, stroke=BLACK, width=0.2), Path(folds, stroke=BLACK, width=0.2, dash=FOLD_DASH)]
    return [*lines, *([glue_label(glue, lettering)] if glue else [])]


def glue_label(flap: Box, lettering: Lettering) -> Item:
    place = centred(flap, 4, min(40, flap.height - 2))
    return turned_line(lettering.setter, lettering.say("glue"), Style("bold", 7, align="centre"), place, turn=-90)


def die_plates(die: Die) -> tuple[Item, ...]:
    """Draws cuts and folds for a factory. Both are solid, since a broken line would be made as a perforation."""
    return Path(die.cuts, stroke=CUT, width=0.25), Path(die.folds, stroke=CREASE, width=0.25)


def margin_notes(
    page: Box, used: Box, cuts: Cuts, label: Label, lettering: Lettering, ends: float = _EDGE
) -> list[Item]:
    """The label and the bar, between the cut marks and clear of what is used. Whatever has no room is left out.

    They keep `ends` away from the corners.
    """
    upright = _bands(used.y, page.height - used.bottom, page.height)
    turned = _bands(used.x, page.width - used.right, page.width)
    sideways = sorted(turned.values(), reverse=True) > sorted(upright.values(), reverse=True)
    length = page.height if sideways else page.width
    blocked = sorted(length - y for y in cuts.down) if sideways else cuts.across
    stops = [ends, *(stop for stop in blocked if ends < stop < length - ends), length - ends]
    gaps = [
        Box(start, y, end - start, _BAND).inset(_CLEAR_OF_MARKS, 0)
        for y in (turned if sideways else upright)
        for start, end in pairwise(stops)
        if end - start > _SHORTEST_GAP
    ]
    items: list[Item] = [flaw for phrase in label for flaw in lettering.setter.unprintable(phrase, _LABEL)]
    if len(gaps) > 1:
        bar = max(reversed(gaps), key=lambda gap: (gap.y, round(gap.width, 1)))
        items += _scale_bar(bar, lettering)
        gaps.remove(bar)
    items += _label(label, gaps, lettering.setter)
    return [placed(items, 0, page.height, turn=-90)] if sideways else items


def _bands(near_margin: float, far_margin: float, breadth: float) -> dict[float, float]:
    """The y of the band in each margin that has room for one, with its distance from the paper's edge."""
    near, far = (round(min(_EDGE, margin - _BAND), 3) for margin in (near_margin, far_margin))
    return {y: edge for y, edge in ((near, near), (breadth - far - _BAND, far)) if edge >= _NEAREST_EDGE}


@lru_cache(maxsize=4)
def _scale_bar(gap: Box, lettering: Lettering) -> list[Item]:
    for length in _BAR_LENGTHS:
        words = lettering.say("scale_bar", length=length)
        place, label = split_columns(gap, length, Gap(1), REST)
        if lettering.setter.width(words, _LABEL) <= label.width:
            (bar,) = split_rows(place, Gap(0.8), 1.4)
            stripes = (bar._replace(x=bar.x + x, width=min(10, length)) for x in range(0, length, 20))
            return [
                Path(rectangle(bar.inset(0.075)), WHITE, BLACK, 0.15),
                *(Path(rectangle(stripe), BLACK) for stripe in stripes),
                lettering.setter.line(words, _LABEL, label),
            ]
    return []


def _label(label: Label, gaps: Sequence[Box], setter: Typesetter) -> list[Item]:
    """Sets the label, starting each phrase in a new gap where there are enough; otherwise the words run on."""
    for phrases in (label, (label.title, label.sheet), (label.sheet,)):
        whole = [tidied(phrase).split() for phrase in phrases]
        run_on = [[word for words in whole for word in (*words, "·")][:-1]]
        roomy = [gap for gap in gaps if gap.width >= _ROOM_FOR_A_PHRASE]
        if rows := _rows(whole, roomy, setter) or _rows(run_on, gaps, setter):
            return [setter.line(text, _LABEL, gap) for text, gap in rows]
    return []


def _rows(groups: Sequence[Sequence[str]], gaps: Sequence[Box], setter: Typesetter) -> list[tuple[str, Box]]:
    """Shares the words out among the gaps. Nothing, unless every word has a place."""
    rows, waiting = [], [tuple(words) for words in groups if words]
    for gap in gaps:
        if waiting and (count := _words_that_fit(waiting[0], gap.width, setter)):
            rows.append((" ".join(waiting[0][:count]), gap))
            waiting = [words for words in (waiting[0][count:], *waiting[1:]) if words]
    return [] if waiting else rows


@lru_cache(maxsize=64)
def _words_that_fit(words: tuple[str, ...], width: float, setter: Typesetter) -> int:
    too_wide = (n for n in range(len(words)) if setter.width(" ".join(words[: n + 1]), _LABEL) > width)
    return next(too_wide, len(words))
