"""The `keywords:` section: words that take the same style wherever they appear."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal, NamedTuple

from cardgen.diagnostics import Report, Where
from cardgen.layout.icons.lookup import Icons
from cardgen.layout.text.model import WEIGHTS, Mark, Span
from cardgen.load.nodes import Entries, Node
from cardgen.load.reader import Reader
from cardgen.load.section import Section, about, as_written, text_or_keys

KEYS = ("weight", "italic", "color", "font", "case", "icon", "also")
SECTION = Section(
    "keywords",
    about(
        "Words that are styled wherever they stand.",
        {"type": "object", "additionalProperties": text_or_keys(KEYS)},
    ),
    as_written,
)

_CASES: dict[str, Literal["upper", "small-caps"]] = {"upper": "upper", "small-caps": "small-caps"}
_BOLD = Mark(bold=True)
# Chinese and Japanese have no spaces, so their letters never count as the rest of a word.
_LETTER = "[0-9A-Za-z_\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u0dff\u1e00-\u1fff]"


class Keyword(NamedTuple):
    mark: Mark
    icon: str | None = None


class Keywords:
    def __init__(self, node: Node | None, icons: Icons, report: Report) -> None:
        self._reader = Reader(report)
        self._icons = icons
        self._keywords: dict[str, Keyword] = {}
        self.fonts: dict[str, Where] = {}  # where each font is named
        if isinstance(node, Entries):
            for word, entry in node.entries.items():
                self._read(word, entry)
        else:
            for item in self._reader.items(node):
                self._add(self._reader.text(item, ""), Keyword(_BOLD))
        self._pattern = _pattern(self._keywords) if self._keywords else None

    def styled(self, spans: tuple[Span, ...]) -> tuple[Span, ...]:
        if self._pattern is None:
            return spans
        styled = []
        for span in spans:
            parts = [span.text] if span.icon else self._pattern.split(span.text)
            if len(parts) == 1:
                styled.append(span)
                continue
            for index, part in enumerate(parts):
                if index % 2:
                    styled += _spans(part, span.mark, self._keywords[part])
                elif part:
                    styled.append(Span(part, span.mark))
        return tuple(styled)

    def _add(self, word: str, keyword: Keyword) -> None:
        if word := word.strip():
            for form in ("NFC", "NFD"):
                self._keywords[unicodedata.normalize(form, word)] = keyword

    def _read(self, word: str, node: Node) -> None:
        reader = self._reader
        keys = reader.entries(node, KEYS)
        mark = Mark(
            italic=reader.flag(keys.get("italic"), False),
            weight=self._weight(keys.get("weight")),
            color=reader.color(keys.get("color")),
            font=reader.text(keys.get("font"), None),
            case=_CASES.get(reader.choice(keys.get("case"), _CASES, "")),
        )
        if mark.font:
            self.fonts.setdefault(mark.font, keys["font"].where)
        icon = reader.text(keys.get("icon"), None)
        if icon is not None and icon not in self._icons:
            hint = self._icons.hint(icon) or "Declare it under 'icons:'."
            reader.report.add("broken-reference", keys["icon"].where, f"no icon '{icon}'", hint)
            icon = None
        keyword = Keyword(mark if keys.keys() - {"also"} else _BOLD, icon)
        for form in [word, *(reader.text(item, "") for item in reader.items(keys.get("also")))]:
            self._add(form, keyword)

    def _weight(self, node: Node | None) -> int | None:
        if self._reader.text(node, "").isdigit():
            return self._reader.whole(node, None, 1, 1000)
        return WEIGHTS.get(self._reader.choice(node, WEIGHTS, ""))


def _pattern(words: Iterable[str]) -> re.Pattern[str]:
    """Match whole words, the longest first. Words share their boundary checks, for speed."""
    by_boundaries: dict[tuple[bool, ...], list[str]] = {}
    for word in sorted(words, key=len, reverse=True):
        ends = tuple(re.match(_LETTER, letter) is not None for letter in (word[0], word[-1]))
        by_boundaries.setdefault(ends, []).append(re.escape(word))
    choices = (
        f"(?<!{_LETTER})" * first + f"(?:{'|'.join(group)})" + f"(?!{_LETTER})" * last
        for (first, last), group in sorted(by_boundaries.items())
    )
    return re.compile(f"({'|'.join(choices)})")


def _spans(word: str, around: Mark, keyword: Keyword) -> list[Span]:
    mark = keyword.mark.within(around)
    if keyword.icon is None:
        return [Span(word, mark)]
    return [Span(keyword.icon, mark, icon=True), Span(word, mark)]
