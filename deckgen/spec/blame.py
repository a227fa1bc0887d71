"""Chooses the line that a finding points at: one that the user can change."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from deckgen.diagnostics import Finding, KeyPath
from deckgen.diagnostics.rules import RULES
from deckgen.spec.schema.json_schema import IDENTITY_KEYS
from deckgen.spec.yaml.tree import Node


class Blame:
    def __init__(self, tree: Node, link: Node | None, bundled_files: Collection[Path]) -> None:
        self._tree = tree
        self._link = link  # the named file's `extends`
        self._bundled = bundled_files
        self._causes: dict[KeyPath, Node | None] = {}

    def node(self, at: KeyPath) -> tuple[Node, Node, bool]:
        """Follows a key path as far as the spec goes. Gives what to point at, its value, and whether that was all."""
        value = shown = self._tree
        for step in at:
            if isinstance(value.value, dict) and step in value.value:
                key, value = value.value[step]
                shown = key if isinstance(value.value, dict | list) else value
            elif isinstance(value.value, list) and isinstance(step, int) and step < len(value.value):
                value = shown = value.value[step]
            else:
                return shown, value, False
        return shown, value, True

    def culprit(self, finding: Finding) -> Node:
        """Chooses the finding's place if the user wrote that, or a related one, or a key that bears on its rule."""
        shown, _, _ = self.node(finding.at)
        if finding.at and self._is_users(shown):
            return shown
        for at in finding.related:
            other, _, exists = self.node(at)
            if exists and self._is_users(other):
                return other
        # A key of the user's that holds the place, such as one under which they took something away.
        holders = (finding.at[:length] for length in range(len(finding.at) - 1, 0, -1) if finding.fault)
        causes = map(self._cause, (*RULES[finding.code].causes, *holders))
        return next(filter(None, causes), self._link or self._tree)

    def users_scalars(self, pattern: re.Pattern[str]) -> Iterator[tuple[KeyPath, str]]:
        waiting: list[tuple[KeyPath, Node]] = [((), self._tree)]
        while waiting:
            at, node = waiting.pop()
            if isinstance(node.value, dict):
                waiting += (((*at, key), value) for key, (_, value) in node.value.items())
            elif isinstance(node.value, list):
                waiting += (((*at, index), entry) for index, entry in enumerate(node.value))
            elif isinstance(node.value, str) and pattern.fullmatch(node.value) and self._is_users(node):
                yield at, node.value

    def _cause(self, at: KeyPath) -> Node | None:
        if at not in self._causes:
            shown, value, exists = self.node(at)
            self._causes[at] = self._users_within(shown, value) if exists else None
        return self._causes[at]

    def _users_within(self, shown: Node, value: Node) -> Node | None:
        if isinstance(value.value, dict):
            changes = (pair for key, pair in value.value.items() if key not in IDENTITY_KEYS)
            within = (self._users_within(*pair) for pair in changes)
        elif isinstance(value.value, list):
            within = (entry if self._is_users(entry) else self._users_within(entry, entry) for entry in value.value)
        else:
            return value if self._is_users(value) else None
        return next(filter(None, within), shown if self._is_users(shown) else None)

    def _is_users(self, node: Node) -> bool:
        return node.source.path not in self._bundled
