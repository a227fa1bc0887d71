"""Shares a box between layers that lie one under another. Their words shrink together until all fit."""

import math
from collections.abc import Iterator, Sequence

from deckgen.diagnostics import Finding
from deckgen.layout.group_layer import GroupLayer
from deckgen.layout.layers import SHARE_BEFORE, Card, LayerArt
from deckgen.layout.text_layer import TextLayer
from deckgen.scene.items import Flaw
from deckgen.scene.paths import Box
from deckgen.text.fitting import SHRINK_STEP_PT
from deckgen.text.setting import SLACK

_USUAL_GAP = 1.5  # mm


class Stack:
    """The layers that a stack has on one card."""

    def __init__(self, art: GroupLayer, entries: Sequence[LayerArt], card: Card) -> None:
        self._art = art
        self._card = card
        self._gap = _USUAL_GAP if art.spec.gap_mm is None else art.spec.gap_mm
        self._entries = [entry for entry in entries if not isinstance(entry, TextLayer) or entry.height(card, 1)]
        self._texts = [entry for entry in self._entries if isinstance(entry, TextLayer)]

    def fitting_share(self, most: float = 1) -> float | None:
        """The largest share of their sizes at which its words fit, if there is one."""
        return next((share for share in self._shares(most) if self._spare(self._heights(share)) >= -SLACK), None)

    def places(self) -> Iterator[tuple[LayerArt, Box, Card]]:
        """Gives each layer its box, and the card that says how small to set it."""
        most = self._card.share_of(self._art)
        share = self.fitting_share(most) or min(self._shares(most))
        heights = self._heights(share)
        if self._spare(heights) < -SLACK and self._texts:
            self._squeeze_longest(heights)
        frame = self._art.frame
        y = frame.y + max(0, self._spare(heights)) * SHARE_BEFORE[self._art.spec.valign]
        for entry, height in heights.items():
            yield entry, frame._replace(y=y, height=height), self._card._replace(stack_share=share)
            y += height + self._gap

    def flaws(self) -> list[Flaw]:
        """Finds a stack that is too full even without its words."""
        heights = {entry: 0 if entry in self._texts else entry.box.height for entry in self._entries}
        if (lacking := -self._spare(heights)) <= SLACK:
            return []
        hint = "Make its box higher, or their `height_mm` less."
        return [
            Flaw(
                Finding(
                    "out-of-place",
                    f"the layers of this stack reach {lacking:.1f} mm out of its box",
                    hint,
                    self._art.at,
                )
            )
        ]

    def _shares(self, most: float) -> list[float]:
        """From that share down, in steps, until even the largest words are at the least size."""
        largest = max((text.spec.size_pt for text in self._texts), default=1)
        least = min(most, self._art.theme.setter.least_pt / largest)
        steps = math.ceil(round((most - least) * largest / SHRINK_STEP_PT, 6))
        return [max(least, most - step * SHRINK_STEP_PT / largest) for step in range(steps + 1)]

    def _heights(self, share: float) -> dict[LayerArt, float]:
        return {
            entry: entry.height(self._card, share) if isinstance(entry, TextLayer) else entry.box.height
            for entry in self._entries
        }

    def _spare(self, heights: dict[LayerArt, float]) -> float:
        return self._art.frame.height - sum(heights.values()) - self._gap * (len(heights) - 1)

    def _squeeze_longest(self, heights: dict[LayerArt, float]) -> None:
        """Gives the longest text what room is left, so that it is the one found to overflow."""
        longest = max(self._texts, key=heights.__getitem__)
        for text in self._texts:
            if text is longest or heights[text] == math.inf:
                heights[text] = 0
        heights[longest] = max(SLACK, self._spare(heights))
