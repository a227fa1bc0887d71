"""Where a line may end, and the letters that only say so."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise

SOFT_HYPHEN = "\u00ad"

_KOREAN = "[\uac00-\ud7a3]"
# Unicode allows these breaks, and a typesetter would not: in a Korean word, before a spaced dash, and in `*/*`.
_KEPT_TOGETHER = rf"(?<={_KOREAN})(?={_KOREAN})|(?<= )(?=[-–—]+(?: |$))|(?<=\*/)|(?<=/)(?=\*)"
_THAI_WORDS = re.compile("[\u0e01-\u0e4e]+")
# After a vowel that is written first, or before a vowel or mark that follows its consonant.
_WITHIN_THAI_SYLLABLE = re.compile("(?<=[\u0e40-\u0e44])|(?=[\u0e2f-\u0e3a\u0e45-\u0e4e])")
_INVISIBLE = "\u00ad\u200b\u2060\ufeff"
_AS_PRINTED = str.maketrans("\u00a0\u202f\u2009", "   ", _INVISIBLE)
# Thai and Lao; Japanese and Chinese, with their punctuation; and Korean, whose words run on into their particles.
_UNSPACED = ((0xE01, 0xEFF), (0x2E80, 0x9FFF), (0xAC00, 0xD7A3), (0xF900, 0xFAFF), (0xFF00, 0xFF9F), (0x20000, 0x3FFFF))

# uniseg is too slow for every word of a large deck. These find the places where its answer is known beforehand.
_LETTER = "A-Za-zÀ-ÖØ-öø-ɏΑ-ώЁ-џ"
_WORD = rf"[{_LETTER}0-9]+(?:['’][{_LETTER}]+|\xa0[{_LETTER}0-9]+)?"
_SURE_BREAK = re.compile(
    rf"(?<=[{_LETTER}0-9.,:;!?)%] )(?=[{_LETTER}0-9(+]|“[{_LETTER}])"
    rf"|(?<=[{_LETTER}.!?]” )(?=[{_LETTER}])"
    rf"|(?<=[{_LETTER}][-/{SOFT_HYPHEN}])(?=[{_LETTER}])"
)
_PLAIN_WORDS = re.compile(r"(?:[A-Za-z0-9]++[.,:;!?]? )*+[A-Za-z0-9]++[.,:;!?]?")
_SURELY_WHOLE = re.compile(rf"[(+“]?{_WORD}(?:[-/{SOFT_HYPHEN}]|[%…]?[.,:;!?)]*(?:”[.,]?)? ?)")


def is_unspaced(letter: str) -> bool:
    """Whether it is of a script in which a word may end with no space after it."""
    return any(first <= ord(letter) <= last for first, last in _UNSPACED)


def unbreakable_pieces(paragraph: str) -> Sequence[str]:
    """The parts between which a line may end, by Unicode's rules (UAX 14). Each has the spaces that follow it."""
    if _PLAIN_WORDS.fullmatch(paragraph):
        return after_spaces(paragraph)
    pieces: list[str] = []
    for part in _SURE_BREAK.split(paragraph):
        if not part or _SURELY_WHOLE.fullmatch(part):
            pieces.append(part)
        else:
            pieces += _by_unicodes_rules(part)
    return pieces


def after_spaces(line: str) -> list[str]:
    """Cuts a line, which must hold no null, after each space that does not end it."""
    return (line[:-1].replace(" ", " \0") + line[-1:]).split("\0")


def as_printed(line: str) -> str:
    """Drops a line's invisible letters and makes its spaces plain. A soft hyphen shows only at the end."""
    return line if line.isascii() else line.translate(_AS_PRINTED) + ("-" if line.endswith(SOFT_HYPHEN) else "")


def bidi_as_printed(line: str, bidi_levels: bytes) -> bytes:
    """Gives the levels of the letters that `as_printed` leaves."""
    kept = bytes(bidi_level for letter, bidi_level in zip(line, bidi_levels) if letter not in _INVISIBLE)
    return kept + (bidi_levels[-1:] if line.endswith(SOFT_HYPHEN) else b"")


@lru_cache(maxsize=4096)
def _by_unicodes_rules(text: str) -> Sequence[str]:
    from uniseg.linebreak import line_break_units

    ends = {*accumulate(map(len, line_break_units(text))), *_between_thai_words(text)}
    ends -= {found.start() for found in re.finditer(_KEPT_TOGETHER, text)}
    return [text[start:end] for start, end in pairwise(sorted({0, *ends, len(text)}))]


def _between_thai_words(paragraph: str) -> Iterator[int]:
    """Finds where Thai words end. They have no spaces between them, and Unicode leaves that to a model."""
    for found in _THAI_WORDS.finditer(paragraph):
        for end in accumulate(map(len, _thai_splitter()(found[0])[:-1])):
            if not _WITHIN_THAI_SYLLABLE.match(found[0], end):
                yield found.start() + end


@cache
def _thai_splitter() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_thai_parser().parse
