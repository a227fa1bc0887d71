"""The wording, pictures, layouts, palettes and vendors that a spec starts from: shared ones, and every game's."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from deckgen.spec.binding import bind
from deckgen.spec.bundled import SHARED_DATA, bundled, theme_names
from deckgen.spec.layout_keys import LayoutSpec
from deckgen.spec.shared_keys import FurnitureSpec, LayerSpec, VendorSpec


class Library:
    def __init__(self, data_folders: Iterable[Path]) -> None:
        self._folders = (SHARED_DATA, *data_folders)

    @cached_property
    def wording(self) -> Mapping[str, str]:
        return _joined({folder: bundled(folder, "wording") for folder in self._folders})

    @cached_property
    def pictures(self) -> Mapping[str, Sequence[LayerSpec]]:
        written = _joined({folder: bundled(folder, "pictures") for folder in self._folders})
        return {name: [bind(LayerSpec, layer) for layer in layers] for name, layers in written.items()}

    @cached_property
    def written_layouts(self) -> Mapping[str, Any]:
        return _joined({folder: bundled(folder, "layouts") for folder in self._folders})

    def layout(self, name: str) -> LayoutSpec | None:
        return bind(LayoutSpec, self.written_layouts[name]) if name in self.written_layouts else None

    @cached_property
    def vendors(self) -> Mapping[str, VendorSpec]:
        return {name: bind(VendorSpec, preset) for name, preset in bundled(SHARED_DATA, "vendors").items()}

    def palette(self, theme: str | None = None) -> Mapping[str, str]:
        """Hex colours by role. Every theme is laid over the first, which is the one given without a name."""
        first, chosen = (
            _joined({folder: bundled(folder, "themes").get(name, {}).get("palette", {}) for folder in self._folders})
            for name in (theme_names()[0], theme)
        )
        return {**first, **chosen}

    def furniture(self, theme: str) -> FurnitureSpec:
        return bind(FurnitureSpec, bundled(SHARED_DATA, "themes")[theme].get("furniture", {}))


def _joined(files: Mapping[Path, Mapping[str, Any]]) -> Mapping[str, Any]:
    """Any spec can use any game's names, so no two folders may define the same one."""
    folder_of: dict[str, Path] = {}
    for folder, entries in files.items():
        for name in entries:
            if folder_of.setdefault(name, folder) != folder:
                raise ValueError(f"{folder_of[name]} and {folder} both define {name}; rename one")
    return {name: files[folder][name] for name, folder in folder_of.items()}
