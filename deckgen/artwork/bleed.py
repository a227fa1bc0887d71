"""A finished face, with a bleed made by drawing its edges outwards."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import product

from PIL import Image

from deckgen.artwork.art_file import ArtFile, size_within
from deckgen.artwork.pixels import on_screen
from deckgen.scene.colour import Colour
from deckgen.scene.geometry import common, onto
from deckgen.scene.items import Group, Path, Symbol, Vectors, clipped, placed
from deckgen.scene.paths import Box, around, rectangle
from deckgen.scene.pixels import VARIANT, PixelBox, Pixels, PixelSize
from deckgen.scene.translucency import is_flat

_EDGE_PIXELS = 1500  # along the longer side of a drawing, when the colours of its edges are read

# In mm.
_DEPTH = 0.1  # at which the edge is read, since a program may leave the outermost pixels half clear
_LARGEST_CORNER = 6.0  # radius, of a face that was exported with its corners cut
_CORNER_DEPTH = 0.35  # of that radius: so far in, the diagonal is past the rounding
_OVERLAP = 0.2  # by which the bleed runs under a drawing, so that no seam shows


class Bled(ArtFile):
    """Art with a bleed. The original lies in its middle, unchanged but for any corners that were cut away."""

    def __init__(self, original: ArtFile, width_mm: float, margin_mm: float) -> None:
        """Adds at least `margin_mm` on every side. `width_mm` is that of the original as it is printed."""
        self._original = original
        self._width_mm = width_mm
        width, height = original.size
        margin = margin_mm * width / width_mm
        self._margin = margin if original.is_scalable else math.ceil(margin)
        self.size = width + 2 * self._margin, height + 2 * self._margin
        self.key = f"{original.key}{VARIANT}bleed-{width_mm:.2f}-{margin_mm:.2f}"
        self.is_opaque = original.is_opaque
        self.is_scalable = original.is_scalable
        self.is_photo = original.is_photo
        self._corner_mm = _cut_corner(original.thumbnail, width_mm)
        self.thumbnail = self._extended(original.thumbnail, self.thumbnail_size)

    def box_around(self, original: Box) -> Box:
        """Its place, given that of the original."""
        width, height = self._original.size
        return original.inset(-self._margin * original.width / width, -self._margin * original.height / height)

    def pixels(self, size: PixelSize, part: PixelBox) -> Pixels:
        inner = self._inner_size(size)
        original = self._original.pixels(inner, (0, 0, *inner))
        if original.alpha:
            whole = self._extended(Image.merge("RGBA", (*original.colour.split(), original.alpha.convert("L"))), size)
            shown = whole.crop(part)
            return Pixels(shown.convert("RGB"), shown.getchannel("A"))
        return original._replace(colour=self._extended(original.colour, size).crop(part))

    def vectors(self) -> Vectors | None:
        return self._vectors

    @cached_property
    def _vectors(self) -> Vectors | None:
        """The drawing's paths, if their colours are flat: a few rectangles under them then carry its edges on."""
        if not (original := self._original.vectors()) or not is_flat(original.symbol):
            return None
        size = size_within(self._original.size, _EDGE_PIXELS)
        image = on_screen(self._original.pixels(size, (0, 0, *size))).convert("RGBA")
        per_mm = image.width / self._width_mm
        corner = math.ceil(self._corner_mm * per_mm)
        image = _with_square_corners(image, corner) if corner else image
        bleed = _edge_rectangles(image, self.box_around(Box(0, 0, *size)), per_mm, corner)
        whole = self.box_around(original.box)
        edges = Group(tuple(bleed), onto(Box(0, 0, *size), original.box))
        items = [edges, clipped([original.symbol], rectangle(original.box))]
        return Vectors(Symbol([placed(items, -whole.x, -whole.y)]), Box(0, 0, *whole.size))

    def _inner_size(self, size: PixelSize) -> PixelSize:
        """The original's size when the whole has that one."""
        across, down = (min(round(self._margin * side / full), (side - 1) // 2) for side, full in zip(size, self.size))
        return size[0] - 2 * across, size[1] - 2 * down

    def _extended(self, image: Image.Image, size: PixelSize) -> Image.Image:
        inner = self._inner_size(size)
        if image.size != inner:
            image = image.resize(inner, Image.Resampling.BOX)
        per_mm = image.width / self._width_mm
        if self._corner_mm and image.mode == "RGBA":
            image = _with_square_corners(image, math.ceil(self._corner_mm * per_mm))
        depth = min(round(_DEPTH * per_mm), (min(inner) - 1) // 2)
        wider = _drawn_out(image, size[0], depth).transpose(Image.Transpose.TRANSPOSE)
        return _drawn_out(wider, size[1], depth).transpose(Image.Transpose.TRANSPOSE)


def _edge_rectangles(image: Image.Image, whole: Box, per_mm: float, corner: int) -> Iterator[Path]:
    """Fills the margin between the image and `whole`, and any corners that are cut. Lengths are in pixels."""
    width, height = image.size
    depth = round(_DEPTH * per_mm)
    under = _OVERLAP * per_mm
    columns = ((depth, whole.x, under), (width - 1 - depth, width - under, whole.right))
    rows = ((depth, whole.y, under), (height - 1 - depth, height - under, whole.bottom))
    for x, left, right in columns:
        for colour, start, end in _stretches(image.crop((x, 0, x + 1, height)), whole.y, whole.bottom):
            yield Path(rectangle(Box(left, start, right - left, end - start)), colour)
    for y, top, bottom in rows:
        for colour, start, end in _stretches(image.crop((0, y, width, y + 1)), whole.x, whole.right):
            yield Path(rectangle(Box(start, top, end - start, bottom - top)), colour)
    for x, y in product((0, width - 1), (0, height - 1)) if corner else ():
        red, green, blue, _ = image.crop((x, y, x + 1, y + 1)).tobytes()
        yield Path(rectangle(common(whole, around(x, y, 2 * corner))), Colour(red, green, blue))


def _stretches(edge: Image.Image, first: float, last: float) -> Iterator[tuple[Colour, float, float]]:
    """The colour, start and end of each painted stretch. They overlap a little, and reach from `first` to `last`."""
    data = edge.tobytes()
    pixels = [data[at : at + 4] for at in range(0, len(data), 4)]
    # A pixel that is like neither of its neighbours is only where two colours meet.
    starts = [at for at in range(1, len(pixels) - 1) if pixels[at - 1] != pixels[at] == pixels[at + 1]]
    for start, end in zip([0, *starts], [*starts, None]):
        red, green, blue, alpha = pixels[start or 1]
        if alpha > 127:
            yield Colour(red, green, blue), start - 0.5 if start else first, last if end is None else end + 0.5


def _drawn_out(image: Image.Image, width: int, depth: int) -> Image.Image:
    """Widens an image, by repeating the column that lies at that depth on each side."""
    margin = (width - image.width) // 2
    if not margin:
        return image
    wider = Image.new(image.mode, (width, image.height))
    wider.paste(image, (margin, 0))
    for column, start in ((depth, 0), (image.width - 1 - depth, width - margin)):
        edge = image.crop((column, 0, column + 1, image.height))
        wider.paste(edge.resize((margin, image.height), Image.Resampling.NEAREST), (start, 0))
    return wider


def _cut_corner(thumbnail: Image.Image, width_mm: float) -> float:
    """The radius within which its four corners are clear, if the rest of its edge is opaque; otherwise 0."""
    alpha = thumbnail.getchannel("A")
    width, height = alpha.size
    per_mm = width / width_mm
    corners = [alpha.crop((x, y, x + 1, y + 1)).tobytes()[0] for x in (0, width - 1) for y in (0, height - 1)]
    if max(corners) > 127:
        return 0
    for radius in range(1, min(math.ceil(_LARGEST_CORNER * per_mm) + 1, min(width, height) // 2)):
        rows = [(radius, y, width - radius, y + 1) for y in (0, height - 1)]
        columns = [(x, radius, x + 1, height - radius) for x in (0, width - 1)]
        if all(min(alpha.crop(edge).tobytes()) > 240 for edge in (*rows, *columns)):
            return (radius + 1) / per_mm * 1.2  # a rounding meets the edge so gently that its end does not show
    return 0


def _with_square_corners(image: Image.Image, radius: int) -> Image.Image:
    """Fills what is clear in each corner with the colour of the face beside it."""
    ground = Image.new("RGBA", image.size)
    depth = round(_CORNER_DEPTH * radius)
    for left, x in ((0, depth), (image.width - radius, image.width - 1 - depth)):
        for top, y in ((0, depth), (image.height - radius, image.height - 1 - depth)):
            ground.paste(image.crop((x, y, x + 1, y + 1)).resize((radius, radius)), (left, top))
    return Image.alpha_composite(ground, image)
