"""`check`: says what is wrong with a spec, in each of its formats."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from deckgen.cli import finding_formats
from deckgen.diagnostics import DeckgenError, Finding, KeyPath, counted, printable
from deckgen.diagnostics.command_hints import pasteable
from deckgen.product.balance import tally
from deckgen.product.extras import HasProofs, ProvedCard, Proves
from deckgen.product.rows_read import in_words
from deckgen.project import InvalidSpecError, Project, exit_status, load_project
from deckgen.registry import GAMES
from deckgen.terminal.arguments import chosen_spec, format_option, language_option, spec_argument, strict_option
from deckgen.terminal.output import checking


@click.command()
@spec_argument
@format_option(*finding_formats.FORMATS)
@strict_option
@language_option
def check(spec: Path | None, form: str, strict: bool, language: str | None) -> None:
    """Prove that every card can be built, played and printed.

    Exits with 0 if so, 1 if a rule is broken, and 2 if the file is not a valid spec.

    \b
    Example:
      deckgen check deck.yaml --strict
    """
    with checking():
        verdict = Verdict(spec, strict, wants_readable_cards=form == "json", language=language)
    reports = {"text": verdict.as_text, "json": verdict.as_json, "github": verdict.as_github, "junit": verdict.as_junit}
    finding_formats.show(reports[form](), form)
    sys.exit(verdict.status)


class Verdict:
    def __init__(self, spec: Path | None, strict: bool, wants_readable_cards: bool, language: str | None) -> None:
        self._path = spec or Path()
        self._strict = strict
        project: Project | None = None
        try:
            self._path = chosen_spec(spec)
            project = load_project(self._path, language=language)
        except DeckgenError as error:
            self._findings: Sequence[Finding] = error.findings
            if wants_readable_cards and isinstance(error, InvalidSpecError):
                project = error.readable()
        else:
            self._findings = project.findings
        self._proved: dict[Proves, Sequence[ProvedCard]] = {game.proves: () for game in GAMES.values() if game.proves}
        for product in project.products if project else ():
            if isinstance(product, HasProofs):
                self._proved[product.proves] = product.proved_cards()
        self._readings = [deck.reading for deck in (project.decks if project else ()) if deck.reading]
        self._judged = [deck.balance() for deck in (project.decks if project else ()) if deck.balance()]
        self._advice = project.advice(self._findings) if project else []
        self.status = exit_status(self._findings, strict)

    def as_text(self) -> str:
        faulty = {card for finding in self._findings if finding.severity == "error" for card in finding.blueprints}
        counts = "".join(
            f"{sum(card.id not in faulty for card in cards)} of {counted(len(cards), proves.noun)} without errors; "
            for proves, cards in self._proved.items()
            if cards
        )
        summary = f"{printable(str(self._path))}: {counts}{finding_formats.severity_counts(self._findings)}.\n"
        lines = (*map(pasteable, self._advice), *map(in_words, self._readings), *map(tally, self._judged))
        return finding_formats.as_text(self._findings) + "".join(f"{printable(line)}\n" for line in lines) + summary

    def as_json(self) -> str:
        lists = {proves.key: [card.result() for card in cards] for proves, cards in self._proved.items()}
        return finding_formats.as_json(self._findings, self._strict, **lists, decks=self._readings)

    def as_github(self) -> str:
        return finding_formats.as_github(self._findings) + f"{finding_formats.severity_counts(self._findings)}.\n"

    def as_junit(self) -> str:
        """A case for each proved card and each balance rule, and one for the findings that are about none of them."""
        cards = [card for cards in self._proved.values() for card in cards]
        by_card: dict[str, list[Finding]] = {card.id: [] for card in cards}
        rules = [verdict for verdicts in self._judged for verdict in verdicts]
        by_rule: dict[KeyPath, list[Finding]] = {rule.at: [] for rule in rules}
        whole_deck: list[Finding] = []
        for finding in self._findings:
            of_cards = [by_card[card] for card in finding.blueprints if card in by_card]
            for found in of_cards or [by_rule[at] for at in finding.related if at in by_rule] or [whole_deck]:
                found.append(finding)
        cases = {(card.group, card.id): by_card[card.id] for card in cards}
        cases |= {(f"balance of {rule.result.deck}", rule.result.name): by_rule[rule.at] for rule in rules}
        if whole_deck or not cases:
            cases["deck", "deck"] = whole_deck
        return finding_formats.as_junit(str(self._path), cases, self._strict)
