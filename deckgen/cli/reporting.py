"""Findings as text, JSON, GitHub annotations and JUnit XML."""

import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from deckgen.cli.process import write_utf_8
from deckgen.diagnostics import Finding, counted, passes, printable

FORMATS = ("text", "json", "github", "junit")
_EXCERPT_WIDTH = 110


def as_text(findings: Iterable[Finding]) -> str:
    return "".join(map(_paragraph, findings))


def tally(findings: Sequence[Finding]) -> str:
    errors = sum(finding.severity == "error" for finding in findings)
    return f"{counted(errors, 'error')}, {counted(len(findings) - errors, 'warning')}"


def as_json(findings: Sequence[Finding], strict: bool, **lists: Sequence[object]) -> str:
    listed = [finding.as_json() for finding in findings]
    return json.dumps({"ok": passes(findings, strict), "findings": listed, **lists}, default=vars) + "\n"


def as_github(findings: Iterable[Finding]) -> str:
    def data(text: str) -> str:
        # The runner also obeys the older `##[command]` form, anywhere in a line.
        return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A").replace("##[", "## ["))

    lines = []
    for f in findings:
        places = {"file": f.file and _in_repository(f.file), "line": f.line, "col": f.column, "title": f.code}
        properties = ",".join(
            f"{key}={data(str(v)).replace(':', '%3A').replace(',', '%2C')}" for key, v in places.items() if v
        )
        page = f"page {f.page}: " if f.page else ""
        lines.append(f"::{f.severity} {properties}::{data(f'{page}{f.message}. {f.remedy}')}\n")
    return "".join(lines)


def as_junit(suite: str, cases: dict[tuple[str, str], list[Finding]], strict: bool) -> str:
    """`cases` is keyed by class name and name."""
    from xml.etree.ElementTree import Element, SubElement, indent, tostring

    failures = sum(not passes(findings, strict) for findings in cases.values())
    root = Element("testsuites")
    holder = SubElement(
        root, "testsuite", name=printable(suite), tests=str(len(cases)), failures=str(failures), errors="0"
    )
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
    label = click.style(
        f"{finding.severity}[{finding.code}]", fg="red" if finding.severity == "error" else "yellow", bold=True
    )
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
    return "\n".join([*lines, f"  hint: {printable(finding.remedy)}", ""])


def _in_repository(file: str) -> str:
    """GitHub wants paths from the repository's root, with forward slashes and no `..`."""
    root = os.environ.get("GITHUB_WORKSPACE") or os.curdir
    path, root_path = Path(os.path.realpath(file)), Path(os.path.realpath(root))
    return (path.relative_to(root_path) if path.is_relative_to(root_path) else path).as_posix()


def show(report: str, form: str) -> None:
    if form == "github":
        write_utf_8(report)
    else:
        click.echo(report, nl=False)
