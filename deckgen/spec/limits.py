"""How much a spec file may hold. Limits on single keys are in the schema."""

import re
from itertools import islice

from deckgen.spec.source import Source

MAX_DEPTH = 32
MAX_ENTRIES = 10_000  # in one list or mapping; this is also the limit on blueprints
MAX_ALIAS_VALUES = 500_000  # values that aliases may add to a file

TOO_DEEP = f"nesting goes deeper than {MAX_DEPTH}, which is the limit", "Look for a stray bracket."
TOO_MANY = f"there are more than {MAX_ENTRIES:,} entries here, which is the limit", "Split the deck into several specs."

# A blueprint's `level` key; or a comment or quoted text, to be stepped over.
_LEVEL_KEY = re.compile(r"""("level": *\d|level: +\d)|#(?<!\S#).*|"[^"\n]*"|'[^'\n]*'""")


def refuse_too_many_blueprints(source: Source) -> None:
    """A quick count that spares parsing megabytes. Whatever it misses, the parser still counts."""
    if source.text.count("level") > MAX_ENTRIES:
        for extra in islice((found for found in _LEVEL_KEY.finditer(source.text) if found[1]), MAX_ENTRIES, None):
            raise source.refusal_at(extra.start(), *TOO_MANY)
