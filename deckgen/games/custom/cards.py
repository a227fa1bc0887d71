"""A designer's deck: its cards, drawn from its layouts."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice

from deckgen.diagnostics import Finding, counted
from deckgen.diagnostics.words import capitalised
from deckgen.files.names import file_stem
from deckgen.games.custom.balance.deck_rows import DeckRows
from deckgen.games.custom.balance.rule import Rule
from deckgen.games.custom.contents import DeckContents
from deckgen.games.custom.faces import RowFaces
from deckgen.i18n.edition import Edition, Printed
from deckgen.illustration.identity import Identity
from deckgen.illustration.stamps import stamped
from deckgen.layout.faces import component
from deckgen.product.balance import ReportRequest, RuleVerdict
from deckgen.product.product import Deck
from deckgen.running.progress import counted_off
from deckgen.scene.component import Component
from deckgen.scene.items import Symbol
from deckgen.scene.report import Report, Tally
from deckgen.spec.keys.decks import ComponentsSpec, DeckSpec
from deckgen.tables.roles import COUNT_COLUMNS

_EMBLEMS = ("star", "diamond", "heart", "ring", "peak", "bars", "clover", "drop", "square", "bow", "dot")


def deck_name(deck: ComponentsSpec) -> str:
    return deck.printed(capitalised(deck.id), "id") if deck.name is None else deck.name


class RowDeck(Deck):
    """Cards or pieces that are drawn from rows."""

    def __init__(
        self,
        prefix: str,
        spec: ComponentsSpec,
        contents: DeckContents,
        rules: Sequence[Rule],
        index: int,
        identity: Identity,
        edition: Edition | None,
    ) -> None:
        super().__init__(f"{prefix}-{file_stem(spec.id).replace('_', '-')}", deck_name(spec), contents.theme)
        self.id, self.at = spec.id, spec.place
        self.repeats_front = contents.layouts.repeats_front
        self.rows = [row for row in contents.rows if row.copies]
        self.reading = contents.reading()
        self._contents = contents
        self._verdicts = cache(lambda: [rule.verdict() for rule in rules])
        self._built_in = identity.back_cells(self.title, spec.emblem or _EMBLEMS[index % len(_EMBLEMS)])
        if spec.rows_key not in spec.given:
            self._built_in["name"] = self.title
        usual = [colour for role, colour in self.theme.palette.items() if role.startswith("deck_")]
        self._faces = RowFaces(contents, self._built_in, usual[index % len(usual)], edition)
        self._row_of = self._faces.row_of
        self.colour = self._faces.colour

    @property
    def card_ids(self) -> Sequence[str]:
        return list(self._row_of)

    def card(self, card_id: str) -> Component:
        return stamped([self._drawn(card_id)], self.stamp, self.theme)[0]

    @abstractmethod
    def _drawn(self, card_id: str) -> Component: ...

    def findings(self) -> Iterable[Finding]:
        return [*self._contents.findings(), *(finding for verdict in self.balance() for finding in verdict.findings)]

    def balance(self) -> Sequence[RuleVerdict]:
        return self._verdicts()

    def table(self) -> DeckRows:
        return DeckRows(self._contents, by_copy=self._contents.columns.copies_differ)

    def report(self, request: ReportRequest) -> Report | None:
        from deckgen.games.custom.balance.report import deck_report
        from deckgen.games.custom.balance.survey import surveyed

        return deck_report(self.title, surveyed(self.table(), request), self.balance())

    def tallies(self) -> Iterable[Tally]:
        from deckgen.games.custom.balance.survey import surveyed
        from deckgen.games.custom.balance.tallies import tallies

        rows, ids = self.table(), iter(self._row_of)
        return tallies(surveyed(rows, ReportRequest()), [list(islice(ids, copies)) for copies in rows.copies])

    def proposed_rules(self, request: ReportRequest) -> Sequence[str]:
        from deckgen.games.custom.balance.proposal import proposed_rules
        from deckgen.games.custom.balance.survey import surveyed

        return proposed_rules(surveyed(self.table(), request))

    def words(self) -> Iterable[Printed]:
        return self._faces.words()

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
            "id": row.printed_id,
        }

    def different(self) -> list[Component]:
        """The first of each of its fronts."""
        by_front: dict[Symbol, Component] = {}
        for card in self.cards(False):
            by_front.setdefault(card.front, card)
        return list(by_front.values())

    def unsound_cells(self, columns: Iterable[str]) -> Sequence[Finding]:
        return self._contents.faults_in(map(self._contents.columns.shown_as, columns))

    @cached_property
    def _copy_numbers(self) -> Mapping[str, int]:
        return dict(zip(self._row_of, (copy for row in self.rows for copy in range(1, row.copies + 1))))


class CustomDeck(RowDeck):
    def __init__(
        self,
        spec: DeckSpec,
        contents: DeckContents,
        rules: Sequence[Rule],
        index: int,
        identity: Identity,
        edition: Edition | None,
    ) -> None:
        super().__init__("deck", spec, contents, rules, index, identity, edition)
        self._is_mirrored = spec.mirrored

    def draw(self, mirrored: bool) -> Sequence[Component]:
        if mirrored and not self._is_mirrored:
            return ()
        return [self._drawn(card_id, mirrored) for card_id in counted_off(self._row_of, "card")]

    def _drawn(self, card_id: str, mirrored: bool = False) -> Component:
        front, back = self._faces.front(card_id, mirrored), self._faces.back(card_id)
        return component(self.theme, card_id, self.id, front, back, name=self._row_of[card_id].name, group=self.id)

    def heading(self, card: Component) -> str:
        return counted(len(self._row_of), "card")
