"""The Heads Up! deck as the spec describes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from deckgen.diagnostics import KeyPath
from deckgen.layout.frames import Owner, read_owners
from deckgen.layout.theme import Look
from deckgen.scene.colour import Colour
from deckgen.spec.bundled import bundled

KEY = "heads_up"
REFERENCE_ID = "reference"


class Half(NamedTuple):
    id: str
    colour: Colour
    picture: str
    at: KeyPath


class Head(NamedTuple):
    id: str
    name: str
    top: Half
    bottom: Half
    at: KeyPath


@dataclass(frozen=True)
class Deck:
    tops: Sequence[Half]
    bottoms: Sequence[Half]
    heads: Sequence[Head]
    sets: Sequence[Owner]
    reference: tuple[str, str] | None  # title and text
    most_players: int
    tokens: int
    target: int

    @property
    def card_count(self) -> int:
        return len(self.heads) * len(self.sets) + bool(self.reference)


def read_deck(data: dict[str, Any], look: Look) -> Deck:
    tops, bottoms = _halves(data, "tops", "top-", look), _halves(data, "bottoms", "bottom-", look)
    heads = [
        Head(head["id"], head.get("name", ""), tops[head["top"]], bottoms[head["bottom"]], (KEY, "heads", index))
        for index, head in enumerate(data["heads"])
    ] or [
        Head(f"{top.id}-{bottom.id}", "", top, bottom, top.at) for top in tops.values() for bottom in bottoms.values()
    ]
    reference = data.get("reference")
    return Deck(
        list(tops.values()),
        list(bottoms.values()),
        heads,
        read_owners(data["sets"], look, (KEY, "sets")),
        (reference["name"], reference["text"]) if reference else None,
        data["players"][1],
        data["tokens"],
        data["target"],
    )


def card_id(owner: Owner, head: Head) -> str:
    return f"{owner.id}-{head.id}"


def _halves(data: dict[str, Any], key: str, prefix: str, look: Look) -> dict[str, Half]:
    drawings = [name for name in bundled("pictures") if name.startswith(prefix)]
    return {
        half["id"]: Half(
            half["id"], look.colour(half["colour"]), half.get("picture", drawings[n % len(drawings)]), (KEY, key, n)
        )
        for n, half in enumerate(data[key])
    }
