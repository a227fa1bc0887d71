"""Reads an art file, once for as long as it stays the same."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from stat import S_ISREG

from deckgen.artwork.art_file import ArtFile
from deckgen.artwork.bitmaps import JPEG_START, PNG_START, Bitmap
from deckgen.artwork.limits import MAX_BITMAP_BYTES, MAX_SVG_BYTES, ArtError
from deckgen.diagnostics import did_you_mean, quoted
from deckgen.spec.named_files import ART_SUFFIXES

_OTHER_FORMATS = {
    b"GIF8": "GIF",
    b"WEBP": "WebP",
    b"ftyp": "HEIC or AVIF",
    b"II*\0": "TIFF",
    b"MM\0*": "TIFF",
    b"8BPS": "Photoshop",
    b"%PDF": "PDF or Illustrator",
    b"\x1f\x8b\x08": "compressed",
}
_LFS_POINTER = b"version https://git-lfs"
_USUAL_HINT = "Save it as PNG, JPEG or SVG."


def load_art(path: Path, symbol: str = "") -> ArtFile:
    """Opens a file; or the one symbol of an SVG that has that id."""
    try:
        status = path.stat()
        if not S_ISREG(status.st_mode):
            raise ArtError("is not a file", "Give the path of a PNG, JPEG or SVG file.")
        return _read(path.absolute(), symbol, status.st_size, (status.st_mtime_ns, status.st_ctime_ns, status.st_ino))
    except (FileNotFoundError, NotADirectoryError) as error:
        raise ArtError("does not exist", _what_was_meant(path)) from error
    except ValueError as error:
        raise ArtError("has a name that no file can have", "Check its path.") from error
    except OSError as error:
        raise ArtError(f"cannot be read: {error.strerror}", "Check its path and its permissions.") from error


@lru_cache(maxsize=4096)
def _read(path: Path, symbol: str, size: int, _stamp: Sequence[int]) -> ArtFile:
    """Reads a file as what its contents say it is, whatever its name ends in."""
    with path.open("rb") as file:
        start = file.read(32)
    is_bitmap = start.startswith((PNG_START, JPEG_START))
    if other := next((name for sign, name in _OTHER_FORMATS.items() if sign in start[:12] and not is_bitmap), None):
        raise ArtError(f"is really a {other} file", _USUAL_HINT)
    if start.startswith(_LFS_POINTER):
        raise ArtError("is a Git LFS pointer, and not the picture itself", "Run `git lfs pull`.")
    if size > (limit := MAX_BITMAP_BYTES if is_bitmap else MAX_SVG_BYTES):
        raise ArtError(f"has {size / 2**20:,.1f} MB, and the limit is {limit >> 20}", "Scale it down, or simplify it.")
    if is_bitmap and symbol:
        raise ArtError("is really a PNG or JPEG file, which has no symbols", "Leave out the # and what follows it.")
    if is_bitmap:
        return Bitmap(path, path.read_bytes())
    if b"<" not in start and not start.isspace():
        raise ArtError("is not a PNG, JPEG or SVG file" if start else "is empty", _USUAL_HINT)
    from deckgen.artwork.svg.svg_file import SvgFile

    return SvgFile(path, path.read_bytes(), symbol)


def _what_was_meant(path: Path) -> str:
    with suppress(OSError):
        beside = sorted(name for name in os.listdir(path.parent) if name.lower().endswith(ART_SUFFIXES))  # noqa: PTH208
        same = [name for name in beside if name.lower() == path.name.lower()]
        if same:
            return f"Did you mean {quoted(same[0])}? Letter case counts in a file's name."
        if hint := did_you_mean(path.name, beside):
            return hint
    return "Give its path from the folder of the file that names it."
