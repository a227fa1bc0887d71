"""A designer's piece: its shape and size, and the theme that its faces are drawn with."""

from collections.abc import Mapping

from deckgen.diagnostics import quoted
from deckgen.diagnostics.finding import LayoutError
from deckgen.scene.box_splits import REST, Gap, grid, split_rows
from deckgen.scene.colour import WHITE
from deckgen.scene.geometry import common, hull, moved_box, moved_outline, onto, paths_in
from deckgen.scene.outlines import bounds_of, grown, joined, separate_parts, without_holes_under
from deckgen.scene.paths import Box
from deckgen.scene.pieces import usual_panels
from deckgen.scene.shapes import NAMED_SHAPES, Shape, boxes_in, named_shape
from deckgen.spec.keys.decks import LARGEST_BOARD, LARGEST_PUNCHED, SMALLEST_PIECE, PieceSpec
from deckgen.theme.theme import Theme

LARGE_KINDS = ("board", "mat")

_USUAL_SIZES = {"token": (20, 20), "tile": (50, 50), "board": (400, 400), "mat": (190, 125), "standee": (30, 45)}
_SAFE = {"board": 6, "mat": 4}
_USUAL_SAFE, _MOST_SAFE = 3, 1 / 6  # the second as a share of the shorter side
_NARROWEST = 3.0  # of any part that a die can cut
_CLEAR_OF_FOLDS = 4
_MOST_CORNERS = 3000
_HOW_TO_DRAW = "Save just its outline, as one closed path in a flat colour."


def piece_theme(spec: PieceSpec, theme: Theme) -> Theme:
    """Raises LayoutError if its keys do not describe a piece that can be made."""
    _refuse_idle_keys(spec)
    shape = _shape(spec, theme)
    _refuse_odd_size(spec, shape.box)
    usual = min(_SAFE.get(spec.kind, _USUAL_SAFE), _MOST_SAFE * min(shape.box.size))
    while spec.safe_mm is None and not grown(shape.outline, -2 * usual):  # a slender shape
        usual /= 2
    margin = usual if spec.safe_mm is None else spec.safe_mm
    if not grown(shape.outline, -margin - 0.5):
        raise LayoutError(f"a margin of {margin:g} mm leaves no safe area", "Use less.", spec.place_of("safe_mm"))
    sides = dict.fromkeys((shape, shape.from_behind))
    return theme.for_piece(shape, margin, {side: _boxes(spec, side, margin) for side in sides})


def panels_of(spec: PieceSpec, box: Box) -> tuple[int, int]:
    return spec.panels or usual_panels(box) if spec.kind == "board" else (1, 1)


def _boxes(spec: PieceSpec, shape: Shape, margin: float) -> Mapping[str, Box]:
    """Names the boxes that its layouts can use. Those for words keep to one panel."""
    boxes = boxes_in(shape, margin)
    inner = boxes["safe"].inset(0.03 * min(boxes["safe"].size))
    heading = min(22, 0.09 * min(inner.size))
    foot = 0.16 * inner.height if any(row.get("text") for row in spec.rows) else 0
    top, field, bottom = split_rows(inner, Gap(0.15 * heading), heading, Gap(0.6 * heading), REST, Gap(foot / 8), foot)
    panels = [panel.inset(_CLEAR_OF_FOLDS) for panel in grid(shape.box, *panels_of(spec, shape.box))]

    def in_one_panel(box: Box) -> Box:
        parts = (common(box, panel) for panel in panels)
        return max(parts, key=lambda part: round(part.width * part.height)) if len(panels) > 1 else box

    return {**boxes, "heading": in_one_panel(top), "field": field, "foot": in_one_panel(bottom)}


