"""Reads card text: bold, italic, lists, tables, line breaks and icons. All else prints as typed.

Card text is not Markdown, which would swallow a stray `*`, `_`, `<` or `#`.
"""

import re
from collections.abc import Callable

from cardgen.layout.text.model import CELL_BREAK, PLAIN, Align, Mark, Paragraph, Span

# A name in single braces. Doubled braces, and a brace after a backslash, are text.
BRACED = r"(?!(?<=\{)\{[^{}\n]{1,80}\}\})\{(?P<name>[^{}\n]{1,80})\}"

_ANY_MARKUP = re.compile(r"[*{\\\n]|^\s*•")
_TOKEN = re.compile(rf"\\(?P<escaped>[*{{}}])|(?P<stars>\*+)|{BRACED}|\n")
_LIST_ITEM = re.compile(r"( {0,24})([-*•]|\d{1,3}[.)]) +(?=\S)")
_ROW = r" {0,9}\|(?:[^|\n]*+\|){2,40}+ *+$"
_TABLE = re.compile(rf"^({_ROW}(?:\n{_ROW})+)", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")
_DASHES = re.compile(r":?-+:?")
_FIGURE = re.compile(r"(?:[\W\dXd]|\{[\w:-]+\}){0,16}")
_BLANK_AT_START, _BLANK_AT_END = re.compile(r"\n *\n"), re.compile(r"\n *\n\Z")
_TYPED_BREAK = re.compile(r"\\\\n|\\n")
_LINE_END = "\r\n?|[\v\f\x85\u2028\u2029]"
_UNPRINTABLE = "[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff]"
_SURROGATE = "[\ud800-\udfff]"
_MARKS = {
    (False, False): PLAIN,
    (True, False): Mark(bold=True),
    (False, True): Mark(italic=True),
    (True, True): Mark(bold=True, italic=True),
}
_NOT_EMPHASISED = "/-+=_ "  # These alone take no emphasis, so */* and *+* print as typed.
_BREAK = Span("\n")
_FIRST_UNSPACED = "\u2e80"  # Scripts from here on, such as Chinese, put no space before a word.


def cleaned(text: str) -> str:
    """Return text with one kind of line end, and without characters that have no shape."""
    if text.replace("\n", "").isprintable():
        return text
    text = re.sub(_LINE_END, "\n", text).replace("\t", " ")
    return re.sub(_SURROGATE, "\ufffd", re.sub(_UNPRINTABLE, "", text))


def emboldened(text: str) -> str:
    """Return *text* marked as bold, or unchanged if the stars would print as typed."""
    bare = text.strip()
    is_safe = bare.strip(_NOT_EMPHASISED) and not re.search(r"[*\n\\]", bare)
    return f"**{bare}**" if is_safe else text


def has_table(text: str) -> bool:
    return "|" in text and _TABLE.search(text.replace("\\n", "\n")) is not None


def read_markup(text: str, is_icon: Callable[[str], bool], tables: bool = False) -> list[Paragraph]:
    if not _ANY_MARKUP.search(text):
        text = text.strip(" ")
        return [Paragraph((Span(text),))] if text else []
    if "\\n" in text:
        text = _TYPED_BREAK.sub(lambda match: "\n" if len(match[0]) == 2 else "\\n", text)
    if not (tables and "|" in text):
        return _prose(text, is_icon)
    paragraphs: list[Paragraph] = []
    parts = _TABLE.split(text)
    for index, part in enumerate(parts):
        found = _table(part, is_icon) if index % 2 else _prose(part, is_icon)
        around = parts[index - 1][-40:] if index % 2 else part[:40]
        if found and paragraphs:
            is_apart = _BLANK_AT_END.search(around) if index % 2 else _BLANK_AT_START.match(around)
            found[0] = found[0]._replace(gap=bool(is_apart))
        paragraphs += found
    return paragraphs


def _table(text: str, is_icon: Callable[[str], bool]) -> list[Paragraph]:
    """Read rows of cells between bars. A row of dashes ends the head, and aligns the columns."""
    rows = [
        [
            cell.strip(" ").replace("\\|", "|")
            for cell in _BAR.split(line.strip(" ").removesuffix("|"))[1:]
        ]
        for line in text.split("\n")
    ]
    ruled = rows.pop(1) if all(map(_DASHES.fullmatch, rows[1])) else []
    count = max(map(len, rows))
    aligns = [_align(index, rows[bool(ruled) :], ruled) for index in range(count)]
    paragraphs: list[Paragraph] = []
    for row in rows:
        is_head = bool(ruled) and not paragraphs
        spans = [span for cell in row for span in (CELL_BREAK, *_spans(cell, is_icon))][1:]
        if is_head:
            spans = [span._replace(mark=span.mark._replace(bold=True)) for span in spans]
        paragraphs.append(
            Paragraph(tuple(spans or [Span(" ")]), columns=tuple(aligns), is_head=is_head)
        )
    return paragraphs


def _align(index: int, rows: list[list[str]], ruled: list[str]) -> Align:
    """Return the alignment that the colons ask for. Without any, figures are centred."""
    dashes = ruled[index] if index < len(ruled) else ""
    if dashes.endswith(":"):
        return "center" if dashes.startswith(":") else "right"
    is_figures = all(_FIGURE.fullmatch(row[index]) for row in rows if index < len(row))
    return "center" if is_figures and not dashes.startswith(":") else "left"


def _prose(text: str, is_icon: Callable[[str], bool]) -> list[Paragraph]:
    paragraphs = []
    for opening, lines in _blocks(text.split("\n")):
        spans = _spans("\n".join(lines), is_icon)
        start = 0
        for end in [at for at, span in enumerate(spans) if span is _BREAK] + [len(spans)]:
            if spans[start:end]:
                first = opening if start == 0 else Paragraph(())
                paragraphs.append(first._replace(spans=tuple(spans[start:end])))
            start = end + 1
    return paragraphs


def _blocks(lines: list[str]) -> list[tuple[Paragraph, list[str]]]:
    """Group lines between blank lines and list items. Emphasis cannot reach beyond a group."""
    items = [_LIST_ITEM.match(line) for line in lines]
    # A lone "- 1 to all rolls" or "* Not in solo games" is no list.
    is_list = len(items) - items.count(None) > 1
    blocks: list[tuple[Paragraph, list[str]]] = []
    indents: list[int] = []
    gap = False
    for line, item in zip(lines, items, strict=True):
        if item and (is_list or item[2] == "•"):
            indents = [*(indent for indent in indents if indent < len(item[1])), len(item[1])]
            marker = item[2] if item[2][0].isdigit() else "•" if len(indents) % 2 else "–"
            blocks.append((Paragraph((), marker, len(indents), gap), [line[item.end() :].rstrip()]))
        elif not line.strip(" "):
            gap = bool(blocks)
            continue
        elif gap or not blocks or blocks[-1][0].marker:
            indents = []
            blocks.append((Paragraph((), gap=gap), [line.strip(" ")]))
        else:
            blocks[-1][1].append(line.strip(" "))
        gap = False
    return blocks


class _Stars:
    """A row of asterisks. `bold` and `italic` count up for opening and down for closing."""

    __slots__ = ("bold", "italic", "seen", "unused")

    def __init__(self, count: int, seen: int) -> None:
        self.unused, self.seen = count, seen
        self.bold = self.italic = 0


def _spans(text: str, is_icon: Callable[[str], bool]) -> list[Span]:
    tokens: list[str | Span | _Stars] = []
    openers: list[_Stars] = []
    at = seen = 0  # `seen` counts the stretches of text that could be emphasised.
    for match in _TOKEN.finditer(text):
        start, end = match.span()
        if before := text[at:start]:
            tokens.append(before)
            seen += bool(before.strip(_NOT_EMPHASISED))
        at = end
        if match.lastgroup == "stars":
            stars = _Stars(end - start, seen)
            tokens.append(stars)
            _pair_stars(stars, text[start - 1 : start] or " ", text[end : end + 1] or " ", openers)
        elif match[0] == "\n":
            tokens.append(_BREAK)
        else:
            name = match["name"]
            icon = name is not None and is_icon(name)
            tokens.append(Span(name, PLAIN, True) if icon else match["escaped"] or match[0])
            seen += 1
    tokens.append(text[at:])
    return _apply_emphasis(tokens)


def _pair_stars(stars: _Stars, before: str, after: str, openers: list[_Stars]) -> None:
    count = stars.unused
    if count > 3 or (before.isdigit() and after.isdigit()):
        return
    while not before.isspace() and stars.unused and openers and openers[-1].seen < stars.seen:
        opener = openers[-1]
        unpaired = not (opener.bold or opener.italic)
        if opener.unused + stars.unused == 3 and count < 3 and unpaired:
            # "**" against "*": either a new emphasis starts here, or the lone star is stray.
            if count == 1 or not (before.isalnum() or after.isspace()) or len(openers) < 2:
                break
            openers.pop()
            continue
        if opener.unused > 1 and stars.unused > 1:
            opener.bold, stars.bold, used = 1, stars.bold - 1, 2
        else:
            opener.italic, stars.italic, used = opener.italic + 1, stars.italic - 1, 1
        opener.unused, stars.unused = opener.unused - used, stars.unused - used
        if not opener.unused:
            openers.pop()
    inside_word = count == 1 and before.isalnum() and before < _FIRST_UNSPACED
    if stars.unused == count and not after.isspace() and not inside_word:
        openers.append(stars)


def _apply_emphasis(tokens: list[str | Span | _Stars]) -> list[Span]:
    spans: list[Span] = []
    pending: list[str] = []
    bold = italic = 0
    mark = PLAIN
    for token in [*tokens, _BREAK]:
        if isinstance(token, str):
            pending.append(token)
            continue
        if isinstance(token, _Stars) and not (token.bold or token.italic):
            pending.append("*" * token.unused)
            continue
        opens = isinstance(token, _Stars) and token.bold + token.italic > 0
        if isinstance(token, _Stars) and opens:
            pending.append("*" * token.unused)
        if text := "".join(pending):
            spans.append(Span(text, mark))
        pending = []
        if isinstance(token, _Stars):
            bold, italic = bold + token.bold, italic + token.italic
            mark = _MARKS[bold > 0, italic > 0]
            pending.append("" if opens else "*" * token.unused)
        else:
            spans.append(token if token is _BREAK else Span(token.text, mark, True))
    return spans[:-1]
