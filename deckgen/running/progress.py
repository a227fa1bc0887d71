"""Lets a long loop say how far it has got, to whoever is listening. It changes nothing that the loop makes."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Listener = Callable[[str], object]

EVERY_SECONDS = 0.5
_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def telling(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def counted_off(things: Collection[T], noun: str) -> Iterator[T]:
    """Gives each in turn, and now and then tells the listener which, as in `page 120 of 446`."""
    listener, last_told = _listener.get(), time.monotonic()
    for number, thing in enumerate(things, 1):
        if listener and (now := time.monotonic()) - last_told >= EVERY_SECONDS:
            listener(f"{noun} {number:,} of {len(things):,}")
            last_told = now
        yield thing
