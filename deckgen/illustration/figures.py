"""The kinds of figure that any game's booklet can use."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from deckgen.illustration.elements import miniature, pictured_piece
from deckgen.illustration.scenery import WOOD, balloon
from deckgen.scene.box_splits import REST, Gap, centred, even_columns, even_rows, largest_in, split_rows
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component
from deckgen.scene.geometry import extent
from deckgen.scene.items import Item, Path, Symbol, kept_in, placed
from deckgen.scene.paths import Box, Outline, around, line, rectangle
from deckgen.scene.story import Figure, Painter, Strip
from deckgen.text.markup import marked
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

PADDING = 2.5  # inside a figure's backdrop, and above it
TALLEST_SCORE_ROW, _LINE_FOR_WRITING = 14.0, 10.0
_ABOVE_CAPTIONS, _BELOW_CAPTIONS = 1.5, 1
_SMALLEST_SPEAKER, _LARGEST_SPEAKER = 24, 48
_NARROW_COLUMN, _TURNED_HEADING = 16, 26  # the headings of narrower columns run upwards, in a row this high


class Captioned(NamedTuple):
    paint: Painter
    caption: str


def gallery(theme: Theme, cells: Sequence[Captioned], across: int, height: float, growth: float = 0) -> Figure:
    """Pictures of that height in rows, each with a caption below. A row grows by up to `growth` to fill its page."""
    style = Style("bold", 10, theme.ink, "centre", 1.18)

    def row(shown: Sequence[Captioned], width: float) -> Strip:
        columns = even_columns(centred(Box(0, 0, width, 0), width / across * len(shown), 0), len(shown))
        captions = [theme.setter.flow(cell.caption, style, box.inset(1.5, 0)) for cell, box in zip(shown, columns)]
        tallest = max(caption.height if cell.caption else 0 for cell, caption in zip(shown, captions))
        below = _ABOVE_CAPTIONS + tallest + _BELOW_CAPTIONS

        def drawn(whole: float) -> list[Item]:
            items: list[Item] = []
            for cell, box, caption in zip(shown, columns, captions):
                picture = box._replace(height=whole - below)
                items += [
                    kept_in(cell.paint(picture.inset(1.5, 0)), picture.inset(0, -PADDING), "a figure"),
                    placed(caption.lines, 0, picture.bottom + _ABOVE_CAPTIONS),
                ]
            return items

        longest = max((cell.caption for cell in shown), key=len)
        return Strip(height + below, drawn(height + below), 1.5 * PADDING, words=longest, growth=growth, redrawn=drawn)

    return lambda width: [row(cells[start : start + across], width) for start in range(0, len(cells), across)]


def fixed_figure(paint: Painter, height: float, growth: float = 0) -> Figure:
    def strips(width: float) -> list[Strip]:
        def drawn(whole: float) -> list[Item]:
            box = Box(0, 0, width, whole)
            return [kept_in(paint(box), box, "a figure")]

        return [Strip(height, drawn(height), space_before=PADDING, growth=growth, redrawn=drawn)]

    return strips


def spoken(theme: Theme, speaker: str, colour: Colour, text: str, is_on_the_right: bool) -> Figure:
    """A character beside a speech balloon. It grows into the room that its page has left."""
    style = Style("display", 12, theme.legible(colour), "centre", 1.2)
    text = marked(text) if theme.markup else text

    def strips(width: float) -> list[Strip]:
        largest = max(_SMALLEST_SPEAKER, min(_LARGEST_SPEAKER, 0.39 * width))

        def drawn(whole: float) -> list[Item]:
            side = min(whole, largest)
            figure = Box(width - side if is_on_the_right else 0, whole - side, side, side)
            words = Box(4 if is_on_the_right else side + 8, 0, width - side - 12, whole - 7)
            lines = theme.setter.fit(text, style, words, down=0)
            used = extent(lines) or words
            bubble = Box(words.x - 3.4, used.y - 3.2, words.width + 6.8, used.height + 6.8)
            drop = max(figure.y + 0.42 * side - bubble.centre[1], 0.6 - bubble.y)
            drop = min(drop, whole - bubble.bottom - 0.6)
            mouth = bubble.right + 5 if is_on_the_right else bubble.x - 5, bubble.centre[1] + 1.5
            return [
                theme.picture(speaker, figure, colour),
                placed([*balloon(theme, bubble, mouth, colour, 0.5), *lines], 0, drop),
            ]

        needed = theme.setter.flow(text, style, Box(0, 0, width - largest - 12, 0)).height + 8
        height = max(_SMALLEST_SPEAKER, needed)
        growth = max(0, largest - height)
        return [Strip(height, drawn(height), 2 * PADDING, words=text, growth=growth, redrawn=drawn)]

    return strips


def one_after_another(*figures: Figure) -> Figure:
    return lambda width: [strip for figure in figures for strip in figure(width)]


def picture_figure(theme: Theme, name: str, colour: Colour, most_height: float) -> Figure:
    def strips(width: float) -> Sequence[Strip]:
        shown = extent([theme.picture(name, Box(0, 0, width, most_height), colour)])
        height = min(most_height, shown.height) if shown and shown.width > width - 0.1 else most_height
        return fixed_figure(picture_cell(theme, name, colour), height)(width)

    return strips


def backdrop(theme: Theme, colour: Colour, box: Box) -> Item:
    """A table, seen from above."""
    return Path(rectangle(box, 5), theme.field(WOOD.tint(0.25)), theme.edge(colour.tint(0.6)), 0.25)


def picture_cell(theme: Theme, name: str, colour: Colour) -> Painter:
    return lambda box: [theme.picture(name, box, colour)]


def card_cell(theme: Theme, face: Symbol) -> Painter:
    return lambda box: [miniature(theme, face, box.centre, largest_in(box, theme.card).height)]


def fan(theme: Theme, faces: Sequence[Symbol], box: Box) -> list[Item]:
    (x, y), middle = box.centre, (len(faces) - 1) / 2
    apart, degrees, aspect = 0.27, 7, theme.card.width / theme.card.height
    lean = math.sin(math.radians(degrees * max(0, middle)))  # of the outermost cards
    height = min(box.height / max(1 / 0.88, 1 + aspect * lean), box.width / (aspect + lean + 2 * apart * middle))
    pitch = apart * height
    return [
        miniature(theme, face, (x + (n - middle) * pitch, y), height, (n - middle) * degrees)
        for n, face in enumerate(faces)
    ]


def side_by_side(theme: Theme, pieces: Sequence[Component], box: Box) -> list[Item]:
    """Pieces of one size in a row, as large as fit, and never larger than life."""
    first = pieces[0].box
    step = first.width * 1.08
    whole = first._replace(width=first.width + step * (len(pieces) - 1))
    shown = largest_in(box, whole)
    shown = shown if shown.width < whole.width else centred(box, *whole.size)
    scale = shown.width / whole.width
    return [
        pictured_piece(theme, piece, (shown.x + (n * step + first.width / 2) * scale, shown.centre[1]), scale)
        for n, piece in enumerate(pieces)
    ]


def score_sheet(theme: Theme, colour: Colour, columns: Sequence[str], rows: Sequence[str]) -> Painter:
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
        widest = max(theme.setter.width(word, style) for label in columns for word in label.split() or [""])
        if not is_narrow:  # all in one size
            style = style._replace(size_pt=style.size_pt * min(1, (box.width / len(columns) - 2.2) / max(1, widest)))
        labels: list[Item] = []
        for label, cell in zip(columns, even_columns(heading, len(columns))):
            if is_narrow:
                upwards = theme.setter.fit(label, style, around(0, 0, cell.height - 2, cell.width - 2))
                labels.append(placed(upwards, *cell.inset(1).centre, turn=-90))
            else:
                labels += theme.setter.fit(label, style, cell.inset(1, 0))
        for label, row in zip(rows, lines):
            labels += theme.setter.fit(label, style, even_columns(row, len(columns))[0].inset(1, 0))
        return [
            Path(rectangle(heading), theme.wash(colour, 0.75)),
            Path(rectangle(even_columns(body, len(columns))[0]), theme.wash(colour, 0.92)),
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


def rule(colour: Colour, box: Box) -> list[Item]:
    return [Path(line(box.x, box.centre[1], box.right, box.centre[1]), stroke=colour.tint(0.5), width=0.3)]


def ruled_lines(colour: Colour, box: Box) -> list[Item]:
    rows = even_rows(box, max(1, int(box.height // _LINE_FOR_WRITING)))
    lines = tuple(step for row in rows for step in line(row.x, row.bottom, row.right, row.bottom))
    return [Path(lines, stroke=colour.tint(0.5), width=0.25)]
