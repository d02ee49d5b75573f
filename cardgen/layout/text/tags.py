"""The tags that other tools' sheets hold: <b>, <br>, <span color="red"> and so on, and Squib's %n.

They are taken out before the rest of the markup is read, and each leaves one placeholder behind,
so that a tag may reach over line breaks, lists and stars.
"""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.expressions.scalars import parse_number
from cardgen.frame.colors import parse_color
from cardgen.frame.units import PT, parse_length
from cardgen.layout.text.lookups import Fault
from cardgen.layout.text.model import PLAIN, WEIGHTS, Mark, Paragraph, Span

PLACEHOLDER = "\ufdd1"  # Unicode sets this noncharacter aside for a program's own use.
MARKS = {
    "b": Mark(bold=True),
    "strong": Mark(bold=True),
    "i": Mark(slanted=True),
    "em": Mark(italic=True),
    "u": Mark(underline=True),
    "s": Mark(line_through=True),
    "sub": Mark(shift="sub"),
    "sup": Mark(shift="sup"),
}
_ATTRIBUTE = (
    r"""([\w-]{1,20})\s*=\s*(?:["“”]([^"“”<>]{0,200})["“”]|'([^'<>]{0,200})'|([^\s"'<>]{1,80}))"""
)
_TAG = re.compile(
    r"\\(?P<escaped><|%(?=n))|%n|(?P<line><br\s{0,9}/?>|</br>)|(?P<paragraph></?p\s{0,9}>)"
    rf"|<(?P<simple>{'|'.join(MARKS)})>|</(?P<closing>{'|'.join(MARKS)}|span|font)>"
    rf"|<(?P<styled>span|font)(?P<attributes>(?:\s{{1,9}}{_ATTRIBUTE}){{1,8}})\s{{0,9}}>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,10}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});")
_SYNONYMS = {
    **dict.fromkeys(("colour", "foreground", "fgcolor"), "color"),
    **dict.fromkeys(("face", "font-family"), "font"),
    "font-size": "size",
    "font-weight": "weight",
    "font-style": "style",
}
_SIZE_NAMES = {"x-small": 0.7, "small": 0.85, "smaller": 0.85, "large": 1.2, "larger": 1.2}
_SIZE_NAMES |= {"medium": 1.0, "x-large": 1.45}
_HTML_SIZES = (0.63, 0.82, 1.0, 1.13, 1.5, 2.0, 3.0)  # These are <font size=1> to <font size=7>.
_MAX_NESTING = 50


class Tagged(NamedTuple):
    text: str
    marks: list[Mark]  # Each holds from its placeholder to the next.


class _BadAttribute(Exception):
    """Its arguments are a message and a hint."""


def has_tags(text: str) -> bool:
    return ("<" in text or "%n" in text) and _TAG.search(text) is not None


def take_tags(text: str, fault: Fault) -> Tagged:
    """Replace the tags. One with a wrong attribute prints as typed, and is passed to *fault*."""
    text = text.replace(PLACEHOLDER, "")
    parts: list[str] = []
    marks: list[Mark] = []
    opened: list[tuple[str, Mark | None]] = []  # A faulty tag has no mark.
    at, breaks = 0, 0  # `breaks` counts the line breaks that the next text must follow.

    def add(typed: str) -> None:
        nonlocal breaks
        # A line break in the cell beside a <br> or a <p> is the same break.
        if typed := typed.lstrip(" \n") if breaks else typed:
            parts.append("\n" * breaks + _ENTITY.sub(_character, typed))
            breaks = 0

    for match in _TAG.finditer(text):
        is_break = bool(match["line"] or match["paragraph"]) or match[0] == "%n"
        add(text[at : match.start()].rstrip(" \n") if is_break else text[at : match.start()])
        at = match.end()
        if is_break:
            breaks = 2 if match["paragraph"] else min(breaks + 1, 2)
        elif match["escaped"] or match[0] == "%N" or not _follow(match, opened, fault):
            add(match["escaped"] or match[0])
        else:
            marks.append(_combined(opened))
            parts.append("\n" * breaks * (not match["closing"]) + PLACEHOLDER)
            breaks *= bool(match["closing"])
    add(text[at:])
    return Tagged("".join(parts), marks)


def apply_tags(paragraphs: list[Paragraph], marks: list[Mark]) -> list[Paragraph]:
    """Give each span the marks of the tags around it, and drop the placeholders."""
    upcoming, mark = iter(marks), PLAIN
    tagged: list[Paragraph] = []
    gap = False
    for paragraph in paragraphs:
        spans: list[Span] = []
        for span in paragraph.spans:
            for index, text in enumerate(span.text.split(PLACEHOLDER)):
                mark = next(upcoming, mark) if index else mark
                if text := text if spans or span.icon else text.lstrip(" "):
                    spans.append(Span(text, span.mark.within(mark), span.icon))
        gap |= paragraph.gap
        if spans:
            tagged.append(paragraph._replace(spans=tuple(spans), gap=gap and bool(tagged)))
            gap = False
    return tagged


