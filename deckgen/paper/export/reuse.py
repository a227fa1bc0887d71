"""Which symbols are worth defining once in a file."""

from collections.abc import Iterable

from deckgen.scene.items import Group, Item, Symbol


def repeated_symbols(items: Iterable[Item]) -> set[Symbol]:
    seen: set[Symbol] = set()
    repeated: set[Symbol] = set()
    waiting = list(items)
    while waiting:
        item = waiting.pop()
        if type(item) is Group:
            waiting += item.items
        elif type(item) is Symbol:
            if item in seen:
                repeated.add(item)
            else:
                seen.add(item)
                waiting += item.items
    return repeated
