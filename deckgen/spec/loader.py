"""From a file to a spec: read each file of the `extends` chain, merge, validate, and bind to records."""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from deckgen.diagnostics import DeckgenError, Finding, KeyPath, for_spec, invalid
from deckgen.files.destination import Destination
from deckgen.files.roots import HOW_TO_WIDEN, is_in_project, outside_message
from deckgen.files.source import Source
from deckgen.i18n.edition import Edition, Printed
from deckgen.scene.lengths import Length
from deckgen.spec.blame import Blame
from deckgen.spec.bundled import shipped_spec
from deckgen.spec.chain import Chain
from deckgen.spec.format import SpecFormat
from deckgen.spec.keys.shared import SharedSpec
from deckgen.spec.named_files import (
    NamedFile,
    file_and_symbol,
    name_from,
    on_disk,
    portable_path,
    replace_at,
    settle_files,
)
from deckgen.spec.picture_checks import picture_findings
from deckgen.spec.reader import MAX_PROBLEMS
from deckgen.spec.references import reference_findings
from deckgen.spec.schema.binder import R, bind
from deckgen.spec.schema.json_schema import Schema, walk
from deckgen.spec.schema.records import Record, where_readable
from deckgen.spec.schema.validation import schema_findings
from deckgen.spec.spec_or_not import is_meant_as_spec
from deckgen.spec.table_entries import TableLink
from deckgen.spec.unused_fonts import unused_font_findings
from deckgen.spec.yaml.slips import Attempt, with_slip_named
from deckgen.spec.yaml.tree import Plain, plain
from deckgen.tables.grid import TableSource


@dataclass(frozen=True)
class Spec:
    format: SpecFormat
    sources: tuple[Source, ...]  # the file that was named, then those that it extends
    blame: Blame
    written: Plain  # without defaults. Only this package reads it
    shared: SharedSpec
    games: Mapping[str, Record]  # by key
    files: tuple[NamedFile, ...]  # that it names, besides specs
    tables: tuple[Path, ...] = ()  # that were read for its lists, or tried
    table_links: tuple[TableLink, ...] = ()  # of those that have an address
    warnings: tuple[Finding, ...] = ()  # of doubtful lines and rows
    edition: Edition | None = None  # if it has been put into another language
    printed: tuple[Printed, ...] = ()  # its strings in that edition, apart from the cells of decks
    problems: tuple[Finding, ...] = ()  # with any, the records cannot be trusted
    unreadable: tuple[KeyPath, ...] = ()  # where those lie, as the file was read

    @property
    def path(self) -> Path:
        return self.sources[0].path

    @property
    def paths(self) -> list[Path]:
        """The path of every file that it is made from."""
        named = (self.path_of(file.name) for file in self.files if file.kind != "template")
        return [*(source.path for source in self.sources), *named, *self.tables]

    @property
    def is_shipped(self) -> bool:
        return self.path == shipped_spec()

    @cached_property
    def art_files(self) -> dict[str, KeyPath]:
        """The name of each art file, and the first place that gives it."""
        first: dict[str, KeyPath] = {}
        for file in self.files:
            if file.kind == "art":
                first.setdefault(file.name, file.at)
        return first

    def path_of(self, file_name: str) -> Path:
        return on_disk(self.path.parent, file_and_symbol(file_name)[0])

    def outside_finding(self, file_name: str, at: KeyPath) -> Finding | None:
        """A refusal if the spec that holds that key, or that names its table, may not name the file."""
        path = self.path_of(file_name)
        # A cell may fill in a path that a spec with another root began.
        templates = (
            file.at for file in self.files if file.kind == "template" and file_name.startswith(file.name.split("{")[0])
        )
        specs = (self.spec_at(place) for place in (at, *templates))
        if any(is_in_project(path, spec) for spec in specs):
            return None
        return invalid("file", outside_message(file_name, self.spec_at(at)), HOW_TO_WIDEN, at)

    def spec_at(self, at: KeyPath) -> Path:
        """Finds the spec that holds that key, or that names its table."""
        return self.blame.node(at)[1].source.spec_path

    def table_at(self, at: KeyPath) -> TableSource | None:
        """The table that the entry with that key was read from, if any."""
        source = self.blame.node(at)[1].source
        return source if isinstance(source, TableSource) else None

    def folder_at(self, at: KeyPath) -> Path:
        """Finds the folder of the file, which may be a table, that holds that key."""
        return self.blame.node(at)[1].source.path.parent

    def name_of(self, path: str, written_at: KeyPath) -> str:
        """Gives the name that `path_of` takes, for a path that counts from the folder of the file with that key."""
        return name_from(self.path.parent, self.folder_at(written_at) / portable_path(path))

    def destination(self, file: Path, overwrite: bool) -> Destination:
        """Prepares to write a file. If the spec was read from it, a change counts from that moment."""
        same = (source for source in self.sources if os.path.realpath(source.path) == os.path.realpath(file))
        return Destination(file, overwrite, next((source.as_read for source in same), None))

    def game(self, key: str, record: type[R]) -> R | None:
        found = self.games.get(key)
        return found if isinstance(found, record) else None

    def furniture(self, record: type[R]) -> R:
        """A game's own keys under `theme.furniture`."""
        return bind(record, self.written.get("theme", {}).get("furniture", {}), self.shared.theme.furniture.place)

    def locate(self, finding: Finding) -> Finding:
        """Gives a finding its file and line, and puts this spec's path in its commands."""
        if finding.file:
            return finding
        if not (cell := self.edition and self.edition.cell_at(finding.at)):
            node = self.blame.culprit(finding)
            cell = node.source, node.line, node.column
        source, line, column = cell
        place = source.finding(line, column, finding.message, "", "wrong-value")
        return replace(
            finding,
            message=place.message,
            hint=for_spec(finding.remedy, self.path),
            file=place.file,
            line=place.line,
            column=place.column,
            excerpt=place.excerpt,
        )

    def as_json(self) -> str:
        return json.dumps(self.written)

    @cached_property
    def users_hex_colours(self) -> Sequence[tuple[KeyPath, str]]:
        """Each hex colour that the user's own files give, with its place."""
        return list(self.blame.users_scalars(re.compile("#([0-9a-fA-F]{3}){1,2}")))

    def without_faulty_entries(self, game: str, key: str) -> "Spec | None":
        """Where every problem lies in an entry of that list of the game's, the spec without those entries."""
        faulty = {at[:3] for at in self.unreadable}
        if len(self.sources) > 1 or not all(at[:2] == (game, key) and len(at) == 3 for at in faulty):
            return None
        part = self.written[game]
        sound = [entry for index, entry in enumerate(part[key]) if (game, key, index) not in faulty]
        return _bound(self.format, self.sources, self.blame, self.written | {game: part | {key: sound}}, self.files)


