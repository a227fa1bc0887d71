"""The pictures in the Heads Up! booklet."""

import math
from collections.abc import Collection, Sequence
from functools import partial

from deckgen.games.common.ornaments import mirrored_contents
from deckgen.games.heads_up.art import other_pieces
from deckgen.games.heads_up.art.cards import HeadArt
from deckgen.games.heads_up.art.scenes import HeadScenes, board_in_view, standing
from deckgen.games.heads_up.model import Head
from deckgen.illustration.elements import cut_out, face_down_pile, miniature
from deckgen.illustration.figures import (
    Captioned,
    backdrop,
    fixed_figure,
    gallery,
    one_after_another,
    picture_cell,
    score_sheet,
)
from deckgen.illustration.scenery import fitted
from deckgen.scene.box_splits import REST, Gap, centred, grid, largest_in, split_columns, split_rows
from deckgen.scene.items import Group, Item, Path, Symbol, clipped, half_turned
from deckgen.scene.paths import Box, around, polygon, rectangle
from deckgen.scene.story import Figure, Painter
from deckgen.text.style import Style

_MOST_SETS_SHOWN = 6
_FEWEST_SCORED_ROUNDS = 12
_MOST_SCORED_ROUNDS = 24
_LEAST_SCORE_ROW = 5  # in mm
_CARD_SHARE = 0.94  # of its cell


