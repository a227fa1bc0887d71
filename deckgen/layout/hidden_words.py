"""Finds words on a face that a later layer hides, or that a clip cuts off."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from deckgen.diagnostics import Finding, KeyPath, quoted
from deckgen.scene.colour import NEARLY_OPAQUE
from deckgen.scene.geometry import common, encloses, extent, lines_in, moved, moved_box, overlap, paint_at, undone
from deckgen.scene.items import Flaw, Group, Item
from deckgen.scene.paths import Box, Outline
from deckgen.spec.keys.layers import FaceLayerSpec

_SAMPLES = (0.1, 0.3, 0.5, 0.7, 0.9)  # of the way along the part of a line that the layer reaches
_LEAST_SHARE = 0.5  # of a capital's height, across and down; less than that leaves a letter readable


class DrawnLayer(NamedTuple):
    spec: FaceLayerSpec
    at: KeyPath  # of what placed it
    items: Sequence[Item]


def hidden_words(layers: Sequence[DrawnLayer]) -> Iterator[Flaw]:
    """A flaw for each layer that hides some, given them from the bottom up."""
    with_words: list[DrawnLayer] = []
    for layer in layers:
        spec = layer.spec
        may_hide = spec.text is None or spec.fill
        if with_words and may_hide and (reach := extent(layer.items)):
            for below in with_words:
                if hidden := _first_hidden(below.items, layer.items, reach):
                    what = "the patch of this layer" if spec.text else "this layer" if spec.place else "a layer"
                    at = spec.place or below.spec.place or layer.at
                    yield Flaw(Finding("hidden-text", f"{what} is drawn over {quoted(hidden)}, and hides it", at=at))
                    break
        if spec.text or spec.group or spec.stack or spec.layout:
            with_words.append(layer)


def words_under(items: Sequence[Item], covers: Sequence[Item]) -> list[str]:
    """Gives the first line among the items that any of the covers hides, if one does."""
    lines = [Group((text,), matrix) for text, matrix in lines_in(items)]
    hidden = (_first_hidden(lines, [cover], reach) for cover in covers if lines and (reach := extent([cover])))
    return list(islice(filter(None, hidden), 1))


def cut_off_words(items: Sequence[Item], clip: Outline, at: KeyPath) -> list[Flaw]:
    """A flaw if the clip leaves out a letter at the end or in the middle of a line."""
    for text, matrix in lines_in(items):
        box = text.capitals
        inset = _LEAST_SHARE * min(box.size)
        places = (box.x + inset, box.centre[0], box.right - inset)
        if not all(encloses(clip, *moved((x, box.centre[1]), matrix)) for x in places):
            hint = "Make the layer's box smaller, or the shape larger."
            return [Flaw(Finding("hidden-text", f"this cuts off part of {quoted(text.words)}", hint, at))]
    return []


def _first_hidden(lines: Sequence[Item], cover: Sequence[Item], reach: Box) -> str | None:
    if not (drawn := extent(lines)) or overlap(drawn, reach) <= 0:
        return None
    for text, matrix in lines_in(lines):
        part = common(text.capitals, moved_box(reach, undone(matrix)))
        if min(part.size) >= _LEAST_SHARE * min(text.capitals.size):
            points = (moved((part.x + share * part.width, part.centre[1]), matrix) for share in _SAMPLES)
            if any((paint := paint_at(cover, point)) and paint.opacity >= NEARLY_OPAQUE for point in points):
                return text.words
    return None
