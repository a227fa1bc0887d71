"""Reads a deck's `balance` into rules of each kind."""

from collections.abc import Mapping, Sequence

from deckgen.diagnostics import DeckgenError, Finding, invalid, quoted
from deckgen.games.custom.balance.figure_rules import MEASURES, DrawRule, FigureRule, one_key_of
from deckgen.games.custom.balance.row_rules import EachRule, UndominatedRule, UniqueRule, ValuesRule
from deckgen.games.custom.balance.rule import Decks, Rule, refusal
from deckgen.spec.keys.balance import BalanceRuleSpec

_KINDS: Mapping[str, type[Rule]] = {
    "each": EachRule,
    "unique": UniqueRule,
    "values": ValuesRule,
    "undominated": UndominatedRule,
    **dict.fromkeys(MEASURES, FigureRule),
    "draw": DrawRule,
}
_OF_ANY_RULE = ("name", "where", "severity")


def read_rules(specs: Sequence[BalanceRuleSpec], decks: Decks, deck_id: str, findings: list[Finding]) -> list[Rule]:
    """Adds to `findings` the fault of each that is malformed."""
    rules, names = [], set()
    for spec in specs:
        if spec.name in names:
            message = f"two rules are called {quoted(spec.name)}"
            findings.append(invalid("repeated-name", message, "Give each its own name.", spec.place_of("name")))
        names.add(spec.name)
        try:
            rules.append(_read(spec, decks, deck_id))
        except DeckgenError as error:
            findings += error.findings
    return rules


def _read(spec: BalanceRuleSpec, decks: Decks, deck_id: str) -> Rule:
    key = one_key_of(list(_KINDS), spec)
    kind = _KINDS[key]
    for other in sorted(spec.given - {key, *kind.takes, *_OF_ANY_RULE}):
        takers = ", ".join(f"`{name}`" for name, each in _KINDS.items() if other in each.takes)
        instead = (
            f"Write `between: [{spec.at_least}, 1000]`" if other == "at_least" and key in MEASURES else "Remove it"
        )
        raise refusal(spec, f"`{other}` means nothing to `{key}`", f"{instead}. It goes with {takers}.", other)
    return kind(spec, decks, deck_id)
