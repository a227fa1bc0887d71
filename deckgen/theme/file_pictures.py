"""Art files as pictures: in a picture's square, or filling a face to its bleed."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from deckgen.diagnostics import Finding, KeyPath, quoted
from deckgen.scene.colour import Colour
from deckgen.scene.component import BLEED
from deckgen.scene.geometry import common, moved_box, onto, overshoot
from deckgen.scene.items import MM_PER_INCH, Art, Flaw, Item, Matrix
from deckgen.scene.paths import Box, around
from deckgen.scene.rewrites import rewritten

if TYPE_CHECKING:
    from deckgen.artwork.art_file import ArtFile

Shares = tuple[float, float]  # of the room that is left over, across and down, that lies before a picture
CENTRED: Shares = (0.5, 0.5)

_SAME_PROPORTIONS = 0.01
_NEARLY_THE_SAME = 0.02  # a face that is stretched by this much looks no different
_PRINT_PPIS = (300, 600, 1200, 800, 150)
_DRAWING_PPIS = (96, 72, MM_PER_INCH)  # an SVG's units may be CSS pixels, points or millimetres
# Widths of bleed, in mm.
_USUAL_BLEED = (2.9, 3.3)
_LIKELY_BLEED = (1.4, 4.2)
_POSSIBLE_BLEED = (1.4, 6.5)
_UNEVEN_BLEED = 0.3  # as when a template for a card of 63 x 88 mm is used for one of 63.5 x 88.9


class NamedArt(NamedTuple):
    name: str
    at: KeyPath  # where the spec first names it; empty if only cells do
    file: "ArtFile"

    @property
    def shape(self) -> Box:
        return Box(0, 0, *self.file.size)

    def drawn(self, box: Box, main: Colour, fill: Colour | None) -> Art:
        from deckgen.artwork.tints import Recoloured

        return Art(Recoloured(self.file, fill) if fill else self.file.on_card_of(main), box)

    def place_as_face(self, face: Box) -> Box | None:
        """Where the file lies at its true scale, if it was made as that face, with a bleed or without."""
        width, height = self.file.size
        mismatch = abs(math.log(width / height * face.height / face.width))
        least, most = _USUAL_BLEED if mismatch <= _SAME_PROPORTIONS else _POSSIBLE_BLEED
        for ppi in filter(None, (*_PRINT_PPIS, *(_DRAWING_PPIS if self.file.is_scalable else [self.file.stated_ppi]))):
            place = around(*face.centre, width * MM_PER_INCH / ppi, height * MM_PER_INCH / ppi)
            across = face.x - place.x
            down = face.y - place.y
            if least <= max(across, down) <= most and abs(across - down) <= _UNEVEN_BLEED:
                return place
        if width != height and abs(face.width - face.height) > BLEED:
            bleed = (width * face.height - height * face.width) / (height - width) / 2  # that gives its proportions
            if _LIKELY_BLEED[0] <= bleed <= _LIKELY_BLEED[1]:
                return face.inset(-bleed)
        return face if mismatch <= _NEARLY_THE_SAME else None

    def bleed_flaws(self, face: Box, shown: Box, named_at: KeyPath) -> list[Flaw]:
        """A flaw if the file, lying in that place, has room to paint the face's bleed and leaves it clear."""
        whole = face.inset(-BLEED)
        if shown == face or overshoot(common(whole, shown), self._painted_part(shown)) <= 0:
            return []
        size = f"{whole.width:.1f} x {whole.height:.1f} mm"
        fault = f"has a clear margin, so it does not fill the face and its bleed, {size}"
        return [Flaw(Finding("art-bleed", f"{quoted(self.name)} {fault}", at=self.at or named_at))]

    def _painted_part(self, shown: Box) -> Box:
        thumbnail = self.file.thumbnail
        left, top, right, bottom = thumbnail.getbbox() or (0, 0, 0, 0)
        return moved_box(Box(left, top, right - left, bottom - top).inset(-1), onto(Box(0, 0, *thumbnail.size), shown))


def with_bleed_from_edges(items: Iterable[Item], width_mm: float, margin_mm: float) -> list[Item]:
    """The drawing of a file that prints at that width, with a margin made from the file's edges."""
    from deckgen.artwork.art_file import ArtFile
    from deckgen.artwork.bleed import Bled

    def bled(item: Item, _: Matrix) -> Item:
        if type(item) is Art and isinstance(item.source, ArtFile):
            source = Bled(item.source, width_mm, margin_mm)
            return Art(source, source.box_around(item.box))
        return item

    return list(rewritten(items, bled))


def covering(box: Box, shape: Box, shares: Shares = CENTRED) -> Box:
    """The smallest of that shape that covers the box."""
    scale = max(box.width / shape.width, box.height / shape.height)
    return aligned(box, shape.width * scale, shape.height * scale, shares)


def aligned(box: Box, width: float, height: float, shares: Shares) -> Box:
    return Box(box.x + (box.width - width) * shares[0], box.y + (box.height - height) * shares[1], width, height)
