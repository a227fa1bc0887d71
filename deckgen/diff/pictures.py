"""Each card that differs, before and after."""

import math
from collections.abc import Sequence
from functools import partial

from deckgen.diagnostics import printable
from deckgen.diff.differences import CardChange, Differences
from deckgen.diff.reports import summary, title
from deckgen.illustration.elements import pictured_piece
from deckgen.scene.box_splits import REST, Gap, grid, largest_in, split_columns, split_rows
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component
from deckgen.scene.items import Item, Page, Path
from deckgen.scene.paths import Box, rectangle
from deckgen.scene.report import Panel, Report, Table
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

_WIDTH, _MARGIN, _HEADING, _ROW = 297.0, 8.0, 12.0, 92.0
_ACROSS, _ON_A_PAGE, _IN_ONE_PICTURE = 3, 6, 60
_MOST_LINES, _MOST_PICTURED = 4, 200
_PAIR = Box(0, 0, 130, 84)
_GREY = Colour(150, 150, 150)


def change_pages(theme: Theme, found: Differences, may_run_on: bool) -> list[Page]:
    cards, heading = found.rows, summary(found)
    if may_run_on and cards:
        return [_page(theme, heading, cards[start : start + _ON_A_PAGE]) for start in range(0, len(cards), _ON_A_PAGE)]
    more = f" These are the first {_IN_ONE_PICTURE}; a PDF has them all." if len(cards) > _IN_ONE_PICTURE else ""
    return [_page(theme, heading + more, cards[:_IN_ONE_PICTURE])]


def change_report(theme: Theme, found: Differences) -> Report:
    """All the differences, for a web page."""
    panels, rows = [], found.rows
    if found.rules:
        rules = [(rule.title, rule.state, rule.how, rule.new.allows) for rule in found.rules]
        panels.append(Panel("Balance rules", table=Table(("rule", "state", "figure", "allows"), rules, of_words=4)))
    for number, change in enumerate(rows):
        picture = partial(_before_and_after, theme, change, _PAIR) if number < _MOST_PICTURED else None
        panels.append(Panel(title(change), change.how or [change.kind.title()], picture=picture))
    panels += [Panel("Other changes", [change.how for change in found.other])] if found.other else []
    more = f" The first {_MOST_PICTURED} are pictured." if len(rows) > _MOST_PICTURED else ""
    return Report(summary(found) + more, panels)


def _page(theme: Theme, heading: str, changes: Sequence[CardChange]) -> Page:
    down = math.ceil(len(changes) / _ACROSS)
    whole = Box(0, 0, _WIDTH, 2 * _MARGIN + _HEADING + down * _ROW)
    top, rest = split_rows(whole.inset(_MARGIN), _HEADING, REST)
    items: list[Item] = [theme.setter.line(heading, Style("display", 16), top)]
    for change, cell in zip(changes, grid(rest, _ACROSS, down) if changes else ()):
        name, cards, how = split_rows(cell.inset(3, 1.5), 6, Gap(1), 58, Gap(2), REST)
        lines = [*change.how[:_MOST_LINES], *(["..."] if len(change.how) > _MOST_LINES else [])]
        items.append(theme.setter.line(printable(title(change))[:60], Style("bold", 11), name))
        items += theme.setter.fit("\n".join(map(printable, lines or [change.kind])), Style("body", 9), how, down=0)
        items += _before_and_after(theme, change, cards).items
    return Page(whole.width, whole.height, tuple(items))


def _before_and_after(theme: Theme, change: CardChange, box: Box) -> Page:
    before, arrow, after = split_columns(box, REST, 6, REST)
    sign = theme.setter.line("→", Style("bold", 12, align="centre"), arrow)
    return Page(*box.size, (_card(theme, change.old, before), sign, _card(theme, change.new, after)))


def _card(theme: Theme, card: Component | None, box: Box) -> Item:
    if not card:
        return Path(rectangle(largest_in(box, theme.card), 2), stroke=_GREY, dash=(1.5, 1.5))
    return pictured_piece(theme, card, box.centre, largest_in(box, card.box).height / card.height)
