"""What depends on a text's language: its capitals, and where its words may be hyphenated."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from deckgen.text.breaks import SOFT_HYPHEN

_LONG_WORD = re.compile(rf"(?<![\w{SOFT_HYPHEN}])[^\W\d_]{{6,40}}(?![\w{SOFT_HYPHEN}])")
_LEAST_BEFORE, _LEAST_AFTER = 2, 3  # letters, at a hyphen
_GREEK_ACCENT = re.compile("(?<=[Α-Ω])(\u0308?)\u0301")


def in_capitals(words: str, language: str) -> str:
    """Turkish keeps the dot of its i, and Greek drops its accents."""
    if language[:2].lower() in ("tr", "az"):
        words = words.replace("i", "İ")
    return unicodedata.normalize("NFC", _GREEK_ACCENT.sub(r"\1", unicodedata.normalize("NFD", words.upper())))


def can_hyphenate(language: str) -> bool:
    return _dictionary(language) is not None


def hyphenated(words: str, language: str) -> str:
    """Puts soft hyphens into each long word that has none."""
    return _LONG_WORD.sub(lambda word: _with_hyphens(word[0], language), words) if can_hyphenate(language) else words


@lru_cache(maxsize=8192)
def _with_hyphens(word: str, language: str) -> str:
    if len(word.lower()) != len(word):
        return word
    places = [place for place in _dictionary(language).positions(word) if not place.data]  # those change its spelling
    return SOFT_HYPHEN.join(word[start:end] for start, end in pairwise([0, *places, len(word)]))


@cache
def _dictionary(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=known, left=_LEAST_BEFORE, right=_LEAST_AFTER) if known else None
