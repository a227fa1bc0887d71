"""The keys of a deck's balance rules."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from deckgen.spec.schema.keywords import (
    LOW_TO_HIGH,
    ONE_OR_MORE,
    Formula,
    Id,
    between,
    characters,
    described,
    entries,
    names,
)
from deckgen.spec.schema.records import Record, key

MAX_RULES, MAX_HAND = 200, 100
_LARGEST = 10**15

_Bound = Annotated[float, described("A bound."), between(-_LARGEST, _LARGEST)]
_FROM_ZERO = between(0, _LARGEST)
_SOME_COLUMNS = entries(least=1, most=12), ONE_OR_MORE


class MeasureSpec(Record):
    """The ways to make one figure of many rows."""

    count: Literal["cards", "pieces", "rows"] | None = key(
        "How many there are. `cards` and `pieces` count copies.", default=None
    )
    sum: Formula | None = key("The total of a column or expression, over all copies.", default=None)
    mean: Formula | None = key(
        "The average of a column or expression, over the copies that have a value.", default=None
    )
    min: Formula | None = key("The least value of a column or expression.", default=None)
    max: Formula | None = key("The greatest value of a column or expression.", default=None)
    where: Formula | None = key("Takes only the rows for which this condition holds.", default=None)


class NamedFigureSpec(MeasureSpec):
    """One figure of a whole deck, for a rule to use."""

    deck: Id | None = key("The id of the deck or piece that it is about. Defaults to the rule's own.", default=None)


class DominanceSpec(Record):
    """What makes one card better than another."""

    more: Sequence[Formula] = key("Columns in which more is better.", *_SOME_COLUMNS, default=())
    less: Sequence[Formula] = key("Columns in which less is better.", *_SOME_COLUMNS, default=())


class BalanceRuleSpec(MeasureSpec):
    """One rule about the rows of a deck, or about a figure made from them."""

    name: str = key("What findings and reports call it.", characters(most=100))
    each: Formula | None = key("A condition that every row must meet.", default=None)
    using: Mapping[str, NamedFigureSpec] = key(
        "Figures of whole decks, each under a name that `each` can use like a column.", names(most=10), default={}
    )
    unique: Sequence[Formula] = key("Columns in which no two rows may be alike.", *_SOME_COLUMNS, default=())
    values: Formula | None = key("A column whose every cell must be one of `among`.", default=None)
    among: Sequence[str] | str = key(
        "The allowed values; or a column of another deck, as in `creatures.name`.",
        entries(least=1, most=1000),
        default=(),
    )
    separator: str | None = key("For `values`: what parts several in one cell.", characters(most=5), default=None)
    undominated: DominanceSpec | None = key(
        "No card may be beaten by another that is as good in every one of these ways.", default=None
    )
    draw: int | None = key(
        "The chance that a hand of so many, dealt from the whole deck, has cards that match `where`.",
        between(1, MAX_HAND),
        default=None,
    )
    at_least: int = key("For `draw`: how many of the hand must match.", between(1, MAX_HAND), default=1)
    by: Sequence[Formula] = key(
        "Columns that split the rows into groups, each taken alone.", *_SOME_COLUMNS, default=()
    )
    between: tuple[_Bound, _Bound] | None = key(
        "The least and the most that the figure may be. A chance is from 0 to 1.", LOW_TO_HIGH, default=None
    )
    within: float | None = key(
        "With `by`: how far the highest group may be above the lowest.", _FROM_ZERO, default=None
    )
    severity: Literal["error", "warning"] = key("What it is to break the rule.", default="error")
