"""Takes apart the type that a key is declared with."""

from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from deckgen.spec.keywords import Keywords


class Declared(NamedTuple):
    kind: Any  # str, int, float, bool, a record's class, Literal, Sequence, Mapping or tuple
    arguments: tuple[Any, ...]
    keywords: tuple[Keywords, ...]


def declared(annotation: Any) -> Declared:
    kind, arguments = get_origin(annotation), get_args(annotation)
    if kind in (Union, UnionType):
        (only,) = (option for option in arguments if option is not NoneType)
        return declared(only)
    if kind is Annotated:
        inner = declared(arguments[0])
        return inner._replace(keywords=(*inner.keywords, *arguments[1:]))
    return Declared(kind or annotation, arguments, ())
