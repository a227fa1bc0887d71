"""A deck's rows as columns, so that an expression is worked out once for all the rows that have the same cells."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache
from typing import TypeVar

from deckgen.diagnostics import DeckgenError, KeyPath, nearest, origin, quoted
from deckgen.diagnostics.words import NEARLY_SPELT_ALIKE
from deckgen.games.custom.columns import COPY_NUMBERS, own_name
from deckgen.games.custom.contents import DeckContents
from deckgen.games.custom.rows import copies_of
from deckgen.tables.expression_values import Cell, Computed, Number, Value, as_text, comparable, number_or_none
from deckgen.tables.expressions import Expression
from deckgen.tables.table import column_key

T = TypeVar("T")
Some = Sequence[int]  # of the rows, by index

EMPTY = "(empty)"  # names the group of the rows with nothing in that column


class DeckRows:
    """The rows that have copies. With `by_copy`, each copy is a row."""

    def __init__(self, contents: DeckContents, by_copy: bool = False) -> None:
        self.contents = contents
        self.id = contents.deck.id
        self.rows = [row for row in contents.rows if row.copies]
        if by_copy:
            self.rows = [copy for _, copy in copies_of(self.rows, contents.columns)]
        self.copies = [1 if by_copy else row.copies for row in self.rows]
        self.all: Some = range(len(self.rows))
        self.names = list(dict.fromkeys([*contents.columns.by_name, "id", "count"]))
        self.cells = cache(self._cells)
        self._read = cache(lambda name: list(map(Cell, self.cells(name))))
        self._keys = cache(self._keys_of)

    def expression(self, written: str, at: KeyPath, more_names: Iterable[str] = ()) -> Expression:
        """Raises DeckgenError if it names no column, or one in which a spreadsheet has left an error."""
        expression = Expression(written, [*self.names, *more_names], at)
        if faults := self.contents.faults_in(self.inputs_of(expression.columns)):
            raise DeckgenError(faults[0].message, faults)
        return expression

    def column(self, name: str) -> Expression:
        return Expression(name, [name])

    def column_called(self, written: str) -> str:
        """The heading's key, for a heading or for a name under `columns`."""
        return own_name(self.contents.columns.shown_as(column_key(written)))

    def inputs_of(self, names: Iterable[str]) -> set[str]:
        """The columns that those names are made from."""
        columns = self.contents.columns
        return columns.with_inputs(map(columns.shown_as, names)) - {""}

    def tells_copies_apart(self, names: Iterable[str]) -> bool:
        return not self.inputs_of(names).isdisjoint({*COPY_NUMBERS} - self.contents.columns.cells.keys())

    def read(
        self, expression: Expression, reading: Callable[[Value], T], some: Some, figures: Mapping[str, Cell] = {}
    ) -> list[T]:
        """Its value for each of those rows. Raises LayoutError at the first whose cells do not suit it."""
        keys = self._keys(tuple(name for name in expression.columns if name not in figures))
        columns = [[figures[name]] * len(keys) if name in figures else self._read(name) for name in expression.columns]
        known: dict[object, T] = {}
        for index in some:
            if keys[index] not in known:
                known[keys[index]] = expression.read([column[index] for column in columns], reading)
        return [known[keys[index]] for index in some]

    def cells_for(self, expression: Expression, index: int, figures: Mapping[str, Cell] = {}) -> list[Cell]:
        return [figures[name] if name in figures else self._read(name)[index] for name in expression.columns]

    def matching(self, where: Expression | None, figures: Mapping[str, Cell] = {}) -> Some:
        if not where:
            return self.all
        return [index for index, holds in enumerate(self.read(where, bool, self.all, figures)) if holds]

    def numbers(self, expression: Expression, some: Some) -> list[Number | None]:
        """None stands for an empty cell."""
        return self.read(expression, number_or_none, some)

    def alike(self, by: Sequence[Expression], some: Some) -> dict[tuple[Number | str, ...], list[int]]:
        """Gathers the rows that `==` would find the same in all of those ways."""
        gathered: dict[tuple[Number | str, ...], list[int]] = {}
        keys = zip(*(self.read(each, comparable, some) for each in by)) if by else [()] * len(some)
        for key, index in zip(keys, some):
            gathered.setdefault(key, []).append(index)
        return gathered

    def label(self, by: Sequence[Expression], index: int) -> str:
        """Names the group of that row, in its own spelling."""
        return ", ".join(each.read(self.cells_for(each, index), _as_label) for each in by)

    def misspelling_of(self, text: str, column: str) -> str | None:
        """Finds a cell that is nearly that text, if none is just that."""
        cells = {cell.casefold(): cell for cell in reversed(self.cells(column))}
        if (wanted := text.strip().casefold()) in cells or not (near := nearest(wanted, sorted(cells))):
            return None
        return cells[near] if SequenceMatcher(None, wanted, near).ratio() >= NEARLY_SPELT_ALIKE else None

    def copies_in(self, some: Some) -> int:
        return sum(map(self.copies.__getitem__, some))

    def called(self, index: int) -> str:
        row = self.rows[index]
        return quoted(row.name or row.id)

    def located(self, index: int) -> str:
        """Names a row other than the one that a finding is at."""
        return f"{self.called(index)} ({self.contents.where_is(self.place(index))})"

    def place(self, index: int, names: Sequence[str] = ()) -> KeyPath:
        """Finds the row: at its cell for the first of those names that it has one for."""
        written = self.rows[index].written
        columns = (column for name in names for column in sorted(self.inputs_of([name])))
        cells = (*(written[column] for column in columns if column in written), *written.values())
        return next(filter(None, map(origin, cells)), self.contents.deck.place)

    def _cells(self, name: str) -> Sequence[str]:
        columns = self.contents.columns
        if name == "count" and (name not in columns.cells or columns.source(name) == name):
            return [str(row.copies) for row in self.rows]
        if name == "id":
            return [row.cells.get(name) or row.id for row in self.rows]
        if name in columns.cells or name in columns.named:
            return [row.cells.get(name, "") for row in self.rows]
        return [row.numbers.get(name, "") for row in self.rows]

    def _keys_of(self, names: tuple[str, ...]) -> Sequence[object]:
        if len(names) == 1:  # two computed numbers can print alike and still differ
            return [cell.value if type(cell) is Computed else cell for cell in self.cells(names[0])]
        return list(zip(*(self._keys((name,)) for name in names))) if names else [()] * len(self.rows)


def _as_label(value: Value) -> str:
    return "no" if value is False else str(as_text(value)) if comparable(value) != "" else EMPTY
