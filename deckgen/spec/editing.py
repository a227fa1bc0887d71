"""Writes YAML, and changes a spec's text in place while leaving the rest of it exactly as it was."""

import re
from collections.abc import Iterable
from typing import Any

import yaml

from deckgen.spec.lengths import Length
from deckgen.spec.source import Source
from deckgen.spec.tree import Node, entry, parse, value_at

Edit = tuple[int, int, str]  # replace the text between two offsets


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)  # indent lists under their key

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    risky = not text.isprintable() or "#" in text or text[:1] in "“„‘”"
    return dumper.represent_scalar("tag:yaml.org,2002:str", str(text), '"' if risky else None)


_Dumper.add_multi_representer(str, _text)
_Dumper.add_representer(str, _text)
_Dumper.add_representer(Length, lambda dumper, length: _text(dumper, length.text))
_Dumper.add_representer(
    float, lambda dumper, n: dumper.represent_int(int(n)) if n.is_integer() else dumper.represent_float(n)
)


def as_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=116)


def on_one_line(data: object) -> str:
    """Fit to stand in brackets or outside them."""
    return yaml.dump([data], Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=True, width=2**30)[
        1:-2
    ]


def with_entry(source: Source, parent: str, key: str, value: Any) -> str | None:
    """The text with one key of a top-level mapping set. None if that mapping is not written as plain indented keys."""
    text = f"{key}: {value:.10g}" if isinstance(value, int | float) else as_yaml({key: value})
    return with_written_entry(source, parent, key, text)


def with_written_entry(source: Source, parent: str, key: str, entry_text: str) -> str | None:
    """The same, given the key and its value as YAML."""
    holder = value_at(parse(source, []), parent)
    if not holder or not holder.bare:
        return None
    own = [pair for pair in holder.value.values() if _is_inside(pair[0], holder)]
    if not own:
        return None
    indent = " " * own[0][0].column
    lines = (indent + line if line else "" for line in re.split("\r?\n", entry_text.rstrip("\r\n")))
    written = source.newline.join(lines)
    if found := entry(holder, key):
        return edited(source, [(source.offset(found[0].line, 0), line_end(source, last_offset(found)), written)])
    end = line_end(source, max(map(last_offset, own)))
    return edited(source, [(end, end, source.newline * 2 + written)])


def scalar_edit(mapping: Node, key: str, text: str, after: Iterable[str]) -> Edit | None:
    """Sets a key of this very mapping, adding it after the first of the keys `after` that the mapping has itself."""
    source = mapping.source
    if (found := entry(mapping, key)) and _is_inside(found[0], mapping):
        name, value = found
        if alias := re.match(r"\s*:\s*(\*[\w-]+)", source.text[name.end : name.end + 200]):
            return name.end + alias.start(1), name.end + alias.end(1), text
        return value.start, value.end, text
    for name, value in filter(None, (entry(mapping, other) for other in after)):
        if _is_inside(name, mapping) and not mapping.bare:
            quote = '"' if source.text[name.start] == '"' else ""  # JSON stays JSON
            return name.start, name.start, f"{quote}{key}{quote}: {text}, "
        if _is_inside(name, mapping):
            end = line_end(source, last_offset((name, value)))
            return end, end, f"{source.newline}{' ' * name.column}{key}: {text}"
    return None


def edited(source: Source, edits: Iterable[Edit]) -> str:
    pieces, position = [], 0
    for start, end, text in sorted(edits, key=lambda edit: edit[:2]):
        pieces += [source.text[position:start], text]
        position = end
    return "".join([*pieces, source.text[position:]])


def _is_inside(node: Node, mapping: Node) -> bool:
    """False for what was merged in from an anchor elsewhere."""
    return mapping.start <= node.start < mapping.end


def last_offset(pair: tuple[Node, Node]) -> int:
    """Where an entry's own text ends. The parser's end for an indented collection lies past any comments after it."""
    key, node = pair
    while node.bare and node.value and not isinstance(node.value, str):
        key, node = list(node.value.values())[-1] if isinstance(node.value, dict) else (key, node.value[-1])
    return max(key.end, node.end - (node.end_column == 0))


def line_end(source: Source, offset: int) -> int:
    found = re.compile("[\r\n]").search(source.text, offset)
    return found.start() if found else len(source.text)
