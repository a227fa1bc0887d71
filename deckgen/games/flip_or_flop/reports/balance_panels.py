"""The report on the towers: scores by level, demand on the pool, and every tower with its parts."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from deckgen.diagnostics import counted
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.model.deck import Blueprint, Piece
from deckgen.games.flip_or_flop.physics.bodies import Body
from deckgen.games.flip_or_flop.physics.proof import Physics
from deckgen.games.flip_or_flop.physics.shaky import survival
from deckgen.games.flip_or_flop.physics.solver import Solver
from deckgen.games.flip_or_flop.reports.balance import BalanceReport, CardFigures, allowed_band, balance_report
from deckgen.games.flip_or_flop.scoring.tower import Tower
from deckgen.illustration.charts import ALARM, SERIES, SMALL, Bar, bar_chart, dot_chart
from deckgen.product.balance import ReportRequest
from deckgen.scene.box_splits import REST, Gap, centred, even_columns, grid, split_columns, split_rows
from deckgen.scene.colour import BLACK
from deckgen.scene.items import Item, Page, Path
from deckgen.scene.paths import Box, rectangle
from deckgen.scene.report import Chart, ChartRow, Panel, Report, Table
from deckgen.text.style import Style

_WIDTH = 264.0
_TOWERS_ACROSS, _TOWER_ROW, _PARTS_KEY = 8, 38.0, 7.0
_MOST_TOWERS, _TOWERS_A_PAGE, _FRAILEST = 160, 72, 5

_Scored = tuple[Blueprint, CardFigures]


def tower_report(title: str, art: CardArt, towers: Sequence[Tower], request: ReportRequest) -> Report:
    report, play = balance_report(art.deck, towers, _survivals(art.deck.physics, towers)), None
    panels = [_scores(art, report), _pool(art, report), *([_shaky(art, report)] if towers else ())]
    if request.times:
        from deckgen.games.flip_or_flop.playtests.play import play_figures, play_words
        from deckgen.games.flip_or_flop.playtests.times import read_times

        request.answered.add("times")
        times = read_times(request.times, art.deck.blueprints, request.played_on)
        play = play_figures(art.deck, times.seconds)
        panels.append(Panel("Luck and length", [*times.notes, *play_words(play, art.deck.rounds)]))
    panels += _towers(art, report, request.may_run_on)
    return Report(title, panels, vars(report) | {"play": play}, _WIDTH)


def score_chart(art: CardArt, report: BalanceReport) -> Chart:
    rows = []
    for level in report.levels:
        colour, band = art.level_colours[level.number].hex, allowed_band(report, level)
        rows.append(
            ChartRow(f"Level {level.number}", colour, report.scores_in(level), level.median, band, level.outliers)
        )
    return Chart("Scores by level", rows)


def _scores(art: CardArt, report: BalanceReport) -> Panel:
    limit = "" if report.allowed_spread is None else f" A level may spread over {report.allowed_spread:g} points."
    rows = [
        (
            str(level.number),
            ", ".join(level.outliers) or "none",
            str(level.cards),
            *(f"{score:.1f}" for score in (level.low, level.median, level.high, level.spread)),
        )
        for level in report.levels
    ]
    table = Table(("level", "outliers", "cards", "low", "median", "high", "spread"), rows, of_words=2)
    words, chart = f"The deck is {'balanced' if report.balanced else 'not balanced'}.{limit}", score_chart(art, report)
    return Panel(
        chart.title, [words], table, partial(dot_chart, art.theme.setter, chart, _WIDTH), is_table_pictured=True
    )


def _survivals(physics: Physics, towers: Sequence[Tower]) -> dict[str, float]:
    solver, by_bodies = Solver(), dict[tuple[Body, ...], float]()
    for tower in towers:
        if (bodies := tower.proof.structure.bodies) not in by_bodies:
            by_bodies[bodies] = survival(tower.proof, physics, solver).share
    return {tower.blueprint.id: by_bodies[tower.proof.structure.bodies] for tower in towers}


def _shaky(art: CardArt, report: BalanceReport) -> Panel:
    frailest = sorted(report.blueprints, key=lambda card: card.survives or 0)[:_FRAILEST]
    rows = [(f"{card.id} {card.name}".strip(), f"{100 * (card.survives or 0):.0f}") for card in frailest]
    error = f"{art.deck.physics.placing_error_mm:g} mm"
    words = f"These are the likeliest to fall, if each block is set about {error} to one side. That error is assumed."
    return Panel("With a shaky hand", [words], Table(("tower", "builds in 100 that stand"), rows))


def _pool(art: CardArt, report: BalanceReport) -> Panel:
    rows, bars = [], []
    for demand in report.pool:
        at_once = f"{demand.most_at_once} of {demand.count}"
        rows.append((f"{demand.colour} {demand.shape}", str(demand.cards), at_once))
        block = partial(art.blocks.row, [Piece(demand.shape, demand.colour)], most=3.4, gap=0)
        words, is_short = f"on {counted(demand.cards, 'card')}; {at_once} at once", demand.most_at_once > demand.count
        bars.append(Bar(block, demand.cards, art.deck.paints[demand.colour].colour, words, is_short))
    table = Table(("block", "cards", "most at once"), rows)
    picture = partial(bar_chart, art.theme.setter, bars, _WIDTH, across=3, label_width=11)
    return Panel("Demand on the pool", (), table, picture, is_table_pictured=True)


def _towers(art: CardArt, report: BalanceReport, may_run_on: bool) -> Iterator[Panel]:
    """One page shows only as many towers as can be made out on it."""
    cards = list(zip(art.deck.blueprints, report.blueprints))
    if len(cards) <= (_TOWERS_A_PAGE if may_run_on else _MOST_TOWERS):
        batches = {"Every tower, and what its score is made of": cards}
    elif may_run_on:
        starts = range(0, len(cards), _TOWERS_A_PAGE)
        batches = {f"Towers from number {start + 1:,}": cards[start : start + _TOWERS_A_PAGE] for start in starts}
    else:
        batches = {
            f"{_MOST_TOWERS} of {len(cards):,} towers, outliers first; a PDF has them all": _sample(report, cards)
        }
    return (Panel(title, picture=partial(_contact_sheet, art, report, batch)) for title, batch in batches.items())


def _sample(report: BalanceReport, cards: Sequence[_Scored]) -> list[_Scored]:
    """Picks a page of cards: outliers, up to half of it, and others from all through the deck."""

    def evenly(some: Sequence[_Scored], count: int) -> list[_Scored]:
        return list(some) if len(some) <= count else [some[n * len(some) // count] for n in range(count)]

    outliers = report.outliers
    odd = evenly([pair for pair in cards if pair[0].id in outliers], _MOST_TOWERS // 2)
    shown = {card.id for card, _ in odd}
    return odd + evenly([pair for pair in cards if pair[0].id not in shown], _MOST_TOWERS - len(odd))


def _contact_sheet(art: CardArt, report: BalanceReport, cards: Sequence[_Scored]) -> Page:
    down = math.ceil(len(cards) / _TOWERS_ACROSS)
    sheet = Box(0, 0, _WIDTH, _PARTS_KEY + down * _TOWER_ROW)
    key, towers = split_rows(sheet, 4, Gap(_PARTS_KEY - 4), REST)
    items: list[Item] = []
    for part, colour, entry in zip(report.weights, SERIES, even_columns(key, len(report.weights))):
        swatch, name = split_columns(entry, 3, Gap(1), 21)
        items += [Path(rectangle(centred(swatch, 3)), colour), art.theme.setter.line(part, SMALL, name)]
    outliers = report.outliers
    hardest = max((card.difficulty for card in report.blueprints), default=0) or 1
    for (card, figures), cell in zip(cards, grid(towers, _TOWERS_ACROSS, down)):
        picture, label, bar = split_rows(cell.inset(1.5, 0), REST, Gap(0.7), 3.6, Gap(0.4), 2, Gap(3.3))
        (name,) = split_columns(label, REST, Gap(6.5))
        parts = split_columns(bar, *figures.parts.values(), unit=bar.width / hardest)
        style = Style("bold", 7.5, ALARM if card.id in outliers else BLACK)
        items += [
            *art.blocks.tower_in(card, picture, most=art.scales[card.level] / 2),
            art.theme.setter.line(f"{card.id} {card.name}"[:26], style, name),
            art.theme.setter.line(f"{figures.difficulty:.1f}", style._replace(align="right"), label),
            *(Path(rectangle(part), colour) for part, colour in zip(parts, SERIES) if part.width),
        ]
    return Page(sheet.width, sheet.height, tuple(items))
