"""The builder's guide: every tower, block by block."""

import math
from collections.abc import Sequence

from deckgen.games.flip_or_flop.art.blocks import BlockArt
from deckgen.games.flip_or_flop.physics.placing import bounds
from deckgen.games.flip_or_flop.rules.fit import fitting_scale
from deckgen.games.flip_or_flop.tower import Tower
from deckgen.scene.items import Item, Path, placed
from deckgen.scene.paths import Box, Outline, line
from deckgen.scene.story import Figure, Section, Story, Strip
from deckgen.text.setting import Style

_ACROSS = 8


def builders_guide(art: BlockArt, title: str, towers: Sequence[Tower]) -> Story:
    look = art.look
    sections = [Section(text=look.say("guide_note"))]
    for number in art.deck.levels:
        if pile := [tower for tower in towers if tower.blueprint.level == number]:
            sections.append(
                Section(look.say("level", number=number), figure=_pile(art, pile), new_page=len(sections) > 1)
            )
    heading = look.say("guide_title", game=title)
    return Story(heading, look.palette["night"], [sections[0]._replace(heading=heading), *sections[1:]])


def build_steps(art: BlockArt, tower: Tower, width: float) -> list[Strip]:
    """One small picture a block, in rows: the new block in full colour and the earlier ones faded."""
    card, order, look = tower.blueprint, tower.proof.order or (), art.look
    across = min(_ACROSS, max(len(order), 6))
    pitch = width / across
    scale = fitting_scale(card.bodies, Box(0, 0, pitch - 3, min(pitch, 21)))
    scale = min(math.floor(scale * 4) / 4 or scale, pitch / 5)  # towers then share their drawings
    left, right, top = bounds(card.bodies)
    ground, origin = top * scale + 1, pitch / 2 - (left + right) / 2 * scale
    earlier: list[Item] = []
    cells = []
    for step, index in enumerate(order):
        body, colour = card.bodies[index], card.blocks[index].piece.colour
        number = look.type.line(str(step + 1), Style("bold", 7, look.ink, "centre"), Box(0, ground + 0.6, pitch, 3))
        cells.append(placed([*earlier, art.at(body, colour, origin, ground, scale), number], step % across * pitch, 0))
        earlier.append(art.at(body, colour, origin, ground, scale, faded=True))
    strips = []
    for start in range(0, len(cells), across):
        row = cells[start : start + across]
        floor: Outline = sum((line(n * pitch + 1, ground, (n + 1) * pitch - 1, ground) for n in range(len(row))), ())
        strips.append(Strip(ground + 3.6, [Path(floor, stroke=look.ink, width=0.25), *row]))
    return strips


def _pile(art: BlockArt, towers: Sequence[Tower]) -> Figure:
    look = art.look

    def strips(width: float) -> list[Strip]:
        rows = []
        for tower in towers:
            card = tower.blueprint
            colour = art.deck.levels[card.level].colour
            label = look.say("guide_tower", id=card.id, name=card.name)
            lines, height = look.type.flow(label, Style("display", 10.5, look.legible(colour)), 0, 0, width)
            rows += [Strip(height, lines, space_before=1.6, keep_with_next=True), *build_steps(art, tower, width)]
        return rows

    return strips
