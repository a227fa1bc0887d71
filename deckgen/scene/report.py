"""A report before it is given a form: panels of words, tables and charts."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from deckgen.scene.items import Page


class Table(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    of_words: int = 1  # how many of its first columns are; the others are figures, and line up at the right


class Panel(NamedTuple):
    title: str
    words: Sequence[str] = ()
    table: Table | None = None
    picture: Callable[[], Page] | None = None
    is_table_pictured: bool = False  # and so not needed beside the picture


class Report(NamedTuple):
    title: str
    panels: Sequence[Panel]
    figures: Mapping[str, object] = {}  # for its JSON. Where two reports have the same field, it is a list
    width: float = 186  # of its pictures; with margins, that of A4


class Tally(NamedTuple):
    """A bar chart, in which each bar has a label and the ids of its cards."""

    title: str
    bars: Sequence[tuple[str, Sequence[str]]]
    is_upright: bool


class ChartRow(NamedTuple):
    label: str
    colour: str
    scores: Mapping[str, float]  # by card
    median: float
    band: tuple[float, float]
    outliers: Sequence[str]


class Chart(NamedTuple):
    """A dot for each card, along one axis."""

    title: str
    rows: Sequence[ChartRow]
