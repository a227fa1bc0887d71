"""Fills every level of a deck with new towers."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from deckgen.diagnostics import DeckgenError, counted
from deckgen.games.flip_or_flop.forms import Form, form, mirror_form
from deckgen.games.flip_or_flop.generator.selection import fitting, varied
from deckgen.games.flip_or_flop.generator.site import Dice
from deckgen.games.flip_or_flop.generator.windows import Aim, Window, imbalance, windows
from deckgen.games.flip_or_flop.generator.workshop import Candidate, Workshop
from deckgen.games.flip_or_flop.model import Block, Blueprint, Deck, Level, Piece
from deckgen.games.flip_or_flop.rules.fit import fitting_scale
from deckgen.games.flip_or_flop.rules.likeness import confusable_pieces
from deckgen.games.flip_or_flop.tower import Tower
from deckgen.scene.paths import Box
from deckgen.spec.limits import MAX_ENTRIES

DEFAULT_CARDS = 16
# Work is counted in tries, never in seconds, so that a seed gives the same deck on any machine.
_FIRST_TRIES, _TRIES_FOR_EACH_CARD, _ROUNDS = 300, 24, 6
_BATCH = 100
_REACHES = (0.3, 0.38, 0.2, 0.45, 0.1, 0.0)


@dataclass
class _Order:
    level: Level
    kept: list[Tower]
    wanted: int
    workshop: Workshop | None = None
    candidates: list[Candidate] = field(default_factory=list)

    def work(self, tries: int, seen: set[Form]) -> None:
        if self.workshop is None:
            return
        for _ in range(math.ceil(tries / _BATCH)):
            made = [tower for _ in range(_BATCH) if (tower := self.workshop.make(seen))]
            self.candidates += made
            if not made:  # the pool has nothing new left to give
                break


def generate_blueprints(
    deck: Deck, kept: Sequence[Tower], room: Box, seed: int, progress: Callable[[int, int, str], None]
) -> list[Blueprint]:
    """The kept cards and the new ones, level by level."""
    orders = [order for order in _orders(deck, kept, room, seed) if order.kept or order.wanted]
    seen = {shape(tower.blueprint.bodies) for tower in kept for shape in (form, mirror_form)}
    for done, order in enumerate(orders):
        progress(done, len(orders) + 1, f"Composing level {order.level.number}")
        order.work(_FIRST_TRIES, seen)
        if order.wanted and len(order.candidates) < min(order.wanted, 8):
            raise _short(
                order,
                f"the pool gave {counted(len(order.candidates), 'sound tower')}",
                "Towers must differ in form, not just in colour: add shapes or blocks, or lower `min_margin_mm`",
            )
        if order.level.band and order.wanted and not fitting(order.candidates, Window(*order.level.band)):
            scores = [colouring.score for candidate in order.candidates for colouring in candidate.colourings]
            raise _short(
                order,
                f"its towers score {min(scores):g} to {max(scores):g}, outside its band",
                "Change its `difficulty` or `blocks`",
            )
        order.work(_TRIES_FOR_EACH_CARD * order.wanted, seen)
    progress(len(orders), len(orders) + 1, "Balancing")
    ranges = _balance(orders, seen)
    progress(len(orders) + 1, len(orders) + 1, "")
    taken = {*(tower.blueprint.id for tower in kept), *(card.id for card in deck.muddles)}
    return [card for order, window in zip(orders, ranges) for card in _cards(order, window, taken)]


def _orders(deck: Deck, kept: Sequence[Tower], room: Box, seed: int) -> Iterator[_Order]:
    sizes = {n: DEFAULT_CARDS if level.cards is None else level.cards for n, level in deck.levels.items()}
    if sum(sizes.values()) > MAX_ENTRIES:
        raise DeckgenError(f"The levels ask for {sum(sizes.values()):,} cards; the limit is {MAX_ENTRIES:,}.", status=1)
    unclear = {piece for _, first, second, _ in confusable_pieces(deck) for piece in (first, second)}
    usual = _usual_block_counts(list(deck.levels), sum(count // 2 for count in deck.pool.values()))
    for level in deck.levels.values():
        own = [tower for tower in kept if tower.blueprint.level == level.number]
        order = _Order(level, own, max(0, sizes[level.number] - len(own)))
        if order.wanted:
            rivals = deck.rival_levels(level.number)
            reserved: Counter[Piece] = Counter()
            for tower in kept:
                reserved |= tower.blueprint.needs if tower.blueprint.level in rivals else Counter()
            sharing = 2 if sum(sizes[number] for number in rivals) > 1 else 1
            allowance = +Counter(
                {p: min(n // sharing, n - reserved[p]) for p, n in deck.pool.items() if p not in unclear}
            )
            blocks = level.blocks or usual[level.number]
            scale = min((fitting_scale(tower.blueprint.bodies, room) for tower in own), default=math.inf)
            order.workshop = Workshop(deck, level, blocks, allowance, room, scale, Dice(f"{seed} {level.number}"))
        yield order


def _usual_block_counts(levels: list[int], each_team: int) -> dict[int, int]:
    """A level's own number where that makes sense, and otherwise 4, 5, 6 and so on; fewer if the pool is small."""
    by_number = levels == sorted(levels) and levels[0] >= 3 and levels[-1] <= 12
    counts = levels if by_number else [min(24, 4 + index) for index in range(len(levels))]
    short = max(0, counts[-1] - each_team)
    return {level: count - short if counts[0] - short >= 4 else count for level, count in zip(levels, counts)}


