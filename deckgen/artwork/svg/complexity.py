"""How much work an SVG is, once everything that it uses is counted wherever it is used."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from deckgen.artwork.limits import (
    MAX_SVG_DEPTH,
    MAX_SVG_ELEMENTS,
    MAX_SVG_FILTER_STEPS,
    MAX_SVG_PATH_CHARACTERS,
    ArtError,
)
from deckgen.artwork.svg.parser import SIMPLIFY, too_deep, too_many_elements
from deckgen.artwork.svg.values import numbers

_DRAWN_ONLY_WHERE_USED = frozenset(
    ("defs", "symbol", "clipPath", "mask", "marker", "pattern", "filter", "linearGradient", "radialGradient")
)
REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")


class _Work(NamedTuple):
    elements: int
    path_characters: int
    filter_steps: int
    depth: int


def _filter_steps(element: Element) -> int:
    if not element.tag.startswith("fe"):
        return 0
    return int(min(MAX_SVG_FILTER_STEPS + 1, max([1, *numbers(element.get("numOctaves", ""))])))


def refuse_too_complex(root: Element) -> None:
    by_id = {element.get("id"): element for element in root.iter() if not element.tag.endswith("Gradient")}
    known: dict[Element, _Work] = {}

    def parts(element: Element) -> Iterator[Element]:
        yield from (child for child in element if child.tag not in _DRAWN_ONLY_WHERE_USED)
        for key, value in element.items():
            if "#" in value:
                names = [value[1:]] if key == "href" else REFERENCE.findall(value)
                yield from (by_id[name] for name in names if name in by_id)

    def work(element: Element, depth: int) -> _Work:
        if element not in known:
            if depth > MAX_SVG_DEPTH:
                raise too_deep()
            known[element] = _Work(0, 0, 0, 0)  # what refers back to it is not drawn
            total = _Work(1, len(element.get("d") or element.get("points") or ""), _filter_steps(element), 0)
            if inner := [work(part, depth + 1) for part in parts(element)]:
                elements, characters, steps, depths = zip(total, *inner)
                total = _Work(sum(elements), sum(characters), sum(steps), 1 + max(depths))
            known[element] = total
        return known[element]

    whole = work(root, 1)
    if whole.depth > MAX_SVG_DEPTH:
        raise too_deep()
    if whole.elements > MAX_SVG_ELEMENTS:
        raise too_many_elements()
    if whole.path_characters > MAX_SVG_PATH_CHARACTERS:
        raise ArtError(f"draws more than {MAX_SVG_PATH_CHARACTERS:,} characters of paths, which is the limit", SIMPLIFY)
    if whole.filter_steps > MAX_SVG_FILTER_STEPS:
        raise ArtError(f"applies more than {MAX_SVG_FILTER_STEPS:,} filter effects, which is the limit", SIMPLIFY)
