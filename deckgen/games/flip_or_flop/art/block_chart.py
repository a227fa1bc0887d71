"""The true-size chart of the pool's blocks."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckgen.games.flip_or_flop.art.blocks import Footing
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.physics.placing import Body
from deckgen.games.flip_or_flop.physics.shapes import pose
from deckgen.layout.splitting import REST, Gap, centred, grid, split_columns, split_rows
from deckgen.scene.component import Component, KitPart
from deckgen.scene.items import Item, Path, Symbol, placed
from deckgen.scene.paths import Box, rectangle
from deckgen.text.setting import Style

_CHART = Box(0, 0, 180, 252)  # fits A4 and Letter
_GAP = 4.0
_NAME_AND_SIZE, _COUNT_ROW, _LABEL_WIDTH, _COUNTS_ACROSS = 9.5, 4.6, 39.0, 2
_SLACK = 0.01


class _Entry(NamedTuple):
    """One shape with its labels, drawn at the origin."""

    width: float
    height: float
    items: list[Item]


def block_chart(art: CardArt) -> KitPart:
    theme, deck = art.theme, art.deck
    title, note, area = split_rows(_CHART.inset(4, 0), Gap(3), 9, 9, Gap(2), REST, Gap(4))
    heading = theme.say("chart_title", game=art.title, blocks=deck.pool.total())
    advice = theme.say("chart_note", depth=theme.say.number(deck.depth * deck.physics.unit_mm))
    head = [
        theme.setter.line(heading, Style("display", 18, theme.palette["night"]), title),
        *theme.setter.fit(advice, Style("body", 9, theme.ink), note, top=True),
    ]
    names = dict.fromkeys(piece.shape for piece, count in deck.pool.items() if count)
    pages = _pages(_shelves([_entry(art, name, area) for name in names], area.width), area)
    sheets = (
        Component(f"chart-{number}", "chart", _CHART.width, _CHART.height, Symbol([*head, *page]))
        for number, page in enumerate(pages, 1)
    )
    return KitPart("block-chart", tuple(sheets), for_press=False)


def _shelves(entries: Sequence[_Entry], width: float) -> list[_Entry]:
    """Tallest first, each on the first shelf that has room."""
    shelves: list[_Entry] = []
    for entry in sorted(entries, key=lambda entry: (-entry.height, -entry.width)):
        index = next(
            (n for n, shelf in enumerate(shelves) if shelf.width + entry.width <= width + _SLACK), len(shelves)
        )
        if index == len(shelves):
            shelves.append(_Entry(0, entry.height, []))
        shelf = shelves[index]
        shelf.items.append(placed(entry.items, shelf.width, shelf.height - entry.height))
        shelves[index] = shelf._replace(width=shelf.width + entry.width + _GAP)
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
    labels = _NAME_AND_SIZE + _COUNT_ROW * count_rows
    reduction = math.ceil(max(shape.width * unit / area.width, shape.height * unit / (area.height - labels)))
    scale = unit / reduction
    whole = Box(0, 0, max(shape.width * scale, _LABEL_WIDTH), shape.height * scale + labels)
    block, title, size = split_rows(whole, shape.height * scale, Gap(1.2), 4.2, 3.8)
    table = Box(0, size.bottom - 0.1, _LABEL_WIDTH, _COUNT_ROW * count_rows)

    sides = {"width": shape.width, "height": shape.height, "opening": shape.opening}
    label = {"arch": "chart_arch", "cylinder": "chart_cylinder"}.get(shape.kind, "chart_size")
    measures = say(label, **{side: say.number(length * unit) for side, length in sides.items()})
    heading = deck.shape_names[name]
    heading = heading if reduction == 1 else say("chart_reduced", name=heading, times=reduction)
    items: list[Item] = [
        art.blocks.at(Body(pose(shape), 0, 0), next(iter(counts)), Footing(block.x, block.bottom, scale)),
        theme.setter.line(heading, Style("display", 10, theme.ink), title),
        theme.setter.line(measures, Style("body", 8.5, theme.ink), size),
    ]
    for (colour, count), cell in zip(counts.items(), grid(table, _COUNTS_ACROSS, count_rows)):
        items += _count(art, colour, count, cell)
    return _Entry(whole.width, whole.height, items)


def _count(art: CardArt, colour: str, count: int, box: Box) -> list[Item]:
    theme, paint = art.theme, art.deck.paints[colour]
    sample, label = split_columns(box, 3.8, Gap(1), 14.5)
    swatch, words = centred(sample, sample.width), theme.say("chart_count", count=count, colour=paint.name)
    return [
        Path(rectangle(swatch, 0.6), paint.colour, theme.ink, 0.2),
        theme.picture(paint.mark, swatch.inset(0.8), theme.ink if paint.colour.is_light else theme.paper),
        *theme.setter.fit(words, Style("bold", 8.5, theme.ink, leading=1), label),
    ]
