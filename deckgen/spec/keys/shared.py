"""The keys of a spec that belong to no one game."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from deckgen.i18n.plurals import LANGUAGE_CODE
from deckgen.scene.colour import Colour
from deckgen.scene.component import SAFE
from deckgen.scene.web_colours import checked_colour
from deckgen.spec.bundled import theme_names
from deckgen.spec.keys.card_sizes import CARD_SIZES
from deckgen.spec.keys.decks import DeckSpec, PieceSpec
from deckgen.spec.keys.layouts import LayoutSpec
from deckgen.spec.keys.type import Fonts, KeywordSpec
from deckgen.spec.schema.keywords import (
    IN_MM,
    NAMED_BY_ID,
    ONE_OR_MORE,
    Barcode,
    FilePath,
    Hex,
    Keywords,
    PaintName,
    PictureName,
    Supplied,
    TablePath,
    Template,
    WarningCode,
    Words,
    between,
    characters,
    described,
    entries,
    looks_like,
    names,
    one_of,
    outdates,
)
from deckgen.spec.schema.records import Record, key

FORMAT_VERSION = 1
DEFAULT_INK_LIMIT = 300

_POKER = CARD_SIZES["poker"]
_Percent = Annotated[float, between(0, 100)]
_Spot = Annotated[float, between(-1000, 1000)]
_CardSide = Annotated[float, between(40, 280), IN_MM]
_PAINT = "`main`, `light` or `dark` (from the card's colour), `none`, a palette role or a web colour"


class ColourSpec(Record):
    """One colour."""

    short_for = "hex"

    hex: Hex = key("The colour on screens and home printers. A new one drops an inherited `cmyk`.", outdates("cmyk"))
    name: Words | None = key("Its printed name. Defaults to its key.", NAMED_BY_ID, default=None)
    cmyk: tuple[_Percent, _Percent, _Percent, _Percent] | None = key(
        "Ink percentages for the press, in place of converting `hex`.", default=None
    )
    mark: PictureName | None = key(
        "The mark on pieces of this colour, or `none`. Each colour gets its own by default.", default=None
    )
    wood: bool | None = key(
        "Whether pieces of this colour are drawn with a grain. By default, those in the colours of bare wood are.",
        default=None,
    )

    @property
    def colour(self) -> Colour:
        return checked_colour(self.hex)._replace(cmyk=self.cmyk)


class CardsSpec(Record):
    size: str = key(
        "A usual card size, by name.", one_of(CARD_SIZES), outdates("width_mm", "height_mm"), default="poker"
    )
    width_mm: float = key(
        "Width after cutting, in place of that of `size`.", between(40, 200), IN_MM, default=_POKER[0]
    )
    height_mm: float = key(
        "Height after cutting, in place of that of `size`.", between(55, 280), IN_MM, default=_POKER[1]
    )
    thickness_mm: float = key("Thickness of one card, which sizes the tuck box.", between(0.1, 2), IN_MM, default=0.32)
    corner_mm: float = key("The radius of the corners, in dies and cut files.", between(0, 10), IN_MM, default=3)
    safe_mm: float = key("How far words and pictures must keep from the cut.", between(0, 15), IN_MM, default=SAFE)

    @property
    def size_mm(self) -> tuple[float, float]:
        width, height = CARD_SIZES[self.size]
        return (
            self.width_mm if "width_mm" in self.given else width,
            self.height_mm if "height_mm" in self.given else height,
        )


class FurnitureSpec(Record):
    solid: bool = key("Solid frames and backgrounds; without them, outlines on white. Off in `low-ink`.", default=True)
    corner_mm: float = key("The rounding of panels.", between(0, 8), IN_MM, default=3)


class ThemeSpec(Record):
    base: str = key("The bundled theme that the other keys adjust.", one_of(theme_names()), default=theme_names()[0])
    palette: Mapping[str, Hex] = key(
        "The colours of the bundled art, each named for what it colours.", Supplied("palette"), default={}
    )
    fonts: Mapping[str, Fonts] = key(
        "Fonts by name: `display`, `body`, `bold`, `italic`, `bold-italic`, or any that a layer gives as its `font`. "
        "A letter is set in the first of a list that has it.",
        names(most=200),
        default={},
    )
    least_text_pt: float = key("Text shrinks to fit down to this size, and no further.", between(4, 12), default=6)
    furniture: FurnitureSpec = key("What is on a card besides its art.", default={})


class LayerSpec(Record):
    """One layer: give one of `path`, `circle`, `ellipse`, `rect` and `use`. A name alone is short for `use`."""

    short_for = "use"

    path: str | None = key("SVG path data, as in a path's `d`.", characters(most=20_000), default=None)
    circle: tuple[_Spot, _Spot, _Spot] | None = key("x, y and radius.", default=None)
    ellipse: tuple[_Spot, _Spot, _Spot, _Spot] | None = key("x, y and two radii.", default=None)
    rect: tuple[_Spot, _Spot, _Spot, _Spot, _Spot] | None = key("x, y, width, height and corner radius.", default=None)
    use: PictureName | None = key("Draws another picture.", default=None)
    at: tuple[_Spot, _Spot, _Spot, _Spot] | None = key(
        "Moves the layer by x and y, scales it, and turns it by degrees.", default=None
    )
    flip: bool = key("Reflects the layer about x = 50 first.", default=False)
    mirror: bool = key("Whether a mirrored card reflects it. Turn this off for a logo or lettering.", default=True)
    fit: Literal["contain", "cover"] | None = key(
        "For a picture that is one file: show all of it, or crop it to fill its place. "
        "The default is `cover` where it is the ground of a face, and `contain` elsewhere.",
        default=None,
    )
    fill: PaintName = key(f"{_PAINT}. It recolours a file.", default="none")
    stroke: PaintName = key(f"{_PAINT}.", default="ink")
    width: float = key("Width of the stroke.", between(0.1, 50), default=2)


Picture = Annotated[Sequence[LayerSpec], described("Layers."), entries(least=1, most=200), ONE_OR_MORE]


class PublisherSpec(Record):
    name: Words = key("The publisher's name, as it is printed.", default="")
    logo: PictureName | None = key("Printed beside the name.", default=None)
    address: Annotated[Sequence[Words], entries(most=8), ONE_OR_MORE] = key(
        "The postal address: one line, or a list of lines.", default=()
    )
    copyright: Words = key("The whole notice, such as `© 2026 Acme Games`.", default="")
    url: str | None = key(
        "Printed as a QR code and, if it is short, in words.",
        looks_like(r"^\S+\.\S+$", "a web address with no spaces, like https://example.com/game"),
        characters(most=200),
        default=None,
    )
    barcode: Barcode | None = key("An EAN-13, with its check digit. It goes on the boxes.", default=None)
    marks: Annotated[Sequence[PictureName], entries(most=6), ONE_OR_MORE] = key(
        "Your own files of the safety and conformity marks that you claim. They go on the boxes.", default=()
    )


class VendorDeckSpec(Record):
    """One size of deck that the vendor sells."""

    name: str = key("What the vendor calls it.", characters(most=100))
    card_mm: tuple[_CardSide, _CardSide] = key("Its cards' width and height.")


class VendorSpec(Record):
    """One print-on-demand vendor."""

    name: Words | None = key("The vendor's name. Defaults to the key.", default=None)
    delivers: Literal["png", "pdf"] = key("One PNG a face, or one PDF a deck.", default="png")
    card_mm: tuple[_CardSide, _CardSide] | None = key(
        "The card size that the preset is for. With neither this nor `sizes`, any.", default=None
    )
    sizes: Sequence[VendorDeckSpec] = key("Further card sizes that it is for.", entries(most=50), default=())
    bleed_mm: float = key("How far the art runs past the cut on each side.", between(0, 3.2), IN_MM, default=3.175)
    dpi: int = key("Resolution of PNG files.", between(72, 1200), default=300)
    backs: Literal["each", "shared"] = key(
        "`each`: a back for every card. `shared`: a folder for each pile, with one back if its cards share it.",
        default="each",
    )
    first: Literal["front", "back"] = key("The side that comes first in a PDF.", default="front")
    pdfx: Literal["x4", "x1a"] = key("The flavour of PDF/X.", default="x4")
    condition: str | None = key(
        "The registered printing condition of a PDF: `FOGRA39`, `CGATS TR 001` for SWOP, or another with `--icc`.",
        default=None,
    )
    ink_limit: int = key("Total ink, in percent.", between(200, 400), default=DEFAULT_INK_LIMIT)
    note: Words = key("How to upload; written beside the files.", default="")


class SharedSpec(Record):
    """A deck for one game or several."""

    deckgen: int = key("The version of this format.", Keywords(enum=[FORMAT_VERSION]))
    extends: FilePath | None = key(
        "A spec that this one overrides: a path from this file's folder, or `shipped`.", default=None
    )
    date: str | None = key(
        "The date recorded in the PDFs and zips. `SOURCE_DATE_EPOCH` overrides it. With neither, they are undated.",
        looks_like(r"^\d{4}-\d\d-\d\d$", "a date like 2026-12-25"),
        default=None,
    )
    language: str = key(
        "The language of the wording, which decides its plural forms.",
        looks_like(LANGUAGE_CODE, "a language code like de or pt-BR"),
        default="en",
    )
    colours: Mapping[str, ColourSpec] = key(
        "Colours by name: a hex colour, or a mapping with `hex` and more.", names(most=64), default={}
    )
    cards: CardsSpec = key("The size and thickness of the cards of every game.", default={})
    publisher: PublisherSpec = key("Who publishes the games. It is printed on boxes and booklets.", default={})
    waive: Sequence[Annotated[WarningCode, Supplied("warning of any step")]] = key(
        "Warnings that are not reported anywhere in the deck.", entries(most=50), default=()
    )
    theme: ThemeSpec = key("How the pages look.", default={})
    pictures: Mapping[str, Picture] = key("Your own pictures, each one layer or a list.", names(most=2000), default={})
    keywords: Mapping[str, KeywordSpec] = key(
        "Words that have a look of their own wherever a card's or a booklet's text has them.",
        names(most=500),
        default={},
    )
    layouts: Mapping[str, LayoutSpec] = key(
        "Layouts of card faces by name. One with the name of a bundled one takes its place.",
        names(most=200),
        default={},
    )
    decks: Sequence[DeckSpec] = key("Your own kinds of card.", entries(least=1, most=50), default=())
    pieces: Sequence[PieceSpec] = key(
        "Your own tokens, tiles, boards, mats and standees.", entries(least=1, most=50), default=()
    )
    translations: TablePath | None = key("The table that `deckgen words` writes, and `--language` reads.", default=None)
    vendors: Mapping[str, VendorSpec] = key(
        "Your own build targets, or changes to bundled ones.", names(most=50), default={}
    )
    wording: Mapping[str, Template] = key(
        "Every printed label. An override may use the placeholders that its default has.",
        Supplied("wording"),
        default={},
    )
