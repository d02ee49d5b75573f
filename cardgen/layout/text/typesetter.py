"""The one way into the text engine, for cards, sheets and the booklet alike."""

import math
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.frame.geometry import leaves, translate
from cardgen.frame.model import Box, Color, Group, Item, Picture, Run
from cardgen.layout.pictures import Pictures
from cardgen.layout.text import effects, lookups
from cardgen.layout.text.fonts import FOLDER, Fonts
from cardgen.layout.text.icon_set import Icons
from cardgen.layout.text.keywords import Keywords
from cardgen.layout.text.lines import Column
from cardgen.layout.text.markup import cleaned, read_markup
from cardgen.layout.text.model import (
    PLAIN,
    Line,
    Mark,
    Paragraph,
    RichText,
    Span,
    TextBlock,
    TextStyle,
)
from cardgen.layout.text.shaping import ResolvedStyle, Shaper, TextFault, Word
from cardgen.layout.text.words import Words, cut
from cardgen.load.project import Card, Project

_RECENT_TEXTS = 64
_NAMED_CHARACTERS = 3


class ShaperCache(dict[Mark, Shaper]):
    """One style's voice for each mark."""

    def __init__(self, voice_of: Callable[[Mark], Shaper]) -> None:
        self._voice_of = voice_of

    def __missing__(self, mark: Mark) -> Shaper:
        voice = self[mark] = self._voice_of(mark)
        return voice


class _Shaped(NamedTuple):
    rich: RichText  # held, so that no other object takes its id
    choir: ShaperCache
    paragraphs: list[tuple[Paragraph, Words, Word | None]]


