"""Reads the examples in a page of the manual, for the tests and for the tool that makes its pictures."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)
_FILE_NAME = re.compile(r"(?:#|<!--) (add to )?(\S+\.(?:yaml|csv|svg|md))(?: -->)?\n")
_CONSOLE_COMMAND = re.compile(r"^\$ deckgen (.*)\n((?:[^$].*\n)*)", re.MULTILINE)
_SH_COMMAND = re.compile(r"^(?:deckgen|python run\.py(?! test| lint| \w+/)) (.*)\n()", re.MULTILINE)


class Command(NamedTuple):
    arguments: list[str]
    status: int
    shown: str

    def is_answered_by(self, output: str) -> bool:
        """Whether the shown lines are in the output. `...` stands for some lines, or for the end of one."""
        lines = [
            r"(?:.*\n)*?" if line == "..." else re.escape(line).replace(re.escape("..."), ".*") + r"\n"
            for line in self.shown.splitlines()
        ]
        return re.match("".join(lines), output) is not None


class Example(NamedTuple):
    language: str
    code: str

    @property
    def commands(self) -> list[Command]:
        pattern = {"console": _CONSOLE_COMMAND, "sh": _SH_COMMAND}.get(self.language)
        return [
            Command(shlex.split(line, comments=True), int("# exits with 1" in line), shown)
            for line, shown in (pattern.findall(self.code) if pattern else ())
        ]

    def save(self) -> None:
        """Does as a reader would with an example that starts `# NAME` or `# add to NAME`."""
        if header := _FILE_NAME.match(self.code):
            adding, file = header[1], Path(header[2])
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("a" if adding else "w", encoding="utf-8") as stream:
                stream.write(self.code[header.end() :] if self.language in ("csv", "markdown") else self.code)


def examples(page: Path) -> Iterator[Example]:
    return (Example(*block) for block in _BLOCK.findall(page.read_text(encoding="utf-8")))
