"""The balance report as one picture: scores by level, demand on the pool, and every tower with its parts."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from deckgen.diagnostics import counted
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.model.deck import Blueprint, Piece
from deckgen.games.flip_or_flop.reports.balance import BalanceReport, CardFigures, LevelFigures, allowed_band
from deckgen.scene.box_splits import REST, Gap, centred, even_columns, even_rows, grid, split_columns, split_rows
from deckgen.scene.colour import BLACK, Colour, from_hex
from deckgen.scene.items import Item, Page, Path, placed
from deckgen.scene.paths import Box, around, ellipse, line, rectangle
from deckgen.text.style import Style

_WIDTH, _MARGIN = 264.0, 8.0
_LEVEL_ROW, _AXIS, _MOST_TICKS = 13.0, 5.0, 24
_POOL_COLUMNS, _POOL_ROW = 3, 6.0
_TOWERS_ACROSS, _TOWER_ROW, _PARTS_KEY = 8, 38.0, 7.0
_PART_COLOURS = (
    "#332288", "#88ccee", "#44aa99", "#117733", "#999933", "#ddcc77", "#cc6677", "#882255", "#aa4499", "#888888",
    "#ee7733", "#000000",
)  # fmt: skip
_RULE, _OUTLIER = Colour(215, 215, 215), Colour(225, 0, 140)
_SMALL = Style("body", 8)
_DOT_LIFTS = (0, -2, 2, -4, 4)  # of cards with one score, in turn
_MOST_TOWERS, _TOWERS_A_PAGE = 160, 72
_MOST_NAMED = 12  # outliers of one level, on the chart

_Scored = tuple[Blueprint, CardFigures]


def report_pages(art: CardArt, report: BalanceReport, may_run_on: bool) -> list[Page]:
    """Draws the report. One page shows only as many towers as can be made out on it."""
    cards = list(zip(art.deck.blueprints, report.blueprints))
    summary = {
        f"Scores by level: {'balanced' if report.balanced else 'not balanced'}": _score_chart(art, report),
        "Demand on the pool": _pool(art, report),
    }
    if len(cards) <= _MOST_TOWERS:
        title = "Every tower, and what its score is made of"
    elif not may_run_on:
        title = f"{_MOST_TOWERS} of {len(cards):,} towers, outliers first; a PDF has them all"
        cards = _sample(report, cards)
    else:
        pages = [_page(art, summary)]
        for start in range(0, len(cards), _TOWERS_A_PAGE):
            batch = cards[start : start + _TOWERS_A_PAGE]
            title = f"Towers {start + 1:,} to {start + len(batch):,}"
            pages.append(_page(art, {title: _contact_sheet(art, report, batch)}))
        return pages
    return [_page(art, summary | {title: _contact_sheet(art, report, cards)})]


def _sample(report: BalanceReport, cards: Sequence[_Scored]) -> list[_Scored]:
    """Picks a page of cards: outliers, up to half of it, and others from all through the deck."""

    def evenly(some: Sequence[_Scored], count: int) -> list[_Scored]:
        return list(some) if len(some) <= count else [some[n * len(some) // count] for n in range(count)]

    outliers = report.outliers
    odd = evenly([pair for pair in cards if pair[0].id in outliers], _MOST_TOWERS // 2)
    shown = {card.id for card, _ in odd}
    return odd + evenly([pair for pair in cards if pair[0].id not in shown], _MOST_TOWERS - len(odd))


def _page(art: CardArt, panels: Mapping[str, Page]) -> Page:
    items: list[Item] = []
    rest = Box(_MARGIN, 6, _WIDTH, 0)
    for title, panel in panels.items():
        heading, body, rest = split_rows(rest, 9, Gap(2), panel.height, Gap(5), 0)
        items += [art.theme.setter.line(title, Style("display", 15), heading), placed(panel.items, body.x, body.y)]
    return Page(_WIDTH + 2 * _MARGIN, rest.y, tuple(items))


def _score_chart(art: CardArt, report: BalanceReport) -> Page:
    """A dot for each card. The pale band is the spread that a level is allowed, and the line its median."""
    if not report.levels:
        return Page(_WIDTH, 0, ())
    setter, chart = art.theme.setter, Box(0, 0, _WIDTH, _LEVEL_ROW * len(report.levels) + _AXIS)
    rows, numbers = split_rows(chart, REST, Gap(1), _AXIS - 1)
    names, plot = split_columns(rows, 17, Gap(1), REST, Gap(4))
    low = math.floor(min(card.difficulty for card in report.blueprints) - 2)
    high = math.ceil(max(card.difficulty for card in report.blueprints) + 2)

    def x_of(score: float) -> float:
        return plot.x + plot.width * (min(high, max(low, score)) - low) / (high - low)

    items: list[Item] = []
    for tick in range(low, high + 1, math.ceil((high - low) / _MOST_TICKS)):
        label = around(x_of(tick), numbers.centre[1], 12, numbers.height)
        items += [
            Path(line(x_of(tick), plot.y, x_of(tick), plot.bottom), stroke=_RULE, width=0.2),
            setter.line(str(tick), _SMALL._replace(align="centre"), label),
        ]
    for level, name in zip(report.levels, even_rows(names, len(report.levels))):
        items.append(setter.line(f"Level {level.number}", Style("bold", 10), name))
        items += _level_scores(art, report, level, name.inset(0, 1), x_of)
    return Page(chart.width, chart.height, tuple(items))


def _level_scores(
    art: CardArt, report: BalanceReport, level: LevelFigures, row: Box, x_of: Callable[[float], float]
) -> list[Item]:
    colour, outliers = art.level_colours[level.number], set(level.outliers)
    left, right = map(x_of, allowed_band(report, level))
    items: list[Item] = [
        Path(rectangle(row._replace(x=left, width=right - left)), colour.tint(0.82), _RULE, 0.2),
        Path(line(x_of(level.median), row.y, x_of(level.median), row.bottom), stroke=BLACK, width=0.4),
    ]
    stacked: Counter[float] = Counter()
    for card, score in report.scores_in(level).items():
        x, y = x_of(score), row.centre[1] + _DOT_LIFTS[stacked[score] % len(_DOT_LIFTS)]
        stacked[score] += 1
        items.append(Path(ellipse(x, y, 1), _OUTLIER if card in outliers else colour, BLACK, 0.15))
        if card in outliers and len(outliers) <= _MOST_NAMED:
            above = around(x, y - 2.6, 30, 3)
            items.append(art.theme.setter.line(card, Style("bold", 6.5, _OUTLIER, "centre"), above))
    return items


def _pool(art: CardArt, report: BalanceReport) -> Page:
    down = math.ceil(len(report.pool) / _POOL_COLUMNS)
    table, most = Box(0, 0, _WIDTH, down * _POOL_ROW), max(1, *(demand.cards for demand in report.pool))
    cells = (cell for column in even_columns(table, _POOL_COLUMNS) for cell in even_rows(column, down))
    items: list[Item] = []
    for demand, cell in zip(report.pool, cells):
        (row,) = split_rows(cell, REST, Gap(1))
        picture, longest_bar, label = split_columns(row, 11, Gap(2), 30, Gap(2), REST, Gap(1))
        (bar,) = split_columns(longest_bar.inset(0, 1), 0.2 + longest_bar.width * demand.cards / most)
        words = f"on {counted(demand.cards, 'card')}; {demand.most_at_once} of {demand.count} at once"
        style = _SMALL._replace(colour=_OUTLIER if demand.most_at_once > demand.count else BLACK)
        items += [
            *art.blocks.row([Piece(demand.shape, demand.colour)], picture, most=3.4, gap=0),
            Path(rectangle(bar), art.deck.paints[demand.colour].colour, BLACK, 0.15),
            art.theme.setter.line(words, style, label),
        ]
    return Page(table.width, table.height, tuple(items))


def _contact_sheet(art: CardArt, report: BalanceReport, cards: Sequence[_Scored]) -> Page:
    down = math.ceil(len(cards) / _TOWERS_ACROSS)
    sheet = Box(0, 0, _WIDTH, _PARTS_KEY + down * _TOWER_ROW)
    key, towers = split_rows(sheet, 4, Gap(_PARTS_KEY - 4), REST)
    items: list[Item] = []
    for part, colour, entry in zip(report.weights, _PART_COLOURS, even_columns(key, len(report.weights))):
        swatch, name = split_columns(entry, 3, Gap(1), 21)
        items += [Path(rectangle(centred(swatch, 3)), from_hex(colour)), art.theme.setter.line(part, _SMALL, name)]
    outliers = report.outliers
    hardest = max((card.difficulty for card in report.blueprints), default=0) or 1
    for (card, figures), cell in zip(cards, grid(towers, _TOWERS_ACROSS, down)):
        picture, label, bar = split_rows(cell.inset(1.5, 0), REST, Gap(0.7), 3.6, Gap(0.4), 2, Gap(3.3))
        (name,) = split_columns(label, REST, Gap(6.5))
        parts = split_columns(bar, *figures.parts.values(), unit=bar.width / hardest)
        style = Style("bold", 7.5, _OUTLIER if card.id in outliers else BLACK)
        items += [
            *art.blocks.tower_in(card, picture, most=art.scales[card.level] / 2),
            art.theme.setter.line(f"{card.id} {card.name}"[:26], style, name),
            art.theme.setter.line(f"{figures.difficulty:.1f}", style._replace(align="right"), label),
            *(Path(rectangle(part), from_hex(colour)) for part, colour in zip(parts, _PART_COLOURS) if part.width),
        ]
    return Page(sheet.width, sheet.height, tuple(items))
