"""Chooses each level's cards from its candidates: the best likenesses, no two alike, and every shape somewhere."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from deckgen.games.flip_or_flop.generator.candidates import Candidate, Colouring
from deckgen.games.flip_or_flop.generator.dice import Dice
from deckgen.games.flip_or_flop.generator.requests import Request
from deckgen.games.flip_or_flop.generator.score_windows import Window
from deckgen.games.flip_or_flop.generator.subjects.library import OWN
from deckgen.games.flip_or_flop.model.deck import Piece, TowerDeck
from deckgen.games.flip_or_flop.model.forms import Form
from deckgen.games.flip_or_flop.model.outlines import NEAR_TWIN, SimilarTowers, sameness

_BUILDINGS_WEIGHED = 120  # for each card; bounded, so that the work grows in step with the deck
_CARDS_COMPARED = 16  # when putting a level in order

# A design's merit is adjusted by these.
_SUBJECT_BONUS = 1.0
_OWN_SUBJECT_BONUS = 2.0
_FLAW_PENALTY, _OTHER_COUNT_PENALTY = 0.02, 0.04
_SUBJECTS_LUCK, _BUILDINGS_LUCK = 0.015, 0.15
_SMALL_BELOW, _SMALL_PENALTY = 0.62, 0.45  # a share of the card
_SAME_FAMILY_PENALTY, _SAME_SETTING = 1.5, 0.08  # the second is added to the sameness of two subjects
_ALIKE_ABOVE, _ALIKE_PENALTY = 0.6, 1.2  # a share of its outline
_TWIN_ABOVE, _TWIN_PENALTY = NEAR_TWIN - 0.02, 2.0
_GROUP_PENALTY = 0.006
_BUILDING_PENALTY, _BUILDINGS_COUNTED = 0.15, 6  # for each one so far: many plain buildings look alike too
_SHAPE_BONUS = 0.08
_OFF_CENTRE_PENALTY = 0.025


class Pick(NamedTuple):
    candidate: Candidate
    colouring: Colouring


Windows = dict[Request, Window]


@dataclass(eq=False)
class _Option:
    candidate: Candidate
    colourings: list[Colouring]  # in the window, the best first
    merit: float
    nearest: float = 0  # its sameness to the likest card so far
    confusion: float = 0  # the same, with their scenery


@dataclass
class _Pile:
    request: Request
    window: Window
    options: list[_Option]
    waiting: deque[_Option]  # buildings that are not weighed yet
    picks: list[Pick] = field(default_factory=list)
    lean: int = 0  # how many more picks score above the window's middle than below it

    @property
    def places_left(self) -> int:
        return self.request.wanted - len(self.picks)

    @property
    def subjects_for_each_place(self) -> float:
        subjects = {subject.id for option in self.options if (subject := option.candidate.design.subject)}
        return len(subjects) / self.places_left


def promise(candidate: Candidate) -> float:
    """Its merit before any card is chosen."""
    bonus = 0.0
    if subject := candidate.design.subject:
        bonus = _OWN_SUBJECT_BONUS if subject.group == OWN else _SUBJECT_BONUS
    return candidate.design.merit + bonus - _SMALL_PENALTY * max(0, _SMALL_BELOW - candidate.size)


class CardChooser:
    def __init__(self, deck: TowerDeck, windows: Windows, dice: Dice) -> None:
        self._deck, self._dice = deck, dice
        self._luck, self._forms = dict[str, float](), set[Form]()
        self._piles = [self._pile(request, window) for request, window in windows.items()]
        self._groups, self._families = Counter[str](), set[str]()
        self._shapes_used = Counter[str]()
        self._colours = Counter(piece.shape for piece in +deck.pool)  # so many cards can show each in all its colours
        self._spares_taken: dict[int, set[Piece]] = {number: set() for number in deck.levels}
        self._looks = SimilarTowers[object]()
        for card in deck.blueprints:
            self._looks.add(card.bodies, [block.piece.colour for block in card.blocks], card)

    def choose(self, shapes_wanted: Iterable[str]) -> dict[Request, list[Pick]]:
        """Takes a card for each wanted shape, and then fills the levels. One that runs out of candidates is short."""
        offers = {shape: self._offers(shape) for shape in shapes_wanted}
        for shape in sorted(offers, key=lambda shape: len(offers[shape])):
            if not self._shapes_used[shape]:
                self._take_best(self._offers(shape))
        open_piles = [pile for pile in self._piles if pile.places_left]
        while open_piles:
            pile = min(open_piles, key=lambda pile: (pile.subjects_for_each_place, len(pile.picks)))
            while pile.waiting and len(pile.options) < _BUILDINGS_WEIGHED:
                pile.options.append(pile.waiting.popleft())
            is_spent = not self._take_best([(pile, option) for option in pile.options])
            if is_spent:
                pile.options.clear()
            if not pile.places_left or (is_spent and not pile.waiting):
                open_piles.remove(pile)
        return {pile.request: _in_varied_order(pile.picks) for pile in self._piles}

    def _pile(self, request: Request, window: Window) -> _Pile:
        subjects, buildings = list[_Option](), list[_Option]()
        for candidate in request.candidates:
            if colourings := candidate.within(window):
                if subject := candidate.design.subject:
                    luck = _SUBJECTS_LUCK * (self._dice.roll() + self._luck.setdefault(subject.id, self._dice.roll()))
                else:
                    luck = _BUILDINGS_LUCK * self._dice.roll()
                merit = promise(candidate) + luck - _FLAW_PENALTY * colourings[0].flaws
                merit -= _OTHER_COUNT_PENALTY * abs(len(candidate.design.bodies) - request.blocks)
                (subjects if subject else buildings).append(_Option(candidate, colourings, merit))
        weighed, waiting = buildings[:_BUILDINGS_WEIGHED], deque(buildings[_BUILDINGS_WEIGHED:])
        return _Pile(request, window, subjects + weighed, waiting)

    def _offers(self, shape: str) -> list[tuple[_Pile, _Option]]:
        with_room = (pile for pile in self._piles if pile.places_left)
        return [(p, one) for p in with_room for one in (*p.options, *p.waiting) if shape in one.candidate.design.shapes]

    def _take_best(self, offers: Sequence[tuple[_Pile, _Option]]) -> bool:
        for pile, option in sorted(offers, key=lambda offer: -self._merit(*offer)):
            request, candidate = pile.request, option.candidate
            if candidate.forms[0] in self._forms or not (request.takes_any or request.judge.is_steady(candidate)):
                continue
            for colouring in option.colourings:
                is_distinct = request.takes_any or not self._looks.like(candidate.design.bodies, colouring.colours)
                if is_distinct and self._claim_spares(request, colouring):
                    self._take(pile, option, colouring)
                    return True
        return False

    def _merit(self, pile: _Pile, option: _Option) -> float:
        design = option.candidate.design
        merit = option.merit - _ALIKE_PENALTY * max(0, option.confusion - _ALIKE_ABOVE)
        merit -= _TWIN_PENALTY if option.nearest > _TWIN_ABOVE else 0
        if subject := design.subject:
            merit -= _GROUP_PENALTY * self._groups[subject.group]
            merit -= _SAME_FAMILY_PENALTY if subject.family in self._families else 0
        else:
            merit -= _BUILDING_PENALTY * min(self._groups[""], _BUILDINGS_COUNTED)
        merit -= _OFF_CENTRE_PENALTY * pile.lean * _side(option.colourings[0], pile.window)
        has_rare_shape = any(self._shapes_used[shape] < self._colours[shape] for shape in design.shapes)
        return merit + _SHAPE_BONUS if has_rare_shape else merit

    def _claim_spares(self, request: Request, colouring: Colouring) -> bool:
        level = request.level.number
        spares = set(Counter(colouring.pieces) - request.stock.share)
        if any(spares & self._spares_taken[rival] for rival in self._deck.rival_levels(level) if spares):
            return False
        self._spares_taken[level] |= spares
        return True

    def _take(self, pile: _Pile, taken: _Option, colouring: Colouring) -> None:
        subject, outlines = taken.candidate.design.subject, taken.candidate.outlines
        pile.picks.append(Pick(taken.candidate, colouring))
        pile.lean += _side(colouring, pile.window)
        if taken not in pile.options:
            pile.waiting.remove(taken)
        self._forms.update(taken.candidate.forms)
        self._looks.add(taken.candidate.design.bodies, colouring.colours, taken)
        self._shapes_used.update(set(taken.candidate.design.shapes))
        self._groups[subject.group if subject else ""] += 1
        self._families.update([subject.family] if subject else ())
        for other in self._piles:
            other.options = [
                option
                for option in other.options
                if option is not taken and not (subject and option.candidate.design.subject is subject)
            ]
            if other.places_left:
                for option in other.options:
                    same, its = sameness(option.candidate.outlines[0], outlines), option.candidate.design.subject
                    has_same_scene = (its and its.setting) == (subject and subject.setting)
                    option.nearest = max(option.nearest, same)
                    option.confusion = max(option.confusion, same + _SAME_SETTING if has_same_scene else same)


def _side(colouring: Colouring, window: Window) -> int:
    return 1 if colouring.score - window.low > window.high - colouring.score else -1


def _in_varied_order(picks: Sequence[Pick]) -> list[Pick]:
    """An order in which each card is the least like the one before it, of the next few."""
    waiting, ordered = list(picks[:0:-1]), list(picks[:1])
    while waiting:
        last = ordered[-1].candidate.outlines
        places = range(max(0, len(waiting) - _CARDS_COMPARED), len(waiting))
        ordered.append(waiting.pop(min(places, key=lambda n: sameness(waiting[n].candidate.outlines[0], last))))
    return ordered
