"""The one-page job ticket that goes to the shop with the files."""

from collections.abc import Sequence
from typing import NamedTuple

from deckgen.layout.splitting import REST, Gap, Share, split_columns, split_rows
from deckgen.paper.sheets.marks import Lettering
from deckgen.paper.sizes import Paper
from deckgen.scene.colour import BLACK
from deckgen.scene.items import Item, Page, Path
from deckgen.scene.paths import Box, line
from deckgen.text.setting import Style

_COLUMNS = {"file": 37, "trim": 13, "pages": 6, "sides": 6, "quantity": 9, "finish": 29}  # shares of the width
_TALLEST_ROW = 13
_PLAIN, _BOLD = Style("body", 8, leading=1.12), Style("bold", 8, leading=1.12)


class Order(NamedTuple):
    file: str
    trim: Box
    pages: int
    sides: int
    quantity: str
    finish: str  # stock and binding
    sha256: str


def ticket_page(orders: Sequence[Order], colour: str, paper: Paper, lettering: Lettering) -> Page:
    setter, say = lettering
    title, inks, note, heading, table = split_rows(Box(0, 0, *paper).inset(11), 10, Gap(1), 9, 12, 7, REST)
    items: list[Item] = [
        setter.line(say("ticket_title"), Style("display", 20), title),
        *setter.fit(colour, Style("bold", 9), inks, down=0),
        *setter.fit(say("ticket_note"), Style("body", 8.5), note, down=0),
    ]
    for column, cell in zip(_COLUMNS, _cells(heading)):
        items += setter.fit(say(f"ticket_{column}"), _BOLD, cell)
    items.append(_rule_under(heading, width=0.4))
    height = min(_TALLEST_ROW, table.height / max(1, len(orders)))
    for order, row in zip(orders, split_rows(table, *[height] * len(orders))):
        items += _order_row(order, row, lettering)
    return Page(*paper, tuple(items))


def _order_row(order: Order, row: Box, lettering: Lettering) -> list[Item]:
    """The checksum runs under every cell but the last."""
    setter, say = lettering
    trim = say("ticket_size", width=say.number(order.trim.width), height=say.number(order.trim.height))
    (above_checksum,) = split_rows(row, REST, Gap(2.8))
    (foot,) = split_rows(row, Gap(REST), 3, Gap(0.6))
    (checksum,) = split_columns(foot, Share(70), Gap(Share(30)))
    cells = [*_cells(above_checksum)[:-1], _cells(row)[-1]]
    texts = [order.file, trim, str(order.pages), str(order.sides), order.quantity, order.finish]
    return [
        *(item for n, text in enumerate(texts) for item in setter.fit(text, _PLAIN if n else _BOLD, cells[n])),
        setter.line(f"SHA-256 {order.sha256}", Style("body", 6.5), checksum),
        _rule_under(row, width=0.15),
    ]


def _cells(row: Box) -> list[Box]:
    columns = split_columns(row.inset(0, 0.4), *map(Share, _COLUMNS.values()))
    return [split_columns(column, REST, Gap(1))[0] for column in columns]


def _rule_under(row: Box, width: float) -> Item:
    return Path(line(row.x, row.bottom, row.right, row.bottom), stroke=BLACK, width=width)
