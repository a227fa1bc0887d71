"""Snap, put together. A larger game would give its keys, rules and art a file each."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from deckgen.diagnostics import Finding
from deckgen.diagnostics.rules import warning
from deckgen.games.common.game import Game
from deckgen.games.common.rulebook import BookletMatter, read_brand
from deckgen.games.common.spec import GameSpec, booklet_names
from deckgen.layout.branding import Packaging
from deckgen.layout.figures import picture_cell, score_sheet
from deckgen.layout.frames import Frames
from deckgen.layout.plans import bundled_plan
from deckgen.layout.theme import Theme
from deckgen.scene.component import Component
from deckgen.scene.items import reflected
from deckgen.spec.keywords import PictureName, between, entries
from deckgen.spec.loading import Spec
from deckgen.spec.records import key

NO_MATCH = warning("no-match", "A picture is on one card only.", "Raise `copies`.")


class SnapSpec(GameSpec):
    """Snap: be the first to call two like cards."""

    supplies = booklet_names(figures=(), parts=(), facts=("cards",))

    title = "Snap"
    tagline = "Two alike? Shout!"
    players: tuple[int, int] = (2, 4)
    pictures: Sequence[PictureName] = key("What the cards show.", entries(least=1, most=20))
    copies: int = key("Cards with each picture.", between(1, 8), default=4)


class Snap(Game[SnapSpec]):
    key, spec_type = "snap", SnapSpec
    commands = ("deal",)
    selectors = ("picture",)

    def __init__(self, spec: SnapSpec, whole: Spec, theme: Theme) -> None:
        super().__init__(spec, whole, theme)
        self.colour, self.count = theme.palette["berry"], len(spec.pictures) * spec.copies
        self.brand = read_brand(spec, theme, self.colour, picture_cell(theme, "target", theme.gold))

    def findings(self) -> Iterator[Finding]:
        if self.spec.copies < 2:
            yield Finding(NO_MATCH, "no two cards are alike", at=self.spec.place_of("copies"))

    def cards(self, mirrored: bool) -> Sequence[Component]:
        theme, colour, frames = self.theme, self.colour, Frames(self.theme)
        boxes = frames.boxes(bundled_plan("snap", Path(__file__).parent / "data"))
        back, cards = frames.back(colour, colour, []), []
        for name in self.spec.pictures:
            picture = theme.picture(name, boxes["picture"], colour)
            face = [
                frames.front(colour, theme.paper),
                *frames.title(theme.say("snap_call"), colour),
                reflected([picture], theme.card.width / 2) if mirrored else picture,
            ]
            cards += [
                frames.card(f"{name}-{copy}", "snap", face, back, mirrored, name=name, group=name)
                for copy in range(self.spec.copies)
            ]
        return cards

    def selected_by(self, card: Component) -> dict[str, str]:
        return {"picture": card.group}

    def packaging(self) -> Packaging:
        return Packaging(self.brand, self.count, lambda cards: self.theme.say("box_snap", cards=cards))

    def booklet_matter(self) -> BookletMatter:
        scores = score_sheet(self.theme, self.colour, [self.theme.say("score_round"), "", ""], ["1", "2", "3"])
        return BookletMatter({"cards": self.count}, (), {}, scores)


GAME = Snap
