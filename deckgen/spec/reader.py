"""Reads nodes as the schema means them: keys in any case, numbers in any usual spelling, text as typed."""

import re
import sys
import unicodedata
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from deckgen.diagnostics import DeckgenError, Fault, Finding, nearest, quoted, suggest
from deckgen.scene.lengths import OTHER_UNITS, UNITS, Length, mm_in, number_in, plain_digits, split_unit
from deckgen.spec.named_files import file_kind
from deckgen.spec.schema.json_schema import FLAGS, IDENTITY_KEYS, Schema, expected
from deckgen.spec.schema.records import Unreadable
from deckgen.spec.table_entries import TableLink, named_table, table_entries
from deckgen.spec.yaml.repairs import indent_of
from deckgen.spec.yaml.tree import Node, given_twice, tidy_key, value_at
from deckgen.tables.grid import TableSource
from deckgen.tables.table import column_key

MAX_PROBLEMS = 1000

_DECIMAL_COMMA = "Write decimals with a point, as in 1.5, and thousands with no separator."
_SENTENCE_END = re.compile(r"[.!?。][)\"”]? *$")
_USUALLY_MEANS = {"count": "copies", "quantity": "copies", "cards": "rows", "rows": "cards"}
_USUALLY_MEANS |= dict.fromkeys(("diameter", "diameter_mm", "size_mm"), "width_mm")
_A_LENGTH = "one length, such as `35 mm`, `3.5 cm` or `1 3/8 in`"


