"""Loads a spec, assembles its games and runs their rules."""

import os
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from deckgen.diagnostics import DeckgenError, Finding, Phrase, counted, passes, quoted
from deckgen.games.common.game import Game
from deckgen.games.flip_or_flop.game import FlipOrFlop
from deckgen.games.heads_up.game import HeadsUp
from deckgen.layout.pictures import picture_findings
from deckgen.layout.theme import Look
from deckgen.paper.booklets.pages import A5, Size, booklet_pages
from deckgen.scene.component import Component, KitPart
from deckgen.scene.items import Page
from deckgen.spec.loading import Data, Spec, completed, default_booklet, read_spec
from deckgen.spec.schema import spec_schema
from deckgen.spec.source import Source, read_source
from deckgen.text.fonts import BUNDLED_FONTS, Font, load_font
from deckgen.text.setting import Style

GAMES: tuple[type[Game], ...] = (FlipOrFlop, HeadsUp)

_FONTS = {"display": "PlaypenSans-ExtraBold.ttf", "body": "FiraSans-Regular.ttf", "bold": "FiraSans-SemiBold.ttf"}


class InvalidSpecError(DeckgenError):
    def __init__(self, findings: Iterable[Finding], spec: Spec | None = None) -> None:
        findings = tuple(findings)
        super().__init__(f"The spec has {counted(len(findings), 'error')}.", findings)
        self._spec = spec

    def readable(self) -> "Project | None":
        """Where only some blueprints are at fault, the project without them."""
        return _without_bad_blueprints(self._spec) if self._spec else None


class Project:
    def __init__(self, spec: Spec, written: Data, theme: str | None = None) -> None:
        self.spec = spec
        self.data: Data = completed(written, spec_schema())
        if theme:
            self.data["theme"]["base"] = theme
        self.look = Look(self.data, {role: self._font(role) for role in _FONTS})
        self.games: list[Game] = []
        for game in GAMES:
            if part := self.data.get(game.key):
                part["booklet"] = part.get("booklet") or default_booklet(game.key)
                self.games.append(game(part, self.look))
        # The check lays everything out, and a build then prints those same scenes.
        self.cards, self.kit, self.booklet = cache(_cards), cache(_kit), cache(self._booklet)

    @property
    def flip_or_flop(self) -> FlipOrFlop | None:
        return next((game for game in self.games if isinstance(game, FlipOrFlop)), None)

    @property
    def date(self) -> datetime:
        """What documents are stamped with: never the clock, so that the same spec gives the same bytes."""
        if not (epoch := os.environ.get("SOURCE_DATE_EPOCH")):
            return datetime.fromisoformat(self.data["date"]).replace(tzinfo=UTC)
        try:
            return datetime.fromtimestamp(int(epoch), UTC)
        except (ValueError, OverflowError, OSError) as error:
            raise DeckgenError(
                f"SOURCE_DATE_EPOCH is {quoted(epoch)}. Set it to whole seconds since 1970, or unset it."
            ) from error

    def tower_game(self) -> FlipOrFlop:
        """For the commands that work on towers."""
        if game := self.flip_or_flop:
            return game
        raise DeckgenError(f"{self.spec.path} has no `flip_or_flop`, and so no towers to work on.")

    @cached_property
    def findings(self) -> list[Finding]:
        """Every broken rule. Text is checked by laying out all that prints."""
        for game in self.games:
            self.cards(game, False)
            self.cards(game, True)
            self.kit(game)
            self.booklet(game, A5)
        for label in self.data["wording"].values():
            if isinstance(label, Phrase):
                self.look.type.tidied(label, Style("body", 10))
        return self.reported([*(f for game in self.games for f in game.findings()), *self.look.type.findings])

    def reported(self, findings: Iterable[Finding]) -> list[Finding]:
        """Without those that are waived, and in the order of their lines."""
        located = (self.spec.locate(finding) for finding in findings if finding.code not in self.data["waive"])
        return sorted(located, key=lambda finding: (finding.file or "", finding.line or 0))

    def require(self, findings: list[Finding], outcome: str) -> None:
        """Raises if any of these is an error."""
        if not passes(findings):
            raise DeckgenError(outcome, findings, exit_status(findings))

    def _booklet(self, game: Game, size: Size) -> list[Page]:
        return booklet_pages(game.booklet(), self.look.type, size)

    def _font(self, role: str) -> Font:
        if role not in self.data["theme"]["fonts"]:
            return load_font(BUNDLED_FONTS / _FONTS[role])
        at = ("theme", "fonts", role)
        path = self.spec.file_named_at(at)
        try:
            return load_font(path)
        except (OSError, ValueError) as error:
            reason = f"cannot be read: {error.strerror}" if isinstance(error, OSError) else error
            hint = "Give a static .ttf file, by its path from this file's folder."
            finding = Finding("schema", f"the font {quoted(path.name)} {reason}", hint, at)
            raise InvalidSpecError([self.spec.locate(finding)]) from error


def load_project(source: Path | Source, theme: str | None = None) -> Project:
    """Raises InvalidSpecError unless the source is a valid spec."""
    try:
        spec = read_spec(read_source(source) if isinstance(source, Path) else source, _spec_findings)
    except DeckgenError as error:
        raise InvalidSpecError(error.findings) from error
    if spec.problems:
        raise InvalidSpecError(spec.problems, spec)
    return Project(spec, spec.written, theme)


def exit_status(findings: Iterable[Finding], strict: bool = False) -> int:
    findings = list(findings)
    return 2 if any(finding.code == "schema" for finding in findings) else 0 if passes(findings, strict) else 1


def _cards(game: Game, mirrored: bool) -> Sequence[Component]:
    return game.cards(mirrored)


def _kit(game: Game) -> Sequence[KitPart]:
    return game.kit()


def _spec_findings(data: dict[str, Any]) -> Iterator[Finding]:
    yield from picture_findings(data)
    for game in GAMES:
        yield from game.spec_findings(data)


def _without_bad_blueprints(spec: Spec) -> Project | None:
    bad = {finding.at[:3] for finding in spec.problems}
    if len(spec.sources) > 1 or not all(at[:2] == (FlipOrFlop.key, "blueprints") and len(at) == 3 for at in bad):
        return None
    game = spec.written[FlipOrFlop.key]
    good = [card for index, card in enumerate(game["blueprints"]) if (FlipOrFlop.key, "blueprints", index) not in bad]
    try:
        return Project(spec, spec.written | {FlipOrFlop.key: game | {"blueprints": good}})
    except DeckgenError:
        return None
