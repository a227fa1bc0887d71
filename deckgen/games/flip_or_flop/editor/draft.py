"""A blueprint on its way between the page and the spec."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError, quoted
from deckgen.files.destination import sha256
from deckgen.games.flip_or_flop.model.deck import Block, Blueprint, TowerDeck, read_blueprint
from deckgen.games.flip_or_flop.spec.details import details
from deckgen.games.flip_or_flop.spec.keys import BlueprintSpec
from deckgen.spec.schema.binder import bind
from deckgen.spec.schema.json_schema import Schema
from deckgen.spec.schema.validation import require_valid

Json = Mapping[str, object]


class Draft(NamedTuple):
    card: Blueprint  # which may have no blocks yet
    origins: tuple[int | None, ...]  # of each block, in the card as it was opened
    version: str  # of that card; empty for a new one

    def with_blocks(self, blocks: Sequence[Block], origins: Sequence[int | None]) -> "Draft":
        return Draft(replace(self.card, blocks=tuple(blocks)), tuple(origins), self.version)

    def as_json(self) -> Json:
        card = self.card
        blocks = [block.as_values() for block in card.blocks]
        values = {"id": card.id, "name": card.name, "level": card.level, "blocks": blocks}
        values |= {"setting": card.setting} if card.setting else {}
        values |= {"facing": card.facing} if card.facing != "right" else {}
        return {"card": values, "origins": self.origins, "version": self.version}


def opened(card: Blueprint) -> Draft:
    return Draft(card, tuple(range(len(card.blocks))), version_of(card))


def version_of(card: Blueprint) -> str:
    """A digest of the card, without the declared score, which saving works out afresh."""
    facts = card.name, card.level, card.setting, card.facing, [*map(Block.as_values, card.blocks)]
    return sha256(repr(facts).encode())[:16]


def read_draft(given: object, deck: TowerDeck, schema: Schema) -> Draft:
    """Checks and reads a draft from the page, given a blueprint's schema."""
    match given:
        case {"card": {"blocks": list(blocks)} as card, "origins": list(origins), "version": str(version)}:
            stand_in = [{"shape": "any", "colour": "any", "x": 0}]
            require_valid({**card, "blocks": blocks or stand_in}, schema)
        case _:
            raise DeckgenError("That is not a draft.")
    spec = bind(BlueprintSpec, card)
    known = [origin for origin in origins if origin is not None]
    if len(origins) != len(blocks) or not all(type(n) is int and n >= 0 for n in known) or len(set(known)) < len(known):
        raise DeckgenError("That is not a draft.")
    for what, names, defined in (
        ("level", [spec.level], deck.levels),
        ("shape", [block.shape for block in spec.blocks], deck.shapes),
        ("colour", [block.colour for block in spec.blocks], deck.paints),
        ("detail", [block.detail for block in spec.blocks if block.detail], details()),
    ):
        if missing := [name for name in names if name not in defined]:
            advice = "Put it back, or discard this draft."
            raise DeckgenError(f"The spec has no {what} {quoted(missing[0])} any more. {advice}")
    if any(block.face != "front" and deck.shapes[block.shape].kind != "box" for block in spec.blocks):
        raise DeckgenError("Only a box can show another face.")
    return Draft(read_blueprint(spec, deck.shapes, deck.physics.slack), tuple(origins), version)
