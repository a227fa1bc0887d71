"""A first evening: both games, with smaller cards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from deckgen.games.common.rulebook import STARTER, with_players
from deckgen.games.common.starter_rules import starter_rules
from deckgen.games.heads_up.art import other_pieces
from deckgen.games.heads_up.art.booklet import booklet_matter
from deckgen.games.heads_up.art.cards import HeadArt
from deckgen.games.heads_up.art.scenes import HeadScenes
from deckgen.illustration.brand import Brand, banner
from deckgen.product.extras import Starter
from deckgen.scene.component import Die
from deckgen.scene.paths import rectangle
from deckgen.spec.keys.game import SectionSpec

_CARD_SHEETS = 3
_MOST_CARDS = 54
_USUAL_TOKENS = 36
_FIGURES = ("folding", "turned", "winning")
_LEFT_OUT = {
    "idea": "playing",
    "contents": "contents",
    "heads": "heads",
    "game-1-example": "swap",
    "game-2-example": "copy",
    "mirrored": None,
    "scores": "score-sheet",
    "credits": None,
    "reference": "games",
}


def starter(whole: HeadArt, brand: Brand, booklet: Sequence[SectionSpec], fewest_players: int) -> Starter:
    theme = whole.theme
    sets = whole.deck.sets[: max(2, fewest_players, _MOST_CARDS // len(whole.deck.heads))]
    tokens = min(whole.deck.tokens, max(_USUAL_TOKENS, whole.deck.target * len(sets)))
    players = min(whole.deck.most_players, len(sets))
    deck = replace(whole.deck, sets=sets, tokens=tokens, most_players=players, reference=None)
    art = HeadArt(deck, theme, whole.identity)
    matter = booklet_matter(art, has_mirrored_cards=False)
    figures = {name: figure for name, figure in matter.figures.items() if name in _FIGURES}
    matter = matter._replace(parts=(STARTER, "tokens") if tokens else (STARTER,), figures=figures)
    intro = [theme.say("tonight_heads_intro", heads=len(deck.heads))]
    pieces = (piece for part in other_pieces.parts(art) for piece in part.as_printed)
    return Starter(
        banner=partial(banner, theme, with_players(brand, theme, fewest_players, players), HeadScenes(art).playing),
        rules=starter_rules(theme, brand, intro, booklet, matter, _LEFT_OUT),
        cards=[whole.card(head, owner) for owner in sets for head in deck.heads],
        card_sheets=_CARD_SHEETS,
        pieces=[replace(piece, die=piece.die or Die(rectangle(piece.box))) for piece in pieces],
        how_to_cut=theme.say("tonight_heads_cut"),
        also_needed=theme.say("tonight_heads_needs"),
    )
