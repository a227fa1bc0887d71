"""What a key's declaration can say besides its type, as JSON Schema keywords, and the kinds of text.

Keywords that start with `x-` are our own. `reader.py`, `merge.py` and `references.py` act on them.
"""

from collections.abc import Iterable
from typing import Annotated

MAX_PRINTED_CHARACTERS = 4000


class Keywords:
    def __init__(self, **keywords: object) -> None:
        self.json = {name.replace("_", "-"): value for name, value in keywords.items()}


class Supplied(Keywords):
    """Stands for keywords that depend on the games: a record further out, or the format, supplies them by name."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name


def between(low: float, high: float) -> Keywords:
    return Keywords(minimum=low, maximum=high)


def entries(*, most: int, least: int = 0) -> Keywords:
    """Limits the length of a list."""
    return Keywords(maxItems=most, minItems=least) if least else Keywords(maxItems=most)


def names(*, most: int) -> Keywords:
    """Limits the size of a mapping whose keys the designer chooses."""
    return Keywords(maxProperties=most)


def characters(*, most: int) -> Keywords:
    return Keywords(maxLength=most)


def one_of(options: Iterable[str]) -> Keywords:
    return Keywords(enum=list(options))


def described(description: str) -> Keywords:
    return Keywords(description=description)


def looks_like(pattern: str, in_words: str) -> Keywords:
    return Keywords(pattern=pattern, x_expects=in_words)


def refers_to(what: str, *, among: str) -> Keywords:
    """Requires a name from `among`: the dotted path of a mapping, or of a list of entries with an `id` or `number`."""
    return Keywords(x_refers=what, x_among=among)


def outdates(*others: str) -> Keywords:
    """A file that gives this key a new value does not inherit those others, which described the old one."""
    return Keywords(x_outdates=list(others))


def in_units_of(dotted_key: str) -> Keywords:
    """A length that may carry a unit. A bare number counts in that key's millimetres."""
    return Keywords(x_length=dotted_key, x_expects="a length")


def takes_placeholders(known: Iterable[str]) -> Keywords:
    return Keywords(x_placeholders=list(known))


IN_MM = in_units_of("")
ONE_OR_MORE = Keywords(x_one_or_more=True)  # for a list whose only entry may be written without brackets
OR_A_TABLE = Keywords(x_table=True)  # for a list of mappings that may come from a spreadsheet
OR_MARKDOWN = Keywords(x_markdown=True)  # for a booklet's sections, which may come from a Markdown file
NAMED_BY_ID = Keywords(x_named_by_id=True)  # for words in whose absence their entry's id or key is printed
LOW_TO_HIGH = Keywords(x_rising=True)

Id = Annotated[str, characters(most=100)]
FilePath = Annotated[str, characters(most=1000)]
FontPath = Annotated[FilePath, Keywords(x_file="font")]
TablePath = Annotated[FilePath, Keywords(x_file="table")]
Name = Annotated[str, Keywords(maxLength=100, x_name=True)]  # letter case does not count
Words = Annotated[str, Keywords(minLength=0, maxLength=MAX_PRINTED_CHARACTERS, x_words=True)]  # printed
Template = Annotated[Words, Keywords(x_template=True)]  # printed, with {placeholders}
Cell = Annotated[Words, Keywords(x_cell=True)]  # printed or not, as a layout says
WithCells = Annotated[str, characters(most=1000)]  # may hold {columns}
Formula = Annotated[str, characters(most=1000)]  # a column's name, or an expression
Hex = Annotated[
    str,
    looks_like("^(#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})|[a-zA-Z]{3,20})$", 'a colour like "#c8102e" or navy'),
    Keywords(x_refers="web colour"),
]
ColourName = Annotated[
    Name,
    Keywords(
        x_refers="colour", x_note='a name from `colours` or the palette, or a web colour such as navy or "#c8102e"'
    ),
]
PictureName = Annotated[
    Name, Keywords(maxLength=1000, x_refers="picture", x_note="a picture's name, or a PNG, JPEG or SVG file")
]
ShapeOrFile = Annotated[
    Name, Keywords(maxLength=1000, x_refers="shape", x_note="`rect`, `circle`, `hexagon`, `triangle`, or an SVG file")
]
FontName = Annotated[Name, Keywords(x_refers="font", x_note="`display`, `body`, `bold`, or a name from `theme.fonts`")]
Barcode = Annotated[str, Keywords(maxLength=40, x_barcode=True)]
PaintName = Annotated[Name, Keywords(x_refers="paint")]
WarningCode = Annotated[str, described("A warning's code."), Supplied("warning")]
