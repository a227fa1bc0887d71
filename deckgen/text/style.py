"""How a text is to be set, and what the typesetter needs of a theme."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Protocol

from deckgen.diagnostics import KeyPath
from deckgen.scene.colour import BLACK, Colour
from deckgen.scene.items import MM_PER_PT, Item
from deckgen.scene.paths import Box

Align = Literal["start", "centre", "right", "justify"]


class Style(NamedTuple):
    font: str  # display, body, bold, or one that the spec names
    size_pt: float
    colour: Colour = BLACK
    align: Align = "start"
    leading: float = 1.28
    layer_at: KeyPath | None = None  # as a `Text` has it
    halo: Colour | None = None
    must_fit: bool = False  # even a name is then no caption
    gap_mm: float | None = None  # between paragraphs; by default half a line
    is_in_capitals: bool = False
    is_hyphenated: bool = False
    has_keywords: bool = False
    main: Colour | None = None  # what `main` means to its keywords and coloured words; by default its own colour

    @property
    def measures(self) -> tuple[object, ...]:
        """All of it that decides where the letters go."""
        return self.font, self.size_pt, self.align, self.leading, self.gap_mm, self.is_hyphenated

    @property
    def em(self) -> float:
        return self.size_pt * MM_PER_PT

    @property
    def line_height(self) -> float:
        return self.size_pt * self.leading * MM_PER_PT

    @property
    def paragraph_gap(self) -> float:
        return self.line_height / 2 if self.gap_mm is None else self.gap_mm


class Look(NamedTuple):
    """How some words differ from those round them."""

    is_bold: bool = False
    is_italic: bool = False
    is_in_capitals: bool = False
    font: str = ""
    colour: Colour | None = None

    def within(self, outer: "Look") -> "Look":
        """Italics within italics are upright."""
        return Look(
            self.is_bold or outer.is_bold,
            self.is_italic != outer.is_italic,
            self.is_in_capitals or outer.is_in_capitals,
            self.font or outer.font,
            self.colour or outer.colour,
        )


class Keyword(NamedTuple):
    start: int  # in the words where it was found
    end: int
    look: Look
    icon: str  # that goes before it, if one does


class LookSource(Protocol):
    """The looks that words can be given by name."""

    has_keywords: bool

    def named(self, written: str, main: Colour) -> Look | None:
        """Reads what is in the round brackets of `[words](red)`."""

    def keywords_in(self, words: str, main: Colour) -> Iterator[Keyword]: ...


class IconSource(Protocol):
    """The pictures that can stand among words."""

    def named(self, written: str, at: KeyPath) -> tuple[str | None, Sequence[Item]]:
        """Gives the name of the picture that is meant, if one is, and notes for the scene: a doubt, or a file's use."""

    def proportion(self, name: str) -> float:
        """Gives its width, as a multiple of its height."""

    def drawn(self, name: str, box: Box, colour: Colour, layer_at: KeyPath | None) -> Item: ...
