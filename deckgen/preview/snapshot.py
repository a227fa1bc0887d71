"""What the page shows of one version of the spec. Pictures are named by their content and drawn when asked for."""

from collections.abc import Callable, Sequence
from functools import partial

from deckgen.diagnostics import DeckgenError, Finding
from deckgen.paper.sheets.imposing import Imposition, impose
from deckgen.paper.sheets.marks import Lettering
from deckgen.paper.sizes import PAPERS
from deckgen.project import AnyGame, Project
from deckgen.scene.component import Component
from deckgen.scene.digest import digest
from deckgen.scene.items import Page, Symbol

Json = dict[str, object]


class Snapshot:
    def __init__(self, project: Project) -> None:
        self.project, self.theme = project, project.theme
        self.pictures: dict[str, Callable[[], Page]] = {}
        self.findings = project.findings
        self.games = [self._game(game) for game in project.games if project.cards(game, False) or game.proves]

    def _game(self, game: AnyGame) -> Json:
        cards = self.project.cards(game, False)
        groups: dict[str, list[Json]] = {}
        for card, twin in zip(cards, self.project.cards(game, True) or cards):
            groups.setdefault(game.preview_heading(card), []).append(self._card(game, card, twin))
        shown: Json = {
            "title": game.title,
            "shape": f"{game.theme.card.width} / {game.theme.card.height}",
            "groups": [{"title": title, "cards": listed} for title, listed in groups.items()],
            "sheets": self._sheets(game, cards),
        }
        if chart := game.preview_chart():
            shape = f"{chart.page.width} / {chart.page.height}"
            shown |= {"balance": self._page(chart.page), "balanceShape": shape, "balanceTitle": chart.title}
        return shown

    def _card(self, game: AnyGame, card: Component, twin: Component) -> Json:
        panel = game.preview_panel(card)
        sides = {
            "front": (panel and panel.front) or card.front,
            "back": card.back or card.front,
            "mirrored": twin.front,
        }
        shown: Json = {"id": card.id, "name": card.name}
        shown |= {side: self._picture(face, card.width, card.height) for side, face in sides.items()}
        if panel:
            detail = f"{digest(card.front)}{panel.detail_version & 0xFFFFFFFF:x}"
            self.pictures[detail] = panel.detail
            shown |= {**panel.fields, "facts": panel.facts, "steps": detail}
        return shown

    def _sheets(self, game: AnyGame, cards: Sequence[Component]) -> list[str]:
        lettering = Lettering(self.theme.setter, self.theme.say)
        try:
            sheets = impose(cards, Imposition(PAPERS["a4"]), game.title, lettering) if cards else []
        except DeckgenError:
            return []  # the cards are bigger than A4
        return [self._page(sheet.page) for sheet in sheets]

    def _page(self, page: Page) -> str:
        return self._picture(Symbol(page.items), page.width, page.height)

    def _picture(self, symbol: Symbol, width: float, height: float) -> str:
        self.pictures[digest(symbol)] = partial(Page, width, height, (symbol,))
        return digest(symbol)


def finding_json(finding: Finding) -> Json:
    place = f"{finding.file}:{finding.line}:{finding.column}"
    return finding.as_json() | {"place": place, "excerpt": finding.excerpt[:200], "cards": finding.cards}
