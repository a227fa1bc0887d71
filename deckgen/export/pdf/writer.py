"""Pages as a PDF."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from deckgen.export.art_forms import PRINT_PPI
from deckgen.export.pdf.document import PT, Document
from deckgen.export.pdf.operators import Drawer
from deckgen.files.contents import Content
from deckgen.running.progress import counted_off
from deckgen.scene.items import Page

if TYPE_CHECKING:
    from deckgen.export.inks.separation import Separation


def write_pdf(
    pages: Sequence[Page], title: str, date: datetime | None, ppi: float = PRINT_PPI, language: str = ""
) -> Content:
    """Writes a PDF in RGB; `pdfx.py` writes for a press. `ppi` is the resolution that art is needed at."""
    document = Document(title, date, language, is_for_press=False, version=(1, 4))
    add_pages(document, pages, None, ppi, _media_box)
    return document.finished()


def add_pages(
    document: Document, pages: Sequence[Page], inks: "Separation | None", ppi: float, boxes: Callable[[Page], str]
) -> None:
    drawer = Drawer(document, pages, inks, ppi)
    for page in counted_off(pages, "page"):
        document.add_page(drawer.page(page), boxes(page), page.bookmarks)
    drawer.fonts.embed()


def _media_box(page: Page) -> str:
    return f"/MediaBox [0 0 {page.width * PT:.4f} {page.height * PT:.4f}]"
