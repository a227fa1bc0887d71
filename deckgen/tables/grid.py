"""A sheet's cells as they are shown, before any of them is known to be a heading."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError, Fault, Finding, invalid, quoted
from deckgen.files.source import NamedSource
from deckgen.scene.style_marks import BOLD_OFF, BOLD_ON, ITALIC_OFF, ITALIC_ON

UNSAVED_FORMULA = "="  # the text of a cell whose formula has never been worked out
MAX_ROWS = 50_000  # that are not empty
MAX_COLUMNS = 500
MAX_CELLS = 1_000_000
MAX_UNPACKED_BYTES = 64 * 2**20


class Doubtful(str):
    """A cell whose text cannot be known for sure. That matters only if it is used."""

    cause: str
    hint: str

    def __new__(cls, text: str, cause: str, hint: str) -> "Doubtful":
        cell = super().__new__(cls, text)
        cell.cause, cell.hint = cause, hint
        return cell


class Date(str):
    """A cell that the spreadsheet holds as a date."""


class Styled(str):
    """A cell with bold or italics in it. As text it is plain."""

    marked: str


class Row(NamedTuple):
    number: int  # from 1, as a spreadsheet counts
    line: int  # from 0, in a text file; in a workbook, one less than the number
    cells: list[str]
    is_spaced: bool = False  # whether a space follows one of its separators, as it does a comma in a sentence

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Grid(NamedTuple):
    rows: Iterable[Row]  # without the empty ones; read as they are asked for
    sheet: str = ""
    separator: str = ""
    pictures: Iterable[tuple[int, int]] = ()  # that are pasted on it: the line and column of each
    doubtful_quote: tuple[int, int] | None = None  # the line and column of one that may not be part of its cell
    part: str = ""  # of an xlsx file, that holds it


@dataclass
class Account:
    """All that reading a table of cards has set aside."""

    faults: dict[str, list[Finding]] = field(default_factory=dict)  # by column; they count only if it is used
    warnings: list[Finding] = field(default_factory=list)
    total_rows: list[int] = field(default_factory=list)
    note_rows: list[int] = field(default_factory=list)
    spare_rows: int = 0

    def faults_in(self, columns: Iterable[str]) -> list[Finding]:
        return [finding for column in dict.fromkeys(columns) for finding in self.faults.get(column, ())]


@dataclass(frozen=True)
class TableSource(NamedSource):
    """Gives a finding a row and a column, and no excerpt."""

    sheet: str = ""  # where it has to be named
    sheet_name: str = ""
    headings: tuple[str, ...] = ()
    row_numbers: dict[int, int] = field(default_factory=dict, compare=False)  # by line
    account: Account = field(default_factory=Account, compare=False)

    def finding(self, line: int, column: int, message: str, hint: str, fault: Fault = "table") -> Finding:
        if line in self.row_numbers:
            sheet = f"sheet {quoted(self.sheet)}, " if self.sheet else ""
            heading = self.headings[column] if column < len(self.headings) else ""
            in_column = f", column {quoted(heading)}" if heading else ""
            message = f"{message} ({sheet}row {self.row_numbers[line]}{in_column})"
        return invalid(fault, message, hint, file=str(self.path), line=line + 1, column=column + 1)

    def warn(self, code: str, line: int, column: int, message: str, hint: str) -> None:
        self.account.warnings.append(replace(self.finding(line, column, message, hint), code=code, fault=None))


def refusal(path: Path, message: str, hint: str, line: int = 0) -> DeckgenError:
    return TableSource(path, "").refusal(line, 0, message, hint, "table")


def too_large(path: Path, what: str, limit: int, line: int = 0) -> DeckgenError:
    message = f"the table has more than {limit:,} {what}, which is the limit"
    return refusal(path, message, "Split it, or remove some.", line)


def with_marks(text: str, is_bold: bool, is_italic: bool) -> str:
    """Puts style marks round a part of a cell."""
    italic = f"{ITALIC_ON}{text}{ITALIC_OFF}" if is_italic and text.strip() else text
    return f"{BOLD_ON}{italic}{BOLD_OFF}" if is_bold and text.strip() else italic


def with_its_style(cell: str) -> str:
    """Gives a cell as text with style marks."""
    return cell.marked if isinstance(cell, Styled) else str(cell)


def whole_number(written: str) -> int | None:
    """Reads a whole number, which a spreadsheet may show as 3.00."""
    if written == "1.000":  # one, or a thousand?
        return None
    digits, _, fraction = written.partition(".")
    return int(digits) if digits.isdecimal() and len(digits) < 10 and not fraction.strip("0") else None
