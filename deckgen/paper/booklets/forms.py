"""Pages of headings, paragraphs and tables, in black alone, such as a job ticket."""

from collections.abc import Callable, Iterable, Sequence

from deckgen.paper.booklets.pages import unbroken_runs
from deckgen.paper.sizes import Paper
from deckgen.scene.box_splits import REST, Gap, Share, split_columns, split_rows
from deckgen.scene.colour import BLACK
from deckgen.scene.items import Item, Page, Path, placed
from deckgen.scene.paths import Box, line
from deckgen.scene.story import Strip
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter

PLAIN, BOLD, SMALL = Style("body", 8.5, leading=1.2), Style("bold", 8.5, leading=1.2), Style("body", 6.5)
_MARGIN, _FOOT, _CELL_PADDING = 12, 7, 0.9


class Form:
    def __init__(self, setter: Typesetter, paper: Paper) -> None:
        self._setter, self._paper = setter, paper
        self._area, self._foot = split_rows(Box(0, 0, *paper).inset(_MARGIN), REST, _FOOT)
        self._column = Box(0, 0, self._area.width, 0)

    def heading(self, words: str, size_pt: float = 12) -> Strip:
        return self.paragraph(words, Style("display", size_pt))._replace(space_before=4, keep_with_next=True)

    def paragraph(self, words: str, style: Style = PLAIN) -> Strip:
        lines, height = self._setter.flow(words, style, self._column)
        return Strip(height, lines, space_before=1.2)

    def row(self, cells: Sequence[tuple[str, Style]], shares: Sequence[float], below: Sequence[str] = ()) -> Strip:
        """A row of a table, with small print below its cells and a rule under it."""
        columns = [split_columns(box, REST, Gap(2))[0] for box in split_columns(self._column, *map(Share, shares))]
        texts = [
            self._setter.flow(words, style, box._replace(y=_CELL_PADDING))
            for (words, style), box in zip(cells, columns)
        ]
        items = [item for text in texts for item in text.lines]
        bottom = _CELL_PADDING + max(text.height for text in texts)
        for words in below:
            lines, height = self._setter.flow(words, SMALL, self._column._replace(y=bottom))
            items += lines
            bottom += height
        bottom += _CELL_PADDING
        return Strip(bottom, [*items, Path(line(0, bottom, self._column.width, bottom), stroke=BLACK, width=0.15)])

    def pages(self, strips: Iterable[Strip], foot: Callable[[int, int], str]) -> list[Page]:
        """Breaks the strips into pages. `foot` is given a page's number and their total."""
        filled: list[list[Item]] = [[]]
        y = self._area.y
        for run, height in unbroken_runs(strips):
            if filled[-1] and y + height > self._area.bottom:
                filled.append([])
                y = self._area.y
            for strip in run:
                y += strip.space_before if filled[-1] else 0
                filled[-1].append(placed(strip.items, self._area.x, y))
                y += strip.height
        style = PLAIN._replace(align="right")
        return [
            Page(*self._paper, (*items, self._setter.line(foot(number, len(filled)), style, self._foot)))
            for number, items in enumerate(filled, 1)
        ]
