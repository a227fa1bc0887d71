"""What the page shows of one version of the spec. Pictures are named by their content and drawn when asked for."""

from collections.abc import Callable
from functools import partial
from typing import Any

from deckgen.diagnostics import DeckgenError, Finding
from deckgen.games.common.game import Game
from deckgen.games.flip_or_flop.art.explanation import Explanation
from deckgen.games.flip_or_flop.art.report import WIDTH, score_chart
from deckgen.games.flip_or_flop.game import FlipOrFlop
from deckgen.games.flip_or_flop.report import balance_report
from deckgen.games.flip_or_flop.tower import Tower
from deckgen.paper.sheets.imposing import Layout, impose
from deckgen.paper.sheets.marks import Lettering
from deckgen.paper.sizes import PAPERS
from deckgen.project import Project
from deckgen.scene.component import Component
from deckgen.scene.items import Page, Symbol

Json = dict[str, Any]


class Snapshot:
    def __init__(self, project: Project) -> None:
        self.project, self.look = project, project.look
        self.pictures: dict[str, Callable[[], Page]] = {}
        self.findings = project.findings
        self.games = [self._game(game) for game in project.games]

    def _game(self, game: Game) -> Json:
        cards = self.project.cards(game, False)
        towers = {tower.blueprint.id: tower for tower in game.towers} if isinstance(game, FlipOrFlop) else {}
        groups: dict[str, list[Json]] = {}
        for card, twin in zip(cards, self.project.cards(game, True)):
            sides = {"front": card.front, "back": card.back or card.front, "mirrored": twin.front}
            shown: Json = {side: self._picture(face, card.width, card.height) for side, face in sides.items()}
            if isinstance(game, FlipOrFlop) and card.kind == "blueprint":
                shown |= self._tower(game, towers[card.id], card)
            heading = f"Level {card.group}" if card.kind == "blueprint" else f"{card.kind.title()} cards"
            groups.setdefault(heading, []).append({"id": card.id, "name": card.name, **shown})
        return {
            "title": game.title,
            "shape": f"{self.look.card.width} / {self.look.card.height}",
            "groups": [{"title": title, "cards": shown} for title, shown in groups.items()],
            **(self._balance(game) if isinstance(game, FlipOrFlop) and towers else {}),
            "sheets": self._sheets(game, list(cards)),
        }

    def _tower(self, game: FlipOrFlop, tower: Tower, card: Component) -> Json:
        steps = f"{card.front.digest}{hash((game.deck.physics, tower.blueprint.blocks)) & 0xFFFFFFFF:x}"
        self.pictures[steps] = lambda: Explanation(game, tower).page()
        shown = {
            "score": tower.score,
            "margin": tower.proof.margin_mm,
            "steps": steps,
            "faults": [f.code for f in tower.proof.faults],
        }
        if tower.proof.faults:
            marked = Symbol(Explanation(game, tower).diagram(card.box))
            shown["front"] = self._picture(marked, card.width, card.height)
        return shown

    def _balance(self, game: FlipOrFlop) -> Json:
        items, height = score_chart(game, balance_report(game))
        return {"balance": self._picture(Symbol(items), WIDTH, height), "balanceShape": f"{WIDTH} / {height}"}

    def _sheets(self, game: Game, cards: list[Component]) -> list[str]:
        try:
            sheets = (
                impose(cards, Layout(PAPERS["a4"]), game.title, Lettering(self.look.type, self.look.say))
                if cards
                else []
            )
        except DeckgenError:
            return []  # the cards are bigger than A4
        return [self._picture(Symbol(page.items), page.width, page.height) for page, _ in sheets]

    def _picture(self, symbol: Symbol, width: float, height: float) -> str:
        self.pictures[symbol.digest] = partial(Page, width, height, (symbol,))
        return symbol.digest


def finding_json(finding: Finding) -> Json:
    return {
        "severity": finding.severity,
        "code": finding.code,
        "place": f"{finding.file}:{finding.line}:{finding.column}",
        "message": finding.message,
        "excerpt": finding.excerpt[:200],
        "hint": finding.remedy,
        "blueprints": finding.blueprints,
    }
