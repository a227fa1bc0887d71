"""Printed wording with `{placeholders}`. What fills a placeholder is never read as one in turn."""

import re
from collections.abc import Collection, Iterator, Mapping

from deckgen.diagnostics import Finding, KeyPath, Phrase, origin, quoted, suggest

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w+)\}")


def placeholders(template: str) -> list[str]:
    return [name for name in _PLACEHOLDER.findall(template) if name]


def unknown_placeholders(template: str, known: Collection[str], at: KeyPath) -> Iterator[Finding]:
    for name in placeholders(template):
        if name not in known:
            hint = f"{suggest(name, known) if known else 'This text takes none.'} For real braces, write {{{{ and }}}}."
            yield Finding("schema", f"there is no placeholder {quoted(name)} here", hint, at)


def fill(template: str, values: Mapping[str, object]) -> Phrase:
    text = _PLACEHOLDER.sub(lambda found: str(values[found[1]]) if found[1] else found[0][0], template)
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
