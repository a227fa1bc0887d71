"""PNG and JPEG files."""

import io
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image, ImageChops, JpegImagePlugin, PngImagePlugin

from deckgen.artwork.art_file import ArtFile
from deckgen.artwork.jpeg import bare_jpeg
from deckgen.artwork.limits import ArtError, refuse_too_many_pixels
from deckgen.artwork.pixels import in_srgb, on_screen, split, to_srgb
from deckgen.scene.pixels import PixelBox, Pixels, PixelSize

PNG_START, JPEG_START = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"

_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError, struct.error, zlib.error)
_ORIENTATION = 0x0112
_TURNS = {  # by EXIF's orientation
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_FIRST_SIDEWAYS = 5
_PNG_DEPTH_AT = 24


class Bitmap(ArtFile):
    def __init__(self, path: Path, data: bytes) -> None:
        super().__init__(path, data)
        self.is_photo = data.startswith(JPEG_START)
        with opened(data) as image:
            if not self.is_photo and any(zlib.crc32(chunk[:-4]).to_bytes(4) != chunk[-4:] for chunk in _chunks(data)):
                raise ArtError("is damaged: a checksum is wrong")
            self._orientation = _orientation(image)
            width, height = image.size
            self.size = (height, width) if self._orientation >= _FIRST_SIDEWAYS else (width, height)
            self.stated_ppi = _stated_ppi(image)
            self._profile: bytes | None = image.info.get("icc_profile") or None
            # Without its notes, a JPEG is taken to be upright, in sRGB, and stored as brightness and two colours.
            is_ycc = [layer[0] for layer in getattr(image, "layer", ())] == [1, 2, 3] and image.info.get(
                "adobe_transform", 1
            )
            self._needs_no_notes = bool(is_ycc) and self._orientation == 1 and not self._profile
            upright = self._decoded(image, data, self.thumbnail_size)
        if self._profile and not to_srgb(self._profile, upright.mode.removesuffix("A")):
            self._profile, self.differences = None, ["has a colour profile that cannot be used, and prints as sRGB"]
        self.is_opaque = not upright.has_transparency_data or upright.getchannel("A").getextrema()[0] == 255
        small = self._scaled(upright, self.thumbnail_size, (0, 0, *self.thumbnail_size))
        self.thumbnail = on_screen(small).convert("RGBA")

    def pixels(self, size: PixelSize, part: PixelBox) -> Pixels:
        with self._read_again() as data:
            return self.pixels_of(data, size, part)

    def jpeg(self) -> bytes | None:
        if not self._needs_no_notes:
            return None
        with self._read_again() as data:
            return bare_jpeg(data)

    def pixels_of(self, data: bytes, size: PixelSize, part: PixelBox) -> Pixels:
        with opened(data) as image:
            return self._scaled(self._decoded(image, data, size), size, part)

    def _decoded(self, image: Image.Image, data: bytes, least: PixelSize) -> Image.Image:
        """Decodes it upright, in L, LA, RGB, RGBA or CMYK. A JPEG is decoded no larger than it need be."""
        image.draft(None, (least[1], least[0]) if self._orientation >= _FIRST_SIDEWAYS else least)
        image.load()
        plain = image if self.is_photo else _in_eight_bits(image, data)
        return plain.transpose(_TURNS[self._orientation]) if self._orientation in _TURNS else plain

    def _scaled(self, image: Image.Image, size: PixelSize, part: PixelBox) -> Pixels:
        left, top, right, bottom = (edge * image.size[n % 2] / size[n % 2] for n, edge in enumerate(part))
        wanted = part[2] - part[0], part[3] - part[1]
        image = image.resize(wanted, Image.Resampling.LANCZOS, (left, top, right, bottom), reducing_gap=3)
        if image.mode == "CMYK":
            return Pixels(image, profile=self._profile)
        colour = in_srgb(image.convert(image.mode.removesuffix("A")), self._profile)
        if not self.is_opaque:
            colour.putalpha(image.getchannel("A"))
        return split(colour)


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    """Opens a PNG or JPEG. `Image.open` has a lower limit on pixels than ours, shared with the whole program."""
    kind = JpegImagePlugin.JpegImageFile if data.startswith(JPEG_START) else PngImagePlugin.PngImageFile
    try:
        with warnings.catch_warnings(action="ignore"):  # about EXIF entries that we have no use for
            image = kind(io.BytesIO(data))
            refuse_too_many_pixels(*image.size)
            yield image
    except _DAMAGE as error:
        raise ArtError("is damaged or cut short") from error


def png_chunks(data: bytes, kind: bytes) -> bytes:
    """The contents of a PNG's chunks of one kind, joined."""
    return b"".join(chunk[4:-4] for chunk in _chunks(data) if chunk[:4] == kind)


def _chunks(data: bytes) -> Iterator[memoryview]:
    """Each of a PNG's chunks: its kind, contents and checksum."""
    start = len(PNG_START)
    while data[start + 4 : start + 8] not in (b"IEND", b""):
        end = start + 12 + int.from_bytes(data[start : start + 4])
        yield memoryview(data)[start + 4 : end]
        start = end


def _orientation(image: Image.Image) -> int:
    with suppress(*_DAMAGE):
        exif = Image.Exif()
        exif.load(image.info.get("exif", b""))
        if (orientation := exif.get(_ORIENTATION)) in _TURNS:
            return int(orientation)
    return 1


def _stated_ppi(image: Image.Image) -> float:
    with suppress(*_DAMAGE, ZeroDivisionError):
        return float(image.info["dpi"][0])
    return 0


def _in_eight_bits(image: Image.Image, data: bytes) -> Image.Image:
    """Converts a PNG. Pillow clips 16-bit grey, and its reading of the one clear colour depends on its version."""
    if image.mode == "P":
        return image.convert("RGBA" if image.has_transparency_data else "RGB")
    if image.mode in ("LA", "RGBA"):
        return image
    depth, clear = data[_PNG_DEPTH_AT], png_chunks(data, b"tRNS")
    if image.mode.startswith("I"):
        image = Image.frombytes("L", image.size, image.tobytes("raw", "I;16B")[::2])
    elif image.mode == "1":
        image = image.convert("L")
    if len(clear) != 2 * len(image.getbands()):
        return image
    values = clear[::2] if depth == 16 else [value * 255 // (2**depth - 1) for value in clear[1::2]]
    alpha = Image.new("L", image.size)
    for band, value in zip(image.split(), values):
        alpha = ImageChops.lighter(alpha, band.point([0 if level == value else 255 for level in range(256)]))
    return Image.merge(f"{image.mode}A", (*image.split(), alpha))
