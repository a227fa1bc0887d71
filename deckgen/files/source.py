"""A file as text, however it was saved."""

import json
import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from deckgen.diagnostics import DeckgenError, Fault, Finding, invalid

MAX_FILE_BYTES = 16 * 2**20

_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")  # as YAML counts lines


@dataclass(frozen=True)
class Source:
    path: Path
    text: str
    encoding: str = "utf-8"
    as_read: bytes | None = None  # if it comes from a file

    @property
    def spec_path(self) -> Path:
        """The path of the spec whose root limits the files that this one can name."""
        return self.path

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(match.end() for match in _LINE_BREAK.finditer(self.text))]

    @property
    def newline(self) -> str:
        match = re.search("\r\n|[\r\n]", self.text)
        return match.group() if match else "\n"

    def offset(self, line: int, column: int) -> int:
        """Finds a place in the text. Lines and columns count from 0 here, as the parser's do."""
        return self.line_starts[line] + column if line < len(self.line_starts) else len(self.text)

    def line(self, number: int, most: int = 2000) -> str:
        start = self.offset(number, 0)
        return _LINE_BREAK.split(self.text[start : start + most], maxsplit=1)[0]

    def with_line(self, number: int, text: str) -> "Source":
        start = self.offset(number, 0)
        return replace(self, text=self.text[:start] + text + self.text[start + len(self.line(number)) :])

    def encoded(self, text: str) -> bytes:
        """Text as this file would hold it."""
        return text.encode(self.encoding)

    def finding(self, line: int, column: int, message: str, hint: str, fault: Fault) -> Finding:
        line = min(line, len(self.line_starts) - 1)
        return invalid(
            fault, message, hint, file=str(self.path), line=line + 1, column=column + 1, excerpt=self.line(line)
        )

    def refusal(self, line: int, column: int, message: str, hint: str, fault: Fault) -> DeckgenError:
        return DeckgenError(message, [self.finding(line, column, message, hint, fault)])

    def refusal_at(self, offset: int, message: str, hint: str, fault: Fault) -> DeckgenError:
        lines = _LINE_BREAK.split(self.text[:offset])
        return self.refusal(len(lines) - 1, len(lines[-1]), message, hint, fault)


@dataclass(frozen=True)
class NamedSource(Source):
    """A file that a spec names in place of one of its lists."""

    named_by: Path | None = None  # the spec

    @property
    def spec_path(self) -> Path:
        return self.named_by or self.path


class UndecodableError(DeckgenError):
    def __init__(self, refusal: DeckgenError, guessed: Source) -> None:
        super().__init__(str(refusal), refusal.findings)
        self.guessed = guessed  # with what could not be decoded replaced


def read_source(path: Path) -> Source:
    def refusal(message: str, hint: str, fault: Fault = "file") -> DeckgenError:
        return Source(path, "").refusal(0, 0, message, hint, fault)

    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        hint = "Check the path. For a first spec, run `deckgen init my-game`."
        raise refusal(f"the file cannot be read: {reason}", hint) from error
    if len(data) > MAX_FILE_BYTES:
        raise refusal(f"the file is over the limit of {MAX_FILE_BYTES >> 20} MB", "Split the deck.", "limit")
    if data.startswith((b"PK\3\4", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0", b"\x89PNG")):
        raise refusal("the file is a document or picture, not plain text", "Save it as plain text.")
    encoding = json.detect_encoding(data)  # UTF-8, 16 or 32
    try:
        return Source(path, data.decode(encoding), encoding, data)
    except UnicodeDecodeError as error:
        guessed = Source(path, data.decode(encoding, "replace"))
        cause = "it was probably saved in a Windows code page" if "8" in encoding else "it is cut short or damaged"
        message = f"the file is not valid {error.encoding.upper()}: {cause}"
        fault = guessed.refusal_at(guessed.text.find("\ufffd"), message, "Save it again with UTF-8 encoding.", "file")
        raise UndecodableError(fault, guessed) from error
