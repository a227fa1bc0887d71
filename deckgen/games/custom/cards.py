"""A designer's deck: its cards, drawn from its layouts."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from deckgen.diagnostics import Finding, KeyPath, origin
from deckgen.diagnostics.finding import LayoutError
from deckgen.files.names import file_stem
from deckgen.games.custom.contents import DeckContents
from deckgen.games.custom.quotes import QuotingRow
from deckgen.games.custom.rows import copies_of, worded_cards
from deckgen.i18n.card_words import as_listed
from deckgen.i18n.edition import Edition, Printed
from deckgen.illustration.identity import Identity
from deckgen.layout.cells import Cells
from deckgen.layout.faces import Layout, component, same_shares
from deckgen.layout.layers import Card
from deckgen.product.product import Deck
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component
from deckgen.scene.items import Flaw, Item, Symbol
from deckgen.spec.keys.shared import DeckSpec
from deckgen.tables.cell_values import has_letters
from deckgen.tables.roles import COUNT_COLUMNS
from deckgen.theme.paints import paint

_SIDES = ("front", "back")
_EMBLEMS = ("star", "diamond", "heart", "ring", "peak", "bars", "clover", "drop", "square", "bow", "dot")


def deck_name(deck: DeckSpec) -> str:
    return deck.printed(deck.id[:1].upper() + deck.id[1:], "id") if deck.name is None else deck.name


class Face(NamedTuple):
    """One side of a card, ready to be drawn."""

    layout: Layout
    card: Card
    words: Sequence[Printed]  # the cells that it prints in the spec's edition


class CustomDeck(Deck):
    def __init__(self, contents: DeckContents, index: int, identity: Identity, edition: Edition | None) -> None:
        self.spec = spec = contents.deck
        super().__init__(f"deck-{file_stem(spec.id).replace('_', '-')}", deck_name(spec), contents.theme)
        self.rows = [row for row in contents.rows if row.copies]
        self.reading = contents.reading()
        self._contents = contents
        self._row_of = dict(copies_of(contents.rows, contents.columns))
        # The id of the card whose faces each has: its row's first, unless copies differ.
        self._original = {
            card: card if contents.columns.copies_differ else row.id for card, row in self._row_of.items()
        }
        self._edition = edition
        named_rows = {row.id: row for row in contents.rows} | {
            card: row for card, row in self._row_of.items() if card == row.id
        }
        worded = list(worded_cards(list(named_rows.values()))) if edition else []
        worded = as_listed(edition.table, spec.id, worded) if edition and edition.table else worded
        self._worded = {card.id: card for card in worded}
        self._built_in = identity.back_cells(self.title, spec.emblem or _EMBLEMS[index % len(_EMBLEMS)])
        usual = [colour for role, colour in self.theme.palette.items() if role.startswith("deck_")]
        self.colour = usual[index % len(usual)]
        self.colour = self.colour if contents.layouts.colour.columns else self._main({})

    def draw(self, mirrored: bool) -> Sequence[Component]:
        if mirrored and not self.spec.mirrored:
            return ()
        fronts = self._drawn("front", mirrored=True) if mirrored else self.fronts
        card = partial(component, self.theme, kind=self.spec.id, group=self.spec.id)
        return [
            card(card_id, front=fronts[original], back=self._backs[original], name=self._row_of[card_id].name)
            for card_id, original in self._original.items()
        ]

    @cached_property
    def fronts(self) -> Mapping[str, Symbol]:
        """The front of each row, and of each copy that differs, by its id."""
        return self._drawn("front", mirrored=False)

    def findings(self) -> Iterable[Finding]:
        return self._contents.findings()

    def words(self) -> Iterable[Printed]:
        faces = (self._face(card_id, side) for card_id in self.fronts for side in _SIDES)
        return [words for face in faces if isinstance(face, Face) for words in face.words] if self._edition else ()

    def heading(self, card: Component) -> str:
        return f"{len(self._row_of)} cards"

    def selectors(self, card: Component) -> Mapping[str, str]:
        return {"card": self._row_of[card.id].id}

    def facts(self, card: Component) -> Mapping[str, str]:
        """Its cells, but for the count, in which a change shows as copies added or removed."""
        return {name: cell for name, cell in self._row_of[card.id].cells.items() if name not in ("id", *COUNT_COLUMNS)}

    def cells(self, card: Component) -> Mapping[str, str]:
        row = self._row_of[card.id]
        return {
            **row.numbers,
            "copy_number": str(self._copy_numbers[card.id]),
            "copy_total": str(row.copies),
            **row.cells,
            "id": row.cells.get("id") or row.id,
        }

    def unsound_cells(self, columns: Iterable[str]) -> Sequence[Finding]:
        return self._contents.faults_in(map(self._contents.columns.shown_as, columns))

    @cached_property
    def _copy_numbers(self) -> Mapping[str, int]:
        return dict(zip(self._row_of, (copy for row in self.rows for copy in range(1, row.copies + 1))))

    @cached_property
    def _backs(self) -> Mapping[str, Symbol]:
        """Backs that are alike are one symbol, which is how a pile is known."""
        alike: dict[tuple[Item, ...], Symbol] = {}
        return {card_id: alike.setdefault(back.items, back) for card_id, back in self._drawn("back", False).items()}

    def _drawn(self, side: str, mirrored: bool) -> dict[str, Symbol]:
        drawn = {}
        for card_id in dict.fromkeys(self._original.values()):
            if isinstance(face := self._face(card_id, side), LayoutError):
                drawn[card_id] = Symbol(map(Flaw, face.findings))
            else:
                drawn[card_id] = face.layout.face(face.card._replace(mirrored=mirrored, same_shares=self._same_shares))
        return drawn

    @cached_property
    def _same_shares(self) -> Mapping[KeyPath, float]:
        cards = dict.fromkeys(self._original.values()) if self._contents.layouts.share_sizes else ()
        faces = (self._face(card_id, side) for card_id in cards for side in _SIDES)
        return same_shares((face.layout, face.card) for face in faces if isinstance(face, Face))

    def _face(self, card_id: str, side: str) -> Face | LayoutError:
        row = self._row_of[card_id]
        layouts = self._contents.layouts
        try:
            layout = layouts.front(row.cells) if side == "front" else layouts.back
            # A row's own `game title` is for the designer's layouts. On a standard back it would give the card away.
            cells = {**row.cells, **self._built_in} if layout.is_bundled else {**self._built_in, **row.cells}
            cells = {**row.numbers, **cells, "id": row.cells.get("id") or row.id}
            card = Card(cells, self._main(cells) if side == "front" else self.colour, markup=self.spec.markup)
            if not self._edition:
                return Face(layout, card._replace(words={**cells, **row.styled}) if row.styled else card, ())
            own = [
                name
                for name in layout.printed_columns(card)
                if name != "id" and cells.get(name) is row.cells.get(name, ...)
            ]
            words, printed = self._translated(card_id, own, self._edition)
            return Face(layout, card._replace(words={**cells, **words}), printed)
        except LayoutError as error:
            return error

    def _translated(self, card_id: str, names: Sequence[str], edition: Edition) -> tuple[Cells, list[Printed]]:
        """Translates those cells, and the ones that they quote. A translator sees a quote as its name in braces."""
        row = self._row_of[card_id]
        columns = self._contents.columns
        printed = []

        def translated(name: str) -> str:
            column = columns.shown_as(name)
            computed = row.styled.get(name) or row.cells.get(name, "") if column in columns.formulas else ""
            cell = computed or row.written.get(column) or row.numbers.get(column, "")
            if name == "id" or not has_letters(cell):
                return cell
            worded = self._worded[row.id]
            if cell != worded.cells.get(name) and column in columns.formulas and card_id != row.id:
                worded = worded._replace(id=card_id, listed_id=card_id)
            printed.append(edition.cell_words(self.spec.id, worded, name, cell))
            return printed[-1].text

        quoting = QuotingRow({name: name for name in columns.quotable}, translated)
        return {name: quoting.cell(name) for name in names}, printed

    def _main(self, cells: Mapping[str, str]) -> Colour:
        colour = self._contents.layouts.colour
        written = colour.filled(cells, self.theme.say)
        return paint(self.theme, written, self.colour, origin(written) or colour.at) or self.colour
