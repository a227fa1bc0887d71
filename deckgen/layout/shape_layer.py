"""Draws a `shape` layer."""

import math
from collections.abc import Iterator, Sequence

from deckgen.diagnostics.finding import LayoutError
from deckgen.illustration.elements import disc, sunburst
from deckgen.layout.layers import Card, LayerArt
from deckgen.scene.component import BLEED
from deckgen.scene.geometry import Point, flattened, moved, onto
from deckgen.scene.items import Item, Path, clipped
from deckgen.scene.outlines import grown
from deckgen.scene.paths import Box, Outline, ellipse, line, polygon, polyline, rectangle
from deckgen.scene.polygons import regular, rounded, rounded_box
from deckgen.theme.file_pictures import aligned

RECTANGLES = ("rect", "panel", "rays")
OUTLINES = ("outline", "safe-outline")
POLYGONS = ("polygon", "hexagon", "star")

_STAR_DEPTH = 0.55


class ShapeLayer(LayerArt):
    def check(self) -> None:
        spec = self.spec
        if spec.shape == "polygon" and len(spec.points) < 3 and (spec.points or "sides" not in spec.given):
            hint = "Give `sides: 5`, or three corners or more as `points: [[0, 0], [10, 0], [5, 8]]`."
            raise LayoutError("a polygon needs its `sides` or its `points`", hint, self.layer.at("points"))
        self._check_corners(len(self._points_in(self.box)) if spec.shape in POLYGONS else 4)
        self._check_lengths()

    def _drawn(self, box: Box, card: Card) -> Sequence[Item]:
        spec = self.spec
        box = self._padded(box)
        outline = self._edge(box, card)
        is_regular = spec.shape == "circle" or spec.shape in POLYGONS or spec.points
        return self._with_gradients(self._marks(outline, box, card), flattened(outline)[0] if is_regular else box, card)

    def _marks(self, outline: Outline, box: Box, card: Card) -> list[Item]:
        spec = self.spec
        if spec.shape == "line":
            return self._outline(
                outline, self.paint("fill", card) if spec.fill and not spec.stroke else self._stroke(card)
            )
        fill = self.paint("fill", card) if spec.fill or spec.stroke else card.main
        stroke = self._stroke(card)
        items: list[Item] = []
        if spec.shape == "rays":
            hub = self.theme.boxes.get("middle", box) if self.fills_face else box
            reach = sum(self.theme.card.centre) + math.dist(hub.centre, box.centre)
            rays = sunburst(self.theme, hub.centre, reach, fill) if fill else []
            items = [clipped(rays, outline)] if rays else []
            fill = None
        if spec.shape == "outline" and not any(spec.padding_mm):
            ground = [Path(rectangle(self.theme.card.inset(-BLEED)), fill)] if fill else []
            return [*ground, *(self._border_along_cut(stroke) if stroke else ())]
        if self.fills_face and spec.shape in RECTANGLES:
            return [*items, *([Path(outline, fill)] if fill else []), *self._border(stroke)]
        return [*items, *self._outline(outline, stroke, fill)]

    def _edge(self, box: Box, card: Card) -> Outline:
        shape = self.spec.shape
        if shape in OUTLINES:
            return self._along_the_cut()
        if shape == "circle":
            return disc(aligned(box, min(box.size), min(box.size), self._shares))
        if shape == "ellipse":
            return ellipse(*box.centre, box.width / 2, box.height / 2)
        if shape == "line":
            return polyline(self._points_in(box)) if self.spec.points else self._line_along(box)
        if shape == "polygon" and self.spec.points and not any(self._corners):
            return polygon(self._with_bleed(self._points_in(box)))
        if shape in POLYGONS:
            return rounded(self._points_in(box), self._corners)
        return rounded_box(self._bled(box), [0] if self.fills_face else self._corners)

    def _along_the_cut(self) -> Outline:
        spec = self.spec
        if len(spec.padding_mm) > 1:
            raise LayoutError("an outline has one padding all round", "Give one length.", self.layer.at("padding_mm"))
        depth = sum(spec.padding_mm) + (self.theme.safe_mm if spec.shape == "safe-outline" else 0)
        if not (outline := grown(self.theme.cut, -depth or BLEED)):
            raise LayoutError("the padding leaves nothing of the outline", "Use less.", self.layer.at("padding_mm"))
        return outline

    def _with_bleed(self, corners: list[Point]) -> Iterator[Point]:
        """Goes round a polygon, stepping out into the bleed along each side that lies at the cut."""
        is_upright = self.placing.is_upright and not self.spec.turn % 360
        beyond = [self._bled(Box(*corner, 0, 0)) if is_upright else Box(*corner, 0, 0) for corner in corners]
        moves = [(box.x + box.right - 2 * x, box.y + box.bottom - 2 * y) for box, (x, y) in zip(beyond, corners)]
        for index, (x, y) in enumerate(corners):
            own = moves[index]
            before, after = (
                [step if step * other > 0 else 0 for step, other in zip(own, moves[neighbour % len(corners)])]
                for neighbour in (index - 1, index + 1)
            )
            between = own if any(before) and any(after) else (0, 0)
            yield from dict.fromkeys((x + across, y + down) for across, down in (before, between, after))

    def _line_along(self, box: Box) -> Outline:
        x, y = aligned(box, 0, 0, self._shares)[:2]
        whole = self._bled(box)
        return line(whole.x, y, whole.right, y) if box.width >= box.height else line(x, whole.y, x, whole.bottom)

    def _points_in(self, box: Box) -> list[Point]:
        """Gives its own points; or those of a regular shape, as large as fits."""
        spec = self.spec
        if spec.points and spec.shape in ("polygon", "line"):
            return [(box.x + x, box.y + y) for x, y in spec.points]
        depth = spec.depth or _STAR_DEPTH if spec.shape == "star" else None
        points = regular(6 if spec.shape == "hexagon" else spec.sides, depth)
        drawn, _ = flattened(polygon(points))
        scale = min(box.width / drawn.width, box.height / drawn.height)
        matrix = onto(drawn, aligned(box, drawn.width * scale, drawn.height * scale, self._shares))
        return [moved(point, matrix) for point in points]
