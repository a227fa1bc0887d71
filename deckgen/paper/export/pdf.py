"""Scenes as PDF.

reportlab keeps the document, its forms and its font subsets. The drawing operators are written here, since its
own path and text calls cannot kern and take several times as long.
"""

import hashlib
import io
import math
import re
import struct
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple, Protocol

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFObjectReference
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from deckgen.diagnostics import DeckgenError, printable
from deckgen.paper.export.reuse import repeated_symbols
from deckgen.scene.colour import Cmyk, Colour
from deckgen.scene.items import IDENTITY, MM_PER_PT, Flaw, Group, Item, Page, Path, Symbol, Text
from deckgen.scene.paths import Outline
from deckgen.scene.typeface import Typeface
from deckgen.text.fonts import DEFAULT_FONTS, load_font

PT = 1 / MM_PER_PT
OVERPRINT = "/Overprint"  # a graphics state that `pdfx` adds to every page and form
_THINNEST_PRESS_LINE_PT = 0.27
_HEX = [f"{byte:02x}" for byte in range(256)]
_SMALLEST_FORM = 1200  # characters; less than this compresses to less than a form costs
_FORM_BOX = b"[-8000 -8000 8000 8000]"
_OPERATORS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f %.2f %.2f %.2f %.2f %.2f c", "Z": "h"}


class Inks(Protocol):
    def cmyk(self, colour: Colour) -> Cmyk: ...

    def overprints(self, colour: Colour) -> bool: ...


class _Form(NamedTuple):
    name: str


def pdf_date(date: datetime) -> str:
    return f"D:{date.year:04}{date:%m%d%H%M%S}+00'00'"


def write_pdf(pages: Sequence[Page], title: str, date: datetime, inks: Inks | None = None) -> bytes:
    """In RGB or, given inks, in CMYK for a press."""
    rl_config.useA85 = 0  # it would add a quarter to the size
    output = io.BytesIO()
    canvas = Canvas(output, invariant=1, pageCompression=1, initialFontName=_initial_font())  # type: ignore[arg-type]
    canvas.setTitle(printable(title))
    canvas.setCreator("deckgen")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setDateFormatter(lambda *_: pdf_date(date))
    if inks is None:
        canvas.setViewerPreference("PrintScaling", "None")
    writer = _Writer(canvas, repeated_symbols(item for page in pages for item in page.items), inks)
    for number, page in enumerate(pages):
        code = [f"1 0 0 -1 0 {page.height * PT:.3f} cm 1 j", *writer.compile(page.items, 1)]
        canvas.setPageSize((page.width * PT, page.height * PT))
        writer.emit(code)
        for index, bookmark in enumerate(page.bookmarks):
            canvas.bookmarkPage(f"{number}-{index}")
            canvas.addOutlineEntry(printable(bookmark), f"{number}-{index}")
        canvas.showPage()
    # Otherwise every reproducible document has the same ID.
    writer.document.updateSignature(writer.content_hash.hexdigest())
    with _blaming_the_font():  # this is when glyphs are copied
        canvas.save()
    return output.getvalue()


@contextmanager
def _blaming_the_font() -> Iterator[None]:
    try:
        yield
    except (TTFError, struct.error, LookupError, ValueError) as error:
        raise DeckgenError(f"A font under `theme.fonts` is damaged ({error}). Download it again.") from error


@cache
def _embeddable(font: Typeface) -> TTFont:
    with _blaming_the_font():
        embedded = TTFont(f"deckgen-{font.key}", io.BytesIO(font.data), asciiReadable=False)
    embedded.face.name += b"-" + font.key[:4].encode()  # two files may share a name
    return embedded


@cache
def _initial_font() -> str:
    """Without one of our own, reportlab names Helvetica on every page and does not embed it."""
    font = _embeddable(load_font(DEFAULT_FONTS["body"]))
    pdfmetrics.registerFont(font)
    return font.fontName


