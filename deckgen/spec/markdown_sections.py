"""A Markdown file in place of a booklet's list of sections: each block becomes one, as if it had been written there.

Bold, italics and icons are left as they are typed, since a booklet's words are read as a card's are.
"""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from deckgen.diagnostics import Fault, Finding, quoted, suggest
from deckgen.files.names import slug
from deckgen.files.source import NamedSource, read_source
from deckgen.i18n.placeholders import PLACEHOLDER
from deckgen.spec.keys.game import MAX_TABLE_COLUMNS
from deckgen.spec.named_files import MARKDOWN_SUFFIXES, file_named
from deckgen.spec.yaml.tree import Node

MAX_CHARACTERS = 200_000
_NEW_PAGE, _BACK_COVER = "new-page", "back-cover"
_DEEPEST_HEADING, _DEEPEST_LIST = 3, 4
_NEARLY = 0.8  # as difflib measures
_DIRECTIVE = re.compile(r"\{([\w-]+)\}")
_COMPONENT = re.compile(r"(card|piece|token|tile|board|mat|standee|back):(.+)", re.IGNORECASE)
_ON_THE_WEB = re.compile(r"https?:|ftp:|data:|file:|//", re.IGNORECASE)
_PASTED_SPACE = re.compile("^([ >]*(?:#+|[-+*>]|[0-9]+[.)]))\xa0", re.MULTILINE)  # after what starts a block
_ROWS_OF_A_TABLE = re.compile(r"^\|.*\|\n\|.*\|$", re.MULTILINE)
_ADDRESS_WITH_SPACE = re.compile(r"!\[[^\[\]]*\]\(([^()]*)\)")
_BAR = re.compile(r"(?<!\\)\|")
_ALERT = re.compile(r"\A\[!(\w+)\] ?")
_MARKUP = re.compile(r"[\\*_\[\]]")
_HEIGHT = re.compile(r"[\d.,/ ]+(mm|cm|in)")

_Entry = dict[str, object]


@dataclass(frozen=True)
class MarkdownSource(NamedSource):
    def finding(self, line: int, column: int, message: str, hint: str, fault: Fault) -> Finding:
        """Points at the line of a paragraph on which the words that the message quotes are typed."""
        number = line
        for words in reversed(re.findall(r'"([^"]+)"', message)):
            while (text := self.line(number)).strip() and words not in text:
                number += 1
            if words in text:
                return super().finding(number, text.index(words), message, hint, fault)
            number = line
        return super().finding(line, column, message, hint, fault)


def named_markdown(node: Node) -> Path:
    name = node.value.strip()
    if not name.lower().endswith(MARKDOWN_SUFFIXES):
        hint = "Give the path of a Markdown file, such as rules.md, or a list of sections."
        raise node.refusal(f"{quoted(name)} is neither a list nor a Markdown file", hint, "wrong-shape")
    return file_named(node, name)


def markdown_sections(node: Node, figures: Collection[str], facts: Collection[str]) -> Node:
    """Reads the file that `node` names. `figures` and `facts` are what braces may hold."""
    if not os.path.isfile(path := named_markdown(node)):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        raise node.refusal(
            f"the file {quoted(path.name)} does not exist", "Give its path from this file's folder.", "file"
        )
    text = re.sub("\r\n|[\r\x85\u2028\u2029]", "\n", read_source(path).text)
    text = _PASTED_SPACE.sub(r"\1 ", text)
    source = MarkdownSource(path, text, named_by=node.source.path)
    if len(text) > MAX_CHARACTERS:
        message = f"the file has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}"
        raise source.refusal(0, 0, message, "Shorten it.", "limit")
    reader = _Reader(source, figures, facts)
    if not (sections := reader.sections(SyntaxTreeNode(_parser().parse(text)))):
        raise source.refusal(0, 0, "the file is empty", "Write the rules in it.", "file")
    return Node(sections, source, 0, 0, 0, 0)


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["emphasis", "text_join", "code"])
    parser.normalizeLink = parser.normalizeLinkText = str  # type: ignore[method-assign, assignment]
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # it is only ever printed
    return parser


