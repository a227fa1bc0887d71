"""Answers the layout editor's page. A draft is drawn from the very text that saving it would write."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from deckgen.diagnostics import DeckgenError, Finding, quoted
from deckgen.preview.layout_editor.controls import controls
from deckgen.preview.layout_editor.faces import Faces, as_json
from deckgen.preview.layout_editor.layers import ListedLayer, listed_layers
from deckgen.preview.layout_editor.moves import Moves
from deckgen.preview.layout_editor.subject import Subject, find_subject
from deckgen.product.extras import ConflictError
from deckgen.scene.component import BLEED
from deckgen.scene.items import Item
from deckgen.scene.notes import findings_in
from deckgen.scene.outlines import grown
from deckgen.scene.svg_terms import path_data
from deckgen.spec.layer_changes import HOLDERS, ORIGIN, Entry, LayerLists, ListAddress, without_origins
from deckgen.spec.loader import Spec

Json = Mapping[str, Any]
Lists = list[list[Entry]]

MOST_REVIEWED = 500  # faces; `check` looks at them all
_MOST_FAULTY = 6  # in the strip
_STRIP_PPI = 70


class LayoutEditor:
    page_folder, new_card = Path(__file__).parent / "page", ""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._in_file = LayerLists(spec)
        self._subject = lru_cache(maxsize=8)(lambda subject_id, card_id: find_subject(spec, subject_id, card_id))
        self._faces = lru_cache(maxsize=3)(self._drawn)

    def answer(self, action: str, request: Json) -> Json:
        if action == "open":
            subject = self._subject_of(request.get("id"), request)
            return self._judged(subject, json.loads(json.dumps([*subject.lists.values()])), subject.version, request)
        subject, lists, version = self._read(request)
        if action == "review":
            return self._reviewed(subject, self._faces_for(subject, lists))
        if action != "judge":
            raise DeckgenError(f"The editor has no action {quoted(action)}.")
        moved = None
        if "change" in request:
            faces = self._faces_for(subject, lists)
            layers = _layers(subject, faces, lists, _shown_card(subject, request))
            moved = Moves(layers, lists[-1], faces.theme.card).make(request["change"])
        return self._judged(subject, lists, version, request, moved)

    def saved(self, request: Json) -> tuple[str, str]:
        subject, lists, version = self._read(request)
        if version and version != subject.version:
            raise ConflictError(
                "This layout has been changed in the file since you opened it, and was left as it now is."
            )
        is_untouched = without_origins(lists) == without_origins([*subject.lists.values()])
        spec = self._spec if is_untouched else self._faces_for(subject, lists).project.spec
        return spec.sources[0].text, subject.id

    def without(self, request: Json) -> str:
        raise DeckgenError("A layout cannot be deleted here.")

    def _subject_of(self, subject_id: object, request: Json) -> Subject:
        if not isinstance(subject_id, str):
            raise DeckgenError("The request names no layout.")
        return self._subject(subject_id, str(request.get("showing")) if subject_id.endswith("/") else "")

    def _read(self, request: Json) -> tuple[Subject, Lists, str]:
        match request.get("draft"):
            case {"card": {"id": subject_id, "lists": list(lists)}, "version": str(version)} if all(
                map(_are_layers, lists)
            ):
                subject = self._subject_of(subject_id, request)
                if len(lists) != len(subject.lists):
                    raise ConflictError("In the file, this face now starts from another layout.")
                return subject, lists if version == subject.version else without_origins(lists), version
        raise DeckgenError("That is not a draft of a layout.")

    def _faces_for(self, subject: Subject, lists: Lists) -> Faces:
        return self._faces(subject.deck, subject.side, tuple(subject.lists), json.dumps(lists))

    def _drawn(self, deck: str, side: str, addresses: Sequence[ListAddress], lists: str) -> Faces:
        return Faces(self._in_file.changed(dict(zip(addresses, json.loads(lists)))), deck, side)

    def _judged(self, subject: Subject, lists: Lists, version: str, request: Json, moved: Entry | None = None) -> Json:
        faces, card_id = self._faces_for(subject, lists), _shown_card(subject, request)
        layers, findings, theme = _layers(subject, faces, lists, card_id), faces.findings(card_id), faces.theme
        blamed = _blamed(layers, findings, faces, card_id)
        others = [each for each in request.get("strip") or () if isinstance(each, str) and each in subject.cells]
        outlines = {"cut": theme.cut, "bleed": grown(theme.cut, BLEED), "safe": grown(theme.cut, -theme.safe_mm)}
        return {
            "draft": {"card": {"id": subject.id, "name": subject.title, "lists": lists}, "version": version},
            "showing": card_id,
            "picture": faces.picture(card_id, BLEED),
            "findings": as_json(findings),
            "layers": [layer.as_json(layers) | {"findings": as_json(blamed[layer])} for layer in layers],
            "selected": next((n for n, layer in enumerate(layers) if moved and _is_entry_of(layer, moved)), None),
            "strip": [_in_strip(faces, each) for each in others[: _MOST_FAULTY + 4]],
            "bleed": BLEED,
            "size": theme.card.size,
            "safe": theme.safe_area,
            "lines": {name: path_data(outline) for name, outline in outlines.items()},
        }

    def _reviewed(self, subject: Subject, faces: Faces) -> Json:
        """Looks at every card, and chooses those for the strip."""
        cells = subject.cells
        source = faces.source(next(iter(cells)))
        used = source.layout.used_columns() if source else set()
        filled = {card: [cell for name, cell in row.items() if name in used and cell] for card, row in cells.items()}
        hardest = {
            "longest text": max(cells, key=lambda card: max(map(len, filled[card]), default=0)),
            "longest name": max(cells, key=lambda card: len(cells[card].get("name", ""))),
            "emptiest": min(cells, key=lambda card: (len(filled[card]), sum(map(len, filled[card])))),
        }
        reviewed = dict.fromkeys([*hardest.values(), *list(cells)[:MOST_REVIEWED]])
        faulty = {card: found for card in reviewed if (found := faces.findings(card))}
        worst_first = sorted(faulty, key=lambda card: all(each.severity != "error" for each in faulty[card]))
        strip = [
            _in_strip(faces, card) | {"why": ", ".join(why for why, own in hardest.items() if own == card)}
            for card in dict.fromkeys([*hardest.values(), *worst_first[:_MOST_FAULTY]])
        ]
        columns = list(dict.fromkeys(name for row in cells.values() for name in row))
        counts = {"faces": len(cells), "reviewed": len(reviewed), "faulty": len(faulty)}
        findings = as_json(faulty[worst_first[0]]) if faulty else []
        return {
            "strip": strip,
            "findings": findings,
            **counts,
            "controls": controls(faces, columns),
            "unused": [name for name in columns if name not in used],
        }


def _are_layers(value: object) -> bool:
    return isinstance(value, list) and all(
        isinstance(entry, dict) and all(_are_layers(entry[key]) for key in HOLDERS if key in entry) for entry in value
    )


def _shown_card(subject: Subject, request: Json) -> str:
    return subject.first_like.get(str(request.get("showing"))) or next(iter(subject.cells))


def _layers(subject: Subject, faces: Faces, lists: Lists, card_id: str) -> list[ListedLayer]:
    if not (source := faces.source(card_id)):
        raise DeckgenError(" ".join(each["words"] for each in as_json(faces.findings(card_id))))
    return listed_layers(source, dict(zip(subject.places, lists)))


def _is_entry_of(layer: ListedLayer, entry: Entry) -> bool:
    return layer.entry is entry or (entry.keys() <= {"id", ORIGIN} and layer.laid.art.spec.id == entry.get("id"))


def _in_strip(faces: Faces, card_id: str) -> dict[str, object]:
    about = {"id": card_id, "name": faces.card(card_id).name or card_id}
    return about | {"picture": faces.picture(card_id, ppi=_STRIP_PPI), "findings": as_json(faces.findings(card_id))}


def _blamed(
    layers: Sequence[ListedLayer], findings: Sequence[Finding], faces: Faces, card_id: str
) -> Mapping[ListedLayer, list[Finding]]:
    """Gives each finding to the innermost layer whose keys it points at, or else to the first that brings it about."""
    blamed: dict[ListedLayer, list[Finding]] = {layer: [] for layer in layers}
    for finding in findings:
        culprit = next((layer for layer in reversed(layers) if _points_at(finding, layer)), None)
        if culprit := culprit or next(_bringing_about(finding, layers, faces, card_id), None):
            blamed[culprit].append(finding)
    return blamed


def _points_at(finding: Finding, layer: ListedLayer) -> bool:
    place = layer.laid.art.spec.place
    return bool(place and finding.at[: len(place)] == place) or finding in findings_in(layer.laid.items or ())


def _bringing_about(
    finding: Finding, layers: Sequence[ListedLayer], faces: Faces, card_id: str
) -> Iterator[ListedLayer]:
    items: list[Item] = []
    for layer in layers:
        if not layer.parent and layer.laid.items:
            items += layer.laid.items
            if finding in faces.findings(card_id, items):
                yield layer
