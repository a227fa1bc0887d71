"""The pictures in the Flip or Flop booklet, drawn from the deck's own cards."""

from collections.abc import Sequence
from functools import partial

from deckgen.diagnostics import Phrase, origin
from deckgen.games.flip_or_flop.art.anatomy import badged_bodies, card_anatomy
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.art.kit import token_picture
from deckgen.games.flip_or_flop.art.table import fan, pool_picture, table_set_up
from deckgen.games.flip_or_flop.demand import teams_at_once
from deckgen.games.flip_or_flop.model import ActionCard, Blueprint
from deckgen.layout.figures import (
    PADDING,
    TALLEST_SCORE_ROW,
    Captioned,
    backdrop,
    card_cell,
    fixed_figure,
    gallery,
    picture_cell,
    score_sheet,
)
from deckgen.layout.splitting import REST, Gap, split_columns, split_rows
from deckgen.scene.items import Item, Path, Symbol, clipped
from deckgen.scene.paths import Box, line, rectangle
from deckgen.scene.story import Figure, Painter, Strip
from deckgen.text.setting import Style

_LARGEST_MODULE = 8  # in mm, of a tower that is shown built
_TALLEST_SCORE_SHEET = 150


def example_cards(blueprints: Sequence[Blueprint]) -> tuple[Blueprint, Blueprint]:
    first = blueprints[0]
    return first, next((card for card in blueprints[1:] if card.level == first.level), first)


class Figures:
    def __init__(self, art: CardArt) -> None:
        self.art, self.theme, self.deck = art, art.theme, art.deck
        self.night, self.red = art.theme.palette["night"], art.theme.palette["alert"]
        self._gallery = partial(gallery, self.theme, self.night)

    def by_name(self) -> dict[str, Figure]:
        art, deck = self.art, self.deck
        muddles = [Captioned(card_cell(self.theme, art.muddle(card).front), _whole_rule(card)) for card in deck.muddles]
        score_sheet_height = min(_TALLEST_SCORE_SHEET, TALLEST_SCORE_ROW * (deck.rounds + 2))
        figures = {
            "contents": self._contents(),
            "set-up": fixed_figure(partial(table_set_up, art, self.team_names()), height=72),
            "cheats": self._cheats,
            "muddles": self._gallery(muddles, across=3, height=48),
            "score-sheet": fixed_figure(self.score_sheet(), score_sheet_height),
        }
        return figures | (self._from_blueprints() if deck.blueprints else {})

    def score_sheet(self) -> Painter:
        say = self.theme.say
        columns = [say("score_round"), say("score_level"), *self.team_names()]
        rows = [*map(str, range(1, self.deck.rounds + 1)), say("score_total"), say("score_tie")]
        return score_sheet(self.theme, self.night, columns, rows)

    def team_names(self) -> list[str]:
        named = [team.name for team in self.deck.teams]
        return [*named, *(self.theme.say("team", number=n + 1) for n in range(len(named), 2))]

    def _contents(self) -> Figure:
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
        cells = [Captioned(paint, theme.say(label, count=count)) for paint, label, count in counted if count]
        return self._gallery(cells, across=3, height=28)

    def _from_blueprints(self) -> dict[str, Figure]:
        art, say, (first, second) = self.art, self.theme.say, example_cards(self.deck.blueprints)

        def card(face: Symbol, label: str) -> Captioned:
            return Captioned(card_cell(self.theme, face), say(label))

        def built(blueprint: Blueprint, label: str, mirrored: bool = False, stamp: str = "tick") -> Captioned:
            return Captioned(partial(self._built, blueprint, mirrored, stamp), say(label))

        example = [
            card(art.blueprint(first).front, "example_card"),
            Captioned(partial(self._through_goggles, first), say("example_seen")),
            built(first, "example_right"),
        ]
        judging = [
            card(art.blueprint(second).front, "example_card"),
            built(second, "example_right"),
            built(second, "example_wrong", mirrored=True, stamp="wrong"),
        ]
        stages = [
            card(art.level_back(first.level), "round_pick"),
            card(art.blueprint(first).front, "round_study"),
            Captioned(picture_cell(self.theme, "goggles", self.red), say("round_build")),
            built(first, "round_check"),
        ]
        mirrors = [
            card(art.blueprint(second).front, "mirrored_study"),
            built(second, "mirrored_build", mirrored=True),
            card(art.blueprint(second, mirrored=True).front, "mirrored_check"),
        ]
        with_a_badge = next((card for card in self.deck.blueprints if badged_bodies(art, card)), first)
        return {
            "example": self._gallery(example, across=3, height=39),
            "judging": self._gallery(judging, across=3, height=39),
            "card": fixed_figure(partial(card_anatomy, art, with_a_badge), height=118),
            "mirrored": self._gallery(mirrors, across=3, height=46),
            "round": self._gallery(stages, across=4, height=27),
        }

    def _built(self, card: Blueprint, mirrored: bool, stamp: str, box: Box) -> list[Item]:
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
        return [
            Path(rim, self.theme.palette["sky"], self.red, 1.4),
            clipped([self.theme.mirrored(tower, box.centre[0])], rim),
        ]

    def _cheats(self, width: float) -> list[Strip]:
        """Each card beside its full rule."""
        theme, teams, strips = self.theme, self.deck.teams, []
        least_row = Box(0, 0, width, 39 + 2 * PADDING)
        picture, words = split_columns(least_row.inset(PADDING), 28, Gap(4), REST, Gap(0.5))
        for index, card in enumerate(self.deck.cheats):
            items = [*card_cell(theme, self.art.cheat(card, teams[index % len(teams)]).front)(picture)]
            (rest,) = split_rows(words, Gap(1), REST)
            for text, style in (
                (card.name, Style("display", 14, self.night)),
                (card.text, Style("bold", 10.5, theme.ink)),
                (card.detail, Style("body", 10.5, theme.ink)),
            ):
                if text:
                    paragraph = theme.setter.flow(text, style, rest)
                    items += paragraph.lines
                    (rest,) = split_rows(rest, Gap(paragraph.height + 1), REST)
            row = least_row._replace(height=max(least_row.height, rest.y + PADDING))
            strips.append(
                Strip(row.height, [backdrop(theme, self.night, row), *items], PADDING, words=card.detail or card.text)
            )
        return strips


def _whole_rule(card: ActionCard) -> str:
    return Phrase(f"{card.text} {card.detail}", origin(card.detail or card.text))
