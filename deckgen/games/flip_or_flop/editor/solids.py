"""Blocks as the page draws them."""

from collections.abc import Iterable, Iterator

from deckgen.games.flip_or_flop.art.blocks import mark_side
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.art.surfaces import mark_place
from deckgen.games.flip_or_flop.editor.draft import Json
from deckgen.games.flip_or_flop.model.deck import BlockPaint, Piece
from deckgen.games.flip_or_flop.physics.bodies import Body
from deckgen.scene.geometry import moved_outline, then
from deckgen.scene.items import IDENTITY, Group, Item, Matrix, Path, Symbol
from deckgen.scene.paths import Box
from deckgen.scene.svg_terms import path_data


def shown_block(art: CardArt, piece: Piece, body: Body) -> dict[str, object]:
    paint = art.deck.paints[piece.colour]
    return {
        **piece._asdict(),
        "name": art.blocks.name_of(piece),
        "fill": paint.colour.hex,
        "box": [body.x, body.y, body.pose.width, body.pose.height],
        "outline": [(round(x, 4), round(y, 4)) for x, y in Body(body.pose, 0, 0).outline()],
        "grain": body.pose.grain,
        "mark": None if paint.mark == "none" else _mark(art, paint, body),
    }


def _mark(art: CardArt, paint: BlockPaint, body: Body) -> Json:
    """The colour's mark, for a designer who cannot tell the colours apart."""
    x, y, _ = mark_place(body.pose)
    side = mark_side(body.pose, art.deck.module.length)
    # As SVG path data in a square of 1. A mark that is more than plain paths gets none.
    outline = "".join(_paths([art.theme.picture(paint.mark, Box(0, 0, 1, 1))], IDENTITY))
    return {"outline": outline, "box": [x - side / 2, y - side / 2, side, side], "isDark": paint.colour.is_light}


def _paths(items: Iterable[Item], matrix: Matrix) -> Iterator[str]:
    for item in items:
        if isinstance(item, Path):
            yield path_data(moved_outline(item.outline, matrix))
        elif isinstance(item, Group | Symbol):
            yield from _paths(item.items, then(item.matrix, matrix) if isinstance(item, Group) else matrix)
