"""Checks on images: their colours and ink, and their resolution where they are placed."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, BinaryIO, NamedTuple

import numpy as np
import pikepdf

from deckgen.preflight.colours import Space, check_ink, check_space, read_space
from deckgen.preflight.report import Report
from deckgen.preflight.samples import Samples, UnreadableImageError, strips

_LARGE = 4_000_000  # pixels
_STAND_IN_SIDE = 500
_PART = 2**21  # bytes
_LONGEST_DICTIONARY = 2**16


class Survey(NamedTuple):
    most_ink: float
    is_flat: bool
    stand_in: tuple[int, int, bytes]  # the width, height and samples of a small copy


class Images:
    def __init__(self, pdf: pikepdf.Pdf, file: BinaryIO, report: Report) -> None:
        self._pdf, self._file, self._report = pdf, file, report
        self._surveys: dict[tuple[int, int], Survey | None] = {}
        self.large: dict[tuple[int, int], tuple[Any, Any]] = {}  # each with its resources

    def check_resolution(self, image: Any, resources: Any, matrix: tuple[float, ...]) -> None:
        limits, sides = self._report.limits, (math.hypot(matrix[0], matrix[1]), math.hypot(matrix[2], matrix[3]))
        for layer in (image, image.get("/SMask"), image.get("/Mask")):
            if _pixels(layer) > _LARGE:
                self.large[layer.objgen] = layer, resources
        if not all(sides):
            return
        ppi = min(72 * int(pixels) / side for pixels, side in zip((image.Width, image.Height), sides))
        if ppi < limits.image_warning_ppi - 0.01 and not self._is_one_colour(image, resources):
            code = "pdf-image-resolution" if ppi < limits.image_error_ppi - 0.01 else "pdf-image-soft"
            self._report.add(code, f"an image has {ppi:.0f} pixels an inch")

    def check_pixels(self, image: Any, resources: Any) -> None:
        report, space = self._report, read_space(image.get("/ColorSpace"), resources)
        if "/SMask" in image or image.get("/SMaskInData"):
            report.transparency("an image's soft mask")
        check_space(space, "an image", report)
        if space.family in ("cmyk", "inks") and not report.is_in_mask:
            if survey := self.survey(image, resources):
                check_ink(survey.most_ink, "an image", report)
            else:
                report.not_inspected("the ink of an image that is very large, or in an unusual encoding")

    def survey(self, image: Any, resources: Any) -> Survey | None:
        """Reads an image's pixels, once. None if they cannot be read."""
        if image.objgen not in self._surveys:
            space = read_space(image.get("/ColorSpace"), resources)
            self._surveys[image.objgen] = _survey(image, space, self._stored_parts(image))
        return self._surveys[image.objgen]

    def _is_one_colour(self, image: Any, resources: Any) -> bool:
        if "/SMask" in image or "/Mask" in image:
            return False
        return _pixels(image) == 1 or bool((survey := self.survey(image, resources)) and survey.is_flat)

    def _stored_parts(self, stream: Any) -> Iterator[bytes]:
        """A stream's bytes in parts, straight from the file, since pikepdf hands them over only whole."""
        length = int(stream.get("/Length", 0))
        if length <= _PART or (start := self._start(stream)) is None:
            yield stream.read_raw_bytes()
            return
        for at in range(start, start + length, _PART):
            self._file.seek(at)
            yield self._file.read(min(_PART, start + length - at))

    @cached_property
    def _xref_table(self) -> Any:
        return getattr(self._pdf, "get_xref_table", dict)()  # older releases of pikepdf do not show it

    def _start(self, stream: Any) -> int | None:
        if not (entry := self._xref_table.get(stream.objgen)) or not entry.offset:
            return None
        self._file.seek(entry.offset)
        head = self._file.read(_LONGEST_DICTIONARY)
        found = re.match(rb"\s*%d\s+%d\s+obj.*?>>\s*stream\r?\n" % stream.objgen, head, re.DOTALL)
        return entry.offset + found.end() if found else None


def _pixels(image: Any) -> int:
    return int(image.get("/Width", 0)) * int(image.get("/Height", 0)) if isinstance(image, pikepdf.Stream) else 0


def _survey(image: Any, space: Space, stored: Iterable[bytes]) -> Survey | None:
    channels = 1 if space.palette is not None else space.channels
    decode = [float(value) for value in image.get("/Decode") or [0, 1] * channels]
    most_ink, is_flat, small, top = 0.0, True, list[Samples](), 0
    try:
        for strip in strips(image, channels, stored):
            if not small:
                longer_side = strip.shape[1] * max(1, int(image.Height) / int(image.Width))
                first, step = strip[0, 0].copy(), math.ceil(longer_side / _STAND_IN_SIDE)
            is_flat = is_flat and all((rows == first).all() for rows in (strip[:1], strip))  # one row settles most
            small.append(strip[-top % step :: step, ::step].copy())
            top += len(strip)
            if space.palette is not None:
                most_ink = max(most_ink, *(sum(space.inks([float(index)]) or ()) for index in np.unique(strip)))
            elif space.family in ("cmyk", "inks"):
                totals = np.zeros(strip.shape[:2], np.float32)
                for channel, (low, high) in zip(range(channels), zip(decode[::2], decode[1::2])):
                    totals += np.float32(low) + strip[..., channel] * np.float32((high - low) / 255)
                most_ink = max(most_ink, 100 * float(totals.max()))
    except UnreadableImageError:
        return None
    whole = np.concatenate(small)
    samples = whole.tobytes() if _pixels(image) > _LARGE else b""
    return Survey(most_ink, is_flat, (whole.shape[1], whole.shape[0], samples))
