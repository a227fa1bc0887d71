"""What preflight holds a file to, and the findings for one file."""

from collections import defaultdict
from dataclasses import dataclass

from deckgen.diagnostics import Finding, counted
from deckgen.diagnostics.rules import LEAST_PPI

_OF_INK = ("pdf-ink", "pdf-overprint", "pdf-thin-line", "pdf-small-text", "pdf-spot-colour")
_LEAST_INK_FOR_OVERPRINT = 300


@dataclass(frozen=True)
class Limits:
    """What a file is held to. Apart from ink and bleed, the Ghent Workgroup's 2022 figures for sheet-fed offset."""

    ink: float = 300
    bleed_mm: float = 3
    line_pt: float = 0.25
    text_pt: float = 8
    overprint_pt: float = 12
    image_error_ppi: float = 149
    image_warning_ppi: float = LEAST_PPI

    def asks_for_overprint(self, size_pt: float) -> bool:
        """Whether black text must overprint. With a lower ink limit, ordinary grounds leave no room for it."""
        return size_pt < self.overprint_pt - 0.01 and self.ink >= _LEAST_INK_FOR_OVERPRINT


class Report:
    def __init__(self, file: str, limits: Limits) -> None:
        self.file, self.limits = file, limits
        self.page: int | None = None
        self.is_x1a = False
        self.is_in_mask = False  # what is drawn there lays no ink
        self._pages: dict[tuple[str, str], dict[int | None, None]] = defaultdict(dict)

    @property
    def has_findings(self) -> bool:
        return bool(self._pages)

    def add(self, code: str, message: str) -> None:
        if not (self.is_in_mask and code in _OF_INK):
            self._pages[code, message][self.page] = None

    def not_inspected(self, what: str) -> None:
        self.add("pdf-not-inspected", f"not inspected: {what}")

    def transparency(self, what: str) -> None:
        if self.is_x1a:
            self.add("pdf-transparency", f"{what} is transparency, which PDF/X-1a forbids")

    def findings(self) -> list[Finding]:
        """Gives one finding for each fault, however many pages have it."""
        found = []
        for (code, message), pages in self._pages.items():
            first, *others = pages
            listed = ", ".join(map(str, others[:8])) + (", ..." if len(others) > 8 else "")
            also = f" (and on {counted(len(others), 'more page')}: {listed})" if others else ""
            found.append(Finding(code, message + also, file=self.file, page=first))
        return found
