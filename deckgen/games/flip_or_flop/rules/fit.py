"""The scale at which each level is printed, and the towers that do not fit at it."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import median_low

from deckgen.diagnostics import Finding
from deckgen.games.flip_or_flop.model import Deck
from deckgen.games.flip_or_flop.physics.placing import Body, bounds
from deckgen.games.flip_or_flop.tower import Tower
from deckgen.scene.paths import Box

THINNEST_BLOCK_MM = 1.5  # on the card
_LARGEST_BLOCK_SHARE = 0.23  # of the room's width, for a typical block's shorter side


def fitting_scale(bodies: Sequence[Body], room: Box) -> float:
    left, right, top = bounds(bodies)
    return min(room.width / (right - left), room.height / max(top, 0.01))


def typical_side(deck: Deck) -> float:
    return median_low(min(shape.width, shape.height) for shape in deck.shapes.values())


def largest_scale(deck: Deck, room: Box) -> float:
    return room.width * _LARGEST_BLOCK_SHARE / typical_side(deck)


def level_scales(deck: Deck, room: Box) -> dict[int, float]:
    scales = dict.fromkeys(deck.levels, largest_scale(deck, room))
    for blueprint in deck.blueprints:
        scales[blueprint.level] = min(scales[blueprint.level], fitting_scale(blueprint.bodies, room))
    return {number: level.scale_mm or scales[number] for number, level in deck.levels.items()}


def fit_findings(towers: Sequence[Tower], scales: Mapping[int, float], room: Box) -> Iterator[Finding]:
    by_level: dict[int, list[tuple[float, Tower]]] = defaultdict(list)
    for tower in towers:
        by_level[tower.blueprint.level].append((fitting_scale(tower.blueprint.bodies, room), tower))
    for level, fits in by_level.items():
        scale, (tightest, largest) = scales[level], min(fits, key=lambda fit: fit[0])
        hint = f"Make it smaller, or set level {level}'s `scale_mm` to {math.floor(tightest * 100) / 100:g} or less."
        for fit, tower in fits:
            if fit < scale - 1e-9:
                yield tower.finding("tower-too-big", f"does not fit its card at {scale:g} mm a unit", hint=hint)
        thinnest = scale * min(min(b.pose.width, b.pose.height) for _, tower in fits for b in tower.blueprint.bodies)
        if thinnest < THINNEST_BLOCK_MM:
            message = f"is the largest tower of level {level}, which prints at {scale:.2f} mm a unit"
            yield largest.finding("small-print", f"{message}, with blocks {thinnest:.2f} mm thin")
