"""What the page needs to play both games. `page/types.d.ts` describes it."""

from collections.abc import Sequence
from pathlib import Path

from deckgen.games.heads_up.art.cards import HeadArt
from deckgen.games.heads_up.art.other_pieces import board, board_layout, stand_ups
from deckgen.games.heads_up.model import card_id
from deckgen.product.extras import OnScreen, ScreenGame
from deckgen.scene.component import Component

_FILES = [Path(__file__).parent / "page" / name for name in ("play.js", "play.css")]


def screen_game(art: HeadArt, cards: Sequence[Component], shown: OnScreen) -> ScreenGame | None:
    deck, by_id = art.deck, {card.id: card for card in cards}
    if len(deck.heads) < 2:  # there is nothing to swap
        return None
    heads = [
        {**shown(panel), "name": head.name or head.id, "card": shown(by_id[card_id(deck.sets[0], head)])["front"]}
        for head, panel in zip(deck.heads, stand_ups(art).components)
    ]
    facts = {
        "board": shown(board(art)),
        "squares": board_layout(art).squares,
        "across": len(deck.bottoms),
        "heads": heads,
        "target": deck.target,
        "mostPlayers": deck.most_players,
    }
    return ScreenGame(_FILES, facts)
