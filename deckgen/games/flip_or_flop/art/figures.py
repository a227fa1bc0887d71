"""The pictures in the Flip or Flop booklet, drawn from the deck's own cards."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from deckgen.games.common.ornaments import mirrored_contents
from deckgen.games.flip_or_flop.art.anatomy import badged_bodies, card_anatomy
from deckgen.games.flip_or_flop.art.block_chart import block_chart
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.art.other_pieces import token_picture
from deckgen.games.flip_or_flop.art.scenes import TowerScenes
from deckgen.games.flip_or_flop.art.table import pool_picture, table_set_up
from deckgen.games.flip_or_flop.model.deck import ActionCard, Blueprint
from deckgen.games.flip_or_flop.model.demand import teams_at_once
from deckgen.illustration.elements import miniature
from deckgen.illustration.figures import (
    PADDING,
    TALLEST_SCORE_ROW,
    Captioned,
    card_cell,
    fan,
    fixed_figure,
    gallery,
    picture_cell,
    score_sheet,
)
from deckgen.scene.box_splits import REST, Gap, even_columns, largest_in, split_columns, split_rows
from deckgen.scene.colour import Colour
from deckgen.scene.items import Item, Path, Symbol, clipped
from deckgen.scene.paths import Box, ellipse, line, rectangle
from deckgen.scene.story import Figure, Painter, Strip
from deckgen.text.style import Style

_LARGEST_MODULE = 10  # in mm, of a tower that is shown built
_TALLEST_SCORE_SHEET = 150

_Shown = tuple[ActionCard, Symbol, Colour]  # with its face and its deck's colour


def example_cards(blueprints: Sequence[Blueprint]) -> tuple[Blueprint, ...]:
    """Picks two cards of one level for the examples, or none if there are none."""
    if not blueprints:
        return ()
    first = blueprints[0]
    return first, next((card for card in blueprints[1:] if card.level == first.level), first)


class TowerFigures:
    def __init__(self, art: CardArt) -> None:
        self.art, self.theme, self.deck = art, art.theme, art.deck
        self.red = art.theme.palette["alert"]
        self._gallery = partial(gallery, self.theme)
        self._scenes = TowerScenes(art, example_cards(art.deck.blueprints))

    def by_name(self, mirrored_cards: int) -> dict[str, Figure]:
        art, deck = self.art, self.deck
        muddles = [(card, art.muddle(card).front, self.theme.palette["muddle"]) for card in deck.muddles]
        cheats = [
            (card, art.cheat(card, team).front, self.theme.colour(team.colour_name))
            for card, team in zip(deck.cheats, cycle(deck.teams))
        ]
        opening = TowerScenes(art, deck.blueprints[2:4]) if deck.blueprints[3:] else self._scenes  # not the cover again
        score_sheet_height = min(_TALLEST_SCORE_SHEET, TALLEST_SCORE_ROW * (deck.rounds + 2))
        mirrored = [art.blueprint(card, mirrored=True).front for card in deck.blueprints[:3] if mirrored_cards]
        needed = [*self._needed().values(), *mirrored_contents(self.theme, mirrored, mirrored_cards)]
        figures: dict[str, Figure] = {
            "contents": self._gallery(needed, across=2 if len(needed) < 7 else 3, height=26, growth=16),
            "set-up": fixed_figure(partial(table_set_up, art, self.team_names()), height=72),
            "cheats": partial(self._rules_of, cheats, 1, 34),
            "muddles": partial(self._rules_of, muddles, 2, 24),
            "score-sheet": fixed_figure(self.score_sheet(), 0.8 * score_sheet_height, 0.2 * score_sheet_height),
            "race": fixed_figure(opening.race, height=66, growth=34),
        }
        return figures | (self._from_blueprints() if deck.blueprints else {})

    def score_sheet(self) -> Painter:
        say = self.theme.say
        columns = [say("score_round"), say("score_level"), *self.team_names()]
        rows = [*map(str, range(1, self.deck.rounds + 1)), say("score_total"), say("score_tie")]
        return score_sheet(self.theme, self.theme.palette["night"], columns, rows)

    def both_ways(self, card: Blueprint) -> Figure:
        cells = [
            self._card(card, "example_card"),
            self._built(card, "tonight_flip_mirrored", mirrored=True),
            self._built(card, "tonight_flip_plain", stamp="none"),
        ]
        return self._gallery(cells, across=3, height=32, growth=14)

    def team_names(self) -> list[str]:
        named = [team.name for team in self.deck.teams]
        return [*named, *(self.theme.say("team", number=n + 1) for n in range(len(named), 2))]

    def in_the_box(self, has_blocks: bool) -> list[Captioned]:
        left_out = ["contents_goggles"] if has_blocks else ["contents_goggles", "contents_blocks"]
        shown = [cell for label, cell in self._needed().items() if label not in left_out]
        chart = Captioned(self._chart, self.theme.say("contents_chart"))
        return shown if has_blocks else [*shown, chart]

    def _chart(self, box: Box) -> list[Item]:
        sheet = block_chart(self.art).components[0]
        return [miniature(self.theme.for_cards(sheet.box), sheet.front, box.centre, largest_in(box, sheet.box).height)]

    def _needed(self) -> dict[str, Captioned]:
        """Pictures of all that the game needs, by their labels."""
        art, deck, theme = self.art, self.deck, self.theme
        piles = [art.level_back(level) for level in deck.piles[:4]]
        cheats = [art.cheat(deck.cheats[0], team).front for team in deck.teams[:2] if deck.cheats]
        muddles = [art.muddle(card).front for card in deck.muddles[:3]]
        counted: list[tuple[Painter, str, int]] = [
            (partial(fan, theme, piles), "contents_blueprints", len(deck.blueprints)),
            (partial(pool_picture, art.blocks), "contents_blocks", deck.pool.total()),
            (picture_cell(theme, "goggles", self.red), "contents_goggles", teams_at_once(deck)),
            (partial(fan, theme, cheats), "contents_cheats", len(deck.cheats) * len(deck.teams)),
            (partial(fan, theme, muddles), "contents_muddles", len(deck.muddles)),
            (partial(token_picture, theme), "contents_token", 1),
        ]
        return {label: Captioned(paint, theme.say(label, count=count)) for paint, label, count in counted if count}

    def _from_blueprints(self) -> dict[str, Figure]:
        art, say, (first, second) = self.art, self.theme.say, example_cards(self.deck.blueprints)
        example = [
            self._card(first, "example_card"),
            Captioned(partial(self._through_goggles, first), say("example_seen")),
            self._built(first, "example_right"),
        ]
        judging = [
            self._card(second, "example_card"),
            self._built(second, "example_right"),
            self._built(second, "example_wrong", mirrored=True, stamp="wrong"),
        ]
        scenes = self._scenes
        stages = [
            Captioned(scenes.picking(), say("round_pick", piles=len(self.deck.piles))),
            Captioned(scenes.studying(first), say("round_study")),
            Captioned(scenes.building(first), say("round_build")),
            Captioned(scenes.calling(first), say("round_check")),
        ]
        mirrors = [
            self._card(second, "mirrored_study"),
            self._built(second, "mirrored_build", mirrored=True),
            self._card(second, "mirrored_check", mirrored=True),
        ]
        every_few = self.deck.blueprints[:: max(1, len(self.deck.blueprints) // 6)][-6:]
        parade = [Captioned(partial(art.blocks.tower_in, card, most=8), card.name) for card in every_few]
        with_a_badge = next((card for card in self.deck.blueprints if badged_bodies(art, card)), first)
        return {
            "example": self._gallery(example, across=3, height=42, growth=10),
            "judging": self._gallery(judging, across=3, height=42, growth=10),
            "card": fixed_figure(partial(card_anatomy, art, with_a_badge), height=80, growth=20),
            "mirrored": self._gallery(mirrors, across=3, height=46),
            "mirror-image": self.both_ways(first),
            "round": self._gallery(stages, across=4, height=26),
            "story": self._gallery(stages, across=2, height=54, growth=10),
            "parade": self._gallery(parade, across=3, height=30, growth=8),
            "winning": fixed_figure(scenes.winning(self.deck.blueprints[:5]), height=23, growth=37),
            "no-goggles": fixed_figure(scenes.building(second, has_goggles=False), height=44, growth=26),
        }

    def _card(self, card: Blueprint, label: str, mirrored: bool = False) -> Captioned:
        return Captioned(card_cell(self.theme, self.art.blueprint(card, mirrored).front), self.theme.say(label))

    def _built(self, card: Blueprint, label: str, mirrored: bool = False, stamp: str = "tick") -> Captioned:
        return Captioned(partial(self._stamped, card, mirrored, stamp), self.theme.say(label))

    def _stamped(self, card: Blueprint, mirrored: bool, stamp: str, box: Box) -> list[Item]:
        """A tower on the table, with a stamp in the top right corner."""
        tower = self.art.blocks.tower_in(card, box.inset(2.5, 1), _LARGEST_MODULE)
        table = box.inset(0, 0.8)
        (top,) = split_rows(box, 7)
        (corner,) = split_columns(top, Gap(REST), top.height)
        return [
            Path(line(table.x, table.bottom, table.right, table.bottom), stroke=self.theme.ink, width=0.5),
            *([self.theme.mirrored(tower, box.centre[0])] if mirrored else tower),
            self.theme.picture(stamp, corner),
        ]

    def _through_goggles(self, card: Blueprint, box: Box) -> list[Item]:
        lens = box.inset(0.5, box.height * 0.08)
        tower, rim = self.art.blocks.tower_in(card, lens.inset(5, 4), _LARGEST_MODULE), rectangle(lens, 8)
        seen = clipped([self.theme.mirrored(tower, box.centre[0])], rim)
        return [Path(rim, self.theme.palette["sky"], self.red, 1.4), seen]

    def _rules_of(self, cards: Sequence[_Shown], across: int, side: float, width: float) -> list[Strip]:
        """Each card's picture, of that side, beside its whole rule."""
        strips = []
        for start in range(0, len(cards), across):
            shown, row = cards[start : start + across], Box(0, 0, width, side)
            cells = [self._rule_of(card, box) for card, box in zip(shown, even_columns(row, across))]
            longest = max((card.detail or card.text for card, _, _ in shown), key=len)
            items = [item for drawn, _ in cells for item in drawn]
            strips.append(Strip(max(height for _, height in cells), items, 2.4 * PADDING, words=longest))
        return strips

    def _rule_of(self, shown: _Shown, box: Box) -> tuple[list[Item], float]:
        theme, (card, face, colour) = self.theme, shown
        picture, rest = split_columns(box, box.height, Gap(3), REST, Gap(3))
        items: list[Item] = [
            Path(ellipse(*picture.centre, picture.width / 2), theme.wash(colour, 0.82)),
            theme.picture(card.picture, picture.inset(1.5), colour),
        ]
        if card.front:
            items = [*card_cell(theme, face)(picture)]
        for text, style in (
            (card.name, Style("display", 12.5, theme.legible(colour))),
            (card.text, Style("bold", 10.5, theme.ink, leading=1.2)),
            (card.detail, Style("body", 10.5, theme.ink, leading=1.2)),
        ):
            if text:
                paragraph = theme.setter.flow(text, style, rest)
                items += paragraph.lines
                rest = rest._replace(y=rest.y + paragraph.height + 0.8)
        return items, max(box.height, rest.y)
