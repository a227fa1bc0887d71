"""Paper sizes."""

import re
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError, quoted, suggest

SMALLEST_MM, LARGEST_MM = 100, 1500


class Paper(NamedTuple):
    """Upright, in mm."""

    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:g} x {self.height:g} mm"

    @property
    def office_size(self) -> "Paper":
        """Letter for American paper, A4 for any other."""
        return PAPERS["letter" if self in (PAPERS["letter"], PAPERS["legal"], PAPERS["tabloid"]) else "a4"]

    @property
    def booklet_page(self) -> "Paper":
        return PAPERS["a5"] if self.office_size == PAPERS["a4"] else Paper(139.7, 215.9)


PAPERS = {
    "a4": Paper(210, 297),
    "letter": Paper(215.9, 279.4),
    "a3": Paper(297, 420),
    "a5": Paper(148, 210),
    "legal": Paper(215.9, 355.6),
    "tabloid": Paper(279.4, 431.8),
    "sra3": Paper(320, 450),
}


def paper_named(name: str) -> Paper:
    tidy = name.lower().replace(" ", "")
    if tidy in PAPERS:
        return PAPERS[tidy]
    if not (size := re.fullmatch(r"(\d+(?:\.\d+)?)[x×](\d+(?:\.\d+)?)(mm|in)?", tidy)):
        raise DeckgenError(
            f"There is no paper {quoted(name)}. {suggest(tidy, PAPERS)} Or give a size: 320x450mm, 12x18in."
        )
    width, height = sorted(round(float(side) * (25.4 if size[3] == "in" else 1), 2) for side in size.group(1, 2))
    if width < SMALLEST_MM or height > LARGEST_MM:
        raise DeckgenError(
            f"Paper of {Paper(width, height)} is outside the limits of {SMALLEST_MM} to {LARGEST_MM} mm a side. "
            "For inches, write 12x18in."
        )
    return Paper(width, height)
