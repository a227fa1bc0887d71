"""From a time as it is typed to seconds. A time that can be read in two ways is refused."""

import re
import unicodedata
from collections.abc import Iterable

from deckgen.diagnostics import quoted
from deckgen.diagnostics.finding import UnusableError

_LONGEST_SECONDS = 1800
_UNIT = re.compile(r"\s*(s|secs?|seconds)$")
_TIME = re.compile(
    r"(?:(?:(?P<hours>\d{1,2}):)?(?P<minutes>\d{1,3}):(?=[0-5]\d(?!\d)))?"
    r"(?P<seconds>\d{1,9}(?:[.,]\d*)?(?:e[-+]?\d{1,2})?)"
)
_LIKE_THOUSANDS = re.compile(r"(?P<whole>[1-9]\d{0,2})(?P<mark>[.,])(?P<rest>\d{3})")
_THOUSANDS_SPACE = re.compile(r"(?<=^\d) (?=\d{3}\b)")


class TimeError(UnusableError):
    """A cell that holds no time."""

    usual_hint = "Write seconds (83.5), or minutes and seconds (1:23)."


class Durations:
    """The times of one table, whose other cells show how each is meant."""

    def __init__(self, cells: Iterable[str]) -> None:
        texts = [_tidied(cell) for cell in cells]
        self._has_decimal_commas = 2 * sum("," in text for text in texts) > len(texts)
        clock_times = (parts for parts in map(_TIME.fullmatch, texts) if parts and parts["hours"])
        self._clock_times_have_seconds = any(_number(parts["seconds"]) for parts in clock_times)

    def seconds(self, cell: str) -> float:
        """The time in a cell. Raises TimeError if it has none, or one that is in doubt."""
        text = _tidied(cell)
        if (grouped := _LIKE_THOUSANDS.fullmatch(text)) and self._may_be_thousands(grouped):
            thousands = grouped["whole"] + grouped["rest"]
            message = f"{quoted(cell)} could be {thousands} seconds or {_number(text):g}"
            raise TimeError(message, "Write thousands with no separator, and at most two decimals.")
        if not (parts := _TIME.fullmatch(text)):
            raise TimeError(f"{quoted(cell)} is not a time")
        seconds = 3600 * int(parts["hours"] or 0) + 60 * int(parts["minutes"] or 0) + _number(parts["seconds"])
        is_whole_minutes = parts["hours"] and not _number(parts["seconds"])
        if is_whole_minutes and (seconds > _LONGEST_SECONDS or not self._clock_times_have_seconds):
            raise TimeError(
                f"{quoted(cell)} is hours and minutes; the spreadsheet may have taken minutes and seconds for those"
            )
        if not 1 <= seconds <= _LONGEST_SECONDS:
            raise TimeError(f"{quoted(cell)} is outside 1 to {_LONGEST_SECONDS} seconds")
        return seconds

    def _may_be_thousands(self, grouped: re.Match[str]) -> bool:
        """Whether its mark could part thousands. In a stopwatch's 83.125 it cannot, since no build takes a day."""
        return len(grouped["whole"]) == 1 or (grouped["mark"] == "," and not self._has_decimal_commas)


def _tidied(cell: str) -> str:
    text = unicodedata.normalize("NFKC", cell).lower().removeprefix("'")
    return _THOUSANDS_SPACE.sub("", _UNIT.sub("", text))


def _number(text: str) -> float:
    return float(text.replace(",", "."))
