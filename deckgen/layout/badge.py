"""The badge that tells a mirrored card from its twin."""

from deckgen.scene.box_splits import REST, Gap, split_columns
from deckgen.scene.items import Item, Path, Symbol
from deckgen.scene.paths import Box, rectangle
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

_LEAST_PT = 6
_MOST_SHARE = 0.62  # of the footer
_NARROW_FOOTER = 34  # in mm; here the badge's words give way to the caption, and its sign stands alone
_SIGN_ALONE = 1.6  # times as wide as high


def caption_and_badge(theme: Theme, footer: Box) -> list[Box]:
    if footer.width < _NARROW_FOOTER:
        return split_columns(footer, REST, Gap(1), _SIGN_ALONE * footer.height)
    beside_words = 1.9 * footer.height
    wanted = theme.setter.width(theme.say("mirror_badge"), _style(theme)) + beside_words
    return split_columns(footer, REST, Gap(1), min(wanted, footer.width * _MOST_SHARE))


def mirror_badge(theme: Theme, badge: Box) -> Symbol:
    sign, words = split_columns(badge, Gap(0.4), 0.8, Gap(0.15), REST, Gap(0.35), unit=badge.height)
    items: list[Item] = [Path(rectangle(badge, badge.height / 2), theme.gold, theme.ink), theme.picture("mirror", sign)]
    if words.width > badge.height / 2:
        items.append(theme.setter.line(theme.say("mirror_badge"), _style(theme), words))
    return Symbol(items)


def _style(theme: Theme) -> Style:
    return Style("bold", max(theme.scaled(7.5), _LEAST_PT), theme.ink, "centre")
