"""Pieces for scissors, shrunk if need be to keep to a number of sheets."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from deckgen.paper.sheets.grid import MARK_MARGIN, best_grid
from deckgen.paper.sheets.marks import Lettering, piece_lines
from deckgen.paper.sheets.rows import packed
from deckgen.paper.sizes import Paper
from deckgen.scene.box_splits import REST, Gap, split_rows
from deckgen.scene.component import Component
from deckgen.scene.items import Item, Page, Symbol, clipped, placed
from deckgen.scene.paths import Box
from deckgen.text.style import Style

_GAP, _SIDE, _HEADING = 2.5, MARK_MARGIN + 1, 9.0
_LEAST_PERCENT = 35
_SCALES = [percent / 100 for percent in range(100, _LEAST_PERCENT - 1, -1)]  # tried in turn


def shrunk_cards(cards: Sequence[Component], paper: Paper, sheets: int) -> list[Component] | None:
    """The cards as large as fit on so many sheets, with no backs. None if they would be too small to use."""
    for scale in _SCALES:
        width, height = cards[0].width * scale, cards[0].height * scale
        if (grid := best_grid(paper, width, height, 0, "none")) and len(cards) <= sheets * grid.capacity:
            faces = (card.front if scale == 1 else Symbol([placed([card.front], 0, 0, scale)]) for card in cards)
            return [
                replace(card, width=width, height=height, front=face, back=None) for card, face in zip(cards, faces)
            ]
    return None


def cut_out_pages(
    components: Sequence[Component], paper: Paper, sheets: int, heading: str, lettering: Lettering
) -> list[Page] | None:
    """Lays pieces out as large as fit, starting a sheet for each kind. None if they would be too small to use."""
    words, room = split_rows(Box(0, 0, *paper).inset(_SIDE), _HEADING, Gap(1), REST)
    every = (component for component in components for _ in range(component.count))
    kinds = [list(pieces) for _, pieces in groupby(every, lambda piece: piece.kind)]
    title = lettering.setter.fit(heading, Style("bold", 10, align="centre"), words)
    for scale in _SCALES:
        filled = [_sheets_of(pieces, room, scale, lettering) for pieces in kinds]
        if all(filled) and sum(map(len, filled)) <= sheets:
            return [Page(*paper, (*title, sheet)) for of_kind in filled for sheet in of_kind]
    return None


def _sheets_of(pieces: Sequence[Component], room: Box, scale: float, lettering: Lettering) -> list[Item]:
    """Draws the pieces on each sheet, centred from side to side. Nothing if a piece is too large."""
    places = packed([(piece.width * scale, piece.height * scale) for piece in pieces], room, _GAP) or ()
    sheets: list[Item] = []
    for number in sorted({place.sheet for place in places}):
        on_sheet = [place for place in places if place.sheet == number]
        spare = room.right - max(place.box.right for place in on_sheet)
        drawn = [placed(_to_cut(pieces[n], lettering), box.x, box.y, scale) for n, _, box in on_sheet]
        sheets.append(placed(drawn, spare / 2, 0))
    return sheets


def _to_cut(piece: Component, lettering: Lettering) -> list[Item]:
    if not piece.die:  # it shows its own outline
        return [piece.front]
    return [clipped([piece.front], piece.die.cuts), *piece_lines(piece, lettering, over_art=False)]
