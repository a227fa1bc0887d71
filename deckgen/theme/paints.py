"""A colour as a layout or a cell names it: `main`, `navy`, `#c8102e`, `light main`, `on gold`."""

from collections.abc import Callable, Mapping

from deckgen.diagnostics import KeyPath, did_you_mean, quoted
from deckgen.diagnostics.finding import LayoutError
from deckgen.scene.colour import Colour, contrast
from deckgen.scene.web_colours import web_colour, web_colour_names
from deckgen.theme.palette import Palette

LIGHT, DARK = 0.6, 0.28  # of white, and of black
_VARIANTS: Mapping[str, Callable[[Palette, Colour], Colour | None]] = {
    "light": lambda _, colour: colour.tint(LIGHT),
    "dark": lambda _, colour: colour.shade(DARK),
    "strong": lambda _, colour: colour.on_white,
    "on": lambda palette, colour: max(palette.paper, palette.ink, key=lambda pen: contrast(pen, colour)),
    "legible": Palette.legible,
    "field": Palette.field,
    "wash": Palette.wash,
    "edge": Palette.edge,
    "on-field": Palette.on,
    "accent": Palette.accent,
}


def paint(palette: Palette, written: str, main: Colour, at: KeyPath) -> Colour | None:
    """Reads a colour, which is None for `none` and for an empty cell."""
    name, variants = written.strip().lower(), []
    while name not in palette.colours and name.partition(" ")[0] in _VARIANTS:
        variant, _, name = name.partition(" ")
        variants.append(variant)
        name = name.strip() or "main"
    colour = None if name in ("", "none") else main if name == "main" else _named(palette, name, at)
    for variant in reversed(variants):
        colour = colour and _VARIANTS[variant](palette, colour)
    return colour


def _named(palette: Palette, name: str, at: KeyPath) -> Colour:
    if colour := palette.colours.get(name) or web_colour(name):
        return colour
    hint = did_you_mean(name, [*palette.colours, *web_colour_names()])
    hint = hint or 'Define it under `colours`, or write it like "#c8102e".'
    raise LayoutError(f"there is no colour {quoted(name)}", hint, at)
