"""A passage in lines at one size, and where each of its runs goes."""

from collections.abc import Iterator
from typing import NamedTuple

from deckgen.diagnostics import KeyPath
from deckgen.scene.items import Group, Item, Text
from deckgen.scene.lettering import drawn_letters
from deckgen.scene.paths import Box, around
from deckgen.text.passage import ICON_GAP, ICON_HEIGHT, Line, Passage, Run
from deckgen.text.style import IconSource, Style

SLACK = 0.01  # mm by which text may pass its box

# Of the spare width, for text that is read from the left, and from the right.
_SHARE_BEFORE = {"start": (0.0, 1.0), "justify": (0.0, 1.0), "centre": (0.5, 0.5), "right": (1.0, 1.0)}
_SLANT = 0.19
_THICKENING = 0.018  # ems on each side of a letter


class Setting(NamedTuple):
    passage: Passage
    lines: list[Line]
    style: Style
    fits: bool

    @property
    def height(self) -> float:
        return _height(self.passage, self.lines, self.style)

    def drawn(self, box: Box, top: float, at: KeyPath, icons: IconSource | None) -> list[Item]:
        """Makes an item of each line."""
        passage, pitch = self.passage, self.style.line_height
        items: list[Item] = []
        lists = (
            max([passage.reach(*line) for line in self.lines if passage.indent(line[0])]) if passage.has_lists else 0
        )
        for number, line in enumerate(self.lines):
            if number and passage.gaps and passage.has_gap_above(line[0]):
                top += self.style.paragraph_gap
            middle = top + (number + 0.5) * pitch
            marks = [
                mark
                for run, x in self._placed(line, box, lists)
                for mark in self._marks(run, x, middle, box, at, icons)
            ]
            items.append(marks[0] if len(marks) == 1 else Group(tuple(marks)))
        return items

    def _placed(self, line: Line, box: Box, width_of_lists: float) -> Iterator[tuple[Run, float]]:
        """Gives each run of a line, and any marker beside it, with its left end."""
        passage, em = self.passage, self.style.em
        is_from_the_right = passage.starts_at_the_right(line[0])
        share = _SHARE_BEFORE[self.style.align][is_from_the_right]
        is_spread = self.style.align == "justify" and self.fits and not passage.ends_typed_line(line[1])
        runs = passage.runs(*line, by_word=is_spread)
        left, room = box.x, box.width
        if indent := passage.has_lists and passage.indent(line[0]) * em:  # a list is aligned as a whole
            room = box.width if self.style.align == "justify" else width_of_lists * em
            left += (box.width - room) * share
            if marker := passage.marker(line[0]):
                start = passage.indent(line[0], of_marker=True) * em
                yield marker, left + (room - start - marker.width * em if is_from_the_right else start)
            left, room, share = left + (0 if is_from_the_right else indent), room - indent, is_from_the_right
        spare = room - em * sum([run.width for run in runs])
        spaces = sum(run.ends_in_space for run in runs) if is_spread else 0
        x = left if spaces else left + spare * share
        for run in runs:
            stretch = spare / spaces if spaces and run.ends_in_space else 0
            yield run, x + stretch if stretch and any(level % 2 for level in run.bidi_levels[-1:]) else x
            x += run.width * em + stretch

    def _marks(self, run: Run, x: float, middle: float, box: Box, at: KeyPath, icons: IconSource | None) -> list[Item]:
        style = self.style
        colour = run.colour or style.colour
        if run.icon and icons:
            place = around(
                x + run.width * style.em / 2, middle, (run.width - ICON_GAP) * style.em, ICON_HEIGHT * style.em
            )
            return [icons.drawn(run.icon, place, colour, style.layer_at)]
        y = middle + self.passage.fonts.cap_height * style.em / 2
        for_checks = box if self.fits else None, at, style.font == "display", style.layer_at, style.halo
        text = Text(run.words, x, y, run.face.fonts, style.size_pt, colour, run.bidi_levels, *for_checks)
        marks: list[Item] = [text]
        if run.face.is_thickened:
            marks.insert(0, drawn_letters(text, None, colour, _THICKENING * style.em))
        return [Group(tuple(marks), (1, 0, -_SLANT, 1, _SLANT * y, 0))] if run.face.is_slanted else marks


def wrapped(passage: Passage, style: Style, box: Box) -> Setting:
    em = style.em
    lines = passage.lines(box.width / em)
    is_low_enough = _height(passage, lines, style) <= box.height + SLACK
    fits = is_low_enough and all(passage.reach(*line) * em <= box.width + SLACK for line in lines)
    return Setting(passage, lines, style, fits)


def _height(passage: Passage, lines: list[Line], style: Style) -> float:
    return len(lines) * style.line_height + passage.gaps * style.paragraph_gap


def balanced(setting: Setting, width: float) -> Setting:
    """Wraps it into the same number of lines, as even in length as they get."""
    for share in (0.6, 0.7, 0.8, 0.9):
        if len(lines := setting.passage.lines(width * share / setting.style.em)) == len(setting.lines):
            return setting._replace(lines=lines)
    return setting
