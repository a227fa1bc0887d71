"""`preflight`: inspects finished PDFs."""

import sys
from pathlib import Path

import click

from deckgen.cli import finding_formats
from deckgen.diagnostics import counted, passes
from deckgen.terminal.arguments import format_option, strict_option


@click.command()
@click.argument(
    "pdfs", metavar="PDF...", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@format_option(*finding_formats.FORMATS)
@strict_option
@click.option(
    "--ink-limit", type=click.IntRange(100, 400), default=300, show_default=True, help="Total ink, in percent."
)
@click.option("--bleed", type=click.FloatRange(0, 25), default=3.0, show_default=True, help="The least bleed, in mm.")
def preflight(pdfs: tuple[Path, ...], form: str, strict: bool, ink_limit: int, bleed: float) -> None:
    """Inspect finished PDFs, ours or anyone's, as a print shop would.

    \b
    Example:
      deckgen preflight output/press/job-ticket.pdf
    """
    from deckgen.preflight.inspection import inspect_pdf
    from deckgen.preflight.report import Limits

    by_file = {}
    for path in pdfs:
        with path.open("rb") as file:
            by_file["preflight", str(path)] = inspect_pdf(file, str(path), Limits(ink=ink_limit, bleed_mm=bleed))
    findings = [finding for found in by_file.values() for finding in found]
    if form == "json":
        report = finding_formats.as_json(findings, strict)
    elif form == "junit":
        report = finding_formats.as_junit("preflight", by_file, strict)
    else:
        listed = finding_formats.as_github(findings) if form == "github" else finding_formats.as_text(findings)
        report = f"{listed}{counted(len(by_file), 'file')}: {finding_formats.severity_counts(findings)}.\n"
    finding_formats.show(report, form)
    sys.exit(0 if passes(findings, strict) else 1)
