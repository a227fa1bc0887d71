"""A blueprint together with what the checks worked out about it."""

from dataclasses import dataclass

from deckgen.diagnostics import Finding, quoted
from deckgen.games.flip_or_flop.difficulty import Parts, measure, score
from deckgen.games.flip_or_flop.model import Blueprint, Deck
from deckgen.games.flip_or_flop.physics.proof import Proof, prove
from deckgen.games.flip_or_flop.physics.solver import Solver


@dataclass(frozen=True)
class Tower:
    blueprint: Blueprint
    proof: Proof
    parts: Parts
    score: float

    @property
    def colours(self) -> list[str]:
        return [block.piece.colour for block in self.blueprint.blocks]

    @property
    def label(self) -> str:
        card = self.blueprint
        return f"{quoted(card.name)} ({card.id})" if card.name else quoted(card.id)

    def block_label(self, index: int) -> str:
        return f"the {self.blueprint.blocks[index].piece} (block {index + 1})" if index >= 0 else "the table"

    def finding(self, code: str, message: str, *at: str | int, hint: str = "", other: "Tower | None" = None) -> Finding:
        ids = (*([other.blueprint.id] if other else []), self.blueprint.id)
        return Finding(code, f"{self.label} {message}", hint, (*self.blueprint.at, *at), tuple(map(str, ids)))


def study(blueprint: Blueprint, deck: Deck, solver: Solver) -> Tower:
    proof = prove(blueprint.bodies, deck.physics, solver)
    parts = measure(proof, [block.piece.colour for block in blueprint.blocks], deck.physics)
    return Tower(blueprint, proof, parts, score(parts, deck.weights))


def study_all(deck: Deck) -> list[Tower]:
    solver = Solver()
    return [study(blueprint, deck, solver) for blueprint in deck.blueprints]
