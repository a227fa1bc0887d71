"""The output folder: files are staged inside it, and then renamed into place, the manifest last."""

import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath

from filelock import FileLock

from deckgen.diagnostics import DeckgenError
from deckgen.files.contents import Content, content_in, write_content
from deckgen.files.destination import cannot_write, file_sha256, sha256
from deckgen.files.links import is_link, obstacle, plain_file
from deckgen.jobs.manifest import MANIFEST, Entry, manifest_bytes, read_manifest

STAGING = ".deckgen-staging"
_LOCK = ".deckgen-lock"
# An ordinary build touches the disk only at its very end, so that killing it leaves no staged file behind.
_HELD_IN_MEMORY = 32 * 2**20


class OutputFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._staging = root / f"{STAGING}-{os.urandom(4).hex()}"
        self._abandoned = [path for path in root.glob(f"{STAGING}*") if not is_link(path) and path.is_dir()]
        self.earlier = self._earlier_files()
        self._staged: dict[str, str] = {}  # checksums by path
        self._held: dict[str, Content] = {}
        self._staged_bytes = 0
        self._holds_old_files = False  # in the staging folder, which the next build then needs

    def stage(self, path: str, content: Content, checksum: str) -> None:
        if path in self._staged:
            raise DeckgenError(f"Two targets would write {path}. Rename the vendor.")
        if blocking := obstacle(self.root, path):
            raise _in_the_way(blocking)
        self._staged[path], self._held[path] = checksum, content
        self._staged_bytes += len(content)
        if self._staged_bytes > _HELD_IN_MEMORY:
            self._write_held()

    def read(self, path: str) -> Content:
        """A staged or earlier file, as it will be once the build is in place."""
        if path in self._held:
            return self._held[path]
        return content_in(((self._staging / "new" if path in self._staged else self.root) / path).open("rb"))

    def commit(self, entries: Sequence[Entry]) -> list[str]:
        """Puts the staged files in place, and drops earlier ones not among the entries. Notes any that were edited."""
        earlier = {entry["path"]: entry["sha256"] for entry in self.earlier}
        listed = {entry["path"] for entry in entries}
        dropped = [path for path in earlier if path not in listed]
        renames, notes = [], []
        for path in (*dropped, *self._staged):
            if not os.path.lexists(file := self.root / path):
                continue
            if plain_file(self.root, path) and file_sha256(file) in (earlier.get(path), self._staged.get(path)):
                renames.append((file, self._staging / "old" / path))
            elif path not in earlier:
                raise _in_the_way(file)
            elif path in self._staged:
                renames.append((file, self.root / (aside := self._spare_name(path))))
                notes.append(f"{path} had been edited; that version is now {aside}.")
            else:
                notes.append(f"{path} is no longer built, and was kept because it had been edited.")
        manifest = manifest_bytes(entries)
        self.stage(MANIFEST, manifest, sha256(manifest))
        self._write_held()
        renames += [(self._staging / "new" / path, self.root / path) for path in self._staged]
        if os.path.lexists(self.root / MANIFEST):  # it goes first, so that a half-changed folder cannot pass for whole
            renames.insert(0, (self.root / MANIFEST, self._staging / "old" / MANIFEST))
        self._rename_all(renames)
        self._clear_up(dropped)
        return notes

    def discard(self) -> None:
        if not self._holds_old_files:
            shutil.rmtree(self._staging, ignore_errors=True)

    def _rename_all(self, renames: Sequence[tuple[Path, Path]]) -> None:
        """Makes all the renames; or, if one fails or is interrupted, undoes them."""
        begun = []
        try:
            for old, new in renames:
                new.parent.mkdir(parents=True, exist_ok=True)
                if os.path.lexists(new):
                    raise _in_the_way(new)
                begun.append((old, new))
                old.rename(new)
        except BaseException:
            self._holds_old_files = True
            for old, new in reversed(begun):
                if not os.path.lexists(old):
                    new.rename(old)
            self._holds_old_files = False
            raise

    def _earlier_files(self) -> list[Entry]:
        """What the manifest lists and the folder holds, and what a build that was killed had put in place."""
        if os.path.lexists(self.root / MANIFEST) and not plain_file(self.root, MANIFEST):
            raise _in_the_way(self.root / MANIFEST)
        listed = read_manifest(self.root / MANIFEST) if os.path.lexists(self.root / MANIFEST) else []
        found = {entry["path"]: entry for entry in listed if plain_file(self.root, entry["path"])}
        for entry in self._abandoned_entries():
            if (file := plain_file(self.root, entry["path"])) and file_sha256(file) == entry["sha256"]:
                found[entry["path"]] = entry
        return list(found.values())

    def _abandoned_entries(self) -> Iterator[Entry]:
        for staging in self._abandoned:
            for manifest in filter(None, (plain_file(staging, f"{side}/{MANIFEST}") for side in ("old", "new"))):
                with suppress(DeckgenError):
                    yield from read_manifest(manifest)

    def _clear_up(self, dropped: Iterable[str]) -> None:
        for staging in self._abandoned:
            shutil.rmtree(staging, ignore_errors=True)
        folders = {self.root / parent for path in dropped for parent in PurePosixPath(path).parents[:-1]}
        _remove_if_empty(sorted(folders, reverse=True))

    def _write_held(self) -> None:
        for path, content in self._held.items():
            file = self._staging / "new" / path
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("wb") as opened:
                write_content(content, opened)
        self._held = {}

    def _spare_name(self, path: str) -> str:
        stem, _, suffix = path.rpartition(".")
        names = (f"{stem}.edited-{number}.{suffix}" for number in count(1))
        return next(name for name in names if not os.path.lexists(self.root / name))


def _in_the_way(path: Path) -> DeckgenError:
    what = "in the way, and deckgen did not write it"
    if is_link(path):
        what = "a link, and deckgen follows none in its output folder"
    return DeckgenError(f"{path} is {what}. Move it, or use another folder.")


@contextmanager
def output_folder(root: Path) -> Iterator[OutputFolder]:
    """Makes the folder if need be, and waits for its turn in it. A build that fails leaves no folder that it made."""
    made = []
    try:
        made = [folder for folder in (root, *root.parents) if not folder.exists()]
        if is_link(root / _LOCK):
            raise _in_the_way(root / _LOCK)
        with FileLock(root / _LOCK), ExitStack() as stack:
            stack.callback(_remove_lock, root / _LOCK)
            folder = OutputFolder(root)
            stack.callback(folder.discard)
            yield folder
    except OSError as error:
        raise cannot_write(root, error) from error
    finally:
        _remove_if_empty(made)


def _remove_lock(file: Path) -> None:
    """Removes the file. A build that is waiting for it makes another. On Windows filelock removes it itself."""
    with suppress(OSError):
        file.unlink()


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
