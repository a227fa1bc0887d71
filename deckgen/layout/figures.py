"""The kinds of figure that any game's booklet can use."""

from collections.abc import Sequence
from typing import NamedTuple

from deckgen.layout.drawing import miniature, turned_text
from deckgen.layout.splitting import REST, Gap, centred, even_columns, even_rows, largest_in, split_rows
from deckgen.layout.theme import Theme
from deckgen.scene.colour import Colour
from deckgen.scene.geometry import extent
from deckgen.scene.items import Item, Path, Symbol, kept_in
from deckgen.scene.paths import Box, Outline, line, rectangle
from deckgen.scene.story import Figure, Painter, Strip
from deckgen.text.setting import Style

PADDING = 2.5  # inside a figure's backdrop, and above it
TALLEST_SCORE_ROW = 14.0
_BELOW_CAPTIONS = 2
_NARROW_COLUMN, _TURNED_HEADING = 16, 26  # the headings of narrower columns run upwards, in a row this high


class Captioned(NamedTuple):
    paint: Painter
    caption: str


def gallery(theme: Theme, colour: Colour, cells: Sequence[Captioned], across: int, height: float) -> Figure:
    """Pictures of that height in rows, each with a caption below."""
    style = Style("bold", 9.5, theme.ink, "centre", 1.18)

    def row(shown: Sequence[Captioned], width: float) -> Strip:
        column = Box(0, 0, width, 0)
        items: list[Item] = []
        bottom = 0.0
        for cell, box in zip(shown, even_columns(centred(column, width / across * len(shown), 0), len(shown))):
            picture, caption = split_rows(box, Gap(PADDING), height, Gap(1.5), REST)
            words = theme.setter.flow(cell.caption, style, caption.inset(1.5, 0))
            room = picture.inset(0, -PADDING)
            items += [kept_in(cell.paint(picture.inset(PADDING, 0)), room, "a figure"), *words.lines]
            bottom = max(bottom, caption.y + words.height + _BELOW_CAPTIONS)
        ground, longest = (
            backdrop(theme, colour, column._replace(height=bottom)),
            max((c.caption for c in shown), key=len),
        )
        return Strip(bottom, [ground, *items], space_before=PADDING, words=longest)

    return lambda width: [row(cells[start : start + across], width) for start in range(0, len(cells), across)]


def fixed_figure(paint: Painter, height: float) -> Figure:
    def strips(width: float) -> list[Strip]:
        box = Box(0, 0, width, height)
        return [Strip(height, [kept_in(paint(box), box, "a figure")], space_before=PADDING)]

    return strips


def own_picture(theme: Theme, name: str, colour: Colour, most_height: float) -> Figure:
    def strips(width: float) -> Sequence[Strip]:
        shown = extent([theme.picture(name, Box(0, 0, width, most_height), colour)])
        height = min(most_height, shown.height) if shown and shown.width > width - 0.1 else most_height
        return fixed_figure(picture_cell(theme, name, colour), height)(width)

    return strips


def backdrop(theme: Theme, colour: Colour, box: Box) -> Item:
    outline = rectangle(box, theme.corner_mm)
    return Path(outline, theme.wash(theme.gold, 0.84), theme.edge(colour.tint(0.6)), 0.25)


def picture_cell(theme: Theme, name: str, colour: Colour) -> Painter:
    return lambda box: [theme.picture(name, box, colour)]


def card_cell(theme: Theme, face: Symbol) -> Painter:
    return lambda box: [miniature(theme, face, box.centre, largest_in(box, theme.card).height)]


def score_sheet(theme: Theme, colour: Colour, columns: Sequence[str], rows: Sequence[str]) -> Painter:
    def cell_text(label: str, style: Style, cell: Box) -> list[Item]:
        return theme.setter.fit(label, style, cell.inset(1, 0))

    def paint(box: Box) -> list[Item]:
        (table,) = split_rows(box, min(box.height, TALLEST_SCORE_ROW * (len(rows) + 1)))
        is_narrow = box.width / len(columns) < _NARROW_COLUMN
        heading, body = split_rows(table, _TURNED_HEADING if is_narrow else table.height / (len(rows) + 1), REST)
        lines = even_rows(body, len(rows))
        rules: Outline = ()
        for row in lines:
            rules += line(row.x, row.y, row.right, row.y)
        for column in even_columns(table, len(columns))[1:]:
            rules += line(column.x, column.y, column.x, column.bottom)
        style = Style("display", min(12, lines[0].height * 2), theme.ink, "centre", 1.1)
        labels: list[Item] = []
        for label, cell in zip(columns, even_columns(heading, len(columns))):
            labels += (
                turned_text(theme.setter, label, style, cell.inset(1)) if is_narrow else cell_text(label, style, cell)
            )
        for label, row in zip(rows, lines):
            labels += cell_text(label, style, even_columns(row, len(columns))[0])
        return [
            Path(rectangle(heading), theme.wash(theme.gold, 0.45)),
            Path(rectangle(even_columns(body, len(columns))[0]), theme.wash(theme.gold, 0.84)),
            Path(rules, stroke=colour.tint(0.5), width=0.25),
            Path(rectangle(table), stroke=colour, width=0.4),
            *labels,
        ]

    return paint


def titled_page(theme: Theme, colour: Colour, title: str, paint: Painter) -> Painter:
    def page(box: Box) -> list[Item]:
        heading, rest = split_rows(box, 10, Gap(3), REST)
        return [theme.setter.line(title, Style("display", 19, colour), heading), *paint(rest)]

    return page
