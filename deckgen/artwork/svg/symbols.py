"""One symbol of a sprite sheet, as an SVG file of its own."""

import math
from collections.abc import Iterable
from functools import lru_cache
from xml.etree.ElementTree import Element, tostring

from deckgen.artwork.limits import ArtError
from deckgen.artwork.svg.cleaner import Cleaned
from deckgen.artwork.svg.complexity import REFERENCE
from deckgen.artwork.svg.parser import parse
from deckgen.artwork.svg.renderer import tried
from deckgen.artwork.svg.values import length, numbers
from deckgen.diagnostics import quoted, suggest
from deckgen.scene.geometry import hull, moved_box, onto
from deckgen.scene.paths import Box

_OF_THE_FRAME = ("id", "x", "y", "width", "height", "viewBox", "preserveAspectRatio", "display", "visibility")
_SEARCH_SIDE = 1000  # pixels
_SEARCHED_WITHOUT_A_SIZE = Box(-1000, -1000, 3000, 3000)


class _Sheet:
    def __init__(self, data: bytes) -> None:
        self.root = parse(data)
        for parent in list(self.root.iter()):
            parent[:] = [child for child in parent if child.tag]  # what is not SVG's has no tag to be written with
        self.by_id = {name: element for element in reversed(list(self.root.iter())) if (name := element.get("id"))}
        self.parents = {child: parent for parent in self.root.iter() for child in parent}
        self.styles = list(self.root.iter("style"))

    def needed_by(self, elements: Iterable[Element]) -> list[Element]:
        """Lists all that they refer to, however indirectly."""
        needed: dict[Element, None] = {}
        waiting = [*elements, *self.styles]
        while waiting:
            for element in waiting.pop().iter():
                names = REFERENCE.findall(" ".join([*element.attrib.values(), element.text or ""]))
                for other in map(self.by_id.get, [*names, element.get("href", "").removeprefix("#")]):
                    if other is not None and other not in needed:
                        needed[other] = None
                        waiting.append(other)
        within_others = {inner for element in needed for child in element for inner in child.iter()}
        return [element for element in needed if element not in within_others]


_sheet = lru_cache(maxsize=2)(_Sheet)


def symbol_alone(data: bytes, name: str) -> bytes:
    """Takes a `symbol`, a `view`, or any group or shape. One with no frame of its own is cropped to what it draws."""
    sheet = _sheet(data)
    found = sheet.by_id.get(name)
    if found is None:
        alike = [other for other in sheet.by_id if other.lower() == name.lower()]
        if len(alike) != 1:
            hint = suggest(name, reversed(sheet.by_id)) if sheet.by_id else "Give that drawing an id in the file."
            raise ArtError(f"names the symbol {quoted(name)}, which the file does not have", hint)
        found = sheet.by_id[alike[0]]
    is_framed = found.tag in ("symbol", "svg", "view")
    drawn = list(sheet.root) if found.tag == "view" else [_as_group(found, found) if is_framed else _shown(found)]
    outer = found
    while not is_framed and (outer := sheet.parents[outer]) is not sheet.root:
        drawn = [_as_group(outer, drawn)]
    root = _as_group(sheet.root, drawn)
    root.tag = "svg"
    root.insert(0, definitions := Element("defs"))
    definitions.extend([*sheet.styles, *sheet.needed_by(drawn)])
    frame = (_frame_of(found) if is_framed else None) or _drawn_part(root, _frame_of(sheet.root))
    if is_framed and found.get("overflow") == "visible":
        frame = hull([frame, _drawn_part(root, frame)])
    root.set("viewBox", " ".join(map(str, frame)))
    return tostring(root, encoding="unicode").encode()


def _as_group(element: Element, children: Iterable[Element]) -> Element:
    """Makes a group with the element's style, but not its frame."""
    group = _shown(element)
    group.tag = "g"
    group.attrib = {key: value for key, value in group.items() if key not in _OF_THE_FRAME}
    group[:] = list(children)
    return group


def _shown(element: Element) -> Element:
    """Copies an element, less what hides it, since a sheet is usually hidden."""
    styles = [
        part for part in element.get("style", "").split(";") if part.partition(":")[0].strip() not in _OF_THE_FRAME
    ]
    copy = Element(element.tag, {key: value for key, value in element.items() if key not in ("display", "style")})
    copy.attrib |= {"style": ";".join(styles)} if any(styles) else {}
    copy.text = element.text
    copy.extend(element)
    return copy


def _frame_of(element: Element) -> Box | None:
    corners = numbers(element.get("viewBox", ""))
    try:
        corners = corners or [0, 0, length(element.get("width", "")), length(element.get("height", ""))]
    except ValueError:
        return None
    return Box(*corners) if len(corners) == 4 and 0 < min(corners[2:]) <= max(corners[2:]) < math.inf else None


def _drawn_part(root: Element, sheet: Box | None) -> Box:
    """Finds the box round what it draws, by drawing it: first on the whole sheet, and then close up."""
    part = sheet.inset(-max(sheet.size) / 2) if sheet else _SEARCHED_WITHOUT_A_SIZE
    for margin in (2, 0):
        frame = {"viewBox": " ".join(map(str, part)), "preserveAspectRatio": "none"}
        svg = Cleaned(tostring(root, encoding="unicode").encode())
        svg.root.attrib |= frame | {"width": str(_SEARCH_SIDE), "height": str(_SEARCH_SIDE)}
        if not (painted := tried(svg.text(), svg.has_text).image.getbbox()):
            raise ArtError("names a part of the file that draws nothing", "Name a symbol, a group or a shape.")
        left, top, right, bottom = painted
        pixels = Box(left, top, right - left, bottom - top).inset(-margin)
        part = moved_box(pixels, onto(Box(0, 0, _SEARCH_SIDE, _SEARCH_SIDE), part))
    return part
