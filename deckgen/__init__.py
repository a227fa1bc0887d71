"""Prove a tabletop deck playable, then print it.

`deckgen.api` is the whole public Python interface. Every other module is internal and may change in any release.
"""

__version__ = "0.1.0"
