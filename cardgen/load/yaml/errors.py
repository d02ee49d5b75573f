"""Explains the YAML mistakes that are common in card text."""

import json
import re
from typing import NamedTuple

from cardgen.diagnostics import Report, Where
from cardgen.load.limits import MAX_DEPTH

_PAIR = re.compile(r" *(?:- +)*[\w][^:#{\[\"']{0,80}: +")
_FLOW_KEY = re.compile(r"[{,] *[a-z_]\w{0,40}: +")
_TIGHT_KEY = re.compile(r" *\w{1,40}:(?=[^\s/])")
_ITEM = re.compile(r" *(?:- +)+")
_LOOKS_LIKE_KEYS = re.compile(r"\{ *[\w\"' -]{1,80}:|\[[^\]]*$|\[.*\]$")
_QUOTED = re.compile(r"""'(?:[^']|'')*+'|"(?:[^"\\]|\\.)*+\"""", re.DOTALL)
_ESCAPE = re.compile(r"\\([xuU].?)?$")
_BARE_COLOR = re.compile(r"(?<=[:,] )#[0-9a-fA-F]{3,8}(?= *[,}\]])")
_NOT_TEXT = re.compile(r"[\d.,%+-]+(mm|cm|in|pt)?|true|false|null|~|\S+\.[a-z]{3,4}")


class Fault(NamedTuple):
    line: int  # Lines and columns count from 0 here.
    column: int
    message: str
    hint: str
    mended: str | None = None  # This is the corrected line, if the cure is certain.


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def explain(error: Exception, lines: list[str], in_brackets: bool) -> Fault:
    """Name the cause and the cure of a parser's error, from its class and the places it marks."""
    from yaml.scanner import ScannerError

    problem = getattr(error, "problem", None) or "this is not valid YAML"
    line, column = _position(error, "problem_mark", lines) or (0, 0)
    context = _position(error, "context_mark", lines)
    start, start_column = context or (line, column)
    # The scanner fails within one token. The parser fails on the order of tokens.
    in_token = isinstance(error, ScannerError)
    in_brackets = in_brackets and not in_token
    token = "\n".join(lines[start : line + 1])[start_column:]
    bad_escape = in_token and token[:1] == '"' and _ESCAPE.search(lines[line][: column + 1])
    unclosed = in_token and token.startswith(("'", '"')) and not _QUOTED.match(token)
    lacks_colon = in_token and start < line and not token.startswith(("|", ">"))
    indent = len(lines[line]) - len(lines[line].lstrip(" \t"))
    if "\t" in lines[line][:indent]:
        return Fault(line, lines[line].index("\t"), "a tab indents this line", "Use spaces.")
    if bad_escape:
        hint = "Inside double quotes a backslash is special: use single quotes, or / in a path."
        return Fault(line, column, "this backslash starts no known escape", hint)
    if unclosed:
        return Fault(start, start_column, "this quote is never closed", "Add the closing quote.")
    if in_brackets and (fault := _unquoted_color(lines, start, line)):
        return fault
    if column > indent and (fault := _unquoted(lines[line], line, column)):
        return fault
    if in_brackets and (fault := _unquoted_in_braces(lines[line], line, column)):
        return fault
    if in_brackets and start < line:
        hint = "Close the bracket, and put text that holds : , [ ] { } or # in quotes."
        return Fault(start, start_column, "this bracket is not closed where it should be", hint)
    if in_brackets:
        hint = "Inside { } and [ ], put text that holds : , [ ] { } or # in quotes."
        return Fault(line, column, problem, hint)
    if lacks_colon and (tight := _TIGHT_KEY.match(lines[start])):
        mended = f"{tight[0]} {lines[start][tight.end() :]}"
        hint = f"Write {mended.strip()[:200]}"
        return Fault(start, tight.end() - 1, "this colon needs a space after it", hint, mended)
    if lacks_colon:
        hint = "Write 'key: value', with a space after the colon; indent text that runs on."
        return Fault(start, start_column, "this line has no key", hint)
    if in_token and not context and lines[line][column : column + 1] == ":":
        hint = "Line its key up with those above, and see that each has a space after its colon."
        return Fault(line, indent, "YAML reads this line as more of the text above it", hint)
    hint = "Line it up with its neighbours, and start each card of a list with '- '."
    misplaced = column == indent and context and (not in_token or token.startswith(("|", ">")))
    return Fault(line, column, "this line is wrongly indented" if misplaced else problem, hint)


