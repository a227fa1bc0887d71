"""The charts of reports: dots along an axis, bars, and histograms."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckgen.diagnostics import figure, printable
from deckgen.scene.box_splits import REST, Gap, even_columns, even_rows, grid, split_columns, split_rows
from deckgen.scene.colour import BLACK, Colour, from_hex
from deckgen.scene.items import Item, Page, Path
from deckgen.scene.paths import Box, around, ellipse, line, rectangle
from deckgen.scene.report import Chart, ChartRow
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter

RULE, ALARM = Colour(215, 215, 215), Colour(225, 0, 140)
SMALL = Style("body", 8)
SERIES = tuple(map(from_hex, (
    "#332288", "#88ccee", "#44aa99", "#117733", "#999933", "#ddcc77", "#cc6677", "#882255", "#aa4499", "#888888",
    "#ee7733", "#000000",
)))  # fmt: skip

_DOT_ROW, _AXIS, _TICK_ROOM = 13.0, 5.0, 11.0
_DOT_LIFTS = (0, -2, 2, -4, 4)  # of cards with one score, in turn
_MOST_NAMED = 12  # outliers of one row
_BAR_ROW, _BAR_WORDS, _HISTOGRAM_ROW = 6.0, 42.0, 36.0
_NAME = Style("bold", 6.5, ALARM, "centre")
_TINY = Style("body", 6.5, align="centre")


class Bar(NamedTuple):
    label: str | Callable[[Box], Sequence[Item]]  # or a picture in its place
    value: float
    colour: Colour
    words: str
    is_alarming: bool = False


class Histogram(NamedTuple):
    title: str
    counts: Sequence[tuple[str, int]]  # each with its label
    colour: Colour


def caption(setter: Typesetter, words: str, style: Style, box: Box) -> Item:
    """Sets anyone's words on one line, cut short if they would have to shrink much."""
    shown = printable(words)[:200]
    while len(shown) > 2 and (over := setter.width(shown, style) / (1.25 * box.width)) > 1:
        shown = shown[: min(len(shown) - 2, int(len(shown) / over))] + "…"
    return setter.line(shown, style, box)


def round_step(least: float) -> float:
    """The first of 1, 2, 5, 10 and so on, or of their tenths, that is at least so large."""
    unit = 10.0 ** math.floor(math.log10(least))
    return next(unit * times for times in (1, 2, 5, 10) if unit * times >= least)


def dot_chart(setter: Typesetter, chart: Chart, width: float, axis: str = "") -> Page:
    """The pale band of each row is where its dots should lie, and the line their median."""
    if not chart.rows:
        return Page(width, 0, ())
    whole = Box(0, 0, width, _DOT_ROW * len(chart.rows) + _AXIS * (2 if axis else 1) + 2)
    rows, numbers, under = split_rows(whole, Gap(2), REST, Gap(1), _AXIS - 1, _AXIS if axis else 0)
    names, plot = split_columns(rows, 22, Gap(1), REST, Gap(4))
    scores = [score for row in chart.rows for score in (*row.scores.values(), *row.band)]
    room = (max(scores) - min(scores)) / 12 or 1
    low, high = min(scores) - room, max(scores) + room

    def x_of(score: float) -> float:
        return plot.x + plot.width * (score - low) / (high - low)

    items = [caption(setter, axis, SMALL._replace(align="centre"), under)] if axis else []
    step = round_step((high - low) * _TICK_ROOM / plot.width)
    for tick in (step * number for number in range(math.ceil(low / step), math.floor(high / step) + 1)):
        label = around(x_of(tick), numbers.centre[1], _TICK_ROOM, numbers.height)
        items += [
            Path(line(x_of(tick), plot.y, x_of(tick), plot.bottom), stroke=RULE, width=0.2),
            setter.line(figure(tick), SMALL._replace(align="centre"), label),
        ]
    for row, name in zip(chart.rows, even_rows(names, len(chart.rows))):
        items += [caption(setter, row.label, Style("bold", 10), name), *_dots(setter, row, name.inset(0, 1), x_of)]
    return Page(whole.width, whole.height, tuple(items))


