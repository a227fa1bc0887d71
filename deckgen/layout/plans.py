"""Card layouts as data: a tree of named boxes, cut from the card. `data/layouts.yaml` explains how they are written."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from deckgen.layout.splitting import REST, Gap, Length, Size, centred, in_mm, split_columns, split_rows
from deckgen.scene.paths import Box
from deckgen.spec.bundled import bundled

_SHARED_DATA = Path(__file__).parent / "data"

Boxes = Mapping[str, Box]


class Cut(NamedTuple):
    """How one box gives others."""

    names: tuple[str, ...]
    inset: tuple[Length, Length] = (Length(), Length())  # across and down
    square: Length | None = None
    rows: tuple[Size | Gap, ...] = ()
    columns: tuple[Size | Gap, ...] = ()

    def boxes(self, whole: Box, unit: float) -> list[Box]:
        box = whole.inset(*(in_mm(side, unit) for side in self.inset))
        if self.square:
            box = centred(box, in_mm(self.square, unit))
        if self.rows:
            return split_rows(box, *self.rows, unit=unit)
        return split_columns(box, *self.columns, unit=unit) if self.columns else [box]


Plan = Mapping[str, Cut]  # by the name of the box that is cut


def lay_out(plan: Plan, card: Box, unit: float) -> Boxes:
    boxes, waiting = {"card": card}, ["card"]
    while waiting:
        name = waiting.pop()
        if cut := plan.get(name):
            if twice := boxes.keys() & cut.names:
                raise ValueError(f"two boxes are called {twice.pop()}")
            boxes.update(zip(cut.names, cut.boxes(boxes[name], unit)))
            waiting += cut.names
    if never_made := plan.keys() - boxes.keys():
        raise ValueError(f"there is no box {never_made.pop()} to cut")
    return boxes


def bundled_plan(name: str, data_folder: Path = _SHARED_DATA) -> Plan:
    """One of that folder's layouts, or else one of the shared ones."""
    written = {**bundled(_SHARED_DATA, "layouts"), **bundled(data_folder, "layouts")}[name]
    base = bundled_plan(written["extends"], data_folder) if "extends" in written else {}
    try:
        return {**base, **{box: _read_cut(cut) for box, cut in written.items() if box != "extends"}}
    except ValueError as error:
        raise ValueError(f"{data_folder / 'layouts.yaml'}, in `{name}`: {error}") from error


def _read_cut(written: Mapping[str, object]) -> Cut:
    cut = Cut(names=())
    for key, value in written.items():
        match key, value:
            case "as", str(name):
                cut = cut._replace(names=(name,))
            case "inset", [across, down]:
                cut = cut._replace(inset=(_length(across), _length(down)))
            case "inset", all_round:
                cut = cut._replace(inset=(_length(all_round), _length(all_round)))
            case "square", side:
                cut = cut._replace(square=_length(side))
            case "rows" | "columns", list(parts):
                names = tuple(name for part in parts if isinstance(part, dict) for name in part)
                sizes = tuple(_size(*part.values()) if isinstance(part, dict) else Gap(_size(part)) for part in parts)
                cut = (
                    cut._replace(names=names, rows=sizes) if key == "rows" else cut._replace(names=names, columns=sizes)
                )
            case _:
                raise ValueError(f"a box cannot be cut by `{key}: {value}`")
    return cut


def _size(written: object) -> Size:
    return REST if written == "rest" else _length(written)


def _length(written: object) -> Length:
    match str(written).replace("mm", " mm").split():
        case [units]:
            return Length(float(units))
        case [mm, "mm"]:
            return Length(mm=float(mm))
        case [units, "or", mm, "mm"]:
            return Length(float(units), float(mm))
    raise ValueError(f"{written} is not a length")
