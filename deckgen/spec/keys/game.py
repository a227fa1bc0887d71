"""The keys that every game has."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from deckgen.spec.schema.keywords import (
    IN_MM,
    LOW_TO_HIGH,
    NAMED_BY_ID,
    OR_MARKDOWN,
    Barcode,
    ColourName,
    Id,
    Keywords,
    PictureName,
    Supplied,
    Template,
    Words,
    between,
    characters,
    described,
    entries,
    one_of,
    takes_placeholders,
)
from deckgen.spec.schema.records import Record, key

ID_MEANING = "Tells this entry from the others in its list; `extends` matches entries by it."
WHOLE_BACK = "The whole back of its cards, with nothing printed over it."

MAX_TABLE_COLUMNS = 12
COMMON_FIGURES = ("toc", "rule")  # a list of the headings with their pages, and a line across the column

_RuleText = Annotated[Template, Supplied("facts")]
_TableRow = Annotated[Sequence[_RuleText], described("Cells."), entries(least=1, most=MAX_TABLE_COLUMNS)]
_Side = Annotated[Literal["left", "centre", "right"], described("A side.")]
_DeckPart = Annotated[str, Supplied("parts")]
_Players = Annotated[int, described("Players."), between(1, 99)]
_NEEDS = "Leaves this out of a deck, or a starter, that lacks the part named."
_NEEDS_CARDS = "Leaves this out of a deck that lacks any of the cards with these ids."


def booklet_names(*, figures: Sequence[str], parts: Sequence[str], facts: Sequence[str]) -> Mapping[str, Keywords]:
    """What a game's record supplies: the names that its booklet can use under `figure`, under `needs` and in braces."""
    return {"figures": one_of([*figures, *COMMON_FIGURES]), "parts": one_of(parts), "facts": takes_placeholders(facts)}


class StepSpec(Record):
    """One step."""

    short_for = "text"

    text: _RuleText = key("The words of this step.")
    needs: _DeckPart | None = key(_NEEDS, default=None)
    needs_cards: Sequence[Id] = key(_NEEDS_CARDS, entries(most=20), default=())


class TermSpec(Record):
    """A bold term and its explanation."""

    id: Id | None = key(ID_MEANING, default=None)
    term: _RuleText = key("The word or phrase that is explained.")
    text: _RuleText = key("What the term means.")
    needs: _DeckPart | None = key(_NEEDS, default=None)
    needs_cards: Sequence[Id] = key(_NEEDS_CARDS, entries(most=20), default=())


class ItemSpec(Record):
    """One item of a list."""

    short_for = "text"

    text: _RuleText = key("The words of this item.")
    numbered: int | None = key("Its number. Without one it has a bullet.", between(0, 999), default=None)
    depth: int = key("How far in it stands.", between(1, 4), default=1)


class ShownSpec(Record):
    """One card, piece or picture."""

    card: Id | None = key("The id of a card or piece, `deck/id`, or a deck's own id for its first.", default=None)
    back: Id | None = key("The same, to show its back.", default=None)
    picture: PictureName | None = key("A picture of your own.", default=None)
    caption: _RuleText = key("The words that are printed under it.", default="")


class SectionSpec(Record):
    """One section; its parts are printed in this order."""

    id: Id = key(ID_MEANING)
    heading: _RuleText = key("The heading of this section.", default="")
    level: int = key("That of its heading: 2 and 3 are smaller.", between(1, 3), default=1)
    text: _RuleText = key("Paragraphs, one to a line.", default="")
    figure: str | None = key("A picture drawn from the deck.", Supplied("figures"), default=None)
    picture: PictureName | None = key("A picture of your own.", default=None)
    show: Sequence[ShownSpec] = key("Cards, pieces and pictures, side by side.", entries(most=24), default=())
    picture_mm: float = key("The most height that `picture` and `show` take.", between(5, 170), IN_MM, default=60)
    steps: Sequence[StepSpec] = key("Steps, which are printed with numbers.", entries(most=100), default=())
    items: Sequence[ItemSpec] = key("A list with bullets, or numbers of your own.", entries(most=100), default=())
    table: Sequence[_TableRow] = key("A table: its headings, and then its rows.", entries(most=500), default=())
    align: Sequence[_Side] = key(
        "Where the words lie in each column of the table.", entries(most=MAX_TABLE_COLUMNS), default=()
    )
    terms: Sequence[TermSpec] = key("Terms and their explanations.", entries(most=100), default=())
    note: _RuleText = key("A note, which is printed in a box.", default="")
    says: _RuleText = key("What the game's `guide` says, in a speech balloon.", default="")
    needs: _DeckPart | None = key(_NEEDS, default=None)
    needs_cards: Sequence[Id] = key(_NEEDS_CARDS, entries(most=20), default=())
    new_page: bool = key("Starts a new page.", default=False)
    on_back: bool = key("Goes on the back cover.", default=False)


