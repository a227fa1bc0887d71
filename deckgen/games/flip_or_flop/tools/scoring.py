"""`score`: lists the scores, or records them in the spec."""

import json

from deckgen.diagnostics import DeckgenError
from deckgen.files import write_whole
from deckgen.games.flip_or_flop.game import FlipOrFlop
from deckgen.games.flip_or_flop.model import KEY
from deckgen.project import Project, load_project
from deckgen.spec.editing import as_yaml, edited, scalar_edit, with_entry
from deckgen.spec.source import Source
from deckgen.spec.tree import parse, value_at


def score_table(game: FlipOrFlop) -> list[str]:
    weights, width = game.deck.weights, max((len(card.id) for card in game.deck.blueprints), default=2)
    rows = [f"{'id':{width}}  level  score  " + "  ".join(weights)]
    for card, _, parts, score in game.towers:
        points = "  ".join(f"{parts[part] * weight:{len(part)}.1f}" for part, weight in weights.items())
        rows.append(f"{card.id:{width}}  {card.level:5}  {score:5.1f}  {points}")
    return rows


def _with_scores(source: Source, scores: dict[str, float]) -> str:
    """A blueprint that is only inherited gets an entry that overrides its score."""
    game = value_at(parse(source, []), KEY)
    listed = value_at(game, "blueprints")
    nodes = {found.value: node for node in (listed.value if listed else ()) if (found := value_at(node, "id"))}
    inherited = [{"id": card_id, "difficulty": score} for card_id, score in scores.items() if card_id not in nodes]
    if not game:
        return source.text + f"\n{as_yaml({KEY: {'blueprints': inherited}})}".replace("\n", source.newline)
    if not listed:
        return with_entry(source, KEY, "blueprints", inherited) or source.text
    edits = [
        scalar_edit(nodes[card_id], "difficulty", f"{score:.1f}", after=("level", "name", "id"))
        for card_id, score in scores.items()
        if card_id in nodes
    ]
    if inherited and not listed.bare:
        entries = json.dumps(inherited, ensure_ascii=False)[1:-1] + ", " * bool(listed.value)
        edits.append((listed.start + 1, listed.start + 1, entries))
    elif inherited:
        edits.append(
            (listed.start, listed.start, as_yaml(inherited).replace("\n", source.newline + " " * listed.column))
        )
    return edited(source, filter(None, edits))


def write_scores(project: Project) -> int:
    """Returns how many changed. The result is read back, and must differ from the spec in its scores alone."""
    source, towers = project.spec.sources[0], project.tower_game().towers
    stale = {str(tower.blueprint.id): tower.score for tower in towers if tower.blueprint.declared_score != tower.score}
    if not stale:
        return 0
    text = _with_scores(source, stale)
    written = project.spec.written
    cards = [card | {"difficulty": tower.score} for card, tower in zip(written[KEY]["blueprints"], towers)]
    try:
        safe = load_project(Source(source.path, text)).spec.written == written | {
            KEY: written[KEY] | {"blueprints": cards}
        }
    except DeckgenError:
        safe = False
    if not safe:
        raise DeckgenError(
            f"{source.path} was left as it is: its anchors or brackets leave no safe place for the scores. "
            "Copy them from `deckgen score`."
        )
    write_whole(source.path, source.encoded(text), overwrite=True)
    return len(stale)
