"""The keys under `game`. Those of `decks` are shared, since a deck can join any game."""

from deckgen.spec.keys.game import GameSpec, booklet_names
from deckgen.spec.schema.keywords import ColourName, Words
from deckgen.spec.schema.records import key


class OwnGameSpec(GameSpec):
    """The game that your own `decks` and `pieces` make. Its box shows `players` and `age` only if they are given."""

    supplies = booklet_names(figures=("cards", "contents"), parts=(), facts=("title", "cards"))

    title: Words = key("The game's printed name. Defaults to that of its first deck.", default="")
    tagline = ""
    players: tuple[int, int] = (1, 1)
    colour: ColourName | None = key(
        "The colour of its box and booklet, by default that of its first deck.", default=None
    )
    small_parts: bool = key(
        "Prints the label `warning` on the boxes. It is on by default if the game has tokens, tiles or standees.",
        default=False,
    )
