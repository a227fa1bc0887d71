"""Makes the site: one page, and a picture for each face."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from deckgen.diagnostics import DeckgenError
from deckgen.i18n.placeholders import placeholders
from deckgen.i18n.wording import Wording
from deckgen.jobs.outputs import Job, Output
from deckgen.packaging.boxed import BoxedProduct
from deckgen.paper.booklets.pages import A5
from deckgen.product.extras import HasScreen
from deckgen.targets.context import Context
from deckgen.targets.screen.faces import FOLDER, Faces, face_files
from deckgen.targets.screen.site_page import module_name, site_page
from deckgen.targets.screen.table import table_of

_LABEL = "screen_"
_FACES_A_JOB = 50


def screen_jobs(context: Context) -> Iterator[Job]:
    if context.options.is_reprint:
        raise DeckgenError("--target screen holds whole games. Leave out --only, --where and --changed-since.")
    say, faces = context.say, Faces()
    files: list[Path] = []
    games = [_game(boxed, context, faces, files) for boxed in context.project.boxed.values()]
    title = say.listed(list(context.project.titles.values()))
    facts = {"title": title, "words": _labels(say), "games": games}
    about = Output(f"{FOLDER}/index.html", "screen", title=title, how=say("how_screen"))
    yield Job(title, lambda: [replace(about, content=site_page(title, context.language, facts, files))])
    pages = list(faces.pages.items())
    for start in range(0, len(pages), _FACES_A_JOB):
        yield Job(title, partial(face_files, pages[start : start + _FACES_A_JOB], about))


def _game(boxed: BoxedProduct, context: Context, faces: Faces, files: list[Path]) -> Mapping[str, object]:
    """Describes a game for the page. It adds to `files` those that play it."""
    product = boxed.product
    own = product.screen(faces.of) if isinstance(product, HasScreen) else None
    files += own.files if own else ()
    return {
        "key": boxed.key,
        "title": boxed.title,
        "tagline": product.spec.tagline,
        "version": product.version,
        "rules": [faces.of_page(page) for page in boxed.booklet(A5, 1)],
        "table": table_of(boxed, context, faces),
        "play": own and {"module": module_name(own.files[0]), "facts": own.facts},
    }


def _labels(say: Wording) -> Mapping[str, Sequence[str]]:
    """Cuts each of the site's labels into parts. Every second one is the name of a placeholder."""
    return {
        key.removeprefix(_LABEL): say(key, **{name: f"\0{name}\0" for name in placeholders(label)}).split("\0")
        for key, label in say.labels.items()
        if key.startswith(_LABEL)
    }
