"""What a booklet says, before it is put on pages."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from deckgen.scene.colour import Colour
from deckgen.scene.items import Item
from deckgen.scene.paths import Box

FOOT_BAND = 9.0  # the height of a page's foot, on whose upper edge its number sits


def page_scale(width: float) -> float:
    """How much smaller than usual all is drawn on a page of that width, which may be a card's."""
    return 1 if width >= 100 else 0.68


class Strip(NamedTuple):
    """A piece of a column that is never split across pages."""

    height: float
    items: Sequence[Item]
    space_before: float = 0
    keep_with_next: bool = False
    bookmark: str = ""
    anchor: str = ""  # by which its page is referred to
    under: "Strip | None" = None  # the headings of its table, which are repeated if it starts a page
    new_page: bool = False
    words: str = ""  # what makes it as tall as it is, if the spec's words do
    growth: float = 0  # how much taller it would be, where its page has room to spare
    redrawn: Callable[[float], Sequence[Item]] | None = None  # at that greater height


Figure = Callable[[float], Sequence[Strip]]  # given the column's width
Painter = Callable[[Box], Sequence[Item]]  # given the space to fill
Ground = Callable[[Box, float], Sequence[Item]]  # what lies under the words, given the page and the y where they end


class ListItem(NamedTuple):
    text: str
    number: int | None = None  # or else it has a bullet
    depth: int = 1


class Table(NamedTuple):
    rows: Sequence[Sequence[str]]  # the first is its headings
    align: Sequence[str] = ()


class ListedHeading(NamedTuple):
    heading: str
    level: int
    page: int


class Section(NamedTuple):
    heading: str = ""
    text: str = ""  # one paragraph a line
    figure: Figure | None = None
    items: Sequence[ListItem] = ()
    terms: Sequence[tuple[str, str]] = ()
    note: str = ""
    new_page: bool = False
    aside: Figure | None = None  # what the guide says, after all else
    level: int = 1  # of its heading
    anchor: str = ""
    table: Table | None = None
    listing: Sequence[ListedHeading] = ()


class Story(NamedTuple):
    title: str
    colour: Colour
    sections: Sequence[Section]
    cover: Painter | None = None
    back: Sequence[Section] = ()
    spare_page: Painter | None = None  # something useful, for rounding the pages up to a multiple of four
    inside_ground: Ground | None = None
    back_ground: Ground | None = None
    trim: Painter | None = None  # beside headings
    markup: bool = True  # whether its sections' words may hold `**bold**` and the like
    with_pages: Callable[[Mapping[str, int]], "Story"] | None = None  # itself, given the page of each anchor
