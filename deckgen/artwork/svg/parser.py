"""From bytes to a tree of SVG's own elements, without namespaces. Nothing outside the file is read."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from deckgen.artwork.limits import MAX_SVG_BYTES, MAX_SVG_DEPTH, MAX_SVG_ELEMENTS, ArtError

SVG = "http://www.w3.org/2000/svg"
SIMPLIFY = "Simplify it, or export it as a PNG."

_KEPT_ATTRIBUTES = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
_LONGEST_ENTITY = 2000  # Illustrator's hold a namespace or a style


def parse(data: bytes) -> Element:
    """Reads an SVG's tree. An element of another namespace has an empty tag."""
    if data.count(b"<") - data.count(b"</") > MAX_SVG_ELEMENTS:
        raise too_many_elements()
    builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator=" ")
    depth, references = 0, data.count(b"&")

    def start(name: str, written: dict[str, str]) -> None:
        nonlocal depth
        if (depth := depth + 1) > MAX_SVG_DEPTH:
            raise too_deep()
        space, _, tag = name.rpartition(" ")
        for key in [key for key in written if " " in key]:
            value = written.pop(key)
            if key in _KEPT_ATTRIBUTES:
                written.setdefault(_KEPT_ATTRIBUTES[key], value)
        builder.start(tag if space in (SVG, "") else "", written)

    def end(_: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end("")

    def entity(_name: str, _is_parameter: bool, value: str | None, *_: str | None) -> None:
        if value is None:
            raise ArtError("has an XML entity that names another file, which is never read")
        if "&" in value or "<" in value or len(value) > _LONGEST_ENTITY or len(value) * references > MAX_SVG_BYTES:
            raise ArtError("has an XML entity that is more than a short piece of text")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler, parser.buffer_text = builder.data, entity, True
    try:
        parser.Parse(data.lstrip(), True)
    except expat.ExpatError as error:
        raise ArtError(f"is damaged at line {error.lineno}: {expat.ErrorString(error.code)}") from error
    except (ValueError, LookupError) as error:
        raise ArtError("is in an encoding that cannot be read", "Save it as UTF-8.") from error
    if (root := builder.close()).tag != "svg":
        raise ArtError("is not a PNG, JPEG or SVG file")
    return root


def too_many_elements() -> ArtError:
    return ArtError(f"draws more than {MAX_SVG_ELEMENTS:,} elements, which is the limit", SIMPLIFY)


def too_deep() -> ArtError:
    return ArtError(f"nests more than {MAX_SVG_DEPTH} deep, which is the limit", SIMPLIFY)
