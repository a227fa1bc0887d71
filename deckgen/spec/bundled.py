"""The data that comes with the package."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from deckgen.spec.tree import Loader


def shipped_spec(name: str = "deck.yaml") -> Path:
    """Inside the installed package or, in a checkout, beside it."""
    package = Path(__file__).parent.parent
    return package / "specs" / name if (package / "specs").is_dir() else package.parent / "specs" / name


@cache
def bundled(name: str) -> dict[str, Any]:
    data: dict[str, Any] = yaml.load((Path(__file__).parent / "data" / f"{name}.yaml").read_bytes(), Loader)
    return data
