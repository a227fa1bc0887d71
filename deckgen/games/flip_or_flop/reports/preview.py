"""What the live preview shows of a tower."""

from collections.abc import Callable

from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.reports.explanation import Explanation
from deckgen.games.flip_or_flop.reports.explanation_picture import explanation_page, tower_diagram
from deckgen.games.flip_or_flop.scoring.tower import Offer, Tower
from deckgen.product.extras import CardPanel
from deckgen.scene.items import Symbol


def tower_panel(art: CardArt, tower: Tower, rescoring: Callable[[Tower], Offer | None], deck_hash: int) -> CardPanel:
    """The tower's panel. `deck_hash` stands for the whole deck, on which what is offered for this card depends."""
    margin, faults = tower.proof.margin_mm, [fault.code for fault in tower.proof.faults]
    explanation = Explanation(tower, art.deck, rescoring)
    return CardPanel(
        facts=", ".join(faults) or f"score {tower.score:g}, margin {margin:g} mm",
        fields={"score": tower.score, "isEditable": True},
        detail=lambda: explanation_page(art, explanation),
        detail_version=hash((tower.blueprint.id, deck_hash)),
        front=Symbol(tower_diagram(art, explanation, art.theme.card)) if faults else None,
    )
