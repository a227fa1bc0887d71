"""Cards that repeat each other, and cards from which "identical" cannot be judged."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations

from deckgen.diagnostics import Finding
from deckgen.games.flip_or_flop import codes
from deckgen.games.flip_or_flop.forms import Form, form, mirror_form
from deckgen.games.flip_or_flop.model import Deck, Piece
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.physics.placing import Body
from deckgen.games.flip_or_flop.physics.shapes import Shape, distinct_poses, pose
from deckgen.games.flip_or_flop.tower import Tower
from deckgen.scene.colour import CONFUSABLE, confused_with, distance

FINEST_OFFSET_MM = 1.5  # on the card
_ALIKE_SHARE = 0.1  # of a block's shorter side


def twin_findings(deck: Deck, towers: Sequence[Tower]) -> Iterator[Finding]:
    seen: dict[Form, Tower] = {}
    for tower in towers:
        own, mirrored = form(tower.blueprint.bodies, tower.colours), mirror_form(tower.blueprint.bodies, tower.colours)
        if own == mirrored:
            yield tower.finding(codes.SYMMETRIC, "is its own mirror image, so the goggles have nothing to confuse")
        if own in seen:
            yield tower.finding(codes.DUPLICATE, f"shows the same tower as {seen[own].label}", other=seen[own])
        elif mirrored in seen:
            yield tower.finding(
                codes.MIRROR_TWIN, f"is the mirror image of {seen[mirrored].label}", other=seen[mirrored]
            )
        seen.setdefault(own, tower)


def look_alike_findings(deck: Deck, towers: Sequence[Tower]) -> Iterator[Finding]:
    for code, first, second, reason in confusable_pieces(deck):
        showing = (t.blueprint.id for t in towers if first in t.blueprint.needs or second in t.blueprint.needs)
        if ids := tuple(map(str, showing)):
            yield Finding(code, f"the {second} and the {first} {reason}", at=deck.pool_at[second], blueprints=ids)


def confusable_pieces(deck: Deck) -> Iterator[tuple[str, Piece, Piece, str]]:
    """For each piece of the pool, the first earlier one that it can be taken for."""

    @cache
    def confusion(first: str, second: str) -> tuple[str, str] | None:
        a, b = deck.paints[first], deck.paints[second]
        if distance(a.colour, b.colour) < CONFUSABLE:
            return codes.LOOK_ALIKE, "look alike from the front"
        blindness = confused_with(a.colour, b.colour) if a.mark == b.mark else None
        return ("colour-blind", f"have the same mark, and look alike with {blindness}") if blindness else None

    alike = cache(_outlines_alike)
    pieces = [piece for piece, count in deck.pool.items() if count]
    for index, second in enumerate(pieces):
        for first in pieces[:index]:
            if (found := confusion(first.colour, second.colour)) and alike(
                deck.shapes[first.shape], deck.shapes[second.shape]
            ):
                yield found[0], first, second, found[1]
                break


def fine_offset_findings(towers: Sequence[Tower], scales: Mapping[int, float]) -> Iterator[Finding]:
    for tower in towers:
        scale = scales[tower.blueprint.level]
        if found := fine_offset(tower.blueprint.bodies, scale):
            first, second, offset = found
            apart = "1 unit" if round(offset, 3) == 1 else f"{offset:.3g} units"
            message = (
                f"has {tower.block_label(second)} {apart} from lining up with {tower.block_label(first)}: "
                f"{offset * scale:.2f} mm on the card, where {FINEST_OFFSET_MM} mm can be seen"
            )
            yield tower.finding(codes.FINE_OFFSET, message, "blocks", second)


def fine_offset(bodies: Sequence[Body], scale_mm: float) -> tuple[int, int, float] | None:
    """Two neighbouring blocks with sides that are nearly, but not quite, in line."""
    finest = FINEST_OFFSET_MM / scale_mm - TOLERANCE
    for (first, a), (second, b) in combinations(enumerate(bodies), 2):
        if a.y <= b.top + TOLERANCE and b.y <= a.top + TOLERANCE:
            for offset in (a.x - b.x, a.right - b.right, a.x - b.right, a.right - b.x):
                if TOLERANCE < abs(offset) < finest and not _is_a_thickness(offset, a, b, bodies):
                    return first, second, abs(offset)
    return None


def _is_a_thickness(offset: float, a: Body, b: Body, bodies: Sequence[Body]) -> bool:
    """Whether the two sides are apart only by a thin block: one of these two, or any that fill the gap between them."""
    if any(abs(abs(offset) - body.pose.width) <= TOLERANCE for body in (a, b)):
        return True
    reached, gap_end = min(a.right, b.right), max(a.x, b.x)
    for body in sorted(bodies, key=lambda body: body.x):
        if abs(body.x - reached) <= TOLERANCE and all(body.y <= o.top and o.y <= body.top for o in (a, b)):
            reached = body.right
            if abs(reached - gap_end) <= TOLERANCE:
                return True
    return False


def _outlines_alike(first: Shape, second: Shape) -> bool:
    slack = _ALIKE_SHARE * min(first.width, first.height, second.width, second.height)
    corners = [edge.start for edge in pose(first).edges]
    curves = sum(edge.centre is not None for edge in pose(first).edges)
    for other in distinct_poses(second):
        theirs = [edge.start for edge in other.edges]
        if (len(theirs), sum(edge.centre is not None for edge in other.edges)) == (len(corners), curves) and all(
            any(abs(x - u) < slack and abs(y - v) < slack for u, v in theirs) for x, y in corners
        ):
            return True
    return False
