"""The output folder: files are staged inside it, then swapped in all together or not at all."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from deckgen.build import swap
from deckgen.build.lock import locked
from deckgen.build.manifest import MANIFEST, Entry, manifest_bytes, read_manifest, sha256
from deckgen.diagnostics import DeckgenError
from deckgen.files import cannot_write

STAGING = ".deckgen-staging"
# An ordinary build touches the disk only at its very end, so that killing it leaves nothing behind.
_HELD_IN_MEMORY = 32 * 2**20


class OutputFolder:
    def __init__(self, root: Path, lock: int) -> None:
        self.root, self._lock, self._staging = root, lock, root / STAGING
        if (self._staging / swap.PLAN).exists():  # an earlier build lost power while it was moving its files
            swap.swap(self._staging)
        shutil.rmtree(self._staging, ignore_errors=True)
        self.earlier = read_manifest(root / MANIFEST) if os.path.lexists(root / MANIFEST) else []
        self._staged: dict[str, str] = {}
        self._held: dict[str, bytes] = {}
        self._held_bytes = 0

    def stage(self, path: str, content: bytes) -> None:
        if path in self._staged:
            raise DeckgenError(f"Two targets would write {path}. Rename the vendor.")
        self._staged[path], self._held[path] = sha256(content), content
        self._held_bytes += len(content)
        if self._held_bytes > _HELD_IN_MEMORY:
            self._write_held()

    def read(self, path: str) -> bytes:
        """As it will be after the swap."""
        if path in self._held:
            return self._held[path]
        return ((self._staging / "new" if path in self._staged else self.root) / path).read_bytes()

    def commit(self, entries: Sequence[Entry], replaced: Sequence[Entry]) -> list[str]:
        """Returns notes on files that someone had edited, none of which is lost."""
        ours = {entry["path"]: entry["sha256"] for entry in replaced}
        moves, notes = [], []
        for path in dict.fromkeys([*ours, *self._staged]):
            file = self.root / path
            if not os.path.lexists(file):
                continue
            found = sha256(file.read_bytes()) if file.is_file() and not file.is_symlink() else None
            if found and found in (ours.get(path), self._staged.get(path)):
                moves.append((path, f"{STAGING}/old/{path}"))
            elif path not in ours:
                raise DeckgenError(
                    f"{file} is in the way, and deckgen did not write it. Move it, or use another folder."
                )
            elif path in self._staged:
                moves.append((path, aside := self._spare_name(path)))
                notes.append(f"{path} had been edited; that version is now {aside}.")
            else:
                notes.append(f"{path} is no longer built, and was kept because it had been edited.")
        self.stage(MANIFEST, manifest_bytes(entries))
        moves += [(MANIFEST, f"{STAGING}/old/{MANIFEST}")] if os.path.lexists(self.root / MANIFEST) else []
        self._swap([*moves, *((f"{STAGING}/new/{path}", path) for path in self._staged)])
        return notes

    def discard(self) -> None:
        if not (self._staging / swap.PLAN).exists():
            shutil.rmtree(self._staging, ignore_errors=True)

    def _write_held(self) -> None:
        for path, content in self._held.items():
            file = self._staging / "new" / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        self._held, self._held_bytes = {}, 0

    def _spare_name(self, path: str) -> str:
        stem, _, suffix = path.rpartition(".")
        names = (f"{stem}.edited-{number}.{suffix}" for number in count(1))
        return next(name for name in names if not os.path.lexists(self.root / name))

    def _swap(self, moves: list[tuple[str, str]]) -> None:
        self._write_held()
        draft = self._staging / "draft.json"
        draft.write_text(json.dumps(moves), encoding="ascii")
        draft.rename(self._staging / swap.PLAN)
        command = [sys.executable, "-I", "-S", swap.__file__, str(self._staging.absolute())]
        held = () if sys.platform == "win32" else (self._lock,)
        mover = subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True, pass_fds=held)
        while True:
            with suppress(KeyboardInterrupt):  # too late to stop; it takes a moment at most
                _, complaint = mover.communicate()
                break
        if mover.returncode:
            raise OSError(complaint.decode(errors="replace").strip())


@contextmanager
def output_folder(root: Path) -> Iterator[OutputFolder]:
    made = []
    try:
        made = [folder for folder in (root, *root.parents) if not folder.exists()]
        root.mkdir(parents=True, exist_ok=True)
        with locked(root) as lock:
            folder = OutputFolder(root, lock)
            try:
                yield folder
            finally:
                folder.discard()
    except OSError as error:
        raise cannot_write(root, error) from error
    finally:
        for empty in made:
            with suppress(OSError):
                empty.rmdir()
