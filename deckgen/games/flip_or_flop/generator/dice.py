"""The generator's one source of chance."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Uses only `random()`, whose sequence Python promises to keep, so that a seed means the same everywhere."""

    def __init__(self, seed: str) -> None:
        self.roll = Random(seed).random

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.roll() * len(options))]
