"""Has typst convert an SVG, or resvg try it, in a process of their own, so that no file can crash or hang ours.

All that prints comes from typst. resvg is several times slower, but it alone says what it could not draw.
"""

import atexit
import importlib.util
import os
import pickle
import re
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from deckgen.artwork.bitmaps import opened
from deckgen.artwork.limits import MAX_DRAWING_SECONDS, ArtError
from deckgen.artwork.svg.parser import SIMPLIFY
from deckgen.files.cache import kept
from deckgen.files.destination import sha256
from deckgen.running.threads import stopped_by
from deckgen.scene.pixels import PixelSize
from deckgen.text.fonts import BUNDLED_FONTS

AtSize = Callable[[tuple[float, float]], str]  # gives a cleaned SVG that says it has that size

_ALL_BUT_A_HAIR = 1 - 1e-6
_FONT = "Fira Sans"
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
# The machine's fonts would change the bytes. The language, for a `switch`, is the one that typst takes.
_OPTIONS = {"skip_system_fonts": True, "log_information": True, "dpi": 96, "languages": ["en"]}
_WITH_TEXT = {"font_dirs": [str(BUNDLED_FONTS)], **{f"{kind}_family": _FONT for kind in _FAMILIES}}
_one_at_a_time = threading.Lock()


class Trial(NamedTuple):
    image: Image.Image
    complaints: list[str]


def tried(svg: str, has_text: bool = False, seconds: int = MAX_DRAWING_SECONDS) -> Trial:
    """Draws a cleaned SVG at the size that it gives itself, or else as far as it reaches."""
    png, log = _answer("resvg", {"svg_string": svg, **_OPTIONS, **(_WITH_TEXT if has_text else {})}, seconds)
    return Trial(_image(png), re.findall(r"^(?:Warning|Error) \(in .*?\): (.*)", log, re.MULTILINE))


def as_image(at_size: AtSize, size: PixelSize) -> Image.Image:
    # At exactly its size, a rounding error may make typst draw one row too many, and then drop another.
    svg = at_size((size[0], size[1] * _ALL_BUT_A_HAIR))
    png = kept(lambda: _converted(svg, size, "png", _ALL_BUT_A_HAIR**2), "SVG as PNG", sha256(svg.encode()), size)
    return _image(png)


def as_pdf(at_size: AtSize, size: tuple[float, float]) -> bytes:
    """Converts it to a page of so many points. Gives nothing if typst cannot."""
    return _converted(at_size(size), size, "pdf")


def _converted(svg: str, size: tuple[float, float], form: str, share_of_height: float = 1) -> bytes:
    page = {"format": form, "width": str(size[0]), "height": str(size[1]), "share": str(share_of_height)}
    file, _ = _answer("typst", {"svg": svg, "font": _FONT, "font_folder": str(BUNDLED_FONTS), **page})
    return file


def _image(png: bytes) -> Image.Image:
    if not png:
        raise ArtError("has no size, or cannot be drawn")
    with opened(png) as image:
        return image.convert("RGBA")


def _answer(library: str, request: Mapping[str, object], seconds: int = MAX_DRAWING_SECONDS) -> tuple[bytes, str]:
    with _one_at_a_time:
        process = _process(os.getpid())
        assert process.stdin and process.stdout
        try:
            with stopped_by(process.kill):
                pickle.dump((library, request, seconds), process.stdin)
                process.stdin.flush()
                file, log = pickle.load(process.stdout)
        except BaseException as error:  # its answer could still come, and be taken for the next
            _process.cache_clear()
            _stop(process)
            if isinstance(error, OSError | EOFError | pickle.UnpicklingError):
                raise ArtError(f"takes too much memory to draw, or over {seconds} seconds", SIMPLIFY) from error
            raise
    return file, log


@cache
def _process(_parent: int) -> subprocess.Popen[bytes]:
    libraries = map(importlib.util.find_spec, ("resvg_py", "typst"))
    folders = [Path(library.origin).parent.parent for library in libraries if library and library.origin]
    command = [sys.executable, "-I", "-S", Path(__file__).with_name("library_process.py"), *folders]
    process = subprocess.Popen(
        list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    atexit.register(_stop, process)
    return process


def _stop(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()
