"""A blueprint together with what the checks worked out about it."""

from dataclasses import dataclass
from typing import NamedTuple

from deckgen.diagnostics import Finding, KeyPath, quoted
from deckgen.games.flip_or_flop.model.deck import Block, Blueprint, TowerDeck
from deckgen.games.flip_or_flop.physics.proof import Proof, prove, unproved
from deckgen.games.flip_or_flop.physics.solver import NoAnswerError, Solver
from deckgen.games.flip_or_flop.scoring.difficulty import ScoreParts, measure, score
from deckgen.running.progress import counted_off


@dataclass(frozen=True)
class Tower:
    blueprint: Blueprint
    proof: Proof
    parts: ScoreParts
    score: float

    @property
    def colours(self) -> list[str]:
        return [block.piece.colour for block in self.blueprint.blocks]

    @property
    def label(self) -> str:
        card = self.blueprint
        return f"{quoted(card.name)} ({card.id})" if card.name else quoted(card.id)

    @property
    def places(self) -> tuple[KeyPath, ...]:
        """Where a spec makes it, rebuilds it or moves it."""
        at = self.blueprint.at
        return at, (*at, "blocks"), (*at, "level")

    def block_label(self, index: int) -> str:
        return f"the {self.blueprint.blocks[index].piece} (block {index + 1})" if index >= 0 else "the table"

    def finding(self, code: str, message: str, *at: str | int, hint: str = "", other: "Tower | None" = None) -> Finding:
        ids = (*([other.blueprint.id] if other else []), self.blueprint.id)
        related = (*self.places, *(other.places if other else ()))
        about = tuple(map(str, ids))
        return Finding(code, f"{self.label} {message}", hint, (*self.blueprint.at, *at), about, related=related)


class Offer(NamedTuple):
    """A change to a tower that has been tried, and does what its words say."""

    words: str
    plain_words: str  # with no coordinates, and standing by themselves
    blocks: tuple[Block, ...]  # in the same order as before


def study(blueprint: Blueprint, deck: TowerDeck, solver: Solver) -> Tower:
    colours = [block.piece.colour for block in blueprint.blocks]
    proof = prove(blueprint.bodies, deck.physics, solver)
    try:
        parts = measure(proof, colours, deck.physics, deck.scoring_model)
    except NoAnswerError:
        proof = unproved(proof.structure)
        parts = measure(proof, colours, deck.physics, deck.scoring_model)
    return Tower(blueprint, proof, parts, score(parts, deck.weights))


def study_all(deck: TowerDeck) -> list[Tower]:
    solver = Solver()
    return [study(blueprint, deck, solver) for blueprint in counted_off(deck.blueprints, "tower")]
