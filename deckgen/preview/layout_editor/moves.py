"""What the page can do to a draft. Each move changes the draft's entries, and gives the one to select."""

from collections.abc import Mapping, Sequence

from deckgen.diagnostics import DeckgenError
from deckgen.preview.layout_editor.layers import ListedLayer
from deckgen.scene.geometry import hull
from deckgen.scene.paths import Box
from deckgen.spec.layer_changes import ORIGIN, Entry, without_origins

_ASIDE = 2  # mm by which a copy is moved
_NEW_SIZES = {"text": (0.6, 0.12), "picture": (0.4, 0.3), "shape": (0.4, 0.2)}  # as shares of what holds it


class Moves:
    def __init__(self, layers: Sequence[ListedLayer], last: list[Entry], card: Box) -> None:
        """`last` is the list that takes new layers, and changes to those that are bundled."""
        self._layers, self._last, self._card = layers, last, card

    def make(self, change: object) -> Entry | None:
        numbers = change.get("layers") if isinstance(change, dict) else None
        chosen = [layer for n, layer in enumerate(self._layers) if isinstance(numbers, list) and n in numbers]
        match change, chosen:
            case {"do": "set", "values": dict(values)}, [layer]:
                return self._set(layer, values)
            case {"do": "add", "kind": "text" | "picture" | "shape" as kind, "value": str(value)}, _:
                return self._add({kind: value}, kind, chosen[0] if chosen else None)
            case {"do": "copy"}, [layer]:
                x, y, *size = layer.box
                moved = (
                    {}
                    if layer.laid.art.placing.is_in_stack
                    else {"box": [round(x + _ASIDE, 2), round(y + _ASIDE, 2), *size]}
                )
                return self._put_after(layer, _copy_of(layer) | moved)
            case {"do": "remove"}, [layer]:
                return self._remove(layer)
            case {"do": "raise" | "lower" as way}, [layer]:
                return self._reorder(layer, way == "raise")
            case {"do": "group" | "stack" as kind}, [_, *_]:
                return self._group(chosen, kind)
            case {"do": "ungroup"}, [layer]:
                return self._ungroup(layer)
        raise DeckgenError("That is not a change that the editor makes.")

    def _own(self, layer: ListedLayer) -> Entry:
        """Its entry. One that is bundled gets one, among the others that change what is inherited."""
        if layer.entry is None:
            layer.entry = {"id": layer.laid.art.spec.id}
            added = (each.entry for each in self._layers if each.siblings is self._last and not each.is_inherited)
            first = next(added, None)
            self._last.insert(len(self._last) if first is None else _index(first, self._last), layer.entry)
        return layer.entry

    def _set(self, layer: ListedLayer, values: Mapping[str, object]) -> Entry:
        entry = self._own(layer)
        for key, value in values.items():
            if value is None:
                entry.pop(key, None)
            else:
                entry[key] = value
        if entry.keys() - {ORIGIN} == {"id"}:
            del layer.siblings[_index(entry, layer.siblings)]
        return entry

    def _add(self, entry: Entry, kind: str, beside: ListedLayer | None) -> Entry:
        frame = beside.frame if beside else self._card
        width, height = (max(1, round(side * share)) for side, share in zip(frame.size, _NEW_SIZES[kind]))
        if not (beside and beside.laid.art.placing.is_in_stack):
            entry["box"] = [round((frame.width - width) / 2, 2), round((frame.height - height) / 2), width, height]
        return self._put_after(beside, entry | ({"fill": "light main"} if kind == "shape" else {}))

    def _put_after(self, layer: ListedLayer | None, entry: Entry) -> Entry:
        if layer and layer.entry and not layer.is_inherited:
            layer.siblings.insert(_index(layer.entry, layer.siblings) + 1, entry)
        else:
            self._last.append(entry)
        return entry

    def _remove(self, layer: ListedLayer) -> Entry | None:
        if layer.is_inherited:
            return self._set(layer, {"hide": True})
        if len(layer.siblings) == 1 and layer.parent:
            return self._remove(layer.parent)
        if sum(not each.parent for each in self._layers) == 1 and not layer.parent:
            raise DeckgenError("A face needs a layer. Add another first.")
        self._taken(layer)
        return None

    def _taken(self, layer: ListedLayer) -> Entry:
        """Takes it out of the order. What is inherited cannot be moved, so that is hidden and a copy is given."""
        if layer.is_inherited:
            twin = _copy_of(layer)
            self._own(layer)["hide"] = True
            return twin
        return layer.siblings.pop(_index(self._own(layer), layer.siblings))

    def _reorder(self, layer: ListedLayer, is_up: bool) -> Entry | None:
        row = [
            each
            for each in self._layers
            if each.parent is layer.parent and (each is layer or not each.laid.art.spec.hide)
        ]
        start = row.index(layer) - (0 if is_up else 1)
        if not 0 <= start < len(row) - 1:
            return layer.entry or {"id": layer.laid.art.spec.id}
        lower, upper, *above = row[start:]
        if lower.siblings is upper.siblings and not (lower.is_inherited or upper.is_inherited):
            self._put_after(upper, self._taken(lower))
            return layer.entry
        entries = {each: self._taken(each) for each in (lower, *above)}
        self._last.extend(entries.values() if lower.siblings is self._last else map(without_origins, entries.values()))
        return self._last[-len(entries)] if is_up else layer.entry or {"id": layer.laid.art.spec.id}

    def _group(self, layers: Sequence[ListedLayer], kind: str) -> Entry:
        if len({layer.parent for layer in layers}) > 1:
            raise DeckgenError("Tick layers that lie in the same group, or in none.")
        whole = hull(Box(*layer.box) for layer in layers)
        holder: Entry = {} if layers[0].laid.art.placing.is_in_stack else {"box": [round(n, 2) for n in whole]}
        self._put_after(layers[-1], holder)
        holder[kind] = []
        for layer in sorted(layers, key=lambda each: each.box[1]) if kind == "stack" else layers:
            x, y, width, height = layer.box
            inner = without_origins(self._taken(layer))
            if kind == "group":
                inner["box"] = [round(x - whole.x, 2), round(y - whole.y, 2), width, height]
            else:
                decided = ("box", "same_size", *(["valign"] if layer.kind == "text" else []))
                inner = {key: value for key, value in inner.items() if key not in decided}
                inner |= {} if layer.kind == "text" else {"height_mm": height or 0.5}
            holder[kind].append(inner)
        return holder

    def _ungroup(self, layer: ListedLayer) -> Entry:
        held = [each for each in self._layers if each.parent is layer]
        if not held:
            raise DeckgenError("Select a group or a stack.")
        if lost := [f"`{key}`" for key in layer.values if key not in ("id", "box", layer.kind)]:
            raise DeckgenError(f"Its {', '.join(lost)} would be lost. Clear that first.")
        entries = []
        for each in reversed(held):
            x, y, width, height = each.laid.box
            box = [round(n, 2) for n in (x - layer.frame.x, y - layer.frame.y, width, height)]
            values = {key: value for key, value in without_origins(each.entry).items() if key != "height_mm"}
            entries.append(self._put_after(layer, values | {"box": box}))
        self._taken(layer)
        return entries[0]


def _copy_of(layer: ListedLayer) -> Entry:
    return {key: without_origins(value) for key, value in layer.values.items() if key not in ("id", "hide")}


def _index(entry: Entry, entries: Sequence[Entry]) -> int:
    return next(number for number, other in enumerate(entries) if other is entry)
