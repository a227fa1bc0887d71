"""One SVG file."""

import copy
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from deckgen.artwork.art_file import THUMBNAIL_SIDE, ArtFile, size_within
from deckgen.artwork.limits import MAX_DRAWING_SECONDS, MAX_FILTER_SECONDS, ArtError
from deckgen.artwork.pixels import split
from deckgen.artwork.svg.cleaner import Cleaned
from deckgen.artwork.svg.renderer import as_image, as_pdf, tried
from deckgen.artwork.svg.symbols import symbol_alone
from deckgen.artwork.svg.typst_gaps import lengthen_dots, needs_pixels
from deckgen.artwork.svg.values import length, numbers
from deckgen.diagnostics import printable
from deckgen.files.cache import kept
from deckgen.files.destination import sha256
from deckgen.scene.colour import Colour
from deckgen.scene.items import Vectors
from deckgen.scene.paths import Box
from deckgen.scene.pixels import VARIANT, PixelBox, Pixels, PixelSize

_MOST_LOPSIDED = 1000
_GLANCE = 16  # pixels; enough to hear what resvg cannot draw, and to see that most files are neither blank nor opaque
_CLOSER_LOOK_SIDE = 384  # pixels; with fewer, a pattern's tiles are out of step, and a filter hides its cost
_VECTOR_SIDE = 200  # units; a PDF then holds its points to a 50,000th of its size
_SAME_PROPORTIONS = 0.002
_HAS_TEXT = "has live text, which prints in deckgen's own fonts"
# What a browser passes over as well, and what is said in our own words.
_HARMLESS = re.compile(
    r"has an invalid '(width|height|r|rx|ry)' value|No match for|Fallback from|No fonts provided|has less than 2 points"
)


class Frame(NamedTuple):
    """How large an SVG says it is, and which part of its drawing fills that."""

    size: tuple[float, float]
    view: Box

    def fitted(self, svg: Cleaned, size: tuple[float, float]) -> str:
        """Gives its text, at that size."""
        view, (width, height) = self.view, self.size
        svg.root.attrib |= {"width": str(size[0]), "height": str(size[1]), "viewBox": " ".join(map(str, view))}
        if math.isclose(view.width / view.height, width / height, rel_tol=_SAME_PROPORTIONS):
            svg.root.set("preserveAspectRatio", "none")  # or rounding to whole pixels would leave a clear sliver
        return svg.text()


class FirstLook(NamedTuple):
    """What is learnt of an SVG as it is opened."""

    frame: Frame
    follows_colour: bool
    needs_pixels: bool
    look_side: int  # of the drawing that its thumbnail is made from
    is_opaque: bool
    differences: list[str]


class SvgFile(ArtFile):
    is_scalable = True

    def __init__(self, path: Path, data: bytes, symbol: str = "") -> None:
        super().__init__(path, data)
        self._symbol = kept(lambda: symbol_alone(data, symbol), "SVG symbol", self.key, symbol) if symbol else b""
        if symbol:
            self.key = sha256(self._symbol)[:20]
        self._colour: Colour | None = None
        self._vectors: dict[str, Vectors | None] = {}  # by key, for it and for its twins in other colours
        self._look = look = kept(lambda: _first_look(Cleaned(self._symbol or data)), "SVG", self.key)
        self.size, self.is_opaque, self.differences = look.frame.size, look.is_opaque, look.differences

    @cached_property
    def thumbnail(self) -> Image.Image:  # type: ignore[override]
        drawing = self._drawn(size_within(self.size, self._look.look_side))
        return drawing.resize(self.thumbnail_size, Image.Resampling.BOX)

    def on_card_of(self, colour: Colour) -> ArtFile:
        """The drawing with the card's colour as its `currentColor`."""
        if not self._look.follows_colour:
            return self
        twin = copy.copy(self)
        vars(twin).pop("thumbnail", None)
        twin._colour, twin.key = colour, f"{self.key}{VARIANT}{colour.hex}"
        return twin

    def pixels(self, size: PixelSize, part: PixelBox) -> Pixels:
        image = self._drawn(size).crop(part)
        return split(image.convert("RGB") if self.is_opaque else image)

    def vectors(self) -> Vectors | None:
        if not self._look.needs_pixels and self.key not in self._vectors:
            try:
                (self._vectors[self.key],) = kept(lambda: [self._as_vectors()], "SVG as paths", self.key)
            except ArtError:  # typst may still be able to draw it as pixels
                self._vectors[self.key] = None
        return self._vectors.get(self.key)

    def _as_vectors(self) -> Vectors | None:
        from deckgen.artwork.svg.pdf_paths import as_vectors

        box = Box(0, 0, *(side * _VECTOR_SIDE / max(self.size) for side in self.size))
        with self._cleaned() as svg:
            lengthen_dots(svg.root)
        return as_vectors(as_pdf(partial(self._look.frame.fitted, svg), box.size), box)

    def _drawn(self, size: PixelSize) -> Image.Image:
        with self._cleaned() as svg:
            return as_image(partial(self._look.frame.fitted, svg), size)

    @contextmanager
    def _cleaned(self) -> Iterator[Cleaned]:
        with self._read_again() as data:
            svg = Cleaned(self._symbol or data)
            if self._colour:
                svg.root.set("color", self._colour.hex)
            yield svg


def _first_look(svg: Cleaned) -> FirstLook:
    frame = _frame(svg)
    tags = {element.tag for element in svg.root.iter()}
    look_side = THUMBNAIL_SIDE if tags.isdisjoint(("filter", "pattern")) else _CLOSER_LOOK_SIDE
    side, seconds = (_CLOSER_LOOK_SIDE, MAX_FILTER_SECONDS) if "filter" in tags else (_GLANCE, MAX_DRAWING_SECONDS)
    text = frame.fitted(svg, size_within(frame.size, side))
    glance, complaints = tried(text, svg.has_text and "filter" in tags, seconds)  # fonts matter only to the time
    is_in_doubt = _is_opaque(glance) or not glance.getbbox()
    closer = as_image(partial(frame.fitted, svg), size_within(frame.size, look_side)) if is_in_doubt else glance
    faults = [printable(complaint)[:160].rstrip(".") for complaint in complaints if not _HARMLESS.search(complaint)]
    differences = [*svg.differences, *([_HAS_TEXT] if svg.has_text else [])] or [
        f"has something that cannot be drawn: {fault}" for fault in faults[:1]
    ]
    return FirstLook(
        frame,
        follows_colour="currentColor" in text and "color" not in svg.root.attrib,
        needs_pixels=svg.has_text or any(map(needs_pixels, svg.root.iter())),
        look_side=look_side,
        is_opaque=_is_opaque(closer),
        differences=differences if closer.getbbox() else [*differences, "draws nothing"],
    )


def _is_opaque(image: Image.Image) -> bool:
    return image.getchannel("A").getextrema()[0] == 255


def _frame(svg: Cleaned) -> Frame:
    corners = numbers(svg.root.get("viewBox", ""))
    view = Box(*corners) if len(corners) == 4 and min(corners[2:]) > 0 else None
    size = (view.width, view.height) if view else None
    with suppress(ValueError):
        size = length(svg.root.get("width", "")), length(svg.root.get("height", ""))
    width, height = size or tried(svg.text(), svg.has_text).image.size  # as far as its drawing reaches
    if not (0 < width < math.inf and 1 / _MOST_LOPSIDED <= height / width <= _MOST_LOPSIDED):
        raise ArtError("has no width or no height")
    return Frame((width, height), view or Box(0, 0, width, height))
