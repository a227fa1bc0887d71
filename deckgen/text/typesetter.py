"""Text is measured and wrapped here, once, so that no exporter can disagree. What cannot be set carries a flaw."""

import math
import re
from bisect import bisect
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckgen.diagnostics import Finding, KeyPath, origin, quoted
from deckgen.i18n.wording import origin_of
from deckgen.scene.items import MM_PER_PT, Flaw, Group, Item
from deckgen.scene.paths import Box
from deckgen.scene.style_marks import ICON_START
from deckgen.text.breaks import as_printed
from deckgen.text.direction import bidi_levels_of, starts_at_the_right
from deckgen.text.markup import BLOCK_MARK, shown
from deckgen.text.passage import Passage
from deckgen.text.setting import SLACK, Setting, balanced, wrapped
from deckgen.text.shaper import FontList
from deckgen.text.spans import ICON, Span, has_marks, spans_of, with_keywords
from deckgen.text.spelling import hyphenated, in_capitals
from deckgen.text.style import IconSource, Look, LookSource, Style

SMALLEST_PT = 4
SHRINK_STEP_PT = 0.25
_STACKING_LETTERS = "[\u0300-\u036f\u0590-\u1cff]"  # accents, and scripts that pile marks on their letters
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
    ) -> None:
        self.fonts = fonts
        self.least_pt = least_pt
        self._icons = icons
        self._looks = looks

    def width(self, text: str, style: Style) -> float:
        if has_marks(text):
            passage, _ = self._read(text, style)
            return passage.width(0, len(passage.letters)) * style.em
        fonts = self.fonts[style.font]
        words = as_printed(text)
        return fonts.width(words, bidi_levels_of(words, fonts.reads_from_the_right)) * style.em

    def starts_at_the_right(self, text: str, style: Style) -> bool:
        return starts_at_the_right(self._read(text, style)[0].letters, self.fonts[style.font].reads_from_the_right)

    def line(self, text: str, style: Style, box: Box, down: float = 0.5) -> Item:
        """Sets one line, shrunk if it is too wide. By default its capitals are centred in the height of the box."""
        passage, flaws = self._read(text, style, is_one_line=True)
        whole = 0, len(passage.letters)
        size = max(style.size_pt, self.least_pt)
        width_per_pt = passage.width(*whole) * MM_PER_PT
        capitals_per_pt = passage.fonts.cap_height * MM_PER_PT
        fitting = min(box.width / width_per_pt if width_per_pt else size, box.height / capitals_per_pt)
        if _is_caption(text, style) and width_per_pt * self.least_pt > box.width + SLACK:
            return Group(tuple(self.fit(text, style._replace(size_pt=self.least_pt, leading=_CAPTION_LEADING), box)))
        style = style._replace(size_pt=max(self._least_for(text, style), min(size, fitting)))
        setting = Setting(passage, [whole], style, width_per_pt * style.size_pt <= box.width + SLACK)
        spare = box.height - style.line_height
        return self._set(text, setting, box, box.y + spare * (down if spare > 0 else 0.5), flaws)[0]

    def fit(self, text: str, style: Style, box: Box, down: float = 0.5) -> list[Item]:
        """Wraps and shrinks text to fit the box; `down` is the share of the spare height that is left above it."""
        passage, flaws = self._read(text, style)
        least = self._least_for(text, style)
        setting = wrapped(passage, self._roomy(passage, style), box)
        while not setting.fits and (size := setting.style.size_pt) > least:
            floor = self.least_pt if size > self.least_pt else least
            setting = wrapped(passage, setting.style._replace(size_pt=max(floor, size - SHRINK_STEP_PT)), box)
        if not setting.fits and _is_caption(text, style):
            setting = self._cut_short(setting, box)
            message = f"{quoted(shown(text))} is too long for one of its places"
            flaws.append(Flaw(Finding("cut-short", message, at=origin(text))))
        if style.align == "centre" and len(setting.lines) > 1 and not style.is_hyphenated:
            setting = balanced(setting, box.width)
        return self._set(text, setting, box, box.y + (box.height - setting.height) * down, flaws)

    def flow(self, text: str, style: Style, box: Box) -> Paragraph:
        """Wraps text to the box's width, down from its top as far as it takes. It shrinks only for a long word."""
        passage, flaws = self._read(text, style)
        column = box._replace(height=math.inf)
        setting = wrapped(passage, self._roomy(passage, style), column)
        if not setting.fits:
            widest = max(passage.reach(*line) for line in setting.lines)
            size = max(self._least_for(text, style), box.width / widest / MM_PER_PT)
            setting = wrapped(passage, setting.style._replace(size_pt=size), column)
        if not setting.fits and (_is_caption(text, style) or not origin(text)):
            spans = [span._replace(words=_LONG_WORD.sub(_breakable, span.words)) for span in passage.spans]
            setting = wrapped(Passage(spans, self.fonts, style.font, self._icons), self._roomy(passage, style), column)
        return Paragraph(self._set(text, setting, box._replace(height=setting.height), box.y, flaws), setting.height)

    def height(self, text: str, style: Style, width: float, wraps: bool = True) -> float:
        """Measures text at just that size. It is infinite if a line is too wide, and 0 if it has no letters."""
        passage, _ = self._read(text, style, is_one_line=not wraps)
        setting = wrapped(passage, self._roomy(passage, style), Box(0, 0, width, math.inf))
        if not passage.letters:
            return 0
        return setting.height if setting.fits and (wraps or len(setting.lines) == 1) else math.inf

    def unprintable(self, text: str, style: Style) -> list[Flaw]:
        """A flaw for each place in the spec that gives the text a letter which the fonts cannot set."""
        return _missing_letters(text, self._read(text, style)[0])

    def _read(self, text: str, style: Style, is_one_line: bool = False) -> tuple[Passage, list[Item]]:
        """Makes the text ready to be measured, with any notes about its icons."""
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
        return Passage([self._spelt(span, style) for span in spans], self.fonts, style.font, self._icons), notes

    def _spelt(self, span: Span, style: Style) -> Span:
        language = self.fonts[style.font].language
        if style.is_hyphenated:
            span = span._replace(words=hyphenated(span.words, language))
        if style.is_in_capitals or span.look.is_in_capitals:
            span = span._replace(words=in_capitals(span.words, language))
        return span

    def _least_for(self, text: str, style: Style) -> float:
        """The least size for a text. Our words and captions go smaller, as the designer cannot shorten them."""
        return self.least_pt if origin(text) and not _is_caption(text, style) else SMALLEST_PT

    def _roomy(self, passage: Passage, style: Style) -> Style:
        """Raises a style to the least size, and sets its lines far enough apart that their marks do not meet."""
        style = style._replace(size_pt=self.least_pt) if style.size_pt < self.least_pt else style
        if passage.letters.isascii() or not re.search(_STACKING_LETTERS, passage.letters):
            return style
        words = as_printed(passage.letters).replace("\n", " ").replace(ICON, " ")
        ink = sum(passage.fonts.height(words, bidi_levels_of(words, passage.fonts.reads_from_the_right)))
        return style._replace(leading=max(style.leading, ink))

    def _cut_short(self, setting: Setting, box: Box) -> Setting:
        """Keeps as much of the start as fits, with an ellipsis; or nothing."""
        letters = setting.passage.letters.replace(ICON, "")

        def start(length: int) -> Setting:
            words = letters[:length].rstrip() + "…" if length else ""
            return wrapped(Passage([Span(words)], self.fonts, setting.style.font), setting.style, box)

        too_long = bisect(range(len(letters)), False, key=lambda length: not start(length).fits)
        return start(max(0, too_long - 1))._replace(fits=True)

    def _set(self, text: str, setting: Setting, box: Box, top: float, flaws: Sequence[Item]) -> list[Item]:
        """Makes an item of each line. The first carries any flaws."""
        items = setting.drawn(box, top, origin(text), self._icons)
        flaws = [*_missing_letters(text, setting.passage), *flaws]
        if not setting.fits:
            flaws.append(self._overflow(text, setting.style))
        if flaws:
            items[0] = Group((items[0], *flaws))
        return items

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


def _missing_letters(text: str, passage: Passage) -> list[Flaw]:
    problems: dict[KeyPath, str] = {}
    for span, face in zip(passage.spans, passage.faces):
        for letter, problem in face.fonts.problems_with("" if span.icon else as_printed(span.words).replace("\n", "")):
            problems.setdefault(origin_of(letter, text), problem)
    return [
        Flaw(Finding("missing-glyph", f"{quoted(shown(text))} cannot be printed: {problem}", at=at))
        for at, problem in problems.items()
    ]
