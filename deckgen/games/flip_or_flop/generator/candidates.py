"""From a design, which is only an idea, to a candidate, which is proved and scored."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from deckgen.games.flip_or_flop.generator.colours import Colourer, Role
from deckgen.games.flip_or_flop.generator.dice import Dice
from deckgen.games.flip_or_flop.generator.score_windows import Window
from deckgen.games.flip_or_flop.generator.stock import Stock
from deckgen.games.flip_or_flop.generator.subjects.library import Subject
from deckgen.games.flip_or_flop.model.deck import Piece, TowerDeck
from deckgen.games.flip_or_flop.model.forms import Form, front_views
from deckgen.games.flip_or_flop.model.outlines import outline_and_mirror
from deckgen.games.flip_or_flop.physics.bodies import Body, bounds, drop
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.physics.proof import Proof, sound_proof
from deckgen.games.flip_or_flop.physics.shaky import survival
from deckgen.games.flip_or_flop.physics.shapes import simplest_pose
from deckgen.games.flip_or_flop.physics.solver import NoAnswerError, Solver
from deckgen.games.flip_or_flop.rules.likeness import fine_offset
from deckgen.games.flip_or_flop.scoring.difficulty import ScoreParts, colour_parts, measure, score

LEAST_SURVIVAL = 0.85
_COLOURINGS = 5
_STICK = 3.6  # times as high as wide; or half as much again, as wide as high


class Design(NamedTuple):
    shapes: tuple[str, ...]
    bodies: tuple[Body, ...]
    roles: tuple[Role, ...]
    merit: float  # up to 1: a subject's resemblance, or a building's appeal
    subject: Subject | None = None
    faces_left: bool = False


class Colouring(NamedTuple):
    pieces: tuple[Piece, ...]
    score: float
    flaws: float

    @property
    def colours(self) -> list[str]:
        return [piece.colour for piece in self.pieces]


@dataclass(frozen=True, eq=False)
class Candidate:
    design: Design  # in an order in which its blocks can be dropped
    parts: ScoreParts
    colourings: tuple[Colouring, ...]
    forms: tuple[Form, Form]  # as it stands, and mirrored
    size: float  # the share of the card that it takes, one way or the other
    proof: Proof

    @cached_property
    def outlines(self) -> tuple[int, int]:
        return outline_and_mirror(self.design.bodies)

    def within(self, window: Window) -> list[Colouring]:
        """Its colourings that score within the window, the best first."""
        return sorted((one for one in self.colourings if window.holds(one.score)), key=lambda one: one.flaws)


class Judge:
    def __init__(self, deck: TowerDeck, stock: Stock, seen: set[Form], dice: Dice, solver: Solver) -> None:
        """`seen` holds the forms that are taken or judged, and gains more."""
        self._deck, self._stock, self._seen, self._solver = deck, stock, seen, solver
        self._steady: dict[Candidate, bool] = {}
        self._painter, self._supply = Colourer(deck, stock, dice), stock.supply
        self._met: set[tuple[Body, ...]] = set()
        self._usable = {(choice.shape, choice.pose.look) for choice in stock.choices}

    def candidate(self, idea: Design) -> Candidate | None:
        if idea.bodies in self._met:  # the same idea comes again and again
            return None
        self._met.add(idea.bodies)
        physics, model, (left, right, top) = self._deck.physics, self._deck.scoring_model, bounds(idea.bodies)
        size = max((right - left) / self._stock.room[0], top / self._stock.room[1])
        if size > 1 or not 1 / _STICK <= (right - left) / top <= 1.5 * _STICK or Counter(idea.shapes) - self._supply:
            return None
        if any((shape, body.pose.look) not in self._usable for shape, body in zip(idea.shapes, idea.bodies)):
            return None
        if self._looks_symmetric(idea.bodies):
            return None
        if not (design := self._dropped(idea, left)) or fine_offset(design.bodies, self._stock.scale, physics.slack):
            return None
        forms = front_views(design.bodies)
        if forms[0] in self._seen:
            return None
        self._seen.update(forms)
        if not (proof := sound_proof(design.bodies, physics, self._solver, self._stock.least_tilt)):
            return None
        try:
            parts = measure(proof, [""] * len(design.bodies), physics, model)
        except NoAnswerError:
            return None
        return Candidate(design, parts, self.colourings(design, parts, _COLOURINGS), forms, size, proof)

    def colourings(self, design: Design, parts: ScoreParts, tries: int) -> tuple[Colouring, ...]:
        deck, found = self._deck, []
        for pieces, flaws in self._painter.tries(design.shapes, design.bodies, design.roles, tries).items():
            changed = colour_parts(design.bodies, [piece.colour for piece in pieces], deck.physics, deck.scoring_model)
            found.append(Colouring(pieces, score(parts | changed, deck.weights), flaws))
        return tuple(found)

    def is_steady(self, candidate: Candidate) -> bool:
        """Whether a shaky builder can finish it. That takes a while, so it is asked only of those that are wanted."""
        if candidate not in self._steady:
            found = survival(candidate.proof, self._deck.physics, self._solver, enough=LEAST_SURVIVAL)
            self._steady[candidate] = found.share >= LEAST_SURVIVAL
        return self._steady[candidate]

    def _dropped(self, idea: Design, left: float) -> Design | None:
        """The design as a spec will have it, with each block dropped at a rounded x. None if one lands elsewhere."""
        physics = self._deck.physics
        bodies: list[Body] = []
        order = sorted(range(len(idea.bodies)), key=lambda n: (round(idea.bodies[n].y, 6), idea.bodies[n].x))
        for block, x, y in map(idea.bodies.__getitem__, order):
            bodies.append(drop(simplest_pose(block), self._deck.rounded(x - left), bodies, physics.slack))
            if abs(bodies[-1].y - y) > physics.near:
                return None
        shapes, roles = tuple(idea.shapes[n] for n in order), tuple(idea.roles[n] for n in order)
        return idea._replace(shapes=shapes, bodies=tuple(bodies), roles=roles)

    def _looks_symmetric(self, bodies: Sequence[Body]) -> bool:
        """Whether it is symmetric from the front, where depth does not show."""
        (left, right, _), near = bounds(bodies), 2 * self._deck.physics.slack + TOLERANCE

        def has_twin(body: Body) -> bool:
            x, outline = left + right - body.right, body.pose.reflected().outline_key
            return any(b.pose.outline_key == outline and abs(b.x - x) + abs(b.y - body.y) <= near for b in bodies)

        return all(map(has_twin, bodies))
