"""The one small language of `when`, `columns`, `balance` and `--where`. simpleeval parses and runs it.

It never sees the user's own words. Each column, number and quoted text is first replaced by a name of ours, so a
column may be called `class`, and Python's attributes, loops and powers cannot be written at all.
"""

import ast
import operator
import re
import warnings
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NoReturn, TypeVar

from deckgen.diagnostics import KeyPath, Phrase, origin, quoted, suggest
from deckgen.diagnostics.finding import LayoutError
from deckgen.tables.expression_values import (
    FUNCTIONS,
    Cell,
    Computed,
    Function,
    Number,
    Value,
    WrongValueError,
    are_equal,
    arithmetic,
    as_number,
    as_text,
    divided,
    exact_number,
    is_in,
    ordering,
)
from deckgen.tables.table import column_key

MOST_EXPRESSION_CHARACTERS = 1000
_MOST_DEPTH = 50

T = TypeVar("T")

_TOKEN = re.compile(
    r"""\s*(?:
        (?P<text>'[^']*'|"[^"]*"|[‘’][^‘’]*[‘’]|[“„][^“”]*[“”])
        | (?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?!\w))
        | (?P<word>\w[^\s!-/:-@\[-^`{-~‘’“”„≠≤≥×÷−]*)(?P<bracket>\s*\()?
        | (?P<sign>[=!<>]=|[-+*/%<>(),])
        | (?P<other>\S+)
    )""",
    re.VERBOSE,
)
_LIKE_A_HEADING = re.compile(r"\w+(?:[-/ ]\w+)*")
_UNFINISHED = re.compile(r"[=<>]|\s[-+*/]$|^[*/]")  # an expression, however like a heading
_WORDS = ("and", "or", "not", "in")
_LIST = "_list"
_GIVE_NUMBERS = ("_min", "_max", "_abs", "_round", "_floor", "_ceil")
_CALLS = {"if": Function(lambda *_: "", 3, 3, "if(rare, 1, 3)"), **FUNCTIONS}  # `if` is rewritten, and never called
_SLIPS = {"=": "Write `==` to compare.", "&": "Write `and`.", "|": "Write `or`.", "!": "Write `not`."}
_SLIPS |= dict.fromkeys("'\"‘“", "Close the quotes.") | {"{": "Write a column's name without braces."}
_HOW = "Write it like `cost >= 2 and type == 'Unit'`. A column `Mana Cost` is `mana_cost`."
_OPERATORS: Mapping[type, Callable[..., Any]] = {
    ast.Add: arithmetic(operator.add),
    ast.Sub: arithmetic(operator.sub),
    ast.Mult: arithmetic(operator.mul),
    ast.Div: arithmetic(divided),
    ast.Mod: arithmetic(lambda left, right: left - right * (divided(left, right) // 1)),
    ast.USub: lambda value: -as_number(value),
    ast.UAdd: as_number,
    ast.Not: operator.not_,
    ast.Eq: are_equal,
    ast.NotEq: lambda left, right: not are_equal(left, right),
    ast.Lt: ordering(operator.lt),
    ast.LtE: ordering(operator.le),
    ast.Gt: ordering(operator.gt),
    ast.GtE: ordering(operator.ge),
    ast.In: is_in,
    ast.NotIn: lambda part, whole: not is_in(part, whole),
}
_SIGNS: Mapping[type, str] = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_NODES = (ast.BinOp, ast.UnaryOp, ast.Compare, ast.BoolOp, ast.And, ast.Or, ast.Name, ast.Load, ast.Call, *_OPERATORS)


class Expression:
    """Raises LayoutError if it is malformed or names no column, and later for a row whose cells do not suit it."""

    def __init__(self, written: str, known: Collection[str], at: KeyPath = ()) -> None:
        self.written = written.strip()
        self._known = known
        self._at = at
        self._constants: dict[str, Value] = {}
        self._names: dict[str, str] = {}  # ours, by column
        self._verdicts: dict[tuple[object, ...], bool] = {}
        heading = column_key(self.written)
        is_heading = heading in known  # and so it may be written as it is in the table
        try:
            self._tree = None if is_heading and _LIKE_A_HEADING.fullmatch(self.written) else self._parsed()
        except LayoutError:
            if not is_heading or _UNFINISHED.search(self.written):
                raise
            self._tree = None
        self.only_column = "" if self._tree else heading
        self.columns = list(self._names) if self._tree else [heading]

    def holds(self, row: Mapping[str, str]) -> bool:
        cells = [row.get(column, "") for column in self.columns]
        key = tuple([cell.value if isinstance(cell, Computed) else cell for cell in cells])
        if key not in self._verdicts:
            self._verdicts[key] = self.read(list(map(Cell, cells)), bool)
        return self._verdicts[key]

    def text(self, cell_of: Callable[[str], str]) -> str:
        """Gives its value as a cell, which lies at the row's own, or else where the expression is written."""
        cells = list(map(cell_of, self.columns))
        value = self.read(list(map(Cell, cells)), lambda value: value)
        if isinstance(value, Cell):
            return value.written
        if isinstance(value, str):
            return value if origin(value) else Phrase(value, self._place_of(cells))
        computed = Computed(as_text(value), self._place_of(cells))
        computed.value = value
        return computed

    def read(self, cells: Sequence[Cell], reading: Callable[[Value], T]) -> T:
        """Gives its value as `reading` takes it, from a cell for each of its `columns`."""
        try:
            return reading(self._evaluated(self._tree, cells) if self._tree else cells[0])
        except WrongValueError as error:
            at = error.at or self._place_of([cell.written for cell in cells])
            raise LayoutError(f"{quoted(self.written)} {error.reason}", error.hint, at) from error

    def failed_comparison(self, cells: Sequence[Cell]) -> tuple[Number, str, Number] | None:
        """For cells that make it false, finds the two numbers that do not compare as it asks, and the sign."""
        node = self._tree
        while isinstance(node, ast.BoolOp):
            parts = node.values if isinstance(node.op, ast.And) else reversed(node.values)
            node = next(part for part in parts if not self._evaluated(part, cells))
        if isinstance(node, ast.Compare) and all(type(sign) in _SIGNS for sign in node.ops):
            sides = (self._evaluated(side, cells) for side in (node.left, *node.comparators))
            sign, pair = next(
                (sign, pair) for sign, pair in zip(map(type, node.ops), pairwise(sides)) if not _OPERATORS[sign](*pair)
            )
            with suppress(WrongValueError):
                if bool not in map(type, pair):
                    return as_number(pair[0]), _SIGNS[sign], as_number(pair[1])
        return None

    @property
    def is_a_sum(self) -> bool:
        """Whether it gives a number whatever the cells are."""
        called = getattr(self._tree.func, "id", "") if isinstance(self._tree, ast.Call) else ""
        return called in _GIVE_NUMBERS or (isinstance(self._tree, ast.BinOp) and not isinstance(self._tree.op, ast.Mod))

    def texts_sought(self) -> Iterator[tuple[str, str]]:
        """Gives each column that it asks to be, or not to be, a text in quotes; and that text."""
        column_of = {name: column for column, name in self._names.items()}
        for node in ast.walk(self._tree) if self._tree else ():
            if isinstance(node, ast.Compare) and (column := column_of.get(getattr(node.left, "id", ""))):
                other = node.comparators[0]
                is_a_list = isinstance(other, ast.Call) and getattr(other.func, "id", "") == _LIST
                if is_a_list or isinstance(node.ops[0], ast.Eq | ast.NotEq):
                    options = getattr(other, "args", ()) if is_a_list else [other]
                    values = (self._constants.get(getattr(option, "id", "")) for option in options)
                    yield from ((column, value) for value in values if isinstance(value, str) and value)

    def _place_of(self, cells: list[str]) -> KeyPath:
        return next(filter(None, map(origin, cells)), self._at)

    def _evaluated(self, node: ast.AST, cells: Sequence[Cell]) -> Value:
        self._evaluator.names = self._constants | dict(zip(self._names.values(), cells))
        value: Value = self._evaluator.eval(self.written, node)
        return value

    def _parsed(self) -> ast.AST:
        from simpleeval import SimpleEval

        if len(self.written) > MOST_EXPRESSION_CHARACTERS:
            self._refuse(f"has more than {MOST_EXPRESSION_CHARACTERS:,} characters, which is the limit", "Shorten it.")
        tokens = list(_TOKEN.finditer(self.written))
        if any(map(_are_two_words, tokens, tokens[1:])) and _LIKE_A_HEADING.fullmatch(self.written):
            self._column(self.written)
        functions = {f"_{name}": function.work for name, function in FUNCTIONS.items()} | {_LIST: lambda *items: items}
        self._evaluator = SimpleEval(_OPERATORS, functions, {})
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(" ".join(map(self._spelt, tokens)), mode="eval").body
        except (SyntaxError, MemoryError, RecursionError):  # the last two are how the parser says "too deep"
            self._refuse("is not a whole expression", _HOW)
        return self._checked(tree, 0)

    def _spelt(self, token: re.Match[str]) -> str:
        """Gives a token in our own names."""
        word = (token["word"] or "").lower()
        bracket = "(" if token["bracket"] else ""
        if other := token["other"]:
            self._refuse(f"cannot have {quoted(other)} in it", _SLIPS.get(other[0], _HOW))
        if token["sign"]:
            return token["sign"]
        if token["text"]:
            return self._constant(Phrase(token["text"][1:-1], self._at))
        if token["number"]:
            if (number := exact_number(token["number"].rstrip("."))) is None:
                self._refuse("has a number with too many digits", "Use at most 15.")
            return self._constant(number)
        if word in _WORDS:
            return f"in {_LIST}(" if word == "in" and bracket else f"{word} {bracket}"
        if bracket:
            if word not in _CALLS:
                self._refuse(f"has no function {quoted(word)} to call", suggest(word, _CALLS))
            return f"_{word}("
        if word in ("true", "false") and word not in self._known:
            return self._constant(word == "true")
        return self._names.setdefault(self._column(word), f"cell{len(self._names)}")

    def _constant(self, value: Value) -> str:
        self._constants[name := f"constant{len(self._constants)}"] = value
        return name

    def _column(self, word: str) -> str:
        if (column := column_key(word)) not in self._known:
            quotes = (
                "To mean the word itself, put it in single quotes. "
                if re.search(rf"[=!]=\s*{re.escape(word)}\b", self.written.lower())
                else ""
            )
            raise LayoutError(f"there is no column {quoted(word)}", quotes + suggest(column, self._known), self._at)
        return column

    def _checked(self, node: ast.AST, depth: int) -> ast.AST:
        """Refuses whatever else of Python's our signs can spell, and makes `if` work out only the value it gives."""
        if depth > _MOST_DEPTH:
            self._refuse(f"is more than {_MOST_DEPTH} steps deep, which is the limit", "Split it between columns.")
        if type(node) not in _NODES:
            self._refuse("is not a whole expression", _HOW)
        for name, child in ast.iter_fields(node):
            if isinstance(child, list):
                setattr(node, name, [self._checked(part, depth + 1) for part in child])
            elif isinstance(child, ast.AST):
                setattr(node, name, self._checked(child, depth + 1))
        lists = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.Call) and _called(part) == _LIST]
        if lists and not (isinstance(node, ast.Compare) and lists == node.comparators[-1:]):
            self._refuse("goes on after its list", "Put `and` or `or` after the list.")
        parts = node.values if isinstance(node, ast.BoolOp) else []
        if any(map(self._is_fixed, parts)) and ast.Compare in map(type, parts):
            hint = "Compare each time, or write it like `type in ('Unit', 'Spell')`."
            self._refuse("joins a value to a condition, and so is always the same", hint)
        if not isinstance(node, ast.Call):
            return node
        called = _called(node)
        if not called.startswith("_"):
            self._refuse("has a bracket straight after a value", "Put a sign such as `*` between them.")
        if (function := _CALLS.get(called[1:])) and not function.fewest <= len(node.args) <= function.most:
            self._refuse(f"gives `{called[1:]}` the wrong number of values", f"Write it like `{function.example}`.")
        return ast.IfExp(*node.args) if called == "_if" else node

    def _is_fixed(self, node: ast.AST) -> bool:
        return type(self._constants.get(getattr(node, "id", ""), True)) is not bool

    def _refuse(self, reason: str, hint: str) -> NoReturn:
        raise LayoutError(f"{quoted(self.written)} {reason}", hint, self._at)


def _called(call: ast.Call) -> str:
    return getattr(call.func, "id", "")


def _are_two_words(first: re.Match[str], second: re.Match[str]) -> bool:
    """Whether they stand side by side with nothing to join them, as in a heading."""
    return all(token["word"] and token["word"].lower() not in _WORDS for token in (first, second))
