"""Text is measured and wrapped here, once, so that no exporter can disagree. What cannot be set carries a flaw."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from deckgen.diagnostics import Finding, KeyPath, origin, quoted
from deckgen.files.cache import KeptTable
from deckgen.i18n.wording import origin_of
from deckgen.scene.geometry import lines_in
from deckgen.scene.items import Flaw, Group, Item
from deckgen.scene.paths import Box
from deckgen.scene.style_marks import ICON_START
from deckgen.text.breaks import as_printed
from deckgen.text.direction import bidi_levels_of, starts_at_the_right
from deckgen.text.fitting import Fitting, Place, fitted, flowed, in_one_line, unshrunk
from deckgen.text.font_choice import face_for
from deckgen.text.lines import Lines
from deckgen.text.markup import BLOCK_MARK, shown
from deckgen.text.passage import Passage
from deckgen.text.shaper import FontList
from deckgen.text.spans import Span, has_marks, spans_of, with_keywords
from deckgen.text.spelling import hyphenated, in_capitals
from deckgen.text.style import IconSource, Look, LookSource, Style

SMALLEST_PT = 4
_NAMING_KEYS = (("title",), ("name",), ("id",))
_LONG_WORD = re.compile(r"\S{12,}")
_CAPTION_LEADING = 1.05


class Paragraph(NamedTuple):
    lines: list[Item]  # one item a line
    height: float


class Typesetter:
    """Sets plain and marked text alike.

    A name or title that we repeat in a place of our own is a *caption*. The designer did not choose that place, so a
    caption never overflows: it takes more lines, then shrinks further than other words, and at last is cut short.
    """

    def __init__(
        self,
        fonts: Mapping[str, FontList],
        least_pt: float,
        icons: IconSource | None = None,
        looks: LookSource | None = None,
        kept: KeptTable[Lines] | None = None,
    ) -> None:
        """`kept` holds what has been set before in these fonts."""
        self.fonts = fonts
        self.least_pt = least_pt
        self.kept = kept or KeptTable()
        self._icons = icons
        self._looks = looks

    def width(self, text: str, style: Style) -> float:
        if has_marks(text):
            passage = self._passage(self._read(text, style)[0], style)
            return passage.width(0, len(passage.letters)) * style.em
        fonts = self.fonts[style.font]
        words = as_printed(text)
        return fonts.width(words, bidi_levels_of(words, fonts.reads_from_the_right)) * style.em

    def starts_at_the_right(self, text: str, style: Style) -> bool:
        letters = "".join(span.words for span in self._read(text, style)[0])
        return starts_at_the_right(letters, self.fonts[style.font].reads_from_the_right)

    def line(self, text: str, style: Style, box: Box, down: float = 0.5) -> Item:
        """Sets one line, shrunk if it is too wide. By default its capitals are centred in the height of the box."""
        spans, notes = self._read(text, style, is_one_line=True)
        lines = self._set(in_one_line, spans, text, style, box, down)
        if not lines.fits and _is_caption(text, style):
            return Group(tuple(self.fit(text, style._replace(size_pt=self.least_pt, leading=_CAPTION_LEADING), box)))
        return self._drawn(lines, spans, text, style, box, notes)[0]

    def fit(self, text: str, style: Style, box: Box, down: float = 0.5) -> list[Item]:
        """Wraps and shrinks text to fit the box; `down` is the share of the spare height that is left above it."""
        spans, notes = self._read(text, style)
        return self._drawn(self._set(fitted, spans, text, style, box, down), spans, text, style, box, notes)

    def flow(self, text: str, style: Style, box: Box) -> Paragraph:
        """Wraps text to the box's width, down from its top as far as it takes. It shrinks only for a long word."""
        spans, notes = self._read(text, style)
        lines = self._set(flowed, spans, text, style, box, 0)
        if not lines.fits and (_is_caption(text, style) or not origin(text)):
            spans = [span._replace(words=_LONG_WORD.sub(_breakable, span.words)) for span in spans]
            lines = self._set(flowed, spans, text, style, box, 0)
        return Paragraph(self._drawn(lines, spans, text, style, box._replace(height=lines.height), notes), lines.height)

    def height(self, text: str, style: Style, width: float, wraps: bool = True) -> float:
        """Measures text at just that size. It is infinite if a line is too wide, and 0 if it has no letters."""
        spans, _ = self._read(text, style, is_one_line=not wraps)
        if not any(span.words for span in spans):
            return 0
        lines = self._set(unshrunk, spans, text, style, Box(0, 0, width, math.inf), 0)
        return lines.height if lines.fits and (wraps or len(lines.runs) == 1) else math.inf

    def unprintable(self, text: str, style: Style) -> list[Flaw]:
        """A flaw for each place in the spec that gives the text a letter which the fonts cannot set."""
        return self._missing_letters(text, self._read(text, style)[0], style)

    def _read(self, text: str, style: Style, is_one_line: bool = False) -> tuple[list[Span], list[Item]]:
        """Cuts the text into spans, spelt as they print, with any notes about its icons."""
        notes: list[Item] = []

        def icon_named(written: str) -> str | None:
            if not self._icons:
                return None
            at = origin_of(ICON_START + written, text)
            at = origin_of(written, text) if at == origin(text) else at
            name, more_notes = self._icons.named(written, at)
            notes.extend(more_notes)
            return name

        def look_named(written: str) -> Look | None:
            return self._looks.named(written, main) if self._looks else None

        main = style.main or style.colour
        is_joined = is_one_line and "\n" in text
        in_lines = BLOCK_MARK.sub(lambda mark: shown(mark[0]), text).replace("\n", " ") if is_joined else text
        spans = spans_of(in_lines, icon_named, look_named)
        if style.has_keywords and (looks := self._looks) and looks.has_keywords:
            spans = list(with_keywords(spans, lambda words: looks.keywords_in(words, main)))
        return [self._spelt(span, style) for span in spans], notes

    def _passage(self, spans: Sequence[Span], style: Style) -> Passage:
        return Passage(spans, self.fonts, style.font, self._icons)

    def _spelt(self, span: Span, style: Style) -> Span:
        if style.is_hyphenated:
            span = span._replace(words=hyphenated(span.words, self.fonts[style.font].language))
        if style.is_in_capitals or span.look.is_in_capitals:
            span = span._replace(words=in_capitals(span.words, self.fonts[style.font].language))
        return span

    def _least_for(self, text: str, style: Style) -> float:
        """The least size for a text. Our words and captions go smaller, as the designer cannot shorten them."""
        return self.least_pt if origin(text) and not _is_caption(text, style) else SMALLEST_PT

    def _set(self, way: Fitting, spans: Sequence[Span], text: str, style: Style, box: Box, down: float) -> Lines:
        """Sets the spans in that way, unless that has been done before."""
        place = Place(box, down, self.least_pt, self._least_for(text, style), _is_caption(text, style))
        proportions = [self._icons.proportion(span.icon) for span in spans if span.icon and self._icons]
        key = way.__name__, *place, *style.measures, *proportions, *chain.from_iterable(spans)
        return self.kept.value(key, lambda: way(self._passage(spans, style), style, place))

    def _drawn(
        self, lines: Lines, spans: Sequence[Span], text: str, style: Style, box: Box, notes: Sequence[Item]
    ) -> list[Item]:
        """Makes an item of each line. The first carries any flaws."""
        items = lines.drawn(style, box, origin(text), self.fonts, self._icons)
        printed = [Span(line.words) for line, _ in lines_in(items)] if lines.is_cut_short else spans
        flaws = [*self._missing_letters(text, printed, style), *notes]
        if lines.is_cut_short:
            message = f"{quoted(shown(text))} is too long for one of its places"
            flaws.append(Flaw(Finding("cut-short", message, at=origin(text))))
        if not lines.fits:
            flaws.append(self._overflow(text, style))
        if flaws:
            items[0] = Group((items[0], *flaws))
        return items

    def _missing_letters(self, text: str, spans: Sequence[Span], style: Style) -> list[Flaw]:
        problems: dict[KeyPath, str] = {}
        for span in spans:
            fonts = face_for(span.look, self.fonts, style.font).fonts
            for letter, problem in fonts.problems_with("" if span.icon else as_printed(span.words).replace("\n", "")):
                problems.setdefault(origin_of(letter, text), problem)
        return [
            Flaw(Finding("missing-glyph", f"{quoted(shown(text))} cannot be printed: {problem}", at=at))
            for at, problem in problems.items()
        ]

    def _overflow(self, text: str, style: Style) -> Flaw:
        message = f"{quoted(shown(text))} does not fit its place, even at {self._least_for(text, style):g} pt"
        if not origin(text):
            hint = "Use larger cards or a narrower font, or replace these words with shorter ones in the spec."
        elif origin(text) == style.layer_at:
            hint = "Make the layer's box larger: it has no room even for a cell of one letter."
        else:
            hint = "" if self.least_pt > SMALLEST_PT else "Shorten it."
        return Flaw(Finding("text-overflow", message, hint, origin(text)))


def _is_caption(text: str, style: Style) -> bool:
    return not style.must_fit and origin(text)[-1:] in _NAMING_KEYS


def _breakable(word: re.Match[str]) -> str:
    """Puts a zero-width space between a word's letters."""
    return re.sub(r"(?<=.)(?=\w)", "\u200b", word[0])
