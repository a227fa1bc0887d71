"""Why one tower stands or falls, as a drawing."""

from deckgen.games.flip_or_flop.art.blocks import BlockArt, Footing, silhouette
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.art.guide import build_steps
from deckgen.games.flip_or_flop.art.surfaces import mark_place
from deckgen.games.flip_or_flop.model.scale import fitting_scale
from deckgen.games.flip_or_flop.physics.bodies import Body
from deckgen.games.flip_or_flop.physics.shapes import Shape, pose
from deckgen.games.flip_or_flop.physics.tilt import Tilt
from deckgen.games.flip_or_flop.reports.explanation import Explanation
from deckgen.games.flip_or_flop.scoring.tower import Tower
from deckgen.scene.box_splits import REST, Gap, split_columns, split_rows
from deckgen.scene.colour import BLACK, WHITE, Colour
from deckgen.scene.items import Item, Page, Path, placed
from deckgen.scene.paths import Box, around, ellipse, line, polygon, quadratic, rectangle
from deckgen.text.style import Style

_WIDTH, _MARGIN = 180.0, 8.0
_CONTACT, _WEAKEST = Colour(0, 220, 235), Colour(255, 128, 0)
_FAULT = Colour(225, 0, 140)
_KEY = ((_CONTACT, "Contact"), (_WEAKEST, "Weakest joint"), (_FAULT, "Block at fault, and the way it tips"))
_BAR_HEIGHT = 1.4
_FAULT_WIDTH = 1.3
_TABLE_REACH = 0.4  # of a tilted picture's width, on each side of the middle
_LEAST_MODULES_SHOWN = 2.5  # from the table up, so that one small block is not drawn huge


def explanation_page(art: CardArt, explanation: Explanation) -> Page:
    setter, column = art.theme.setter, Box(0, 0, _WIDTH, 0).inset(_MARGIN, 0)
    title, below_title = split_rows(column, Gap(6), 10, Gap(2), REST)
    verdict = setter.flow("\n".join(explanation.verdict).replace("`", ""), Style("body", 11), below_title)
    stage, key, steps = split_rows(below_title, Gap(verdict.height + 3), 104, Gap(2), 5, Gap(4), REST)
    items: list[Item] = [setter.line(explanation.tower.label, Style("display", 18), title), *verdict.lines]
    if (tilt := explanation.tower.proof.tilt) and tilt.direction and not explanation.tower.proof.faults:
        stage, beside = split_columns(stage, REST, Gap(3), 62)
        items += _tilt_panel(art, explanation.tower, tilt, beside)
    items += tower_diagram(art, explanation, stage)
    for (colour, meaning), entry in zip(_KEY, split_columns(key, 32, 42, REST)):
        sample, words = split_columns(entry, 7, Gap(2), REST)
        items.append(_bar(sample.x, sample.right, sample.centre[1], colour))
        items.append(setter.line(meaning, Style("body", 9.5), words))
    y = steps.y
    for strip in build_steps(art.blocks, explanation.tower, steps.width):
        items.append(placed(strip.items, steps.x, y))
        y += strip.height + 2
    return Page(_WIDTH, y + _MARGIN / 2, tuple(items))


def tower_diagram(art: CardArt, explanation: Explanation, box: Box) -> list[Item]:
    """The tower with its blocks numbered as the spec lists them."""
    card, proof, weakest = explanation.tower.blueprint, explanation.tower.proof, explanation.weakest
    room = box.inset(12.5, box.height * 0.09)  # leaves space for an arrow on either side
    scale = min(fitting_scale(card.bodies, room), room.height / _LEAST_MODULES_SHOWN / art.deck.module.length)
    footing = Footing.centred(card.bodies, room, scale)
    items: list[Item] = [
        Path(rectangle(box, 3), art.theme.palette["sky"]),
        Path(line(box.x, room.bottom, box.right, room.bottom), stroke=BLACK, width=0.6),
        *art.blocks.tower(card, footing),
    ]
    radius = max(1.6, min(7, scale * art.deck.module.length * 0.21))
    for number, body in enumerate(card.bodies, 1):
        across, up, _ = mark_place(body.pose)  # the number takes the place of the colour's mark
        spot = footing.point(body.x + across, body.y + up)
        style = Style("bold", radius * 3.6, align="centre")
        digits = art.theme.setter.line(str(number), style, around(*spot, 3 * radius))
        items += [Path(ellipse(*spot, radius), WHITE, BLACK, 0.2), digits]
    for fault in proof.faults:
        items.append(_ringed(card.bodies[fault.block], footing))
        if fault.tipping:
            items += _tipping_arrow(card.bodies[fault.tipping.block], footing, fault.tipping.direction)
    for contact in proof.structure.contacts:
        (left, y), (right, _) = footing.point(contact.left, contact.y), footing.point(contact.right, contact.y)
        items.append(_bar(left, right, y, _WEAKEST if weakest and contact == weakest.contact else _CONTACT))
    return items


