"""Sets a table, and a list of headings with their pages, as strips of a column."""

from collections.abc import Iterator, Sequence

from deckgen.scene.box_splits import REST, Gap, split_columns
from deckgen.scene.colour import Colour
from deckgen.scene.geometry import extent
from deckgen.scene.items import Item, Path, placed
from deckgen.scene.paths import Box, line, rectangle
from deckgen.scene.story import ListedHeading, Strip, Table
from deckgen.text.markup import shown
from deckgen.text.style import Align, Style
from deckgen.text.typesetter import Typesetter

_ACROSS, _DOWN = 1.6, 1.0  # the padding of a cell
_SMALLER = 0.9
_ALIGN: dict[str, Align] = {"left": "start", "centre": "centre", "right": "right"}


def table_strips(table: Table, setter: Typesetter, body: Style, colour: Colour, width: float) -> Iterator[Strip]:
    """Gives a strip for each row. The first is the headings, which are repeated on each page."""
    plain = body._replace(size_pt=_SMALLER * body.size_pt, leading=1.2)
    bold = plain._replace(font="bold")
    count = max(map(len, table.rows))
    rows = [[*row, *[""] * (count - len(row))] for row in table.rows]
    columns = split_columns(Box(0, _DOWN, width, 0), *_widths(rows, setter, bold, width))
    sides = [*map(_ALIGN.__getitem__, table.align), *[plain.align] * count]

    def strip(cells: Sequence[str], style: Style, ground: Colour | None) -> Strip:
        texts = [
            setter.flow(cell, style._replace(align=side), box.inset(_ACROSS, 0))
            for cell, side, box in zip(cells, sides, columns)
        ]
        height = max(text.height for text in texts) + 2 * _DOWN
        items: list[Item] = [Path(rectangle(Box(0, 0, width, height)), ground)] if ground else []
        items.append(Path(line(0, height, width, height), stroke=colour.tint(0.5), width=0.25))
        return Strip(height, [*items, *(item for text in texts for item in text.lines)], words=max(cells, key=len))

    headings = strip(rows[0], bold, colour.tint(0.8)) if any(rows[0]) else None
    if headings:
        yield headings._replace(space_before=2.5, keep_with_next=len(rows) > 1)
    for number, row in enumerate(rows[1:]):
        yield strip(row, plain, None)._replace(under=headings, space_before=0 if number or headings else 2.5)


def _widths(rows: Sequence[Sequence[str]], setter: Typesetter, style: Style, width: float) -> list[float]:
    """Gives each column room for its longest word, and shares the rest by how much more each would like."""
    least, wanted = [], []
    for cells in zip(*rows):
        words = {word for cell in cells for word in shown(cell).split()}
        wanted.append(2 * _ACROSS + 0.5 + max(setter.width(cell.replace("\n", " "), style) for cell in cells))
        longest = max((setter.width(word, style) for word in words), default=0)
        is_narrow = wanted[-1] < 0.7 * width / len(rows[0])  # and so is never wrapped
        least.append(wanted[-1] if is_narrow else min(wanted[-1], 2 * _ACROSS + 0.5 + longest))
    if not sum(least) < width < sum(wanted):
        sizes = least if sum(least) >= width else wanted
        return [size * width / sum(sizes) for size in sizes]
    share = (width - sum(least)) / (sum(wanted) - sum(least))
    return [low + share * (high - low) for low, high in zip(least, wanted)]


def listing_strips(
    headings: Sequence[ListedHeading], setter: Typesetter, body: Style, colour: Colour, width: float
) -> Iterator[Strip]:
    """Gives each heading a line, with dots that lead to the number of its page."""
    for index, (heading, level, page) in enumerate(headings):
        style = body._replace(font="bold" if level == 1 else "body", has_keywords=False)
        words, number = split_columns(Box(0, 0, width, 0), Gap(5 * (level - 1)), REST, Gap(2), 8)
        lines, height = setter.flow(heading, style, words)
        (digits,), _ = setter.flow(str(page), style._replace(align="right"), number)
        last = extent(lines[-1:]) or words
        dots = line(last.right + 2, last.bottom, width - setter.width(str(page), style) - 2, last.bottom)
        leader = Path(dots, stroke=colour.tint(0.4), width=0.3, dash=(0.3, 1.2))
        items = [*lines, leader, placed([digits], 0, height - height / len(lines))]
        yield Strip(height, items, (1.6 if level == 1 else 0.2) if index else 5, words=heading)
