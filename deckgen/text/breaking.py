"""Where a line may end, and the letters that only say so."""

import re
from collections.abc import Sequence
from functools import lru_cache

SOFT_HYPHEN = "\u00ad"

_SPACED_BREAKS = re.compile(r"(?<= )|(?<=[^\W\d][-–/])")
_KOREAN = range(0xAC00, 0xD7A4)
_AS_PRINTED = str.maketrans("\u00a0\u202f\u2009", "   ", "\u00ad\u200b\u2060\ufeff")
# Japanese and Chinese with their punctuation, and the invisible letters above.
_UNSPACED = (range(0x2E80, 0xA000), range(0xF900, 0xFB00), range(0xFF00, 0xFFA0), (0xAD, 0x200B, 0x2060, 0xFEFF))


def breaks_at_spaces_only(paragraph: str) -> bool:
    """And after a hyphen or slash between letters, which is all that most text needs."""
    return paragraph.isascii() or not any(ord(letter) in codes for letter in set(paragraph) for codes in _UNSPACED)


def unbreakable_pieces(paragraph: str) -> Sequence[str]:
    """Each with the spaces that follow it."""
    return _SPACED_BREAKS.split(paragraph) if breaks_at_spaces_only(paragraph) else _by_unicodes_rules(paragraph)


def as_printed(line: str) -> str:
    """A soft hyphen shows only at the end."""
    return line if line.isascii() else line.translate(_AS_PRINTED) + "-" * line.endswith(SOFT_HYPHEN)


@lru_cache(maxsize=4096)
def _by_unicodes_rules(paragraph: str) -> Sequence[str]:
    """Korean is written with spaces, and reads best if its words are kept whole."""
    from uniseg.linebreak import line_break_units

    pieces: list[str] = []
    for piece in line_break_units(paragraph):
        if pieces and ord(pieces[-1][-1]) in _KOREAN and ord(piece[0]) in _KOREAN:
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return pieces
