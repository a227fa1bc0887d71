"""The fonts that a spec asks for, with the bundled ones after them, and which of them sets bold or italics."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from deckgen.diagnostics import Finding, invalid, quoted
from deckgen.spec.keys.type import USUAL_FONTS, FontSpec, font_in_style
from deckgen.spec.loader import Spec
from deckgen.text.fonts import DEFAULT_FONTS, SYMBOL_FONTS, Font, FontError, load_font
from deckgen.text.shaper import FontList
from deckgen.text.style import Look

_REGULAR, _BOLD, _DISPLAY = 400, 700, 800  # weights
_font_list = lru_cache(maxsize=32)(FontList)  # so that the preview need not shape every word again after a save


class Face(NamedTuple):
    """Fonts, and what is done to them for want of an italic or a bold one."""

    fonts: FontList
    is_slanted: bool = False
    is_thickened: bool = False


def face_for(look: Look, fonts: Mapping[str, FontList], usual: str) -> Face:
    font = look.font or usual
    if not (look.is_bold or look.is_italic):
        return Face(fonts[font])
    both, bold, italic = (fonts.get(font_in_style(font, style)) for style in ("bold-italic", "bold", "italic"))
    if look.is_bold and look.is_italic and both:
        return Face(both)
    if look.is_bold and bold:
        return Face(bold, look.is_italic)
    is_thickened = look.is_bold and font not in USUAL_FONTS  # the others of those are heavy already
    if look.is_italic and italic:
        return Face(italic, False, is_thickened)
    return Face(fonts[font], look.is_italic, is_thickened)


def chosen_fonts(spec: Spec) -> tuple[dict[str, FontList], list[Finding]]:
    """Loads the fonts of each name, with a finding for each font that cannot be used."""
    given = spec.shared.theme.fonts
    lists, findings = {}, []
    for name in dict.fromkeys([*USUAL_FONTS, *filter(given.get, given)]):
        role = "display" if name == "display" else "bold" if "bold" in name.split("-") else "body"
        chosen = []
        for entry in given.get(name, ()):
            try:
                chosen.append(_font(spec, entry, {"display": _DISPLAY, "bold": _BOLD, "body": _REGULAR}[role]))
            except FontError as error:
                message = f"the font {quoted(entry.file)} {error.reason}"
                findings.append(invalid("file", message, error.hint, entry.place))
        lists[name] = _with_bundled(chosen, role, spec)
        if name not in USUAL_FONTS and role == "body" and not findings and chosen[0].weights:
            bold = [load_font(spec.path_of(entry.file), entry.face, _BOLD) for entry in given[name]]
            lists.setdefault(font_in_style(name, "bold"), _with_bundled(bold, "bold", spec))
    return lists, findings


def _with_bundled(chosen: list[Font], role: str, spec: Spec) -> FontList:
    bundled = DEFAULT_FONTS[role], DEFAULT_FONTS["body" if role == "body" else "bold"], *SYMBOL_FONTS
    return _font_list((*chosen, *map(load_font, bundled)), spec.shared.language)


def _font(spec: Spec, entry: FontSpec, usual_weight: float) -> Font:
    font = load_font(spec.path_of(entry.file), entry.face, entry.weight or usual_weight)
    if entry.weight and not font.weights:
        raise FontError("has only one weight", "Remove `weight`, and name the file or `face` of the weight you want.")
    if entry.weight and font.weights and not font.weights[0] <= entry.weight <= font.weights[1]:
        raise FontError(f"has no weight {entry.weight}", "Give one from {:g} to {:g}.".format(*font.weights))
    font.subset([0])  # so that `check` finds what would stop a build
    return font
