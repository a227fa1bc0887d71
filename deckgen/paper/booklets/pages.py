"""Breaks a story into pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from deckgen.diagnostics import Finding, origin, quoted
from deckgen.paper.booklets.strips import Column
from deckgen.scene.box_splits import REST, Gap, split_columns, split_rows
from deckgen.scene.colour import WHITE
from deckgen.scene.items import Flaw, Item, Page, Path, placed
from deckgen.scene.paths import Box, around, ellipse
from deckgen.scene.story import FOOT_BAND, Ground, Section, Story, Strip, page_scale
from deckgen.text.markup import marked, shown
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter

Size = tuple[float, float]

A5: Size = (148, 210)
_SIZES_PT = (11.5, 11.0, 10.5, 10.0)  # tried in turn, for the one that needs the fewest spare pages
_SIDE, _TOP, _FOOT = 12.0, 12.0, 15.0
_SMALL_MARGIN = 5.5
_TWO_COLUMNS_FROM, _BETWEEN_COLUMNS = 190, 7
_FOLIO_RADIUS = 3.3
_BANNER = 54.0
_LONGEST_CAPTION = 80  # letters, under a picture that may shrink
_MOST_PASSES = 5  # for the numbers of the pages that it refers to to settle


class _Grid(NamedTuple):
    """Where a page's words go."""

    size: Size
    columns: Sequence[Box]
    scale: float = 1  # at which they are drawn

    @property
    def room(self) -> Box:
        """That of a column, before it is scaled."""
        return Box(0, 0, *(side / self.scale for side in self.columns[0].size))


@dataclass
class _Filling:
    """What has been set in one column so far."""

    bottom: float = 0
    strips: list[Strip] = field(default_factory=list)
    flaws: list[Flaw] = field(default_factory=list)


_Filled = list[list[_Filling]]  # the columns of each page


class _Flow:
    """Fills a grid's columns. It sets each section once at each size."""

    def __init__(self, setter: Typesetter, grid: _Grid) -> None:
        self._setter, self._grid = setter, grid
        self._strips: dict[tuple[int, float], tuple[Section, list[Strip]]] = {}

    def __call__(self, sections: Sequence[Section], story: Story, size_pt: float) -> _Filled:
        room = self._grid.room
        column = Column(self._setter, room.width, size_pt, story, self._grid.scale)
        for section in sections:
            if (id(section), size_pt) not in self._strips:
                self._strips[id(section), size_pt] = section, column.strips(section)
        pages: _Filled = []
        strips = chain.from_iterable(self._strips[id(each), size_pt][1] for each in sections)
        for run, height in _runs_within(strips, room.height):
            first = run[0]
            if not pages or first.new_page or pages[-1][-1].bottom + height > room.height:
                if not pages or first.new_page or len(pages[-1]) == len(self._grid.columns):
                    pages.append([])
                headings = first.under
                pages[-1].append(_Filling(headings.height, [headings]) if headings else _Filling(-first.space_before))
            filling = pages[-1][-1]
            if first.height > room.height:
                filling.flaws.append(_too_tall(first, first.height * self._grid.scale, sections, self._grid.columns[0]))
            filling.strips += run
            filling.bottom += height
        return pages


def booklet_pages(story: Story, setter: Typesetter, size: Size, multiple: int = 4) -> list[Page]:
    """Lays out the cover, inside and back, with spare pages to make up that multiple."""
    grid = _booklet_grid(size)
    flow = _Flow(setter, grid)
    cover = [Page(*size, tuple(story.cover(Box(0, 0, *size))), (story.title,))] if story.cover else []
    sizes_pt: Sequence[float] = _SIZES_PT
    numbers: dict[str, int] = {}
    for _ in range(_MOST_PASSES):
        size_pt, inside, spare, back = _fewest_spare_pages(story, flow, sizes_pt, len(cover), multiple)
        pages = enumerate([*inside, *[[]] * spare, *back], len(cover) + 1)
        found = {strip.anchor: n for n, page in pages for column in page for strip in column.strips if strip.anchor}
        if not story.with_pages or found == numbers:
            break
        story, sizes_pt, numbers = story.with_pages(found), (size_pt,), found
    area = grid.columns[0]._replace(width=grid.columns[-1].right - grid.columns[0].x)
    room = Box(0, 0, *(side / grid.scale for side in area.size))
    notes = placed(story.spare_page(room), *area[:2], grid.scale) if spare and story.spare_page else placed((), 0, 0)
    ground = story.inside_ground(Box(0, 0, *size), area.bottom) if story.inside_ground and spare else ()
    drawn = [*_pages(inside, grid, story.inside_ground), *[Page(*size, (*ground, notes))] * spare]
    return [*cover, *_numbered(drawn, len(cover) + 1, story, setter), *_pages(back, grid, story.back_ground)]


def document_pages(story: Story, setter: Typesetter, size: Size) -> list[Page]:
    """Lays out loose pages, with no cover."""
    grid = _Grid(size, [_text_area(size)])
    return _numbered(_pages(_Flow(setter, grid)(story.sections, story, _SIZES_PT[0]), grid), 1, story, setter)


def leaflet_pages(story: Story, setter: Typesetter, size: Size) -> list[Page]:
    """Two columns under the story's cover, in the largest type that takes the fewest pages."""
    banner, below = split_rows(Box(0, 0, *size).inset(_SIDE - 1, _SIDE - 2), _BANNER, Gap(6), REST)
    grid = _Grid(size, split_columns(below, REST, Gap(_BETWEEN_COLUMNS), REST))
    attempts = (_Flow(setter, grid)(story.sections, story, size_pt) for size_pt in (*_SIZES_PT, 9.5))
    return _pages(min(attempts, key=len), grid, lambda *_: story.cover(banner) if story.cover else ())


