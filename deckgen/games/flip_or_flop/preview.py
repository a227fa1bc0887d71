"""What the live preview shows of a tower, and of the deck's balance."""

from collections.abc import Sequence

from deckgen.games.common.game import CardPanel, Chart
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.art.explanation import explanation_page, tower_diagram
from deckgen.games.flip_or_flop.art.report import score_chart
from deckgen.games.flip_or_flop.explanation import Explanation
from deckgen.games.flip_or_flop.report import balance_report
from deckgen.games.flip_or_flop.tower import Tower
from deckgen.scene.items import Symbol


def tower_panel(art: CardArt, tower: Tower) -> CardPanel:
    margin, faults = tower.proof.margin_mm, [fault.code for fault in tower.proof.faults]
    explanation = Explanation(tower, art.deck)
    return CardPanel(
        facts=", ".join(faults) or f"score {tower.score:g}, margin {margin:g} mm",
        fields={"score": tower.score, "margin": margin, "faults": faults},
        detail=lambda: explanation_page(art, explanation),
        detail_version=hash(
            (art.deck.physics, art.deck.levels[tower.blueprint.level].min_tilt_deg, tower.blueprint.blocks)
        ),
        front=Symbol(tower_diagram(art, explanation, art.theme.card)) if faults else None,
    )


def balance_chart(art: CardArt, towers: Sequence[Tower]) -> Chart:
    return Chart("Scores by level", score_chart(art, balance_report(art.deck, towers)))
