"""The `tabletop-simulator` target: sheets of card faces, and a saved object that cuts them into piles."""

import json
import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deckgen.build.context import CardRun, Context
from deckgen.build.outputs import Job, Output
from deckgen.build.targets.vendors import piles, upload_note
from deckgen.paper.export.raster import png_pages
from deckgen.paper.sheets.imposing import Placement, Sheet
from deckgen.scene.component import Component
from deckgen.scene.items import Page, clipped, placed
from deckgen.scene.paths import rectangle

TARGET = "tabletop-simulator"
_MAX_PIXELS, _MAX_COLUMNS, _MAX_ROWS = 4096, 10, 7
_PER_SHEET = _MAX_COLUMNS * _MAX_ROWS - 1  # the last slot is left free, since the game may use it for hidden cards

_Json = dict[str, object]


class _Card(NamedTuple):
    card: Component
    number: int  # 100 times its sheet's, plus its slot
    sheet: _Json  # by that sheet's number


def tabletop_jobs(context: Context) -> Iterator[Job]:
    for run in context.runs:
        yield Job(run.title, partial(_deck, context, run))
    note = upload_note(context, TARGET, "Tabletop Simulator", context.say("how_tabletop"))
    yield Job(note.title, lambda: [note])


def _deck(context: Context, run: CardRun) -> Iterator[Output]:
    base = context.options.image_base
    base += "/" if base and not base.endswith(("/", "\\")) else ""
    objects: list[_Json] = []
    sheet_number = 0

    def image(name: str, sheet: Sheet, dpi: float) -> Output:
        png = next(png_pages(context.pdf([sheet.page], run.title), dpi))
        return Output(f"{TARGET}/{name}", png, "cards", run.game.key, run.variant, run.title, sheets=[(1, sheet)])

    for pile, cards in piles(run.cards).items():
        first, back_name, held = cards[0], f"{run.name}-{pile}-back.png", list[_Card]()
        backs = tuple(Placement(card, "back", card.box) for card in cards)
        yield image(back_name, Sheet(Page(first.width, first.height, (first.back or first.front,)), backs), 300)
        for start in range(0, len(cards), _PER_SHEET):
            batch, sheet_number = cards[start : start + _PER_SHEET], sheet_number + 1
            sheet, columns, rows = _sheet(batch)
            cell_pixels = int(min(750, _MAX_PIXELS / columns, _MAX_PIXELS / rows * first.width / first.height))
            name = f"{run.name}-{pile}-faces-{start // _PER_SHEET + 1}.png"
            yield image(name, sheet, cell_pixels / first.width * 25.4)
            custom = {"FaceURL": base + name, "BackURL": base + back_name, "NumWidth": columns, "NumHeight": rows}
            deck: _Json = {str(sheet_number): custom | {"BackIsHidden": True, "UniqueBack": False}}
            held += [_Card(card, 100 * sheet_number + slot, deck) for slot, card in enumerate(batch)]
        objects.append(_card(held[0], len(objects)) if len(held) == 1 else _pile(held, len(objects)))
    saved = json.dumps({"SaveName": run.title, "ObjectStates": objects}, indent=1).encode()
    yield Output(f"{TARGET}/{run.name}.json", saved, "saved-object", run.game.key, run.variant, run.title)


def _sheet(cards: Sequence[Component]) -> tuple[Sheet, int, int]:
    slots, box = len(cards) + 1, cards[0].box
    columns = min(_MAX_COLUMNS, max(2, math.ceil(math.sqrt(slots * _MAX_COLUMNS / _MAX_ROWS))))
    rows = max(2, math.ceil(slots / columns))
    spots = [box._replace(x=n % columns * box.width, y=n // columns * box.height) for n in range(len(cards))]
    items = tuple(clipped([placed([card.front], spot.x, spot.y)], rectangle(spot)) for card, spot in zip(cards, spots))
    placements = tuple(Placement(card, "front", spot) for card, spot in zip(cards, spots))
    return Sheet(Page(columns * box.width, rows * box.height, items), placements), columns, rows


def _thing(kind: str, name: str, place: int) -> _Json:
    """Face down, in a row of piles."""
    position = {"posX": 3 * place, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    return {"Name": kind, "Nickname": name, "Transform": position | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}}


def _card(held: _Card, place: int) -> _Json:
    about = {"CardID": held.number, "GMNotes": held.card.id, "CustomDeck": held.sheet}
    return _thing("Card", held.card.name, place) | about


def _pile(cards: Sequence[_Card], place: int) -> _Json:
    return _thing("DeckCustom", "", place) | {
        "DeckIDs": [held.number for held in cards],
        "CustomDeck": {number: sheet for held in cards for number, sheet in held.sheet.items()},
        "ContainedObjects": [_card(held, place) for held in cards],
    }
