"""Changes lists of layers in a spec's own file: a deck's front or back, or the layers of a named layout."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from deckgen.diagnostics import DeckgenError
from deckgen.spec.changes import cannot_edit, read_back
from deckgen.spec.loader import Spec, read_spec
from deckgen.spec.schema.json_schema import Schema
from deckgen.spec.yaml.editor import Edit, Member, Members, TextEditor, Usual
from deckgen.spec.yaml.tree import Node, Plain, value_at

Entry = dict[str, Any]  # a layer's keys

ORIGIN = "@"  # among them: its place in its list as that is written now
HOLDERS = ("group", "stack")


class ListAddress(NamedTuple):
    section: str  # decks, pieces or layouts
    name: str
    key: str


def layer_schema(spec: Spec) -> Schema:
    schema: Schema = spec.format.schema["properties"]["layouts"]["additionalProperties"]["properties"]["layers"][
        "items"
    ]
    return schema


class LayerLists:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._keys = layer_schema(spec)["properties"]

    def read(self, address: ListAddress) -> list[Entry]:
        return _entries(_holder(self._spec.written, address).get(address.key, ()))

    def changed(self, lists: Mapping[ListAddress, Sequence[Entry]]) -> Spec:
        """Gives the spec with those lists. Raises DeckgenError if it would be invalid, or more would change."""
        spec = self._spec
        for address, entries in lists.items():
            if without_origins(entries) != without_origins(self.read(address)):
                editor = TextEditor(spec.sources[0])
                after = read_back(spec, address.name, editor.text_with(self._edits(editor, address, entries)))
                written = _entries(_holder(after.written, address).get(address.key, ()))
                ids, wanted = ([entry.get("id") for entry in some] for some in (written, entries))
                if ids != wanted and set(ids) == set(wanted) and None not in ids:
                    raise DeckgenError(
                        "These layers take their order from the spec that this extends. Change it there."
                    )
                if _all_else(after, address) != _all_else(spec, address) or _outline(written) != _outline(entries):
                    raise cannot_edit(address.name, spec)
                spec = after
        return spec

    @cached_property
    def _inherited(self) -> Plain:
        sources = self._spec.sources
        return read_spec(sources[1], self._spec.format).written if len(sources) > 1 else {}

    def _edits(self, editor: TextEditor, address: ListAddress, entries: Sequence[Entry]) -> Iterator[Edit]:
        section, name, key = address
        listed = value_at(editor.root, section)
        if section == "layouts":
            holder = value_at(listed, name)
        else:
            holder = next((node for node in _members_of(listed) if _id_of(node) == name), None)
        values: dict[str, object] = {key: self._members(address, entries, value_at(holder, key))}
        if holder:
            yield from editor.changed_mapping(holder, values)
        elif section == "layouts":
            is_new = not _holder(self._spec.written, address)
            yield from editor.changed_mapping(
                editor.root, {section: {name: {"extends": name} | values if is_new else values}}
            )
        elif listed and _members_of(listed):
            yield editor.appended(listed, [{"id": name} | values])
        else:
            yield from editor.changed_mapping(editor.root, {section: [{"id": name} | values]})

    def _members(self, address: ListAddress, entries: Sequence[Entry], own: Node | None) -> Members:
        inherited = {each.get("id"): each for each in _entries(_holder(self._inherited, address).get(address.key, ()))}
        now, own_ids = self.read(address), [_id_of(node) for node in _members_of(own)]
        if inherited and all([*inherited, *(entry.get("id") for entry in entries)]):
            return Members(self._overrides(entries, inherited, {each.get("id"): each for each in now}, own_ids))
        is_merged = inherited and all([*inherited, *own_ids])
        return Members(self._member(entry, () if is_merged else now) for entry in entries)

    def _overrides(
        self,
        entries: Sequence[Entry],
        inherited: Mapping[object, Entry],
        now: Mapping[object, Entry],
        own_ids: list[object],
    ) -> Iterator[Member]:
        """Lists whose layers all have ids are merged with those of the spec that this one extends."""
        for entry in entries:
            name = entry["id"]
            differing = _differing(entry, inherited.get(name, {}))
            changed = _differing(entry, now.get(name, {}))
            values = {key: self._written(key, entry.get(key), None) for key in ("id", *differing)}
            if differing:
                origin = own_ids.index(name) if name in own_ids and name in now else None
                yield Member({key: Usual(None) for key in changed} | values, origin, changed)
        kept = {entry["id"] for entry in entries}
        yield from (Member({"id": name, "remove": True}) for name in inherited if name not in kept)

    def _member(self, entry: Entry, before: Sequence[Entry]) -> Member:
        origin = entry.get(ORIGIN)
        old = before[origin] if isinstance(origin, int) and 0 <= origin < len(before) else None
        values = {key: self._written(key, value, old and old.get(key)) for key, value in entry.items() if key != ORIGIN}
        changed = _differing(entry, old or {})
        if values.keys() == {"layout"} and (old is None or changed):
            return Member(entry["layout"])
        dropped = [key for key in changed if key not in values]
        if old is None or len(dropped) > 1 or old.keys() <= {ORIGIN, *dropped}:
            return Member(values)
        return Member(values | dict.fromkeys(dropped, Usual(None)), origin, changed)

    def _written(self, key: str, value: Any, old: Any) -> object:
        """A value as a person would type it. A length that stays the same keeps its unit."""
        if key in HOLDERS and value:
            return Members(self._member(inner, old or ()) for inner in value)
        if isinstance(value, list) and isinstance(old, list) and len(value) == len(old):
            value = [was if was == each else each for each, was in zip(value, old)]
        is_one_of_one = isinstance(value, list) and len(value) == 1 and "x-one-or-more" in self._keys.get(key, {})
        return value[0] if is_one_of_one else value


def without_origins(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: without_origins(inner) for key, inner in value.items() if key != ORIGIN}
    return [without_origins(inner) for inner in value] if isinstance(value, list) else value


def _entries(written: Sequence[Any]) -> list[Entry]:
    entries: list[Entry] = [{"layout": each} if isinstance(each, str) else dict(each) for each in written]
    for number, entry in enumerate(entries):
        entry.update({key: _entries(entry[key]) for key in HOLDERS if key in entry} | {ORIGIN: number})
    return entries


def _differing(entry: Entry, other: Entry) -> list[str]:
    keys = (key for key in {**other, **entry} if key != ORIGIN)
    return [key for key in keys if without_origins(entry.get(key)) != without_origins(other.get(key))]


def _outline(entries: Sequence[Entry]) -> object:
    """What must read back just as it was meant, though a value may be tidied."""
    return [(entry.get("id"), entry.get("box"), entry.keys() - {ORIGIN}) for entry in entries]


def _holder(written: Plain, address: ListAddress) -> Entry:
    if address.section == "layouts":
        return written.get("layouts", {}).get(address.name) or {}
    return next((each for each in written.get(address.section, ()) if each["id"] == address.name), {})


def _all_else(spec: Spec, address: ListAddress) -> object:
    """The spec without that list. A layout that only extends the one of its own name is as good as none."""
    section = spec.written.get(address.section, {})
    holder = _holder(spec.written, address)
    rest = {key: value for key, value in holder.items() if key != address.key}
    if address.section == "layouts":
        return spec.written | {"layouts": section | {address.name: rest if holder else {"extends": address.name}}}
    return spec.written | {address.section: [rest if each is holder else each for each in section]}


def _members_of(listed: Node | None) -> list[Node]:
    return listed.value if listed and isinstance(listed.value, list) else []


def _id_of(node: Node) -> object:
    return name.value if (name := value_at(node, "id")) else None
