"""Flip or Flop, put together."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial

from deckgen.diagnostics import Finding
from deckgen.games.common.game import CardPanel, Chart, Game, ProvedCard, Proves
from deckgen.games.common.rulebook import BookletMatter, read_brand
from deckgen.games.flip_or_flop.art import kit
from deckgen.games.flip_or_flop.art.block_chart import block_chart
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.art.figures import Figures, example_cards
from deckgen.games.flip_or_flop.art.guide import builders_guide
from deckgen.games.flip_or_flop.model import read_deck
from deckgen.games.flip_or_flop.results import result_for
from deckgen.games.flip_or_flop.rules import deck_findings
from deckgen.games.flip_or_flop.spec import KEY, BlueprintFurnitureSpec, Facts, FlipOrFlopSpec
from deckgen.games.flip_or_flop.spec_checks import spec_findings
from deckgen.games.flip_or_flop.tower import Tower, study_all
from deckgen.layout.branding import Packaging
from deckgen.layout.theme import Theme
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component, KitPart
from deckgen.scene.story import Story
from deckgen.spec.loading import Spec


class FlipOrFlop(Game[FlipOrFlopSpec]):
    key, spec_type, furniture_type = KEY, FlipOrFlopSpec, BlueprintFurnitureSpec
    commands = ("explain", "report", "score", "generate", "playtest", "calibrate")
    selectors = ("level",)
    proves = Proves("blueprints", "blueprint")

    def __init__(self, spec: FlipOrFlopSpec, whole: Spec, theme: Theme) -> None:
        super().__init__(spec, whole, theme)
        self.deck = read_deck(spec, whole.shared.colours)
        self.art = CardArt(self.deck, theme, self.title, whole.furniture(BlueprintFurnitureSpec))
        self.brand = read_brand(spec, theme, theme.palette["night"], partial(kit.hero, self.art))

    @classmethod
    def spec_findings(cls, spec: FlipOrFlopSpec) -> Iterable[Finding]:
        return spec_findings(spec)

    @cached_property
    def towers(self) -> list[Tower]:
        return study_all(self.deck)

    def findings(self) -> Iterable[Finding]:
        return deck_findings(self.deck, self.towers, self.art.room)

    def proved_cards(self) -> Sequence[ProvedCard]:
        return [ProvedCard(card.id, f"level {card.level}", card) for card in map(result_for, self.towers)]

    def cards(self, mirrored: bool) -> Sequence[Component]:
        return self.art.all(mirrored)

    def selected_by(self, card: Component) -> Mapping[str, str]:
        return {"level": card.group} if card.kind == "blueprint" else {}

    def kit(self) -> Sequence[KitPart]:
        return [kit.token_part(self.theme), block_chart(self.art)]

    def packaging(self) -> Packaging | None:
        contents = self.theme.say("box_flip_or_flop", cards=self.deck.card_count, blocks=self.deck.pool.total())
        return Packaging(self.brand, self.deck.card_count, contents) if self.deck.card_count else None

    def booklet_matter(self) -> BookletMatter:
        deck, figures = self.deck, Figures(self.art)
        has = {
            "blueprints": deck.blueprints,
            "cheats": deck.cheats,
            "muddles": deck.muddles,
            "closed-levels": deck.closed_levels,
        }
        parts = [part for part, present in has.items() if present]
        return BookletMatter(
            self._facts(figures.team_names())._asdict(), parts, figures.by_name(), figures.score_sheet()
        )

    def guides(self) -> Mapping[str, Story]:
        return {"builders-guide": builders_guide(self.art, self.towers)} if self.towers else {}

    def colours_to_tell_apart(self) -> Mapping[str, Colour]:
        return {piece.colour: self.deck.paints[piece.colour].colour for piece in self.deck.pool}

    def preview_heading(self, card: Component) -> str:
        return f"Level {card.group}" if card.kind == "blueprint" else super().preview_heading(card)

    def preview_panel(self, card: Component) -> CardPanel | None:
        from deckgen.games.flip_or_flop.preview import tower_panel

        return tower_panel(self.art, self._towers_by_id[card.id]) if card.kind == "blueprint" else None

    def preview_chart(self) -> Chart | None:
        from deckgen.games.flip_or_flop.preview import balance_chart

        return balance_chart(self.art, self.towers) if self.towers else None

    @cached_property
    def _towers_by_id(self) -> dict[str, Tower]:
        return {tower.blueprint.id: tower for tower in self.towers}

    def _facts(self, teams: list[str]) -> Facts:
        deck, levels = self.deck, list(self.deck.levels)
        examples = example_cards(deck.blueprints) if deck.blueprints else ()
        first_card, second_card = [card.name or card.id for card in examples] or ["", ""]
        return Facts(
            title=self.title,
            rounds=deck.rounds,
            blueprints=len(deck.blueprints),
            blocks=deck.pool.total(),
            piles=len(levels),
            lowest_level=levels[0],
            top_level=levels[-1],
            closed_levels=", ".join(map(str, deck.closed_levels)),
            cheats=len(deck.cheats),
            muddles=len(deck.muddles),
            muddles_each=len(deck.muddles) // len(teams),
            team_size=max(1, self.spec.players[1] // len(teams)),
            first_team=teams[0],
            second_team=teams[1],
            example_level=examples[0].level if examples else levels[0],
            first_card=first_card,
            second_card=second_card,
        )


GAME = FlipOrFlop
