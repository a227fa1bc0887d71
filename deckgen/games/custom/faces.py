"""Gives each card of a designer's deck its layouts, its colour and its words, translated if need be."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from deckgen.diagnostics import Finding, origin, quoted
from deckgen.diagnostics.finding import LayoutError
from deckgen.games.custom.contents import DeckContents
from deckgen.games.custom.quotes import QuotingRow, names_in_braces
from deckgen.games.custom.rows import CardRow, worded_cards
from deckgen.i18n.card_words import as_listed
from deckgen.i18n.edition import Edition, Printed
from deckgen.layout.cells import Cells
from deckgen.layout.faces import Layout
from deckgen.layout.layers import Card
from deckgen.scene.colour import Colour
from deckgen.tables.cell_values import has_letters
from deckgen.theme.paints import paint

Side = Literal["front", "back"]


class Face(NamedTuple):
    """One side of a card, ready to be drawn."""

    layout: Layout
    card: Card
    words: Sequence[Printed] = ()  # the cells that it prints in the spec's edition


class DeckFaces:
    def __init__(
        self,
        contents: DeckContents,
        rows: Mapping[str, CardRow],
        built_in: Cells,
        usual: Colour,
        edition: Edition | None,
    ) -> None:
        """`rows` is by the id of each card. `usual` is the deck's colour if it gives none."""
        self._contents = contents
        self._rows = rows
        self._built_in = built_in
        self._edition = edition
        self.colour = usual
        self.colour = usual if contents.layouts.colour.columns else self._main({})
        named = {row.id: row for row in contents.rows} | {card: row for card, row in rows.items() if card == row.id}
        worded = list(worded_cards(list(named.values()))) if edition else []
        worded = as_listed(edition.table, contents.deck.id, worded) if edition and edition.table else worded
        self._worded = {card.id: card for card in worded}

    @property
    def share_one_back(self) -> bool:
        """Whether the back takes nothing from a row."""
        contents = self._contents
        back = contents.layouts.back
        return (
            not back.places_layouts and back.used_columns() <= self._built_in.keys() - contents.columns.by_name.keys()
        )

    def face(self, card_id: str, side: Side) -> Face:
        """Raises LayoutError if the card has no layout or no colour."""
        row = self._rows[card_id]
        layouts = self._contents.layouts
        layout = layouts.front(row.cells) if side == "front" else layouts.back
        # A row's own `game title` is for the designer's layouts. On a standard back it would give the card away.
        cells = {**row.cells, **self._built_in} if layout.is_bundled else {**self._built_in, **row.cells}
        cells = {**row.numbers, **cells, "id": row.cells.get("id") or row.id}
        card = Card(cells, self._main(cells) if side == "front" else self.colour, markup=self._contents.deck.markup)
        if not self._edition:
            return Face(layout, card._replace(words={**cells, **row.styled}) if row.styled else card)
        own = [name for name in layout.printed_columns(card) if name in row.cells and cells[name] is row.cells[name]]
        words, printed = self._translated(card_id, own, self._edition)
        return Face(layout, card._replace(words={**cells, **words}), printed)

    def sound_faces(self, card_ids: Sequence[str]) -> Iterator[Face]:
        """Gives both sides of those cards, except any that drawing will report."""
        for card_id in card_ids:
            for side in ("front", "back"):
                try:
                    yield self.face(card_id, side)
                except LayoutError:
                    continue

    def _translated(self, card_id: str, names: Sequence[str], edition: Edition) -> tuple[Cells, list[Printed]]:
        """Translates those cells, and the ones that they quote. A translator sees a quote as its name in braces."""
        row = self._rows[card_id]
        columns = self._contents.columns
        printed = []

        def translated(name: str) -> str:
            column = columns.shown_as(name)
            is_computed = column in columns.formulas
            cells = {**row.cells, **row.styled} if is_computed else {**row.numbers, **row.written}
            cell = cells.get(name if is_computed else column, "")
            if name == "id" or not has_letters(cell):
                return cell
            worded = self._worded[row.id]
            if is_computed and row.cells[name] != worded.cells.get(name):  # this copy has words of its own
                worded = worded._replace(id=card_id, listed_id=card_id)
            printed.append(self._with_lost_quotes(edition.cell_words(self._contents.deck.id, worded, name, cell)))
            return printed[-1].text

        quoting = QuotingRow({name: name for name in columns.quotable}, translated)
        return {name: quoting.cell(name) for name in names}, printed

    def _with_lost_quotes(self, words: Printed) -> Printed:
        """Adds a finding for each quote that the translation leaves out."""
        lost = {*names_in_braces(words.source)} - {*names_in_braces(words.text)}
        findings = (
            Finding("missing-placeholder", f"{quoted(words.text)} leaves out {{{name}}}", at=origin(words.text))
            for name in sorted(lost & self._contents.columns.quotable.keys())
        )
        return words._replace(findings=[*words.findings, *findings])

    def _main(self, cells: Cells) -> Colour:
        theme, colour = self._contents.theme, self._contents.layouts.colour
        written = colour.filled(cells, theme.say)
        return paint(theme, written, self.colour, origin(written) or colour.at) or self.colour
