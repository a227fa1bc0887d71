"""From a path to a spec: read each file of the `extends` chain, merge, validate, fill in defaults."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from deckgen.diagnostics import DeckgenError, Finding, KeyPath, Phrase, quoted
from deckgen.spec.bundled import shipped_spec
from deckgen.spec.extending import override
from deckgen.spec.fields import Schema
from deckgen.spec.game_schemas import GAME_SCHEMAS
from deckgen.spec.reading import MAX_PROBLEMS, Reader
from deckgen.spec.references import reference_findings
from deckgen.spec.schema import FORMAT_VERSION, spec_schema
from deckgen.spec.source import Source, read_source
from deckgen.spec.tree import Node, entry, parse, tidy_key, value_at
from deckgen.spec.validation import schema_findings

MAX_EXTENDS = 8

Data = dict[str, Any]


@dataclass(frozen=True)
class Spec:
    sources: tuple[Source, ...]  # the file that was named, then those that it extends
    tree: Node
    written: Data  # as written, without defaults
    problems: tuple[Finding, ...]  # with any, `written` cannot be trusted

    @property
    def path(self) -> Path:
        return self.sources[0].path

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


def read_spec(source: Source, more_checks: Callable[[Data], Iterable[Finding]]) -> Spec:
    """Raises DeckgenError if there is nothing to read; otherwise what is wrong is in `problems`."""
    problems: list[Finding] = []
    sources, tree = _read_chain([source], problems)
    written = _plain(tree)
    spec = Spec(tuple(sources), tree, written, ())
    found = chain(schema_findings(written, extends=len(sources) > 1), reference_findings(written), more_checks(written))
    problems += map(spec.locate, islice(found, MAX_PROBLEMS))
    if len(problems) >= MAX_PROBLEMS:
        problems[MAX_PROBLEMS:] = [tree.finding(f"stopped after {MAX_PROBLEMS} errors", "Mend these and check again.")]
    ordered = sorted(dict.fromkeys(problems), key=lambda f: (f.file or "", f.line or 0, f.column or 0))
    return replace(spec, problems=tuple(ordered))


def completed(value: Any, schema: Schema, at: KeyPath | None = ()) -> Any:
    """Valid data with its defaults filled in and, if it has a place in the spec, its printed words as phrases."""

    def below(step: str | int) -> KeyPath | None:
        return None if at is None else (*at, step)

    if isinstance(value, list):
        return [completed(item, schema["items"], below(index)) for index, item in enumerate(value)]
    if isinstance(value, dict):
        known = schema.get("properties", {})
        result = {
            key: completed(v, known.get(key) or schema["additionalProperties"], below(key)) for key, v in value.items()
        }
        for key, child in known.items():
            if key not in result and "default" in child:
                default = child["default"]
                result[key] = completed(default, child, below(key)) if default == {} else default
        return result
    return Phrase(value, at) if schema.get("x-words") and at else value


def default_booklet(game: str) -> Any:
    """For a spec that has none of its own."""
    return completed(_plain(_shipped_booklet(game)), _booklet_schema(game), None)


def _booklet_schema(game: str) -> Schema:
    schema: Schema = spec_schema()["properties"][game]["properties"]["booklet"]
    return schema


def _shipped_booklet(game: str) -> Node:
    problems: list[Finding] = []
    root = parse(read_source(shipped_spec()), problems)
    if not (node := value_at(value_at(root, game), "booklet")):
        raise root.refusal(f"the shipped spec has no `{game}.booklet` to use as a default", "Restore it.")
    booklet = Reader(problems, overrides=False).read(node, _booklet_schema(game), "booklet")
    if problems:
        raise DeckgenError("The shipped spec is damaged.", problems)
    return booklet


def _read_chain(sources: list[Source], problems: list[Finding]) -> tuple[list[Source], Node]:
    root = parse(sources[-1], problems)
    if not isinstance(root.value, dict):
        raise root.refusal(
            "this is not a deckgen spec", f"A spec is YAML that starts with `deckgen: {FORMAT_VERSION}`."
        )
    top = {tidy_key(key): value for key, (_, value) in root.value.items()}
    if (version := top.get("deckgen")) and isinstance(version.value, str) and _is_later(version.value):
        message = f"the spec is in format version {version.value}, and this deckgen reads up to {FORMAT_VERSION}"
        raise version.refusal(message, "Install a later deckgen.")
    tree = Reader(problems, overrides="extends" in top).read(root, spec_schema(), "the spec")
    if "extends" not in tree.value:
        return sources, tree
    link = tree.value.pop("extends")[1]
    if not isinstance(link.value, str):
        raise DeckgenError("`extends` is not a path.", problems or [link.finding("`extends` is empty", "Give a path.")])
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
    sources, base = _read_chain([*sources, read_source(path)], problems)
    for game in GAME_SCHEMAS:  # a change to a booklet that the base leaves out is a change to the default one
        changed, inherited = entry(value_at(tree, game), "booklet"), value_at(base, game)
        if changed and inherited and isinstance(inherited.value, dict) and "booklet" not in inherited.value:
            inherited.value["booklet"] = changed[0], _shipped_booklet(game)
    return sources, tree.holding(override(base, tree, problems).value)


def _is_later(version: str) -> bool:
    whole = version.partition(".")[0]
    return whole.isdecimal() and int(whole[:9]) > FORMAT_VERSION


def _portable(path: str) -> Path:
    return Path(path.replace("\\", "/"))


def _plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: _plain(value) for key, (_, value) in node.value.items()}
    return [_plain(item) for item in node.value] if isinstance(node.value, list) else node.value
