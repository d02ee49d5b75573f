"""The `keywords:` section: words that take the same style wherever they appear."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from cardgen.diagnostics import Report, Where
from cardgen.layout.icons.lookup import Icons
from cardgen.layout.text.model import Mark, Span
from cardgen.layout.text.stretches import STYLE_KEYS, read_style
from cardgen.load.languages import split_language
from cardgen.load.nodes import Entries, Node
from cardgen.load.reader import Reader
from cardgen.load.section import TEXT, Section, about, as_written, only_keys

KEYS = (*STYLE_KEYS, "icon", "also", "number", "reminder")
_ENTRY = only_keys(KEYS) | {"patternProperties": {"^reminder_": TEXT}}
SECTION = Section(
    "keywords",
    about(
        "Words that are styled wherever they stand.",
        {"type": "object", "additionalProperties": {"anyOf": [_ENTRY, TEXT]}},
    ),
    as_written,
)

_BOLD = Mark(bold=True)
# Chinese and Japanese have no spaces, so their letters never count as the rest of a word.
_LETTER = "[0-9A-Za-z_\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u0dff\u1e00-\u1fff]"
_AMOUNT = r"[-+−]?(?:\d{1,6}(?:d\d{1,3})?|X)"
_NUMBER = re.compile(rf"[ \u00a0]({_AMOUNT})(?![0-9A-Za-z])")
# A keyword's number may also be a symbol, and stars or a tag may stand before it.
_TYPED_NUMBER = re.compile(
    rf"[*\ufdd1]*[ \u00a0][*\ufdd1]*({_AMOUNT}(?![0-9A-Za-z])|\{{[^{{}}\n]{{1,80}}\}})"
)
_SENTENCE_END = re.compile(r"""[.!?。]+["'”»*\ufdd1]*(?=\s|$)|(?=\n|\\n)|$""")
_OWN_REMINDER = re.compile(r"[*\ufdd1 ]*\(")
_PLACE_OF_NUMBER = "{n}"


class Keyword(NamedTuple):
    mark: Mark
    icon: str | None = None
    takes_number: bool = False
    reminder: str = ""


class Keywords:
    def __init__(
        self, node: Node | None, icons: Icons, language: str | None, report: Report
    ) -> None:
        self._reader = Reader(report)
        self._icons, self._language = icons, language
        self._keywords: dict[str, Keyword] = {}
        self.fonts: dict[str, Where] = {}  # where each font is named
        if isinstance(node, Entries):
            for word, entry in node.entries.items():
                self._read(word, entry)
        else:
            for item in self._reader.items(node):
                self._add(self._reader.text(item, ""), Keyword(_BOLD))
        self._pattern = _pattern(self._keywords) if self._keywords else None
        self.has_reminders = any(keyword.reminder for keyword in self._keywords.values())

    def styled(self, spans: tuple[Span, ...]) -> tuple[Span, ...]:
        if self._pattern is None:
            return spans
        styled = []
        for span in spans:
            parts = (
                [span.text]
                if span.icon or span.mark.is_reminder
                else self._pattern.split(span.text)
            )
            if len(parts) == 1:
                styled.append(span)
                continue
            for index, part in enumerate(parts):
                if index % 2:
                    keyword = self._keywords[part]
                    if keyword.takes_number and (number := _NUMBER.match(parts[index + 1])):
                        part += f"\u00a0{number[1]}"
                        parts[index + 1] = parts[index + 1][number.end() :]
                    styled += _spans(part, span.mark, keyword)
                elif part:
                    styled.append(Span(part, span.mark))
        return tuple(styled)

    def reminders(self, text: str) -> dict[int, list[str]]:
        """Return the reminders that *text* needs, by the end of the sentence that they follow.

        A keyword is explained once, and not at all where a bracket follows it already.
        """
        found: dict[int, list[str]] = {}
        explained: set[tuple[Keyword, str]] = set()
        end = -1
        for match in self._pattern.finditer(text) if self._pattern else ():
            keyword = self._keywords[match[0]]
            number = _TYPED_NUMBER.match(text, match.end()) if keyword.takes_number else None
            amount = number[1] if number else ""
            lacks_number = _PLACE_OF_NUMBER in keyword.reminder and not amount
            if not keyword.reminder or lacks_number or (keyword, amount) in explained:
                continue
            explained.add((keyword, amount))
            after = (number or match).end()
            if end < after and (stop := _SENTENCE_END.search(text, after)):
                end = stop.end()
            if not _OWN_REMINDER.match(text, after) and not _OWN_REMINDER.match(text, end):
                found.setdefault(end, []).append(keyword.reminder.replace(_PLACE_OF_NUMBER, amount))
        return found

    def _add(self, word: str, keyword: Keyword) -> None:
        if word := word.strip():
            for form in ("NFC", "NFD"):
                self._keywords[unicodedata.normalize(form, word)] = keyword

    def _read(self, word: str, node: Node) -> None:
        reader = self._reader
        typed = node.entries if isinstance(node, Entries) else {}
        translations = {
            parts[1]: key
            for key in typed
            if (parts := split_language(key)) and parts[0] == "reminder"
        }
        keys = reader.entries(node, (*KEYS, *translations.values()))
        mark = read_style(reader, keys, self.fonts)
        icon = reader.text(keys.get("icon"), None)
        if icon is not None and icon not in self._icons:
            hint = self._icons.hint(icon) or "Declare it under 'icons:'."
            reader.report.add("broken-reference", keys["icon"].where, f"no icon '{icon}'", hint)
            icon = None
        reminder = reader.text(keys.get(translations.get(self._language or "", "reminder")), "")
        takes_number = reader.flag(keys.get("number"), _PLACE_OF_NUMBER in reminder)
        is_styled = not keys.keys().isdisjoint((*STYLE_KEYS, "icon"))
        keyword = Keyword(
            mark if is_styled else _BOLD, icon, takes_number, " ".join(reminder.split())
        )
        for form in [word, *(reader.text(item, "") for item in reader.items(keys.get("also")))]:
            self._add(form, keyword)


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
