"""Cards from which "identical" cannot be judged."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from deckgen.diagnostics import Finding
from deckgen.games.flip_or_flop import codes
from deckgen.games.flip_or_flop.model.deck import TowerDeck
from deckgen.games.flip_or_flop.model.similar_blocks import LookAlikes
from deckgen.games.flip_or_flop.physics.bodies import Body
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.scoring.tower import Tower

FINEST_OFFSET_MM = 1.5  # on the card


def look_alike_findings(deck: TowerDeck, towers: Sequence[Tower], scales: Mapping[int, float]) -> Iterator[Finding]:
    likeness = LookAlikes(deck)
    for twins in likeness.twins():
        cards = (tower.blueprint for tower in towers if twins.are_alike_at(scales[tower.blueprint.level]))
        if ids := tuple(str(card.id) for card in cards if twins.first in card.needs or twins.second in card.needs):
            message = f"the {twins.second} and the {twins.first} {twins.reason}"
            yield Finding(twins.code, message, at=deck.pool_at[twins.second], blueprints=ids)
    if deck.has_one_depth:
        return
    for tower in towers:
        doubts = (likeness.doubt(b.piece, b.pose, scales[tower.blueprint.level]) for b in tower.blueprint.blocks)
        if found := next(((index, doubt) for index, doubt in enumerate(doubts) if doubt), None):
            yield tower.finding(codes.LOOK_ALIKE, f"shows {tower.block_label(found[0])} {found[1]}", "blocks", found[0])


def fine_offset_findings(deck: TowerDeck, towers: Sequence[Tower], scales: Mapping[int, float]) -> Iterator[Finding]:
    for tower in towers:
        scale = scales[tower.blueprint.level]
        if found := fine_offset(tower.blueprint.bodies, scale, deck.physics.slack):
            first, second, offset = found
            apart = "1 unit" if round(offset, 3) == 1 else f"{offset:.3g} units"
            apart = f"{offset * deck.physics.unit_mm:.3g} mm" if deck.is_measured else apart
            message = (
                f"has {tower.block_label(second)} {apart} from lining up with {tower.block_label(first)}: "
                f"{offset * scale:.2f} mm on the card, where {FINEST_OFFSET_MM} mm can be seen"
            )
            yield tower.finding(codes.FINE_OFFSET, message, "blocks", second)


def fine_offset(bodies: Sequence[Body], scale_mm: float, slack: float) -> tuple[int, int, float] | None:
    """Two neighbouring blocks with sides that are nearly, but not quite, in line."""
    finest, near = FINEST_OFFSET_MM / scale_mm - TOLERANCE, slack + TOLERANCE
    for (first, a), (second, b) in combinations(enumerate(bodies), 2):
        if a.y <= b.top + near and b.y <= a.top + near:
            for offset in (a.x - b.x, a.right - b.right, a.x - b.right, a.right - b.x):
                if near < abs(offset) < finest and not _is_a_thickness(offset, a, b, bodies, near):
                    return first, second, abs(offset)
    return None


def _is_a_thickness(offset: float, a: Body, b: Body, bodies: Sequence[Body], near: float) -> bool:
    """Whether the two sides are apart only by a thin block: one of these two, or any that fill the gap between them."""
    if any(abs(abs(offset) - body.pose.width) <= near for body in (a, b)):
        return True
    reached, gap_end = min(a.right, b.right), max(a.x, b.x)
    for body in sorted(bodies, key=lambda body: body.x):
        if abs(body.x - reached) <= near and all(body.y <= o.top and o.y <= body.top for o in (a, b)):
            reached = body.right
            if abs(reached - gap_end) <= near:
                return True
    return False
