"""The report on a designer's deck: its rules and its survey, as panels."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median

from deckgen.diagnostics import counted, figure, listed
from deckgen.games.custom.balance.price import Fitted
from deckgen.games.custom.balance.survey import Bin, Category, MentionFigures, Share, Survey
from deckgen.illustration.charts import SERIES, Bar, Histogram, bar_chart, dot_chart, histograms
from deckgen.product.balance import RuleVerdict
from deckgen.scene.items import Page
from deckgen.scene.report import Chart, ChartRow, Panel, Report, Table

_MOST_LISTED = 24  # the JSON has them all
_MOST_IN_A_COLUMN = 8
_COLOUR = SERIES[1]  # of every group, since a faction may be named for another
_WIDTH = Report("", ()).width


def deck_report(title: str, survey: Survey, verdicts: Sequence[RuleVerdict]) -> Report:
    figures = {
        "id": survey.rows.id,
        "rows": len(survey.some),
        "cards": survey.cards,
        "balance": [verdict.result for verdict in verdicts],
        "hand": survey.hand,
        "numbers": survey.numbers,
        "categories": survey.categories,
        "keywords": survey.keywords,
        "icons": survey.icons,
        "price": survey.fitted and survey.fitted.fit,
    }
    panels = [_rules(verdicts)] if verdicts else []
    panels += _Panels(survey).all() if len(survey.some) > 1 else ()
    heading = f"{title}: {counted(len(survey.some), 'row')}, {counted(survey.cards, survey.noun)}"
    return Report(heading, panels, {"decks": [figures]})


def _rules(verdicts: Sequence[RuleVerdict]) -> Panel:
    rows = []
    for verdict in verdicts:
        figures = [(label, figure(value)) for label, value in (verdict.result.groups or {}).items()]
        more = [(f"and {len(figures) - _MOST_LISTED:,} more", "")] if len(figures) > _MOST_LISTED else []
        first, *others = [*figures[:_MOST_LISTED], *more] or [("", verdict.figures)]
        rows += [
            (verdict.result.name, verdict.state, verdict.allows, *first),
            *(("", "", "", *each) for each in others),
        ]
    broken = sum(not verdict.result.holds for verdict in verdicts)
    words = [f"{broken} of {len(verdicts)} broken. The check says where, and by how much."] if broken else []
    group = "for" if any(verdict.result.groups for verdict in verdicts) else ""
    return Panel("Balance rules", words, Table(("rule", "state", "allows", group, "figure"), rows, of_words=4))


def _percent(chance: float) -> str:
    """Says 0% and 100% only of what is certain."""
    shown = f"{chance:.0%}"
    return shown if chance in (0, 1) else {"0%": "<1%", "100%": ">99%"}.get(shown, shown)


def bin_label(each: Bin) -> str:
    return figure(each.low) if each.low == each.high else f"{figure(each.low)}–{figure(each.high)}"


def _short(number: float | None) -> str:
    return "" if number is None else figure(round(number, 2)) if abs(number) >= 0.1 else figure(float(f"{number:.1g}"))


class _Panels:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._setter = survey.rows.contents.theme.setter
        self._in_hand = f"in a hand of {survey.hand}"

    def all(self) -> Iterator[Panel]:
        survey = self._survey
        if survey.fitted:
            yield self._price(survey.fitted)
        if namesakes := survey.namesakes()[:_MOST_LISTED]:
            yield Panel("Names that repeat", [listed(list(map(survey.rows.located, each)), 4) for each in namesakes])
        if survey.numbers:
            yield self._numbers()
            yield from [self._odds()] if survey.noun == "card" else ()
        for category in survey.categories:
            yield self._category(category)
            yield from [self._curves(category)] if survey.numbers else ()
        for title, mentions in (("Keywords", survey.keywords), ("Icons", survey.icons)):
            yield from [self._mentions(title, mentions)] if mentions else ()

    def _numbers(self) -> Panel:
        numbers = self._survey.numbers
        rows = [
            (each.column, *map(_short, (each.cards, each.min, each.median, each.mean, each.max, each.deviation)))
            for each in numbers
        ]
        charts = [
            Histogram(each.column, [(bin_label(part), part.cards) for part in each.spread], _COLOUR) for each in numbers
        ]
        table = Table(("column", f"{self._survey.noun}s", "least", "median", "mean", "greatest", "deviation"), rows)
        return Panel("Numbers", (), table, partial(histograms, self._setter, charts, _WIDTH, False))

    def _odds(self) -> Panel:
        first = self._survey.numbers[0]
        rows = [
            ("cards", *(str(each.cards) for each in first.spread)),
            ("chance", *(_percent(each.up_to_in_hand) for each in first.spread)),
        ]
        return Panel(
            "Opening hand",
            [f"The chance of a card with at most that value for {first.column}, {self._in_hand}."],
            Table((first.column, *map(bin_label, first.spread)), rows),
        )

    def _category(self, category: Category) -> Panel:
        columns = [number.column for number in self._survey.numbers[:6]]
        rows = [(*self._share(group), *(_short(group.means[name]) for name in columns)) for group in category.groups]
        headings = (category.column, "rows", "cards", "share", self._in_hand, *(f"mean {name}" for name in columns))
        bars = [Bar(group.name, group.cards, _COLOUR, str(group.cards)) for group in category.groups]
        return Panel(f"By {category.column}", (), Table(headings, rows), self._bars(bars))

    def _curves(self, category: Category) -> Panel:
        first = self._survey.numbers[0]
        labels = list(map(bin_label, first.spread))
        counts = {group.name: group.spreads[first.column] for group in category.groups}
        charts = [Histogram(name, list(zip(labels, each)), _COLOUR) for name, each in counts.items()]
        table = Table((category.column, *labels), [(name, *map(str, each)) for name, each in counts.items()])
        picture = partial(histograms, self._setter, charts, _WIDTH, True)
        return Panel(f"The spread of {first.column}, by {category.column}", (), table, picture, is_table_pictured=True)

    def _mentions(self, title: str, mentions: Sequence[MentionFigures]) -> Panel:
        shown = mentions[:_MOST_LISTED]
        words = [f"These are the commonest of {len(mentions):,}."] if len(shown) < len(mentions) else []
        headings = ("name", "rows", "cards", "share", self._in_hand, "times")
        table = Table(headings, [(*self._share(each), str(each.times)) for each in shown])
        bars = [
            Bar(
                each.name,
                each.cards,
                _COLOUR,
                f"{counted(each.cards, self._survey.noun)}; in {_percent(each.in_hand)} of hands",
            )
            for each in shown
        ]
        return Panel(title, words, table, self._bars(bars), is_table_pictured=True)

    def _bars(self, bars: Sequence[Bar]) -> Callable[[], Page]:
        return partial(bar_chart, self._setter, bars, _WIDTH, across=1 if len(bars) <= _MOST_IN_A_COLUMN else 2)

    def _share(self, some: Share) -> tuple[str, ...]:
        share = _percent(some.cards / self._survey.cards)
        return some.name, str(some.rows), str(some.cards), share, _percent(some.in_hand)

    def _price(self, fitted: Fitted) -> Panel:
        fit, title = fitted.fit, "Cheap and dear cards"
        if fit.declined:
            return Panel(title, [f"No fit of {fit.column}: {fit.declined}."])
        terms = "".join(f" {'-' if by < 0 else '+'} {_short(abs(by))} × {name}" for name, by in fit.weights.items())
        words = [
            f"{fit.column} is about {_short(fit.base)}{terms}.",
            f"That is fitted to {counted(fit.rows, 'row')}. It explains {fit.explained:.0%} of how the prices of the "
            f"usual ones differ, and is typically out by {_short(fit.typical_error)}.",
        ]
        if unjudged := len(self._survey.some) - fit.rows:
            words.append(f"It leaves out {counted(unjudged, 'row')} with no price, or with no other number.")
        if fit.left_out:
            words.append(f"Too rare to weigh, or no different from the others: {listed(fit.left_out, 8)}.")
        named = sorted((*fit.cheap, *fit.dear), key=lambda card: -abs(card.price - card.fitted))
        more = f" These are the first {_MOST_LISTED}." if len(named) > _MOST_LISTED else ""
        words.append(f"Cards more than {_short(fit.limit)} from their fitted price: {len(named) or 'none'}.{more}")
        deck = self._survey.rows
        index_of = {deck.rows[index].id: index for index in reversed(self._survey.priced_rows)}
        rows = [
            (
                card.name or card.id,
                deck.contents.where_is(deck.place(index_of[card.id])),
                "cheap" if card.price < card.fitted else "dear",
                *map(_short, (card.price, card.fitted, card.price - card.fitted)),
            )
            for card in named[:_MOST_LISTED]
        ]
        table = Table(("card", "at", "is", fit.column, "fitted", "difference"), rows, of_words=3) if rows else None
        axis = f"{fit.column} less fitted: cheap cards are to the left. The band is the limit, and the line the median."
        return Panel(title, words, table, partial(dot_chart, self._setter, self._errors(fitted), _WIDTH, axis))

    def _errors(self, fitted: Fitted) -> Chart:
        """A row for each group of the first category, with each card at its price less its fitted one."""
        survey, limit = self._survey, fitted.fit.limit or 0
        rows, errors = survey.rows, dict(zip(survey.priced_rows, fitted.errors))
        named = {card.id for card in (*fitted.fit.cheap, *fitted.fit.dear)}
        by = [rows.column(category.column) for category in survey.categories[:1]]
        lines = []
        for group in rows.alike(by, survey.priced_rows).values():
            cards = {rows.rows[index].name or rows.rows[index].id: index for index in group}
            cards = cards if len(cards) == len(group) else {rows.rows[index].id: index for index in group}
            scores = {name: errors[index] for name, index in cards.items()}
            far = [name for name, index in cards.items() if rows.rows[index].id in named]
            colour, label = _COLOUR.hex, rows.label(by, group[0]) or "All"
            lines.append(ChartRow(label, colour, scores, median(scores.values()), (-limit, limit), far))
        return Chart("Price less fitted price", lines)
