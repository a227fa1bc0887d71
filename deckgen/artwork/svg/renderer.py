"""Has resvg draw an SVG, or typst convert it, in a process of their own, so that no file can crash or hang ours."""

import atexit
import importlib.util
import os
import pickle
import re
import subprocess
import sys
import threading
from collections.abc import Mapping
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
from deckgen.text.fonts import DEFAULT_FONTS, SYMBOL_FONTS

_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
# The machine's fonts would change the bytes. The language, for a `switch`, is the one that typst takes.
_OPTIONS = {"skip_system_fonts": True, "log_information": True, "dpi": 96, "languages": ["en"]}
_WITH_TEXT = {
    "font_files": [str(file) for file in (*DEFAULT_FONTS.values(), *SYMBOL_FONTS)],
    **{f"{kind}_family": "Fira Sans" for kind in _FAMILIES},
}
_one_at_a_time = threading.Lock()


class Drawn(NamedTuple):
    image: Image.Image
    complaints: list[str]


def draw(svg: str, has_text: bool = False, seconds: int = MAX_DRAWING_SECONDS) -> Drawn:
    """Draws an SVG at the size that it gives itself. It must have been cleaned."""
    options = {"svg_string": svg, **_OPTIONS, **(_WITH_TEXT if has_text else {})}
    with _one_at_a_time:
        png, log = kept(lambda: _answer("png", options, seconds), "resvg", sha256(svg.encode()), has_text)
    if not png:
        raise ArtError("has no size, or cannot be drawn")
    with opened(png) as image:
        return Drawn(image.convert("RGBA"), re.findall(r"^(?:Warning|Error) \(in .*?\): (.*)", log, re.MULTILINE))


def as_pdf(svg: str, size: tuple[float, float]) -> bytes:
    """Converts a cleaned SVG to a page of so many points. Gives nothing if typst cannot."""
    inputs = {"svg": svg, "width": str(size[0]), "height": str(size[1])}
    with _one_at_a_time, suppress(ArtError):
        return kept(lambda: _answer("pdf", inputs, MAX_DRAWING_SECONDS), "typst", sha256(svg.encode()), size)[0]
    return b""


def _answer(kind: str, request: Mapping[str, object], seconds: int) -> tuple[bytes, str]:
    process, answer = _process(os.getpid()), None
    assert process.stdin and process.stdout
    timer = threading.Timer(seconds, process.kill)
    timer.start()
    try:
        pickle.dump((kind, request), process.stdin)
        process.stdin.flush()
        answer = pickle.load(process.stdout)
    except (OSError, EOFError, pickle.UnpicklingError) as error:
        raise ArtError(f"takes too much memory to draw, or over {seconds} seconds", SIMPLIFY) from error
    finally:
        timer.cancel()
        if answer is None:
            _process.cache_clear()
            _stop(process)
    file, log = answer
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
