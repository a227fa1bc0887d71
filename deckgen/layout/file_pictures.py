"""Art files as pictures: in a picture's square, or filling a face to its bleed."""

import math
from typing import TYPE_CHECKING, NamedTuple

from deckgen.diagnostics import Finding, KeyPath, quoted
from deckgen.layout.splitting import centred
from deckgen.scene.colour import Colour
from deckgen.scene.component import BLEED
from deckgen.scene.geometry import moved_box, onto, overshoot
from deckgen.scene.items import Art, Flaw
from deckgen.scene.paths import Box

if TYPE_CHECKING:
    from deckgen.artwork.art_file import ArtFile

_SAME_PROPORTIONS = 0.004


class NamedArt(NamedTuple):
    name: str
    at: KeyPath
    file: "ArtFile"

    @property
    def shape(self) -> Box:
        return Box(0, 0, *self.file.size)

    def drawn(self, box: Box, main: Colour, fill: Colour | None) -> Art:
        from deckgen.artwork.recolouring import Recoloured

        return Art(Recoloured(self.file, fill) if fill else self.file.on_card_of(main), box)

    def bleed_flaws(self, face: Box) -> list[Flaw]:
        """Of the file when it is scaled to cover that face and its bleed."""
        whole = face.inset(-BLEED)
        shown, size = covering(whole, self.shape), f"{whole.width:.1f} x {whole.height:.1f} mm"
        if _are_alike(self.shape, face) and not _are_alike(self.shape, whole):
            fault = f"has the proportions of the cut face and no bleed, so it is enlarged to {size} and loses its edges"
        elif overshoot(whole, self._painted_part(shown)) > 0:
            fault = f"has a clear margin, so it does not fill the face and its bleed, {size}"
        else:
            return []
        return [Flaw(Finding("art-bleed", f"{quoted(self.name)} {fault}", at=self.at))]

    def _painted_part(self, shown: Box) -> Box:
        thumbnail = self.file.thumbnail
        left, top, right, bottom = thumbnail.getbbox() or (0, 0, 0, 0)
        return moved_box(Box(left, top, right - left, bottom - top).inset(-1), onto(Box(0, 0, *thumbnail.size), shown))


def covering(box: Box, shape: Box) -> Box:
    """The smallest of that shape that covers the box."""
    scale = max(box.width / shape.width, box.height / shape.height)
    return centred(box, shape.width * scale, shape.height * scale)


def _are_alike(first: Box, second: Box) -> bool:
    return math.isclose(first.width / first.height, second.width / second.height, rel_tol=_SAME_PROPORTIONS)
