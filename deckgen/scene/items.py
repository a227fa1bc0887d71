"""The four things that a scene is made of. There is no transparency, so every scene suits PDF/X-1a."""

import hashlib
import math
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from deckgen.scene.colour import Colour
from deckgen.scene.paths import Box, Outline
from deckgen.text.fonts import Font

MM_PER_PT = 25.4 / 72

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Path(NamedTuple):
    outline: Outline
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()

    @property
    def has_round_ends(self) -> bool:
        """Bold strokes are drawing; fine ones are marks and rules, which must end exactly."""
        return self.width > 0.7 and not self.dash


class Text(NamedTuple):
    """One measured line, from its left end on the baseline."""

    words: str
    x: float
    y: float
    font: Font
    size_pt: float
    colour: Colour

    @property
    def width(self) -> float:
        return self.font.shape(self.words).width * self.size_pt * MM_PER_PT


class Group(NamedTuple):
    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: Outline = ()  # in the group's own coordinates


class Symbol:
    """Items that are drawn once in a file and referred to wherever they appear."""

    def __init__(self, items: Iterable["Item"]) -> None:
        self.items = tuple(items)

    @cached_property
    def digest(self) -> str:
        """The same for symbols that draw the same."""
        return hashlib.sha256(repr(self.items).encode(errors="replace")).hexdigest()[:20]

    def __repr__(self) -> str:
        return f"Symbol({self.digest})"


Item = Path | Text | Group | Symbol


class Page(NamedTuple):
    width: float
    height: float
    items: tuple[Item, ...]
    bookmarks: tuple[str, ...] = ()
    trim: Box | None = None  # press pages only; the rest of the page is bleed


def placed(items: Iterable[Item], x: float, y: float, scale: float = 1, turn: float = 0) -> Group:
    """Scale, turn clockwise by degrees, and put the origin at (x, y)."""
    if not turn:
        return Group(tuple(items), (scale, 0, 0, scale, x, y))
    cos, sin = (round(scale * part(math.radians(turn)), 9) for part in (math.cos, math.sin))
    return Group(tuple(items), (cos, sin, -sin, cos, x, y))


def reflected(items: Iterable[Item], about_x: float) -> Group:
    return Group(tuple(items), (-1, 0, 0, 1, 2 * about_x, 0))


def half_turned(items: Iterable[Item], x: float, y: float) -> Group:
    return Group(tuple(items), (-1, 0, 0, -1, 2 * x, 2 * y))


def clipped(items: Iterable[Item], to: Outline) -> Group:
    return Group(tuple(items), clip=to)