def mark_of(tag: str, around: list[tuple[str, Mark | None]], fault: Fault) -> Mark | None:
    """Open or close one styling tag, and return the mark after it, or None for other text."""
    match = _TAG.fullmatch(tag)
    is_styling = match and (match["simple"] or match["closing"] or match["styled"])
    return _combined(around) if match and is_styling and _follow(match, around, fault) else None


def _character(entity: re.Match[str]) -> str:
    character = html.unescape(entity[0])
    if character == "\xa0" or character == "\xad" or character.isprintable():
        return f"\\{character}" if character in ("*", "{", "}") else character
    return " " if character.isspace() else ""


def _follow(match: re.Match[str], opened: list[tuple[str, Mark | None]], fault: Fault) -> bool:
    """Open or close a tag. Return False if it is none after all, and prints as typed."""
    if name := (match["closing"] or "").lower():
        for index in reversed(range(len(opened))):
            if opened[index][0] == name:
                return opened.pop(index)[1] is not None
        return name in MARKS
    if len(opened) >= _MAX_NESTING:
        return False
    name = (match["simple"] or match["styled"]).lower()
    try:
        opened.append((name, MARKS.get(name) or _read_attributes(name, match["attributes"])))
    except _BadAttribute as error:
        problem, hint = error.args
        fault(match[0], "unknown-markup", f"{problem}, so '{match[0][:60]}' prints as typed", hint)
        opened.append((name, None))
    return opened[-1][1] is not None


def _combined(opened: list[tuple[str, Mark | None]]) -> Mark:
    mark = PLAIN
    for _, inner in opened:
        mark = inner.within(mark) if inner else mark
    return mark


def _attributes(typed: str) -> Iterator[tuple[str, str]]:
    for key, *values in re.findall(_ATTRIBUTE, typed):
        value = "".join(values)
        pairs = [(key, value)]
        if key.lower() == "style" and ":" in value:
            pairs = [rule.partition(":")[::2] for rule in value.split(";") if rule.strip()]
        for name, text in pairs:
            name = name.strip().lower().replace("_", "-")
            yield _SYNONYMS.get(name, name), text.strip()


def _read_attributes(tag: str, typed: str) -> Mark:
    mark = PLAIN
    for key, value in _attributes(typed):
        word = value.lower()
        if key == "color":
            if (color := parse_color(value)) is None:
                raise _BadAttribute(f"'{value}' is no colour", "Write a name, or a code: #a33b2c.")
            mark = mark._replace(color=color)
        elif key == "size":
            if tag == "font" and word in ("1", "2", "3", "4", "5", "6", "7"):
                mark = mark._replace(scale=_HTML_SIZES[int(word) - 1])
            elif size := parse_size(word):
                mark = size.within(mark)
            else:
                raise _BadAttribute(f"'{value}' is no type size", "Write 12pt or 120%.")
        elif key == "font" and (family := value.partition(",")[0].strip("\"' ")):
            mark = mark._replace(font=family)
        elif key == "weight" and (word in WEIGHTS or re.fullmatch("[1-9]00", word)):
            mark = mark._replace(weight=WEIGHTS.get(word) or int(word))
        elif key == "style" and word in ("italic", "oblique", "normal"):
            mark = mark._replace(slanted=word != "normal")
        else:
            hint = "A tag takes color, size, font and weight. Write \\< to print a '<'."
            raise _BadAttribute(f"cardgen cannot apply {key} '{value}'", hint)
    return mark


def parse_size(typed: str) -> Mark | None:
    """Read 120%, 1.2em, large, 12pt or 4mm. A bare number is points, as in a word processor."""
    factor = _SIZE_NAMES.get(typed)
    for unit, whole in (("%", 100), ("em", 1)):
        if typed.endswith(unit) and (number := parse_number(typed.removesuffix(unit))):
            factor = number / whole
    if factor is not None:
        return Mark(scale=factor) if 0.1 <= factor <= 20 else None
    if typed.endswith("px"):  # CSS's pixel is three quarters of a point.
        size = (parse_number(typed[:-2]) or 0) * 0.75 * PT
    else:
        size = (parse_number(typed) or 0) * PT or parse_length(typed) or 0
    return Mark(size=size) if PT <= size <= 500 * PT else None
