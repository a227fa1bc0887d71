"""Reshaping the rest of the box for its paper: tiles for a home printer, one punchboard for a factory."""

import math
from collections.abc import Sequence
from itertools import product

from deckgen.paper.sheets.grid import LABEL_MARGIN, MARK_MARGIN, best_grid
from deckgen.paper.sheets.marks import die_lines
from deckgen.paper.sizes import Paper
from deckgen.scene.colour import Colour
from deckgen.scene.component import BLEED, Component, Die
from deckgen.scene.items import Item, Path, Symbol, clipped, placed
from deckgen.scene.paths import Box, rectangle, shifted

_WEB = 2 * BLEED  # card left between punched pieces


def tiled(component: Component, paper: Paper) -> list[Component]:
    """The component itself or, if it is too big for the paper, equal tiles to be joined edge to edge."""
    if best_grid(paper, component.width, component.height, 0, "none", to_the_edge=False):
        return [component]
    rooms = ((a - 2 * MARK_MARGIN, b - 2 * LABEL_MARGIN) for a, b in (paper, paper[::-1]))
    across, down = min(
        ((math.ceil(component.width / a), math.ceil(component.height / b)) for a, b in rooms), key=math.prod
    )
    width, height = component.width / across, component.height / down
    whole = Symbol([component.front, *(die_lines(component.die, over_art=True) if component.die else ())])
    return [
        Component(
            f"{component.id}-{row}-{column}",
            component.kind,
            width,
            height,
            Symbol([placed([whole], -column * width, -row * height)]),
            count=component.count,
        )
        for row, column in product(range(down), range(across))
    ]


def punchboard(components: Sequence[Component], colour: Colour) -> Component:
    pieces = [component for component in components for _ in range(component.count)]
    first = pieces[0]
    step_x, step_y = first.width + _WEB, first.height + _WEB
    columns = max(1, round(math.sqrt(len(pieces) * step_y / step_x)))
    rows = math.ceil(len(pieces) / columns)
    width, height = columns * step_x + _WEB, rows * step_y + _WEB
    spots = [(_WEB + n % columns * step_x, _WEB + n // columns * step_y) for n in range(len(pieces))]

    def art(face: Symbol, x: float, y: float) -> Item:
        return placed([clipped([face], rectangle(first.box.inset(-BLEED)))], x, y)

    ground = Path(rectangle(Box(0, 0, width, height).inset(-BLEED)), colour)
    front = Symbol([ground, *(art(piece.front, x, y) for piece, (x, y) in zip(pieces, spots))])
    backs = [art(piece.back, width - x - first.width, y) for piece, (x, y) in zip(pieces, spots) if piece.back]
    dies = [(piece.die or Die(rectangle(piece.box)), spot) for piece, spot in zip(pieces, spots)]
    die = Die(
        sum((shifted(die.cuts, *spot) for die, spot in dies), ()),
        sum((shifted(die.folds, *spot) for die, spot in dies), ()),
    )
    return Component(first.id, first.kind, width, height, front, Symbol([ground, *backs]) if backs else None, die=die)
