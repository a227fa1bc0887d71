"""Findings as text, JSON, GitHub annotations and JUnit XML."""

import json
from collections.abc import Iterable, Sequence

import click

from deckgen.cli import github
from deckgen.cli.process import write_utf_8
from deckgen.diagnostics import Finding, counted, passes, printable
from deckgen.diagnostics.command_hints import pasteable

FORMATS = ("text", "json", "github", "junit")
_EXCERPT_WIDTH = 110


def as_text(findings: Iterable[Finding]) -> str:
    return "".join(map(_paragraph, findings))


def severity_counts(findings: Sequence[Finding]) -> str:
    errors = sum(finding.severity == "error" for finding in findings)
    return f"{counted(errors, 'error')}, {counted(len(findings) - errors, 'warning')}"


def as_json(findings: Sequence[Finding], strict: bool, **lists: Sequence[object]) -> str:
    listed = [finding.as_json() for finding in findings]
    return json.dumps({"ok": passes(findings, strict), "findings": listed, **lists}, default=vars) + "\n"


def as_github(findings: Sequence[Finding]) -> str:
    """Gives their annotations, and adds them to the job's summary."""
    github.add_to_job_summary(findings, f"deckgen: {severity_counts(findings)}")
    return github.annotations(findings)


def as_junit(suite: str, cases: dict[tuple[str, str], list[Finding]], strict: bool) -> str:
    """Writes one suite, whose `cases` are keyed by class name and name."""
    from xml.etree.ElementTree import Element, SubElement, indent, tostring

    failures = sum(not passes(findings, strict) for findings in cases.values())
    root = Element("testsuites")
    counts = {"tests": str(len(cases)), "failures": str(failures), "errors": "0"}
    holder = SubElement(root, "testsuite", {"name": printable(suite), **counts})
    for (group, name), findings in cases.items():
        case = SubElement(holder, "testcase", classname=printable(group), name=printable(name))
        if failing := [finding for finding in findings if not passes([finding], strict)]:
            failure = SubElement(case, "failure", type=failing[0].code, message=printable(failing[0].message))
            failure.text = click.unstyle(as_text(findings))
        elif findings:
            SubElement(case, "system-out").text = click.unstyle(as_text(findings))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "us-ascii").decode()}\n'


def _paragraph(finding: Finding) -> str:
    place = ":".join(str(part) for part in (finding.file, finding.line, finding.column) if part)
    place += f": page {finding.page}" if finding.page else ""
    colour = "red" if finding.severity == "error" else "yellow"
    label = click.style(f"{finding.severity}[{finding.code}]", fg=colour, bold=True)
    lines = [f"{printable(place)}: {label}: {printable(finding.message)}"]
    column = (finding.column or 1) - 1
    if finding.excerpt.strip() and column <= len(finding.excerpt):
        start = max(0, column - _EXCERPT_WIDTH + 30)
        before = printable(finding.excerpt[start:column])
        gutter = " " * len(str(finding.line))
        lines += [
            f"  {finding.line} | {before}{printable(finding.excerpt[column : start + _EXCERPT_WIDTH])}",
            f"  {gutter} | {' ' * len(before)}^",
        ]
    return "\n".join([*lines, f"  hint: {printable(pasteable(finding.remedy))}", ""])


def show(report: str, form: str) -> None:
    if form == "github":
        write_utf_8(report)
    else:
        click.echo(report, nl=False)
