"""Turns the chosen towers into blueprints: their last colours, their names and their ids."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from deckgen.games.flip_or_flop.generator.balance import BalancedChoice, keeps_balance
from deckgen.games.flip_or_flop.generator.buildings.names import building_names, true_names
from deckgen.games.flip_or_flop.generator.candidates import Design
from deckgen.games.flip_or_flop.generator.requests import Request, Search
from deckgen.games.flip_or_flop.generator.selection import Pick
from deckgen.games.flip_or_flop.model.deck import Block, Blueprint, TowerDeck
from deckgen.games.flip_or_flop.spec.keys import SubjectSpec

_LAST_COLOURINGS, _MOST_RECOLOURED = 24, 256
_BUILDINGS_SETTINGS = ("street", "meadow", "night", "street", "meadow", "snow")
_NEW_PIECE_BONUS = 1.2  # in flaws


def finished_cards(job: Search, requests: Sequence[Request], chosen: BalancedChoice) -> list[Blueprint]:
    """The kept cards and the new ones, level by level."""
    deck = job.deck
    picks = _recoloured(deck, chosen)
    subjects = (pick.candidate.design.subject for level in picks.values() for pick in level)
    namer = _Namer(job.own_subjects, (card.name for card in deck.blueprints), (one.name for one in subjects if one))
    cards = []
    for request in requests:
        level = request.level.number
        cards += [replace(tower.blueprint, declared_score=tower.score) for tower in request.kept]
        ids = deck.free_ids(level, deck.blueprints)
        for candidate, colouring in picks.get(request, ()):
            design = candidate.design
            placed = zip(colouring.pieces, design.bodies, design.roles)
            blocks = tuple(Block(piece, body.pose, body.x, detail=role.detail) for piece, body, role in placed)
            facing = "left" if design.faces_left and any(block.detail for block in blocks) else "right"
            outdoors = _BUILDINGS_SETTINGS[len(cards) % len(_BUILDINGS_SETTINGS)]
            card = Blueprint(next(ids), namer.name(design), level, blocks, colouring.score, slack=deck.physics.slack)
            cards.append(replace(card, setting=design.subject.setting if design.subject else outdoors, facing=facing))
    return cards


def _recoloured(deck: TowerDeck, chosen: BalancedChoice) -> dict[Request, list[Pick]]:
    """A longer look for each card's best colours, and for blocks that are on no card yet. The deck stays balanced."""
    picks = {request: list(level) for request, level in chosen.picks.items()}
    if sum(map(len, picks.values())) > _MOST_RECOLOURED:
        return picks

    def is_allowed(request: Request) -> bool:
        rivals = deck.rival_levels(request.level.number)
        for rival in (other for other in picks if other.level.number in rivals):
            spares = (Counter(pick.colouring.pieces) - r.stock.share for r in {request, rival} for pick in picks[r])
            if any(takers > 1 for takers in Counter(piece for taken in spares for piece in taken).values()):
                return False
        return keeps_balance(picks)

    uses = Counter(piece for level in picks.values() for pick in level for piece in set(pick.colouring.pieces))
    uses.update(piece for card in deck.blueprints for piece in card.needs)
    for request, level in picks.items():
        for index, (candidate, before) in enumerate(level):
            uses.subtract(set(before.pieces))
            tried = request.judge.colourings(candidate.design, candidate.parts, _LAST_COLOURINGS)
            options = [before, *(one for one in tried if chosen.windows[request].holds(one.score))]
            options.sort(key=lambda one: one.flaws - _NEW_PIECE_BONUS * sum(not uses[p] for p in set(one.pieces)))
            for option in options:
                level[index] = Pick(candidate, option)
                if option is before or is_allowed(request):
                    break
            uses.update(set(level[index].colouring.pieces))
    return picks


class _Namer:
    def __init__(self, own_subjects: Sequence[SubjectSpec], kept: Iterable[str], subjects: Iterable[str]) -> None:
        self._names = building_names(own_subjects)
        self._unwanted = {entry.id for entry in own_subjects if not entry.use}
        self._given, self._reserved = {name.casefold() for name in kept}, {name.casefold() for name in subjects}
        self._numbers: dict[str, Iterator[int]] = {}

    def name(self, design: Design) -> str:
        """A name that no other card has. A number is added only once every name that suits it is taken."""
        if design.subject:
            names = [design.subject.name]
        else:
            ids = list(true_names(design.bodies))
            names = [self._names[one] for one in [one for one in ids if one not in self._unwanted] or ids]
            names = [name for name in names if name.casefold() not in self._reserved] or names
        numbered = (f"{names[0]} {number}" for number in self._numbers.setdefault(names[0], count(2)))
        name = next(name for group in (names, numbered) for name in group if name.casefold() not in self._given)
        self._given.add(name.casefold())
        return name
