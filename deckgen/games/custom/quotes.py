"""Cells that quote other cells of their row, as in `Deal {attack} damage`."""

import re
from collections.abc import Callable, Iterator, Mapping

from deckgen.diagnostics import KeyPath, Phrase, origin, quoted
from deckgen.diagnostics.finding import LayoutError
from deckgen.scene.style_marks import as_quote
from deckgen.tables.expression_values import MOST_CHARACTERS
from deckgen.tables.table import column_key

_IN_BRACES = re.compile(r"\{(?P<doubled>\{)?(?P<name>[^{}\n]{1,100})\}(?(doubled)\})")
_MOST_STEPS = 10


def names_in_braces(cell: str) -> Iterator[str]:
    """Lists the columns that it would quote, if the deck has them."""
    return (column_key(found["name"]) for found in _IN_BRACES.finditer(cell) if not found["doubled"])


class QuotingRow:
    """Gives a row's cells with their quotes filled in. Raises LayoutError for a circle, or a cell too long."""

    def __init__(self, columns: Mapping[str, str], written: Callable[[str], str]) -> None:
        """`columns` is by the names in braces. `written` gives a column's cell, and may itself ask for others."""
        self._columns = columns
        self._written = written
        self._filled: dict[str, str] = {}
        self._waiting: list[str] = []
        self._at: KeyPath = ()  # of the last cell that quoted another

    def cell(self, column: str) -> str:
        if column not in self._filled:
            self._refuse_endless(column)
            self._waiting.append(column)
            written = self._written(column)
            self._filled[column] = self._with_quotes(written) if "{" in written else written
            self._waiting.pop()
        return self._filled[column]

    def _with_quotes(self, written: str) -> str:
        length = len(written)

        def filled(found: re.Match[str]) -> str:
            nonlocal length
            if (name := column_key(found["name"])) not in self._columns:
                return found[0]
            if found["doubled"]:
                return found[0][1:-1]
            if self._columns[name] == self._waiting[-1]:  # as with `{G}` in a column of green costs
                return found[0]
            self._at = origin(written)
            length += len(cell := self.cell(self._columns[name])) - len(found[0])
            if length > MOST_CHARACTERS:
                message = f"with its quotes the cell has more than {MOST_CHARACTERS:,} characters, which is the limit"
                raise LayoutError(message, "Quote less.", origin(written))
            return as_quote(cell)

        return Phrase(_IN_BRACES.sub(filled, written), origin(written))

    def _refuse_endless(self, name: str) -> None:
        chain = " -> ".join([*self._waiting, name])
        if name in self._waiting:
            hint = f"Remove one step. To print the braces themselves, write {{{{{name}}}}}."
            raise LayoutError(f"the cell {quoted(name)} is made from itself: {chain}", hint, self._at)
        if len(self._waiting) > _MOST_STEPS:
            message = f"cells are made from others more than {_MOST_STEPS} steps deep, which is the limit: {chain}"
            raise LayoutError(message, "Use fewer steps.", self._at)
