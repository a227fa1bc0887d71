"""Shares out work that mostly waits on a library or a helper process."""

import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Given = TypeVar("Given")
Made = TypeVar("Made")

_MOST_THREADS = 4  # each may hold a whole picture


def cores() -> int:
    """Counts those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_threads(make: Callable[[Given], Made], given: Sequence[Given]) -> Iterator[Made]:
    """Gives what is made of each, in order. No thread outlives it, so that the process can still fork."""
    if len(given) < 2:
        yield from map(make, given)
        return
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(min(_MOST_THREADS, cores()))
    with warnings.catch_warnings(action="ignore"):  # a thread may do so too, and they would undo one another
        try:
            yield from pool.map(make, given)
        finally:
            pool.shutdown(cancel_futures=True)
