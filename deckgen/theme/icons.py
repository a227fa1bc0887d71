"""Finds and draws the pictures that stand among words, such as `[star]`."""

import re
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache

from deckgen.diagnostics import Finding, KeyPath, quoted
from deckgen.diagnostics.words import NEARLY_SPELT_ALIKE
from deckgen.scene.colour import Colour
from deckgen.scene.items import Flaw, Item
from deckgen.scene.paths import Box
from deckgen.spec.named_files import is_art_file
from deckgen.theme.art_shelf import ArtShelf
from deckgen.theme.pictures import Pictures, blamed_on

_WIDEST = 8  # times its height; a wider icon is made lower


class Icons:
    def __init__(self, pictures: Pictures, names: Collection[str], art: ArtShelf) -> None:
        self._pictures = pictures
        self._names = names
        self._art = art
        self._misspelt = lru_cache(maxsize=1024)(self._name_misspelt_as)

    def named(self, written: str, at: KeyPath) -> tuple[str | None, Sequence[Item]]:
        if written.lower() in self._names:
            return written.lower(), ()
        if is_art_file(written):
            use = self._art.use_from_cell(written, at)
            return use.name if self._art.is_allowed(use) else "none", [use]
        if not (meant := self._misspelt(written) or self._art.with_suffix(written, at)):
            return None, []
        hint = f"Did you mean {quoted(meant)}? To mean the brackets, type \\[ for [."
        message = f"there is no icon {quoted(written)}, so it prints as typed"
        return None, [Flaw(Finding("unknown-icon", message, hint, at))]

    def proportion(self, name: str) -> float:
        file = self._pictures.file_in(name)
        return min(file.shape.width / file.shape.height, _WIDEST) if file else 1

    def drawn(self, name: str, box: Box, colour: Colour, layer_at: KeyPath | None) -> Item:
        return blamed_on(layer_at or (), self._pictures.fitted(name, colour, box))

    def _name_misspelt_as(self, written: str) -> str | None:
        """Finds the icon that a plain slip of the fingers has missed. Most words in brackets are just words."""
        near = get_close_matches(written, self._names, cutoff=NEARLY_SPELT_ALIKE)
        return next((name for name in near if _is_slip(written, name)), None)


def _is_slip(written: str, name: str) -> bool:
    """Letters out of order, a doubled letter, a plural, or one letter amiss in a long name."""
    if written[0] != name[0]:
        return False
    undoubled = re.sub(r"(.)\1", r"\1", written)
    is_reordered = sorted(written) == sorted(name)
    is_nearly_the_same = SequenceMatcher(None, written, name).ratio() > 0.9
    return is_reordered or is_nearly_the_same or name in (undoubled, written.removesuffix("s"))
