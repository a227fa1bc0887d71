"""A designer's deck: its cards, drawn from its layouts."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial

from deckgen.diagnostics import Finding, KeyPath
from deckgen.diagnostics.finding import LayoutError
from deckgen.files.names import file_stem
from deckgen.games.custom.contents import DeckContents
from deckgen.games.custom.faces import DeckFaces, Side
from deckgen.games.custom.rows import copies_of
from deckgen.i18n.edition import Edition, Printed
from deckgen.illustration.identity import Identity
from deckgen.layout.faces import component, same_shares
from deckgen.product.product import Deck
from deckgen.scene.component import Component
from deckgen.scene.items import Flaw, Item, Symbol
from deckgen.spec.keys.shared import DeckSpec
from deckgen.tables.roles import COUNT_COLUMNS

_EMBLEMS = ("star", "diamond", "heart", "ring", "peak", "bars", "clover", "drop", "square", "bow", "dot")


def deck_name(deck: DeckSpec) -> str:
    return deck.printed(deck.id[:1].upper() + deck.id[1:], "id") if deck.name is None else deck.name


class CustomDeck(Deck):
    def __init__(self, contents: DeckContents, index: int, identity: Identity, edition: Edition | None) -> None:
        self.spec = spec = contents.deck
        super().__init__(f"deck-{file_stem(spec.id).replace('_', '-')}", deck_name(spec), contents.theme)
        self.rows = [row for row in contents.rows if row.copies]
        self.reading = contents.reading()
        self._contents = contents
        self._row_of = dict(copies_of(contents.rows, contents.columns))
        # The id of the card whose faces each has: its row's first, unless copies differ.
        self._original_of = {
            card: card if contents.columns.copies_differ else row.id for card, row in self._row_of.items()
        }
        self._originals = list(dict.fromkeys(self._original_of.values()))
        self._is_translated = edition is not None
        built_in = identity.back_cells(self.title, spec.emblem or _EMBLEMS[index % len(_EMBLEMS)])
        usual = [colour for role, colour in self.theme.palette.items() if role.startswith("deck_")]
        self._faces = DeckFaces(contents, self._row_of, built_in, usual[index % len(usual)], edition)
        self.colour = self._faces.colour

    def draw(self, mirrored: bool) -> Sequence[Component]:
        if mirrored and not self.spec.mirrored:
            return ()
        fronts = self._drawn("front", self._originals, mirrored=True) if mirrored else self.fronts
        card = partial(component, self.theme, kind=self.spec.id, group=self.spec.id)
        return [
            card(card_id, front=fronts[original], back=self._backs[original], name=self._row_of[card_id].name)
            for card_id, original in self._original_of.items()
        ]

    @cached_property
    def fronts(self) -> Mapping[str, Symbol]:
        """The front of each row, and of each copy that differs, by its id."""
        return self._drawn("front", self._originals)

    def findings(self) -> Iterable[Finding]:
        return self._contents.findings()

    def words(self) -> Iterable[Printed]:
        faces = self._faces.sound_faces(self._originals if self._is_translated else ())
        return (words for face in faces for words in face.words)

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
        if self._faces.share_one_back:
            one = self._drawn("back", self._originals[:1]).values()
            return {card_id: back for card_id in self._originals for back in one}
        alike: dict[tuple[Item, ...], Symbol] = {}
        backs = self._drawn("back", self._originals)
        return {card_id: alike.setdefault(back.items, back) for card_id, back in backs.items()}

    def _drawn(self, side: Side, card_ids: Iterable[str], mirrored: bool = False) -> dict[str, Symbol]:
        drawn = {}
        for card_id in card_ids:
            try:
                layout, card, _ = self._faces.face(card_id, side)
                drawn[card_id] = layout.face(card._replace(mirrored=mirrored, same_shares=self._same_shares))
            except LayoutError as error:
                drawn[card_id] = Symbol(map(Flaw, error.findings))
        return drawn

    @cached_property
    def _same_shares(self) -> Mapping[KeyPath, float]:
        faces = self._faces.sound_faces(self._originals if self._contents.layouts.share_sizes else ())
        return same_shares((face.layout, face.card) for face in faces)
