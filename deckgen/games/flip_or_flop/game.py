"""Flip or Flop, put together."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial

from deckgen.diagnostics import Finding
from deckgen.games.common.rulebook import BookletMatter, ProductWithBooklet, booklet_sections, read_brand, read_identity
from deckgen.games.common.starter_rules import unprinted_labels
from deckgen.games.flip_or_flop.art import look, other_pieces
from deckgen.games.flip_or_flop.art.block_chart import block_chart
from deckgen.games.flip_or_flop.art.booklet import booklet_matter
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.art.figures import TowerFigures, example_cards
from deckgen.games.flip_or_flop.art.guide import builders_guide
from deckgen.games.flip_or_flop.art.scenes import TowerScenes
from deckgen.games.flip_or_flop.art.starter import starter
from deckgen.games.flip_or_flop.model.deck import read_deck
from deckgen.games.flip_or_flop.model.demand import teams_at_once
from deckgen.games.flip_or_flop.reports.results import result_for
from deckgen.games.flip_or_flop.rules.remedies import advice_for_many, deck_findings
from deckgen.games.flip_or_flop.rules.slots import Slot
from deckgen.games.flip_or_flop.scoring.tower import Offer, Tower, study_all
from deckgen.games.flip_or_flop.spec.keys import DATA, KEY, BlueprintFurnitureSpec, FlipOrFlopSpec
from deckgen.games.flip_or_flop.spec_checks import spec_findings
from deckgen.illustration.brand import Look, Packaging
from deckgen.illustration.figures import Captioned
from deckgen.product.balance import ReportRequest
from deckgen.product.extras import (
    CardPanel,
    Editor,
    HasEditor,
    HasPreview,
    HasProofs,
    HasScreen,
    HasSolids,
    HasStarter,
    OnScreen,
    ProvedCard,
    Proves,
    ScreenGame,
    Starter,
)
from deckgen.product.game import AnyProduct, Game
from deckgen.product.product import Deck, Documents
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component
from deckgen.scene.pieces import PieceSet
from deckgen.scene.report import Chart, Report
from deckgen.scene.solid import Solid
from deckgen.spec.format import GameFormat
from deckgen.spec.loader import Spec
from deckgen.theme.theme import Theme

_PART = GameFormat(KEY, FlipOrFlopSpec, DATA, spec_findings, BlueprintFurnitureSpec)


class FlipOrFlop(
    ProductWithBooklet[FlipOrFlopSpec], HasStarter, HasSolids, HasProofs, HasPreview, HasEditor, HasScreen
):
    proves = Proves("blueprints", "blueprint")

    def __init__(self, spec: FlipOrFlopSpec, whole: Spec, theme: Theme) -> None:
        super().__init__(KEY, spec, theme)
        theme = self.theme
        self.deck = read_deck(spec, whole.shared.colours)
        identity = read_identity(spec).with_logo(look.logo(theme, self.title))
        self.art = CardArt(self.deck, theme, identity, whole.furniture(BlueprintFurnitureSpec))
        scenes = TowerScenes(self.art, example_cards(self.deck.blueprints))
        game_look = Look(scenes.cover, partial(look.pattern, theme), partial(look.trim, theme), look.GUIDE)
        self.brand = read_brand(spec, theme, theme.palette["night"], scenes.race, game_look, identity)
        self.decks.append(TowerCards(self))
        self.sections = booklet_sections(spec, _PART)
        self._whole = whole

    @cached_property
    def towers(self) -> list[Tower]:
        return study_all(self.deck)

    @cached_property
    def towers_by_id(self) -> dict[str, Tower]:
        return {tower.blueprint.id: tower for tower in self.towers}

    def rescoring(self, tower: Tower) -> Offer | None:
        return Slot.of(tower, self.deck, self.towers, self.art.room).rescoring(tower)

    def findings(self) -> Iterable[Finding]:
        return [*deck_findings(self.deck, self.towers, self.art.room), *unprinted_labels(self.theme, "tonight_flip")]

    def pieces(self) -> Sequence[PieceSet]:
        return [
            other_pieces.token_part(self.theme),
            block_chart(self.art)._replace(for_press=not self.spec.product.blocks),
        ]

    def documents(self) -> Documents:
        guide = {"builders-guide": lambda: builders_guide(self.art, self.towers)} if self.deck.blueprints else {}
        return {**super().documents(), **guide}

    def matter(self) -> BookletMatter:
        return booklet_matter(self.art, self.spec)

    def packaging(self) -> Packaging:
        say = partial(self.theme.say, blocks=self.deck.pool.total(), goggles=teams_at_once(self.deck))
        suffix = "_with_blocks" if self.spec.product.blocks else ""
        holds = partial(say, f"box_flip_or_flop{suffix}")
        return Packaging(lambda n: holds(cards=n), say(f"missing_flip_or_flop{suffix}"), say("needs_flip_or_flop"))

    def colours_to_tell_apart(self) -> Mapping[str, Colour]:
        return {piece.colour: self.deck.paints[piece.colour].colour for piece in self.deck.pool}

    def starter(self, cards_a_sheet: int) -> Starter | None:
        return starter(self.art, self.spec, self.brand, self.sections, cards_a_sheet)

    def solids(self) -> Sequence[Solid]:
        return other_pieces.real_blocks(self.deck)

    def proved_cards(self) -> Sequence[ProvedCard]:
        return [
            ProvedCard(str(tower.blueprint.id), f"level {tower.blueprint.level}", partial(result_for, tower))
            for tower in self.towers
        ]

    def advice(self, findings: Sequence[Finding]) -> str:
        return advice_for_many(findings)

    def panel(self, card: Component) -> CardPanel | None:
        from deckgen.games.flip_or_flop.reports.preview import tower_panel

        if card.kind != "blueprint":
            return None
        return tower_panel(self.art, self.towers_by_id[card.id], self.rescoring, self._deck_hash)

    def chart(self) -> Chart | None:
        from deckgen.games.flip_or_flop.reports.balance import balance_report
        from deckgen.games.flip_or_flop.reports.balance_panels import score_chart

        report = balance_report(self.deck, self.towers) if self.towers else None
        return score_chart(self.art, report) if report and report.levels else None

    def editor(self) -> Editor:
        from deckgen.games.flip_or_flop.editor.actions import TowerEditor

        return TowerEditor(self.art, self.towers, self.spec, self._whole)

    def screen(self, shown: OnScreen) -> ScreenGame | None:
        from deckgen.games.flip_or_flop.screen.facts import screen_game

        return screen_game(self.art, self.decks[0].cards(False), shown)

    @cached_property
    def _deck_hash(self) -> int:
        deck = self.deck
        towers = [(tower.blueprint.level, tower.blueprint.blocks, tower.score) for tower in self.towers]
        return hash((deck.physics, deck.team_count, *deck.levels.values(), *deck.pool.items(), *towers))


class TowerCards(Deck):
    spec_keys = ("blueprints", "cheats", "muddles", "blocks")

    def __init__(self, game: FlipOrFlop) -> None:
        super().__init__(KEY, game.title, game.theme)
        self._game = game

    def draw(self, mirrored: bool) -> Sequence[Component]:
        return self._game.art.all(mirrored)

    def pictured(self) -> Sequence[Captioned]:
        return TowerFigures(self._game.art).in_the_box(self._game.spec.product.blocks)

    def pile_name(self, card: Component) -> str:
        say = self.theme.say
        if card.kind == "cheat":
            team = next(team for team in self._game.deck.teams if team.id == card.group)
            return say("file_title", game=say("cheat"), part=team.name)
        return say("level", number=card.group) if card.kind == "blueprint" else say("muddle")

    def heading(self, card: Component) -> str:
        return f"Level {card.group}" if card.kind == "blueprint" else super().heading(card)

    def selectors(self, card: Component) -> Mapping[str, str]:
        return {"level": card.group} if card.kind == "blueprint" else {}

    def facts(self, card: Component) -> Mapping[str, object]:
        from deckgen.games.flip_or_flop.reports.changes import card_facts

        tower = self._game.towers_by_id.get(card.id) if card.kind == "blueprint" else None
        return card_facts(self._game.deck, tower, card)

    def report(self, request: ReportRequest) -> Report:
        from deckgen.games.flip_or_flop.reports.balance_panels import tower_report

        return tower_report(self.title, self._game.art, self._game.towers, request)

    def other_facts(self) -> Mapping[str, object]:
        return {f"{KEY}.blocks.{piece}": count for piece, count in self._game.deck.pool.items() if count}


def _product(whole: Spec, theme: Theme, _: Sequence[AnyProduct]) -> FlipOrFlop | None:
    return FlipOrFlop(spec, whole, theme) if (spec := whole.game(KEY, FlipOrFlopSpec)) else None


GAME = Game(
    _PART,
    _product,
    commands=("explain", "score", "generate", "subjects", "playtest", "calibrate"),
    selectors=("level",),
    proves=FlipOrFlop.proves,
)
