"""Takes transparency out of pages, for PDF/X-1a.

Whatever is partly clear is blended with what lies under it, ink by ink, so that its edge matches the paths around it.
A stencil then shows the blend only where that thing is, and everything else stays paths and text. Letters that are in
the blend, or under it, keep their sharp edges: their outlines are filled with a second blend.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import ImageChops, ImageFilter

from deckgen.artwork.art_file import ArtFile
from deckgen.artwork.silhouettes import silhouette
from deckgen.export.art_forms import PRINT_PPI, Sampling, art_forms
from deckgen.export.inks.separation import Separation
from deckgen.export.pdf.plates import PLATE_SETS, joined_plates, on_plates
from deckgen.export.pdf.writer import write_pdf
from deckgen.export.raster import page_images
from deckgen.export.shadows import as_paths
from deckgen.scene.appearances import appearances
from deckgen.scene.colour import BLACK, WHITE, Paint
from deckgen.scene.digest import digest
from deckgen.scene.geometry import (
    colour_at,
    common,
    flattened,
    hull,
    moved,
    moved_box,
    onto,
    overlap,
    reach_of,
    then,
    undone,
)
from deckgen.scene.items import (
    IDENTITY,
    Art,
    Artwork,
    Group,
    Item,
    Matrix,
    Page,
    Path,
    Shadow,
    Symbol,
    Text,
    Vectors,
    clipped,
)
from deckgen.scene.lettering import as_one, letter_outlines
from deckgen.scene.paths import Box
from deckgen.scene.pixels import PixelBox, Pixels, PixelSize
from deckgen.scene.rewrites import NOTHING, repainted, rewritten
from deckgen.scene.translucency import has_translucency, is_translucent

_LETTER_MARGIN = 0.1  # mm by which letters are fattened, so that their outlines hold nothing but their own colour

Beneath = tuple[tuple[Sequence[Item], Matrix], ...]  # what has been drawn, at each depth of a scene


def made_opaque(pages: Sequence[Page], inks: Separation) -> Sequence[Page]:
    forms = art_forms((item for page in pages for item in page.items), PRINT_PPI)
    clear = {
        source: form
        for source, form in forms.items()
        if (not source.is_opaque if isinstance(form, Sampling) else has_translucency(form.symbol))
    }
    flattener = _Flattener(clear, inks)
    return [page._replace(items=flattener.items(page.items, IDENTITY, ())) for page in pages]


class _Flattener:
    def __init__(self, clear: dict[Artwork, Sampling | Vectors], inks: Separation) -> None:
        self._clear, self._inks = clear, inks
        self._symbols: dict[str, Symbol] = {}

    def items(self, items: Sequence[Item], matrix: Matrix, beneath: Beneath) -> tuple[Item, ...]:
        return tuple(
            self._item(item, matrix, (*beneath, (items[:index], matrix))) if self._needs_it(item) else item
            for index, item in enumerate(items)
        )

    def _needs_it(self, item: Item) -> bool:
        return has_translucency(item) or any(shown.art.source in self._clear for shown in appearances([item]))

    def _item(self, item: Item, matrix: Matrix, beneath: Beneath) -> Item:
        if type(item) is Symbol:
            symbol = Symbol(self.items(item.items, matrix, beneath))
            return self._symbols.setdefault(digest(symbol), symbol)  # so that a card's back is still stored once
        if type(item) is Shadow and (paths := as_paths(item)):
            return self._item(paths, matrix, beneath)
        if type(item) is Group and not is_translucent(item):
            return item._replace(items=self.items(item.items, then(item.matrix, matrix), beneath))
        box = reach_of([item])
        if type(item) is Art and isinstance(form := self._clear[item.source], Sampling):
            box = form.place_in(item.box)
        if not box:
            return NOTHING
        under = (
            Group((drawn,), then(outer, undone(matrix))) for drawn_so_far, outer in beneath for drawn in drawn_so_far
        )
        ground = [group for group in under if (reach := reach_of([group])) and overlap(reach, box) > 0]
        return Group(tuple(self._blended(item, ground, box)))

    def _blended(self, item: Item, ground: Sequence[Item], box: Box) -> Iterable[Item]:
        yield from _words_alone(item, ground)
        shape = Symbol(_opaque_shape(item))
        yield Art(_Blend(Symbol(rewritten([*ground, item], _without_words)), shape, box, self._inks), box)
        letters = [letter for letter in letter_outlines([*ground, item]) if overlap(flattened(letter)[0], box) > 0]
        if letters:
            part = common(hull(flattened(letter)[0] for letter in letters).inset(-_LETTER_MARGIN), box)
            blend = _Blend(Symbol(rewritten([*ground, item], _with_fat_words)), shape, part, self._inks)
            yield clipped([Art(blend, part)], as_one(letters))


def _words_alone(item: Item, ground: Sequence[Item]) -> tuple[Item, ...]:
    """Its text, to lie under the blend so that it can still be searched. It has about the colour that covers it."""
    opacity = item.opacity if type(item) is Group else 1

    def words(mark: Item, matrix: Matrix) -> Item:
        if type(mark) is not Text:
            return NOTHING
        behind = colour_at(ground, moved(mark.capitals.centre, matrix)) or WHITE
        return repainted(mark, lambda colour: Paint(colour._replace(gradient=None), opacity).over(Paint(behind)).colour)

    return rewritten([item], words, lambda group: group._replace(opacity=1))


def _opaque_shape(item: Item) -> tuple[Item, ...]:
    """Something dark wherever it paints at all."""

    def shape(mark: Item, _: Matrix) -> Item:
        solid = repainted(mark, lambda _: BLACK)
        return solid if type(mark) is Shadow else Group(silhouette([solid], BLACK))

    return rewritten([item], shape, lambda group: group._replace(opacity=1))


def _without_words(mark: Item, _: Matrix) -> Item:
    return NOTHING if type(mark) is Text else mark


def _with_fat_words(mark: Item, _: Matrix) -> Item:
    if type(mark) is not Text:
        return mark
    return Path(as_one(letter_outlines([mark])), mark.colour, mark.colour, 2 * _LETTER_MARGIN)


class _Blend(ArtFile):
    """Part of a scene in inks, shown only where a shape is. It is scalable, so that it gets the press's resolution.

    It is made after all checks and only to be written, so it has no file and no thumbnail.
    """

    is_scalable = is_opaque = True
    suits_threads = False  # pdfium draws it, and two threads in that corrupt it for the whole process

    def __init__(self, scene: Symbol, shape: Symbol, box: Box, inks: Separation) -> None:
        self.scene, self.shape, self.box, self.inks = scene, shape, box, inks
        self.key = f"{digest(scene)}{digest(shape)}{[round(side, 4) for side in box]}{inks.key}"
        self.size = box.size

    def pixels(self, size: PixelSize, part: PixelBox) -> Pixels:
        return _drawn(self, size, part)


@lru_cache(maxsize=8)  # what overprints is judged from the same pixels
def _drawn(blend: _Blend, size: PixelSize, part: PixelBox) -> Pixels:
    left, top, right, bottom = part
    wanted = right - left, bottom - top
    region = moved_box(Box(left, top, *wanted), onto(Box(0, 0, *size), blend.box))
    scenes = [*(on_plates([blend.scene], blend.inks, names) for names in PLATE_SETS), (blend.shape,)]
    pages = [Page(*region.size, (Group(items, (1, 0, 0, 1, -region.x, -region.y)),)) for items in scenes]
    *plates, shape = page_images(write_pdf(pages, "", None), wanted)
    painted = ImageChops.invert(shape.getchannel(0)).point([0] + [255] * 255)
    return Pixels(joined_plates(plates), painted.filter(ImageFilter.BoxBlur(1)).point([0] + [255] * 255, "1"))
