"""How much an art file may hold, and the error for one that cannot be used."""

from deckgen.diagnostics.finding import UnusableError

MAX_BITMAP_BYTES = 200 * 2**20
MAX_PIXELS = 120_000_000  # in a bitmap, or in all that one SVG embeds
MAX_SIDE = 30_000
MAX_SVG_BYTES = 32 * 2**20
MAX_SVG_ELEMENTS = 100_000  # counting each again wherever it is used
MAX_SVG_DEPTH = 200
MAX_SVG_PATH_CHARACTERS = 16_000_000  # counted in the same way
MAX_SVG_FILTER_STEPS = 5_000  # and these too
MAX_DRAWING_SECONDS = 60  # for whatever is costly in a way that those do not count
MAX_FILTER_SECONDS = 6  # for a first, small drawing of one with filters, which at its full size takes ten times as long


class ArtError(UnusableError):
    """An art file that cannot be used. `reason` follows the file's name."""

    usual_hint = "Export it again from the program that made it."


def refuse_too_many_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        raise ArtError(
            f"has {width:,} x {height:,} pixels; the limit is {MAX_PIXELS:,} in all, and {MAX_SIDE:,} a side",
            "Scale it down: 300 pixels an inch at its printed size are enough.",
        )
