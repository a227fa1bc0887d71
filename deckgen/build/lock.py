"""Lets one build at a time into a folder. The system lifts the lock when a build dies, and no file is left."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from deckgen.build.inside import is_link

_WINDOWS_LOCK = ".deckgen-lock"


@contextmanager
def locked(folder: Path) -> Iterator[int]:
    """Makes the folder if need be, and waits for its turn. Gives the descriptor that holds the lock."""
    while (descriptor := _take(folder)) is None:
        time.sleep(0.1)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def _take(folder: Path) -> int | None:
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        import msvcrt

        if is_link(file := folder / _WINDOWS_LOCK):
            raise OSError(f"{file} is a link")
        descriptor = os.open(file, os.O_RDWR | os.O_CREAT | os.O_TEMPORARY)
        with suppress(PermissionError):
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
            return descriptor
    else:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        with suppress(OSError):  # some network drives have no locks; building there still beats refusing to
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        with suppress(FileNotFoundError):  # a build that failed takes away the folder that it made
            if os.path.samestat(os.fstat(descriptor), folder.stat()):
                return descriptor
    os.close(descriptor)
    return None
