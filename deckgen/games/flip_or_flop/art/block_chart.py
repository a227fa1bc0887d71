"""The true-size chart of the pool's blocks."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from deckgen.games.flip_or_flop.art.blocks import Footing
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.art.surfaces import badge
from deckgen.games.flip_or_flop.model.deck import TowerDeck
from deckgen.games.flip_or_flop.physics.bodies import Body
from deckgen.games.flip_or_flop.physics.shapes import Pose, Shape, pose
from deckgen.scene.box_splits import REST, Gap, centred, grid, split_columns, split_rows
from deckgen.scene.component import Component
from deckgen.scene.items import Item, Path, Symbol, placed
from deckgen.scene.lengths import Length, split_unit
from deckgen.scene.paths import Box, rectangle
from deckgen.scene.pieces import PieceSet
from deckgen.text.style import Style

_CHART = Box(0, 0, 180, 252)  # fits A4 and Letter
_GAP = 4.0
_NAME_AND_SIZE, _COUNT_ROW, _LABEL_WIDTH, _COUNTS_ACROSS = 9.5, 4.6, 39.0, 2
_LINE, _WIDE_LABEL, _BETWEEN_VIEWS = 3.8, 52.0, 3.0
_SLACK = 0.01


@dataclass
class _Entry:
    """One shape with its labels, or a shelf of them, drawn at the origin."""

    width: float
    height: float
    items: list[Item]


def block_chart(art: CardArt) -> PieceSet:
    theme, deck = art.theme, art.deck
    title, note, area = split_rows(_CHART.inset(4, 0), Gap(3), 9, 9, Gap(2), REST, Gap(4))
    heading = theme.say("chart_title", game=art.title, blocks=deck.pool.total())
    depth, slack = (theme.say.number(length * deck.physics.unit_mm) for length in (deck.depth, deck.physics.slack))
    if deck.is_measured or not deck.has_one_depth:
        advice = theme.say("chart_note_measured", tolerance=slack)
    else:
        advice = theme.say("chart_note", depth=depth)
    head = [
        theme.setter.line(heading, Style("display", 18, theme.palette["night"]), title),
        *theme.setter.fit(advice, Style("body", 9, theme.ink), note, down=0),
    ]
    names = dict.fromkeys(piece.shape for piece, count in deck.pool.items() if count)
    pages = _pages(_shelves([_entry(art, name, area) for name in names], area.width), area)
    sheets = (
        Component(f"chart-{number}", "chart", _CHART.width, _CHART.height, Symbol([*head, *page]))
        for number, page in enumerate(pages, 1)
    )
    return PieceSet("block-chart", tuple(sheets), thickness=0.15, panels=(1, 2))


def _shelves(entries: Sequence[_Entry], width: float) -> list[_Entry]:
    """Puts the entries in rows: tallest first, each on the first shelf that has room."""
    shelves: list[_Entry] = []
    for entry in sorted(entries, key=lambda entry: (-entry.height, -entry.width)):
        shelf = next((shelf for shelf in shelves if shelf.width + entry.width <= width + _SLACK), None)
        if not shelf:
            shelves.append(shelf := _Entry(0, entry.height, []))
        shelf.items.append(placed(entry.items, shelf.width, shelf.height - entry.height))
        shelf.width = shelf.width + entry.width + _GAP
    return shelves


def _pages(shelves: Sequence[_Entry], area: Box) -> Iterator[list[Item]]:
    page: list[Item] = []
    y = area.y
    for shelf in shelves:
        if y + shelf.height > area.bottom + _SLACK and page:
            yield page
            page, y = [], area.y
        page.append(placed(shelf.items, area.x, y))
        y += shelf.height + _GAP
    yield page


def _entry(art: CardArt, name: str, area: Box) -> _Entry:
    deck, theme, say = art.deck, art.theme, art.theme.say
    shape, unit = deck.shapes[name], deck.physics.unit_mm
    counts = {piece.colour: count for piece, count in deck.pool.items() if piece.shape == name and count}
    count_rows = math.ceil(len(counts) / _COUNTS_ACROSS)
    measures, second_view = _measures(art, name), _second_view(deck, shape)
    labels = _NAME_AND_SIZE + _LINE * (len(measures) - 1) + _COUNT_ROW * count_rows
    room = area._replace(height=area.height - labels)
    # What is too long to lie across the page may still stand on it, and a block that is reduced keeps its end true.
    views = [_fitted(pose(shape), unit, room), *([_fitted(second_view, unit, room)] if second_view else [])]
    sizes = [(block.width * unit / times, block.height * unit / times) for block, times in views]
    is_stacked = sum(width for width, _ in sizes) + _BETWEEN_VIEWS > room.width
    if is_stacked and sum(height for _, height in sizes) + _BETWEEN_VIEWS > room.height:
        views, sizes, is_stacked = views[:1], sizes[:1], False
    widths, heights = zip(*sizes)
    between = _BETWEEN_VIEWS * (len(views) - 1)
    width, height = (max(widths), sum(heights) + between) if is_stacked else (sum(widths) + between, max(heights))
    whole = Box(0, 0, max(width, _WIDE_LABEL if second_view else _LABEL_WIDTH), height + labels)
    picture, title, *lines = split_rows(whole, height, Gap(1.2), 4.2, *[_LINE] * len(measures))
    table = Box(0, lines[-1].bottom - 0.1, _LABEL_WIDTH, _COUNT_ROW * count_rows)

    items: list[Item] = []
    x, y = picture.x, picture.bottom
    for (block, times), (across, down), is_end in zip(views, sizes, (False, True)):
        items.append(art.blocks.at(Body(block, 0, 0), next(iter(counts)), Footing(x, y, unit / times), faded=is_end))
        items += _end_label(art, Box(x, y - down, across, down)) if is_end else ()
        x, y = (x, y - down - _BETWEEN_VIEWS) if is_stacked else (x + across + _BETWEEN_VIEWS, y)
    if pips := art.blocks.likeness.numbers.get(name):
        sign, title = split_columns(title, title.height, Gap(1.2), REST)
        items += badge(theme, pips, sign)
    heading, times = deck.shape_names[name], views[0][1]
    reduced = "chart_reduced" if len(views) == 1 or views[1][1] > 1 else "chart_partly_reduced"
    heading = heading if times == 1 else say(reduced, name=heading, times=times)
    items.append(theme.setter.line(heading, Style("display", 10, theme.ink), title))
    items += (theme.setter.line(words, Style("body", 8.5, theme.ink), line) for words, line in zip(measures, lines))
    for (colour, count), cell in zip(counts.items(), grid(table, _COUNTS_ACROSS, count_rows)):
        items += _count(art, colour, count, cell)
    return _Entry(whole.width, whole.height, items)


def _end_label(art: CardArt, view: Box) -> list[Item]:
    """Labels the end view, if there is room, so that it is not taken for another block."""
    theme, style = art.theme, Style("body", 8.5, art.theme.ink, "centre")
    words = theme.say("chart_end")
    fits = view.height >= _LINE + 1 and view.width >= theme.setter.width(words, style) + 2
    return [theme.setter.line(words, style, centred(view, view.width, _LINE))] if fits else []


def _second_view(deck: TowerDeck, shape: Shape) -> Pose | None:
    """The shape from its end, if the note does not give its depth and the first view does not show it."""
    if shape.kind == "cylinder" or (deck.has_one_depth and not deck.is_measured):
        return None
    if shape.kind == "box" and shape.width == shape.depth:
        return None
    return pose(Shape("box", shape.depth, shape.height, depth=shape.width))


def _fitted(block: Pose, unit: float, room: Box) -> tuple[Pose, int]:
    """The block, turned if only that lets it be true size, and how many times it has to be reduced."""
    turned = pose(block.shape, turn=90)
    lying, upright = (
        math.ceil(max(p.width * unit / room.width, p.height * unit / room.height)) for p in (block, turned)
    )
    return (turned, 1) if upright == 1 < lying else (block, lying)


def _measures(art: CardArt, name: str) -> list[str]:
    """The shape's sides in words: in mm and, if they were given so, in inches."""
    deck, say = art.deck, art.theme.say
    shape, written = deck.shapes[name], deck.written_sides[name]
    sides = {"width": shape.width, "height": shape.height, "opening": shape.opening, "depth": shape.depth}
    label = {"arch": "chart_arch", "cylinder": "chart_cylinder"}.get(shape.kind, "chart_size")
    if shape.kind != "cylinder" and (deck.is_measured or not deck.has_one_depth):
        label += "_deep"
    in_mm = {side: say.number(length * deck.physics.unit_mm) for side, length in sides.items()}
    lines: list[str] = [say(label, **in_mm)]
    inches = [split_unit(side.text)[0] for side in written if isinstance(side, Length) and side.is_in_inches]
    if len(inches) == len(written):
        lines.append(say("chart_inches", measures=" × ".join(inches[: 2 if shape.kind == "cylinder" else 3])))
    return lines


def _count(art: CardArt, colour: str, count: int, box: Box) -> list[Item]:
    theme, paint = art.theme, art.deck.paints[colour]
    sample, label = split_columns(box, 3.8, Gap(1), 14.5)
    swatch, words = centred(sample, sample.width), theme.say("chart_count", count=count, colour=paint.name)
    return [
        Path(rectangle(swatch, 0.6), paint.colour, theme.ink, 0.2),
        theme.picture(paint.mark, swatch.inset(0.8), theme.ink if paint.colour.is_light else theme.paper),
        *theme.setter.fit(words, Style("bold", 8.5, theme.ink, leading=1), label),
    ]
