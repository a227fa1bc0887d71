"""Flip or Flop, put together."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar

from deckgen.diagnostics import Finding
from deckgen.games.common.rulebook import booklet_findings, rules_story, titled_page
from deckgen.games.flip_or_flop.art import kit
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.art.figures import Figures, example_cards
from deckgen.games.flip_or_flop.art.guide import builders_guide
from deckgen.games.flip_or_flop.model import KEY, read_deck
from deckgen.games.flip_or_flop.physics.solver import Solver
from deckgen.games.flip_or_flop.rules import balance, fit, likeness, physics, pool
from deckgen.games.flip_or_flop.spec_checks import deck_findings
from deckgen.games.flip_or_flop.tower import Tower, study
from deckgen.layout.branding import brand_findings, read_brand
from deckgen.layout.theme import Look
from deckgen.paper.boxes.tuck import tuck_box
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component, KitPart
from deckgen.scene.story import Story

RULES = (
    physics.physics_findings,
    pool.pool_findings,
    pool.count_findings,
    likeness.twin_findings,
    likeness.look_alike_findings,
    balance.score_findings,
    balance.balance_findings,
)

# What a booklet's `{placeholders}` can name.
FACTS = (
    "title", "rounds", "blueprints", "blocks", "piles", "lowest_level", "top_level", "closed_levels", "cheats",
    "muddles", "muddles_each", "team_size", "first_team", "second_team", "example_level", "first_card", "second_card",
)  # fmt: skip


class FlipOrFlop:
    key: ClassVar[str] = KEY

    def __init__(self, data: dict[str, Any], look: Look) -> None:
        self.title: str = data["title"]
        self.look, self.deck = look, read_deck(data, look)
        self.art = CardArt(self.deck, look, self.title)
        self._brand = read_brand(data, look, look.palette["night"], partial(kit.hero, self.art))
        self._data = data

    @staticmethod
    def spec_findings(spec: dict[str, Any]) -> Iterator[Finding]:
        yield from deck_findings(spec)
        yield from brand_findings(spec, KEY)
        yield from booklet_findings(spec, KEY, FACTS)

    @cached_property
    def towers(self) -> list[Tower]:
        solver = Solver()
        return [study(blueprint, self.deck, solver) for blueprint in self.deck.blueprints]

    def findings(self) -> Iterator[Finding]:
        found = [finding for rule in RULES for finding in rule(self.deck, self.towers)]
        found += likeness.fine_offset_findings(self.towers, self.art.scales)
        found += fit.fit_findings(self.towers, self.art.scales, self.art.room)
        waived = {card.id: card.waived for card in self.deck.blueprints}
        return (f for f in found if not (f.blueprints and all(f.code in waived[card] for card in f.blueprints)))

    def cards(self, mirrored: bool) -> Sequence[Component]:
        return self.art.all(mirrored)

    def kit(self) -> Sequence[KitPart]:
        deck = self.deck
        cards = len(deck.blueprints) + len(deck.cheats) * len(deck.teams) + len(deck.muddles)
        contents = self.look.say("box_flip_or_flop", cards=cards, blocks=deck.pool.total())
        box = [tuck_box(self.look, self._brand, cards, contents)] if cards else []
        return [kit.token_part(self.art), kit.block_chart(self.art), *box]

    def booklet(self) -> Story:
        deck, look, figures = self.deck, self.look, Figures(self.art)
        closed = [level for level in deck.levels.values() if not level.cheats]
        has = {"blueprints": deck.blueprints, "cheats": deck.cheats, "muddles": deck.muddles, "closed-levels": closed}
        spare = titled_page(look, self._brand.colour, look.say("score_sheet"), figures.score_sheet())
        parts = [part for part, present in has.items() if present]
        return rules_story(
            look, self._brand, self._data["booklet"], self._facts(figures.team_names()), parts, figures.by_name(), spare
        )

    def guides(self) -> Mapping[str, Story]:
        return {"builders-guide": builders_guide(self.art.blocks, self.title, self.towers)} if self.towers else {}

    def colours_to_tell_apart(self) -> Mapping[str, Colour]:
        return {piece.colour: self.deck.paints[piece.colour].colour for piece in self.deck.pool}

    def _facts(self, teams: list[str]) -> dict[str, object]:
        deck, levels = self.deck, list(self.deck.levels)
        examples = example_cards(deck.blueprints) if deck.blueprints else ()
        names = [card.name or card.id for card in examples] or ["", ""]
        return {
            "title": self.title,
            "rounds": deck.rounds,
            "blueprints": len(deck.blueprints),
            "blocks": deck.pool.total(),
            "piles": len(levels),
            "lowest_level": levels[0],
            "top_level": levels[-1],
            "closed_levels": ", ".join(str(level.number) for level in deck.levels.values() if not level.cheats),
            "cheats": len(deck.cheats),
            "muddles": len(deck.muddles),
            "muddles_each": len(deck.muddles) // len(teams),
            "team_size": max(1, self._data["players"][1] // len(teams)),
            "first_team": teams[0],
            "second_team": teams[1],
            "example_level": examples[0].level if examples else levels[0],
            "first_card": names[0],
            "second_card": names[1],
        }
