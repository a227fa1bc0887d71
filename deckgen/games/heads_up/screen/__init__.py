"""Heads Up!, to play on a screen."""
