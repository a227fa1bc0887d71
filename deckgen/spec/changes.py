"""Changes a game's keys in a spec's own file. Each result is read back, and must differ in those keys alone."""

import copy
import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from deckgen.diagnostics import DeckgenError, quoted
from deckgen.files.roots import is_in_project
from deckgen.files.source import Source
from deckgen.spec.loader import Spec, read_spec
from deckgen.spec.named_files import replace_at
from deckgen.spec.schema.records import EntryList
from deckgen.spec.yaml.dumper import as_yaml
from deckgen.spec.yaml.editor import Edit, TextEditor, Usual, Values
from deckgen.spec.yaml.tree import Node, entry, parse, value_at

Name = TypeVar("Name", bound=str | int)  # of an entry


def with_changed_key(spec: Spec, game: str, key: str, value: object) -> Spec:
    """Sets one of a game's keys. A mapping changes only the keys that it has."""
    editor = TextEditor(spec.sources[0])
    after = read_back(spec, key, editor.text_with(editor.changed_mapping(editor.root, {game: {key: value}})))

    def all_else(version: Spec) -> object:
        return version.written | {game: version.written[game] | {key: None}}

    if all_else(after) != all_else(spec):
        raise cannot_edit(key, spec)
    return after


def with_changed_entries(spec: Spec, target: EntryList, changes: Mapping[Name, Values]) -> Spec:
    """Changes or adds the entries of those names. One that is only inherited gets an override."""
    editor = TextEditor(spec.sources[0])
    written = _written_entries(editor.root, target)
    edits: list[Edit] = []
    for name, values in changes.items():
        edits += editor.changed_mapping(written[str(name)], values) if str(name) in written else ()
    if new := [{target.name_key: name, **values} for name, values in changes.items() if str(name) not in written]:
        edits += _additions(spec, editor, target, new)
    return _with_entries_changed(spec, target, changes.keys(), editor.text_with(edits))


def without_entry(spec: Spec, target: EntryList, name: str | int) -> Spec:
    """Removes an entry and the comments inside it. An inherited one gets `remove: true`."""
    editor = TextEditor(spec.sources[0])
    if not (written := _written_entries(editor.root, target).get(str(name))):
        return with_changed_entries(spec, target, {name: {"remove": True}})
    inherited = _inherited_names(spec, target)
    game = value_at(editor.root, target.game)
    pair = entry(game, target.key)
    assert game and pair
    listed = pair[1]
    start, end = editor.span(listed, written)
    if name in inherited:
        edits = [(start, end, editor.inline({target.name_key: name, "remove": True}))]
    elif len(listed.value) > 1:
        edits = [editor.removed_member(listed, written)]
    elif not inherited:
        edits = editor.emptied(pair)
    elif len(game.value) > 1:  # an empty list would hide the inherited entries, so its key goes too
        edits = list(editor.changed_mapping(game, {target.key: Usual([])}))
    else:
        edits = list(editor.changed_mapping(editor.root, {target.game: Usual({})}))
    return _with_entries_changed(spec, target, [name], editor.text_with(edits, dropping_comments=range(start, end)))


def whole_spec_with(spec: Spec, game: str, key: str, value: object, file: Path) -> str:
    """Gives a spec for `file` with one key replaced: the designer's own text if that stands alone, or else afresh."""
    wanted = spec.written | {game: spec.written[game] | {key: value}}
    source = spec.sources[0]
    editor = TextEditor(source)
    node = value_at(editor.root, game)
    moves_away_from_files = spec.files and file.absolute().parent != spec.path.absolute().parent
    if len(spec.sources) == 1 and node and node.bare and not moves_away_from_files:
        text = editor.text_with(editor.changed_mapping(node, {key: value}), dropping_comments=range(len(source.text)))
        with suppress(DeckgenError):  # the old value may have held an anchor
            after = read_spec(Source(file, text), spec.format)
            if not after.problems and after.written == wanted:
                return text
    wanted = copy.deepcopy(wanted) if spec.files else wanted
    for named in spec.files:
        path = _path_from(file, spec.path_of(named.name))
        if not is_in_project(spec.path_of(named.name), file):
            raise DeckgenError(
                f"{file} was not written, since it could not use {path}, which is outside its project's root. "
                f"Write it beside {spec.path}, or allow that file's folder with --root."
            )
        replace_at(wanted, named.at, {"file": path, "sheet": named.sheet} if named.sheet else path)
    fonts = wanted.get("theme", {}).get("fonts", {})
    fonts.update({role: listed[0] for role, listed in fonts.items() if len(listed) == 1})
    return as_yaml(wanted)


def removed_names(spec: Spec, target: EntryList) -> set[str]:
    """Finds the entries that any of the spec's files takes out of that list with `remove`."""
    files = (_written_entries(parse(source, []), target) for source in spec.sources[:-1])
    return {name for written in files for name, member in written.items() if entry(member, "remove")}


def cannot_edit(name: str | int, spec: Spec) -> DeckgenError:
    return DeckgenError(
        f"{quoted(name)} cannot be changed in {spec.path.name} without changing something else, since it shares "
        "lines through an anchor. The file was left as it is; edit it yourself."
    )


def _written_entries(root: Node, target: EntryList) -> dict[str, Node]:
    listed = value_at(value_at(root, target.game), target.key)
    members = listed.value if listed and isinstance(listed.value, list) else ()
    return {name.value: member for member in members if (name := value_at(member, target.name_key))}


def _inherited_names(spec: Spec, target: EntryList) -> list[object]:
    if len(spec.sources) == 1:
        return []
    game = read_spec(spec.sources[1], spec.format).written.get(target.game, {})
    return [inherited.get(target.name_key) for inherited in game.get(target.key, ())]


def _additions(spec: Spec, editor: TextEditor, target: EntryList, new: Sequence[Values]) -> Iterator[Edit]:
    listed = value_at(value_at(editor.root, target.game), target.key)
    if listed and listed.value and isinstance(listed.value, list):
        yield editor.appended(listed, new)
    else:
        # An empty list hides what is inherited, but one with an entry is merged with it.
        hidden = [{target.name_key: name, "remove": True} for name in _inherited_names(spec, target)] if listed else []
        yield from editor.changed_mapping(editor.root, {target.game: {target.key: [*hidden, *new]}})


def _with_entries_changed(spec: Spec, target: EntryList, names: Collection[str | int], text: str) -> Spec:
    def all_else(version: Spec) -> object:
        game = version.written[target.game]
        others = [other for other in game.get(target.key, ()) if other[target.name_key] not in names]
        return version.written | {target.game: game | {target.key: others}}

    subject = next(iter(names)) if len(names) == 1 else target.key
    if all_else(after := read_back(spec, subject, text)) != all_else(spec):
        raise cannot_edit(subject, spec)
    return after


def read_back(spec: Spec, subject: str | int, text: str) -> Spec:
    """Reads the spec with that text in its own file. Raises DeckgenError if it is not valid."""
    try:
        after = read_spec(Source(spec.path, text), spec.format)
    except DeckgenError as error:
        raise cannot_edit(subject, spec) from error
    if after.problems:
        raise DeckgenError(f"The spec would then have an error: {after.problems[0].message}.")
    return after


def _path_from(spec: Path, file: Path) -> str:
    try:
        return Path(os.path.relpath(file, spec.parent)).as_posix()
    except ValueError:  # on another drive
        return file.resolve().as_posix()
