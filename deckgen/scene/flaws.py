"""Gathers the findings that scenes carry."""

from collections.abc import Iterable

from deckgen.diagnostics import Finding
from deckgen.scene.items import Flaw, Group, Item, Page, Symbol


def findings_in(items: Iterable[Item | Page]) -> list[Finding]:
    """In the order drawn, and once for each place in the spec, however often its words are printed."""
    found: dict[object, Finding] = {}
    seen: set[Symbol] = set()
    waiting = list(items)[::-1]
    while waiting:
        item = waiting.pop()
        if type(item) is Group or type(item) is Page:
            waiting += item.items[::-1]
        elif type(item) is Symbol and item not in seen:
            seen.add(item)
            waiting += item.items[::-1]
        elif type(item) is Flaw:
            found.setdefault((item.finding.code, item.finding.at or item.finding.message), item.finding)
    return list(found.values())
