"""A text as it has been set, in plain values that can be kept between runs, and the items that draw it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckgen.diagnostics import KeyPath
from deckgen.scene.items import Group, Item, Text
from deckgen.scene.lettering import drawn_letters
from deckgen.scene.paths import Box, around
from deckgen.text.font_choice import face_for
from deckgen.text.passage import ICON_GAP, ICON_HEIGHT
from deckgen.text.shaper import FontList
from deckgen.text.style import IconSource, Look, Style

_SLANT = 0.19
_THICKENING = 0.018  # ems on each side of a letter

# A run's left end and the middle of its line; and then its words, bidi levels, width, look and icon.
PlacedRun = tuple[float, float, str, bytes, float, Look, str]


class Lines(NamedTuple):
    runs: Sequence[Sequence[PlacedRun]]  # of each line, from left to right
    size_pt: float
    height: float
    fits: bool
    is_cut_short: bool

    def drawn(
        self, style: Style, box: Box, at: KeyPath, fonts: Mapping[str, FontList], icons: IconSource | None
    ) -> list[Item]:
        """Makes an item of each line."""
        style = style if style.size_pt == self.size_pt else style._replace(size_pt=self.size_pt)
        em = style.em
        to_baseline = fonts[style.font].cap_height * em / 2
        for_checks = box if self.fits else None, at, style.font == "display", style.layer_at, style.halo
        items: list[Item] = []
        for line in self.runs:
            marks: list[Item] = []
            for x, middle, words, bidi_levels, width, look, icon in line:
                colour = look.colour or style.colour
                if icon and icons:
                    place = around(x + width * em / 2, middle, (width - ICON_GAP) * em, ICON_HEIGHT * em)
                    marks.append(icons.drawn(icon, place, colour, style.layer_at))
                    continue
                face, y = face_for(look, fonts, style.font), middle + to_baseline
                text = Text(words, x, y, face.fonts, self.size_pt, colour, bidi_levels, *for_checks)
                letters = (drawn_letters(text, None, colour, _THICKENING * em), text) if face.is_thickened else (text,)
                marks += [Group(letters, (1, 0, -_SLANT, 1, _SLANT * y, 0))] if face.is_slanted else letters
            items.append(marks[0] if len(marks) == 1 else Group(tuple(marks)))
        return items
