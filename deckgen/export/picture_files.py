"""Saves a picture or document in the format that its file name asks for."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from deckgen.diagnostics import DeckgenError
from deckgen.export.pdf.writer import write_pdf
from deckgen.export.raster import png_pages
from deckgen.export.svg import write_svg
from deckgen.files.destination import Destination
from deckgen.scene.items import MM_PER_INCH, Page

_DPI, _LONGEST_SIDE = 150, 16_000
_WEB_PAGE = (".html", ".htm")


def picture_destination(file: Path, overwrite: bool, takes_web_page: bool = False) -> Destination:
    if file.suffix.lower() not in (".png", ".svg", ".pdf", *(_WEB_PAGE if takes_web_page else ())):
        endings = ".html, .png, .svg or .pdf" if takes_web_page else ".png, .svg or .pdf"
        raise DeckgenError(f"Cannot tell what format {file} should have. End its name with {endings}.")
    return Destination(file, overwrite)


def is_a_web_page(destination: Destination) -> bool:
    return destination.path.suffix.lower() in _WEB_PAGE


def holds_many_pages(destination: Destination) -> bool:
    return destination.path.suffix.lower() in (".pdf", *_WEB_PAGE)


def save_pages(pages: Sequence[Page], title: str, date: datetime | None, destination: Destination) -> None:
    suffix, first = destination.path.suffix.lower(), pages[0]
    content = write_svg(first, title) if suffix == ".svg" else write_pdf(pages, title, date)
    if suffix == ".png":
        content = next(png_pages(content, min(_DPI, _LONGEST_SIDE / first.height * MM_PER_INCH)))
    destination.write(content)
