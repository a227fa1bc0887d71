"""Lines for a die maker or a cutting machine, at true size, with nothing else that could be taken for one."""

from collections.abc import Iterator

from deckgen.export.svg import true_size_drawing
from deckgen.scene.colour import CREASE, CUT
from deckgen.scene.component import Die
from deckgen.scene.geometry import moved_outline
from deckgen.scene.paths import CLOSE, Box, Outline, strokes
from deckgen.scene.svg_terms import path_data


def write_die_svg(die: Die, page: Box, title: str) -> bytes:
    """Writes a group for the cuts and one for the creases, named as their spot colours are."""
    drawing = true_size_drawing(page, title)
    for outline, colour in ((die.cuts, CUT), (die.folds, CREASE)):
        if outline:
            group = drawing.add(drawing.g(id=colour.spot, fill="none", stroke=colour.hex, stroke_width=0.25))
            for stroke in strokes(outline):
                group.add(drawing.path(path_data(stroke)))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


def write_die_dxf(die: Die, page: Box) -> bytes:
    """Writes DXF release 12, in mm from the page's lower left corner. A die's curves are all arcs, and stay so."""
    pairs: list[tuple[int, object]] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    pairs += [(9, "$INSUNITS"), (70, 4), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for outline, layer in ((die.cuts, CUT.spot), (die.folds, CREASE.spot)):
        for stroke in strokes(moved_outline(outline, (1, 0, 0, -1, 0, page.height))):
            pairs += [(0, "POLYLINE"), (8, layer), (66, 1), (70, int(stroke[-1] == CLOSE)), (10, 0), (20, 0), (30, 0)]
            for place, bulge in _vertices(stroke):
                x, y = f"{place.real:.4f}", f"{place.imag:.4f}"
                pairs += [(0, "VERTEX"), (8, layer), (10, x), (20, y), (42, f"{bulge:.8f}")]
            pairs += [(0, "SEQEND"), (8, layer)]
    return "".join(f"{code}\r\n{value}\r\n" for code, value in (*pairs, (0, "ENDSEC"), (0, "EOF"))).encode()


def _vertices(stroke: Outline) -> Iterator[tuple[complex, float]]:
    """Gives each point with the bulge of the way to the next: how far that swings right, against half its length."""
    steps = [[complex(*point) for point in zip(values[::2], values[1::2])] for _, values in stroke if values]
    for (*_, start), onward in zip(steps, [*steps[1:], steps[0]]):
        if len(onward) == 3:
            middle = (start + 3 * onward[0] + 3 * onward[1] + onward[2]) / 8
            yield start, -2 * ((middle - start) / (onward[2] - start)).imag
        elif abs(onward[0] - start) > 1e-6:
            yield start, 0
