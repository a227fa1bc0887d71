"""Coarse pictures of blocks, one bit for each point of a grid, for telling how alike two outlines are."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import Generic, NamedTuple, TypeVar

from deckgen.games.flip_or_flop.physics.bodies import Body, bounds
from deckgen.games.flip_or_flop.physics.shapes import Pose

_GRID = 18
_SPOTS = [(n + 0.5) / _GRID for n in range(_GRID)]
POINTS = _GRID**2
NEAR_TWIN = 0.88  # the sameness from which two outlines pass for one at arm's length
_SAME_COLOURS = 0.7  # of what two near twins cover
_COMPARED = 64  # towers on each side of one, by area

Owner = TypeVar("Owner")


def stretched(bodies: Sequence[Body]) -> int:
    """A picture of the blocks that fills the grid both ways."""
    left, right, top = bounds(bodies)
    return _picture(bodies, left, right - left, top)


def outline_and_mirror(bodies: Sequence[Body]) -> tuple[int, int]:
    """Pictures of a tower and its mirror image, in proportion. Each has the blocks, and all under their skyline."""
    blocks = reduce(or_, _block_pictures(tuple(bodies)))
    columns = [(blocks >> (_GRID * n)) & _run(0, _GRID) for n in range(_GRID)]
    both = [(column << _GRID) | _run(0, column.bit_length()) for column in columns]
    first, second = (sum(column << (2 * _GRID * n) for n, column in enumerate(way)) for way in (both, both[::-1]))
    return first, second


def sameness(outline: int, others: tuple[int, int]) -> float:
    """The share of their area that they have in common, either way round."""
    return max((outline & other).bit_count() / max(1, (outline | other).bit_count()) for other in others)


class _Pictures(NamedTuple):
    """A tower in proportion: all of it, and its blocks of each colour."""

    whole: int
    by_colour: Mapping[str, int]

    def sameness(self, other: "_Pictures") -> float:
        return (self.whole & other.whole).bit_count() / max(1, (self.whole | other.whole).bit_count())

    def same_colours(self, other: "_Pictures") -> float:
        same = sum((bits & other.by_colour.get(colour, 0)).bit_count() for colour, bits in self.by_colour.items())
        return same / max(1, (self.whole | other.whole).bit_count())


class SimilarTowers(Generic[Owner]):
    """Towers, kept so that those that a new one would pass for are quickly found."""

    def __init__(self) -> None:
        self._areas: list[int] = []
        self._towers: list[tuple[_Pictures, Owner]] = []

    def add(self, bodies: Sequence[Body], colours: Sequence[str], owner: Owner) -> None:
        own = _pictures_of(bodies, colours)
        place = bisect(self._areas, area := own.whole.bit_count())
        self._areas.insert(place, area)
        self._towers.insert(place, (own, owner))

    def like(self, bodies: Sequence[Body], colours: Sequence[str]) -> list[Owner]:
        """Those whose outline and colours are nearly the same as this tower's, either way round."""
        own = _pictures_of(bodies, colours)
        mirrored = _Pictures(_mirrored(own.whole), {colour: _mirrored(bits) for colour, bits in own.by_colour.items()})
        place = bisect(self._areas, own.whole.bit_count())
        return [
            owner
            for other, owner in self._towers[max(0, place - _COMPARED) : place + _COMPARED]
            if any(
                other.sameness(way) >= NEAR_TWIN and other.same_colours(way) >= _SAME_COLOURS for way in (own, mirrored)
            )
        ]


def _pictures_of(bodies: Sequence[Body], colours: Sequence[str]) -> _Pictures:
    by_colour, blocks = dict.fromkeys(colours, 0), _block_pictures(tuple(bodies))
    for colour, bits in zip(colours, blocks):
        by_colour[colour] |= bits
    return _Pictures(reduce(or_, blocks), by_colour)


@lru_cache(maxsize=256)
def _block_pictures(bodies: tuple[Body, ...]) -> list[int]:
    left, right, top = bounds(bodies)
    side = max(right - left, top)
    return [_picture([body], (left + right - side) / 2, side, side) for body in bodies]


def _mirrored(bits: int) -> int:
    return sum(((bits >> (_GRID * n)) & _run(0, _GRID)) << (_GRID * (_GRID - 1 - n)) for n in range(_GRID))


def _run(first: int, end: int) -> int:
    """A number with those bits set."""
    return (1 << end) - (1 << first)


def _picture(bodies: Sequence[Body], left: float, width: float, height: float) -> int:
    bits = 0
    for block, x, y in bodies:
        for column, spot in enumerate(_SPOTS):
            if 0 <= (across := left + spot * width - x) <= block.width:
                for low, high in _solid_at(block, round(across, 4)):
                    first, end = (max(0, min(_GRID, round((y + edge) / height * _GRID))) for edge in (low, high))
                    bits |= _run(first, end) << (_GRID * column)
    return bits


@lru_cache(maxsize=8192)
def _solid_at(block: Pose, x: float) -> list[tuple[float, float]]:
    return [(max(0, s.bottom.height_at(x)), max(0, s.top.height_at(x))) for s in block.slabs if s.left <= x <= s.right]
