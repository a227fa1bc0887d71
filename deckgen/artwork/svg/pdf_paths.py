"""The PDF that typst makes of an SVG, as a scene. A drawing that a scene cannot hold is left to pixels."""

import io
import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import pikepdf

from deckgen.artwork.svg.pdf_gradients import colour_of, gradient_colour, matrix_of
from deckgen.scene.colour import BLACK, Colour
from deckgen.scene.geometry import least_stretch, moved_outline, then, undone
from deckgen.scene.items import CAPS, IDENTITY, JOINS, Group, Item, Matrix, Path, Pen, Symbol, Vectors, clipped
from deckgen.scene.paths import Box, Outline, Segment, strokes
from deckgen.scene.translucency import with_opacity

# Operands and an operator. In a drawing, typst writes only numbers and names; pikepdf takes far longer to read them.
_INSTRUCTION = re.compile(r"([^A-Za-z/]*(?:/\w+\s)?)([A-Za-z*]+)")
_SEGMENTS = {"m": "M", "l": "L", "c": "C", "h": "Z"}
_FILLING, _STROKING = ("f", "f*", "B", "B*"), ("S", "B", "B*")
_FURTHEST = 2500  # from the picture, for a point that a PDF reader must still take
_DEEPEST = 60  # groups, since whatever draws a scene calls itself for each
_NO_AREA = 1e-6
_NEARLY_ROUND = 0.99  # for a pen

# A drawing that is more work than this, in bytes of operators, would be slow here and for whatever prints it.
_MOST_WORK, _WORK_OF_A_BLEND, _WORK_OF_A_DASH = 8_000_000, 2000, 40


class _Work:
    done: float = 0

    def add(self, amount: float) -> None:
        self.done += amount
        if self.done > _MOST_WORK:
            raise ValueError("too much work")


class _State(NamedTuple):
    work: _Work
    matrix: Matrix
    form: Any  # or page, whose resources are in use
    form_matrix: Matrix  # from which its patterns count
    depth: int = 0
    fill: Any = BLACK  # a colour, or a pattern
    stroke: Any = BLACK
    fill_opacity: float = 1
    stroke_opacity: float = 1
    fading: Any = None  # the shading of a gradient's opacity
    width: float = 1
    dash: tuple[float, ...] = ()
    pen: Pen = Pen()

    def resource(self, kind: str, name: str) -> Any:
        return self.form["/Resources"][kind][name]


def as_vectors(pdf: bytes, box: Box) -> Vectors | None:
    """Reads a PDF's one page, which has as many points as the box has units."""
    upright = 1, 0, 0, -1, 0, box.height
    try:
        with pikepdf.open(io.BytesIO(pdf)) as document:
            items = _form(_State(_Work(), upright, document.pages[0].obj, upright))
    except (ValueError, LookupError, ArithmeticError, pikepdf.PdfError):
        return None
    return Vectors(Symbol(items), box)


def _form(state: _State) -> list[Item]:
    content = state.form.get("/Contents", state.form).read_bytes().decode()
    state.work.add(len(content))
    return _items(iter(_INSTRUCTION.findall(content.replace("[", " ").replace("]", " "))), state)


def _items(instructions: Iterator[tuple[str, str]], state: _State) -> list[Item]:
    """Reads up to the end of the present graphics state."""
    if state.depth > _DEEPEST:
        raise ValueError("deep")
    items: list[Item] = []
    outline: list[Segment] = []
    deeper = state.depth + 1
    for written, operator in instructions:
        operands = written.split()
        if operator == "h" and outline[-1][0] == "M":  # a dot, which pdfium draws only as a line of no length
            outline.append(("L", outline[-1][1]))
        elif operator in _SEGMENTS:
            outline.append((_SEGMENTS[operator], tuple(map(float, operands))))
        elif operator in _FILLING or operator in _STROKING:
            items += _painted(operator, tuple(outline), state)
            outline = []
        elif operator == "q":
            items += _items(instructions, state._replace(depth=deeper))
        elif operator == "Q":
            break
        elif operator == "W":
            clip, within = _placed(tuple(outline), state.matrix), _items(instructions, state._replace(depth=deeper))
            return [*items, clipped(within, clip)] if clip else items
        elif operator == "Do":
            items += _group(state.resource("/XObject", operands[0]), state)
        else:
            state = _changed(state, operator, operands)
    return items


