"""Gives each block of a tower one of the colours that its shape comes in."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from deckgen.games.flip_or_flop.generator.dice import Dice
from deckgen.games.flip_or_flop.generator.stock import Stock
from deckgen.games.flip_or_flop.model.deck import Piece, TowerDeck
from deckgen.games.flip_or_flop.physics.bodies import Body
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.spec.sketches import COLOURS
from deckgen.scene.colour import distance

# Flaws: a part in two colours, the wrong colour for the thing, two parts that merge, and taking a spare block.
_PATCHY, _WRONG, _MERGING, _TAKING_A_SPARE = 1.0, 0.7, 0.25, 0.3
_NEAR_ENOUGH = 45  # in CIELAB, for a paint to pass as the colour that a subject names
_LUCK = 1.1


class Role(NamedTuple):
    part: str  # blocks of one part look best in one colour
    colour: str = ""  # one of a sketch's colours
    detail: str = ""


class Colourer:
    def __init__(self, deck: TowerDeck, stock: Stock, dice: Dice) -> None:
        self._share, self._most, self._dice = stock.share, stock.share + stock.spare, dice
        self._pieces: dict[str, list[Piece]] = defaultdict(list)
        for piece in self._most:
            self._pieces[piece.shape].append(piece)
        paints = {piece.colour: deck.paints[piece.colour].colour for piece in self._most}
        self._paint_for = {
            word: min(near, key=lambda name: distance(paints[name], colour))
            for word, colour in COLOURS.items()
            if (near := [name for name in paints if distance(paints[name], colour) < _NEAR_ENOUGH])
        }

    def tries(
        self, shapes: Sequence[str], bodies: Sequence[Body], roles: Sequence[Role], count: int
    ) -> dict[tuple[Piece, ...], float]:
        """Colourings, each with its flaws. They run from few colours to many, which is from easier to harder."""
        if all(len(self._pieces[shape]) == 1 for shape in shapes):
            count = 1
        touching = [[n for n in range(index) if _touch(bodies[n], body)] for index, body in enumerate(bodies)]
        return dict(self._try(shapes, roles, touching, 1.2 - 2 * (n + 0.5) / count) for n in range(count))

    def _try(
        self, shapes: Sequence[str], roles: Sequence[Role], touching: Sequence[Sequence[int]], new_colour_cost: float
    ) -> tuple[tuple[Piece, ...], float]:
        chosen: list[Piece] = []
        part_colours: dict[str, str] = {}
        flaws = 0.0
        for shape, role, neighbours in zip(shapes, roles, touching):
            wanted = self._paint_for.get(role.colour)
            colours = [piece.colour for piece in chosen]
            options = []
            for piece in self._pieces[shape]:
                if (taken := chosen.count(piece)) < self._most[piece]:
                    flaw = _PATCHY if part_colours.get(role.part, piece.colour) != piece.colour else 0.0
                    flaw += _TAKING_A_SPARE if taken >= self._share[piece] else 0
                    if wanted:
                        flaw += _WRONG if piece.colour != wanted else 0
                    else:
                        flaw += _MERGING * sum(colours[n] == piece.colour and roles[n] != role for n in neighbours)
                    rank = flaw if piece.colour in colours else flaw + new_colour_cost
                    options.append((rank + _LUCK * self._dice.roll(), flaw, piece))
            _, flaw, piece = min(options)
            chosen.append(piece)
            part_colours.setdefault(role.part, piece.colour)
            flaws += flaw
        return tuple(chosen), flaws


def _touch(a: Body, b: Body) -> bool:
    return a.overlap(b) > -TOLERANCE
