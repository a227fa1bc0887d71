"""One SVG file."""

import copy
import math
import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image

from deckgen.artwork.art_file import THUMBNAIL_SIDE, ArtFile
from deckgen.artwork.limits import MAX_DRAWING_SECONDS, MAX_FILTER_SECONDS, ArtError
from deckgen.artwork.pixels import split
from deckgen.artwork.svg.cleaner import Cleaned
from deckgen.artwork.svg.renderer import Drawn, as_pdf, draw
from deckgen.artwork.svg.symbols import symbol_alone
from deckgen.artwork.svg.typst_gaps import lengthen_dots, needs_pixels
from deckgen.artwork.svg.values import length, numbers
from deckgen.diagnostics import printable
from deckgen.files.destination import sha256
from deckgen.scene.colour import Colour
from deckgen.scene.items import Vectors
from deckgen.scene.paths import Box
from deckgen.scene.pixels import VARIANT, PixelBox, Pixels, PixelSize

_MOST_LOPSIDED = 1000
_GLANCE = 16  # pixels; enough to hear what resvg cannot draw, and to see that most files are neither blank nor opaque
_CLOSER_LOOK_SIDE = 384  # pixels; with fewer, resvg puts a pattern's tiles out of step, and a filter hides its cost
_VECTOR_SIDE = 200  # units; a PDF then holds its points to a 50,000th of its size
_SAME_PROPORTIONS = 0.002
_HAS_TEXT = "has live text, which prints in deckgen's own fonts"
# What a browser passes over as well, and what is said in our own words.
_HARMLESS = re.compile(
    r"has an invalid '(width|height|r|rx|ry)' value|No match for|Fallback from|No fonts provided|has less than 2 points"
)


class SvgFile(ArtFile):
    is_scalable = True

    def __init__(self, path: Path, data: bytes, symbol: str = "") -> None:
        super().__init__(path, data)
        self._symbol = symbol_alone(data, symbol) if symbol else b""
        if symbol:
            self.key = sha256(self._symbol)[:20]
        svg = Cleaned(self._symbol or data)
        self._colour: Colour | None = None
        self._follows_colour = "currentColor" in svg.text() and "color" not in svg.root.attrib
        self.size, self._view = _size_and_view(svg)
        tags = {element.tag for element in svg.root.iter()}
        self._needs_pixels = svg.has_text or any(map(needs_pixels, svg.root.iter()))
        self._look_side = THUMBNAIL_SIDE if tags.isdisjoint(("filter", "pattern")) else _CLOSER_LOOK_SIDE
        side, seconds = (_CLOSER_LOOK_SIDE, MAX_FILTER_SECONDS) if "filter" in tags else (_GLANCE, MAX_DRAWING_SECONDS)
        glance, complaints = self._drawn(svg, self.size_within(side), seconds)
        self.is_opaque = _is_opaque(glance) and _is_opaque(self.thumbnail)
        is_blank = not glance.getbbox() and not self.thumbnail.getbbox()
        faults = [printable(complaint)[:160].rstrip(".") for complaint in complaints if not _HARMLESS.search(complaint)]
        self.differences = [*svg.differences, *([_HAS_TEXT] if svg.has_text else [])] or [
            f"has something that resvg cannot draw: {fault}" for fault in faults[:1]
        ]
        if is_blank:
            self.differences = [*self.differences, "draws nothing"]

    @cached_property
    def thumbnail(self) -> Image.Image:  # type: ignore[override]
        return self._drawn_again(self.size_within(self._look_side)).resize(self.thumbnail_size, Image.Resampling.BOX)

    def on_card_of(self, colour: Colour) -> ArtFile:
        """The drawing with the card's colour as its `currentColor`."""
        if not self._follows_colour:
            return self
        twin = copy.copy(self)
        for drawing in ("thumbnail", "_vectors"):
            vars(twin).pop(drawing, None)
        twin._colour, twin.key = colour, f"{self.key}{VARIANT}{colour.hex}"
        return twin

    def pixels(self, size: PixelSize, part: PixelBox) -> Pixels:
        image = self._drawn_again(size).crop(part)
        return split(image.convert("RGB") if self.is_opaque else image)

    def vectors(self) -> Vectors | None:
        return None if self._needs_pixels else self._vectors

    @cached_property
    def _vectors(self) -> Vectors | None:
        from deckgen.artwork.svg.pdf_paths import as_vectors

        width, height = (side * _VECTOR_SIDE / max(self.size) for side in self.size)
        with self._read_again() as data:
            svg = Cleaned(self._symbol or data)
        self._prepare(svg.root, (width, height))
        lengthen_dots(svg.root)
        return as_vectors(as_pdf(svg.text(), (width, height)), Box(0, 0, width, height))

    def _drawn_again(self, size: PixelSize) -> Image.Image:
        with self._read_again() as data:
            return self._drawn(Cleaned(self._symbol or data), size).image

    def _drawn(self, svg: Cleaned, size: PixelSize, seconds: int = MAX_DRAWING_SECONDS) -> Drawn:
        self._prepare(svg.root, size)
        return draw(svg.text(), svg.has_text, seconds)

    def _prepare(self, root: Element, size: tuple[float, float]) -> None:
        view, (width, height) = self._view, self.size
        root.attrib |= {"width": str(size[0]), "height": str(size[1]), "viewBox": " ".join(map(str, view))}
        if math.isclose(view.width / view.height, width / height, rel_tol=_SAME_PROPORTIONS):
            root.set("preserveAspectRatio", "none")  # or rounding to whole pixels would leave a clear sliver
        if self._colour:
            root.set("color", self._colour.hex)


def _is_opaque(image: Image.Image) -> bool:
    return image.getchannel("A").getextrema()[0] == 255


def _size_and_view(svg: Cleaned) -> tuple[tuple[float, float], Box]:
    corners = numbers(svg.root.get("viewBox", ""))
    view = Box(*corners) if len(corners) == 4 and min(corners[2:]) > 0 else None
    size = (view.width, view.height) if view else None
    with suppress(ValueError):
        size = length(svg.root.get("width", "")), length(svg.root.get("height", ""))
    width, height = size or draw(svg.text(), svg.has_text).image.size  # as far as its drawing reaches
    if not (0 < width < math.inf and 1 / _MOST_LOPSIDED <= height / width <= _MOST_LOPSIDED):
        raise ArtError("has no width or no height")
    return (width, height), view or Box(0, 0, width, height)
