"""Finds the keywords and icons on each card."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from deckgen.games.custom.balance.column_kinds import LISTS_OF_KEYWORDS
from deckgen.games.custom.balance.deck_rows import DeckRows, Some
from deckgen.scene.style_marks import BOLD_OFF, BOLD_ON, ICON_END, ICON_START
from deckgen.spec.named_files import is_art_file
from deckgen.text.markup import marked, shown
from deckgen.theme.theme import Theme

Mentions = Mapping[str, Mapping[int, int]]  # for each, how often each row has it

_ICON = re.compile(f"{ICON_START}([^{ICON_END}]*){ICON_END}")
_BOLD = re.compile(f"{BOLD_ON}([^{BOLD_OFF}]*)")
_REMINDER = re.compile(r"\([^()]*\)")
_IN_PLACE_OF_AN_ICON = "•"  # which may go before a keyword, as a bullet may
_TERM = re.compile(r"[\s•]*([^\W\d_][\w'’-]*(?: [^\W\d_][\w'’-]*)?)(?: [+-]?\d+)?\s*")  # `First strike`, `Armour 2`
_BETWEEN_TERMS = re.compile(r"[.,;:|—–]|/(?!\d)")


class Mentioned(NamedTuple):
    keywords: Mentions
    icons: Mentions


def mentioned(rows: DeckRows, some: Some, columns: Sequence[str]) -> Mentioned:
    """A keyword is one that the theme lists, or that several cards have in bold, or alone at the start of a line."""
    theme, text = rows.contents.theme, rows.contents.columns.source("text")
    has_markup = rows.contents.deck.markup
    keywords: dict[str, Counter[int]] = {}
    icons: dict[str, Counter[int]] = {}
    sure = set(theme.word_looks.keywords)
    for column in columns:
        is_a_list = column in LISTS_OF_KEYWORDS
        read = cache(partial(_in_cell, theme, has_markup, is_a_list or column == text))
        cells = rows.cells(column)
        for index in some:
            own_keywords, own_icons = read(rows.rows[index].styled.get(column) or cells[index])
            sure.update(own_keywords if is_a_list else ())
            for names, found in ((own_keywords, keywords), (own_icons, icons)):
                for name in names:
                    found.setdefault(name, Counter())[index] += 1
    return Mentioned({name: having for name, having in keywords.items() if name in sure or len(having) > 1}, icons)


def _in_cell(theme: Theme, has_markup: bool, has_terms: bool, cell: str) -> tuple[list[str], list[str]]:
    text = marked(cell) if has_markup else cell
    icons = [name.lower() for name in _ICON.findall(text) if name.lower() in theme.picture_names or is_art_file(name)]
    words = shown(_ICON.sub(_IN_PLACE_OF_AN_ICON, text))
    listed = list(theme.word_looks.names_in(words))
    in_bold = [term for run in _BOLD.findall(text) for term in _terms(shown(run))]
    terms = in_bold or _terms(words) if has_terms else ()
    return [*listed, *(term for term in terms if not any(theme.word_looks.names_in(term)))], icons


def _terms(words: str) -> Iterator[str]:
    for line in _REMINDER.sub("", words).splitlines():
        for part in filter(str.strip, _BETWEEN_TERMS.split(line)):
            if not (term := _TERM.fullmatch(part)):
                break
            yield term[1].casefold()
