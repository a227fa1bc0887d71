"""The balance report as one picture: scores by level, demand on the pool, and every tower with its parts."""

import math
from collections import Counter

from deckgen.diagnostics import counted
from deckgen.games.flip_or_flop.game import FlipOrFlop
from deckgen.games.flip_or_flop.model import Piece
from deckgen.games.flip_or_flop.report import Report
from deckgen.scene.colour import BLACK, Colour, from_hex
from deckgen.scene.items import Item, Page, Path, placed
from deckgen.scene.paths import Box, around, ellipse, line, rectangle
from deckgen.text.setting import Style

WIDTH = 264.0
_ACROSS, _CELL = 8, 38.0
_PART_COLOURS = (
    "#332288",
    "#88ccee",
    "#44aa99",
    "#117733",
    "#999933",
    "#ddcc77",
    "#cc6677",
    "#882255",
    "#aa4499",
    "#888888",
)
_RULE, _OUTLIER = Colour(215, 215, 215), Colour(225, 0, 140)
_SMALL = Style("body", 8)

Panel = tuple[list[Item], float]  # and its height


def report_page(game: FlipOrFlop, report: Report) -> Page:
    verdict = "balanced" if report["balanced"] else "not balanced"
    panels = {
        f"Scores by level: {verdict}": score_chart(game, report),
        "Demand on the pool": _pool(game, report),
        "Every tower, and what its score is made of": _contact_sheet(game, report),
    }
    items: list[Item] = []
    y = 6.0
    for heading, (panel, height) in panels.items():
        items += [game.look.type.line(heading, Style("display", 15), Box(8, y, WIDTH, 9)), placed(panel, 8, y + 11)]
        y += height + 16
    return Page(WIDTH + 16, y, tuple(items))


def score_chart(game: FlipOrFlop, report: Report) -> Panel:
    """A dot for each card. The pale band is the spread that a level is allowed, and the line its median."""
    setter, levels, height = game.look.type, report["levels"], 13 * len(report["levels"])
    if not levels:
        return [], 0
    low, high = math.floor(min(row["low"] for row in levels) - 2), math.ceil(max(row["high"] for row in levels) + 2)

    def x(score: float) -> float:
        return float(18 + (WIDTH - 22) * (min(high, max(low, score)) - low) / (high - low))

    items: list[Item] = []
    for tick in range(low, high + 1, math.ceil((high - low) / 24)):
        label = setter.line(str(tick), _SMALL._replace(align="centre"), around(x(tick), height + 3, 12, 4))
        items += [Path(line(x(tick), 0, x(tick), height), stroke=_RULE, width=0.2), label]
    for index, row in enumerate(levels):
        y, colour, outliers = 13 * index + 6.5, game.deck.levels[row["number"]].colour, set(row["outliers"])
        scores = {card["id"]: card["difficulty"] for card in report["blueprints"] if card["level"] == row["number"]}
        usual = [score for card, score in scores.items() if card not in outliers and row["low"] <= score <= row["high"]]
        left, right = (x((min(usual) + max(usual) + side * (report["allowed_spread"] or 0)) / 2) for side in (-1, 1))
        items += [
            setter.line(f"Level {row['number']}", Style("bold", 10), Box(0, y - 3, 17, 6)),
            Path(rectangle(Box(left, y - 5.5, right - left, 11)), colour.tint(0.82), _RULE, 0.2),
            Path(line(x(row["median"]), y - 5.5, x(row["median"]), y + 5.5), stroke=BLACK, width=0.4),
        ]
        stacked: Counter[float] = Counter()
        for card, score in scores.items():
            height_of_dot = y + (0, -2, 2, -4, 4)[stacked[score] % 5]
            stacked[score] += 1
            items.append(
                Path(ellipse(x(score), height_of_dot, 1), _OUTLIER if card in outliers else colour, BLACK, 0.15)
            )
            if card in outliers:
                label_box = around(x(score), height_of_dot - 2.6, 30, 3)
                items.append(setter.line(card, Style("bold", 6.5, _OUTLIER, "centre"), label_box))
    return items, height + 5


def _pool(game: FlipOrFlop, report: Report) -> Panel:
    setter, rows, width = game.look.type, math.ceil(len(report["pool"]) / 3), WIDTH / 3
    most = max(1, *(row["cards"] for row in report["pool"]))
    items: list[Item] = []
    for index, row in enumerate(report["pool"]):
        x, y, piece = index // rows * width, index % rows * 6, Piece(row["shape"], row["colour"])
        bar = rectangle(Box(x + 13, y + 1, 0.2 + 30 * row["cards"] / most, 3))
        short = row["most_at_once"] > row["count"]
        words = f"on {counted(row['cards'], 'card')}; {row['most_at_once']} of {row['count']} at once"
        items += [
            *game.art.blocks.row([piece], Box(x, y, 11, 5), 3.4, 0),
            Path(bar, game.deck.paints[piece.colour].colour, BLACK, 0.15),
            setter.line(words, _SMALL._replace(colour=_OUTLIER if short else BLACK), Box(x + 45, y, width - 46, 5)),
        ]
    return items, rows * 6


def _contact_sheet(game: FlipOrFlop, report: Report) -> Panel:
    setter, width = game.look.type, WIDTH / _ACROSS
    colours = dict(zip(report["weights"], map(from_hex, _PART_COLOURS)))
    items: list[Item] = []
    for index, (part, colour) in enumerate(colours.items()):
        x = index * WIDTH / len(colours)
        items += [Path(rectangle(Box(x, 0.5, 3, 3)), colour), setter.line(part, _SMALL, Box(x + 4, 0, 21, 4))]
    outliers = {card_id for row in report["levels"] for card_id in row["outliers"]}
    longest = max((card["difficulty"] for card in report["blueprints"]), default=0) or 1
    for index, (card, row) in enumerate(zip(game.deck.blueprints, report["blueprints"])):
        x, y = index % _ACROSS * width + 1.5, 7 + index // _ACROSS * _CELL
        style = Style("bold", 7.5, _OUTLIER if card.id in outliers else BLACK)
        items += [
            *game.art.blocks.tower_in(card, Box(x, y, width - 3, _CELL - 10), game.art.scales[card.level] * 0.5),
            setter.line(f"{card.id} {card.name}"[:26], style, Box(x, y + _CELL - 9.3, width - 9.5, 3.6)),
            setter.line(
                f"{row['difficulty']:.1f}", style._replace(align="right"), Box(x, y + _CELL - 9.3, width - 3, 3.6)
            ),
        ]
        for part, points in row["parts"].items():
            length = (width - 3) * points / longest
            items.append(Path(rectangle(Box(x, y + _CELL - 5.3, length, 2)) if points else (), colours[part]))
            x += length
    return items, 7 + math.ceil(len(report["blueprints"]) / _ACROSS) * _CELL
