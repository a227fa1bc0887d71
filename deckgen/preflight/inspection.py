"""Preflight for one file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import pikepdf

from deckgen.diagnostics import Finding
from deckgen.files.contents import Content, as_stream
from deckgen.preflight.bleed import check_bleed
from deckgen.preflight.content import MAX_OPERATORS, ContentChecker
from deckgen.preflight.document import Corners, check_document, check_page
from deckgen.preflight.images import Images
from deckgen.preflight.operators import any_operators, our_operators
from deckgen.preflight.report import Limits, Report
from deckgen.running.progress import counted_off

PAGES_AT_ONCE = 1000  # pikepdf holds all that it has read until the file is closed
# What comes up when an object is not of the type or shape that the PDF standard gives it.
_MALFORMED = (pikepdf.PdfError, AttributeError, LookupError, TypeError, ValueError, ArithmeticError, RuntimeError)


def inspect_pdf(file: BinaryIO, name: str, limits: Limits) -> list[Finding]:
    report, start = Report(name, limits), file.read(1024)
    if start.startswith(b"PK\3\4"):
        report.add("pdf-unreadable", "this is not a PDF file but a zip: unpack it and name the PDFs")
    elif b"%PDF-" not in start:
        report.add("pdf-unreadable", "this is not a PDF file")
    else:
        file.seek(0)
        with _faults_reported(report), pikepdf.open(file, attempt_recovery=False) as pdf:
            _inspect_whole(pdf, report, file)
    return report.findings()


def inspect_our_pdf(content: Content, pages: int, name: str, limits: Limits) -> list[Finding]:
    """Inspects a PDF that we wrote. Its edges are not drawn, since art short of the bleed has had `art-bleed`."""
    report = Report(name, limits)
    for _ in zip(_inspecting(content, pages, report), counted_off(range(pages), "preflight of page")):
        pass
    return report.findings()


def _inspecting(content: Content, pages: int, report: Report) -> Iterator[None]:
    """Pauses after each page, so that an error in telling of progress is not taken for damage to the file."""
    with _faults_reported(report):
        for start in range(0, pages, PAGES_AT_ONCE):
            file = as_stream(content)
            with pikepdf.open(file, attempt_recovery=False, inherit_page_attributes=False) as pdf:
                if not start:
                    check_document(pdf, report)
                checker = ContentChecker(pdf, report, Images(pdf, file, report), our_operators)
                every_page = pdf.Root.Pages.Kids
                for index in range(start, min(pages, start + PAGES_AT_ONCE)):
                    _inspect_page(every_page[index], index + 1, checker, report)
                    yield


@contextmanager
def _faults_reported(report: Report) -> Iterator[None]:
    try:
        yield
    except pikepdf.PasswordError:
        report.add("pdf-unreadable", "the file is encrypted, which PDF/X forbids")
    except _MALFORMED as error:
        report.add("pdf-unreadable", f"the file is damaged: {_cause(error)}")


def _inspect_whole(pdf: pikepdf.Pdf, report: Report, file: BinaryIO) -> None:
    if pdf.is_encrypted:
        raise pikepdf.PasswordError
    check_document(pdf, report)
    if not pdf.pages:
        report.add("pdf-unreadable", "the file has no pages")
    images = Images(pdf, file, report)
    checker = ContentChecker(pdf, report, images, any_operators)
    trims = {number: _inspect_page(page.obj, number, checker, report) for number, page in enumerate(pdf.pages, 1)}
    check_bleed(file, pdf, {number: trim for number, trim in trims.items() if trim}, images, report)


def _inspect_page(page: pikepdf.Object, number: int, checker: ContentChecker, report: Report) -> Corners | None:
    """Inspects a page. Gives its trim, if its bleed can be drawn and looked at."""
    report.page, drawable_trim = number, None
    try:
        trim = check_page(page, report)
        checker.check(page)
        if checker.work > MAX_OPERATORS:
            report.not_inspected("whether the art fills the bleed of a page with so much on it")
        else:
            drawable_trim = trim
    except _MALFORMED as error:
        report.add("pdf-unreadable", f"the page is damaged, and was inspected only in part: {_cause(error)}")
    if warnings := checker.pdf.get_warnings():
        report.add("pdf-unreadable", f"the file is damaged: {_cause(warnings[0])}")
    return drawable_trim


def _cause(error: object) -> str:
    """qpdf's message without its name for the stream, which holds a memory address."""
    if isinstance(error, KeyError | AttributeError):
        return f"{error} is missing"[:160]
    return re.sub(r"stream <.*?>+:?\s*", "", str(error))[:160]
