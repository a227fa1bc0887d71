"""What the page shows of one version of the spec. Pictures are named by their content and drawn when asked for."""

from collections.abc import Callable
from functools import lru_cache, partial

from deckgen.diagnostics import DeckgenError, Finding
from deckgen.paper.booklets.pages import A5
from deckgen.paper.sheets.imposition import Imposition, impose
from deckgen.paper.sheets.marks import Lettering
from deckgen.paper.sheets.piece_sheets import PieceSheets
from deckgen.paper.sizes import PAPERS
from deckgen.preview.contents import CardFinder, CardName, words_on
from deckgen.preview.layout_editor.actions import LayoutEditor
from deckgen.product.extras import CardPanel, Editor, HasEditor, HasPreview, HasProofs
from deckgen.product.product import Deck, PieceDeck
from deckgen.project import Project
from deckgen.scene.colour import BLACK
from deckgen.scene.component import Component
from deckgen.scene.digest import digest
from deckgen.scene.items import Page, Path, Symbol, clipped
from deckgen.scene.paths import Outline

Json = dict[str, object]


@lru_cache(maxsize=1024)
def _cut_out(face: Symbol, outline: Outline) -> Symbol:
    return Symbol([clipped([face, Path(outline, stroke=BLACK, width=0.2)], outline)])


def editors_of(project: Project) -> dict[str, Editor]:
    """Each game's own editor, by its key, and the one for layouts."""
    own = {game.key: game.editor() for game in project.products if isinstance(game, HasEditor)}
    return own | {"layout": LayoutEditor(project.spec)}


class Snapshot:
    def __init__(self, project: Project, untranslated: Project) -> None:
        """Editors work on `untranslated`, since that is what the file holds."""
        self.project, self.theme = project, project.theme
        self.pictures: dict[str, Callable[[], Page]] = {}
        self._finder = CardFinder(project)
        self.editors = editors_of(untranslated)
        sections = (self._section(key, title) for key, title in project.titles.items())
        self.games = [section for section in sections if section["groups"] or section["booklet"]]

    def cards_concerned(self, finding: Finding, is_stale: bool) -> list[CardName]:
        """Finds a finding's cards. If this snapshot is older than the finding, only an art file's cards are known."""
        if is_stale:
            return self._finder.cards_with_art_at(finding.at)
        proving = next((game.key for game in self.project.products if isinstance(game, HasProofs)), "")
        return [(proving, card) for card in finding.blueprints] or self._finder.cards_at(finding.at)

    def _section(self, key: str, title: str) -> Json:
        """Shows the deck of that key, and the product's booklet if the key is also a product's."""
        deck = next((deck for deck in self.project.decks if deck.key == key), None)
        boxed = self.project.boxed.get(key)
        preview = boxed.product if boxed and isinstance(boxed.product, HasPreview) else None
        groups: dict[str, list[Json]] = {}
        if deck:
            for card, twin in zip(deck.cards(False), deck.cards(True) or deck.cards(False)):
                panel = preview.panel(card) if preview else None
                groups.setdefault(deck.heading(card), []).append(self._card(deck, card, twin, panel))
        size = (deck.theme if deck else self.theme).card
        shown: Json = {
            "key": key,
            "title": title,
            "shape": f"{size.width} / {size.height}",
            "hasRows": bool(deck and deck.at),
            "hasOwnBack": bool(deck and not deck.repeats_front and any(card.back for card in deck.cards(False))),
            "isMirrored": bool(deck and deck.cards(True)),
            "groups": [{"title": heading, "cards": listed} for heading, listed in groups.items()],
            "sheets": self._sheets(title, deck) if deck else [],
            "booklet": [self._page(page) for page in boxed.booklet(A5)] if boxed else [],
            "newCard": self.editors[key].new_card if key in self.editors else None,
        }
        if preview and (chart := preview.chart()):
            shown["chart"] = {"title": chart.title, "rows": [row._asdict() for row in chart.rows]}
        return shown

    def _card(self, deck: Deck, card: Component, twin: Component, panel: CardPanel | None) -> Json:
        sides = {
            "front": (panel and panel.front) or card.front,
            "back": card.back or card.front,
            "mirrored": twin.front,
        }
        shown: Json = {"id": card.id, "name": card.name, "words": words_on(deck, card)}
        shown["row"] = deck.facts(card) if deck.at else {}
        if card.die:  # the page shows a rectangle as it is
            outlines = dict.fromkeys(sides, card.outline) | {"back": deck.theme.from_behind().cut}
            sides = {side: _cut_out(face, outlines[side]) for side, face in sides.items()}
        shown |= {side: self._picture(face, card.width, card.height) for side, face in sides.items()}
        if panel:
            detail = f"{digest(card.front)}{panel.detail_version & 0xFFFFFFFF:x}"
            self.pictures[detail] = panel.detail
            shown |= {**panel.fields, "facts": panel.facts, "steps": detail}
        return shown

    def _sheets(self, title: str, deck: Deck) -> list[str]:
        lettering, cards = Lettering(self.theme.setter, self.theme.say), deck.cards(False)
        if isinstance(deck, PieceDeck) and cards:
            laid_out = PieceSheets([deck.piece_set()], Imposition(PAPERS["a4"]), title, lettering)
            return [self._page(sheet.page) for sheet in laid_out.sheets()]
        try:
            sheets = impose(cards, Imposition(PAPERS["a4"]), title, lettering) if cards else []
        except DeckgenError:
            return []  # the cards are bigger than A4
        return [self._page(sheet.page) for sheet in sheets]

    def _page(self, page: Page) -> str:
        return self._picture(Symbol(page.items), page.width, page.height)

    def _picture(self, symbol: Symbol, width: float, height: float) -> str:
        self.pictures[digest(symbol)] = partial(Page, width, height, (symbol,))
        return digest(symbol)
