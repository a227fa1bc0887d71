"""The card furniture that every game shares: the front's frame, the mirror badge and the back's border."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from deckgen.layout.drawing import disc, rayed_ground, sunburst
from deckgen.layout.plans import Boxes, Plan, bundled_plan, lay_out
from deckgen.layout.splitting import REST, Gap, split_columns
from deckgen.layout.theme import Theme
from deckgen.scene.colour import Colour
from deckgen.scene.component import BLEED, Component
from deckgen.scene.items import Item, Path, Symbol, clipped, reflected
from deckgen.scene.paths import Box, rectangle
from deckgen.text.setting import Style

_RIM_WIDTH, _KEYLINE_WIDTH = 0.5, 0.45
_KEYLINE_TIGHTER = 1.2  # its corners, than the panel's
_LEAST_BADGE_PT = 6
_MOST_BADGE_SHARE = 0.62  # of the footer
_NARROW_FOOTER = 34  # in mm; here the badge's words give way to the caption, and its sign stands alone


class Frames:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self._front, self._back = (self.boxes(bundled_plan(side)) for side in ("front", "back"))
        self.panel_outline = rectangle(self._front["panel"], self.scaled(theme.corner_mm))
        self._fronts: dict[tuple[Colour, Colour], Symbol] = {}

    def boxes(self, plan: Plan) -> Boxes:
        return lay_out(plan, self.theme.card, self.theme.card_scale)

    def scaled(self, length: float) -> float:
        """What a length on a poker card comes to on this one."""
        return length * self.theme.card_scale

    def sized(self, style: Style) -> Style:
        """What type on a poker card comes to on this one."""
        return style._replace(size_pt=self.scaled(style.size_pt))

    def front(self, colour: Colour, panel: Colour) -> Symbol:
        """The frame, the panel, and a blank seal at the top left."""
        if (colour, panel) not in self._fronts:
            theme = self.theme
            self._fronts[colour, panel] = Symbol(
                [
                    Path(rectangle(theme.card.inset(-BLEED)), theme.field(colour)),
                    Path(self.panel_outline, panel),
                    Path(disc(self._front["seal"]), theme.paper, theme.edge(colour), _RIM_WIDTH),
                ]
            )
        return self._fronts[colour, panel]

    def rim(self, colour: Colour) -> list[Item]:
        """Goes over the panel's art, where the theme has no solid frame to edge it."""
        return [] if self.theme.solid else [Path(self.panel_outline, stroke=colour, width=_RIM_WIDTH)]

    def title(self, text: str, colour: Colour) -> list[Item]:
        style = self.sized(Style("display", 15, self.theme.on(colour), leading=1.1))
        return self.theme.setter.fit(text, style, self._front["title"])

    def caption(self, text: str) -> Item:
        """Small print at the foot of the panel, clear of the mirror badge."""
        caption, _ = self._caption_and_badge
        return self.theme.setter.line(text, self.sized(Style("bold", 7, self.theme.ink)), caption)

    def covered(self, ground: str, colour: Colour, over: Iterable[Item] = ()) -> Symbol:
        """A face that a designer's art fills."""
        card = self.theme.card
        return Symbol([*rayed_ground(self.theme, colour, card, card.centre, ground), *over])

    def back(self, border: Colour, colour: Colour, art: Iterable[Item], ground: str | None = None) -> Symbol:
        """Every back of a game has the same plain border, so that drift or a crooked cut marks no card."""
        if ground:
            return self.covered(ground, colour, art)
        theme, corner = self.theme, self.theme.corner_mm
        panel = rectangle(self._back["panel"], self.scaled(corner))
        keyline = rectangle(self._back["keyline"], self.scaled(max(0, corner - _KEYLINE_TIGHTER)))
        return Symbol(
            [
                Path(rectangle(theme.card.inset(-BLEED)), theme.field(border)),
                Path(panel, theme.field(colour)),
                clipped(sunburst(theme, theme.card.centre, sum(theme.card.centre), colour), panel),
                Path(keyline, stroke=theme.on(colour), width=_KEYLINE_WIDTH),
                *art,
            ]
        )

    def card(
        self, card_id: str, kind: str, face: list[Item], back: Symbol, mirrored: bool, *, name: str, group: str
    ) -> Component:
        front, card = Symbol([*face, self._badge] if mirrored else face), self.theme.card
        return Component(card_id, kind, card.width, card.height, front, back, name=name, group=group)

    def with_reflected_face(self, card: Component) -> Component:
        """An ordinary card as a mirror shows it, words and all."""
        return replace(card, front=Symbol([reflected([card.front, self._badge], card.width / 2)]))

    @cached_property
    def _badge_style(self) -> Style:
        return Style("bold", max(self.scaled(7.5), _LEAST_BADGE_PT), self.theme.ink, "centre")

    @cached_property
    def _caption_and_badge(self) -> list[Box]:
        footer = self._front["footer"]
        if footer.width < _NARROW_FOOTER:
            return split_columns(footer, REST, Gap(1), 1.6 * footer.height)
        beside_words = 1.9 * footer.height
        wanted = self.theme.setter.width(self.theme.say("mirror_badge"), self._badge_style) + beside_words
        return split_columns(footer, REST, Gap(1), min(wanted, footer.width * _MOST_BADGE_SHARE))

    @cached_property
    def _badge(self) -> Symbol:
        theme, (_, badge) = self.theme, self._caption_and_badge
        sign, words = split_columns(badge, Gap(0.4), 0.8, Gap(0.15), REST, Gap(0.35), unit=badge.height)
        items: list[Item] = [Path(rectangle(badge, badge.height / 2), theme.gold, theme.ink)]
        items.append(theme.picture("mirror", sign))
        if self._front["footer"].width >= _NARROW_FOOTER:
            items.append(theme.setter.line(theme.say("mirror_badge"), self._badge_style, words))
        return Symbol(items)
