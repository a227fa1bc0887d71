"""Cards as piles, whose faces lie on sheets."""

import math
from collections.abc import Sequence

from deckgen.paper.sheets.imposition import Placement, Sheet
from deckgen.scene.component import Component
from deckgen.scene.items import MM_PER_INCH, Page, clipped, placed
from deckgen.scene.paths import rectangle
from deckgen.targets.context import CardRun
from deckgen.targets.tabletop.assets import DPI, MAX_PIXELS, TARGET, Assets
from deckgen.targets.tabletop.objects import Json, Thing, state
from deckgen.targets.vendors import piles, share_a_back
from deckgen.theme.theme import POKER

_MAX_COLUMNS, _MAX_ROWS = 10, 7
_PER_SHEET = _MAX_COLUMNS * _MAX_ROWS - 1  # the last slot is left free, since the game may use it for hidden cards


class Piles:
    """Numbers the sheets of all of a game's piles, which must differ on one table."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._sheets = 0

    def of(self, run: CardRun) -> list[Thing]:
        return [Thing(self._pile(run, name, cards), cards[0].box) for name, cards in piles(run.cards).items()]

    def _pile(self, run: CardRun, name: str, cards: Sequence[Component]) -> Json:
        first = cards[0]
        scale = first.height / POKER.height  # the game gives every card one height
        shared_back = ""
        if share_a_back(cards):
            backs = tuple(Placement(card, "back", card.box) for card in cards)
            page = Page(first.width, first.height, (first.back or first.front,))
            shared_back = self._image(run, f"{name}-back", Sheet(page, backs), DPI)
        held: list[Json] = []
        sheets: Json = {}
        for number, start in enumerate(range(0, len(cards), _PER_SHEET), 1):
            batch = cards[start : start + _PER_SHEET]
            columns, rows = _grid(len(batch))
            cell_pixels = int(min(750, MAX_PIXELS / columns, MAX_PIXELS / rows * first.width / first.height))
            dpi = cell_pixels / first.width * MM_PER_INCH
            faces = self._image(run, f"{name}-faces-{number}", _sheet(batch, "front"), dpi)
            back = shared_back or self._image(run, f"{name}-backs-{number}", _sheet(batch, "back"), dpi)
            custom = {"FaceURL": faces, "BackURL": back, "NumWidth": columns, "NumHeight": rows}
            self._sheets += 1
            sheet = {str(self._sheets): custom | {"BackIsHidden": True, "UniqueBack": not shared_back}}
            sheets |= sheet
            for slot, card in enumerate(batch):
                about: Json = {"CardID": 100 * self._sheets + slot, "GMNotes": card.id, "CustomDeck": sheet}
                held.append(state("Card", card.name, scale, is_face_down=True) | about)
        pile = state("DeckCustom", run.deck.pile_name(first), scale, is_face_down=True)
        pile |= {"DeckIDs": [card["CardID"] for card in held], "CustomDeck": sheets, "ContainedObjects": held}
        return held[0] if len(held) == 1 else pile

    def _image(self, run: CardRun, name: str, sheet: Sheet, dpi: float) -> str:
        return self._assets.image(run.output(f"{TARGET}/{run.name}-{name}", [(1, sheet)]), sheet.page, dpi)


def _grid(cards: int) -> tuple[int, int]:
    """The columns and rows of a sheet for that many."""
    slots = cards + 1
    columns = min(_MAX_COLUMNS, max(2, math.ceil(math.sqrt(slots * _MAX_COLUMNS / _MAX_ROWS))))
    return columns, max(2, math.ceil(slots / columns))


def _sheet(cards: Sequence[Component], side: str) -> Sheet:
    """Lays one side of the cards out in a grid. A card's back has the same slot as its front."""
    box = cards[0].box
    columns, rows = _grid(len(cards))
    spots = [box._replace(x=n % columns * box.width, y=n // columns * box.height) for n in range(len(cards))]
    faces = [card.front if side == "front" else card.back or card.front for card in cards]
    items = tuple(clipped([placed([face], spot.x, spot.y)], rectangle(spot)) for face, spot in zip(faces, spots))
    placements = tuple(Placement(card, side, spot) for card, spot in zip(cards, spots))
    return Sheet(Page(columns * box.width, rows * box.height, items), placements)
