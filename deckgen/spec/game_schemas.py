"""Each game's part of the spec format."""

from deckgen.diagnostics.rules import DECK_RULES
from deckgen.spec.bundled import bundled
from deckgen.spec.fields import (
    Schema,
    choice,
    colour,
    flag,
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
from deckgen.spec.limits import MAX_ENTRIES

MAX_TOWER_BLOCKS = 64

WAIVERS = listing(
    "Warnings that are not reported for this card.",
    choice("A warning's code.", *(code for code, rule in DECK_RULES.items() if rule.severity == "warning")),
    50,
)
_ID = text("Tells this entry from the others in its list; `extends` matches entries by it.", 100)


def _flip_or_flop() -> Schema:
    defaults = bundled("games")["flip_or_flop"]
    shape, block_colour = name("A key of `shapes`."), name("A key of `colours`.")
    return record(
        "Flip or Flop: two teams copy block towers through reversing goggles.",
        ("shapes", "blocks", "levels"),
        **_box_facts(defaults),
        rounds=integer("Rounds in a game.", 1, 30, default=defaults["rounds"]),
        unit_mm=number("The length of one unit. Other lengths are in units.", 1, 1000, default=30),
        depth=number("The depth of every block.", 0.01, 100, default=1),
        min_margin_mm=number("The least margin that a tower must keep while it is built.", 0, 1000, default=3),
        shapes=named("Block shapes by name.", _shape(), 256),
        blocks=listing(
            "The pool that both teams build from.",
            record(
                "Some blocks of one shape and colour.",
                ("shape", "colour", "count"),
                shape=shape,
                colour=block_colour,
                count=integer("How many.", 0, 10_000),
            ),
            1000,
            1,
        ),
        levels=listing("The piles, easiest first.", _level(), 50, 1),
        scoring=settings(
            "How difficulty is scored.",
            model=choice("The version of the scoring model. A later release keeps every version.", 1, default=1),
            weights=settings(
                "Points for each unit of each part.",
                **{part: number(p["reason"], 0, 1000, default=p["weight"]) for part, p in bundled("scoring").items()},
            ),
        ),
        teams=listing("The teams. Each gets one of every cheat card.", _emblem_holder("team"), 8),
        cheats=listing("The kinds of cheat card.", _action_card(), 50),
        muddles=listing("The muddle cards.", _action_card(), 200),
        blueprints=listing(
            "The towers.",
            record(
                "One blueprint card.",
                ("id", "level", "blocks"),
                id=_ID,
                name=words("The tower's printed name."),
                level=integer("The `number` of its level.", 0, 999),
                difficulty=number("Its score, which must agree with the computed one.", 0, 1e6),
                waive=WAIVERS,
                blocks=listing("Its blocks.", _placed_block(shape, block_colour), MAX_TOWER_BLOCKS, 1),
            ),
            MAX_ENTRIES,
        ),
        booklet=_booklet(
            (
                "contents",
                "card",
                "mirrored",
                "set-up",
                "example",
                "judging",
                "cheats",
                "muddles",
                "round",
                "score-sheet",
            ),
            ("blueprints", "cheats", "muddles", "closed-levels"),
        ),
    )


def _shape() -> Schema:
    return record(
        "One shape, seen from the front.",
        ("kind", "width", "height"),
        kind=name("Its kind of outline.", examples=["box", "cylinder", "triangle", "wedge", "arch", "half_round"]),
        width=number("Its width. A cylinder's must equal `depth`.", 0.01, 100),
        height=number("Its height. A half round's must be half its width.", 0.01, 100),
        opening=number("The width of an arch's opening. Defaults to half the arch's.", 0.01, 100),
        name=words("Its printed name. Defaults to its key."),
    )


def _level() -> Schema:
    return record(
        "One pile.",
        ("number",),
        number=integer("The number on its backs.", 0, 999),
        cards=integer("How many blueprints it must have. `generate` makes 16 without it.", 0, MAX_ENTRIES),
        difficulty=numbers("The lowest and highest score allowed.", 2, 0, 1e6),
        cheats=flag("Whether cheats may be played, so that its cards can meet the level below.", default=True),
        blocks=integer(
            "Blocks in each tower that `generate` makes. Defaults to `number` where levels run from 3 to 12.", 2, 24
        ),
        scale_mm=number("The printed size of one unit. Defaults to the largest at which every tower fits.", 0.1, 100),
        colour=colour("The colour of its cards"),
    )


def _placed_block(shape: Schema, block_colour: Schema) -> Schema:
    return record(
        "One block of a tower.",
        ("shape", "colour", "x"),
        shape=shape,
        colour=block_colour,
        x=number("Its left edge, after `flip` and `turn`.", -10_000, 10_000),
        y=number("Its bottom edge. Without it, the block drops onto those listed before it.", -10_000, 10_000),
        flip=flag("Reflects it left to right.", default=False),
        turn=choice("Then turns it anticlockwise, in degrees.", 0, 90, 180, 270, default=0),
    )


def _action_card() -> Schema:
    return record(
        "One card.",
        ("id", "name", "text"),
        id=_ID,
        name=words("Its title."),
        text=words("What it does, briefly."),
        detail=words("More about it, for the booklet only."),
        picture=picture("What a non-reader sees"),
    )


def _emblem_holder(what: str) -> Schema:
    return record(
        f"One {what}.",
        ("id", "colour"),
        id=_ID,
        name=words("Its printed name. Defaults to its id."),
        colour=colour("Its colour"),
        emblem=picture("Its emblem. Each gets its own by default"),
    )


def _heads_up() -> Schema:
    defaults = bundled("games")["heads_up"]
    half = record(
        "Half a head.",
        ("id", "colour"),
        id=_ID,
        colour=colour("Its colour"),
        picture=picture("Its drawing, 100 wide and 70 high. The bundled ones are used in turn by default"),
    )
    head = record(
        "One head.",
        ("id", "top", "bottom"),
        id=_ID,
        name=words("Its printed name."),
        top=text("The id of its top."),
        bottom=text("The id of its bottom."),
    )
    return record(
        "Heads Up!: players remember a board of mixed-up heads.",
        ("tops", "bottoms", "sets"),
        **_box_facts(defaults),
        tokens=integer("Tokens in the box.", 0, 500, default=defaults["tokens"]),
        target=integer("The usual number of tokens to play to.", 1, 100, default=defaults["target"]),
        tops=listing("The top halves.", half, 8, 1),
        bottoms=listing("The bottom halves.", half, 8, 1),
        heads=listing("The heads of one set. Defaults to every pairing, unnamed.", head, 64),
        sets=listing("One set of cards for each player.", _emblem_holder("set"), 24, 1),
        reference=record(
            "A reference card with every head and the scoring. Not printed if left out.",
            ("name", "text"),
            name=words("Its title."),
            text=words("The scoring, briefly."),
        ),
        booklet=_booklet(
            ("contents", "heads", "folding", "games", "set-up", "swap", "copy", "winning", "score-sheet"),
            ("reference",),
        ),
    )


def _box_facts(defaults: Schema) -> dict[str, Schema]:
    players = listing("The fewest and most players.", integer("Players.", 1, 99), 2, 2)
    return {
        "title": words("The game's printed name.", default=defaults["title"]),
        "tagline": words("One line for the cover and the box.", default=defaults["tagline"]),
        "players": players | {"default": defaults["players"]},
        "age": integer("The youngest age.", 3, 99, default=defaults["age"]),
        "minutes": integer("The length of a game. Not printed if 0.", 0, 999, default=defaults["minutes"]),
    }


def _booklet(figures: tuple[str, ...], parts: tuple[str, ...]) -> Schema:
    needs = choice("Leaves this out of a deck that lacks the part named.", *parts)
    term = record(
        "A bold term and its explanation.",
        ("term", "text"),
        id=_ID,
        term=template("The term."),
        text=template("The explanation."),
        needs=needs,
    )
    step = record("One step: text, or a mapping.", ("text",), text=template("The step."), needs=needs)
    section = record(
        "One section; its parts are printed in this order.",
        ("id",),
        id=_ID,
        heading=template("Its heading."),
        text=template("Paragraphs, one to a line."),
        figure=choice("A picture drawn from the deck.", *figures),
        steps=listing("Numbered steps.", step | template("One step.") | {"type": ["string", "object"]}, 100),
        terms=listing("Terms and their explanations.", term, 100),
        note=template("A boxed note."),
        needs=needs,
        new_page=flag("Starts a new page.", default=False),
        on_back=flag("Goes on the back cover.", default=False),
    )
    return listing("The rules booklet. Defaults to that of the shipped deck.", section, 100, 1)


GAME_SCHEMAS = {"flip_or_flop": _flip_or_flop, "heads_up": _heads_up}
