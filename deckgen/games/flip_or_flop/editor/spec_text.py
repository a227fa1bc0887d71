"""From a draft to the lines of its blueprint, and of the levels that count it."""

from collections import Counter
from contextlib import suppress

from deckgen.diagnostics import DeckgenError, quoted
from deckgen.games.flip_or_flop.editor.draft import Draft, version_of
from deckgen.games.flip_or_flop.model.deck import BLOCK_DEFAULTS, Block, Blueprint, TowerDeck, read_deck
from deckgen.games.flip_or_flop.model.forms import form
from deckgen.games.flip_or_flop.spec.keys import BLUEPRINTS, KEY, LEVELS, FlipOrFlopSpec
from deckgen.product.extras import ConflictError
from deckgen.spec.changes import cannot_edit, with_changed_entries, without_entry
from deckgen.spec.loader import Spec
from deckgen.spec.yaml.editor import Member, Members, Usual


def true_counts(deck: TowerDeck) -> set[int]:
    """The levels that have as many cards as they declare. Saving keeps their `cards` true."""
    sizes = Counter(card.level for card in deck.blueprints)
    return {number for number, level in deck.levels.items() if level.cards == sizes[number]}


def text_without(whole: Spec, deck: TowerDeck, draft: Draft) -> str:
    """The spec's text without the card that the draft was opened from."""
    if not (card := _card_in_file(deck, draft)):
        raise DeckgenError("This card is not in the spec.")
    after = without_entry(whole, BLUEPRINTS, card.id)
    if any(other.id == card.id for other in _deck_of(after).blueprints):
        raise cannot_edit(card.id, whole)
    return _recounted(after, deck).sources[0].text


def saved_text(whole: Spec, deck: TowerDeck, draft: Draft, score: float | None) -> str:
    """The spec's text with the draft in it."""
    card = draft.card
    before = _card_in_file(deck, draft)
    changes: dict[str, object] = {}
    if card.name != (before.name if before else ""):
        changes["name"] = card.name
    if not before or card.level != before.level:
        changes["level"] = card.level
    if card.setting and card.setting != (before and before.setting):
        changes["setting"] = card.setting
    if card.facing != (before.facing if before else "right"):
        changes["facing"] = card.facing
    declared = before.declared_score if before else next((other.declared_score for other in deck.blueprints), None)
    if declared is not None and score is not None and (declared != score or not before):
        changes["difficulty"] = score
    if not before or card.blocks != before.blocks:
        blocks = zip(card.blocks, draft.origins)
        changes["blocks"] = Members(_member(block, origin, before, deck) for block, origin in blocks)
    if not changes:
        return whole.sources[0].text
    after = with_changed_entries(whole, BLUEPRINTS, {card.id: changes})
    if [_looks(written) for written in _deck_of(after).blueprints if written.id == card.id] != [_looks(card)]:
        raise cannot_edit(card.id, whole)
    return _recounted(after, deck).sources[0].text


def _card_in_file(deck: TowerDeck, draft: Draft) -> Blueprint | None:
    """The card that was opened, or None for a new one. Raises if the file's is no longer the same."""
    if not draft.version:
        return None
    card = next((card for card in deck.blueprints if card.id == draft.card.id), None)
    if not card or version_of(card) != draft.version:
        how = "changed in" if card else "removed from"
        message = f"{quoted(draft.card.id)} has been {how} the file since you opened it, and was left as it now is."
        raise ConflictError(message)
    return card


def _recounted(spec: Spec, before: TowerDeck) -> Spec:
    """Updates each level's `cards`. One that was wrong before is a target still to be met, and stays."""
    sizes = Counter(card.level for card in _deck_of(spec).blueprints)
    for number in sorted(true_counts(before)):
        if sizes[number] != before.levels[number].cards:
            with suppress(DeckgenError):  # levels share it through an anchor; `card-count` then points at it
                spec = with_changed_entries(spec, LEVELS, {number: {"cards": sizes[number]}})
    return spec


def _deck_of(spec: Spec) -> TowerDeck:
    game = spec.games[KEY]
    assert isinstance(game, FlipOrFlopSpec)
    return read_deck(game, spec.shared.colours)


def _looks(card: Blueprint) -> object:
    numbers = [str(n) for n in range(len(card.blocks))]
    return card.level, [block.piece for block in card.blocks], form(card.bodies, numbers)


def _member(block: Block, origin: int | None, before: Blueprint | None, deck: TowerDeck) -> Member:
    new = {**BLOCK_DEFAULTS, **block.as_values()}
    lengths = {name: deck.as_measured(value) for name, value in (("x", block.x), ("y", block.y)) if value is not None}
    in_order = ("shape", "colour", "x", *BLOCK_DEFAULTS)
    usual = {name: Usual(new[name]) for name, default in BLOCK_DEFAULTS.items() if new[name] == default}
    written = {**new, **lengths, **usual}
    values = {name: written[name] for name in in_order}
    if before is None or origin is None or origin >= len(before.blocks):
        return Member(values)
    old = {**BLOCK_DEFAULTS, **before.blocks[origin].as_values()}
    return Member(values, origin, [name for name in in_order if new[name] != old[name]])