def _tilt_panel(art: CardArt, tower: Tower, tilt: Tilt, box: Box) -> list[Item]:
    heading, picture = split_rows(box, Gap(2), 11, REST, Gap(2))
    view = ",\nseen from the side" if tilt.direction == "front" else ""
    words = f"Tipped {tilt.degrees:g}° to the {tilt.direction}{view}"
    return [
        Path(rectangle(box, 3), art.theme.palette["sky"]),
        *art.theme.setter.fit(words, Style("bold", 10.5, align="centre"), heading, down=0),
        *_tilt_picture(art.blocks, tower, tilt, picture),
    ]


def _tilt_picture(art: BlockArt, tower: Tower, tilt: Tilt, box: Box) -> list[Item]:
    """The tower on a tipped table, with what stays put faded. A tilt to the front is seen from the right."""
    card, way = tower.blueprint, 1 if tilt.direction == "right" else -1
    bodies = [_from_the_side(body) for body in card.bodies] if tilt.direction == "front" else card.bodies
    room = Box(-0.25 * box.width, -0.64 * box.height, 0.5 * box.width, 0.64 * box.height)
    footing, reach = Footing.centred(bodies, room, fitting_scale(bodies, room)), _TABLE_REACH * box.width
    items: list[Item] = [Path(line(-reach, 0.3, reach, 0.3), stroke=BLACK, width=0.6)]
    for index in sorted(range(len(bodies)), key=lambda index: (index in tilt.toppling, -bodies[index].pose.area)):
        items.append(art.at(bodies[index], card.blocks[index].piece.colour, footing, index not in tilt.toppling))
    items.append(_ringed(bodies[tilt.toppling[0]], footing, 0.7 * _FAULT_WIDTH))
    highest = max((bodies[index] for index in tilt.toppling), key=lambda body: body.top)
    items += _tipping_arrow(highest, footing, tilt.direction)
    x, y = box.centre[0], box.y + 0.8 * box.height
    level = Path(line(x - reach, y + 0.3, x + reach, y + 0.3), stroke=BLACK, width=0.2, dash=(1.2, 1.2))
    return [level, placed(items, x, y, turn=way * tilt.degrees)]


def _ringed(body: Body, footing: Footing, width: float = _FAULT_WIDTH) -> Item:
    outline = Path(silhouette(body.pose, footing.scale), stroke=_FAULT, width=width)
    return placed([outline], *footing.point(body.x, body.y))


def _tipping_arrow(body: Body, footing: Footing, direction: str) -> list[Item]:
    """An arrow that curves outwards and down from the block's top corner."""
    way = 1 if direction == "right" else -1
    x, y = footing.point(body.right if way > 0 else body.x, body.top)
    start, end = (x + way * 1.5, y - 3), (x + way * 9, y + 6)
    head = Box(end[0] - 2.6, end[1] - 0.5, 5.2, 5)
    return [
        Path((("M", start), quadratic(start, (end[0], start[1]), end)), stroke=_FAULT, width=_FAULT_WIDTH),
        Path(polygon([(head.x, head.y), (head.right, head.y), (end[0], head.bottom)]), _FAULT),
    ]


def _from_the_side(body: Body) -> Body:
    block = body.pose
    side = Shape("cylinder" if block.grain == "upright" else "box", block.depth, block.height, depth=block.width)
    return Body(pose(side), -block.depth / 2, body.y)


def _bar(left: float, right: float, y: float, colour: Colour) -> Item:
    return Path(rectangle(around((left + right) / 2, y, right - left, _BAR_HEIGHT)), colour, BLACK, 0.15)