def _booklet_grid(size: Size) -> _Grid:
    scale = page_scale(size[0])
    if scale < 1:
        whole = Box(0, 0, *size).inset(_SMALL_MARGIN, 0)
        return _Grid(size, split_rows(whole, Gap(_SMALL_MARGIN), REST, Gap(scale * _FOOT)), scale)
    area = _text_area(size)
    return _Grid(
        size, split_columns(area, REST, Gap(_BETWEEN_COLUMNS), REST) if size[0] >= _TWO_COLUMNS_FROM else [area]
    )


def _text_area(size: Size) -> Box:
    (area,) = split_rows(Box(0, 0, *size).inset(_SIDE, 0), Gap(_TOP), REST, Gap(_FOOT))
    return area


def _fewest_spare_pages(
    story: Story, flow: _Flow, sizes_pt: Sequence[float], covers: int, multiple: int
) -> tuple[float, _Filled, int, _Filled]:
    """Gives the size of type, the inside pages, how many are spare, and the back."""
    fitting = []
    for size_pt in sizes_pt:
        inside, back = (flow(sections, story, size_pt) for sections in (story.sections, story.back))
        attempt = size_pt, inside, -(covers + len(inside) + len(back)) % multiple, back
        if not any(column.flaws for page in (*inside, *back) for column in page):
            fitting.append(attempt)
            if not attempt[2]:
                break
    return min(fitting, key=lambda each: each[2], default=attempt)  # or else the smallest type, with its findings


def _set_strips(filling: _Filling, column: Box, scale: float) -> tuple[list[Item], float]:
    """Draws a column's strips, and gives the y at which they end. Pictures that can grow share what room is left."""
    wanted = sum(strip.growth for strip in filling.strips)
    share = min(1, max(0, column.height / scale - filling.bottom) / wanted) if wanted else 0
    drawn: list[Item] = [*filling.flaws]
    bottom = column.y - scale * filling.strips[0].space_before
    for strip in filling.strips:
        height = strip.height + share * strip.growth
        items = strip.redrawn(height) if strip.redrawn and height > strip.height else strip.items
        drawn.append(placed(items, column.x, bottom + scale * strip.space_before, scale))
        bottom += scale * (strip.space_before + height)
    return drawn, bottom


def _too_tall(strip: Strip, height: float, sections: Sequence[Section], area: Box) -> Flaw:
    words = strip.words
    is_note = any(section.note and words in (section.note, marked(section.note)) for section in sections)
    what = "the note" if is_note else "the part of the booklet with"
    message = f"{what} {quoted(shown(words))} needs {height:.0f} mm in one piece, and a page has {area.height:.0f} mm"
    hint = "Shorten it, or move some of it to a plain paragraph or a section's `text`, which run on from page to page."
    return Flaw(Finding("text-overflow", message, hint, origin(words)))


def _runs_within(strips: Iterable[Strip], most: float) -> Iterator[tuple[list[Strip], float]]:
    """Parts a run that no page could hold, and makes a picture smaller if it is too tall by itself."""
    for run, height in unbroken_runs(strips):
        if height - run[0].space_before <= most:
            yield run, height
            continue
        for strip in run:
            is_too_tall = strip.height > most and len(strip.words) < _LONGEST_CAPTION
            own = strip._replace(height=most, items=strip.redrawn(most)) if strip.redrawn and is_too_tall else strip
            yield [own], own.space_before + own.height


def unbroken_runs(strips: Iterable[Strip]) -> Iterator[tuple[list[Strip], float]]:
    """Groups the strips that must share a page, and gives each group's height."""
    runs: list[list[Strip]] = []
    for strip in strips:
        if not runs or strip.new_page or not runs[-1][-1].keep_with_next:
            runs.append([])
        runs[-1].append(strip)
    return ((run, sum(kept.space_before + kept.height for kept in run)) for run in runs)


def _pages(filled: _Filled, grid: _Grid, ground: Ground | None = None) -> list[Page]:
    pages = []
    for fillings in filled:
        columns = [_set_strips(filling, column, grid.scale) for filling, column in zip(fillings, grid.columns)]
        under = ground(Box(0, 0, *grid.size), max(bottom for _, bottom in columns)) if ground else ()
        bookmarks = tuple(strip.bookmark for filling in fillings for strip in filling.strips if strip.bookmark)
        pages.append(Page(*grid.size, (*under, *(item for items, _ in columns for item in items)), bookmarks))
    return pages


def _numbered(pages: Sequence[Page], first: int, story: Story, setter: Typesetter) -> list[Page]:
    def folio(number: int, page: Page) -> tuple[Item, Item]:
        scale = page_scale(page.width)
        x, y, radius = page.width / 2, page.height - scale * FOOT_BAND, scale * _FOLIO_RADIUS
        style = Style("display", max(8, 9.5 * scale), story.colour, "centre")
        oval = ellipse(x, y, max(radius, setter.width(str(number), style) / 2 + 1), radius)
        return Path(oval, WHITE, story.colour, 0.5), setter.line(str(number), style, around(x, y, 9, 4))

    return [page._replace(items=(*page.items, *folio(number, page))) for number, page in enumerate(pages, first)]
