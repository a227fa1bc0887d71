"""Markdown's bold, italics, paragraphs and lists, read by markdown-it.

Cards are full of sums and blanks, and their line breaks are meant. So a star in a word or a sum is a star, a new line
is a new line, and a dash starts a list only if another follows.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, list_block
from markdown_it.rules_inline import StateInline, emphasis, escape
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from deckgen.scene.style_marks import BOLD_OFF, BOLD_ON, ICON_END, ICON_START, ITALIC_OFF, ITALIC_ON, unmarked
from deckgen.text.breaks import is_unspaced

_ON = {"strong_open": BOLD_ON, "em_open": ITALIC_ON}
_OFF = {BOLD_ON: BOLD_OFF, ITALIC_ON: ITALIC_OFF}
_BULLETS = "•–"  # by depth, in turn
_DEEPEST_LIST = 5
_ENDS = "ends"  # under which the parser keeps how each star stands, by its token
_NO_FIRST_LETTER = re.compile(
    rf"[/)\]{ICON_END},;:!?=]|\.(?![.\d])"
)  # of italics: a star before it stands for a number
_MAY_HAVE_BLOCKS = re.compile(r"[\r\n]")  # one line is neither a list nor two paragraphs
_PASTED_SPACE = re.compile("^( *(?:[-+*•]|[0-9]+[.)]))\xa0", re.MULTILINE)
_PASTED_BULLET = re.compile(r"^( *)•[ \t]", re.MULTILINE)
_ESCAPED_SIGN = re.compile(r"\\[\\*_\[\]]")
_ESCAPED_MARKER = re.compile(r" *(?:\\[-+]|[0-9]+\\[.)])")
_NO_LAST_LETTER = f"/([{ICON_START}="

# How stars stand towards what is outside the words that they would enclose. A tight end needs a free one.
_End = Literal["free", "tight"] | None


class TypedLine(NamedTuple):
    has_gap: bool
    depth: int
    marker: str
    words: str  # with marks for bold and italics, none of which runs on to the next line


def parsed_lines(text: str) -> Iterator[TypedLine]:
    if not _MAY_HAVE_BLOCKS.search(text):  # most cells, and this takes half as long
        (line,) = _PARSER.parseInline(text, {_ENDS: {}})
        return iter([TypedLine(False, 0, "", _with_marks(line.children or []))])
    text = _PASTED_SPACE.sub(r"\1 ", text)
    if len(_PASTED_BULLET.findall(text)) > 1:
        text = _PASTED_BULLET.sub(r"\1- ", text)
    tokens = _PARSER.parse(text, {_ENDS: {}})
    inline = (token for token in tokens if token.type == "inline")
    for token in inline:  # a tree of these would be as deep as their stars are many
        token.content, token.children = _with_marks(token.children or []), None
    is_empty = [not line.strip() for line in re.split(r"\r\n?|\n", text)]
    return _lines_of(SyntaxTreeNode(tokens), is_empty, 0)


def _with_marks(tokens: list[Token]) -> str:
    words = ""
    started: list[str] = []
    for token in tokens:
        if token.type in _ON:
            started.append(_ON[token.type])
            words += started[-1]
        elif token.nesting < 0:
            words += _OFF[started.pop()]
        elif token.type.endswith("break"):
            words += "".join([*map(_OFF.__getitem__, started), "\n", *started])
        else:
            words += token.content
    return words


def _lines_of(parent: SyntaxTreeNode, is_empty: list[bool], depth: int) -> Iterator[TypedLine]:
    def has_gap(node: SyntaxTreeNode) -> bool:
        return bool(node.map and node.map[0] and is_empty[node.map[0] - 1])

    for node in parent.children:
        if node.type == "paragraph":
            for number, words in enumerate(node.children[0].content.split("\n")):
                yield TypedLine(has_gap(node) and not number, depth, "", words)
            continue
        is_list = len(node.children) > 1 or depth > 0
        for item, marker in zip(node.children, _markers(node, depth)):
            inner = depth + 1 if is_list else depth
            first, *rest = list(_lines_of(item, is_empty, inner)) or [TypedLine(False, depth, "", "")]
            if is_list and not first.marker:
                yield TypedLine(has_gap(item), depth + 1, marker, first.words)
            else:
                yield first._replace(has_gap=has_gap(item), words=f"{item.info}{item.markup} {first.words}".rstrip(" "))
            yield from rest


def _markers(node: SyntaxTreeNode, depth: int) -> list[str]:
    """Gives each item's marker. Numbers stay as typed, since they may be rolls of a die, unless all are the same."""
    if node.type == "bullet_list":
        return ["+" if node.markup == "+" else _BULLETS[depth % len(_BULLETS)]] * len(node.children)
    numbers = [item.info for item in node.children]
    if len(set(numbers)) == 1:
        numbers = [str(int(numbers[0]) + step) for step in range(len(numbers))]
    return [number + node.markup for number in numbers]


