"""Imposes a booklet for folding and stapling, or for reading as it is."""

from collections.abc import Iterator, Sequence

from deckgen.paper.sizes import Paper
from deckgen.scene.box_splits import centred, even_columns, grid
from deckgen.scene.component import BLEED, Component
from deckgen.scene.items import Item, Page, Symbol, clipped, placed
from deckgen.scene.paths import Box, rectangle


def saddle_stitched(pages: Sequence[Page], paper: Paper) -> list[Page]:
    """Two pages a side, for printing on both sides with a flip on the short edge."""
    sheet = Box(0, 0, paper.height, paper.width)
    return [Page(*sheet.size, _side_by_side(pair, sheet)) for pair in _pairs(pages)]


def spreads(pages: Sequence[Page]) -> list[Component]:
    """The sheets of a small booklet, from the outside in, to be cut out as cards are."""
    spread = Box(0, 0, 2 * pages[0].width, pages[0].height)
    sides = [Symbol(_side_by_side(pair, spread.inset(-BLEED))) for pair in _pairs(pages)]
    return [Component(str(n), "spread", *spread.size, sides[n], sides[n + 1]) for n in range(0, len(sides), 2)]


def in_reading_order(pages: Sequence[Page], paper: Paper) -> list[Page]:
    """Puts as many pages on a sheet as fit. Only one that is larger than the sheet is shrunk."""
    page = Box(0, 0, *pages[0][:2])
    scale = min(1, max(min(a / page.width, b / page.height) for a, b in (paper, paper[::-1])))
    width, height = (scale * side for side in page.size)
    ways = ((int(a / width + 1e-6), int(b / height + 1e-6), Box(0, 0, a, b)) for a, b in (paper, paper[::-1]))
    across, down, sheet = max(ways, key=lambda way: way[0] * way[1])
    cells = grid(centred(sheet, across * width, down * height), across, down)
    sheets = []
    for start in range(0, len(pages), len(cells)):
        here = pages[start : start + len(cells)]
        items = (placed([clipped(each.items, rectangle(page))], *cell[:2], scale) for each, cell in zip(here, cells))
        sheets.append(Page(*sheet.size, tuple(items), tuple(mark for each in here for mark in each.bookmarks)))
    return sheets


def _pairs(pages: Sequence[Page]) -> Iterator[tuple[Page, Page]]:
    """Gives the left and right pages of each side of each sheet."""
    for side in range(len(pages) // 2):
        yield (pages[side], pages[-1 - side]) if side % 2 else (pages[-1 - side], pages[side])


def _side_by_side(pair: tuple[Page, Page], sheet: Box) -> tuple[Item, ...]:
    fold = sheet.centre[0]
    places = zip(pair, (fold - pair[0].width, fold), even_columns(sheet, 2))
    return tuple(clipped([placed(page.items, x, 0)], rectangle(half)) for page, x, half in places)
