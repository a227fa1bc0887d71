"""A spec, loaded: its products, and all that is wrong with them."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from deckgen.checks.art import art_findings
from deckgen.checks.inspection import Surface
from deckgen.checks.surfaces import print_findings, surfaces_of
from deckgen.diagnostics import DeckgenError, Finding, counted, for_spec, passes, quoted
from deckgen.files.destination import sha256
from deckgen.files.source import Source
from deckgen.i18n.edition import Printed, translation_findings, words_digest
from deckgen.i18n.wording import WatchedWording, Wording
from deckgen.layout.inheritance import joined
from deckgen.packaging.boxed import BoxedProduct, box_findings
from deckgen.product.balance import RuleVerdict
from deckgen.product.extras import HasProofs
from deckgen.product.game import AnyProduct
from deckgen.product.product import Deck
from deckgen.registry import FORMAT, GAMES
from deckgen.scene.items import ArtUse, Item
from deckgen.spec.chain import spec_source
from deckgen.spec.loader import Spec, read_spec
from deckgen.spec.reader import MAX_PROBLEMS
from deckgen.spec.translation import in_language
from deckgen.text.font_choice import chosen_fonts
from deckgen.theme.theme import Theme

_LABEL = "wording."  # starts a label's key in a table of words


class InvalidSpecError(DeckgenError):
    def __init__(self, findings: Iterable[Finding], spec: Spec | None = None) -> None:
        findings = tuple(findings)
        super().__init__(f"The spec has {counted(len(findings), 'error')}.", findings)
        self.spec = spec

    def readable(self) -> "Project | None":
        """Loads the project without its faulty cards, if the only faults lie in cards that one game proves."""
        if self.spec and self.spec.problems:
            for game in GAMES.values():
                if game.proves and (rest := self.spec.without_faulty_entries(game.part.key, game.proves.key)):
                    with suppress(DeckgenError):
                        return Project(rest)
        return None


class Project:
    def __init__(self, spec: Spec, base_theme: str | None = None, say: Wording | None = None) -> None:
        self.spec = spec
        self.base_theme = base_theme
        self._fonts, unusable = chosen_fonts(spec)
        say = say or Wording({**FORMAT.library.wording, **spec.shared.wording}, spec.shared.language)
        self.theme = Theme(spec, self._fonts, say, base_theme)
        art = self.theme.art
        unusable += (finding for use in art.named_by_spec for finding in art.findings(use) if finding.fault)
        if unusable:
            raise InvalidSpecError(map(spec.locate, unusable), spec)
        self.products: list[AnyProduct] = []
        try:
            self.theme.word_looks.check()
            for name, layout in spec.shared.layouts.items():  # even one that nothing uses
                joined(self.theme.layouts.ancestry(name, layout.place), scale=1)
            for game in GAMES.values():
                self.products += filter(None, [game.make(spec, self.theme, self.products)])
        except DeckgenError as error:
            raise InvalidSpecError(map(spec.locate, error.findings[:MAX_PROBLEMS]), spec) from error
        self.decks: list[Deck] = []  # of cards, and of a designer's pieces
        for product in self.products:
            for deck in (*product.decks, *product.piece_decks):
                deck.stamp = product.stamp
                self.decks.append(deck)

    @cached_property
    def boxed(self) -> dict[str, BoxedProduct]:
        """Each product as it prints, by its key."""
        return {product.key: BoxedProduct(product, self.spec.shared.cards.thickness_mm) for product in self.products}

    @property
    def titles(self) -> dict[str, str]:
        """Names each deck and product, by the key of its folder of output. A game's own deck shares its key."""
        titles: dict[str, str] = {}
        for product in self.products:
            decks = (*product.decks, *product.piece_decks)
            titles |= {deck.key: deck.title for deck in decks} | {product.key: product.title}
        return titles

    @property
    def language(self) -> str:
        return self.spec.shared.language.replace("_", "-")

    @property
    def edition(self) -> str:
        """The language that it has been translated into, which names its folder of output; or nothing."""
        return self.language.lower() if self.spec.edition else ""

    @property
    def date(self) -> datetime | None:
        """What documents are stamped with, if anything: never the clock, so that the same spec gives the same bytes."""
        if not (epoch := os.environ.get("SOURCE_DATE_EPOCH")):
            stated = self.spec.shared.date
            return datetime.fromisoformat(stated).replace(tzinfo=UTC) if stated else None
        try:
            return datetime.fromtimestamp(int(epoch), UTC)
        except (ValueError, OverflowError, OSError) as error:
            hint = "Set it to whole seconds since 1970, or unset it."
            raise DeckgenError(f"SOURCE_DATE_EPOCH is {quoted(epoch)}. {hint}") from error

    @cached_property
    def surfaces(self) -> list[Surface]:
        """All that prints, laid out."""
        return [surface for boxed in self.boxed.values() for surface in surfaces_of(boxed)]

    @cached_property
    def art_used(self) -> list[ArtUse]:
        return self.theme.art.used_by(self._scenes())

    @property
    def paths(self) -> list[Path]:
        """Every file that it is made from."""
        allowed = filter(self.theme.art.is_allowed, self.art_used)
        return [*self.spec.paths, *(self.spec.path_of(use.name) for use in allowed)]

    @cached_property
    def digest(self) -> str:
        """A checksum that ignores how the spec is written: its comments, spelling and `extends`."""
        files = self.theme.art.files
        fonts = (font.key for listed in self._fonts.values() for font in listed.fonts)
        art = [files[name].file.key for name in sorted(use.name for use in self.art_used) if name in files]
        of_words = f"-{words_digest(self._words.values())}" if self.spec.edition else ""
        return sha256(" ".join([self.spec.as_json(), *fonts, *art]).encode())[:20] + of_words

    def printed(self) -> dict[str, Printed]:
        """Lists its edition's strings by key, less those that this spec leaves out. Labels come last."""
        named = {colour for product in self.products for colour in product.colours_to_tell_apart()}
        left_out = [f"colours.{name}" for name in self.spec.shared.colours if name not in named]
        left_out += (key for product in self.products for key in product.unprinted_keys())
        starts = tuple(f"{key}." for key in left_out)
        in_order = sorted(self._words.values(), key=lambda words: (words.key.startswith(_LABEL), words.need == "never"))
        return {words.key: words for words in in_order if not f"{words.key}.".startswith(starts)}

    @cached_property
    def findings(self) -> list[Finding]:
        """Every broken rule. What prints is checked as it is drawn."""
        findings = list(self.spec.warnings)
        designers = (*self.spec.shared.decks, *self.spec.shared.pieces)
        if designers and not any(deck.cards(False) for deck in self.decks):
            at = designers[0].place_of(designers[0].rows_key)
            findings.append(Finding("no-cards", "No cards: every count is 0", at=at))
        findings += (finding for product in self.products for finding in product.findings())
        findings += (finding for deck in self.decks for finding in deck.findings())
        findings += box_findings(self.boxed.values())
        findings += print_findings(self.surfaces, self._scenes(), self.spec, self.theme.setter)
        findings += art_findings(self.surfaces, self.art_used, self.theme.art)
        if self.spec.edition:
            findings += translation_findings(self.printed().values(), lambda label: label.key in self._labels_printed)
        self.theme.setter.kept.keep()  # now that all has been laid out
        return self.reported(findings)

    def balance(self) -> list[RuleVerdict]:
        """Judges each deck by its own rules. Raises InvalidSpecError if a cell does not suit one."""
        verdicts = [verdict for deck in self.decks for verdict in deck.balance()]
        if faults := [finding for verdict in verdicts for finding in verdict.findings if finding.fault]:
            raise InvalidSpecError(self.reported(faults), self.spec)
        return verdicts

    def reported(self, findings: Iterable[Finding]) -> list[Finding]:
        """Locates those that are not waived, and puts them in the order of their lines."""
        located = (self.spec.locate(finding) for finding in findings if finding.code not in self.spec.shared.waive)
        return sorted(located, key=lambda finding: (finding.file or "", finding.line or 0))

    def require(self, findings: list[Finding], outcome: str) -> None:
        """Raises if any of these is an error."""
        if not passes(findings):
            raise DeckgenError(" ".join([outcome, *self.advice(findings)]), findings, exit_status(findings))

    def advice(self, findings: Sequence[Finding]) -> list[str]:
        """Gives remedies for many of these at once."""
        remedies = (product.advice(findings) for product in self.products if isinstance(product, HasProofs))
        return [for_spec(remedy, self.spec.path) for remedy in remedies if remedy]

    def _scenes(self) -> Iterator[Item]:
        yield from (item for surface in self.surfaces for item in surface.items)
        yield from (card.front for deck in self.decks for card in deck.cards(True))

    @cached_property
    def _words(self) -> dict[str, Printed]:
        of_decks = (words for deck in self.decks for words in deck.words())
        return {words.key: words for words in (*self.spec.printed, *of_decks)}

    @cached_property
    def _labels_printed(self) -> set[str]:
        """The keys of the labels that print. Drawing keeps no record, so this lays all out again, and watches."""
        say = WatchedWording(self.theme.say.labels, self.theme.say.language)
        _ = Project(self.spec, self.base_theme, say).surfaces
        return {_LABEL + name for name in say.said}


def load_project(source: Path | Source, base_theme: str | None = None, language: str | None = None) -> Project:
    """Reads a spec and makes its products. Raises InvalidSpecError unless it is valid."""
    return Project(load_spec(source, language), base_theme)


def load_spec(source: Path | Source, language: str | None = None) -> Spec:
    spec = None
    try:
        spec = read_spec(spec_source(source, FORMAT) if isinstance(source, Path) else source, FORMAT)
        if not spec.problems:
            return in_language(spec, language) if language else spec
    except DeckgenError as error:
        raise InvalidSpecError(map(spec.locate, error.findings) if spec else error.findings, spec) from error
    raise InvalidSpecError(spec.problems, spec)


def exit_status(findings: Sequence[Finding], strict: bool = False) -> int:
    return 2 if any(finding.fault for finding in findings) else 0 if passes(findings, strict) else 1
