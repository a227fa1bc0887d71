"""From a file to a spec: read each file of the `extends` chain, merge, validate, and bind to records."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from deckgen.diagnostics import Finding, KeyPath
from deckgen.files import Destination
from deckgen.spec.binding import R, bind
from deckgen.spec.chain import Chain, portable_path
from deckgen.spec.format import SpecFormat
from deckgen.spec.picture_checks import picture_findings
from deckgen.spec.reading import MAX_PROBLEMS
from deckgen.spec.records import Record, where_readable
from deckgen.spec.references import reference_findings
from deckgen.spec.shared_keys import FontsSpec, SharedSpec
from deckgen.spec.source import Source
from deckgen.spec.tree import Node, Plain, plain
from deckgen.spec.validation import schema_findings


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

    def destination(self, file: Path, overwrite: bool) -> Destination:
        """If it is one of the spec's own files, a change counts from when that was read."""
        own = (source for source in self.sources if os.path.realpath(source.path) == os.path.realpath(file))
        return Destination(file, overwrite, next((source.encoded(source.text) for source in own), None))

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
        return node.source.path.parent / portable_path(node.value)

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
    sources, tree = Chain(spec_format, problems).read([source])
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
