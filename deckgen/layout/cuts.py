"""A layout's named boxes: cut from the card, or placed by hand."""

from collections.abc import Mapping, Sequence

from deckgen.diagnostics import KeyPath, quoted, suggest
from deckgen.diagnostics.finding import LayoutError
from deckgen.scene.box_splits import REST, Extent, Gap, Size, centred, in_mm, split_columns, split_rows
from deckgen.scene.lengths import length_in_mm, number_in, plain_digits
from deckgen.scene.paths import Box
from deckgen.spec.keys.layouts import CutSpec
from deckgen.spec.reader import tidy_name

Boxes = Mapping[str, Box]

_LEAST_SIDE, _LONGEST = 0.1, 1000


def lay_out(
    cuts: Mapping[str, CutSpec], placed: Boxes, card: Box, unit: float, safe: Box | None = None
) -> dict[str, Box]:
    """Makes the cuts, and gives every box by name. One that is placed by hand takes those cut from it along."""
    boxes, waiting, made = {"card": card, **placed}, ["card", *placed], {"card"}
    while waiting or (safe and "safe" not in boxes):
        name = waiting.pop() if waiting else "safe"  # last, since a layout may have a box of its own by that name
        boxes.setdefault(name, safe or card)
        if cut := cuts.get(name):
            for part, box in _parts(cut, boxes[name], unit):
                if part in made:
                    raise LayoutError(f"two boxes are called {quoted(part)}", "Rename one.", cut.place)
                made.add(part)
                if part not in placed:
                    boxes[part] = box._replace(width=max(_LEAST_SIDE, box.width), height=max(_LEAST_SIDE, box.height))
                    waiting.append(part)
    for name, cut in cuts.items():
        if name not in boxes and cut.place:  # an inherited cut may have lost its box on purpose
            raise LayoutError(f"there is no box {quoted(name)} to cut", suggest(name, boxes), cut.place)
    return boxes


def _parts(cut: CutSpec, whole: Box, unit: float) -> list[tuple[str, Box]]:
    if [bool(cut.rows), bool(cut.columns), bool(cut.name)].count(True) != 1:
        raise LayoutError("a cut must give exactly one thing", "Give one of: rows, columns, name.", cut.place)
    insets = [in_mm(_length(side, cut.place_of("inset")), unit) for side in cut.inset] or [0]
    box = whole.inset(insets[0], insets[-1])
    if cut.square:
        box = centred(box, in_mm(_length(cut.square, cut.place_of("square")), unit))
    if cut.name:
        return [(cut.name, box)]
    names, sizes = _named_sizes(cut.rows or cut.columns, cut.place)
    return list(zip(names, (split_rows if cut.rows else split_columns)(box, *sizes, unit=unit)))


def _named_sizes(parts: Sequence[Mapping[str, str] | str], at: KeyPath) -> tuple[list[str], list[Size | Gap]]:
    names, sizes = [], list[Size | Gap]()
    for part in parts:
        if isinstance(part, Mapping):
            names += [tidy_name(name) for name in part]
            sizes += [_size(size, at) for size in part.values()]
        else:
            sizes.append(Gap(_size(part, at)))
    return names, sizes


def _size(written: object, at: KeyPath) -> Size:
    return REST if str(written).lower() == "rest" else _length(written, at)


def _length(written: object, at: KeyPath) -> Extent:
    """Reads a size. A bare number grows with the card, and one with a unit does not; of both, the larger counts."""
    first, has_both, second = str(written).lower().partition(" or ")
    units = number_in(plain_digits(first))
    if has_both:
        mm = length_in_mm(second)
    else:
        units, mm = (0, length_in_mm(first)) if units is None else (units, 0)
    if units is None or mm is None or not all(0 <= part <= _LONGEST for part in (units, mm)):
        hint = "Write 9.6, `4 mm`, `1/8 in`, `4.6 or 3.4 mm` or `rest`."
        raise LayoutError(f"{quoted(written)} is not a size", hint, at)
    return Extent(units, mm)
