"""What the files for every cutting machine have in common."""

from collections.abc import Iterator, Sequence

from deckgen.export.cut_files import write_die_svg
from deckgen.jobs.outputs import Job, Output
from deckgen.paper.sheets.grid import SheetGrid
from deckgen.scene.component import Die
from deckgen.scene.geometry import hull
from deckgen.scene.items import MM_PER_INCH
from deckgen.scene.paths import Box, Outline, rectangle
from deckgen.targets.context import CardRun, Context
from deckgen.targets.kits import Kit, home_kits


def cut_kits(context: Context) -> Iterator[Kit]:
    return (kit for kit in home_kits(context) if kit.sets[0].kind not in ("sheet", "board"))


def stem_of(kit: Kit) -> str:
    return kit.about.path.removesuffix(".pdf").replace("/", "-")


def die_file(context: Context, kit: Kit, path: str, die: Die, page: Box) -> Output:
    title, how = context.say("cut_file", title=kit.about.title), context.say("how_cut_file_each")
    return Output(path, "cut-file", kit.boxed.key, title=title, how=how, content=write_die_svg(die, page, title))


def block_of_cards(grid: SheetGrid, cards: int) -> Box:
    return hull(map(grid.slot, range(cards)))


def card_outlines(run: CardRun, cards: Sequence[Box]) -> Outline:
    return tuple(step for card in cards for step in rectangle(card, run.cards[0].corner))


def cards_die_file(context: Context, run: CardRun, path: str, cards: Sequence[Box], page: Box) -> Output:
    title = context.say("cut_file", title=run.title)
    content = write_die_svg(Die(card_outlines(run, cards)), page, title)
    return Output(path, "cut-file", run.deck.key, run.variant, title, context.say("how_cut_file"), content)


def size_line(context: Context, title: str, box: Box) -> str:
    inches = " × ".join(f"{side / MM_PER_INCH:.3f}" for side in box.size)
    return context.say("cutter_size", title=title, size=context.say.size(*box.size), inches=inches)


def cutting_note(context: Context, folder: str, how: str, sizes: Sequence[str]) -> Job:
    words, title = "\n".join([how, *sizes, ""]), context.say("cutter_title")
    note = Output(f"{folder}/HOW-TO-CUT.txt", "cutting-note", title=title, how=words, content=words.encode())
    return Job(note.title, lambda: [note])
