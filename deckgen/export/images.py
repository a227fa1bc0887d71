"""Pixels, compressed for a PDF or an SVG. Photos stay JPEG, and all else loses nothing."""

import io
from functools import lru_cache
from typing import Any, NamedTuple

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

from deckgen.artwork.bitmaps import opened, png_chunks
from deckgen.artwork.pixels import in_srgb, on_screen
from deckgen.export.art_forms import Sampling
from deckgen.export.inks.separation import Separation
from deckgen.files.cache import kept

_JPEG = {"format": "JPEG", "quality": 92, "subsampling": 0}
_PRESS_JPEG = {"format": "JPEG", "quality": 96}
_PNG = {"format": "PNG", "compress_level": 4}
_SPACES = {"L": ("/DeviceGray", 1), "RGB": ("/DeviceRGB", 3), "CMYK": ("/DeviceCMYK", 4)}
_INK_HEADROOM = 10  # percent, for what JPEG adds back


class EncodedImage(NamedTuple):
    data: bytes  # a JPEG file, or a PNG's compressed rows
    size: tuple[int, int]
    mode: str
    is_jpeg: bool = False


def for_pdf(sampling: Sampling, inks: Separation | None) -> tuple[EncodedImage, EncodedImage | None]:
    """Compresses its colours and its alpha. A photo that is needed whole, just as it is, is not compressed again."""
    source, size, part = sampling
    if not inks and size == source.size == part[2:] and part[:2] == (0, 0) and (jpeg := source.jpeg()):
        return EncodedImage(jpeg, size, "RGB", is_jpeg=True), None
    return kept(lambda: _encoded(sampling, inks), "for a PDF", source.key, size, part, inks and inks.key)


def _encoded(sampling: Sampling, inks: Separation | None) -> tuple[EncodedImage, EncodedImage | None]:
    pixels = sampling.pixels()
    alpha = lossless(pixels.alpha) if pixels.alpha else None
    if not inks:
        image = in_srgb(pixels.colour, pixels.profile)
        return _jpeg(image, _JPEG) if sampling.source.is_photo else lossless(image), alpha
    separated = inks.separated(pixels)
    if sampling.source.is_photo:
        jpeg = _jpeg(inks.limited(separated, _INK_HEADROOM), _PRESS_JPEG)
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


def image_object(colour: EncodedImage, alpha: EncodedImage | None) -> PDFStream:
    """Makes a PDF's image. Alpha of one bit is a stencil, which is no transparency to PDF/X-1a."""
    width, height = colour.size
    bits = 1 if colour.mode == "1" else 8
    space, channels = _SPACES.get(colour.mode, (None, 1))
    entries = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": bits}
    entries |= {"ColorSpace": space} if space else {"ImageMask": "true", "Decode": "[1 0]"}
    if colour.is_jpeg:
        entries["Filter"] = "/DCTDecode"
        entries |= {"Decode": "[1 0 1 0 1 0 1 0]"} if colour.mode == "CMYK" else {}  # a JPEG holds its inks inverted
    else:
        entries["Filter"] = "/FlateDecode"
        entries["DecodeParms"] = f"<< /Predictor 15 /Colors {channels} /BitsPerComponent {bits} /Columns {width} >>"
    if alpha:
        entries["Mask" if alpha.mode == "1" else "SMask"] = image_object(alpha, None)
    return PDFStream(PDFDictionary(entries), colour.data)


def _jpeg(image: Image.Image, options: dict[str, Any]) -> EncodedImage:
    return EncodedImage(_saved(image, options), image.size, image.mode, is_jpeg=True)


def lossless(image: Image.Image) -> EncodedImage:
    """Compresses it as a PNG's rows, which PDF takes as they are. PNG has no CMYK, but any four bytes will do."""
    stand_in = Image.merge("RGBA", image.split()) if image.mode == "CMYK" else image
    return EncodedImage(png_chunks(_saved(stand_in, _PNG), b"IDAT"), image.size, image.mode)


def _saved(image: Image.Image, options: dict[str, Any]) -> bytes:
    output = io.BytesIO()
    image.info = {}  # a camera's notes say where the photo was taken
    image.save(output, **options)
    return output.getvalue()
