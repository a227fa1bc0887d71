"""What a file holds only once: its symbols, and its art, as paths or as the pixels that its largest use needs."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckgen.running.progress import counted_off
from deckgen.running.threads import in_threads
from deckgen.scene.appearances import Appearance, appearances
from deckgen.scene.geometry import hull, least_stretch, moved_box, onto, paths_in
from deckgen.scene.items import MM_PER_INCH, MM_PER_PT, Art, Artwork, Group, Item, Matrix, Path, Shadow, Symbol, Vectors
from deckgen.scene.paths import Box
from deckgen.scene.pixels import PixelBox, Pixels, PixelSize
from deckgen.scene.rewrites import rewritten

PRINT_PPI, SCREEN_PPI = 300, 200
THINNEST_PRESS_LINE_PT = 0.27

_SHARPER_FOR_DRAWINGS, _SHARP_UP_TO = 2, 2_100_000  # hard edges show their pixels sooner than a photo does
_MOST_DRAWN_PIXELS = 80_000_000
_WORTH_CROPPING = 0.8  # of its area
_FAINT, _MOST_FAINT_LINES = 0.1, 100  # so many hairlines are shading, and would not add up to its tone


class Sampling(NamedTuple):
    """Part of a piece of art, at a size."""

    source: Artwork
    size: PixelSize
    part: PixelBox

    def pixels(self) -> Pixels:
        return self.source.pixels(self.size, self.part)

    def place_in(self, whole: Box) -> Box:
        left, top, right, bottom = self.part
        return moved_box(Box(left, top, right - left, bottom - top), onto(Box(0, 0, *self.size), whole))


def survey(items: Sequence[Item], ppi: float) -> tuple[Counter[Symbol], dict[Artwork, Vectors | Sampling]]:
    """How often each symbol appears, looking inside it only once; and the form of each piece of art."""
    uses = Counter[Symbol]()
    waiting = list(items)
    has_art = False
    while waiting:
        item = waiting.pop()
        if type(item) is Group or type(item) is Shadow:
            waiting += item.items
        elif type(item) is Symbol:
            uses[item] += 1
            if uses[item] == 1:
                waiting += item.items
        elif type(item) is Art:
            has_art = True
    return uses, art_forms(items, ppi) if has_art else {}


def art_forms(items: Iterable[Item], ppi: float) -> dict[Artwork, Vectors | Sampling]:
    """Chooses paths or pixels for each piece of art. Art that clips hide wholly is left out."""
    by_source: dict[Artwork, list[Appearance]] = {}
    for appearance in appearances(items):
        by_source.setdefault(appearance.art.source, []).append(appearance)
    # The variants of a file share its paths, so one thread makes them all.
    by_file: dict[str, list[Artwork]] = {}
    for source, shown in by_source.items():
        if source.is_scalable:
            by_file.setdefault(shown[0].file_key, []).append(source)
    drawings = list(by_file.values())
    converted = in_threads(lambda variants: {each: _vectors(each, by_source[each]) for each in variants}, drawings)
    vectors: dict[Artwork, Vectors | None] = {}
    for _, of_one_file in zip(counted_off(drawings, "drawing"), converted, strict=True):
        vectors |= of_one_file
    return {source: vectors.get(source) or _sampling(source, shown, ppi) for source, shown in by_source.items()}


def pixels_under(box: Box, size: PixelSize) -> PixelBox:
    """The whole pixels that the box touches, in a picture of that size."""
    left, right = (min(size[0], max(0, x)) for x in (math.floor(box.x), math.ceil(box.right)))
    top, bottom = (min(size[1], max(0, y)) for y in (math.floor(box.y), math.ceil(box.bottom)))
    return left, top, right, bottom


def _sampling(source: Artwork, shown: Sequence[Appearance], ppi: float) -> Sampling:
    wanted = [max(sides) * ppi / MM_PER_INCH for sides in zip(*(appearance.size_mm for appearance in shown))]
    if source.is_scalable:
        sharp, most = (math.sqrt(pixels / max(1, math.prod(wanted))) for pixels in (_SHARP_UP_TO, _MOST_DRAWN_PIXELS))
        factor = min(most, max(1, min(_SHARPER_FOR_DRAWINGS, sharp)))
        wanted = [side * factor for side in wanted]
    else:
        wanted = list(map(min, wanted, source.size))
    width, height = (max(1, math.ceil(round(side, 3))) for side in wanted)
    whole = Box(0, 0, width, height)
    seen = hull(moved_box(appearance.shown, onto(appearance.art.box, whole)) for appearance in shown).inset(-1)
    kept = whole if seen.width * seen.height > _WORTH_CROPPING * width * height else seen
    return Sampling(source, (width, height), pixels_under(kept, (width, height)))


def _vectors(source: Artwork, shown: Sequence[Appearance]) -> Vectors | None:
    """Its paths. A line too fine to print is widened, and made fainter by as much, so that it keeps its tone."""
    if not (vectors := source.vectors()):
        return None
    scale = max(appearance.size_mm[0] for appearance in shown) / vectors.box.width

    def thinnest(matrix: Matrix) -> float:
        return THINNEST_PRESS_LINE_PT * MM_PER_PT / (scale * least_stretch(matrix) or 1)

    def printable(mark: Item, matrix: Matrix) -> Item:
        if type(mark) is not Path or not mark.stroke or mark.width >= (width := thinnest(matrix)):
            return mark
        return Group((mark._replace(width=width),), opacity=round(mark.width / width, 2))

    lines = [path.width / thinnest(matrix) for path, matrix in paths_in([vectors.symbol]) if path.stroke]
    if sum(share < _FAINT for share in lines) > _MOST_FAINT_LINES:
        return None
    if min(lines, default=1) >= 1:
        return vectors
    return vectors._replace(symbol=Symbol(rewritten(vectors.symbol.items, printable)))
