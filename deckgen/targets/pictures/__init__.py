"""The `pictures` target: a game as a shop page shows it."""
