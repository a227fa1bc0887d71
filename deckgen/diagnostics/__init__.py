"""The finding, the register of rules, and helpers for writing messages."""

from deckgen.diagnostics.finding import DeckgenError, Fault, Finding, Phrase, invalid, origin, passes
from deckgen.diagnostics.rules import KeyPath
from deckgen.diagnostics.words import (
    counted,
    did_you_mean,
    figure,
    for_spec,
    listed,
    nearest,
    printable,
    quoted,
    shell_word,
    suggest,
)

__all__ = [
    "DeckgenError", "Fault", "Finding", "KeyPath", "Phrase", "counted", "did_you_mean", "figure", "for_spec",
    "invalid", "listed", "nearest", "origin", "passes", "printable", "quoted", "shell_word", "suggest",
]  # fmt: skip
