"""What a build is asked for."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self, get_args

from deckgen.diagnostics import DeckgenError, quoted, suggest
from deckgen.paper.sheets.calibration import MAX_OFFSET_MM, MAX_TURN_DEGREES
from deckgen.paper.sheets.grid import Duplex
from deckgen.paper.sheets.imposition import Imposition
from deckgen.paper.sheets.marks import GUILLOTINE_GUTTER, LEAST_GUILLOTINE_GUTTER, Marks
from deckgen.paper.sheets.precut import SetGrid
from deckgen.paper.sizes import LARGEST_MM, paper_named
from deckgen.scene.component import BLEED

FORMATS = ("pdf", "svg", "png")
REPRINT_TARGETS = ("home", "press")


@dataclass(frozen=True, kw_only=True)
class BuildOptions:
    """One field for each flag of `deckgen build`. Lengths are in mm."""

    targets: Sequence[str] = ("tonight", *REPRINT_TARGETS)
    formats: Sequence[str] = ("pdf", "svg")
    paper: str = "a4"
    duplex: Duplex = "long"
    gutter: float | None = None
    bleed: float | None = None
    back_offset: tuple[float, float] = (0, 0)
    mirror_text: bool = False
    dpi: int = 300
    pdfx: Literal["x4", "x1a"] = "x4"
    icc: str | os.PathLike[str] | None = None
    ink_limit: int | None = None
    press_sheet: str | None = None
    image_base: str = ""
    only: Sequence[str] = ()
    where: str | None = None
    changed_since: str | os.PathLike[str] | None = None
    back_turn: float = 0
    separate_sides: bool = False
    marks: Marks = "edge"
    columns: int | None = None
    rows: int | None = None
    margins: tuple[float, float] | None = None
    row_gutter: float | None = None
    landscape: bool = False

    def __new__(cls, **given: object) -> Self:
        options = super().__new__(cls)
        vars(options)["_given"] = frozenset(given)
        return options

    def __post_init__(self) -> None:
        for name in ("targets", "formats", "only"):
            if isinstance(getattr(self, name), str) or not (getattr(self, name) or name == "only"):
                raise DeckgenError(f"`{name}` must be a list of names.")
        for name, value, known in (
            ("duplex", self.duplex, get_args(Duplex)),
            ("pdfx", self.pdfx, ("x4", "x1a")),
            ("marks", self.marks, get_args(Marks)),
            *(("format", name, FORMATS) for name in self.formats),
        ):
            if value not in known:
                raise DeckgenError(f"There is no {name} {quoted(value)}. {suggest(value, known)}")
        for name, number, low, high in (
            ("gutter", self.gutter, 0, 30),
            ("bleed", self.bleed, 0, BLEED),
            ("row-gutter", self.row_gutter, 0, 30),
            ("columns", self.columns, 1, 50),
            ("rows", self.rows, 1, 50),
            ("back-turn", self.back_turn, -MAX_TURN_DEGREES, MAX_TURN_DEGREES),
            *(("margins", margin, 0, LARGEST_MM) for margin in self.margins or ()),
            ("dpi", self.dpi, 36, 1200),
            ("ink-limit", self.ink_limit, 200, 400),
            *(("back-offset", shift, -MAX_OFFSET_MM, MAX_OFFSET_MM) for shift in self.back_offset),
        ):
            if number is not None and not low <= number <= high:
                raise DeckgenError(f"--{name} must be from {low:g} to {high:g}, not {number}.")
        if self.gutter is not None and 2 * (self.bleed or 0) > self.gutter:
            raise DeckgenError("Two bleeds must fit in the gutter. Widen --gutter, or leave it out.")
        for_both_sides = {
            "back-offset": any(self.back_offset),
            "back-turn": self.back_turn,
            "separate-sides": self.separate_sides,
        }
        for name, is_given in for_both_sides.items():
            if is_given and self.duplex in ("fold", "none"):
                raise DeckgenError(f"--{name} is for printing on both sides, so it needs --duplex long or short.")
        if (imposition := home_imposition(self)).set_grid and self.duplex == "fold":
            raise DeckgenError("--duplex fold lays out its own sheets. Leave out the columns, rows and margins.")
        narrowest = min(imposition.gutter, imposition.gutter if self.row_gutter is None else self.row_gutter)
        if self.marks == "guillotine" and narrowest < LEAST_GUILLOTINE_GUTTER:
            raise DeckgenError(
                f"--marks guillotine needs gutters of {LEAST_GUILLOTINE_GUTTER:g} mm or more to print in."
            )
        if self.press_sheet and "press" not in self.target_names:
            raise DeckgenError("--press-sheet needs --target press.")
        for paper in filter(None, (self.paper, self.press_sheet)):
            paper_named(paper)

    @property
    def given(self) -> frozenset[str]:
        """The names of the fields that were passed, even with their default values."""
        return frozenset(vars(self)["_given"])

    @property
    def is_reprint(self) -> bool:
        return bool(self.only or self.changed_since) or self.where is not None

    @property
    def target_names(self) -> list[str]:
        """The targets, each once and in lower case."""
        return list(dict.fromkeys(target.lower() for target in self.targets))


def home_imposition(options: BuildOptions, usual_gutter: float = 0) -> Imposition:
    least = GUILLOTINE_GUTTER if options.marks == "guillotine" else usual_gutter
    gutter = max(least, 2 * (options.bleed or 0)) if options.gutter is None else options.gutter
    bleed = min(BLEED, max(gutter, options.row_gutter or 0) / 2) if options.bleed is None else options.bleed
    grid = SetGrid(options.columns, options.rows, options.margins, options.row_gutter, options.landscape)
    set_grid = None if grid == SetGrid() else grid
    paper = paper_named(options.paper)
    return Imposition(
        paper, options.duplex, gutter, bleed, options.back_offset, options.back_turn, options.marks, set_grid
    )