class Typesetter:
    def __init__(self, project: Project, pictures: Pictures, report: Report) -> None:
        self._project, self._report = project, report
        self._fonts = Fonts(project, report)
        self._icons = Icons(project, pictures, report)
        self.icon_names = self._icons.names
        self.keywords = Keywords(project.sections.get("keywords"), self.icon_names, report)
        self._choirs: dict[tuple[object, ...], ShaperCache] = {}
        self._voices: dict[tuple[str, ResolvedStyle], Shaper] = {}
        self._near_icons: dict[str, str | None] = {}
        self._recent: dict[int, _Shaped] = {}  # shrinking sets one text many times

    def parse(self, text: str, where: Where, card: Card | None = None) -> RichText:
        """Read markup, lookups, icons and keywords. Faults are reported at *where*."""
        uid = None if card is None else card.uid
        # A card's name is a title, which a keyword's colour would spoil.
        is_name = card is not None and text == card.name
        text = self._within_limit(text, where, uid)
        text = cleaned(self.filled(text, where, card))
        paragraphs = read_markup(text, lambda name: self._is_icon(name, where, card))
        if not is_name:
            for index, paragraph in enumerate(paragraphs):
                spans = self.keywords.styled(paragraph.spans)
                if spans is not paragraph.spans:
                    paragraphs[index] = Paragraph(spans, *paragraph[1:])
        return RichText(tuple(paragraphs), where, uid)

    def literal(self, text: str, where: Where, card: Card | None = None) -> RichText:
        """Take text exactly as typed; only line breaks mean something."""
        uid = None if card is None else card.uid
        lines = cleaned(self._within_limit(text, where, uid)).split("\n")
        return RichText(tuple(Paragraph((Span(line),)) for line in lines if line), where, uid)

    def filled(self, text: str, where: Where, card: Card | None = None) -> str:
        """Return text with its lookups filled, and its markup untouched."""

        def fault(code: str, message: str, hint: str) -> None:
            self._report.add(code, where, message, hint, None if card is None else card.uid)

        return lookups.fill(text, card, self._project.game, fault)

    def plain(self, text: str, card: Card | None = None) -> str:
        """Return text without markup: lookups filled, icons by name. Nothing is reported."""
        text = cleaned(lookups.fill(text, card, self._project.game, lambda *_: None))
        return "\n".join(map(_plain, read_markup(text, self.icon_names.__contains__)))

    def set(
        self,
        rich: RichText,
        style: TextStyle,
        width: float,
        *,
        scale: float = 1,
        avoid: tuple[Box, ...] = (),
    ) -> TextBlock:
        """Wrap text to *width*, around the boxes to *avoid*. Nothing is ever cut off."""
        shaped = self._shaped(rich, style)
        size = max(style.size * scale, 1e-3)
        column = Column(style, size, shaped.choir[PLAIN].face.cap_height, width, avoid)
        for paragraph, words, marker in shaped.paragraphs:
            column.add(paragraph, words, marker)
        lines = tuple(column.lines)
        items = lines[0].items if len(lines) == 1 else tuple([i for ln in lines for i in ln.items])
        if style.outline or style.shadow:
            items = effects.decorated(items, style, scale)
        return TextBlock(lines, items, column.widest, column.height, column.too_wide)

    def on_arc(
        self, rich: RichText, style: TextStyle, width: float, radius: float, *, scale: float = 1
    ) -> TextBlock:
        """Set one line on a circle: an arch if *radius* is positive, a smile if negative."""
        if not radius or not rich.paragraphs:
            return self.set(rich, style, width, scale=scale)
        spans = [span for part in rich.paragraphs for span in (Span(" "), *part.spans)][1:]
        joined = rich._replace(paragraphs=(Paragraph(tuple(spans)),))
        line = self.set(joined, style, math.inf, scale=scale).lines[0]
        items, box = effects.bent(line, radius, 0)
        middle = width / 2 if width < math.inf else box.width / 2
        copied = "".join(leaf.text for leaf, _ in leaves(line.items) if isinstance(leaf, Run))
        items = effects.decorated(items, style, scale)
        placed = (Group(items, translate(middle, -box.y), text=copied),)
        too_wide = box.width > width + 1e-6 or line.box.width > math.tau * abs(radius)
        bent = Line(placed, Box(box.x + middle, 0, box.width, box.height), line.baseline - box.y)
        return TextBlock((bent,), placed, box.width, box.height, too_wide)

    def label(self, text: str, x: float, y: float, style: TextStyle) -> tuple[Item, ...]:
        """Return one literal line on the baseline *y*, with `style.align` as its anchor."""
        block = self._one_line(text, style)
        if not block.lines:
            return ()
        x -= block.width * {"center": 0.5, "right": 1.0}.get(style.align, 0.0)
        return (Group(block.items, translate(x, y - block.lines[0].baseline)),)

    def measure(self, text: str, style: TextStyle) -> float:
        """Return the width of what `label` would draw."""
        return self._one_line(text, style).width

    def icon(self, name: str, box: Box, color: Color) -> tuple[Item, ...] | None:
        """Return an icon fitted in *box*, or None when there is none of that name."""
        icon = self._icons.get(name)
        return None if icon is None else (icon.in_box(box, color),)

    def icon_from(self, picture: Picture) -> str:
        """Return a name by which a Span can show any picture as an icon."""
        return self._icons.add(picture)

    def _one_line(self, text: str, style: TextStyle) -> TextBlock:
        rich = self.literal(cleaned(text).replace("\n", " "), self._project.where)
        return self.set(rich, style, math.inf)

    def _within_limit(self, text: str, where: Where, card: str | None) -> str:
        if len(text) <= lookups.MAX_CHARACTERS:
            return text
        message = f"this text is longer than {lookups.MAX_CHARACTERS:,} characters"
        self._report.add("limit", where, message, "Shorten it, or split it.", card)
        return ""

    def _is_icon(self, name: str, where: Where, card: Card | None) -> bool:
        if name in self.icon_names:
            return True
        if name.startswith(("card.", "game.")):  # a lookup, whose fault is already reported
            return False
        if name not in self._near_icons:
            self._near_icons[name] = did_you_mean(name, sorted(self.icon_names))
        is_field = card is not None and name in card
        if (
            hint := f"To quote the field, write {{card.{name}}}."
            if is_field
            else self._near_icons[name]
        ):
            message = f"'{{{name}}}' is not an icon, so it prints as typed"
            self._report.add(
                "unknown-icon", where, message, hint, None if card is None else card.uid
            )
        return False

    def _shaped(self, rich: RichText, style: TextStyle) -> _Shaped:
        choir = self._choir(style)
        known = self._recent.get(id(rich))
        if known is not None and known.choir is choir:
            return known
        paragraphs = [
            (p, cut(p, choir.__getitem__), choir[PLAIN].marker(p.marker) if p.marker else None)
            for p in rich.paragraphs
        ]
        if any([voice.has_faults for voice in choir.values()]):  # noqa: C419 (faster)
            faults = (f for _, words, _ in paragraphs for word in words.words for f in word.faults)
            self._report_faults(dict.fromkeys(faults), rich)
        if len(self._recent) >= _RECENT_TEXTS:
            self._recent.clear()
        shaped = self._recent[id(rich)] = _Shaped(rich, choir, paragraphs)
        return shaped

    def _choir(self, style: TextStyle) -> ShaperCache:
        spacing = round(style.letter_spacing / style.size, 4) if style.size else 0.0
        key = (style.font, style.weight, style.italic, style.case, spacing, style.where)
        if key not in self._choirs:
            self._choirs[key] = ShaperCache(lambda mark: self._voice(style, spacing, mark))
        return self._choirs[key]

    def _voice(self, style: TextStyle, spacing: float, mark: Mark) -> Shaper:
        weight = mark.weight or style.weight
        if mark.bold:
            weight = 700 if style.weight < 650 else 900
        # Emphasis within italic text stands upright.
        italic = style.italic != mark.italic
        tone = ResolvedStyle(
            weight, italic, mark.case or style.case, spacing, mark.color, mark.link
        )
        name = mark.font or style.font
        where = self.keywords.fonts.get(name) if mark.font else style.where
        family = self._fonts.family(name, where)
        if (name, tone) not in self._voices:
            self._voices[name, tone] = Shaper(self._fonts, self._icons, family, tone)
        return self._voices[name, tone]

    def _report_faults(self, faults: Iterable[TextFault], rich: RichText) -> None:
        missing = []
        for code, subject in faults:
            if code == "missing-glyph":
                missing.append(subject)
            else:
                message = f"the font '{subject}' comes from this computer"
                hint = f"Copy its file into {FOLDER}/, so that every computer builds alike."
                self._report.add(code, self._project.where, message, hint, rich.card)
        if missing:
            names = ", ".join(map(_character_name, missing[:_NAMED_CHARACTERS]))
            if len(missing) > _NAMED_CHARACTERS:
                names += f" and {len(missing) - _NAMED_CHARACTERS} more"
            hint = f"Put a .ttf or .otf font that has it in the project's {FOLDER}/ folder."
            self._report.add("missing-glyph", rich.where, f"no font has {names}", hint, rich.card)


def _character_name(cluster: str) -> str:
    codes = " ".join(f"U+{ord(character):04X}" for character in cluster[:4])
    name = unicodedata.name(cluster[0], "").lower()
    return f"'{cluster[:4]}' ({codes}{', ' if name else ''}{name})"


def _plain(paragraph: Paragraph) -> str:
    parts = ["\n" * paragraph.gap, "  " * (paragraph.depth - 1)]
    if paragraph.marker:
        parts.append(f"{paragraph.marker} ")
    touches_icon = False
    for text, _, is_icon in paragraph.spans:
        if (is_icon or touches_icon) and parts[-1][-1:].isalnum() and text[:1].isalnum():
            parts.append(" ")
        parts.append(text)
        touches_icon = is_icon
    return "".join(parts)
