"""Moves a finished build from its staging folder into place.

This runs as a process of its own, so that killing the build cannot stop it half way. Each step can be repeated,
so after a power cut the next build finishes the job. It imports nothing of deckgen's, in order to start at once.
"""

import json
import os
import shutil
import signal
import sys
from contextlib import suppress
from pathlib import Path

PLAN = "plan.json"


def swap(staging: Path) -> None:
    """The plan is a list of renames within the output folder. If one fails, those before it are undone."""
    root = staging.parent
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in json.loads((staging / PLAN).read_bytes()):
            old, new = root / source, root / target
            if os.path.lexists(old) and not os.path.lexists(new):
                new.parent.mkdir(parents=True, exist_ok=True)
                old.rename(new)
                done.append((old, new))
    except OSError:
        for old, new in reversed(done):
            new.rename(old)
        (staging / PLAN).unlink()
        raise
    (staging / PLAN).unlink()
    shutil.rmtree(staging)
    for folder in sorted({parent for old, _ in done for parent in old.parents if root in parent.parents}, reverse=True):
        with suppress(OSError):
            folder.rmdir()  # only those that the build has emptied


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    try:
        swap(Path(sys.argv[1]))
    except OSError as error:
        sys.exit(error.strerror or str(error))
