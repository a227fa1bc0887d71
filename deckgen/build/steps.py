"""Tells whoever started a build which job it has reached, and how far into a long one."""

from collections.abc import Callable, Iterator

from deckgen.build.plan import Made, Plan

Progress = Callable[[int, int, str], None]  # given the steps done, their total and what is next


class Steps:
    def __init__(self, plan: Plan, progress: Progress) -> None:
        self._plan, self._progress = plan, progress
        self._done = 0
        self._number = 0

    def reach(self, number: int, how_far: str = "") -> None:
        self._number, self._done = number, max(self._done, number)
        label = self._plan.label(number)
        self._progress(self._done, len(self._plan.jobs), f"{label}, {how_far}" if how_far else label)

    def advance(self, how_far: str) -> None:
        self.reach(self._number, how_far)

    def through(self, files: Iterator[Made]) -> Iterator[Made]:
        """Gives the files, and then tells that all steps are done, while the build can still be called off."""
        yield from files
        self._progress(len(self._plan.jobs), len(self._plan.jobs), "")
