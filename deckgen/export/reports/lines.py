"""A report as lines for a terminal."""

from collections.abc import Iterator

from deckgen.diagnostics import printable
from deckgen.scene.report import Report, Table


def report_lines(report: Report) -> Iterator[str]:
    yield from (report.title, "=" * len(report.title))
    for panel in report.panels:
        if panel.words or panel.table:
            yield from ("", panel.title, *panel.words, *(table_lines(panel.table) if panel.table else ()))


def table_lines(table: Table) -> Iterator[str]:
    rows = [list(map(printable, row)) for row in (table.headings, *table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in rows:
        cells = (
            cell.ljust(width) if place < table.of_words else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths))
        )
        yield f"  {'  '.join(cells)}".rstrip()
