"""Shares out work that mostly waits on a library or a helper process."""

import os
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

Given = TypeVar("Given")
Made = TypeVar("Made")

_MOST_THREADS = 4  # each may hold a whole picture


class _Crew:
    """The threads that share one piece of work."""

    def __init__(self) -> None:
        self.is_dismissed = False
        self.stops: dict[int, Callable[[], object]] = {}  # that end a wait, by its thread


_crew: ContextVar[_Crew] = ContextVar("crew")


def cores() -> int:
    """Counts those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_threads(make: Callable[[Given], Made], given: Sequence[Given]) -> Iterator[Made]:
    """Gives what is made of each, in order. No thread outlives it, so that the process can still fork."""
    if len(given) < 2:
        yield from map(make, given)
        return
    from concurrent.futures import ThreadPoolExecutor

    crew = _Crew()
    pool = ThreadPoolExecutor(min(_MOST_THREADS, cores()), initializer=_crew.set, initargs=(crew,))
    with warnings.catch_warnings(action="ignore"):  # a thread may do so too, and they would undo one another
        try:
            yield from pool.map(make, given)
        finally:
            crew.is_dismissed = True
            for stop in crew.stops.copy().values():
                stop()
            pool.shutdown(cancel_futures=True)


@contextmanager
def stopped_by(stop: Callable[[], object]) -> Iterator[None]:
    """Marks a long wait. Ctrl-C reaches only the main thread, which then ends it with `stop`."""
    crew = _crew.get(_Crew())
    crew.stops[threading.get_ident()] = stop
    try:
        if crew.is_dismissed:
            raise KeyboardInterrupt
        yield
    finally:
        del crew.stops[threading.get_ident()]
        if crew.is_dismissed:
            raise KeyboardInterrupt  # in place of whatever stopping it has caused
