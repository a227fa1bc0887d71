"""Heads standing on the board, and children playing with them."""

import random
from collections.abc import Collection, Sequence

from deckgen.games.heads_up.art import other_pieces
from deckgen.games.heads_up.art.cards import HeadArt
from deckgen.games.heads_up.art.look import CURTAIN
from deckgen.games.heads_up.model import Head
from deckgen.illustration.elements import miniature
from deckgen.illustration.people import CHILDREN, seated
from deckgen.illustration.scenery import at_table, exclaimed, fitted, staged, table_top, vignette, window
from deckgen.scene.colour import from_hex
from deckgen.scene.geometry import Point
from deckgen.scene.items import Item, Path, clipped, half_turned, placed, reflected
from deckgen.scene.paths import CLOSE, Box, Outline, around, ellipse, polygon, quadratic, rectangle
from deckgen.scene.story import Painter

_LOW_ROW = 46  # a row's depth in a picture that shows the players too
_SHOW, _TABLE = Box(0, 0, 200, 168), Box(0, 0, 200, 143)
_WALLS = tuple(map(from_hex, ("#d9f0ee", "#fdeccf", "#efe6fa")))
_FACE = Box(-19, -52, 38, 52)  # of a stand-up head whose foot is at the origin
_COLUMN, _ROW, _FAR_SCALE = 52, 54, 0.82  # of the board as a player sees it


def standing(art: HeadArt, head: Head, foot: Point, scale: float, upside_down: bool = False, turn: float = 0) -> Item:
    """The head's folded tube, from the front and a little above."""
    ink, face = art.theme.ink, clipped(art.portrait(head, _FACE.inset(1, 1.5), _FACE), rectangle(_FACE))
    opening = polygon([(_FACE.x, _FACE.y), (_FACE.right, _FACE.y), (3, _FACE.y - 7)])
    items: list[Item] = [
        Path(opening, ink.tint(0.82), ink, 0.8),
        half_turned([face], *_FACE.centre) if upside_down else face,
        Path(rectangle(_FACE), stroke=ink, width=0.8),
    ]
    return placed(items, *foot, scale, turn)


def board_in_view(
    art: HeadArt,
    heads: Sequence[Head | None],
    turned: Collection[Head] = (),
    ringed: Collection[Head] = (),
    is_opposite: bool = False,
) -> list[Item]:
    """The board and its heads from a player's seat, with its title at the far side; or from opposite, lower down."""
    row_depth = _LOW_ROW if is_opposite else _ROW
    theme, across, down = art.theme, len(art.deck.bottoms), len(art.deck.tops)

    def scale_at(row: float) -> float:
        return _FAR_SCALE + (1 - _FAR_SCALE) * row / down

    def spot(column: float, row: float) -> Point:
        return (column - across / 2) * _COLUMN * scale_at(row), row * row_depth * scale_at(row / 2)

    def patch(left: float, top: float, right: float, bottom: float) -> Outline:
        return polygon([spot(left, top), spot(right, top), spot(right, bottom), spot(left, bottom)])

    far, near = (0.1, 0.6) if is_opposite else (0.5, 0.08)
    whole = patch(-0.1, -far, across + 0.1, down + near)
    centre = spot(across / 2, down + near / 2 if is_opposite else -0.24)
    title = other_pieces.board_title(art, around(*centre, 0.7 * across * _COLUMN * _FAR_SCALE, 0.34 * _ROW))
    items: list[Item] = [Path(whole, theme.field(art.colour), theme.ink, 1.2)]
    items += [half_turned(title, *centre)] if is_opposite else title
    squares = [divmod(index, across) for index in range(across * down)]
    for row, column in squares:
        fill = other_pieces.square_fill(art, row, column)
        items.append(Path(patch(column + 0.04, row + 0.04, column + 0.96, row + 0.96), fill, theme.edge(art.colour), 1))
    rings: list[Item] = []
    for head, (row, column) in zip(heads, squares):
        if head:
            foot, scale = spot(column + 0.5, row + 0.9), 0.8 * scale_at(row + 0.7)
            items.append(standing(art, head, foot, scale, head in turned))
            if head in ringed:
                ring = ellipse(0, _FACE.centre[1] - 2, 33, 39)
                lines = Path(ring, stroke=theme.paper, width=9), Path(ring, stroke=theme.palette["alert"], width=5)
                rings.append(placed(lines, *foot, scale))
    return [*items, *rings]


