"""Leaves an SVG with nothing that names another file, and says what will not print as a browser shows it."""

import base64
import binascii
import io
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from PIL import Image

from deckgen.artwork.bitmaps import JPEG_START, PNG_START, Bitmap, opened
from deckgen.artwork.limits import MAX_PIXELS, ArtError
from deckgen.artwork.pixels import on_screen
from deckgen.artwork.svg.complexity import refuse_too_complex
from deckgen.artwork.svg.parser import SIMPLIFY, SVG, parse
from deckgen.diagnostics import printable, quoted

_NEVER_DRAWN = ("", "script", "metadata", "title", "desc")
_LEFT_OUT = {
    "foreignObject": "HTML",
    "flowRoot": "Inkscape's flowed text",
    "meshgradient": "a mesh gradient",
    "meshGradient": "a mesh gradient",
    "hatch": "a hatch",
    **dict.fromkeys(("animate", "animateTransform", "animateMotion", "set"), "animation"),
}
# What resvg, alone or inside typst, passes over without a word.
_IGNORED_STYLES = re.compile(
    r"non-scaling-stroke|transform-box\s*:\s*(?:fill|stroke|content|border)-box|backdrop-filter|@import|@font-face"
    r"|(?<![\w-])(?:d\s*:\s*path|(?:r|rx|ry|cx|cy|rotate|scale|translate|mask-image|background-image)\s*:)"
)
# Colours that resvg would draw black, where the file also gives one that it knows.
_REPAIRS = (
    (re.compile(r"(?<![\w-])[\w-]{1,20}\s*:\s*color\(display-p3[^()]*\)"), ""),  # Figma
    (re.compile(r"\s?icc-color\([^()]*\)"), ""),  # Inkscape
    (re.compile("currentcolor"), "currentColor"),
)
_VARIABLE = re.compile(r"var\((--[\w-]+)\s*,\s*([^()]*)\)")
_DATA_URL = re.compile(r"data:([^,]{0,200}),(.*)", re.DOTALL | re.IGNORECASE)
_MOST_NESTED_FILES = 2


class Cleaned:
    def __init__(self, data: bytes, nesting: int = 0) -> None:
        self.root, self._nesting = parse(data), nesting
        self.differences: dict[str, None] = {}
        self.pixel_count, self.has_text = 0, False
        self._variables = (
            set(re.findall(r"(?<![\w-])(--[\w-]+)\s*:", data.decode("latin-1"))) if b"var(" in data else ()
        )
        self._clean(self.root)
        refuse_too_complex(self.root)
        self.root.set("xmlns", SVG)
        self.root.attrib.setdefault("font-size", "16")  # as in a browser; typst would take 12

    def text(self) -> str:
        return tostring(self.root, encoding="unicode")

    def _clean(self, element: Element) -> None:
        for key, value in element.items():
            if key == "href":
                self._clean_link(element, value.strip())
            elif key not in ("d", "points"):
                element.set(key, self._repaired(value))
        if element.tag == "style":
            element.text = self._repaired(element.text or "")
        elif element.tag == "text":
            self.has_text |= bool("".join(element.itertext()).strip())
        for child in element:
            is_alternative = element.tag == "switch" and "requiredExtensions" in child.attrib  # Illustrator's own copy
            if child.tag in _LEFT_OUT and not is_alternative:
                self.differences[f"has {_LEFT_OUT[child.tag]} in it, which is left out"] = None
        element[:] = [child for child in element if child.tag not in _NEVER_DRAWN and child.tag not in _LEFT_OUT]
        for child in element:
            self._clean(child)

    def _repaired(self, style: str) -> str:
        if ignored := _IGNORED_STYLES.search(style):
            self.differences[f"uses the style `{printable(ignored[0].rstrip(' :'))}`, which is ignored"] = None
        if "color" in style:
            for pattern, repair in _REPAIRS:
                style = pattern.sub(repair, style)
        return _VARIABLE.sub(lambda found: found[0] if found[1] in self._variables else found[2], style)

    def _clean_link(self, element: Element, link: str) -> None:
        """Makes a link safe. resvg takes whatever is not a data URL for a path, and would read that file."""
        del element.attrib["href"]
        is_picture = element.tag in ("image", "feImage")
        if is_picture and (embedded := _DATA_URL.match(link)):
            if url := self._checked_picture(embedded[1], embedded[2]):
                element.set("href", url)
            else:
                self.differences["embeds a picture that cannot be read, which is left out"] = None
        elif link.startswith("#") and not is_picture:
            element.set("href", link)
        elif link and element.tag != "a":
            self.differences[f"links to {quoted(printable(link))}, which is not read or printed"] = None

    def _checked_picture(self, kind: str, content: str) -> str | None:
        data = unquote_to_bytes(content)
        try:
            data = base64.b64decode(data + b"==") if kind.lower().endswith("base64") else data
        except binascii.Error:
            return None
        if data.startswith((PNG_START, JPEG_START)):
            return self._bitmap(data)
        if "svg" in kind and self._nesting < _MOST_NESTED_FILES:
            inner = Cleaned(data, self._nesting + 1)
            self._count(inner.pixel_count)
            self.differences |= inner.differences
            self.has_text |= inner.has_text
            return _url("svg+xml", inner.text().encode())
        with suppress(OSError, ValueError, Image.DecompressionBombError):
            image = Image.open(io.BytesIO(data), formats=("GIF", "WEBP"))
            self._count(image.width * image.height)
            return _url(str(image.format).lower(), data)
        return None

    def _bitmap(self, data: bytes) -> str:
        """Converts an embedded bitmap, since resvg knows nothing of EXIF, profiles or inks."""
        try:
            with opened(data) as image:
                pixels = image.width * image.height
                is_plain = image.mode != "CMYK" and image.info.keys().isdisjoint(("exif", "icc_profile"))
        except ArtError as error:
            raise ArtError(f"embeds a picture that {error.reason}", error.hint) from error
        self._count(pixels)
        if is_plain:
            return _url("png" if data.startswith(PNG_START) else "jpeg", data)
        bitmap, output = Bitmap(Path(), data), io.BytesIO()
        size = int(bitmap.size[0]), int(bitmap.size[1])
        kind = "jpeg" if bitmap.is_photo else "png"
        on_screen(bitmap.pixels_of(data, size, (0, 0, *size))).save(output, kind, quality=95, compress_level=1)
        return _url(kind, output.getvalue())

    def _count(self, pixels: int) -> None:
        self.pixel_count += pixels
        if self.pixel_count > MAX_PIXELS:
            raise ArtError(f"embeds more than {MAX_PIXELS:,} pixels, which is the limit", SIMPLIFY)


def _url(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
