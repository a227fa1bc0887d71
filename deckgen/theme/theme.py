"""What all of a deck's art is drawn with: a palette, and also its type, wording, pictures and card size."""

import copy
from collections.abc import Iterable, Mapping

from deckgen.files.cache import KeptTable
from deckgen.i18n.wording import Wording
from deckgen.scene.box_splits import largest_in
from deckgen.scene.colour import Colour
from deckgen.scene.component import SAFE
from deckgen.scene.geometry import overshoot
from deckgen.scene.items import Item, reflected
from deckgen.scene.mirror_images import mirrored
from deckgen.scene.paths import Box, Outline, rectangle
from deckgen.scene.shapes import Shape
from deckgen.spec.loader import Spec
from deckgen.text.lines import Lines
from deckgen.text.shaper import FontList
from deckgen.text.typesetter import Typesetter
from deckgen.theme.art_shelf import ArtShelf
from deckgen.theme.catalogue import Catalogue
from deckgen.theme.icons import Icons
from deckgen.theme.palette import Palette
from deckgen.theme.pictures import Pictures
from deckgen.theme.word_looks import WordLooks

POKER = Box(0, 0, 63.5, 88.9)


class Theme(Palette):
    def __init__(self, spec: Spec, fonts: Mapping[str, FontList], say: Wording, base: str | None = None) -> None:
        """`base` names a bundled theme in place of the spec's."""
        shared = spec.shared
        library = spec.format.library
        super().__init__(shared, library, base or shared.theme.base)
        self.card = Box(0, 0, *shared.cards.size_mm)
        self.card_corner = shared.cards.corner_mm
        self.safe_mm = shared.cards.safe_mm
        self.shape: Shape | None = None  # of a piece
        self._boxes: Mapping[Shape, Mapping[str, Box]] = {}  # for each of its sides
        self.publisher = shared.publisher
        self.say = say
        self.art = art = ArtShelf(spec)
        self.layouts = Catalogue(shared.layouts, library)
        self.pictures = Pictures({**library.pictures, **shared.pictures}, self.palette, art.files)
        self.picture_names = {**library.pictures, **shared.pictures, "none": ()}.keys()
        self.word_looks = WordLooks(self, shared.keywords)
        icons = Icons(self.pictures, self.picture_names, art)
        font_keys = {name: (each.language, [font.key for font in each.fonts]) for name, each in fonts.items()}
        kept = KeptTable[Lines]("set text", str(spec.path.absolute()), font_keys)
        self.setter = Typesetter(fonts, shared.theme.least_text_pt, icons, self.word_looks, kept)
        self.markup = True  # whether words may hold `**bold**` and the like
        self._mirrors_all = all(layer.mirror for layers in shared.pictures.values() for layer in layers)

    @property
    def card_scale(self) -> float:
        """Cards are designed at poker size, and what is on them grows or shrinks by this much on others."""
        if self.shape:
            return self.boxes["middle"].width / POKER.inset(SAFE).width
        return min(self.card.width / POKER.width, self.card.height / POKER.height)

    def scaled(self, length: float) -> float:
        return length * self.card_scale

    @property
    def safe_area(self) -> Box:
        """The largest box that keeps clear of the cut."""
        return self.boxes["safe"] if self.shape else self.card.inset(self.safe_mm)

    @property
    def boxes(self) -> Mapping[str, Box]:
        """The boxes that a piece gives its layouts by name."""
        return self._boxes[self.shape] if self.shape else {}

    @property
    def cut(self) -> Outline:
        return self.shape.outline if self.shape else rectangle(self.card, self.card_corner)

    def for_piece(self, shape: Shape, safe_mm: float, boxes: Mapping[Shape, Mapping[str, Box]]) -> "Theme":
        twin = self.for_cards(shape.box, safe_mm)
        twin.shape, twin._boxes = shape, boxes
        return twin

    def from_behind(self) -> "Theme":
        """The theme for backs, whose outline is the mirror image of the fronts'."""
        if not self.shape or (shape := self.shape.from_behind) is self.shape:
            return self
        return self.for_piece(shape, self.safe_mm, self._boxes)

    def for_cards(self, card: Box, safe_mm: float | None = None) -> "Theme":
        twin = copy.copy(self)
        twin.card, twin.shape = card, None
        twin.safe_mm = self.safe_mm if safe_mm is None else safe_mm
        return twin

    def with_markup(self, is_read: bool) -> "Theme":
        twin = copy.copy(self)
        twin.markup = is_read
        return twin

    def picture(self, name: str, box: Box, colour: Colour | None = None, fit: str | None = None) -> Item:
        """Draws it as large as fits in the middle of the box, unless it is to cover it."""
        return self.pictures.fitted(name, colour or self.ink, box, fit)

    def ground(self, name: str, face: Box, colour: Colour) -> list[Item]:
        """A picture that fills the face and its bleed."""
        return self.pictures.filling(name, colour, face, None)

    def drawing(self, name: str, colour: Colour, frame: Box, overhang: float, down: float = 0.5) -> Item:
        """A picture in its own coordinates, where it was drawn for that frame; any other is fitted into it.

        `down` is the share of any spare height that is left above a file.
        """
        if file := self.pictures.file_in(name):
            shown = frame if self.pictures.fit_of(name) == "cover" else largest_in(frame, file.shape)
            return self.picture(name, shown._replace(y=frame.y + down * (frame.height - shown.height)), colour)
        drawing, reach = self.pictures.confined(name, colour)
        return drawing if overshoot(reach, frame) <= overhang else self.picture(name, frame, colour)

    def mirrored(self, items: Iterable[Item], about_x: float) -> Item:
        return (reflected if self._mirrors_all else mirrored)(items, about_x)
