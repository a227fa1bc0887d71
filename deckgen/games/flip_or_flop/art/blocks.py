"""Blocks and towers as pictures."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from deckgen.games.flip_or_flop.model import Blueprint, Deck, Piece
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.physics.placing import Body, bounds
from deckgen.games.flip_or_flop.physics.shapes import Pose, distinct_poses, pose
from deckgen.games.flip_or_flop.scale import fitting_scale
from deckgen.layout.theme import Theme
from deckgen.scene.colour import Colour
from deckgen.scene.items import Item, Path, Symbol, clipped, placed
from deckgen.scene.paths import CLOSE, Box, Outline, Segment, around, quadratic, quarter, rectangle

_SCALE_STEP = 0.1  # rows at one scale share their blocks' drawings
_FADED_TINT = 0.72
_THINNEST_EDGE, _THICKEST_EDGE, _EDGE_SHARE = 0.16, 0.5, 0.042  # the last of a block's shorter side
_LEAST_BEVELLED_SIDE = 3.5
_MARK_SHARE = 0.4  # of a unit, or of a larger block's shorter side


class Footing(NamedTuple):
    """Where a tower's own (0, 0) lies on the page, and how many millimetres one unit takes."""

    x: float
    y: float
    scale: float

    @classmethod
    def centred(cls, bodies: Sequence[Body], box: Box, scale: float) -> "Footing":
        """Standing on the bottom of the box."""
        left, right, _ = bounds(bodies)
        return cls(box.centre[0] - (left + right) / 2 * scale, box.bottom, scale)

    def point(self, across: float, up: float) -> tuple[float, float]:
        return self.x + across * self.scale, self.y - up * self.scale


def silhouette(block: Pose, scale: float) -> Outline:
    """With its lower left corner at the origin."""
    segments: list[Segment] = []
    for edge in block.edges:
        start, end = ((x * scale, -y * scale) for x, y in (edge.start, edge.end))
        if not segments:
            segments.append(("M", start))
        if edge.centre:
            corner = start[0] + end[0] - edge.centre[0] * scale, start[1] + end[1] + edge.centre[1] * scale
            segments.append(quarter(start, corner, end))
        else:
            segments.append(("L", end))
    return (*segments, CLOSE)


