"""Checks the columns and parts that a layer names, and reads its conditions. A bundled layer may name any column."""

from collections.abc import Collection

from deckgen.diagnostics import quoted, suggest
from deckgen.diagnostics.finding import LayoutError
from deckgen.i18n.placeholders import template_findings, with_column_keys
from deckgen.layout.inheritance import Layer
from deckgen.layout.layers import OURS, LayerArt
from deckgen.tables.expressions import Expression


def conditions_of(layer: Layer, columns: Collection[str]) -> tuple[Expression | None, Expression | None]:
    """Reads its `when` and its `unless`."""
    when, unless = (
        Expression(written, columns if key in layer.places else [written], layer.at(key)) if written else None
        for key, written in (("when", layer.spec.when), ("unless", layer.spec.unless))
    )
    return when, unless


def check_names(art: LayerArt, columns: Collection[str], parts: Collection[str]) -> None:
    layer = art.layer
    if (part := art.spec.part) and part not in parts:
        hint = suggest(part, parts) if parts else "Only a bundled game's own layouts have parts."
        raise LayoutError(f"there is no part {quoted(part)} here", hint, layer.at("part"))
    for key, text in art.texts.items():
        for column in text.columns if key.partition(".")[0] in layer.places else ():
            if column not in columns:
                alike = [name for name in columns if name.startswith(OURS) == column.startswith(OURS)]
                raise LayoutError(f"there is no column {quoted(column)}", suggest(column, alike), text.at)
    if "text" in layer.places:
        template, at = with_column_keys(art.spec.text or ""), layer.at("text")
        if finding := next(iter(template_findings(template, columns, art.theme.say.language, at)), None):
            raise LayoutError(finding.message, finding.hint, at)
