"""`build`: checks a spec, and writes its files."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from deckgen import api
from deckgen.build.folder.ownership import USUAL_FOLDER
from deckgen.cli.finding_formats import as_text
from deckgen.cli.grouped_help import GroupedCommand
from deckgen.diagnostics import counted
from deckgen.jobs.options import FORMATS
from deckgen.reprint.selection import SELECTORS_IN_WORDS
from deckgen.terminal.arguments import PATH, chosen_spec, language_option, output_option, spec_argument
from deckgen.terminal.output import checking, progress, say

_FILES_TO_START_WITH = {
    "starter.pdf": "To play tonight, print one of:",
    "calibration.pdf": "Print first, to line up the backs:",
    "sheets-normal.pdf": "Cards, to print at 100%:",
    "pieces.pdf": "Pieces, to print at 100%:",
    "*-print-job.zip": "For a print shop:",
    "print-and-play/*.pdf": "To share:",
    "screen/index.html": "To play on a screen, open:",
    "parts-list.pdf": "To make the blocks, start with:",
    "HOW-TO-CUT.txt": "How to cut them:",
    "UPLOAD.txt": "How to upload:",
    "index.html": "Every file, and how to print it:",
}


_TASKS = {
    "What to make": ("folder", "targets", "formats", "language", "theme", "mirror_text"),
    "Your printer": ("paper", "duplex", "separate_sides", "back_offset", "back_turn", "dpi"),
    "Cards on the sheet": ("gutter", "bleed", "marks", "columns", "rows", "margins", "row_gutter", "landscape"),
    "For a print shop": ("pdfx", "icc", "ink_limit", "press_sheet"),
    "To reprint some cards": ("only", "where", "changed_since"),
}


@click.command(cls=GroupedCommand, tasks=_TASKS)
@spec_argument
@output_option(f"The folder to write to.  [default: {USUAL_FOLDER}, unless it holds another spec's files]", "folder")
@click.option(
    "--target",
    "targets",
    multiple=True,
    metavar="NAME",
    help="tonight, home, press, screen, print-and-play, pictures, blocks, silhouette, silhouette-4, cricut, "
    "game-crafter, makeplayingcards, drivethrucards, tabletop-simulator or your own vendor. "
    "Repeatable, or with commas.  [default: tonight, home, press]",
)
@click.option(
    "--format",
    "formats",
    multiple=True,
    type=click.Choice(FORMATS, case_sensitive=False),
    help="Of home sheets. Repeatable.  [default: pdf, svg]",
)
@click.option(
    "--paper",
    metavar="SIZE",
    help="a4, letter, a3, a5, a6, legal, tabloid, sra3, ..., or like 4x6in or 320x450mm.  [default: a4]",
)
@click.option(
    "--duplex",
    type=click.Choice(("long", "short", "fold", "none")),
    help="The edge that the printer flips on; or backs beside fronts; or no backs.  [default: long]",
)
@click.option("--gutter", type=float, metavar="MM", help="Space between cards.  [default: twice the bleed]")
@click.option(
    "--bleed", type=float, metavar="MM", help="Art past each cut, up to 3.2.  [default: half the gutter, or none]"
)
@click.option(
    "--back-offset",
    type=float,
    nargs=2,
    metavar="X Y",
    help="Move backs right and down, in mm, as read from calibration.pdf.",
)
@click.option("--back-turn", type=float, metavar="DEGREES", help="Turn backs clockwise, as read from calibration.pdf.")
@click.option(
    "--separate-sides/--no-separate-sides",
    default=None,
    help="Also write fronts and backs apart, for a printer with no duplex.",
)
@click.option(
    "--marks",
    type=click.Choice(("edge", "guillotine", "none")),
    help="Cut marks in the margins; or beside each card too; or none.  [default: edge]",
)
@click.option("--columns", type=int, metavar="N", help="Cards across a sheet.  [default: as many as fit]")
@click.option("--rows", type=int, metavar="N", help="Cards down a sheet.  [default: as many as fit]")
@click.option(
    "--margins", type=float, nargs=2, metavar="LEFT TOP", help="To the first card, in mm.  [default: centred]"
)
@click.option("--row-gutter", type=float, metavar="MM", help="Space between rows.  [default: the gutter]")
@click.option("--landscape/--no-landscape", default=None, help="Lay the card sheets sideways.")
@click.option("--mirror-text/--no-mirror-text", default=None, help="Reflect mirrored cards whole, words too.")
@click.option("--theme", metavar="NAME", help="colour or low-ink, in place of the spec's `theme.base`.")
@language_option
@click.option("--dpi", type=int, help="Resolution of --format png.  [default: 300]")
@click.option("--pdfx", type=click.Choice(("x4", "x1a")), help="The flavour of press files.  [default: x4]")
@click.option("--icc", type=PATH, metavar="FILE", help="The shop's CMYK profile.  [default: FOGRA39]")
@click.option("--ink-limit", type=int, metavar="PERCENT", help="Total ink on the press.  [default: 300]")
@click.option("--press-sheet", metavar="SIZE", help="Also impose press cards on sheets: sra3, 12x18in, ...")
@click.option("--image-base", metavar="URL", help="Where Tabletop Simulator will find the images.")
@click.option("--only", multiple=True, metavar="NAME", help=f"Reprint a {SELECTORS_IN_WORDS}. Repeatable.")
@click.option("--where", metavar="EXPRESSION", help='Reprint the cards whose rows match, as in "cost > 2".')
@click.option("--changed-since", type=PATH, metavar="MANIFEST", help="Reprint the cards that differ from that build's.")
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(1),
    envvar="DECKGEN_JOBS",
    metavar="N",
    help="The most processes to use.  [default: as suits the cores and the deck]",
)
def build(
    spec: Path | None, folder: Path | None, theme: str | None, language: str | None, jobs: int | None, **given: Any
) -> None:
    """Check the deck, then write the files to print.

    A reprint takes the options that you leave out from the full build that it adds to.

    \b
    Examples:
      deckgen build deck.yaml --target tonight --paper letter
      deckgen build deck.yaml --target home --changed-since output/manifest.json
    """
    given["targets"] = tuple(name.strip() for names in given["targets"] for name in names.split(","))
    options = api.BuildOptions(**{name: value for name, value in given.items() if value not in (None, ())})
    spec = chosen_spec(spec)
    with checking(), progress() as advance:
        deck = api.load(spec, theme=theme, language=language)
        result = api.build(deck, folder, options, progress=advance, jobs=jobs)
    click.echo(as_text(result.findings), err=True, nl=False)
    say(*result.notes, *_summary(result.files, folder or USUAL_FOLDER))


def _summary(files: tuple[Path, ...], folder: Path) -> Iterator[str]:
    if not files:
        return
    suffixes = Counter(file.suffix for file in files)
    kinds = ", ".join(f"{count} {suffix[1:].upper()}" for suffix, count in suffixes.most_common())
    megabytes = sum(file.stat().st_size for file in files if file.exists()) / 1e6
    yield f"Wrote {counted(len(files), 'file')} to {folder} ({kinds}; {megabytes:.1f} MB)."
    for pattern, advice in _FILES_TO_START_WITH.items():
        matching = [file for file in files if file.match(pattern)]
        files = tuple(file for file in files if not file.match(pattern))
        for index, file in enumerate(matching):
            yield f"  {advice if index == 0 else '':35}{file}"
