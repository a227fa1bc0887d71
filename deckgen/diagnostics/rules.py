"""Every rule that a finding can name, with its reason and remedy."""

from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Rule(NamedTuple):
    severity: Severity
    reason: str
    remedy: str


# fmt: off
DECK_RULES: dict[str, Rule] = {
    "schema": Rule("error", "The file is not a valid spec.",
        "Mend the line named; `deckgen schema` lists every key."),
    "overlap": Rule("error", "Two blocks share space, or a block is sunk in the table.",
        "Move one of them, or leave out its `y` so that it drops into place."),
    "floating": Rule("error", "A block touches nothing below it.",
        "Leave out its `y` so that it drops, or put a block under it."),
    "no-flat-support": Rule("error", "A block rests only on a slope, point or curve, or on one of its own.",
        "Turn or move it so that a flat face lies on a flat face."),
    "unstable": Rule("error", "The tower falls.",
        "Move the block towards its support, or weigh down its other end."),
    "wobbly": Rule("error", "The tower stands, but a small slip in placing would topple it.",
        "Move the block further onto its support."),
    "no-build-order": Rule("error", "The tower stands, but cannot be built one block at a time from above.",
        "Let each block stand before the blocks above it are added."),
    "undecided": Rule("error", "The search for a build order ran out of its work budget, so the tower is not proven.",
        "Use fewer blocks that depend on a counterweight."),
    "not-enough-blocks": Rule("error", "A card needs more of a block than the pool holds.",
        "Use another block, or raise its count in the pool."),
    "block-clash": Rule("error", "Two cards that can be built at once need more of a block than the pool holds.",
        "Use another block on one of them, or raise its count in the pool."),
    "duplicate": Rule("error", "Two cards show the same tower.",
        "Change or remove one of them."),
    "mirror-twin": Rule("error", "Two towers are mirror images, so the mirrored deck repeats a card.",
        "Change or remove one of them."),
    "symmetric": Rule("warning", "A tower is its own mirror image, so the goggles have nothing to confuse.",
        "Move a block off centre, or change a colour on one side."),
    "look-alike": Rule("warning", "Two kinds of block look the same from the front.",
        "Give one of them another size or colour."),
    "fine-offset": Rule("warning", "Two edges are so nearly in line that the card cannot show the difference.",
        "Line the edges up, or move them clearly apart."),
    "colour-blind": Rule("warning", "Only colour tells two blocks apart, and a colour-blind player would confuse them.",
        "Give the two colours different marks, or make one much lighter."),
    "card-count": Rule("error", "A level has more or fewer blueprints than it declares.",
        "Add or remove blueprints, change the level's `cards`, or fill it with `deckgen generate --keep all`."),
    "empty-level": Rule("warning", "A level has no blueprints, so the booklet speaks of a pile that is not there.",
        "Give it blueprints, remove it, or fill it with `deckgen generate --keep all`."),
    "difficulty-band": Rule("error", "A blueprint scores outside its level's band.",
        "Change the tower, move it to another level, or widen the band."),
    "difficulty-mismatch": Rule("error", "A declared score is not the computed one.",
        "Run `deckgen score --write`."),
    "unbalanced": Rule("warning", "Levels overlap in difficulty, or one is so spread out that the draw decides rounds.",
        "Run `deckgen report` and rework the outliers."),
    "tower-too-big": Rule("error", "A tower does not fit its card at the level's scale.",
        "Make the tower smaller, or lower the level's `scale_mm`."),
    "small-print": Rule("warning", "A level's towers print so small that thin blocks are hard to make out.",
        "Make that tower smaller (`x` is in units, not millimetres), or use bigger cards."),
    "head-pairings": Rule("error", "A set does not hold every pairing of top and bottom exactly once.",
        "List each pairing once under `heads`, or leave `heads` out."),
    "head-sets": Rule("error", "There are fewer sets of head cards than players.",
        "Add a set, or lower `players`."),
    "head-ambiguous": Rule("warning", "A head upside down has the colours of an upright one.",
        "Keep the colours of the tops apart from those of the bottoms."),
    "text-overflow": Rule("error", "Text does not fit its place, even at the least size.",
        "Shorten it, or lower `theme.least_text_pt`."),
    "missing-glyph": Rule("error", "Text holds a character that cannot be printed as written.",
        "Remove it, or name a font that has it under `theme.fonts`."),
    "print-colours": Rule("warning", "Two block colours come out nearly alike on the press (reported by `build`).",
        "Change one colour, or state its own `cmyk`."),
}

PDF_RULES: dict[str, Rule] = {
    "pdf-unreadable": Rule("error", "The file is damaged, encrypted or not a PDF.",
        "Name a whole PDF, exported without a password."),
    "pdf-boxes": Rule("error", "A page lacks a TrimBox inside a BleedBox inside its MediaBox.",
        "Export with trim and bleed boxes."),
    "pdf-bleed": Rule("error", "A page has too little bleed.",
        "Export with at least 3 mm of bleed on every side."),
    "pdf-font": Rule("error", "A font is not embedded.",
        "Export with all fonts embedded."),
    "pdf-colour-space": Rule("error", "A colour space is not allowed in this flavour of PDF/X.",
        "Convert to CMYK or grey."),
    "pdf-spot-colour": Rule("warning", "A spot colour needs a plate of its own.",
        "Convert it to CMYK, unless the shop expects it."),
    "pdf-ink": Rule("error", "The four inks add up to more than the limit.",
        "Convert with the shop's profile, or build dark colours with more black."),
    "pdf-image-resolution": Rule("error", "An image has fewer than 149 pixels an inch.",
        "Use an image with 300 pixels an inch at its printed size."),
    "pdf-image-soft": Rule("warning", "An image has fewer than 224 pixels an inch.",
        "Use an image with 300 pixels an inch at its printed size."),
    "pdf-thin-line": Rule("warning", "A line is too thin to print cleanly.",
        "Make it 0.25 pt or wider."),
    "pdf-small-text": Rule("warning", "Small text is white or made of several inks, and blurs if the plates shift.",
        "Make it 8 pt or larger, or set it in black alone."),
    "pdf-overprint": Rule("warning", "White overprints and vanishes, or small black text knocks out and shows a halo.",
        "Overprint black text under 12 pt, and never white."),
    "pdf-transparency": Rule("error", "PDF/X-1a does not allow transparency.",
        "Flatten it, or export as PDF/X-4."),
    "pdf-output-intent": Rule("error", "The file does not say which printing condition its colours are for.",
        "Export as PDF/X with the shop's profile as output intent."),
    "pdf-x-keys": Rule("error", "Something that PDF/X requires is missing, or something that it forbids is there.",
        "Export as PDF/X-4 or PDF/X-1a:2003."),
    "pdf-not-inspected": Rule("warning", "Part of the file is of a kind that preflight cannot judge.",
        "Ask the shop to check that part."),
}
# fmt: on

RULES = DECK_RULES | PDF_RULES
