"""The `screen` target: a site on which the games are played."""
