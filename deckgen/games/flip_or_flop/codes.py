"""The code, reason and remedy of each rule that Flip or Flop adds."""

from deckgen.diagnostics.rules import error, warning

OVERLAP = error(
    "overlap",
    "Two blocks share space, or a block is sunk in the table.",
    "Move one of them, or leave out its `y` so that it drops into place.",
)
FLOATING = error(
    "floating",
    "A block touches nothing below it.",
    "Leave out its `y` so that it drops, or put a block under it.",
)
NO_FLAT_SUPPORT = error(
    "no-flat-support",
    "A block rests only on a slope, point or curve, or on one of its own.",
    "Turn or move it so that a flat face lies on a flat face.",
)
UNSTABLE = error(
    "unstable",
    "The tower falls.",
    "Move the block towards its support, or weigh down its other end.",
)
WOBBLY = error(
    "wobbly",
    "The tower stands, but a small slip in placing would topple it.",
    "Move the block further onto its support.",
)
NO_BUILD_ORDER = error(
    "no-build-order",
    "The tower stands, but cannot be built one block at a time from above.",
    "Let each block stand before the blocks above it are added.",
)
UNDECIDED = error(
    "undecided",
    "The search for a build order ran out of its work budget, so the tower is not proven.",
    "Use fewer blocks that depend on a counterweight.",
)
NOT_ENOUGH_BLOCKS = error(
    "not-enough-blocks",
    "A card needs more of a block than the pool holds.",
    "Use another block, or raise its count in the pool.",
)
BLOCK_CLASH = error(
    "block-clash",
    "Two cards that can be built at once need more of a block than the pool holds.",
    "Use another block on one of them, or raise its count in the pool.",
)
DUPLICATE = error(
    "duplicate",
    "Two cards show the same tower.",
    "Change or remove one of them.",
)
MIRROR_TWIN = error(
    "mirror-twin",
    "Two towers are mirror images, so the mirrored deck repeats a card.",
    "Change or remove one of them.",
)
SYMMETRIC = warning(
    "symmetric",
    "A tower is its own mirror image, so the goggles have nothing to confuse.",
    "Move a block off centre, or change a colour on one side.",
)
LOOK_ALIKE = warning(
    "look-alike",
    "Two kinds of block look the same from the front.",
    "Give one of them another size or colour.",
)
FINE_OFFSET = warning(
    "fine-offset",
    "Two edges are so nearly in line that the card cannot show the difference.",
    "Line the edges up, or move them clearly apart.",
)
CARD_COUNT = error(
    "card-count",
    "A level has more or fewer blueprints than it declares.",
    "Add or remove blueprints, change the level's `cards`, or fill it with `deckgen generate --keep all`.",
)
EMPTY_LEVEL = warning(
    "empty-level",
    "A level has no blueprints, so the booklet speaks of a pile that is not there.",
    "Give it blueprints, remove it, or fill it with `deckgen generate --keep all`.",
)
DIFFICULTY_BAND = error(
    "difficulty-band",
    "A blueprint scores outside its level's band.",
    "Change the tower, move it to another level, or widen the band.",
)
DIFFICULTY_MISMATCH = error(
    "difficulty-mismatch",
    "A declared score is not the computed one.",
    "Run `deckgen score --write`.",
)
UNBALANCED = warning(
    "unbalanced",
    "Levels overlap in difficulty, or one is so spread out that the draw decides rounds.",
    "Run `deckgen report` and rework the outliers.",
)
TOWER_TOO_BIG = error(
    "tower-too-big",
    "A tower does not fit its card at the level's scale.",
    "Make the tower smaller, or lower the level's `scale_mm`.",
)
SMALL_PRINT = warning(
    "small-print",
    "A level's towers print so small that thin blocks are hard to make out.",
    "Make that tower smaller (`x` is in units, not millimetres), or use bigger cards.",
)
