"""What the index page opens with: the things that a visitor may want to do, each in a few steps."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from deckgen.i18n.wording import Wording
from deckgen.jobs.manifest import Entry
from deckgen.jobs.options import BuildOptions
from deckgen.jobs.outputs import SHARED
from deckgen.paper.sheets.grid import sides_of
from deckgen.paper.sizes import paper_named
from deckgen.product.extras import HasStarter
from deckgen.product.product import BOOKLET
from deckgen.project import Project
from deckgen.reprint.inherited_options import with_settings

_SIDES = ("-fronts", "-backs", "-backs-reversed")  # end the roles of the files that `--separate-sides` adds


class Point(NamedTuple):
    words: str
    file: Entry | None = None  # linked before the words


class Step(NamedTuple):
    words: str
    points: Sequence[Point] = ()


class Route(NamedTuple):
    name: str  # of its target, or "reprint"
    steps: Sequence[Step]  # none if it has not been built from this version of the spec
    is_outdated: bool = False


def routes(entries: Sequence[Entry], project: Project) -> list[Route]:
    ways = {"tonight": _tonight, "home": _at_home, "press": _at_a_shop}
    current = [entry for entry in entries if not entry.get("stale")]
    reprinted = list(_reprint([entry for entry in current if entry["reprint"]], project))
    found = [Route("reprint", reprinted)] if reprinted else []
    for target, steps in ways.items():
        if files := [entry for entry in current if entry["target"] == target and not entry["reprint"]]:
            found.append(Route(target, list(steps(files, project))))
        elif target != "tonight" or any(isinstance(product, HasStarter) for product in project.products):
            is_outdated = any(entry["target"] == target and not entry["reprint"] for entry in entries)
            found.append(Route(target, [], is_outdated))
    return found


def _tonight(files: Sequence[Entry], project: Project) -> Iterator[Step]:
    say, titles = project.theme.say, project.titles
    starters = [file for file in files if "printing" in file]
    needs = [Point(f"{titles.get(file['game'])}: {file['printing'].get('also_needed', '')}") for file in starters]
    yield Step(say("index_tonight_print"), [Point(_sheets_in_words(file, say), file) for file in starters])
    yield Step(say("index_also_needed"), needs)
    yield Step(say("index_tonight_play"))


def _at_home(files: Sequence[Entry], project: Project) -> Iterator[Step]:
    say = project.theme.say
    also_needed = ((boxed.title, boxed.contents.packaging.also_needed) for boxed in project.boxed.values())
    needs = (Point(f"{title}: {words}") for title, words in also_needed if words)
    yield Step(say("index_home_needs"), [Point(say("index_home_stock")), Point(say("index_home_tools")), *needs])
    if first := list(_to_print([entry for entry in files if entry["role"] == "calibration"], say)):
        yield Step(say("index_home_first"), first)
    guides = {role for product in project.products for role in product.documents()} - {BOOKLET}
    for key, title in project.titles.items():
        of_game = [entry for entry in files if entry["game"] == key and entry["variant"] == "normal"]
        if points := list(_to_print([entry for entry in of_game if entry["role"] not in guides], say)):
            yield Step(say("index_home_game", game=title), points)


def _reprint(files: Sequence[Entry], project: Project) -> Iterator[Step]:
    say = project.theme.say
    at_home = list(_to_print([entry for entry in files if entry["target"] == "home"], say))
    zips = [Point("", entry) for entry in files if entry["role"] == "job-zip"]
    if at_home:
        yield Step(say("index_reprint_print"), at_home)
    if zips:
        yield Step(say("index_reprint_send"), zips)
    if at_home or zips:
        yield Step(say("index_reprint_swap"))


def _at_a_shop(files: Sequence[Entry], project: Project) -> Iterator[Step]:
    say = project.theme.say
    sizes = Counter(
        (deck.title, card.width, card.height)
        for product in project.products
        for deck in product.decks
        for mirrored in ((False, True) if product.spec.product.mirrored_cards else (False,))
        for card in deck.cards(mirrored)
    )
    cards = [
        Point(say("index_press_cards", game=title, count=count, width=round(width, 1), height=round(height, 1)))
        for (title, width, height), count in sizes.items()
    ]
    tickets = (Point("", file) for file in files if file["role"] == "job-ticket" and file["game"] != SHARED)
    yield Step(say("index_press_send"), [Point("", file) for file in files if file["role"] == "job-zip"])
    yield Step(say("index_press_order"), [*tickets, *cards])
    yield Step(say("index_press_proof"))


def _to_print(files: Sequence[Entry], say: Wording) -> Iterator[Point]:
    """Says which home files to print, and how: each thing once, in the form that suits the printer."""
    by_thing: dict[tuple[str, str, str], list[Entry]] = {}
    for file in files:
        by_thing.setdefault((file["game"], file["role"], file["variant"]), []).append(file)
    for (game, role, variant), versions in by_thing.items():
        is_for_a_screen = role == "card-image" or (role == BOOKLET and "printing" not in versions[0])
        if is_for_a_screen or role.endswith(_SIDES):
            continue
        options = with_settings(BuildOptions(), versions[0].get("options", {}))
        edge = "short" if role == "booklet-imposed" or options.duplex == "short" else "long"
        turning = say(f"index_flip_{edge}")
        pdf = next((file for file in versions if "printing" in file), None)
        if apart := [file for side in _SIDES for file in by_thing.get((game, role + side, variant), ())]:
            fronts, *backs = apart
            paper = pdf["printing"]["paper"] if pdf else paper_named(options.paper).name
            sheets = say("index_sheets", count=fronts["pages"] or 0, paper=paper)
            yield Point(f"{sheets}. {fronts['how']} {turning}", fronts)
            yield from (Point(file["how"], file) for file in backs)
        elif pdf and role == "calibration":
            by_hand = say("index_by_hand") if options.separate_sides else ""
            yield Point(f"{_sheets_in_words(pdf, say)}. {by_hand} {turning}", pdf)
        elif pdf:
            yield Point(f"{_sheets_in_words(pdf, say)}. {pdf['how']}", pdf)
        elif not versions[0]["path"].endswith(".pdf"):
            yield _as_images(versions, options, say)


def _sheets_in_words(file: Entry, say: Wording) -> str:
    printing = file["printing"]
    sides = say("index_both_sides" if printing["sides"] > 1 else "index_one_side")
    return say("index_sheets", count=printing["sheets"], paper=printing["paper"]) + say("list_separator") + sides


def _as_images(versions: Sequence[Entry], options: BuildOptions, say: Wording) -> Point:
    first = versions[0]
    suffix = PurePosixPath(first["path"]).suffix
    count = sum(file["path"].endswith(suffix) for file in versions)
    words = [say("index_images", count=count, kind=suffix[1:].upper(), paper=paper_named(options.paper).name)]
    if first["role"] == "cards" and sides_of(options.duplex) == 2:
        words.append(say("index_images_paired"))
    return Point(" ".join([*words, first["how"]]), first)
