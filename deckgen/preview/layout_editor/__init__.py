"""Lays a card out by dragging. `page/` is its page."""
