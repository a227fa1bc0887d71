"""Writes plain values as YAML, in the form that a person would type."""

from functools import partial
from typing import Any

import yaml

from deckgen.scene.lengths import Length


class WithPoint(float):
    """A number that keeps its decimal point even if it is whole."""


class OneLine(dict[str, object]):
    """A mapping that is written in braces, though it holds lists."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)  # indent lists under their key

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    risky = not text.isprintable() or any(sign in text for sign in "#{") or text[:1] in "“„‘”"
    return dumper.represent_scalar("tag:yaml.org,2002:str", str(text), '"' if risky else None)


_Dumper.add_multi_representer(str, _text)
_Dumper.add_representer(str, _text)
_Dumper.add_representer(OneLine, lambda dumper, keys: dumper.represent_mapping("tag:yaml.org,2002:map", keys, True))
_Dumper.add_representer(WithPoint, lambda dumper, number: dumper.represent_float(float(number)))
_Dumper.add_representer(Length, lambda dumper, length: _text(dumper, length.text))
_Dumper.add_representer(
    float, lambda dumper, n: dumper.represent_int(int(n)) if n.is_integer() else dumper.represent_float(n)
)
_dump = partial(yaml.dump, Dumper=_Dumper, sort_keys=False, allow_unicode=True)


def as_yaml(data: Any) -> str:
    return str(_dump(data, default_flow_style=None, width=116))


def on_one_line(data: object) -> str:
    """Gives YAML that is fit to stand in brackets or outside them."""
    return str(_dump([data], default_flow_style=True, width=2**30))[1:-2]
