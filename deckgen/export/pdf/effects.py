"""Gradients, opacity and shadows in a PDF."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from deckgen.export.pdf.document import PT, Document, short
from deckgen.scene.colour import Colour, Gradient, Stop
from deckgen.scene.gradients import stretches
from deckgen.scene.items import IDENTITY, Shadow
from deckgen.scene.paths import Box

if TYPE_CHECKING:
    from deckgen.export.inks.separation import Separation


class Effects:
    """Adds the objects that an effect needs to the document, and gives the operators that use them."""

    def __init__(self, document: Document, inks: "Separation | None") -> None:
        self._document = document
        self._inks = inks
        self._shading = cache(self._add_shading)
        self.shadow_image = cache(self._add_shadow_image)

    def pattern(self, gradient: Gradient) -> str:
        """Names a pattern. It counts from the origin of its form, so what it paints needs a form of its own."""
        shading = self._shading(gradient._replace(matrix=None), is_mask=False)
        return self._document.resource(
            "Pattern", f"<< /PatternType 2 /Shading {shading} /Matrix [{_matrix(gradient)}] >>"
        )

    def fading(self, code: str, gradient: Gradient, box: Box) -> str:
        """Gives the gradient's opacity to the operators of one mark, which lies in that box."""
        shading = self._document.resource("Shading", self._shading(gradient._replace(matrix=None), is_mask=True))
        mask = self._document.add_group(f"{_matrix(gradient)} cm {shading} sh", box, "/DeviceGray")
        state = self._document.resource("ExtGState", f"<< /SMask << /S /Luminosity /G {mask} >> >>")
        return f"q {state} gs {self._document.placed(self._document.add_group(code, box))} Q"

    def translucent(self, code: str, opacity: float, box: Box) -> str:
        """Makes the operators draw as one thing, partly clear."""
        return self.faded(self._document.placed(self._document.add_group(code, box)), opacity)

    def faded(self, code: str, opacity: float) -> str:
        """Makes each thing that the operators draw partly clear."""
        self._document.note_transparency()
        state = self._document.resource("ExtGState", f"<< /ca {opacity:.4f} /CA {opacity:.4f} >>")
        return f"q {state} gs {code} Q"

    def _add_shadow_image(self, shadow: Shadow) -> str:
        from deckgen.export.images import flat_image
        from deckgen.export.shadows import darkness

        alpha = darkness(shadow)
        colour = flat_image(tuple(round(255 * part) for part in self._parts(shadow.colour)), alpha.size)
        return self._document.add_image(colour, alpha)

    def _add_shading(self, gradient: Gradient, is_mask: bool) -> str:
        if self._inks and not is_mask:
            gradient = self._inks.in_inks(gradient)
        space = "/DeviceGray" if is_mask else "/DeviceCMYK" if self._inks else "/DeviceRGB"
        function = _function(gradient, lambda stop: [stop.opacity] if is_mask else self._parts(stop.colour))
        shape = f"3 /Coords [{_listed(gradient.focus)} 0 0 0 1]" if gradient.centre else "2 /Coords [0 0 1 0]"
        return self._document.once(
            f"<< /ShadingType {shape} /ColorSpace {space} /Extend [true true] /Function {function} >>"
        )

    def _parts(self, colour: Colour) -> Sequence[float]:
        return [ink / 100 for ink in self._inks.cmyk(colour)] if self._inks else [part / 255 for part in colour[:3]]


def _function(gradient: Gradient, values: Callable[[Stop], Sequence[float]]) -> str:
    """Joins a straight run from each stop to the next."""
    pairs = stretches(gradient)
    runs = (
        f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [{_listed(values(first))}] /C1 [{_listed(values(last))}] >>"
        for first, last in pairs
    )
    bounds = _listed([first.share for _, (first, _) in pairwise(pairs)])
    return (
        f"<< /FunctionType 3 /Domain [0 1] /Bounds [{bounds}] /Encode [{'0 1 ' * len(pairs)}] "
        f"/Functions [{' '.join(runs)}] >>"
    )


def _matrix(gradient: Gradient) -> str:
    return _listed([part * PT for part in gradient.matrix or IDENTITY])


def _listed(numbers: Sequence[float]) -> str:
    return " ".join(map(short, numbers))
