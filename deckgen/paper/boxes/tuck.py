"""A tuck box, flat, sized for a deck."""

import math
from collections.abc import Iterable
from itertools import pairwise

from deckgen.layout.branding import Brand, Packaging, cover
from deckgen.layout.drawing import on_patch, turned_line
from deckgen.layout.splitting import REST, Gap, Length, centred, split_columns, split_rows
from deckgen.layout.theme import Theme
from deckgen.scene.component import BLEED, Component, Die, KitPart
from deckgen.scene.geometry import hull
from deckgen.scene.items import Item, Path, Symbol, clipped, kept_in, placed
from deckgen.scene.paths import CLOSE, Box, Outline, around, line, polyline, quarter, rectangle
from deckgen.text.setting import Style

_PLAY = 1.5  # room around the cards
_THINNEST, _THICKEST = 12.0, 45.0  # a thicker deck is shared between several boxes
_GLUE, _GLUE_SLOPE, _PAST_THE_FOLD = 9.0, 5.0, 1.5  # the last is how far the print runs onto the glue flap
_TUCK, _TUCK_CORNER, _TUCK_PLAY = 14.0, 9.0, 0.6
_NOTCH_REACH, _NOTCH_DEPTH = 8.0, 4.8  # for a thumb
_LONGEST_DUST_FLAP, _DUST_FLAP_SLOPE = 16.0, 2.5
_TITLE_MARGIN = 5.0


def holding_all(card: Box, others: Iterable[Box]) -> Box:
    """The room for that card and the others, which are turned to lie as it does."""
    is_upright = card.height >= card.width
    return hull([card, *(Box(0, 0, *sorted(other[2:], reverse=not is_upright)) for other in others)])


def tuck_box(theme: Theme, packaging: Packaging) -> KitPart:
    """One box, or several of one size that share the cards as evenly as can be."""
    count = max(1, math.ceil(packaging.cards * theme.card_thickness / _THICKEST))
    shares = [len(range(index, packaging.cards, count)) for index in range(count)]
    depth = max(_THINNEST, round(shares[0] * theme.card_thickness + _PLAY, 1))
    boxes = []
    for number, cards in enumerate(shares, 1):
        contents = packaging.contents(cards)
        if count > 1:
            contents = theme.say("box_of_several", number=number, boxes=count, contents=contents)
        boxes.append(_flat_box(theme, packaging, f"box-{number}" if count > 1 else "box", depth, contents))
    return KitPart("box", tuple(boxes))


def _flat_box(theme: Theme, packaging: Packaging, box_id: str, depth: float, contents: str) -> Component:
    setter, brand = theme.setter, packaging.brand
    width, height = theme.card.width + _PLAY, theme.card.height + _PLAY
    flat = Box(0, 0, _GLUE + 2 * (width + depth), height + 2 * (depth + _TUCK))
    (walls,) = split_rows(flat, Gap(_TUCK + depth), height)
    glue, back, first_side, front, second_side = split_columns(walls, _GLUE, width, depth, width, depth)
    lid, base = split_rows(back.inset(0, -depth), depth, Gap(height), depth)
    (below_notch,) = split_rows(front, Gap(2), REST)
    (unprinted,) = split_columns(glue.inset(-BLEED), REST, Gap(_PAST_THE_FOLD + BLEED))
    (glue_label,) = split_columns(centred(glue, glue.width, 40), Gap(2), 4)

    die, field = _die(back, first_side, front, second_side), theme.field(brand.colour)
    style = Style("display", min(20, depth * 1.5), theme.on(brand.colour), "centre")
    art = brand.identity.box

    def name(panel: Box, turn: int) -> Item:
        room = around(0, 0, *((panel.height, panel.width) if turn % 180 else (panel.width, panel.height)))
        words = on_patch([setter.line(brand.title, style, room)], field if art else None)
        return placed(
            brand.identity.logo_or(words, theme, room.inset(0, 0.2 * depth), style.colour), *panel.centre, turn=turn
        )

    flaps = (side.inset(0, -min(_LONGEST_DUST_FLAP, depth)) for side in (first_side, second_side))
    printed: Outline = sum((rectangle(part.inset(-BLEED)) for part in (walls, back.inset(0, -walls.y), *flaps)), ())
    items: list[Item] = [
        Path(die.cuts, field, field, 2 * BLEED),
        *([clipped(theme.ground(art, flat, brand.colour), printed)] if art else ()),
        clipped(cover(theme, brand, below_notch, has_ground=bool(art)), rectangle(front.inset(0, -BLEED))),
        *_back_panel(theme, brand, contents, theme.say("warning") if packaging.has_small_parts else "", back),
        Path(rectangle(unprinted), theme.paper),
        turned_line(setter, theme.say("glue"), Style("bold", 7, theme.ink, "centre"), glue_label, turn=-90),
        name(first_side.inset(0, _TITLE_MARGIN), turn=-90),
        name(second_side.inset(0, _TITLE_MARGIN), turn=90),
        name(lid.inset(_TITLE_MARGIN, 0), turn=180),
        name(base.inset(_TITLE_MARGIN, 0), turn=0),
    ]
    return Component(box_id, "box", flat.width, flat.height, Symbol(items), die=die)


