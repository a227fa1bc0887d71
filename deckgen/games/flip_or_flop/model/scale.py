"""How large towers are printed. A scale is in millimetres for one unit."""

from collections.abc import Sequence
from statistics import median_low

from deckgen.games.flip_or_flop.model.deck import TowerDeck
from deckgen.games.flip_or_flop.physics.bodies import Body, bounds
from deckgen.scene.paths import Box

THINNEST_BLOCK_MM = 1.5  # on the card
SMALLEST_STEP = 0.8  # of its level's scale, for a tower that needs room for its details or its depth
_LARGEST_BLOCK_SHARE = 0.23  # of the room's width, for a typical block's shorter side


def size_of(bodies: Sequence[Body]) -> tuple[float, float]:
    """A tower's width and height, rounded so that it is drawn the same wherever on the table it stands."""
    left, right, top = bounds(bodies)
    return round(right - left, 7), round(top, 7)


def fitting_scale(bodies: Sequence[Body], room: Box) -> float:
    width, height = size_of(bodies)
    return min(room.width / width, room.height / max(height, 0.01))


def typical_side(deck: TowerDeck) -> float:
    return median_low(min(shape.width, shape.height) for shape in deck.shapes.values())


def largest_scale(deck: TowerDeck, room: Box) -> float:
    return room.width * _LARGEST_BLOCK_SHARE / typical_side(deck)


def level_scales(deck: TowerDeck, room: Box) -> dict[int, float]:
    scales = dict.fromkeys(deck.levels, largest_scale(deck, room))
    for blueprint in deck.blueprints:
        scales[blueprint.level] = min(scales[blueprint.level], fitting_scale(blueprint.bodies, room))
    return {number: level.scale_mm or scales[number] for number, level in deck.levels.items()}
