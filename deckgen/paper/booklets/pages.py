"""Breaks a story into pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from deckgen.diagnostics import Finding, origin, quoted
from deckgen.paper.booklets.strips import Column
from deckgen.scene.box_splits import REST, Gap, split_columns, split_rows
from deckgen.scene.colour import WHITE
from deckgen.scene.items import Flaw, Item, Page, Path, placed
from deckgen.scene.paths import Box, around, ellipse
from deckgen.scene.story import FOOT_BAND, Ground, Section, Story, Strip
from deckgen.text.markup import marked, shown
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter

Size = tuple[float, float]

A5: Size = (148, 210)
_SIZES_PT = (11.5, 11.0, 10.5, 10.0)  # tried in turn, for the one that needs the fewest spare pages
_SIDE, _TOP, _FOOT = 12.0, 12.0, 15.0
_FOLIO_RADIUS = 3.3
_BANNER = 54.0


@dataclass
class _Filling:
    """What has been set on one page so far."""

    bottom: float
    items: list[Item] = field(default_factory=list)
    strips: list[Strip] = field(default_factory=list)
    overflows: bool = False


def booklet_pages(story: Story, setter: Typesetter, size: Size) -> list[Page]:
    """Lays out the cover, inside and back, in a multiple of four pages."""
    cover = [Page(*size, tuple(story.cover(Box(0, 0, *size))), (story.title,))] if story.cover else []
    fitting = []
    for size_pt in _SIZES_PT:
        inside, back = (_flow(sections, story, setter, size, size_pt) for sections in (story.sections, story.back))
        spare = -(len(cover) + len(inside) + len(back)) % 4
        if not any(page.overflows for page in (*inside, *back)):
            fitting.append((spare, inside, back))
            if not spare:
                break
    if fitting:  # otherwise the smallest type stands, with its findings
        spare, inside, back = min(fitting, key=lambda attempt: attempt[0])
    if spare:
        area = _text_area(size)
        inside += [_Filling(area.bottom, list(story.spare_page(area) if story.spare_page else ()))] * spare
    numbered = _numbered(_pages(inside, size, story.inside_ground), len(cover) + 1, story, setter)
    return [*cover, *numbered, *_pages(back, size, story.back_ground)]


def document_pages(story: Story, setter: Typesetter, size: Size) -> list[Page]:
    """Lays out loose pages, with no cover."""
    return _numbered(_pages(_flow(story.sections, story, setter, size, _SIZES_PT[0]), size), 1, story, setter)


def leaflet_pages(story: Story, setter: Typesetter, size: Size) -> list[Page]:
    """Two columns under the story's cover, in the largest type that takes the fewest pages."""
    banner, below = split_rows(Box(0, 0, *size).inset(_SIDE - 1, _SIDE - 2), _BANNER, Gap(6), REST)
    columns = split_columns(below, REST, Gap(7), REST)
    as_a_page = columns[0].width + 2 * _SIDE, below.height + _TOP + _FOOT
    attempts = (_flow(story.sections, story, setter, as_a_page, size_pt) for size_pt in (*_SIZES_PT, 9.5))
    filled = _pages(min(attempts, key=lambda attempt: (len(attempt) + 1) // 2), as_a_page)
    pages = []
    for start in range(0, len(filled), 2):
        words = (placed(column.items, box.x - _SIDE, box.y - _TOP) for column, box in zip(filled[start:], columns))
        pages.append(Page(*size, (*(story.cover(banner) if story.cover else ()), *words)))
    return pages


def _text_area(size: Size) -> Box:
    (area,) = split_rows(Box(0, 0, *size).inset(_SIDE, 0), Gap(_TOP), REST, Gap(_FOOT))
    return area


def _flow(sections: Sequence[Section], story: Story, setter: Typesetter, size: Size, size_pt: float) -> list[_Filling]:
    area = _text_area(size)
    column = Column(setter, area.width, size_pt, story)
    pages: list[_Filling] = []
    for section in sections:
        for run, height in unbroken_runs(column.strips(section)):
            if not pages or run[0].new_page or pages[-1].bottom + height > area.bottom:
                pages.append(_Filling(area.y - run[0].space_before))
            page = pages[-1]
            if height - run[0].space_before > area.height:
                page.overflows = True
                page.items.append(_too_tall(run, height, section, area))
            page.strips += run
            page.bottom += height
    return pages


def _set_strips(page: _Filling, area: Box) -> tuple[list[Item], float]:
    """Draws a page's strips, and gives the y at which they end. Pictures that can grow share the room that is left."""
    if not page.strips:
        return page.items, page.bottom
    wanted = sum(strip.growth for strip in page.strips)
    share = min(1, max(0, area.bottom - page.bottom) / wanted) if wanted else 0
    drawn, bottom = list(page.items), area.y - page.strips[0].space_before
    for strip in page.strips:
        height = strip.height + share * strip.growth
        items = strip.redrawn(height) if strip.redrawn and height > strip.height else strip.items
        drawn.append(placed(items, area.x, bottom + strip.space_before))
        bottom += strip.space_before + height
    return drawn, bottom


def _too_tall(run: Sequence[Strip], height: float, section: Section, area: Box) -> Flaw:
    words = max(run, key=lambda strip: strip.height).words or section.heading or section.text
    is_note = section.note and words in (section.note, marked(section.note))
    what = "the note" if is_note else "the part of the booklet with"
    message = f"{what} {quoted(shown(words))} needs {height:.0f} mm in one piece, and a page has {area.height:.0f} mm"
    hint = "Shorten it, or move some of it to a section's `text`, which runs on from page to page."
    return Flaw(Finding("text-overflow", message, hint, origin(words)))


def unbroken_runs(strips: Iterable[Strip]) -> Iterator[tuple[list[Strip], float]]:
    """Groups the strips that must share a page, and gives each group's height."""
    run = []
    for strip in strips:
        run.append(strip)
        if not strip.keep_with_next:
            yield run, sum(kept.space_before + kept.height for kept in run)
            run = []


def _pages(fillings: Sequence[_Filling], size: Size, ground: Ground | None = None) -> list[Page]:
    pages = []
    for filling in fillings:
        items, bottom = _set_strips(filling, _text_area(size))
        bookmarks = tuple(strip.bookmark for strip in filling.strips if strip.bookmark)
        pages.append(Page(*size, (*(ground(Box(0, 0, *size), bottom) if ground else ()), *items), bookmarks))
    return pages


def _numbered(pages: Sequence[Page], first: int, story: Story, setter: Typesetter) -> list[Page]:
    def folio(number: int, x: float, y: float) -> tuple[Item, Item]:
        style = Style("display", 9.5, story.colour, "centre")
        oval = ellipse(x, y, max(_FOLIO_RADIUS, setter.width(str(number), style) / 2 + 1), _FOLIO_RADIUS)
        return Path(oval, WHITE, story.colour, 0.5), setter.line(str(number), style, around(x, y, 9, 4))

    return [
        page._replace(items=(*page.items, *folio(number, page.width / 2, page.height - FOOT_BAND)))
        for number, page in enumerate(pages, first)
    ]
