"""TrueType fonts: which letters they have, how wide a word is once kerned, and glyph outlines."""

import hashlib
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from deckgen.scene.paths import CLOSE, Outline, Segment, quadratic
from deckgen.scene.typeface import Run

BUNDLED_FONTS = Path(__file__).parent / "fonts"
DEFAULT_FONTS = {
    "display": BUNDLED_FONTS / "PlaypenSans-ExtraBold.ttf",
    "body": BUNDLED_FONTS / "FiraSans-Regular.ttf",
    "bold": BUNDLED_FONTS / "FiraSans-SemiBold.ttf",
}
MAX_FONT_BYTES = 32 * 2**20

# One glyph for each character keeps PDF text searchable and the two exporters in step.
_FEATURES = dict.fromkeys(("liga", "clig", "calt", "rlig", "rclt", "locl", "ccmp", "rvrn", "frac"), False)


class Font:
    def __init__(self, data: bytes) -> None:
        """Raises ValueError with the reason if the data is not a font that we can embed."""
        face = hb.Face(data)
        tables = set(face.table_tags)
        if "CFF " in tables or "CFF2" in tables:
            raise ValueError("has PostScript outlines; use the family's .ttf file")
        if data[:4] not in (b"\0\1\0\0", b"true") or not {"glyf", "cmap", "hmtx", "name", "post"} <= tables:
            raise ValueError("is not a TrueType font")
        records = (data[12 + 16 * n : 28 + 16 * n] for n in range(int.from_bytes(data[4:6])))
        if any(int.from_bytes(record[8:12]) + int.from_bytes(record[12:]) > len(data) for record in records):
            raise ValueError("is cut short")
        if "fvar" in tables:
            raise ValueError("is a variable font; use one of the family's static .ttf files")
        rights = int.from_bytes(face.reference_table("OS/2").data[8:10]) if "OS/2" in tables else 0
        if rights == 2 or rights & 0x300:
            raise ValueError("does not allow embedding")
        self.data = data
        self.key = hashlib.sha256(data).hexdigest()[:12]
        self._font = hb.Font(face)
        self._em: int = face.upem
        self._letters = frozenset(map(chr, face.unicodes))
        self._glyph = cache(lambda letter: self._font.get_nominal_glyph(ord(letter)) or 0)
        self.shape = lru_cache(maxsize=8192)(self._shape)
        capital = self._font.get_glyph_extents(self._font.get_nominal_glyph(ord("H")) or 0)
        self.cap_height: float = capital.y_bearing / self._em if capital and capital.y_bearing else 0.7

    def __eq__(self, other: object) -> bool:
        """Two copies of one file are one font."""
        return isinstance(other, Font) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def problem_with(self, text: str) -> str | None:
        """Why the text cannot be set as written, if it cannot."""
        if text.isascii() and text.isprintable() and self._letters.issuperset(text):
            return None
        for letter in text:
            name = f"U+{ord(letter):04X} ({unicodedata.name(letter, 'unnamed').lower()})"
            if _needs_shaping(letter):
                return f"{name} belongs to a script, or is a loose accent, that deckgen cannot set correctly"
            if letter not in self._letters or unicodedata.category(letter)[0] == "C" or ord(letter) > 0xFFFF:
                return f"the font cannot print {name}"
        return None

    def plain_advance(self, glyph: int) -> float:
        return float(self._font.get_glyph_h_advance(glyph) / self._em)

    def outline(self, glyph: int) -> Outline:
        pen = _Pen(1000 / self._em)
        self._font.draw_glyph_with_pen(glyph, pen)
        return tuple(pen.segments)

    def _shape(self, text: str) -> Run:
        glyphs = tuple(map(self._glyph, text))
        buffer = hb.Buffer()
        buffer.add_str(str(text))
        buffer.guess_segment_properties()
        buffer.language = "en"  # not the machine's locale, which would change the bytes
        hb.shape(self._font, buffer, _FEATURES)
        advances = tuple([position.x_advance / self._em for position in buffer.glyph_positions or ()])
        if len(advances) != len(glyphs):
            advances = tuple(map(self.plain_advance, glyphs))
        return Run(glyphs, advances, sum(advances))


def load_font(path: Path) -> Font:
    status = path.stat()
    if not path.is_file() or status.st_size > MAX_FONT_BYTES:
        raise ValueError(f"is not a font file of at most {MAX_FONT_BYTES >> 20} MB")
    return _read_font(path, status.st_mtime_ns)


@lru_cache(maxsize=16)
def _read_font(path: Path, _modified: int) -> Font:
    return Font(path.read_bytes())


def _needs_shaping(letter: str) -> bool:
    joined_or_reordered = 0x0590 <= ord(letter) < 0x10A0 or 0x1700 <= ord(letter) < 0x1C80
    return (
        joined_or_reordered
        or unicodedata.category(letter)[0] == "M"
        or unicodedata.bidirectional(letter) in ("R", "AL")
    )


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
