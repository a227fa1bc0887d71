"""Prints what is larger than the paper on several sheets that overlap, after a plan of how they join."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from deckgen.paper.sheets.grid import LABEL_MARGIN, MARK_MARGIN
from deckgen.paper.sheets.imposition import Placement, Sheet
from deckgen.paper.sheets.marks import FOLD_DASH, Cuts, Label, Lettering, cut_marks, margin_notes, piece_lines
from deckgen.paper.sizes import Paper
from deckgen.scene.box_splits import REST, Gap, centred, largest_in, split_rows
from deckgen.scene.colour import BLACK, WHITE
from deckgen.scene.component import Component
from deckgen.scene.geometry import common
from deckgen.scene.items import Item, Page, Path, Symbol, clipped, placed, reflected
from deckgen.scene.outlines import grown, turned_over
from deckgen.scene.paths import Box, rectangle
from deckgen.scene.pieces import PieceSet
from deckgen.text.style import Style

OVERLAP = 10.0
_BLEED = 1.0
_MARGINS = MARK_MARGIN + _BLEED, LABEL_MARGIN


class _Tiling(NamedTuple):
    page: Box
    parts: dict[str, Box]  # of the piece, by name. Each but the last goes on under the next


def tiled_sheets(pieces: PieceSet, paper: Paper, title: str, lettering: Lettering) -> Iterator[Sheet]:
    """Gives a plan and its sheets for each side of each piece. They are all printed on one side."""
    tiling = _tiling(pieces.as_printed[0].box, paper)
    for piece in (each for each in pieces.as_printed for _ in range(each.count)):
        edge = rectangle(piece.box) if pieces.shape == "rect" else piece.outline
        lines = piece_lines(piece, lettering)
        sides = {"front": (title, Symbol([clipped([piece.front], grown(edge, _BLEED)), *lines]))}
        if piece.back:
            back = clipped([piece.back], grown(turned_over(edge, piece.width), _BLEED))
            sides["back"] = lettering.say("backs_only", title=title), Symbol([back, reflected(lines, piece.width / 2)])
        for side, (heading, whole) in sides.items():
            yield Sheet(_plan(piece, whole, tiling, heading, lettering))
            yield from (_part(piece, side, whole, tiling, name, heading, lettering) for name in tiling.parts)


def _tiling(piece: Box, paper: Paper) -> _Tiling:
    """Chooses the way round for the paper that takes the fewest sheets."""

    def on(page: Box) -> _Tiling:
        room = page.inset(*(_MARGINS if page.width <= page.height else _MARGINS[::-1]))
        counts = [max(1, math.ceil((side - OVERLAP) / (most - OVERLAP))) for side, most in zip(piece.size, room.size)]
        across, down = ((side - OVERLAP) / count for side, count in zip(piece.size, counts))
        parts = {
            f"{_letters(column)}{row + 1}": Box(column * across, row * down, across + OVERLAP, down + OVERLAP)
            for row, column in product(range(counts[1]), range(counts[0]))
        }
        return _Tiling(page, parts)

    return min((on(Box(0, 0, *size)) for size in (paper, paper[::-1])), key=lambda tiling: len(tiling.parts))


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _uncovered(part: Box, piece: Box) -> Box:
    """What shows of a part once all are joined."""
    across = 0 if math.isclose(part.right, piece.right) else OVERLAP
    down = 0 if math.isclose(part.bottom, piece.bottom) else OVERLAP
    return part._replace(width=part.width - across, height=part.height - down)


def _part(
    piece: Component, side: str, whole: Symbol, tiling: _Tiling, name: str, title: str, lettering: Lettering
) -> Sheet:
    page, part, say = tiling.page, tiling.parts[name], lettering.say
    place = centred(page, *part.size)
    shown = _uncovered(part, piece.box)._replace(x=place.x, y=place.y)
    used = place.inset(-_BLEED)
    clear = used.inset(-0.5)
    joins = Cuts([shown.right] * (shown.right < place.right), [shown.bottom] * (shown.bottom < place.bottom))
    taken = Cuts([place.x, page.centre[0], shown.right], [place.y, page.centre[1], shown.bottom])
    label = Label(title, say("sheet_part", name=name, sheets=len(tiling.parts)), say("print_part"))
    items = (
        clipped([placed([whole], place.x - part.x, place.y - part.y)], rectangle(used)),
        cut_marks(page, clear, Cuts([place.x], [place.y])),
        cut_marks(page, clear, joins)._replace(width=0.3, dash=FOLD_DASH),
        *margin_notes(page, used, taken, label, lettering),
    )
    return Sheet(Page(*page.size, items), (Placement(piece, side, shown),))


def _plan(piece: Component, whole: Symbol, tiling: _Tiling, title: str, lettering: Lettering) -> Page:
    setter, say = lettering
    page = tiling.page
    unit = min(1, min(page.size) / 210)
    heading, how, room = split_rows(page.inset(15 * unit), 10, Gap(2), 30, Gap(4), REST, unit=unit)
    shown = largest_in(room, piece.box)._replace(y=room.y)
    scale = shown.width / piece.width
    steps = say("plan_steps", sheets=len(tiling.parts), size=say.size(*piece.box.size), overlap=say.number(OVERLAP))
    items: list[Item] = [
        setter.line(say("plan_title", title=title), Style("display", 18 * unit), heading),
        *setter.fit(str(steps), Style("body", 10.5 * unit), how, down=0),
        placed([whole], shown.x, shown.y, scale),
    ]
    for name, part in tiling.parts.items():
        x, y, width, height = (length * scale for length in common(_uncovered(part, piece.box), piece.box))
        cell = Box(shown.x + x, shown.y + y, width, height)
        badge = centred(cell, min(14, 0.8 * width), min(9, 0.8 * height))
        items += [
            *(Path(rectangle(cell), stroke=colour, width=pen) for colour, pen in ((WHITE, 1.2), (BLACK, 0.5))),
            Path(rectangle(badge, 2), WHITE, BLACK, 0.4),
            setter.line(name, Style("bold", 14, align="centre"), badge.inset(0.1 * badge.width, 0)),
        ]
    return Page(*page.size, tuple(items))
