"""Work that is kept between runs. Whatever is wrong with it costs time, and nothing else."""

import hashlib
import io
import os
import pickle
import re
import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

import platformdirs

T = TypeVar("T")

FOLDER_VARIABLE = "DECKGEN_CACHE"
MOST_BYTES = 2**30
LARGEST_ENTRY = MOST_BYTES // 16

_MOST_IN_A_TABLE = 50_000  # some 50 MB, while in use
_OURS = re.compile(r"[0-9a-f]{64}(\.[0-9a-f]+)?")  # the folder may be shared with other things
_CHECKSUM_BYTES = 32
_RECORDS = {  # all that an entry may hold besides plain values
    "deckgen.artwork.svg.svg_file": ("FirstLook", "Frame"),
    "deckgen.build.plan": ("Made",),
    "deckgen.diagnostics.finding": ("Finding", "Phrase"),
    "deckgen.export.images": ("EncodedImage",),
    "deckgen.i18n.wording": ("Composed",),
    "deckgen.jobs.outputs": ("Order", "Output"),
    "deckgen.scene.colour": ("Colour", "Gradient", "Stop"),
    "deckgen.scene.items": ("Group", "Path", "Pen", "Symbol", "Vectors"),
    "deckgen.scene.paths": ("Box",),
    "deckgen.text.lines": ("Lines",),
    "deckgen.text.markup": ("Block",),
    "deckgen.text.style": ("Look",),
}
_written: dict[Path, int] = {}  # bytes, since each folder was last trimmed


class _Reader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if name not in _RECORDS.get(module, ()):
            raise pickle.UnpicklingError(name)
        return super().find_class(module, name)


class CacheEntry:
    def __init__(self, *key: object) -> None:
        """The key's `repr` must say all that the value depends on, apart from the program itself."""
        folder = Path(os.environ.get(FOLDER_VARIABLE) or platformdirs.user_cache_dir("deckgen", appauthor=False))
        self._file = folder / hashlib.sha256(ascii([_program(), *key]).encode()).hexdigest()

    def exists(self) -> bool:
        return os.path.isfile(self._file)  # noqa: PTH113 (Path.is_file raises if the folder may not be read)

    def read(self) -> Any:
        """Gives its value, or None."""
        with suppress(OSError, pickle.UnpicklingError):
            with self._file.open("rb") as file:
                checksum, content = file.read(_CHECKSUM_BYTES), file.read(LARGEST_ENTRY)
            if checksum == self._checksum(content):
                with suppress(OSError):
                    os.utime(self._file)  # so that what is in use is trimmed last
                return _Reader(io.BytesIO(content)).load()
        return None

    def write(self, value: object) -> None:
        content, folder = pickle.dumps(value), self._file.parent
        if len(content) > LARGEST_ENTRY:
            return
        draft = self._file.with_suffix(f".{os.urandom(6).hex()}")
        with suppress(OSError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            _written[folder] = _written.get(folder, LARGEST_ENTRY) + len(content)  # so a run's first write trims
            if _written[folder] > LARGEST_ENTRY:
                _trim(folder, MOST_BYTES - 2 * LARGEST_ENTRY)
                _written[folder] = 0
            with draft.open("wb") as file:
                file.writelines((self._checksum(content), content))
            draft.replace(self._file)

    def _checksum(self, content: bytes) -> bytes:
        checksum = hashlib.sha256(self._file.name.encode())
        checksum.update(content)
        return checksum.digest()


def kept(make: Callable[[], T], *key: object) -> T:
    """Gives what was made for that key before, or else makes it and keeps it."""
    entry = CacheEntry(*key)
    if (value := entry.read()) is None:
        entry.write(value := make())
    return cast(T, value)


class KeptTable(Generic[T]):
    """Many small values, each by a key that says all that it depends on. With a name, it is kept as one entry."""

    def __init__(self, *name: object) -> None:
        self._name = name
        self._used: dict[Hashable, T] = {}
        self._has_grown = False

    def value(self, key: Hashable, make: Callable[[], T]) -> T:
        if (value := self._used.get(key)) is None:
            if not self._earlier or (value := self._earlier.get(key)) is None:
                value, self._has_grown = make(), True
            if len(self._used) < _MOST_IN_A_TABLE:
                self._used[key] = value
        return value

    def keep(self) -> None:
        """Keeps the values that have been used so far, in place of the earlier ones."""
        if self._name and self._has_grown:
            self._has_grown = False
            CacheEntry(*self._name).write(self._used.copy())

    @cached_property
    def _earlier(self) -> dict[Hashable, T] | None:
        return CacheEntry(*self._name).read() if self._name else None


def _trim(folder: Path, most: int) -> None:
    """Removes the entries that were used longest ago."""
    entries: list[tuple[int, int, str]] = []
    for file in os.scandir(folder):
        with suppress(OSError):  # another build may be trimming too
            entries += [(file.stat().st_mtime_ns, file.stat().st_size, file.path)] if _OURS.fullmatch(file.name) else ()
    for _, size, path in sorted(entries, reverse=True):
        if (most := most - size) < 0:
            with suppress(OSError):
                Path(path).unlink()


@cache
def _program() -> str:
    """Changes with any file of ours, with Python, and with the version of any package beside us."""
    packages: list[str] = []
    for folder in sys.path:
        with suppress(OSError):
            packages += (name for name in os.listdir(folder) if name.endswith(".dist-info"))  # noqa: PTH208
    stamps = sorted(_stamps(str(Path(__file__).parent.parent)))
    return hashlib.sha256(ascii([sys.version, sorted(packages), stamps]).encode()).hexdigest()


def _stamps(folder: str) -> Iterator[tuple[str, int, int]]:
    for file in os.scandir(folder):
        if not file.is_dir():
            yield file.path, file.stat().st_size, file.stat().st_mtime_ns
        elif file.name != "__pycache__":
            yield from _stamps(file.path)
