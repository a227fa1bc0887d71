"""Chooses a filling for each part of a sketch, from the bottom up, so that what carries one part is level."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from deckgen.games.flip_or_flop.generator.dice import Dice
from deckgen.games.flip_or_flop.generator.subjects.fillings import Bearings, Filling, Fillings, Option
from deckgen.games.flip_or_flop.spec.sketches import PartStyle, Sketch

_LEFT_OUT, _UNLIKE_TWIN = 0.1, 0.015  # the cost of doing without an optional part, and of making twins differently
_LUCK = 0.012  # the most that chance adds to an option's cost, so that the seed chooses among equals
_KEPT_FOR_EACH_COUNT, _MOST_COST_A_PART = 12, 0.3
_BITS = 8  # for the count of one shape, where all the counts are packed into one number
_RANK = itemgetter(0)


class Choice(NamedTuple):
    rank: float  # its cost, with luck
    cost: float
    fillings: tuple[Filling | None, ...]  # for each part so far
    tops: tuple[float | None, ...]
    supply: int  # packed

    @property
    def filled(self) -> dict[int, tuple[Filling, float]]:
        """The filling and top of each part that is not left out."""
        return {n: (filling, top) for n, (filling, top) in enumerate(zip(self.fillings, self.tops)) if filling and top}


class Chooser:
    def __init__(self, fillings: Fillings, supply: Mapping[str, int], near: float, tallest: float, dice: Dice) -> None:
        self._fillings, self._near, self._tallest, self._dice = fillings, near, tallest, dice
        self._field = {shape: 1 << _BITS * n for n, shape in enumerate(supply)}
        # Each count has a bit set above it, which is borrowed if more are taken than there are.
        self._guards = sum(self._field.values()) << _BITS - 1
        self._supply = self._guards + sum(self._field[shape] * min(count, 100) for shape, count in supply.items())
        self._needs = cache(lambda shapes: sum(self._field.get(shape, self._guards) for shape in shapes))

    def options(self, sketch: Sketch, cell: float) -> list[list[Option]]:
        return [
            self._fillings.options(style, part.width * cell, part.height * cell, carries, bearings)
            for part, (style, carries, bearings) in zip(sketch.parts, _duties(sketch))
        ]

    def choose(self, sketch: Sketch, options: Sequence[Sequence[Option]], most: int) -> dict[int, list[Choice]]:
        """The best few for each number of blocks up to `most`."""
        letters, limit = [part.letter for part in sketch.parts], _MOST_COST_A_PART * len(sketch.parts)
        by_count = {0: [Choice(0, 0, (), (), self._supply)]}
        for index, part in enumerate(sketch.parts):
            room = most - sum(letter.isupper() for letter in letters[index + 1 :])
            twin, under = letters.index(part.letter), sketch.under[index]
            lucky = [
                (cost + _LUCK * self._dice.roll(), cost, filling, len(filling.shapes), self._needs(filling.shapes))
                for cost, filling in options[index]
            ]
            grown: dict[int, list[tuple[float, float, Choice, Filling | None, float | None, int]]] = defaultdict(list)
            for count, choices in by_count.items():
                for choice in choices:
                    its_twin = choice.fillings[twin] if twin < index else None
                    if part.is_optional and not its_twin:
                        without = choice.rank + _LEFT_OUT, choice.cost + _LEFT_OUT, choice, None, None, choice.supply
                        grown[count].append(without)
                    base = self._base(choice, under)
                    if base is None or (twin < index and not its_twin):
                        continue
                    for rank, cost, filling, blocks, needs in lucky:
                        if count + blocks > room or (left := choice.supply - needs) & self._guards != self._guards:
                            continue
                        if choice.cost + cost > limit or (its_twin and not self._are_one_size(filling, its_twin)):
                            continue
                        unlike = _UNLIKE_TWIN if its_twin and its_twin is not filling else 0
                        if (top := base + filling.height) <= self._tallest:
                            step = choice.rank + rank + unlike, choice.cost + cost + unlike, choice, filling, top, left
                            grown[count + blocks].append(step)
            by_count = {
                count: [
                    Choice(rank, cost, (*before.fillings, filling), (*before.tops, top), left)
                    for rank, cost, before, filling, top, left in sorted(steps, key=_RANK)[:_KEPT_FOR_EACH_COUNT]
                ]
                for count, steps in grown.items()
            }
        return by_count

    def _base(self, choice: Choice, under: Sequence[int]) -> float | None:
        """The height at which a part would stand; none if what it rests on is missing or uneven."""
        if len(under) < 2:
            return choice.tops[under[0]] if under else 0
        tops = [top for index in under if (top := choice.tops[index]) is not None]
        return max(tops) if tops and max(tops) - min(tops) <= self._near else None

    def _are_one_size(self, first: Filling, second: Filling) -> bool:
        return abs(first.width - second.width) <= self._near and abs(first.height - second.height) <= self._near


@lru_cache(maxsize=16)
def _duties(sketch: Sketch) -> list[tuple[PartStyle, bool, Bearings]]:
    """For each part: its shape, whether it must carry another, and where it is borne."""
    carrying = {index for under, part in zip(sketch.under, sketch.parts) for index in under if not part.is_optional}
    duties = []
    for index, part in enumerate(sketch.parts):
        below = map(sketch.parts.__getitem__, sketch.under[index])
        bearings = sorted(((one.x - part.x) / part.width, (one.right - part.x) / part.width) for one in below)
        duties.append((part.style._replace(colour="", detail=""), index in carrying, tuple(bearings)))
    return duties
