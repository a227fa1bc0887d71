"""Fills every level of a deck with new towers."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from deckgen.diagnostics import DeckgenError, counted
from deckgen.games.flip_or_flop.forms import Form, form, mirror_form
from deckgen.games.flip_or_flop.generator.candidates import Candidate, CandidateMaker
from deckgen.games.flip_or_flop.generator.draft import Dice
from deckgen.games.flip_or_flop.generator.selection import fitting, varied
from deckgen.games.flip_or_flop.generator.windows import LevelScores, Window, imbalance, windows
from deckgen.games.flip_or_flop.model import Block, Blueprint, Deck, Level, Piece
from deckgen.games.flip_or_flop.scale import fitting_scale
from deckgen.games.flip_or_flop.telling_apart import Likeness
from deckgen.games.flip_or_flop.tower import Tower
from deckgen.scene.paths import Box
from deckgen.spec.limits import MAX_ENTRIES

DEFAULT_CARDS = 16
# Work is counted in tries, never in seconds, so that a seed gives the same deck on any machine.
_FIRST_TRIES, _TRIES_FOR_EACH_CARD, _ROUNDS = 300, 24, 6
_BATCH = 100
_REACHES = (0.3, 0.38, 0.2, 0.45, 0.1, 0.0)  # tried in turn; see `windows`
_FEWEST_TO_GO_ON = 8  # sound towers from the first tries

# Candidates for each card that is wanted: more is no better, more tries are made, more tries would not help.
_AMPLE_SUPPLY, _LOW_SUPPLY, _HOPELESS_SUPPLY = 3, 1.5, 0.1


@dataclass
class _LevelRequest:
    level: Level
    kept: list[Tower]
    wanted: int
    maker: CandidateMaker | None = None
    candidates: list[Candidate] = field(default_factory=list)

    def compose(self, tries: int, seen: set[Form]) -> None:
        if self.maker is None:
            return
        for _ in range(math.ceil(tries / _BATCH)):
            made = [tower for _ in range(_BATCH) if (tower := self.maker.make(seen))]
            self.candidates += made
            if not made:  # the pool has nothing new left to give
                break


def generate_blueprints(
    deck: Deck, kept: Sequence[Tower], room: Box, seed: int, teams: int, progress: Callable[[int, int, str], None]
) -> list[Blueprint]:
    """The kept cards and the new ones, level by level, for that many teams to build at once."""
    requests = [request for request in _requests(deck, kept, room, seed, teams) if request.kept or request.wanted]
    seen = {shape(tower.blueprint.bodies) for tower in kept for shape in (form, mirror_form)}
    for done, request in enumerate(requests):
        progress(done, len(requests) + 1, f"Composing level {request.level.number}")
        request.compose(_FIRST_TRIES, seen)
        if request.wanted and len(request.candidates) < min(request.wanted, _FEWEST_TO_GO_ON):
            raise _short(
                request,
                f"the pool gave {counted(len(request.candidates), 'sound tower')}",
                "Towers must differ in form, not just in colour: add shapes or blocks, or lower `min_margin_mm`",
            )
        if request.level.band and request.wanted and not fitting(request.candidates, Window(*request.level.band)):
            scores = [colouring.score for candidate in request.candidates for colouring in candidate.colourings]
            raise _short(
                request,
                f"its towers score {min(scores):g} to {max(scores):g}, outside its band",
                "Change its `difficulty` or `blocks`",
            )
        request.compose(_TRIES_FOR_EACH_CARD * request.wanted, seen)
    progress(len(requests), len(requests) + 1, "Balancing")
    ranges = _balance(requests, seen)
    progress(len(requests) + 1, len(requests) + 1, "")
    taken = {*(tower.blueprint.id for tower in kept), *(card.id for card in deck.muddles)}
    return [
        card for request, window in zip(requests, ranges) for card in _cards(request, window, taken, deck.physics.slack)
    ]


def _requests(deck: Deck, kept: Sequence[Tower], room: Box, seed: int, teams: int) -> Iterator[_LevelRequest]:
    sizes = {n: DEFAULT_CARDS if level.cards is None else level.cards for n, level in deck.levels.items()}
    if sum(sizes.values()) > MAX_ENTRIES:
        raise DeckgenError(f"The levels ask for {sum(sizes.values()):,} cards; the limit is {MAX_ENTRIES:,}.", status=1)
    unclear = {piece for _, first, second, _ in Likeness(deck).twins() for piece in (first, second)}
    usual = _usual_block_counts(list(deck.levels), sum(count // teams for count in deck.pool.values()))
    for level in deck.levels.values():
        own = [tower for tower in kept if tower.blueprint.level == level.number]
        request = _LevelRequest(level, own, max(0, sizes[level.number] - len(own)))
        if request.wanted:
            rivals = deck.rival_levels(level.number)
            reserved: Counter[Piece] = Counter()
            for tower in kept:
                reserved |= tower.blueprint.needs if tower.blueprint.level in rivals else Counter()
            sharing = min(teams, sum(sizes[number] for number in rivals))
            allowance = +Counter(
                {
                    p: min(n // sharing, (n - reserved[p]) // max(1, sharing - 1))
                    for p, n in deck.pool.items()
                    if p not in unclear
                }
            )
            blocks = level.blocks or usual[level.number]
            scale = min((fitting_scale(tower.blueprint.bodies, room) for tower in own), default=math.inf)
            request.maker = CandidateMaker(deck, level, blocks, allowance, room, scale, Dice(f"{seed} {level.number}"))
        yield request


def _usual_block_counts(levels: list[int], each_team: int) -> dict[int, int]:
    """A level's own number where that makes sense, and otherwise 4, 5, 6 and so on; fewer if the pool is small."""
    by_number = levels == sorted(levels) and levels[0] >= 3 and levels[-1] <= 12
    counts = levels if by_number else [min(24, 4 + index) for index in range(len(levels))]
    short = max(0, counts[-1] - each_team)
    return {level: count - short if counts[0] - short >= 4 else count for level, count in zip(levels, counts)}


