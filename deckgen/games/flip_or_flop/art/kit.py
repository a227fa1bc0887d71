"""The active team token, the true-size block chart, and the picture on the cover."""

import math
from collections.abc import Iterator

from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.physics.placing import Body
from deckgen.games.flip_or_flop.physics.shapes import pose
from deckgen.layout.frames import miniature
from deckgen.scene.component import BLEED, Component, Die, KitPart
from deckgen.scene.items import Item, Path, Symbol, placed
from deckgen.scene.paths import Box, around, ellipse, rectangle
from deckgen.text.setting import Style

_TOKEN = 56.0
_CHART = Box(0, 0, 180, 252)  # fits A4 and Letter
_CHART_HEAD, _LABEL_HEIGHT, _LABEL_WIDTH, _GAP = 21.0, 9.5, 39.0, 4.0


def token(art: CardArt) -> Symbol:
    look, middle, night = art.look, _TOKEN / 2, art.look.palette["night"]
    return Symbol(
        [
            Path(rectangle(around(middle, middle, _TOKEN + 2 * BLEED)), look.field(night)),
            Path(ellipse(middle, middle, middle - 4.6), look.field(look.gold), look.on(night), 0.8),
            look.picture("goggles", around(middle, middle - 7, 33), look.palette["alert"]),
            *look.type.fit(
                look.say("active_team"),
                Style("display", 14, look.ink, "centre", 1.05),
                around(middle, middle + 10.5, 31, 12),
            ),
        ]
    )


def token_part(art: CardArt) -> KitPart:
    face, die = token(art), Die(ellipse(_TOKEN / 2, _TOKEN / 2, _TOKEN / 2))
    return KitPart("team-token", (Component("team-token", "token", _TOKEN, _TOKEN, face, face, die=die),))


def token_picture(art: CardArt, box: Box) -> list[Item]:
    size, (x, y) = min(box.width, box.height), box.centre
    edge = ellipse(_TOKEN / 2, _TOKEN / 2, _TOKEN / 2)
    disc = placed([token(art)], 0, 0)._replace(clip=edge)
    return [placed([disc, Path(edge, stroke=art.look.ink, width=0.6)], x - size / 2, y - size / 2, size / _TOKEN)]


def block_chart(art: CardArt) -> KitPart:
    look, pages = art.look, list(_chart_pages(art))
    depth = look.say.number(art.deck.depth * art.deck.physics.unit_mm)
    title = look.say("chart_title", game=art.title, blocks=art.deck.pool.total())
    head = [
        look.type.line(title, Style("display", 18, look.palette["night"]), Box(4, 3, 172, 9)),
        *look.type.fit(look.say("chart_note", depth=depth), Style("body", 9, look.ink), Box(4, 12, 172, 9), top=True),
    ]
    sheets = (Component(f"chart-{n}", "chart", *_CHART[2:], Symbol([*head, *page])) for n, page in enumerate(pages, 1))
    return KitPart("block-chart", tuple(sheets), for_press=False)


def _chart_pages(art: CardArt) -> Iterator[list[Item]]:
    """Shelves of shapes, tallest first."""
    deck, area = art.deck, Box(4, _CHART_HEAD + 2, _CHART.width - 8, _CHART.height - _CHART_HEAD - 6)
    names = dict.fromkeys(piece.shape for piece, count in deck.pool.items() if count)
    cells = sorted((_chart_cell(art, name, area) for name in names), key=lambda cell: (-cell[1], -cell[0]))
    shelves: list[list[Item]] = []
    free: list[Box] = []  # what is left of each shelf
    for width, height, items in cells:
        shelf = next((n for n, room in enumerate(free) if width <= room.width + 0.01), len(free))
        if shelf == len(free):
            shelves.append([])
            free.append(area._replace(height=height))
        room = free[shelf]
        shelves[shelf].append(placed(items, room.x, room.height - height))
        free[shelf] = room._replace(x=room.x + width + _GAP, width=room.width - width - _GAP)
    page: list[Item] = []
    y = area.y
    for items, room in zip(shelves, free):
        if y + room.height > area.bottom + 0.01 and page:
            yield page
            page, y = [], area.y
        page.append(placed(items, 0, y))
        y += room.height + _GAP
    yield page


def _chart_cell(art: CardArt, name: str, area: Box) -> tuple[float, float, list[Item]]:
    deck, look = art.deck, art.look
    shape, unit = deck.shapes[name], deck.physics.unit_mm
    stock = [(piece.colour, count) for piece, count in deck.pool.items() if piece.shape == name and count]
    labels = _LABEL_HEIGHT + 4.6 * math.ceil(len(stock) / 2)
    reduction = math.ceil(max(shape.width * unit / area.width, shape.height * unit / (area.height - labels)))
    scale = unit / reduction
    width, top = max(shape.width * scale, _LABEL_WIDTH), shape.height * scale
    sizes = {key: look.say.number(getattr(shape, key) * unit) for key in ("width", "height", "opening")}
    measures = look.say({"arch": "chart_arch", "cylinder": "chart_cylinder"}.get(shape.kind, "chart_size"), **sizes)
    title = (
        deck.shape_names[name]
        if reduction == 1
        else look.say("chart_reduced", name=deck.shape_names[name], times=reduction)
    )
    items: list[Item] = [
        art.blocks.at(Body(pose(shape), 0, 0), stock[0][0], 0, top, scale),
        look.type.line(title, Style("display", 10, look.ink), Box(0, top + 1.2, width, 4.2)),
        look.type.line(measures, Style("body", 8.5, look.ink), Box(0, top + 5.4, width, 3.8)),
    ]
    for index, (colour, count) in enumerate(stock):
        paint, swatch = deck.paints[colour], Box(index % 2 * 19.5, top + _LABEL_HEIGHT + index // 2 * 4.6, 3.8, 3.8)
        words = look.say("chart_count", count=count, colour=paint.name)
        items += [
            Path(rectangle(swatch, 0.6), paint.colour, look.ink, 0.2),
            look.picture(paint.mark, swatch.inset(0.8), look.ink if paint.colour.is_light else look.paper),
            *look.type.fit(
                words, Style("bold", 8.5, look.ink, leading=1), Box(swatch.right + 1, swatch.y - 0.4, 14.5, 4.6)
            ),
        ]
    return width, top + labels, items


def hero(art: CardArt, box: Box) -> list[Item]:
    """A fan of cards from the deck, with the goggles in front."""
    look, (x, _) = art.look, box.centre
    firsts = list({card.level: card for card in reversed(art.deck.blueprints)}.values())[:3]
    height = min(box.height * 0.7, box.width * 0.55 * min(1, look.card.height / look.card.width / 1.4))
    y, items = box.y + (box.height - height * 1.36) / 2 + height / 2, []
    for card, side in reversed(list(zip(firsts, (0.45, -0.45) if len(firsts) == 2 else (0, -1, 1)))):
        items.append(
            miniature(
                look,
                art.blueprint(card).front,
                x + side * box.width * 0.3,
                y + abs(side) * height * 0.13,
                height * (1 - 0.1 * abs(side)),
                side * 11,
            )
        )
    return [*items, look.picture("goggles", around(x, y + height * 0.65, height * 0.92), look.palette["alert"])]
