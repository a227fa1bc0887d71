"""The looks that words can have: the spec's keywords, and what `[words](red)` names."""

import re
from collections.abc import Iterator, Mapping

from deckgen.diagnostics.finding import LayoutError
from deckgen.scene.colour import Colour
from deckgen.spec.keys.type import KeywordSpec
from deckgen.text.breaks import is_unspaced
from deckgen.text.style import Keyword, Look
from deckgen.theme.paints import paint
from deckgen.theme.palette import Palette

_PLAIN = {"bold": Look(is_bold=True), "italic": Look(is_italic=True), "capitals": Look(is_in_capitals=True)}


class WordLooks:
    def __init__(self, palette: Palette, keywords: Mapping[str, KeywordSpec]) -> None:
        self._palette = palette
        self.keywords = keywords
        forms = [(form, name) for name, spec in keywords.items() for form in (name, *spec.also) if form.strip()]
        forms.sort(key=lambda entry: -len(entry[0]))  # so that `first strike` is found before `first`
        self.has_keywords = bool(forms)
        self._names = [name for _, name in forms]
        self._pattern = re.compile("|".join(f"{_as_whole_words(form)}()" for form, _ in forms), re.IGNORECASE)

    def check(self) -> None:
        """Raises LayoutError if a keyword names no colour."""
        for spec in self.keywords.values():
            self._look_of(spec, self._palette.ink)

    def named(self, written: str, main: Colour) -> Look | None:
        look = Look()
        for name in (part.strip().lower() for part in written.split(",")):
            try:
                own = self._look_of(self.keywords[name], main) if name in self.keywords else _PLAIN.get(name)
                look = (own or Look(colour=paint(self._palette, name, main, ()))).within(look)
            except LayoutError:
                return None
        return look if any(look) or not written.strip() else None

    def keywords_in(self, words: str, main: Colour) -> Iterator[Keyword]:
        for found in self._pattern.finditer(words):
            spec = self.keywords[self._name_of(found)]
            yield Keyword(*found.span(), self._look_of(spec, main), spec.icon or "")

    def names_in(self, words: str) -> Iterator[str]:
        """Names each keyword as often as it occurs, in any of its forms."""
        return map(self._name_of, self._pattern.finditer(words) if self.has_keywords else ())

    def _name_of(self, found: re.Match[str]) -> str:
        return self._names[(found.lastindex or 1) - 1]

    def _look_of(self, spec: KeywordSpec, main: Colour) -> Look:
        colour = paint(self._palette, spec.colour or "", main, spec.place_of("colour"))
        return Look(spec.bold, spec.italic, spec.capitals, spec.font or "", colour)


def _as_whole_words(form: str) -> str:
    """A pattern that finds it, except as part of a longer word."""
    start = r"(?<!\w)" if form[0].isalnum() and not is_unspaced(form[0]) else ""
    end = r"(?!\w)" if form[-1].isalnum() and not is_unspaced(form[-1]) else ""
    return start + "[ \xa0]".join(map(re.escape, form.split())) + end
