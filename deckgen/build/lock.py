"""Lets one build at a time into a folder. The system lifts the lock when a build dies, and no file is left in it."""

import hashlib
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def locked(folder: Path) -> Iterator[int]:
    """Waits for its turn. Gives the descriptor that holds the lock."""
    if sys.platform == "win32":
        import msvcrt

        name = hashlib.sha256(os.fsencode(folder.resolve()).lower()).hexdigest()[:16]
        descriptor = os.open(Path(tempfile.gettempdir()) / f"deckgen-{name}.lock", os.O_RDWR | os.O_CREAT)
        while True:
            with suppress(PermissionError):
                msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
                break
            time.sleep(0.2)
    else:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        with suppress(OSError):  # some network drives have no locks; building there still beats refusing to
            fcntl.flock(descriptor, fcntl.LOCK_EX)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
