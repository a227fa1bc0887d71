"""The one place where a key is declared: an attribute of a record.

    class Pile(Record):
        '''One pile.'''

        cards: int = key("How many cards it has.", between(1, 99), default=16)

From that come the JSON Schema (`json_schema.py`), the docs' reference, and the object that code reads (`binder.py`).
"""

import copy
from collections.abc import Mapping, Sequence
from contextlib import suppress
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, NamedTuple, Self, Union, dataclass_transform, get_args, get_origin

from deckgen.diagnostics import KeyPath, Phrase
from deckgen.spec.schema.keywords import Keywords

REQUIRED: Any = object()
_DERIVED = ("place", "given")


class EntryList(NamedTuple):
    """Names one of a game's lists."""

    game: str
    key: str
    name_key: str = "id"  # tells its entries apart


class Unreadable:
    """Stands in for a value that has been reported, so that it is not reported again."""


class UnreadableError(Exception):
    """The key that was asked for is missing or malformed. That can happen only in a spec that has been refused."""


def where_readable() -> suppress:
    """Skips a check that needs a key whose own fault has been reported, so that one run can report all the others."""
    return suppress(UnreadableError)


class Key:
    def __init__(self, description: str, keywords: tuple[Keywords, ...], default: object) -> None:
        self.description, self.keywords, self.default = description, keywords, default
        self.type: Any = None

    @property
    def nests(self) -> bool:
        """Whether it is declared as `Sequence[Self]`, and so holds more records of its own kind."""
        return get_origin(self.type) is Sequence and get_args(self.type) == (Self,)

    def __get__(self, record: object, owner: type) -> Self:
        """Raises for a key that is unset. A record's value hides this, so it is reached only where there is none."""
        if record is None:
            return self
        raise UnreadableError


def key(description: str, *keywords: Keywords, default: object = REQUIRED) -> Any:
    """Declares a key. With a default of None it may be left out; with one of {} all of the keys below it may."""
    return Key(description, keywords, default)


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(key,))
class Record:
    """A mapping in a spec. Its docstring describes it to users. A subclass can assign an inherited key a default."""

    keys: ClassVar[Mapping[str, Key]] = {}
    short_for: ClassVar[str] = ""  # the key whose value may be written in place of the whole mapping
    supplies: ClassVar[Mapping[str, Keywords]] = {}  # for each `Supplied` among the keys below it

    place: KeyPath  # in the spec; empty for bundled data
    given: frozenset[str]  # the keys that were written

    def __init_subclass__(cls) -> None:
        keys = dict(cls.keys)
        for name, value in list(vars(cls).items()):
            if isinstance(value, Key):
                if name in _DERIVED or hasattr(Record, name):
                    raise TypeError(f"a key cannot be called {name}")
                value.type, keys[name] = cls.__annotations__[name], value
            elif name in keys:
                keys[name] = copy.copy(keys[name])
                keys[name].default = value
                setattr(cls, name, keys[name])
        cls.keys = keys

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is read-only")

    def place_of(self, *steps: str | int) -> KeyPath:
        return (*self.place, *steps)

    def printed(self, text: str, *steps: str) -> Phrase:
        """An id or a name, for printing in place of words that were left out."""
        return Phrase(text, self.place_of(*steps))

    def changed(self, **values: object) -> Self:
        twin = copy.copy(self)
        vars(twin).update(values)
        return twin

    def laid_over(self, base: Self) -> Self:
        """Makes a copy with the base's values for the keys that this one leaves out."""
        inherited = {name: getattr(base, name) for name in base.given - self.given}
        return self.changed(**inherited, given=base.given | self.given)


class Declared(NamedTuple):
    kind: Any  # str, int, float, bool, a record's class, Literal, Sequence, Mapping or tuple
    arguments: tuple[Any, ...]
    keywords: tuple[Keywords, ...]
    or_text: bool = False  # for a list or a mapping, in whose place text may stand


def declared(annotation: Any) -> Declared:
    """Takes apart the type that a key is declared with."""
    kind, arguments = get_origin(annotation), get_args(annotation)
    if kind in (Union, UnionType):
        first, *others = (option for option in arguments if option is not NoneType)
        inner = declared(first)
        return inner._replace(or_text=True) if others == [str] else inner
    if kind is Annotated:
        inner = declared(arguments[0])
        return inner._replace(keywords=(*inner.keywords, *arguments[1:]))
    return Declared(kind or annotation, arguments, ())
