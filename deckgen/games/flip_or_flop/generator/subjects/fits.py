"""Fits each subject to one set of blocks, at the few sizes that suit them."""

import math
from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Sequence, Set
from itertools import islice
from typing import NamedTuple

from deckgen.games.flip_or_flop.generator.candidates import Design
from deckgen.games.flip_or_flop.generator.colours import Role
from deckgen.games.flip_or_flop.generator.dice import Dice
from deckgen.games.flip_or_flop.generator.stock import Stock
from deckgen.games.flip_or_flop.generator.subjects.arrangement import Layout, Rules, arrange, has_play
from deckgen.games.flip_or_flop.generator.subjects.choice import Choice, Chooser
from deckgen.games.flip_or_flop.generator.subjects.fillings import Fillings, Option
from deckgen.games.flip_or_flop.generator.subjects.library import LETTERS, Subject
from deckgen.games.flip_or_flop.generator.subjects.resemblance import resemblance
from deckgen.games.flip_or_flop.model.deck import TowerDeck
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.physics.shapes import Pose
from deckgen.games.flip_or_flop.rules.likeness import FINEST_OFFSET_MM
from deckgen.games.flip_or_flop.spec.sketches import Sketch

LEAST_RESEMBLANCE = 0.66
_SIZE_RATIO, _SIZES_TRIED = 2 ** (1 / 4), 3
_SMALLEST_SHARE = 0.25  # of the card, for a tower's longer side
_MOST_UNEVEN_MM = 0.4  # between two blocks that carry one, whatever the tolerance: so it will not rock
_ARRANGEMENTS, _CHOICES_ARRANGED, _ARRANGEMENTS_OF_ONE_CHOICE = 32, 24, 8  # for each subject and level
_LATER_SKETCH = 0.006  # a subject's first sketch is preferred
_MOST_PLAY = 1.0  # in cells


class _Fit(NamedTuple):
    sketch: Sketch
    cell: float
    choice: Choice


def _rank(fit: _Fit) -> float:
    return fit.choice.rank / len(fit.sketch.parts)


def _suits(choice: Choice, usable: Set[Pose], stock: Stock) -> bool:
    filled = choice.filled.values()
    fits = all(filling.width <= stock.room[0] and top <= stock.room[1] for filling, top in filled)
    return fits and all(body.pose in usable for filling, _ in filled for body in filling.bodies)


