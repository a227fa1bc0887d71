"""Cards that repeat each other: exactly, within the tolerance, or at arm's length."""

from collections.abc import Iterator, Sequence

from deckgen.diagnostics import Finding
from deckgen.games.flip_or_flop import codes
from deckgen.games.flip_or_flop.model.deck import TowerDeck
from deckgen.games.flip_or_flop.model.forms import Form, form
from deckgen.games.flip_or_flop.model.outlines import SimilarTowers
from deckgen.games.flip_or_flop.physics.bodies import Body
from deckgen.games.flip_or_flop.scoring.difficulty import colour_parts
from deckgen.games.flip_or_flop.scoring.tower import Tower

_WORDS = {
    codes.DUPLICATE: "shows the same tower as {}",
    codes.MIRROR_TWIN: "is the mirror image of {}",
    codes.NEAR_TWIN: "looks like {} at arm's length",
}


def twin_findings(deck: TowerDeck, towers: Sequence[Tower]) -> Iterator[Finding]:
    physics, firsts, earlier = deck.physics, dict[Form, Tower](), SimilarTowers[Tower]()
    for tower in towers:
        bodies, colours = tower.blueprint.bodies, tower.colours
        drawn, mirrored = form(bodies, colours), form([body.reflected() for body in bodies], colours)
        # Unlike a form, the second scoring model allows the spec's tolerance.
        is_nearly_symmetric = physics.slack and not colour_parts(bodies, colours, physics, model=2)["asymmetry"]
        if drawn == mirrored or is_nearly_symmetric:
            yield tower.finding(codes.SYMMETRIC, "is its own mirror image, so the goggles have nothing to confuse")
        if same := firsts.get(drawn) or firsts.get(mirrored):
            twins = [(codes.DUPLICATE if drawn in firsts else codes.MIRROR_TWIN, same)]
        else:
            twins = [(_likeness(tower, other, physics.near), other) for other in earlier.like(bodies, colours)]
            earlier.add(bodies, colours, tower)
        if twins:
            code, twin = min(twins, key=lambda each: list(_WORDS).index(each[0]))
            yield tower.finding(code, _WORDS[code].format(twin.label), other=twin)
        firsts.setdefault(drawn, tower)


def _likeness(tower: Tower, other: Tower, near: float) -> str:
    """Two that look alike are the same if every block is within the tolerance of its like, either way round."""
    own = tower.blueprint.bodies
    for code, bodies in ((codes.DUPLICATE, own), (codes.MIRROR_TWIN, [body.reflected() for body in own])):
        if _match(list(zip(bodies, tower.colours)), list(zip(other.blueprint.bodies, other.colours)), near):
            return code
    return codes.NEAR_TWIN


def _match(blocks: Sequence[tuple[Body, str]], others: list[tuple[Body, str]], near: float) -> bool:
    left, its_left = (min(body.x for body, _ in each) for each in (blocks, others))
    for body, colour in blocks:
        alike = (each for each in others if each[1] == colour and each[0].pose.look == body.pose.look)
        placed = (
            each for each in alike if max(abs(each[0].x - its_left - body.x + left), abs(each[0].y - body.y)) <= near
        )
        if not (twin := next(placed, None)):
            return False
        others.remove(twin)
    return not others
