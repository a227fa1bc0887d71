"""What a factory makes of a product's pieces: a batch for each file, with its sheets and the room that it takes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deckgen.paper.sheets.imposition import Sheet, one_to_a_page
from deckgen.paper.sheets.punchboards import Punchboards
from deckgen.paper.sheets.wraps import wrapped
from deckgen.scene.colour import Colour
from deckgen.scene.component import BLEED, Bulk, Die
from deckgen.scene.geometry import hull
from deckgen.scene.paths import Box
from deckgen.scene.pieces import PIECES, PUNCHBOARD, PieceSet, as_lines, fold_lines

_USUAL_PUNCHBOARD = Box(0, 0, 220, 220)  # about a booklet's height, so that it does not call for a larger box
_SPRING = 1  # what folding adds to a pile of panels, in thicknesses


class Batch(NamedTuple):
    role: str
    stem: str  # of its file's name
    sets: Sequence[PieceSet]
    punchboards: Punchboards | None = None

    @property
    def is_wrapped(self) -> bool:
        return self.sets[0].kind == "board" and self.sets[0].shape == "rect"

    @property
    def copies(self) -> int:
        """How many things of its `bulk` are delivered."""
        return len(self.punchboards) if self.punchboards else self.sets[0].copies

    @property
    def bulk(self) -> Bulk:
        first = self.sets[0]
        short, long = sorted((self.punchboards.box if self.punchboards else _folded(first)).size)
        layers = first.panels[0] * first.panels[1]
        return Bulk(short, long, first.thickness * (layers + _SPRING if layers > 1 else 1))

    def sheets(self, ground: Colour) -> list[Sheet]:
        """Gives a page for each side. A front has its die, if it needs one."""
        first = self.sets[0]
        if self.punchboards:
            return self.punchboards.sheets(ground)
        if self.is_wrapped:
            return [sheet for board in first.components for sheet in wrapped(board, first.panels, first.thickness)]
        sheets: list[Sheet] = []
        for piece in first.components:
            folds = as_lines(fold_lines(piece.box, first.panels)) if first.kind == "board" else ()
            die = Die(piece.outline, folds) if folds or piece.corner else piece.die
            front, *back = one_to_a_page([replace(piece, die=die)], BLEED)
            sheets += front._replace(die=die), *back
        return sheets


def batches_of(sets: Sequence[PieceSet], largest_punchboard: Box) -> Iterator[Batch]:
    """Pieces of one role and one thickness share their punchboards."""
    punched: dict[str, dict[float, list[PieceSet]]] = {}
    for each in sets:
        if each.for_press and not each.is_punched:
            yield Batch(each.role, each.stem or each.role, [each])
        elif each.for_press:
            role = PUNCHBOARD if each.role == PIECES else each.role
            punched.setdefault(role, {}).setdefault(each.thickness, []).append(each)
    for role, by_thickness in punched.items():
        for number, alike in enumerate(by_thickness.values(), 1):
            yield Batch(role, f"{role}-{number}" if number > 1 else role, alike, Punchboards(alike, largest_punchboard))


def usual_punchboard(sets: Sequence[PieceSet]) -> Box:
    """The largest punchboard that calls for no larger box than the boards and mats do."""
    flat = (Box(0, 0, *sorted(_folded(each).size)) for each in sets if each.kind in ("board", "mat"))
    return hull([_USUAL_PUNCHBOARD, *(box._replace(width=box.width - 1, height=box.height - 1) for box in flat)])


def _folded(pieces: PieceSet) -> Box:
    (width, height), (across, down) = pieces.components[0].box.size, pieces.panels
    return Box(0, 0, width / across, height / down)
