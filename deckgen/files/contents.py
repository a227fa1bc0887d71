"""The content of a file that we make: bytes, or a temporary file if there are too many to hold."""

import io
import shutil
import tempfile
import weakref
from typing import IO, BinaryIO, cast

MOST_HELD = 12 * 2**20  # bytes


class LargeContent:
    def __init__(self, file: BinaryIO) -> None:
        self.file = file
        self._size = file.seek(0, io.SEEK_END)
        weakref.finalize(self, file.close)

    def __len__(self) -> int:
        return self._size


Content = bytes | LargeContent


def new_file() -> BinaryIO:
    """Opens a file to write content to. It has no name, so nothing is left behind however the program ends."""
    return cast(BinaryIO, tempfile.SpooledTemporaryFile(MOST_HELD))


def content_in(file: BinaryIO) -> Content:
    """Takes over a file, and gives all that it holds."""
    large = LargeContent(file)
    return large if len(large) > MOST_HELD else as_bytes(large)


def as_stream(content: Content) -> BinaryIO:
    """Gives a file to read it from, which is not to be closed."""
    if isinstance(content, bytes):
        return io.BytesIO(content)
    content.file.seek(0)
    return content.file


def as_bytes(content: Content) -> bytes:
    return content if isinstance(content, bytes) else as_stream(content).read()


def write_content(content: Content, file: IO[bytes]) -> None:
    shutil.copyfileobj(as_stream(content), file)
