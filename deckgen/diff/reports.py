"""The differences as text, JSON and Markdown."""

import json
import re
from collections import Counter
from itertools import accumulate

from deckgen.diagnostics import counted, printable
from deckgen.diff.differences import CardChange, Differences, Kind

_SIGNS: dict[Kind, str] = {"added": "+", "removed": "-", "changed": "~"}
_MOST_MARKDOWN = 60_000  # characters; GitHub refuses a comment of over 65,536


def as_text(found: Differences) -> str:
    lines = [summary(found)]
    for change in found.rows:
        lines += [f"{_SIGNS[change.kind]} {title(change)}", *(f"    {words}" for words in change.how)]
    lines += (
        f"{' ' if rule.new.result.holds else '!'} {rule.title} ({rule.state}): {rule.how}" for rule in found.rules
    )
    lines += (f"{_SIGNS[change.kind]} {change.how}" for change in found.other)
    return "".join(f"{printable(line)}\n" for line in lines)


def as_json(found: Differences) -> str:
    cards = [
        {"id": c.card.id, "change": c.kind, "game": c.deck.key, "kind": c.card.kind, "name": c.card.name}
        | {"how": c.how, "old_difficulty": c.scores[0], "new_difficulty": c.scores[1]}
        for c in found.cards
    ]
    other = [{"key": c.key, "change": c.kind, "how": c.how, "old": c.old, "new": c.new} for c in found.other]
    rules = [
        {"deck": new.result.deck, "name": new.result.name, "old": old and old.result, "new": new.result}
        for old, new in found.rules
    ]
    return json.dumps({"cards": cards, "balance": rules, "other": other}, default=vars) + "\n"


def as_markdown(found: Differences) -> str:
    lines = [f"**{summary(found)}**"]
    if found.rules:
        lines += ["", "| Balance rule | State | Figure | Allows |", "|---|---|---|---|"]
        for rule in found.rules:
            state = rule.state if rule.new.result.holds else f"**{rule.state}**"
            lines.append(f"| {_plain(rule.title)} | {state} | {_plain(rule.how)} | {_plain(rule.new.allows)} |")
    if found.cards:
        lines += ["", "| Card | Change | How |", "|---|---|---|"]
        lines += (f"| {_plain(title(row))} | {row.kind} | {'<br>'.join(map(_plain, row.how))} |" for row in found.rows)
    if found.other:
        lines += ["", *(f"- {_plain(change.how)}" for change in found.other)]
    return "".join(f"{line}\n" for line in _within_a_comment(lines))


def _within_a_comment(lines: list[str]) -> list[str]:
    kept = sum(size <= _MOST_MARKDOWN for size in accumulate(len(line) + 1 for line in lines))
    more = f"There are {len(lines) - kept:,} more lines. `--format text` lists every change."
    return lines if kept == len(lines) else [*lines[:kept], "", more]


def summary(found: Differences) -> str:
    kinds = Counter(change.kind for change in found.cards)
    parts = [f"{counted(kinds[kind], 'card')} {kind}" for kind in _SIGNS if kinds[kind]]
    if broken := sum(not new.result.holds and (not old or old.result.holds) for old, new in found.rules):
        parts.append(f"{counted(broken, 'balance rule')} now broken")
    parts += [counted(len(found.other), "other change")] if found.other else []
    return f"{', '.join(parts)}." if parts else "No difference."


def title(change: CardChange) -> str:
    old_score, new_score = change.scores
    score = new_score if change.kind == "added" else old_score
    name = f"{change.card.id} {change.card.name}".strip() + (f" ({change.copies} copies)" if change.copies > 1 else "")
    return name if change.kind == "changed" or score is None else f"{name}, scoring {score}"


def _plain(words: str) -> str:
    """Escapes Markdown, so that it starts no markup and mentions no one."""
    escaped = re.sub(r"[\\`*_\[\]<>|~&#!$]|:(?=\S)|(?<=www)\.", r"\\\g<0>", printable(words))
    return escaped.replace("@", "@\u200b")
