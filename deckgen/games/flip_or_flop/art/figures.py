"""The pictures in the Flip or Flop booklet, drawn from the deck's own cards."""

from collections.abc import Sequence
from functools import partial

from deckgen.diagnostics import Phrase, origin
from deckgen.games.common.rulebook import Captioned, backdrop, fixed_figure, gallery, picture_cell, score_sheet
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.art.kit import token_picture
from deckgen.games.flip_or_flop.model import Blueprint
from deckgen.games.flip_or_flop.physics.placing import bounds
from deckgen.layout.frames import miniature
from deckgen.scene.items import Item, Path, Symbol, clipped, reflected
from deckgen.scene.paths import Box, around, ellipse, line, rectangle
from deckgen.scene.story import Figure, Painter, Strip
from deckgen.text.setting import Style


def example_cards(blueprints: Sequence[Blueprint]) -> tuple[Blueprint, Blueprint]:
    first = blueprints[0]
    return first, next((card for card in blueprints[1:] if card.level == first.level), first)


class Figures:
    def __init__(self, art: CardArt) -> None:
        self.art, self.look, self.deck = art, art.look, art.deck
        self.night, self.red = art.look.palette["night"], art.look.palette["alert"]

    def by_name(self) -> dict[str, Figure]:
        art, deck = self.art, self.deck
        muddles = [
            (self._card(art.muddle(card).front), Phrase(f"{card.text} {card.detail}", origin(card.detail or card.text)))
            for card in deck.muddles
        ]
        figures = {
            "contents": self._contents(),
            "set-up": fixed_figure(self._set_up, 72),
            "cheats": self._cheats,
            "muddles": gallery(self.look, self.night, muddles, 3, 48),
            "score-sheet": fixed_figure(self.score_sheet(), min(150, 14 * (deck.rounds + 2))),
        }
        return figures | (self._from_blueprints() if deck.blueprints else {})

    def score_sheet(self) -> Painter:
        say = self.look.say
        teams = self.team_names()
        rounds = [str(number) for number in range(1, self.deck.rounds + 1)]
        return score_sheet(
            self.look,
            self.night,
            [say("score_round"), say("score_level"), *teams],
            [*rounds, say("score_total"), say("score_tie")],
        )

    def team_names(self) -> list[str]:
        named = [team.name for team in self.deck.teams]
        return [*named, *(self.look.say("team", number=n + 1) for n in range(len(named), 2))]

    def _contents(self) -> Figure:
        art, deck, say = self.art, self.deck, self.look.say
        cheats = [art.cheat(deck.cheats[0], team).front for team in deck.teams[:2] if deck.cheats]
        counted: list[tuple[Painter, str, int]] = [
            (self._fan([art.level_back(level) for level in list(deck.levels)[:4]]), "blueprints", len(deck.blueprints)),
            (self._pool, "blocks", deck.pool.total()),
            (picture_cell(self.look, "goggles", self.red), "goggles", max(2, len(deck.teams))),
            (self._fan(cheats), "cheats", len(deck.cheats) * len(deck.teams)),
            (self._fan([art.muddle(card).front for card in deck.muddles[:3]]), "muddles", len(deck.muddles)),
            (lambda box: token_picture(art, box), "token", 1),
        ]
        cells = [(paint, say(f"contents_{what}", count=count)) for paint, what, count in counted if count]
        return gallery(self.look, self.night, cells, 3, 28)

    def _fan(self, faces: Sequence[Symbol]) -> Painter:
        def paint(box: Box) -> list[Item]:
            (x, y), middle = box.centre, (len(faces) - 1) / 2
            height = min(box.height * 0.88, box.width / (1 + 0.5 * middle))
            return [
                miniature(self.look, face, x + (n - middle) * height * 0.27, y, height, (n - middle) * 7)
                for n, face in enumerate(faces)
            ]

        return paint

    def _pool(self, box: Box) -> list[Item]:
        """One piece of each shape, in rows."""
        colours = list(self.deck.paints)
        pieces = sorted(
            self.deck.pool, key=lambda p: (colours.index(p.colour) - list(self.deck.shapes).index(p.shape)) % 4
        )
        shown = list({piece.shape: piece for piece in pieces}.values())[:12]
        rows = [shown[start::3] for start in range(min(3, len(shown)))]
        unit = min(
            box.width / max(sum(self.deck.shapes[piece.shape].width for piece in row) for row in rows) * 0.85,
            box.height / 3.2 / max(self.deck.shapes[piece.shape].height for piece in shown),
        )
        height = box.height / len(rows)
        return [
            item
            for n, row in enumerate(rows)
            for item in self.art.blocks.row(row, Box(box.x, box.y + n * height, box.width, height), unit, 1.2)
        ]

    def _set_up(self, box: Box) -> list[Item]:
        look, deck, (x, _) = self.look, self.deck, box.centre
        label = Style("bold", 8.5, look.ink, "centre", 1.1)
        items = [backdrop(look, self.night, box), *self._pool(around(x, 48, 48, 27))]
        items += look.type.fit(look.say("set_up_pool"), label, around(x, 67, 50, 6))
        items += look.type.fit(look.say("set_up_piles"), label, around(x, 26, 54, 6))
        levels = list(deck.levels)
        pitch = min(13.2, 54 / len(levels))
        for n, level in enumerate(levels):
            for lift in (0.9, 0):
                centre = x + (n - (len(levels) - 1) / 2) * pitch + lift / 2
                items.append(
                    miniature(
                        look,
                        self.art.level_back(level),
                        centre,
                        13.5 + lift,
                        min(16, 11.5 * look.card.height / look.card.width),
                    )
                )
        for side in (0, 1):
            team = deck.teams[side] if side < len(deck.teams) else None
            colour = team.colour if team else self.night
            mat = Box(box.right - 32.5 if side else box.x + 2.5, 2.5, 30, box.height - 5)
            middle = mat.centre[0]
            items += [
                Path(rectangle(mat, 2), look.paper, colour, 0.6),
                *look.type.fit(
                    self.team_names()[side], label._replace(font="display", size_pt=10), around(middle, 8.5, 27, 7)
                ),
                look.picture("goggles", around(middle, 21, 24), colour),
            ]
            if team:
                items += self._fan([self.art.cheat(card, team).front for card in deck.cheats[:3]])(
                    around(middle, 40, 28, 20)
                )
            if not side:
                items += token_picture(self.art, around(middle, 60, 15))
        return items

    def _from_blueprints(self) -> dict[str, Figure]:
        look, say, card = self.look, self.look.say, self._card
        first, second = example_cards(self.deck.blueprints)

        def built(blueprint: Blueprint, mirrored: bool, stamp: str) -> Painter:
            def paint(box: Box) -> list[Item]:
                tower = self.art.blocks.tower_in(blueprint, box.inset(2.5, 1), 8)
                return [
                    Path(line(box.x, box.bottom - 0.8, box.right, box.bottom - 0.8), stroke=look.ink, width=0.5),
                    *([reflected(tower, box.centre[0])] if mirrored else tower),
                    look.picture(stamp, Box(box.right - 7, box.y, 7, 7)),
                ]

            return paint

        def seen(box: Box) -> list[Item]:
            lens = box.inset(0.5, box.height * 0.08)
            tower = reflected(self.art.blocks.tower_in(first, lens.inset(5, 4), 8), box.centre[0])
            return [Path(rectangle(lens, 8), look.palette["sky"], self.red, 1.4), clipped([tower], rectangle(lens, 8))]

        example: list[Captioned] = [
            (card(self.art.blueprint(first).front), say("example_card")),
            (seen, say("example_seen")),
            (built(first, False, "tick"), say("example_right")),
        ]
        judging: list[Captioned] = [
            (card(self.art.blueprint(second).front), say("example_card")),
            (built(second, False, "tick"), say("example_right")),
            (built(second, True, "wrong"), say("example_wrong")),
        ]
        stages: list[Captioned] = [
            (card(self.art.level_back(first.level)), say("round_pick")),
            (card(self.art.blueprint(first).front), say("round_study")),
            (picture_cell(look, "goggles", self.red), say("round_build")),
            (built(first, False, "tick"), say("round_check")),
        ]
        mirrors: list[Captioned] = [
            (card(self.art.blueprint(second).front), say("mirrored_study")),
            (built(second, True, "tick"), say("mirrored_build")),
            (card(self.art.blueprint(second, mirrored=True).front), say("mirrored_check")),
        ]
        return {
            "example": gallery(look, self.night, example, 3, 39),
            "judging": gallery(look, self.night, judging, 3, 39),
            "card": fixed_figure(partial(self._anatomy, first), 118),
            "mirrored": gallery(look, self.night, mirrors, 3, 46),
            "round": gallery(look, self.night, stages, 4, 27),
        }

    def _anatomy(self, card: Blueprint, box: Box) -> list[Item]:
        """One card, large, with a line from each part to its explanation."""
        look, art = self.look, self.art
        scale = min((box.height - 8) / look.card.height, box.width * 0.56 / look.card.width)
        shown = around(
            4 + look.card.width * scale / 2, box.centre[1], look.card.width * scale, look.card.height * scale
        )
        items = [
            backdrop(look, self.night, box),
            miniature(look, art.blueprint(card).front, *shown.centre, shown.height),
        ]
        left, right, _ = bounds(card.bodies)
        last = max(card.bodies, key=lambda body: body.right)
        tower_x = look.card.width / 2 + (last.centre[0] - (left + right) / 2) * art.scales[card.level]
        points = {
            "anatomy_name": (art.room.right - 3, art.frames.header.centre[1]),
            **({"anatomy_grid": (art.room.right - 3, art.room.y + art.room.height * 0.3)} if look.grid else {}),
            "anatomy_marks": (tower_x + 3, art.ground - last.centre[1] * art.scales[card.level]),
            **({"anatomy_list": (art.room.right - 8, art.ground + 4 * look.zoom)} if look.block_list else {}),
        }
        for index, (label, (x, y)) in enumerate(points.items()):
            words = Box(
                shown.right + 7,
                3 + index * (box.height - 6) / len(points),
                box.right - shown.right - 10,
                (box.height - 6) / len(points),
            )
            spot = shown.x + x * scale, shown.y + y * scale
            items += [
                Path(line(*spot, words.x - 1.5, words.centre[1]), stroke=look.ink, width=0.35),
                Path(ellipse(*spot, 1.1), look.gold, look.ink, 0.35),
                *look.type.fit(look.say(label), Style("bold", 10.5, look.ink, leading=1.2), words),
            ]
        return items

    def _card(self, face: Symbol) -> Painter:
        look = self.look
        aspect = look.card.height / look.card.width
        return lambda box: [miniature(look, face, *box.centre, min(box.height, box.width * aspect))]

    def _cheats(self, width: float) -> list[Strip]:
        """Each card beside its full rule."""
        look, teams, strips = self.look, self.deck.teams, []
        picture = Box(2.5, 2.5, 28, 39)
        for index, card in enumerate(self.deck.cheats):
            items, y = [*self._card(self.art.cheat(card, teams[index % len(teams)]).front)(picture)], picture.y + 1
            for text, style in (
                (card.name, Style("display", 14, self.night)),
                (card.text, Style("bold", 10.5, look.ink)),
                (card.detail, Style("body", 10.5, look.ink)),
            ):
                if text:
                    lines, used = look.type.flow(text, style, picture.right + 4, y, width - picture.right - 7)
                    items, y = [*items, *lines], y + used + 1
            row = Box(0, 0, width, max(y, picture.bottom) + 2.5)
            strips.append(Strip(row.height, [backdrop(look, self.night, row), *items], 2.5))
        return strips
