"""Which text overprints. Black text does, unless its ink on top of its ground's would pass the press's limit."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import cache, lru_cache

import numpy as np
from PIL import Image, ImageChops

from deckgen.export.art_forms import Sampling, pixels_under
from deckgen.export.inks.separation import Separation
from deckgen.running.progress import counted_off
from deckgen.scene.colour import Colour
from deckgen.scene.geometry import Point, encloses, extent, hull, moved_box, onto, overlap, overshoot, paint_at, undone
from deckgen.scene.items import Art, Artwork, Group, Item, Page, Path, Shadow, Symbol, Text, Vectors
from deckgen.scene.paths import Box, Outline
from deckgen.scene.translucency import is_translucent

_MOST_COLOUR = 300  # percent: cyan, magenta and yellow, all solid
_PAST_CAPITALS = 0.35  # of their height: how far accents and descenders reach

_Placed = tuple[Text, Box]


class _Ground(Enum):
    HEAVY = auto()  # somewhere it has too much ink to take black on top
    LIGHT = auto()  # it hides all that lies under it


class Overprinting:
    def __init__(self, pages: Sequence[Page], inks: Separation, forms: Mapping[Artwork, Vectors | Sampling]) -> None:
        self._inks = inks
        self._forms = forms
        self._most_colour = inks.ink_limit - 100  # overprinting keeps the ground's cyan, magenta and yellow
        self._knocked_out: set[Text] = set()  # on every page, since a symbol is drawn once for them all
        self._loose_in_symbol = cache(lambda symbol: self._loose_text(symbol.items))
        self._masks = lru_cache(maxsize=8)(self._heavy_and_clear_pixels)
        self._reaches: dict[int, Box | None] = {}  # by identity, since an item takes long to hash
        self._is_heavy = cache(self._has_much_ink)
        for page in counted_off(pages, "inks of page"):
            self._loose_text(page.items)
            self._reaches.clear()

    def applies_to(self, text: Text) -> bool:
        return self._inks.is_black(text.colour) and text not in self._knocked_out

    def _loose_text(self, items: Sequence[Item]) -> list[_Placed]:
        """Notes the black text that lies on a heavy ground, and gives that which these items leave with no ground."""
        loose = []
        for index, item in enumerate(items):
            for text, box in self._text_in(item):
                ground = self._ground(items[:index], box)
                if ground is _Ground.HEAVY:
                    self._knocked_out.add(text)
                elif not ground:
                    loose.append((text, box))
        return loose

    def _text_in(self, item: Item) -> list[_Placed]:
        if type(item) is Text and item.words and self._inks.is_black(item.colour):
            capitals = item.capitals
            return [(item, capitals.inset(0, -_PAST_CAPITALS * capitals.height))]
        if type(item) is Group:
            return [(text, moved_box(box, item.matrix)) for text, box in self._loose_text(item.items)]
        return self._loose_in_symbol(item) if type(item) is Symbol else []

    def _ground(self, items: Sequence[Item], box: Box) -> _Ground | None:
        for item in reversed(items):
            if (reach := self._reach(item)) and overlap(reach, box) > 0 and (ground := self._ground_of(item, box)):
                return ground
        return None

    def _reach(self, item: Item) -> Box | None:
        """The box round all of it that could be a ground."""
        if type(item) is Text and not self._is_heavy(item.colour):
            return None
        if id(item) not in self._reaches:
            if type(item) is Group and not item.clip:
                inner = [*filter(None, map(self._reach, item.items))]
                self._reaches[id(item)] = moved_box(hull(inner), item.matrix) if inner else None
            else:
                self._reaches[id(item)] = extent([item])
        return self._reaches[id(item)]

    def _ground_of(self, item: Item, box: Box) -> _Ground | None:
        if type(item) is Text or type(item) is Shadow:
            return _Ground.HEAVY if self._is_heavy(item.colour) else None
        if type(item) is Group:
            inner = moved_box(box, undone(item.matrix))
            ground = self._ground(item.items, inner)
            lets_through = (item.clip and not _encloses(item.clip, inner)) or not self._thins_any_ground(item, box)
            return None if ground is _Ground.LIGHT and lets_through else ground
        if type(item) is Symbol:
            return self._ground(item.items, box)
        if type(item) is Path:
            return self._ground_of_path(item, box)
        return self._ground_of_art(item, box) if type(item) is Art else None

    def _thins_any_ground(self, group: Group, box: Box) -> bool:
        """Whether a light group is opaque enough that even the heaviest ground under it leaves room for black."""
        if group.opacity == 1:
            return True
        paints = [paint_at([group], point) for point in _corners_and_centre(box)]
        return all(
            paint
            and sum(self._inks.cmyk(paint.colour)[:3]) * paint.opacity + _MOST_COLOUR * (1 - paint.opacity)
            <= self._most_colour
            for paint in paints
        )

    def _ground_of_path(self, path: Path, box: Box) -> _Ground | None:
        if self._is_heavy(path.fill):
            return _Ground.HEAVY
        if self._is_heavy(path.stroke) and not _encloses(path.outline, box.inset(-path.width / 2)):
            return _Ground.HEAVY
        is_solid = path.fill and not path.is_even_odd and not is_translucent(path)
        return _Ground.LIGHT if is_solid and _encloses(path.outline, box) else None

    def _ground_of_art(self, art: Art, box: Box) -> _Ground | None:
        form = self._forms.get(art.source)
        if not isinstance(form, Sampling):
            return form and self._ground_of(Group((form.symbol,), onto(form.box, art.box)), box)
        heavy, clear = self._masks(form)
        place = form.place_in(art.box)
        part = pixels_under(moved_box(box, onto(place, Box(0, 0, *heavy.size))), heavy.size)
        if overlap(box, place) > 0 and heavy.crop(part).getbbox():
            return _Ground.HEAVY
        return _Ground.LIGHT if overshoot(box, place) <= 0 and not clear.crop(part).getbbox() else None

    def _heavy_and_clear_pixels(self, sampling: Sampling) -> tuple[Image.Image, Image.Image]:
        """Two masks: where the art is heavy, and where anything shows through it."""
        pixels = sampling.pixels()
        alpha = pixels.alpha.convert("L") if pixels.alpha else Image.new("L", pixels.colour.size, 255)
        colour = np.asarray(self._inks.separated(pixels))[..., :3].sum(axis=2, dtype=np.uint16)
        is_heavy = (colour > self._most_colour * 2.55) & (np.asarray(alpha) > 0)
        return Image.fromarray(is_heavy), ImageChops.invert(alpha)

    def _has_much_ink(self, colour: Colour | None) -> bool:
        if colour and colour.gradient:
            return any(self._is_heavy(stop.colour) for stop in self._inks.in_inks(colour.gradient).stops)
        return colour is not None and sum(self._inks.cmyk(colour)[:3]) > self._most_colour


def _encloses(outline: Outline, box: Box) -> bool:
    return all(encloses(outline, *point) for point in _corners_and_centre(box))


def _corners_and_centre(box: Box) -> list[Point]:
    return [box.centre, *((x, y) for x in (box.x, box.right) for y in (box.y, box.bottom))]
