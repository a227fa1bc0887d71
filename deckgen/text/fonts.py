"""One font file at one weight: the letters that it has, its glyphs, and subsets of them."""

import hashlib
import re
import struct
from collections.abc import Collection
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from deckgen.diagnostics.finding import UnusableError
from deckgen.scene.paths import CLOSE, Box, Outline, Segment, quadratic
from deckgen.scene.typeface import Subset

BUNDLED_FONTS = Path(__file__).parent / "fonts"
DEFAULT_FONTS = {
    "display": BUNDLED_FONTS / "PlaypenSans-ExtraBold.ttf",
    "body": BUNDLED_FONTS / "FiraSans-Regular.ttf",
    "bold": BUNDLED_FONTS / "FiraSans-SemiBold.ttf",
}
SYMBOL_FONTS = (BUNDLED_FONTS / "NotoSansSymbols2-Regular.ttf", BUNDLED_FONTS / "NotoSansSymbols-Regular.ttf")
MAX_FONT_BYTES = 32 * 2**20

_FULL_NAME, _POSTSCRIPT_NAME = 4, 6
_CONTEXTUAL_FEATURES = frozenset(("calt", "clig", "rclt", "rand"))
# The bits of OpenType's fsType.
_RESTRICTED, _PRINTABLE, _EDITABLE, _NO_SUBSETTING, _BITMAPS_ONLY = 0x2, 0x4, 0x8, 0x100, 0x200
# A PDF places each glyph itself, and prints it in one colour.
_TABLES_LEFT_OUT = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"STAT", b"COLR", b"CPAL", b"CBDT", b"CBLC", b"sbix")
_SUBSET_FLAGS = (
    hb.SubsetFlags.RETAIN_GIDS
    | hb.SubsetFlags.NOTDEF_OUTLINE
    | hb.SubsetFlags.DESUBROUTINIZE
    | hb.SubsetFlags.DOWNGRADE_CFF2
    | hb.SubsetFlags.CFF_IDENTITY_CHARSET
)


class FontError(UnusableError):
    """A font that cannot be used. `reason` follows the font's name."""

    usual_hint = "Give a .ttf, .otf or .ttc file, by its path from this file's folder."


class Font:
    def __init__(self, data: bytes, face_name: str | None = None, weight: float | None = None) -> None:
        """A variable font takes the nearest weight that it has. Raises FontError for what we cannot embed."""
        self._face = face = _chosen_face(data, face_name)
        _refuse_unusable(face, data)
        self.shaper, self.em = hb.Font(face), int(face.upem)
        axis = next((axis for axis in face.axis_infos if axis.tag == "wght"), None)
        self.weights: tuple[float, float] | None = axis and (axis.min_value, axis.max_value)
        self._weight = min(max(weight, axis.min_value), axis.max_value) if axis and weight else None
        if self._weight:
            self.shaper.set_variations({"wght": self._weight})
        fingerprint = hashlib.sha256(data)
        fingerprint.update(f"{face.index or ''}{self._weight or ''}".encode())
        self.key = fingerprint.hexdigest()[:12]
        self.plain_advance = cache(self._plain_advance)
        self.varies_with_context = any(
            not _CONTEXTUAL_FEATURES.isdisjoint(face.get_language_feature_tags("GSUB", script))
            for script in range(len(face.get_table_script_tags("GSUB")))
        )
        self.cap_height = -self.ink(self.shaper.get_nominal_glyph(ord("H")) or -1).y or 0.7

    def __eq__(self, other: object) -> bool:
        """Two copies of one file are one font."""
        return isinstance(other, Font) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def ink(self, glyph: int) -> Box:
        """The box round a glyph's ink, in ems, with y downwards."""
        if glyph < 0 or not (ink := self.shaper.get_glyph_extents(glyph)):
            return Box(0, 0, 0, 0)
        return Box(ink.x_bearing / self.em, -ink.y_bearing / self.em, ink.width / self.em, -ink.height / self.em)

    def outline(self, glyph: int) -> Outline:
        pen = _Pen(1000 / self.em)
        self.shaper.draw_glyph_with_pen(glyph, pen)
        return tuple(pen.segments)

    def subset(self, glyphs: Collection[int]) -> Subset:
        """What a PDF embeds to show these glyphs. That is the whole font, if its licence forbids subsets."""
        is_whole = bool(_embedding_rights(self._face) & _NO_SUBSETTING)
        wanted = hb.SubsetInput()
        if is_whole:
            wanted.keep_everything()
        else:
            wanted.glyph_set.update(glyphs)
            wanted.drop_table_tag_set.update(map(int.from_bytes, _TABLES_LEFT_OUT))
        wanted.flags |= _SUBSET_FLAGS
        for axis in self._face.axis_infos:
            value = self._weight if axis.tag == "wght" and self._weight else axis.default_value
            wanted.pin_axis_location(self._face, axis.tag, value)
        try:
            cut = hb.subset(self._face, wanted)
        except RuntimeError as error:
            raise FontError("is damaged", "Download it again.") from error
        is_cff, extents = "CFF " in cut.table_tags, self.shaper.get_font_extents("ltr")
        box = struct.unpack_from(">4h", self._face.reference_table("head").data, 36)
        left, bottom, right, top = (side / self.em for side in box)
        name = re.sub(r"[^A-Za-z0-9-]", "", self._face.get_name(_POSTSCRIPT_NAME) or "")[:60] or "Font"
        name += f"-{self._weight:.0f}" if self._weight else ""
        program = (cut.reference_table("CFF ") if is_cff else cut.blob).data
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        return Subset(
            name if is_whole else f"{tag}+{name}",  # as PDF marks a subset
            program,
            is_cff,
            Box(left, -top, right - left, top - bottom),
            extents.ascender / self.em,
            extents.descender / self.em,
        )

    def _plain_advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.em)