class HeadFigures:
    def __init__(self, art: HeadArt) -> None:
        self.art, self.theme, self.deck = art, art.theme, art.deck
        self._scenes = HeadScenes(art)
        self.layout = self._scenes.layout
        self._scored_rounds = min(_MOST_SCORED_ROUNDS, max(_FEWEST_SCORED_ROUNDS, 2 * art.deck.most_players))
        self.swapped = self.layout[0], self.layout[len(self.layout) * 5 // 9]

    def in_the_box(self) -> list[Captioned]:
        say, deck = self.theme.say, self.deck
        two_heads = deck.heads[:: len(deck.bottoms) + 1][:2]
        return [
            Captioned(self._flat_board, say("contents_board")),
            Captioned(self._standing(two_heads), say("contents_heads", count=len(deck.heads))),
            Captioned(self._sets, say("contents_cards", count=deck.card_count)),
            *([Captioned(self._tokens, say("contents_tokens", count=deck.tokens))] if deck.tokens else []),
        ]

    def by_name(self, mirrored_cards: int) -> dict[str, Figure]:
        say, deck, (first, second) = self.theme.say, self.deck, self.swapped
        shown = partial(gallery, self.theme)
        after = [second if head is first else first if head is second else head for head in self.layout]
        turned, across = self.layout[1::3], len(deck.bottoms)
        swapped_board, turned_board = self._on_board(after, ringed=self.swapped), self._on_board(self.layout, turned)
        mirrored = [self.art.card(head, deck.sets[0], True).front for head in deck.heads[:3] if mirrored_cards]
        contents = [
            *self.in_the_box(),
            *mirrored_contents(self.theme, mirrored, mirrored_cards),
            Captioned(picture_cell(self.theme, "stopwatch", self.art.colour), say("contents_timer")),
        ]
        heads = [Captioned(partial(self._alone, head), head.name) for head in deck.heads]
        games = [Captioned(swapped_board, say("games_first")), Captioned(turned_board, say("games_second"))]
        swap = [
            Captioned(self._on_board(self.layout), say("swap_before")),
            Captioned(swapped_board, say("swap_after")),
            Captioned(self._cards(self.swapped, 2), say("swap_answer")),
        ]
        copy = [
            Captioned(turned_board, say("copy_board")),
            Captioned(self._cards(self.layout, across, turned), say("copy_right")),
            Captioned(self._cards(self.layout, across, turned[1:], wrong=turned[:1]), say("copy_wrong")),
        ]
        folding = [
            Captioned(self._flat_strip, say("folding_cut")),
            Captioned(partial(self._tube, upside_down=False), say("folding_glue")),
            Captioned(partial(self._tube, upside_down=True), say("folding_turn")),
        ]
        winning = [Captioned(self._scenes.winning, say("winning_most", count=deck.target))]
        return {
            "contents": shown(contents, across=3, height=26, growth=10),
            "heads": shown(heads, across=min(5, max(2, across)), height=36, growth=10),
            "games": shown(games, across=2, height=55),
            "folding": shown(folding, across=3, height=27),
            "set-up": fixed_figure(self._set_up, height=70),
            "swap": one_after_another(shown(swap[:2], 2, height=56, growth=6), shown(swap[2:], 1, 34, growth=22)),
            "copy": one_after_another(shown(copy[:1], 1, height=54, growth=16), shown(copy[1:], 2, 62, growth=14)),
            "playing": fixed_figure(self._scenes.playing, height=66, growth=34),
            "swapping": fixed_figure(self._scenes.swapping(self.swapped), height=52, growth=30),
            "turned": fixed_figure(self._standing(self.layout[:4]), height=18, growth=26),
            **({"winning": shown(winning, across=1, height=38, growth=22)} if deck.tokens >= deck.target else {}),
            "score-sheet": fixed_figure(self.score_sheet(), _LEAST_SCORE_ROW * (self._scored_rounds + 2), growth=70),
        }

    def score_sheet(self) -> Painter:
        say = self.theme.say
        names = [owner.name for owner in self.deck.sets]
        to_fill_in = [""] * self.deck.most_players  # where the sets' names would not fit
        columns = [say("score_round"), *(names if len(names) <= _MOST_SETS_SHOWN else to_fill_in)]
        rows = [*map(str, range(1, self._scored_rounds + 1)), say("score_total")]
        return score_sheet(self.theme, self.art.colour, columns, rows)

    def _alone(self, head: Head, box: Box) -> list[Item]:
        return [self.art.figure_in(head, box.inset(1))]

    def _standing(self, heads: Sequence[Head]) -> Painter:
        """Stands the heads side by side, every other one upside down."""
        row = [standing(self.art, head, (44 * n, 0), 1, upside_down=n % 2 == 1) for n, head in enumerate(heads)]
        return partial(fitted, row)

    def _on_board(self, heads: Sequence[Head], turned: Collection[Head] = (), ringed: Collection[Head] = ()) -> Painter:
        return partial(fitted, [Symbol(board_in_view(self.art, heads, turned, ringed))])

    def _flat_board(self, box: Box) -> list[Item]:
        board = other_pieces.board(self.art)
        return cut_out(self.theme, board, rectangle(board.box, 6), 1, box)

    def _cards(
        self, heads: Sequence[Head], across: int, turned: Collection[Head] = (), wrong: Collection[Head] = ()
    ) -> Painter:
        theme, down = self.theme, math.ceil(len(heads) / across)

        def paint(box: Box) -> list[Item]:
            table = largest_in(box, Box(0, 0, across * theme.card.width, down * theme.card.height))
            cards: list[Item] = []
            marks: list[Item] = []
            for head, cell in zip(heads, grid(table, across, down)):
                card = centred(cell, cell.width * _CARD_SHARE, cell.height * _CARD_SHARE)
                face = self.art.card(head, self.deck.sets[0]).front
                cards.append(miniature(theme, face, card.centre, card.height, 180 if head in turned else 0))
                if head in wrong:
                    ring = rectangle(card.inset(-0.3), 1.5)
                    marks += [
                        Path(ring, stroke=theme.ink, width=1.4),
                        Path(ring, stroke=theme.palette["alert"], width=0.9),
                        theme.picture("wrong", around(card.right, card.bottom, 5.5)),
                    ]
            return cards + marks

        return paint

    def _sets(self, box: Box) -> list[Item]:
        """The sets' backs, held as a hand of cards."""
        owners, (x, y) = self.deck.sets[:_MOST_SETS_SHOWN], box.centre
        stubbiness = min(1, self.theme.card.height / self.theme.card.width / 1.2)
        height = 0.72 * min(box.height, 1.1 * box.width) * stubbiness
        pitch, droop, degrees = 0.06 * box.width, 0.25, 7
        steps = [n - (len(owners) - 1) / 2 for n in range(len(owners))]
        return [
            miniature(self.theme, self.art.back(owner), (x + step * pitch, y + step**2 * droop), height, step * degrees)
            for owner, step in zip(owners, steps)
        ]

    def _flat_strip(self, box: Box) -> list[Item]:
        strip = other_pieces.stand_ups(self.art).as_printed[0]
        return cut_out(self.theme, strip, strip.outline, 0.7, box)

    def _tube(self, box: Box, upside_down: bool) -> list[Item]:
        """A folded head, edge on and from a little above, so that two sides and the open top show."""
        ink, side, drop, foreshortening = self.theme.ink, Box(0, 0, 16, 22), 4.0, 0.8
        whole = centred(box, 2 * foreshortening * side.width, side.height + drop)
        near_corner = whole.centre[0], whole.y + drop
        face = clipped(self.art.portrait(self.deck.heads[0], side.inset(0.8), side), rectangle(side))
        panel = (half_turned([face], *side.centre) if upside_down else face, Path(rectangle(side), stroke=ink))
        return [
            Path(polygon([(whole.x, whole.y), near_corner, (whole.right, whole.y)]), ink.tint(0.8), ink),
            Group(panel, (foreshortening, drop / side.width, 0, 1, whole.x, whole.y)),
            Group(panel, (foreshortening, -drop / side.width, 0, 1, *near_corner)),
        ]

    def _tokens(self, box: Box) -> list[Item]:
        """A heap of up to three."""
        (x, y), side = box.centre, 0.52 * min(box.width, box.height)
        heap = ((-0.42, 0.3), (0.42, 0.3), (0, -0.35))[: self.deck.tokens]
        spots = (around(x + dx * side, y + dy * side, side) for dx, dy in heap)
        return [item for spot in spots for item in other_pieces.token_picture(self.art, spot)]

    def _set_up(self, box: Box) -> list[Item]:
        theme, style = self.theme, Style("bold", 8.5, self.theme.ink, "centre", 1.1)
        left, middle, right = split_columns(box.inset(2, 0), 30, Gap(3), REST, Gap(3), 30)
        *piles, piles_label = split_rows(left, Gap(3.25), 14.5, Gap(2), 14.5, Gap(2), 14.5, Gap(4.25), 12)
        tokens, tokens_label = split_rows(right, Gap(21), 22, Gap(12), 12)
        board = middle.inset(-2, 3.5)
        items = [backdrop(theme, self.art.colour, box), *self._on_board(self.layout)(board)]
        for owner, pile in zip(self.deck.sets, piles):
            items += face_down_pile(theme, self.art.back(owner), pile.centre, pile.height, lean=1)
        items += theme.setter.fit(theme.say("set_up_sets"), style, piles_label)
        if self.deck.tokens:
            items += [*self._tokens(tokens), *theme.setter.fit(theme.say("set_up_tokens"), style, tokens_label)]
        return items
