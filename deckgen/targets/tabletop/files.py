"""Makes a saved object for each deck, a saved table for each game, and the images and booklet that they name."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deckgen.jobs.outputs import Job, Output, folder_of
from deckgen.packaging.boxed import BoxedProduct
from deckgen.product.product import BOOKLET
from deckgen.targets.context import Context
from deckgen.targets.tabletop.assets import TARGET, Assets
from deckgen.targets.tabletop.objects import Json, Thing, booklet, laid_out, piece_things
from deckgen.targets.tabletop.piles import Piles
from deckgen.targets.vendors import upload_note


def tabletop_jobs(context: Context) -> Iterator[Job]:
    for boxed in context.project.boxed.values():
        if context.sets_of(boxed) or any(run.boxed is boxed for run in context.runs):
            yield Job(boxed.title, partial(_files, context, boxed))
    how = context.say("how_tabletop") + context.say("how_saved_table")
    yield upload_note(context, TARGET, "Tabletop Simulator", how)


def _files(context: Context, boxed: BoxedProduct) -> Iterator[Output]:
    assets = Assets(context)
    piles = Piles(assets)
    pieces = [thing for each in context.sets_of(boxed) for thing in piece_things(each, boxed, assets)]
    on_table = list(pieces)
    saved = []
    for run in (run for run in context.runs if run.boxed is boxed):
        things = piles.of(run)
        on_table += things if run.variant == "normal" or boxed.contents.spec.mirrored_cards else ()
        content = _saved(run.title, [*things, *(pieces if run.deck.key == boxed.key else ())])
        saved.append(replace(run.output(f"{TARGET}/{run.name}.json", content=content), role="saved-object"))
    if (boxed, BOOKLET) in context.pieces:
        on_table.append(booklet(boxed, assets))
    yield from assets.files
    yield from saved
    title = context.title(boxed, "saved-table")
    content = _saved(title, on_table, {"GameMode": boxed.title, "Table": "Table_RPG", "Sky": "Sky_Museum"})
    yield Output(f"{TARGET}/{folder_of(boxed.key)}-table.json", "saved-table", boxed.key, title=title, content=content)


def _saved(name: str, things: Sequence[Thing], settings: Json | None = None) -> bytes:
    return json.dumps({"SaveName": name, **(settings or {}), "ObjectStates": laid_out(things)}, indent=1).encode()
