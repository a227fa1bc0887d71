"""Words with `**bold**`, `*italics*` and `[icons]` in them."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from deckgen.diagnostics import Phrase, origin
from deckgen.scene.items import MM_PER_PT, Group, Item, Text
from deckgen.scene.paths import Box, around
from deckgen.text.breaking import as_printed, bidi_as_printed, unbreakable_pieces
from deckgen.text.direction import bidi_levels_of, in_visual_order
from deckgen.text.setting import SHARE_BEFORE, SHRINK_STEP_PT, Style, Typesetter, tidied

_ICON = "\ufffc"  # stands for one among the letters
_TOKEN = re.compile(r"\\([\\*\[\]])|\[([^\[\]\n]+)\]|(\*{1,3})|[^\\*\[]+|.", re.DOTALL)
_ICON_SIZE, _ICON_ADVANCE = 1.05, 1.17  # in ems
_SLANT = 0.19
_SLACK = 0.01


class Span(NamedTuple):
    words: str
    is_bold: bool = False
    is_italic: bool = False
    icon: str = ""


class _Run(NamedTuple):
    span: Span  # with just the words of this run
    bidi_levels: bytes
    width: float  # in ems


def spans_of(written: str) -> list[Span] | None:
    """None if it is plain. A star that opens or closes nothing is a star."""
    if not any(sign in written for sign in "*[\\"):
        return None
    text = tidied(written)
    tokens = list(_TOKEN.finditer(text))
    paired = _paired_stars(text, tokens)
    spans, is_bold, is_italic = list[Span](), False, False
    for index, token in enumerate(tokens):
        stars = paired.get(index, 0)
        is_bold, is_italic = is_bold ^ (stars >= 2), is_italic ^ (stars % 2 == 1)
        if words := _ICON if token[2] else token[1] or token[0][stars:]:
            span = Span(words, is_bold, is_italic, token[2] or "")
            is_continued = bool(spans) and not span.icon and spans[-1][1:] == span[1:]
            spans.append(span._replace(words=spans.pop().words + words) if is_continued else span)
    return spans


def _paired_stars(text: str, tokens: Sequence[re.Match[str]]) -> dict[int, int]:
    """How many of each token's stars are markup."""
    paired: dict[int, int] = {}
    opened: dict[int, int] = {}  # the token that opened one star, and two
    for index, token in enumerate(tokens):
        before, after = text[token.start() - 1 : token.start()], text[token.end() : token.end() + 1]
        for stars in {1: (1,), 2: (2,), 3: (1, 2)}.get(len(token[3] or ""), ()):
            if stars in opened and before.strip():
                for own in (opened.pop(stars), index):
                    paired[own] = paired.get(own, 0) + stars
            elif after.strip():
                opened[stars] = index
    return paired


