"""From a game's keys to its brand, and from its `booklet` to a story."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from deckgen.games.common.page_references import PageReferences
from deckgen.games.common.shown_components import shown_figure
from deckgen.illustration.brand import Brand, Fact, Look, back_ground, cover, inside_ground
from deckgen.illustration.figures import (
    fixed_figure,
    one_after_another,
    picture_figure,
    rule,
    ruled_lines,
    spoken,
    titled_page,
)
from deckgen.illustration.identity import Identity
from deckgen.illustration.imprint import Details, imprint
from deckgen.product.product import BOOKLET, Deck, Documents, Product, S_co
from deckgen.scene.colour import Colour
from deckgen.scene.items import Flaw, Symbol
from deckgen.scene.story import Figure, ListedHeading, ListItem, Painter, Section, Story, Strip, Table
from deckgen.spec.bundled import bundled
from deckgen.spec.format import GameFormat
from deckgen.spec.keys.game import GameSpec, ItemSpec, SectionSpec, StepSpec, TermSpec
from deckgen.spec.schema.binder import bind
from deckgen.spec.translation import entry_name
from deckgen.text.markup import marked
from deckgen.theme.theme import Theme

# The parts that a booklet's `needs` names to keep words out of the starter, or out of the booklet.
FULL_GAME = "full-game"
STARTER = "starter"

_DEEPEST_LISTED = 2  # level of heading


class BookletMatter(NamedTuple):
    """What a game gives its booklet besides the words."""

    facts: Mapping[str, object]  # for its placeholders
    parts: Collection[str]  # what the deck has, so that the booklet speaks of nothing else
    figures: Mapping[str, Figure]
    score_sheet: Painter | None  # for spare pages, which are otherwise ruled for notes
    card_ids: Collection[str] = ()  # that `needs_cards` can name
    decks: Sequence[Deck] = ()  # whose cards and pieces it can show

    def wants(self, entry: StepSpec | TermSpec | SectionSpec) -> bool:
        return entry.needs in (None, *self.parts) and all(card in self.card_ids for card in entry.needs_cards)


class ProductWithBooklet(Product[S_co]):
    """A product whose booklet is written from its `sections`, if it has any."""

    sections: Sequence[SectionSpec]

    @abstractmethod
    def matter(self) -> BookletMatter: ...

    def documents(self) -> Documents:
        if not self.sections:
            return {}
        return {BOOKLET: self._story}

    def _story(self) -> Story:
        matter = self.matter()._replace(decks=(*self.decks, *self.piece_decks))
        return rules_story(self.theme, self.brand, self.sections, matter, self.version)

    def unprinted_keys(self) -> Iterator[str]:
        """Lists the keys, in a table of words, of what neither the booklet nor the starter prints."""
        matter = self.matter()
        matter = matter._replace(parts=(*matter.parts, STARTER))
        for section in self.sections:
            prefix = f"{self.key}.booklet.{section.id}"
            if not matter.wants(section):
                yield prefix
            lists: dict[str, Sequence[StepSpec | TermSpec]] = {"steps": section.steps, "terms": section.terms}
            for name, entries in lists.items():
                for index, entry in enumerate(entries):
                    if not matter.wants(entry):
                        yield f"{prefix}.{name}.{entry_name(entry, index)}"


def read_identity(spec: GameSpec) -> Identity:
    return Identity(spec.title, spec.logo, spec.backs, spec.cover, spec.box)


def read_brand(
    spec: GameSpec,
    theme: Theme,
    colour: Colour,
    hero: Painter,
    look: Look | None = None,
    identity: Identity | None = None,
) -> Brand:
    facts = [
        _players(theme, *spec.players),
        Fact("cake", theme.say("age", age=spec.age)),
        *([Fact("clock", theme.say("minutes", minutes=spec.minutes))] if spec.minutes else []),
    ]
    guide = (spec.guide,) if spec.guide else look.guide if look else ("none",)
    return Brand(identity or read_identity(spec), spec.tagline, tuple(facts), colour, hero, look, guide)


def with_players(brand: Brand, theme: Theme, fewest: int, most: int) -> Brand:
    players = _players(theme, fewest, most)
    return brand._replace(facts=tuple(players if fact.picture == players.picture else fact for fact in brand.facts))


def _players(theme: Theme, fewest: int, most: int) -> Fact:
    return Fact("players", theme.say("players" if fewest < most else "players_exactly", fewest=fewest, most=most))


def booklet_sections(spec: GameSpec, part: GameFormat) -> Sequence[SectionSpec]:
    """Gives the spec's own, or else the game's default ones. The starter takes its rules from these too."""
    return spec.booklet or [bind(SectionSpec, section) for section in bundled(part.data_folder, "booklet")]


def section_writer(
    theme: Theme, brand: Brand, matter: BookletMatter, references: PageReferences
) -> Callable[[SectionSpec], Section]:
    """Fills in one section after another. The guide speaks from each side in turn."""
    turns = count()
    figures = {"rule": fixed_figure(partial(rule, brand.colour), 4), **matter.figures}

    def aside(words: str) -> Figure:
        turn = next(turns)
        return spoken(theme, brand.guide[turn % len(brand.guide)], brand.colour, words, is_on_the_right=turn % 2 == 1)

    def fill(template: str) -> str:
        return references.filled(theme.say.fill(template, matter.facts))

    def figure(spec: SectionSpec) -> Figure | None:
        parts = [figures[spec.figure]] if spec.figure and spec.figure in figures else []
        if spec.picture:
            parts.append(picture_figure(theme, spec.picture, brand.colour, spec.picture_mm))
        if spec.show:
            captioned = [(each, marked(fill(each.caption))) for each in spec.show]
            parts.append(shown_figure(theme, matter.decks, captioned, brand.colour, spec.picture_mm))
        return cache(one_after_another(*parts)) if parts else None

    def section(spec: SectionSpec) -> Section:
        steps = (ListItem(fill(step.text), number) for number, step in enumerate(filter(matter.wants, spec.steps), 1))
        return Section(
            heading=fill(spec.heading),
            text=fill(spec.text),
            figure=figure(spec),
            items=[*steps, *(ListItem(fill(item.text), item.numbered, item.depth) for item in spec.items)],
            terms=[(fill(term.term), fill(term.text)) for term in spec.terms if matter.wants(term)],
            note=fill(spec.note),
            new_page=spec.new_page,
            aside=aside(says) if (says := fill(spec.says)) else None,
            level=spec.level,
            anchor=spec.id,
            table=Table([list(map(fill, row)) for row in spec.table], spec.align) if spec.table else None,
        )

    return section


def rules_story(
    theme: Theme, brand: Brand, sections: Sequence[SectionSpec], matter: BookletMatter, version: str = ""
) -> Story:
    wanted = sorted(filter(matter.wants, sections), key=lambda spec: spec.on_back)
    unpaged = PageReferences(wanted, theme.say)
    written = list(map(section_writer(theme, brand, matter, unpaged), wanted))
    flaws = [Flaw(finding) for spec in wanted for words in _words_of(spec) for finding in unpaged.findings(words)]
    refers = [spec.figure == "toc" or any("](#" in words for words in _words_of(spec)) for spec in wanted]
    foot = cache(lambda page: Symbol(inside_ground(theme, brand, page)))
    subtitle = theme.say("versioned", title=theme.say("rules"), version=version) if version else theme.say("rules")
    spare_title = theme.say("score_sheet" if matter.score_sheet else "notes_page")

    def publisher(width: float) -> list[Strip]:
        return [imprint(theme, width, Details())._replace(space_before=3)]

    def with_pages(pages: Mapping[str, int]) -> Story:
        write = section_writer(theme, brand, matter, PageReferences(wanted, theme.say, pages))
        paged = list(map(write, wanted))
        for index, spec in enumerate(wanted):
            if spec.figure == "toc":
                later = (each for each in paged[index + 1 :] if each.heading and each.level <= _DEEPEST_LISTED)
                listing = [ListedHeading(each.heading, each.level, pages.get(each.anchor, 1)) for each in later]
                paged[index] = paged[index]._replace(listing=listing)
        return story([new if is_new else old for old, new, is_new in zip(written, paged, refers)])

    def story(whole: Sequence[Section]) -> Story:
        back = [section for section, spec in zip(whole, wanted) if spec.on_back]
        is_published = theme.publisher.given - {"barcode", "marks"}
        return Story(
            theme.say("booklet_title", game=brand.title),
            brand.colour,
            whole[: len(whole) - len(back)],
            lambda page: [*cover(theme, brand, page, subtitle), *flaws],
            [*back, Section(figure=publisher)] if is_published else back,
            titled_page(theme, brand.colour, spare_title, matter.score_sheet or partial(ruled_lines, brand.colour)),
            lambda page, _: [foot(page)],
            partial(back_ground, theme, brand),
            brand.look.trim if brand.look else None,
            theme.markup,
            with_pages if any(refers) else None,
        )

    return with_pages({}) if any(refers) else story(written)


def _words_of(spec: SectionSpec) -> Iterator[str]:
    yield from (spec.heading, spec.text, spec.note, spec.says, *(each.caption for each in spec.show))
    lists: Sequence[StepSpec | ItemSpec | TermSpec] = (*spec.steps, *spec.items, *spec.terms)
    yield from (each.text for each in lists)
    yield from (cell for row in spec.table for cell in row)
