"""Offers each level the subjects that its blocks can make, and proves no more of them than it needs."""

from collections.abc import Callable, Iterator, Sequence

from deckgen.games.flip_or_flop.generator.candidates import Design
from deckgen.games.flip_or_flop.generator.dice import Dice
from deckgen.games.flip_or_flop.generator.requests import Request
from deckgen.games.flip_or_flop.generator.selection import in_window
from deckgen.games.flip_or_flop.generator.subjects.fitting import Fitter
from deckgen.games.flip_or_flop.generator.subjects.library import Subject
from deckgen.games.flip_or_flop.generator.windows import Window
from deckgen.games.flip_or_flop.model import Deck

_FIRST_PROOFS, _FURTHER_PROOFS = 2, 4  # for each subject and level
_FEW_SUBJECTS = 0.35  # of the library
_FEWER_BLOCKS, _MORE_BLOCKS = 1, 2  # that a subject may then have
_ENOUGH_TO_CHOOSE_FROM = 2.5  # subjects for each card


class SubjectSearch:
    def __init__(self, deck: Deck, subjects: Sequence[Subject], requests: Sequence[Request], seed: int) -> None:
        self._subjects, self._requests = subjects, [request for request in requests if request.wanted]
        self._untried: dict[Request, list[Iterator[Design]]] = {request: [] for request in requests}
        groups = ([r for r in self._requests if r.stock.has_small_faces_only == small] for small in (False, True))
        dice = Dice(f"{seed} subjects")
        self._fitters = [(Fitter(deck, [one.stock for one in group], dice), group) for group in groups if group]

    def fit_all(self, progress: Callable[[float], None]) -> None:
        """Proves each subject's best designs for each level."""
        for number, subject in enumerate(self._subjects):
            progress(number / len(self._subjects))
            self._fit(subject, lambda request: [request.blocks], _FIRST_PROOFS)
        # With few shapes, few subjects have just a level's number of blocks and its score as well.
        fitted = {candidate.design.subject for request in self._requests for candidate in request.candidates}
        if len(fitted) < min(_FEW_SUBJECTS * len(self._subjects), sum(request.wanted for request in self._requests)):
            for subject in self._subjects:
                self._fit(subject, lambda request: request.other_counts(_FEWER_BLOCKS, _MORE_BLOCKS), 1)

    def prove_more(self, request: Request, window: Window) -> None:
        """Of each subject that has nothing in the window yet."""
        served = {one.design.subject for one in request.candidates if one.design.subject and in_window(one, window)}
        for designs in self._untried[request] if len(served) < _ENOUGH_TO_CHOOSE_FROM * request.wanted else ():
            for _ in range(_FURTHER_PROOFS):
                sound = request.offer((design for design in designs if design.subject not in served), 1)
                if sound and (subject := sound[0].design.subject) and in_window(sound[0], window):
                    served.add(subject)
                if not sound or sound[0].design.subject in served:
                    break

    def _fit(self, subject: Subject, counts_of: Callable[[Request], Sequence[int]], proofs: int) -> None:
        for fitter, requests in self._fitters:
            wanted = [(request, count) for request in requests for count in counts_of(request)]
            fits = fitter.fits(subject, {count for _, count in wanted}) if wanted else {}
            for request, count in wanted:
                designs = iter(fitter.designs(subject, fits[count], request.stock))
                request.offer(designs, proofs)
                self._untried[request].append(designs)
