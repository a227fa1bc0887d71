"""The board, the stand-up heads and the tokens."""

import math
from collections.abc import Sequence

from deckgen.games.heads_up.art.cards import HeadArt
from deckgen.games.heads_up.art.look import pattern
from deckgen.games.heads_up.model import Head
from deckgen.illustration.elements import HAIRLINE, art_ground, disc, on_patch, turned_line
from deckgen.scene.box_splits import REST, Gap, centred, grid, split_columns, split_rows
from deckgen.scene.colour import Colour
from deckgen.scene.component import BLEED, SAFE, Bulk, Component, Die, PieceSet, TablePiece
from deckgen.scene.items import Item, Path, Symbol, placed
from deckgen.scene.paths import Box, Outline, line, rectangle
from deckgen.text.style import Style

_SQUARE, _BOARD_EDGE, _BOARD_TITLE, _BELOW_TITLE = 55.0, 7.5, 19.0, 3.0
_PANEL, _TAB = Box(0, 0, 38, 52), 9.0
_HEAD_ON_PANEL = _PANEL.inset(2, SAFE)
_TOKEN = Box(0, 0, 28, 28)
_LINED_BOARD = 2.3


def square_fill(art: HeadArt, row: int, column: int) -> Colour:
    """A square's colour. The board is chequered, whatever the number of columns."""
    return art.theme.wash(art.theme.gold, 0.72) if (row + column) % 2 else art.theme.wash(art.colour, 0.88)


def board(art: HeadArt) -> Component:
    """Draws the board. The title along one side tells everyone which row is the top one."""
    theme = art.theme
    across, down = len(art.deck.bottoms), len(art.deck.tops)
    height = _BOARD_TITLE + _BELOW_TITLE + down * _SQUARE
    box = Box(0, 0, across * _SQUARE + 2 * _BOARD_EDGE, height + 2 * _BOARD_EDGE)
    title, field = split_rows(box.inset(_BOARD_EDGE), _BOARD_TITLE, Gap(_BELOW_TITLE), REST)
    name = board_title(art, title.inset(0, -2.5) if art.identity.drawn_logo else title)
    squares = [cell.inset(1.6) for cell in grid(field, across, down)]
    if art.deck.board:  # a light line in a dark one shows on any art
        outlines: Outline = sum((rectangle(square, 5) for square in squares), ())
        lines = Path(outlines, stroke=theme.ink, width=1.6), Path(outlines, stroke=theme.paper, width=0.8)
        items = [*art_ground(theme, art.colour, box, art.deck.board), *name, *lines]
    else:
        bled = box.inset(-BLEED)
        items = [Path(rectangle(bled), theme.field(art.colour)), *pattern(theme, art.colour, bled, 14), *name]
        for index, square in enumerate(squares):
            fill = square_fill(art, *divmod(index, across))
            items += [
                Path(rectangle(square, 5), fill, theme.on(art.colour), 0.8),
                Path(disc(centred(square, 38)), fill.tint(0.6), fill.shade(0.12), 0.6),
                theme.picture("star", centred(square, 17), fill.shade(0.1)),
            ]
    return Component("board", "board", box.width, box.height, Symbol(items))


def board_title(art: HeadArt, box: Box) -> Sequence[Item]:
    theme, style = art.theme, Style("display", 44, art.theme.accent(art.colour), "centre")
    name = on_patch([theme.setter.line(art.title, style, box)], theme.field(art.colour) if art.deck.board else None)
    return art.identity.logo_or(name, theme, box, style.colour)


def stand_up(art: HeadArt, head: Head) -> Component:
    """Three panels that fold into an open prism, which stands on either end and shows its face all round."""
    theme, strip = art.theme, Box(0, 0, 3 * _PANEL.width + _TAB, _PANEL.height)
    *panels, tab = split_columns(strip, REST, REST, REST, _TAB)
    (unprinted,) = split_columns(tab.inset(-BLEED), Gap(BLEED + 1), REST)  # the tints run a little past the fold
    (label,) = split_columns(tab.inset(0, 8), Gap(1.2), 4)
    face = Symbol([art.figure_in(head, _HEAD_ON_PANEL)])
    items = [
        *art.tints(head, strip.inset(-BLEED), strip.centre[1]),
        *(placed([face], panel.x, 0) for panel in panels),
        Path(rectangle(unprinted), theme.paper),
        turned_line(theme.setter, theme.say("glue"), Style("bold", 7, theme.ink, "centre"), label, turn=90),
    ]
    folds: Outline = sum((line(panel.right, 0, panel.right, strip.height) for panel in panels), ())
    return Component(head.id, "stand-up", strip.width, strip.height, Symbol(items), die=Die(rectangle(strip), folds))


def token_picture(art: HeadArt, box: Box) -> list[Item]:
    return [Path(disc(box), art.theme.field(art.theme.gold), art.theme.ink, HAIRLINE), *_token_face(art, box)]


def parts(art: HeadArt) -> list[PieceSet]:
    gold = art.theme.field(art.theme.gold)
    strips = tuple(stand_up(art, head) for head in art.deck.heads)
    tube = Bulk(_PANEL.width + 1, _PANEL.height, math.sin(math.pi / 3) * _PANEL.width + 1)
    return [
        PieceSet("board", (board(art),), thickness=_LINED_BOARD),
        PieceSet("stand-up-heads", strips, punchboard=art.theme.paper, made_up=tube),
        *([PieceSet("tokens", (_token(art),), punchboard=gold, thickness=_LINED_BOARD)] if art.deck.tokens else []),
    ]


def table_pieces(art: HeadArt) -> dict[str, list[TablePiece]]:
    """The pieces for a screen, where a head is a tile, which is upside down when it is turned round."""

    def tile(head: Head) -> TablePiece:
        face = Symbol(art.portrait(head, _HEAD_ON_PANEL, _PANEL))
        return TablePiece(Component(head.id, "stand-up", _PANEL.width, _PANEL.height, face, name=head.name), "rounded")

    return {
        "board": [TablePiece(board(art), "square", is_fixed=True)],
        "stand-up-heads": [tile(head) for head in art.deck.heads],
        "tokens": [TablePiece(_token(art), "round")],
    }


def _token(art: HeadArt) -> Component:
    face = Symbol([Path(rectangle(_TOKEN.inset(-BLEED)), art.theme.field(art.theme.gold)), *_token_face(art, _TOKEN)])
    return Component("token", "token", _TOKEN.width, _TOKEN.height, face, face, art.deck.tokens, die=Die(disc(_TOKEN)))


def _token_face(art: HeadArt, box: Box) -> list[Item]:
    theme, side = art.theme, min(box.width, box.height)
    middle, star = centred(box, 0.68 * side), centred(box, side / 2)
    return [
        Path(disc(middle), theme.field(art.colour), theme.on(art.colour), side / 40),
        theme.picture("star", star, theme.gold),
    ]
