"""`generate`: a whole spec with new blueprints, checked before it is written."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from deckgen.diagnostics import DeckgenError, Finding, quoted, suggest
from deckgen.files import refuse_to_overwrite, write_whole
from deckgen.games.flip_or_flop.game import FlipOrFlop
from deckgen.games.flip_or_flop.generator.deck import generate_blueprints
from deckgen.games.flip_or_flop.model import KEY, Blueprint
from deckgen.games.flip_or_flop.tower import Tower
from deckgen.project import Project, load_project
from deckgen.spec.editing import as_yaml, with_entry
from deckgen.spec.source import Source


def generate_spec(
    project: Project,
    file: Path,
    seed: int,
    keep: Sequence[str],
    overwrite: bool,
    progress: Callable[[int, int, str], None],
) -> Project:
    refuse_to_overwrite(file, overwrite)
    game = project.tower_game()
    cards = generate_blueprints(game.deck, _kept(game, keep), game.art.room, seed, progress)
    text = _spec_text(project, list(map(_entry, cards)), file)
    made = load_project(Source(file, text))
    if made.findings:
        message = f"{file} was not written: these faults in the kept cards or the rest of the spec would be in it."
        raise DeckgenError(message, _findings_in_source(made, project), status=1)
    write_whole(file, text.encode(), overwrite)
    return made


def _findings_in_source(made: Project, source: Project) -> Iterator[Finding]:
    """They point at the spec that was given, since the new one is never written."""
    places = {card.id: card.at for card in source.tower_game().deck.blueprints}
    for finding in made.findings:
        at = finding.at
        if at[:2] == (KEY, "blueprints") and len(at) > 2:
            card_id = made.data[KEY]["blueprints"][at[2]]["id"]
            at = (*places[card_id], *at[3:]) if card_id in places else at[:2]
        yield source.spec.locate(replace(finding, at=at, file=None))


def _kept(game: FlipOrFlop, keep: Sequence[str]) -> list[Tower]:
    known = dict.fromkeys(card.id for card in game.deck.blueprints)
    ids = {part.strip() for entry in keep for part in ([entry] if entry in known else entry.split(","))}
    if "all" in ids and "all" not in known:
        return game.towers
    for card_id in sorted(ids - known.keys()):
        raise DeckgenError(f"--keep: there is no blueprint {quoted(card_id)}. {suggest(card_id, known)}")
    return [tower for tower in game.towers if tower.blueprint.id in ids] if ids else []


def _entry(card: Blueprint) -> dict[str, Any]:
    blocks = [
        {"shape": piece.shape, "colour": piece.colour, "x": x}
        | ({} if y is None else {"y": y})
        | ({"flip": True} if pose.flip else {})
        | ({"turn": pose.turn} if pose.turn else {})
        for piece, pose, x, y in card.blocks
    ]
    name, waive = {"name": card.name} if card.name else {}, {"waive": sorted(card.waived)} if card.waived else {}
    return {"id": card.id, **name, "level": card.level, "difficulty": card.declared_score, **waive, "blocks": blocks}


def _spec_text(project: Project, blueprints: list[dict[str, Any]], file: Path) -> str:
    """The designer's own text, comments and all, where it stands alone; otherwise the merged spec, written afresh."""
    spec, fonts = project.spec, project.data["theme"]["fonts"]
    data = spec.written | {KEY: spec.written[KEY] | {"blueprints": blueprints}}
    moved = file.absolute().parent != spec.path.absolute().parent
    if (
        len(spec.sources) == 1
        and not (fonts and moved)
        and (text := with_entry(spec.sources[0], KEY, "blueprints", blueprints))
    ):
        try:
            if load_project(Source(file, text)).spec.written == data:
                return text
        except DeckgenError:
            pass  # the old blueprints held an anchor that something else uses
    if fonts:
        paths = {role: _path_from(file, spec.file_named_at(("theme", "fonts", role))) for role in fonts}
        data["theme"] = data["theme"] | {"fonts": paths}
    return as_yaml(data)


def _path_from(spec: Path, font: Path) -> str:
    try:
        return Path(os.path.relpath(font, spec.parent)).as_posix()
    except ValueError:  # on another drive
        return font.resolve().as_posix()