class HeadScenes:
    def __init__(self, art: HeadArt) -> None:
        self.art = art
        self.theme = art.theme
        shuffler = random.Random(12)  # random() alone is promised to stay the same across Python versions
        self.layout = sorted(art.deck.heads, key=lambda _: shuffler.random())  # on the board, in every example

    def cover(self, page: Box, room: Box) -> list[Item]:
        return staged(_SHOW, self._show, page, room)

    def playing(self, box: Box) -> Sequence[Item]:
        return vignette(self.theme, _WALLS[0], _TABLE, self._studying)(box)

    def swapping(self, swapped: tuple[Head, Head]) -> Painter:
        def draw(view: Box) -> list[Item]:
            theme = self.theme
            leader = seated(theme, CHILDREN[7], (100, 46), 44, ((70, 51), (130, 51)), "smiling")
            others = [
                seated(theme, child, (x, 48), 46, ((x - 12, 74), (x + 14, 74)), "waiting", looks_left=x < 100)
                for child, x in ((CHILDREN[6], 24), (CHILDREN[5], 176))[: self.art.deck.most_players - 1]
            ]
            rest = [None if head in swapped else head for head in self.layout]
            things = [
                *fitted(board_in_view(self.art, rest, is_opposite=True), Box(46, 72, 108, 69)),
                standing(self.art, swapped[0], (64, 47), 0.5, turn=-12),
                standing(self.art, swapped[1], (136, 47), 0.5, turn=12),
            ]
            return at_table(theme, view, 69, [leader, *others], things)

        return vignette(self.theme, _WALLS[1], _TABLE, draw)

    def winning(self, box: Box) -> Sequence[Item]:
        """Children with tokens: the winner has the target, and the others no more than the box has left."""
        deck = self.art.deck
        second = min(deck.target - 1, deck.tokens - deck.target)
        third = max(0, min(deck.target - 2, deck.tokens - deck.target - second))
        places = [(CHILDREN[6], 100, deck.target), (CHILDREN[7], 166, second), (CHILDREN[5], 34, third)]
        places = places[: deck.most_players]

        def draw(view: Box) -> list[Item]:
            theme = self.theme
            children = [
                seated(theme, child, (x, 48), 46, ((x - 28, 39), (x + 28, 39)), "cheering")
                if x == 100
                else seated(theme, child, (x, 50), 44, ((x - 16, 73), (x + 16, 73)), looks_left=x > 100)
                for child, x, _ in places
            ]
            tokens = [
                item
                for _, x, count in places
                for n in range(count)
                for item in other_pieces.token_picture(
                    self.art, around(x + min(10, 52 / count) * (n - (count - 1) / 2), 87, 13)
                )
            ]
            table = table_top(theme, view, 70)
            shift = 0 if len(places) > 2 else -33  # two sit either side of the middle
            bodies = placed([one.body for one in children], shift, 0)
            return [bodies, *table, placed([*(one.arms for one in children), *tokens], shift, 0)]

        return vignette(self.theme, _WALLS[2], Box(0, 0, 200, 97), draw)(box)

    def _studying(self, view: Box) -> list[Item]:
        theme, owners = self.theme, self.art.deck.sets
        children = [
            seated(theme, CHILDREN[4], (28, 50), 50, ((18, 78), (44, 77)), "thinking"),
            seated(theme, CHILDREN[5], (172, 50), 50, ((145, 70), (182, 78)), "smiling", looks_left=True),
        ]
        piles = [miniature(theme, self.art.back(owner), (x, 110), 24, 80) for owner, x in zip(owners, (22, 178))]
        board = fitted(board_in_view(self.art, self.layout, is_opposite=True), Box(42, 75, 116, 66))
        return [*window(theme, Box(74, 8, 52, 38)), *at_table(theme, view, 73, children, [*board, *piles])]

    def _show(self, view: Box) -> list[Item]:
        """A puppet theatre, with three heads that share no half, and two children who watch."""
        theme, heads, step = self.theme, self.art.deck.heads, len(self.art.deck.bottoms) + 1
        middle, left, right = (heads[n * step % len(heads)] for n in range(3))
        children = [
            seated(theme, CHILDREN[6], (30, 146), 50, ((0, 136), (60, 136)), "cheering"),
            seated(theme, CHILDREN[7], (170, 146), 50, ((140, 136), (200, 136)), "smiling", looks_left=True),
        ]
        curtain = self._curtain(view)
        apron = rectangle(Box(view.x - 2, 123, view.width + 4, 50))
        return [
            Path(ellipse(100, 78, 92, 76), theme.field(from_hex("#fff3c4"))),
            *table_top(theme, view, 100),
            Path(apron, theme.field(self.art.colour.shade(0.3)), theme.ink, 0.9),
            *curtain,
            reflected(curtain, 100),
            Path(polygon([(30, 92), (170, 92), (184, 120), (16, 120)]), theme.field(self.art.colour), theme.ink, 0.9),
            standing(self.art, left, (50, 108), 1.12),
            standing(self.art, right, (150, 108), 1.12, upside_down=True),
            standing(self.art, middle, (100, 114), 1.4),
            *(theme.picture("sparkle", around(*at), theme.gold) for at in ((70, 28, 12), (128, 18, 9), (152, 32, 9))),
            *(item for child in children for item in child),
            *exclaimed(theme, theme.say("call_ready"), Box(76, 138, 48, 19), (134, 150)),
            Path(rectangle(Box(view.x - 2, 168, view.width + 4, view.height)), theme.field(CURTAIN), theme.ink, 0.9),
        ]

    def _curtain(self, view: Box) -> list[Item]:
        top, edge = view.y - 2, view.x - 2
        outline: Outline = (
            ("M", (edge, top)),
            ("L", (4, top)),
            ("C", (-14, -24, 14, 34, 6, 62)),
            quadratic((6, 62), (18, 84), (14, 104)),
            ("L", (edge, 104)),
            CLOSE,
        )
        folds: Outline = (("M", (-5, top)), quadratic((-5, top), (-2, 30), (6, 62)), ("M", (2, 66)), ("L", (5, 102)))
        return [
            Path(outline, self.theme.field(CURTAIN), self.theme.ink, 0.9),
            Path(folds, stroke=CURTAIN.shade(0.25), width=1.2),
            Path(rectangle(Box(edge, 59, 10 - edge, 6), 3), self.theme.gold, self.theme.ink, 0.8),
        ]
