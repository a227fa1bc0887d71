"""Blocks and towers as pictures."""

from collections.abc import Sequence
from functools import cache

from deckgen.games.flip_or_flop.model import Blueprint, Deck, Piece
from deckgen.games.flip_or_flop.physics.placing import Body, bounds
from deckgen.games.flip_or_flop.physics.shapes import Pose, pose
from deckgen.games.flip_or_flop.rules.fit import fitting_scale
from deckgen.layout.theme import Look
from deckgen.scene.colour import Colour
from deckgen.scene.items import Item, Path, Symbol, clipped, placed
from deckgen.scene.paths import CLOSE, Box, Outline, Segment, around, quadratic, quarter, rectangle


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
    def __init__(self, deck: Deck, look: Look) -> None:
        self.deck, self.look = deck, look
        self.block = cache(self._block)

    def tower(self, blueprint: Blueprint, x: float, ground: float, scale: float) -> list[Item]:
        """Centred on x."""
        left, right, _ = bounds(blueprint.bodies)
        origin = x - (left + right) / 2 * scale
        return [
            self.at(body, block.piece.colour, origin, ground, scale)
            for block, body in zip(blueprint.blocks, blueprint.bodies)
        ]

    def tower_in(self, blueprint: Blueprint, box: Box, most: float = 100) -> list[Item]:
        """As large as fits, standing on the bottom of the box."""
        return self.tower(blueprint, box.centre[0], box.bottom, min(most, fitting_scale(blueprint.bodies, box)))

    def at(self, body: Body, colour: str, origin: float, ground: float, scale: float, faded: bool = False) -> Item:
        return placed([self.block(body.pose, colour, scale, faded)], origin + body.x * scale, ground - body.y * scale)

    def row(self, pieces: Sequence[Piece], box: Box, most: float, gap: float) -> list[Item]:
        """Pieces side by side in the middle of the box, each lying as the spec describes its shape."""
        poses = [pose(self.deck.shapes[piece.shape]) for piece in pieces]
        gap = min(gap, box.width / 4 / len(poses))
        gaps, widths = gap * (len(poses) - 1), sum(block.width for block in poses)
        scale = min(most, (box.width - gaps) / widths, box.height / max(block.height for block in poses))
        scale = int(scale * 10) / 10 or scale  # rows then share their drawings
        x, items = box.centre[0] - (widths * scale + gaps) / 2, []
        for piece, block in zip(pieces, poses):
            items.append(self.at(Body(block, 0, 0), piece.colour, x, box.centre[1] + block.height * scale / 2, scale))
            x += block.width * scale + gap
        return items

    def _block(self, block: Pose, colour: str, scale: float, faded: bool) -> Symbol:
        look, paint = self.look, self.deck.paints[colour]
        outline, short = silhouette(block, scale), min(block.width, block.height) * scale
        fill = paint.colour.tint(0.72) if faded else paint.colour
        edge = min(0.5, max(0.16, 0.042 * max(short, min(scale, 2 * short))))
        items: list[Item] = [Path(outline, fill)]
        if block.grain:
            items.append(clipped(_barrel_shading(block, scale, fill), outline))
        elif look.solid and short > 3.5 and not faded:
            bevel = 1.3 * edge
            light, dark = (Path(outline, stroke=tone, width=2 * bevel) for tone in (fill.tint(0.35), fill.shade(0.14)))
            items.append(
                clipped([placed([dark], -bevel / 2, -bevel / 2), placed([light], bevel / 2, bevel / 2)], outline)
            )
        if not faded:
            x, y, room = mark_place(block)
            mark = look.ink.mixed(fill, 0.25) if fill.is_light else look.paper
            items.append(
                look.picture(
                    paint.mark, around(x * scale, -y * scale, min(room * scale, 0.4 * max(scale, short))), mark
                )
            )
        items.append(Path(outline, stroke=look.ink.tint(0.55) if faded else look.ink, width=edge))
        return Symbol(items)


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
