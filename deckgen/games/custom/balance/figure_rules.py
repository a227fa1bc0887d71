"""Rules about a figure of the deck, or of each group: a count, a sum, a mean, an extreme, or the odds of a hand."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import ClassVar

from deckgen.diagnostics import DeckgenError, counted, figure, quoted
from deckgen.games.custom.balance.deck_rows import Some
from deckgen.games.custom.balance.odds import chance_of
from deckgen.games.custom.balance.rule import Breach, Decks, NothingToJudgeError, Outcome, Question, Rule, S, refusal
from deckgen.spec.keys.balance import BalanceRuleSpec, NamedFigureSpec
from deckgen.spec.schema.records import Record
from deckgen.tables.expression_values import Number

MEASURES = ("count", "sum", "mean", "min", "max")

Measure = Callable[[Some], Number | None]  # of a group; None if none of its rows has a value

_WORDS = {"sum": "the total", "mean": "the mean", "min": "the least", "max": "the greatest"}
_FINEST = 10**12  # the denominator of a bound


def one_key_of(keys: Sequence[str], spec: Record) -> str:
    """Finds which of those keys says what is asked."""
    given = [key for key in keys if key in spec.given]
    if len(given) > 1:
        message = f"`{given[0]}` and `{given[1]}` cannot go together"
        raise refusal(spec, message, "Write one entry for each.", given[1])
    if not given:
        raise refusal(spec, "this does not say what to measure", f"Add one of: {', '.join(keys)}.")
    return given[0]


class Measured:
    """The `count`, `sum`, `mean`, `min` or `max` that a question asks for."""

    def __init__(self, question: Question[S]) -> None:
        self._question = question
        self._kind = kind = one_key_of(MEASURES, question.spec)
        written = getattr(question.spec, kind)
        self._expression = None if kind == "count" else question.expression(written, kind)
        self.words = f"the number of {written}" if kind == "count" else f"{_WORDS[kind]} of {written}"

    def among(self, some: Some) -> Measure:
        """Prepares to measure groups of those rows."""
        rows, spec = self._question.rows, self._question.spec
        if not self._expression:
            return len if spec.count == "rows" else rows.copies_in
        numbers = rows.numbers(self._expression, some)
        if not (known := {index: number for index, number in zip(some, numbers) if number is not None}):
            lack = f"no row has a value for {quoted(self._expression.written)}"
            raise NothingToJudgeError(lack, spec.place_of(self._kind))

        def measure(group: Some) -> Number | None:
            filled = [index for index in group if index in known]
            if self._kind in ("min", "max"):
                return (min if self._kind == "min" else max)(map(known.__getitem__, filled), default=None)
            total = sum([known[index] * rows.copies[index] for index in filled])
            return total if self._kind == "sum" else Fraction(total, rows.copies_in(filled)) if filled else None

        return measure


class NamedFigure(Question[NamedFigureSpec]):
    def __init__(self, spec: NamedFigureSpec, decks: Decks, own_deck: str) -> None:
        super().__init__(spec, decks, spec.deck or own_deck)
        self._measured = Measured(self)

    def value(self) -> Number:
        some = self.matching()
        return self._measured.among(some)(some) or 0


class FigureRule(Rule):
    takes: ClassVar[Sequence[str]] = ("by", "between", "within")
    counts_rows = False

    def __init__(self, spec: BalanceRuleSpec, decks: Decks, deck_id: str) -> None:
        super().__init__(spec, decks, deck_id)
        if spec.within is not None and not spec.by:
            raise refusal(spec, "`within` compares groups, and there are none", "Add `by`, or use `between`.", "within")
        if spec.within is None and not spec.between:
            hint = "Add `between: [least, most]`; or, with `by`, `within`."
            raise refusal(spec, "this rule has no limit, and so cannot fail", hint)
        self._measured = None if spec.draw else Measured(self)

    @property
    def words(self) -> str:
        assert self._measured
        return self._measured.words

    @property
    def allows(self) -> str:
        limits = [" to ".join(map(figure, self.spec.between))] if self.spec.between else []
        return ", ".join([*limits, *([] if self.spec.within is None else [f"within {figure(self.spec.within)}"])])

    def measure_among(self, some: Some) -> Measure:
        assert self._measured
        return self._measured.among(some)

    def outcome(self) -> Outcome:
        some = self.matching()
        measure = self.measure_among(some)
        measured = {label: measure(group) for label, group in self._groups(some).items()}
        figures = {label: value for label, value in measured.items() if value is not None}
        lacking = [partial(self._no_value, label) for label in measured if label not in figures]
        breaches: list[Callable[[], Breach]] = [*lacking, *self._breaches(figures)]
        return Outcome(breaches, groups=figures) if self.by else Outcome(breaches, figures[""])

    def _groups(self, some: Some) -> dict[str, Some]:
        """A group with no row that matches is still a group, unless `where` itself rules it out."""
        rows = self.rows
        groups = rows.alike(self.by, some)
        firsts = {key: group[0] for key, group in groups.items()}
        if self.where and self.by:
            with suppress(DeckgenError):  # `where` may be there to keep other rows from `by`
                for key, (first, *_) in rows.alike(self.by, rows.all).items():
                    if key not in groups and "" not in key and self._could_match(first, like=some[0]):
                        groups[key], firsts[key] = [], first
        labelled: dict[str, Some] = {}
        for number, (key, group) in enumerate(groups.items(), 1):
            label = rows.label(self.by, firsts[key])  # two numbers may print alike
            labelled[f"{label} (group {number})" if label in labelled else label] = group
        return labelled

    def _could_match(self, index: int, like: int) -> bool:
        """Whether a row that matches would still do so in the group of this one."""
        assert self.where
        of_group = {name for each in self.by for name in each.columns}
        cells = {name: self.rows.cells(name)[index if name in of_group else like] for name in self.where.columns}
        return self.where.holds(cells)

    def _breaches(self, figures: Mapping[str, Number]) -> Iterator[Callable[[], Breach]]:
        if self.spec.between:
            low, high = map(_exact, self.spec.between)
            for label, value in figures.items():
                if not low <= value <= high:
                    yield partial(self._out_of_range, label, value, low if value < low else high)
        if self.spec.within is not None:
            if len(figures) < 2 and not self.spec.between:
                raise NothingToJudgeError("there is only one group to compare", self.spec.place_of("by"))
            most, least = max(figures, key=figures.__getitem__), min(figures, key=figures.__getitem__)
            if (over := figures[most] - figures[least] - _exact(self.spec.within)) > 0:
                ends = " and ".join(f"{figure(figures[label])} for {quoted(label)}" for label in (most, least))
                apart = (
                    f"{figure(figures[most] - figures[least])} apart: {figure(over)} over {figure(self.spec.within)}"
                )
                yield partial(Breach, f"{self.words} is {ends}, which is {apart}", self.spec.place_of("within"))

    def _no_value(self, label: str) -> Breach:
        hint = f"If none is meant, leave that group out in `where`, as with `{self.by[0].written} != '{label}'`."
        return Breach(f"{self.words} has no value for {quoted(label)}", self.spec.place_of("by"), hint)

    def _out_of_range(self, label: str, value: Number, bound: Number) -> Breach:
        of_group = f" for {quoted(label)}" if self.by else ""
        off = f"{figure(max(value - bound, bound - value))} {'under' if value < bound else 'over'} {figure(bound)}"
        return Breach(f"{self.words} is {figure(value)}{of_group}, which is {off}", self.spec.place_of("between"))


class DrawRule(FigureRule):
    takes = (*FigureRule.takes, "at_least")

    def __init__(self, spec: BalanceRuleSpec, decks: Decks, deck_id: str) -> None:
        super().__init__(spec, decks, deck_id)
        self._hand = spec.draw or 0
        if not (spec.where or spec.by):
            raise refusal(spec, "`draw` does not say which cards are wanted", "Add `where`, or `by`.", "draw")
        if spec.at_least > self._hand:
            raise refusal(spec, f"a hand of {self._hand} cannot hold {spec.at_least}", "Ask for fewer.", "at_least")
        for key, bounds in (("between", spec.between or ()), ("within", [spec.within or 0])):
            if not all(0 <= bound <= 1 for bound in bounds):
                raise refusal(spec, "a chance is from 0 to 1", "Write 90% as 0.9.", key)

    @property
    def words(self) -> str:
        return f"the chance of at least {self.spec.at_least} in a hand of {self._hand}"

    def measure_among(self, some: Some) -> Measure:
        rows = self.rows
        if (deck := rows.copies_in(rows.all)) < self._hand:
            lack = f"a hand of {self._hand} cannot be dealt from {counted(deck, 'card')}"
            raise NothingToJudgeError(lack, self.spec.place_of("draw"))
        return lambda group: chance_of(self.spec.at_least, rows.copies_in(group), self._hand, deck)


def _exact(bound: float) -> Fraction:
    """The number that was typed, so that a figure of just 0.9, or 1/3, meets it."""
    typed, simplest = Fraction(repr(bound)), Fraction(bound).limit_denominator(_FINEST)
    return min(typed, simplest, key=lambda each: each.denominator) if float(simplest) == bound else typed