def _dots(setter: Typesetter, row: ChartRow, box: Box, x_of: Callable[[float], float]) -> Iterator[Item]:
    colour, outliers = from_hex(row.colour), set(row.outliers)
    left, right = map(x_of, row.band)
    yield Path(rectangle(box._replace(x=left, width=right - left)), colour.tint(0.82), RULE, 0.2)
    yield Path(line(x_of(row.median), box.y, x_of(row.median), box.bottom), stroke=BLACK, width=0.4)
    stacked: Counter[int] = Counter()
    names: list[Box] = []
    for card, score in sorted(row.scores.items(), key=lambda entry: -abs(entry[1] - row.median)):
        x, is_outlier = x_of(score), card in outliers
        pile = round(x / 2)
        y = box.centre[1] + _DOT_LIFTS[stacked[pile] % len(_DOT_LIFTS)]
        stacked[pile] += 1
        if stacked[pile] <= 3 * len(_DOT_LIFTS):  # any more would be hidden
            yield Path(ellipse(x, y, 1), ALARM if is_outlier else colour, BLACK, 0.15)
        if is_outlier and len(names) < _MOST_NAMED:
            width = min(24, setter.width(printable(card), _NAME) + 1)
            for place in (around(x, box.centre[1] + lift, width, 3) for lift in (-3.6, 3.6)):
                if not any(other.y == place.y and other.x < place.right and place.x < other.right for other in names):
                    names.append(place)
                    yield caption(setter, card, _NAME, place)
                    break


def bar_chart(setter: Typesetter, bars: Sequence[Bar], width: float, across: int, label_width: float = 24) -> Page:
    down = math.ceil(len(bars) / across)
    whole, most = Box(0, 0, width, down * _BAR_ROW), max([1, *(bar.value for bar in bars)])
    cells = (cell for column in even_columns(whole, across) for cell in even_rows(column, down))
    items: list[Item] = []
    for bar, cell in zip(bars, cells):
        (row,) = split_rows(cell, REST, Gap(1))
        label, longest, words = split_columns(row, label_width, Gap(2), REST, Gap(2), _BAR_WORDS, Gap(1))
        (drawn,) = split_columns(longest.inset(0, 1), 0.2 + longest.width * bar.value / most)
        words = words._replace(x=drawn.right + 2)
        items += [caption(setter, bar.label, SMALL, label)] if isinstance(bar.label, str) else bar.label(label)
        items += [
            Path(rectangle(drawn), bar.colour, BLACK, 0.15),
            caption(setter, bar.words, SMALL._replace(colour=ALARM if bar.is_alarming else BLACK), words),
        ]
    return Page(whole.width, whole.height, tuple(items))


def histograms(setter: Typesetter, charts: Sequence[Histogram], width: float, share_a_scale: bool) -> Page:
    across = 2 if len(charts) in (1, 2, 4) or max(len(chart.counts) for chart in charts) > 12 else 3
    down = math.ceil(len(charts) / across)
    whole = Box(0, 0, width, down * _HISTOGRAM_ROW)
    items: list[Item] = []
    for chart, cell in zip(charts, grid(whole, across, down)):
        most = max(1, *(count for each in (charts if share_a_scale else [chart]) for _, count in each.counts))
        title, plot, labels = split_rows(split_columns(cell, REST, Gap(6))[0], 5, Gap(3.5), REST, Gap(0.5), 3, Gap(3))
        items.append(caption(setter, chart.title, Style("bold", 9), title))
        for (label, count), column in zip(chart.counts, even_columns(plot, len(chart.counts))):
            height = plot.height * count / most
            bar = column._replace(y=plot.bottom - height, height=height).inset(column.width * 0.1, 0)
            items.append(setter.line(label, _TINY, column._replace(y=labels.y, height=labels.height)))
            items += [Path(rectangle(bar), chart.colour, BLACK, 0.15)] if count else []
            items.append(setter.line(str(count), _TINY, column._replace(y=bar.y - 3, height=3)))
        items.append(Path(line(plot.x, plot.bottom, plot.right, plot.bottom), stroke=BLACK, width=0.25))
    return Page(whole.width, whole.height, tuple(items))
