"""Each seed may use only its own share of all possible towers, or every seed would end with the same best ones."""

from collections.abc import Iterable
from hashlib import blake2b

from deckgen.games.flip_or_flop.forms import Form

_SHARE = 0.28


def belongs_to(seed: int, forms: Iterable[Form]) -> bool:
    """Given a tower's form and its mirror image's."""
    digest = blake2b(f"{seed} {min(map(sorted, forms))}".encode(), digest_size=4).digest()
    return int.from_bytes(digest) < _SHARE * 2**32
