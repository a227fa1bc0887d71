"""From a deck's rows to its cards: an id and a label for each, and its copies."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckgen.diagnostics import Finding, Phrase, invalid, origin, quoted
from deckgen.diagnostics.finding import LayoutError
from deckgen.files.names import slug
from deckgen.games.custom.columns import COPY_NUMBERS, NONE, NUMBERS, Columns, columns_line
from deckgen.i18n.card_words import WordedCard
from deckgen.layout.cells import Cells
from deckgen.scene.style_marks import unmarked
from deckgen.spec.keys.decks import MAX_COPIES, RowsSpec
from deckgen.tables.grid import whole_number
from deckgen.tables.roles import usual_headings_among

_MOST_DIFFERENCES = 4  # that a card's label in a table of words gives


class CardRow(NamedTuple):
    id: str
    has_own_id: bool
    name: str
    cells: Cells  # as plain text, by column and by role
    styled: Cells  # those that have bold, italics or quotes, with their marks
    copies: int
    written: Cells  # by column, before anything is computed or quoted
    numbers: Cells  # as `card_number`, by name

    @property
    def printed_id(self) -> str:
        return self.cells.get("id") or self.id


def read_rows(deck: RowsSpec, written: Sequence[Cells], columns: Columns, findings: list[Finding]) -> list[CardRow]:
    """Gives each row its id and copies. One with no id gets it from its name, and so keeps it when sorted."""
    total = str(len(written))
    numbers = [dict(zip(NUMBERS, (str(number), total, "1", "1"))) for number in range(1, len(written) + 1)]
    worked_out = [_worked_out(cells, own, columns, findings) for cells, own in zip(written, numbers)]
    plain = [_plain(cells) for cells in worked_out]
    id_column = "" if columns.source("id") == columns.source("name") else columns.source("id")
    findings += _repeated_id(deck, plain, id_column, columns)
    ids = _Ids(cells[id_column] for cells in plain if cells.get(id_column))
    # A `title` that a layout prints has no role, and is still the best thing to call the card.
    titles = [] if "name" in columns.named else usual_headings_among(columns.on_faces, "name")
    rows = []
    for index, cells in enumerate(plain):
        named, styled = _named_and_styled(cells, worked_out[index], columns)
        row_id = cells.get(id_column) or ids.free(slug(named.get("name", "")) or f"{deck.id}-{index + 1}")
        name = next(filter(None, map(named.get, ("name", *titles))), "")
        copies = _copies(deck, cells, columns, findings)
        has_own_id = bool(cells.get(id_column))
        rows.append(CardRow(row_id, has_own_id, name, named, styled, copies, written[index], numbers[index]))
    return rows


def copies_of(rows: Sequence[CardRow], columns: Columns) -> Iterator[tuple[str, CardRow]]:
    """Gives each copy an id, and its row. The first has its row's id, so that adding copies renames no card.

    Where anything is made from a copy's number, each has a row of its own; and if that changes its name or its id, it
    is a card of its own too. Raises DeckgenError at a fault in one.
    """
    ids = _Ids(row.id for row in rows)
    for row in rows:
        firsts: dict[str, str] = {}  # the id of the first copy that is called so
        for number in range(1, row.copies + 1):
            copy = _as_copy(row, number, columns) if columns.copies_differ else row
            called = copy.id if row.has_own_id or not columns.copies_differ else slug(copy.name) or row.id
            card_id = ids.free(firsts.get(called, called)) if firsts else row.id
            first = firsts.setdefault(called, card_id)
            yield card_id, copy if first == copy.id else copy._replace(id=first)


def _as_copy(row: CardRow, copy: int, columns: Columns) -> CardRow:
    numbers = {**row.numbers, **dict(zip(COPY_NUMBERS, (str(copy), str(row.copies))))}
    marked = columns.worked_out(row.written, numbers, columns.derived)
    cells, styled = _named_and_styled(_plain(marked), marked, columns)
    own_id = row.has_own_id and unmarked(marked.get(columns.source("id"), ""))
    return row._replace(
        id=own_id or row.id, name=cells.get("name") or row.name, cells=cells, styled=styled, numbers=numbers
    )


def worded_cards(rows: Sequence[CardRow]) -> Iterator[WordedCard]:
    """Labels each card for a table of words. Namesakes with no id are told apart by the cells in which they differ."""
    by_name: dict[str, list[CardRow]] = {}
    for row in rows:
        by_name.setdefault(row.id if row.has_own_id or not row.name else row.name.casefold(), []).append(row)
    for namesakes in by_name.values():
        columns = sorted({column for row in namesakes for column in row.cells}) if len(namesakes) > 1 else []
        variety = {column: len({row.cells.get(column, "") for row in namesakes}) for column in columns}
        telling = sorted((column for column in columns if variety[column] > 1), key=lambda column: -variety[column])
        for row in namesakes:
            cells = (f"{column} {quoted(row.cells.get(column, ''))}" for column in telling[:_MOST_DIFFERENCES])
            label = quoted(row.name or row.id) + (f" ({', '.join(cells)})" if telling else "")
            yield WordedCard(row.id, row.has_own_id, label, row.cells, row.id)


class _Ids:
    def __init__(self, taken: Iterator[str]) -> None:
        self._last = dict.fromkeys(taken, 1)  # the highest number that has been put after each

    def free(self, wanted: str) -> str:
        name = wanted
        while name in self._last:
            self._last[wanted] += 1
            name = f"{wanted}-{self._last[wanted]}"
        self._last[name] = 1
        return name


def _worked_out(written: Cells, numbers: Cells, columns: Columns, findings: list[Finding]) -> Cells:
    try:
        return columns.worked_out(written, numbers, columns.derived)
    except LayoutError as error:
        findings += error.findings
        return written


def _named_and_styled(plain: Cells, marked: Cells, columns: Columns) -> tuple[Cells, Cells]:
    named = columns.with_names(plain)
    with_marks = {} if marked is plain else columns.with_names(marked)
    return named, {column: cell for column, cell in with_marks.items() if cell != named[column]}


def _plain(cells: Cells) -> Cells:
    if all(cell.isascii() or unmarked(cell) is cell for cell in cells.values()):
        return cells
    return {
        column: cell if unmarked(cell) is cell else Phrase(unmarked(cell), origin(cell))
        for column, cell in cells.items()
    }


def _repeated_id(deck: RowsSpec, rows: Sequence[Cells], column: str, columns: Columns) -> Iterator[Finding]:
    """Reports the first repeated id alone, since a column that is no id repeats throughout."""
    ids = [cells[column] for cells in rows if cells.get(column)]
    seen = set()
    for card_id in ids:
        if card_id in seen:
            more = len(ids) - len(set(ids)) - 1
            others = f", and {more} more repeat" if more else ""
            message = f"the id {quoted(card_id)} is used twice in `{deck.rows_key}`{others}"
            line = columns_line(deck, "id", columns.source("name") or NONE)
            hint = f"Give each card its own id. If this column is something else, add {line} to the deck."
            yield invalid("repeated-name", message, hint, origin(card_id))
            return
        seen.add(card_id)


def _copies(deck: RowsSpec, cells: Cells, columns: Columns, findings: list[Finding]) -> int:
    given = [column for column in columns.sources("count") if cells.get(column)]
    if not given:
        return deck.copies
    cell = cells[given[-1]]
    if len(given) > 1:
        message = f"both {quoted(given[0])} and {quoted(given[-1])} give the number of copies"
        hint = f"Choose one, as with {columns_line(deck, 'count', given[0])} in the deck."
        findings.append(invalid("wrong-value", message, hint, origin(cell)))
    elif (count := whole_number(cell)) is None or count > MAX_COPIES:
        hint = (
            f"Give a whole number from 0 to {MAX_COPIES:,}, which is the limit. "
            f"If this column is something else, add {columns_line(deck, 'count', NONE)} to the deck."
        )
        findings.append(invalid("wrong-value", f"there cannot be {quoted(cell)} copies", hint, origin(cell)))
    else:
        return count
    return 0
