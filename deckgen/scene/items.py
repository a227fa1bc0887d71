"""The few things that a scene is made of."""

import math
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from deckgen.diagnostics import Finding, KeyPath
from deckgen.scene.colour import Colour, Paint
from deckgen.scene.paths import Box, Outline
from deckgen.scene.pixels import PixelBox, Pixels, PixelSize
from deckgen.scene.typeface import Glyph, Typeface

MM_PER_INCH = 25.4
MM_PER_PT = MM_PER_INCH / 72

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


CAPS, JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")  # in the order of their numbers in a PDF


class Pen(NamedTuple):
    cap: str = "butt"
    join: str = "miter"
    miter_limit: float = 10
    dash_offset: float = 0


class Path(NamedTuple):
    outline: Outline
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()
    # Only the paths of an art file use these.
    pen: Pen | None = None
    is_even_odd: bool = False

    @property
    def has_round_ends(self) -> bool:
        """Whether it is bold, and so drawing. Fine strokes are marks and rules, which must end exactly."""
        return self.width > 0.7 and not self.dash


class Text(NamedTuple):
    """One measured line, from its left end on the baseline."""

    words: str
    x: float
    y: float
    font: Typeface
    size_pt: float
    colour: Colour
    bidi_levels: bytes = b""  # for each letter, odd if it runs right to left; empty if none does
    # These are not drawn. They are for checking the scene.
    box: Box | None = None  # that it was set in
    at: KeyPath = ()  # of its words in the spec
    is_display: bool = False
    layer_at: KeyPath | None = None  # of the layer that placed it, if one did; empty for one of ours
    halo: Colour | None = None  # of the outline that is drawn round its letters

    @property
    def width(self) -> float:
        return self.font.width(self.words, self.bidi_levels) * self.size_pt * MM_PER_PT

    @property
    def glyphs(self) -> list[Glyph]:
        glyphs, start = list[Glyph](), 0.0
        for piece in self.font.pieces(self.words, self.bidi_levels):
            for cluster in self.font.shape(piece, self.bidi_levels):
                glyphs += [Glyph(face, number, start + x, y) for face, number, x, y in cluster.glyphs]
            start += self.font.width(piece, self.bidi_levels)
        return glyphs

    @property
    def capitals(self) -> Box:
        """The box from its baseline up to the height of a capital."""
        height = self.font.cap_height * self.size_pt * MM_PER_PT
        return Box(self.x, self.y - height, self.width, height)


class Vectors(NamedTuple):
    symbol: "Symbol"
    box: Box  # that it fills, at the origin


class Artwork(Protocol):
    """What a scene needs of an art file. The `artwork` package provides it."""

    key: str  # the same for two that look the same
    size: tuple[float, float]  # in pixels, though for scalable art only the proportions count
    is_scalable: bool
    is_opaque: bool
    suits_threads: bool  # its pixels can be made while others are
    is_photo: bool  # it came as a JPEG, and so may be stored as one

    def paint_at(self, across: float, down: float) -> Paint | None:
        """Roughly what it paints at those shares of its width and height. None where it is clear."""

    def pixels(self, size: PixelSize, part: PixelBox) -> Pixels:
        """That part of it, when the whole has that size."""

    def jpeg(self) -> bytes | None:
        """Its own compressed picture, if that prints rightly as it is."""

    def vectors(self) -> Vectors | None:
        """Its paths, if they can show all of it."""

    def __hash__(self) -> int: ...


class Art(NamedTuple):
    """An art file, stretched over the box."""

    source: Artwork
    box: Box


class Bound(NamedTuple):
    what: str
    box: Box
    at: KeyPath = ()  # of what put it there, if a spec did


class Group(NamedTuple):
    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: Outline = ()  # in the group's own coordinates
    keeps_to: Bound | None = None  # in its parent's. It is checked, not enforced
    is_mirrored_with_card: bool = True
    opacity: float = 1  # of all its items together


class Shadow(NamedTuple):
    """The shape of some items in one colour, perhaps blurred. The items themselves are not drawn."""

    items: tuple["Item", ...]
    colour: Colour
    opacity: float
    blur: float  # the width of its soft edge on each side, as in CSS
    box: Box  # that holds all of it that can show

    @property
    def deviation(self) -> float:
        """That of its Gaussian blur."""
        return self.blur / 2


class Symbol:
    """Items that are drawn once in a file and referred to wherever they appear."""

    __slots__ = ("__weakref__", "digest", "items")

    def __init__(self, items: Iterable["Item"]) -> None:
        self.items = tuple(items)
        self.digest = ""  # once `digest.py` has been asked for it


class Flaw(NamedTuple):
    """Nothing to draw: it lies where layout met a fault, so that a scene carries its own findings."""

    finding: Finding


class ArtUse(NamedTuple):
    """Nothing to draw: it lies where a cell or an icon named an art file, so that a scene says which it used."""

    name: str
    at: KeyPath


Item = Path | Text | Art | Group | Shadow | Symbol | Flaw | ArtUse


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


def kept_in(items: Iterable[Item], box: Box, what: str) -> Group:
    return Group(tuple(items), keeps_to=Bound(what, box))
