"""Reads a file and those that it extends, and merges them."""

import os
from dataclasses import replace
from pathlib import Path

from deckgen.diagnostics import DeckgenError, Finding, quoted
from deckgen.spec.bundled import shipped_spec
from deckgen.spec.extending import override
from deckgen.spec.format import Part, SpecFormat
from deckgen.spec.reading import Reader
from deckgen.spec.recognising import is_meant_as_spec
from deckgen.spec.shared_keys import FORMAT_VERSION
from deckgen.spec.source import Source, UndecodableError, read_source
from deckgen.spec.tree import Node, entry, parse, tidy_key, value_at

MAX_EXTENDS = 8

_HOW_A_SPEC_STARTS = f"A spec is YAML that starts with `deckgen: {FORMAT_VERSION}`."


class Chain:
    def __init__(self, spec_format: SpecFormat, problems: list[Finding], in_place_of: Source | None = None) -> None:
        """`in_place_of` is read instead of the file of its path."""
        self._format, self._problems, self._substitute = spec_format, problems, in_place_of

    def read(self, sources: list[Source], link: Node | None = None) -> tuple[list[Source], Node]:
        """The last of the sources, which `link` names, laid over whatever it extends."""
        if self._substitute and self._substitute.path == sources[-1].path:
            sources = [*sources[:-1], self._substitute]
        tree = self._read_one(sources[-1], link)
        if "extends" not in tree.value:
            return sources, tree
        link = tree.value.pop("extends")[1]
        if not isinstance(link.value, str):
            empty = link.finding("`extends` is empty", "Give a path.")
            raise DeckgenError("`extends` is not a path.", self._problems or [empty])
        sources, base = self.read([*sources, spec_source(_extended_file(link, sources), self._format, link)], link)
        for part in self._format.parts:  # a change to a booklet that the base leaves out is one to the default
            changed, inherited = entry(value_at(tree, part.key), "booklet"), value_at(base, part.key)
            if changed and inherited and isinstance(inherited.value, dict) and "booklet" not in inherited.value:
                inherited.value["booklet"] = changed[0], self._default_booklet(part)
        return sources, tree.holding(override(base, tree, self._format.schema, self._problems).value)

    def _read_one(self, source: Source, link: Node | None) -> Node:
        found: list[Finding] = []
        try:
            tree = self._typed(parse(source, found), found)
        except DeckgenError as error:
            raise _unless_foreign(error, source, self._format, link) from None
        if found and not is_meant_as_spec(source.text, self._format):
            raise _not_a_spec(source, link)
        self._problems += found
        return tree

    def _typed(self, root: Node, problems: list[Finding]) -> Node:
        if not isinstance(root.value, dict):
            raise root.refusal("this is not a deckgen spec", _HOW_A_SPEC_STARTS)
        top = {tidy_key(key): value for key, (_, value) in root.value.items()}
        if (version := top.get("deckgen")) and isinstance(version.value, str) and _is_later(version.value):
            message = f"the spec is in format version {version.value}, and this deckgen reads up to {FORMAT_VERSION}"
            raise version.refusal(message, "Install a later deckgen.")
        return Reader(problems, overrides="extends" in top).read(root, self._format.schema, "the spec")

    def _default_booklet(self, part: Part) -> Node:
        schema = self._format.schema["properties"][part.key]["properties"]["booklet"]
        written = parse(read_source(part.default_booklet), self._problems)
        return Reader(self._problems, overrides=False).read(written, schema, "booklet")


def spec_source(path: Path, spec_format: SpecFormat, link: Node | None = None) -> Source:
    try:
        return read_source(path)
    except UndecodableError as error:
        raise _unless_foreign(error, error.guessed, spec_format, link) from None


def portable_path(path: str) -> Path:
    return Path(path.replace("\\", "/"))


def _unless_foreign(error: DeckgenError, source: Source, spec_format: SpecFormat, link: Node | None) -> DeckgenError:
    """The error as it is for a spec, and otherwise one that quotes nothing of the file."""
    if is_meant_as_spec(source.text, spec_format):
        return error
    if link or any('"' in finding.message for finding in error.findings):
        return _not_a_spec(source, link)
    return DeckgenError(str(error), [replace(finding, excerpt="") for finding in error.findings])


def _not_a_spec(source: Source, link: Node | None) -> DeckgenError:
    if link:
        message = f"the file {quoted(link.value)} that this one extends is not a deckgen spec"
        return link.refusal(message, _HOW_A_SPEC_STARTS)
    return Source(source.path, "").refusal(0, 0, "this is not a deckgen spec", _HOW_A_SPEC_STARTS)


def _extended_file(link: Node, sources: list[Source]) -> Path:
    path = shipped_spec() if link.value == "shipped" else sources[-1].path.parent / portable_path(link.value)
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


def _is_later(version: str) -> bool:
    whole = version.partition(".")[0]
    return whole.isdecimal() and int(whole[:9]) > FORMAT_VERSION
