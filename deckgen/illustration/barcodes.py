"""EAN-13 and QR codes, in black on a white ground that includes their quiet zones. reportlab encodes them."""

from itertools import groupby
from typing import Any

from deckgen.scene.colour import BLACK, WHITE
from deckgen.scene.items import Item, Path
from deckgen.scene.paths import Box, Outline, rectangle
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter

# GS1's usual and least width of the thinnest bar, and its other lengths in such widths.
USUAL_BAR, THINNEST_BAR = 0.33, 0.264
_LEFT_QUIET, _BARS, _RIGHT_QUIET, _BAR_HEIGHT, _GUARD_REACH = 11, 95, 7, 69.25, 5
_ABOVE_BARS, _DIGIT_WIDTH, _DIGIT_HEIGHT, _AROUND_DIGITS = 2, 7, 7, 1.5
_GUARDS = (0, 2, 46, 48, 92, 94)
_DIGITS_AT = (-9, *range(3, 45, _DIGIT_WIDTH), *range(50, 92, _DIGIT_WIDTH))
_QR_QUIET, _LEAST_QR_MODULE, _LEAST_QR = 4, 0.4, 16.0


def ean_13(digits: str, bar: float, setter: Typesetter) -> tuple[Box, list[Item]]:
    """Draws the barcode at the origin, and gives the box that it fills."""
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    widget: Any = Ean13BarcodeWidget(digits[:-1], barWidth=1, quiet=0, humanReadable=0)
    stripes = [shape for shape in widget.draw().contents if shape.fillColor is not None]
    first = min(stripe.x for stripe in stripes)
    bars: Outline = ()
    for stripe in stripes:
        start = round(stripe.x - first)
        height = _BAR_HEIGHT + _GUARD_REACH if start in _GUARDS else _BAR_HEIGHT
        bars += rectangle(Box((_LEFT_QUIET + start) * bar, _ABOVE_BARS * bar, stripe.width * bar, height * bar))
    below = _ABOVE_BARS + _BAR_HEIGHT + _AROUND_DIGITS
    cells = (Box((_LEFT_QUIET + x) * bar, below * bar, _DIGIT_WIDTH * bar, _DIGIT_HEIGHT * bar) for x in _DIGITS_AT)
    whole = Box(0, 0, (_LEFT_QUIET + _BARS + _RIGHT_QUIET) * bar, (below + _DIGIT_HEIGHT + _AROUND_DIGITS) * bar)
    numbers = (setter.line(digit, Style("body", 10, BLACK, "centre"), cell) for digit, cell in zip(digits, cells))
    return whole, [Path(rectangle(whole), WHITE), Path(bars, BLACK), *numbers]


def qr_code(text: str) -> tuple[Box, list[Item]]:
    """Draws the code at the origin, and gives the box that it fills."""
    from reportlab.graphics.barcode import qrencoder

    encoder: Any = qrencoder
    code = encoder.QRCode(None, encoder.QRErrorCorrectLevel.M)
    code.addData(encoder.QR8bitByte(text))
    code.make()
    across = len(code.modules) + 2 * _QR_QUIET
    module = max(_LEAST_QR_MODULE, _LEAST_QR / across)
    runs: list[Box] = []
    for y, row in enumerate(code.modules, _QR_QUIET):
        x = _QR_QUIET
        for is_dark, run in groupby(map(bool, row)):
            length = len(list(run))
            if is_dark:
                runs.append(Box(x * module, y * module, length * module, module))
            x += length
    whole = Box(0, 0, across * module, across * module)
    return whole, [Path(rectangle(whole), WHITE), Path(tuple(step for run in runs for step in rectangle(run)), BLACK)]
