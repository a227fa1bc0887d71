"""Printed wording. What fills a placeholder is never read as one in turn."""

from collections.abc import Mapping

from deckgen.diagnostics import Phrase, origin
from deckgen.spec.placeholders import PLACEHOLDER, placeholders


def fill(template: str, values: Mapping[str, object]) -> Phrase:
    text = PLACEHOLDER.sub(lambda found: str(values[found[1]]) if found[1] else found[0][0], template)
    # Trouble in printing it most likely comes from words that the designer wrote, so point at those.
    sources = [template, *(values[name] for name in placeholders(template))]
    return Phrase(text, next(filter(None, map(origin, sources)), ()))


class Wording:
    def __init__(self, labels: Mapping[str, str]) -> None:
        self.labels = labels

    def __call__(self, key: str, /, **values: object) -> Phrase:
        return fill(self.labels[key], values)

    def number(self, value: float) -> str:
        return f"{round(value, 2):g}".replace(".", self.labels["decimal_point"])