def _refuse_idle_keys(spec: PieceSpec) -> None:
    reasons = {
        "height_mm": spec.shape in ("circle", "hexagon") and f"a {spec.shape} has only a width",
        "corner_mm": (spec.shape != "rect" and "it is for a rectangle")
        or (spec.stand == "tube" and "a tube is folded from a plain strip")
        or (spec.kind == "board" and "a board's face is wrapped round square corners"),
        "panels": spec.kind != "board" and "only a board folds",
        "stand": (spec.kind != "standee" and "it is for a standee")
        or (spec.stand == "tube" and spec.shape != "rect" and "only a rectangle folds into a tube"),
        "back": spec.stand == "tube" and "a tube shows its front all round",
    }
    for key, reason in reasons.items():
        is_the_same = key == "height_mm" and spec.shape == "circle" and spec.height_mm == spec.width_mm
        if reason and key in spec.given and not is_the_same:
            raise LayoutError(f"this piece cannot have `{key}`: {reason}", "Remove it.", spec.place_of(key))


def _refuse_odd_size(spec: PieceSpec, box: Box) -> None:
    limits = LARGEST_BOARD if spec.kind in LARGE_KINDS else (LARGEST_PUNCHED, LARGEST_PUNCHED)
    size = f"the {spec.kind} is {box.width:.4g} x {box.height:.4g} mm"
    if any(round(side, 2) > limit for side, limit in zip(sorted(box.size), limits)):
        hint = "Make it in several parts." if spec.kind in LARGE_KINDS else "Make it smaller, or a `board` or a `mat`."
        raise LayoutError(f"{size}, and the limit is {limits[0]} x {limits[1]} mm", hint, spec.place_of("width_mm"))
    if round(min(box.size), 2) < SMALLEST_PIECE:
        message = f"{size}, and the limit is {SMALLEST_PIECE} mm for its shorter side"
        raise LayoutError(message, "Make it larger.", spec.place_of("width_mm"))


def _shape(spec: PieceSpec, theme: Theme) -> Shape:
    usual_width, usual_height = _USUAL_SIZES[spec.kind]
    width = spec.width_mm or usual_width
    for name in NAMED_SHAPES:
        if name == spec.shape:
            height = spec.height_mm or (width * usual_height / usual_width if name == "rect" else None)
            return named_shape(name, width, height, spec.corner_mm)
    return _drawn_shape(spec, theme, width)


def _drawn_shape(spec: PieceSpec, theme: Theme, width: float) -> Shape:
    """Takes the outline of all that an SVG file draws, but for a white ground."""

    def refusal(fault: str, hint: str = _HOW_TO_DRAW) -> LayoutError:
        return LayoutError(f"the shape {quoted(spec.shape)} {fault}", hint, spec.place_of("shape"))

    vectors = theme.art.files[spec.shape].file.vectors()
    placed = paths_in([vectors.symbol] if vectors else [])
    paths = [path._replace(outline=moved_outline(path.outline, matrix)) for path, matrix in placed]
    paths = [path for path in paths if path.stroke or path.fill != WHITE] or paths
    drawn = hull(bounds_of(path.outline) for path in paths) if paths else Box(0, 0, 0, 0)
    if not min(drawn.size):
        raise refusal("is not made of plain paths")
    if spec.height_mm and not spec.width_mm:
        width = spec.height_mm * drawn.width / drawn.height
    box = Box(0, 0, width, spec.height_mm or width * drawn.height / drawn.width)
    _refuse_odd_size(spec, box)
    areas = [(moved_outline(path.outline, onto(drawn, box)), path.is_even_odd) for path in paths]
    outline = without_holes_under(joined(areas), _NARROWEST)
    if (parts := separate_parts(outline)) != 1:
        raise refusal(f"has {parts} separate parts" if parts else "encloses nothing")
    if len(outline) > _MOST_CORNERS:
        raise refusal(f"has {len(outline):,} corners, and the limit is {_MOST_CORNERS:,}", "Simplify its path.")
    if separate_parts(grown(outline, -_NARROWEST / 2)) != 1:
        raise refusal(f"narrows to under {_NARROWEST:g} mm, where it would tear", "Widen that part, or the piece.")
    assert vectors
    return Shape("drawn", box, outline, spec.shape, moved_box(vectors.box, onto(drawn, box)))
