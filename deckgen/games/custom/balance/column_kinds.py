"""Tells which of a deck's columns hold numbers, which hold categories, and which hold words."""

from typing import NamedTuple

from deckgen.games.custom.balance.deck_rows import DeckRows, Some
from deckgen.games.custom.columns import own_name
from deckgen.spec.named_files import is_art_file
from deckgen.tables.cell_values import doubt_about, is_blank
from deckgen.tables.expression_values import Cell, Number, WrongValueError, comparable, number_or_none
from deckgen.tables.roles import is_for_the_designer

LISTS_OF_KEYWORDS = ("keywords", "keyword", "tags", "traits", "abilities", "mechanics")

_LEAST_SHARE_OF_NUMBERS = 0.7  # the rest may be such as `X`
_MOST_GROUPS, _LONGEST_LABEL = 16, 30
_SERIAL_HEADINGS = ("no", "nr", "number", "num", "index", "number_sign", "card_no", "card_number", "collector_number")
_LEAST_ROWS_OF_A_SERIES = 20


class ColumnKinds(NamedTuple):
    numbers: dict[str, dict[int, Number]]  # of each column, by row
    categories: list[str]
    words: list[str]  # in which to look for keywords and icons


def column_kinds(rows: DeckRows, some: Some) -> ColumnKinds:
    columns = rows.contents.columns
    of_roles = {source for role in ("id", "name", "picture", "count") for source in columns.sources(role)}
    kinds = ColumnKinds({}, [], [])
    for column in dict.fromkeys((*columns.cells, *columns.formulas)):
        name = own_name(column)
        is_replaced = column in columns.cells and columns.shown_as(name) != column and column != columns.source("text")
        if column in of_roles or is_replaced or is_for_the_designer(name):
            continue
        cells = rows.cells(name)
        filled = {index: cells[index] for index in some if not is_blank(cells[index]) and not doubt_about(cells[index])}
        numbers = {index: number for index, cell in filled.items() if (number := number_in_cell(cell)) is not None}
        if numbers and len(numbers) >= _LEAST_SHARE_OF_NUMBERS * len(filled):
            if not _is_a_series(name, list(numbers.values())):
                kinds.numbers[name] = numbers
        elif filled and not any(map(is_art_file, filled.values())):
            kinds.words.append(name)
            if column != columns.source("text") and name not in LISTS_OF_KEYWORDS and _is_a_category(filled, len(some)):
                kinds.categories.append(name)
    return kinds


def number_in_cell(cell: str) -> Number | None:
    try:
        return number_or_none(Cell(cell))
    except WrongValueError:
        return None


def _is_a_series(name: str, numbers: list[Number]) -> bool:
    """Whether it only numbers the rows."""
    is_a_run = len(set(numbers)) == len(numbers) == max(numbers) - min(numbers) + 1
    return is_a_run and (name in _SERIAL_HEADINGS or len(numbers) >= _LEAST_ROWS_OF_A_SERIES)


def _is_a_category(filled: dict[int, str], rows: int) -> bool:
    spellings = set(filled.values())
    if any(len(cell) > _LONGEST_LABEL or cell.endswith(".") or cell.startswith("#") for cell in spellings):
        return False
    groups = len({comparable(Cell(cell)) for cell in spellings}) + (len(filled) < rows)
    return 1 < groups <= min(_MOST_GROUPS, rows - 1)