class Fitter:
    def __init__(self, deck: TowerDeck, stocks: Sequence[Stock], dice: Dice) -> None:
        """It chooses blocks once for all the levels that have these stocks."""
        self._deck, self._dice, physics = deck, dice, deck.physics
        self._room = max(stock.room for stock in stocks)
        choices = list({(one.shape, one.pose): one for stock in stocks for one in stock.choices}.values())
        supply = {one.shape: max(stock.supply[one.shape] for stock in stocks) for one in choices}
        scarce = {shape for shape in supply if not any(stock.plenty[shape] for stock in stocks)}
        near = min(physics.slack, _MOST_UNEVEN_MM / physics.unit_mm) + TOLERANCE
        fillings = Fillings(choices, scarce, near, physics.near)
        self._chooser = Chooser(fillings, supply, near, self._room[1], dice)

    def fits(self, subject: Subject, counts: Collection[int]) -> dict[int, list[_Fit]]:
        """The ways of filling a subject's sketches, by number of blocks, the most promising first."""
        found: dict[int, list[_Fit]] = defaultdict(list)
        for sketch in subject.sketches:
            if sum(not part.is_optional for part in sketch.parts) > max(counts):
                continue
            for cell, options in self._sizes(sketch, max(counts)):
                for count, choices in self._chooser.choose(sketch, options, max(counts)).items():
                    found[count] += (_Fit(sketch, cell, choice) for choice in choices if count in counts)
        for fits in found.values():
            fits.sort(key=_rank)
        return found

    def designs(self, subject: Subject, fits: Sequence[_Fit], stock: Stock) -> list[Design]:
        """The arrangements of those fits that still look like the subject, the likest first."""
        rules, found = self._rules(stock), dict[object, Design]()
        usable = {choice.pose for choice in stock.choices}
        plans = sorted({fit.choice.fillings: fit for fit in reversed(fits)}.values(), key=_rank)
        waiting = deque(islice((fit for fit in plans if _suits(fit.choice, usable, stock)), _CHOICES_ARRANGED))
        firsts = len(waiting)
        for done in range(min(_ARRANGEMENTS, _ARRANGEMENTS_OF_ONE_CHOICE * firsts)):
            if not waiting:
                break
            sketch, cell, choice = fit = waiting.popleft()
            play = self._play if done >= firsts else lambda: 0.0  # each choice is first tried just as it is sketched
            layout = arrange(sketch, choice, cell, rules, play)
            likeness = resemblance(sketch, layout, choice.cost, rules.near) if layout else 0
            is_like = likeness >= LEAST_RESEMBLANCE
            if layout and is_like and (key := tuple(layout.values())) not in found:
                found[key] = self._design(subject, sketch, layout, likeness)
            if done >= firsts or (layout and is_like and has_play(sketch, layout)):
                waiting.append(fit)
        return sorted(found.values(), key=lambda design: -design.merit)

    def _play(self) -> float:
        return _MOST_PLAY * (2 * self._dice.roll() - 1)

    def _sizes(self, sketch: Sketch, most: int) -> list[tuple[float, list[list[Option]]]]:
        """The lengths of a cell at which its parts are best matched by few enough blocks."""

        def least_cost(options: list[list[Option]]) -> float:
            needed = [ways for ways, part in zip(options, sketch.parts) if not part.is_optional]
            if not all(needed) or sum(min(len(filling.shapes) for _, filling in ways) for ways in needed) > most:
                return math.inf
            return sum(ways[0][0] for ways in needed) + self._dice.roll() / 100

        tried = [(cell, self._chooser.options(sketch, cell)) for cell in self._cells(sketch)]
        costs = {cell: least_cost(options) for cell, options in tried}
        return sorted((one for one in tried if costs[one[0]] < math.inf), key=lambda one: costs[one[0]])[:_SIZES_TRIED]

    def _cells(self, sketch: Sketch) -> Iterator[float]:
        largest = _SIZE_RATIO * min(room / side for room, side in zip(self._room, sketch.size))
        module = self._deck.module.length
        power = math.floor(math.log(largest / module, _SIZE_RATIO))
        while (cell := module * _SIZE_RATIO**power) > _SMALLEST_SHARE * largest:
            yield cell
            power -= 1

    def _rules(self, stock: Stock) -> Rules:
        physics, finest, half_step = self._deck.physics, FINEST_OFFSET_MM / stock.scale, self._deck.module.step / 2
        step = half_step if half_step >= finest else 2 * half_step * math.ceil(finest / 2 / half_step)
        slope = math.tan(math.radians(stock.least_tilt))
        return Rules(step, finest - TOLERANCE, physics.near, physics.cut, slope)

    def _design(self, subject: Subject, sketch: Sketch, layout: Layout, likeness: float) -> Design:
        blocks = []
        for index, (filling, x, y, _, _) in layout.items():
            part = sketch.parts[index]
            role = Role(
                "" if subject.group == LETTERS else part.letter, part.style.colour or subject.colour, part.style.detail
            )
            blocks += [(s, b._replace(x=x + b.x, y=y + b.y), role) for s, b in zip(filling.shapes, filling.bodies)]
        shapes, bodies, roles = zip(*blocks)
        if faces_left := subject.may_mirror and self._dice.roll() < 0.5:
            bodies = tuple(body.reflected() for body in bodies)
        return Design(
            shapes, bodies, roles, likeness - _LATER_SKETCH * subject.sketches.index(sketch), subject, faces_left
        )
