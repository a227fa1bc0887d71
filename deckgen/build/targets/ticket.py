"""The one-page job ticket that goes to the shop with the files."""

from collections.abc import Sequence
from typing import NamedTuple

from deckgen.paper.sheets.marks import Lettering
from deckgen.paper.sizes import Paper
from deckgen.scene.colour import BLACK
from deckgen.scene.items import Item, Page, Path
from deckgen.scene.paths import Box, line
from deckgen.text.setting import Style

_COLUMNS = {"file": 0.37, "trim": 0.13, "pages": 0.06, "sides": 0.06, "quantity": 0.09, "finish": 0.29}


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
    area = Box(0, 0, *paper).inset(11)
    items: list[Item] = [
        setter.line(say("ticket_title"), Style("display", 20), area._replace(height=10)),
        *setter.fit(colour, Style("bold", 9), Box(area.x, area.y + 11, area.width, 9), top=True),
        *setter.fit(say("ticket_note"), Style("body", 8.5), Box(area.x, area.y + 20, area.width, 12), top=True),
    ]

    def row(cells: Sequence[str], font: str, y: float, height: float, checksum: str = "") -> None:
        x = area.x
        for index, (text, share) in enumerate(zip(cells, _COLUMNS.values())):
            last = index == len(cells) - 1
            box = Box(x, y + 0.4, area.width * share - 1, height - (0.8 if last or not checksum else 3.6))
            items.extend(setter.fit(text, Style(font if index else "bold", 8, leading=1.12), box))
            x += area.width * share
        if checksum:
            items.append(
                setter.line(
                    f"SHA-256 {checksum}", Style("body", 6.5), Box(area.x, y + height - 3.6, area.width * 0.7, 3)
                )
            )
        items.append(
            Path(line(area.x, y + height, area.right, y + height), stroke=BLACK, width=0.15 if checksum else 0.4)
        )

    top = area.y + 39
    row([say(f"ticket_{column}") for column in _COLUMNS], "bold", top - 7, 7)
    height = min(13, (area.bottom - top) / max(1, len(orders)))
    for index, order in enumerate(orders):
        trim = say("ticket_size", width=say.number(order.trim.width), height=say.number(order.trim.height))
        cells = [order.file, trim, str(order.pages), str(order.sides), order.quantity, order.finish]
        row(cells, "body", top + index * height, height, order.sha256)
    return Page(*paper, tuple(items))
