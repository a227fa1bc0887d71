"""Which of a deck's columns has which role: as `columns` says, by its own name, or by a usual word for the role."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter

from deckgen.diagnostics.finding import LayoutError
from deckgen.games.custom.layouts import STANDARD_COLUMNS, DeckLayouts
from deckgen.games.custom.quotes import QuotingRow, names_in_braces
from deckgen.layout.cells import Cells
from deckgen.scene.style_marks import unmarked
from deckgen.spec.keys.decks import MAX_COPIES, RowsSpec
from deckgen.spec.named_files import is_art_file
from deckgen.spec.yaml.dumper import on_one_line
from deckgen.tables.cell_values import doubt_about, has_letters
from deckgen.tables.expressions import Expression
from deckgen.tables.grid import UNSAVED_FORMULA, whole_number
from deckgen.tables.roles import COUNT_COLUMNS, usual_headings_among
from deckgen.tables.table import column_key
from deckgen.theme.theme import Theme

NONE = "none"  # in `columns`, for a role that no column has
COPY_NUMBERS = ("copy_number", "copy_total")
NUMBERS = ("card_number", "card_total", *COPY_NUMBERS)  # that every row has, unless a column has the name

_KEEP_THEIR_CELLS = ("id", "count")  # as a type code under `ID` can still be printed when another column is the id
_COMPUTED = "="  # starts the key of a computed column, as no heading's can


@dataclass(frozen=True)
class Columns:
    """A deck's columns and their roles. Each is known by its key."""

    cells: Mapping[str, Sequence[str]]  # of each column that the cards have: those that are filled, as plain text
    named: Mapping[str, str]  # the column that each role or new name stands for; empty for `none`
    formulas: Mapping[str, Expression]  # by the key of each computed column
    in_braces: Mapping[str, Collection[str]]  # for each column that has braces, the names that it may quote
    drawn: Collection[str] = ()  # the names that layouts use
    judged: Collection[str] = ()  # the names that balance rules use

    @cached_property
    def by_name(self) -> Mapping[str, str]:
        """The column, or the number, that a layout or a quote gets under each name."""
        kept = {name: name for name in _KEEP_THEIR_CELLS if name in self.cells}
        return {name: name for name in (*self.cells, *NUMBERS)} | dict(self.named) | kept

    @property
    def quotable(self) -> Mapping[str, str]:
        return self.by_name if self.in_braces else {}

    def source(self, name: str) -> str:
        """The column that stands for that role or name, or nothing."""
        return self.named.get(name, name if name in self.cells else "")

    def sources(self, role: str) -> list[str]:
        """The columns that have that role. Only the count can have several, and no row may fill two."""
        if role == "count" and role not in self.named:
            return [column for column in COUNT_COLUMNS if column in self.cells]
        return [column] if (column := self.source(role)) else []

    def shown_as(self, name: str) -> str:
        return self.by_name.get(name, "")

    @property
    def on_faces(self) -> set[str]:
        """The columns whose cells the layouts use, directly or through others."""
        return self.with_inputs(map(self.shown_as, self.drawn)) & {*self.cells, *self.formulas}

    @cached_property
    def used(self) -> set[str]:
        """Every column and number that anything is made from."""
        of_roles = self.source("id"), self.source("name"), *self.sources("count")
        return self.with_inputs([*map(self.shown_as, (*self.drawn, *self.judged)), *of_roles, *self.formulas]) - {""}

    @cached_property
    def copies_differ(self) -> bool:
        return any(number in self.used and number not in self.cells for number in COPY_NUMBERS)

    @cached_property
    def derived(self) -> list[str]:
        """The columns in use that are computed, or have quotes."""
        return [column for column in (*self.formulas, *self.in_braces) if column in self.used]

    def with_names(self, cells: Cells) -> Cells:
        """A row, with a cell for each role and new name."""
        if not self.named:
            return cells
        added = {name: cells.get(self.shown_as(name), "") for name in self.named}
        return {column: cell for column, cell in cells.items() if column not in self.formulas} | added

    def worked_out(self, written: Cells, numbers: Cells, wanted: Sequence[str]) -> Cells:
        """A row, with those of its columns computed, and their quotes filled in."""
        if not wanted:
            return written

        def unquoted(column: str) -> str:
            if not (formula := self.formulas.get(column)):
                return written.get(column, "") if column in self.cells else numbers.get(column, "")
            return formula.text(lambda name: row.cell(name if name == own_name(column) else self.shown_as(name)))

        row = QuotingRow(self.quotable, unquoted)
        return {**written, **{column: row.cell(column) for column in wanted}}

    def with_inputs(self, columns: Iterable[str]) -> set[str]:
        """Those columns, and all that they are computed from or quote."""
        found = set(columns)
        waiting = list(found)
        while waiting:
            column = waiting.pop()
            names = self.formulas[column].columns if column in self.formulas else self.in_braces.get(column, ())
            inputs = {name if name == own_name(column) else self.shown_as(name) for name in names}
            waiting += inputs - found
            found |= inputs
        return found


def own_name(column: str) -> str:
    """The name of a computed column. In its own formula that means the table's column, as in `cost: cost + 1`."""
    return column.removeprefix(_COMPUTED)


