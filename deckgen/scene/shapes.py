"""The shapes that pieces are cut to."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from deckgen.scene.box_splits import centred
from deckgen.scene.outlines import best_box_in, grown, turned_over
from deckgen.scene.paths import Box, Outline, ellipse, polygon, rectangle

ShapeName = Literal["rect", "circle", "hexagon", "triangle", "drawn"]

NAMED_SHAPES: tuple[ShapeName, ...] = ("rect", "circle", "hexagon", "triangle")
USUAL_HEIGHT = {"rect": 1, "circle": 1, "hexagon": 2 / math.sqrt(3), "triangle": math.sqrt(3) / 2}  # of its width
_WIDE = 2.2  # times its height: the proportions that suit a name


class Shape(NamedTuple):
    name: ShapeName
    box: Box  # round it, at the origin
    outline: Outline
    file: str = ""  # that it was drawn in
    file_place: Box = Box(0, 0, 0, 0)  # where all of that file lies, as seen from the front
    is_from_behind: bool = False

    @property
    def from_behind(self) -> "Shape":
        if self.name != "drawn":
            return self
        return self._replace(outline=turned_over(self.outline, self.box.width), is_from_behind=True)


def named_shape(name: ShapeName, width: float, height: float | None = None, corner: float = 0) -> Shape:
    """A hexagon and a triangle have a corner at the top."""
    height = height or width * USUAL_HEIGHT[name]
    box = Box(0, 0, width, height)
    if name == "circle":
        return Shape(name, box, ellipse(*box.centre, width / 2))
    if name == "rect":
        return Shape(name, box, rectangle(box, corner))
    hexagon = (0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)
    shares = hexagon if name == "hexagon" else ((0.5, 0), (1, 1), (0, 1))
    return Shape(name, box, polygon((across * width, down * height) for across, down in shares))


@lru_cache(maxsize=128)
def boxes_in(shape: Shape, margin: float) -> Mapping[str, Box]:
    """Finds boxes that keep so far inside it: the largest, the largest square, and the best for a name."""
    inside = grown(shape.outline, -margin)
    middle = best_box_in(inside, min)
    wide = best_box_in(inside, lambda width, height: min(width, _WIDE * height))
    return {
        "safe": best_box_in(inside, lambda width, height: width * height),
        "middle": centred(middle, min(middle.size)),
        "wide": wide,
    }
