"""Helpers for writing messages."""

import difflib
import os
import re
import shlex
import sys
from collections.abc import Iterable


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


def shell_word(word: str | os.PathLike[str]) -> str:
    """As it must be typed for the shell to pass it on unchanged. A path cannot pass for an option."""
    text = os.fspath(word)
    if text.startswith("-") and not isinstance(word, str):
        text = os.curdir + os.sep + text
    if text == "SPEC":
        return '"SPEC"'
    if sys.platform == "win32":
        return text if re.fullmatch(r"[\w.:/\\-]+", text) else '"' + text.replace('"', '""') + '"'
    return shlex.quote(text)


def for_spec(hint: str, spec: os.PathLike[str]) -> str:
    """With the spec's path in each of the hint's commands, where they say SPEC."""
    return re.sub(r"(`deckgen .*) SPEC(?=[ `])", lambda found: f"{found[1]} {shell_word(spec)}", hint, flags=re.DOTALL)


def printable(text: str) -> str:
    """One line with control characters spelt out, safe for terminals and XML."""
    if text.isprintable():
        return str(text)  # not a Phrase, which other libraries mistake for a list
    return "".join(c if c.isprintable() or c == "\xa0" else ascii(c)[1:-1] for c in text)
