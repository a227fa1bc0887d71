"""The code, reason and remedy of each rule that Flip or Flop adds."""

from deckgen.diagnostics.rules import KeyPath, error, warning


def _keys(*names: str) -> tuple[KeyPath, ...]:
    return tuple(("flip_or_flop", name) for name in names)


# What can break a rule in a tower that is inherited, the likeliest first.
_GEOMETRY = _keys("shapes", "blueprints", "tolerance_mm")
_MARGINS = _keys("min_margin_mm", "unit_mm", "shapes")
_POOL = _keys("blocks", "levels", "blueprints")
_LIKENESS = (("colours",), *_keys("blocks", "shapes"))
_SCALE = (*_keys("levels"), ("cards",), *_keys("shapes", "blueprints"), ("theme", "furniture"))
_PILES = _keys("blueprints", "levels")
_SCORES = _keys("scoring", "unit_mm", "min_margin_mm", "shapes", "blueprints", "levels")

OVERLAP = error(
    "overlap",
    "Two blocks share space, or a block is sunk in the table.",
    "Move one of them, or leave out its `y` so that it drops into place.",
    _GEOMETRY,
)
FLOATING = error(
    "floating",
    "A block touches nothing below it.",
    "Leave out its `y` so that it drops, or put a block under it.",
    _GEOMETRY,
)
NO_FLAT_SUPPORT = error(
    "no-flat-support",
    "A block rests only on a slope, point or curve, or on one of its own.",
    "Turn or move it so that a flat face lies on a flat face.",
    _GEOMETRY,
)
UNSTABLE = error(
    "unstable",
    "The tower falls.",
    "Move the block towards its support, or weigh down its other end.",
    _GEOMETRY,
)
WOBBLY = error(
    "wobbly",
    "The tower stands, but a small slip in placing would topple it.",
    "Move the block further onto its support.",
    _MARGINS,
)
TIPPY = warning(
    "tippy",
    "The finished tower topples if the table is tipped a little, so a knock would bring it down.",
    "Make it lower, or put a wider or deeper face under the block that goes first.",
    _keys("min_tilt_deg", "levels", "depth", "shapes"),
)
NO_BUILD_ORDER = error(
    "no-build-order",
    "The tower stands, but cannot be built one block at a time from above.",
    "Let each block stand before the blocks above it are added.",
    _MARGINS,
)
UNDECIDED = error(
    "undecided",
    "The solver, or the search for a build order, gave no answer, so the tower is not proven.",
    "Use fewer blocks that depend on a counterweight.",
    _MARGINS,
)
NOT_ENOUGH_BLOCKS = error(
    "not-enough-blocks",
    "A card needs more of a block than the pool holds.",
    "Use another block, or raise its count in the pool.",
    _POOL,
)
BLOCK_CLASH = error(
    "block-clash",
    "Two cards that can be built at once need more of a block than the pool holds.",
    "Use another block on one of them, or raise its count in the pool.",
    _POOL,
)
TOO_MANY_TEAMS = warning(
    "too-many-teams",
    "The pool is too small for every team to build at once, so the booklet has them take turns.",
    "Add blocks, or remove teams.",
    _keys("teams", "blocks", "blueprints"),
)
DUPLICATE = error(
    "duplicate",
    "Two cards show the same tower.",
    "Change or remove one of them.",
    _GEOMETRY,
)
MIRROR_TWIN = error(
    "mirror-twin",
    "Two towers are mirror images, so the mirrored deck repeats a card.",
    "Change or remove one of them.",
    _GEOMETRY,
)
NEAR_TWIN = warning(
    "near-twin",
    "Two towers have nearly the same outline and colours, or are nearly mirror images.",
    "Change the outline of one of them.",
    _GEOMETRY,
)
SYMMETRIC = warning(
    "symmetric",
    "A tower is its own mirror image, so the goggles have nothing to confuse.",
    "Move a block off centre, or change a colour on one side.",
    _GEOMETRY,
)
LOOK_ALIKE = warning(
    "look-alike",
    "Two kinds of block look the same from the front.",
    "Give one of them another size or colour, or print them larger.",
    _LIKENESS,
)
FINE_OFFSET = warning(
    "fine-offset",
    "Two edges are so nearly in line that the card cannot show the difference.",
    "Line the edges up, or move them clearly apart.",
    _SCALE,
)
CARD_COUNT = error(
    "card-count",
    "A level has more or fewer blueprints than it declares.",
    "Add or remove blueprints, change the level's `cards`, "
    "or fill it with `deckgen generate SPEC --seed 1 --keep all -o filled.yaml`.",
    _PILES,
)
EMPTY_LEVEL = warning(
    "empty-level",
    "A level has no blueprints.",
    "Give it blueprints, remove it, or fill it with `deckgen generate SPEC --seed 1 --keep all -o filled.yaml`.",
    _PILES,
)
DIFFICULTY_BAND = error(
    "difficulty-band",
    "A blueprint scores outside its level's band.",
    "Change the tower, move it to another level, or widen the band.",
    _SCORES,
)
DIFFICULTY_MISMATCH = error(
    "difficulty-mismatch",
    "A declared score is not the computed one.",
    "Run `deckgen score SPEC --write`.",
    _SCORES,
)
UNBALANCED = warning(
    "unbalanced",
    "Levels overlap in difficulty, or one is so spread out that the draw decides rounds.",
    "Run `deckgen report SPEC` and rework the outliers.",
    _SCORES,
)
TOWER_TOO_BIG = error(
    "tower-too-big",
    "A tower does not fit its card at the level's scale.",
    "Make the tower smaller, or lower the level's `scale_mm`.",
    _SCALE,
)
SMALL_PRINT = warning(
    "small-print",
    "A level's towers print so small that thin blocks are hard to make out.",
    "Make that tower smaller (a bare `x` is in units: write `x: 20 mm` for millimetres), or use bigger cards.",
    _SCALE,
)
