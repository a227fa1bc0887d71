"""The publisher's details, as a strip for a box or a booklet."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from deckgen.diagnostics import Phrase
from deckgen.illustration.barcodes import THINNEST_BAR, USUAL_BAR, ean_13, qr_code
from deckgen.scene.geometry import extent
from deckgen.scene.items import Item, placed
from deckgen.scene.paths import Box
from deckgen.scene.story import Strip
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

_GAP = 2.0
_NARROW, _LEAST_FOR_WORDS = 100, 34  # in a narrow strip, everything is at its smallest
_MARK = Box(0, 0, 20, 10)
_LOGO, _SMALL_LOGO = Box(0, 0, 22, 16), Box(0, 0, 12, 11)
_LONGEST_PRINTED_URL = 48

_Tile = tuple[Box, Sequence[Item]]


class Details(NamedTuple):
    """What to print besides the name, logo and copyright."""

    barcode: str = ""
    has_marks: bool = False
    has_address: bool = True
    has_url: bool = True


def imprint(theme: Theme, width: float, details: Details) -> Strip:
    """The publisher's details, with the marks and codes to the right or below. With no publisher, it has no height."""
    publisher, is_narrow = theme.publisher, width < _NARROW
    tiles = [_picture(theme, mark, _MARK) for mark in publisher.marks if details.has_marks]
    if publisher.url and details.has_url:
        tiles.append(qr_code(publisher.url))
    if details.barcode:
        tiles.append(ean_13(details.barcode, THINNEST_BAR if is_narrow else USUAL_BAR, theme.setter))
    logo = _picture(theme, publisher.logo, _SMALL_LOGO if is_narrow else _LOGO) if publisher.logo else None
    left_over = width - _across(tiles) - _GAP
    is_one_row = left_over - (logo[0].width if logo else 0) >= _LEAST_FOR_WORDS
    signature = _signature(theme, logo, left_over if is_one_row else width, details, 6.5 if is_narrow else 8)
    rows = [[signature, *tiles]] if is_one_row else [[signature], *_wrapped(tiles, width)]
    items: list[Item] = []
    top = 0.0
    for row in rows:
        height, x = max(box.height for box, _ in row), width - _across(row)
        for box, drawn in row:
            items.append(placed(drawn, x - box.x, top + (height - box.height) / 2 - box.y))
            x += box.width + _GAP
        top += height and height + _GAP / 2
    return Strip(max(0, top - _GAP / 2), items, words=next(iter(publisher.address), publisher.name))


def _signature(theme: Theme, logo: _Tile | None, width: float, details: Details, size_pt: float) -> _Tile:
    publisher, style = theme.publisher, Style("body", size_pt, theme.ink, leading=1.16)
    left = logo[0].width + _GAP if logo else 0
    url = re.sub(r"^https?://|/$", "", publisher.url or "") if details.has_url else ""
    lines = [
        *(publisher.address if details.has_address else ()),
        publisher.copyright,
        Phrase(url, publisher.place_of("url")) if len(url) <= _LONGEST_PRINTED_URL else "",
    ]
    words: list[Item] = []
    bottom = 0.0
    for text, line_style in ((publisher.name, style._replace(font="bold")), *((line, style) for line in lines)):
        if text.strip():
            paragraph = theme.setter.flow(text, line_style, Box(left, bottom, width - left, 0))
            words += paragraph.lines
            bottom += paragraph.height
    whole = Box(0, 0, width, max(bottom, logo[0].height if logo else 0))
    sign = [placed(logo[1], -logo[0].x, (whole.height - logo[0].height) / 2 - logo[0].y)] if logo else []
    return whole, [*sign, placed(words, 0, (whole.height - bottom) / 2)]


def _picture(theme: Theme, name: str, room: Box) -> _Tile:
    drawn = [theme.picture(name, room)]
    return extent(drawn) or Box(0, 0, 0, 0), drawn


def _across(tiles: Sequence[_Tile]) -> float:
    return sum(box.width + _GAP for box, _ in tiles) - _GAP


def _wrapped(tiles: Sequence[_Tile], width: float) -> list[list[_Tile]]:
    """Fills rows from the end, so that the barcode is at the lower right, where a till looks for it."""
    rows: list[list[_Tile]] = []
    for tile in reversed(tiles):
        if not rows or _across([tile, *rows[0]]) > width:
            rows.insert(0, [])
        rows[0].insert(0, tile)
    return rows
