"""The `{placeholders}` of printed wording."""

import re
from collections.abc import Collection, Iterator

from deckgen.diagnostics import Finding, KeyPath, quoted, suggest

PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w+)\}")


def placeholders(template: str) -> list[str]:
    return [name for name in PLACEHOLDER.findall(template) if name]


def unknown_placeholders(template: str, known: Collection[str], at: KeyPath) -> Iterator[Finding]:
    for name in placeholders(template):
        if name not in known:
            hint = f"{suggest(name, known) if known else 'This text takes none.'} For real braces, write {{{{ and }}}}."
            yield Finding("schema", f"there is no placeholder {quoted(name)} here", hint, at)
