"""Answers the editor's page, with the same code as `check`."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from deckgen.diagnostics import DeckgenError, quoted
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.editor.draft import Draft, Json, opened, read_draft
from deckgen.games.flip_or_flop.editor.moves import changed, next_colour, reposed
from deckgen.games.flip_or_flop.editor.review import name_findings, reviewed
from deckgen.games.flip_or_flop.editor.solids import shown_block
from deckgen.games.flip_or_flop.editor.spec_text import saved_text, text_without
from deckgen.games.flip_or_flop.model.deck import Blueprint, Piece
from deckgen.games.flip_or_flop.physics.bodies import Body
from deckgen.games.flip_or_flop.physics.shapes import pose
from deckgen.games.flip_or_flop.reports.explanation import Explanation
from deckgen.games.flip_or_flop.rules.physics import describe
from deckgen.games.flip_or_flop.rules.slots import Slot
from deckgen.games.flip_or_flop.scoring.tower import Tower, study
from deckgen.games.flip_or_flop.spec.keys import BLUEPRINTS, KEY, FlipOrFlopSpec, SubjectSpec
from deckgen.spec.changes import removed_names
from deckgen.spec.loader import Spec
from deckgen.spec.schema.binder import bind

_GENERATING_TRIES = 3
_FINE_STEPS, _FINE_STEPS_IN_WHOLE_MM = 20, 30  # in a module


class TowerEditor:
    page_folder, new_card = Path(__file__).parent / "page", "New tower"

    def __init__(self, art: CardArt, towers: Sequence[Tower], spec: FlipOrFlopSpec, whole: Spec) -> None:
        self._art, self._deck, self._towers, self._spec, self._whole = art, art.deck, towers, spec, whole
        self._schema = whole.format.schema["properties"][KEY]["properties"]["blueprints"]["items"]
        self._index = {tower.blueprint.id: n for n, tower in enumerate(towers)}
        self._slots = cache(lambda index, level: Slot(art.deck, towers[:index], towers[index + 1 :], level, art.room))

    def answer(self, action: str, request: Json) -> Json:
        if action == "open":
            return self._judged(self._opened(request.get("id")))
        draft = self._read(request)
        match action:
            case "judge" if "change" in request:
                draft, index = changed(draft, request["change"], self._deck, self._spare(draft))
                return self._judged(draft) | {"selected": index}
            case "judge":
                return self._judged(draft)
            case "review":
                return self._reviewed(draft)
            case "generate" if isinstance(seed := request.get("seed"), int):
                seen = request.get("seen")
                return self._judged(self._generated(draft, seed, seen if isinstance(seen, list) else []))
        raise DeckgenError(f"The editor has no action {quoted(action)}.")

    def saved(self, request: Json) -> tuple[str, str]:
        draft = self._read(request)
        if not draft.card.blocks:
            raise DeckgenError("A tower needs at least one block.")
        tower = self._studied(draft)
        return saved_text(self._whole, self._deck, draft, None if tower.proof.faults else tower.score), draft.card.id

    def without(self, request: Json) -> str:
        return text_without(self._whole, self._deck, self._read(request))

    @cached_property
    def _removed_ids(self) -> set[str]:
        return removed_names(self._whole, BLUEPRINTS)

    def _read(self, request: Json) -> Draft:
        """The request's draft, with what the page does not hold: its waivers, and a place and id that no other has."""
        draft = read_draft(request.get("draft"), self._deck, self._schema)
        saved = self._saved_tower(draft)
        waived = saved.blueprint.waived if saved else frozenset()
        card_id = draft.card.id if draft.version else self._free_id(draft.card.level)
        card = replace(draft.card, id=card_id, at=(KEY, "blueprints", self._index_of(draft)), waived=waived)
        return draft._replace(card=card)

    def _free_id(self, level: int) -> str:
        """An id for a new card: neither that of a card in the deck, nor one that the spec removes."""
        ids = self._deck.free_ids(level, self._deck.blueprints)
        return next(card_id for card_id in ids if card_id not in self._removed_ids)

    def _index_of(self, draft: Draft) -> int:
        return self._index.get(draft.card.id, len(self._towers)) if draft.version else len(self._towers)

    def _saved_tower(self, draft: Draft) -> Tower | None:
        index = self._index_of(draft)
        return self._towers[index] if index < len(self._towers) else None

    def _opened(self, card_id: object) -> Draft:
        if card_id is None:
            level = next(iter(self._deck.levels))
            return Draft(Blueprint(self._free_id(level), "", level, (), slack=self._deck.physics.slack), (), "")
        if not isinstance(card_id, str) or card_id not in self._index:
            raise DeckgenError(f"There is no blueprint {quoted(card_id)} in the spec now.")
        return opened(self._towers[self._index[card_id]].blueprint)

    def _measures(self) -> Json:
        deck, module, unit_mm = self._deck, self._deck.module, self._deck.physics.unit_mm
        fine = module.length / _FINE_STEPS
        if deck.is_measured:
            fine = max(1, round(module.length * unit_mm / _FINE_STEPS_IN_WHOLE_MM)) / unit_mm
        return {"levels": list(deck.levels), "module": module.length, "step": module.step, "fine": fine}

    def _slot(self, draft: Draft) -> Slot:
        return self._slots(self._index_of(draft), draft.card.level)

    def _spare(self, draft: Draft) -> Mapping[Piece, int]:
        spare = Counter(self._slot(draft).allowance)
        spare.subtract(draft.card.needs)
        return spare

    def _studied(self, draft: Draft) -> Tower:
        return study(draft.card, self._deck, self._slot(draft).solver)

    def _judged(self, draft: Draft) -> dict[str, object]:
        card, deck, spare = draft.card, self._deck, self._spare(draft)
        tray = [
            shown_block(self._art, piece, Body(pose(deck.shapes[piece.shape]), 0, 0)) | {"left": max(0, spare[piece])}
            for piece, count in deck.pool.items()
            if count
        ]
        bodies = [
            shown_block(self._art, block.piece, body) | {"can": self._choices(block.piece, body, spare)}
            for block, body in zip(card.blocks, card.bodies)
        ]
        return {
            "draft": draft.as_json(),
            "deck": self._measures(),
            "tray": tray,
            "bodies": bodies,
            "verdict": self._verdict(draft) if bodies else None,
        }

    def _choices(self, piece: Piece, body: Body, spare: Mapping[Piece, int]) -> list[str]:
        """The changes to the block that would make any difference."""
        poses = [what for what in ("turn", "flip", "face") if reposed(body.pose, what).look != body.pose.look]
        return poses if next_colour(piece, self._deck, spare) == piece else [*poses, "colour"]

    def _verdict(self, draft: Draft) -> Json:
        tower, physics = self._studied(draft), self._deck.physics
        proof, (low, high) = tower.proof, self._slot(draft).scores(tower)
        explanation = Explanation(tower, self._deck, lambda _: None)
        weakest = explanation.weakest
        faults = [{"block": fault.block, "words": f"It {describe(tower, fault, physics)}."} for fault in proof.faults]
        return {
            "stands": proof.margin_mm is not None,
            "faults": faults,
            "margin": proof.margin_mm,
            "leastMargin": physics.min_margin_mm,
            "tilt": float(proof.tilt.degrees) if proof.tilt else None,
            "leastTilt": self._deck.levels[draft.card.level].min_tilt_deg,
            "weakest": weakest and {**weakest.contact._asdict(), "words": explanation.joint(weakest.contact)},
            "score": tower.score,
            "fitting": [low, None if math.isinf(high) else high],
        }

    def _reviewed(self, draft: Draft) -> Json:
        if not draft.card.blocks:
            return {"findings": [], "offers": []}
        saved = self._saved_tower(draft)
        waived = self._whole.shared.waive
        findings, offers = reviewed(draft, self._studied(draft), saved, self._slot(draft), self._deck, waived)
        return {"findings": [*name_findings(draft, self._art), *findings], "offers": offers}

    def _generated(self, draft: Draft, seed: int, seen: Sequence[object]) -> Draft:
        """Another tower for its level, of a subject whose name is neither the draft's nor one of those seen."""
        from deckgen.games.flip_or_flop.generator.deck import generate_blueprints
        from deckgen.games.flip_or_flop.generator.subjects.library import library

        names = {str(name).casefold() for name in (draft.card.name, *seen)}
        spent = [subject.id for subject in library(self._spec.subjects) if subject.name.casefold() in names]
        subjects = [*self._spec.subjects, *(bind(SubjectSpec, {"id": name, "use": False}) for name in spent)]
        index, level = self._index_of(draft), draft.card.level
        kept = [tower for n, tower in enumerate(self._towers) if n != index and not tower.proof.faults]
        sizes = Counter([level, *(tower.blueprint.level for tower in kept)])
        levels = {number: replace(pile, cards=sizes[number]) for number, pile in self._deck.levels.items()}
        deck = replace(self._deck, levels=levels)
        for attempt in range(_GENERATING_TRIES):
            found = generate_blueprints(deck, subjects, kept, self._art.room_for, seed + attempt, lambda *_: None)
            if new := next((card for card in found.cards if not card.at and card.blocks != draft.card.blocks), None):
                renamed = replace(draft.card, name=new.name, setting=new.setting, facing=new.facing)
                return draft._replace(card=renamed).with_blocks(new.blocks, [None] * len(new.blocks))
        raise DeckgenError(" ".join(found.shortfalls) or f"No other tower was found for level {level}.", status=1)
