"""Marks within a text that say how it is set. Unicode keeps these code points for a program's own use."""

BOLD_ON = "\ufdd0"
BOLD_OFF = "\ufdd1"
ITALIC_ON = "\ufdd2"
ITALIC_OFF = "\ufdd3"
ICON_START = "\ufdd4"  # these stand for square brackets, which may hold an icon's name or words to be styled
ICON_END = "\ufdd5"
QUOTE = "\ufdd6"  # at each end of a cell that another quotes, since the markup of each is read by itself

_WITHOUT_MARKS = str.maketrans("", "", BOLD_ON + BOLD_OFF + ITALIC_ON + ITALIC_OFF + QUOTE)


def unmarked(text: str) -> str:
    """The text without its marks. One that has none is given back itself."""
    plain = text.translate(_WITHOUT_MARKS)
    return text if len(plain) == len(text) else plain


def as_quote(cell: str) -> str:
    return QUOTE + cell.replace(QUOTE, "") + QUOTE
