"""The report's charts for the preview, in which each bar knows its cards."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence

from deckgen.games.custom.balance.deck_rows import Some
from deckgen.games.custom.balance.report import bin_label
from deckgen.games.custom.balance.survey import NumberFigures, Survey
from deckgen.scene.report import Tally

_MOST_BARS, _MOST_CURVES = 24, 8


def tallies(survey: Survey, cards_of: Sequence[Sequence[str]]) -> Iterator[Tally]:
    """`cards_of` has the ids of each row's copies."""
    rows = survey.rows

    def tally(title: str, bars: Iterable[tuple[str, Iterable[int]]], is_upright: bool = False) -> Tally:
        listed = [(label, [card for index in some for card in cards_of[index]]) for label, some in bars]
        return Tally(title, listed[:_MOST_BARS], is_upright)

    def spread(title: str, number: NumberFigures, some: Some) -> Tally:
        values, highs = survey.kinds.numbers[number.column], [each.high for each in number.spread]
        bins: list[list[int]] = [[] for _ in highs]
        for index in some:
            if index in values:
                bins[bisect_left(highs, float(values[index]))].append(index)
        return tally(title, zip(map(bin_label, number.spread), bins), is_upright=True)

    def groups(column: str) -> Mapping[str, Some]:
        by = [rows.column(column)]
        return {rows.label(by, group[0]): group for group in rows.alike(by, survey.some).values()}

    yield from (spread(number.column, number, survey.some) for number in survey.numbers)
    yield from (tally(f"By {category.column}", groups(category.column).items()) for category in survey.categories)
    if survey.numbers and survey.categories:
        first = survey.numbers[0]
        curves = list(groups(survey.categories[0].column).items())[:_MOST_CURVES]
        yield from (spread(f"{first.column}: {name}", first, some) for name, some in curves)
    for title, mentions in zip(("Keywords", "Icons"), survey.mentioned):
        yield from [tally(title, sorted(mentions.items(), key=lambda each: -len(each[1])))] if mentions else ()
    if survey.fitted and not (fit := survey.fitted.fit).declined:
        named = {"cheap": {card.id for card in fit.cheap}, "dear": {card.id for card in fit.dear}}
        bars = ((name, [index for index in survey.some if rows.rows[index].id in ids]) for name, ids in named.items())
        yield tally(f"For their {fit.column}", bars)
