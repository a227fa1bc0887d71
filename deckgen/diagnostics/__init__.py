"""The one finding type, shared by the reader, the rules and preflight, and the error that carries findings."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from deckgen.diagnostics.rules import RULES, Severity

KeyPath = tuple[str | int, ...]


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
    blueprints: tuple[str, ...] = ()
    file: str | None = None
    line: int | None = None
    column: int | None = None
    page: int | None = None
    excerpt: str = ""

    @property
    def severity(self) -> Severity:
        return RULES[self.code].severity

    @property
    def remedy(self) -> str:
        return self.hint or RULES[self.code].remedy


class DeckgenError(Exception):
    """A request that cannot be met. `status` is the exit status: 1 for a broken rule, 2 for bad input."""

    def __init__(self, message: str, findings: Iterable[Finding] = (), status: int = 2) -> None:
        super().__init__(message)
        self.findings = tuple(findings)
        self.status = status


def passes(findings: Iterable[Finding], strict: bool = False) -> bool:
    return not any(strict or finding.severity == "error" for finding in findings)


def quoted(text: object) -> str:
    words = str(text)
    return f'"{words}"' if len(words) <= 60 else f'"{words[:57]}..."'


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def suggest(word: str, known: Iterable[str]) -> str:
    """A remedy that names the nearest known word, or else lists the known ones."""
    options = list(known)
    if nearest := difflib.get_close_matches(word[:60], options[:200], n=1):
        return f"Did you mean {quoted(nearest[0])}?"
    if not options:
        return "None is defined; define one first."
    return "Use one of: " + ", ".join(options[:20]) + (", ..." if len(options) > 20 else ".")


def printable(text: str) -> str:
    """One line with control characters spelt out, safe for terminals and XML."""
    if text.isprintable():
        return str(text)  # not a Phrase, which other libraries mistake for a list
    return "".join(c if c.isprintable() or c == "\xa0" else ascii(c)[1:-1] for c in text)
