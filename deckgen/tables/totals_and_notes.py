"""What a table of cards holds besides cards: spare rows, totals, notes, and whatever has no heading."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from deckgen.diagnostics import quoted
from deckgen.tables.cell_values import doubt_about, has_letters, is_tick_box, is_unticked
from deckgen.tables.grid import Row
from deckgen.tables.roles import USUAL_HEADINGS, is_for_the_designer
from deckgen.tables.table import Table, column_key

_TOTAL = (
    r"(?:sub-?|grand )?tota(?:l|ls|le|al|ux)|sum|summe|somme|suma|som|(?:ins)?gesamt\w*|zwischensumme|razem|итого|合計"
)
_FILLER = r"of|in|the|all|de|der|number|no\.?|#|count|copies|quantity|qty|deck|size|card|\w+s|karten"
_SAYS_TOTAL = re.compile(rf"\W*(?:(?:{_FILLER}) )*(?:{_TOTAL})(?: (?:{_FILLER}))*\W*|(?:{_TOTAL})\b.*:", re.I)
_MENTIONS_TOTAL = re.compile(rf"\b(?:{_TOTAL})\b", re.I)
_LONGEST_LABEL = 40
_NUMBER = re.compile(r"-?\d{1,12}(?:[.,]\d{1,12})?")
_RULED_LINE = re.compile(r":?-{3,}:?")  # under the header of a table in Markdown
_TO_PRINT = "If it is a card, list it in the spec or give it another name. Otherwise delete the row."
_LEAST_CELLS_OF_A_ROW = 3  # fewer, above the header, are a title or a label and its value


def card_rows(table: Table) -> list[Row]:
    """Gives the rows that are cards. The rest go into the account, with a warning where they might have been cards."""
    name_column = next((table.places[name] for name in ("name", *USUAL_HEADINGS["name"]) if name in table.places), None)
    rows = list(_without_spare_rows(table, name_column))
    rows = list(_without_totals(table, rows, name_column))
    return _without_closing_notes(table, rows)


def _without_spare_rows(table: Table, name_column: int | None) -> Iterator[Row]:
    """Drops the rows that hold only what filling a column down leaves there."""
    headed = [index for index, column in enumerate(table.columns) if column]
    tick_boxes = {
        index
        for index in headed
        if index != name_column and all(is_tick_box(cell) for row in table.rows if (cell := row.cell(index)))
    }
    if len(tick_boxes) == len(headed):  # then true and false are what the cards say
        tick_boxes = set()

    def is_left_over(cell: str, index: int) -> bool:
        if not cell or (index in tick_boxes and is_unticked(cell)) or _RULED_LINE.fullmatch(cell):
            return True
        is_a_formulas = cell == "0" or doubt_about(cell) is not None
        return is_a_formulas and name_column not in (None, index)

    for row in table.rows:
        if all(is_left_over(row.cell(index), index) for index in headed):
            table.source.account.spare_rows += 1
        else:
            yield row


def _without_totals(table: Table, rows: Sequence[Row], name_column: int | None) -> Iterator[Row]:
    """Drops each row whose label says that it is a total, and which adds up the rows above it, or all the others."""
    labels = {row.line: _label(row, name_column) for row in rows}
    suspects = {line for line, label in labels.items() if _MENTIONS_TOTAL.search(label)}
    if len(rows) > 2 and [line for line, label in labels.items() if not label] == [rows[-1].line]:
        suspects.add(rows[-1].line)
    if not suspects:
        yield from rows
        return
    everything, above, since_last_total = _Sums(), _Sums(), _Sums()
    for row in rows:
        if not _SAYS_TOTAL.fullmatch(labels[row.line]) and row.line not in suspects:
            everything.add(row)
    for row in rows:
        sums = everything, above, since_last_total
        if row.line in suspects and _is_total(table, row, labels[row.line], sums, is_among_several=len(rows) > 2):
            table.source.account.total_rows.append(row.number)
            since_last_total = _Sums()
        else:
            above.add(row)
            since_last_total.add(row)
            yield row


def _label(row: Row, name_column: int | None) -> str:
    name = "" if name_column is None else row.cell(name_column)
    words = name if has_letters(name) else next(filter(has_letters, row.cells), "")
    return words[: _LONGEST_LABEL + 1]


def _is_total(table: Table, row: Row, label: str, sums: Sequence["_Sums"], is_among_several: bool) -> bool:
    """Judges a row, and warns where there is doubt."""
    says_total = bool(_SAYS_TOTAL.fullmatch(label))
    adds_up = any(of_rows.are_given_by(row) for of_rows in sums)
    has_more_words = sum(has_letters(cell) and not is_tick_box(cell) for cell in row.cells) > 1
    has_figures = any(_NUMBER.fullmatch(cell) for cell in row.cells)
    if adds_up and (says_total or not label):
        if has_more_words or not label:
            table.source.warn("doubtful-row", row.line, 0, "this row adds up the others, so it is left out", _TO_PRINT)
        return True
    if label and has_figures and not has_more_words and (adds_up or says_total) and is_among_several:
        how = "adds up the others" if adds_up else "does not add up the others"
        message = f"{quoted(label)} may be a total, and is printed as a card: its row {how}"
        table.source.warn("doubtful-row", row.line, 0, message, 'A total needs the label "Total" and the right sum.')
    return False


class _Sums:
    def __init__(self) -> None:
        self._rows = 0
        self._by_column: dict[int, float] = {}
        self._filled = Counter[int]()

    def add(self, row: Row) -> None:
        self._rows += 1
        for column, number in _numbers(row):
            self._by_column[column] = self._by_column.get(column, 0) + number
            self._filled[column] += 1

    def are_given_by(self, row: Row) -> bool:
        """Whether the row gives a sum. An empty cell is nothing in a spreadsheet's sum, and one copy in a person's."""
        for column, number in _numbers(row):
            total = self._by_column.get(column, 0)
            with_empty_cells = total + self._rows - self._filled[column]
            if number and (math.isclose(number, total) or math.isclose(number, with_empty_cells)):
                return True
        return False


def _numbers(row: Row) -> Iterator[tuple[int, float]]:
    for column, cell in enumerate(row.cells):
        if _NUMBER.fullmatch(cell):
            yield column, float(cell.replace(",", "."))


def _without_closing_notes(table: Table, rows: list[Row]) -> list[Row]:
    """Drops the lone cells under the last total, which are notes; unless the total stands above every card."""
    last_total = max(table.source.account.total_rows, default=math.inf)
    below = [row for row in rows if row.number > last_total]
    filled = [[index for index, cell in enumerate(row.cells) if cell and not is_unticked(cell)] for row in below]
    if len(below) == len(rows) or any(len(columns) != 1 for columns in filled):
        return rows
    for row, (column,) in zip(below, filled):
        table.source.account.note_rows.append(row.number)
        if not is_for_the_designer(column_key(table.header.cell(column))):
            message = f"{quoted(row.cells[column])} stands under the total, so it is left out as a note"
            table.source.warn("doubtful-row", row.line, column, message, "If it is a card, move it above the total.")
    return rows[: len(rows) - len(below)]


def warn_of_unread_cells(table: Table) -> None:
    """Warns of what lies above the header, in a column without a heading, or pasted over the cells."""
    warn = table.source.warn
    for row in table.above:
        if sum(map(bool, row.cells)) >= max(_LEAST_CELLS_OF_A_ROW, len(table.places)):
            message = f"this row is left out, since the headings seem to be in row {table.header.number}"
            warn("doubtful-row", row.line, 0, message, "If they are not, head the column of names `name`.")
    for column in _unheaded_columns(table):
        filled = [row for row in table.rows if row.cell(column)]
        if filled and not _counts_the_rows([row.cell(column) for row in filled]):
            message = f"{quoted(filled[0].cell(column))} is not read, since its column has no heading"
            hint = "Give the column a heading: `text` to print it, say, or `notes`."
            warn("unused-column", filled[0].line, column, message, hint)
    for line, column in table.pictures:
        if line > table.header.line:
            hint = "Save each picture as a file beside the table, and put the file's name in a `picture` column."
            warn("pasted-picture", line, column, f"a picture that is pasted on row {line + 1} is not printed", hint)
            return


def _unheaded_columns(table: Table) -> list[int]:
    """Finds those among the headed ones or next to them. What an empty column sets apart is plainly a note."""
    headed = [index for index, column in enumerate(table.columns) if column]
    near = range(max(0, min(headed, default=0) - 1), max(headed, default=0) + 2)
    last = len(table.columns) if table.separator else near.stop  # past that, a text file's cells are surplus
    return [index for index in near if index not in headed and index < last]


def _counts_the_rows(cells: list[str]) -> bool:
    return any(cells == [str(number) for number in range(first, first + len(cells))] for first in (0, 1))