class BlockArt:
    def __init__(self, deck: Deck, theme: Theme) -> None:
        self.deck, self.theme = deck, theme
        self.block = cache(self._block)

    def tower(self, blueprint: Blueprint, footing: Footing) -> list[Item]:
        """Drawn the same however its blocks are listed."""
        placed_blocks = sorted(zip(blueprint.blocks, blueprint.bodies), key=lambda pair: (pair[1].y, pair[1].x))
        return [self.at(body, block.piece.colour, footing) for block, body in placed_blocks]

    def tower_in(self, blueprint: Blueprint, box: Box, most: float = 100) -> list[Item]:
        """As large as fits, up to `most` millimetres a unit."""
        scale = min(most, fitting_scale(blueprint.bodies, box))
        return self.tower(blueprint, Footing.centred(blueprint.bodies, box, scale))

    def at(self, body: Body, colour: str, footing: Footing, faded: bool = False) -> Item:
        return placed([self.block(_simplest(body.pose), colour, footing.scale, faded)], *footing.point(body.x, body.y))

    def row(self, pieces: Sequence[Piece], box: Box, most: float, gap: float) -> list[Item]:
        """Pieces side by side in the middle of the box, each lying as the spec describes its shape."""
        poses = [pose(self.deck.shapes[piece.shape]) for piece in pieces]
        scale, gap = self.row_scale(pieces, box, most, gap), _narrowed(gap, box, len(pieces))
        length = sum(block.width for block in poses) * scale + gap * (len(poses) - 1)
        x, items = box.centre[0] - length / 2, []
        for piece, block in zip(pieces, poses):
            footing = Footing(x, box.centre[1] + block.height * scale / 2, scale)
            items.append(self.at(Body(block, 0, 0), piece.colour, footing))
            x += block.width * scale + gap
        return items

    def row_scale(self, pieces: Sequence[Piece], box: Box, most: float, gap: float) -> float:
        shapes = [self.deck.shapes[piece.shape] for piece in pieces]
        length = box.width - _narrowed(gap, box, len(pieces)) * (len(pieces) - 1)
        scale = min(most, length / sum(shape.width for shape in shapes), box.height / max(s.height for s in shapes))
        return int(scale / _SCALE_STEP + TOLERANCE) * _SCALE_STEP or scale

    def _block(self, block: Pose, colour: str, scale: float, faded: bool) -> Symbol:
        theme, paint = self.theme, self.deck.paints[colour]
        outline, short = silhouette(block, scale), min(block.width, block.height) * scale
        fill = paint.colour.tint(_FADED_TINT) if faded else paint.colour
        edge = min(_THICKEST_EDGE, max(_THINNEST_EDGE, _EDGE_SHARE * max(short, min(scale, 2 * short))))
        items: list[Item] = [Path(outline, fill)]
        if block.grain:
            items.append(clipped(_barrel_shading(block, scale, fill), outline))
        elif theme.solid and short > _LEAST_BEVELLED_SIDE and not faded:
            bevel = 1.3 * edge
            light, dark = (Path(outline, stroke=tone, width=2 * bevel) for tone in (fill.tint(0.35), fill.shade(0.14)))
            items.append(
                clipped([placed([dark], -bevel / 2, -bevel / 2), placed([light], bevel / 2, bevel / 2)], outline)
            )
        if not faded:
            x, y, room = mark_place(block)
            mark = theme.ink.mixed(fill, 0.25) if fill.is_light else theme.paper
            side = min(room * scale, _MARK_SHARE * max(scale, short))
            items.append(theme.picture(paint.mark, around(x * scale, -y * scale, side), mark))
        items.append(Path(outline, stroke=theme.ink.tint(0.55) if faded else theme.ink, width=edge))
        return Symbol(items)


@lru_cache(maxsize=1024)
def _simplest(block: Pose) -> Pose:
    """Of the flips and turns that look the same, so that they are drawn the same."""
    return next(other for other in distinct_poses(block.shape) if other.look == block.look)


def mark_place(block: Pose) -> tuple[float, float, float]:
    """A point well inside the block, and the size of mark that fits there."""
    shape = block.shape
    if shape.kind != "arch":
        filled = block.weight / (block.width * block.height)
        return *block.centre, min(block.width, block.height) * (0.6 if filled > 0.6 else 0.34)
    wall = shape.height - shape.opening / 2
    across, along = shape.width / 2, shape.height - wall / 2
    spots = {0: (across, along), 90: (wall / 2, across), 180: (across, wall / 2), 270: (along, across)}
    return *spots[block.turn], min(0.6 * wall, 0.6 * shape.width)


def _barrel_shading(block: Pose, scale: float, fill: Colour) -> list[Item]:
    """Bands of light and two curved hoops, drawn upright and then turned if it lies down."""
    width, height = block.shape.width * scale, block.shape.height * scale
    bands = (
        (0, 0.09, fill.shade(0.16)),
        (0.17, 0.15, fill.tint(0.5)),
        (0.72, 0.28, fill.shade(0.13)),
        (0.88, 0.12, fill.shade(0.28)),
    )
    items: list[Item] = [
        Path(rectangle(Box(x * width, -height, share * width, height)), tone) for x, share, tone in bands
    ]
    sag = min(0.22 * width, 0.15 * height)
    for y in (-0.86 * height, -0.2 * height):
        hoop = (("M", (0, y)), quadratic((0, y), (width / 2, y + sag), (width, y)))
        items.append(Path(hoop, stroke=fill.shade(0.45), width=max(0.12, 0.028 * width)))
    return items if block.grain == "upright" else [placed(items, 0, -width, turn=90)]


def _narrowed(gap: float, row: Box, count: int) -> float:
    return min(gap, row.width / 4 / count)
