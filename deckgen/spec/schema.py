"""The spec format. Validation, defaults, editor completion and the reference in the docs all come from here."""

from functools import cache

from deckgen.spec.bundled import bundled
from deckgen.spec.fields import (
    Schema,
    choice,
    flag,
    hex_colour,
    integer,
    listing,
    name,
    named,
    number,
    numbers,
    picture,
    record,
    settings,
    template,
    text,
    words,
)
from deckgen.spec.game_schemas import GAME_SCHEMAS, WAIVERS

FORMAT_VERSION = 1


@cache
def spec_schema() -> Schema:
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": "deckgen spec"} | record(
        "A deck for one game or several.",
        ("deckgen",),
        deckgen=choice("The version of this format.", FORMAT_VERSION),
        extends=text("A spec that this one overrides: a path from this file's folder, or `shipped`.", 1000),
        date=text("The date recorded in the PDFs. `SOURCE_DATE_EPOCH` overrides it.", default="2000-01-01")
        | {"pattern": r"^\d{4}-\d\d-\d\d$", "x-expects": "a date like 2026-12-25"},
        colours=named("Colours by name: a hex colour, or a mapping with `hex` and more.", _colour(), 64),
        cards=settings(
            "The cards of every game.",
            width_mm=number("Width after cutting.", 40, 200, default=63.5),
            height_mm=number("Height after cutting.", 55, 280, default=88.9),
            thickness_mm=number("Thickness of one card, which sizes the tuck box.", 0.1, 2, default=0.32),
        ),
        **{key: game() for key, game in GAME_SCHEMAS.items()},
        waive=WAIVERS | {"description": "Warnings that are not reported anywhere in the deck."},
        theme=_theme(),
        pictures=named("Your own vector pictures, each a list of layers.", listing("Layers.", _layer(), 200, 1), 200),
        vendors=named("Your own build targets, or changes to bundled ones.", _vendor(), 50),
        wording=settings(
            "Every printed label. An override may use the placeholders that its default has.",
            **{key: template("A printed label.", default=value) for key, value in bundled("wording").items()},
        ),
    )


def _colour() -> Schema:
    entry = record(
        "One colour.",
        ("hex",),
        hex=hex_colour("The colour on screens and home printers."),
        name=words("Its printed name. Defaults to its key."),
        cmyk=numbers("Ink percentages for the press, in place of converting `hex`.", 4, 0, 100),
        mark=picture("The mark on blocks of this colour, or `none`. Each colour gets its own by default"),
    )
    return entry | hex_colour("One colour.") | {"type": ["string", "object"]}


def _theme() -> Schema:
    themes = bundled("themes")
    return settings(
        "How the pages look.",
        base=choice("The bundled theme that the other keys adjust.", *themes, default="colour"),
        palette=settings(
            "Colours by role.", **{role: hex_colour("A palette colour.") for role in themes["colour"]["palette"]}
        ),
        fonts=settings(
            "Static TrueType files, by path from this file's folder.",
            display=text("Titles and numbers. Defaults to Playpen Sans.", 1000),
            body=text("Running text. Defaults to Fira Sans.", 1000),
            bold=text("Labels and terms. Defaults to Fira Sans SemiBold.", 1000),
        ),
        least_text_pt=number("Text shrinks to fit down to this size, and no further.", 4, 12, default=6),
        furniture=settings(
            "What is on a card besides its art. The base theme gives the defaults.",
            solid=flag("Solid frames and backgrounds; without them, outlines on white."),
            grid=flag("The grid behind towers."),
            block_list=flag("The blocks needed, under each tower."),
            ids=flag("Each blueprint's id."),
            corner_mm=number("The rounding of panels.", 0, 8),
        ),
    )


def _layer() -> Schema:
    paint = "`main`, `light` or `dark` (from the card's colour), `none`, a palette role or a hex colour"
    return record(
        "One layer: give one of `path`, `circle`, `ellipse`, `rect` and `use`.",
        path=text("SVG path data with the commands M, L, H, V, Q, C and Z.", 20_000),
        circle=numbers("x, y and radius.", 3, -1000, 1000),
        ellipse=numbers("x, y and two radii.", 4, -1000, 1000),
        rect=numbers("x, y, width, height and corner radius.", 5, -1000, 1000),
        use=picture("Draws another picture"),
        at=numbers("Moves the layer by x and y, scales it, and turns it by degrees.", 4, -1000, 1000),
        flip=flag("Reflects the layer about x = 50 first."),
        fill=name(f"{paint}. Defaults to `none`.") | {"x-refers": "paint"},
        stroke=name(f"{paint}. Defaults to `ink`.") | {"x-refers": "paint"},
        width=number("Width of the stroke. Defaults to 2.", 0.1, 50),
    )


def _vendor() -> Schema:
    return record(
        "One print-on-demand vendor.",
        name=words("The vendor's name. Defaults to the key."),
        delivers=choice("One PNG a face, or one PDF a deck. Defaults to `png`.", "png", "pdf"),
        card_mm=numbers("The card size that the preset is for. Without it, any.", 2, 40, 280),
        bleed_mm=number("Bleed on each side. Defaults to 3.175.", 0, 3.2),
        dpi=integer("Resolution of PNG files. Defaults to 300.", 72, 1200),
        backs=choice("`each` (default): a back for every card. `shared`: a folder for each back.", "each", "shared"),
        first=choice("The side that comes first in a PDF. Defaults to `front`.", "front", "back"),
        pdfx=choice("The flavour of PDF/X. Defaults to `x4`.", "x4", "x1a"),
        condition=text("A registered printing condition that an `x1a` file names in place of a profile."),
        ink_limit=integer("Total ink, in percent. Defaults to 300.", 200, 400),
        note=words("How to upload; written beside the files."),
    )
