"""What an earlier build printed, for `--changed-since`."""

from collections.abc import Collection, Iterator
from pathlib import Path

from deckgen.jobs.manifest import full_build, read_manifest
from deckgen.scene.component import Component
from deckgen.scene.digest import DIGEST_VERSION, digest

_Faces = dict[tuple[str, str, str, str, str], str]  # digests, by game, variant, kind, card and side


class EarlierBuild:
    """The last full build. Reprints do not count, since the next one replaces them."""

    def __init__(self, manifest: Path, targets: Collection[str], edition: str) -> None:
        entries = [file for file in full_build(read_manifest(manifest), edition) if file["role"] != "starter"]
        # What is being built for again counts most, and then the home PDFs.
        files = sorted(
            entries, key=lambda f: (f["target"] in targets, f["target"] == "home", f["path"].endswith("pdf"))
        )
        self.pieces = {(f["game"], drawing["piece"]): drawing for f in files if (drawing := f.get("drawing"))}
        self.has_every_piece = any("drawing" in file for file in files if file["target"] == "home")
        by_target: dict[str, _Faces] = {}
        for file in files:
            for card in file["cards"]:
                faces = by_target.setdefault(file["target"], {})
                faces[file["game"], file["variant"], card["kind"], card["id"], card["side"]] = card["face"]
        # Each target may have been built from another version, and a card must be in the reprint if any lacks it.
        compared = [target for target in targets if target in by_target]
        compared = compared or [file["target"] for file in files if file["cards"]][-1:]
        self._builds = [by_target[target] for target in compared]
        self.is_comparable = all(f.get("face_version") == DIGEST_VERSION for f in files if f["target"] in compared)
        listed = ((game, kind, card_id) for faces in self._builds for game, _, kind, card_id, _ in faces)
        self.cards = list(dict.fromkeys(listed))

    def has_printed(self, game: str, variant: str, card: Component) -> bool:
        """Says whether the card was printed just as it is now. Its back counts only where backs were printed."""
        for faces in self._builds:
            back = faces.get((game, variant, card.kind, card.id, "back"))
            if faces.get((game, variant, card.kind, card.id, "front")) != digest(card.front):
                return False
            if back and card.back and back != digest(card.back):
                return False
        return self.is_comparable and bool(self._builds)

    def notes(self) -> Iterator[str]:
        if not self._builds:
            yield "That manifest records no full build with cards, so every card counts as changed."
        elif not self.is_comparable:
            yield (
                "Another release wrote that manifest, and its digests cannot be compared, so every card counts as "
                "changed. Look through the booklets and other pieces yourself."
            )
