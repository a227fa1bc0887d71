"""Checks a scene as it is drawn: nothing leaves its box or its card, and all text stands out from its ground."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from deckgen.diagnostics import Finding, KeyPath, quoted
from deckgen.scene.colour import WHITE, Colour, contrast, distance
from deckgen.scene.geometry import Point, colour_at, extent, moved, moved_back, moved_box, overshoot, then
from deckgen.scene.items import IDENTITY, Group, Item, Matrix, Symbol, Text
from deckgen.scene.paths import Box

# WCAG's ratio. Its least for large text is 3; the heavy display font stays clear at less.
LEAST_CONTRAST, LEAST_DISPLAY_CONTRAST = 3.0, 2.0
_TOLERANCE = 0.3  # mm
_FULL_SIZE = 0.98  # of an area; what is drawn smaller is a picture of something that is checked by itself
_SAME_COLOUR = 4  # in CIELAB

ColourKeys = Callable[[], Mapping[KeyPath, Colour]]


class Surface(NamedTuple):
    """A face or a page, and the part of it that words and pictures must keep to."""

    name: str
    items: Sequence[Item]
    area: Box


class _Beneath(NamedTuple):
    """What has been drawn so far, at one depth of a scene."""

    items: Sequence[Item]
    drawn: int  # how many of them
    matrix: Matrix
    further: "_Beneath | None"


def inspected(surfaces: Iterable[Surface], colour_keys: ColourKeys) -> list[Finding]:
    """`colour_keys` gives the colours that the user has set, to blame faint text on. A cause is reported once."""
    inspector, found = _Inspector(colour_keys), dict[object, Finding]()
    for surface in surfaces:
        for cause, finding in inspector.walk(surface, surface.items, IDENTITY, None):
            found.setdefault((finding.code, cause), finding)
    return list(found.values())


class _Inspector:
    def __init__(self, colour_keys: ColourKeys) -> None:
        self._colour_keys = cache(colour_keys)
        self._wordless: set[Symbol] = set()  # these have been seen, and are the same on any ground
        self._grounds: dict[tuple[Symbol, Point], Colour | None] = {}
        self._texts_met = 0

    def walk(
        self, surface: Surface, items: Sequence[Item], matrix: Matrix, beneath: _Beneath | None
    ) -> Iterator[tuple[object, Finding]]:
        for index, item in enumerate(items):
            if type(item) is Text:
                self._texts_met += 1
                yield from self._text(surface, item, _Beneath(items, index, matrix, beneath))
            elif type(item) is Group:
                yield from self._group(surface, item, matrix) if item.keeps_to else ()
                a, b, c, d, _, _ = item.matrix
                if abs(a * d - b * c) > _FULL_SIZE:
                    below = _Beneath(items, index, matrix, beneath)
                    yield from self.walk(surface, item.items, then(item.matrix, matrix), below)
            elif type(item) is Symbol and item not in self._wordless:
                texts_before = self._texts_met
                yield from self.walk(surface, item.items, matrix, _Beneath(items, index, matrix, beneath))
                if self._texts_met == texts_before:
                    self._wordless.add(item)

    def _group(self, surface: Surface, group: Group, matrix: Matrix) -> Iterator[tuple[object, Finding]]:
        if group.keeps_to and (drawn := extent([group])):
            yield from _strays(group.keeps_to.what, group.keeps_to.at, drawn, group.keeps_to.box, matrix, surface)

    def _text(self, surface: Surface, text: Text, beneath: _Beneath) -> Iterator[tuple[object, Finding]]:
        if not (text.words and text.box):  # text that overflows has no box, and a finding of its own
            return
        drawn, needed = text.capitals, LEAST_DISPLAY_CONTRAST if text.is_display else LEAST_CONTRAST
        yield from _strays(text.words, text.at, drawn, text.box, beneath.matrix, surface, is_text=True)
        first_letter = min(drawn.height, drawn.width) / 2
        for x in {drawn.x + first_letter, drawn.right - first_letter}:
            ground = self._ground(moved((x, drawn.centre[1]), beneath.matrix), beneath)
            if (ratio := contrast(text.colour, ground)) < needed:
                at = self._blamed(text.colour, ground) or text.at
                message = (
                    f"{quoted(text.words)} on {surface.name} is {text.colour.hex} on {ground.hex}, too faint to read: "
                    f"its contrast is {ratio:.1f}, and {needed:g} is needed"
                )
                yield at or (text.colour, ground), Finding("low-contrast", message, at=at)
                return

    def _ground(self, point: Point, beneath: _Beneath | None) -> Colour:
        while beneath:
            local = point if beneath.matrix is IDENTITY else moved_back(point, beneath.matrix)
            for item in reversed(beneath.items[: beneath.drawn]):
                if type(item) is not Text and (colour := self._colour_of(item, local)):
                    return colour
            beneath = beneath.further
        return WHITE

    def _colour_of(self, item: Item, point: Point) -> Colour | None:
        if type(item) is not Symbol:
            return colour_at((item,), point)
        if (item, point) not in self._grounds:
            self._grounds[item, point] = colour_at(item.items, point)
        return self._grounds[item, point]

    def _blamed(self, *colours: Colour) -> KeyPath:
        """The key of the user's that gives one of them, perhaps lightened or darkened."""
        misses = {
            at: min(distance(tone, colour) + step for step, tone in _tones(own) for colour in colours)
            for at, own in self._colour_keys().items()
        }
        return min((at for at in misses if misses[at] < _SAME_COLOUR), key=misses.__getitem__, default=())


def _tones(colour: Colour) -> Iterator[tuple[float, Colour]]:
    for step in range(19):
        yield from ((step / 20, tone(step / 20)) for tone in (colour.tint, colour.shade))


def _strays(
    what: str, at: KeyPath, drawn: Box, box: Box, matrix: Matrix, surface: Surface, is_text: bool = False
) -> Iterator[tuple[object, Finding]]:
    for reach, edge in (
        (overshoot(drawn, box), "its box"),
        (overshoot(moved_box(drawn, matrix), surface.area), "the safe area"),
    ):
        if reach > _TOLERANCE:
            message = f"{quoted(what) if is_text else what} on {surface.name} reaches {reach:.1f} mm out of {edge}"
            yield at or what, Finding("out-of-place", message, at=at)
            return
