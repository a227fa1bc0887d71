"""Measures spans of text and breaks them into lines. Lengths are in ems, so that one measuring serves every size."""

import math
from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from deckgen.text.breaks import SOFT_HYPHEN, as_printed, bidi_as_printed, unbreakable_pieces
from deckgen.text.direction import bidi_levels_of, in_visual_order, starts_at_the_right
from deckgen.text.font_choice import face_for
from deckgen.text.markup import Block
from deckgen.text.shaper import FontList
from deckgen.text.spans import ICON, Span
from deckgen.text.style import IconSource, Look

ICON_HEIGHT, ICON_GAP = 1.05, 0.12
_LEAST_INDENT, _AFTER_MARKER = 0.9, 0.4
_MOST_KERNING = 0.4  # by which the words of a line are narrower or wider together than apart
_THIN_LETTER = 0.3
_STUB_LETTERS = 7
_SPACES_TO_SPARE = 4  # in a line that can give up a word

Line = tuple[int, int]  # its start and end among the letters


class Run(NamedTuple):
    """Part of a line that is set in one go."""

    words: str  # as printed
    bidi_levels: bytes
    width: float
    look: Look = Look()
    icon: str = ""
    ends_in_space: bool = False  # and in one that may be stretched


_Piece = tuple[int, int, float, float]  # its start, its end, its width, and that with the spaces after it


