"""A designer's own game: a product of the decks that join no other."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from deckgen.checks.inspection import LEAST_CONTRAST
from deckgen.diagnostics import DeckgenError, KeyPath, Phrase, invalid, origin, quoted
from deckgen.games.common.rulebook import BookletMatter, ProductWithBooklet, read_brand, read_identity
from deckgen.games.custom.cards import CustomDeck, deck_name
from deckgen.games.custom.contents import DeckContents
from deckgen.games.custom.spec import OwnGameSpec
from deckgen.illustration.brand import Packaging
from deckgen.illustration.elements import miniature
from deckgen.illustration.figures import Captioned, gallery
from deckgen.product.game import AnyProduct, Game
from deckgen.scene.box_splits import largest_in
from deckgen.scene.colour import Colour, contrast
from deckgen.scene.geometry import hull
from deckgen.scene.items import Item
from deckgen.scene.paths import Box
from deckgen.spec.format import GameFormat
from deckgen.spec.keys.card_sizes import CARD_SIZES
from deckgen.spec.keys.shared import MAX_CARDS, OWN_GAME, DeckSpec
from deckgen.spec.loader import Spec
from deckgen.spec.schema.binder import bind
from deckgen.theme.theme import Theme

_FAN = ((-1, 0.88), (1, 0.88), (0, 1))  # each card's side and size, from the bottom up


class CustomGame(ProductWithBooklet[OwnGameSpec]):
    def __init__(self, spec: OwnGameSpec, decks: Sequence[CustomDeck]) -> None:
        super().__init__(OWN_GAME, spec, decks[0].theme)
        self.decks += decks
        self.sections = spec.booklet
        self._shown = [deck for deck in decks if deck.rows]
        colour = self.theme.colour(spec.colour) if spec.colour else _dark_enough(decks[0].colour, self.theme)
        brand = read_brand(spec, self.theme, colour, partial(_fan, self._shown))
        stated = {"players": "players" in spec.given, "cake": "age" in spec.given}
        self.brand = brand._replace(facts=tuple(fact for fact in brand.facts if stated.get(fact.picture, True)))

    def packaging(self) -> Packaging:
        def contents(cards: int) -> str:
            holds = self.theme.say("box_decks", cards=cards)
            return Phrase(f"{about}\n\n{holds}", origin(about)) if (about := self.spec.about) else holds

        return Packaging(contents)

    def matter(self) -> BookletMatter:
        samples = [Captioned(partial(self._sample, deck), deck.title) for deck in self._shown]
        rows = [row for deck in self._shown for row in deck.rows]
        facts = {"title": self.title, "cards": sum(row.copies for row in rows)}
        figure = gallery(self.theme, samples, across=max(2, min(3, len(samples))), height=55)
        return BookletMatter(facts, (), {"cards": figure}, None, {row.id for row in rows})

    def _sample(self, deck: CustomDeck, box: Box) -> list[Item]:
        """Draws its first card, at the same scale as the other decks'."""
        largest = hull(other.theme.card for other in self._shown)
        height = deck.theme.card.height * largest_in(box, largest).height / largest.height
        return [miniature(deck.theme, deck.fronts[deck.rows[0].id], box.centre, height)]


def _product(whole: Spec, theme: Theme, earlier: Sequence[AnyProduct]) -> CustomGame | None:
    """Adds to the earlier products the decks that join them, and makes a product of the rest."""
    spec = whole.game(OWN_GAME, OwnGameSpec) or bind(OwnGameSpec, {})
    first = next((deck for deck in whole.shared.decks if deck.game == OWN_GAME), None)
    spec = spec.changed(title=spec.title or (deck_name(first) if first else ""))
    hosts = {product.key: product.spec for product in earlier} | {OWN_GAME: spec}
    read = _checked_decks(whole, theme, hosts.keys(), spec.place)
    decks: dict[str, list[CustomDeck]] = {key: [] for key in hosts}
    for index, contents in enumerate(read):
        host = contents.deck.game
        decks[host].append(CustomDeck(contents, index, read_identity(hosts[host]), whole.edition))
    for product in earlier:
        product.decks += decks[product.key]
    return CustomGame(spec, decks[OWN_GAME]) if decks[OWN_GAME] else None


def _checked_decks(whole: Spec, theme: Theme, games: Collection[str], own_game_at: KeyPath) -> list[DeckContents]:
    """Reads every deck, before any card is drawn. Raises DeckgenError, with the faults of them all."""
    decks = whole.shared.decks
    findings = [
        invalid("unknown-name", f"the spec has no game {quoted(deck.game)}", "Remove `game`.", deck.place_of("game"))
        for deck in decks
        if deck.game not in games
    ]
    if OWN_GAME in whole.games and all(deck.game != OWN_GAME for deck in decks):
        findings.append(invalid("missing-key", "`game` has no deck", "Add one under `decks`.", own_game_at))
    read = []
    for deck in decks:
        try:
            read.append(DeckContents(deck, whole, theme.for_cards(_card_of(deck, theme), deck.safe_mm)))
        except DeckgenError as error:
            findings += error.findings
    if (total := sum(row.copies for contents in read for row in contents.rows)) > MAX_CARDS:
        message = f"the decks come to {total:,} cards, and the limit is {MAX_CARDS:,}"
        findings.append(invalid("limit", message, "Give the copies in one game, not in the whole run.", ("decks",)))
    if findings:
        raise DeckgenError(findings[0].message, dict.fromkeys(findings))
    return read


def _dark_enough(colour: Colour, theme: Theme) -> Colour:
    """Darkens the colour until the gold title of a cover shows on it."""
    shades = (colour.shade(step / 10) if step else colour for step in range(8))
    return next((shade for shade in shades if contrast(shade, theme.gold) >= LEAST_CONTRAST), colour)


def _card_of(deck: DeckSpec, theme: Theme) -> Box:
    width, height = CARD_SIZES[deck.size] if deck.size else (theme.card.width, theme.card.height)
    return Box(0, 0, deck.width_mm or width, deck.height_mm or height)


def _fan(decks: Sequence[CustomDeck], box: Box) -> list[Item]:
    """Three cards, from different decks if there are several."""
    items = []
    for number, (side, size) in enumerate(_FAN if decks else ()):
        deck = decks[(number + 1) % len(_FAN) % len(decks)]
        card = deck.theme.card
        row = deck.rows[(side + 1) * len(deck.rows) // 3]
        height = size * min(0.8 * box.height, 0.43 * box.width * card.height / card.width, 0.8 * box.width)
        centre = box.centre[0] + side * 0.25 * box.width, box.centre[1] + (abs(side) * 0.1 - 0.05) * height
        items.append(miniature(deck.theme, deck.fronts[row.id], centre, height, side * 11))
    return items


GAME = Game(GameFormat(OWN_GAME, OwnGameSpec, Path(__file__).parent / "data"), _product)
