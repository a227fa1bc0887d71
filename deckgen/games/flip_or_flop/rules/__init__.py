"""Internal. What a Flip or Flop deck needs in order to be played. `codes.py` declares each rule."""

from collections.abc import Sequence
from dataclasses import replace

from deckgen.diagnostics import Finding
from deckgen.games.flip_or_flop import codes
from deckgen.games.flip_or_flop.model import Deck
from deckgen.games.flip_or_flop.rules.every import broken_rules
from deckgen.games.flip_or_flop.rules.rescoring import Slot
from deckgen.games.flip_or_flop.tower import Tower
from deckgen.scene.paths import Box

_MOST_RESCORED, _LARGEST_RESCORED_DECK = 3, 1000  # each offer is checked against the whole deck


def deck_findings(deck: Deck, towers: Sequence[Tower], room: Box) -> list[Finding]:
    """With checked changes as their remedies. `room` is what a card has for its tower."""
    findings, by_place = broken_rules(deck, towers, room, with_moves=True), {t.blueprint.at: t for t in towers}
    strays = [f.at for f in findings if f.code in (codes.UNBALANCED, codes.DIFFICULTY_BAND)]
    for at in list(dict.fromkeys(strays))[: _MOST_RESCORED if len(towers) <= _LARGEST_RESCORED_DECK else 0]:
        tower = by_place[at]
        if offer := Slot.of(tower, deck, towers, room).rescoring(tower):
            hint = f"In {tower.label}: {offer.words[0].lower()}{offer.words[1:]}"
            is_about_it = (f.at == at and f.code in (codes.UNBALANCED, codes.DIFFICULTY_BAND) for f in findings)
            findings = [replace(f, hint=hint) if is_own else f for f, is_own in zip(findings, is_about_it)]
    return findings
