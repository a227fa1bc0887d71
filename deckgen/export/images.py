"""Pixels, compressed for a PDF or an SVG. Photos stay JPEG, and all else loses nothing."""

import io
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from PIL import Image

from deckgen.artwork.bitmaps import opened, png_chunks
from deckgen.artwork.pixels import in_srgb, on_screen
from deckgen.export.art_forms import Sampling
from deckgen.files.cache import kept

if TYPE_CHECKING:
    from deckgen.export.inks.separation import Separation

_JPEG = {"format": "JPEG", "quality": 92, "subsampling": 0}
_PNG = {"format": "PNG", "compress_level": 4}
_SPACES = {"L": ("/DeviceGray", 1), "RGB": ("/DeviceRGB", 3), "CMYK": ("/DeviceCMYK", 4)}
_INK_HEADROOM = 15  # percent, for what JPEG adds back


class EncodedImage(NamedTuple):
    data: bytes  # a JPEG file, or a PNG's compressed rows
    size: tuple[int, int]
    mode: str
    is_jpeg: bool = False

    @property
    def pdf_entries(self) -> str:
        """What the dictionary of its stream says in a PDF."""
        width, height = self.size
        bits = 1 if self.mode == "1" else 8
        space, channels = _SPACES.get(self.mode, ("", 1))
        entries = f"/Type /XObject /Subtype /Image /Width {width} /Height {height} /BitsPerComponent {bits}"
        entries += f" /ColorSpace {space}" if space else " /ImageMask true /Decode [1 0]"
        if not self.is_jpeg:
            rows = f"/Predictor 15 /Colors {channels} /BitsPerComponent {bits} /Columns {width}"
            return f"{entries} /Filter /FlateDecode /DecodeParms << {rows} >>"
        inverted = " /Decode [1 0 1 0 1 0 1 0]" if self.mode == "CMYK" else ""  # as a JPEG holds its inks
        return f"{entries} /Filter /DCTDecode{inverted}"


Encoded = tuple[EncodedImage, EncodedImage | None]  # a picture's colours and its alpha


def for_pdf(sampling: Sampling, inks: "Separation | None") -> Encoded:
    """Compresses its colours and its alpha. A photo that is needed whole, just as it is, is not compressed again."""
    source, size, part = sampling
    if not inks and size == source.size == part[2:] and part[:2] == (0, 0) and (jpeg := source.jpeg()):
        return EncodedImage(jpeg, size, "RGB", is_jpeg=True), None
    return kept(lambda: _encoded(sampling, inks), "for a PDF", source.key, size, part, inks and inks.key)


def _encoded(sampling: Sampling, inks: "Separation | None") -> Encoded:
    pixels = sampling.pixels()
    alpha = lossless(pixels.alpha) if pixels.alpha else None
    if not inks:
        image = in_srgb(pixels.colour, pixels.profile)
        return _jpeg(image) if sampling.source.is_photo else lossless(image), alpha
    separated = inks.separated(pixels)
    if sampling.source.is_photo:
        jpeg = _jpeg(inks.limited(separated, _INK_HEADROOM))
        with opened(jpeg.data) as read_back:
            if inks.limited(read_back) is read_back:
                return jpeg, alpha
    return lossless(separated), alpha


def as_file(sampling: Sampling) -> tuple[str, bytes]:
    """Its media type and its bytes, for an SVG to embed."""
    if sampling.source.is_photo:
        return "image/jpeg", for_pdf(sampling, None)[0].data
    source, size, part = sampling
    return "image/png", kept(lambda: _saved(on_screen(sampling.pixels()), _PNG), "PNG", source.key, size, part)


@lru_cache(maxsize=64)
def flat_image(colour: tuple[int, ...], size: tuple[int, int]) -> EncodedImage:
    """Compresses an image of one colour, in RGB or in inks."""
    return lossless(Image.new("CMYK" if len(colour) == 4 else "RGB", size, colour))


def _jpeg(image: Image.Image) -> EncodedImage:
    return EncodedImage(_saved(image, _JPEG), image.size, image.mode, is_jpeg=True)


def lossless(image: Image.Image) -> EncodedImage:
    """Compresses it as a PNG's rows, which PDF takes as they are. PNG has no CMYK, but any four bytes will do."""
    stand_in = Image.merge("RGBA", image.split()) if image.mode == "CMYK" else image
    return EncodedImage(png_chunks(_saved(stand_in, _PNG), b"IDAT"), image.size, image.mode)


def _saved(image: Image.Image, options: dict[str, Any]) -> bytes:
    output = io.BytesIO()
    image.info = {}  # a camera's notes say where the photo was taken
    image.save(output, **options)
    return output.getvalue()
