"""Fills every level of a deck with new towers: subjects where they fit, and composed buildings for the rest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, product
from typing import NamedTuple

from deckgen.diagnostics import counted, quoted
from deckgen.games.flip_or_flop.generator.balance import BalancedChoice, best_plan, promising_windows, widened
from deckgen.games.flip_or_flop.generator.candidates import LEAST_SURVIVAL
from deckgen.games.flip_or_flop.generator.cards import finished_cards
from deckgen.games.flip_or_flop.generator.requests import LARGE_LEVEL, Request, Search, requests_for
from deckgen.games.flip_or_flop.generator.search import SubjectSearch
from deckgen.games.flip_or_flop.generator.selection import Pick
from deckgen.games.flip_or_flop.generator.shortfalls import left_out, shortfall
from deckgen.games.flip_or_flop.generator.stock import keeps_one_depth
from deckgen.games.flip_or_flop.generator.subjects.library import OWN, Subject, library
from deckgen.games.flip_or_flop.model.deck import Blueprint, TowerDeck
from deckgen.games.flip_or_flop.model.forms import front_views
from deckgen.games.flip_or_flop.model.scale import SMALLEST_STEP
from deckgen.games.flip_or_flop.scoring.tower import Tower
from deckgen.games.flip_or_flop.spec.keys import SubjectSpec
from deckgen.scene.paths import Box

Progress = Callable[[int, int, str], None]
Room = Callable[[bool], Box]  # what a card has for its tower, given whether all blocks are of one depth

_STEPS = 100  # of the progress bar
_FITTING_ENDS, _PROVING_ENDS, _COMPOSING_ENDS = 75, 80, 95
_FIRST_TRIES, _TRIES_FOR_EACH_CARD, _TRIES_FOR_A_SHAPE = 100, 24, 300
_SPARE_BUILDINGS = 1.2  # to choose from, for each that is needed

# A level that is still short gives up one of its wishes in each of these rounds.
_ROUNDS = 8
_ROUNDS_OF_OTHER_COUNTS = {1: (1, 2), 6: (2, 2)}  # how many fewer or more blocks a building may then have
_ROUND_OF_HEAPS = 3
_ROUND_OF_ANY_TOWERS = 7
_ROUNDS_FOR_VARIETY = 2  # in the first few, even a full level looks for more buildings and for unused shapes


class Generated(NamedTuple):
    cards: list[Blueprint]  # the kept and the new, level by level
    subjects: int
    buildings: int
    shortfalls: list[str]
    notes: list[str]


def generate_blueprints(
    deck: TowerDeck,
    own_subjects: Sequence[SubjectSpec],
    kept: Sequence[Tower],
    room: Room,
    seed: int,
    progress: Progress,
) -> Generated:
    """Fills the levels. If one is short it tries any face forward, and then two teams, which can take turns."""
    deck = replace(deck, blueprints=[tower.blueprint for tower in kept])
    forms = frozenset(view for card in deck.blueprints for view in front_views(card.bodies))
    attempts: list[Generated] = []
    for teams, any_face in product(dict.fromkeys((deck.team_count, 2)), (False, True)):
        whole = room(keeps_one_depth(deck, any_face))
        tower_room = Box(0, 0, SMALLEST_STEP * whole.width, SMALLEST_STEP * whole.height)
        job = Search(deck, own_subjects, kept, tower_room, teams, seed, any_face, forms)
        attempts.append(_attempt(job, progress))
        if not attempts[-1].shortfalls:
            break
    return max(attempts, key=lambda attempt: len(attempt.cards))


def _attempt(job: Search, progress: Progress) -> Generated:
    deck = job.deck
    requests = requests_for(job)
    taken = {card.name.casefold() for card in deck.blueprints}
    subjects = [subject for subject in library(job.own_subjects) if subject.name.casefold() not in taken]
    shapes = [shape for shape in deck.stocked if all(p.shape != shape for card in deck.blueprints for p in card.needs)]

    search = SubjectSearch(deck, subjects, requests, job.seed)
    search.fit_all(lambda share: progress(int(_FITTING_ENDS * share), _STEPS, "Fitting subjects to the blocks"))
    for request in requests:
        request.compose(_FIRST_TRIES if request.wanted else 0)
    progress(_FITTING_ENDS, _STEPS, "Balancing the levels")
    for round_number in range(_ROUNDS + 1):
        options = promising_windows([request for request in requests if request.kept or request.candidates])
        for request, window in widened(options[0]).items():
            search.prove_more(request, window)
        progress(_PROVING_ENDS + (_COMPOSING_ENDS - _PROVING_ENDS) * round_number // _ROUNDS, _STEPS, "Choosing cards")
        chosen = best_plan(job, options, shapes)
        if round_number == _ROUNDS:
            break
        placed = {shape for level in chosen.picks.values() for pick in level for shape in pick.candidate.design.shapes}
        unused = [shape for shape in shapes if shape not in placed]
        composed = [_try_harder(request, chosen, unused, round_number) for request in requests if request.wanted]
        if not any(composed):
            break

    cards = finished_cards(job, requests, chosen)
    progress(_STEPS, _STEPS, "")
    made = [pick.candidate.design for level in chosen.picks.values() for pick in level]
    used = {design.subject.id for design in made if design.subject}
    found = {request: len(chosen.picks.get(request, ())) for request in requests}
    short = [shortfall(r, found[r], chosen.windows.get(r)) for r in requests if found[r] < r.wanted]
    notes = chain(
        _other_counts(chosen.picks),
        _shaky(chosen.picks),
        left_out(deck, requests, cards),
        _unfitted(subjects, used, requests),
    )
    return Generated(cards, len(used), len(made) - len(used), short, list(notes) if made else [])


def _try_harder(request: Request, chosen: BalancedChoice, unused: Sequence[str], round_number: int) -> bool:
    """Composes more buildings if the level needs them or could take an unused shape, and says whether it did."""
    picks = chosen.picks.get(request, [])
    window = chosen.windows.get(request)
    needed = request.wanted - sum(bool(pick.candidate.design.subject) for pick in picks)
    enough = needed + _SPARE_BUILDINGS * min(needed, LARGE_LEVEL)

    def has_enough() -> bool:
        return bool(window and request.buildings_in(window) >= enough)

    if is_short := len(picks) < request.wanted:
        if round_number == _ROUND_OF_ANY_TOWERS:
            request.takes_any = True
        if round_number == _ROUND_OF_HEAPS:
            request.allows_heaps = True
        if round_number in _ROUNDS_OF_OTHER_COUNTS:
            request.allow_other_counts(*_ROUNDS_OF_OTHER_COUNTS[round_number])
    seeks_variety = round_number < _ROUNDS_FOR_VARIETY
    if needs_more := is_short or (seeks_variety and not has_enough()):
        # A large level is not counted after every batch, which would cost more than it saves.
        request.compose(
            _FIRST_TRIES + _TRIES_FOR_EACH_CARD * needed, until=has_enough if request.wanted <= LARGE_LEVEL else None
        )
    if shapes := [shape for shape in unused if seeks_variety and request.stock.supply[shape]]:
        request.compose(_TRIES_FOR_A_SHAPE, shapes)
    return needs_more or bool(shapes)


def _other_counts(picks: dict[Request, list[Pick]]) -> Iterator[str]:
    for request, new in picks.items():
        if others := sum(len(pick.colouring.pieces) != request.blocks for pick in new):
            level, usual = request.level.number, request.blocks
            yield f"To fill level {level}, {counted(others, 'tower')} got more or fewer than {usual} blocks."


def _shaky(picks: dict[Request, list[Pick]]) -> Iterator[str]:
    for request, new in picks.items():
        if shaky := sum(not request.judge.is_steady(pick.candidate) for pick in new):
            odds = f"fewer than {100 * LEAST_SURVIVAL:g} shaky builds in 100"
            yield f"To fill level {request.level.number}, it took {counted(shaky, 'tower')} that survive {odds}."


def _unfitted(subjects: Sequence[Subject], used: set[str], requests: Sequence[Request]) -> Iterator[str]:
    fitted = {one.design.subject for request in requests for one in request.candidates}
    for subject in subjects:
        if subject.group == OWN and subject.id not in used:
            reason = (
                "no level had a place for it at its score"
                if subject in fitted
                else "with these blocks, and as many as a level has, no tower both stands and looks like its sketch"
            )
            yield f"Left out: your subject {quoted(subject.id)}, since {reason}."
