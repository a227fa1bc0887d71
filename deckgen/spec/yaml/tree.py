"""YAML as a tree of nodes that know their place. Every scalar stays text until the schema says what it is."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from deckgen.diagnostics import DeckgenError, Fault, Finding, quoted
from deckgen.files.source import Source
from deckgen.spec.yaml.limits import MAX_ALIAS_VALUES, MAX_DEPTH, MAX_ENTRIES, TOO_DEEP, TOO_MANY, refuse_overlong_lists
from deckgen.spec.yaml.syntax_errors import syntax_refusal

Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
Plain = dict[str, Any]  # a spec as written, without positions
_HARMLESS_TAGS = {None, "!", *(f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "map", "seq"))}


@dataclass(slots=True)
class Node:
    value: Any  # text, a list of nodes, or a dict of text to (key node, value node)
    source: Source = field(repr=False)
    line: int
    column: int
    end_line: int
    end_column: int
    bare: bool = False  # a scalar without quotes, or a collection without brackets
    size: int = 1  # how many values it stands for, aliases expanded
    depth: int = 0

    @property
    def is_empty(self) -> bool:
        return self.bare and self.value in ("", "~", "null", "Null", "NULL")

    @property
    def start(self) -> int:
        return self.source.offset(self.line, self.column)

    @property
    def end(self) -> int:
        return self.source.offset(self.end_line, self.end_column)

    def holding(self, value: Any) -> "Node":
        return Node(value, self.source, self.line, self.column, self.end_line, self.end_column, self.bare)

    def finding(self, message: str, hint: str, fault: Fault) -> Finding:
        return self.source.finding(self.line, self.column, message, hint, fault)

    def refusal(self, message: str, hint: str, fault: Fault) -> DeckgenError:
        return self.source.refusal(self.line, self.column, message, hint, fault)


def parse(source: Source, problems: list[Finding], as_written: bool = False) -> Node:
    """Reads the one document. It raises where it cannot go on, or adds to `problems`. `as_written` follows no alias."""
    refuse_overlong_lists(source)
    try:
        documents = [node for node in _Builder(source, problems, as_written).documents() if not node.is_empty]
    except yaml.MarkedYAMLError as error:
        raise syntax_refusal(source, error) from error
    except yaml.YAMLError as error:
        found = re.search("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", source.text)
        what = f"U+{ord(found.group()):04X}" if found else "unknown"
        message = f"the file holds a control character ({what})"
        raise source.refusal_at(found.start() if found else 0, message, "Delete it.", "slip") from error
    if not documents:
        raise source.refusal(0, 0, "the file is empty", "Start from `deckgen init my-game`.", "file")
    if len(documents) > 1:
        hint = "Remove the `---` above; a spec is one document."
        raise documents[1].refusal("a second YAML document starts here", hint, "slip")
    return documents[0]


@dataclass
class _Builder:
    source: Source
    problems: list[Finding]
    as_written: bool
    anchors: dict[str, Node] = field(default_factory=dict)
    alias_values: int = 0

    def documents(self) -> list[Node]:
        same = dict[Any, Any]().setdefault  # keeps one copy of each word and line number, which halves the memory
        children: list[Node] = []
        room = MAX_ENTRIES
        unclosed: list[tuple[Any, list[Node], int]] = []
        event: Any
        for event in yaml.parse(self.source.text, Loader):
            kind = type(event)
            if kind is yaml.ScalarEvent:
                start, end = event.start_mark, event.end_mark
                line, last = same(start.line, start.line), same(end.line, end.line)
                node = Node(same(event.value, event.value), self.source, line, start.column, last, end.column)
                node.bare = not event.style
                self.note_properties(event, node)
            elif kind in (yaml.MappingStartEvent, yaml.SequenceStartEvent):
                if len(unclosed) >= MAX_DEPTH:
                    raise self.refusal(event, *TOO_DEEP)
                unclosed.append((event, children, room))
                children = []
                room = 2 * MAX_ENTRIES if kind is yaml.MappingStartEvent else MAX_ENTRIES
                continue
            elif kind in (yaml.MappingEndEvent, yaml.SequenceEndEvent):
                opening, siblings, room = unclosed.pop()
                node = self.collection(opening, children, event.end_mark)
                self.note_properties(opening, node)
                children = siblings
            elif kind is yaml.AliasEvent:
                node = self.alias(event, len(unclosed))
            else:
                continue
            children.append(node)
            if len(children) > room:
                raise node.refusal(*TOO_MANY)
        return children

    def collection(self, opening: Any, children: list[Node], end: Any) -> Node:
        start = opening.start_mark
        value = self.mapping(children) if type(opening) is yaml.MappingStartEvent else children
        size = 1 + sum(child.size for child in children)
        depth = 1 + max((child.depth for child in children), default=0)
        bare = not opening.flow_style
        return Node(value, self.source, start.line, start.column, end.line, end.column, bare, size, depth)

    def mapping(self, children: list[Node]) -> dict[str, tuple[Node, Node]]:
        written: dict[str, tuple[Node, Node]] = {}
        merged: dict[str, tuple[Node, Node]] = {}
        for key, value in zip(children[::2], children[1::2]):
            if type(key.value) is not str:
                message = "a key must be a plain word, not a list or mapping"
                hint = "If this is text that starts with a bracket, put it in quotes."
                self.problems.append(key.finding(message, hint, "wrong-type"))
            elif key.value == "<<" and key.bare and not self.as_written:
                for base in value.value if isinstance(value.value, list) else [value]:
                    if not isinstance(base.value, dict):
                        hint = "Point it at a mapping, as in `<<: *base`."
                        raise key.refusal("`<<` can only merge mappings", hint, "wrong-type")
                    merged = base.value | merged
            elif key.value in written and not (value.is_empty and key.value.isdigit()):  # that is a decimal comma
                self.problems.append(given_twice(key, written[key.value][0]))
            else:
                written[key.value] = key, value
        if not merged:
            return written
        overridden = {tidy_key(key) for key in written}
        return {key: entry for key, entry in merged.items() if tidy_key(key) not in overridden} | written

    def alias(self, event: Any, depth: int) -> Node:
        if self.as_written:
            start, end = event.start_mark, event.end_mark
            return Node(f"*{event.anchor}", self.source, start.line, start.column, end.line, end.column, bare=True)
        if (node := self.anchors.get(event.anchor)) is None:
            message = f"the alias {quoted('*' + event.anchor)} has no finished anchor above it"
            raise self.refusal(event, message, "Define it first with `&`, or quote the text.", "unknown-name")
        self.alias_values += node.size
        if self.alias_values > MAX_ALIAS_VALUES:
            message = f"aliases expand to more than {MAX_ALIAS_VALUES:,} values, which is the limit"
            raise self.refusal(event, message, "Use fewer aliases inside aliases.", "limit")
        if depth + node.depth > MAX_DEPTH:
            raise self.refusal(event, *TOO_DEEP)
        return node

    def note_properties(self, event: Any, node: Node) -> None:
        if event.tag not in _HARMLESS_TAGS:
            message = f"the tag {quoted(event.tag)} is not supported"
            self.problems.append(node.finding(message, "Quote the text.", "slip"))
        if event.anchor:
            self.anchors[event.anchor] = node

    def refusal(self, event: Any, message: str, hint: str, fault: Fault) -> DeckgenError:
        return self.source.refusal(event.start_mark.line, event.start_mark.column, message, hint, fault)


def plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: plain(value) for key, (_, value) in node.value.items()}
    return [plain(item) for item in node.value] if isinstance(node.value, list) else node.value


def tidy_key(key: str) -> str:
    return key.strip().lower().replace("color", "colour").replace("-", "_").replace(" ", "_")


def entry(node: Node | None, key: str) -> tuple[Node, Node] | None:
    """A mapping's key and value, however the key is spelt."""
    entries = node.value if node and isinstance(node.value, dict) else {}
    return entries.get(key) or next((found for name, found in entries.items() if tidy_key(name) == tidy_key(key)), None)


def value_at(node: Node | None, key: str) -> Node | None:
    found = entry(node, key)
    return found[1] if found else None


def given_twice(key: Node, first: Node) -> Finding:
    message = f"the key {quoted(key.value)} is given twice; the first is on line {first.line + 1}"
    hint = "Remove one of them. If a new list entry starts here, put `- ` before it."
    return key.finding(message, hint, "repeated-key")
