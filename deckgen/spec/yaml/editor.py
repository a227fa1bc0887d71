"""The one YAML editor: it changes values in a file's text, and leaves every other line exactly as it was."""

import json
import re
import textwrap
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from typing import Any, NamedTuple

from deckgen.files.source import Source
from deckgen.scene.lengths import Length
from deckgen.spec.yaml.dumper import OneLine, as_yaml, on_one_line
from deckgen.spec.yaml.repairs import indent_of
from deckgen.spec.yaml.tree import Node, entry, parse

Values = Mapping[str, object]
Edit = tuple[int, int, str]  # replace the text between two offsets
Pair = tuple[Node, Node]  # a key and its value

_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")
_LINE_END = re.compile("[\r\n]|\\Z")


class Verbatim(NamedTuple):
    """A value that is YAML already, comments and all."""

    text: str


class Usual(NamedTuple):
    """A value that is the key's default, and so need not be written."""

    value: object


class Member(NamedTuple):
    """One mapping of a list inside the entry."""

    values: Values | str  # all of them, or a name that stands for them
    origin: int | None = None  # its index in the list as it is written now
    changed: Sequence[str] = ()  # the keys that differ from there


class Members(list[Member]):
    pass


class TextEditor:
    """Its methods give edits for the nodes under `root`, and `text_with` makes them."""

    def __init__(self, source: Source) -> None:
        self.root = parse(source, [], as_written=True)
        self._source = source
        self._text = source.text
        self._newline = source.newline
        self._is_json = bool(re.match(r'\s*\{\s*"', source.text))

    def text_with(self, edits: Iterable[Edit], dropping_comments: range = range(0)) -> str:
        """Makes the edits. A comment that one would take away goes on a line above, unless it lies at those offsets."""
        comments = [found for found in self._comments() if found.start() not in dropping_comments]
        offsets = [comment.start() for comment in comments]
        with_comments = []
        for start, end, new_text in edits:
            covered = comments[bisect_left(offsets, start) : bisect_left(offsets, end)]
            if lost := _lost([comment[0].rstrip() for comment in covered], new_text):
                with_comments.append(self._lines_above(start, lost))
            with_comments.append((start, end, new_text))
        return _edited(self._text, with_comments)

    def changed_mapping(self, node: Node, changes: Values) -> Iterator[Edit]:
        pairs = list(node.value.values())
        added = {}
        for name, value in changes.items():
            found = entry(node, name)
            if isinstance(value, Usual) and "<<" not in node.value:  # or the merged value would show through
                yield from [self._removed(pairs, found, node.bare)] if found else ()
            elif not found:
                added[name] = value.value if isinstance(value, Usual) else value
            elif isinstance(value, Members) and isinstance(found[1].value, list) and found[1].value and value:
                yield self._changed_list(found[1], value)
            elif isinstance(value, dict) and isinstance(found[1].value, dict):
                yield from self.changed_mapping(found[1], value)
            else:
                yield self._replaced(found, value.value if isinstance(value, Usual) else value, node.bare)
        if added:
            yield self._added(node, pairs, added)

    def appended(self, listed: Node, members: Sequence[Values]) -> Edit:
        last = listed.value[-1]
        if not listed.bare:
            return last.end, last.end, "".join(self._separator(listed) + self.inline(member) for member in members)
        end = self._end_of(last)
        return end, end, self._block(as_yaml(_plain(members)), self._dash_column(last))

    def span(self, listed: Node, member: Node) -> tuple[int, int]:
        """Where a member's text starts and ends. In an indented list, that includes the comment beside it."""
        return member.start, self._end_of(member) if listed.bare else member.end

    def removed_member(self, listed: Node, member: Node) -> Edit:
        if listed.bare:
            return self._end_of_line_above(member), self.span(listed, member)[1], ""
        index = next(n for n, other in enumerate(listed.value) if other is member)
        if not index:
            return member.start, listed.value[1].start, ""
        start = listed.value[index - 1].end
        between = self._text[start : member.start]
        return start, member.end, between.replace(",", "", 1) if "#" in between else ""

    def emptied(self, pair: Pair) -> list[Edit]:
        """The edits that take the only member out of a key's list."""
        name, listed = pair
        if not listed.bare:
            return [(listed.start, listed.end, "[]")]
        after_colon = self._text.index(":", name.end) + 1
        return [(after_colon, after_colon, " []"), self.removed_member(listed, listed.value[0])]

    def _replaced(self, pair: Pair, value: object, is_indented: bool) -> Edit:
        name, old = pair
        if is_indented and _takes_lines(value):  # a comment after the old value stays on the key's line
            end = self._end_of(*pair)
            comment = self._text[max(name.end + 1, _last_offset(*pair)) : end]
            return name.end, end, f":{comment}{self._block(as_yaml(_plain(value)), name.column + 2)}"
        anchor = re.match(r"&\S+\s+", self._text[old.start : old.end])
        space = " " if old.start == old.end else ""
        return old.start + (anchor.end() if anchor else 0), _last_offset(*pair), space + self.inline(value)

    def _added(self, node: Node, pairs: Sequence[Pair], values: Values) -> Edit:
        """Adds keys. Short values go with the short ones that the mapping starts with, and others at its end."""
        first_long = next((n for n, (_, value) in enumerate(pairs) if not isinstance(value.value, str)), 0)
        if first_long and not any(map(_takes_lines, values.values())):
            pairs = pairs[:first_long]
        if not node.bare:
            end = pairs[-1][1].end if pairs else node.end - 1
            return end, end, (", " if pairs else "") + self.inline(values)[1:-1]
        end = self._end_of(*pairs[-1])
        return end, end, self._block("".join(map(_entry_text, values, values.values())), pairs[0][0].column)

    def _removed(self, pairs: Sequence[Pair], pair: Pair, is_indented: bool) -> Edit:
        index = next(n for n, other in enumerate(pairs) if other is pair)
        if not index:
            return pair[0].start, pairs[1][0].start, ""
        if is_indented:
            return self._end_of(*pairs[index - 1]), self._end_of(*pair), ""
        return pairs[index - 1][1].end, pair[1].end, ""

    def _changed_list(self, listed: Node, members: Members) -> Edit:
        """Rewrites a list. Each member keeps its text, with the comments above it and beside it."""
        nodes: list[Node] = listed.value
        if not listed.bare:
            spans = [(node.start, node.end) for node in nodes]
            texts = [self._member(member, nodes, spans) or self.inline(member.values) for member in members]
            between = [self._text[a.end : b.start] for a, b in pairwise(nodes)]
            between = [*between, *[self._separator(listed)] * len(texts)][: len(texts) - 1]
            return nodes[0].start, nodes[-1].end, "".join(map(str.__add__, texts, [*between, ""]))
        ends = [self._end_of(node) for node in nodes]
        start = self._end_of_line_above(nodes[0])
        spans = list(pairwise([start, *ends]))
        column = self._dash_column(nodes[0])
        texts = [self._member(member, nodes, spans) or self._block(_as_member(member), column) for member in members]
        return start, ends[-1], "".join(texts)

    def _member(self, member: Member, nodes: Sequence[Node], spans: Sequence[tuple[int, int]]) -> str:
        """Gives a member's present text with its changes made, or nothing for a new member."""
        if member.origin is None or member.origin >= len(nodes):
            return ""
        node, (start, end) = nodes[member.origin], spans[member.origin]
        if isinstance(node.value, dict) and not isinstance(values := member.values, str):
            edits = list(self.changed_mapping(node, {name: values[name] for name in member.changed}))
        else:  # an alias, or a name
            edits = [(node.start, node.end, self.inline(member.values))] if member.changed else []
        return _edited(self._text[start:end], ((a - start, b - start, new) for a, b, new in edits))

    def _separator(self, listed: Node) -> str:
        last = listed.value[-1]
        starts_its_line = not self._source.line(last.line)[: last.column].strip()
        return f",{self._newline}{' ' * last.column}" if starts_its_line else ", "

    def _end_of_line_above(self, member: Node) -> int:
        return self._line_end(self._source.offset(self._dash_line(member) - 1, 0))

    def _dash_line(self, member: Node) -> int:
        return next(n for n in range(member.line, -1, -1) if self._source.line(n).lstrip().startswith("-"))

    def _dash_column(self, member: Node) -> int:
        return self._source.line(self._dash_line(member)).index("-")

    def inline(self, value: object) -> str:
        plain = _plain(value, self._is_json)
        return json.dumps(plain, ensure_ascii=False) if self._is_json else on_one_line(plain)

    def _block(self, text: str, column: int) -> str:
        """Gives the lines indented, each after a line break."""
        lines = re.split("\r?\n", textwrap.indent(text, " " * column).rstrip("\r\n"))
        return "".join(self._newline + line for line in lines)

    def _end_of(self, *nodes: Node) -> int:
        """Finds the end of the last line of a list's member, or of a key and its value."""
        return self._line_end(_last_offset(nodes[0], nodes[-1]))

    def _line_end(self, offset: int) -> int:
        return next(_LINE_END.finditer(self._text, offset)).start()

    def _comments(self) -> list[re.Match[str]]:
        """Finds the comments. A `#` inside a value starts none."""
        spans = [(0, 0), *((scalar.start, scalar.end) for scalar in _scalars(self.root)), (len(self._text), 0)]
        return [
            found for (_, start), (end, _) in pairwise(spans) for found in _COMMENT.finditer(self._text, start, end)
        ]

    def _lines_above(self, offset: int, comments: Sequence[str]) -> Edit:
        is_at_line_end = self._line_end(offset) == offset  # the change is then to the lines below
        line_start = max(self._text.rfind(ending, 0, offset) for ending in "\r\n") + 1
        start = offset + len(self._newline) if is_at_line_end else line_start
        block = self._block("\n".join(comments), indent_of(self._text[start : self._line_end(start)]))
        if is_at_line_end:
            return offset, offset, block
        return start, start, block.removeprefix(self._newline) + self._newline