class MarkupSetter:
    def __init__(
        self, setter: Typesetter, written: str, spans: Sequence[Span], style: Style, icon: Callable[[str, Box], Item]
    ) -> None:
        self._setter, self._written, self._spans, self._icon = setter, written, spans, icon
        self._text = "".join(span.words for span in spans)
        self._style = setter.roomy(self._text.replace(_ICON, " "), style)
        self._span_at = [index for index, span in enumerate(spans) for _ in span.words]
        by_default = setter.fonts[style.font].reads_from_the_right
        each = (bidi_levels_of(own, by_default) or bytes(len(own)) for own in self._text.split("\n"))
        self._bidi = b"\0".join(each)
        self._pieces = [list(self._measured_pieces(*paragraph)) for paragraph in self._paragraphs()]

    def fit(self, box: Box, down: float, may_wrap: bool) -> list[Item]:
        """Wrapped and shrunk to fit the box, as plain text is."""
        style, least = self._style, self._setter.least_for(self._written)
        while True:
            room = (box.width + _SLACK) / (style.size_pt * MM_PER_PT)
            lines = list(self._lines(room if may_wrap else float("inf")))
            height = len(lines) * style.line_height
            fits = (height <= box.height + _SLACK or not may_wrap) and all(self._width(*line) <= room for line in lines)
            if fits or style.size_pt <= least:
                break
            style = style._replace(size_pt=max(least, style.size_pt - SHRINK_STEP_PT))
        if style.align == "centre" and len(lines) > 1:  # as even in length as they get
            narrower = (list(self._lines(room * share)) for share in (0.6, 0.7, 0.8, 0.9))
            lines = next((own for own in narrower if len(own) == len(lines)), lines)
        top = box.y + (box.height - height) * down
        items = [
            item
            for number, line in enumerate(lines)
            for item in self._set(*line, style, box, top + (number + 0.5) * style.line_height, fits)
        ]
        for span in self._spans:
            words = Phrase("" if span.icon else span.words, origin(self._written))
            items += self._setter.unprintable(words, self._style_of(span, style)[0])
        return items if fits else [*items, self._setter.overflow(self._written)]

    def _paragraphs(self) -> Iterator[tuple[int, str]]:
        paragraphs = self._text.split("\n")
        return zip(accumulate((len(own) + 1 for own in paragraphs), initial=0), paragraphs)

    def _measured_pieces(self, start: int, paragraph: str) -> Iterator[tuple[int, int, float, float]]:
        """Each one's start and end, and its width without and with the spaces after it."""
        for first, end in pairwise(accumulate(map(len, unbreakable_pieces(paragraph) or [""]), initial=start)):
            yield first, end, self._width(first, end), sum(run.width for run in self._runs(first, end, False))

    def _lines(self, room: float) -> Iterator[tuple[int, int]]:
        for pieces in self._pieces:
            start, used = pieces[0][0], 0.0
            for first, end, bare, spaced in pieces:
                if used and used + bare > room - 0.3 and self._width(start, end) > room:
                    yield start, first
                    start, used = first, 0.0
                used += spaced
            yield start, pieces[-1][1]

    def _width(self, start: int, end: int) -> float:
        return sum(run.width for run in self._runs(start, end))

    def _runs(self, start: int, end: int, ends_line: bool = True) -> Iterator[_Run]:
        end = start + len(self._text[start:end].rstrip(" ")) if ends_line else end
        for (index, _), places in groupby(range(start, end), lambda n: (self._span_at[n], self._bidi[n])):
            own = list(places)
            first, last = own[0], own[-1] + 1
            span, words, bidi = self._spans[index], self._text[first:last], self._bidi[first:last]
            words = words if last == end and ends_line else words.rstrip("\xad")
            shown, bidi = as_printed(words), bidi_as_printed(words, bidi) if any(bidi) else b""
            fonts = self._setter.fonts[self._style_of(span, self._style)[0].font]
            yield _Run(span._replace(words=shown), bidi, _ICON_ADVANCE if span.icon else fonts.width(shown, bidi))

    def _style_of(self, span: Span, style: Style) -> tuple[Style, bool]:
        """And whether it has to be slanted, for want of an italic font."""
        if span.is_bold and style.font == "body":
            return style._replace(font="bold"), span.is_italic
        if span.is_italic and style.font == "body" and "italic" in self._setter.fonts:
            return style._replace(font="italic"), False
        return style, span.is_italic

    def _set(self, start: int, end: int, style: Style, box: Box, middle: float, fits: bool) -> Iterator[Item]:
        runs, em = list(self._runs(start, end)), style.size_pt * MM_PER_PT
        paragraph = self._text[self._text.rfind("\n", 0, start) + 1 :].partition("\n")[0]
        share = SHARE_BEFORE[style.align][self._setter.starts_at_the_right(paragraph, style)]
        x = box.x + (box.width - em * sum(run.width for run in runs)) * share
        y = middle + self._setter.fonts[style.font].cap_height * em / 2
        for span, bidi, width in in_visual_order(runs, [max(run.bidi_levels, default=0) for run in runs]):
            own, is_slanted = self._style_of(span, style)
            if span.icon:
                yield self._icon(span.icon, around(x + width * em / 2, middle, _ICON_SIZE * em))
            elif span.words:
                about = box if fits else None, origin(self._written), style.font == "display"
                text = Text(span.words, x, y, self._setter.fonts[own.font], style.size_pt, style.colour, bidi, *about)
                yield Group((text,), (1, 0, -_SLANT, 1, _SLANT * y, 0)) if is_slanted else text
            x += width * em
