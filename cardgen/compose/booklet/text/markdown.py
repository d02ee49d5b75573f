"""Parses the booklet's Markdown, with cardgen's three additions: {icon}, [[card]] and {{ sum }}."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.html_block import html_block
from markdown_it.rules_block.reference import reference
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from cardgen.layout.text.markup import BRACED

MAX_CHARACTERS = 1_000_000
MAX_NESTING = 20

_EXPRESSION = r"\{\{(?P<expression>(?:(?!\{\{).){1,2000}?)\}\}"
_CARD = r"\[\[(?P<card>[^\[\]]{1,300})\]\]"
_ADDITION = re.compile(f"{_EXPRESSION}|{_CARD}|{BRACED}", re.DOTALL)
_ON_ONE_LINE = re.compile(f"{_EXPRESSION}|{_CARD}")
# A bar inside an addition must not end a table's cell, so a noncharacter hides it from the parser.
_HIDDEN_BAR = "\ufdd0"
# A no-break space after # or -, as pasting or a slip on a Mac leaves, would undo the markup.
_LINE_START = re.compile(
    r"^(?:[ \u00a0>]|(?:#{1,6}|[-*+]|\d{1,9}[.)])(?=[ \u00a0]))++", re.MULTILINE
)
# As note-taking programs and site generators put at the top of a file.
_FRONT_MATTER = re.compile(r"---\n[a-z][\w-]*:.*\n(?:(?:[\w-]+:| |- ).*\n){0,50}?---\n")
_BAR = re.compile(r"\\?\|")


def parse(text: str) -> list[SyntaxTreeNode]:
    if front_matter := _FRONT_MATTER.match(text):
        text = "\n" * front_matter[0].count("\n") + text[front_matter.end() :]
    text = _LINE_START.sub(lambda start: start[0].replace("\u00a0", " "), text)
    tokens = _parser().parse("\n".join(map(_bars_hidden, text.split("\n"))))
    _restore_bars(tokens)
    return SyntaxTreeNode(tokens).children


def parse_inline(text: str) -> list[SyntaxTreeNode]:
    return SyntaxTreeNode(_parser().parseInline(text.strip())).children[0].children


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING + 4}).enable("table")
    parser.inline.ruler.before("link", "addition", _addition)
    parser.block.ruler.at("html_block", _comment, {"alt": ["paragraph", "blockquote"]})
    parser.block.ruler.at("reference", _definition)
    # An address is only ever printed or looked up in the project, so it stays as typed.
    parser.normalizeLink = parser.normalizeLinkText = str  # type: ignore[method-assign,assignment]
    return parser


def cells_typed(line: str) -> int:
    """Count a table row's cells. The parser drops those beyond the header's without a word."""
    row = _bars_hidden(line).replace("\\|", "").strip().lstrip("> ").removeprefix("|")
    return row.rstrip("| ").count("|") + 1


def _bars_hidden(line: str) -> str:
    if "|" not in line:
        return line
    return _ON_ONE_LINE.sub(lambda match: _BAR.sub(_HIDDEN_BAR, match[0]), line)


def _restore_bars(tokens: list[Token]) -> None:
    for token in tokens:
        token.content = token.content.replace(_HIDDEN_BAR, "|")
        token.markup = token.markup.replace(_HIDDEN_BAR, "|")
        _restore_bars(token.children or [])


def _addition(state: StateInline, silent: bool) -> bool:
    match = _ADDITION.match(state.src, state.pos, state.posMax)
    if match is None or match.lastgroup is None:
        return False
    if not silent:
        token = state.push(match.lastgroup, "", 0)
        token.content, token.markup = match[match.lastgroup], match[0]
    state.pos = match.end()
    return True


def _comment(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Of all blocks of HTML, know only comments: the others are paragraphs of text."""
    opens = state.src.startswith("<!--", state.bMarks[start] + state.tShift[start])
    return opens and html_block(state, start, end, silent)


def _definition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Read `[name]: address`. A footnote of one word looks like that, and would vanish."""
    is_footnote = state.src.startswith("[^", state.bMarks[start] + state.tShift[start])
    return not is_footnote and reference(state, start, end, silent)


def block_names(nodes: list[SyntaxTreeNode]) -> set[str]:
    return {n.info.strip().lower() for node in nodes for n in node.walk() if n.type == "fence"}
