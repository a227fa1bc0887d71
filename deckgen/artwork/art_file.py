"""What every kind of art file has. Only a thumbnail stays in memory; the file is read again when it is printed."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import cast

from PIL import Image

from deckgen.artwork.limits import ArtError
from deckgen.diagnostics import DeckgenError
from deckgen.scene.colour import Colour, Paint
from deckgen.scene.items import Vectors
from deckgen.scene.pixels import PixelBox, Pixels, PixelSize

THUMBNAIL_SIDE = 128


def size_within(size: tuple[float, float], side: int) -> PixelSize:
    """Scales it so that its longer side has that many pixels."""
    width, height = (max(1, round(length * side / max(size))) for length in size)
    return width, height


class ArtFile(ABC):
    size: tuple[float, float]
    thumbnail: Image.Image  # in RGBA
    is_opaque: bool
    is_scalable = is_photo = False
    suits_threads = True
    stated_ppi: float = 0  # the resolution that the file gives for itself, if it gives one
    differences: Sequence[str] = ()  # from what a browser shows, each in words that follow the file's name

    def __init__(self, path: Path, data: bytes) -> None:
        self.path, self._checksum = path, hashlib.sha256(data).hexdigest()
        self.key = self._checksum[:20]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ArtFile) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    @abstractmethod
    def pixels(self, size: PixelSize, part: PixelBox) -> Pixels: ...

    def jpeg(self) -> bytes | None:
        return None

    def vectors(self) -> Vectors | None:
        return None

    def on_card_of(self, colour: Colour) -> "ArtFile":
        """The art as it is drawn on a card of that colour."""
        return self

    def paint_at(self, across: float, down: float) -> Paint | None:
        x, y = (min(side - 1, int(share * side)) for share, side in zip((across, down), self.thumbnail.size))
        red, green, blue, alpha = cast(tuple[int, ...], self.thumbnail.getpixel((x, y)))
        return Paint(Colour(red, green, blue), alpha / 255) if alpha else None

    @property
    def thumbnail_size(self) -> PixelSize:
        return size_within(self.size, THUMBNAIL_SIDE)

    @contextmanager
    def _read_again(self) -> Iterator[bytes]:
        data = b""
        with suppress(OSError):
            data = self.path.read_bytes()
        if hashlib.sha256(data).hexdigest() != self._checksum:
            raise DeckgenError(f"{self.path} has changed since the deck was checked. Build again.")
        try:
            yield data
        except ArtError as error:
            raise DeckgenError(f"{self.path} {error.reason}. {error.hint}") from error
