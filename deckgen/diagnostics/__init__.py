"""Internal. The finding, the register of rules, and helpers for writing messages."""

from deckgen.diagnostics.finding import DeckgenError, Finding, KeyPath, Phrase, origin, passes
from deckgen.diagnostics.words import counted, printable, quoted, suggest

__all__ = [
    "DeckgenError", "Finding", "KeyPath", "Phrase", "counted", "origin", "passes", "printable", "quoted", "suggest",
]  # fmt: skip
