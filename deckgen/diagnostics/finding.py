"""The one finding type, shared by the reader, the rules and preflight, and the error that carries findings."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, Self

from deckgen.diagnostics.command_hints import pasteable
from deckgen.diagnostics.rules import RULES, KeyPath, Severity

# Each way in which a spec can be invalid. Users see them all under the code `schema`; our own code matches on these.
Fault = Literal[
    "file",  # cannot be read, is of the wrong sort, or lies outside the project
    "limit",
    "syntax",  # the parser stopped, and we cannot say what was mistyped
    "slip",  # in typing, which we can name
    "unknown-key",
    "misplaced-key",
    "missing-key",
    "repeated-key",
    "no-value",
    "wrong-shape",  # a list, a mapping or a single value stands for one of the others
    "wrong-type",
    "wrong-value",
    "unknown-name",
    "repeated-name",
    "placeholder",
    "table",
    "layout",
]


class Phrase(str):
    """Words from the spec that remember their key, so that a printing problem can point at their line."""

    at: KeyPath

    def __new__(cls, text: str, at: KeyPath = ()) -> Self:
        phrase = super().__new__(cls, text)
        phrase.at = at
        return phrase


def origin(text: object) -> KeyPath:
    return text.at if isinstance(text, Phrase) else ()


@dataclass(frozen=True)
class Finding:
    """One broken rule. Rules set `at`; the spec turns that into file, line, column and excerpt."""

    code: str
    message: str
    hint: str = ""
    at: KeyPath = ()
    blueprints: tuple[str, ...] = ()  # the ids of the cards at fault, under the name that the API and the JSON promise
    file: str | None = None
    line: int | None = None
    column: int | None = None
    page: int | None = None
    excerpt: str = ""
    related: tuple[KeyPath, ...] = ()  # other places in the spec that could be changed in place of `at`
    fault: Fault | None = None  # if it makes the spec invalid
    is_lenient: bool = False  # the spec has asked for a warning in place of this error

    @property
    def severity(self) -> Severity:
        return "warning" if self.is_lenient else RULES[self.code].severity

    @property
    def remedy(self) -> str:
        return self.hint or RULES[self.code].remedy

    def as_json(self) -> dict[str, object]:
        return {
            "code": self.code,
            "severity": self.severity,
            "message": self.message,
            "hint": pasteable(self.remedy),
            "file": self.file,
            "line": self.line,
            "column": self.column,
            "page": self.page,
            "blueprints": self.blueprints,
        }


def invalid(fault: Fault, message: str, hint: str, at: KeyPath = (), **more: Any) -> Finding:
    """Makes a finding that the spec is not valid. `more` is any other fields."""
    return Finding("schema", message, hint, at, fault=fault, **more)


class DeckgenError(Exception):
    """A request that cannot be met. `status` is the exit status: 1 for a broken rule, 2 for bad input."""

    def __init__(self, message: str, findings: Iterable[Finding] = (), status: int = 2) -> None:
        super().__init__(pasteable(message))
        self.findings = tuple(findings)
        self.status = status


class LayoutError(DeckgenError):
    """A layout, or a cell, that cannot be drawn."""

    def __init__(self, message: str, hint: str, at: KeyPath) -> None:
        super().__init__(message, [invalid("layout", message, hint, at)])


class UnusableError(Exception):
    """Raised by code that cannot say where the fault lies. Whoever catches it makes the finding."""

    usual_hint = ""

    def __init__(self, reason: str, hint: str = "") -> None:
        super().__init__(reason)
        self.reason, self.hint = reason, hint or self.usual_hint


def passes(findings: Iterable[Finding], strict: bool = False) -> bool:
    return not any(strict or finding.severity == "error" for finding in findings)
