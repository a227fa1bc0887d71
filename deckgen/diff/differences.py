"""Compares two decks as they were read, so that comments, order, spelling and `extends` make no difference."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from deckgen.diagnostics import counted, listed, quoted
from deckgen.diff.rule_changes import RuleChange, rule_changes
from deckgen.i18n.edition import Edition
from deckgen.product.extras import Described
from deckgen.product.product import Deck
from deckgen.project import Project
from deckgen.scene.appearances import appearances
from deckgen.scene.component import Component
from deckgen.scene.digest import digest
from deckgen.spec.keys.balance import BalanceRuleSpec
from deckgen.spec.loader import Spec
from deckgen.spec.schema.json_schema import IDENTITY_KEYS
from deckgen.spec.schema.records import Record
from deckgen.spec.translation import translated

Kind = Literal["added", "removed", "changed"]
Steps = tuple[str, ...]  # to a value in the spec

_MOST_NAMED = 12
_SHOWN_WHOLE = 60  # characters


class CardChange(NamedTuple):
    deck: Deck
    old: Component | None
    new: Component | None
    how: Sequence[str]
    scores: tuple[object, object]  # old and new; None where it has none
    copies: int = 1  # that it stands for

    @property
    def kind(self) -> Kind:
        return _kind(self.old, self.new)

    @property
    def card(self) -> Component:
        card = self.new or self.old
        assert card
        return card


class OtherChange(NamedTuple):
    key: str
    kind: Kind
    how: str
    old: object = None
    new: object = None


class Differences(NamedTuple):
    cards: list[CardChange]
    rules: list[RuleChange]
    other: list[OtherChange]

    @property
    def rows(self) -> list[CardChange]:
        """The changes to cards, with one for all the copies of a row that have changed alike."""
        alike: dict[object, list[CardChange]] = {}
        for change in self.cards:
            faces = (card and card.front for card in (change.old, change.new))
            row = change.deck.selectors(change.card).get("card", change.card.id)
            alike.setdefault((change.deck.key, row, *change.how, *faces), []).append(change)
        return [first._replace(copies=1 + len(others)) for first, *others in alike.values()]


def differences(old: Project, new: Project) -> Differences:
    before, after = _cards(old), _cards(new)
    cards, redrawn = [], []
    for key in {**after, **before}:
        old_deck, was = before.get(key, (None, None))
        new_deck, now = after.get(key, (None, None))
        old_facts = _facts(old_deck, was) if old_deck and was else {}
        new_facts = _facts(new_deck, now) if new_deck and now else {}
        how = list(_changed_facts(old_facts, new_facts)) if was and now else []
        if (deck := new_deck or old_deck) and (how or not (was and now)):
            cards.append(CardChange(deck, was, now, how, (_score(old_facts), _score(new_facts))))
        elif was and now and _looks(was) != _looks(now):
            redrawn.append(now.id)
    other = list(_other_changes(_settings(old), _settings(new)))
    if redrawn:
        named = listed(redrawn, _MOST_NAMED)
        how_drawn = f"{counted(len(redrawn), 'other card')} will print at another scale or in another style: {named}"
        other.append(OtherChange("printing", "changed", how_drawn, new=redrawn))
    return Differences(cards, rule_changes(old.decks, new.decks), other)


def _cards(project: Project) -> Mapping[tuple[str, str], tuple[Deck, Component]]:
    return {(deck.key, card.id): (deck, card) for deck in project.decks for card in deck.cards(False)}


def _score(facts: Mapping[str, object]) -> float | None:
    """A tower's difficulty. A designer's column of that name holds text."""
    return score if isinstance(score := facts.get("score"), int | float) else None


def _facts(deck: Deck, card: Component) -> Mapping[str, object]:
    files = {shown.file_key for shown in appearances([card.front])}
    return {**deck.facts(card), "art files": _ArtFiles(frozenset(files))}


class _ArtFiles(NamedTuple):
    keys: frozenset[str]

    def changes_from(self, earlier: "_ArtFiles") -> Sequence[str]:
        return ["its art has changed"] if self.keys != earlier.keys else []


def _looks(card: Component) -> tuple[str, str]:
    return digest(card.front), digest(card.back) if card.back else ""


def _changed_facts(old: Mapping[str, object], new: Mapping[str, object]) -> Iterator[str]:
    for name in {**new, **old}:
        was, now = old.get(name, ""), new.get(name, "")
        if isinstance(now, Described) and type(was) is type(now):
            yield from now.changes_from(was)
        elif was != now:
            shift = f" ({now - was:+.1f})" if isinstance(was, float) and isinstance(now, float) else ""
            yield f"{name.replace('_', ' ')}: {_from_to(was, now)}{shift}"


def _settings(project: Project) -> dict[Steps, object]:
    """Everything but the cards. Each entry of a list or mapping has a key of its own, so that it can be added whole."""
    of_cards = {(deck.key, key) for deck in project.decks for key in deck.spec_keys}
    facts = {(*key.split(".", 2),): value for deck in project.decks for key, value in deck.other_facts().items()}
    return {**dict(_flattened(project.spec, of_cards)), **facts}


def _other_changes(old: Mapping[Steps, object], new: Mapping[Steps, object]) -> Iterator[OtherChange]:
    whole: set[Steps] = set()  # that were added or removed, with all below them
    for key in {**new, **old}:
        was, now = old.get(key), new.get(key)
        is_a_label_of_another_game = key[0] == "wording" and None in (was, now)
        if was == now or is_a_label_of_another_game or any(key[:length] in whole for length in range(len(key))):
            continue
        name, kind = ".".join(key), _kind(was, now)
        if () in (was, now) and kind != "changed":
            whole.add(key)
            yield OtherChange(name, kind, f"{name} is {'new' if kind == 'added' else 'gone'}")
        else:
            yield OtherChange(name, kind, f"{name}: {_from_to(was, now)}", was, now)


def _kind(old: object, new: object) -> Kind:
    return "added" if old is None else "removed" if new is None else "changed"


def _from_to(old: object, new: object) -> str:
    if isinstance(old, str) and isinstance(new, str) and max(len(old), len(new)) > _SHOWN_WHOLE:
        shared = next((n for n, (a, b) in enumerate(zip(old, new)) if a != b), min(len(old), len(new)))
        start = old.rfind(" ", 0, max(0, shared - 12)) + 1  # so that what differs is not cut off
        old, new = (("..." if start else "") + text[start:] for text in (old, new))
    return f"{_shown(old)} -> {_shown(new)}"


def _shown(value: object) -> str:
    if value in (None, "", (), []):
        return "none"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_shown, value))}]"
    if isinstance(value, str):
        return quoted(value)
    return str(value).lower() if isinstance(value, bool) else f"{value:.12g}"


def _flattened(spec: Spec, left_out: Collection[Steps]) -> Iterator[tuple[Steps, object]]:
    """Gives every value, defaults too, except a deck's rows and those keys. A record comes first, as ()."""
    whole = translated(spec, Edition(None, None))  # which fills in the default labels and booklets
    skipped = {*left_out, *(("decks", deck.id, "cards") for deck in spec.shared.decks)}
    skipped |= {("pieces", piece.id, "rows") for piece in spec.shared.pieces}

    def values(value: object, steps: Steps) -> Iterator[tuple[Steps, object]]:
        if steps in skipped or value is None:
            return
        if (below := _below(value)) is None:
            yield steps, value
            return
        yield from [(steps, ())] if steps and isinstance(value, Record) else ()
        for name, entry in below.items():
            yield from values(entry, (*steps, name))

    yield from values(whole.shared, ())
    for key, game in whole.games.items():
        yield from values(game, (key,))


def _below(value: object) -> Mapping[str, object] | None:
    if isinstance(value, Record):
        return {name: getattr(value, name) for name in value.keys if name not in IDENTITY_KEYS}
    if isinstance(value, Mapping):
        return value
    if isinstance(value, tuple) and value and isinstance(value[0], BalanceRuleSpec):
        return {rule.name: rule for rule in value}
    if isinstance(value, tuple) and (not value or isinstance(value[0], Record | Mapping)):
        return {str(getattr(row, "id", None) or getattr(row, "number", n)): row for n, row in enumerate(value, 1)}
    return None
