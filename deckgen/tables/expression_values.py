"""What an expression's operators and functions do with cells, numbers and text. Numbers are exact."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from deckgen.diagnostics import KeyPath, Phrase, origin, quoted
from deckgen.diagnostics.finding import UnusableError
from deckgen.scene.lengths import plain_digits
from deckgen.scene.style_marks import unmarked
from deckgen.tables.cell_values import is_blank, says_yes

MOST_CHARACTERS = 4000
_LARGEST = 10**15
_FINEST = 10**30  # denominator
_PRINTED_PLACES = 2
_MOST_PLACES = 9
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,15}(?:[.,][0-9]{1,20})?|\.[0-9]{1,20})(?:[eE][-+]?0?[0-9])?")
_MAY_BE_THOUSANDS = re.compile(r"[-+−]?[1-9][0-9]{0,2}[.,][0-9]{3}")

Number = int | Fraction


class Computed(Phrase):
    """A number as it is printed, which keeps its exact value for further sums."""

    value: Number


class Cell:
    """A cell in an expression. It is a number, text or a condition, as its place there requires."""

    __slots__ = ("number", "text", "written")

    def __init__(self, written: str) -> None:
        self.written = written
        self.text = written if written.isascii() else unmarked(written)
        self.number = written.value if isinstance(written, Computed) else exact_number(str(self.text))

    def __bool__(self) -> bool:
        return says_yes(self.text, is_printed=False)


Value = Cell | Number | str


class WrongValueError(UnusableError):
    """A row's values do not suit the expression. `at` is the cell at fault, if one is."""

    def __init__(self, reason: str, hint: str, at: KeyPath = ()) -> None:
        super().__init__(reason, hint)
        self.at = at


@lru_cache(maxsize=4096)
def exact_number(text: str) -> Number | None:
    if not _NUMBER.fullmatch(digits := plain_digits(text)):
        return None
    if digits.isdigit():
        return int(digits)
    number = Fraction(digits.replace(",", "."))
    return number.numerator if number.denominator == 1 else number


def as_number(value: Value) -> Number:
    """Reads a value for a sum. An empty cell, or one with just a dash, counts as 0."""
    if (number := _number_in(value)) is not None:
        return number
    if _is_empty(value):
        return 0
    hint = "Mend the cell; or, if it is meant, ask first, as in `is_number(cost) and cost > 3`."
    at = origin(value.written) if isinstance(value, Cell) else ()
    raise WrongValueError(f"needs a number, and {quoted(as_text(value))} is text", hint, at)


def number_or_none(value: Value) -> Number | None:
    """Reads a value for a mean, in which an empty cell does not count."""
    return None if _is_empty(value) else +as_number(value)


def comparable(value: Value) -> Number | str:
    """Gives what two values must share to be the same one. It is "" for an empty cell."""
    if isinstance(value, Cell) and value.number is not None:
        return value.number
    return "" if _is_empty(value) else _folded(value) if isinstance(value, Cell | str) else value


def as_text(value: Value) -> str:
    """Gives a value as it is printed."""
    if isinstance(value, Cell):
        return value.text
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else ""
    whole, part = divmod(_size(rounded := _rounded(value, _PRINTED_PLACES)), 1)
    decimals = f".{int(part * 10**_PRINTED_PLACES):0{_PRINTED_PLACES}}".rstrip("0") if part else ""
    return f"{'-' if rounded < 0 else ''}{whole}{decimals}"


def arithmetic(operation: Callable[[Number, Number], Number]) -> Callable[[Value, Value], Value]:
    """Makes an operator. What it makes of two empty cells is empty, so that a card with neither prints no 0."""

    def operator(left: Value, right: Value) -> Value:
        if _is_empty(left) and _is_empty(right):
            return ""
        return _bounded(operation(as_number(left), as_number(right)))

    return operator


def divided(left: Number, right: Number) -> Number:
    if not right:
        raise WrongValueError("divides by 0", "Mend the cell, or allow for it, as in `if(cost, power / cost, 0)`.")
    return Fraction(left) / right


def ordering(comparison: Callable[[Any, Any], bool]) -> Callable[[Value, Value], bool]:
    """Makes `<` or its like. It compares numbers, unless one side is words in quotes and the other is no number."""

    def operator(left: Value, right: Value) -> bool:
        has_words = any(isinstance(side, str) and side for side in (left, right))
        if has_words and _number_in(left) is None and _number_in(right) is None:
            return comparison(_folded(left), _folded(right))
        return comparison(as_number(left), as_number(right))

    return operator


