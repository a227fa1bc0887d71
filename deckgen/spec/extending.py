"""Lays one spec over another: mappings merge by key, lists of entries by `id` or `number`, the rest is replaced."""

from deckgen.diagnostics import Finding, quoted
from deckgen.spec.tree import Node


def override(base: Node | None, over: Node, problems: list[Finding]) -> Node:
    if isinstance(over.value, dict):
        inherited = base is not None and isinstance(base.value, dict)
        entries = dict(base.value) if base and inherited else {}
        if base and isinstance(base.value, str) and base.value.startswith("#"):  # a colour's short form
            entries["hex"] = base, base
        for key, (key_node, value) in over.value.items():
            if value.value is None or key == "remove":
                entries.pop(key, None)
            else:
                entries[key] = key_node, override(entries[key][1] if key in entries else None, value, problems)
        # A fault in an entry as a whole is most likely where the entry was first written.
        return (base if base and inherited else over).holding(entries)
    if base and isinstance(base.value, dict) and "hex" in base.value:
        return base.holding(base.value | {"hex": (over, over)})
    if not isinstance(over.value, list):
        return over
    if not (base and isinstance(base.value, list) and over.value and all(map(_identity, [*base.value, *over.value]))):
        return over.holding([override(None, item, problems) for item in over.value])
    items = {_identity(item): item for item in base.value}
    seen = set()
    for item in over.value:
        identity = _identity(item)
        if identity in seen:
            problems.append(item.finding(f"{quoted(identity)} is listed twice in this file", "Join the two entries."))
        elif "remove" not in item.value or item.value["remove"][1].value is not True:
            items[identity] = override(items.get(identity), item, problems)
        elif items.pop(identity, None) is None:
            problems.append(item.finding(f"there is no {quoted(identity)} to remove", "Check its spelling."))
        seen.add(identity)
    return over.holding(list(items.values()))


def _identity(item: Node) -> str:
    keys = [key for key in ("id", "number") if isinstance(item.value, dict) and key in item.value]
    return str(item.value[keys[0]][1].value) if keys else ""
