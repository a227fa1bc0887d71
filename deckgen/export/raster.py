"""PDF pages as pixels, so that a picture shows what prints."""

import io
from collections.abc import Iterator, Sequence
from contextlib import closing

import pypdfium2 as pdfium
from PIL import Image

from deckgen.diagnostics import DeckgenError
from deckgen.export.png import write_png
from deckgen.files.contents import Content, as_stream
from deckgen.running.progress import counted_off

MAX_PIXELS = 150_000_000  # A4 at 1200 dpi
_PIXELS_AT_ONCE = 2_500_000  # a quarter of A4 at 300 dpi; each takes some 25 bytes on its way to a PNG


def png_pages(pdf: Content, dpi: float) -> Iterator[bytes]:
    for page in _pages(pdf):
        yield _png(page, dpi)


def _opened(pdf: Content) -> pdfium.PdfDocument:
    return pdfium.PdfDocument(pdf if isinstance(pdf, bytes) else as_stream(pdf))


def _pages(pdf: Content) -> Iterator[pdfium.PdfPage]:
    with closing(_opened(pdf)) as document:
        for index in counted_off(range(len(document)), "image"):
            with closing(document[index]) as page:
                yield page


def _png(page: pdfium.PdfPage, dpi: float) -> bytes:
    width, height = size = _pixel_size(page, dpi / 72)
    _refuse_too_large(width, height)
    rows = max(1, _PIXELS_AT_ONCE // width)
    bands = (drawn_region(page, size, (0, top, width, min(rows, height - top))) for top in range(0, height, rows))
    return write_png(bands, size, dpi)


def page_images(pdf: Content, size: tuple[int, int]) -> list[Image.Image]:
    """Draws each page, stretched to that many pixels."""
    return [drawn_region(page, size, (0, 0, *size)) for page in _pages(pdf)]


def clear_image(pdf: Content, size: tuple[int, int]) -> Image.Image:
    """Draws the first page, leaving clear what it does not paint."""
    _refuse_too_large(*size)
    with (
        closing(_opened(pdf)) as document,
        closing(document[0]) as page,
        closing(pdfium.PdfBitmap.new_native(*size, pdfium.raw.FPDFBitmap_BGRA)) as bitmap,
    ):
        pdfium.raw.FPDFBitmap_FillRect(bitmap, 0, 0, *size, 0x00FFFFFF)
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
        return Image.frombytes("RGBA", size, bitmap.buffer, "raw", "BGRA", bitmap.stride)


def clear_png(pdf: Content, dpi: float) -> bytes:
    (size,) = (_pixel_size(page, dpi / 72) for page in _pages(pdf))
    clear_image(pdf, size).save(output := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=4)
    return output.getvalue()


def thumbnail(pdf: Content, side: int) -> bytes | None:
    """The first page as a JPEG, or nothing if this is no PDF."""
    try:
        with closing(_opened(pdf)) as document, closing(document[0]) as page:
            output = io.BytesIO()
            size = _pixel_size(page, side / max(page.get_size()))
            drawn_region(page, size, (0, 0, *size)).save(output, "JPEG", quality=80)
    except pdfium.PdfiumError:
        return None
    return output.getvalue()


def _pixel_size(page: pdfium.PdfPage, scale: float) -> tuple[int, int]:
    """The page's size in pixels. `page.render` rounds up, so that a vendor's 825 would become 826."""
    width, height = (max(1, round(side * scale)) for side in page.get_size())
    return width, height


def _refuse_too_large(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise DeckgenError(f"A picture of {width} x {height} pixels is past the limit of {MAX_PIXELS:,}. Lower --dpi.")


def drawn_region(page: pdfium.PdfPage, size: tuple[int, int], region: Sequence[int]) -> Image.Image:
    """Draws a region of the page, as it is when the page is stretched to that size."""
    left, top, width, height = region
    _refuse_too_large(width, height)
    with closing(pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGRx)) as bitmap:
        pdfium.raw.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xFFFFFFFF)
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, -left, -top, *size, 0, 0)
        return Image.frombytes("RGB", (width, height), bitmap.buffer, "raw", "BGRX", bitmap.stride)
