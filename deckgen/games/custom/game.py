"""A designer's own game: a product of the decks and pieces that join no other."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from deckgen.checks.inspection import LEAST_CONTRAST
from deckgen.diagnostics import Phrase, origin
from deckgen.games.common.rulebook import BookletMatter, ProductWithBooklet, read_brand, read_identity
from deckgen.games.custom.cards import CustomDeck, RowDeck, deck_name
from deckgen.games.custom.components import read_components
from deckgen.games.custom.figures import hero, sample
from deckgen.games.custom.pieces import CustomPieces
from deckgen.games.custom.spec import OwnGameSpec
from deckgen.illustration.brand import Packaging
from deckgen.illustration.figures import Captioned, gallery
from deckgen.product.game import AnyProduct, Game
from deckgen.scene.colour import Colour, contrast
from deckgen.spec.format import GameFormat
from deckgen.spec.keys.decks import OWN_GAME, DeckSpec
from deckgen.spec.loader import Spec
from deckgen.spec.schema.binder import bind
from deckgen.theme.theme import Theme

_FEW = 6  # kinds of thing in the box


class CustomGame(ProductWithBooklet[OwnGameSpec]):
    def __init__(self, spec: OwnGameSpec, theme: Theme, decks: Sequence[RowDeck]) -> None:
        super().__init__(OWN_GAME, spec, theme)
        self.sections = spec.booklet
        self._shown = [deck for deck in decks if deck.rows]
        colour = self.theme.colour(spec.colour) if spec.colour else _dark_enough(decks[0].colour, self.theme)
        brand = read_brand(spec, self.theme, colour, partial(hero, self.theme, self._shown))
        stated = {"players": "players" in spec.given, "cake": "age" in spec.given}
        self.brand = brand._replace(facts=tuple(fact for fact in brand.facts if stated.get(fact.picture, True)))

    @property
    def has_small_parts(self) -> bool:
        if "small_parts" in self.spec.given:
            return self.spec.small_parts
        return any(deck.piece_set().is_punched for deck in self.piece_decks)

    def packaging(self) -> Packaging:
        def contents(cards: int) -> str:
            holds = self.theme.say("box_decks", cards=cards)
            return Phrase(f"{about}\n\n{holds}", origin(about)) if (about := self.spec.about) else holds

        return Packaging(contents)

    def matter(self) -> BookletMatter:
        decks = [deck for deck in self._shown if isinstance(deck, CustomDeck)]
        samples = [Captioned(partial(sample, decks, deck), deck.title) for deck in decks]
        facts = {"title": self.title, "cards": sum(row.copies for deck in decks for row in deck.rows)}
        counted = [captioned for deck in self._shown for captioned in deck.pictured()]
        figures = {
            "cards": gallery(self.theme, samples, across=max(2, min(3, len(samples))), height=55),
            "contents": gallery(self.theme, counted, across=3 if len(counted) <= _FEW else 4, height=22),
        }
        return BookletMatter(facts, (), figures, None, {row.id for deck in self._shown for row in deck.rows})


def _product(whole: Spec, theme: Theme, earlier: Sequence[AnyProduct]) -> CustomGame | None:
    """Adds to the earlier products the decks and pieces that join them, and makes a product of the rest."""
    spec = whole.game(OWN_GAME, OwnGameSpec) or bind(OwnGameSpec, {})
    first = next((deck for deck in (*whole.shared.decks, *whole.shared.pieces) if deck.game == OWN_GAME), None)
    spec = spec.changed(title=spec.title or (deck_name(first) if first else ""))
    hosts = {product.key: product.spec for product in earlier} | {OWN_GAME: spec}
    decks: dict[str, list[RowDeck]] = {key: [] for key in hosts}
    for index, (each, contents, spaces, rules) in enumerate(read_components(whole, theme, hosts.keys(), spec.place)):
        about = rules, index, read_identity(hosts[each.game]), whole.edition
        decks[each.game].append(
            CustomDeck(each, contents, *about)
            if isinstance(each, DeckSpec)
            else CustomPieces(each, contents, spaces, *about)
        )
    of_cards = next((deck.theme for deck in decks[OWN_GAME] if isinstance(deck, CustomDeck)), theme)
    game = CustomGame(spec, of_cards, decks[OWN_GAME]) if decks[OWN_GAME] else None
    for product in (*earlier, *filter(None, [game])):
        product.decks += [deck for deck in decks[product.key] if isinstance(deck, CustomDeck)]
        product.piece_decks += [deck for deck in decks[product.key] if isinstance(deck, CustomPieces)]
    return game


def _dark_enough(colour: Colour, theme: Theme) -> Colour:
    """Darkens the colour until the gold title of a cover shows on it."""
    shades = (colour.shade(step / 10) if step else colour for step in range(8))
    return next((shade for shade in shades if contrast(shade, theme.gold) >= LEAST_CONTRAST), colour)


GAME = Game(GameFormat(OWN_GAME, OwnGameSpec, Path(__file__).parent / "data"), _product)