class _Reader:
    def __init__(self, source: MarkdownSource, figures: Collection[str], facts: Collection[str]) -> None:
        self._source = source
        self._figures = figures
        self._facts = facts
        self._top_level = 1

    def sections(self, root: SyntaxTreeNode) -> list[Node]:
        """A section with a heading has that for its id, and those under it are numbered from it."""
        levels = sorted(int(node.tag[1]) for node in root.walk() if node.type == "heading")
        self._top_level = levels[1] if len(levels) > 1 else 1  # a lone title does not make the rest smaller
        sections: list[Node] = []
        used: dict[str, int] = {}  # each id, with the last number that was put after it
        anchor, number = "_", 0
        pending: _Entry = {}
        for line, entry in self._entries(root, 0):
            if entry.get("figure") in (_NEW_PAGE, _BACK_COVER):
                pending["new_page" if entry["figure"] == _NEW_PAGE else "on_back"] = "yes"
                continue
            if "show" in entry and sections and sections[-1].value.keys() == {"id", "text"} and not pending:
                sections[-1].value |= self._node(entry, line).value  # so that the words stay on their picture's page
                continue
            number += 1
            if heading := entry.get("heading"):
                anchor = wanted = slug(str(heading)) or "heading"
                while anchor in used:
                    used[wanted] += 1
                    anchor = f"{wanted}-{used[wanted]}"
                used[anchor] = number = 0
            sections.append(self._node({"id": f"{anchor}.{number}" if number else anchor, **entry, **pending}, line))
            pending.pop("new_page", None)
        return sections

    def _entries(self, parent: SyntaxTreeNode, depth: int) -> Iterator[tuple[int, _Entry]]:
        for block in parent.children:
            line = block.map[0] if block.map else 0
            if block.type.endswith("_list"):
                yield from self._list(block, min(depth + 1, _DEEPEST_LIST))
            elif block.type == "heading":
                level = min(_DEEPEST_HEADING, max(1, int(block.tag[1]) - self._top_level + 1))
                yield line, {"heading": self._words(block), "level": str(level)}
            elif block.type == "blockquote":
                yield line, {"note": _ALERT.sub(lambda kind: f"**{kind[1].title()}:** ", "\n".join(self._lines(block)))}
            elif block.type == "table":
                yield line, self._table(block)
            elif block.type == "hr":
                yield line, {"figure": "rule"}
            elif block.type == "paragraph":
                yield from ((line, entry) for entry in self._paragraph(block, line))
            else:
                yield line, {"text": "\n".join(self._lines(block))}

    def _paragraph(self, block: SyntaxTreeNode, line: int) -> Iterator[_Entry]:
        """A line that has only pictures, or only a name in braces, is a figure. The rest is words."""
        self._refuse_slips(block.children[0].content, _inline(block), line)
        words: list[Token] = []
        for tokens in [*_typed_lines(_inline(block)), []]:
            said = [token for token in tokens if token.type != "text" or token.content.strip()]
            shown = [token for token in said if not token.type.endswith("break")]
            name = len(shown) == 1 and shown[0].type == "text" and _DIRECTIVE.fullmatch(shown[0].content.strip())
            is_directive = name and (name[1].lower() in self._figures or name[1] not in self._facts)
            if tokens and not is_directive and any(token.type != "image" for token in shown):
                words += tokens
                continue
            if text := self._typed(words, line).strip():
                yield {"text": text}
            words = []
            if name and is_directive:
                yield {"figure": self._directive(name[1], line)}
            elif shown:
                yield self._pictures(shown, line)

    def _refuse_slips(self, typed: str, tokens: Sequence[Token], line: int) -> None:
        """Refuses a table or a picture that would otherwise print as its own signs."""
        if _ROWS_OF_A_TABLE.search(typed):
            hint = "Put a line such as |---|---| under its headings, with as many cells as they have."
            raise self._source.refusal(line, 0, "this table has no line under its headings", hint, "slip")
        for token in tokens:
            if token.type == "text" and (found := _ADDRESS_WITH_SPACE.search(token.content)):
                what = _COMPONENT.fullmatch(found[1])
                meant = f"{what[1]}:{slug(what[2])}" if what else found[1].replace(" ", "%20")
                raise self._source.refusal(line, 0, f"{quoted(found[1])} has a space in it", f"Write {meant}.", "slip")

    def _directive(self, name: str, line: int) -> str:
        known = [*self._figures, _NEW_PAGE, _BACK_COVER]
        if (tidy := name.lower().replace("_", "-")) not in known:
            raise self._source.refusal(
                line, 0, f"there is no figure {quoted(name)}", suggest(tidy, known), "unknown-name"
            )
        return tidy

    def _pictures(self, images: Sequence[Token], line: int) -> _Entry:
        entry: _Entry = {}
        shown = []
        for image in images:
            address = self._address(image, line)
            what = _COMPONENT.fullmatch(address)
            named = {"back" if what[1].lower() == "back" else "card": what[2]} if what else {"picture": address}
            caption = self._typed(image.children or [], line)
            shown.append(named | ({"caption": caption} if caption else {}))
            if _HEIGHT.fullmatch(title := str(image.attrs.get("title", "")).strip()):
                entry["picture_mm"] = title
        return entry | {"show": shown}

    def _address(self, image: Token, line: int) -> str:
        if _ON_THE_WEB.match(address := str(image.attrs["src"])):
            hint = "Save it as a file in the project, and give its path."
            raise self._source.refusal(line, 0, f"the picture {quoted(address)} is not a file", hint, "file")
        return unquote(address)

    def _list(self, block: SyntaxTreeNode, depth: int) -> Iterator[tuple[int, _Entry]]:
        for number, item in enumerate(block.children, int(block.attrs.get("start", 1))):
            marker = {"numbered": str(number)} if block.type == "ordered_list" else {}
            inner = list(self._entries(item, depth))
            has_words = bool(inner) and "text" in inner[0][1]
            words = inner.pop(0)[1]["text"] if has_words else ""
            while inner and "text" in inner[0][1]:
                words = f"{words}\n{inner.pop(0)[1]['text']}"
            yield item.map[0] if item.map else 0, {"items": [{"text": words, "depth": str(depth), **marker}]}
            yield from inner

    def _table(self, block: SyntaxTreeNode) -> _Entry:
        rows = [row for part in block.children for row in part.children]
        if (count := len(rows[0].children)) > MAX_TABLE_COLUMNS:
            message = f"the table has {count} columns, and the limit is {MAX_TABLE_COLUMNS}"
            raise self._source.refusal(block.map[0] if block.map else 0, 0, message, "Make it two tables.", "limit")
        for line in (row.map[0] for row in rows if row.map):
            typed = self._source.line(line, MAX_CHARACTERS).lstrip(" >").removeprefix("|")
            if any(map(str.strip, _BAR.split(typed)[count:])):
                hint = "Add a heading for the last, or type \\| for a bar that belongs to a cell."
                raise self._source.refusal(line, 0, "this row has more cells than the table has headings", hint, "slip")
        sides = (str(cell.attrs.get("style", "left")).rpartition(":")[2] for cell in rows[0].children)
        cells = [self._node([self._words(cell) for cell in row.children], row.map[0] if row.map else 0) for row in rows]
        return {"table": cells, "align": ["centre" if side == "center" else side for side in sides]}

    def _lines(self, block: SyntaxTreeNode) -> Iterator[str]:
        """Gives any block as lines of words, for an aside."""
        if block.type == "fence":
            yield from map(_as_typed, block.content.splitlines())
        elif block.type in ("paragraph", "heading"):
            yield self._words(block) if block.type == "paragraph" else f"**{self._words(block)}**"
        elif block.type == "tr":
            yield " · ".join(map(self._words, block.children))
        for number, child in enumerate(block.children, int(block.attrs.get("start", 1))):
            if child.type == "list_item":
                marker = f"{number}. " if block.type == "ordered_list" else "- "
                yield from ((" " * len(marker) if n else marker) + text for n, text in enumerate(self._lines(child)))
            elif child.type not in ("inline", "th", "td"):
                yield from self._lines(child)

    def _words(self, block: SyntaxTreeNode) -> str:
        inline = block.children[0]
        return self._typed(_inline(block), inline.map[0] if inline.map else 0).strip()

    def _typed(self, tokens: Sequence[Token], line: int) -> str:
        """Gives words as they would be typed in a spec."""
        words, before_link, address = "", "", ""
        for token in tokens:
            if token.type == "link_open":
                before_link, words, address = words, "", str(token.attrs["href"])
            elif token.type == "link_close":
                words = before_link + _link(words, address, is_bare=token.markup == "autolink")
            elif token.type == "image":
                if _COMPONENT.fullmatch(source := self._address(token, line)):
                    hint = "Put it on a line of its own, outside any table, heading or aside."
                    raise self._source.refusal(line, 0, f"{quoted(source)} cannot stand among words", hint, "slip")
                words += f"[{source}]"
            elif token.type.endswith("break"):
                words += " " if token.type == "softbreak" else "\n"
            else:
                words += self._with_braces(token.content) if token.type == "text" else _as_typed(token.content)
        return words

    def _with_braces(self, text: str) -> str:
        """Keeps braces as they are typed, unless they hold a placeholder or what is nearly one."""

        def kept(found: re.Match[str]) -> str:
            is_meant = not found["name"] or get_close_matches(found["name"].lower(), self._facts, 1, _NEARLY)
            return found[0] if is_meant else found[0].replace("{", "{{").replace("}", "}}")

        return PLACEHOLDER.sub(kept, text)

    def _node(self, value: object, line: int) -> Node:
        if isinstance(value, Node):
            return value
        if isinstance(value, dict):
            value = {key: (self._node(key, line), self._node(inner, line)) for key, inner in value.items()}
        elif isinstance(value, list):
            value = [self._node(inner, line) for inner in value]
        return Node(value, self._source, line, 0, line, 0)


def _inline(block: SyntaxTreeNode) -> list[Token]:
    token = block.children[0].token
    return (token and token.children) or []


def _typed_lines(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Cuts them after each line's end, but not in a link, or between two pictures."""
    line: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], None]):
        line.append(token)
        joins_pictures = following and following.type == "image" and line[0].type == "image"
        if not following or (token.type.endswith("break") and not token.level and not joins_pictures):
            yield line
            line = []


def _link(words: str, address: str, is_bare: bool) -> str:
    """Prints a web address after its words. Anything else is a page of the booklet, or a look such as a colour."""
    if not re.match(r"[a-z]+:|www\.|.*[./]", address, re.IGNORECASE) or address.startswith("#"):
        return f"[{words}]({unquote(address)})"
    printed = _as_typed(address.removeprefix("mailto:"))
    return printed if is_bare or words in ("", address) else f"{words} ({printed})"


def _as_typed(text: str) -> str:
    """Keeps every sign from being read as markup or a placeholder."""
    return _MARKUP.sub(r"\\\g<0>", text).replace("{", "{{").replace("}", "}}")
