"""One deck as it was read: its layouts, its cards, and an account of every other column and row."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from deckgen.diagnostics import DeckgenError, Finding, KeyPath, origin
from deckgen.games.custom.columns import read_columns
from deckgen.games.custom.rows import read_rows
from deckgen.games.custom.unused_columns import unused_column_findings
from deckgen.layout.cells import Cells
from deckgen.product.rows_read import DeckAccount
from deckgen.spec.keys.decks import RowsSpec
from deckgen.spec.loader import Spec
from deckgen.tables.cell_values import is_unticked
from deckgen.tables.grid import Account
from deckgen.tables.roles import ROLES, is_for_the_designer
from deckgen.tables.table import column_key
from deckgen.theme.theme import Theme


class DeckContents:
    """Reads one deck. Raises DeckgenError if a column that is used has a fault."""

    def __init__(self, deck: RowsSpec, spec: Spec, theme: Theme, has_table: bool = True) -> None:
        self.deck = deck
        self.theme = theme
        self._spec = spec
        self._table = spec.table_at(deck.place_of(deck.rows_key, 0)) if has_table else None
        self._account = self._table.account if self._table else Account()
        self.columns, self.layouts = read_columns(deck, theme)
        self._notes: list[Cells] = []
        self._blanks: list[Cells] = []
        faults = self.faults_in(self.columns.used)
        written = list(self._card_rows()) if self._table else deck.listed
        self.rows = [] if faults else read_rows(deck, written, self.columns, faults)
        if faults:
            in_order = sorted(faults, key=lambda fault: (fault.line or 0, fault.column or 0))
            raise DeckgenError(faults[0].message, in_order)

    def faults_in(self, columns: Iterable[str]) -> list[Finding]:
        """The errors in those columns of its table, which matter only if they are used."""
        return self._account.faults_in(sorted(columns))

    def use(self, names: Iterable[str]) -> None:
        """Notes that balance rules use those."""
        self.columns = replace(self.columns, judged=tuple(names))

    def where_is(self, at: KeyPath) -> str:
        """Says where one of its rows is, as its own program would."""
        line = self._spec.blame.node(at)[0].line
        return f"row {self._table.row_numbers[line]}" if self._table else f"line {line + 1}"

    def findings(self) -> Iterator[Finding]:
        yield from unused_column_findings(self.deck, self.columns, self.theme)
        if notes := [row for row in self._notes if not all(map(is_for_the_designer, _filled(row)))]:
            message = f"{_this_row(notes)} left out, with no name and nothing that a layout uses"
            yield Finding("doubtful-row", message, "If it is a card, give it a name or a count.", _place(notes[0]))
        if self._blanks:
            message = f"{_this_row(self._blanks)} printed blank, with nothing that a layout uses"
            hint = "Delete a spare row, or give it a count of 0. If blank cards are meant, waive this warning."
            yield Finding("doubtful-row", message, hint, _place(self._blanks[0]))

    def reading(self) -> DeckAccount:
        columns, account = self.columns, self._account
        headings = {column_key(heading): heading for heading in reversed(self._table.headings if self._table else ())}
        headings |= {column: formula.written for column, formula in columns.formulas.items()}
        roles = {role: sources[0] for role in ROLES if (sources := columns.sources(role))}
        used = columns.used
        return DeckAccount(
            id=self.deck.id,
            file=str(self._table.path) if self._table else None,
            sheet=self._table.sheet_name or None if self._table else None,
            rows=len(self.rows),
            copies=sum(row.copies for row in self.rows),
            columns={role: headings.get(column, column) for role, column in roles.items() if column in used},
            unused_columns=[headings.get(column, column) for column in columns.cells if column not in used],
            total_rows=account.total_rows,
            other_rows=account.spare_rows + len(account.note_rows) + len(self._notes),
        )

    def _card_rows(self) -> Iterator[Cells]:
        """A table's rows that are cards. One that fills no column in use may be a note or a spare."""
        columns = self.columns
        name = columns.source("name")
        counts = columns.sources("count")
        content = columns.with_inputs([*columns.on_faces, name]) & columns.cells.keys() - set(counts)
        of_the_card = {columns.source("id"), *counts} & columns.cells.keys()
        for row in self.deck.listed:
            if content and not any(map(row.get, content)):
                if name and not any(map(row.get, of_the_card)):
                    self._notes.append(row)
                    continue
                if not any(row.get(column) == "0" for column in counts):
                    self._blanks.append(row)
            yield row


def _filled(row: Cells) -> list[str]:
    return [column for column, cell in row.items() if cell and not is_unticked(cell)]


def _place(row: Cells) -> KeyPath:
    return origin(next(filter(None, row.values()), ""))


def _this_row(rows: Sequence[Cells]) -> str:
    return "this row is" if len(rows) == 1 else f"this row and {len(rows) - 1} more are"
