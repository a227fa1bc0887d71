"""Helpers for writing messages."""

import difflib
import os
import re
import shlex
import sys
from bisect import bisect
from collections.abc import Iterable, Sequence
from typing import SupportsFloat

_COMPARED = 100

NEARLY_SPELT_ALIKE = 0.75  # as difflib measures: two letters of four have changed places


def quoted(text: object) -> str:
    words = str(text)
    return f'"{words}"' if len(words) <= 60 else f'"{words[:57]}..."'


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def figure(number: SupportsFloat) -> str:
    """Gives up to three decimals, or as many as it takes to show that a small number is not 0."""
    value = float(number)
    return f"{value:.3g}" if 0 < abs(value) < 0.1 else f"{value + 0:.3f}".rstrip("0").removesuffix(".")


def listed(words: Sequence[str], most: int) -> str:
    """Joins the first few with commas, and counts the rest."""
    return ", ".join(words[:most]) + (f" and {len(words) - most:,} more" if len(words) > most else "")


def nearest(word: str, known: Iterable[str]) -> str | None:
    """Finds the known word that is most alike. Among very many, it tries the first and those that sort beside it."""
    if len(options := list(known)) > 2 * _COMPARED:
        ordered = sorted(options)
        start = max(0, bisect(ordered, word) - _COMPARED // 2)
        options = options[:_COMPARED] + ordered[start : start + _COMPARED]
    return next(iter(difflib.get_close_matches(word[:60], options, n=1)), None)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Asks whether the nearest known word was meant. It is empty if none is near."""
    return f"Did you mean {quoted(meant)}?" if (meant := nearest(word, known)) else ""


def suggest(word: str, known: Iterable[str]) -> str:
    """A remedy that names the nearest known word, or else lists the known ones."""
    options = list(known)
    if question := did_you_mean(word, options):
        return question
    if not options:
        return "None is defined; define one first."
    return f"Use one of: {listed(options, 20)}."


def shell_word(word: str | os.PathLike[str]) -> str:
    """Quotes a word so that the shell passes it on unchanged. A path cannot pass for an option."""
    text = os.fspath(word)
    if text.startswith("-") and not isinstance(word, str):
        text = os.curdir + os.sep + text
    if text == "SPEC":
        return '"SPEC"'
    if sys.platform == "win32":
        return text if re.fullmatch(r"[\w.:/\\-]+", text) else '"' + text.replace('"', '""') + '"'
    return shlex.quote(text)


def for_spec(hint: str, spec: os.PathLike[str]) -> str:
    """Puts the spec's path in each of the hint's commands, where they say SPEC."""
    return re.sub(r"(`deckgen [^`]*) SPEC(?=[ `])", lambda found: f"{found[1]} {shell_word(spec)}", hint)


def capitalised(words: str) -> str:
    """Gives them a capital first letter, and leaves the rest as they are."""
    return words[:1].upper() + words[1:]


def printable(text: str) -> str:
    """One line with control characters spelt out, safe for terminals and XML."""
    if text.isprintable():
        return str(text)  # not a Phrase, which other libraries mistake for a list
    return "".join(c if c.isprintable() or c == "\xa0" else ascii(c)[1:-1] for c in text)
