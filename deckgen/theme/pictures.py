"""Turns the pictures of the spec and the bundled library into scenes."""

from collections.abc import Mapping, Sequence
from functools import cache

from deckgen.diagnostics import Finding, KeyPath, quoted
from deckgen.scene import path_data, paths
from deckgen.scene.box_splits import largest_in
from deckgen.scene.colour import Colour
from deckgen.scene.component import BLEED, SAFE
from deckgen.scene.geometry import extent, onto, overshoot
from deckgen.scene.items import Bound, Flaw, Group, Item, Path, Symbol, clipped, placed, reflected
from deckgen.scene.paths import Box, rectangle
from deckgen.scene.web_colours import checked_colour
from deckgen.spec.keys.shared import LayerSpec
from deckgen.spec.schema.binder import bind
from deckgen.theme.file_pictures import CENTRED, NamedArt, Shares, aligned, covering, with_bleed_from_edges
from deckgen.theme.paints import DARK, LIGHT

SQUARE = Box(0, 0, 100, 100)  # that a picture is drawn in
_RECOLOURED = "\n"  # ends the name of a picture in another colour. No spec can write such a name
_SPARE_BLEED = 1.03  # a face may be squeezed a little one way, and its bleed with it
_MOST_OVERHANG = 20  # a picture that reaches this far out of its square is shrunk to fit; past that, it is a mistake


