"""Gives a report each of its forms: lines for a terminal, pages, and a web page."""