def is_too_deep(error: Exception, lines: list[str]) -> bool:
    """The scanner looks ahead, so it may meet its own limit on brackets before we meet ours."""
    line, column = _position(error, "problem_mark", lines) or (0, 0)
    text = "".join([*lines[:line], lines[line][: column + 1]])
    depth = sum(map(text.count, "[{")) - sum(map(text.count, "]}"))
    return depth > MAX_DEPTH and text.endswith(("[", "{"))


def _position(error: Exception, name: str, lines: list[str]) -> tuple[int, int] | None:
    mark = getattr(error, name, None)
    if mark is None:
        return None
    return (mark.line, mark.column) if mark.line < len(lines) else (len(lines) - 1, 0)


def _unquoted(text: str, line: int, column: int) -> Fault | None:
    head = _PAIR.match(text) or _ITEM.match(text)
    if head is None or column < head.end():
        return None
    value = text[head.end() :].rstrip()
    if not value or _LOOKS_LIKE_KEYS.match(value):
        return None
    if value[0] in "{[*&!%@`|>\"'-?,]}":
        message = f"YAML gives a meaning to the {value[0]} that starts this text"
    elif ": " in value + " ":
        message = "YAML takes the colon in this text for the end of a key"
    else:
        return None
    mended = head[0] + quoted(value)
    hint = f"Put it in quotes: {mended.strip()}" if len(value) < 200 else "Put it in quotes."
    return Fault(line, head.end(), message, hint, mended)


def _unquoted_color(lines: list[str], start: int, end: int) -> Fault | None:
    """Explain `{fill: #a03020}`. The comment takes the brace, so the parser fails further on."""
    above = next((n for n in reversed(range(end)) if lines[n].strip()), end)
    for line in range(min(start, above), end + 1):
        text = lines[line].rstrip()
        if len(text) > 2000:
            continue
        bare = _QUOTED.sub(lambda match: "_" * len(match[0]), text)
        color = _BARE_COLOR.search(bare)
        if color and " #" not in f" {bare[: color.start()]}":
            mended = text
            for each in reversed(list(_BARE_COLOR.finditer(bare))):
                mended = mended[: each.start()] + quoted(each[0]) + mended[each.end() :]
            message = "YAML takes this colour, and the rest of its line, for a comment"
            hint = f"Put it in quotes: {quoted(color[0])}"
            return Fault(line, color.start(), message, hint, mended)
    return None


def _unquoted_in_braces(text: str, line: int, column: int) -> Fault | None:
    """Explain `{name: Mine, text: Gain {gold}}`."""
    text = text.rstrip()
    if len(text) > 2000 or not text.endswith("}") or text.count("{") != text.count("}"):
        return None
    keys = list(_FLOW_KEY.finditer(text))
    start = max((key.end() for key in keys if key.end() <= column), default=0)
    end = min((key.start() for key in keys if key.start() >= column), default=len(text) - 1)
    value = text[start:end].strip()
    paired = all(value.count(a) == value.count(b) for a, b in ("{}", "[]"))
    if not start or not value or not paired or value[0] in "\"'" or _LOOKS_LIKE_KEYS.match(value):
        return None
    message = "inside { }, YAML gives a meaning to the signs in this text"
    mended = text[:start] + quoted(value) + text[end:]
    return Fault(line, start, message, f"Put it in quotes: {quoted(value)}", mended)


def report_comment(
    report: Report, value: str, comment: re.Match[str], where: Where, prose: bool
) -> None:
    """Report a # after unquoted text, unless it is plainly a comment."""
    rest = comment.string[comment.end() : comment.end() + 200].partition("\n")[0].rstrip()
    tight = bool(rest) and not rest.startswith((" ", "\t", "#"))
    runs_on = comment[0][0] == "\n"  # The text's next line starts with, say, "#2".
    if runs_on and not (value and prose and len(comment[0]) - 2 >= (where.column or 1) - 5):
        return
    if value and not runs_on and (len(comment[0]) > 2 or _NOT_TEXT.fullmatch(value)):
        return
    whole = quoted(f"{value[-200:]} #{rest}".strip())
    hint = f"Put it in quotes: {whole}. Before a real comment, leave two spaces, and one after #."
    if not value and tight:
        report.add("cut-text", where, f"YAML drops '#{rest}', taking it for a comment", hint)
    elif tight and (prose or " " in value or rest[0].isdigit()):
        report.add("cut-text", where, f"YAML drops '#{rest}' from this text", hint)
    elif value and prose:
        report.add("ambiguous", where, f"'#{rest}' is taken for a comment, and not printed", hint)
