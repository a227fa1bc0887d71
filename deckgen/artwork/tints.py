"""An icon in another colour."""

from functools import cached_property

from PIL import Image, ImageOps

from deckgen.artwork.art_file import ArtFile
from deckgen.artwork.pixels import on_screen
from deckgen.scene.colour import Colour, Gradient
from deckgen.scene.geometry import onto, then, undone
from deckgen.scene.items import Item, Matrix, Symbol, Vectors
from deckgen.scene.paths import Box
from deckgen.scene.pixels import VARIANT, PixelBox, Pixels, PixelSize
from deckgen.scene.rewrites import repainted, rewritten
from deckgen.scene.translucency import is_flat

UNIT_SQUARE = Box(0, 0, 1, 1)  # stands for the whole of the art, where a gradient is placed on it
_ONE_TONE = 40  # out of 255, between its lightest and darkest


class Recoloured(ArtFile):
    """Art of one tone on a clear ground takes the colour throughout. In any other, black takes it and white stays."""

    def __init__(self, original: ArtFile, colour: Colour) -> None:
        self.original, self.colour = original, colour
        self.key, self.size = f"{original.key}{VARIANT}{colour}", original.size
        self.is_opaque = original.is_opaque and not (colour.gradient and colour.gradient.fades)
        self.is_scalable, self.is_photo = original.is_scalable, original.is_photo and self.is_opaque
        alpha = original.thumbnail.getchannel("A")
        seen = original.thumbnail.convert("L").histogram(alpha.point([0] * 32 + [255] * 224))
        tones = [tone for tone, count in enumerate(seen) if count] or [0]
        self._is_one_tone = tones[-1] - tones[0] < _ONE_TONE and not original.is_opaque
        size = original.thumbnail.size
        self.thumbnail = on_screen(self._tinted(Pixels(original.thumbnail.convert("RGB"), alpha), size, (0, 0, *size)))

    def pixels(self, size: PixelSize, part: PixelBox) -> Pixels:
        return self._tinted(self.original.pixels(size, part), size, part)

    def vectors(self) -> Vectors | None:
        return self._vectors

    @cached_property
    def _vectors(self) -> Vectors | None:
        if not (original := self.original.vectors()):
            return None
        if (gradient := self.colour.gradient) and (gradient.fades or not is_flat(original.symbol)):
            return None

        def change(mark: Item, matrix: Matrix) -> Item:
            to_mark = then(onto(UNIT_SQUARE, original.box), undone(matrix))
            return repainted(mark, lambda colour: self._paint(colour, to_mark))

        return original._replace(symbol=Symbol(rewritten(original.symbol.items, change)))

    def _tinted(self, pixels: Pixels, size: PixelSize, part: PixelBox) -> Pixels:
        lightness = Image.new("L", pixels.colour.size) if self._is_one_tone else on_screen(pixels).convert("L")
        if not (gradient := self.colour.gradient) or not gradient.matrix:
            return Pixels(ImageOps.colorize(lightness, self.colour.hex, "white"), pixels.alpha)
        paint = _gradient_image(gradient, gradient.matrix, size, part)
        colour = Image.composite(Image.new("RGB", paint.size, "white"), paint.convert("RGB"), lightness)
        if not gradient.fades:
            return Pixels(colour, pixels.alpha)
        alpha = paint.getchannel("A")
        return Pixels(
            colour, Image.composite(alpha, Image.new("L", paint.size), pixels.alpha) if pixels.alpha else alpha
        )

    def _paint(self, original: Colour, to_mark: Matrix) -> Colour:
        if original.gradient:
            return original.with_each(lambda colour: self._paint(colour, to_mark))
        lightness = 0 if self._is_one_tone else Image.new("RGB", (1, 1), original.hex).convert("L").tobytes()[0]
        colour = self.colour.tint(lightness / 255) if lightness else self.colour
        if (gradient := colour.gradient) and gradient.matrix:
            return colour._replace(gradient=gradient._replace(matrix=then(gradient.matrix, to_mark)))
        return colour


def _gradient_image(gradient: Gradient, matrix: Matrix, size: PixelSize, part: PixelBox) -> Image.Image:
    import numpy as np

    a, b, c, d, u, v = undone(matrix)
    across = (np.arange(part[0], part[2], dtype=np.float32) + 0.5)[None, :] / size[0]
    down = (np.arange(part[1], part[3], dtype=np.float32) + 0.5)[:, None] / size[1]
    x, y = a * across + c * down + u, b * across + d * down + v
    shares = (np.hypot(x, y) if gradient.centre else x).clip(0, 1)
    paints = (gradient.paint_at(step / 255) for step in range(256))
    table = np.array([(*colour[:3], round(255 * opacity)) for colour, opacity in paints], np.uint8)
    return Image.fromarray(table[(255 * shares).round().astype(np.uint8)])
