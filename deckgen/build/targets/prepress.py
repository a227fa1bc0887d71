"""Makes a PDF/X file and puts it through preflight, for the press target and for vendors that take PDFs."""

import io
from collections.abc import Sequence
from itertools import combinations

from deckgen.build.context import Context
from deckgen.diagnostics import Finding
from deckgen.paper.export.inks import Separation
from deckgen.paper.export.pdfx import PressSettings, write_pdfx
from deckgen.paper.preflight.inspection import inspect_pdf
from deckgen.paper.preflight.report import Limits
from deckgen.scene.colour import CONFUSABLE, distance
from deckgen.scene.items import Page


def checked_pdfx(
    context: Context, path: str, pages: Sequence[Page], title: str, settings: PressSettings, bleed_mm: float = 3
) -> bytes:
    content = write_pdfx(pages, title, context.date, settings)
    context.findings += inspect_pdf(io.BytesIO(content), path, Limits(ink=settings.inks.ink_limit, bleed_mm=bleed_mm))
    return content


def warn_of_close_colours(context: Context, inks: Separation) -> None:
    for game in context.project.games:
        for (first, a), (second, b) in combinations(game.colours_to_tell_apart().items(), 2):
            if (printed := distance(inks.as_printed(a), inks.as_printed(b))) < CONFUSABLE:
                message = (
                    f"{first} and {second} are hard to tell apart in print: they differ by {printed:.0f}, "
                    f"against {distance(a, b):.0f} on screen, and {CONFUSABLE:g} is needed"
                )
                context.findings.append(Finding("print-colours", message, at=("colours", second)))
