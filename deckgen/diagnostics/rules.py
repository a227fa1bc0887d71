"""The register of rules that a finding can name. Those here hold for any game; each game declares its own."""

from collections import ChainMap
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]
KeyPath = tuple[str | int, ...]


class Rule(NamedTuple):
    severity: Severity
    reason: str
    remedy: str  # a command in it says SPEC for the spec's path
    causes: tuple[KeyPath, ...] = ()  # keys that can break it in a part of the spec that the user did not write


LEAST_PPI = 224  # below which a picture looks soft in print
_TYPE: tuple[KeyPath, ...] = (("theme", "least_text_pt"), ("cards",), ("theme", "fonts"))
_COLOURS: tuple[KeyPath, ...] = (("colours",), ("theme", "palette"))

# fmt: off
DECK_RULES: dict[str, Rule] = {
    "schema": Rule("error", "The file is not a valid spec.",
        "Mend the line named; `deckgen schema` lists every key."),
    "colour-blind": Rule("warning", "Only colour tells two pieces apart, and a colour-blind player would confuse them.",
        "Give the two colours different marks, or make one much lighter.", _COLOURS),
    "text-overflow": Rule("error", "Text does not fit its place, even at the least size.",
        "Shorten it, or lower `theme.least_text_pt`.", _TYPE),
    "cut-short": Rule("warning", "A name or title is too long for a place where deckgen repeats it, and is cut short.",
        "Shorten it."),
    "missing-glyph": Rule("error", "Text holds a character that cannot be printed as written.",
        "Remove it, or name a font that has it under `theme.fonts`.", (("theme", "fonts"),)),
    "low-contrast": Rule("warning", "Text is too faint against what is behind it.",
        "Make one of the two colours much lighter or darker.", _COLOURS),
    "hidden-text": Rule("warning", "A layer is drawn over words, and hides them.",
        "Layers are drawn in order: put it before the words, or move its box."),
    "idle-key": Rule("warning", "A key of a layer, or a font, changes nothing as the spec stands.",
        "Remove it."),
    "unknown-icon": Rule("warning", "A word in square brackets is nearly an icon's name, and prints as it is typed.",
        "Mend the name; or, to mean the brackets, type \\[ for [."),
    "picture-too-big": Rule("warning", "A picture reaches far outside its square, and is cut off.",
        "Scale its layers with `at`."),
    "art-differs": Rule("warning", "An art file has something that will not print as a browser shows it.",
        "Convert text to outlines, embed what it links to, or export it as a PNG."),
    "art-resolution": Rule("warning",
        f"An art file has fewer than {LEAST_PPI} pixels an inch where it is printed largest.",
        "Use a file with 300 pixels an inch at that size."),
    "art-bleed": Rule("warning", "Art that fills a face does not reach its bleed.",
        "Paint it to its edges, or crop it to the cut face, or give it a `fit` under `pictures`."),
    "out-of-place": Rule("warning", "Something is drawn outside its box, or too near a cut.",
        "Use larger cards, or lower `theme.least_text_pt`.", _TYPE),
    "on-a-fold": Rule("warning", "Words on a board lie on a fold, where they crack and are hard to read.",
        "Move them, or change the board's `panels`."),
    "does-not-fit": Rule("error", "The contents do not fit their box.",
        "Make the box larger, or leave its size out so that it follows from the contents."),
    "no-room-for-publisher": Rule("warning", "The box is too small for all of the publisher's details.",
        "Shorten them, or add an outer box with `outer_box: true` under the game's `product`."),
    "shared-barcode": Rule("warning", "Two products carry one barcode, so a till cannot tell them apart.",
        "Give each game a `barcode` of its own under its `product`."),
    "unused-column": Rule("warning", "Nothing uses a column of cards that seems meant for them.",
        "Give it a role under the deck's `columns`, or use it in a layout."),
    "run-on-entry": Rule("warning", "A sentence in a list has no dash, and is read as part of the entry above.",
        "Put a dash before it; or, if they are one entry, put that in quotes."),
    "doubtful-row": Rule("warning", "A row of a table may not have been read as it was meant.",
        "Mend or delete the row."),
    "pasted-picture": Rule("warning", "A picture is pasted on a table of cards, and only files are printed.",
        "Save it as a file, and put the file's name in a cell."),
    "no-cards": Rule("error", "No card has a copy, so there is nothing to print.",
        "Give a card a `count` of 1 or more."),
    "untranslated": Rule("warning", "A printed string has no translation, and is printed as it is.",
        "Fill in its cell. If it is the same in both languages, copy it."),
    "stale-translation": Rule("warning", "A string has changed since it was translated.",
        "Run `deckgen words SPEC`; then mend the translation, or clear its `stale` cell."),
    "broken-placeholder": Rule("error", "A translation has a placeholder that is unknown or incomplete.",
        "Copy the braces and the name in them from the source."),
    "missing-placeholder": Rule("warning", "A translation leaves out a number or name that its source prints.",
        "Copy the placeholder from the source."),
    "cmyk-mismatch": Rule("warning", "A colour's `cmyk` prints as quite another colour than its `hex`.",
        "Correct the `cmyk`, or remove it so that `hex` is converted.", _COLOURS),
    "print-colours": Rule("warning", "Two colours that players must tell apart come out nearly alike on the press.",
        "Change one colour, or state its own `cmyk`.", _COLOURS),
    "starter-overflow": Rule("warning",
        "Something that only a starter prints does not fit its place, or cannot be printed as written.",
        "Shorten or change it."),
    "unprinted-label": Rule("warning",
        "A label gives the starter rules of its own, and the starter prints the booklet's.",
        "Make the change in the game's `booklet`, and remove the label."),
}
PDF_RULES: dict[str, Rule] = {
    "pdf-unreadable": Rule("error", "The file is damaged, encrypted or not a PDF.",
        "Name a whole PDF, exported without a password."),
    "pdf-boxes": Rule("error", "A page lacks a TrimBox inside a BleedBox inside its MediaBox.",
        "Export with trim and bleed boxes."),
    "pdf-bleed": Rule("error", "A page has too little bleed.",
        "Export with at least 3 mm of bleed on every side."),
    "pdf-short-bleed": Rule("warning", "Art runs up to the cut, and stops short of the edge of the bleed.",
        "Extend it to the edge of the bleed, or a cut that is a little off shows white."),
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
    "pdf-image-soft": Rule("warning", f"An image has fewer than {LEAST_PPI} pixels an inch.",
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

RULES = ChainMap(PDF_RULES, DECK_RULES)


def error(code: str, reason: str, remedy: str, causes: tuple[KeyPath, ...] = ()) -> str:
    """Declares a rule without which the deck cannot be printed or played, and gives its code."""
    return _declared(code, Rule("error", reason, remedy, causes))


def warning(code: str, reason: str, remedy: str, causes: tuple[KeyPath, ...] = ()) -> str:
    """Declares a rule that a spec may waive, and gives its code."""
    return _declared(code, Rule("warning", reason, remedy, causes))


def _declared(code: str, rule: Rule) -> str:
    if code in RULES:
        raise ValueError(f"the rule {code} is declared twice")
    DECK_RULES[code] = rule
    return code
