"""What can be said of a deck with no set-up. The classes' fields are those of `report --format json`."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from deckgen.diagnostics import suggest
from deckgen.diagnostics.finding import LayoutError
from deckgen.games.custom.balance.column_kinds import column_kinds
from deckgen.games.custom.balance.deck_rows import DeckRows, Some
from deckgen.games.custom.balance.mentions import Mentions, mentioned
from deckgen.games.custom.balance.odds import chance_of
from deckgen.games.custom.balance.price import Fitted, fit_price
from deckgen.games.custom.balance.rule import as_json_number
from deckgen.illustration.charts import round_step
from deckgen.product.balance import ReportRequest
from deckgen.tables.expression_values import Number
from deckgen.tables.table import column_key

USUAL_HAND = 5
USUAL_PRICES = (
    "cost",
    "price",
    "mana_cost",
    "mana",
    "gold_cost",
    "energy_cost",
    "cmc",
    "mana_value",
    "kosten",
    "preis",
)
_MOST_BINS, _MOST_COLUMNS = 16, 12
_USUAL_SHARE = 0.9


@dataclass(frozen=True)
class Bin:
    low: float
    high: float  # the least and the greatest value that it can hold, or holds
    cards: int
    up_to_in_hand: float  # the chance that a hand has a card from this bin or an earlier one


@dataclass(frozen=True)
class NumberFigures:
    column: str
    cards: int  # that have a number there
    min: float
    median: float
    mean: float
    max: float
    deviation: float
    spread: Sequence[Bin]


@dataclass(frozen=True)
class Share:
    """Some of a deck's cards."""

    name: str
    rows: int
    cards: int
    in_hand: float  # the chance of at least one


@dataclass(frozen=True)
class GroupFigures(Share):
    means: Mapping[str, float | None]  # by column
    spreads: Mapping[str, Sequence[int]]  # the cards in each of that column's bins


@dataclass(frozen=True)
class Category:
    column: str
    groups: Sequence[GroupFigures]


@dataclass(frozen=True)
class MentionFigures(Share):
    times: int


