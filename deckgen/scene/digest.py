"""A short name for what a symbol draws, for `--changed-since` and the preview."""

import hashlib
from collections.abc import Iterable
from functools import lru_cache

from deckgen.scene.colour import Colour
from deckgen.scene.items import Art, ArtUse, Flaw, Group, Item, Path, Shadow, Symbol, Text
from deckgen.scene.paths import Outline

# Raise this when the same drawing would get another digest. Older manifests then count every card as changed.
DIGEST_VERSION = 7

_STEPS_PER_MM = 10_000
_OFF_CENTRE = 0.137  # keeps round lengths away from the edge between two steps, where the last bit would decide


def digest(symbol: Symbol) -> str:
    """Names what a symbol draws. It is the same for symbols that draw the same, to within rounding error."""
    if not symbol.digest:
        symbol.digest = hashlib.sha256(_described(symbol.items).encode(errors="replace")).hexdigest()[:20]
    return symbol.digest


def _described(items: Iterable[Item]) -> str:
    parts = []
    for item in items:
        if type(item) is Path:
            parts.append(f"P{_outline(item.outline)}{_paint(item.fill, item.stroke, item.width, *item.dash)}")
        elif type(item) is Group:
            parts.append(f"G{_steps(item.matrix)}{_outline(item.clip)}({_described(item.items)})")
            parts += [f"O{_steps([item.opacity])}"] if item.opacity < 1 else ()
        elif type(item) is Shadow:
            parts.append(f"S{_paint(item.colour, None, item.opacity, item.blur)}({_described(item.items)})")
        elif type(item) is Symbol:
            parts.append(digest(item))
        elif type(item) is Text:
            words = f"{item.words!r}{item.font.key_for(item.words)}{item.bidi_levels!r}"
            parts.append(f"T{words}{_paint(item.colour, None, item.size_pt)}{_steps((item.x, item.y))}")
        elif type(item) is Art:
            parts.append(f"A{item.source.key}{_steps(item.box)}")
        elif type(item) not in (Flaw, ArtUse):
            raise TypeError(f"a {type(item).__name__} has no digest")
    return "".join(parts)


@lru_cache(maxsize=1024)
def _paint(fill: Colour | None, stroke: Colour | None, *lengths: float) -> str:
    return f"{[colour and _colour(colour) for colour in (fill, stroke)]}{_steps(lengths)}"


def _colour(colour: Colour) -> tuple[object, ...]:
    if not (gradient := colour.gradient):
        return *colour[:3], colour.cmyk and _steps(colour.cmyk), colour.spot
    stops = [(_steps((stop.share, stop.opacity)), _colour(stop.colour)) for stop in gradient.stops]
    return stops, bool(gradient.centre), _steps(gradient.matrix or ())


@lru_cache(maxsize=1024)
def _outline(outline: Outline) -> str:
    return "".join([command for command, _ in outline]) + _steps([value for _, points in outline for value in points])


def _steps(lengths: Iterable[float]) -> str:
    return str([round(length * _STEPS_PER_MM + _OFF_CENTRE) for length in lengths])
