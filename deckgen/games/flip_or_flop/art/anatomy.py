"""One card, large, with a line from each of its parts to an explanation."""

from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.model.deck import Blueprint
from deckgen.games.flip_or_flop.model.scale import size_of
from deckgen.games.flip_or_flop.physics.bodies import Body, bounds
from deckgen.illustration.elements import miniature
from deckgen.scene.box_splits import REST, Gap, even_rows, split_columns
from deckgen.scene.items import Item, Path
from deckgen.scene.paths import Box, ellipse, line
from deckgen.text.style import Style

_MOST_CARD_SHARE = 0.56  # of the figure's width
_POINTER_WIDTH, _DOT_RADIUS, _POINTER_GAP, _BESIDE_MARK = 0.35, 1.1, 1.5, 3


def card_anatomy(art: CardArt, card: Blueprint, box: Box) -> list[Item]:
    theme, size = art.theme, art.theme.card
    scale = min(box.inset(1).height / size.height, box.width * _MOST_CARD_SHARE / size.width)
    picture, notes = split_columns(box.inset(0, 3), Gap(1), size.width * scale, Gap(7), REST, Gap(3))
    items = [miniature(theme, art.blueprint(card).front, picture.centre, size.height * scale)]
    parts = _parts(art, card)
    for (label, on_card), words in zip(parts.items(), even_rows(notes, len(parts))):
        x, y = (picture.centre[axis] + (on_card[axis] - size.centre[axis]) * scale for axis in (0, 1))
        items += [
            Path(line(x, y, words.x - _POINTER_GAP, words.centre[1]), stroke=theme.ink, width=_POINTER_WIDTH),
            Path(ellipse(x, y, _DOT_RADIUS), theme.gold, theme.ink, _POINTER_WIDTH),
            *theme.setter.fit(theme.say(label), Style("bold", 10.5, theme.ink, leading=1.2), words),
        ]
    return items


def badged_bodies(art: CardArt, card: Blueprint) -> list[Body]:
    pips = art.blocks.likeness.pips
    return [body for block, body in zip(card.blocks, card.bodies) if pips(block.piece, block.pose.face)]


def _parts(art: CardArt, card: Blueprint) -> dict[str, tuple[float, float]]:
    """The point on the card that each label is about, from the top down."""
    title, listed = art.box_of("title"), art.list_extent(card)
    width, height = size_of(card.bodies)
    footing = art.footing(card)
    corner_of_the_grid = footing.point(bounds(card.bodies)[0] + width, height)
    name = art.theme.setter.width(card.name or card.id, Style("display", art.theme.scaled(15)))
    mark_x, mark_y = footing.point(*max(card.bodies, key=lambda body: body.right).centre)
    has_marks = all(art.deck.paints[piece.colour].mark != "none" for piece in card.needs)
    badges = [footing.point(body.right - 0.1 * body.pose.width, body.centre[1]) for body in badged_bodies(art, card)]
    return {
        **({"anatomy_name": (min(title.right, title.x + name + 0.6), title.centre[1])} if title else {}),
        **({"anatomy_grid": corner_of_the_grid} if art.furniture.grid and art.deck.has_one_depth else {}),
        **({"anatomy_marks": (mark_x + _BESIDE_MARK, mark_y)} if has_marks else {}),
        **({"anatomy_badge": badges[-1]} if badges else {}),
        **({"anatomy_list": (listed.right + 0.8, listed.centre[1])} if listed and art.lists_blocks(card) else {}),
    }
