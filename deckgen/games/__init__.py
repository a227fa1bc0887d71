"""Internal. A folder for each game, with all that is particular to it. Games know nothing about paper."""

GAME_FOLDERS = ("flip_or_flop", "heads_up", "decks")
