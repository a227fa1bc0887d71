"""Which keys each kind of layer takes, so that none is accepted and then ignored."""

from collections.abc import Iterator

from deckgen.diagnostics import Finding
from deckgen.layout.inheritance import KEYS_OF_ALL, KINDS, PASSED_TO_WORDS
from deckgen.layout.layers import LayerArt
from deckgen.layout.shape_layer import OUTLINES, POLYGONS, RECTANGLES
from deckgen.text.spelling import can_hyphenate

_OF_BOXES = (*KEYS_OF_ALL, "fill", "stroke", "stroke_mm", "corner_mm", "padding_mm")
_OF_DRAWINGS = (*_OF_BOXES, "repeat", "gap_mm", "align", "valign")
_OF_PICTURES = (*_OF_DRAWINGS, "dash_mm", "colour", "fit", "focus", "mirror")
_OF_GROUPS = (*_OF_BOXES, "dash_mm", "colour", "markup", "cells")
_KEYS = {
    "text": (*_OF_DRAWINGS, *PASSED_TO_WORDS, "mirror", "markup", "same_size"),
    "picture": _OF_PICTURES,
    "shape": (*_OF_DRAWINGS, "dash_mm", "sides", "points", "depth"),
    "part": KEYS_OF_ALL,
    "group": _OF_GROUPS,
    "stack": (*_OF_GROUPS, *PASSED_TO_WORDS, "valign", "gap_mm", "same_size"),
    "layout": (*_OF_PICTURES, *_OF_GROUPS),  # which may name a picture
    "placed layout": _OF_GROUPS,
}
_NOUNS = {"text": "words", "placed layout": "a layout"}
_SHAPES_WITH = {"sides": ("polygon", "star"), "points": ("polygon", "line"), "depth": ("star",)}


def keys_of(kind: str) -> list[str]:
    return list(dict.fromkeys(_KEYS[kind]))


def idle_keys(art: LayerArt, kind: str) -> Iterator[Finding]:
    """The designer's keys that mean nothing for that kind of layer, or that its other keys leave nothing to do."""
    for key, at in sorted(art.layer.places.items()):
        if key not in (*_KEYS[kind], *KINDS):
            hint = "Use `fill`." if key == "colour" and kind == "shape" else ""
            yield Finding("idle-key", f"`{key}` means nothing for {_NOUNS.get(kind, f'a {kind}')}", hint, at)
        elif reason := _why_idle_in_place(key, art) or _WHY_IDLE.get(kind, lambda *_: None)(key, art):
            yield Finding("idle-key", f"`{key}` changes nothing here, since {reason}", at=at)


def _why_idle_in_place(key: str, art: LayerArt) -> str | None:
    spec = art.spec
    is_in_stack = art.placing.is_in_stack
    if key == "height_mm" and (not is_in_stack or spec.text is not None):
        return "words take the height that they need" if is_in_stack else "the layer is not in a `stack`"
    if is_in_stack and key in ("box", "same_size", *(["valign"] if spec.text is not None else [])):
        return "its stack decides that"
    is_for_several = key == "gap_mm" or (key == "align" and spec.align == "justify")
    if is_for_several and spec.text is None and not (spec.stack or spec.repeat):
        return "the layer has no `repeat`"
    if key == "corner_mm" and spec.stack and not (spec.fill or art.has_stroke):
        return "the stack has no `fill` or `stroke` to round"
    if key == "dash_mm" and not art.has_stroke:
        return "the layer has no `stroke`"
    return None


def _why_idle_for_words(key: str, art: LayerArt) -> str | None:
    spec = art.spec
    if key == "corner_mm" and any(spec.corner_mm) and not spec.fill:
        return "the words have no `fill`, and so no patch to round"
    needs_lines = (key == "hyphenate" and spec.hyphenate) or (key == "align" and spec.align == "justify")
    if (needs_lines or key == "gap_mm") and not (spec.wrap or spec.repeat):
        return "the words keep to one line"
    if key == "hyphenate" and spec.hyphenate and not can_hyphenate(language := art.theme.say.language):
        return f"deckgen cannot hyphenate the language {language}"
    return None


def _why_idle_for_shape(key: str, art: LayerArt) -> str | None:
    spec = art.spec
    if key in _SHAPES_WITH and spec.shape not in _SHAPES_WITH[key]:
        return f"it is for a {' or a '.join(_SHAPES_WITH[key])}"
    if key in ("box", "align", "valign") and spec.shape in OUTLINES:
        return "the shape follows the cut; `padding_mm` moves it in"
    if key in ("sides", "align", "valign") and spec.points and not spec.repeat:
        return "the shape has its own `points`"
    if key == "corner_mm" and any(spec.corner_mm) and spec.shape not in (*RECTANGLES, *POLYGONS):
        return "the shape has no corners"
    if key in ("align", "valign") and spec.shape in (*RECTANGLES, "ellipse") and not spec.repeat:
        return "the shape fills its box"
    if spec.shape == "line" and key == ("align" if art.box.width >= art.box.height else "valign") and not spec.repeat:
        return "the line runs from end to end of its box"
    if key == "fill" and spec.shape == "line" and spec.stroke:
        return "`stroke` colours the line"
    return _why_idle_at_the_cut(key, art) if spec.shape in RECTANGLES else None


def _why_idle_for_picture(key: str, art: LayerArt) -> str | None:
    spec = art.spec
    if key == "colour" and art.layer.at("fill")[:-1] == art.layer.at(key)[:-1] and spec.fill:
        return "`fill` colours the picture"
    if key == "focus" and spec.fit == "contain":
        return "all of the picture is shown"
    return _why_idle_at_the_cut(key, art)


def _why_idle_at_the_cut(key: str, art: LayerArt) -> str | None:
    spec = art.spec
    is_solid = spec.shape in ("rect", "panel") and not (art.has_stroke or spec.inside or spec.turn % 90)
    if key == "shadow" and art.fills_face and is_solid:
        return "the layer covers the whole card"
    if key == "corner_mm" and any(spec.corner_mm) and art.fills_face and not art.has_stroke and spec.fit != "contain":
        return "the layer runs past the cut, and the cutter rounds a card's corners"
    return None


_WHY_IDLE = {
    "text": _why_idle_for_words,
    "shape": _why_idle_for_shape,
    "picture": _why_idle_for_picture,
    "layout": _why_idle_for_picture,
}
