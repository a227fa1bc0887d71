"""Warns of a font that nothing names, since its own name may be misspelt."""

from collections.abc import Iterator

from deckgen.diagnostics import Finding, did_you_mean, quoted
from deckgen.spec.keys.shared import SharedSpec
from deckgen.spec.keys.type import FONT_STYLES, USUAL_FONTS, font_in_style
from deckgen.spec.schema.json_schema import Schema, walk
from deckgen.spec.yaml.tree import Plain


def unused_font_findings(spec: SharedSpec, written: Plain, schema: Schema) -> Iterator[Finding]:
    if spec.theme.fonts.keys() <= {*USUAL_FONTS, *FONT_STYLES}:
        return
    named = {value for _, value, declared in walk(written, schema) if declared.get("x-refers") == "font"}
    families = sorted({*USUAL_FONTS, *named})
    used = [*families, *(font_in_style(font, style) for font in families for style in FONT_STYLES)]
    for name in spec.theme.fonts:
        if name not in used:
            hint = did_you_mean(name, used) or f"Give a layer `font: {name}`, or remove it."
            yield Finding("idle-key", f"nothing uses the font {quoted(name)}", hint, spec.theme.place_of("fonts", name))