class Survey:
    """Describes some of a deck's rows. A hand is dealt from all of them."""

    def __init__(self, rows: DeckRows, some: Some, hand: int | None, price: str | None) -> None:
        self.rows, self.some = rows, some
        self.noun = "piece" if rows.contents.theme.shape else "card"
        self.cards = rows.copies_in(some)
        self._deck = rows.copies_in(rows.all)
        self.hand = min(hand or USUAL_HAND, self._deck)
        self.kinds = column_kinds(rows, some)
        wanted = (rows.column_called(price),) if price else USUAL_PRICES
        self.price = next((name for name in wanted if name in self.kinds.numbers), None)
        self.mentioned = mentioned(rows, some, self.kinds.words)
        shown = sorted(self.kinds.numbers, key=lambda name: name != self.price)[:_MOST_COLUMNS]
        self.numbers = [self._number(name) for name in shown]
        self.categories = [self._category(name) for name in self.kinds.categories[:_MOST_COLUMNS]]
        self.keywords, self.icons = map(self._mentions, self.mentioned)

    @cached_property
    def priced_rows(self) -> Some:
        """A card with a price and none of the other numbers, such as a spell among units, cannot be judged by them."""
        others = self._other_numbers.values()
        priced = self.kinds.numbers[self.price] if self.price else ()
        return [index for index in priced if not others or any(index in numbers for numbers in others)]

    @cached_property
    def fitted(self) -> Fitted | None:
        if not self.price:
            return None
        some, (keywords, icons) = self.priced_rows, self.mentioned
        terms = {
            name: [float(numbers.get(index, 0)) for index in some] for name, numbers in self._other_numbers.items()
        }
        found = [(f'"{name}"', having) for name, having in keywords.items()]
        found += ((f"[{name}]", having) for name, having in icons.items())
        for name, having in sorted(found, key=lambda entry: -len(entry[1]))[:100]:
            terms[name] = [having.get(index, 0) for index in some]
        cards = [(self.rows.rows[index].id, self.rows.rows[index].name) for index in some]
        return fit_price(self.price, cards, [float(self.kinds.numbers[self.price][index]) for index in some], terms)

    @cached_property
    def _other_numbers(self) -> Mapping[str, Mapping[int, Number]]:
        """Leaves out any that is computed from the price, which would explain it by itself."""
        price = self.rows.contents.columns.shown_as(self.price or "")
        return {name: each for name, each in self.kinds.numbers.items() if price not in self.rows.inputs_of([name])}

    def namesakes(self) -> list[list[int]]:
        """The rows that share a name, unless so many do that it must be meant."""
        if not self.rows.contents.columns.source("name"):
            return []
        alike = self.rows.alike([self.rows.column("name")], self.some)
        named = (group for key, group in alike.items() if key != ("",) and len(group) > 1)
        shared = [group for group in named if self.rows.place(group[0]) != self.rows.place(group[-1])]
        return shared if 4 * sum(map(len, shared)) <= len(self.some) else []

    def _chance(self, cards: int) -> float:
        return float(chance_of(1, cards, self.hand, self._deck))

    def _tally(self, name: str, some: Some) -> Counter[Number]:
        numbers, tally = self.kinds.numbers[name], Counter[Number]()
        for index in some:
            if index in numbers:
                tally[numbers[index]] += self.rows.copies[index]
        return tally

    def _number(self, name: str) -> NumberFigures:
        tally = self._tally(name, self.some)
        values, cards, mean = sorted(tally), tally.total(), _mean(tally) or 0
        reached = list(accumulate(tally[value] for value in values))
        middle = sum(values[bisect_left(reached, place)] for place in ((cards + 1) // 2, cards // 2 + 1)) / Fraction(2)
        ranges = _ranges(values, values[bisect_left(reached, _USUAL_SHARE * cards)])
        counts = _binned(tally, [float(high) for _, high in ranges])
        spread = [
            Bin(as_json_number(low), as_json_number(high), count, self._chance(so_far))
            for (low, high), count, so_far in zip(ranges, counts, accumulate(counts))
        ]
        deviation = math.sqrt(sum(copies * (float(value) - mean) ** 2 for value, copies in tally.items()) / cards)
        least, median, most = map(as_json_number, (values[0], middle, values[-1]))
        return NumberFigures(name, cards, least, median, mean, most, deviation, spread)

    def _category(self, name: str) -> Category:
        rows, groups = self.rows, []
        by = [rows.column(name)]
        for group in rows.alike(by, self.some).values():
            tallies = {number.column: self._tally(number.column, group) for number in self.numbers}
            means = {column: _mean(tally) for column, tally in tallies.items()}
            spreads = {n.column: _binned(tallies[n.column], [each.high for each in n.spread]) for n in self.numbers}
            cards = rows.copies_in(group)
            groups.append(
                GroupFigures(rows.label(by, group[0]), len(group), cards, self._chance(cards), means, spreads)
            )
        return Category(name, groups)

    def _mentions(self, mentions: Mentions) -> list[MentionFigures]:
        found = []
        for name, having in mentions.items():
            cards = self.rows.copies_in(list(having))
            times = sum(count * self.rows.copies[index] for index, count in having.items())
            found.append(MentionFigures(name, len(having), cards, self._chance(cards), times))
        return sorted(found, key=lambda each: (-each.cards, each.name))


def surveyed(rows: DeckRows, request: ReportRequest) -> Survey:
    """A deck that lacks a column of `where` has no row that matches."""
    try:
        where = None if request.where is None else rows.expression(request.where, ())
    except LayoutError as error:
        request.reasons.setdefault("where", f"{error}. {error.findings[0].remedy}")
        return Survey(rows, (), request.hand, None)
    survey = Survey(rows, rows.matching(where), request.hand, request.price)
    request.answered.add("hand")
    if survey.price:
        request.answered.add("price")
    if survey.some:
        request.answered.add("where")
    else:
        request.reasons["where"] = "No row matches it."
    if request.price and survey.kinds.numbers:
        hint = suggest(column_key(request.price), survey.kinds.numbers)
        request.reasons.setdefault("price", f"It is no column of numbers. {hint}")
    request.reasons.setdefault("price", "It is no column of numbers.")
    return survey


def _mean(tally: Counter[Number]) -> float | None:
    return float(Fraction(sum(value * copies for value, copies in tally.items()), tally.total())) if tally else None


def _ranges(values: Sequence[Number], usual_top: Number) -> list[tuple[Number, Number]]:
    """A bin for each whole number if they are few, or else for each value if they are few, or else even ranges."""
    low, high, are_whole = values[0], values[-1], all(value.denominator == 1 for value in values)
    if are_whole and high - low < _MOST_BINS:
        return [(value, value) for value in range(int(low), int(high) + 1)]
    if len(values) <= _MOST_BINS:
        return [(value, value) for value in values]
    if are_whole and usual_top - low < _MOST_BINS - 1:  # a few very high values share the last
        last = int(low) + _MOST_BINS - 1
        return [*((value, value) for value in range(int(low), last)), (last, high)]
    step = Fraction(f"{round_step(float(high - low) / 10):g}")
    tops = {value // step: value for value in values}
    return [
        (place * step, (place + 1) * step - 1 if are_whole else tops.get(place, place * step))
        for place in range(low // step, high // step + 1)
    ]


def _binned(tally: Counter[Number], highs: Sequence[float]) -> list[int]:
    counts = [0] * len(highs)
    for value, copies in tally.items():
        counts[bisect_left(highs, float(value))] += copies
    return counts