def read_spec(source: Source, spec_format: SpecFormat) -> Spec:
    """Reads a spec. It raises DeckgenError if there is nothing to read; otherwise what is wrong is in `problems`."""
    chain = Chain(spec_format)
    try:
        spec = _read(source, chain)
    except DeckgenError as error:
        raise DeckgenError(str(error), _explained(Attempt(error.findings, was_stopped=True), chain)) from error
    if not spec.problems:
        return spec
    return replace(spec, problems=tuple(_explained(Attempt(spec.problems, was_stopped=False), chain)))


def _explained(reading: Attempt, chain: Chain) -> Sequence[Finding]:
    def read_again(repaired: Source) -> Attempt:
        try:
            return Attempt(_read(chain.sources[0], Chain(chain.format, repaired)).problems, was_stopped=False)
        except DeckgenError as error:
            return Attempt(error.findings, was_stopped=True)

    files = {finding.file for finding in reading.problems}
    faulty = next((source for source in chain.sources if str(source.path) in files), None)
    if not faulty or not is_meant_as_spec(faulty.text, chain.format):
        return reading.problems
    return with_slip_named(faulty, reading, chain.size, read_again)


def _read(source: Source, chain: Chain) -> Spec:
    tree = chain.read(source)
    written = plain(tree)
    _convert_lengths(written, chain.format.schema)
    bundled = {shipped_spec(), *(part.default_booklet for part in chain.format.parts)} - {source.path}
    blame = Blame(tree, chain.link, bundled)
    files = settle_files(written, chain.format.schema, blame, source.path.parent)
    spec = _bound(chain.format, tuple(chain.sources), blame, written, files)
    problems = [*chain.problems, *map(spec.locate, islice(_findings(spec), MAX_PROBLEMS))]
    if len(problems) >= MAX_PROBLEMS:
        last = tree.finding(f"stopped after {MAX_PROBLEMS} errors", "Mend these and check again.", "limit")
        problems[MAX_PROBLEMS:] = [last]
    ordered = sorted(dict.fromkeys(problems), key=lambda f: (f.file or "", f.line or 0, f.column or 0))
    unused = () if problems else unused_font_findings(spec.shared, written, chain.format.schema)
    return replace(
        spec,
        tables=tuple(chain.tables),
        table_links=tuple(chain.table_links),
        warnings=tuple(dict.fromkeys([*chain.warnings, *unused])),
        problems=tuple(ordered),
        unreadable=tuple(finding.at for finding in ordered),
    )


def _convert_lengths(written: Plain, schema: Schema) -> None:
    """Puts each length into the unit that its key counts in. It was read in mm, as a later file may change the unit."""
    for at, value, _ in walk(written, schema):
        if isinstance(value, Length) and value.unit_key:
            units = round(value.mm / _unit_mm(value.unit_key, written, schema), 12)
            replace_at(written, at, Length(units, value.text, value.mm, value.unit_key))


def _unit_mm(dotted_key: str, value: Any, schema: Schema) -> float:
    for step in dotted_key.split("."):
        value = value.get(step) if isinstance(value, dict) else None
        schema = schema["properties"][step]
    is_sound = isinstance(value, int | float) and schema["minimum"] <= value <= schema["maximum"]
    return float(value if is_sound else schema["default"])


def _bound(
    spec_format: SpecFormat, sources: tuple[Source, ...], blame: Blame, written: Plain, files: tuple[NamedFile, ...]
) -> Spec:
    present = (part for part in spec_format.parts if isinstance(written.get(part.key), dict))
    games = {part.key: bind(part.record, written[part.key], (part.key,)) for part in present}
    return Spec(spec_format, sources, blame, written, bind(SharedSpec, written, ()), games, files)


def _findings(spec: Spec) -> Iterator[Finding]:
    yield from schema_findings(spec.written, spec.format.schema, extends=len(spec.sources) > 1)
    yield from filter(None, (spec.outside_finding(file.name, file.at) for file in spec.files))
    yield from reference_findings(spec.written, spec.format)
    yield from picture_findings(spec.shared, spec.format.library)
    for part in spec.format.parts:
        if part.key in spec.games:
            game = spec.written[part.key]
            if game.get("stamp") is True and "version" not in game:
                yield invalid("missing-key", "there is no `version` to stamp", "Add one.", (part.key, "stamp"))
            with where_readable():
                yield from part.findings(spec.games[part.key])
