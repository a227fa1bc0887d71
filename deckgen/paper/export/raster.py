"""PDF pages as pixels, so that a picture shows what prints."""

import io
from collections.abc import Iterator
from contextlib import closing

import pypdfium2 as pdfium
from PIL import Image

from deckgen.diagnostics import DeckgenError

MAX_PIXELS = 150_000_000  # A4 at 1200 dpi


def png_pages(pdf: bytes, dpi: float) -> Iterator[bytes]:
    with closing(pdfium.PdfDocument(pdf)) as document:
        for index in range(len(document)):
            with closing(document[index]) as page:
                output = io.BytesIO()
                _render(page, dpi / 72).save(output, "PNG", dpi=(dpi, dpi), compress_level=4)
            yield output.getvalue()


def thumbnail(pdf: bytes, side: int) -> bytes | None:
    """The first page as a JPEG, or nothing if this is no PDF."""
    try:
        with closing(pdfium.PdfDocument(pdf)) as document, closing(document[0]) as page:
            output = io.BytesIO()
            _render(page, side / max(page.get_size())).save(output, "JPEG", quality=80)
    except pdfium.PdfiumError:
        return None
    return output.getvalue()


def _render(page: pdfium.PdfPage, scale: float) -> Image.Image:
    # Not `page.render`, which rounds up: a vendor's 825 pixels would become 826.
    width, height = (max(1, round(side * scale)) for side in page.get_size())
    if width * height > MAX_PIXELS:
        raise DeckgenError(f"A picture of {width} x {height} pixels is past the limit of {MAX_PIXELS:,}. Lower --dpi.")
    with closing(pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGRx)) as bitmap:
        pdfium.raw.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xFFFFFFFF)
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        return Image.frombytes("RGB", (width, height), bitmap.buffer, "raw", "BGRX", bitmap.stride)
