"""Reads a file and those that it extends, and merges them."""

import os
from dataclasses import replace
from pathlib import Path

from deckgen.diagnostics import DeckgenError, Finding, quoted
from deckgen.files.source import Source, UndecodableError, read_source
from deckgen.spec.bundled import SHIPPED, shipped_spec
from deckgen.spec.format import GameFormat, SpecFormat
from deckgen.spec.keys.shared import FORMAT_VERSION
from deckgen.spec.merge import override
from deckgen.spec.named_files import portable_path
from deckgen.spec.reader import Reader
from deckgen.spec.spec_or_not import is_meant_as_spec
from deckgen.spec.table_entries import TableLink
from deckgen.spec.yaml.tree import Node, entry, parse, tidy_key, value_at

MAX_EXTENDS = 8

_CHARACTERS_A_VALUE, _SIZE_OF_A_TABLE = 6, 100_000
_QUOTE_NOTHING = ("file", "limit", "syntax", "slip")  # the faults whose messages hold none of the file's words
_HOW_A_SPEC_STARTS = f"A spec is YAML that starts with `deckgen: {FORMAT_VERSION}`."


class Chain:
    def __init__(self, spec_format: SpecFormat, in_place_of: Source | None = None) -> None:
        self.format = spec_format
        self._substitute = in_place_of  # is read instead of the file of its path
        self.problems: list[Finding] = []
        self.size = 0  # of the work done, in characters
        self.sources: list[Source] = []  # as far as reading got: the file that was named, then those that it extends
        self.tables: list[Path] = []
        self.table_links: list[TableLink] = []
        self.warnings: list[Finding] = []
        self.link: Node | None = None  # the first one's `extends`

    def read(self, source: Source, link: Node | None = None) -> Node:
        """The source, which `link` names, laid over whatever it extends."""
        self.sources.append(self._substitute if self._substitute and self._substitute.path == source.path else source)
        tree = self._read_one(self.sources[-1], link)
        if "extends" not in tree.value:
            return tree
        link = tree.value.pop("extends")[1]
        if not isinstance(link.value, str):
            empty = link.finding("`extends` is empty", "Give a path.", "no-value")
            raise DeckgenError("`extends` is not a path.", self.problems or [empty])
        self.link = self.link or link
        base = self.read(spec_source(_extended_file(link, self.sources), self.format, link), link)
        for part in self.format.parts:  # a change to a booklet that the base leaves out is one to the default
            changed = entry(value_at(tree, part.key), "booklet")
            inherited = game.value if (game := value_at(base, part.key)) else None
            if changed and isinstance(inherited, dict) and "booklet" not in inherited and part.default_booklet.exists():
                inherited["booklet"] = changed[0], self._default_booklet(part)
        return tree.holding(override(base, tree, self.format.schema, self.problems).value)

    def _read_one(self, source: Source, link: Node | None) -> Node:
        found: list[Finding] = []
        self.size += len(source.text)
        try:
            root = parse(source, found)
            self.size += max(0, root.size * _CHARACTERS_A_VALUE - len(source.text))  # aliases make more of it
            tree = self._typed(root, found)
        except DeckgenError as error:
            raise _unless_foreign(error, source, self.format, link) from None
        if found and not is_meant_as_spec(source.text, self.format):
            raise _not_a_spec(source, link)
        self.problems += found
        return tree

    def _typed(self, root: Node, problems: list[Finding]) -> Node:
        if not isinstance(root.value, dict):
            raise root.refusal("this is not a deckgen spec", _HOW_A_SPEC_STARTS, "file")
        top = {tidy_key(key): value for key, (_, value) in root.value.items()}
        if (version := top.get("deckgen")) and isinstance(version.value, str) and _is_later(version.value):
            message = f"the spec is in format version {version.value}, and this deckgen reads up to {FORMAT_VERSION}"
            raise version.refusal(message, "Install a later deckgen.", "file")
        reader = Reader(problems, overrides="extends" in top)
        tree = reader.read(root, self.format.schema, "the spec")
        self.tables += reader.tables
        self.table_links += reader.table_links
        self.warnings += reader.warnings
        self.size += _SIZE_OF_A_TABLE * len(reader.tables)
        return tree

    def _default_booklet(self, part: GameFormat) -> Node:
        schema = self.format.schema["properties"][part.key]["properties"]["booklet"]
        written = parse(read_source(part.default_booklet), self.problems)
        return Reader(self.problems, overrides=False).read(written, schema, "booklet")


def spec_source(path: Path, spec_format: SpecFormat, link: Node | None = None) -> Source:
    try:
        return read_source(path)
    except UndecodableError as error:
        raise _unless_foreign(error, error.guessed, spec_format, link) from None


def _unless_foreign(error: DeckgenError, source: Source, spec_format: SpecFormat, link: Node | None) -> DeckgenError:
    """The error as it is for a spec, and otherwise one that quotes nothing of the file."""
    if is_meant_as_spec(source.text, spec_format):
        return error
    if link or any(finding.fault not in _QUOTE_NOTHING for finding in error.findings):
        return _not_a_spec(source, link)
    return DeckgenError(str(error), [replace(finding, excerpt="") for finding in error.findings])


def _not_a_spec(source: Source, link: Node | None) -> DeckgenError:
    if link:
        message = f"the file {quoted(link.value)} that this one extends is not a deckgen spec"
        return link.refusal(message, _HOW_A_SPEC_STARTS, "file")
    return Source(source.path, "").refusal(0, 0, "this is not a deckgen spec", _HOW_A_SPEC_STARTS, "file")


def _extended_file(link: Node, sources: list[Source]) -> Path:
    path = shipped_spec() if link.value == SHIPPED else sources[-1].path.parent / portable_path(link.value)
    path = path / "deck.yaml" if os.path.isdir(path) else path  # noqa: PTH112
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        hint = "Give a path from this file's folder, or `shipped`."
        raise link.refusal(f"the file {quoted(link.value)} that this one extends does not exist", hint, "file")
    if any(path.resolve() == source.path.resolve() for source in sources):
        cycle = " -> ".join(file.name for file in (*(source.path for source in sources), path))
        raise link.refusal(f"`extends` goes round in a cycle: {cycle}", "Remove one of the links.", "file")
    if len(sources) > MAX_EXTENDS:
        message = f"`extends` goes through more than {MAX_EXTENDS} files, which is the limit"
        raise link.refusal(message, "Join some.", "limit")
    return path


def _is_later(version: str) -> bool:
    whole = version.partition(".")[0]
    return whole.isdecimal() and int(whole[:9]) > FORMAT_VERSION
