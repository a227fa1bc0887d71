"""What is drawn on a block's face: a cylinder's shading, the grain of wood, and badges."""

import math
from functools import lru_cache
from itertools import pairwise

from deckgen.games.flip_or_flop.physics.edges import Point
from deckgen.games.flip_or_flop.physics.shapes import Pose
from deckgen.scene.colour import Colour
from deckgen.scene.items import Item, Path, placed
from deckgen.scene.outlines import distance_to_edge
from deckgen.scene.paths import Box, Outline, around, ellipse, quadratic, rectangle
from deckgen.theme.theme import Theme

# As on a die, row by row, but each its own mirror image.
_PIPS = ("... .o. ...", "... o.o ...", ".o. ... o.o", "o.o ... o.o", "o.o .o. o.o", "o.o o.o o.o", "o.o ooo o.o",
         "ooo o.o ooo", "ooo ooo ooo")  # fmt: skip
_GRAIN_PITCH_MM, _MOST_GRAIN_LINES = 1.5, 9
_SEARCH_STEPS = 24


def badge(theme: Theme, pips: int, box: Box) -> list[Item]:
    (x, y), side = box.centre, min(box.width, box.height)
    pitch, radius = (0.22 * side, 0.13 * side) if pips < 5 else (0.26 * side, 0.1 * side)
    dots: Outline = ()
    for row, spots in enumerate(_PIPS[pips - 1].split(), -1):
        for column, spot in enumerate(spots, -1):
            dots += ellipse(x + column * pitch, y + row * pitch, radius) if spot == "o" else ()
    return [Path(rectangle(around(x, y, side), 0.2 * side), theme.paper, theme.ink, 0.05 * side), Path(dots, theme.ink)]


def grain(block: Pose, scale: float, fill: Colour) -> list[Item]:
    """Wood grain along the longest side, or rings where that runs away from the builder. It needs clipping."""
    width, height = block.width * scale, block.height * scale
    length, breadth = max(width, height), min(width, height)
    count = max(1, min(_MOST_GRAIN_LINES, round(breadth / _GRAIN_PITCH_MM)))
    pitch, lines = breadth / count, Outline()
    if block.depth > 1.05 * max(block.width, block.height):
        for ring in range(1, round(length / pitch) + 3):
            lines += ellipse(width / 2, pitch, ring * pitch) if ring <= 2 * _MOST_GRAIN_LINES else ()
        return [Path(lines, stroke=fill.shade(0.2), width=0.16)]
    for number in range(count):
        y, sway = -(number + 0.5) * pitch, pitch * (0.3 + 0.25 * (number * 7 % 3))
        bends = (0, (0.3 + 0.13 * (number * 5 % 4)) * length, length)
        lines += (("M", (0, y)),)
        for side, (start, end) in zip((1, -1), pairwise(bends)):
            lines += (quadratic((start, y), ((start + end) / 2, y + side * sway), (end, y)),)
    item = Path(lines, stroke=fill.shade(0.15), width=0.16)
    return [item if width >= height else placed([item], 0, -height, turn=90)]


def barrel_shading(block: Pose, scale: float, fill: Colour) -> list[Item]:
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


@lru_cache(maxsize=1024)
def mark_place(block: Pose) -> tuple[float, float, float]:
    """A point well inside the block, and the size of mark that fits there."""
    shape = block.shape
    if shape.kind == "outline":
        return _roomiest_spot(block)
    if shape.kind != "arch":
        filled = block.area / (block.width * block.height)
        return *block.centre, min(block.width, block.height) * (0.6 if filled > 0.6 else 0.34)
    wall = shape.height - shape.opening / 2
    across, along = shape.width / 2, shape.height - wall / 2
    spots = {0: (across, along), 90: (wall / 2, across), 180: (across, wall / 2), 270: (along, across)}
    return *spots[block.turn], min(0.6 * wall, 0.6 * shape.width)


def _roomiest_spot(block: Pose) -> tuple[float, float, float]:
    """The spot furthest from any edge, and its room. Of several, the nearest to the block's centre."""

    def clearance(spot: Point) -> float:
        return min(distance_to_edge(spot, edge.start, edge.end) for edge in block.edges)

    shares = [(n + 1) / _SEARCH_STEPS for n in range(_SEARCH_STEPS - 1)]
    spots = [
        (x, low + share * (slab.top.height_at(x) - low))
        for slab in block.slabs
        for x in {slab.left + slab.width / 2, *(share * block.width for share in shares)}
        if slab.left <= x <= slab.right
        for low in [slab.bottom.height_at(x)]
        for share in shares[3::4]
    ]
    best = max(spots, key=lambda spot: (round(clearance(spot) / block.height, 3), -math.dist(spot, block.centre), spot))
    return *best, 1.2 * clearance(best)
