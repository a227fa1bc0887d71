"""Stamps a game's version on its cards and pieces, between their safe area and their cut."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from deckgen.scene.colour import BLACK, WHITE
from deckgen.scene.component import Component
from deckgen.scene.geometry import encloses
from deckgen.scene.items import Group, Path, Symbol, Text, placed
from deckgen.scene.outlines import best_box_in, grown
from deckgen.scene.paths import Box, Outline, rectangle
from deckgen.theme.theme import Theme

_SIZE_PT, _HEIGHT, _PADDING = 4, 1.6, 0.4
_FROM_THE_CUT = 0.9
_STEP = 0.2
_MAY_FOLD = 200  # a wider piece has its stamp to one side


def stamped(pieces: Sequence[Component], words: str, theme: Theme) -> Sequence[Component]:
    """Puts the words on each front, in black on a white patch, as low as they fit."""
    if not words:
        return pieces
    line = Text(str(words), _PADDING, _HEIGHT - 0.3, theme.setter.fonts["body"], _SIZE_PT, BLACK)
    patch = Box(0, 0, line.width + 2 * _PADDING, _HEIGHT)
    stamp = Symbol([Path(rectangle(patch, _PADDING), WHITE), line])

    @cache
    def placed_in(outline: Outline) -> Group:
        return placed([stamp], *_lowest_place(grown(outline, -_FROM_THE_CUT), patch))

    with_stamp = cache(lambda front, outline: Symbol([front, placed_in(outline)]))
    return [replace(piece, front=with_stamp(piece.front, piece.outline)) for piece in pieces]


def _lowest_place(room: Outline, patch: Box) -> tuple[float, float]:
    """Starts from a box that holds the patch, if any does, and slides it down until it meets the edge."""
    start = best_box_in(room, lambda width, height: min(width / patch.width, height / patch.height))
    across = 0.2 if start.width > _MAY_FOLD else 0.5
    x, y = start.x + across * start.width - patch.width / 2, start.bottom - patch.height
    while all(encloses(room, x + share * patch.width, y + patch.height + _STEP) for share in (0, 0.5, 1)):
        y += _STEP
    return x, y
