"""Flip or Flop, to play on a screen."""
