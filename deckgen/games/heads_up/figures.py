"""The pictures in the Heads Up! booklet."""

import random
from collections.abc import Collection, Sequence
from functools import partial

from deckgen.games.common.rulebook import Captioned, backdrop, fixed_figure, gallery, score_sheet
from deckgen.games.heads_up import kit
from deckgen.games.heads_up.cards import HeadArt
from deckgen.games.heads_up.model import Head
from deckgen.layout.frames import miniature
from deckgen.scene.colour import Colour
from deckgen.scene.items import Group, Item, Path, clipped, half_turned, placed
from deckgen.scene.paths import Box, around, polygon, rectangle
from deckgen.scene.story import Figure, Painter
from deckgen.text.setting import Style


class Figures:
    def __init__(self, art: HeadArt) -> None:
        self.art, self.look, self.deck = art, art.look, art.deck
        self._board = kit.board(art)
        shuffler = random.Random(12)  # random() alone is promised to stay the same across Python versions
        self.layout = sorted(art.deck.heads, key=lambda _: shuffler.random())
        self.swapped = self.layout[0], self.layout[len(self.layout) * 5 // 9]

    def by_name(self) -> dict[str, Figure]:
        look, colour, say, deck = self.look, self.art.colour, self.look.say, self.deck
        first, second = self.swapped
        after = [second if head is first else first if head is second else head for head in self.layout]
        turned = self.layout[1::3]
        contents: list[Captioned] = [
            (self._on_board([]), say("contents_board")),
            (
                lambda box: self._tiles(deck.heads[:: len(deck.bottoms) + 1][:2], box),
                say("contents_heads", count=len(deck.heads)),
            ),
            (self._sets, say("contents_cards", count=deck.card_count)),
            *([(self._tokens, say("contents_tokens", count=deck.tokens))] if deck.tokens else []),
        ]
        swap: list[Captioned] = [
            (self._on_board(self.layout), say("swap_before")),
            (self._on_board(after, ringed=self.swapped), say("swap_after")),
            (lambda box: self._cards(self.swapped, box, 2), say("swap_answer")),
        ]
        copy: list[Captioned] = [
            (self._on_board(self.layout, turned), say("copy_board")),
            (lambda box: self._cards(self.layout, box, len(deck.bottoms), turned), say("copy_right")),
            (lambda box: self._cards(self.layout, box, len(deck.bottoms), turned[1:], turned[:1]), say("copy_wrong")),
        ]
        folding: list[Captioned] = [
            (self._flat_strip, say("folding_cut")),
            (partial(self._tube, False), say("folding_glue")),
            (partial(self._tube, True), say("folding_turn")),
        ]
        winning: list[Captioned] = [
            (partial(self._winnings, count), say(words, count=count))
            for count, words in ((3, "contents_tokens"), (max(4, deck.target), "winning_most"), (2, "contents_tokens"))
        ]
        across = min(5, max(2, len(deck.bottoms)))
        return {
            "contents": gallery(look, colour, contents, 4, 30),
            "heads": gallery(look, colour, [(self._portrait(head), head.name) for head in deck.heads], across, 38),
            "games": gallery(
                look, colour, [(swap[1][0], say("games_first")), (copy[0][0], say("games_second"))], 2, 55
            ),
            "folding": gallery(look, colour, folding, 3, 27),
            "set-up": fixed_figure(self._set_up, 70),
            "swap": gallery(look, colour, swap, 3, 42),
            "copy": gallery(look, colour, copy, 3, 45),
            "winning": gallery(look, colour, winning, 3, 12),
            "score-sheet": fixed_figure(self.score_sheet(), 7 * 12),
        }

    def score_sheet(self) -> Painter:
        say = self.look.say
        columns = [say("score_round"), *(owner.name for owner in self.deck.sets[:6])]
        return score_sheet(self.look, self.art.colour, columns, [*map(str, range(1, 11)), say("score_total")])

    def _portrait(self, head: Head) -> Painter:
        return lambda box: self._tiles([head], box)

    def _tiles(self, heads: Sequence[Head], box: Box) -> list[Item]:
        width = min(box.width / len(heads), box.height / 1.35)
        x, y = box.centre
        return [
            self.art.tile(
                head,
                around(x + (n - (len(heads) - 1) / 2) * width, y, width * 0.95, width * 1.3),
                upside_down=n % 2 == 1,
            )
            for n, head in enumerate(heads)
        ]

    def _on_board(self, heads: Sequence[Head], turned: Collection[Head] = (), ringed: Collection[Head] = ()) -> Painter:
        def paint(box: Box) -> list[Item]:
            size = kit.board_box(self.art)
            scale = min(box.width / size.width, box.height / size.height)
            left, top = box.centre[0] - size.width * scale / 2, box.centre[1] - size.height * scale / 2
            edge = rectangle(size, 6)
            items: list[Item] = [
                placed(
                    [clipped([self._board], edge), Path(edge, stroke=self.look.ink, width=0.2 / scale)],
                    left,
                    top,
                    scale,
                )
            ]
            for head, square in sorted(zip(heads, kit.squares(self.art)), key=lambda pair: pair[0] in ringed):
                spot = Box(left + square.x * scale, top + square.y * scale, square.width * scale, square.height * scale)
                tile = spot.inset(spot.width * 0.15, spot.width * 0.04)
                if head in ringed:  # larger too, so that it stands out in grey
                    tile = around(*spot.centre, tile.width * 1.25, tile.height * 1.25)
                    items += self._ring(tile, self.look.gold)
                items.append(self.art.tile(head, tile, head in turned))
            return items

        return paint

    def _ring(self, box: Box, colour: Colour) -> list[Item]:
        edge = rectangle(box.inset(-0.3), 1.5)
        return [Path(edge, stroke=self.look.ink, width=1.4), Path(edge, stroke=colour, width=0.9)]

    def _cards(
        self, heads: Sequence[Head], box: Box, across: int, turned: Collection[Head] = (), ringed: Collection[Head] = ()
    ) -> list[Item]:
        down, aspect = -(-len(heads) // across), self.look.card.width / self.look.card.height
        height = min(box.height / down, box.width / across / aspect)
        items: list[Item] = []
        faults: list[Item] = []
        for n, head in enumerate(heads):
            x = box.centre[0] + (n % across - (across - 1) / 2) * height * aspect
            y = box.centre[1] + (n // across - (down - 1) / 2) * height
            face = self.art.card(head, self.deck.sets[0]).front
            items.append(miniature(self.look, face, x, y, height * 0.94, 180 * (head in turned)))
            if head in ringed:
                card = around(x, y, height * aspect * 0.94, height * 0.94)
                faults += self._ring(card, self.look.palette["alert"])
                faults.append(self.look.picture("wrong", around(card.right, card.bottom, 5.5)))
        return items + faults

    def _sets(self, box: Box) -> list[Item]:
        owners, (x, y) = self.deck.sets[:6], box.centre
        shifts = [n - (len(owners) - 1) / 2 for n in range(len(owners))]
        return [
            miniature(
                self.look,
                self.art.back(owner.colour, owner.emblem),
                x + shift * box.width * 0.06,
                y + shift**2 * 0.25,
                min(box.height, box.width * 1.1) * 0.72,
                shift * 7,
            )
            for owner, shift in zip(owners, shifts)
        ]

    def _flat_strip(self, box: Box) -> list[Item]:
        strip = kit.stand_up(self.art, self.deck.heads[0])
        scale, edge = box.width / strip.width, rectangle(strip.box)
        items: list[Item] = [
            clipped([strip.front], edge),
            Path(edge, stroke=self.look.ink, width=0.7),
            Path(strip.die.folds if strip.die else (), stroke=self.look.ink, width=0.7, dash=(3, 2)),
        ]
        return [placed(items, box.x, box.centre[1] - strip.height * scale / 2, scale)]

    def _tube(self, upside_down: bool, box: Box) -> list[Item]:
        """Seen edge on and from a little above, so that two sides and the open top show."""
        ink, side, drop = self.look.ink, Box(0, 0, 16, 22), 4.0
        x, top, reach = box.centre[0], box.centre[1] - (side.height + drop) / 2, 0.8 * side.width
        face = clipped(self.art.portrait(self.deck.heads[0], side.inset(0.8), side), rectangle(side))
        panel = (half_turned([face], *side.centre) if upside_down else face, Path(rectangle(side), stroke=ink))
        return [
            Path(polygon([(x - reach, top), (x, top + drop), (x + reach, top)]), ink.tint(0.8), ink),
            Group(panel, (0.8, drop / side.width, 0, 1, x - reach, top)),
            Group(panel, (0.8, -drop / side.width, 0, 1, x, top + drop)),
        ]

    def _winnings(self, count: int, box: Box) -> list[Item]:
        size, (x, y) = box.height, box.centre
        pitch = min(0.6 * size, (box.width - size) / (count - 1))
        spots = (around(x + (n - (count - 1) / 2) * pitch, y, size) for n in range(count))
        return [item for spot in spots for item in kit.token_picture(self.art, spot)]

    def _tokens(self, box: Box) -> list[Item]:
        (x, y), size = box.centre, min(box.width, box.height) * 0.52
        spots = ((-0.42, 0.3), (0.42, 0.3), (0, -0.35))
        return [
            item for dx, dy in spots for item in kit.token_picture(self.art, around(x + dx * size, y + dy * size, size))
        ]

    def _set_up(self, box: Box) -> list[Item]:
        look, (x, y) = self.look, box.centre
        label = Style("bold", 8.5, look.ink, "centre", 1.1)
        items = [
            backdrop(look, self.art.colour, box),
            *self._on_board(self.layout)(around(x, y, min(52, box.width - 70), box.height - 7)),
        ]
        for n, owner in enumerate(self.deck.sets[:3]):
            spot = (box.x + 17, 10.5 + n * 16.5)
            for lift in (0.9, 0):
                items.append(
                    miniature(look, self.art.back(owner.colour, owner.emblem), spot[0] + lift, spot[1] + lift, 14.5)
                )
        items += look.type.fit(look.say("set_up_sets"), label, Box(box.x + 2, 55, 30, 12))
        if self.deck.tokens:
            items += [
                *self._tokens(around(box.right - 17, 32, 22)),
                *look.type.fit(look.say("set_up_tokens"), label, Box(box.right - 32, 55, 30, 12)),
            ]
        return items
