"""Sets a sketch's filled parts side by side as they were drawn, and slides what would topple back over its support."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from deckgen.games.flip_or_flop.generator.subjects.choice import Choice
from deckgen.games.flip_or_flop.generator.subjects.fillings import Filling
from deckgen.games.flip_or_flop.spec.sketches import Part, Sketch, overlap

_OFF_LINE = 0.2  # in cells: how much further from its ideal place a part may go in order to line up
_FURTHEST_SLIDE = 1.1  # in cells


class Placed(NamedTuple):
    filling: Filling
    x: float
    y: float
    right: float
    top: float

    def slid(self, by: float) -> "Placed":
        return self._replace(x=self.x + by, right=self.right + by)


class Rules(NamedTuple):
    step: float  # the least offset that a card shows plainly
    finest: float  # offsets under this cannot be seen
    near: float  # offsets under this are none
    margin: float
    slope: float  # of the least tilt


Layout = dict[int, Placed]  # by part


def arrange(sketch: Sketch, choice: Choice, cell: float, rules: Rules, play: Callable[[], float]) -> Layout | None:
    """Places the chosen fillings. `play` gives a shift, in cells, for each part that is in line with no other."""
    filled = choice.filled
    layout: Layout = {}
    for index, guides in _order(sketch, tuple(filled)):
        filling, top = filled[index]
        part, y = sketch.parts[index], top - filling.height
        ideals = [_ideal_x(part, filling.width, sketch.parts[guide], layout[guide], cell) for guide in guides]
        if all(_is_free(part, sketch.parts[guide]) for guide in guides):
            shift = play() * cell
            ideals = [ideal + shift for ideal in ideals]
        spots = _spots(filling.width, ideals, [layout[guide] for guide in guides], cell, rules) if guides else [0.0]
        bearers = [layout[guide] for guide in guides if overlap(part, sketch.parts[guide]) > 0]
        tried = (Placed(filling, x, y, x + filling.width, top) for x in spots)
        if not (placed := next((one for one in tried if _suits(one, bearers, layout, rules)), None)):
            return None
        layout[index] = placed
    return layout if _balanced(sketch, layout, cell, rules) else None


@lru_cache(maxsize=4096)
def _order(sketch: Sketch, present: tuple[int, ...]) -> list[tuple[int, list[int]]]:
    """From the widest part outwards: each part, with the earlier ones that it takes its place from."""

    def remoteness(first: Part, second: Part) -> float:
        across, up = -overlap(first, second), max(first.y, second.y) - min(first.top, second.top)
        if up == 0 and across < 0:  # one rests on the other
            return 0
        if across == 0 and up < 0:  # side by side
            return 0.5
        return 1 + max(0, across) + 2 * max(0, up + 1)

    parts = sketch.parts
    order = [(max(present, key=lambda index: parts[index].width), list[int]())]
    while waiting := [index for index in present if all(index != done for done, _ in order)]:
        apart = {(index, done): remoteness(parts[index], parts[done]) for index in waiting for done, _ in order}
        index, nearest = min(apart, key=apart.__getitem__)
        order.append((index, [done for done, _ in order if apart[index, done] < 1] or [nearest]))
    return order


def has_play(sketch: Sketch, layout: Layout) -> bool:
    """Whether arranging it again could give another layout."""
    others = _order(sketch, tuple(sorted(layout)))[1:]
    return any(all(_is_free(sketch.parts[index], sketch.parts[guide]) for guide in guides) for index, guides in others)


def _is_free(part: Part, guide: Part) -> bool:
    is_centred = part.x + part.right == guide.x + guide.right
    return not is_centred and not {part.x, part.right} & {guide.x, guide.right}


def _ideal_x(part: Part, width: float, guide: Part, placed: Placed, cell: float) -> float:
    """Where the sketch puts a part: a gap is kept, and so is a part's place along another, or their overlap."""
    shared = overlap(part, guide)
    if shared == min(part.width, guide.width):
        along = 0.5 if part.width == guide.width else (part.x - guide.x) / (guide.width - part.width)
        return placed.x + along * (placed.filling.width - width)
    reach = shared * (cell if shared <= 0 else min(width, placed.filling.width) / min(part.width, guide.width))
    return placed.right - reach if part.x > guide.x else placed.x + reach - width


def _spots(width: float, ideals: Sequence[float], guides: Sequence[Placed], cell: float, rules: Rules) -> list[float]:
    """Places in line with a guide's edge or middle, or some steps off an edge; the nearest to the ideal first."""
    ideal, step, off_line = sum(ideals) / len(ideals), rules.step, _OFF_LINE * cell
    reach, misses = max(1.5 * cell, step), []
    for guide in guides:
        left, right = guide.x, guide.right - width
        misses += [(abs(x - ideal), x) for x in (left, right, (left + right) / 2, guide.right, left - width)]
        for edge in (left, right):
            below = ideal - (ideal - edge) % step
            misses += [(abs(x - ideal) + off_line, x) for x in (below - step, below, below + step, below + 2 * step)]
    return [x for _, x in sorted(misses) if -reach <= x - ideal <= reach]


def _suits(new: Placed, bearers: Sequence[Placed], layout: Layout, rules: Rules) -> bool:
    """Whether it bears on what it should, runs into nothing, and is in line with its neighbours or plainly not."""
    (_, left, bottom, right, top), near, finest = new, rules.near, rules.finest
    if any(min(right, other.right) - max(left, other.x) <= 2 * rules.margin for other in bearers):
        return False
    for _, its_left, its_bottom, its_right, its_top in layout.values():
        if bottom - near <= its_top and its_bottom <= top + near:
            is_beside = bottom + near < its_top and its_bottom < top - near
            if is_beside and left + 1e-9 < its_right and its_left < right - 1e-9:
                return False
            for offset in (left - its_left, right - its_right, left - its_right, right - its_left):
                if near < abs(offset) < finest:
                    return False
    return True


def _balanced(sketch: Sketch, layout: Layout, cell: float, rules: Rules) -> bool:
    """Slides each part that stands on one other, with its load, until it balances. Says whether all could be."""
    for index, base, load in _loads(sketch, tuple(sorted(layout))):
        part, under, carried = layout[index], layout[base], [layout[n] for n in load]
        weight = sum(one.filling.weight for one in carried)
        x = sum(one.filling.weight * (one.x + one.filling.centre[0]) for one in carried) / weight
        y = sum(one.filling.weight * (one.y + one.filling.centre[1]) for one in carried) / weight
        reach = max(rules.margin, rules.slope * (y - part.y)) - 1e-9
        for slide in _slides(rules.step, _FURTHEST_SLIDE * cell):
            if max(part.x, under.x - slide) + reach <= x <= min(part.right, under.right - slide) - reach:
                layout |= {n: layout[n].slid(slide) for n in load if slide}
                break
        else:
            return False
    return True


def _slides(step: float, furthest: float) -> Iterator[float]:
    yield 0
    for steps in range(1, max(1, int(furthest / step)) + 1):
        yield from (steps * step, -steps * step)


@lru_cache(maxsize=4096)
def _loads(sketch: Sketch, present: tuple[int, ...]) -> list[tuple[int, int, set[int]]]:
    """Each part that bears its whole load on one other, with that other and the load."""
    under = {index: {below for below in sketch.under[index] if below in present} for index in present}
    found = []
    for index in reversed(present):
        load = {index}
        for above in present:
            load |= {above} if under[above] & load else set()
        if len(under[index]) == 1 and all(under[above] <= load for above in load - {index}):
            found.append((index, min(under[index]), load))
    return found