def _balance(requests: Sequence[_LevelRequest], seen: set[Form]) -> list[Window]:
    levels = [
        LevelScores(r.level, [tower.score for tower in r.kept], [c.colourings[0].score for c in r.candidates], r.wanted)
        for r in requests
    ]

    def supply(request: _LevelRequest, window: Window) -> float:
        if not request.wanted:
            return _AMPLE_SUPPLY
        return min(_AMPLE_SUPPLY, len(fitting(request.candidates, window)) / request.wanted)

    options = [windows(levels, reach) for reach in _REACHES]
    options = [ranges for ranges in options if not imbalance(levels, ranges)] or options
    for rounds_done in range(_ROUNDS + 1):
        ranges = max(options, key=lambda w: min(map(supply, requests, w), default=_AMPLE_SUPPLY))
        lacking = [
            (request, window) for request, window in zip(requests, ranges) if supply(request, window) < _LOW_SUPPLY
        ]
        if not lacking or rounds_done == _ROUNDS or min(supply(*pair) for pair in lacking) < _HOPELESS_SUPPLY:
            break
        for request, _ in lacking:
            request.compose(_FIRST_TRIES + _TRIES_FOR_EACH_CARD * request.wanted, seen)
    for request, window in lacking:
        if supply(request, window) < 1:
            found = counted(len(fitting(request.candidates, window)), "different tower")
            reason = f"{found} scored from {window.low:.1f} to {window.high:.1f}, as balance needs"
            raise _short(
                request,
                reason,
                "Ask for fewer cards, add shapes to the pool, or set the levels' `blocks` further apart",
            )
    return ranges


def _cards(request: _LevelRequest, window: Window, taken: set[str], slack: float) -> Iterator[Blueprint]:
    yield from (replace(tower.blueprint, declared_score=tower.score) for tower in request.kept)
    ids = (card_id for number in count(1) if (card_id := f"{request.level.number}-{number:02}") not in taken)
    for tower, paint in varied(fitting(request.candidates, window), request.wanted):
        blocks = (
            Block(Piece(*piece), body.pose, body.x) for body, *piece in zip(tower.bodies, tower.shapes, paint.colours)
        )
        yield Blueprint(next(ids), "", request.level.number, tuple(blocks), paint.score, slack=slack)


def _short(request: _LevelRequest, reason: str, remedy: str) -> DeckgenError:
    return DeckgenError(
        f"Level {request.level.number} needs {counted(request.wanted, 'new card')}, but {reason}. {remedy}.", status=1
    )
