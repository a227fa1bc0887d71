"""The shape of a drawing in one colour: its shadow; or, grown a little, its outline."""

import math
from collections.abc import Iterable
from functools import lru_cache

from PIL import Image, ImageChops

from deckgen.artwork.art_file import ArtFile
from deckgen.artwork.pixels import on_screen
from deckgen.artwork.tints import Recoloured
from deckgen.scene.colour import Colour
from deckgen.scene.items import Art, Artwork, Group, Item, Matrix, Path, Text
from deckgen.scene.lettering import as_one, drawn_letters, letter_outlines
from deckgen.scene.paths import rectangle
from deckgen.scene.pixels import VARIANT, PixelBox, Pixels, PixelSize
from deckgen.scene.rewrites import NOTHING, repainted, rewritten

_DIRECTIONS = 8  # in which a shape is smeared to grow it; together they make a figure of 16 sides


def silhouette(items: Iterable[Item], colour: Colour, growth: float = 0) -> tuple[Item, ...]:
    """Draws them all in that colour, reaching so much further on every side. If they do not grow, they still fade."""

    def paint(original: Colour) -> Colour:
        if growth or not (original.gradient and original.gradient.fades):
            return colour
        return original.with_each(lambda _: colour)

    def shape(item: Item, matrix: Matrix) -> Item:
        reach = growth / (math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])) or 1)
        if type(item) is Text and reach:
            return drawn_letters(item, None, colour, reach)
        if type(item) is Text:
            fill = paint(item.colour)
            return Path(as_one(letter_outlines([item])), fill) if fill.gradient else drawn_letters(item, fill)
        if type(item) is Art and not item.source.is_opaque:
            source = _shape_of(item.source, round(reach / item.box.width, 4))
            return Art(Recoloured(source, colour), item.box.inset(-reach))
        path = Path(rectangle(item.box), colour) if type(item) is Art else item
        if type(path) is not Path or not (path.fill or path.stroke):
            return NOTHING
        if reach:
            path = path._replace(stroke=colour, width=(path.width if path.stroke else 0) + 2 * reach, dash=(), pen=None)
        return repainted(path, paint)

    return rewritten(items, shape, lambda group: Group(group.items, group.matrix, group.clip, opacity=group.opacity))


class _Shape(ArtFile):
    """Black wherever the art paints, and as far beyond as that share of its width."""

    is_opaque = False

    def __init__(self, original: Artwork, growth: float) -> None:
        self._original = original
        width, height = original.size
        self._margin = growth * width
        self.size = width + 2 * self._margin, height + 2 * self._margin
        self.key = f"{original.key}{VARIANT}shape-{growth:.4f}"
        self.is_scalable = original.is_scalable
        self.thumbnail = on_screen(self.pixels(self.thumbnail_size, (0, 0, *self.thumbnail_size)))

    def pixels(self, size: PixelSize, part: PixelBox) -> Pixels:
        margin = round(self._margin * size[0] / self.size[0])
        inner = max(1, size[0] - 2 * margin), max(1, size[1] - 2 * margin)
        alpha = Image.new("L", size)
        alpha.paste(self._original.pixels(inner, (0, 0, *inner)).alpha or Image.new("L", inner, 255), (margin, margin))
        alpha = _grown(alpha, margin).crop(part)
        return Pixels(Image.new("RGB", alpha.size), alpha)


_shape_of = lru_cache(maxsize=256)(_Shape)


def _grown(alpha: Image.Image, radius: int) -> Image.Image:
    """Spreads it by smearing it along each side of a polygon in turn, in steps that halve."""
    for direction in range(_DIRECTIONS):
        angle = math.pi * direction / _DIRECTIONS
        step = radius * math.tan(math.pi / (2 * _DIRECTIONS)) / 2
        while step > 0.35:
            x, y = round(step * math.cos(angle)), round(step * math.sin(angle))
            for across, down in ((x, y), (-x, -y)):
                moved = alpha.crop((across, down, alpha.width + across, alpha.height + down))
                alpha = ImageChops.lighter(alpha, moved)
            step /= 2
    return alpha
