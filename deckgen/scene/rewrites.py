"""Copies of a scene with its marks changed."""

from collections.abc import Callable, Iterable

from deckgen.scene.colour import Colour
from deckgen.scene.geometry import then
from deckgen.scene.items import IDENTITY, Group, Item, Matrix, Path, Shadow, Symbol, Text

NOTHING = Group(())

Change = Callable[[Item, Matrix], Item]  # given an item that holds no others, and what moves it to its place


def rewritten(
    items: Iterable[Item], change: Change, regroup: Callable[[Group], Group] | None = None, matrix: Matrix = IDENTITY
) -> tuple[Item, ...]:
    """Changes every mark, and perhaps every group. A symbol in which nothing changes is kept, to be stored once."""
    changed: list[Item] = []
    for item in items:
        if type(item) is Group:
            group = item._replace(items=rewritten(item.items, change, regroup, then(item.matrix, matrix)))
            changed.append(regroup(group) if regroup else group)
        elif type(item) is Symbol:
            inner = rewritten(item.items, change, regroup, matrix)
            changed.append(item if inner == item.items else Symbol(inner))
        else:
            changed.append(change(item, matrix))
    return tuple(changed)


def repainted(mark: Item, paint: Callable[[Colour], Colour]) -> Item:
    """Changes the colours of a path, a line of text or a shadow."""
    if type(mark) is Path:
        return mark._replace(fill=mark.fill and paint(mark.fill), stroke=mark.stroke and paint(mark.stroke))
    if type(mark) is Text or type(mark) is Shadow:
        return mark._replace(colour=paint(mark.colour))
    return mark
