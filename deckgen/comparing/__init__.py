"""Internal. `diff`: what has changed between two versions of a deck, in words and in pictures."""
