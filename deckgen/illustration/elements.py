"""Small pieces of drawing that fill a box."""

import math
from collections.abc import Iterable, Sequence

from deckgen.scene.box_splits import largest_in
from deckgen.scene.colour import WHITE, Colour
from deckgen.scene.component import BLEED, Component
from deckgen.scene.geometry import extent
from deckgen.scene.items import Item, Path, Symbol, clipped, placed
from deckgen.scene.paths import Box, Outline, around, ellipse, polygon, rectangle
from deckgen.scene.polygons import rounded_box
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter
from deckgen.theme.theme import Theme

HAIRLINE = 0.2
_MOST_PATCH_MARGIN = 2.2
_CUT_CORNER = 3.5  # of a pictured poker card


def disc(box: Box) -> Outline:
    """The largest circle in the middle of the box."""
    return ellipse(*box.centre, min(box.width, box.height) / 2)


def scaled_into(items: Iterable[Item], drawn_in: Box, box: Box) -> Item:
    """Items that fill a box at the origin, moved and scaled to fill another of the same shape."""
    return placed(items, box.x, box.y, box.width / drawn_in.width)


def turned_line(setter: Typesetter, text: str, style: Style, box: Box, turn: int) -> Item:
    """One line in the box, turned clockwise by a multiple of 90 degrees."""
    length, height = (box.height, box.width) if turn % 180 else (box.width, box.height)
    return placed([setter.line(text, style, around(0, 0, length, height))], *box.centre, turn=turn)


def sunburst(theme: Theme, centre: tuple[float, float], reach: float, colour: Colour, rays: int = 14) -> list[Item]:
    """Tone-on-tone rays. An even number of them looks the same after a half turn."""
    if not theme.solid:
        return []
    x, y = centre
    outline: Outline = ()
    for ray in range(rays):
        angles = (math.tau * (ray + side) / rays for side in (-0.25, 0.25))
        outline += polygon([centre, *((x + reach * math.sin(a), y - reach * math.cos(a)) for a in angles)])
    return [Path(outline, colour.shade(0.04) if colour.is_light else colour.tint(0.11))]


def art_ground(theme: Theme, colour: Colour, box: Box, art: str) -> list[Item]:
    """Fills the box and its bleed with a designer's art, over the colour."""
    return [Path(rectangle(box.inset(-BLEED)), theme.field(colour)), *theme.ground(art, box, colour)]


def on_patch(words: Sequence[Item], fill: Colour | None, corners: Sequence[float] | None = None) -> Sequence[Item]:
    """Keeps words readable over art."""
    if not fill or not (drawn := extent(words)):
        return words
    margin = min(_MOST_PATCH_MARGIN, 0.8 * min(drawn.width, drawn.height))
    return [Path(rounded_box(drawn.inset(-margin), corners or [margin]), fill), *words]


def cut_out(theme: Theme, piece: Component, edge: Outline, line_width: float, box: Box) -> list[Item]:
    """The piece's front, cut along that edge and with its folds dashed, as large as fits the box."""
    items: list[Item] = [clipped([piece.front], edge), Path(edge, stroke=theme.ink, width=line_width)]
    if piece.die and piece.die.folds:
        items.append(Path(piece.die.folds, stroke=theme.ink, width=line_width, dash=(3, 2)))
    return [scaled_into(items, piece.box, largest_in(box, piece.box))]


def miniature(theme: Theme, face: Symbol, centre: tuple[float, float], height: float, turn: float = 0) -> Item:
    """A cut card seen from further away."""
    card, scale = theme.card, height / theme.card.height
    edge = rectangle(card, _CUT_CORNER * theme.card_scale)
    paper = Path(edge, fill=WHITE)  # a face need not have a ground of its own
    items: list[Item] = [paper, clipped([face], edge), Path(edge, stroke=theme.ink, width=HAIRLINE / scale)]
    return placed([placed(items, -card.width / 2, -card.height / 2)], *centre, scale, turn)


def pictured_piece(theme: Theme, piece: Component, centre: tuple[float, float], scale: float, turn: float = 0) -> Item:
    """The front of a card or piece, cut to its own outline."""
    edge = piece.outline
    rim = Path(edge, stroke=theme.ink, width=HAIRLINE / scale)
    items: list[Item] = [clipped([Path(rectangle(piece.box), WHITE), piece.front], edge), rim]
    return placed([placed(items, -piece.width / 2, -piece.height / 2)], *centre, scale, turn)


def face_down_pile(theme: Theme, back: Symbol, centre: tuple[float, float], height: float, lean: float) -> list[Item]:
    """Two cards. The lower shows below the upper, and `lean` times as far to its right."""
    (x, y), showing = centre, 0.9
    return [miniature(theme, back, (x + lean * showing, y + showing), height), miniature(theme, back, centre, height)]
