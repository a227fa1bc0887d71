"""The numbers and lengths with which an SVG gives its size."""

import re

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16, "ex": 8}


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]


def length(text: str) -> float:
    """Reads a length, in pixels. Raises ValueError on a percentage, or anything else."""
    found = re.fullmatch(rf"({_NUMBER})(\D*)", text.strip()[:60])
    if not found or found[2] not in _PIXELS_IN:
        raise ValueError(text)
    return float(found[1]) * _PIXELS_IN[found[2]]
