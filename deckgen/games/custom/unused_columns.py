"""Warnings of columns that nothing uses, where the cards seem to need them."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from deckgen.diagnostics import Finding, origin, quoted, suggest
from deckgen.diagnostics.words import NEARLY_SPELT_ALIKE
from deckgen.games.custom.columns import NONE, Columns, columns_line, role_of, suits
from deckgen.games.custom.layouts import STANDARD_COLUMNS
from deckgen.spec.keys.decks import RowsSpec
from deckgen.spec.named_files import is_art_file
from deckgen.tables.cell_values import has_letters
from deckgen.tables.roles import COUNT_COLUMNS, ROLES, USUAL_HEADINGS, is_for_the_designer
from deckgen.tables.table import column_key
from deckgen.theme.theme import Theme

_WORDS_FOR_COPIES = {*COUNT_COLUMNS, *USUAL_HEADINGS["count"], "copy", "print", "prints", "frequency", "freq"}
_NUMBER_OR_COPIES = ("number", "num", "nr", "no", "n", "x", "number_sign", "total", "in_deck", "cards", "times")
_LEAST_ROWS_OF_A_SERIES = 5


def unused_column_findings(deck: RowsSpec, columns: Columns, theme: Theme) -> Iterator[Finding]:
    inputs = set(columns.drawn).union(
        columns.judged, *columns.in_braces.values(), *(each.columns for each in columns.formulas.values())
    )
    for name in map(column_key, deck.columns):
        is_computed = columns.source(name) in columns.formulas  # which `--where` may want
        if name not in (*ROLES, *COUNT_COLUMNS) and name not in inputs and not is_computed:
            hint = suggest(name, [*ROLES, *sorted(columns.drawn)])
            yield Finding("unused-column", f"no layout uses the name {quoted(name)}", hint, deck.place_of("columns"))
    used = columns.used
    for column, cells in columns.cells.items():
        if column in used or not cells:
            continue
        row = next(row for row in deck.listed if row.get(column))
        at = origin(row[column])
        if meant := _misspelt(column, [name for name in sorted(used & columns.cells.keys()) if name not in row]):
            message = f"nothing uses {quoted(column)}, and this card has no {quoted(meant)}"
            yield Finding("unused-column", message, f"Did you mean {quoted(meant)}?", at)
        elif role := _role_it_may_have(column, deck, columns, theme):
            changed, kept = (columns_line(deck, role, name) for name in (column, columns.source(role) or NONE))
            message = f"nothing uses the column {quoted(column)}, which may hold each card's {role}"
            yield Finding("unused-column", message, f"If so, add {changed} to the deck; if not, {kept}.", at)


def _misspelt(column: str, names: Sequence[str]) -> str | None:
    """The name that it is a slip or another word for."""
    for name in names:
        others = _WORDS_FOR_COPIES if name in COUNT_COLUMNS else USUAL_HEADINGS.get(name, ())
        if column in others or _is_like(column, name):
            return name
    return None


def _role_it_may_have(column: str, deck: RowsSpec, columns: Columns, theme: Theme) -> str | None:
    """A role for the column that the spec has not settled, and that would change the cards."""
    cells = columns.cells[column]
    given = {role_of(column_key(name)) for name in deck.columns}
    needed = ["count", *(role for role in STANDARD_COLUMNS if role in columns.drawn)]
    vacant = [role for role in needed if not columns.sources(role) and role not in given]
    guessed = [role for role in needed if role in columns.named and role not in given]
    for role in (*vacant, *guessed):
        if column in USUAL_HEADINGS[role] and (role == "count" or any(map(has_letters, cells))):
            return role
    for role in vacant:
        words = COUNT_COLUMNS if role == "count" else (role,)
        if any(_is_like(column, word) for word in words) and suits(role, cells, theme):
            return role
    if "count" in vacant and suits("count", cells, theme) and _may_be_copies(column, cells, deck.copies):
        return "count"
    if any(map(is_art_file, cells)):
        return "picture" if "picture" in vacant else None
    if not is_for_the_designer(column) and suits("text", cells, theme):
        return next((role for role in ("name", "text") if role in vacant), None)
    return None


def _may_be_copies(column: str, cells: Sequence[str], usual_copies: int) -> bool:
    if set(cells) <= {str(usual_copies)} or not all(cell[:1].isdigit() for cell in cells):
        return False
    if not _WORDS_FOR_COPIES.isdisjoint(column.split("_")):
        return True
    counts_from_one = set(cells) == {str(number) for number in range(1, len(cells) + 1)}
    is_a_series = counts_from_one or _LEAST_ROWS_OF_A_SERIES <= len(set(cells)) == len(cells)
    return column in _NUMBER_OR_COPIES and not is_a_series


def _is_like(column: str, name: str) -> bool:
    return len(name) > 2 and (
        sorted(column) == sorted(name) or SequenceMatcher(None, column[:60], name).ratio() >= NEARLY_SPELT_ALIKE
    )
