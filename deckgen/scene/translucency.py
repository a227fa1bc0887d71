"""Finds what is drawn partly clear on purpose. An art file's own clear parts do not count."""

from weakref import WeakKeyDictionary

from deckgen.scene.colour import Colour
from deckgen.scene.items import Group, Item, Path, Shadow, Symbol, Text

_known: WeakKeyDictionary[Symbol, bool] = WeakKeyDictionary()


def is_translucent(item: Item) -> bool:
    """Whether it is so as a whole, whatever it holds."""
    if type(item) is Path:
        return _fades(item.fill) or _fades(item.stroke)
    if type(item) is Text:
        return _fades(item.colour)
    return item.opacity < 1 if type(item) is Group else type(item) is Shadow


def has_translucency(item: Item) -> bool:
    if type(item) is Symbol:
        if (known := _known.get(item)) is None:
            known = _known[item] = any(map(has_translucency, item.items))
        return known
    return is_translucent(item) or (type(item) is Group and any(map(has_translucency, item.items)))


def _fades(colour: Colour | None) -> bool:
    return bool(colour and colour.gradient and colour.gradient.fades)
