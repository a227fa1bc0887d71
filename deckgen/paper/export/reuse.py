"""What is worth defining once in a file."""

from collections.abc import Iterable

from deckgen.scene.items import Art, Group, Item, Symbol


def survey(items: Iterable[Item]) -> tuple[set[Symbol], bool]:
    """The symbols that appear more than once, and whether any art file appears."""
    seen: set[Symbol] = set()
    repeated: set[Symbol] = set()
    waiting, has_art = list(items), False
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
        elif type(item) is Art:
            has_art = True
    return repeated, has_art
