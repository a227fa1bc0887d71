"""Internal. The finding, the register of rules, and helpers for writing messages."""

from deckgen.diagnostics.finding import DeckgenError, Finding, Phrase, origin, passes
from deckgen.diagnostics.rules import KeyPath
from deckgen.diagnostics.words import counted, for_spec, printable, quoted, shell_word, suggest

__all__ = [
    "DeckgenError", "Finding", "KeyPath", "Phrase", "counted", "for_spec", "origin", "passes", "printable", "quoted",
    "shell_word", "suggest",
]  # fmt: skip
