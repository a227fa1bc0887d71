"""The program that `drawing.py` starts. It answers each pickled set of resvg's options with a PNG and resvg's log."""

import os
import pickle
import sys
import tempfile
from contextlib import suppress

_MOST_MEMORY = 6 * 2**30


def serve(library_folder: str) -> None:
    sys.path.append(library_folder)
    import resvg_py

    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    with os.fdopen(os.dup(1), "wb") as answers, tempfile.TemporaryFile(buffering=0) as log, suppress(EOFError):
        for stream in (1, 2):
            os.dup2(log.fileno(), stream)
        while options := pickle.load(sys.stdin.buffer):
            log.seek(0)
            log.truncate()
            png = b""
            with suppress(ValueError):
                png = bytes(resvg_py.svg_to_bytes(**options))
            log.seek(0)
            pickle.dump((png, log.read(100_000).decode(errors="replace")), answers)
            answers.flush()


if __name__ == "__main__":
    serve(sys.argv[1])
