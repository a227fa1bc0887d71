"""Things lying on the table, for the booklet: the pool, and the whole set-up."""

from collections.abc import Sequence
from itertools import cycle

from deckgen.games.common.owners import Owner
from deckgen.games.flip_or_flop.art.blocks import BlockArt, Footing
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.art.other_pieces import token_picture
from deckgen.games.flip_or_flop.art.solids import solid
from deckgen.games.flip_or_flop.model.deck import Piece, TowerDeck
from deckgen.illustration.elements import face_down_pile
from deckgen.illustration.figures import PADDING, backdrop, fan
from deckgen.illustration.scenery import fitted
from deckgen.scene.box_splits import REST, Gap, centred, even_columns, even_rows, split_columns, split_rows
from deckgen.scene.items import Item, Path
from deckgen.scene.paths import Box, rectangle
from deckgen.text.style import Style

_POOL_ROWS, _MOST_SHAPES, _COLOURS_IN_TURN = 3, 12, 4
_SLIPS, _HEAP_WIDTH = (0, 0.07, -0.04, 0.1, 0.02, -0.08), 30
_PILES_WIDTH, _WIDEST_PILE, _WIDEST_CARD = 54, 13.2, 11.5


def sample_pieces(deck: TowerDeck) -> list[Piece]:
    """One of each shape, with the colours well mixed."""
    colours, shapes = list(deck.paints), list(deck.shapes)
    pieces = [piece for piece, count in deck.pool.items() if count] or deck.pool
    mixed = sorted(pieces, key=lambda p: (colours.index(p.colour) - shapes.index(p.shape)) % _COLOURS_IN_TURN)
    return list({piece.shape: piece for piece in mixed}.values())[:_MOST_SHAPES]


def pool_row(art: BlockArt, box: Box, most: float) -> list[Item]:
    """Some of the pool, on a table that is seen from the side."""
    shown = sample_pieces(art.deck)
    return art.row(shown[:7], box, most, gap=3) if len(shown) >= _POOL_ROWS else _heap(art, shown, box)


def _heap(art: BlockArt, sorts: Sequence[Piece], box: Box) -> list[Item]:
    """An untidy stack, for a set of too few shapes to be shown one of each."""
    items: list[Item] = []
    x = y = 0.0
    scale = _HEAP_WIDTH / max(art.deck.shapes[piece.shape].width for piece in sorts)
    for piece, slip in zip(cycle(sorts), _SLIPS[: max(1, art.deck.pool.total())]):
        shape = art.deck.shapes[piece.shape]
        items += solid(art, piece, Footing(x + slip * shape.width * scale, y, scale))
        is_full = shape.kind != "box" or -y >= scale * (shape.width / 2 - shape.height)
        x, y = (x + 1.3 * shape.width * scale, 0) if is_full else (x, y - shape.height * scale)
    return list(fitted(items, box))


def pool_picture(art: BlockArt, box: Box) -> list[Item]:
    shown, shapes = sample_pieces(art.deck), art.deck.shapes
    if len(shown) < _POOL_ROWS:
        return _heap(art, shown, box)
    rows = [shown[start::_POOL_ROWS] for start in range(min(_POOL_ROWS, len(shown)))]
    longest_row = max(sum(shapes[piece.shape].width for piece in row) for row in rows)
    tallest_block = max(shapes[piece.shape].height for piece in shown)
    unit = min(0.85 * box.width / longest_row, box.height / (_POOL_ROWS + 0.2) / tallest_block)
    return [item for row, place in zip(rows, even_rows(box, len(rows))) for item in art.row(row, place, unit, gap=1.2)]


def table_set_up(art: CardArt, team_names: Sequence[str], box: Box) -> list[Item]:
    """The piles and the pool, between two teams' places."""
    theme, teams, style = art.theme, art.deck.teams, Style("bold", 8.5, art.theme.ink, "centre", 1.1)
    left, middle, right = split_columns(box.inset(PADDING), 30, REST, 30)
    middle = centred(middle, min(_PILES_WIDTH, middle.width - 2), middle.height)
    piles, piles_label, pool, pool_label = split_rows(middle, Gap(3), 16, Gap(1.5), 6, Gap(5.5), 27, Gap(2.5), 6)
    return [
        backdrop(theme, theme.palette["night"], box),
        *pool_picture(art.blocks, pool.inset(3, 0)),
        *theme.setter.fit(theme.say("set_up_pool", teams=art.deck.team_count), style, pool_label.inset(2, 0)),
        *theme.setter.fit(theme.say("set_up_piles", piles=len(art.deck.piles)), style, piles_label),
        *_piles(art, piles),
        *_team_place(art, teams[0] if teams else None, team_names[0], left, has_token=True),
        *_team_place(art, teams[1] if teams[1:] else None, team_names[1], right, has_token=False),
    ]


def _piles(art: CardArt, box: Box) -> list[Item]:
    levels, card = art.deck.piles, art.theme.card
    places = even_columns(centred(box, min(box.width, _WIDEST_PILE * len(levels)), box.height), len(levels))
    height = min(box.height, _WIDEST_CARD * min(1, places[0].width / _WIDEST_PILE) * card.height / card.width)
    return [
        item
        for level, place in zip(levels, places)
        for item in face_down_pile(art.theme, art.level_back(level), place.centre, height, lean=0.5)
    ]


def _team_place(art: CardArt, team: Owner | None, team_name: str, mat: Box, has_token: bool) -> list[Item]:
    theme = art.theme
    colour = theme.colour(team.colour_name) if team else theme.palette["night"]
    name, goggles, cheats, token = split_rows(mat, Gap(2.5), 7, 18, 20, Gap(2.5), 15)
    faces = [art.cheat(card, team).front for card in art.deck.cheats[:3]] if team else []
    return [
        Path(rectangle(mat, 2), theme.paper, colour, 0.6),
        *theme.setter.fit(team_name, Style("display", 10, theme.ink, "centre", 1.1), name.inset(1.5, 0)),
        theme.picture("goggles", centred(goggles, 24), colour),  # the picture is wider than high
        *fan(theme, faces, cheats.inset(1, 0)),
        *(token_picture(theme, token) if has_token else ()),
    ]
