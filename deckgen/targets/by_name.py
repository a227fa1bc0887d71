"""Finds a target's jobs. Each target is imported only when asked for, since some are slow."""

import pkgutil
from collections.abc import Callable, Iterator

from deckgen.diagnostics import DeckgenError, quoted, suggest
from deckgen.jobs.outputs import SHARED, Job, LastJob
from deckgen.targets.context import Context

_JOBS = {
    "home": "home:home_jobs",
    "press": "press.files:press_jobs",
    "tabletop-simulator": "tabletop.files:tabletop_jobs",
    "print-and-play": "print_and_play:print_and_play_jobs",
    "pictures": "pictures.files:pictures_jobs",
    "screen": "screen.files:screen_jobs",
    "tonight": "tonight:tonight_jobs",
    "blocks": "blocks:blocks_jobs",
    "silhouette": "cutters.silhouette:silhouette_jobs",
    "silhouette-4": "cutters.silhouette:silhouette_4_jobs",
    "cricut": "cutters.cricut:cricut_jobs",
}
_RESERVED = ("home", "press", "tabletop-simulator", SHARED)  # a spec's vendor may be older than any other name


def target_jobs(target: str, context: Context) -> Iterator[Job | LastJob]:
    shipped = context.project.spec.format.library.vendors
    vendors = {**shipped, **context.project.spec.shared.vendors}
    if target in vendors:
        from deckgen.targets.vendors import vendor_jobs

        if target in _RESERVED:
            raise DeckgenError(f"A vendor cannot be called {quoted(target)}. Rename it under `vendors`.")
        preset = vendors[target]
        return vendor_jobs(target, preset.laid_over(shipped.get(target, preset)), context)
    if target not in _JOBS:
        raise DeckgenError(f"There is no target {quoted(target)}. {suggest(target, [*_JOBS, *vendors])}")
    jobs: Callable[[Context], Iterator[Job | LastJob]] = pkgutil.resolve_name(f"deckgen.targets.{_JOBS[target]}")
    return jobs(context)
