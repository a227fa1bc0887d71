"""The small interfaces that a product may add: a starter, solids, proofs, an editor and play on a screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol, Self, runtime_checkable

from deckgen.diagnostics import DeckgenError, Finding
from deckgen.scene.component import Component
from deckgen.scene.items import Page, Symbol
from deckgen.scene.report import Chart
from deckgen.scene.solid import Solid
from deckgen.scene.story import Painter, Section


class Starter(NamedTuple):
    """All that a first evening of a game needs, before it is put on paper."""

    banner: Painter  # at the top of its rules
    rules: Sequence[Section]
    cards: Sequence[Component]
    card_sheets: int  # the cards are shrunk if they would take more
    pieces: Sequence[Component]  # to cut out; they shrink all together if they must
    how_to_cut: str  # at the top of their sheets
    also_needed: str


class Proves(NamedTuple):
    """The cards that `check` reports one by one."""

    key: str  # of their list, in the game's spec and in the JSON
    noun: str  # for one of them


class ProvedCard(NamedTuple):
    id: str
    group: str  # its class in JUnit
    result: Callable[[], object]  # gives its entry in the JSON, a dataclass, which may take more work


class CardPanel(NamedTuple):
    """What the preview shows of a card besides its faces."""

    facts: str  # one line under it
    fields: Mapping[str, object]  # added to the card's entry, for the page
    detail: Callable[[], Page]  # drawn when the card is opened
    detail_version: int  # differs whenever the detail would, though the front does not
    front: Symbol | None = None  # in place of the printed one


class ScreenGame(NamedTuple):
    """A game that a page can play by its rules."""

    files: Sequence[Path]  # a module that exports `open`, and its style sheets
    facts: Mapping[str, object]  # that `open` is given


OnScreen = Callable[[Component], Mapping[str, object]]  # describes one for the page, with its pictures


class ConflictError(DeckgenError):
    """A card has been changed in the file since the editor opened it."""


class Editor(Protocol):
    """Makes and changes a game's cards in the preview. Requests come from its page, and are not trusted."""

    @property
    def page_folder(self) -> Path:
        """Holds `editor.js`, which exports `open`, and what that loads."""

    @property
    def new_card(self) -> str:
        """The words on the button that starts one."""

    def answer(self, action: str, request: Mapping[str, object]) -> Mapping[str, object]:
        """Answers one of the page's requests, and writes nothing. Raises DeckgenError."""

    def saved(self, request: Mapping[str, object]) -> tuple[str, str]:
        """The new text of the spec's own file, and the card's id. Raises DeckgenError."""

    def without(self, request: Mapping[str, object]) -> str:
        """The text of the spec's own file without that card. Raises DeckgenError."""


@runtime_checkable
class Described(Protocol):
    """One of a card's facts that can say for itself how it has changed."""

    def changes_from(self, earlier: Self) -> Sequence[str]: ...


class HasStarter(ABC):
    @abstractmethod
    def starter(self, cards_a_sheet: int) -> Starter | None:
        """Makes a first evening, given how many of its cards fit a sheet at their true size."""


class HasSolids(ABC):
    @abstractmethod
    def solids(self) -> Sequence[Solid]:
        """Gives the pieces that cannot be printed on paper."""


class HasProofs(ABC):
    proves: Proves

    @abstractmethod
    def proved_cards(self) -> Sequence[ProvedCard]: ...

    @abstractmethod
    def advice(self, findings: Sequence[Finding]) -> str:
        """Gives one remedy for many of these at once, or nothing. A command in it says SPEC for the spec's path."""


class HasPreview(ABC):
    @abstractmethod
    def panel(self, card: Component) -> CardPanel | None: ...

    @abstractmethod
    def chart(self) -> Chart | None: ...


class HasScreen(ABC):
    @abstractmethod
    def screen(self, shown: OnScreen) -> ScreenGame | None: ...


class HasEditor(ABC):
    @abstractmethod
    def editor(self) -> Editor: ...
