"""Cuts marked text into spans, each with one look or one icon."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from typing import NamedTuple

from deckgen.scene.style_marks import BOLD_OFF, BOLD_ON, ICON_END, ICON_START, ITALIC_OFF, ITALIC_ON, unmarked
from deckgen.text.breaks import SOFT_HYPHEN
from deckgen.text.markup import BLOCK_MARK, Block, shown
from deckgen.text.style import Keyword, Look

ICON = "\ufffc"  # stands for one among the letters

_LOOKS = {BOLD_ON: Look(is_bold=True), ITALIC_ON: Look(is_italic=True)}
_ENDS = {BOLD_OFF: _LOOKS[BOLD_ON], ITALIC_OFF: _LOOKS[ITALIC_ON]}
_ANY_MARK = re.compile("[\ufdd0-\ufddb]")
_UNBRACKETED = f"[^{ICON_START}{ICON_END}]"
_STYLED = re.compile(rf"{ICON_START}((?:{_UNBRACKETED}|{ICON_START}{_UNBRACKETED}*{ICON_END})*){ICON_END}\(([^()]*)\)")
_BRACKETED = re.compile(f"{ICON_START}({_UNBRACKETED}*){ICON_END}")
_MARK_OR_WORDS = re.compile(f"{BLOCK_MARK.pattern}|[{''.join([*_LOOKS, *_ENDS])}]|[^\ufdd0-\ufdd3\ufdda]+")
# What an empty cell leaves of a name.
_NAMELESS = re.compile(r"(?:(?:.*[/\\])?\.(?:png|jpe?g|svg)|.*\.svg#)?", re.IGNORECASE)
_IDLE_SOFT_HYPHENS = re.compile(rf"{SOFT_HYPHEN}+(?=[ \n]|$)")


class Span(NamedTuple):
    words: str
    look: Look = Look()
    icon: str = ""  # the name of its picture
    block: Block | None = None  # of the typed line that it starts


def tidied(text: str) -> str:
    """The text as it will be set."""
    return _IDLE_SOFT_HYPHENS.sub("", _evenly_spaced(text)).strip(" \n")


def has_marks(text: str) -> bool:
    return not text.isascii() and bool(_ANY_MARK.search(text))


def spans_of(
    text: str, icon_named: Callable[[str], str | None], look_named: Callable[[str], Look | None]
) -> list[Span]:
    """Cuts text into one span or more. Brackets that name neither an icon nor a look stay."""
    if not has_marks(text):
        return [Span(tidied(text))]
    reader = _Reader(icon_named)
    done = 0
    for styled in _STYLED.finditer(text):
        if look := look_named(unmarked(styled[2])):
            reader.read(text[done : styled.start()], Look())
            reader.read(styled[1], look)
            done = styled.end()
    reader.read(text[done:], Look())
    spans = reader.spans
    while spans and not spans[-1].words.rstrip(" \n"):
        spans.pop()
    if not spans:
        return [Span("")]
    return [*spans[:-1], spans[-1]._replace(words=spans[-1].words.rstrip(f" \n{SOFT_HYPHEN}"))]


def with_keywords(spans: Iterable[Span], keywords_in: Callable[[str], Iterable[Keyword]]) -> Iterator[Span]:
    """Gives each keyword a span of its own, after its icon. A colour or font that the text gives it comes first."""
    for span in spans:
        parts: list[Span] = []
        done = 0
        for start, end, own, icon in keywords_in(span.words):
            look = span.look.within(own)._replace(is_italic=span.look.is_italic or own.is_italic)
            parts.append(Span(span.words[done:start], span.look))
            parts += [Span(ICON, look, icon), Span("\xa0", look)] if icon else ()
            parts.append(Span(span.words[start:end], look))
            done = end
        parts = [part for part in (*parts, span._replace(words=span.words[done:], block=None)) if part.words]
        yield from (parts[0]._replace(block=span.block), *parts[1:]) if done else (span,)


class _Reader:
    def __init__(self, icon_named: Callable[[str], str | None]) -> None:
        self.spans: list[Span] = []
        self._icon_named = icon_named
        self._started: list[Look] = []
        self._block: Block | None = None  # that waits for its first words

    def read(self, text: str, look: Look) -> None:
        for index, part in enumerate(_BRACKETED.split(text)):
            words = part
            if index % 2:
                name = unmarked(part).strip()
                words = "".join(mark for mark in part if mark in _LOOKS or mark in _ENDS)
                if not _NAMELESS.fullmatch(name):
                    if icon := self._icon_named(name):
                        self._add(ICON, look, icon)
                    else:
                        words = f"[{part}]"
            for found in _MARK_OR_WORDS.finditer(words):
                self._take(found, look)

    def _take(self, found: re.Match[str], look: Look) -> None:
        if found[1]:
            if self.spans and not self.spans[-1].words.rstrip(" ").endswith("\n"):  # a cell's list, after other words
                self._add("\n", look)
            self._block = Block.of(found)
        elif found[0] in _LOOKS:
            self._started.append(_LOOKS[found[0]])
        elif found[0] not in _ENDS:
            self._add(_evenly_spaced(shown(found[0])), look)
        elif _ENDS[found[0]] in self._started:
            self._started.remove(_ENDS[found[0]])

    def _add(self, words: str, look: Look, icon: str = "") -> None:
        """Adds a span, or joins it to the last if they look the same. Spaces do not double, or start the text."""
        spans = self.spans
        if self._block and words.lstrip(" ").startswith("\n"):  # an empty cell has left its line with nothing
            self._block = Block(has_gap=True) if self._block.has_gap else None
            words = words.lstrip(" ")[1:]
        if not spans:
            words = words.lstrip(" \n")
        elif self._block or spans[-1].words.endswith(" "):
            words = words.lstrip(" ")
        if not words:
            return
        span = Span(words, reduce(Look.within, self._started, look), icon, self._block)
        self._block = None
        if spans and not (icon or spans[-1].icon or span.block) and spans[-1].look == span.look:
            spans[-1] = spans[-1]._replace(words=spans[-1].words + words)
        else:
            spans.append(span)


def _evenly_spaced(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    return re.sub(r"[ \t]+", " ", text) if "  " in text or "\t" in text else text
