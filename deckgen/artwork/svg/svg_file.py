"""One SVG file."""

import copy
import math
import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image

from deckgen.artwork.art_file import ArtFile
from deckgen.artwork.limits import MAX_DRAWING_SECONDS, MAX_FILTER_SECONDS, ArtError
from deckgen.artwork.pixels import split
from deckgen.artwork.svg.cleaner import Cleaned
from deckgen.artwork.svg.proof import PROOF_SIDE, draws_the_same
from deckgen.artwork.svg.renderer import Drawn, draw
from deckgen.artwork.svg.shapes import as_vectors
from deckgen.artwork.svg.symbols import symbol_alone
from deckgen.artwork.svg.values import length, numbers
from deckgen.diagnostics import printable
from deckgen.files.cache import kept
from deckgen.files.destination import sha256
from deckgen.scene.colour import Colour
from deckgen.scene.geometry import onto
from deckgen.scene.items import Vectors
from deckgen.scene.paths import Box, around
from deckgen.scene.pixels import VARIANT, PixelBox, Pixels, PixelSize

_MOST_LOPSIDED = 1000
_FIRST_LOOK_SIDE = 384  # pixels; with fewer, resvg puts a pattern's tiles out of step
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
        seconds = MAX_DRAWING_SECONDS if svg.root.find(".//filter") is None else MAX_FILTER_SECONDS
        first, complaints = self._drawn(svg, self.size_within(_FIRST_LOOK_SIDE), seconds)
        self.thumbnail, self.is_opaque = self._reduced(first), first.getchannel("A").getextrema()[0] == 255
        faults = [printable(complaint)[:160].rstrip(".") for complaint in complaints if not _HARMLESS.search(complaint)]
        self.differences = [*svg.differences, *([_HAS_TEXT] if svg.has_text else [])] or [
            *(f"has something that resvg cannot draw: {fault}" for fault in faults[:1]),
            *(["draws nothing"] if not faults and not first.getbbox() else []),
        ]

    def on_card_of(self, colour: Colour) -> ArtFile:
        """The drawing with the card's colour as its `currentColor`."""
        if not self._follows_colour:
            return self
        twin = copy.copy(self)
        vars(twin).pop("_proven", None)
        twin._colour, twin.key = colour, f"{self.key}{VARIANT}{colour.hex}"
        twin.thumbnail = self._reduced(twin._drawn_again(self.size_within(_FIRST_LOOK_SIDE)))
        return twin

    def pixels(self, size: PixelSize, part: PixelBox) -> Pixels:
        image = self._drawn_again(size).crop(part)
        return split(image.convert("RGB") if self.is_opaque else image)

    def vectors(self) -> Vectors | None:
        return self._proven

    @cached_property
    def _proven(self) -> Vectors | None:
        box = Box(0, 0, *(side * PROOF_SIDE / max(self.size) for side in self.size))
        with self._read_again() as data:
            svg, view = Cleaned(self._symbol or data), self._view
            self._prepare(svg.root, self.size_within(PROOF_SIDE))
            target = box
            if svg.root.get("preserveAspectRatio") != "none":
                scale = min(box.width / view.width, box.height / view.height)
                target = around(*box.centre, view.width * scale, view.height * scale)
            vectors = as_vectors(svg.root, view, onto(view, target), box)
            if not vectors:
                return None
            is_proved = kept(lambda: draws_the_same(vectors, draw(svg.text(), svg.has_text).image), "proof", self.key)
            return vectors if is_proved else None

    def _reduced(self, image: Image.Image) -> Image.Image:
        return image.resize(self.thumbnail_size, Image.Resampling.BOX)

    def _drawn_again(self, size: PixelSize) -> Image.Image:
        with self._read_again() as data:
            return self._drawn(Cleaned(self._symbol or data), size).image

    def _drawn(self, svg: Cleaned, size: PixelSize, seconds: int = MAX_DRAWING_SECONDS) -> Drawn:
        self._prepare(svg.root, size)
        return draw(svg.text(), svg.has_text, seconds)

    def _prepare(self, root: Element, size: PixelSize) -> None:
        view, (width, height) = self._view, self.size
        root.attrib |= {"width": str(size[0]), "height": str(size[1]), "viewBox": " ".join(map(str, view))}
        if math.isclose(view.width / view.height, width / height, rel_tol=_SAME_PROPORTIONS):
            root.set("preserveAspectRatio", "none")  # or rounding to whole pixels would leave a clear sliver
        if self._colour:
            root.set("color", self._colour.hex)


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