def read_columns(deck: RowsSpec, theme: Theme) -> tuple[Columns, DeckLayouts]:
    """Gives the columns their roles, or raises LayoutError. A usual word takes one only if no layout uses it."""
    cells = _cells_by_column(deck)
    columns = Columns(cells, *_given_names(deck, cells), _names_in_braces(cells) if deck.markup else {})
    vacant = [role for role in (*STANDARD_COLUMNS, "count") if role not in columns.named and not columns.sources(role)]
    hoped_for = [role for role in vacant if usual_headings_among(cells, role)]
    layouts = DeckLayouts(deck, theme, [*columns.by_name, *hoped_for])
    columns = replace(columns, drawn=layouts.used_columns(lambda: _roughly_worked_out(deck, columns)))
    for role in hoped_for:
        taken = {*columns.used, *columns.named.values()}
        free = [column for column in usual_headings_among(cells, role) if column not in taken]
        if fitting := [name for name in free if suits(role, cells[name], theme) or _is_all_errors(cells[name])]:
            columns = replace(columns, named={**columns.named, role: fitting[0]})
    if any(role not in columns.named for role in hoped_for):
        layouts = DeckLayouts(deck, theme, columns.by_name)
    is_plain_piece = theme.shape and (deck.rows_key not in deck.given or layouts.colour.columns)
    if not (deck.front or is_plain_piece or any(map(columns.source, STANDARD_COLUMNS))):
        line = columns_line(deck, "name", next(iter(cells), "column"))
        hint = f"Add {line} to the deck, or give it a `front` that uses its own: {', '.join(list(cells)[:20])}."
        raise LayoutError(
            f"the {deck.rows_key} have no column `name`, `text` or `picture`", hint, deck.place_of(deck.rows_key)
        )
    return columns, layouts


def role_of(name: str) -> str:
    """What a key of `columns` is known as, since the count has several names."""
    return "count" if name in COUNT_COLUMNS else name


def suits(role: str, cells: Sequence[str], theme: Theme) -> bool:
    """Whether a column with these filled cells could have that role."""
    known = [cell for cell in cells if not doubt_about(cell) and cell != UNSAVED_FORMULA]
    if role == "count":
        return all((count := whole_number(cell)) is not None and count <= MAX_COPIES for cell in known)
    if role == "picture":
        pictures = sum(is_art_file(cell) or cell.lower() in theme.picture_names for cell in known)
        return 2 * pictures >= len(known)
    return any(map(has_letters, known))


def columns_line(deck: RowsSpec, role: str, column: str) -> str:
    """The deck's `columns` with that one changed, to paste into the spec."""
    names = {str(name): str(value) for name, value in {**deck.columns, role: column}.items()}
    return f"`columns: {on_one_line(names)}`"


def _is_all_errors(cells: Sequence[str]) -> bool:
    """Whether it holds only errors. It then takes its role, so that they are refused and not passed over."""
    return bool(cells) and all(map(doubt_about, cells))


def _cells_by_column(deck: RowsSpec) -> dict[str, list[str]]:
    by_column: dict[str, list[str]] = {}
    for row in deck.listed:
        for column, cell in row.items():
            filled = by_column.setdefault(column, [])
            if cell:
                filled.append(cell if cell.isascii() else unmarked(cell))
    return by_column


def _names_in_braces(cells: Mapping[str, Sequence[str]]) -> dict[str, set[str]]:
    with_braces = {column: [cell for cell in filled if "{" in cell] for column, filled in cells.items()}
    return {column: set().union(*map(names_in_braces, some)) for column, some in with_braces.items() if some}


def _given_names(deck: RowsSpec, present: Collection[str]) -> tuple[dict[str, str], dict[str, Expression]]:
    """Reads `columns`: the column for each name, and the formulas of those that are computed."""
    named: dict[str, str] = {}
    formulas: dict[str, Expression] = {}
    for written, value in deck.columns.items():
        name = column_key(written)
        role = role_of(name)
        others = [role_of(other) for other in map(column_key, deck.columns) if other != name]
        if column_key(value) == NONE and NONE not in present:
            named[role] = ""
            continue
        expression = Expression(value, [*present, *others, *NUMBERS], deck.place_of("columns", written))
        named[role] = expression.only_column if expression.only_column in present else _COMPUTED + role
        if expression.only_column not in present:
            formulas[named[role]] = expression
    _refuse_circles(deck, formulas)
    return named, formulas


def _refuse_circles(deck: RowsSpec, formulas: Mapping[str, Expression]) -> None:
    needs = {own_name(column): set(formula.columns) - {own_name(column)} for column, formula in formulas.items()}
    try:
        TopologicalSorter({name: sorted(others) for name, others in needs.items()}).prepare()
    except CycleError as error:
        message = f"columns are computed from each other: {' -> '.join(error.args[1])}"
        raise LayoutError(message, "Give one of them another name.", deck.place_of("columns")) from error


def _roughly_worked_out(deck: RowsSpec, columns: Columns) -> Iterator[Cells]:
    """Each row, well enough to see which layouts it names. Its faults wait until it is known to be a card."""
    for number, row in enumerate(deck.listed, 1):
        cells: Cells = row
        with suppress(LayoutError):
            numbers = dict(zip(NUMBERS, map(str, (number, len(deck.listed), 1, 1))))
            cells = columns.worked_out(row, numbers, [*columns.formulas, *columns.in_braces])
        yield columns.with_names(cells)