class _Writer:
    def __init__(self, canvas: Canvas, repeated: set[Symbol], inks: Inks | None) -> None:
        self.canvas, self.repeated, self.inks = canvas, repeated, inks
        self.document: Any = canvas._doc  # type: ignore[attr-defined]
        self.content_hash = hashlib.sha256()
        self.reused: dict[tuple[Symbol, float], str | _Form] = {}
        self.paint, self.shown = cache(self._paint), cache(self._shown)
        self._fonts_only = self.document.Reference(PDFDictionary({"Font": PDFObjectReference("BasicFonts")}))

    def compile(self, items: Iterable[Item], scale: float) -> list[str | _Form]:
        """`scale` is how much the groups around these items shrink them; only a press needs to know."""
        code: list[str | _Form] = []
        for item in items:
            if type(item) is Path:
                code.append(self._path(item, scale))
            elif type(item) is Group:
                code += self._group(item, scale)
            elif type(item) is Text:
                # The words on a pictured card are part of the picture, and too small to be type on a press.
                code.append(self._text_as_outlines(item) if scale < 0.99 else self._text(item))
            elif type(item) is Symbol:
                code += [self._reused(item, scale)] if item in self.repeated else self.compile(item.items, scale)
            elif type(item) is not Flaw:
                raise TypeError(f"PDF cannot show a {type(item).__name__}")
        return code

    def emit(self, code: list[str | _Form]) -> None:
        for kind, run in groupby(code, type):
            if kind is str:
                literal = "\n".join(map(str, run))
                self.canvas.addLiteral(literal)
                self.content_hash.update(literal.encode())
            else:
                for form in run:
                    self.canvas.doForm(form[0])
                    self.content_hash.update(form[0].encode())

    def _reused(self, symbol: Symbol, scale: float) -> str | _Form:
        if (symbol, scale) not in self.reused:
            code = self.compile(symbol.items, scale)
            is_small = all(type(part) is str for part in code) and sum(map(len, code)) < _SMALLEST_FORM
            self.reused[symbol, scale] = " ".join(map(str, code)) if is_small else self._form(code)
        return self.reused[symbol, scale]

    def _form(self, code: list[str | _Form]) -> _Form:
        form = _Form(f"s{len(self.reused)}")
        self.canvas.beginForm(form.name)
        self.emit(["1 j", *code])
        # Ready-made entries, since reportlab spends longer on formatting a form's dictionary than we on its art.
        resources = self._fonts_only if all(type(part) is str for part in code) else None
        self.canvas.endForm(BBox=_FORM_BOX, Matrix=b"[1 0 0 1 0 0]", Resources=resources, hasImages=0)
        return form

    def _group(self, group: Group, scale: float) -> list[str | _Form]:
        if group.matrix == IDENTITY and not group.clip:
            return self.compile(group.items, scale)
        start = "q"
        if group.matrix != IDENTITY:
            a, b, c, d, x, y = group.matrix
            start += f" {_short(a)} {_short(b)} {_short(c)} {_short(d)} {x * PT:.3f} {y * PT:.3f} cm"
            if self.inks:
                scale = max(1e-6, round(scale * math.hypot(a, b), 6))
        if group.clip:
            start += f" {_outline(group.clip)} W n"
        return [start, *self.compile(group.items, scale), "Q"]

    def _path(self, path: Path, scale: float) -> str:
        outline, fill, stroke, width, dash = path
        if not outline or not (fill or stroke):
            return ""
        filling = self.paint(fill) if fill else ""
        if not stroke:
            return f"{filling} {_outline(outline)} f"
        width = max(width * PT, _THINNEST_PRESS_LINE_PT / scale if self.inks else 0)
        pen = f"{self.paint(stroke).upper()} {width:.3f} w {int(path.has_round_ends)} J"
        drawn = f"{filling} {pen} {_outline(outline)} {'B' if fill else 'S'}"
        return f"q [{' '.join(f'{length * PT:.2f}' for length in dash)}] 0 d {drawn} Q" if dash else drawn

    def _text(self, text: Text) -> str:
        if not text.words:
            return ""
        letters = " ".join(
            f"{name} {text.size_pt:.3f} Tf [{array}] TJ" for name, array in self.shown(text.font, text.words)
        )
        drawn = f"BT {self.paint(text.colour)} 1 0 0 -1 {text.x * PT:.3f} {text.y * PT:.3f} Tm {letters} ET"
        overprints = self.inks and self.inks.overprints(text.colour)
        return f"q {OVERPRINT} gs {drawn} Q" if overprints else drawn

    def _shown(self, font: Typeface, words: str) -> list[tuple[str, str]]:
        """For each font subset that the words pass through: its name, and their codes with kerning between."""
        embedded, kerns, pieces = _embeddable(font), iter(_kerning(font, words)), []
        for subset, chunk in embedded.splitString(words, self.document):
            codes = "".join([_HEX[byte] + kern for byte, kern in zip(chunk, kerns)])
            pieces.append((embedded.getSubsetInternalName(subset, self.document), f"<{codes}>".removesuffix("<>")))
        return pieces

    def _text_as_outlines(self, text: Text) -> str:
        run, size = text.font.shape(text.words), _short(text.size_pt / PT / 1000)
        start = f"q {self.paint(text.colour)} {size} 0 0 {size} {text.x * PT:.3f} {text.y * PT:.3f} cm"
        letters = (
            f"{_glyph(text.font, glyph)} 1 0 0 1 {1000 * step * PT:.0f} 0 cm"
            for glyph, step in zip(run.glyphs, run.advances)
        )
        return " ".join([start, *letters, "Q"])

    def _paint(self, colour: Colour) -> str:
        if self.inks:
            return " ".join(_short(ink / 100) for ink in self.inks.cmyk(colour)) + " k"
        return " ".join(f"{part / 255:.4f}" for part in colour[:3]) + " rg"


@lru_cache(maxsize=4096)
def _kerning(font: Typeface, words: str) -> list[str]:
    run = font.shape(words)
    kerns = (round(1000 * (font.plain_advance(glyph) - step)) for glyph, step in zip(run.glyphs, run.advances))
    return [f">{kern}<" if kern else "" for kern in kerns]


@lru_cache(maxsize=1024)
def _short(number: float) -> str:
    """Here and below, adding 0.0 turns -0.0, which the cache cannot tell from 0.0, into 0.0."""
    return f"{number + 0.0:.6f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=4096)
def _outline(outline: Outline) -> str:
    template = " ".join([_OPERATORS[command] for command, _ in outline])
    return template % tuple([value * PT + 0.0 for _, points in outline for value in points])


@lru_cache(maxsize=1024)
def _glyph(font: Typeface, glyph: int) -> str:
    outline = font.outline(glyph)
    return re.sub(r"\.\d+", "", _outline(outline)) + " f" if outline else ""
