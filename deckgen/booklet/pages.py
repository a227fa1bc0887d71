"""Breaks a story into pages."""

from collections.abc import Iterator, Sequence

from deckgen.booklet.strips import Column
from deckgen.scene.items import Item, Page, placed
from deckgen.scene.paths import Box
from deckgen.scene.story import Section, Story, Strip
from deckgen.scene.text import Style, Typesetter

Size = tuple[float, float]

A5: Size = (148, 210)
_SIZES_PT = (11.5, 11.0, 10.5, 10.0)  # tried in turn, for the one that needs the fewest spare pages
_SIDE, _TOP, _FOOT = 12.0, 12.0, 15.0


def booklet_pages(story: Story, setter: Typesetter, size: Size) -> list[Page]:
    """Cover, inside and back, in a multiple of four pages."""
    cover = [Page(*size, tuple(story.cover(Box(0, 0, *size))), (story.title,))] if story.cover else []
    tried = []
    for size_pt in _SIZES_PT:
        inside, back = (_flow(sections, story, setter, size, size_pt) for sections in (story.sections, story.back))
        tried.append((-(len(cover) + len(inside) + len(back)) % 4, inside, back))
        if not tried[-1][0]:
            break
    spare, inside, back = min(tried, key=lambda attempt: attempt[0])
    filler = (
        [Page(*size, tuple(story.spare_page(_text_area(size)) if story.spare_page else ()))] * spare if spare else []
    )
    return [*cover, *_numbered([*inside, *filler], len(cover) + 1, setter), *back]


def document_pages(story: Story, setter: Typesetter, size: Size) -> list[Page]:
    """Loose pages, with no cover."""
    return _numbered(_flow(story.sections, story, setter, size, _SIZES_PT[0]), 1, setter)


def _text_area(size: Size) -> Box:
    return Box(_SIDE, _TOP, size[0] - 2 * _SIDE, size[1] - _TOP - _FOOT)


def _flow(sections: Sequence[Section], story: Story, setter: Typesetter, size: Size, size_pt: float) -> list[Page]:
    area = _text_area(size)
    column = Column(setter, area.width, size_pt, story.colour)
    pages: list[tuple[list[Item], list[str]]] = []
    used = 0.0
    for section in sections:
        for run in _unbroken(column.strips(section)):
            height = sum(strip.space_before + strip.height for strip in run)
            if height - run[0].space_before > area.height:
                setter.overflows(section.note or section.heading or story.title)
            if not pages or run[0].new_page or used + height > area.height:
                pages.append(([], []))
                used = -run[0].space_before
            items, bookmarks = pages[-1]
            for strip in run:
                items.append(placed(strip.items, area.x, area.y + used + strip.space_before))
                bookmarks += [strip.bookmark] if strip.bookmark else []
                used += strip.space_before + strip.height
    return [Page(*size, tuple(items), tuple(bookmarks)) for items, bookmarks in pages]


def _unbroken(strips: Sequence[Strip]) -> Iterator[list[Strip]]:
    run = []
    for strip in strips:
        run.append(strip)
        if not strip.keep_with_next:
            yield run
            run = []


def _numbered(pages: Sequence[Page], first: int, setter: Typesetter) -> list[Page]:
    style = Style("display", 9, align="centre")
    return [
        page._replace(items=(*page.items, setter.line(str(number), style, Box(0, page.height - 11.5, page.width, 4))))
        for number, page in enumerate(pages, first)
    ]
