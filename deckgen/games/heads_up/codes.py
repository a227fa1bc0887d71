"""The code, reason and remedy of each rule that Heads Up! adds."""

from deckgen.diagnostics.rules import error, warning

HEAD_PAIRINGS = error(
    "head-pairings",
    "A set does not hold every pairing of top and bottom exactly once.",
    "List each pairing once under `heads`, or leave `heads` out.",
)
HEAD_SETS = error(
    "head-sets",
    "There are fewer sets of head cards than players.",
    "Add a set, or lower `players`.",
)
HEAD_AMBIGUOUS = warning(
    "head-ambiguous",
    "A head upside down has the colours of an upright one.",
    "Keep the colours of the tops apart from those of the bottoms.",
)