class Reader:
    """Gives a new tree whose keys are tidy and whose scalars have their types."""

    def __init__(self, problems: list[Finding], overrides: bool) -> None:
        self._problems = problems
        self._at: list[str | int] = []
        self.tables: list[Path] = []
        self.table_links: list[TableLink] = []  # that have an address
        self.warnings: list[Finding] = []
        self._entry_names: list[str] = []  # the id and name of the mapping that is being read, if it has them
        self._overrides = overrides  # in a file with `extends`, null and `remove: true` take things away

    def read(self, node: Node, schema: Schema, key: str) -> Node:
        kind = schema["type"]
        if "x-table" in schema and not (isinstance(node.value, list) or node.is_empty):
            link = TableLink(node, schema, [*self._entry_names, key])
            self.table_links += [link] if link.has_address else []
            try:
                self.tables.append(named_table(node).path)
                node = table_entries(link, self._problems)
                self.warnings += cast(TableSource, node.source).account.warnings
            except DeckgenError as error:
                self._problems += error.findings
                return node.holding(Unreadable())
        if "x-markdown" in schema and isinstance(node.value, str) and not node.is_empty:
            try:
                node = self._markdown(node, schema["items"]["properties"])
            except DeckgenError as error:
                self._problems += error.findings
                return node.holding(Unreadable())
        if "x-one-or-more" in schema and not (isinstance(node.value, list) or node.is_empty):
            return node.holding([self._child(node, schema["items"], key, 0)])
        if isinstance(node.value, str):
            return node.holding(self._scalar(node, schema, key))
        if isinstance(node.value, dict) and "object" in kind:
            return node.holding(self._mapping(node, schema))
        if isinstance(node.value, list) and "array" in kind:
            if len(node.value) > schema["maxItems"]:
                hint = "Remove some." + (f" {_DECIMAL_COMMA}" if schema["items"]["type"] == "number" else "")
                message = f"`{key}` has {len(node.value)} entries; the limit is {schema['maxItems']}"
                return node.holding(self._report(node, message, hint, "limit"))
            self.warnings += filter(None, map(_run_on_entry, node.value if node.bare else ()))
            return node.holding([self._child(item, schema["items"], key, n) for n, item in enumerate(node.value)])
        return node.holding(self._wrong_type(node, schema, key))

    def _markdown(self, node: Node, keys: dict[str, Schema]) -> Node:
        from deckgen.spec.markdown_sections import markdown_sections, named_markdown  # slow to load

        self.tables.append(named_markdown(node))
        return markdown_sections(node, keys["figure"]["enum"], keys["text"]["x-placeholders"])

    def _child(self, node: Node, schema: Schema, key: str, step: str | int) -> Node:
        self._at.append(step)
        child = self.read(node, schema, key)
        self._at.pop()
        return child

    def _mapping(self, node: Node, schema: Schema) -> dict[str, tuple[Node, Node]]:
        known: dict[str, Schema] | None = schema.get("properties")
        entries: dict[str, tuple[Node, Node]] = {}
        is_row = known is None and "x-cell" in schema["additionalProperties"]
        tidy_free = column_key if is_row else tidy_name
        for written, (key_node, value) in node.value.items():
            key = tidy_free(written) if known is None else written if written in known else tidy_key(written)
            if known and "x-table" in known.get(key, ()):
                self._entry_names = [str(given.value) for name in ("id", "name") if (given := value_at(node, name))]
            if key in entries:
                self._problems.append(given_twice(key_node, entries[key][0]))
            elif (
                key == "remove" and self._overrides and (is_row or any(name in (known or ()) for name in IDENTITY_KEYS))
            ):
                entries[key] = key_node, self.read(value, {"type": "boolean"}, key)
            elif known is None:
                entries[key] = key_node, self._child(value, schema["additionalProperties"], key, key)
            elif key in known:
                entries[key] = key_node, self._child(value, known[key], key, key)
            else:
                meant = self._unknown_key(key_node, value, node, known)
                if meant and meant not in node.value:  # so that it is not also reported as missing
                    entries.setdefault(meant, (key_node, value.holding(Unreadable())))
        return entries

    def _unknown_key(self, key: Node, value: Node, parent: Node, known: dict[str, Schema]) -> str | None:
        """Reports a key, and gives the one that was probably meant."""
        if len(self._problems) >= MAX_PROBLEMS:
            return None
        written = key.value
        is_stray = value.is_empty and not parent.bare
        if is_stray and (written.isdigit() or (written[:1].isdigit() and mm_in(split_unit(written)[1], UNITS))):
            message = f"{quoted(',' + written)} looks like a decimal comma, which ends the value"
            self._report(key, message, _DECIMAL_COMMA)
        elif written.startswith(("\xa0", "\u3000")):
            self._report(key, "a non-breaking space is used for indenting", "Indent with plain spaces.")
        elif written.startswith(("“", "„", "‘")):
            self._report(key, "curly quotes do not quote in YAML", "Use straight quotes, or none.")
        elif ":" in written:
            word = written.partition(":")[0]
            self._report(key, f"{quoted(written)} is read as one word", f"Put a colon and a space after `{word[:60]}`.")
            return tidy_key(word) if tidy_key(word) in known else None
        else:
            message = f"unknown key {quoted(written)}"
            comma = "If it is part of text with a comma, put that text in quotes. " if is_stray else ""
            if elsewhere := _belongs_below(tidy_key(written), known):
                self._report(key, message, comma + elsewhere, "misplaced-key")
                return None
            present = set(map(tidy_key, parent.value))
            options = [name for name in known if name not in present] or known
            usual = _USUALLY_MEANS.get(tidy_key(written), "")
            word = usual if usual in options else tidy_key(written)
            self._report(key, message, comma + suggest(word, options), "unknown-key")
            return nearest(word, options)
        return None

    def _scalar(self, node: Node, schema: Schema, key: str) -> Any:
        text: str = node.value.rstrip("\n")  # `>` and `|` end their text with a line break
        kind = schema["type"]
        if node.bare and (not text or (node.is_empty and (self._overrides or "string" not in kind or text == "~"))):
            return self._nothing(node, schema, key)
        if node.bare and text[0] in "“„‘”" and (text[-1] in "”“’" or not schema.get("x-words")):
            hint = 'Use straight quotes. To print curly ones, put straight ones around them: "“like this”".'
            return self._report(node, "curly quotes do not quote in YAML", hint)
        if kind in ("number", "integer"):
            return self._number(node, schema, key)
        if kind == "boolean" and text.strip().lower() in FLAGS:
            return FLAGS[text.strip().lower()]
        if "string" not in kind:
            return self._wrong_type(node, schema, key)
        if "enum" in schema:
            return next((option for option in schema["enum"] if tidy_key(option) == tidy_key(text)), text)
        is_file = file_kind(text, schema)
        if is_file or "pattern" in schema:
            text = text.strip()
        if schema.get("x-name") and not is_file:
            return tidy_name(text)
        if node.bare and re.match(r" #[^\s#]", node.source.text[node.end : node.end + 3]):
            hint = "Put the text in quotes if the # is part of it, or a space after the # if it starts a comment."
            return self._report(node, f"an unquoted # cuts `{key}` short at {quoted(text)}", hint)
        return unicodedata.normalize("NFC", text)

    def _nothing(self, node: Node, schema: Schema, key: str) -> Any:
        if found := re.match(r"\s*(#[0-9a-fA-F]{3,8})\b", node.source.line(node.line)[node.column :]):
            return self._report(node, f"an unquoted # starts a comment, so `{key}` is empty", f'Write "{found[1]}".')
        if self._overrides and node.value:
            return None
        if schema["type"] in ("array", "object") and not self._overrides:
            return [] if schema["type"] == "array" else {}
        hint = f"Give it {expected(schema)}, or remove the key."
        return self._report(node, f"`{key}` has no value", hint, "no-value")

    def _number(self, node: Node, schema: Schema, key: str) -> Any:
        text = plain_digits(node.value)
        if (value := number_in(text)) is not None:
            return int(value) if value.is_integer() and abs(value) < 1e15 else value
        digits, unit = split_unit(text[:100])
        if re.fullmatch(r"[-+]?[\d.]*,[\d.]+", digits[:50]):
            return self._report(node, f"`{key}` is {quoted(text)}, with a decimal comma or separator", _DECIMAL_COMMA)
        if unit and (value := number_in(digits)) is not None:
            return self._length(node, schema, key, value, unit)
        if text.lower().lstrip("+-.") in ("nan", "inf"):
            message = f"`{key}` is {quoted(text)}, which is not a finite number"
            return self._report(node, message, "Give a number.", "wrong-value")
        return self._wrong_type(node, schema, key)

    def _length(self, node: Node, schema: Schema, key: str, value: float, unit: str) -> Length | Unreadable:
        text = " ".join(node.value.split())
        unit_mm = mm_in(unit, UNITS)
        if "x-length" not in schema:
            if not unit_mm:
                return self._wrong_type(node, schema, key)
            message = f"`{key}` is {quoted(text)}, and is not a length"
            return self._report(node, message, "Give a bare number.", "wrong-value")
        if not unit_mm:
            other = mm_in(unit, OTHER_UNITS)
            message = f"`{key}` is {quoted(text)}, and the units are mm, cm and in"
            hint = f"Write it as `{value * other:g} mm`." if other else f"Give it {_A_LENGTH}."
            return self._report(node, message, hint, "wrong-value")
        mm = round(value * unit_mm, 9)
        return Length(mm, text, mm, schema["x-length"])

    def _wrong_type(self, node: Node, schema: Schema, key: str) -> Unreadable:
        found = {"dict": "a mapping", "list": "a list"}.get(type(node.value).__name__) or quoted(node.value)
        is_misshapen = not isinstance(node.value, str) or schema["type"] in ("array", "object")
        if "string" in schema["type"]:
            hint = "Put the text in quotes if it holds a colon or starts with a bracket."
        elif isinstance(node.value, str) and re.fullmatch(r"\{.+\}", node.value):
            hint = "This key cannot come from a cell. Write a layer for each case, and choose between them with `when`."
        elif schema["type"] == "array":
            hint = "Start each entry with `- `, or put them all in [brackets]."
        else:
            hint = f"Give it {_A_LENGTH if 'x-length' in schema else expected(schema)}."
        message = f"`{key}` must be {expected(schema)}, not {found}"
        return self._report(node, message, hint, "wrong-shape" if is_misshapen else "wrong-type")

    def _report(self, node: Node, message: str, hint: str, fault: Fault = "slip") -> Unreadable:
        if len(self._problems) < MAX_PROBLEMS:
            # Under `extends`, a place in this file is no place in the merged spec.
            at = () if self._overrides else tuple(self._at)
            self._problems.append(replace(node.finding(message, hint, fault), at=at))
        return Unreadable()


def _run_on_entry(entry: Node) -> Finding | None:
    """Warns of a line of words that has lost its dash, which to YAML goes on from the line above."""
    if not (entry.bare and isinstance(entry.value, str)) or isinstance(entry.source, TableSource):
        return None
    for number in range(entry.line + 1, entry.end_line + 1):
        line = entry.source.line(number)
        if _SENTENCE_END.search(entry.source.line(number - 1)) and line.strip() and not line.lstrip()[0].islower():
            message = "this line has no dash, and joins the one above"
            hint = "If it is an entry of its own, put `- ` before it. If not, put the whole entry in quotes."
            found = entry.source.finding(number, indent_of(line), message, hint, "slip")
            return replace(found, code="run-on-entry", fault=None)
    return None


def _belongs_below(key: str, known: dict[str, Schema]) -> str:
    """The remedy for a key that has slipped one level out."""
    holders = [f"`{name}`" for name, child in known.items() if key in child.get("properties", ()) and name != "wording"]
    return f"It belongs under {' or '.join(holders)}: move or indent it." if holders else ""


def tidy_name(name: str) -> str:
    return sys.intern(unicodedata.normalize("NFC", name.strip().lower()))  # a copy would only take memory
