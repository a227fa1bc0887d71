"""What a scene needs of a font. `text/fonts.py` provides it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from deckgen.scene.paths import Outline


class Run(NamedTuple):
    """Shaped text. Lengths are in ems."""

    glyphs: tuple[int, ...]
    advances: tuple[float, ...]
    width: float


class Typeface(Protocol):
    @property
    def key(self) -> str:
        """The same for two copies of one file."""

    @property
    def data(self) -> bytes: ...

    @property
    def cap_height(self) -> float:
        """In ems."""

    @property
    def shape(self) -> Callable[[str], Run]: ...

    def plain_advance(self, glyph: int) -> float:
        """Without kerning."""

    def outline(self, glyph: int) -> Outline:
        """In thousandths of an em, y downwards."""

    def __hash__(self) -> int: ...
