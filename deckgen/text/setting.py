"""Text is measured and wrapped here, once, so that no exporter can disagree. What cannot be set is a finding."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Literal, NamedTuple

from deckgen.diagnostics import Finding, origin, quoted
from deckgen.scene.colour import BLACK, Colour
from deckgen.scene.items import MM_PER_PT, Text
from deckgen.scene.paths import Box
from deckgen.text.fonts import Font

Align = Literal["left", "centre", "right"]
_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_SHRINK_STEP_PT = 0.25
_RUNT = 7  # characters
_BREAKS = re.compile(r"(?<= )|(?<=[^\W\d][-–/])")
_UNBROKEN_SPACES = str.maketrans("\u00a0\u202f\u2009", "   ")


class Style(NamedTuple):
    font: str  # "display", "body" or "bold"
    size_pt: float
    colour: Colour = BLACK
    align: Align = "left"
    leading: float = 1.28

    @property
    def line_height(self) -> float:
        return self.size_pt * self.leading * MM_PER_PT


class Typesetter:
    def __init__(self, fonts: Mapping[str, Font], least_pt: float) -> None:
        self._fonts, self._least_pt = fonts, least_pt
        self._findings: dict[object, Finding] = {}

    @property
    def findings(self) -> list[Finding]:
        return list(self._findings.values())

    def width(self, text: str, style: Style) -> float:
        words = text if text.isascii() else text.translate(_UNBROKEN_SPACES)
        return self._fonts[style.font].shape(words).width * style.size_pt * MM_PER_PT

    def line(self, text: str, style: Style, box: Box) -> Text:
        """One line with its capitals centred in the height of the box, shrunk if it is too wide."""
        words = self.tidied(text, style).replace("\n", " ")
        width = self.width(words, style)
        size = max(self._least_pt, style.size_pt * min(1, box.width / width) if width else style.size_pt)
        if width * size / style.size_pt > box.width + 0.01:
            self.overflows(text)
        return self._set(words, style._replace(size_pt=size), box, box.centre[1])

    def fit(self, text: str, style: Style, box: Box, top: bool = False) -> list[Text]:
        """Wrapped and shrunk to fit the box; in the middle of its height, or at the top."""
        words = self.tidied(text, style)
        style = style._replace(size_pt=max(style.size_pt, self._least_pt))
        while True:
            lines = self._wrap(words, style, box.width)
            height = len(lines) * style.line_height
            if height <= box.height + 0.01 and all(self.width(row, style) <= box.width + 0.01 for row in lines):
                break
            if style.size_pt <= self._least_pt:
                self.overflows(text)
                break
            style = style._replace(size_pt=max(self._least_pt, style.size_pt - _SHRINK_STEP_PT))
        if style.align == "centre" and len(lines) > 1:
            lines = self._balanced(words, style, box.width, len(lines))
        return self._stack(lines, style, box, box.y if top else box.centre[1] - height / 2)

    def flow(self, text: str, style: Style, x: float, y: float, width: float) -> tuple[list[Text], float]:
        """Wrapped to a width, downwards from y as far as it takes. Also gives that height."""
        style = style._replace(size_pt=max(style.size_pt, self._least_pt))
        lines = self._wrap(self.tidied(text, style), style, width)
        if any(self.width(row, style) > width + 0.01 for row in lines):
            self.overflows(text)
        return self._stack(lines, style, Box(x, y, width, 0), y), len(lines) * style.line_height

    def tidied(self, text: str, style: Style) -> str:
        """The text as it will be set, after checking that the font can set it."""
        words = re.sub(r"[ \t]+", " ", unicodedata.normalize("NFC", text)).strip(" \n")
        if problem := self._fonts[style.font].problem_with(words.translate(_UNBROKEN_SPACES).replace("\n", "")):
            self._report("missing-glyph", text, f"{quoted(text)} cannot be printed: {problem}")
        return words

    def overflows(self, text: str) -> None:
        message = f"{quoted(text)} does not fit its place, even at {self._least_pt:g} pt"
        hint = (
            "" if origin(text) else "Use larger paper or cards, or replace these words with shorter ones in the spec."
        )
        self._report("text-overflow", text, message, hint)

    def _report(self, code: str, text: str, message: str, hint: str = "") -> None:
        at = origin(text)
        self._findings.setdefault((code, at or text), Finding(code, message, hint, at))

    def _wrap(self, text: str, style: Style, width: float) -> list[str]:
        lines: list[str] = []
        for paragraph in text.split("\n"):
            row, used, first = "", 0.0, len(lines)
            for piece in _BREAKS.split(paragraph):
                reach = used + self.width(piece.rstrip(" "), style)
                # Summed widths miss the kerning between words, so measure the whole line when it is close.
                if row and reach > width - 1 and self.width((row + piece).rstrip(" "), style) > width:
                    lines.append(row.rstrip(" "))
                    row, used = "", 0.0
                row, used = row + piece, used + self.width(piece, style)
            lines.append(row.rstrip(" "))
            if len(lines) - first > 1 and len(row) < _RUNT and lines[-2].count(" ") > 3:
                lines[-2], _, word = lines[-2].rpartition(" ")  # so that a stub does not stand alone on the last line
                lines[-1] = word + ("" if word[-1] in "-–/" and f"{word}{row}" in paragraph else " ") + lines[-1]
        return lines

    def _balanced(self, text: str, style: Style, width: float, count: int) -> list[str]:
        """The same number of lines, as even in length as they get."""
        for share in (0.6, 0.7, 0.8, 0.9):
            if len(lines := self._wrap(text, style, width * share)) == count:
                return lines
        return self._wrap(text, style, width)

    def _stack(self, lines: list[str], style: Style, box: Box, top: float) -> list[Text]:
        return [self._set(row, style, box, top + (n + 0.5) * style.line_height) for n, row in enumerate(lines)]

    def _set(self, words: str, style: Style, box: Box, middle: float) -> Text:
        font = self._fonts[style.font]
        x = box.x + (box.width - self.width(words, style)) * _SHARE_BEFORE[style.align]
        baseline = middle + font.cap_height * style.size_pt * MM_PER_PT / 2
        return Text(words.translate(_UNBROKEN_SPACES), x, baseline, font, style.size_pt, style.colour)
