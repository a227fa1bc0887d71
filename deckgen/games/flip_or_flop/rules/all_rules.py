"""Runs every rule."""

from collections.abc import Sequence

from deckgen.diagnostics import Finding
from deckgen.games.flip_or_flop.model.deck import TowerDeck
from deckgen.games.flip_or_flop.model.scale import level_scales
from deckgen.games.flip_or_flop.rules import balance, fit, likeness, physics, pool, twins
from deckgen.games.flip_or_flop.scoring.tower import Tower
from deckgen.scene.paths import Box


def broken_rules(deck: TowerDeck, towers: Sequence[Tower], room: Box, with_moves: bool = False) -> list[Finding]:
    """The findings of every rule, less those that blueprints waive. `room` is what a card has for its tower."""
    scales = level_scales(deck, room)
    found = [
        *physics.physics_findings(deck, towers, with_moves),
        *physics.tilt_findings(deck, towers),
        *pool.pool_findings(deck, towers),
        *pool.team_findings(deck),
        *pool.count_findings(deck, towers),
        *twins.twin_findings(deck, towers),
        *balance.score_findings(deck, towers),
        *balance.balance_findings(deck, towers),
        *likeness.look_alike_findings(deck, towers, scales),
        *likeness.fine_offset_findings(deck, towers, scales),
        *fit.fit_findings(towers, scales, room),
    ]
    waived = {card.id: card.waived for card in deck.blueprints}
    return [f for f in found if not (f.blueprints and all(f.code in waived[card] for card in f.blueprints))]
