"""What lies behind and below a tower: its setting, the grid and the ground."""

import math
from functools import cache

from deckgen.games.flip_or_flop.physics.module import Module
from deckgen.scene.colour import Colour
from deckgen.scene.items import Item, Path, Symbol
from deckgen.scene.paths import Box, Outline, line, rectangle
from deckgen.theme.theme import Theme

_FINEST_PART_MM = 1.2  # lines that are closer cannot be counted
_GRID_BLUE = Colour(40, 110, 170)


class Grounds:
    def __init__(self, theme: Theme, module: Module) -> None:
        self._theme, self._module = theme, module
        self.grid, self.scenery = cache(self._draw_grid), cache(self._draw_scenery)
        self.squares = cache(self._draw_squares)

    def colour(self, setting: str) -> Colour:
        palette = self._theme.palette
        role = f"ground_{setting}"
        is_replaced = "ground" in self._theme.own_roles and role not in self._theme.own_roles
        return palette[role if role in palette and not is_replaced else "ground"]

    def _draw_scenery(self, setting: str, sky: Box, mirrored: bool) -> Symbol:
        """Draws the setting, which stands on the foot of the sky and covers all of it."""
        side = max(sky.width, sky.height)
        square = Box(sky.centre[0] - side / 2, sky.bottom - side, side, side)
        picture = self._theme.picture(f"setting-{setting}", square, fit="cover")
        return Symbol([self._theme.mirrored([picture], sky.centre[0]) if mirrored else picture])

    def _draw_squares(self, across: int, up: int, pitch: float) -> Symbol:
        """A closed grid that stands on its lower left corner."""
        box = Box(0, -up * pitch, across * pitch, up * pitch)
        edge = Path(rectangle(box), stroke=self._theme.palette["sky"].mixed(_GRID_BLUE, 0.3), width=0.2)
        return Symbol([self._draw_grid(box, pitch, 0), edge])

    def _draw_grid(self, sky: Box, pitch: float, phase: float) -> Symbol:
        """Lines at the pitch, and fainter ones where smaller blocks divide it."""
        blue = self._theme.palette["sky"].mixed(_GRID_BLUE, 0.3)
        parts, items = self._module.parts, list[Item]()
        between = [part / parts for part in range(1, parts) if pitch / parts >= _FINEST_PART_MM]
        faint = blue.mixed(self._theme.palette["sky"], 0.5)
        for shift, colour, width in (*((shift, faint, 0.14) for shift in between), (0, blue, 0.2)):
            lines: Outline = ()
            for step in range(-1, math.ceil(max(sky.width, sky.height) / pitch) + 1):
                x, y = sky.x + phase + (step + shift) * pitch, sky.bottom - (step + shift) * pitch
                lines += line(x, sky.y, x, sky.bottom) if sky.x < x < sky.right else ()
                lines += line(sky.x, y, sky.right, y) if sky.y < y < sky.bottom else ()
            items.append(Path(lines, stroke=colour, width=width))
        return Symbol(items)
