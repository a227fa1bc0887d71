"""Checks a scene as it is drawn: nothing leaves its box or its card, and all text stands out from its ground."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from deckgen.diagnostics import Finding, KeyPath, quoted
from deckgen.scene.colour import NEARLY_OPAQUE, WHITE, Colour, Paint, contrast, distance
from deckgen.scene.geometry import (
    Point,
    extent,
    moved,
    moved_back,
    moved_box,
    overlap,
    overshoot,
    paint_at,
    paint_of,
    then,
)
from deckgen.scene.ink_points import ink_points
from deckgen.scene.items import IDENTITY, Group, Item, Matrix, Symbol, Text
from deckgen.scene.outlines import distance_outside
from deckgen.scene.paths import Box, Outline
from deckgen.scene.translucency import has_translucency

# WCAG's ratio. Its least for large text is 3; the heavy display font stays clear at less.
LEAST_CONTRAST, LEAST_DISPLAY_CONTRAST = 3.0, 2.0
_TOLERANCE = 0.3  # mm
_CLEAR_OF_FOLDS = 1.5
_OF_A_PIECE = "Make the piece larger, move its spaces in, or give it a `front` of your own."
_FULL_SIZE = 0.98  # of an area; what is drawn smaller is a picture of something that is checked by itself
_SAME_COLOUR = 4  # in CIELAB

ColourKeys = Callable[[], Mapping[KeyPath, Colour]]


class Surface(NamedTuple):
    """A face or a page, and the part of it that words and pictures must keep to."""

    name: str
    items: Sequence[Item]
    area: Box
    outline: Outline = ()  # of the safe area, if that is more than the box
    folds: Sequence[Box] = ()
    at: KeyPath = ()  # of a piece, to blame for what our own layouts put in the wrong place


class _Beneath(NamedTuple):
    """What has been drawn so far, at one depth of a scene."""

    items: Sequence[Item]
    drawn: int  # how many of them
    matrix: Matrix
    further: "_Beneath | None"

    @property
    def opacity(self) -> float:
        """That of the group which holds these items."""
        holder = self.further and self.further.items[self.further.drawn]
        return holder.opacity if type(holder) is Group else 1


def inspected(surfaces: Iterable[Surface], colour_keys: ColourKeys) -> list[Finding]:
    """Reports each cause once. `colour_keys` gives the colours that the user has set, to blame faint text on."""
    inspector, found = _Inspector(colour_keys), dict[object, Finding]()
    for surface in surfaces:
        for cause, finding in inspector.walk(surface, surface.items, IDENTITY, None):
            found.setdefault((finding.code, cause), finding)
    return list(found.values())


class _Inspector:
    def __init__(self, colour_keys: ColourKeys) -> None:
        self._colour_keys = cache(colour_keys)
        self._wordless: set[Symbol] = set()  # these have been seen, and are the same on any ground
        self._paint_of_symbol = cache(lambda symbol, point: paint_at(symbol.items, point))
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
                    is_italics = (a, b, d) == (1, 0, 1) and c != 0  # whose lean does not count as straying
                    inner = matrix if is_italics else then(item.matrix, matrix)
                    yield from self.walk(surface, item.items, inner, below)
            elif type(item) is Symbol and item not in self._wordless:
                texts_before = self._texts_met
                yield from self.walk(surface, item.items, matrix, _Beneath(items, index, matrix, beneath))
                if self._texts_met == texts_before:
                    self._wordless.add(item)

    def _group(self, surface: Surface, group: Group, matrix: Matrix) -> Iterator[tuple[object, Finding]]:
        if (bound := group.keeps_to) and (drawn := extent([group])):
            for fault in _strays(group, drawn, bound.box, matrix, surface):
                hint = _move_the_box(surface) if bound.at else _OF_A_PIECE if surface.at else ""
                at = bound.at or surface.at
                yield at or bound.what, Finding("out-of-place", f"{bound.what} {fault}", hint, at)

    def _text(self, surface: Surface, text: Text, beneath: _Beneath) -> Iterator[tuple[object, Finding]]:
        if not (text.words and text.box):  # text that overflows has no box, and a finding of its own
            return
        place = text.at if text.layer_at is None else text.layer_at  # a cell does not choose its place or its ground
        for fault in _strays(text, text.capitals, text.box, beneath.matrix, surface):
            hint = _move_the_box(surface) if text.layer_at else _OF_A_PIECE if surface.at else ""
            cause = place or surface.at or (text.words if text.layer_at is None else text.box)
            yield cause, Finding("out-of-place", f"{quoted(text.words)} {fault}", hint, place or surface.at)
        if any(overlap(moved_box(text.capitals, beneath.matrix), fold) > -_CLEAR_OF_FOLDS for fold in surface.folds):
            message = f"{quoted(text.words)} lies on a fold of {surface.name}"
            yield place or text.at, Finding("on-a-fold", message, _where_the_folds_are(surface), place or text.at)
        needed = LEAST_DISPLAY_CONTRAST if text.is_display else LEAST_CONTRAST
        is_veiled = bool(text.layer_at) and any(map(has_translucency, surface.items))  # only a designer's can be
        if faint := self._too_faint(text, beneath, needed, is_veiled):
            pen, ground = faint
            at = self._blamed(pen, ground) or place
            message = (
                f"{quoted(text.words)} on {surface.name} is {pen.hex} on {ground.hex}, too faint to read: "
                f"its contrast is {contrast(pen, ground):.1f}, and {needed:g} is needed"
            )
            yield at or (pen, ground), Finding("low-contrast", message, at=at)

    def _too_faint(self, text: Text, beneath: _Beneath, needed: float, is_veiled: bool) -> tuple[Colour, Colour] | None:
        """The colours of its letters and their ground, somewhere that they are too alike. One speck is not enough."""
        drawn = text.capitals
        half_letter = min(drawn.height, drawn.width) / 2
        y = drawn.centre[1]

        def shown(colour: Colour | None, point: Point) -> Colour:
            if colour and not (is_veiled or colour.gradient):
                return colour
            return self._shown(colour and paint_of(colour, point), moved(point, beneath.matrix), beneath, is_veiled)

        def is_faint(point: Point, against: Colour | None = None) -> bool:
            return contrast(shown(text.colour, point), shown(against, point)) < needed

        for x in sorted({drawn.x + half_letter, drawn.centre[0], drawn.right - half_letter}):
            if (not text.halo or is_faint((x, y), text.halo)) and is_faint((x, y)):
                step = 0.7 * half_letter
                if sum(map(is_faint, ((x - step, y), (x + step, y), (x, y - step), (x, y + step)))) > 1:
                    return shown(text.colour, (x, y)), shown(None, (x, y))
        return None

    def _shown(self, paint: Paint | None, point: Point, beneath: _Beneath | None, is_veiled: bool) -> Colour:
        """What the finished face shows at that point, if that is painted there in place of the text."""
        while beneath:
            local = point if beneath.matrix is IDENTITY else moved_back(point, beneath.matrix)
            for item in reversed(beneath.items[: beneath.drawn]) if not paint or paint.opacity < 1 else ():
                if type(item) is not Text and (under := self._paint_of(item, local)):
                    paint = paint.over(under) if paint else under
                    if paint.opacity == 1:
                        break
            if is_veiled:
                veil = paint_at(beneath.items[beneath.drawn + 1 :], local)
                paint = veil.over(paint) if veil and veil.opacity < NEARLY_OPAQUE else paint  # or it is `hidden-text`
                paint = paint and paint.faded(beneath.opacity)
            elif paint and paint.opacity == 1:
                return paint.colour
            beneath = beneath.further
        return paint.over(Paint(WHITE)).colour if paint else WHITE

    def _paint_of(self, item: Item, point: Point) -> Paint | None:
        return self._paint_of_symbol(item, point) if type(item) is Symbol else paint_at((item,), point)

    def _blamed(self, *colours: Colour) -> KeyPath:
        """The key of the user's that gives one of them, perhaps lightened or darkened."""
        misses = {
            at: min(distance(tone, colour) + step for step, tone in _tones(chosen) for colour in colours)
            for at, chosen in self._colour_keys().items()
        }
        return min((at for at in misses if misses[at] < _SAME_COLOUR), key=misses.__getitem__, default=())


