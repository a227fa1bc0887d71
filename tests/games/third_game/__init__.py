"""Internal. Snap: a game as small as they come, to show what one needs."""
