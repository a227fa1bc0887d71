"""The board, the stand-up heads, the tokens, and the picture on the cover."""

from deckgen.games.heads_up.cards import HeadArt
from deckgen.games.heads_up.model import Head
from deckgen.layout.frames import miniature, rayed_ground
from deckgen.scene.component import BLEED, SAFE, Component, Die, KitPart
from deckgen.scene.items import Item, Path, Symbol, placed
from deckgen.scene.paths import Box, Outline, around, ellipse, line, rectangle
from deckgen.text.setting import Style

_SQUARE, _BOARD_EDGE, _BOARD_TITLE = 55.0, 7.5, 22.0
_PANEL, _TAB = Box(0, 0, 38, 52), 9.0
_TOKEN = 28.0


def board_box(art: HeadArt) -> Box:
    edges = 2 * _BOARD_EDGE
    return Box(0, 0, len(art.deck.bottoms) * _SQUARE + edges, len(art.deck.tops) * _SQUARE + edges + _BOARD_TITLE)


def squares(art: HeadArt) -> list[Box]:
    return [
        Box(_BOARD_EDGE + column * _SQUARE, _BOARD_EDGE + _BOARD_TITLE + row * _SQUARE, _SQUARE, _SQUARE).inset(1.6)
        for row in range(len(art.deck.tops))
        for column in range(len(art.deck.bottoms))
    ]


def board(art: HeadArt) -> Symbol:
    """The title along one side tells everyone which row is the top one."""
    look, box = art.look, board_box(art)
    title = Style("display", 44, look.accent(art.colour), "centre")
    items: list[Item] = [
        *rayed_ground(look, art.colour, box, box.centre),
        look.type.line(art.title, title, Box(_BOARD_EDGE, _BOARD_EDGE, box.width - 2 * _BOARD_EDGE, _BOARD_TITLE - 3)),
    ]
    for index, square in enumerate(squares(art)):
        fill = look.wash(look.gold, 0.72) if index % 2 else look.wash(art.colour, 0.88)
        items += [
            Path(rectangle(square, 5), fill, look.on(art.colour), 0.8),
            Path(ellipse(*square.centre, 19), fill.tint(0.6), fill.shade(0.12), 0.6),
            look.picture("star", around(*square.centre, 17), fill.shade(0.1)),
        ]
    return Symbol(items)


def stand_up(art: HeadArt, head: Head) -> Component:
    """Three panels that fold into an open prism, which stands on either end and shows its face all round."""
    look, whole = art.look, Box(0, 0, 3 * _PANEL.width + _TAB, _PANEL.height)
    panel = Symbol([art.figure_in(head, _PANEL.inset(2, SAFE))])
    glue = look.type.line(look.say("glue"), Style("bold", 7, look.ink, "centre"), around(0, 0, 36, 4))
    items = [
        *art.tints(head, whole.inset(-BLEED), whole.centre[1]),
        *(placed([panel], n * _PANEL.width, 0) for n in range(3)),
        Path(rectangle(Box(whole.right - _TAB + 1, -BLEED, _TAB + BLEED - 1, whole.height + 2 * BLEED)), look.paper),
        placed([glue], whole.right - _TAB + 3.2, whole.height / 2, turn=90),
    ]
    folds: Outline = sum((line(n * _PANEL.width, 0, n * _PANEL.width, whole.height) for n in (1, 2, 3)), ())
    return Component(head.id, "stand-up", whole.width, whole.height, Symbol(items), die=Die(rectangle(whole), folds))


def token_face(art: HeadArt, box: Box) -> list[Item]:
    look, radius = art.look, min(box.width, box.height) / 2
    return [
        Path(ellipse(*box.centre, radius * 0.68), look.field(art.colour), look.on(art.colour), radius * 0.05),
        look.picture("star", around(*box.centre, radius), look.gold),
    ]


def token_picture(art: HeadArt, box: Box) -> list[Item]:
    disc = Path(ellipse(*box.centre, min(box.width, box.height) / 2), art.look.field(art.look.gold), art.look.ink, 0.2)
    return [disc, *token_face(art, box)]


def parts(art: HeadArt) -> list[KitPart]:
    box, disc = board_box(art), Box(0, 0, _TOKEN, _TOKEN)
    face = Symbol([Path(rectangle(disc.inset(-BLEED)), art.look.field(art.look.gold)), *token_face(art, disc)])
    token = Component(
        "token", "token", _TOKEN, _TOKEN, face, face, art.deck.tokens, die=Die(ellipse(*disc.centre, _TOKEN / 2))
    )
    return [
        KitPart("board", (Component("board", "board", box.width, box.height, board(art)),)),
        KitPart("stand-up-heads", tuple(stand_up(art, head) for head in art.deck.heads), punchboard=art.look.paper),
        *([KitPart("tokens", (token,), punchboard=art.look.field(art.look.gold))] if art.deck.tokens else []),
    ]


def hero(art: HeadArt, box: Box) -> list[Item]:
    """Three cards that share no half, one of them upside down."""
    look, heads, (x, y) = art.look, art.deck.heads, box.centre
    step = len(art.deck.bottoms) + 1
    height = min(box.height * 0.76, box.width * 0.55 * min(1, look.card.height / look.card.width / 1.4))
    items = []
    for index, side, turn in ((1, -1, -12), (2, 1, 192), (0, 0, 0)):
        face = art.card(heads[index * step % len(heads)], art.deck.sets[0]).front
        items.append(
            miniature(
                look,
                face,
                x + side * box.width * 0.31,
                y + (abs(side) * 0.2 - 0.12) * height,
                height * (1 - 0.12 * abs(side)),
                turn,
            )
        )
    return [*items, *token_picture(art, around(x, y + height * 0.5, height * 0.3))]
