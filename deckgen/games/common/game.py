"""What every game offers to the rest of the program."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Protocol

from deckgen.diagnostics import Finding
from deckgen.layout.theme import Look
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component, KitPart
from deckgen.scene.story import Story


class Game(Protocol):
    key: ClassVar[str]  # its key in the spec
    title: str

    def __init__(self, data: dict[str, Any], look: Look) -> None: ...

    def __hash__(self) -> int: ...

    @staticmethod
    def spec_findings(spec: dict[str, Any]) -> Iterator[Finding]:
        """Faults in the spec that the schema cannot see. The spec may be invalid in any other way too."""

    def findings(self) -> Iterator[Finding]:
        """Broken rules of play."""

    def cards(self, mirrored: bool) -> Sequence[Component]: ...

    def kit(self) -> Sequence[KitPart]: ...

    def booklet(self) -> Story: ...

    def guides(self) -> Mapping[str, Story]:
        """Further documents for printing at home, by role."""

    def colours_to_tell_apart(self) -> Mapping[str, Colour]:
        """By their key in `colours`."""
