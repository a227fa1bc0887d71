"""`generate`: a whole spec with new blueprints, checked before it is written."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError, Finding, counted, quoted, shell_word, suggest
from deckgen.files.source import Source
from deckgen.games.flip_or_flop import codes
from deckgen.games.flip_or_flop.commands.lookup import tower_game, with_model_stated
from deckgen.games.flip_or_flop.game import FlipOrFlop
from deckgen.games.flip_or_flop.generator.assumptions import assumptions
from deckgen.games.flip_or_flop.generator.deck import Progress, generate_blueprints
from deckgen.games.flip_or_flop.model.deck import BLOCK_DEFAULTS, Block, Blueprint, TowerDeck
from deckgen.games.flip_or_flop.scoring.tower import Tower
from deckgen.games.flip_or_flop.spec.keys import KEY, LEVELS
from deckgen.project import Project, load_project
from deckgen.spec.changes import whole_spec_with, with_changed_entries

# New towers cannot mend these, and they stop nobody from playing.
_TOLERATED = (codes.TOO_MANY_TEAMS, codes.TIPPY, codes.NEAR_TWIN, "low-contrast", "picture-too-big", "out-of-place")


class Outcome(NamedTuple):
    project: Project
    subjects: int
    buildings: int
    notes: list[str]


def generate_spec(
    project: Project,
    file: Path,
    seed: int,
    keep: Sequence[str],
    overwrite: bool,
    allow_short: bool,
    progress: Progress,
) -> Outcome:
    destination = project.spec.destination(file, overwrite)
    basis = Project(with_model_stated(project))
    notes = []
    for key, value, reason in assumptions(tower_game(project).spec, tower_game(project).deck):
        basis = load_project(Source(file, whole_spec_with(basis.spec, KEY, key, value, file)))
        notes.append(f"The new spec says `{key}: {value:g}`, since {reason}.")
    game = tower_game(basis)
    found = generate_blueprints(game.deck, game.spec.subjects, _kept(game, keep), game.art.room_for, seed, progress)
    if found.shortfalls and not (allow_short and found.cards):
        offer = [f"To write the {counted(len(found.cards), 'card')} found, add --allow-short."] if found.cards else []
        raise DeckgenError(" ".join([*found.shortfalls, *offer]), status=1)
    if found.shortfalls:
        sizes = Counter(card.level for card in found.cards)
        counts = {number: {"cards": sizes[number]} for number in game.deck.levels}
        basis = Project(with_changed_entries(basis.spec, LEVELS, counts))

    text = whole_spec_with(basis.spec, KEY, "blueprints", [_entry(card, game.deck) for card in found.cards], file)
    made = load_project(Source(file, text))
    if any(finding.code not in _TOLERATED for finding in made.findings):
        message = f"{file} was not written: these faults in the kept cards or the rest of the spec would be in it."
        raise DeckgenError(message, _findings_in_source(made, project), status=1)
    destination.write(text.encode())
    return Outcome(made, found.subjects, found.buildings, [*notes, *found.shortfalls, *found.notes])


def _findings_in_source(made: Project, source: Project) -> Iterator[Finding]:
    """The new spec's findings, pointed at the spec that was given, since the new one is never written."""
    places = {card.id: card.at for card in tower_game(source).deck.blueprints}
    ids = {card.at: card.id for card in tower_game(made).deck.blueprints}
    new_path, old_path = (f" {shell_word(project.spec.path)}" for project in (made, source))
    for finding in made.findings:
        at = finding.at
        if card_id := ids.get(at[:3]):
            at = (*places[card_id], *at[3:]) if card_id in places else at[:2]
        hint = finding.hint.replace(new_path, old_path)
        yield source.spec.locate(replace(finding, at=at, related=(), file=None, hint=hint))


def _kept(game: FlipOrFlop, keep: Sequence[str]) -> list[Tower]:
    known = dict.fromkeys(card.id for card in game.deck.blueprints)
    ids = {part.strip() for entry in keep for part in ([entry] if entry in known else entry.split(","))}
    if "all" in ids and "all" not in known:
        return game.towers
    if unknown := sorted(ids - known.keys()):
        raise DeckgenError(f"--keep: there is no blueprint {quoted(unknown[0])}. {suggest(unknown[0], known)}")
    return [tower for tower in game.towers if tower.blueprint.id in ids] if ids else []


def _entry(card: Blueprint, deck: TowerDeck) -> dict[str, object]:
    def written(block: Block) -> dict[str, object]:
        values = block.as_values() | {"x": block.x if card.at else deck.as_measured(block.x)}
        return {key: value for key, value in values.items() if (key, value) not in BLOCK_DEFAULTS.items()}

    blocks = [written(block) for block in card.blocks]
    name, waive = {"name": card.name} if card.name else {}, {"waive": sorted(card.waived)} if card.waived else {}
    about = {"level": card.level, **({"setting": card.setting} if card.setting else {})}
    about |= {"facing": card.facing} if card.facing != "right" else {}
    return {"id": card.id, **name, **about, "difficulty": card.declared_score, **waive, "blocks": blocks}
