"""Why one tower stands or falls, in words."""

from collections.abc import Callable
from functools import cached_property

from deckgen.games.flip_or_flop.model.deck import TowerDeck
from deckgen.games.flip_or_flop.physics.bodies import Contact
from deckgen.games.flip_or_flop.physics.proof import weakest_joint
from deckgen.games.flip_or_flop.physics.solver import Solver
from deckgen.games.flip_or_flop.physics.statics import Tipping
from deckgen.games.flip_or_flop.rules.physics import checked_move, describe, toppling
from deckgen.games.flip_or_flop.scoring.tower import Offer, Tower


class Explanation:
    def __init__(self, tower: Tower, deck: TowerDeck, rescoring: Callable[[Tower], Offer | None]) -> None:
        self.tower = tower
        self.deck = deck
        self._rescoring = rescoring

    @cached_property
    def weakest(self) -> Tipping | None:
        proof = self.tower.proof
        return weakest_joint(proof, self.deck.physics) or next((fault.tipping for fault in proof.faults), None)

    @cached_property
    def verdict(self) -> list[str]:
        tower, proof, physics = self.tower, self.tower.proof, self.deck.physics
        lines = [f"It {describe(tower, fault, physics)}." for fault in proof.faults]
        if not proof.faults:
            lines.append(f"It stands with a margin of {proof.margin_mm:g} mm; {physics.min_margin_mm:g} mm is needed.")
        elif move := checked_move(tower, self.deck, Solver()):
            lines.append(move.words)
        if weakest := self.weakest:
            lines.append(f"Weakest joint: {self.joint(weakest.contact)}. It gives way to the {weakest.direction}.")
        if (tilt := proof.tilt) and not proof.faults:
            least = self.deck.levels[tower.blueprint.level].min_tilt_deg
            after = f"Past that, {toppling(tower, tilt)}." if tilt.direction else "It holds at that in every direction."
            lines.append(f"Tilt: {tilt.degrees:g} degrees; {least:g} is needed. {after}")
        if not proof.faults and (offer := self._rescoring(tower)):
            lines.append(f"Its score of {tower.score:g} is outside its level. {offer.words}")
        return lines

    def words(self) -> list[str]:
        tower, proof, unit, written = self.tower, self.tower.proof, self.deck.physics.unit_mm, self.deck.as_written
        heading = f"{tower.label}, level {tower.blueprint.level}, difficulty {tower.score:g}"
        lines = [heading, *self.verdict, *self._with_a_shaky_hand(), "", "Contacts:"]
        for c in proof.structure.contacts:
            span = f"from x = {written(c.left)} to {written(c.right)} ({(c.right - c.left) * unit:g} mm)"
            lines.append(f"  {self.joint(c)}, {span}")
        lines += ["", "Build steps:"] if proof.order else []
        for step, block in enumerate(proof.order or (), 1):
            body = proof.structure.bodies[block]
            lines.append(f"  {step}. {tower.block_label(block)} at x = {written(body.x)}, y = {written(body.y)}")
        return lines

    def _with_a_shaky_hand(self) -> list[str]:
        from deckgen.games.flip_or_flop.physics.shaky import survival  # which needs numpy

        if not (order := self.tower.proof.order):
            return []
        physics = self.deck.physics
        share, falls = survival(self.tower.proof, physics, Solver())
        lines = [
            f"With each block set about {physics.placing_error_mm:g} mm off, {100 * share:.0f} builds in 100 stand."
        ]
        if round(100 * (worst := max(falls))):
            block = self.tower.block_label(order[step := falls.index(worst)])
            lines.append(
                f"Step {step + 1} is the likeliest to fail, in {100 * worst:.0f} of 100: setting down {block}."
            )
        return lines

    def joint(self, contact: Contact) -> str:
        return f"{self.tower.block_label(contact.upper)} on {self.tower.block_label(contact.lower)}"
