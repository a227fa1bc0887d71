"""Heads Up!, put together."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from deckgen.diagnostics import Finding
from deckgen.games.common.rulebook import BookletMatter, ProductWithBooklet, booklet_sections, read_brand, read_identity
from deckgen.games.common.starter_rules import unprinted_labels
from deckgen.games.heads_up.art import look, other_pieces
from deckgen.games.heads_up.art.backs import one_way_backs
from deckgen.games.heads_up.art.booklet import booklet_matter
from deckgen.games.heads_up.art.cards import HeadArt
from deckgen.games.heads_up.art.figures import HeadFigures
from deckgen.games.heads_up.art.scenes import HeadScenes
from deckgen.games.heads_up.art.starter import starter
from deckgen.games.heads_up.model import REFERENCE_ID, card_id, read_deck
from deckgen.games.heads_up.rules import deck_findings
from deckgen.games.heads_up.spec import DATA, KEY, HeadsUpSpec
from deckgen.illustration.brand import Look, Packaging
from deckgen.illustration.figures import Captioned
from deckgen.product.extras import HasScreen, HasStarter, OnScreen, ScreenGame, Starter
from deckgen.product.game import AnyProduct, Game
from deckgen.product.product import Deck
from deckgen.scene.component import Component
from deckgen.scene.pieces import PieceSet
from deckgen.spec.format import GameFormat
from deckgen.spec.loader import Spec
from deckgen.theme.theme import Theme

_PART = GameFormat(KEY, HeadsUpSpec, DATA)


class HeadCards(Deck):
    spec_keys = ("heads", "reference")

    def __init__(self, title: str, art: HeadArt) -> None:
        super().__init__(KEY, title, art.theme)
        self._art = art

    def draw(self, mirrored: bool) -> Sequence[Component]:
        return self._art.all(mirrored)

    def pictured(self) -> Sequence[Captioned]:
        return HeadFigures(self._art).in_the_box()

    def pile_name(self, card: Component) -> str:
        return next((owner.name for owner in self._art.deck.sets if owner.id == card.group), card.name)

    def facts(self, card: Component) -> Mapping[str, object]:
        deck = self._art.deck
        if card.group == REFERENCE_ID and card.id == REFERENCE_ID and deck.reference:
            return {"name": card.name, "text": deck.reference.text}
        head = next(head for owner in deck.sets for head in deck.heads if card_id(owner, head) == card.id)
        halves = {"top": head.top, "bottom": head.bottom}
        looks = {side: f"{half.picture} in {half.colour.hex}" for side, half in halves.items()}
        return {"name": card.name, **looks, "picture": head.picture or ""}


class HeadsUp(ProductWithBooklet[HeadsUpSpec], HasStarter, HasScreen):
    def __init__(self, spec: HeadsUpSpec, theme: Theme) -> None:
        super().__init__(KEY, spec, theme)
        theme = self.theme
        self.deck = read_deck(spec, theme.colour)
        identity = read_identity(spec).with_logo(look.logo(theme, self.title))
        self.art = HeadArt(self.deck, theme, identity)
        scenes = HeadScenes(self.art)
        game_look = Look(scenes.cover, partial(look.pattern, theme), partial(look.trim, theme), look.GUIDE)
        self.brand = read_brand(spec, theme, self.art.colour, scenes.playing, game_look, identity)
        self.decks.append(HeadCards(self.title, self.art))
        self.sections = booklet_sections(spec, _PART)

    def findings(self) -> Iterable[Finding]:
        yield from deck_findings(self.deck)
        yield from one_way_backs(self.art, self.spec)
        yield from unprinted_labels(self.theme, "tonight_heads")

    def pieces(self) -> Sequence[PieceSet]:
        return other_pieces.parts(self.art)

    def packaging(self) -> Packaging:
        say = self.theme.say
        holds = partial(say, "box_heads_up", tokens=self.deck.tokens)
        return Packaging(lambda cards: holds(cards=cards), say("missing_heads_up"), say("needs_heads_up"))

    def starter(self, cards_a_sheet: int) -> Starter:
        return starter(self.art, self.brand, self.sections, self.spec.players[0])

    def screen(self, shown: OnScreen) -> ScreenGame | None:
        from deckgen.games.heads_up.screen.facts import screen_game

        return screen_game(self.art, self.decks[0].cards(False), shown)

    def matter(self) -> BookletMatter:
        return booklet_matter(self.art, self.spec.product.mirrored_cards)


def _product(whole: Spec, theme: Theme, _: Sequence[AnyProduct]) -> HeadsUp | None:
    return HeadsUp(spec, theme) if (spec := whole.game(KEY, HeadsUpSpec)) else None


GAME = Game(_PART, _product)
