"""Makes and finds what is drawn partly clear. The clear pixels of an art file do not count."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from deckgen.scene.colour import Colour
from deckgen.scene.geometry import paths_in
from deckgen.scene.items import Group, Item, Matrix, Path, Shadow, Symbol, Text
from deckgen.scene.rewrites import repainted, rewritten

_DARK = 80  # out of 255
_known: WeakKeyDictionary[Symbol, bool] = WeakKeyDictionary()


def with_opacity(items: Sequence[Item], opacity: float) -> Sequence[Item]:
    def change(mark: Item, _: Matrix) -> Item:
        return (
            repainted(mark, for_blending) if type(mark) is Path else mark
        )  # letters stay in black alone, to stay sharp

    return [Group(rewritten(items, change), opacity=opacity)]


def for_blending(colour: Colour) -> Colour:
    """Makes a dark colour one that darkens whatever it is blended with. Black ink alone would dull it."""
    return colour.with_each(lambda each: each._replace(is_rich=True) if max(each[:3]) < _DARK else each)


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


def is_flat(symbol: Symbol) -> bool:
    """Whether it has neither translucency nor any path with a gradient."""
    colours = (colour for path, _ in paths_in([symbol]) for colour in (path.fill, path.stroke))
    return not has_translucency(symbol) and not any(colour and colour.gradient for colour in colours)


def _fades(colour: Colour | None) -> bool:
    return bool(colour and colour.gradient and colour.gradient.fades)
