"""One side of a deck's cards, drawn from a spec by the code that prints it, with what each face was made from."""

import base64
from collections.abc import Mapping, Sequence
from functools import cache

from deckgen.checks.art import art_findings
from deckgen.checks.surfaces import face_surface, print_findings
from deckgen.diagnostics import DeckgenError, Finding, quoted
from deckgen.export.art_forms import SCREEN_PPI
from deckgen.export.svg import write_svg
from deckgen.layout.faces import FaceSource, noting_sources
from deckgen.project import InvalidSpecError, Project
from deckgen.scene.colour import WHITE
from deckgen.scene.component import Component
from deckgen.scene.items import ArtUse, Item, Page, Path, Symbol, clipped, placed
from deckgen.scene.notes import notes_in
from deckgen.scene.outlines import grown
from deckgen.spec.loader import Spec


class Faces:
    """Raises DeckgenError if the spec's layouts cannot be used, or it has no such deck."""

    def __init__(self, spec: Spec, deck_key: str, side: str) -> None:
        self.is_back = side == "back"
        self._sources: dict[Symbol, FaceSource] = {}
        try:
            with noting_sources(self._sources):
                self.project = Project(spec)
        except InvalidSpecError as error:
            first = error.findings[0]
            raise DeckgenError(f"That cannot be drawn: {first.message}. {first.hint}") from error
        if not (deck := next((deck for deck in self.project.decks if deck.key == deck_key), None)):
            raise DeckgenError(f"The spec has no deck {quoted(deck_key)} now.")
        self.deck = deck
        with noting_sources(self._sources):
            self.card_ids = deck.card_ids
        self.theme = deck.theme.from_behind() if self.is_back else deck.theme
        self.face = cache(self._face)

    def source(self, card_id: str) -> FaceSource | None:
        """What its face was made from. That may lie under a stamp, or under a board's spaces."""
        face: Item = self.face(card_id)
        while isinstance(face, Symbol) and face not in self._sources and face.items:
            face = face.items[0]
        return self._sources.get(face) if isinstance(face, Symbol) else None

    def picture(self, card_id: str, bleed: float = 0, ppi: float = SCREEN_PPI) -> str:
        edge = grown(self.theme.cut, bleed) if bleed else self.theme.cut
        shown = clipped([Path(edge, WHITE), self.face(card_id)], edge)
        page = Page(*self.theme.card.inset(-bleed).size, (placed([shown], bleed, bleed),))
        svg = write_svg(page, card_id, ppi, paper=None)
        return f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"

    def findings(self, card_id: str, items: Sequence[Item] | None = None) -> list[Finding]:
        """What `check` would say of its face, or of some of what is on it."""
        project, art = self.project, self.theme.art
        items = [self.face(card_id)] if items is None else items
        surfaces = [face_surface(self.deck, card_id, items, self.is_back)]
        found = print_findings(surfaces, items, project.spec, self.theme.setter)
        found += art_findings(surfaces, list(notes_in(items, ArtUse)), art)
        return [finding for finding in found if finding.code not in project.spec.shared.waive]

    def card(self, card_id: str) -> Component:
        with noting_sources(self._sources):
            return self.deck.card(card_id)

    def _face(self, card_id: str) -> Symbol:
        card = self.card(card_id)
        return (card.back if self.is_back else card.front) or Symbol(())


def as_json(findings: Sequence[Finding]) -> list[Mapping[str, str]]:
    return [{"severity": each.severity, "words": f"{each.message}. {each.remedy}"} for each in findings]