class Pictures:
    def __init__(
        self, library: Mapping[str, Sequence[LayerSpec]], palette: Mapping[str, Colour], files: Mapping[str, NamedArt]
    ) -> None:
        self._library, self._palette, self._files = dict(library), palette, files
        self.confined = cache(self._confined)
        self._draw = cache(self._draw_afresh)
        self._finished_face = cache(self._face_with_bleed)

    def file_in(self, name: str) -> NamedArt | None:
        """The one file that the picture is, if neither moved nor turned. It then has that shape, not a square's."""
        layers = self._library.get(name, ())
        if len(layers) == 1 and layers[0].use and not layers[0].at:
            return self.file_in(layers[0].use)
        return self._files.get(name)

    def fit_of(self, name: str) -> str | None:
        layers = self._library.get(name, ())
        return layers[0].fit or self.fit_of(layers[0].use) if len(layers) == 1 and layers[0].use else None

    def recoloured(self, name: str) -> str:
        if (twin := name + _RECOLOURED) not in self._library:
            self._library[twin] = [bind(LayerSpec, {"use": name, "fill": "main"})]
        return twin

    def fitted(self, name: str, main: Colour, box: Box, fit: str | None = None, shares: Shares = CENTRED) -> Item:
        """Draws it as large as all of it fits in the box, unless it is to cover it."""
        if (fit or self.fit_of(name)) == "cover":
            return self._covering(name, main, box, shares)
        drawing, _ = self.confined(name, main)
        matrix = onto(self._room_taken(name, main), self.place_in(name, main, box, shares))
        return Group((drawing,), matrix, (), Bound("a picture", box))

    def place_in(self, name: str, main: Colour, box: Box, shares: Shares) -> Box:
        """The part of the box that the picture takes when all of it is shown."""
        taken = self._room_taken(name, main)
        scale = min(box.width / taken.width, box.height / taken.height)
        return aligned(box, taken.width * scale, taken.height * scale, shares)

    def shares_for(self, name: str, room: Box, point: Shares, place: tuple[float, float]) -> Shares:
        """Says how to cover the room so that that point of the picture lies as near that place as it can."""
        whole = covering(room, self._frame(name))
        across, down = (
            min(1, max(0, (share * size - (wanted - start)) / (size - side))) if size - side > 1e-6 else 0.5
            for share, wanted, start, size, side in zip(point, place, room[:2], whole.size, room.size)
        )
        return across, down

    def is_cut_out(self, name: str) -> bool:
        """Whether it has a shape of its own, on a clear ground."""
        file = self.file_in(name)
        return not (file and file.file.is_opaque)

    def is_face(self, name: str, face: Box) -> bool:
        """Whether it is a file that was made as a whole face of that size."""
        file = self.file_in(name)
        return bool(file and file.place_as_face(face))

    def filling(
        self, name: str, main: Colour, face: Box, fit: str | None, shares: Shares = CENTRED, named_at: KeyPath = ()
    ) -> list[Item]:
        """Draws it over a face and its bleed. One that asks to be contained keeps clear of the cut."""
        fit = fit or self.fit_of(name)
        if fit == "contain":
            return [self.fitted(name, main, face.inset(SAFE), fit, shares)]
        if not (file := self.file_in(name)):
            return [self._covering(name, main, face.inset(-BLEED), shares)]
        if shown := file.place_as_face(face):
            drawn = self._finished_face(name, main, face, shown)
        else:
            shown = covering(face.inset(-BLEED), file.shape, shares)
            drawn = self._covering(name, main, face.inset(-BLEED), shares)
        return [drawn, *(() if fit else file.bleed_flaws(face, shown, named_at))]

    def _face_with_bleed(self, name: str, main: Colour, face: Box, shown: Box) -> Item:
        """The file in that place, with whatever it lacks of the bleed made from its edges."""
        whole = face.inset(-BLEED)
        items: list[Item] = [self._draw(name, main)]
        if (lacking := overshoot(whole, shown)) > 0:
            items = with_bleed_from_edges(items, shown.width, lacking * _SPARE_BLEED)
        return clipped([Group(tuple(items), onto(self._frame(name), shown))], rectangle(whole))

    def _room_taken(self, name: str, main: Colour) -> Box:
        """The box about the middle of its square that holds all of it."""
        _, reach = self.confined(name, main)
        frame = self._frame(name)
        x, y = SQUARE.centre
        across = max(frame.width / 2, x - reach.x, reach.right - x)
        down = max(frame.height / 2, y - reach.y, reach.bottom - y)
        return paths.around(x, y, 2 * across, 2 * down)

    def _frame(self, name: str) -> Box:
        return largest_in(SQUARE, file.shape) if (file := self.file_in(name)) else SQUARE

    def _covering(self, name: str, main: Colour, box: Box, shares: Shares) -> Item:
        frame = self._frame(name)
        return clipped([Group((self._draw(name, main),), onto(frame, covering(box, frame, shares)))], rectangle(box))

    def _confined(self, name: str, main: Colour) -> tuple[Symbol, Box]:
        """The picture and its extent. One that reaches far out of its square is cut off there, and has a flaw."""
        drawing = self._draw(name, main)
        reach = extent([drawing]) or SQUARE
        if overshoot(reach, SQUARE) <= _MOST_OVERHANG:
            return drawing, reach
        flaw = self._too_big(name.removesuffix(_RECOLOURED), reach)
        return Symbol([clipped([drawing], rectangle(SQUARE)), flaw]), SQUARE

    def _too_big(self, name: str, reach: Box) -> Flaw:
        scale = SQUARE.width / max(reach.width, reach.height, 0.1)
        x, y = (round(middle - drawn * scale, 1) + 0.0 for middle, drawn in zip(SQUARE.centre, reach.centre))
        change = f"at: [{x:g}, {y:g}, {scale:.3g}, 0]"
        if any(layer.at for layer in self._library[name]):
            hint = f"Make another picture, `[{{use: {name}, {change}}}]`, and use that one."
        else:
            hint = f"To scale it, add `{change}` to each of its layers."
        message = (
            f"the picture {quoted(name)} runs from x = {reach.x:.0f} to {reach.right:.0f} and y = {reach.y:.0f} to "
            f"{reach.bottom:.0f}, and is cut off outside 0 to 100"
        )
        return Flaw(Finding("picture-too-big", message, hint, ("pictures", name)))

    def _draw_afresh(self, name: str, main: Colour) -> Symbol:
        if name in self._files:
            return Symbol([self._file(name, main, None)])
        return Symbol(self._layer(layer, main) for layer in self._library.get(name, ()))

    def _file(self, name: str, main: Colour, fill: Colour | None) -> Item:
        return self._files[name].drawn(self._frame(name), main, fill)

    def _layer(self, layer: LayerSpec, main: Colour) -> Item:
        fill, stroke = self._paint(layer.fill, main), self._paint(layer.stroke, main)
        item: Item
        if not layer.use:
            item = Path(_outline(layer), fill, stroke, layer.width)
        elif layer.use in self._files:
            item = self._file(layer.use, main, fill)
        else:
            item = self._draw(layer.use, fill or main)
        item = reflected([item], SQUARE.width / 2) if layer.flip else item
        item = placed([item], *layer.at) if layer.at else item
        return item if layer.mirror else Group((item,), is_mirrored_with_card=False)

    def _paint(self, name: str, main: Colour) -> Colour | None:
        if name in ("main", "light", "dark"):
            return main if name == "main" else main.tint(LIGHT) if name == "light" else main.shade(DARK)
        return None if name == "none" else self._palette.get(name) or checked_colour(name)


def blamed_on(at: KeyPath, picture: Item) -> Item:
    """Marks a fitted picture so that, if it strays, the finding names that place."""
    if isinstance(picture, Group) and picture.keeps_to:
        return picture._replace(keeps_to=picture.keeps_to._replace(at=at))
    return picture


def _outline(layer: LayerSpec) -> paths.Outline:
    if layer.rect:
        return paths.rectangle(paths.Box(*layer.rect[:4]), layer.rect[4])
    if oval := layer.circle or layer.ellipse:
        return paths.ellipse(*oval)
    return path_data.parse(layer.path or "")
