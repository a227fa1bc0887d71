"""The builder's guide: every tower, block by block."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

from deckgen.games.flip_or_flop.art.blocks import BlockArt, Footing
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.model.scale import fitting_scale
from deckgen.games.flip_or_flop.physics.bodies import bounds
from deckgen.games.flip_or_flop.scoring.tower import Tower
from deckgen.scene.box_splits import Gap, split_rows
from deckgen.scene.colour import Colour
from deckgen.scene.items import Item, Path, placed
from deckgen.scene.paths import Box, Outline, line
from deckgen.scene.story import Section, Story, Strip
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

_FEWEST_ACROSS, _MOST_ACROSS = 6, 8
_TALLEST_TOWER, _LEAST_MODULES_ACROSS = 21, 5
_SCALE_STEP = 0.25  # towers at one scale share their blocks' drawings


def builders_guide(art: CardArt, towers: Sequence[Tower]) -> Story:
    say = art.theme.say
    title = say("guide_title", game=art.title)
    sections = [Section(title, say("guide_note"))]
    for number in art.deck.levels:
        if pile := [tower for tower in towers if tower.blueprint.level == number]:
            figure = partial(_pile, art, pile)
            sections.append(Section(say("level", number=number), figure=figure, new_page=len(sections) > 1))
    return Story(title, art.theme.palette["night"], sections)


def build_steps(art: BlockArt, tower: Tower, width: float) -> list[Strip]:
    """One small picture a block, in rows: the new block in full colour and the earlier ones faded."""
    card, order, theme = tower.blueprint, tower.proof.order or (), art.theme
    across = min(_MOST_ACROSS, max(len(order), _FEWEST_ACROSS))
    cell = Box(0, 0, width / across, min(width / across, _TALLEST_TOWER))
    module = art.deck.module.length
    scale = fitting_scale(card.bodies, cell.inset(1.5, 0)) * module
    scale = min(math.floor(scale / _SCALE_STEP) * _SCALE_STEP or scale, cell.width / _LEAST_MODULES_ACROSS) / module
    picture, label = split_rows(cell, Gap(1), bounds(card.bodies)[2] * scale, Gap(0.6), 3)
    footing, floor = Footing.centred(card.bodies, picture, scale), picture.inset(1, 0)
    earlier: list[Item] = []
    steps = []
    for step, index in enumerate(order):
        body, piece = card.bodies[index], card.blocks[index].piece
        number = _step_number(theme, step + 1, label)
        steps.append(placed([*earlier, art.in_tower(body, piece, footing), number], step % across * cell.width, 0))
        earlier.append(art.at(body, piece.colour, footing, faded=True))
    rows = (steps[start : start + across] for start in range(0, len(steps), across))
    return [Strip(label.bottom, [_floors(floor, len(row), cell.width, theme.ink), *row]) for row in rows]


@lru_cache(maxsize=1024)
def _step_number(theme: Theme, number: int, box: Box) -> Item:
    return theme.setter.line(str(number), Style("bold", 7, theme.ink, "centre"), box)


@lru_cache(maxsize=256)
def _floors(first: Box, count: int, pitch: float, ink: Colour) -> Item:
    lines = Outline()
    for left in (n * pitch for n in range(count)):
        lines += line(left + first.x, first.bottom, left + first.right, first.bottom)
    return Path(lines, stroke=ink, width=0.25)


def _pile(art: CardArt, towers: Sequence[Tower], width: float) -> list[Strip]:
    theme = art.theme
    strips = []
    for tower in towers:
        card = tower.blueprint
        style = Style("display", 10.5, theme.legible(art.level_colours[card.level]))
        name = theme.setter.flow(theme.say("guide_tower", id=card.id, name=card.name), style, Box(0, 0, width, 0))
        strips.append(Strip(name.height, name.lines, space_before=1.6, keep_with_next=True))
        strips += build_steps(art.blocks, tower, width)
    return strips