def _tones(colour: Colour) -> Iterator[tuple[float, Colour]]:
    for step in range(19):
        yield from ((step / 20, tone(step / 20)) for tone in (colour.tint, colour.shade))


def _strays(item: Item, drawn: Box, box: Box, matrix: Matrix, surface: Surface) -> Iterator[str]:
    """Says how far what is drawn leaves its box, or else the safe area, if it does."""
    past_safe = overshoot(moved_box(drawn, matrix), surface.area)
    if surface.outline and past_safe > _TOLERANCE:
        past_safe = max((distance_outside(surface.outline, point) for point in ink_points([item], matrix)), default=0)
    for reach, edge in ((overshoot(drawn, box), "its box"), (past_safe, "the safe area")):
        if reach > _TOLERANCE:
            yield f"on {surface.name} reaches {reach:.1f} mm out of {edge}"
            return


def _where_the_folds_are(surface: Surface) -> str:
    places = (f"{fold.y:.4g} mm down" if fold.width else f"{fold.x:.4g} mm across" for fold in surface.folds)
    return f"Move the words, or change `panels`. The folds lie {', '.join(places)}."


def _move_the_box(surface: Surface) -> str:
    area = ", ".join(f"{round(length, 1):g}" for length in surface.area)
    return f"Move the layer's box, or make it smaller, so that it lies within [{area}]."
