"""Checks on one image: its colours and ink, and its resolution where it is placed."""

import io
import math
from typing import Any

import pikepdf
from PIL import Image

from deckgen.paper.preflight.colours import Space, check_ink, check_space, read_space
from deckgen.paper.preflight.report import Report

MAX_INSPECTED_PIXELS = 80_000_000


def check_resolution(image: Any, matrix: tuple[float, ...], report: Report) -> None:
    sides = math.hypot(matrix[0], matrix[1]), math.hypot(matrix[2], matrix[3])
    if all(sides):
        ppi = min(72 * int(pixels) / side for pixels, side in zip((image.Width, image.Height), sides))
        if ppi < report.limits.image_warning_ppi - 0.01:
            code = "pdf-image-resolution" if ppi < report.limits.image_error_ppi - 0.01 else "pdf-image-soft"
            report.add(code, f"an image has {ppi:.0f} pixels an inch")


def check_pixels(image: Any, resources: Any, report: Report, measured: dict[tuple[int, int], float | None]) -> None:
    """`measured` has the greatest ink of the images that earlier pages have shown."""
    if "/SMask" in image or image.get("/SMaskInData"):
        report.transparency("an image's soft mask")
    space = read_space(image.get("/ColorSpace"), resources)
    check_space(space, "an image", report)
    if space.family in ("cmyk", "inks"):
        if image.objgen not in measured:
            measured[image.objgen] = _greatest_ink(image, space)
        if (total := measured[image.objgen]) is None:
            report.not_inspected("the ink of an image that is very large, or in an unusual encoding")
        else:
            check_ink(total, "an image", report)


def _greatest_ink(image: Any, space: Space) -> float | None:
    import numpy as np

    pixels, channels = int(image.Width) * int(image.Height), 1 if space.palette is not None else space.channels
    if pixels > MAX_INSPECTED_PIXELS or image.get("/BitsPerComponent") != 8:
        return None
    try:
        if image.get("/Filter") in ("/DCTDecode", pikepdf.Array([pikepdf.Name.DCTDecode])):
            with Image.open(io.BytesIO(image.read_raw_bytes())) as jpeg:
                samples = np.frombuffer(jpeg.tobytes(), np.uint8)
                samples = 255 - samples if jpeg.mode == "CMYK" else samples  # pillow inverts what the file holds
        else:
            samples = np.frombuffer(image.read_bytes(pikepdf.StreamDecodeLevel.all), np.uint8)
        table = samples[: pixels * channels].reshape(pixels, channels)
    except (pikepdf.PdfError, OSError, ValueError, Image.DecompressionBombError):
        return None
    if space.palette is not None:
        return max(sum(space.inks([float(index)]) or ()) for index in np.unique(table))
    decode = [float(value) for value in image.get("/Decode") or [0, 1] * channels]
    totals = np.zeros(pixels, np.float32)
    for channel, (low, high) in enumerate(zip(decode[::2], decode[1::2])):
        totals += np.float32(low) + table[:, channel] * np.float32((high - low) / 255)
    return 100 * float(totals.max())
