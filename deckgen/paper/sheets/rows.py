"""Lays pieces of any sizes on as few sheets as rows of them allow."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckgen.scene.paths import Box

_SLACK = 1e-6


class SheetPlace(NamedTuple):
    piece: int  # its place among the sizes
    sheet: int
    box: Box


@dataclass
class _Row:
    sheet: int
    y: float
    filled: float = 0


def packed(sizes: Sequence[tuple[float, float]], room: Box, gap: float) -> list[SheetPlace] | None:
    """Places the tallest first, each in the first row that has room. None if one is larger than a sheet."""
    rows: list[_Row] = []
    used: list[float] = []  # the height of each sheet
    places = []
    for piece in sorted(range(len(sizes)), key=lambda index: sizes[index][::-1], reverse=True):
        width, height = sizes[piece]
        if width > room.width + _SLACK or height > room.height + _SLACK:
            return None
        row = next((row for row in rows if row.filled + width <= room.width + _SLACK), None)
        if row is None:
            sheet = next((n for n, y in enumerate(used) if y + height <= room.height + _SLACK), len(used))
            if sheet == len(used):
                used.append(0)
            rows.append(row := _Row(sheet, used[sheet]))
            used[sheet] += height + gap
        places.append(SheetPlace(piece, row.sheet, Box(room.x + row.filled, room.y + row.y, width, height)))
        row.filled += width + gap
    return places