def _changed(state: _State, operator: str, operands: Sequence[str]) -> _State:
    match operator:
        case "cs" | "CS" | "n":
            return state
        case "cm":
            return state._replace(matrix=then(matrix_of(operands), state.matrix))
        case "scn" | "SCN":
            is_pattern = operands[0].startswith("/")
            paint = state.resource("/Pattern", operands[0]) if is_pattern else colour_of(operands)
            return state._replace(fill=paint) if operator == "scn" else state._replace(stroke=paint)
        case "gs":
            return _with_graphics_state(state, state.resource("/ExtGState", operands[0]))
        case "w":
            return state._replace(width=float(operands[0]))
        case "J":
            return state._replace(pen=state.pen._replace(cap=CAPS[int(operands[0])]))
        case "j":
            return state._replace(pen=state.pen._replace(join=JOINS[int(operands[0])]))
        case "M":
            return state._replace(pen=state.pen._replace(miter_limit=float(operands[0])))
        case "d":
            pen = state.pen._replace(dash_offset=float(operands[-1]))
            return state._replace(dash=tuple(map(float, operands[:-1])), pen=pen)
    raise ValueError(operator)


def _with_graphics_state(state: _State, settings: Any) -> _State:
    if settings.get("/BM", "/Normal") != "/Normal":
        raise ValueError("a blend mode")
    if "/SMask" in settings:
        (shading,) = settings["/SMask"]["/G"]["/Resources"]["/Shading"].values()  # any other mask has none
        state = state._replace(fading=shading)
        state.work.add(_WORK_OF_A_BLEND)
    return state._replace(
        fill_opacity=float(settings.get("/ca", state.fill_opacity)),
        stroke_opacity=float(settings.get("/CA", state.stroke_opacity)),
    )


def _group(form: Any, state: _State) -> Sequence[Item]:
    if form["/Subtype"] != "/Form" or state.fading is not None:
        raise ValueError("an image or a mask")
    state.work.add(_WORK_OF_A_BLEND)
    matrix = then(matrix_of(form.get("/Matrix", IDENTITY)), state.matrix)
    return _faded(_form(_State(state.work, matrix, form, matrix, state.depth + 1)), state.fill_opacity)


def _painted(operator: str, outline: Outline, state: _State) -> Iterator[Item]:
    placed = _placed(outline, state.matrix)
    # Filling a straight line shows nothing in SVG, and a hairline in PDF.
    if operator in _FILLING and (area := tuple(step for part in strokes(placed) if _has_area(part) for step in part)):
        fill = _colour(state.fill, state, IDENTITY)
        yield from _faded([Path(area, fill, is_even_odd=operator.endswith("*"))], state.fill_opacity)
    if operator in _STROKING and placed:
        yield from _faded([_line(placed, state)], state.stroke_opacity)


def _line(placed: Outline, state: _State) -> Item:
    a, b, c, d, _, _ = state.matrix
    scale = math.sqrt(abs(a * d - b * c))
    if state.dash:
        points = [point for _, values in placed for point in zip(values[::2], values[1::2])]
        length = sum(map(math.dist, points, [*points[1:], points[0]]))
        state.work.add(_WORK_OF_A_DASH * length / (least_stretch(state.matrix) * sum(state.dash)))
    is_stretched = least_stretch(state.matrix) < _NEARLY_ROUND * scale
    stretch = (a / scale, b / scale, c / scale, d / scale, 0, 0) if is_stretched else IDENTITY  # of the pen
    line = Path(
        moved_outline(placed, undone(stretch)) if is_stretched else placed,
        stroke=_colour(state.stroke, state, undone(stretch)),
        width=state.width * scale,
        dash=tuple(scale * part for part in state.dash),
        pen=state.pen._replace(dash_offset=scale * state.pen.dash_offset),
    )
    return Group((line,), stretch) if is_stretched else line


def _colour(paint: Any, state: _State, to_mark: Matrix) -> Colour:
    if isinstance(paint, Colour):
        return paint
    return gradient_colour(paint, state.fading, then(state.form_matrix, to_mark))


def _faded(items: list[Item], opacity: float) -> Sequence[Item]:
    if not opacity:
        return []
    return with_opacity(items, opacity) if opacity < 1 else items


def _placed(outline: Outline, matrix: Matrix) -> Outline:
    placed = moved_outline(outline, matrix)
    if not max(map(abs, _numbers_in(placed)), default=0) < _FURTHEST:
        raise ValueError("far")
    return placed


def _has_area(part: Outline) -> bool:
    numbers = _numbers_in(part)
    first, *others = map(complex, numbers[::2], numbers[1::2])
    reach = max([point - first for point in others], key=abs, default=0j)
    return any(abs(((point - first) * reach.conjugate()).imag) > _NO_AREA * abs(reach) ** 2 for point in others)


def _numbers_in(outline: Outline) -> list[float]:
    return [number for _, numbers in outline for number in numbers]
