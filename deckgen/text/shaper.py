"""From letters to positioned glyphs. A line is cut into runs of one font, script and direction for HarfBuzz."""

import threading
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from deckgen.scene.typeface import Cluster, Glyph
from deckgen.text.breaks import after_spaces
from deckgen.text.direction import in_visual_order, reads_from_the_right
from deckgen.text.fonts import Font

_JOINERS = "\u200c\u200d"
_DIRECTION_MARKS = "\u200e\u200f\u061c"
_EMBEDDINGS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
_NEVER_PRINTED = ("Cc", "Cs", "Zl", "Zp")
_LATIN = "Latn"


class _Run(NamedTuple):
    start: int
    end: int
    font: Font
    script: str
    bidi_level: int


class FontList:
    """Each letter, with its marks, is set in the first font that has them all."""

    def __init__(self, fonts: Sequence[Font], language: str = "en") -> None:
        self.fonts, self.language = tuple(dict.fromkeys(fonts)), language.replace("_", "-")
        self.cap_height, self.reads_from_the_right = fonts[0].cap_height, reads_from_the_right(language)
        self._font_for = cache(self._first_font_with)
        self._met, self._meeting = set[str](), threading.RLock()  # projects share a list, perhaps between threads
        self._plain = set[str]()  # those of them that are Latin or punctuation, and that the first font has
        self._heedless = set[str]()  # those of these that are set the same whether or not a space comes before
        self.width, self.shape = lru_cache(maxsize=16384)(self._width), lru_cache(maxsize=4096)(self._shape)

    def pieces(self, words: str, bidi_levels: bytes) -> Sequence[str]:
        """Its words, each with the spaces after it, if they can be shaped one by one. Most have been, long since."""
        if bidi_levels or not (self._heedless.issuperset(words) or self._meet(words) <= self._heedless):
            return (words,)
        return after_spaces(words)

    def key_for(self, words: str) -> str:
        """The fonts that it is set in, so that adding one to the list changes only the lines that use it."""
        fonts = self.fonts[:1] if self._is_plain(words) else dict.fromkeys(run.font for run in self._runs(words, b""))
        return "".join([font.key for font in fonts]) + ("" if words.isascii() else self.language)

    def problems_with(self, text: str) -> Iterator[tuple[str, str]]:
        """Each letter that cannot be set as written, and why."""
        if self._is_plain(text):
            return
        for letter in text:
            if unicodedata.bidirectional(letter) in _EMBEDDINGS:
                yield letter, f"{_named(letter)} is not supported; U+200E and U+200F can set the direction in its place"
        for letters in _graphemes(text):
            if not self._font_for(letters):
                if missing := next((letter for letter in letters if not self._font_for(letter)), None):
                    yield missing, f"no font can print {_named(missing)}"
                else:
                    yield letters, f"no one font can print {letters}"

    def height(self, words: str, bidi_levels: bytes) -> tuple[float, float]:
        """How far its ink reaches above and below the baseline, in ems."""
        inks = [
            (run.font.ink(info.codepoint), position.y_offset / run.font.em)
            for run, shaped in self._shaped(words, bidi_levels)
            for info, position in zip(shaped.glyph_infos, shaped.glyph_positions or ())
        ]
        return max((up - ink.y for ink, up in inks), default=0), max((ink.bottom - up for ink, up in inks), default=0)

    def _width(self, words: str, bidi_levels: bytes) -> float:
        if len(pieces := self.pieces(words, bidi_levels)) > 1:
            return sum([self.width(piece, b"") for piece in pieces])
        return self._advance(words, bidi_levels)

    def _advance(self, words: str, bidi_levels: bytes) -> float:
        advance = 0.0
        for run, shaped in self._shaped(words, bidi_levels):
            advance += sum([position.x_advance for position in shaped.glyph_positions or ()]) / run.font.em
        return advance

    def _shape(self, words: str, bidi_levels: bytes) -> Sequence[Cluster]:
        clusters, x = [], 0.0
        for run, shaped in self._shaped(words, bidi_levels):
            font, by_first_letter = run.font, dict[int, list[Glyph]]()
            for info, position in zip(shaped.glyph_infos, shaped.glyph_positions or ()):
                glyph = Glyph(font, info.codepoint, x + position.x_offset / font.em, -position.y_offset / font.em)
                by_first_letter.setdefault(info.cluster, []).append(glyph)
                x += position.x_advance / font.em
            ends = dict(pairwise([*sorted(by_first_letter), run.end]))
            is_turned = run.bidi_level % 2 == 1
            clusters += [Cluster(words[n : ends[n]], tuple(glyphs), is_turned) for n, glyphs in by_first_letter.items()]
        return clusters

    def _shaped(self, words: str, bidi_levels: bytes) -> list[tuple[_Run, hb.Buffer]]:
        runs = [_Run(0, len(words), self.fonts[0], _LATIN, 0)]
        if bidi_levels or not self._is_plain(words):
            runs = list(self._runs(words, bidi_levels))
            runs = in_visual_order(runs, [run.bidi_level for run in runs])
        return [(run, self._buffer(words, run)) for run in runs]

    def _buffer(self, words: str, run: _Run) -> hb.Buffer:
        """Shapes one run. The whole line goes in, so that a letter at the end of a run still joins its neighbour."""
        buffer = hb.Buffer()
        buffer.add_str(str(words), run.start, run.end - run.start)
        buffer.direction, buffer.script = "rtl" if run.bidi_level % 2 else "ltr", run.script
        buffer.language = self.language  # not the machine's locale, which would change the bytes
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        hb.shape(run.font.shaper, buffer)
        return buffer

    def _runs(self, words: str, bidi_levels: bytes) -> Iterator[_Run]:
        """Cuts a line into runs. Spaces, digits and punctuation go with the script before them."""
        script, start = next(filter(None, map(_script, words)), _LATIN), 0
        settings: list[tuple[Font, str, int]] = []
        for letters in _graphemes(words):
            script, bidi_level = _script(letters[0]) or script, bidi_levels[len(settings)] if bidi_levels else 0
            settings += [(self._font_for(letters) or self.fonts[0], script, bidi_level)] * len(letters)
        for setting, same in groupby(settings):
            yield _Run(start, start := start + len(list(same)), *setting)

    def _is_plain(self, text: str) -> bool:
        return self._plain.issuperset(text) or self._meet(text) <= self._plain

    def _meet(self, text: str) -> set[str]:
        """Sorts those of its letters that are new, and gives them all."""
        letters, first = set(text), self.fonts[0]
        with self._meeting:
            for letter in sorted(letters - self._met):
                self._met.add(letter)
                stands_alone = letter == " " or unicodedata.category(letter)[0] in "LNPS"
                if stands_alone and _script(letter) in (None, _LATIN) and self._font_for(letter) is first:
                    self._plain.add(letter)
                    if not first.varies_with_context and self._ignores_a_space(letter):
                        self._heedless.add(letter)
        return letters

    def _ignores_a_space(self, letter: str) -> bool:
        both, *each = (self._advance(words, b"") for words in (" " + letter, " ", letter))
        return abs(both - sum(each)) < 1e-9

    def _first_font_with(self, letters: str) -> Font | None:
        if unicodedata.category(letters[0]) in _NEVER_PRINTED:
            return None
        may_be_blank = letters[0].isspace() or letters[0] in _JOINERS + _DIRECTION_MARKS
        for font in self.fonts:
            shaped = self._buffer(letters, _Run(0, len(letters), font, _script(letters[0]) or _LATIN, 0))
            glyphs = [info.codepoint for info in shaped.glyph_infos]
            # A colour font, or a damaged one, may list a letter and have no outline for it.
            if 0 not in glyphs and (may_be_blank or any(map(font.outline, glyphs))):
                return font
        return None


def _graphemes(text: str) -> list[str]:
    """Each letter with the marks and joiners that follow it."""
    found: list[str] = []
    for letter in text:
        if found and (unicodedata.category(letter)[0] == "M" or letter in _JOINERS):
            found[-1] += letter
        else:
            found.append(letter)
    return found


@cache
def _script(letter: str) -> str | None:
    """Names a letter's script, or gives None for one that many scripts share."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(letter)])
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return "Kana" if script == "Hira" else script


def _named(letter: str) -> str:
    return f"U+{ord(letter):04X} ({unicodedata.name(letter, 'unnamed').lower()})"
