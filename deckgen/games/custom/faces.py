"""Draws the faces of a designer's rows, each with its layout, its colour and its words, translated if need be."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Literal, NamedTuple

from deckgen.diagnostics import Finding, KeyPath, origin, quoted
from deckgen.diagnostics.finding import LayoutError
from deckgen.games.custom.contents import DeckContents
from deckgen.games.custom.quotes import QuotingRow, names_in_braces
from deckgen.games.custom.rows import copies_of, worded_cards
from deckgen.i18n.card_words import as_listed
from deckgen.i18n.edition import Edition, Printed
from deckgen.layout.cells import Cells
from deckgen.layout.faces import Layout, same_shares
from deckgen.layout.layers import Card
from deckgen.scene.colour import Colour
from deckgen.scene.items import Flaw, Item, Symbol
from deckgen.tables.cell_values import has_letters
from deckgen.theme.paints import paint

Side = Literal["front", "back"]


class Face(NamedTuple):
    """One side of a card, ready to be drawn."""

    layout: Layout
    card: Card
    words: Sequence[Printed] = ()  # the cells that it prints in the spec's edition


class RowFaces:
    def __init__(self, contents: DeckContents, built_in: Cells, usual: Colour, edition: Edition | None) -> None:
        """`usual` is the deck's colour if it gives none."""
        self._contents = contents
        self.row_of = rows = dict(copies_of(contents.rows, contents.columns))  # by the id of each copy
        # The id of the copy whose faces each has: its row's first, unless copies differ.
        self._original_of = {card: card if contents.columns.copies_differ else row.id for card, row in rows.items()}
        self._originals = list(dict.fromkeys(self._original_of.values()))
        self._front = cache(lambda card_id, mirrored: self._drawn("front", [card_id], mirrored)[card_id])
        self._built_in = built_in
        self._edition = edition
        self.colour = usual  # which `_main` falls back on
        if not contents.layouts.colour.columns:
            self.colour = self._main({})
        named = {row.id: row for row in contents.rows} | {card: row for card, row in rows.items() if card == row.id}
        worded = list(worded_cards(list(named.values()))) if edition else []
        worded = as_listed(edition.table, contents.deck.id, worded) if edition and edition.table else worded
        self._worded = {card.id: card for card in worded}

    def front(self, card_id: str, mirrored: bool = False) -> Symbol:
        return self._front(self._original_of[card_id], mirrored)

    def back(self, card_id: str) -> Symbol | None:
        if self._contents.layouts.back_is_front:
            return self.front(card_id)
        return self._backs.get(self._original_of[card_id])

    def colour_of(self, card_id: str) -> Colour:
        """The colour of its front. If its cell names none, drawing it says so."""
        try:
            return self._main(self.row_of[card_id].cells)
        except LayoutError:
            return self.colour

    def words(self) -> Iterator[Printed]:
        """Lists the cells that they print in the spec's edition."""
        return (words for face in self._sound_faces() for words in face.words) if self._edition else iter(())

    @cached_property
    def _backs(self) -> Mapping[str, Symbol]:
        """Backs that are alike are one symbol, which is how a pile is known."""
        contents, layouts = self._contents, self._contents.layouts
        if layouts.repeats_front:
            return self._drawn("back", self._originals)
        if not (back := layouts.back):
            return {}
        if not back.places_layouts and back.used_columns() <= self._built_in.keys() - contents.columns.by_name.keys():
            one = self._drawn("back", self._originals[:1]).values()
            return {card_id: back for card_id in self._originals for back in one}
        alike: dict[tuple[Item, ...], Symbol] = {}
        backs = self._drawn("back", self._originals)
        return {card_id: alike.setdefault(back.items, back) for card_id, back in backs.items()}

    def _drawn(self, side: Side, card_ids: Sequence[str], mirrored: bool = False) -> dict[str, Symbol]:
        drawn = {}
        for card_id in card_ids:
            try:
                layout, card, _ = self._face(card_id, side)
                drawn[card_id] = layout.face(card._replace(mirrored=mirrored, same_shares=self._same_shares))
            except LayoutError as error:
                drawn[card_id] = Symbol(map(Flaw, error.findings))
        return drawn

    @cached_property
    def _same_shares(self) -> Mapping[KeyPath, float]:
        faces = self._sound_faces() if self._contents.layouts.share_sizes else ()
        return same_shares((face.layout, face.card) for face in faces)

    def _face(self, card_id: str, side: Side) -> Face:
        """Raises LayoutError if the card has no layout or no colour."""
        row = self.row_of[card_id]
        layouts = self._contents.layouts
        own_back = layouts.back if side == "back" else None
        layout = own_back or layouts.front({**self._built_in, **row.cells}, is_behind=side == "back")
        # A row's own `game title` is for the designer's layouts. On a standard back it would give the card away.
        cells = {**row.cells, **self._built_in} if layout.is_bundled else {**self._built_in, **row.cells}
        cells = {**row.numbers, **cells, "id": row.printed_id}
        card = Card(cells, self.colour if own_back else self._main(cells), markup=self._contents.deck.markup)
        if not self._edition:
            return Face(layout, card._replace(words={**cells, **row.styled}) if row.styled else card)
        own = [name for name in layout.printed_columns(card) if name in row.cells and cells[name] is row.cells[name]]
        words, printed = self._translated(card_id, own, self._edition)
        return Face(layout, card._replace(words={**cells, **words}), printed)

    def _sound_faces(self) -> Iterator[Face]:
        """Gives each side of each card, except any that drawing will report."""
        sides: Sequence[Side] = ("front", "back") if self._contents.layouts.back else ("front",)
        for card_id in self._originals:
            for side in sides:
                try:
                    yield self._face(card_id, side)
                except LayoutError:
                    continue

    def _translated(self, card_id: str, names: Sequence[str], edition: Edition) -> tuple[Cells, list[Printed]]:
        """Translates those cells, and the ones that they quote. A translator sees a quote as its name in braces."""
        row = self.row_of[card_id]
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
