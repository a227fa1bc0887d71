"""Offers each level the subjects that its blocks can make, and proves no more of them than it needs."""

from collections.abc import Callable, Iterator, Sequence

from deckgen.games.flip_or_flop.generator.candidates import Design
from deckgen.games.flip_or_flop.generator.dice import Dice
from deckgen.games.flip_or_flop.generator.requests import Request
from deckgen.games.flip_or_flop.generator.score_windows import Window
from deckgen.games.flip_or_flop.generator.subjects.fits import Fitter
from deckgen.games.flip_or_flop.generator.subjects.library import OWN, Subject
from deckgen.games.flip_or_flop.model.deck import TowerDeck

_FIRST_PROOFS, _FURTHER_PROOFS = 2, 4  # for each subject and level
_FEW_SUBJECTS = 0.7  # of the library
_SPARE_SUBJECTS = 1.25  # for each card
_FEWER_BLOCKS, _MORE_BLOCKS = 1, 2  # that a subject may then have
_ENOUGH_TO_CHOOSE_FROM, _AMPLE = 2.5, 5  # subjects for each card: in its window, and in all


class SubjectSearch:
    def __init__(self, deck: TowerDeck, subjects: Sequence[Subject], requests: Sequence[Request], seed: int) -> None:
        dice = Dice(f"{seed} subjects")
        self._subjects = sorted(subjects, key=lambda subject: (subject.group != OWN, dice.roll()))
        self._requests = [request for request in requests if request.wanted]
        self._cards = sum(request.wanted for request in requests)
        self._untried: dict[Request, list[Iterator[Design]]] = {request: [] for request in requests}
        self._fitter = Fitter(deck, [one.stock for one in self._requests], dice) if self._requests else None

    def fit_all(self, progress: Callable[[float], None]) -> None:
        """Proves each subject's best designs for each level."""
        for number, subject in enumerate(self._subjects):
            progress(number / len(self._subjects))
            if subject.group != OWN and all(len(_subjects_of([r])) >= _AMPLE * r.wanted for r in self._requests):
                break
            self._fit(subject, lambda request: [request.blocks])
        # With few shapes, few subjects have just a level's number of blocks and its score as well.
        if len(_subjects_of(self._requests)) < min(_FEW_SUBJECTS * len(self._subjects), _SPARE_SUBJECTS * self._cards):
            for subject in self._subjects:
                self._fit(subject, lambda request: request.other_counts(_FEWER_BLOCKS, _MORE_BLOCKS))
            for request in self._requests:
                request.allow_other_counts(0, 1)

    def prove_more(self, request: Request, window: Window) -> None:
        """Proves more designs of each subject that has nothing in the window yet."""
        served = {one.design.subject for one in request.candidates if one.design.subject and one.within(window)}
        if len(served) >= _ENOUGH_TO_CHOOSE_FROM * request.wanted:
            return
        for designs in self._untried[request]:
            for _ in range(_FURTHER_PROOFS):
                sound = request.offer((design for design in designs if design.subject not in served), 1)
                if sound and (subject := sound[0].design.subject) and sound[0].within(window):
                    served.add(subject)
                if not sound or sound[0].design.subject in served:
                    break

    def _fit(self, subject: Subject, counts_of: Callable[[Request], Sequence[int]]) -> None:
        if self._fitter and (
            wanted := [(request, count) for request in self._requests for count in counts_of(request)]
        ):
            fits = self._fitter.fits(subject, {count for _, count in wanted})
            for request, count in wanted:
                designs = iter(self._fitter.designs(subject, fits[count], request.stock))
                request.offer(designs, _FIRST_PROOFS)
                self._untried[request].append(designs)


def _subjects_of(requests: Sequence[Request]) -> set[Subject]:
    return {subject for request in requests for one in request.candidates if (subject := one.design.subject)}
