"""Scenes as a PDF's drawing operators. reportlab's own calls cannot place glyphs, and take several times as long."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import chain
from typing import TYPE_CHECKING

from deckgen.export.art_forms import THINNEST_PRESS_LINE_PT, Sampling, survey
from deckgen.export.pdf.document import OVERPRINT, PT, Document, short
from deckgen.export.pdf.effects import Effects
from deckgen.export.pdf.text import Fonts, marks_in
from deckgen.running.progress import counted_off
from deckgen.running.threads import in_threads
from deckgen.scene.colour import Colour
from deckgen.scene.geometry import least_stretch, onto, reach_of
from deckgen.scene.items import CAPS, IDENTITY, JOINS, Art, ArtUse, Flaw, Group, Item, Page, Path, Shadow, Symbol, Text
from deckgen.scene.paths import Box, Outline
from deckgen.scene.typeface import FontFace, Glyph

if TYPE_CHECKING:
    from deckgen.export.inks.separation import Separation

_SMALLEST_FORM = 1200  # characters; less than this compresses to less than a form costs
_COMMON, _SMALLEST_COMMON_FORM = 100, 300  # uses and characters: on so many pages, even a small one pays
_SHORTEST_DASH = 0.01  # pt; dashes that all round to nothing are an error in a PDF
_OPERATORS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f %.2f %.2f %.2f %.2f %.2f c", "Z": "h"}


class Drawer:
    """Turns pages into operators, and puts the forms, images and fonts that those name into the document."""

    def __init__(self, document: Document, pages: Sequence[Page], inks: "Separation | None", ppi: float) -> None:
        self.document, self.inks, self.fonts = document, inks, Fonts(document.objects)
        self.uses, self.art_forms = survey([item for page in pages for item in page.items], ppi)
        self.effects = Effects(document, inks)
        self.overprinting = None
        if inks:
            from deckgen.export.pdf.overprint import Overprinting

            self.overprinting = Overprinting(pages, inks, self.art_forms)
        self.images, self.paint = self._add_images(), cache(self._paint)
        self.reused: dict[tuple[Symbol, float], str] = {}

    def page(self, page: Page) -> str:
        return "\n".join([f"1 0 0 -1 0 {page.height * PT:.3f} cm 1 j", *self._code(page.items, 1)])

    def _code(self, items: Iterable[Item], scale: float) -> list[str]:
        """Their operators. `scale` is how much the groups around them shrink them; only a press needs to know."""
        code: list[str] = []
        for item in items:
            if type(item) is Group:
                code += self._group(item, scale)
            elif type(item) is Symbol:
                code += [self._reused(item, scale)] if self.uses[item] != 1 else self._code(item.items, scale)
            elif type(item) is Path:
                has_gradient = (item.fill and item.fill.gradient) or (item.stroke and item.stroke.gradient)
                code.append(self._shaded_path(item, scale) if has_gradient else self._path(item, scale))
            elif type(item) is Text:
                # The words on a pictured card are part of the picture, and too small to be type on a press.
                words = self._glyph_outlines(item, item.glyphs) if scale < 0.99 else self._text(item)
                code.append(self._shaded(words, item.colour, item) if item.colour.gradient else words)
            elif type(item) is Shadow:
                code += self._shadow(item, scale)
            elif type(item) is Art:
                code += self._art(item, scale)
            elif type(item) not in (Flaw, ArtUse):
                raise TypeError(f"PDF cannot show a {type(item).__name__}")
        return code

    def _reused(self, symbol: Symbol, scale: float) -> str:
        if (code := self.reused.get((symbol, scale))) is None:
            code = "\n".join(self._code(symbol.items, scale))
            if len(code) >= (_SMALLEST_COMMON_FORM if self.uses[symbol] >= _COMMON else _SMALLEST_FORM):
                code = self.document.add_form(code)
            self.reused[symbol, scale] = code
        return code

    def _art(self, art: Art, scale: float) -> list[str]:
        if not (form := self.art_forms.get(art.source)):
            return []
        if not isinstance(form, Sampling):
            return self._group(Group((form.symbol,), onto(form.box, art.box)), scale)
        return _stretched(self.images[form], form.place_in(art.box))

    def _add_images(self) -> dict[Sampling, str]:
        if not (samplings := [form for form in self.art_forms.values() if isinstance(form, Sampling)]):
            return {}
        from deckgen.export.images import for_pdf

        encode = partial(for_pdf, inks=self.inks)
        shared = [form for form in samplings if form.source.suits_threads]
        alone = [form for form in samplings if not form.source.suits_threads]
        encoded = chain(in_threads(encode, shared), map(encode, alone))
        return {
            form: self.document.add_image(*image)
            for form, image in zip(counted_off([*shared, *alone], "picture"), encoded, strict=True)
        }

    def _shadow(self, shadow: Shadow, scale: float) -> list[str]:
        from deckgen.export.shadows import as_paths

        paths = as_paths(shadow)
        return self._group(paths, scale) if paths else _stretched(self.effects.shadow_image(shadow), shadow.box)

    def _group(self, group: Group, scale: float) -> list[str]:
        if group.opacity < 1:
            code = "\n".join(self._group(group._replace(opacity=1), scale))
            if _is_one_mark(group.items):
                return [self.effects.faded(code, group.opacity)]
            return [self.effects.translucent(code, group.opacity, box)] if (box := reach_of([group])) else []
        if group.matrix == IDENTITY and not group.clip:
            return self._code(group.items, scale)
        start = "q"
        if group.matrix != IDENTITY:
            a, b, c, d, x, y = group.matrix
            linear, stretch = _linear(a, b, c, d)
            start = f"q {linear} {x * PT:.3f} {y * PT:.3f} cm"
            if self.inks and stretch != 1:
                scale = max(1e-6, round(scale * stretch, 6))
        if group.clip:
            start += f" {_outline(group.clip)} W n"
        return [start, *self._code(group.items, scale), "Q"]

    def _shaded_path(self, path: Path, scale: float) -> str:
        sides = (path.fill, path._replace(stroke=None)), (path.stroke, path._replace(fill=None))
        return " ".join(self._shaded(self._path(side, scale), colour, side) for colour, side in sides if colour)

    def _shaded(self, code: str, colour: Colour, mark: Item) -> str:
        if not colour.gradient:
            return code
        box = reach_of([mark]) if colour.gradient.fades else None
        return self.effects.fading(code, colour.gradient, box) if box else self.document.add_form(code)

    def _path(self, path: Path, scale: float) -> str:
        outline, fill, stroke, width, dash, pen, is_even_odd = path
        if not outline or not (fill or stroke):
            return ""
        filling = self.paint(fill) if fill else ""
        if not stroke:
            return f"{filling} {_outline(outline)} {'f*' if is_even_odd else 'f'}"
        if stroke.spot and self.inks:
            ink = self.document.spot_colour(stroke)
            return f"q {OVERPRINT} gs {ink} CS 1 SCN {width * PT:.3f} w {_outline(outline)} S Q"
        width = max(width * PT, THINNEST_PRESS_LINE_PT / scale if self.inks else 0)
        cap = CAPS.index(pen.cap) if pen else CAPS.index("round" if path.has_round_ends else "butt")
        stroking = f"{self.paint(stroke, True)} {width:.3f} w {cap} J"
        drawn = f"{filling} {stroking} {_outline(outline)} {('B*' if is_even_odd else 'B') if fill else 'S'}"
        if not (dash or pen):
            return drawn
        joins = f" {JOINS.index(pen.join)} j {pen.miter_limit:.2f} M" if pen else ""
        phase = pen.dash_offset % (2 * sum(dash)) if pen and dash else 0
        lengths = " ".join([f"{max(length * PT, _SHORTEST_DASH if length else 0):.2f}" for length in dash])
        return f"q [{lengths}] {short(phase * PT)} d{joins} {drawn} Q"

    def _text(self, text: Text) -> str:
        if not text.words:
            return ""
        letters, has_marks = self.fonts.operators(text)
        drawn = f"BT {self.paint(text.colour)} 1 0 0 -1 {text.x * PT:.3f} {text.y * PT:.3f} Tm {letters} ET"
        if has_marks:
            drawn += " " + self._glyph_outlines(text, marks_in(text.font.shape(text.words, text.bidi_levels)))
        return f"q {OVERPRINT} gs {drawn} Q" if self._overprints(text) else drawn

    def _overprints(self, text: Text) -> bool:
        return self.overprinting is not None and self.overprinting.applies_to(text)

    def _glyph_outlines(self, text: Text, glyphs: Iterable[Glyph]) -> str:
        size, x, y = short(text.size_pt / PT / 1000), 0, 0
        overprint = f" {OVERPRINT} gs" if self._overprints(text) else ""
        code = [f"q{overprint} {self.paint(text.colour)} {size} 0 0 {size} {text.x * PT:.3f} {text.y * PT:.3f} cm"]
        for glyph in glyphs:
            across, down = round(1000 * PT * glyph.x) - x, round(1000 * PT * glyph.y) - y
            code.append(f"1 0 0 1 {across} {down} cm {_glyph(glyph.face, glyph.number)}")
            x, y = x + across, y + down
        return " ".join([*code, "Q"])

    def _paint(self, colour: Colour, is_stroke: bool = False) -> str:
        if colour.gradient:
            pattern = self.effects.pattern(colour.gradient)
            return f"/Pattern CS {pattern} SCN" if is_stroke else f"/Pattern cs {pattern} scn"
        if self.inks:
            return " ".join(short(ink / 100) for ink in self.inks.cmyk(colour)) + (" K" if is_stroke else " k")
        return " ".join(f"{part / 255:.4f}" for part in colour[:3]) + (" RG" if is_stroke else " rg")


def _is_one_mark(items: Sequence[Item]) -> bool:
    """Whether they are a single fill or a single line, which can fade with no transparency group."""
    if len(items) != 1 or type(path := items[0]) is not Path:
        return False
    return not (path.fill and path.stroke)


def _stretched(image: str, box: Box) -> list[str]:
    left, bottom, width, height = (f"{length * PT:.4f}" for length in (box.x, box.bottom, box.width, box.height))
    return [f"q {width} 0 0 -{height} {left} {bottom} cm", image, "Q"]


@lru_cache(maxsize=1024)
def _linear(a: float, b: float, c: float, d: float) -> tuple[str, float]:
    """A matrix as written, and its least stretch in any direction, so that no squashed line comes out too thin."""
    return " ".join(map(short, (a, b, c, d))), least_stretch((a, b, c, d, 0, 0))


@lru_cache(maxsize=4096)
def _outline(outline: Outline) -> str:
    template = " ".join([_OPERATORS[command] for command, _ in outline])
    return template % tuple([value * PT + 0.0 for _, points in outline for value in points])


@lru_cache(maxsize=1024)
def _glyph(face: FontFace, glyph: int) -> str:
    outline = face.outline(glyph)
    return re.sub(r"\.\d+", "", _outline(outline)) + " f" if outline else ""
