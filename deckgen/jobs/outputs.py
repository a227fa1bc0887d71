"""What a target hands to the build: jobs, each of which makes some files."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, NotRequired, TypedDict

from deckgen.diagnostics import Finding
from deckgen.files.contents import Content
from deckgen.paper.sheets.imposition import Sheet

SHARED = "all"  # in place of a game or target, for a file that belongs to none
REFUSED = "Nothing was built."
VARIANTS = ("normal", "mirrored")


class PieceDigest(TypedDict):
    piece: str  # its role; an imposed booklet and a die belong to the booklet and to their art
    paper_mm: list[float]  # that the build was for, on which a document's pages depend
    digest: str


class Printing(TypedDict):
    """What it takes to print a file at home."""

    paper: str
    sheets: int
    sides: int
    also_needed: NotRequired[str]


class Order(NamedTuple):
    """What a job ticket says of a file."""

    name: str
    size: str  # once trimmed
    colours: str  # on each side, as in 4/0
    quantity: str  # for one copy of the game
    finish: str  # stock and binding


@dataclass(frozen=True)
class Output:
    """One file. Targets often describe it first, as `about`, and add its content afterwards."""

    path: str
    role: str
    game: str = SHARED
    variant: str = "normal"
    title: str = ""  # files with one title are one entry on the index page
    how: str = ""
    content: Content = b""
    sheets: Sequence[tuple[int, Sheet]] = ()  # of cards, with their page numbers
    pages: int | None = None
    drawing: PieceDigest | None = None
    findings: Sequence[Finding] = ()  # from laying it out, and from preflight
    printing: Printing | None = None
    shape: str | None = None  # that it is a model of
    order: Order | None = None
    product: str = ""  # the key of the game whose job it belongs to, if any


ContentOf = Callable[[Output], Content]


class Job(NamedTuple):
    label: str
    make: Callable[[], Iterable[Output]]


class LastJob(NamedTuple):
    """A job that is given the target's other outputs, without their content, and a way to read that."""

    label: str
    make: Callable[[Sequence[Output], ContentOf], Iterable[Output]]


@dataclass(frozen=True)
class BuildResult:
    files: tuple[Path, ...]  # what this build wrote, apart from the manifest
    findings: tuple[Finding, ...]  # warnings
    notes: tuple[str, ...]


def folder_of(game_key: str) -> str:
    return game_key.replace("_", "-")


def padded(number: int, of: int) -> str:
    """Pads a number with zeros, so that file names sort in order."""
    return str(number).zfill(max(2, len(str(of))))
