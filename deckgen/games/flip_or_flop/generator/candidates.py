"""Makes sound, scored candidates for one level from the blocks that it may use."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError, counted
from deckgen.games.flip_or_flop.difficulty import colour_parts, measure, score
from deckgen.games.flip_or_flop.forms import Form, form, mirror_form
from deckgen.games.flip_or_flop.generator.draft import Dice, Draft, posed_shape
from deckgen.games.flip_or_flop.generator.parts import FINISHES, FOUNDATIONS, STOREYS
from deckgen.games.flip_or_flop.model import Deck, Level, Piece
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.physics.placing import Body, bounds
from deckgen.games.flip_or_flop.physics.proof import prove
from deckgen.games.flip_or_flop.physics.shapes import distinct_poses
from deckgen.games.flip_or_flop.physics.solver import NoAnswerError, Solver
from deckgen.games.flip_or_flop.rules.likeness import fine_offset
from deckgen.games.flip_or_flop.scale import THINNEST_BLOCK_MM, largest_scale
from deckgen.scene.paths import Box

_TRIES_FOR_ONE_TOWER = 40
_COLOURINGS = 4
_SKYLINE_POINTS = 10
_ROOFING_TRIES = 32  # of those tries, the ones in which the last block must be a roof or a ramp

# Without a declared scale, a tower of up to _USUAL_BLOCKS aims at some six typical blocks across.
_SHARE_OF_LARGEST_SCALE, _USUAL_BLOCKS = 0.7, 8
_LEAST_ROOM = 1.5  # times the longest block

# A tower appeals if it has openings and little bare top. Luck makes seeds differ in taste.
_SPAN_BONUS, _MOST_SPANS_COUNTED, _LUCK = 0.3, 2, 0.9


class Colouring(NamedTuple):
    colours: tuple[str, ...]
    score: float
    colour_flaws: int  # touching blocks of one colour, and like pairs of two


class Candidate(NamedTuple):
    bodies: tuple[Body, ...]
    shapes: tuple[str, ...]
    colourings: tuple[Colouring, ...]
    skyline: tuple[float, ...]  # heights across the card, for telling outlines apart
    appeal: float


class CandidateMaker:
    def __init__(
        self, deck: Deck, level: Level, blocks: int, allowance: Counter[Piece], room: Box, scale: float, dice: Dice
    ) -> None:
        """`scale` is the most that the level's kept cards allow."""
        self.deck, self.blocks, self.dice, self._solver = deck, blocks, dice, Solver()
        self._least_tilt = level.min_tilt_deg
        roomy = largest_scale(deck, room) * _SHARE_OF_LARGEST_SCALE / math.sqrt(max(1, blocks / _USUAL_BLOCKS))
        longest = max(
            (max(deck.shapes[piece.shape].width, deck.shapes[piece.shape].height) for piece in allowance), default=1
        )
        self._scale = level.scale_mm or min(scale, roomy, room.width / (_LEAST_ROOM * longest))
        self._room = room.width / self._scale, room.height / self._scale
        self._allowance = Counter({
            piece: min(count, blocks)
            for piece, count in allowance.items()
            if min(deck.shapes[piece.shape].width, deck.shapes[piece.shape].height) * self._scale >= THINNEST_BLOCK_MM
        })  # fmt: skip
        if self._allowance.total() < blocks:
            raise DeckgenError(
                f"Level {level.number} needs towers of {blocks} blocks, but the pool gives each team only "
                f"{counted(self._allowance.total(), 'block')} that can be shared, told apart and printed. "
                "Add blocks in pairs, or lower the level's `blocks`.",
                status=1,
            )
        self._supply = Counter(piece.shape for piece in self._allowance.elements())
        self._colours = {
            name: [p.colour for p in self._allowance.elements() if p.shape == name] for name in self._supply
        }
        poses = (posed_shape(name, pose) for name in self._supply for pose in distinct_poses(deck.shapes[name]))
        # An arch is used the way that a builder would use one.
        self._choices = [s for s in poses if s.pose.soles and (s.pose.shape.kind != "arch" or not s.pose.turn)]
        self._has_roofs = any(not block.has_flat_top for block in self._choices)

    def make(self, seen: set[Form]) -> Candidate | None:
        """One try. `seen` holds the forms already made, and gains this one."""
        draft = self._compose()
        if draft.remaining:
            return None
        bodies = draft.bodies
        own, mirrored = form(bodies), mirror_form(bodies)
        if own == mirrored or own in seen:
            return None
        seen |= {own, mirrored}
        physics, model = self.deck.physics, self.deck.scoring_model
        if fine_offset(bodies, self._scale, physics.slack) or (proof := prove(bodies, physics, self._solver)).faults:
            return None
        if not proof.holds_at(self._least_tilt):
            return None
        tried = list(dict.fromkeys(self._colour(draft.shapes, bodies) for _ in range(_COLOURINGS)))
        try:
            parts = measure(proof, tried[0], physics, model)
        except NoAnswerError:
            return None
        colourings = (
            Colouring(
                colours,
                score(parts | colour_parts(bodies, colours, physics, model), self.deck.weights),
                _colour_flaws(bodies, colours),
            )
            for colours in tried
        )
        left, right, _ = bounds(bodies)
        unroofed_share = sum(ledge.width for ledge in draft.ledges()) / (right - left) if self._has_roofs else 0
        shifted = tuple(body._replace(x=round(body.x - left, 6) + 0.0) for body in bodies)
        return Candidate(
            shifted,
            tuple(draft.shapes),
            tuple(colourings),
            self._skyline(shifted),
            _SPAN_BONUS * min(_MOST_SPANS_COUNTED, parts["spans"]) - unroofed_share + _LUCK * self.dice.roll(),
        )

    def _compose(self) -> Draft:
        draft = Draft(self._choices, self._supply, self.blocks, self._room, self.dice)
        for attempt in range(_TRIES_FOR_ONE_TOWER + 2 * self.blocks):
            if not draft.remaining:
                break
            finishing = draft.remaining == 1 and self._has_roofs and attempt < _ROOFING_TRIES
            draft.attempt(self.dice.pick(FOUNDATIONS if not draft.bodies else FINISHES if finishing else STOREYS))
        return draft

    def _colour(self, shapes: Sequence[str], bodies: Sequence[Body]) -> tuple[str, ...]:
        """Like blocks side by side share a colour where the pool allows."""
        left, chosen = {shape: list(self._colours[shape]) for shape in shapes}, list[str]()
        for index, (shape, body) in enumerate(zip(shapes, bodies)):
            options = left[shape]
            twins = [chosen[n] for n in range(index) if _are_a_pair(bodies[n], body) and chosen[n] in options]
            chosen.append(self.dice.pick(twins or options))
            options.remove(chosen[-1])
        return tuple(chosen)

    def _skyline(self, bodies: Sequence[Body]) -> tuple[float, ...]:
        width, height = self._room
        start = (bounds(bodies)[1] - width) / 2
        spots = (start + width * (n + 0.5) / _SKYLINE_POINTS for n in range(_SKYLINE_POINTS))
        return tuple(max((body.top for body in bodies if body.x <= x <= body.right), default=0) / height for x in spots)


def _are_a_pair(first: Body, second: Body) -> bool:
    return first.pose is second.pose and abs(first.y - second.y) <= TOLERANCE


def _colour_flaws(bodies: Sequence[Body], colours: Sequence[str]) -> int:
    count = 0
    for (a, first), (b, second) in combinations(zip(bodies, colours), 2):
        if _are_a_pair(a, b):
            count += first != second
        elif first == second:
            count += min(a.right - b.x, b.right - a.x, a.top - b.y, b.top - a.y) > -TOLERANCE
    return count
