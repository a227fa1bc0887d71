"""The one place that writes a user's file: whole or not at all, and never over a change made meanwhile."""

import hashlib
import os
import shutil
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from typing import cast

from deckgen.diagnostics import DeckgenError
from deckgen.files.contents import Content, as_stream, write_content

_PACKAGE = Path(__file__).resolve().parent.parent
_DRAFT = ".deckgen-"  # starts the names of our unfinished files and folders


class Destination:
    """A file that a command is going to write. Make it before the work starts, so that it can notice a change."""

    def __init__(self, path: Path, overwrite: bool, as_read: bytes | None = None) -> None:
        """Refuses a file that cannot be written. `as_read` is its content, where the command has read it already."""
        self.path = path
        self._real = Path(os.path.realpath(path))  # a link is followed
        if not overwrite and os.path.lexists(path):
            raise DeckgenError(f"{path} exists already. Choose another name, or pass --force to replace it.")
        if self._real.is_relative_to(_PACKAGE):
            raise DeckgenError(
                f"{path} is part of the installed deckgen. For a copy of your own, run `deckgen init my-game --full`."
            )
        try:
            if self._real.exists() and not self._real.is_file():
                raise DeckgenError(f"{path} is not a plain file. Give the name of a file to write.")
            # An administrator may write to any file, but did not mark this one so by chance.
            if self._real.exists() and not (os.access(self._real, os.W_OK) and self._real.stat().st_mode & 0o222):
                raise DeckgenError(f"{path} is read-only, and was left as it is. Allow writing to it first.")
            self._checksum = self._present_checksum() if as_read is None else sha256(as_read)
        except OSError as error:
            raise cannot_write(path, error) from error

    def write(self, content: Content) -> None:
        """Writes beside the file, flushes that to disk, then renames it over the file, whose mode is kept."""
        draft = self._real.with_name(f"{_DRAFT}{os.urandom(6).hex()}.tmp")
        try:
            self._real.parent.mkdir(parents=True, exist_ok=True)
            try:
                with draft.open("xb") as file:
                    write_content(content, file)
                    file.flush()
                    os.fsync(file.fileno())
                with suppress(FileNotFoundError):
                    shutil.copymode(self._real, draft)
                if self._present_checksum() != self._checksum:
                    raise DeckgenError(
                        f"{self.path} changed while deckgen was working, and was left as it now is. "
                        "Run the command again."
                    )
                draft.replace(self._real)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise cannot_write(self.path, error) from error

    def _present_checksum(self) -> str | None:
        return file_sha256(self._real) if self._real.exists() else None


def sha256(content: Content) -> str:
    if isinstance(content, bytes):
        return hashlib.sha256(content).hexdigest()
    return hashlib.file_digest(cast(BufferedReader, as_stream(content)), "sha256").hexdigest()


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def cannot_write(path: Path, error: OSError) -> DeckgenError:
    """Makes the error for a file, or a folder of them. It names the one at fault, unless that is a draft of ours."""
    at_fault = Path(error.filename) if isinstance(error.filename, str) else path
    if at_fault.is_relative_to(path) and not any(part.startswith(_DRAFT) for part in at_fault.parts):
        path = at_fault
    if isinstance(error, PermissionError):  # which is also how Windows says that a file is open
        remedy = "if another program has it open, close it there; otherwise allow writing to it"
    else:
        remedy = "free some space or choose another place"
    return DeckgenError(f"Cannot write {path}: {error.strerror or error}. Nothing was changed; {remedy}.")
