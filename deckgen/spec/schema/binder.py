"""From the plain values of a spec to the records that declare their keys."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

from deckgen.diagnostics import KeyPath, Phrase
from deckgen.spec.schema.keywords import Keywords
from deckgen.spec.schema.records import REQUIRED, Record, Unreadable, declared

R = TypeVar("R", bound=Record)
_Binder = Callable[[Any, KeyPath | None], Any]


def bind(record: type[R], value: object, at: KeyPath | None = None) -> R:
    """Makes a record, leaving unset what could not be read. Printed words remember their place under any `at`."""
    return cast(R, _record_binder(cast(Hashable, record))(value, at))


_shared_set = lru_cache(maxsize=256)(frozenset[str])  # most records are given the same few keys


def _is_readable(value: object) -> bool:
    return value is not None and not isinstance(value, Unreadable)


def _below(at: KeyPath | None, step: str | int) -> KeyPath | None:
    return None if at is None else (*at, step)


def _binder(annotation: Any) -> _Binder:
    kind, arguments, keywords, or_text = declared(annotation)
    if or_text:
        whole = _binder_of_kind(kind, arguments, keywords)
        return lambda value, at: whole(value, at) if isinstance(value, dict | list) else value
    return _binder_of_kind(kind, arguments, keywords)


def _binder_of_kind(kind: Any, arguments: tuple[Any, ...], keywords: tuple[Keywords, ...]) -> _Binder:
    if kind in (Sequence, tuple):
        return _list_binder(_binder(arguments[0]))
    if kind is Mapping:
        return _mapping_binder(_binder(arguments[1]))
    if isinstance(kind, type) and issubclass(kind, Record):
        return _record_binder(cast(Hashable, kind))
    return _phrase if any("x-words" in given.json for given in keywords) else _as_it_is


def _as_it_is(value: Any, at: KeyPath | None) -> Any:
    return value


def _phrase(text: str, at: KeyPath | None) -> str:
    return Phrase(text, at) if at else text


def _list_binder(entry: _Binder) -> _Binder:
    def bind_list(values: Any, at: KeyPath | None) -> tuple[Any, ...]:
        if not isinstance(values, list | tuple):  # in bundled data, which no reader has tidied
            return (entry(values, at),)
        return tuple([entry(value, _below(at, n)) for n, value in enumerate(values) if _is_readable(value)])

    return bind_list


def _mapping_binder(entry: _Binder) -> _Binder:
    return lambda values, at: {name: entry(v, _below(at, name)) for name, v in values.items() if _is_readable(v)}


@cache
def _record_binder(record: Any) -> _Binder:
    binders = {name: _binder(key.type) for name, key in record.keys.items() if not key.nests}
    defaults = {name: key.default for name, key in record.keys.items() if key.default not in (REQUIRED, {})}
    settings = {name: key.default for name, key in record.keys.items() if key.default == {}}

    def bind_record(written: Any, at: KeyPath | None) -> Record:
        is_short = isinstance(written, str)
        given = {record.short_for: written} if is_short else written
        values = dict(defaults, place=at or (), given=_shared_set(tuple(given)))
        for name, value in (settings | given if settings else given).items():
            if name in binders and _is_readable(value):
                values[name] = binders[name](value, at if is_short else _below(at, name))
            elif name in binders:
                values.pop(name, None)
        bound: Record = object.__new__(record)
        vars(bound).update(values)
        return bound

    binders |= {name: _list_binder(bind_record) for name, key in record.keys.items() if key.nests}
    return bind_record
