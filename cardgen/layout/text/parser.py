"""Reads a card's text into paragraphs of spans: lookups, tags, markup, icons, keywords, quotes."""

import re
from functools import partial

from cardgen.diagnostics import Report
from cardgen.layout.icons.lookup import Icons
from cardgen.layout.text import lookups, tags
from cardgen.layout.text.keywords import Keywords
from cardgen.layout.text.markup import cleaned, read_markup
from cardgen.layout.text.model import (
    CELL_BREAK,
    PLAIN,
    Mark,
    Paragraph,
    Place,
    RichText,
    Span,
    place_of,
)
from cardgen.layout.text.quotes import Quoter, has_quotes
from cardgen.layout.text.stretches import TextRules
from cardgen.layout.text.suggestion import Suggestion
from cardgen.load.project import Card, Project
from cardgen.load.text_settings import TextSettings
from cardgen.load.words.catalogue import Wording

_WORD = re.compile(r"[^\W\d][\w:-]*( [\w-]+)?")
_BARE_WORDS = re.compile(r"(?! )[\w ,.:;!?()+/&=#–—’-]++(?<! )")
_REMINDER = Mark(slanted=True, is_reminder=True)


class TextParser:
    def __init__(
        self, project: Project, settings: TextSettings, icons: Icons, report: Report
    ) -> None:
        self._project, self._settings, self._icons, self._report = project, settings, icons, report
        self.keywords = Keywords(project.sections.get("keywords"), icons, project.lang, report)
        self.fonts = self.keywords.fonts  # This says where each font of a Mark is first named.
        self.rules = TextRules(project.sections.get("text_rules"), self.fonts, report)
        self.suggestion = Suggestion(project, settings, icons)

    def parse(
        self, text: str, where: Place, card: Card | None = None, reminders: bool | None = None
    ) -> RichText:
        """Read all markup, and report its faults at *where*.

        Keywords get their reminders in a card's rules, unless *reminders* says otherwise.
        """
        uid = None if card is None else card.uid
        # A card's name is a title, which a keyword's colour would spoil.
        is_name = card is not None and text == card.name
        if self._is_bare_words(text):
            spans: tuple[Span, ...] = (Span(text),)
            return RichText((Paragraph(spans if is_name else self.styled(spans)),), where, uid)
        if self.suggestion.is_open:
            self.suggestion.look_at(text, where)
        paragraphs = self._read(self._within_limit(text, where, uid), where, card, reminders)
        quoter = Quoter(self._settings.language) if self._settings.quotes else None
        for index, paragraph in enumerate(paragraphs):
            spans = paragraph.spans if is_name else self.styled(paragraph.spans)
            if quoter and any([has_quotes(span.text) for span in spans]):  # noqa: C419 (faster)
                spans = quoter.curled(spans)
            if spans is not paragraph.spans:
                paragraphs[index] = paragraph._replace(spans=spans)
        return RichText(tuple(paragraphs), where, uid)

    def _is_bare_words(self, text: str) -> bool:
        """Tell whether text has no sign that means anything. Most text takes this short way."""
        is_short = len(text) <= lookups.MAX_CHARACTERS
        return is_short and not self.keywords.has_reminders and bool(_BARE_WORDS.fullmatch(text))

    def styled(self, spans: tuple[Span, ...]) -> tuple[Span, ...]:
        spans = self.keywords.styled(spans)
        return self.rules.styled(spans)

    def literal(self, text: str, where: Place, card: Card | None = None) -> RichText:
        """Take text exactly as typed; only line breaks mean something."""
        uid = None if card is None else card.uid
        lines = cleaned(self._within_limit(text, where, uid)).split("\n")
        return RichText(tuple(Paragraph((Span(line),)) for line in lines if line), where, uid)

    def plain(self, text: str, card: Card | None = None) -> str:
        """Return text without markup: lookups filled, icons by name. Nothing is reported."""
        return "\n".join(
            _plain(one, self._project.words) for one in self._read(text, None, card, None)
        )

    def _read(
        self, typed: str, where: Place | None, card: Card | None, reminders: bool | None
    ) -> list[Paragraph]:
        """Faults are reported only if there is a *where*."""
        fault = partial(self._fault, where, card)
        text = cleaned(lookups.fill(typed, card, self._project, fault))
        marks: list[Mark] = []
        if self._settings.is_on and tags.has_tags(text):
            text, marks = tags.take_tags(text, fault)
        if self.keywords.has_reminders and (
            _is_rules(typed, card) if reminders is None else reminders
        ):
            text, marks = self._with_reminders(text, marks, where, card)
        is_icon = partial(self._is_icon, where, card)
        paragraphs = read_markup(text, is_icon, self._settings.is_on)
        if not marks:
            return paragraphs
        for mark in marks:
            if mark.font and where and mark.font not in self.fonts:
                self.fonts[mark.font] = place_of(mark.font, where)
        return tags.apply_tags(paragraphs, marks)

    def _with_reminders(
        self, text: str, marks: list[Mark], where: Place | None, card: Card | None
    ) -> tags.Tagged:
        """Insert the reminders in brackets, each between two placeholders of its own."""
        fault = partial(self._fault, where, card)
        if not marks:
            text = text.replace(tags.PLACEHOLDER, "")
        parts: list[str] = []
        merged: list[Mark] = []
        start = taken = 0
        for end, reminders in self.keywords.reminders(text).items():
            count = text.count(tags.PLACEHOLDER, start, end)
            merged += marks[taken : taken + count]
            taken += count
            filled = cleaned(lookups.fill(" ".join(reminders), card, self._project, fault))
            words, inner = tags.take_tags(filled, fault)
            around = marks[taken - 1] if taken else PLAIN
            merged += [_REMINDER, *(mark.within(_REMINDER) for mark in inner), around]
            parts += [text[start:end], f" {tags.PLACEHOLDER}({words}){tags.PLACEHOLDER}"]
            start = end
        return tags.Tagged("".join(parts) + text[start:], merged + marks[taken:])

    def _fault(
        self,
        where: Place | None,
        card: Card | None,
        subject: str,
        code: str,
        message: str,
        hint: str,
    ) -> None:
        if where is not None:
            self._report.add(
                code, place_of(subject, where), message, hint, None if card is None else card.uid
            )

    def _within_limit(self, text: str, where: Place, card: str | None) -> str:
        if len(text) <= lookups.MAX_CHARACTERS:
            return text
        message = f"this text is longer than {lookups.MAX_CHARACTERS:,} characters"
        self._report.add("limit", place_of("", where), message, "Shorten it, or split it.", card)
        return ""

    def _is_icon(self, where: Place | None, card: Card | None, name: str) -> bool:
        if self._icons.in_text(name):
            return True
        if where is None or name.startswith(("card.", "game.")):  # A failed lookup is reported.
            return False
        if card is not None and name in card:
            hint: str | None = f"To quote the field, write {{card.{name}}}."
        else:
            hint = self._icons.hint(name, in_text=True)
        if not hint and self._settings.is_on and _WORD.fullmatch(name):
            hint = "Find one with 'cardgen icons WORD', or write \\{ to print a brace."
        if hint:
            message = f"'{{{name}}}' is not an icon, so it prints as typed"
            self._fault(where, card, f"{{{name}}}", "unknown-icon", message, hint)
        return False


def _is_rules(text: str, card: Card | None) -> bool:
    rules = None if card is None else card.get("text")
    return isinstance(rules, str) and bool(rules) and rules in text


def _plain(paragraph: Paragraph, wording: Wording) -> str:
    parts = ["\n" * paragraph.gap, "  " * (paragraph.depth - 1)]
    if paragraph.marker:
        parts.append(f"{paragraph.marker} ")
    touches_icon = False
    for text, _, is_icon in paragraph.spans:
        words = (
            _icon_words(text, wording) if is_icon else " | " if text == CELL_BREAK.text else text
        )
        if (is_icon or touches_icon) and parts[-1][-1:].isalnum() and words[:1].isalnum():
            parts.append(" ")
        parts.append(words)
        touches_icon = is_icon
    return "".join(parts)


def _icon_words(name: str, wording: Wording) -> str:
    """Return "3 shield" for shield:3, and "anvil" for mdi:anvil."""
    ground, _, last = name.rpartition(":")
    is_label = ground and (len(last) <= 2 or not last.islower())
    if is_label:
        return f"{last} {wording.icon(ground.rpartition(':')[2])}"
    return wording.icon(last or name)
