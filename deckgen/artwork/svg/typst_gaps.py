"""What typst would leave out of an SVG, or draw wrongly, without a word."""

from contextlib import suppress
from xml.etree.ElementTree import Element

from deckgen.artwork.svg.values import length, numbers
from deckgen.scene import path_data

_LONGEST_DOT = 200  # characters of path data
_SPECK = 1e-5  # of its distance from the origin: too little to see, but not to be lost in rounding


def needs_pixels(element: Element) -> bool:
    repeats = element.get("spreadMethod", "pad") != "pad"
    starts_at_a_ring = any(numbers(element.get("fr", "")))
    may_cancel_itself = element.tag == "clipPath" and len(element) > 1  # its shapes are joined into one path
    return element.tag in ("filter", "image") or repeats or starts_at_a_ring or may_cancel_itself


def lengthen_dots(root: Element) -> None:
    """Gives some length to each line that has none. Icons use those, with round ends, for dots."""
    for element in root.iter():
        with suppress(ValueError):
            points = _points(element)
            if len(points) > 1 and len(set(points)) == 1:
                x, y = points[0]
                element.tag = "path" if element.tag == "path" else "polyline"
                end = f"{x + _SPECK * max(1, abs(x))} {y}"
                element.attrib |= {"d": f"M{x} {y} {end}", "points": f"{x} {y} {end}"}


def _points(element: Element) -> list[tuple[float, float]]:
    """Where each step of a short line ends, and its handles."""
    values: list[float] = []
    if element.tag == "line":
        values = [length(element.get(name, "0")) for name in ("x1", "y1", "x2", "y2")]
    elif element.tag in ("polyline", "polygon") and len(written := element.get("points", "")) < _LONGEST_DOT:
        values = numbers(written)
    elif element.tag == "path" and 0 < len(written := element.get("d", "")) < _LONGEST_DOT:
        for _, step in path_data.parse(written):
            values += step or values[:2]
    return list(zip(values[::2], values[1::2]))
