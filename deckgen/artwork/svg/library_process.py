"""The program that `renderer.py` starts. It answers each pickled request with a file, and what was logged meanwhile."""

import faulthandler
import os
import pickle
import sys
import tempfile
from contextlib import suppress
from functools import cache
from typing import Any

_MOST_MEMORY = 6 * 2**30
_ONE_PICTURE = b"""
#set page(width: float(sys.inputs.width) * 1pt, height: float(sys.inputs.height) * 1pt, margin: 0pt, fill: none)
#set text(font: sys.inputs.font)
#image(bytes(sys.inputs.svg), format: "svg", width: 100%, height: float(sys.inputs.share) * 100%, fit: "stretch")
"""


def by_resvg(options: dict[str, Any]) -> bytes:
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(**options))


def by_typst(inputs: dict[str, str]) -> bytes:
    compiler = _compiler(inputs["font_folder"])
    return bytes(compiler.compile(_ONE_PICTURE, format=inputs["format"], ppi=72, sys_inputs=inputs, pdf_tags=False))


@cache
def _compiler(font_folder: str) -> Any:
    import typst

    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[font_folder])
    return typst.Compiler(font_paths=fonts)


def serve(library_folders: list[str]) -> None:
    sys.path += library_folders
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    with os.fdopen(os.dup(1), "wb") as answers, tempfile.TemporaryFile(buffering=0) as log, suppress(EOFError):
        for stream in (1, 2):
            os.dup2(log.fileno(), stream)
        while True:
            library, request, seconds = pickle.load(sys.stdin.buffer)
            log.seek(0)
            log.truncate()
            file = b""
            faulthandler.dump_traceback_later(seconds, exit=True)  # which ends it even in the midst of compiled code
            with suppress(ValueError, RuntimeError):
                file = {"resvg": by_resvg, "typst": by_typst}[library](request)
            faulthandler.cancel_dump_traceback_later()
            log.seek(0)
            pickle.dump((file, log.read(100_000).decode(errors="replace")), answers)
            answers.flush()


if __name__ == "__main__":
    serve(sys.argv[1:])
