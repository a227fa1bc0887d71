"""`generate`: a whole spec with new blueprints, checked before it is written."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from deckgen.diagnostics import DeckgenError, Finding, quoted, shell_word, suggest
from deckgen.games.flip_or_flop import codes
from deckgen.games.flip_or_flop.game import FlipOrFlop
from deckgen.games.flip_or_flop.generator.deck import generate_blueprints
from deckgen.games.flip_or_flop.model import Blueprint
from deckgen.games.flip_or_flop.spec import KEY
from deckgen.games.flip_or_flop.tools.lookup import tower_game
from deckgen.games.flip_or_flop.tower import Tower
from deckgen.project import Project, load_project
from deckgen.spec.rewriting import with_list
from deckgen.spec.source import Source

# New towers cannot mend these, and they stop nobody from playing.
_TOLERATED = (codes.TOO_MANY_TEAMS, codes.TIPPY, "low-contrast", "picture-too-big", "out-of-place")


def generate_spec(
    project: Project,
    file: Path,
    seed: int,
    keep: Sequence[str],
    overwrite: bool,
    progress: Callable[[int, int, str], None],
) -> Project:
    destination = project.spec.destination(file, overwrite)
    game = tower_game(project)
    generate = partial(generate_blueprints, game.deck, _kept(game, keep), game.art.room, seed, progress=progress)
    try:
        cards = generate(game.deck.team_count)
    except DeckgenError:
        if game.deck.team_count == 2:
            raise
        cards = generate(2)  # the teams can take turns
    text = with_list(project.spec, KEY, "blueprints", list(map(_entry, cards)), file)
    made = load_project(Source(file, text))
    if any(finding.code not in _TOLERATED for finding in made.findings):
        message = f"{file} was not written: these faults in the kept cards or the rest of the spec would be in it."
        raise DeckgenError(message, _findings_in_source(made, project), status=1)
    destination.write(text.encode())
    return made


def _findings_in_source(made: Project, source: Project) -> Iterator[Finding]:
    """They point at the spec that was given, since the new one is never written."""
    places = {card.id: card.at for card in tower_game(source).deck.blueprints}
    ids = {card.at: card.id for card in tower_game(made).deck.blueprints}
    new_path, old_path = (f" {shell_word(project.spec.path)}" for project in (made, source))
    for finding in made.findings:
        at = finding.at
        if card_id := ids.get(at[:3]):
            at = (*places[card_id], *at[3:]) if card_id in places else at[:2]
        yield source.spec.locate(
            replace(finding, at=at, related=(), file=None, hint=finding.hint.replace(new_path, old_path))
        )


def _kept(game: FlipOrFlop, keep: Sequence[str]) -> list[Tower]:
    known = dict.fromkeys(card.id for card in game.deck.blueprints)
    ids = {part.strip() for entry in keep for part in ([entry] if entry in known else entry.split(","))}
    if "all" in ids and "all" not in known:
        return game.towers
    for card_id in sorted(ids - known.keys()):
        raise DeckgenError(f"--keep: there is no blueprint {quoted(card_id)}. {suggest(card_id, known)}")
    return [tower for tower in game.towers if tower.blueprint.id in ids] if ids else []


def _entry(card: Blueprint) -> dict[str, object]:
    blocks = [
        {"shape": piece.shape, "colour": piece.colour, "x": x}
        | ({} if y is None else {"y": y})
        | ({} if pose.face == "front" else {"face": pose.face})
        | ({"flip": True} if pose.flip else {})
        | ({"turn": pose.turn} if pose.turn else {})
        for piece, pose, x, y in card.blocks
    ]
    name, waive = {"name": card.name} if card.name else {}, {"waive": sorted(card.waived)} if card.waived else {}
    return {"id": card.id, **name, "level": card.level, "difficulty": card.declared_score, **waive, "blocks": blocks}
