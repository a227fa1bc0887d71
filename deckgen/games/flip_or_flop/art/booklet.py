"""What the booklet says of this very deck."""

from itertools import product

from deckgen.games.common.rulebook import FULL_GAME, BookletMatter
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.art.figures import TowerFigures, example_cards
from deckgen.games.flip_or_flop.model.deck import Piece
from deckgen.games.flip_or_flop.model.demand import teams_at_once
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.spec.keys import FlipOrFlopSpec, TowerFacts


def booklet_matter(art: CardArt, spec: FlipOrFlopSpec) -> BookletMatter:
    deck, figures = art.deck, TowerFigures(art)
    facts = booklet_facts(art, figures.team_names(), spec)
    has = {
        FULL_GAME: True,
        "mirrored-cards": deck.blueprints and facts.mirrored_cards,
        "blueprints": deck.blueprints,
        "cheats": deck.cheats,
        "muddles": deck.muddles,
        "closed-levels": deck.cheats and deck.closed_levels,
        "depths": not deck.has_one_depth,
        "taking-turns": facts.teams_at_once < facts.teams,
    }
    parts = [part for part, present in has.items() if present]
    ids = {card.id for cards in (deck.cheats, deck.muddles, deck.blueprints) for card in cards}
    return BookletMatter(facts._asdict(), parts, figures.by_name(facts.mirrored_cards), figures.score_sheet(), ids)


def booklet_facts(art: CardArt, teams: list[str], spec: FlipOrFlopSpec) -> TowerFacts:
    deck = art.deck
    examples = example_cards(deck.blueprints)
    first_card, second_card = [card.name or card.id for card in examples] or ["", ""]
    upper_block, lower_block = map(art.blocks.name_of, _one_on_another(art))
    return TowerFacts(
        title=art.title,
        rounds=deck.rounds,
        blueprints=len(deck.blueprints),
        blocks=deck.pool.total(),
        piles=len(deck.piles),
        lowest_level=deck.piles[0],
        top_level=deck.piles[-1],
        closed_levels=", ".join(map(str, deck.closed_levels)),
        closed_count=len(deck.closed_levels),
        cheats=len(deck.cheats),
        muddles=len(deck.muddles),
        muddles_each=len(deck.muddles) // len(teams),
        team_size=max(1, spec.players[1] // len(teams)),
        first_team=teams[0],
        second_team=teams[1],
        example_level=examples[0].level if examples else deck.piles[0],
        first_card=first_card,
        second_card=second_card,
        teams=len(teams),
        team_names=art.theme.say.listed(teams),
        teams_at_once=teams_at_once(deck),
        goggles=teams_at_once(deck),
        upper_block=upper_block,
        lower_block=lower_block,
        boxed_blocks=deck.pool.total() if spec.product.blocks else 0,
        mirrored_cards=deck.card_count if spec.product.mirrored_cards else 0,
    )


def _one_on_another(art: CardArt) -> tuple[Piece, Piece]:
    """An upper and a lower piece, from the first tower that has a block on another, or else from the pool."""
    for card in art.deck.blueprints:
        for (upper, above), (lower, below) in product(zip(card.blocks, card.bodies), repeat=2):
            if abs(above.y - below.top) < TOLERANCE and above.x < below.right and below.x < above.right:
                return upper.piece, lower.piece
    pieces = list(art.deck.pool)
    return pieces[-1], pieces[0]
