"""Notices the first text that `rich_text: true` would print differently, for `check` to name."""

import re
from functools import partial
from typing import NamedTuple

from cardgen.diagnostics import Where
from cardgen.layout.icons.emoji import asks_for_color
from cardgen.layout.icons.lookup import Icons
from cardgen.layout.text import tags
from cardgen.layout.text.hyphenation import LONG_WORD
from cardgen.layout.text.markup import BRACED, has_table
from cardgen.layout.text.model import Place, RichText, place_of
from cardgen.load.project import Project
from cardgen.load.text_settings import TextSettings

_ANY_SIGN = re.compile(r"""[<%{|"']|[^\w\s!-~]""")
_BRACED = re.compile(rf"(?<!\\){BRACED}")
_LONG_WORD = re.compile(rf"[^\W\d_]{{{LONG_WORD},}}")
_CURLED = re.compile(r"""[^\W\d]'|(?<!\d)"\w""")


class Offer(NamedTuple):
    change: str
    where: Where
    is_minor: bool


class Suggestion:
    def __init__(self, project: Project, settings: TextSettings, icons: Icons) -> None:
        self._file, self._icons = project.where.file, icons
        self.is_open = not settings.is_stated  # It is closed once there is nothing better to find.
        self.best: Offer | None = None
        if self.is_open and project.styled_cell:
            self.offer("keep the bold and italics of a cell", project.styled_cell)

    def look_at(self, text: str, where: Place) -> None:
        if not (sign := _ANY_SIGN.search(text)):
            return
        offer = partial(self.offer, subject=sign[0])
        if tags.has_tags(text):
            offer("read tags such as <b> and <br>", where)
        elif name := self._new_icon(text):
            offer(f"print {{{name}}} as an icon", where)
        elif has_table(text):
            offer("set a table", where)
        elif not text.isascii() and asks_for_color(text):
            offer("print every emoji in colour", where, is_minor=True)
        elif self.best is None and _CURLED.search(text):
            offer("curl quotes and apostrophes", where, is_minor=True)

    def look_at_wide_text(self, rich: RichText) -> None:
        texts = (span.text for paragraph in rich.paragraphs for span in paragraph.spans)
        if self.is_open and (word := _LONG_WORD.search(" ".join(texts))):
            self.offer("hyphenate long words", rich.where, is_minor=True, subject=word[0])

    def offer(self, change: str, where: Place, is_minor: bool = False, subject: str = "") -> None:
        if self.is_open and not (is_minor and self.best):
            self.best, self.is_open = Offer(change, place_of(subject, where), is_minor), is_minor

    def notes(self) -> list[str]:
        if self.best is None:
            return []
        change, where, _ = self.best
        place = f"cell {where.cell}" if where.cell else f"line {where.line or 1}"
        return [
            f"{self._file}: add the line 'rich_text: true' to {change} ({where.file}, {place}), "
            "or 'rich_text: false' to keep the cards as they are"
        ]

    def _new_icon(self, text: str) -> str | None:
        names = (match["name"] for match in _BRACED.finditer(text))
        unknown = (name for name in names if "." not in name and not self._icons.in_text(name))
        return next((name for name in unknown if name in self._icons), None)