def _list(state: StateBlock, line: int, last_line: int, is_asking: bool) -> bool:
    """Reads a list. A line that is not indented ends the item above it."""
    if is_asking and state.sCount[line] < state.blkIndent:
        return True
    return state.level < 2 * _DEEPEST_LIST and list_block(state, line, last_line, is_asking)


def _escape(state: StateInline, is_asking: bool) -> bool:
    """Takes a backslash for an escape only before what could otherwise be markup."""
    if state.src[state.pos] != "\\":
        return False
    line_start = state.src.rfind("\n", 0, state.pos) + 1
    marker = _ESCAPED_MARKER.match(state.src, line_start)
    is_escape = _ESCAPED_SIGN.match(state.src, state.pos) or (marker and marker.end() == state.pos + 2)
    return bool(is_escape) and escape(state, is_asking)


def _emphasis(state: StateInline, is_asking: bool) -> bool:
    """Reads a run of stars or underscores, and says whether it may start or end anything."""
    start, first = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, is_asking):
        return False
    run = state.src[start : state.pos]
    before = unmarked(state.src[max(0, start - 5) : start])[-1:]
    after = unmarked(state.src[state.pos : state.pos + 6])
    for delimiter in state.delimiters[first:]:
        if run[0] == "_":  # more than two are a blank to fill in
            delimiter.open &= len(run) <= 2 and (after[:1].isalnum() or after[:1] in ("{", "*", ICON_START))
            delimiter.close &= len(run) <= 2
        else:
            as_start, as_end = state.env[_ENDS][delimiter.token] = _ends_of_stars(len(run), before, after)
            delimiter.open, delimiter.close = bool(as_start), bool(as_end)
    return True


def _ends_of_stars(count: int, before: str, after: str) -> tuple[_End, _End]:
    """Judges them as a start, and as an end."""
    is_alone = count == 1
    may_start = after[:1].strip() and not (is_alone and _NO_FIRST_LETTER.match(after))
    may_end = before.strip() and not (is_alone and before in _NO_LAST_LETTER)
    return (
        _end(before, f"{ICON_END}}}", ")", is_alone) if may_start else None,
        _end(after[:1], f"{ICON_START}{{", "(", is_alone) if may_end else None,
    )


def _end(outside: str, of_icon_or_cell: str, of_sum: str, is_alone: bool) -> _End:
    """Judges stars by the letter on their outer side."""
    if not outside or is_unspaced(outside):
        return "free"
    if unicodedata.category(outside)[0] in "LMN" or outside == of_sum:
        return None if is_alone else "tight"
    return "tight" if outside in of_icon_or_cell else "free"


def _part_tight_pairs(state: StateInline) -> None:
    """Leaves as they are the stars of `2**3 or 4**5`."""
    for start in state.delimiters:
        if start.end >= 0 and start.marker == ord("*"):
            end = state.delimiters[start.end]
            if state.env[_ENDS][start.token][0] == state.env[_ENDS][end.token][1] == "tight":
                start.end = -1


_PARSER = MarkdownIt("zero").enable(["list", "newline", "escape", "emphasis"])
_PARSER.block.ruler.at("list", _list, {"alt": ["paragraph"]})
_PARSER.inline.ruler.at("escape", _escape)
_PARSER.inline.ruler.at("emphasis", _emphasis)
_PARSER.inline.ruler2.before("emphasis", "tight_pairs", _part_tight_pairs)
