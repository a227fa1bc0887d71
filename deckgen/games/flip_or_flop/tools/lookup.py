"""Finds the game in a project, and a tower in the game."""

from deckgen.diagnostics import DeckgenError, quoted, suggest
from deckgen.games.flip_or_flop.game import FlipOrFlop
from deckgen.games.flip_or_flop.physics.solver import Solver
from deckgen.games.flip_or_flop.spec import KEY
from deckgen.games.flip_or_flop.tower import Tower, study
from deckgen.project import Project


def tower_game(project: Project) -> FlipOrFlop:
    if game := project.game(FlipOrFlop):
        return game
    raise DeckgenError(f"{project.spec.path} has no `{KEY}`, and so no towers to work on.")


def find_tower(game: FlipOrFlop, card_id: str) -> Tower:
    """By its id or its name."""
    cards = {card.name: card for card in game.deck.blueprints if card.name} | {c.id: c for c in game.deck.blueprints}
    if card_id not in cards:
        raise DeckgenError(f"There is no blueprint {quoted(card_id)}. {suggest(card_id, cards)}")
    return study(cards[card_id], game.deck, Solver())
