"""What is not a card: the active team token, and the pool as things to make."""

from deckgen.games.flip_or_flop.art.blocks import silhouette
from deckgen.games.flip_or_flop.model.deck import TowerDeck
from deckgen.games.flip_or_flop.physics.shapes import KINDS, pose
from deckgen.illustration.elements import cut_out, disc
from deckgen.scene.box_splits import Gap, centred, split_rows
from deckgen.scene.component import BLEED, Component, Die
from deckgen.scene.items import Item, Path, Symbol
from deckgen.scene.paths import Box, ellipse, rectangle, shifted
from deckgen.scene.pieces import GREYBOARD, PieceSet
from deckgen.scene.solid import Batch, Solid
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

_TOKEN = Box(0, 0, 56, 56)


def token_part(theme: Theme) -> PieceSet:
    return PieceSet("team-token", [_token(theme)], "token", "circle", GREYBOARD, is_loose=True)


def token_picture(theme: Theme, box: Box) -> list[Item]:
    return cut_out(theme, _token(theme), disc(_TOKEN), 0.6, box)


def _token(theme: Theme) -> Component:
    night = theme.palette["night"]
    (goggles,) = split_rows(_TOKEN, Gap(4), 30)  # the picture is wider than high, so the words can lie in its box
    (label,) = split_rows(centred(_TOKEN, 31, _TOKEN.height), Gap(32.5), 12)
    items = [
        Path(rectangle(_TOKEN.inset(-BLEED)), theme.field(night)),
        Path(disc(_TOKEN.inset(4.6)), theme.field(theme.gold), theme.on(night), 0.8),
        theme.picture("goggles", goggles, theme.palette["alert"]),
        *theme.setter.fit(theme.say("active_team"), Style("display", 14, theme.ink, "centre", 1.05), label),
    ]
    face = Symbol(items)
    return Component("team-token", "token", _TOKEN.width, _TOKEN.height, face, face, die=Die(disc(_TOKEN)))


def real_blocks(deck: TowerDeck) -> list[Solid]:
    """The pool's shapes, each on its back, which needs no support in a 3D printer; a cylinder stands on its end."""
    unit, solids = deck.physics.unit_mm, []
    for key, shape in deck.shapes.items():
        paints = ((deck.paints[piece.colour], count) for piece, count in deck.pool.items() if piece.shape == key)
        if not (batches := [Batch(paint.name, paint.colour, count) for paint, count in paints if count]):
            continue
        front = pose(shape)
        width, height, depth = front.width * unit, front.height * unit, front.depth * unit
        if KINDS[shape.kind].barrel:
            outline, sides = ellipse(width / 2, depth / 2, width / 2, depth / 2), (width, depth, height)
        else:
            outline, sides = shifted(silhouette(front, unit), 0, height), (width, height, depth)
        solids.append(Solid(key, deck.shape_names[key], outline, *sides, batches))
    return solids
