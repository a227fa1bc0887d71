"""Points at which a drawing leaves ink, for judging it against an outline that is no box."""

from collections.abc import Iterable, Iterator
from itertools import product

from deckgen.scene.geometry import Point, encloses, flattened, moved, then
from deckgen.scene.items import Art, Group, Item, Matrix, Path, Symbol, Text
from deckgen.scene.lettering import letter_outlines
from deckgen.scene.outlines import rings_of

_SAMPLES = [(step + 0.5) / 32 for step in range(32)]  # across an art file, and down it


def ink_points(items: Iterable[Item], matrix: Matrix) -> Iterator[Point]:
    for item in items:
        if type(item) is Group:
            points = ink_points(item.items, (1, 0, 0, 1, 0, 0))
            inner = then(item.matrix, matrix)
            yield from (moved(point, inner) for point in points if not item.clip or encloses(item.clip, *point))
        elif type(item) is Symbol:
            yield from ink_points(item.items, matrix)
        elif type(item) is Path and item.outline and (item.fill or item.stroke):
            yield from (moved(point, matrix) for ring in rings_of(item.outline) for point in ring)
        elif type(item) is Text:
            rings = (ring for letter in letter_outlines([item]) for ring in flattened(letter, 2)[1])
            yield from (moved(point, matrix) for ring in rings for point in ring)
        elif type(item) is Art:
            x, y, width, height = item.box
            for across, down in product(_SAMPLES, repeat=2):
                if (paint := item.source.paint_at(across, down)) and paint.opacity > 0.5:
                    yield moved((x + across * width, y + down * height), matrix)