def load_font(path: Path, face_name: str | None = None, weight: float | None = None) -> Font:
    try:
        status = path.stat()
        if not path.is_file() or status.st_size > MAX_FONT_BYTES:
            raise FontError(f"is not a font file of at most {MAX_FONT_BYTES >> 20} MB")
        return _read_font(path, status.st_mtime_ns, face_name, weight)
    except OSError as error:
        raise FontError(f"cannot be read: {error.strerror}") from error
    except ValueError as error:  # a null in its name
        raise FontError("cannot be read") from error


@lru_cache(maxsize=32)
def _read_font(path: Path, _modified: int, face_name: str | None, weight: float | None) -> Font:
    return Font(path.read_bytes(), face_name, weight)


def _chosen_face(data: bytes, name: str | None) -> hb.Face:
    if data[:4] in (b"wOFF", b"wOF2"):
        raise FontError("is packed for the web", "Use the family's .ttf or .otf file.")
    if data[:4] not in (b"\0\1\0\0", b"true", b"OTTO", b"ttcf"):
        raise FontError("is not a TrueType or OpenType font")
    blob = hb.Blob(data)
    first = hb.Face(blob)
    if name is None:
        return first
    faces = [hb.Face(blob, index) for index in range(min(first.count, 200))]
    for face in faces:
        if name.strip().lower() in (str(face.get_name(kind)).lower() for kind in (_FULL_NAME, _POSTSCRIPT_NAME)):
            return face
    known = ", ".join(str(face.get_name(_FULL_NAME)) for face in faces)
    raise FontError("has no face of that name", f"Use one of: {known}.")


def _refuse_unusable(face: hb.Face, data: bytes) -> None:
    start = int.from_bytes(data[12 + 4 * face.index :][:4]) if data[:4] == b"ttcf" else 0
    count = int.from_bytes(data[start + 4 : start + 6])
    records = [data[at : at + 16] for at in range(start + 12, start + 12 + 16 * count, 16)]
    if any(int.from_bytes(record[8:12]) + int.from_bytes(record[12:]) > len(data) for record in records):
        raise FontError("is cut short", "Download it again.")
    tables = set(face.table_tags)
    if not {"cmap", "hmtx", "head"} <= tables or len(face.reference_table("head").data) < 54:
        raise FontError("is damaged", "Download it again.")
    if tables.isdisjoint(("glyf", "CFF ", "CFF2")):
        hint = "Use a font in one colour, or put the pictures in art files."
        raise FontError("holds pictures, and no outlines", hint)
    rights = _embedding_rights(face)
    is_restricted = rights & _RESTRICTED and not rights & (_PRINTABLE | _EDITABLE)  # of several, the freest holds
    if is_restricted or rights & _BITMAPS_ONLY:
        raise FontError("does not allow embedding", "Ask its maker for a licence that does, or use another font.")


def _embedding_rights(face: hb.Face) -> int:
    """Its fsType. Before version 2 of the table, all but the first four bits are to be ignored."""
    table = face.reference_table("OS/2").data if "OS/2" in face.table_tags else b""
    version = int.from_bytes(table[:2])
    rights = int.from_bytes(table[8:10])
    return rights if version >= 2 else rights & 0xF


class _Pen:
    """The pen protocol that HarfBuzz draws with."""

    def __init__(self, scale: float) -> None:
        self.segments: list[Segment] = []
        self._scale = scale

    def _flat(self, *points: tuple[float, float]) -> tuple[float, ...]:
        return tuple(value for x, y in points for value in (x * self._scale, -y * self._scale))

    def moveTo(self, point: tuple[float, float]) -> None:
        self.segments.append(("M", self._flat(point)))

    def lineTo(self, point: tuple[float, float]) -> None:
        self.segments.append(("L", self._flat(point)))

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.segments.append(("C", self._flat(*points)))

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        self.segments.append(quadratic(self.segments[-1][1][-2:], self._flat(control), self._flat(end)))

    def closePath(self) -> None:
        self.segments.append(CLOSE)
