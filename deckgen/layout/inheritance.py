"""Joins a layout with those that it extends."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckgen.diagnostics import KeyPath
from deckgen.diagnostics.finding import LayoutError
from deckgen.scene.paths import Box
from deckgen.spec.keys.layers import FaceLayerSpec
from deckgen.spec.keys.layouts import CutSpec, LayoutSpec

KINDS = ("text", "picture", "shape", "group", "stack", "layout", "part")
KEYS_OF_ALL = ("id", "box", "height_mm", "inside", "when", "unless", "hide", "turn", "both_ways", "opacity", "shadow")
# From a stack to each text in it that does not give its own.
PASSED_TO_WORDS = ("colour", "font", "size_pt", "leading", "align", "wrap", "hyphenate", "capitals", "keywords")


class Layer(NamedTuple):
    spec: FaceLayerSpec
    places: Mapping[str, KeyPath]  # of the keys that a designer wrote

    def at(self, key: str = "") -> KeyPath:
        return self.places.get(key) or self.spec.place

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if kind in self.spec.given)


class Contents(NamedTuple):
    """What a layout, a group or a stack holds."""

    ancestry: Sequence[LayoutSpec]  # the layouts that it was written in
    layers: Sequence[Layer]
    cuts: Mapping[str, CutSpec] = {}
    boxes: Mapping[str, Box] = {}  # that are placed by hand


def joined(ancestry: Sequence[LayoutSpec], scale: float) -> Contents:
    cuts: dict[str, CutSpec] = {}
    boxes: dict[str, Box] = {}
    layers: dict[object, Layer] = {}
    for layout in ancestry:
        cuts |= layout.cuts
        boxes |= {name: checked_box(box, layout.place_of("boxes", name)) for name, box in layout.boxes.items()}
        for spec in layout.layers:
            layer = _layer(_scaled(spec, scale) if layout.scales else spec)
            name = spec.id or object()
            layers[name] = _laid_over(layer, layers[name]) if name in layers else layer
    for layer in layers.values():
        _check_kind(layer, [name for name in layers if isinstance(name, str) and name != layer.spec.id])
    return Contents(ancestry, list(layers.values()), cuts, boxes)


def contents_of(holder: Layer, ancestry: Sequence[LayoutSpec]) -> Contents:
    """Gives the layers of a group or a stack."""
    layers = [_layer(spec) for spec in holder.spec.group or holder.spec.stack]
    for layer in layers:
        _check_kind(layer, ())
    if holder.spec.stack:
        passed = holder.spec.changed(given=holder.spec.given.intersection(PASSED_TO_WORDS))
        usual = Layer(passed, {key: at for key, at in holder.places.items() if key in passed.given})
        layers = [_laid_over(layer, usual) if layer.kind == "text" else layer for layer in layers]
    return Contents(ancestry, layers)


def checked_box(written: Sequence[float], at: KeyPath, may_be_flat: bool = False) -> Box:
    shorter, longer = sorted(written[2:])
    if shorter < 0 or (longer if may_be_flat else shorter) == 0:
        raise LayoutError("the box has no width or no height", "Give left, top, width and height.", at)
    return Box(*map(float, written))


def _layer(spec: FaceLayerSpec) -> Layer:
    return Layer(spec, {key: spec.place_of(key) for key in spec.given if spec.place})


def _scaled(spec: FaceLayerSpec, scale: float) -> FaceLayerSpec:
    return spec.changed(
        size_pt=spec.size_pt * scale if "size_pt" in spec.given else spec.size_pt,
        corner_mm=tuple([radius * scale for radius in spec.corner_mm]),
        group=tuple([_scaled(inner, scale) for inner in spec.group]),
        stack=tuple([_scaled(inner, scale) for inner in spec.stack]),
    )


def _check_kind(layer: Layer, inherited: Sequence[str]) -> None:
    if len(layer.spec.given.intersection(KINDS)) != 1:
        hint = f"Give one of: {', '.join(KINDS)}."
        if layer.spec.id and inherited:
            hint += f" To change an inherited layer, give its id: {', '.join(inherited)}."
        raise LayoutError("a layer must be exactly one thing", hint, layer.at())


def _laid_over(layer: Layer, base: Layer) -> Layer:
    """Lays a layer over the one that it inherits. One that says what it is stops being what the base was."""
    other_kinds = set(KINDS) - layer.spec.given if layer.spec.given.intersection(KINDS) else set()
    inherited = base.spec.changed(given=base.spec.given - other_kinds)
    # What was written for another kind of layer is no fault of this one.
    kept = KEYS_OF_ALL if other_kinds & base.spec.given else base.places
    places = {key: at for key, at in base.places.items() if key in kept}
    return Layer(layer.spec.laid_over(inherited), {**places, **layer.places})
