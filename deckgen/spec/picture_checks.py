"""Faults in a spec's own pictures that their declaration cannot express."""

from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from deckgen.diagnostics import Finding, invalid, quoted
from deckgen.scene import path_data
from deckgen.spec.keys.shared import LayerSpec, SharedSpec
from deckgen.spec.library import Library
from deckgen.spec.named_files import is_art_file
from deckgen.spec.schema.records import where_readable

MAX_LAYERS = 2000  # in one picture, counting those of the pictures that it uses
MAX_NESTING = 8
_FORMS = ("path", "circle", "ellipse", "rect", "use")


def picture_findings(spec: SharedSpec, library: Library) -> Iterator[Finding]:
    with where_readable():
        for layers in spec.pictures.values():
            for layer in layers:
                with where_readable():
                    yield from _layer_findings(layer)
        if spec.pictures:
            yield from _nesting_findings({**library.pictures, **spec.pictures})


def _layer_findings(layer: LayerSpec) -> Iterator[Finding]:
    if len(layer.given.intersection(_FORMS)) != 1:
        yield invalid("layout", "a layer must be exactly one thing", f"Give one of: {', '.join(_FORMS)}.", layer.place)
    elif layer.fit and not is_art_file(layer.use or ""):
        yield invalid("layout", "`fit` is only for a layer that uses a file", "Remove it.", layer.place_of("fit"))
    elif layer.path is not None:
        try:
            path_data.parse(layer.path)
        except ValueError as error:
            hint = "Copy the whole `d` of an SVG path."
            yield invalid("wrong-value", f"the path {error}", hint, layer.place_of("path"))


def _nesting_findings(pictures: Mapping[str, Sequence[LayerSpec]]) -> Iterator[Finding]:
    uses = {name: [layer.use for layer in layers if layer.use] for name, layers in pictures.items()}
    layer_count: dict[str, int] = {}
    depth: dict[str, int] = {}
    try:
        for name in TopologicalSorter(uses).static_order():
            used = uses.get(name, [])
            layer_count[name] = len(pictures.get(name, ())) + sum(layer_count[other] for other in used)
            depth[name] = 1 + max((depth[other] for other in used), default=0)
            if layer_count[name] > MAX_LAYERS or depth[name] > MAX_NESTING:
                message = f"the picture {quoted(name)} is past the limit of {MAX_LAYERS} layers, {MAX_NESTING} deep"
                yield invalid("limit", message, "Use fewer pictures inside pictures.", ("pictures", name))
                return
    except CycleError as error:
        cycle = error.args[1]
        message = f"pictures use each other: {' -> '.join(cycle)}"
        yield invalid("layout", message, "Remove a `use`.", ("pictures", cycle[0]))
