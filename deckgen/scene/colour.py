"""Colours, and how different two of them look."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

Cmyk = tuple[float, float, float, float]


class Colour(NamedTuple):
    red: int
    green: int
    blue: int
    cmyk: Cmyk | None = None  # percentages that the spec states for the press
    spot: str = ""  # the name of a plate of its own, on which it overprints; `cmyk` then only shows it
    is_rich: bool = False  # it mixes with other colours, so on a press even a dark grey needs all four inks
    gradient: "Gradient | None" = None  # painted in its place; the colour is then that of its middle

    @property
    def hex(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    @property
    def is_light(self) -> bool:
        return _lightness(self) > 68

    @property
    def on_white(self) -> "Colour":
        """The colour for a white ground: darker, if it would be too pale there."""
        return self.shade(0.35) if self.is_light else self

    def mixed(self, other: "Colour", share: float) -> "Colour":
        if self.gradient:
            return self.with_each(lambda colour: colour.mixed(other, share))
        (r, g, b), (red, green, blue) = self[:3], other[:3]
        return Colour(round(r + (red - r) * share), round(g + (green - g) * share), round(b + (blue - b) * share))

    def with_each(self, change: Callable[["Colour"], "Colour"]) -> "Colour":
        """Changes the colour, and each of its gradient's."""
        changed = change(self._replace(gradient=None))
        if not self.gradient:
            return changed
        stops = tuple(stop._replace(colour=change(stop.colour)) for stop in self.gradient.stops)
        return changed._replace(gradient=self.gradient._replace(stops=stops))

    def tint(self, share: float) -> "Colour":
        return self.mixed(WHITE, share)

    def shade(self, share: float) -> "Colour":
        return self.mixed(BLACK, share)


class Paint(NamedTuple):
    """A colour that may let what is beneath it show through."""

    colour: Colour
    opacity: float = 1

    def over(self, beneath: "Paint | None") -> "Paint":
        if not beneath or self.opacity == 1:
            return self
        opacity = 1 - (1 - self.opacity) * (1 - beneath.opacity)
        return Paint(beneath.colour.mixed(self.colour, self.opacity / (opacity or 1)), opacity)

    def faded(self, opacity: float) -> "Paint":
        return self if opacity == 1 else Paint(self.colour, self.opacity * opacity)


class Stop(NamedTuple):
    share: float  # of the way along its gradient
    colour: Colour
    opacity: float = 1


class Gradient(NamedTuple):
    """Runs from x = 0 to x = 1; or, if it has a centre, from the origin out to a radius of 1."""

    stops: tuple[Stop, ...]  # from 0 to 1
    angle: float = 0  # this and the centre say how it is to lie in a box
    centre: tuple[float, float] | None = None
    matrix: tuple[float, float, float, float, float, float] | None = None  # that puts it there, once it is placed
    focus: tuple[float, float] = (0, 0)  # where a round one starts; only an art file moves it from the origin

    @property
    def fades(self) -> bool:
        return any(stop.opacity < 1 for stop in self.stops)

    def paint_at(self, share: float) -> Paint:
        for first, last in pairwise(self.stops):
            if share < last.share and first.share < last.share:
                along = max(0, (share - first.share) / (last.share - first.share))
                opacity = first.opacity + (last.opacity - first.opacity) * along
                return Paint(first.colour.mixed(last.colour, along), opacity)
        return Paint(*self.stops[-1][1:])


WHITE = Colour(255, 255, 255)
BLACK = Colour(0, 0, 0)
CUT = Colour(230, 0, 126, (0, 100, 0, 0), "CutContour")
CREASE = Colour(0, 150, 64, (100, 0, 100, 0), "Crease")

NEARLY_OPAQUE = 0.9  # a layer with this opacity hides the words under it

# CIE76 distance under which two colours are taken for one at a glance.
CONFUSABLE = 15.0

# Machado, Oliveira and Fernandes (2009), full severity, on linear RGB.
_COLOUR_BLINDNESS = {
    "protanopia": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deuteranopia": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.01182, 0.04294, 0.968881)),
    "tritanopia": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.3039)),
}
_RGB_TO_XYZ_OVER_WHITE = ((0.43395, 0.37621, 0.18984), (0.21267, 0.71516, 0.07217), (0.01776, 0.10948, 0.87276))


def from_hex(text: str) -> Colour:
    digits = text.removeprefix("#")
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
    return Colour(red, green, blue)


def distance(first: Colour, second: Colour) -> float:
    return math.dist(_lab(_linear(first)), _lab(_linear(second)))


@lru_cache(maxsize=1024)
def contrast(first: Colour, second: Colour) -> float:
    """WCAG's ratio: 1 for colours that are equally light, and 21 for black on white."""
    dark, light = sorted(_times(_RGB_TO_XYZ_OVER_WHITE, _linear(colour))[1] for colour in (first, second))
    return (light + 0.05) / (dark + 0.05)


def confused_with(first: Colour, second: Colour) -> str | None:
    """The kind of colour blindness, if any, with which the two look alike."""
    for name, matrix in _COLOUR_BLINDNESS.items():
        if math.dist(*(_lab(_times(matrix, _linear(colour))) for colour in (first, second))) < CONFUSABLE:
            return name
    return None


def _linear(colour: Colour) -> list[float]:
    return [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in (c / 255 for c in colour[:3])]


def _times(matrix: tuple[tuple[float, ...], ...], vector: list[float]) -> list[float]:
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector)))) for row in matrix]


@lru_cache(maxsize=1024)
def _lightness(colour: Colour) -> float:
    return _lab(_linear(colour))[0]


def _lab(linear: list[float]) -> tuple[float, float, float]:
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in _times(_RGB_TO_XYZ_OVER_WHITE, linear))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