def are_equal(left: Value, right: Value) -> bool:
    if isinstance(left, bool) or isinstance(right, bool):
        return bool(left) == bool(right)
    if _number_in(left) is None and _number_in(right) is None:
        return _folded(left) == _folded(right)
    if not all(_number_in(side) is not None or (isinstance(side, Cell) and _is_empty(side)) for side in (left, right)):
        return False
    return as_number(left) == as_number(right)


def is_in(part: Value, whole: Value | tuple[Value, ...]) -> bool:
    """Says whether it is one of those in a list, or occurs in a text."""
    if isinstance(whole, tuple):
        return any(are_equal(part, option) for option in whole)
    return not _is_empty(part) and _folded(part) in _folded(whole)


def _number_in(value: Value) -> Number | None:
    if isinstance(value, Cell):
        if len(value.text) > 4 and _MAY_BE_THOUSANDS.fullmatch(value.text) and not isinstance(value.written, Computed):
            whole = re.sub("[.,]", "", value.text)
            hint = f"Write {whole} for thousands, or {value.text}0 for decimals."
            raise WrongValueError(f"cannot tell what number {quoted(value.text)} is", hint, origin(value.written))
        return value.number
    return exact_number(value) if isinstance(value, str) else value


def _is_empty(value: Value) -> bool:
    return value.number is None and is_blank(value.text) if isinstance(value, Cell) else value == ""


def _folded(value: Value) -> str:
    return unicodedata.normalize("NFKC", as_text(value).strip()).casefold()


def _size(number: Number) -> Number:
    return max(number, -number)


def _bounded(number: Number) -> Number:
    if _size(number) > _LARGEST or number.denominator > _FINEST:
        raise WrongValueError("gives a number with too many digits", f"Keep it within {_LARGEST:,}, and round it.")
    return number.numerator if number.denominator == 1 else number


def _whole(value: Value, least: int, most: int) -> int:
    number = as_number(value)
    if number.denominator != 1 or not least <= number <= most:
        at = origin(value.written) if isinstance(value, Cell) else ()
        raise WrongValueError(f"needs a whole number from {least} to {most}, not {as_text(number)}", "Mend it.", at)
    return int(number)


def _rounded(value: Value, places: Value = 0) -> Number:
    """Rounds a half away from 0, as a spreadsheet does."""
    number = as_number(value)
    scale = 10 ** _whole(places, 0, _MOST_PLACES)
    size = Fraction(math.floor(_size(number) * scale + Fraction(1, 2)), scale)
    return _bounded(size if number >= 0 else -size)


def _joined(*parts: Value) -> str:
    text = "".join(map(as_text, parts))
    if len(text) > MOST_CHARACTERS:
        raise WrongValueError(f"gives more than {MOST_CHARACTERS:,} characters, which is the limit", "Join less.")
    return text


class Function(NamedTuple):
    work: Callable[..., Value]
    fewest: int  # arguments
    most: float
    example: str


FUNCTIONS: Mapping[str, Function] = {
    "min": Function(lambda *values: min(map(as_number, values)), 2, math.inf, "min(cost, 5)"),
    "max": Function(lambda *values: max(map(as_number, values)), 2, math.inf, "max(cost, 1)"),
    "abs": Function(lambda value: _size(as_number(value)), 1, 1, "abs(attack - defence)"),
    "round": Function(_rounded, 1, 2, "round(power / cost, 1)"),
    "floor": Function(lambda value: math.floor(as_number(value)), 1, 1, "floor(cost / 2)"),
    "ceil": Function(lambda value: math.ceil(as_number(value)), 1, 1, "ceil(cost / 2)"),
    "is_number": Function(lambda value: _number_in(value) is not None, 1, 1, "is_number(cost)"),
    "length": Function(lambda value: len(as_text(value)), 1, 1, "length(text)"),
    "join": Function(_joined, 2, math.inf, "join(type, ': ', race)"),
    "pad": Function(lambda value, digits: as_text(value).zfill(_whole(digits, 1, 20)), 2, 2, "pad(card_number, 3)"),
    "choose": Function(
        lambda which, *options: options[_whole(which, 1, len(options)) - 1], 2, math.inf, "choose(level, 'a', 'b')"
    ),
}