class OwnerSpec(Record):
    """One team or set."""

    id: Id = key(ID_MEANING)
    name: Words | None = key("Its printed name. Defaults to its id.", NAMED_BY_ID, default=None)
    colour: ColourName = key("The colour of its cards.")
    emblem: PictureName | None = key("Its emblem. Each gets its own by default.", default=None)
    back: PictureName | None = key(WHOLE_BACK, default=None)


_BoxSide = Annotated[float, between(20, 1000), IN_MM]
_SleeveSide = Annotated[float, between(40, 300), IN_MM]


class ProductSpec(Record):
    mirrored_cards: bool = key("Whether the mirrored cards come in the box too.", default=False)
    blocks: bool = key("Whether the game's blocks, if it has any, come in the box.", default=False)
    outer_box: bool | None = key(
        "Whether it has a box with a lid. By default it has, unless one tuck box holds everything.", default=None
    )
    inside_mm: tuple[_BoxSide, _BoxSide, _BoxSide] | None = key(
        "The outer box's inner width, height and depth. By default they follow from its contents.", default=None
    )
    outer_board_mm: float = key("The thickness of the outer box's greyboard.", between(1, 3), IN_MM, default=2)
    tuck_board_mm: float = key("The thickness of the tuck box's board.", between(0.1, 1), IN_MM, default=0.45)
    sleeved: bool = key("Makes the tuck box large enough for cards in sleeves.", default=False)
    sleeve_mm: tuple[_SleeveSide, _SleeveSide] | None = key(
        "A sleeve's outer width and height, which implies `sleeved`. Defaults to 3.5 mm more than a card's.",
        default=None,
    )
    sleeve_thickness_mm: float = key("What a sleeve adds to a card's thickness.", between(0, 1), IN_MM, default=0.25)
    barcode: Barcode | None = key("Its own EAN-13, in place of that of `publisher`.", default=None)
    notes: Words = key(
        "For the factory, on the ticket: safety standards, markets, a batch code, a contact.", default=""
    )
    copies: int | None = key(
        "How many games to make. The ticket has a blank for it otherwise.", between(1, 10**7), default=None
    )


class GameSpec(Record):
    """A game's record extends this one, and gives `title`, `tagline` and `players` their defaults."""

    title: Words = key("The game's printed name.")
    tagline: Words = key("One line for the cover and the box.")
    about: Words = key("A few words for the back of the box.", default="")
    players: tuple[_Players, _Players] = key("The fewest and most players.", LOW_TO_HIGH)
    age: int = key("The age of the youngest player.", between(3, 99), default=6)
    minutes: int = key("The length of a game. Not printed if 0.", between(0, 999), default=0)
    small_parts: bool = key("Prints the label `warning` on the boxes.", default=True)
    version: str | None = key(
        "Printed in its booklet, on its boxes and sheets, and in its files' titles.", characters(most=12), default=None
    )
    stamp: bool = key("Also prints the `version`, very small, on the front of every card and piece.", default=False)
    markup: bool = key(
        "Whether its booklet, and a bundled game's cards, may hold Markdown, `[icons]` and keywords.", default=True
    )
    product: ProductSpec = key("What a factory makes of it.", default={})
    logo: PictureName | None = key("Printed in place of the title; `none` leaves the title out.", default=None)
    backs: PictureName | None = key("The ground of every card's back, under the sign of its pile.", default=None)
    cover: PictureName | None = key("Fills the booklet's cover and the front of the box.", default=None)
    box: PictureName | None = key("Fills the whole box, laid flat.", default=None)
    guide: PictureName | None = key("The character who speaks in the booklet. A bundled game has one.", default=None)
    booklet: Sequence[SectionSpec] = key(
        "The rules booklet: the path of a Markdown file, or a list of sections. A bundled game has one by default.",
        entries(least=1, most=2000),
        OR_MARKDOWN,
        default=(),
    )
    booklet_size: Literal["a5", "a4", "square", "card"] = key(
        "The size of its pages. On American paper, `a5` is half Letter and `a4` is Letter. `square` is 200 mm.",
        default="a5",
    )
