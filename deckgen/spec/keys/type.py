"""The keys of fonts and keywords."""

from collections.abc import Sequence
from typing import Annotated

from deckgen.spec.schema.keywords import ONE_OR_MORE, FontName, FontPath, Name, PictureName, between, described, entries
from deckgen.spec.schema.records import Record, key

USUAL_FONTS = ("display", "body", "bold")  # that a layout can name in any spec
FONT_STYLES = ("bold-italic", "bold", "italic")


def font_in_style(font: str, style: str) -> str:
    """Names the font that sets another's bold or italics."""
    return style if font == "body" else f"{font}-{style}"


class FontSpec(Record):
    """One font: its path, or a mapping with `file` and more."""

    short_for = "file"

    file: FontPath = key("A TTF, OTF or collection, by its path from this file's folder.")
    weight: int | None = key(
        "For a variable font. Defaults to the nearest to 800 for `display`, 700 for a bold font, and otherwise 400.",
        between(1, 1000),
        default=None,
    )
    face: str | None = key("The full name of one font in a collection. Defaults to the first.", default=None)


Fonts = Annotated[Sequence[FontSpec], described("One font or a list."), entries(most=8), ONE_OR_MORE]


class KeywordSpec(Record):
    """How one keyword looks."""

    bold: bool = key("Sets it in bold.", default=False)
    italic: bool = key("Sets it in italics.", default=False)
    capitals: bool = key("Sets it in capitals.", default=False)
    colour: Name | None = key("Its colour, given as a layer's is.", default=None)
    font: FontName | None = key("Its font.", default=None)
    icon: PictureName | None = key("Goes before it.", default=None)
    also: Sequence[Name] = key(
        "Other words with this look, such as its plural or its translations.", entries(most=50), ONE_OR_MORE, default=()
    )