def _back_panel(theme: Theme, brand: Brand, words: str, warning: str, panel: Box) -> list[Item]:
    sheet, scale = panel.inset(4.5), theme.card_scale
    inner = sheet.inset(2.5 * scale)  # on a small box the words keep their size, and the picture gives way
    small_print = Length(17, mm=11) if warning else Length()
    words_height = Length(18, mm=16) if warning else Length(26, mm=18)
    art, contents, foot = split_rows(inner, REST, Gap(1.5), words_height, Gap(1.5), small_print, unit=scale)
    return [
        Path(rectangle(sheet, theme.corner_mm), theme.paper, theme.edge(brand.colour)),
        kept_in(brand.hero(art), sheet, "the box's picture"),
        *theme.setter.fit(words, Style("body", 8.5 * scale, theme.ink, "centre", 1.2), contents),
        *(theme.setter.fit(warning, Style("bold", 7.5 * scale, theme.ink, "centre", 1.15), foot) if warning else ()),
    ]


def _die(back: Box, first_side: Box, front: Box, second_side: Box) -> Die:
    def edge(y: float, out: int) -> Outline:
        """The top edge (out = -1) or bottom edge (1), left to right."""
        lid, tip = y + out * first_side.width, y + out * (first_side.width + _TUCK)
        left, right, bend = back.x + _TUCK_PLAY, back.right - _TUCK_PLAY, tip - out * _TUCK_CORNER
        notch: Outline = ()
        if out < 0:
            x, dip = front.centre[0], y + _NOTCH_DEPTH
            notch = (
                ("L", (x - _NOTCH_REACH, y)),
                quarter((x - _NOTCH_REACH, y), (x - _NOTCH_REACH, dip), (x, dip)),
                quarter((x, dip), (x + _NOTCH_REACH, dip), (x + _NOTCH_REACH, y)),
            )
        return (
            *polyline([(0, y - out * _GLUE_SLOPE), (back.x, y), (back.x, lid), (left, lid), (left, bend)]),
            quarter((left, bend), (left, tip), (left + _TUCK_CORNER, tip)),
            ("L", (right - _TUCK_CORNER, tip)),
            quarter((right - _TUCK_CORNER, tip), (right, tip), (right, bend)),
            *(("L", point) for point in ((right, lid), (back.right, lid), *dust_flap(first_side, y, out))),
            *notch,
            *(("L", point) for point in dust_flap(second_side, y, out)),
        )

    def dust_flap(side: Box, y: float, out: int) -> list[tuple[float, float]]:
        tip = y + out * min(_LONGEST_DUST_FLAP, side.width)
        return [(side.x, y), (side.x + _DUST_FLAP_SLOPE, tip), (side.right - _DUST_FLAP_SLOPE, tip), (side.right, y)]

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
