"""The error for a layout, or a cell, that cannot be drawn."""

from deckgen.diagnostics import DeckgenError, Finding, KeyPath


class LayoutError(DeckgenError):
    def __init__(self, message: str, hint: str, at: KeyPath) -> None:
        super().__init__(message, [Finding("schema", message, hint, at)])
