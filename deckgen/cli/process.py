"""How the command behaves as a process: its streams, its signals, and faults of our own."""

import errno
import io
import os
import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, TextIO

from deckgen.diagnostics import printable

INTERRUPTED = 130


class _Pipe(io.FileIO):
    """An output whose reader may leave early, as `head` does. The work still finishes, and gives its true status."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            is_closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
            if not (isinstance(error, BrokenPipeError) or is_closed_on_windows):
                raise
            return len(data)


def prepare_streams() -> None:
    sys.stdout, sys.stderr = _forgiving(sys.stdout), _forgiving(sys.stderr)


def write_utf_8(text: str) -> None:
    """Writes for a program that reads UTF-8 whatever the machine's code page."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
    sys.stdout.buffer.flush()


@contextmanager
def no_tracebacks() -> Iterator[None]:
    """Ctrl-C and SIGTERM unwind the command, so that it clears up. With DECKGEN_DEBUG set, faults are shown in full."""
    stops: list[int] = []

    def stop(number: int, _frame: object) -> None:
        stops.append(number)
        raise KeyboardInterrupt

    handled = [n for n in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(n) is not signal.SIG_IGN]
    # Python prints and forgets an interrupt that lands in a finaliser.
    sys.unraisablehook = lambda lost: os._exit(INTERRUPTED) if stops else sys.__unraisablehook__(lost)
    try:
        try:
            for number in handled:
                signal.signal(number, stop)
            yield
        finally:
            for number in handled:
                signal.signal(number, signal.SIG_IGN)  # the work is over, and its status stands
    except SystemExit as leaving:
        if stops and leaving.code:  # click has its own status for an interrupt
            sys.exit(INTERRUPTED)
        raise
    except (Exception, KeyboardInterrupt) as error:
        if stops:  # a library that is interrupted while it loads may raise anything
            sys.exit(INTERRUPTED)
        _fail(error)


def _fail(error: BaseException) -> NoReturn:
    if os.environ.get("DECKGEN_DEBUG"):
        traceback.print_exception(error)
    elif isinstance(error, OSError):
        print(f"Error: {printable(str(error))}", file=sys.stderr)
    else:
        print(
            f"Error: deckgen met a fault of its own ({printable(repr(error))[:300]}). Nothing is left half written. "
            "Please report it, with what DECKGEN_DEBUG=1 prints.",
            file=sys.stderr,
        )
    sys.exit(2)


def _forgiving(stream: TextIO) -> TextIO:
    """Wraps a stream, so that neither a name that it cannot show nor a closed pipe stops the command."""
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    if stream.isatty():
        stream.reconfigure(errors="backslashreplace")
        return stream
    pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(pipe, stream.encoding, "backslashreplace", line_buffering=True)