class Passage:
    def __init__(
        self, spans: Sequence[Span], fonts: Mapping[str, FontList], font: str, icons: IconSource | None = None
    ) -> None:
        self.letters = "".join([span.words for span in spans])
        self.fonts = fonts[font]
        self.spans = spans
        self._span_fonts = [face_for(span.look, fonts, font).fonts for span in spans]
        self._icons = icons
        self._span_ends = list(accumulate([len(span.words) for span in spans]))
        self._is_simple = len(spans) == 1 and self.letters.isascii()
        self._bidi_levels = _bidi_levels(self.letters, self.fonts.reads_from_the_right)
        self._pieces: dict[Line, list[_Piece]] = {}
        self._blocks = {start: span.block for start, span in zip([0, *self._span_ends], spans) if span.block}
        self.gaps = sum([block.has_gap for start, block in self._blocks.items() if start])  # between paragraphs
        self.has_lists = any(block.depth for block in self._blocks.values())
        self._marker_columns: dict[int, float] = {}  # the width of each, by depth
        for _, depth, marker in self._blocks.values():
            needed = self.fonts.width(marker, b"") + _AFTER_MARKER
            self._marker_columns[depth] = max(needed, self._marker_columns.get(depth, _LEAST_INDENT))

    def cut_to(self, words: str) -> "Passage":
        """Makes one of those plain words in its place."""
        return Passage([Span(words)], {"": self.fonts}, "")

    def lines(self, room: float) -> list[Line]:
        """Breaks it into lines. A word that is wider than the room has a line to itself."""
        lines: list[Line] = []
        start = 0
        for typed in self.letters.split("\n"):
            end = start + len(typed)
            left = room - self.indent(start)
            is_one_line = len(typed) * _THIN_LETTER <= left and self.width(start, end) <= left
            lines += [(start, end)] if is_one_line else self._wrapped(start, end, left)
            start = end + 1
        return lines

    def width(self, start: int, end: int) -> float:
        """Measures those letters as a line."""
        if self._is_simple:
            return self._span_fonts[0].width(self.letters[start:end].rstrip(" "), b"")
        return sum([run.width for run in self._runs(start, end)])

    def reach(self, start: int, end: int) -> float:
        """Measures a line with its indent."""
        return self.width(start, end) + self.indent(start)

    def indent(self, start: int, of_marker: bool = False) -> float:
        """Gives that of the line which starts at that letter, or of the marker beside it."""
        if not self.has_lists or not (block := self._blocks.get(self.letters.rfind("\n", 0, start) + 1)):
            return 0
        deepest = block.depth - 1 if of_marker else block.depth
        return sum([self._marker_columns.get(depth, _LEAST_INDENT) for depth in range(1, deepest + 1)])

    def marker(self, start: int) -> Run | None:
        """Gives the bullet or number of the item that starts at that letter, if one does."""
        if not (marker := self._blocks.get(start, Block()).marker):
            return None
        bidi_levels = bidi_levels_of(marker, self.starts_at_the_right(start))
        return Run(marker, bidi_levels, self.fonts.width(marker, bidi_levels))

    def has_gap_above(self, start: int) -> bool:
        return start in self._blocks and self._blocks[start].has_gap

    def ends_typed_line(self, end: int) -> bool:
        return self.letters[end : end + 1] in ("", "\n")

    def runs(self, start: int, end: int, by_word: bool = False) -> list[Run]:
        """Gives a line's runs from left to right."""
        if self._is_simple and not by_word:
            words = self.letters[start:end].rstrip(" ")
            return [Run(words, b"", self._span_fonts[0].width(words, b""), self.spans[0].look)]
        runs = list(self._runs(start, end, by_word))
        return in_visual_order(runs, [max(run.bidi_levels, default=0) for run in runs]) if len(runs) > 1 else runs

    def starts_at_the_right(self, start: int) -> bool:
        """Whether the paragraph that holds that letter does."""
        if not self._bidi_levels:
            return False
        paragraph = self.letters[self.letters.rfind("\n", 0, start) + 1 :].partition("\n")[0]
        return starts_at_the_right(paragraph, self.fonts.reads_from_the_right)

    def _wrapped(self, start: int, end: int, room: float) -> list[Line]:
        if (start, end) not in self._pieces:
            self._pieces[start, end] = self._measured_pieces(start, end)
        pieces = self._pieces[start, end]
        surely_over = 1 if self._is_simple else math.inf  # other pieces may be far wider apart than together
        starts = [start]
        used = 0.0
        for first, last, width, advance in pieces:
            over = used + width - room
            may_be_over = first > starts[-1] and over > -_MOST_KERNING
            if may_be_over and (over > surely_over or self.width(starts[-1], last) > room):
                starts.append(first)
                used = 0.0
            used += advance
        if len(starts) > 1 and end - starts[-1] < _STUB_LETTERS:
            starts[-1] = self._word_earlier(starts[-2], starts[-1], pieces, room)
        return list(zip(starts, [*starts[1:], end]))

    def _word_earlier(self, line_before: int, last_line: int, pieces: Sequence[_Piece], room: float) -> int:
        """Where the last line should start so that a stub does not stand alone on it."""
        if self.letters[line_before:last_line].rstrip(" ").count(" ") < _SPACES_TO_SPARE:
            return last_line
        words = (first for first, *_ in pieces if line_before < first < last_line)
        start = max((start for start in words if self.letters[start - 1] == " "), default=last_line)
        return start if self.width(start, pieces[-1][1]) <= room else last_line

    def _measured_pieces(self, start: int, end: int) -> list[_Piece]:
        pieces = unbreakable_pieces(self.letters[start:end].replace(ICON, "x"))
        edges = list(accumulate(map(len, pieces), initial=start))
        if self._is_simple:
            measure = self._span_fonts[0].width
            widths = [measure(piece.rstrip(" "), b"") for piece in pieces]
        else:
            widths = list(map(self.width, edges, edges[1:]))
        space = self.fonts.width(" ", b"")
        advances = [width + space if piece[-1:] == " " else width for piece, width in zip(pieces, widths)]
        return list(zip(edges, edges[1:], widths, advances))

    def _runs(self, start: int, end: int, by_word: bool = False) -> Iterator[Run]:
        """Cuts a line into one run or more. A font list orders the letters of a line that is all in one span."""
        end = start + len(self.letters[start:end].rstrip(" "))
        first_span = min(bisect(self._span_ends, start), len(self.spans) - 1)
        if end <= self._span_ends[first_span] and not (by_word and start < end):
            yield self._run(first_span, start, end, ends_line=True)
            return
        bidi_levels = self._bidi_levels or bytes(end)

        def run_of(at: int) -> tuple[int, int, int]:
            return bisect(self._span_ends, at), bidi_levels[at], by_word and self.letters.count(" ", start, at)

        for (span, _, _), same in groupby(range(start, end), run_of):
            places = list(same)
            yield self._run(span, places[0], places[-1] + 1, ends_line=places[-1] + 1 == end)

    def _run(self, span: int, start: int, end: int, ends_line: bool) -> Run:
        letters = self.letters[start:end] if ends_line else self.letters[start:end].rstrip(SOFT_HYPHEN)
        bidi_levels = self._bidi_levels[start:end]
        bidi_levels = bidi_as_printed(letters, bidi_levels) if any(bidi_levels) else b""
        words = as_printed(letters)
        icon = self.spans[span].icon if words else ""
        if icon and self._icons:
            width = ICON_HEIGHT * self._icons.proportion(icon) + ICON_GAP
        else:
            width = self._span_fonts[span].width(words, bidi_levels)
        return Run(words, bidi_levels, width, self.spans[span].look, icon, letters.endswith(" "))


def _bidi_levels(letters: str, reads_from_the_right: bool) -> bytes:
    """Gives a level for each letter, or none if all run left to right. Each paragraph is judged by itself."""
    if not bidi_levels_of(letters, reads_from_the_right):
        return b""
    return b"\0".join(bidi_levels_of(line, reads_from_the_right) or bytes(len(line)) for line in letters.split("\n"))
