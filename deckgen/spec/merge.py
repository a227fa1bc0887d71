"""Lays one spec over another: mappings merge by key, lists of entries by `id` or `number`, the rest is replaced."""

from collections.abc import Sequence
from functools import partial

from deckgen.diagnostics import Finding, quoted
from deckgen.files.source import NamedSource
from deckgen.spec.schema.json_schema import Schema, identity_keys, schema_below
from deckgen.spec.schema.records import Unreadable
from deckgen.spec.yaml.tree import Node


def override(base: Node | None, over: Node, schema: Schema, problems: list[Finding]) -> Node:
    if base and (short_for := schema.get("x-short-for")) and over.value is not None:
        base, over = _in_full(base, short_for), _in_full(over, short_for)
    if isinstance(over.value, dict):
        return _merged_mapping(base, over, schema, problems)
    return _merged_list(base, over, schema["items"], problems) if isinstance(over.value, list) else over


def _in_full(node: Node, short_for: str) -> Node:
    return node.holding({short_for: (node, node)}) if isinstance(node.value, str) else node


def _merged_mapping(base: Node | None, over: Node, schema: Schema, problems: list[Finding]) -> Node:
    inherited = base.value if base and isinstance(base.value, dict) else None
    entries = dict(inherited or {})
    for key, (key_node, value) in over.value.items():
        if value.value is None or (key == "remove" and isinstance(value.value, bool | Unreadable)):
            entries.pop(key, None)
            continue
        below = schema_below(schema, key)
        before = entries[key][1] if key in entries else None
        entries[key] = key_node, override(before, value, below, problems)
        if "x-outdates" in below and (before is None or str(before.value).lower() != str(value.value).lower()):
            for outdated in set(below["x-outdates"]) - over.value.keys():
                entries.pop(outdated, None)
    # A fault in an entry as a whole is most likely where the entry was first written.
    return (base if base and inherited is not None else over).holding(entries)


def _merged_list(base: Node | None, over: Node, schema: Schema, problems: list[Finding]) -> Node:
    identity_of = partial(_identity_under, identity_keys(schema))
    inherited = base.value if base and not isinstance(over.source, NamedSource) else None
    if not isinstance(inherited, list) or not over.value or not all(map(identity_of, [*inherited, *over.value])):
        return over.holding([override(None, item, schema, problems) for item in over.value])
    items = {identity_of(item): item for item in inherited}
    if len(items) < len(inherited):
        message = "entries are matched by id, and the inherited ones repeat an id"
        hint = "Give each of those its own id, or give the whole list here with no ids."
        problems.append(over.finding(message, hint, "repeated-name"))
    seen = set()
    for item in over.value:
        identity = identity_of(item)
        if identity in seen:
            message = f"{quoted(identity)} is listed twice in this file"
            problems.append(item.finding(message, "Join the two entries.", "repeated-name"))
        elif "remove" not in item.value or item.value["remove"][1].value is not True:
            items[identity] = override(items.get(identity), item, schema, problems)
        elif items.pop(identity, None) is None:
            message = f"there is no {quoted(identity)} to remove"
            problems.append(item.finding(message, "Check its spelling.", "unknown-name"))
        seen.add(identity)
    return over.holding(list(items.values()))


def _identity_under(names: Sequence[str], item: Node) -> str:
    keys = [key for key in names if isinstance(item.value, dict) and key in item.value]
    return str(item.value[keys[0]][1].value) if keys else ""
