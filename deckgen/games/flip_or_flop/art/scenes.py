"""Children playing, with the deck's own cards and blocks."""

from collections.abc import Sequence
from functools import partial

from deckgen.games.flip_or_flop.art.blocks import Footing
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.art.table import pool_row
from deckgen.games.flip_or_flop.model.deck import Blueprint
from deckgen.games.flip_or_flop.model.scale import fitting_scale, size_of
from deckgen.illustration.elements import miniature
from deckgen.illustration.people import CHILDREN, seated
from deckgen.illustration.scenery import at_table, exclaimed, staged, vignette, window
from deckgen.scene.colour import from_hex
from deckgen.scene.geometry import Point
from deckgen.scene.items import Group, Item, Path, Symbol, placed
from deckgen.scene.paths import Box, around, ellipse
from deckgen.scene.story import Painter
from deckgen.theme.pictures import SQUARE

_RACE, _ALONE = Box(0, 0, 200, 122), Box(0, 0, 110, 100)
_WALLS = tuple(map(from_hex, ("#dcecfb", "#fde6e0", "#e3f3dc", "#efe6fa")))
_HEAD_WIDTH = 48
_LARGEST_MODULE, _LYING = 13, 0.42  # the last is how much shorter a card looks on the table


class TowerScenes:
    def __init__(self, art: CardArt, cards: Sequence[Blueprint]) -> None:
        """Shows the towers of two cards being built; a deck may have none."""
        self.art, self.theme, self.cards = art, art.theme, cards
        self.colours = art.theme.palette["alert"], from_hex("#2f7fe0")

    def cover(self, page: Box, room: Box) -> list[Item]:
        return staged(_RACE, partial(self._race, is_lit=True), page, room)

    def race(self, box: Box, has_goggles: bool = True) -> Sequence[Item]:
        return vignette(self.theme, _WALLS[1], _RACE, partial(self._race, has_goggles=has_goggles))(box)

    def picking(self) -> Painter:
        def draw(view: Box) -> list[Item]:
            piles = self.art.deck.piles[:4]
            spots = [(55 + 24 * (n - (len(piles) - 1) / 2), 86) for n in range(len(piles))]
            child = seated(self.theme, CHILDREN[2], (55, 48), _HEAD_WIDTH, ((36, 70), (66, 72)))
            backs = [
                miniature(self.theme, self.art.level_back(level), (x, y + lift), 24, 3 * lift)
                for level, (x, y) in zip(piles, spots)
                for lift in (1.2, 0)
            ]
            return at_table(self.theme, view, 68, [child], backs)

        return vignette(self.theme, _WALLS[3], _ALONE, draw)

    def studying(self, card: Blueprint) -> Painter:
        def draw(view: Box) -> list[Item]:
            child = seated(self.theme, CHILDREN[0], (38, 50), _HEAD_WIDTH, ((26, 79), (66, 72)), "thinking")
            goggles = self.theme.picture("goggles", around(50, 90, 22), self.colours[0])
            held = miniature(self.theme, self.art.blueprint(card).front, (83, 58), 44, 5)
            return at_table(self.theme, view, 74, [child], [goggles, held])

        return vignette(self.theme, _WALLS[0], _ALONE, draw)

    def building(self, card: Blueprint, has_goggles: bool = True) -> Painter:
        def draw(view: Box) -> list[Item]:
            tower, hands = self._tower(card, Box(60, 26, 47, 60), from_the_left=True)
            goggles = self._goggles(0) if has_goggles else None
            builder = CHILDREN[0 if has_goggles else 3]
            child = seated(self.theme, builder, (29, 50), _HEAD_WIDTH, hands, "thinking", wearing=goggles)
            face_down = self._lying(self.art.level_back(card.level), (24, 91))
            return at_table(self.theme, view, 74, [child], [face_down, *tower])

        return vignette(self.theme, _WALLS[2], _ALONE, draw)

    def calling(self, card: Blueprint) -> Painter:
        """The goggles are off, and the card is up beside the tower."""

        def draw(view: Box) -> list[Item]:
            theme = self.theme
            tower, _ = self._tower(card, Box(74, 50, 33, 42), from_the_left=True)
            child = seated(theme, CHILDREN[0], (26, 52), 44, ((8, 42), (46, 76)), "cheering")
            goggles = theme.picture("goggles", around(22, 89, 22), self.colours[0])
            shown = miniature(theme, self.art.blueprint(card).front, (59, 72), 36, -4)
            call = exclaimed(theme, theme.say("round_call"), Box(58, 4, 48, 22), (50, 32))
            tick = theme.picture("tick", around(90, 40, 13))
            return [*at_table(theme, view, 76, [child], [goggles, shown, *tower]), *call, tick]

        return vignette(self.theme, _WALLS[1], _ALONE, draw)

    def winning(self, cards: Sequence[Blueprint]) -> Painter:
        def draw(view: Box) -> list[Item]:
            theme = self.theme
            team = [
                seated(theme, child, (x, 56), _HEAD_WIDTH, ((x - 29, 45), (x + 29, 45)), "cheering", looks_left=x > 100)
                for child, x in ((CHILDREN[0], 44), (CHILDREN[2], 156))
            ]
            held = [
                miniature(theme, self.art.blueprint(card).front, (100 + 22 * side, 30), 36, 9 * side)
                for card, side in zip(cards, (-1, 1))
            ]
            won = [self._lying(self.art.blueprint(card).front, (74 + 26 * n, 84)) for n, card in enumerate(cards[2:])]
            sparkles = [
                theme.picture("sparkle", around(x, y, side), theme.gold)
                for x, y, side in ((100, 10, 11), (100, 58, 14), (8, 20, 9), (192, 18, 9))
            ]
            return [*sparkles, *at_table(theme, view, 76, team, [*won, *held])]

        return vignette(self.theme, _WALLS[3], Box(0, 0, 200, 92), draw)

    def _race(self, view: Box, is_lit: bool = False, has_goggles: bool = True) -> list[Item]:
        theme, cards = self.theme, self.cards or (None, None)
        (first, left_hands), (second, right_hands) = (
            self._tower(card, room, from_the_left=room.x < 100)
            for card, room in zip(cards, (Box(60, 36, 38, 64), Box(102, 36, 38, 64)))
        )
        red, blue = (self._goggles(team) if has_goggles else None for team in (0, 1))
        first_child, second_child = CHILDREN[:2] if is_lit else CHILDREN[2:4]
        builders = (
            seated(theme, first_child, (28, 62), 54, left_hands, "thinking", wearing=red),
            seated(theme, second_child, (172, 62), 54, right_hands, looks_left=True, wearing=blue),
        )
        glow = Path(ellipse(100, 92, 112, 92), theme.field(from_hex("#bfe3f7")))
        backs = [self._lying(self.art.level_back(card.level), (x, 110)) for card, x in zip(self.cards, (22, 178))]
        return [
            *([glow] if is_lit else window(theme, Box(72, max(view.y + 9, -18), 56, 40))),
            *at_table(theme, view, 88, builders, [*backs, *first, *second]),
            *pool_row(self.art.blocks, Box(46, 104, 108, 16), self._unit(8)),
        ]

    def _tower(self, card: Blueprint | None, room: Box, from_the_left: bool) -> tuple[list[Item], tuple[Point, Point]]:
        """Draws the tower, and places the wrists of a builder at that side: one on a block, one on the table."""
        away, edge = (-1, room.x) if from_the_left else (1, room.right)
        tower, near = list[Item](), (edge + away * 6, room.bottom - 8)
        if card:
            scale = min(self._unit(_LARGEST_MODULE), fitting_scale(card.bodies, room))
            width = size_of(card.bodies)[0] * scale
            left = edge if from_the_left else edge - width
            footing = Footing.centred(card.bodies, room._replace(x=left, width=width), scale)
            sides = (footing.point(body.x if from_the_left else body.right, body.centre[1]) for body in card.bodies)
            x, y = min(sides, key=lambda point: abs(point[1] - room.bottom + 16) + abs(point[0] - edge))
            tower, near = self.art.blocks.tower(card, footing), (x + away * 5, y)
        far = edge + away * 35, room.bottom - 8
        return tower, (far, near) if from_the_left else (near, far)

    def _unit(self, module: float) -> float:
        return module / self.art.deck.module.length

    def _goggles(self, team: int) -> Item:
        return placed([self.theme.drawing("goggles-worn", self.colours[team], SQUARE, overhang=10)], 12, 15, 0.76)

    def _lying(self, face: Symbol, centre: Point) -> Item:
        return Group((miniature(self.theme, face, (0, 0), 30),), (1, 0, -0.18, _LYING, *centre))
