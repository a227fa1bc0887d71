"""Turns the Markdown and `[icons]` that a designer types into marks within the text."""

import re
from functools import lru_cache
from typing import NamedTuple

from deckgen.diagnostics import Phrase, origin
from deckgen.scene.style_marks import ICON_END, ICON_START, QUOTE, unmarked

BLOCK_MARK = re.compile("\ufdda([01])([0-9])([^\ufddb]*)\ufddb")

_ESCAPE_OR_BRACKETS = re.compile(r"\\.|\[([^\[\]\s][^\[\]\n]*)(?<!\\)\]")
_BRACKETS_ROUND_ICONS = re.compile(rf"\\.|\[([^\[\]\n{ICON_END}]*{ICON_END}[^\[\]\n]*)(?<!\\)\](?=\()")
_MAY_BE_MARKDOWN = re.compile(r"[*\\]|(?<!\w)_|\n\s*(?:\n|[-+•]\s|[0-9]+[.)]\s)")
_QUOTED = re.compile(f"{QUOTE}([^{QUOTE}]*){QUOTE}")


class Block(NamedTuple):
    """How a typed line starts, if it starts a paragraph or belongs to a list."""

    has_gap: bool = False  # above it
    depth: int = 0  # in lists
    marker: str = ""  # the bullet or number that hangs beside it

    @property
    def mark(self) -> str:
        return f"\ufdda{self.has_gap:d}{self.depth}{self.marker}\ufddb" if any(self) else ""

    @classmethod
    def of(cls, mark: re.Match[str]) -> "Block":
        return cls(mark[1] == "1", int(mark[2]), mark[3])


def marked(written: str) -> str:
    """The text with marks in place of its markup. Stars that start or end nothing stay, as in `2*X` and `*/*`."""
    if "[" not in written and not _MAY_BE_MARKDOWN.search(written):
        return written
    return Phrase(_marked(str(written)), origin(written))


def shown(text: str) -> str:
    """Marked text as a message or a bookmark gives it."""
    plain = BLOCK_MARK.sub(lambda mark: mark[3] and f"{mark[3]} ", unmarked(text))
    return plain.replace(ICON_START, "[").replace(ICON_END, "]")


@lru_cache(maxsize=1024)
def _marked(written: str) -> str:
    if quotes := _QUOTED.findall(written):
        waiting = map(marked, quotes)
        return re.sub(f"{{{QUOTE}}}", lambda _: next(waiting, ""), _own_marks(_QUOTED.sub(f"{{{QUOTE}}}", written)))
    return _own_marks(written)


def _own_marks(text: str) -> str:
    for brackets in (_ESCAPE_OR_BRACKETS, _BRACKETS_ROUND_ICONS):
        text = brackets.sub(lambda found: ICON_START + found[1] + ICON_END if found[1] else found[0], text)
    if not _MAY_BE_MARKDOWN.search(text):
        return text
    from deckgen.text.markdown import parsed_lines  # it takes a twentieth of a second to load

    return "\n".join(Block(line.has_gap, line.depth, line.marker).mark + line.words for line in parsed_lines(text))
