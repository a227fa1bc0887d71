"""The schema that the page makes its controls from, with what this spec offers for each key."""

from collections.abc import Mapping, Sequence
from itertools import islice

from deckgen.preview.layout_editor.faces import Faces
from deckgen.spec.layer_changes import HOLDERS, layer_schema
from deckgen.spec.named_files import ART_SUFFIXES
from deckgen.spec.schema.json_schema import Schema

_MOST_FILES = 300
_OF_COLOURS = ("colour", "fill", "stroke", "gradient")
_SHADES = ("main", "light main", "wash main", "dark main", "strong main", "on main", "none")


def controls(faces: Faces, columns: Sequence[str]) -> Mapping[str, Schema]:
    spec, theme = faces.project.spec, faces.theme
    cells = [f"{{{column}}}" for column in columns]
    near = (
        file
        for pattern in ("*", "*/*")
        for file in spec.path.parent.glob(pattern)
        if file.suffix.lower() in ART_SUFFIXES
    )
    files = sorted(file.relative_to(spec.path.parent).as_posix() for file in islice(near, _MOST_FILES))
    offers = {
        "text": cells,
        "repeat": cells,
        "when": columns,
        "unless": columns,
        "picture": [*cells, *files, *sorted(theme.picture_names)],
        "layout": [*spec.shared.layouts, *cells],
        "font": list(theme.setter.fonts),
        **dict.fromkeys(_OF_COLOURS, (*_SHADES, *theme.colours, *cells)),
    }

    def with_offers(keys: Mapping[str, Schema]) -> dict[str, Schema]:
        return {
            name: {
                **schema,
                "offers": offers.get(name, ()),
                "isColour": name in _OF_COLOURS,
                **({"properties": with_offers(schema["properties"])} if "properties" in schema else {}),
            }
            for name, schema in keys.items()
            if name not in HOLDERS
        }

    return with_offers(layer_schema(spec)["properties"])
