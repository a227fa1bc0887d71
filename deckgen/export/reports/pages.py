"""Reports as pages: their panels, one under the other."""

import math
from collections.abc import Iterator, Sequence

from deckgen.diagnostics import printable
from deckgen.illustration.charts import RULE, SMALL, caption
from deckgen.scene.box_splits import split_columns
from deckgen.scene.items import Item, Page, Path, placed
from deckgen.scene.paths import Box, line
from deckgen.scene.report import Panel, Report, Table
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter

_MARGIN, _TABLE_ROW, _BETWEEN_COLUMNS, _BETWEEN_PANELS = 12.0, 5.0, 5.0, 6.0
_WORDS = Style("body", 9)


def report_pages(setter: Typesetter, reports: Sequence[Report], may_run_on: bool) -> list[Page]:
    """Each report starts a page in the proportions of A4; or else all are on one page, as long as it takes."""
    if not may_run_on:
        strips = [strip for report in reports for strip in _strips(setter, report)]
        return [_page(strips, max(report.width for report in reports), 0)]
    pages: list[Page] = []
    for report in reports:
        height = (report.width + 2 * _MARGIN) * math.sqrt(2)
        batches: list[list[Page]] = [[]]
        for strip in _strips(setter, report):
            if len(batches[-1]) > 1 and sum(each.height for each in (*batches[-1], strip)) > height - 2 * _MARGIN:
                batches.append([])
            batches[-1].append(strip)
        pages += (_page(batch, report.width, height) for batch in batches)
    return pages


def _page(strips: Sequence[Page], width: float, least_height: float) -> Page:
    whole = _joined(strips)
    height = max(least_height, whole.height + 2 * _MARGIN)
    return Page(width + 2 * _MARGIN, height, (placed(whole.items, _MARGIN, _MARGIN),))


def _joined(strips: Sequence[Page]) -> Page:
    items, y = [], 0.0
    for strip in strips:
        items.append(placed(strip.items, 0, y))
        y += strip.height
    return Page(strips[0].width, y, tuple(items))


def _strips(setter: Typesetter, report: Report) -> Iterator[Page]:
    """The parts between which a page may break."""
    yield Page(report.width, 10, (caption(setter, report.title, Style("display", 20), Box(0, 0, report.width, 10)),))
    for panel in report.panels:
        yield from _panel_strips(setter, panel, report.width)
    yield Page(report.width, 0, ())


def _panel_strips(setter: Typesetter, panel: Panel, width: float) -> Iterator[Page]:
    title = caption(setter, panel.title, Style("display", 14), Box(0, _BETWEEN_PANELS, width, 7))
    parts = [Page(width, _BETWEEN_PANELS + 8.5, (title,))]
    for words in panel.words:
        paragraph = setter.flow(printable(words), _WORDS, Box(0, 0, width, 0))
        parts.append(Page(width, paragraph.height + 1, tuple(paragraph.lines)))
    parts += [Page(width, 1, ()), panel.picture(), Page(width, 2, ())] if panel.picture else []
    rows = list(_table_strips(setter, panel.table, width)) if panel.table and not panel.is_table_pictured else []
    kept = len(rows) if len(rows) <= 16 else 3  # with their heading
    yield _joined([*parts, *rows[:kept]])
    yield from rows[kept:]


def _table_strips(setter: Typesetter, table: Table, width: float) -> Iterator[Page]:
    bold = SMALL._replace(font="bold")
    wanted = [
        max(setter.width(printable(cell), bold) for cell in column) + _BETWEEN_COLUMNS
        for column in zip(table.headings, *table.rows)
    ]
    widest = width
    while sum(min(each, widest) for each in wanted) > width:
        widest *= 0.95
    boxes = split_columns(Box(0, 0, width, _TABLE_ROW), *(min(each, widest) for each in wanted))
    for row in (table.headings, *table.rows):
        style = bold if row is table.headings else SMALL
        items: list[Item] = [
            caption(setter, cell, style if place < table.of_words else style._replace(align="right"), box.inset(1, 0))
            for place, (cell, box) in enumerate(zip(row, boxes))
        ]
        under = Path(line(0, _TABLE_ROW, boxes[-1].right, _TABLE_ROW), stroke=RULE, width=0.2)
        yield Page(width, _TABLE_ROW, (*items, under))
