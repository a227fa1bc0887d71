"""A scene with three of its inks as red, green and blue, so that a renderer for screens blends them as a press does."""

from collections.abc import Iterable, Sequence

from PIL import Image, ImageChops

from deckgen.artwork.art_file import ArtFile
from deckgen.export.inks.separation import Separation
from deckgen.scene.colour import Colour
from deckgen.scene.items import Art, Artwork, Item, Matrix, Symbol, Vectors
from deckgen.scene.pixels import PixelBox, Pixels, PixelSize
from deckgen.scene.rewrites import repainted, rewritten

PLATE_SETS = ("CMY", "KKK")


def on_plates(items: Iterable[Item], inks: Separation, names: str) -> tuple[Item, ...]:
    """Draws them with white for no ink."""

    def shown(colour: Colour) -> Colour:
        if colour.gradient:
            return colour._replace(gradient=inks.in_inks(colour.gradient)).with_each(shown)
        red, green, blue = (255 - round(2.55 * inks.cmyk(colour)["CMYK".index(name)]) for name in names)
        return Colour(red, green, blue)

    def change(mark: Item, _: Matrix) -> Item:
        return Art(_Plates(mark.source, inks, names), mark.box) if type(mark) is Art else repainted(mark, shown)

    return rewritten(items, change)


def joined_plates(drawn: Sequence[Image.Image]) -> Image.Image:
    """Makes an image in inks from one for each set of plates."""
    colours, black = map(ImageChops.invert, drawn)
    return Image.merge("CMYK", (*colours.split(), black.getchannel(0)))


class _Plates(ArtFile):
    def __init__(self, original: Artwork, inks: Separation, names: str) -> None:
        self.original, self.inks, self.names = original, inks, names
        self.key, self.size = f"{original.key}{inks.key}{names}", original.size
        self.is_scalable, self.is_opaque = original.is_scalable, original.is_opaque

    def pixels(self, size: PixelSize, part: PixelBox) -> Pixels:
        pixels = self.original.pixels(size, part)
        separated = self.inks.separated(pixels)
        return Pixels(ImageChops.invert(Image.merge("RGB", [*map(separated.getchannel, self.names)])), pixels.alpha)

    def vectors(self) -> Vectors | None:
        vectors = self.original.vectors()
        return vectors and vectors._replace(symbol=Symbol(on_plates(vectors.symbol.items, self.inks, self.names)))
