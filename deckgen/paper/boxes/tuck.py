"""A tuck box, flat, sized for a deck."""

import math
from itertools import pairwise

from deckgen.layout.branding import Brand, cover
from deckgen.layout.theme import Look
from deckgen.scene.component import BLEED, Component, Die, KitPart
from deckgen.scene.items import Item, Path, Symbol, clipped, placed
from deckgen.scene.paths import CLOSE, Box, Outline, around, line, polyline, quarter, rectangle
from deckgen.text.setting import Style

_PLAY = 1.5  # room around the cards
_THINNEST, _THICKEST = 12.0, 45.0  # a thicker deck is shared between several boxes
_GLUE, _TUCK, _NOTCH = 9.0, 14.0, 8.0


def tuck_box(look: Look, brand: Brand, cards: int, contents: str) -> KitPart:
    stack = cards * look.card_thickness
    boxes = max(1, math.ceil(stack / _THICKEST))
    depth = max(_THINNEST, round(math.ceil(cards / boxes) * look.card_thickness + _PLAY, 1))
    width, height = look.card.width + _PLAY, look.card.height + _PLAY
    back = Box(_GLUE, _TUCK + depth, width, height)
    first_side = back._replace(x=back.right, width=depth)
    front = back._replace(x=first_side.right)
    second_side = first_side._replace(x=front.right)
    die = _die(back, first_side, front, second_side)

    field, label = look.field(brand.colour), Style("display", min(20, depth * 1.5), look.on(brand.colour), "centre")
    items: list[Item] = [
        Path(die.cuts, field, field, 2 * BLEED),
        clipped(
            cover(look, brand, front._replace(y=front.y + 2, height=height - 2)), rectangle(front.inset(0, -BLEED))
        ),
        *_back_panel(look, brand, back, contents),
        Path(rectangle(Box(-BLEED, back.y - BLEED, _GLUE + BLEED - 1.5, height + 2 * BLEED)), look.paper),
        placed(
            [look.type.line(look.say("glue"), Style("bold", 7, look.ink, "centre"), around(0, 0, 40, 4))],
            4,
            back.centre[1],
            turn=-90,
        ),
    ]
    for (x, y), length, turn in (
        (first_side.centre, height, -90),
        (second_side.centre, height, 90),
        ((back.centre[0], back.y - depth / 2), width, 180),
        ((back.centre[0], back.bottom + depth / 2), width, 0),
    ):
        items.append(placed([look.type.line(brand.title, label, around(0, 0, length - 10, depth))], x, y, turn=turn))
    flat = Component("box", "box", second_side.right, height + 2 * back.y, Symbol(items), count=boxes, die=die)
    return KitPart("box", (flat,))


def _back_panel(look: Look, brand: Brand, panel: Box, contents: str) -> list[Item]:
    sheet = panel.inset(4.5)
    inner = sheet.inset(2.5 * look.zoom)
    art, words, warning = (
        Box(inner.x, inner.y + inner.height * start, inner.width, inner.height * share)
        for start, share in ((0, 0.5), (0.52, 0.24), (0.78, 0.22))
    )
    return [
        Path(rectangle(sheet, look.corner), look.paper, None if look.solid else brand.colour),
        *brand.hero(art),
        *look.type.fit(contents, Style("body", 8.5 * look.zoom, look.ink, "centre", 1.2), words),
        *look.type.fit(look.say("warning"), Style("bold", 7.5 * look.zoom, look.ink, "centre", 1.15), warning),
    ]


def _die(back: Box, first_side: Box, front: Box, second_side: Box) -> Die:
    def edge(y: float, out: int) -> Outline:
        """The top edge (out = -1) or bottom edge (1), left to right."""
        lid, tip = y + out * first_side.width, y + out * (first_side.width + _TUCK)
        left, right, bend = back.x + 0.6, back.right - 0.6, tip - out * 9
        notch: Outline = ()
        if out < 0:
            x, dip = front.centre[0], y + _NOTCH * 0.6
            notch = (
                ("L", (x - _NOTCH, y)),
                quarter((x - _NOTCH, y), (x - _NOTCH, dip), (x, dip)),
                quarter((x, dip), (x + _NOTCH, dip), (x + _NOTCH, y)),
            )
        return (
            *polyline([(0, y - out * 5), (back.x, y), (back.x, lid), (left, lid), (left, bend)]),
            quarter((left, bend), (left, tip), (left + 9, tip)),
            ("L", (right - 9, tip)),
            quarter((right - 9, tip), (right, tip), (right, bend)),
            *(("L", point) for point in ((right, lid), (back.right, lid), *dust_flap(first_side, y, out))),
            *notch,
            *(("L", point) for point in dust_flap(second_side, y, out)),
        )

    def dust_flap(side: Box, y: float, out: int) -> list[tuple[float, float]]:
        tip = y + out * min(16, side.width)
        return [(side.x, y), (side.x + 2.5, tip), (side.right - 2.5, tip), (side.right, y)]

    folds: Outline = ()
    for panel in (back, first_side, front, second_side):
        folds += line(panel.x, panel.y, panel.x, panel.bottom)
    for y, out in ((back.y, -1), (back.bottom, 1)):
        lid = y + out * first_side.width
        folds += line(back.x, y, first_side.right, y) + line(second_side.x, y, second_side.right, y)
        folds += line(back.x, lid, back.right, lid)
    return Die((*edge(back.y, -1), *_backwards(edge(back.bottom, 1)), CLOSE), folds)


def _backwards(outline: Outline) -> Outline:
    """The same way from its far end, starting with a line to that end."""
    steps = [
        ("C", (*points[2:4], *points[0:2], *before[-2:])) if command == "C" else ("L", before[-2:])
        for (_, before), (command, points) in pairwise(outline)
    ]
    return (("L", outline[-1][1][-2:]), *reversed(steps))
