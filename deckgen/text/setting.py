"""A passage in lines at one size, and where each of its runs goes."""

from collections.abc import Iterator
from typing import NamedTuple

from deckgen.scene.paths import Box
from deckgen.text.lines import Lines, PlacedRun
from deckgen.text.passage import Line, Passage, Run
from deckgen.text.style import Style

SLACK = 0.01  # mm by which text may pass its box

# Of the spare width, for text that is read from the left, and from the right.
_SHARE_BEFORE = {"start": (0.0, 1.0), "justify": (0.0, 1.0), "centre": (0.5, 0.5), "right": (1.0, 1.0)}


class Setting(NamedTuple):
    passage: Passage
    lines: list[Line]
    style: Style
    fits: bool

    @property
    def height(self) -> float:
        return _height(self.passage, self.lines, self.style)

    def placed(self, box: Box, top: float, is_cut_short: bool = False) -> Lines:
        passage, pitch = self.passage, self.style.line_height
        lists = (
            max([passage.reach(*line) for line in self.lines if passage.indent(line[0])]) if passage.has_lists else 0
        )
        runs: list[tuple[PlacedRun, ...]] = []
        for number, line in enumerate(self.lines):
            if number and passage.gaps and passage.has_gap_above(line[0]):
                top += self.style.paragraph_gap
            middle = top + (number + 0.5) * pitch
            across = self._across(line, box, lists)
            runs.append(
                tuple([(x, middle, run.words, run.bidi_levels, run.width, run.look, run.icon) for run, x in across])
            )
        return Lines(tuple(runs), self.style.size_pt, self.height, self.fits, is_cut_short)

    def _across(self, line: Line, box: Box, width_of_lists: float) -> Iterator[tuple[Run, float]]:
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


def wrapped(passage: Passage, style: Style, box: Box) -> Setting:
    em = style.em
    lines = passage.lines(box.width / em)
    is_low_enough = _height(passage, lines, style) <= box.height + SLACK
    fits = is_low_enough and all(passage.reach(*line) * em <= box.width + SLACK for line in lines)
    return Setting(passage, lines, style, fits)


def _height(passage: Passage, lines: list[Line], style: Style) -> float:
    return len(lines) * style.line_height + passage.gaps * style.paragraph_gap
