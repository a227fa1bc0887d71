"""What every kind of balance rule has: its rows, its groups, and its findings."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import ClassVar, Generic, NamedTuple, TypeVar

from deckgen.diagnostics import DeckgenError, Finding, KeyPath, invalid, origin, quoted, suggest
from deckgen.diagnostics.rules import error, warning
from deckgen.games.custom.balance.deck_rows import DeckRows, Some
from deckgen.games.custom.contents import DeckContents
from deckgen.product.balance import RuleResult, RuleVerdict
from deckgen.spec.keys.balance import BalanceRuleSpec, MeasureSpec
from deckgen.spec.schema.records import Record
from deckgen.tables.expression_values import Cell, Number
from deckgen.tables.expressions import Expression

OUT_OF_BALANCE = error(
    "out-of-balance",
    "A deck breaks one of its own `balance` rules, or a rule has no row to judge. A rule can make this a warning.",
    "Change the cards; or, if they are as you mean them, the rule.",
)
UNKNOWN_VALUE = warning(
    "unknown-value",
    "A balance rule asks for a value that no cell has, and that is nearly one that a cell does have.",
    "Mend its spelling.",
)
MOST_FINDINGS = 100  # of one rule

S = TypeVar("S", bound=MeasureSpec)


class Decks:
    """All the decks and pieces of a spec, by id, and the names that rules use in each."""

    def __init__(self, contents: Iterable[DeckContents]) -> None:
        self._rows = {(each.deck.id, False): DeckRows(each) for each in contents}
        self.names_used: dict[str, set[str]] = {deck_id: set() for deck_id, _ in self._rows}

    def rows(self, deck_id: str, at: KeyPath = (), by_copy: bool = False) -> DeckRows:
        if deck_id not in self.names_used:
            message = f"there is no deck or piece {quoted(deck_id)}"
            raise DeckgenError(message, [invalid("unknown-name", message, suggest(deck_id, self.names_used), at)])
        if (deck_id, by_copy) not in self._rows:
            self._rows[deck_id, True] = DeckRows(self._rows[deck_id, False].contents, by_copy=True)
        return self._rows[deck_id, by_copy]


class Question(Generic[S]):
    """Something that is asked of one deck. Raises DeckgenError if it is malformed."""

    def __init__(self, spec: S, decks: Decks, deck_id: str, more_names: Sequence[str] = ()) -> None:
        self.spec = spec
        self._decks, self._deck_id, self._more_names = decks, deck_id, more_names
        self._is_by_copy = False
        self._asked: list[Expression] = []
        self.where = self.condition(spec.where, "where") if spec.where else None

    @property
    def rows(self) -> DeckRows:
        return self._decks.rows(self._deck_id, self.spec.place_of("deck"), self._is_by_copy)

    def expression(self, written: str, *steps: str | int) -> Expression:
        rows = self._decks.rows(self._deck_id, self.spec.place_of("deck"))
        expression = rows.expression(written, self.spec.place_of(*steps), self._more_names)
        self._decks.names_used[self._deck_id].update(expression.columns)
        self._is_by_copy |= rows.tells_copies_apart(expression.columns)
        self._asked.append(expression)
        return expression

    def condition(self, written: str, key: str) -> Expression:
        expression = self.expression(written, key)
        if expression.is_a_sum:
            hint = f"Compare it with something, as in `{expression.written[:60]} <= 10`."
            raise refusal(self.spec, f"{quoted(expression.written)} is no condition", hint, key)
        return expression

    def doubts(self) -> Iterator[Finding]:
        """Warns of each text in quotes that no cell has, though one has something like it."""
        for column, text in (sought for expression in self._asked for sought in expression.texts_sought()):
            if column in self.rows.names and (meant := self.rows.misspelling_of(text, column)):
                message = f"no row has {column} {quoted(text)}"
                yield Finding(UNKNOWN_VALUE, message, f"Did you mean {quoted(meant)}?", origin(text))

    def expressions(self, written: Sequence[str], *steps: str) -> list[Expression]:
        return [self.expression(each, *steps, index) for index, each in enumerate(written)]

    def matching(self, figures: Mapping[str, Cell] = {}) -> Some:
        if not (some := self.rows.matching(self.where, figures)):
            lack = (
                f"no row matches {quoted(self.where.written)}" if self.rows.rows and self.where else "no row has a copy"
            )
            raise NothingToJudgeError(lack, self.spec.place_of("where"))
        return some


def refusal(spec: Record, message: str, hint: str, *steps: str) -> DeckgenError:
    return DeckgenError(message, [invalid("wrong-value", message, hint, spec.place_of(*steps))])


class NothingToJudgeError(Exception):
    def __init__(self, lack: str, at: KeyPath) -> None:
        self.lack, self.at = lack, at


class Breach(NamedTuple):
    words: str
    at: KeyPath
    hint: str = ""


class Outcome(NamedTuple):
    breaches: Sequence[Callable[[], Breach]]  # only the first few are put into words
    value: Number | None = None
    groups: Mapping[str, Number] | None = None


class Rule(Question[BalanceRuleSpec], ABC):
    takes: ClassVar[Sequence[str]] = ()  # the keys that go with its own, besides those that any rule has
    counts_rows = True  # whether its value is the number of rows that break it

    def __init__(self, spec: BalanceRuleSpec, decks: Decks, deck_id: str, more_names: Sequence[str] = ()) -> None:
        super().__init__(spec, decks, deck_id, more_names)
        self.by = self.expressions(spec.by, "by")

    @abstractmethod
    def outcome(self) -> Outcome: ...

    @property
    def allows(self) -> str:
        """Says in a few words what its figure may be."""
        return "no row at fault"

    def verdict(self) -> RuleVerdict:
        try:
            outcome = self.outcome()
            findings = [self._finding(said()) for said in islice(outcome.breaches, MOST_FINDINGS)]
        except NothingToJudgeError as idle:
            hint = "Check its spelling against the cells. To forbid something, write `each`, as in `type != 'Trap'`."
            outcome, findings = (
                Outcome(()),
                [self._finding(Breach(f"it judges nothing, as {idle.lack}", idle.at, hint))],
            )
        except DeckgenError as unsuited:
            outcome = Outcome(())
            findings = [replace(finding, related=(self.spec.place,)) for finding in unsuited.findings]
        if (more := len(outcome.breaches) - MOST_FINDINGS) > 0:
            findings.append(self._finding(Breach(f"{more:,} more break it, and are not listed", self.spec.place)))
        value = None if outcome.value is None else as_json_number(outcome.value)
        groups = {label: as_json_number(figure) for label, figure in (outcome.groups or {}).items()}
        result = RuleResult(self._deck_id, self.spec.name, not findings, self.spec.severity, value, groups or None)
        return RuleVerdict(result, self.allows, self.counts_rows, self.spec.place, [*findings, *self.doubts()])

    def _finding(self, breach: Breach) -> Finding:
        message = f"{self.spec.name}: {breach.words}"
        is_lenient = self.spec.severity == "warning"
        return Finding(
            OUT_OF_BALANCE, message, breach.hint, breach.at, related=(self.spec.place,), is_lenient=is_lenient
        )


def as_json_number(number: Number) -> int | float:
    return int(number) if number.denominator == 1 else float(number)
