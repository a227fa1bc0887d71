"""Runs a whole process in a new, empty folder with an empty cache, for its time or its memory."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]

DECKGEN = (sys.executable, "-m", "deckgen")
# Bytecode is cached for all alike, as it is after any pip install.
_ENVIRONMENT = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}


class Measure(NamedTuple):
    seconds: float
    mebibytes: float
    faces: int  # of cards in the manifest, if one is written


def measured(command: Command, watch_every_s: float = 0, edit: Callable[[], object] | None = None) -> Measure:
    """Watching counts its child processes' memory too. An edit follows a first run, which warms the cache."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        environment = _ENVIRONMENT | {"DECKGEN_CACHE": str(Path(folder, "cache"))}
        if edit:
            subprocess.run(command, cwd=folder, stdout=log, stderr=log, env=environment, check=True)
            edit()
        start, together = time.perf_counter(), 0.0
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log, env=environment)
        while not (ended := os.wait4(process.pid, os.WNOHANG if watch_every_s else 0))[0]:
            together = max(together, _mebibytes_with_children(process.pid))
            time.sleep(watch_every_s)
        seconds, (_, status, usage) = time.perf_counter() - start, ended
        if status:
            log.seek(0)
            sys.exit(f"Failed: {command}\n{log.read().decode(errors='replace')}")
        largest = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        return Measure(seconds, max(largest, together), _faces(Path(folder, "output", "manifest.json")))


def _mebibytes_with_children(process: int) -> float:
    """A page that they share counts once. Only Linux can say."""
    with suppress(OSError, IndexError):
        own = Path(f"/proc/{process}/smaps_rollup").read_text().split("Pss:")[1].split()[0]
        children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
        return int(own) / 2**10 + sum(_mebibytes_with_children(int(child)) for child in children)
    return 0


def _faces(manifest: Path) -> int:
    """Counted apart: a child's peak memory starts at this process's, which a large manifest would raise."""
    if not manifest.exists():
        return 0
    with ProcessPoolExecutor(1) as apart:
        return apart.submit(_faces_in, manifest).result()


def _faces_in(manifest: Path) -> int:
    return sum(len(file["cards"]) for file in json.loads(manifest.read_bytes())["files"])
