"""A product: the decks, pieces, documents and checks of what goes in one box."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Generic, TypeVar

from deckgen.diagnostics import Finding, KeyPath
from deckgen.i18n.edition import Printed
from deckgen.illustration.brand import Brand, Packaging
from deckgen.illustration.figures import Captioned, fan
from deckgen.illustration.stamps import stamped
from deckgen.product.balance import ReportRequest, RuleVerdict
from deckgen.product.rows_read import DeckAccount
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component
from deckgen.scene.paths import Box
from deckgen.scene.pieces import PieceSet
from deckgen.scene.report import Report, Tally
from deckgen.scene.story import Story
from deckgen.spec.keys.game import GameSpec
from deckgen.theme.theme import Theme

BOOKLET = "booklet"  # the role of the document that goes in the box; any other is printed at home

Documents = Mapping[str, Callable[[], Story]]  # by role
S_co = TypeVar("S_co", bound=GameSpec, covariant=True)


class Deck(ABC):
    """Cards of one size, which print together in the folder of its key."""

    spec_keys: Sequence[str] = ()  # of its game, whose changes `facts` and `other_facts` tell of
    at: KeyPath = ()  # in the spec, if it is a designer's
    repeats_front = False  # on its back
    reading: DeckAccount | None = None  # what was read of its rows, if it has any

    def __init__(self, key: str, title: str, theme: Theme) -> None:
        self.key = key
        self.filed_under = key  # the `game` of its files in the manifest
        self.title = title
        self.theme = theme
        self.stamp = ""  # words that its product puts on each card
        self.cards = cache(self._stamped)  # the check lays them out, and a build then prints those same scenes

    @abstractmethod
    def draw(self, mirrored: bool) -> Sequence[Component]: ...

    @property
    def card_ids(self) -> Sequence[str]:
        return list(self._by_id)

    def card(self, card_id: str) -> Component:
        """Gives one card. A deck that can draw it without the others does so."""
        return self._by_id[card_id]

    @cached_property
    def _by_id(self) -> Mapping[str, Component]:
        return {card.id: card for card in self.cards(False)}

    def _stamped(self, mirrored: bool) -> Sequence[Component]:
        return stamped(self.draw(mirrored), self.stamp, self.theme)

    def findings(self) -> Iterable[Finding]:
        return ()

    def balance(self) -> Sequence[RuleVerdict]:
        """Judges it by the rules that its designer wrote."""
        return ()

    def report(self, request: ReportRequest) -> Report | None:
        """Describes its balance. Raises DeckgenError."""
        return None

    def tallies(self) -> Iterable[Tally]:
        """Counts its cards as its report does, for the preview."""
        return ()

    def proposed_rules(self, request: ReportRequest) -> Sequence[str]:
        """Writes a first `balance` block, as lines of YAML."""
        return ()

    def words(self) -> Iterable[Printed]:
        """Lists the cells that it prints in the spec's edition."""
        return ()

    def pictured(self) -> Sequence[Captioned]:
        """Draws what the back of its box shows of it."""
        cards = self.cards(False)
        faces = list(dict.fromkeys(card.front for card in cards))[:3]
        caption = self.theme.say("contents_deck", count=len(cards), name=self.title)
        return [Captioned(partial(fan, self.theme, faces), caption)] if cards else []

    def pile_name(self, card: Component) -> str:
        """Names the cards that share its back."""
        return self.title

    def heading(self, card: Component) -> str:
        """Names its group in the preview."""
        return f"{card.kind.title()} cards"

    def selectors(self, card: Component) -> Mapping[str, str]:
        """Gives what `--only` can pick the card by, besides its game, kind and id."""
        return {}

    def facts(self, card: Component) -> Mapping[str, object]:
        """Gives what `diff` compares on the card, by name."""
        return {"name": card.name}

    def cells(self, card: Component) -> Mapping[str, str]:
        """Gives what `--where` can ask about the card, by column."""
        return {"id": card.id, "name": card.name, "kind": card.kind, **self.selectors(card)}

    def unsound_cells(self, columns: Iterable[str]) -> Sequence[Finding]:
        """Gives the errors that a spreadsheet has left in those columns."""
        return ()

    def other_facts(self) -> Mapping[str, object]:
        return {}


class PieceDeck(Deck):
    """Pieces that are checked, compared and reprinted one by one, as cards are. Its `cards` are the pieces."""

    kind: str
    folds: Sequence[Box]

    @abstractmethod
    def piece_set(self) -> PieceSet: ...


class Product(ABC, Generic[S_co]):
    """What goes in one box. It may also have any of the interfaces in `extras.py`."""

    brand: Brand

    def __init__(self, key: str, spec: S_co, theme: Theme) -> None:
        self.key = key  # in the spec, and of its folder of output
        self.spec = spec
        self.title = spec.title
        self.theme = theme.with_markup(spec.markup)
        self.decks: list[Deck] = []  # a designer's may join them
        self.piece_decks: list[PieceDeck] = []  # a designer's

    @property
    def version(self) -> str:
        """Its version as it is printed, if it has one."""
        return self.theme.say("version", version=self.spec.version) if self.spec.version else ""

    @property
    def stamp(self) -> str:
        return self.version if self.spec.stamp else ""

    @property
    def has_small_parts(self) -> bool:
        return self.spec.small_parts

    @abstractmethod
    def packaging(self) -> Packaging: ...

    def pieces(self) -> Sequence[PieceSet]:
        """Draws its components other than cards, boxes and `piece_decks`."""
        return ()

    def documents(self) -> Documents:
        return {}

    def findings(self) -> Iterable[Finding]:
        """Checks the rules of play."""
        return ()

    def unprinted_keys(self) -> Iterable[str]:
        """Lists the keys, in a table of words, of what this spec leaves out of its documents."""
        return ()

    def colours_to_tell_apart(self) -> Mapping[str, Colour]:
        """Gives them by their keys under `colours`."""
        return {}
