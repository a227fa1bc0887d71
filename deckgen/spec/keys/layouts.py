"""The keys of a card's layout."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from deckgen.spec.keys.layers import FaceLayerSpec, Mm
from deckgen.spec.schema.keywords import ONE_OR_MORE, Name, entries, names
from deckgen.spec.schema.records import Record, key

_Parts = Annotated[Sequence[Mapping[str, str] | str], entries(most=30)]


class CutSpec(Record):
    """How one box gives others. A size is `9.6`, `4 mm`, `4.6 or 3.4 mm` or `rest`."""

    inset: Sequence[str] = key(
        "First moves its edges in: all round, or across and down.", entries(most=2), ONE_OR_MORE, default=()
    )
    square: str | None = key("Then keeps a square of this size in its middle.", default=None)
    rows: _Parts = key("Then cuts it from the top. An entry is `name: size`, or a size alone for a gap.", default=())
    columns: _Parts = key("Cuts it from the left, as `rows` does from the top.", default=())
    name: Name | None = key("Gives the whole of it this name, in place of cutting it.", default=None)


Layers = Annotated[Sequence[FaceLayerSpec], entries(most=100), ONE_OR_MORE]


class LayoutSpec(Record):
    """One face of a card."""

    extends: Name | None = key("A layout to start from: one of yours, or a bundled one.", default=None)
    scales: bool = key(
        "Whether its own `size_pt` and `corner_mm` are for a poker card, and grow with the card.", default=False
    )
    boxes: Mapping[str, tuple[Mm, Mm, Mm, Mm]] = key(
        "Boxes by name: left, top, width and height. One can move an inherited box.", names(most=100), default={}
    )
    cuts: Mapping[str, CutSpec] = key(
        "Boxes cut from others, starting from `card` or `safe`.", names(most=100), default={}
    )
    layers: Layers = key(
        "What is drawn, from the bottom up. A layer with an inherited `id` changes that layer.", default=()
    )
