"""From a file to a spec: read each file of the `extends` chain, merge, validate, and bind to records."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from deckgen.diagnostics import DeckgenError, Finding, KeyPath, quoted
from deckgen.spec.binding import R, bind
from deckgen.spec.bundled import shipped_spec
from deckgen.spec.extending import override
from deckgen.spec.format import Part, SpecFormat
from deckgen.spec.picture_checks import picture_findings
from deckgen.spec.reading import MAX_PROBLEMS, Reader
from deckgen.spec.records import Record, where_readable
from deckgen.spec.references import reference_findings
from deckgen.spec.shared_keys import FORMAT_VERSION, FontsSpec, SharedSpec
from deckgen.spec.source import Source, read_source
from deckgen.spec.tree import Node, Plain, entry, parse, plain, tidy_key, value_at
from deckgen.spec.validation import schema_findings

MAX_EXTENDS = 8


@dataclass(frozen=True)
class Spec:
    format: SpecFormat
    sources: tuple[Source, ...]  # the file that was named, then those that it extends
    tree: Node
    written: Plain  # without defaults. Only this package reads it
    shared: SharedSpec
    games: Mapping[str, Record]  # by key
    problems: tuple[Finding, ...] = ()  # with any, the records cannot be trusted

    @property
    def path(self) -> Path:
        return self.sources[0].path

    @cached_property
    def font_files(self) -> dict[str, Path]:
        """By role."""
        fonts = self.shared.theme.fonts
        return {role: self.file_named_at(fonts.place_of(role)) for role in FontsSpec.keys if role in fonts.given}

    def furniture(self, record: type[R]) -> R:
        """A game's own keys under `theme.furniture`."""
        return bind(record, self.written.get("theme", {}).get("furniture", {}), self.shared.theme.furniture.place)

    def node(self, at: KeyPath) -> Node:
        """What to point at for a key path: a scalar or list entry itself, otherwise its key."""
        node = shown = self.tree
        for step in at:
            if isinstance(node.value, dict) and step in node.value:
                key, node = node.value[step]
                shown = key if isinstance(node.value, dict | list) else node
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = shown = node.value[step]
            else:
                break
        return shown

    def locate(self, finding: Finding) -> Finding:
        if finding.file:
            return finding
        place = self.node(finding.at).finding("", "")
        return replace(finding, file=place.file, line=place.line, column=place.column, excerpt=place.excerpt)

    def file_named_at(self, at: KeyPath) -> Path:
        """A path in a spec counts from the folder of the file that holds it."""
        node = self.node(at)
        return node.source.path.parent / _portable(node.value)

    def without_faulty_entries(self, game: str, key: str) -> "Spec | None":
        """Where every problem lies in an entry of that list of the game's, the spec without those entries."""
        faulty = {finding.at[:3] for finding in self.problems}
        if len(self.sources) > 1 or not all(at[:2] == (game, key) and len(at) == 3 for at in faulty):
            return None
        part = self.written[game]
        sound = [entry for index, entry in enumerate(part[key]) if (game, key, index) not in faulty]
        return _bound(self.format, self.sources, self.tree, self.written | {game: part | {key: sound}})


def read_spec(source: Source, spec_format: SpecFormat) -> Spec:
    """Raises DeckgenError if there is nothing to read; otherwise what is wrong is in `problems`."""
    problems: list[Finding] = []
    sources, tree = _read_chain([source], spec_format, problems)
    spec = _bound(spec_format, tuple(sources), tree, plain(tree))
    problems += map(spec.locate, islice(_findings(spec), MAX_PROBLEMS))
    if len(problems) >= MAX_PROBLEMS:
        problems[MAX_PROBLEMS:] = [tree.finding(f"stopped after {MAX_PROBLEMS} errors", "Mend these and check again.")]
    ordered = sorted(dict.fromkeys(problems), key=lambda f: (f.file or "", f.line or 0, f.column or 0))
    return replace(spec, problems=tuple(ordered))


def _bound(spec_format: SpecFormat, sources: tuple[Source, ...], tree: Node, written: Plain) -> Spec:
    present = (part for part in spec_format.parts if isinstance(written.get(part.key), dict))
    games = {part.key: bind(part.record, written[part.key], (part.key,)) for part in present}
    return Spec(spec_format, sources, tree, written, bind(SharedSpec, written, ()), games)


def _findings(spec: Spec) -> Iterator[Finding]:
    yield from schema_findings(spec.written, spec.format.schema, extends=len(spec.sources) > 1)
    yield from reference_findings(spec.written, spec.format)
    yield from picture_findings(spec.shared, spec.format.library)
    for part in spec.format.parts:
        if part.key in spec.games:
            with where_readable():
                yield from part.findings(spec.games[part.key])


def _read_chain(sources: list[Source], spec_format: SpecFormat, problems: list[Finding]) -> tuple[list[Source], Node]:
    root = parse(sources[-1], problems)
    if not isinstance(root.value, dict):
        raise root.refusal(
            "this is not a deckgen spec", f"A spec is YAML that starts with `deckgen: {FORMAT_VERSION}`."
        )
    top = {tidy_key(key): value for key, (_, value) in root.value.items()}
    if (version := top.get("deckgen")) and isinstance(version.value, str) and _is_later(version.value):
        message = f"the spec is in format version {version.value}, and this deckgen reads up to {FORMAT_VERSION}"
        raise version.refusal(message, "Install a later deckgen.")
    tree = Reader(problems, overrides="extends" in top).read(root, spec_format.schema, "the spec")
    if "extends" not in tree.value:
        return sources, tree
    link = tree.value.pop("extends")[1]
    if not isinstance(link.value, str):
        raise DeckgenError("`extends` is not a path.", problems or [link.finding("`extends` is empty", "Give a path.")])
    sources, base = _read_chain([*sources, read_source(_extended_file(link, sources))], spec_format, problems)
    for part in spec_format.parts:  # a change to a booklet that the base leaves out is a change to the default one
        changed, inherited = entry(value_at(tree, part.key), "booklet"), value_at(base, part.key)
        if changed and inherited and isinstance(inherited.value, dict) and "booklet" not in inherited.value:
            inherited.value["booklet"] = changed[0], _default_booklet(part, spec_format, problems)
    return sources, tree.holding(override(base, tree, problems).value)


def _extended_file(link: Node, sources: list[Source]) -> Path:
    path = shipped_spec() if link.value == "shipped" else sources[-1].path.parent / _portable(link.value)
    path = path / "deck.yaml" if os.path.isdir(path) else path  # noqa: PTH112
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        hint = "Give a path from this file's folder, or `shipped`."
        raise link.refusal(f"the file {quoted(link.value)} that this one extends does not exist", hint)
    if any(path.resolve() == source.path.resolve() for source in sources):
        cycle = " -> ".join(file.name for file in (*(source.path for source in sources), path))
        raise link.refusal(f"`extends` goes round in a cycle: {cycle}", "Remove one of the links.")
    if len(sources) > MAX_EXTENDS:
        raise link.refusal(f"`extends` goes through more than {MAX_EXTENDS} files, which is the limit", "Join some.")
    return path


def _default_booklet(part: Part, spec_format: SpecFormat, problems: list[Finding]) -> Node:
    schema = spec_format.schema["properties"][part.key]["properties"]["booklet"]
    return Reader(problems, overrides=False).read(parse(read_source(part.default_booklet), problems), schema, "booklet")


def _is_later(version: str) -> bool:
    whole = version.partition(".")[0]
    return whole.isdecimal() and int(whole[:9]) > FORMAT_VERSION


def _portable(path: str) -> Path:
    return Path(path.replace("\\", "/"))
