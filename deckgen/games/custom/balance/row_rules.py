"""Rules that a row can break: a condition, unique values, allowed values, and being no worse than another."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain

from deckgen.diagnostics import Finding, did_you_mean, figure, listed, quoted, suggest
from deckgen.games.custom.balance.deck_rows import Some
from deckgen.games.custom.balance.dominance import Merits, betters
from deckgen.games.custom.balance.figure_rules import NamedFigure
from deckgen.games.custom.balance.rule import Breach, Decks, NothingToJudgeError, Outcome, Question, Rule, refusal
from deckgen.spec.keys.balance import BalanceRuleSpec, MeasureSpec
from deckgen.spec.schema.binder import bind
from deckgen.tables.expression_values import Cell, Computed, Number, Value, as_text, comparable
from deckgen.tables.expressions import Expression
from deckgen.tables.table import column_key

_MOST_CELLS = 8  # that a finding quotes


def _of_rows(breaches: Iterable[Callable[[], Breach]]) -> Outcome:
    found = list(breaches)
    return Outcome(found, len(found))


def _names_in(expressions: Iterable[Expression]) -> list[str]:
    return [name for expression in expressions for name in expression.columns]


def _shown(cell: Cell) -> str:
    return "empty" if not cell.text else quoted(cell.text) if cell.number is None else cell.text


class EachRule(Rule):
    takes = ("using",)

    def __init__(self, spec: BalanceRuleSpec, decks: Decks, deck_id: str) -> None:
        self._figures = {column_key(name): NamedFigure(each, decks, deck_id) for name, each in spec.using.items()}
        super().__init__(spec, decks, deck_id, list(self._figures))
        self._condition = self.condition(spec.each or "", "each")
        used = _names_in(filter(None, (self._condition, self.where)))
        for name, written in zip(self._figures, spec.using):
            if name in self.rows.names:
                raise refusal(spec, f"{quoted(written)} is a column already", "Choose another name.", "using", written)
            if name not in used:
                raise refusal(
                    spec, f"the rule does not use {quoted(written)}", "Use it, or remove it.", "using", written
                )
        self.counts_rows = not self._figures.keys() >= set(used)
        if not self._condition.columns:
            hint = "Write a column's name without quotes, as in `cost <= 3`."
            raise refusal(spec, f"{quoted(self._condition.written)} names no column", hint, "each")

    @property
    def allows(self) -> str:
        return super().allows if self.counts_rows else self._condition.written

    def doubts(self) -> Iterator[Finding]:
        return chain(super().doubts(), *(named.doubts() for named in self._figures.values()))

    def outcome(self) -> Outcome:
        values = {name: named.value() for name, named in self._figures.items()}
        figures = {name: _as_cell(value) for name, value in values.items()}
        some = self.matching(figures)
        failing = [
            index for index, holds in zip(some, self.rows.read(self._condition, bool, some, figures)) if not holds
        ]
        if not self.counts_rows:
            return Outcome([partial(self._breach, figures, None)] if failing else [], groups=values)
        return _of_rows(partial(self._breach, figures, index) for index in failing)

    def _breach(self, figures: Mapping[str, Cell], index: int | None) -> Breach:
        """Without a row, it is the figures alone that break it."""
        rows, condition = self.rows, self._condition
        cells = rows.cells_for(condition, index or 0, figures)
        given = listed([f"{name} {_shown(cell)}" for name, cell in zip(condition.columns, cells)], _MOST_CELLS)
        words = f"{'the deck' if index is None else rows.called(index)} fails `{condition.written}`, with {given}"
        if failed := condition.failed_comparison(cells):
            left, sign, right = failed
            off = f", which is out by {figure(max(left - right, right - left))}" if left != right else ""
            words += f": that is {figure(left)} {sign} {figure(right)}{off}"
        return Breach(words, self.spec.place_of("each") if index is None else rows.place(index, condition.columns))


def _as_cell(number: Number) -> Cell:
    cell = Computed(as_text(number))
    cell.value = number
    return Cell(cell)


class UniqueRule(Rule):
    takes = ("by",)

    def __init__(self, spec: BalanceRuleSpec, decks: Decks, deck_id: str) -> None:
        super().__init__(spec, decks, deck_id)
        self._columns = self.expressions(spec.unique, "unique")

    def outcome(self) -> Outcome:
        alike = self.rows.alike([*self.by, *self._columns], self.matching())
        nothing = ("",) * len(self._columns)
        if not (groups := [group for key, group in alike.items() if key[len(self.by) :] != nothing]):
            raise NothingToJudgeError("no row has a value there", self.spec.place_of("unique"))
        repeats = sorted((index, group[0]) for group in groups for index in group[1:])
        return _of_rows(partial(self._breach, *pair) for pair in repeats)

    def _breach(self, index: int, first: int) -> Breach:
        rows = self.rows
        what = " and ".join(each.written for each in self._columns)
        words = f"{rows.called(index)} has the same {what} as {rows.located(first)}"
        return Breach(
            f"{words}: {quoted(rows.label(self._columns, index))}", rows.place(index, _names_in(self._columns))
        )


class ValuesRule(Rule):
    takes = ("among", "separator")

    def __init__(self, spec: BalanceRuleSpec, decks: Decks, deck_id: str) -> None:
        super().__init__(spec, decks, deck_id)
        self._column = self.expression(spec.values or "", "values")
        self._source: tuple[Question[MeasureSpec], Expression] | None = None
        how = "Give a list, as in `among: [common, rare]`, or a deck's column, as in `among: creatures.name`."
        if not spec.among:
            raise refusal(spec, "`values` does not say which are allowed", how, "values")
        if isinstance(spec.among, str):
            other_id, dot, column = spec.among.rpartition(".")
            if not dot:
                raise refusal(spec, f"{quoted(spec.among)} is neither a list nor a deck's column", how, "among")
            decks.rows(other_id, spec.place_of("among"))
            other = Question(bind(MeasureSpec, {}, spec.place), decks, other_id)
            self._source = other, other.expression(column, "among")

    def outcome(self) -> Outcome:
        options: Sequence[str] = self.spec.among
        if self._source:
            other, column = self._source
            options = list(filter(None, other.rows.read(column, as_text, other.rows.all)))
        allowed = {comparable(Cell(option)) for option in options}

        def strays(value: Value) -> list[str]:
            text, separator = as_text(value), self.spec.separator
            parts = [part.strip() for part in text.split(separator)] if separator else []
            return [part for part in [*filter(None, parts)] or [text] if comparable(Cell(part)) not in allowed]

        some, known = self.matching(), list(dict.fromkeys(options))
        found = zip(some, self.rows.read(self._column, strays, some))
        return _of_rows(partial(self._breach, index, wrong, known) for index, wrong in found if wrong)

    def _breach(self, index: int, wrong: Sequence[str], known: Sequence[str]) -> Breach:
        called, column, at = self.rows.called(index), self._column.written, self.rows.place(index, self._column.columns)
        if not wrong[0]:
            return Breach(
                f"{called} has no {column}", at, f"Fill it in; or, if it may be empty, add `where: {column} != ''`."
            )
        lack = f"not in {self.spec.among}" if self._source else "not allowed"
        if "," in wrong[0] and not self.spec.separator:
            hint = 'If the cell holds several, add `separator: ","` to the rule.'
        else:
            hint = did_you_mean(wrong[0], known) if self._source else suggest(wrong[0], known)
        return Breach(
            f"{called} has {column} {listed(list(map(quoted, wrong)), _MOST_CELLS)}, which is {lack}", at, hint
        )


class UndominatedRule(Rule):
    takes = ("by",)

    def __init__(self, spec: BalanceRuleSpec, decks: Decks, deck_id: str) -> None:
        super().__init__(spec, decks, deck_id)
        if not (ways := spec.undominated) or not (ways.more or ways.less):
            hint = "Write it like `{more: [attack, defence], less: [cost]}`."
            raise refusal(spec, "`undominated` names no column", hint, "undominated")
        self._more = self.expressions(ways.more, "undominated", "more")
        self._ways = [*self._more, *self.expressions(ways.less, "undominated", "less")]
        if len({way.only_column or way.written for way in self._ways}) < len(self._ways):
            raise refusal(spec, "a column is given twice, or under both `more` and `less`", "Keep one.", "undominated")
        self._signs = [1] * len(ways.more) + [-1] * len(ways.less)

    def outcome(self) -> Outcome:
        merits = self._merits(self.matching())
        groups = [group for group in self.rows.alike(self.by, list(merits)).values() if len(group) > 1]
        if not groups:
            raise NothingToJudgeError("no two rows can be compared", self.spec.place_of("undominated"))
        beaten = []
        for group in groups:
            row_with = {merits[index]: index for index in reversed(group)}
            better = betters(row_with)
            beaten += [(index, row_with[better[merits[index]]]) for index in group if merits[index] in better]
        return _of_rows(partial(self._breach, *pair, merits) for pair in sorted(beaten))

    def _merits(self, some: Some) -> dict[int, Merits]:
        """Leaves out a row that has nothing to offer in any of those ways, such as a spell among units."""
        columns = [self.rows.numbers(way, some) for way in self._ways]
        offers = zip(*(columns[: len(self._more)] or columns))
        merits = zip(*([sign * (number or 0) for number in column] for sign, column in zip(self._signs, columns)))
        return {index: merit for index, merit, offer in zip(some, merits, offers) if offer.count(None) < len(offer)}

    def _breach(self, index: int, better: int, merits: Mapping[int, Merits]) -> Breach:
        rows = self.rows
        differences = {
            way: f"{way.written} {figure(sign * own)} against {figure(sign * other)}"
            for way, sign, own, other in zip(self._ways, self._signs, merits[index], merits[better])
            if own != other
        }
        words = f"{rows.called(index)} is just worse than {rows.located(better)}: {', '.join(differences.values())}"
        hint = "Change one of the two. If something else makes up for it, add that column to the rule's `by`."
        return Breach(words, rows.place(index, _names_in(differences)), hint)
