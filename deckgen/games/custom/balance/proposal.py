"""Proposes a first `balance` block, with room round the figures that the deck has now."""

import math
from collections.abc import Iterator, Mapping

from deckgen.diagnostics import Finding, figure, printable
from deckgen.games.custom.balance.column_kinds import LISTS_OF_KEYWORDS
from deckgen.games.custom.balance.rule import Decks
from deckgen.games.custom.balance.rules import read_rules
from deckgen.games.custom.balance.survey import Category, NumberFigures, Survey
from deckgen.illustration.charts import round_step
from deckgen.spec.keys.balance import BalanceRuleSpec
from deckgen.spec.schema.binder import bind
from deckgen.spec.yaml.dumper import on_one_line

Written = Mapping[str, object]

_ROOM = 0.1  # as a share of each figure


def proposed_rules(survey: Survey) -> list[str]:
    """Gives lines of YAML. Each rule is tried, and one that the deck breaks already is in a comment."""
    lines, decks = [], Decks([survey.rows.contents])
    for written in _candidates(survey):
        faults: list[Finding] = []
        for rule in read_rules([bind(BalanceRuleSpec, written)], decks, survey.rows.id, faults):
            verdict = rule.verdict()
            entry = on_one_line(written)
            if verdict.result.holds:
                lines.append(f"      - {entry}")
            elif verdict.result.value or verdict.result.groups:
                first, *others = verdict.findings
                more = f"; and {len(others)} more" if others else ""
                lines += [f"      # Broken now. {printable(first.message)}{more}", f"      # - {entry}"]
    return [f"    # For {printable(survey.rows.id)}", "    balance:", *lines] if lines else []


def _candidates(survey: Survey) -> Iterator[Written]:
    if len(survey.some) < 2:
        return
    what = f"{survey.noun}s"
    yield {"name": "Size", "count": what, "between": [survey.cards, survey.cards]}
    if survey.rows.contents.columns.source("name"):
        yield {"name": "Names differ", "unique": "name"}
    for category in survey.categories:
        column, cells = category.column, survey.rows.cells(category.column)
        rows = survey.rows.alike([survey.rows.column(column)], survey.some)
        values = [str(cells[group[0]]) for key, group in rows.items() if key != ("",)]
        where = {"where": f"{column} != ''"} if ("",) in rows else {}
        if len(values) > 1:
            yield {"name": f"Known {column}", "values": column, "among": values, **where}
        if _seems_even(category):
            cards = [group.cards for group in category.groups]
            within = max(cards) - min(cards) + math.ceil(_ROOM * min(cards) / 2)
            yield {"name": f"Even {column}", "count": what, "by": column, "within": within}
    for number in survey.numbers:
        yield from _about_a_number(survey, number)
    if survey.price:
        yield from _about_the_price(survey, survey.numbers[0])


def _seems_even(category: Category) -> bool:
    cards = [group.cards for group in category.groups]
    return max(cards) <= 1.5 * min(cards)


def _about_a_number(survey: Survey, number: NumberFigures) -> Iterator[Written]:
    column = number.column
    where = {"where": f"is_number({column})"} if number.cards < survey.cards else {}
    yield {"name": f"Range of {column}", "each": f"{number.min} <= {column} <= {number.max}", **where}
    yield {"name": f"Mean {column}", "mean": column, **where, "between": _round_about(number.mean)}


def _about_the_price(survey: Survey, price: NumberFigures) -> Iterator[Written]:
    column, fit = price.column, survey.fitted and survey.fitted.fit
    text = survey.rows.contents.columns.source("text")
    is_priced = f"is_number({column}) and " if price.cards < survey.cards else ""
    if early := next((each for each in price.spread[:-1] if each.up_to_in_hand >= 0.5), None):
        least = math.floor(20 * early.up_to_in_hand - 0.5) / 20
        where = f"{is_priced}{column} <= {early.high}"
        yield {"name": "Early play", "draw": survey.hand, "where": where, "between": [least, 1]}
        for category in filter(_seems_even, survey.categories):
            cheap = {"count": "cards", "where": where, "by": category.column, "between": [1, survey.cards]}
            yield {"name": f"Early play for each {category.column}", **cheap}
    if fit and (more := [name for name, weight in fit.weights.items() if weight > 0 and name in survey.kinds.numbers]):
        by = [name for name in survey.kinds.words if name in (*survey.kinds.categories, *LISTS_OF_KEYWORDS, text)]
        is_judged = {"where": " and ".join(f"is_number({name})" for name in (column, *more))}
        ways = {"undominated": {"more": more, "less": [column]}, **({"by": by[:12]} if by else {})}
        yield {"name": "Nothing is just worse", **ways, **is_judged}


def _round_about(value: float) -> list[float]:
    room = abs(value) * _ROOM or 1
    step = round_step(room / 4)
    return [
        float(figure(step * rounded((value + side) / step)))
        for rounded, side in ((math.floor, -room), (math.ceil, room))
    ]
