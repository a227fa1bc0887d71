"""Turns `[Scoring](#scoring)` in a booklet's words into the number of that heading's page."""

import re
from collections.abc import Iterator, Mapping, Sequence

from deckgen.diagnostics import Finding, Phrase, invalid, origin, quoted, suggest
from deckgen.i18n.wording import Wording
from deckgen.scene.web_colours import web_colour
from deckgen.spec.keys.game import SectionSpec

_REFERENCE = re.compile(r"(?<!\\)\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(#([^()\s]*)\)")


class PageReferences:
    def __init__(self, sections: Sequence[SectionSpec], say: Wording, pages: Mapping[str, int] | None = None) -> None:
        """Without `pages`, a reference is just its words, or its heading's."""
        self._headed = {_letters(section.id): section for section in reversed(sections) if section.heading}
        self._say = say
        self._pages = pages

    def filled(self, text: str) -> str:
        return Phrase(_REFERENCE.sub(self._words, text), origin(text)) if "](#" in text else text

    def findings(self, text: str) -> Iterator[Finding]:
        for _, name in _REFERENCE.findall(text):
            if _letters(name) not in self._headed and not web_colour(f"#{name}"):
                hint = suggest(f"#{name}", (f"#{section.id}" for section in reversed(self._headed.values())))
                yield invalid("unknown-name", f"there is no heading {quoted(f'#{name}')}", hint, origin(text))

    def _words(self, found: re.Match[str]) -> str:
        words, name = found.groups()
        if not (section := self._headed.get(_letters(name))):
            return found[0]
        if self._pages is None:
            return words or section.heading
        page = self._pages.get(section.id, 1)
        return self._say("see_page", words=words, page=page) if words else self._say("page_number", page=page)


def _letters(name: str) -> str:
    """Programs differ in what they make of a heading's spaces and signs, so those do not count."""
    return re.sub(r"[\W_]+", "", name.lower())