def _edited(text: str, edits: Iterable[Edit]) -> str:
    pieces = []
    position = 0
    for start, end, new_text in sorted(edits, key=lambda edit: edit[:2]):
        pieces += [text[position:start], new_text]
        position = end
    return "".join([*pieces, text[position:]])


def _last_offset(key: Node, node: Node) -> int:
    """Finds where an entry's text ends. The parser's end for an indented one lies past any comments after it."""
    while node.bare and node.value and not isinstance(node.value, str):
        key, node = list(node.value.values())[-1] if isinstance(node.value, dict) else (key, node.value[-1])
    return max(key.end, node.end - 1 if node.end_column == 0 else node.end)


def _scalars(node: Node) -> Iterator[Node]:
    if isinstance(node.value, str):
        yield node
    else:
        for child in chain.from_iterable(node.value.values()) if isinstance(node.value, dict) else node.value:
            yield from _scalars(child)


def _lost(comments: Sequence[str], new_text: str) -> list[str]:
    new_lines = [line.rstrip() for line in new_text.splitlines()]
    kept = Counter({text: sum(line.endswith(text) for line in new_lines) for text in comments})
    return list((Counter(comments) - kept).elements())


def _as_member(member: Member) -> str:
    plain = _plain(member)
    return f"- {on_one_line(plain)}" if isinstance(plain, OneLine | str) else as_yaml([plain])


def _takes_lines(value: object) -> bool:
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return isinstance(value, Verbatim) or any(isinstance(child, dict | list | Member) for child in children)


def _entry_text(name: str, value: object) -> str:
    if isinstance(value, Verbatim):
        return f"{name}:\n{textwrap.indent(value.text, '  ')}"
    return as_yaml(_plain({name: value})) if _takes_lines(value) else f"{name}: {on_one_line(_plain(value))}\n"


def _plain(value: Any, for_json: bool = False) -> object:
    if isinstance(value, Member):
        plain = _plain(value.values, for_json)
        is_flat = isinstance(value.values, Mapping) and not any(isinstance(v, Members) for v in value.values.values())
        return OneLine(plain) if is_flat and isinstance(plain, dict) else plain
    if isinstance(value, Mapping):
        return {name: _plain(child, for_json) for name, child in value.items() if not isinstance(child, Usual)}
    if isinstance(value, list):
        return [_plain(child, for_json) for child in value]
    return value.text if for_json and isinstance(value, Length) else value
