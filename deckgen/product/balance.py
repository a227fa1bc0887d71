"""How a deck has fared under its own balance rules, and what a report on it is asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from deckgen.diagnostics import Finding, KeyPath, counted, figure, listed
from deckgen.diagnostics.rules import Severity

PLAYED_ON = ("screen", "table")

_MOST_GROUPS = 8


@dataclass(frozen=True)
class RuleResult:
    """Its fields are those of the JSON and the API. A rule that could judge nothing has no value and no groups."""

    deck: str
    name: str
    holds: bool
    severity: Severity
    value: float | None  # its figure; for a rule about rows, how many break it
    groups: Mapping[str, float] | None  # the figure of each, in place of that


class RuleVerdict(NamedTuple):
    result: RuleResult
    allows: str
    counts_rows: bool
    at: KeyPath  # among the `related` of each of its findings
    findings: Sequence[Finding]

    @property
    def state(self) -> str:
        return "holds" if self.result.holds else "broken"

    @property
    def figures(self) -> str:
        value, groups = self.result.value, self.result.groups
        if groups:
            return listed([f"{label} {figure(each)}" for label, each in groups.items()], _MOST_GROUPS)
        if value is None:
            return "not judged"
        return f"{counted(int(value), 'row')} at fault" if self.counts_rows else figure(value)


def tally(verdicts: Sequence[RuleVerdict]) -> str:
    """The line that `check` prints for a deck."""
    kept = sum(verdict.result.holds for verdict in verdicts)
    return f"{verdicts[0].result.deck}: keeps {kept} of {counted(len(verdicts), 'balance rule')}."


@dataclass
class ReportRequest:
    """The options of `report`. Each deck notes those that it could use, so that none is passed over in silence."""

    times: Path | None = None
    played_on: str | None = None  # which of those times
    price: str | None = None
    hand: int | None = None
    where: str | None = None
    may_run_on: bool = False  # over many pages
    answered: set[str] = field(default_factory=set)
    reasons: dict[str, str] = field(default_factory=dict)  # why a deck could not use one
