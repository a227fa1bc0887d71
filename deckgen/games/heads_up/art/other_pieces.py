"""The board, the stand-up heads and the tokens."""

from collections.abc import Sequence
from typing import NamedTuple

from deckgen.games.heads_up.art.cards import HeadArt
from deckgen.games.heads_up.art.look import pattern
from deckgen.games.heads_up.model import Head
from deckgen.illustration.elements import HAIRLINE, art_ground, disc, on_patch
from deckgen.scene.box_splits import REST, Gap, centred, grid, split_rows
from deckgen.scene.colour import Colour
from deckgen.scene.component import BLEED, SAFE, Component, Die
from deckgen.scene.items import Item, Path, Symbol
from deckgen.scene.paths import Box, Outline, rectangle
from deckgen.scene.pieces import GREYBOARD, PieceSet, usual_panels
from deckgen.text.style import Style

_SQUARE, _BOARD_EDGE, _BOARD_TITLE, _BELOW_TITLE = 55.0, 7.5, 19.0, 3.0
_PANEL = Box(0, 0, 38, 52)
_HEAD_ON_PANEL = _PANEL.inset(2, SAFE)
_TOKEN = Box(0, 0, 28, 28)


def square_fill(art: HeadArt, row: int, column: int) -> Colour:
    """A square's colour. The board is chequered, whatever the number of columns."""
    return art.theme.wash(art.theme.gold, 0.72) if (row + column) % 2 else art.theme.wash(art.colour, 0.88)


class BoardLayout(NamedTuple):
    whole: Box
    title: Box
    squares: Sequence[Box]  # row by row


def board_layout(art: HeadArt) -> BoardLayout:
    across, down = len(art.deck.bottoms), len(art.deck.tops)
    height = _BOARD_TITLE + _BELOW_TITLE + down * _SQUARE
    box = Box(0, 0, across * _SQUARE + 2 * _BOARD_EDGE, height + 2 * _BOARD_EDGE)
    title, field = split_rows(box.inset(_BOARD_EDGE), _BOARD_TITLE, Gap(_BELOW_TITLE), REST)
    return BoardLayout(box, title, [cell.inset(1.6) for cell in grid(field, across, down)])


def board(art: HeadArt) -> Component:
    """Draws the board. The title along one side tells everyone which row is the top one."""
    theme = art.theme
    box, title, squares = board_layout(art)
    name = board_title(art, title.inset(0, -2.5) if art.identity.drawn_logo else title)
    if art.deck.board:  # a light line in a dark one shows on any art
        outlines: Outline = sum((rectangle(square, 5) for square in squares), ())
        lines = Path(outlines, stroke=theme.ink, width=1.6), Path(outlines, stroke=theme.paper, width=0.8)
        items = [*art_ground(theme, art.colour, box, art.deck.board), *name, *lines]
    else:
        bled = box.inset(-BLEED)
        items = [Path(rectangle(bled), theme.field(art.colour)), *pattern(theme, art.colour, bled, 14), *name]
        for index, square in enumerate(squares):
            fill = square_fill(art, *divmod(index, len(art.deck.bottoms)))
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


def stand_ups(art: HeadArt) -> PieceSet:
    """The heads, each of which shows its face all round, and stands on either end."""

    def panel(head: Head) -> Component:
        items = [*art.tints(head, _PANEL.inset(-BLEED), _PANEL.centre[1]), art.figure_in(head, _HEAD_ON_PANEL)]
        return Component(head.id, "stand-up", *_PANEL.size, Symbol(items), name=head.name)

    return PieceSet("stand-up-heads", [panel(head) for head in art.deck.heads], "standee", is_tube=True)


def token_picture(art: HeadArt, box: Box) -> list[Item]:
    return [Path(disc(box), art.theme.field(art.theme.gold), art.theme.ink, HAIRLINE), *_token_face(art, box)]


def parts(art: HeadArt) -> list[PieceSet]:
    whole = board(art)
    return [
        PieceSet("board", [whole], "board", thickness=GREYBOARD, panels=usual_panels(whole.box)),
        stand_ups(art),
        *([PieceSet("tokens", [_token(art)], "token", "circle", GREYBOARD)] if art.deck.tokens else []),
    ]


def _token(art: HeadArt) -> Component:
    face = Symbol([Path(rectangle(_TOKEN.inset(-BLEED)), art.theme.field(art.theme.gold)), *_token_face(art, _TOKEN)])
    return Component("token", "token", *_TOKEN.size, face, face, art.deck.tokens, die=Die(disc(_TOKEN)))


def _token_face(art: HeadArt, box: Box) -> list[Item]:
    theme, side = art.theme, min(box.width, box.height)
    middle, star = centred(box, 0.68 * side), centred(box, side / 2)
    return [
        Path(disc(middle), theme.field(art.colour), theme.on(art.colour), side / 40),
        theme.picture("star", star, theme.gold),
    ]
