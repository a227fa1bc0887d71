"""Finds the picture that a layer names for a card, and draws it."""

import re
from collections.abc import Sequence

from deckgen.diagnostics import KeyPath, did_you_mean, origin, quoted
from deckgen.diagnostics.finding import LayoutError
from deckgen.i18n.placeholders import SIMPLE, with_column_keys
from deckgen.layout.cells import Cells
from deckgen.layout.layers import Card, LayerArt
from deckgen.scene.component import BLEED
from deckgen.scene.geometry import onto
from deckgen.scene.items import ArtUse, Group, Item, clipped, reflected
from deckgen.scene.paths import Box
from deckgen.scene.polygons import rounded_box
from deckgen.spec.named_files import HOW_TO_NAME_A_PICTURE, is_art_file, is_path
from deckgen.tables.expression_values import exact_number
from deckgen.theme.file_pictures import CENTRED, Shares
from deckgen.theme.pictures import blamed_on

_CELLS_SIDE_BY_SIDE = re.compile(r"(?:\{\w+\})+")


class PictureLayer(LayerArt):
    def _drawn(self, box: Box, card: Card) -> Sequence[Item]:
        box = self._padded(box)
        named = self._picture_named("picture" if self.spec.picture else "layout", card)
        if not isinstance(named, ArtUse):
            return self._picture(named, box, card) if named else []
        is_usable = named.name in self.theme.art.files and self.theme.art.is_allowed(named)
        return [*(self._picture(named.name, box, card, named.at) if is_usable else ()), named]

    def _picture(self, name: str, box: Box, card: Card, named_at: KeyPath = ()) -> Sequence[Item]:
        spec = self.spec
        pictures = self.theme.pictures
        main = self.paint("colour", card) or card.main
        if (fill := self.paint("fill", card)) or (main.gradient and pictures.file_in(name)):
            name = pictures.recoloured(name)
            main = fill or main
        is_placed = self.placing.has_box or spec.repeat or any(spec.padding_mm)
        fit = spec.fit or ("cover" if spec.focus else pictures.fit_of(name)) or ("contain" if is_placed else None)
        stroke = self._stroke(card)
        face = self._before_turning(self.theme.card)
        items: list[Item]
        if self.fills_face and is_placed and pictures.is_face(name, face):
            fit = "cover"
        if (
            self.fills_face
            and (shape := self.theme.shape)
            and (file := pictures.file_in(name))
            and file.name == shape.file
        ):
            shown = face  # it lies on the outline that was taken from it, whatever its margins
            drawn = Group((pictures.fitted(name, main, file.shape, "cover"),), onto(file.shape, shape.file_place))
            items = [reflected([drawn], face.centre[0]) if shape.is_from_behind else drawn, *self._border(stroke)]
        elif self.fills_face and fit != "contain":
            shown = face
            whole = face.inset(-BLEED)
            shares = self._shares_in(name, whole, face, card)
            if main.gradient:  # which a bleed that is made from the file's edges could not take
                items = [pictures.fitted(name, main, whole, "cover", shares)]
            else:
                items = pictures.filling(name, main, face, fit, shares, named_at)
            items += self._border(stroke)
        else:
            room = (
                self._bled(box) if fit == "cover" else box if is_placed else self._before_turning(self.theme.safe_area)
            )
            shares = self._shares_in(name, room, box, card) if fit == "cover" else self._usual_shares
            shown = room if fit == "cover" else pictures.place_in(name, main, room, shares)
            picture = blamed_on(self.at if spec.place else (), pictures.fitted(name, main, room, fit, shares))
            if stroke and fit != "cover" and not (spec.corner_mm or spec.dash_mm) and pictures.is_cut_out(name):
                items = [*self._outline_round([picture], stroke), picture]
            else:
                edge = rounded_box(shown, self._corners)
                items = [clipped([picture], edge) if any(self._corners) else picture, *self._outline(edge, stroke)]
        painted = self._with_gradients(items, shown, card)
        return (
            [self.theme.mirrored(painted, shown.centre[0])] if card.mirrored and self.is_mirrored_with_card else painted
        )

    @property
    def _usual_shares(self) -> Shares:
        return CENTRED if self.spec.repeat else self._shares

    def _shares_in(self, name: str, room: Box, seen: Box, card: Card) -> Shares:
        """Says where a picture lies that covers the room, of which that much is inside the cut."""
        if not (written := self.value("focus", card)).strip():
            return self._usual_shares
        shares = [_share(word) for word in re.split(r"[\s;]+|,\s*(?=[0-9.]*[.%])|,\s+", written.strip("[]() "))]
        match shares:
            case [float(across), float(down)]:
                return self.theme.pictures.shares_for(name, room, (across, down), seen.centre)
        hint = "Give how far across and how far down it lies, as in `0.3 0.2` or `30% 20%`."
        raise LayoutError(
            f"{quoted(written)} is not a point of a picture", hint, origin(written) or self.layer.at("focus")
        )

    def _picture_named(self, key: str, card: Card) -> str | ArtUse | None:
        """Finds a picture or a file. A path in a cell counts from its table's folder, and any other from the spec's."""
        theme = self.theme
        template = with_column_keys(getattr(self.spec, key) or "")
        written = self.value(key, card)
        at = origin(written) or self.layer.at(key)
        name = written.strip().lower()
        if not name or name in theme.picture_names:
            return name
        path = written.replace("\\", "/")
        if _has_a_gap(template, card.cells) and not (is_art_file(name) and theme.art.has(path)):
            return None
        folder = template.partition("{")[0].replace("\\", "/").rpartition("/")[0]
        if folder and self.texts[key].columns and not theme.art.has(folder):
            hint = "Give its path from the folder of the file that names it."
            raise LayoutError(f"there is no folder {quoted(folder)}", hint, self.layer.at(key))
        if not is_art_file(name):
            file = theme.art.with_suffix(written.strip(), at)
            hint = f"Did you mean {quoted(file)}?" if file else did_you_mean(name, theme.picture_names)
            raise LayoutError(f"there is no picture {quoted(written)}", hint or HOW_TO_NAME_A_PICTURE, at)
        is_cell = bool(origin(written)) and not is_path(template)
        return theme.art.use_from_cell(written, at) if is_cell else theme.art.use(path, at)


def _share(word: str) -> float | None:
    number = exact_number(word.removesuffix("%"))
    share = None if number is None else float(number) / (100 if word.endswith("%") else 1)
    return share if share is not None and 0 <= share <= 1 else None


def _has_a_gap(template: str, cells: Cells) -> bool:
    """Whether empty cells leave out a whole part of the name. In `{name}{variant}.png`, either cell will do."""
    groups = (SIMPLE.findall(group) for group in _CELLS_SIDE_BY_SIDE.findall(template))
    return any(not any(cells.get(column, "").strip() for column in group) for group in groups)
