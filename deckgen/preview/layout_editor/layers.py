"""A face's layers as the editor lists them, each with the entry in the draft that holds its keys."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from deckgen.diagnostics import KeyPath
from deckgen.layout.faces import FaceSource
from deckgen.layout.group_layer import GroupLayer
from deckgen.layout.idle_keys import keys_of
from deckgen.layout.layer_list import LaidLayer
from deckgen.layout.shape_layer import OUTLINES
from deckgen.scene.geometry import then
from deckgen.scene.items import IDENTITY, Matrix, placed
from deckgen.scene.paths import Box
from deckgen.spec.layer_changes import HOLDERS, ORIGIN, Entry
from deckgen.spec.schema.records import Record


@dataclass(eq=False)
class ListedLayer:
    laid: LaidLayer
    parent: "ListedLayer | None"
    frame: Box  # that its box counts from
    matrix: Matrix  # from that frame's place to the card
    entry: Entry | None  # or it is bundled, and has not been changed
    siblings: list[Entry]  # that holds its entry, or would
    is_inherited: bool  # and so has its place in the order from another list

    @property
    def kind(self) -> str:
        return self.laid.art.layer.kind

    @property
    def values(self) -> Entry:
        """All its keys, with those that it inherits."""
        written = {key: value for key, value in (self.entry or {}).items() if key != ORIGIN}
        return {**_plain(self.laid.art.spec), **written}

    @property
    def box(self) -> list[float]:
        """As it would be written."""
        x, y, width, height = self.laid.box
        return [round(length, 2) for length in (x - self.frame.x, y - self.frame.y, width, height)]

    def as_json(self, every: Sequence["ListedLayer"]) -> dict[str, object]:
        art = self.laid.art
        values = {key: value for key, value in self.values.items() if key not in HOLDERS}
        what = values.get(self.kind, self.kind)
        return {
            "id": art.spec.id,
            "label": art.spec.id or what,
            "kind": self.kind,
            "parent": every.index(self.parent) if self.parent else None,
            "box": self.box,
            "frame": self.frame,
            "matrix": self.matrix,
            "isDrawn": self.laid.items is not None,
            "isFixed": art.placing.is_in_stack or art.spec.shape in OUTLINES,
            "values": values,
            "own": [key for key in self.entry or () if key != ORIGIN],
            "keys": [key for key in (self.kind, *keys_of(self.kind)) if key not in HOLDERS],
        }


def listed_layers(source: FaceSource, lists: Mapping[KeyPath, list[Entry]]) -> list[ListedLayer]:
    """Lists them from the bottom up, each group before what it holds. `lists` are the draft's, by their places."""
    layout = source.layout
    ids = [layer.id for ancestor in layout.ancestry for layer in ancestor.layers]
    *_, last = lists.values()

    def walk(
        layers: Sequence[LaidLayer], parent: ListedLayer | None, frame: Box, matrix: Matrix
    ) -> Iterator[ListedLayer]:
        for laid in layers:
            art = laid.art
            siblings, entry = _entry_at(art.spec.place, lists) or (last, None)
            if entry is None and (parent or not art.spec.id):
                continue  # it is bundled, and there is no name to change it by
            is_inherited = entry is None or bool(not parent and art.spec.id and ids.count(art.spec.id) > 1)
            yield (listed := ListedLayer(laid, parent, frame, matrix, entry, siblings, is_inherited))
            if isinstance(art, GroupLayer):
                moved = placed((), laid.box.x - art.box.x, laid.box.y - art.box.y).matrix
                yield from walk(laid.inner, listed, art.frame, then(then(moved, art.turn_about(laid.box)), matrix))

    return list(walk(layout.as_laid(source.card, source.parts), None, layout.frame.box, IDENTITY))


def _entry_at(place: KeyPath, lists: Mapping[KeyPath, list[Entry]]) -> tuple[list[Entry], Entry] | None:
    for start, entries in lists.items():
        if place[: len(start)] == start:
            found: Any = entries
            for step in place[len(start) : -1]:
                found = found[step]
            return found, found[place[-1]]
    return None


def _plain(value: Any) -> Any:
    if isinstance(value, Record):
        return {key: _plain(getattr(value, key)) for key in value.keys if key in value.given}
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, float):
        return round(value, 2)
    return [_plain(inner) for inner in value] if isinstance(value, tuple) else value
