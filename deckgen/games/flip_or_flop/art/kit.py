"""The active team token, and the picture on the cover."""

from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.layout.drawing import disc, fanned_height, miniature, scaled_into
from deckgen.layout.splitting import Gap, centred, largest_in, split_rows
from deckgen.layout.theme import Theme
from deckgen.scene.component import BLEED, Component, Die, KitPart
from deckgen.scene.items import Item, Path, Symbol, clipped
from deckgen.scene.paths import Box, around, rectangle
from deckgen.text.setting import Style

_TOKEN = Box(0, 0, 56, 56)


def token_part(theme: Theme) -> KitPart:
    face = _token_face(theme)
    token = Component("team-token", "token", _TOKEN.width, _TOKEN.height, face, face, die=Die(disc(_TOKEN)))
    return KitPart("team-token", (token,))


def token_picture(theme: Theme, box: Box) -> list[Item]:
    cut_out: list[Item] = [clipped([_token_face(theme)], disc(_TOKEN)), Path(disc(_TOKEN), stroke=theme.ink, width=0.6)]
    return [scaled_into(cut_out, _TOKEN, largest_in(box, _TOKEN))]


def hero(art: CardArt, box: Box) -> list[Item]:
    """A fan of cards from the deck, with the goggles in front."""
    theme, height = art.theme, fanned_height(art.theme, box, share_of_height=0.7)
    firsts = list({card.level: card for card in reversed(art.deck.blueprints)}.values())[:3]
    (cards,) = split_rows(centred(box, box.width, 1.36 * height), height)  # the goggles hang below them
    (x, y), spread, droop, shrinking, degrees = cards.centre, 0.3 * box.width, 0.13 * height, 0.1 * height, 11
    sides = (0.45, -0.45) if len(firsts) == 2 else (0, -1, 1)
    fan = [
        miniature(
            theme,
            art.blueprint(card).front,
            (x + side * spread, y + abs(side) * droop),
            height - abs(side) * shrinking,
            side * degrees,
        )
        for card, side in zip(firsts, sides)
    ]
    goggles = around(x, cards.bottom + 0.15 * height, 0.92 * height)
    return [*reversed(fan), theme.picture("goggles", goggles, theme.palette["alert"])]


def _token_face(theme: Theme) -> Symbol:
    night = theme.palette["night"]
    (goggles,) = split_rows(_TOKEN, Gap(4.5), 33)  # the picture is wider than high, so the words can lie in its box
    (label,) = split_rows(centred(_TOKEN, 31, _TOKEN.height), Gap(32.5), 12)
    return Symbol(
        [
            Path(rectangle(_TOKEN.inset(-BLEED)), theme.field(night)),
            Path(disc(_TOKEN.inset(4.6)), theme.field(theme.gold), theme.on(night), 0.8),
            theme.picture("goggles", goggles, theme.palette["alert"]),
            *theme.setter.fit(theme.say("active_team"), Style("display", 14, theme.ink, "centre", 1.05), label),
        ]
    )
