"""How the figure of each balance rule has moved."""

from collections.abc import Sequence
from typing import NamedTuple

from deckgen.diagnostics import figure, listed
from deckgen.product.balance import RuleResult, RuleVerdict
from deckgen.product.product import Deck

_MOST_GROUPS = 12


class RuleChange(NamedTuple):
    old: RuleVerdict | None
    new: RuleVerdict

    @property
    def title(self) -> str:
        return f"{self.new.result.deck}: {self.new.result.name}"

    @property
    def state(self) -> str:
        if not self.old:
            return f"new, and {self.new.state}"
        if self.old.result.holds == self.new.result.holds:
            return f"still {self.new.state}"
        return f"now {self.new.state}"

    @property
    def how(self) -> str:
        old, new = self.old, self.new
        if not old:
            return new.figures
        before, after = _figures(old.result), _figures(new.result)
        if not (before and after):
            return f"{old.figures} -> {new.figures}"
        moves = [
            f"{label} {_move(before.get(label), after.get(label))}".strip()
            for label in {**after, **before}
            if before.get(label) != after.get(label)
        ]
        if not moves:
            return new.figures
        return ("rows at fault " if new.counts_rows else "") + listed(moves, _MOST_GROUPS)


def rule_changes(old: Sequence[Deck], new: Sequence[Deck]) -> list[RuleChange]:
    """Lists the rules that are new, or whose result differs."""
    before = {(each.result.deck, each.result.name): each for deck in old for each in deck.balance()}
    changes = (
        RuleChange(before.get((now.result.deck, now.result.name)), now) for deck in new for now in deck.balance()
    )
    return [change for change in changes if not change.old or change.old.result != change.new.result]


def _figures(result: RuleResult) -> dict[str, float]:
    return dict(result.groups or {}) if result.value is None else {"": result.value}


def _move(old: float | None, new: float | None) -> str:
    if old is None or new is None:
        return " -> ".join("none" if each is None else figure(each) for each in (old, new))
    return f"{figure(old)} -> {figure(new)} ({'+' if new > old else ''}{figure(new - old)})"