def _balance(orders: Sequence[_Order], seen: set[Form]) -> list[Window]:
    aims = [
        Aim(o.level, [tower.score for tower in o.kept], [c.colourings[0].score for c in o.candidates], o.wanted)
        for o in orders
    ]

    def supply(order: _Order, window: Window) -> float:
        """Candidates for each place; past three, there is choice enough."""
        return min(3, len(fitting(order.candidates, window)) / order.wanted) if order.wanted else 3

    options = [windows(aims, reach) for reach in _REACHES]
    options = [ranges for ranges in options if not imbalance(aims, ranges)] or options
    for rounds_done in range(_ROUNDS + 1):
        ranges = max(options, key=lambda w: min(map(supply, orders, w), default=3))
        lacking = [(order, window) for order, window in zip(orders, ranges) if supply(order, window) < 1.5]
        if not lacking or rounds_done == _ROUNDS or min(supply(*pair) for pair in lacking) < 0.1:
            break
        for order, _ in lacking:
            order.work(_FIRST_TRIES + _TRIES_FOR_EACH_CARD * order.wanted, seen)
    for order, window in lacking:
        if supply(order, window) < 1:
            found = counted(len(fitting(order.candidates, window)), "different tower")
            reason = f"{found} scored from {window.low:.1f} to {window.high:.1f}, as balance needs"
            raise _short(
                order, reason, "Ask for fewer cards, add shapes to the pool, or set the levels' `blocks` further apart"
            )
    return ranges


def _cards(order: _Order, window: Window, taken: set[str]) -> Iterator[Blueprint]:
    yield from (replace(tower.blueprint, declared_score=tower.score) for tower in order.kept)
    ids = (card_id for number in count(1) if (card_id := f"{order.level.number}-{number:02}") not in taken)
    for tower, paint in varied(fitting(order.candidates, window), order.wanted):
        blocks = (
            Block(Piece(*piece), body.pose, body.x) for body, *piece in zip(tower.bodies, tower.shapes, paint.colours)
        )
        yield Blueprint(next(ids), "", order.level.number, tuple(blocks), paint.score)


def _short(order: _Order, reason: str, remedy: str) -> DeckgenError:
    return DeckgenError(
        f"Level {order.level.number} needs {counted(order.wanted, 'new card')}, but {reason}. {remedy}.", status=1
    )
