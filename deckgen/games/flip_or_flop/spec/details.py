"""The details that can be drawn on a tower, by name."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from deckgen.spec.bundled import bundled

Stroke = Mapping[str, Any]


def details() -> Mapping[str, Sequence[Stroke]]:
    found: Mapping[str, Sequence[Stroke]] = bundled(Path(__file__).parent.parent / "data", "details")
    return found
