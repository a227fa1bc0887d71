"""Saves a spec's tables from their addresses: all of them or none, and never over someone's own edits."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from deckgen.diagnostics import DeckgenError, Finding, counted, quoted
from deckgen.files.destination import Destination, cannot_write, sha256
from deckgen.pull.addresses import download_address
from deckgen.pull.download import DownloadError, download
from deckgen.spec.table_entries import TableLink, named_table
from deckgen.tables.table import Table

_WHICH_TAB = "Open the tab that holds the cards, and copy its address."


class _Pull:
    """One local file. Beside it lies a checksum of what was last pulled, by which an edit is known."""

    def __init__(self, links: Sequence[TableLink], force: bool) -> None:
        self._links, self._force = links, force
        self.path = named_table(links[0].node).path
        self._record = self.path.with_name(f".{self.path.name}.pulled")
        self._old = _bytes_of(self.path)
        self._destinations = Destination(self.path, overwrite=True), Destination(self._record, overwrite=True)
        self._new, self._rows = b"", 0

    def fetch(self, seconds: float) -> None:
        """Raises DeckgenError unless the reply is a table that may take the file's place."""
        addresses = [download_address(named_table(link.node).address, self.path.suffix) for link in self._links]
        for link, address in zip(self._links, addresses):
            if address != addresses[0]:
                raise link.node.refusal("this file is pulled from two addresses", "Give each its own file.", "file")
        try:
            self._new = download(addresses[0], seconds)
        except DownloadError as error:
            raise self._refusal(error.reason, error.hint) from error
        tables = self._read_reply()
        self._rows = sum(len(table.rows) for table in tables)
        if self._force or not self._old.strip() or self._is_up_to_date:
            return
        if (recorded := _bytes_of(self._record).strip()) != _checksum(self._old):
            cause = "has been edited since it was pulled" if recorded else "is here already, and was never pulled"
            hint = "Copy what you want to keep into the sheet. Then pass --force to replace the file."
            raise self._refusal(f"{self.path.name} {cause}", hint)
        if any(map(self._is_another_table, self._links, tables)):
            cause = f"the reply lacks most of the columns of {quoted(self.path.name)}"
            raise self._refusal(cause, f"{_WHICH_TAB} If it is the right one, pass --force.")

    def save(self) -> str:
        """Gives a line that says what was done."""
        table, record = self._destinations
        if not self._is_up_to_date:
            table.write(self._new)
        if _bytes_of(self._record).strip() != _checksum(self._new):
            record.write(_checksum(self._new) + b"\n")
        return (
            f"{self.path} is up to date."
            if self._is_up_to_date
            else f"Saved {self.path}, with {counted(self._rows, 'row')}."
        )

    @property
    def _is_up_to_date(self) -> bool:
        return _checksum(self._old) == _checksum(self._new)

    def _read_reply(self) -> list[Table]:
        with tempfile.TemporaryDirectory() as scratch:
            (copy := Path(scratch, self.path.name)).write_bytes(self._new)
            try:
                tables = [link.read(copy) for link in self._links]
            except DeckgenError as error:
                first = error.findings[0]
                raise self._refusal(f"the reply cannot be used: {first.message}", first.remedy) from error
        if not all(table.rows for table in tables):
            raise self._refusal("the reply has no row under its header", _WHICH_TAB)
        return tables

    def _is_another_table(self, link: TableLink, new: Table) -> bool:
        try:
            columns = link.read(self.path).places.keys()
        except DeckgenError:
            return False
        return 2 * len(columns & new.places.keys()) < len(columns)

    def _refusal(self, cause: str, remedy: str) -> DeckgenError:
        return self._links[0].node.refusal(cause, remedy, "file")


def pull_tables(links: Sequence[TableLink], force: bool, seconds: float) -> list[str]:
    by_file: dict[str, list[TableLink]] = {}
    faults: list[Finding] = []
    for link in links:
        try:
            by_file.setdefault(os.path.realpath(named_table(link.node).path), []).append(link)
        except DeckgenError as error:
            faults += error.findings
    pulls = [] if faults else [_Pull(sharing, force) for sharing in by_file.values()]
    for pull in pulls:
        try:
            pull.fetch(seconds)
        except DeckgenError as error:
            faults += error.findings
    if faults:
        raise DeckgenError("No table was saved, and every file is as it was.", faults)
    return [pull.save() for pull in pulls]


def _bytes_of(path: Path) -> bytes:
    try:
        return path.read_bytes() if os.path.isfile(path) else b""  # noqa: PTH113
    except OSError as error:
        raise cannot_write(path, error) from error


def _checksum(content: bytes) -> bytes:
    """Is blind to line endings, which git may change."""
    return sha256(content.replace(b"\r\n", b"\n")).encode()
