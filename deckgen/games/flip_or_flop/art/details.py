"""Draws a tower's details, such as a face or wheels, on the parts that name them.

A detail is a list of strokes. Each has a `path`, an `oval` (centre and radii), or `use`s another detail.

    at        its origin, as shares of its part from the top left; of the whole tower, with `whole`
    by, size  move and scale it. Lengths are hundredths of the tower's size; of its part's, with `own`
    stretch   its lengths are hundredths of its part's width and height
    row       repeats it along its part at that pitch, and `reach` further each way
    tile      repeats it all over its part, on the blocks only
    behind    puts it behind the blocks
    fill, line, width
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from deckgen.games.flip_or_flop.spec.details import Stroke, details
from deckgen.scene import path_data
from deckgen.scene.colour import Colour
from deckgen.scene.geometry import moved_outline
from deckgen.scene.items import Item, Path, clipped
from deckgen.scene.paths import Box, Outline, ellipse
from deckgen.scene.web_colours import checked_colour

_USUAL_WIDTH = 0.7
_LEAST_OWN, _MOST_OWN = 0.17, 0.36  # of the tower's size
_PLACING = ("at", "whole", "own", "behind")  # which a detail that is used takes from its user


class Part(NamedTuple):
    detail: str
    box: Box
    outline: Outline


class Drawn(NamedTuple):
    behind: list[Item]
    on: list[Item]
    scenery: list[Item]  # which runs out to the sides, and need not all be seen


def drawn_details(parts: Sequence[Part], tower: Box, ink: Colour, faces_left: bool) -> Drawn:
    drawn = Drawn([], [], [])
    size = 0.75 * max(tower.size) + 0.4 * min(tower.size)
    for part in parts:
        for stroke in _strokes(part.detail):
            box = tower if stroke.get("whole") else part.box
            own = min(max(math.sqrt(box.width * box.height), _LEAST_OWN * size), _MOST_OWN * size)
            unit = (own if stroke.get("own") else size) / 100
            outline = _placed(stroke, box, unit, size / 100)
            outline = moved_outline(outline, (-1, 0, 0, 1, 2 * box.centre[0], 0)) if faces_left else outline
            fill = checked_colour(stroke["fill"]) if "fill" in stroke else None
            usual = fill.shade(0.4) if fill else ink
            line = (
                None if stroke.get("line") == "none" else checked_colour(stroke["line"]) if "line" in stroke else usual
            )
            item: Item = Path(outline, fill, line, stroke.get("width", _USUAL_WIDTH) * stroke["size"] * unit)
            layer = (
                drawn.scenery
                if "reach" in stroke and stroke.get("whole")
                else drawn.behind
                if stroke.get("behind")
                else drawn.on
            )
            layer.append(clipped([item], part.outline) if "tile" in stroke else item)
    return drawn


@cache
def _strokes(name: str) -> list[Stroke]:
    """A detail's strokes, with those of the details that it uses in their place."""
    found: list[Stroke] = []
    for stroke in details()[name]:
        size, (across, down) = stroke.get("size", 1), stroke.get("by", (0, 0))
        given = {key: stroke[key] for key in (*_PLACING, "row", "tile") if key in stroke}
        for inner in _strokes(stroke["use"]) if "use" in stroke else [{**stroke, "size": 1, "by": (0, 0)}]:
            by = across + size * inner["by"][0], down + size * inner["by"][1]
            found.append({**inner, **given, "size": size * inner["size"], "by": by})
    return found


def _placed(stroke: Stroke, box: Box, unit: float, pitch_unit: float) -> Outline:
    shape = path_data.parse(stroke["path"]) if "path" in stroke else ellipse(*stroke["oval"])
    if stroke.get("stretch"):
        return moved_outline(shape, (box.width / 100, 0, 0, box.height / 100, box.x, box.y))
    scale, (across, down) = unit * stroke["size"], stroke["by"]
    origins = _origins(stroke, box, pitch_unit)
    moves = ((scale, 0, 0, scale, x + across * unit, y + down * unit) for x, y in origins)
    return tuple(segment for move in moves for segment in moved_outline(shape, move))


def _origins(stroke: Stroke, box: Box, unit: float) -> Iterator[tuple[float, float]]:
    across, down = stroke.get("at", (0.5, 0.5))
    x, y = box.x + across * box.width, box.y + down * box.height
    if not (pitch := unit * stroke.get("row", stroke.get("tile", 0))):
        yield x, y
        return
    columns = max(1, int((box.width + 2 * unit * stroke.get("reach", 0)) / pitch + 0.25))
    rows = max(1, round(box.height / pitch)) if "tile" in stroke else 1
    for row in range(rows):
        count = max(1, columns - row % 2)
        yield from ((x + (n - (count - 1) / 2) * pitch, y + (row - (rows - 1) / 2) * pitch) for n in range(count))
