"""Heads Up!, put together."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from deckgen.diagnostics import Finding
from deckgen.games.common.rulebook import booklet_findings, rules_story, titled_page
from deckgen.games.heads_up import kit, rules
from deckgen.games.heads_up.cards import HeadArt
from deckgen.games.heads_up.figures import Figures
from deckgen.games.heads_up.model import KEY, read_deck
from deckgen.layout.branding import brand_findings, read_brand
from deckgen.layout.theme import Look
from deckgen.paper.boxes.tuck import tuck_box
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component, KitPart
from deckgen.scene.story import Story

# What a booklet's `{placeholders}` can name.
FACTS = ("title", "heads", "tops", "bottoms", "sets", "cards", "tokens", "target", "first_head", "second_head")


class HeadsUp:
    key: ClassVar[str] = KEY

    def __init__(self, data: dict[str, Any], look: Look) -> None:
        self.title: str = data["title"]
        self.look, self.deck = look, read_deck(data, look)
        self.art = HeadArt(self.deck, look, self.title)
        self._brand = read_brand(data, look, self.art.colour, partial(kit.hero, self.art))
        self._wording = data["booklet"]

    @staticmethod
    def spec_findings(spec: dict[str, Any]) -> Iterator[Finding]:
        yield from rules.half_findings(spec)
        yield from brand_findings(spec, KEY)
        yield from booklet_findings(spec, KEY, FACTS)

    def findings(self) -> Iterator[Finding]:
        return rules.deck_findings(self.deck)

    def cards(self, mirrored: bool) -> Sequence[Component]:
        return self.art.all(mirrored)

    def kit(self) -> Sequence[KitPart]:
        contents = self.look.say("box_heads_up", cards=self.deck.card_count)
        return [*kit.parts(self.art), tuck_box(self.look, self._brand, self.deck.card_count, contents)]

    def booklet(self) -> Story:
        deck, figures = self.deck, Figures(self.art)
        first, second = (
            head.name or self.look.say(words) for head, words in zip(figures.swapped, ("swap_first", "swap_second"))
        )
        facts = {
            "title": self.title,
            "heads": len(deck.heads),
            "tops": len(deck.tops),
            "bottoms": len(deck.bottoms),
            "sets": len(deck.sets),
            "cards": deck.card_count,
            "tokens": deck.tokens,
            "target": deck.target,
            "first_head": first,
            "second_head": second,
        }
        spare = titled_page(self.look, self.art.colour, self.look.say("score_sheet"), figures.score_sheet())
        parts = ["reference"] if deck.reference else []
        return rules_story(self.look, self._brand, self._wording, facts, parts, figures.by_name(), spare)

    def guides(self) -> Mapping[str, Story]:
        return {}

    def colours_to_tell_apart(self) -> Mapping[str, Colour]:
        return {}  # every half has a shape of its own, or the colour-blind rule says so
