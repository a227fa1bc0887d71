"""Reports as one web page, which needs no other file and runs no script."""

import base64
import html
from collections.abc import Iterator, Sequence

from deckgen.diagnostics import printable
from deckgen.export.svg import write_svg
from deckgen.scene.report import Panel, Report, Table

_CHART_PPI = 150
_PIXELS_PER_MM = 4.8
_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
html { font: 16px/1.45 system-ui, sans-serif; color: #1c1c1c; background: #fff }
body { max-width: 60rem; margin: auto; padding: 1rem }
h1, h2, p { overflow-wrap: anywhere }
h2 { font-size: 1.2rem; margin: 2rem 0 .4rem }
p { margin: .3rem 0; max-width: 46rem }
img { display: block; max-width: 100%; height: auto; margin: .6rem 0 }
.table { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .2rem .7rem; border-bottom: 1px solid #d7d7d7; text-align: left; white-space: pre }
.figure { text-align: right }
</style>
"""


def web_page(reports: Sequence[Report], title: str) -> bytes:
    parts = [_HEAD, f"<title>{_text(title)}</title>"]
    for report in reports:
        parts += [f"<h1>{_text(report.title)}</h1>", *(part for panel in report.panels for part in _panel(panel))]
    return "\n".join([*parts, "</html>\n"]).encode()


def _panel(panel: Panel) -> Iterator[str]:
    yield f"<section><h2>{_text(panel.title)}</h2>"
    yield from (f"<p>{_text(words)}</p>" for words in panel.words)
    if panel.picture and (page := panel.picture()).height:
        data = base64.b64encode(write_svg(page, panel.title, _CHART_PPI)).decode()
        size = f'width="{page.width * _PIXELS_PER_MM:.0f}" height="{page.height * _PIXELS_PER_MM:.0f}"'
        yield f'<img alt="{_text(panel.title)}" {size} src="data:image/svg+xml;base64,{data}">'
    if panel.table:
        table = _table(panel.table)
        yield f"<details><summary>As a table</summary>{table}</details>" if panel.is_table_pictured else table
    yield "</section>"


def _table(table: Table) -> str:
    def row(cells: Sequence[str], tag: str) -> str:
        starts = (tag if place < table.of_words else f'{tag} class="figure"' for place in range(len(cells)))
        return "<tr>" + "".join(f"<{start}>{_text(cell)}</{tag}>" for start, cell in zip(starts, cells)) + "</tr>\n"

    body = "".join(row(cells, "td") for cells in table.rows)
    return f'<div class="table" tabindex="0"><table>\n{row(table.headings, "th")}{body}</table></div>'


def _text(words: str) -> str:
    return html.escape(printable(words))
