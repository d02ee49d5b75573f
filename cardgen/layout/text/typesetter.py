"""The text engine's entry point. Cards, sheets and the booklet all set their text here."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from cardgen.diagnostics import Report, Where
from cardgen.frame.geometry import leaves, translate
from cardgen.frame.model import Box, Color, Font, Group, Item, Run
from cardgen.layout.icons.lookup import Icons
from cardgen.layout.pictures import Pictures
from cardgen.layout.text import effects, lookups, settings
from cardgen.layout.text.fonts import FOLDER, Fonts
from cardgen.layout.text.keywords import Keywords
from cardgen.layout.text.lines import Column
from cardgen.layout.text.markup import cleaned, read_markup
from cardgen.layout.text.model import (
    PLAIN,
    Line,
    Mark,
    Paragraph,
    Place,
    RichText,
    Span,
    TextBlock,
    TextStyle,
    place_of,
)
from cardgen.layout.text.shaping import ResolvedStyle, Shaper, TextFault, Word
from cardgen.layout.text.words import Words, split_words
from cardgen.load.project import Card, Project

_WORD = re.compile(r"[^\W\d][\w:-]*( [\w-]+)?")
_RECENT_TEXTS = 64
_NAMED_CHARACTERS = 3
_LABEL_FAMILY = "Noto Sans"  # for the numbers in symbols


class ShaperCache(dict[Mark, Shaper]):
    """The Shaper for each Mark within one TextStyle."""

    def __init__(self, shaper_for: Callable[[Mark], Shaper]) -> None:
        self._shaper_for = shaper_for

    def __missing__(self, mark: Mark) -> Shaper:
        shaper = self[mark] = self._shaper_for(mark)
        return shaper


class _ShapedText(NamedTuple):
    rich: RichText  # Keeping it alive stops another object from reusing its id.
    shapers: ShaperCache
    paragraphs: list[tuple[Paragraph, Words, Word | None]]


class Typesetter:
    def __init__(
        self, project: Project, pictures: Pictures, report: Report, labels: Place | None = None
    ) -> None:
        self._label_place = labels or project.where
        self._project, self._report = project, report
        self._fonts = Fonts(project, report)
        self.settings = settings.SECTION.of(project, report)
        self.icons = Icons(project, pictures, report, self.settings.is_on, self._label_font)
        self.keywords = Keywords(project.sections.get("keywords"), self.icons, report)
        self._shaper_caches: dict[tuple[object, ...], ShaperCache] = {}
        self._shapers: dict[tuple[str, ResolvedStyle], Shaper] = {}
        self._recent: dict[int, _ShapedText] = {}  # Shrinking to fit sets one text many times.

    def parse(self, text: str, where: Place, card: Card | None = None) -> RichText:
        """Read markup, lookups, icons and keywords. Faults are reported at *where*."""
        uid = _uid(card)

        def fault(lookup: str, code: str, message: str, hint: str) -> None:
            self._report.add(code, place_of(lookup, where), message, hint, uid)

        # A card's name is a title, which a keyword's colour would spoil.
        is_name = card is not None and text == card.name
        text = self._within_limit(text, where, uid)
        text = cleaned(lookups.fill(text, card, self._project.game, fault))
        paragraphs = read_markup(text, lambda name: self._is_icon(name, where, card))
        if not is_name:
            for index, paragraph in enumerate(paragraphs):
                spans = self.keywords.styled(paragraph.spans)
                if spans is not paragraph.spans:
                    paragraphs[index] = paragraph._replace(spans=spans)
        return RichText(tuple(paragraphs), where, uid)

    def literal(self, text: str, where: Place, card: Card | None = None) -> RichText:
        """Take text exactly as typed; only line breaks mean something."""
        uid = _uid(card)
        lines = cleaned(self._within_limit(text, where, uid)).split("\n")
        return RichText(tuple(Paragraph((Span(line),)) for line in lines if line), where, uid)

    def plain(self, text: str, card: Card | None = None) -> str:
        """Return text without markup: lookups filled, icons by name. Nothing is reported."""
        text = cleaned(lookups.fill(text, card, self._project.game, lambda *_: None))
        return "\n".join(map(_plain, read_markup(text, self.icons.in_text)))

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
        shaped = self._shape(rich, style)
        size = max(style.size * scale, 1e-3)
        column = Column(style, size, shaped.shapers[PLAIN].face.cap_height, width, avoid)
        for paragraph, words, marker in shaped.paragraphs:
            column.add(paragraph, words, marker)
        lines = tuple(column.lines)
        items = lines[0].items if len(lines) == 1 else tuple([i for ln in lines for i in ln.items])
        if style.outline or style.shadow:
            items = effects.add_effects(items, style, scale)
        return TextBlock(lines, items, column.widest, column.height, column.too_wide)

    def on_arc(
        self, rich: RichText, style: TextStyle, width: float, radius: float, *, scale: float = 1
    ) -> TextBlock:
        """Set one line as an arch. A negative *radius* bends the line the other way."""
        if not radius or not rich.paragraphs:
            return self.set(rich, style, width, scale=scale)
        spans = [span for part in rich.paragraphs for span in (Span(" "), *part.spans)][1:]
        joined = rich._replace(paragraphs=(Paragraph(tuple(spans)),))
        line = self.set(joined, style, math.inf, scale=scale).lines[0]
        items, box = effects.bend(line, radius, 0)
        middle = width / 2 if width < math.inf else box.width / 2
        copied = "".join(leaf.text for leaf, _ in leaves(line.items) if isinstance(leaf, Run))
        items = effects.add_effects(items, style, scale)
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
        icon = self.icons.get(name)
        return None if icon is None else (icon.drawn(icon.fitted(box), color),)

    def _label_font(self) -> Font:
        return self._fonts.face(self._fonts.family(_LABEL_FAMILY, None), 750, False).font

    def _one_line(self, text: str, style: TextStyle) -> TextBlock:
        rich = self.literal(cleaned(text).replace("\n", " "), self._label_place)
        return self.set(rich, style, math.inf)

    def _within_limit(self, text: str, where: Place, card: str | None) -> str:
        if len(text) <= lookups.MAX_CHARACTERS:
            return text
        message = f"this text is longer than {lookups.MAX_CHARACTERS:,} characters"
        self._report.add("limit", place_of("", where), message, "Shorten it, or split it.", card)
        return ""

    def _is_icon(self, name: str, where: Place, card: Card | None) -> bool:
        if self.icons.in_text(name):
            return True
        if name.startswith(("card.", "game.")):  # This is a failed lookup, already reported.
            return False
        if card is not None and name in card:
            hint: str | None = f"To quote the field, write {{card.{name}}}."
        else:
            hint = self.icons.hint(name, in_text=True)
        if not hint and self.settings.is_on and _WORD.fullmatch(name):
            hint = "Find one with 'cardgen icons WORD', or write \\{ to print a brace."
        if hint:
            message = f"'{{{name}}}' is not an icon, so it prints as typed"
            self._report.add(
                "unknown-icon", place_of(f"{{{name}}}", where), message, hint, _uid(card)
            )
        return False

    def _shape(self, rich: RichText, style: TextStyle) -> _ShapedText:
        shapers = self._shaper_cache(style)
        known = self._recent.get(id(rich))
        if known is not None and known.shapers is shapers:
            return known
        paragraphs = []
        for paragraph in rich.paragraphs:
            words = split_words(paragraph, shapers)
            marker = shapers[PLAIN].marker(paragraph.marker) if paragraph.marker else None
            paragraphs.append((paragraph, words, marker))
        if any([shaper.has_faults for shaper in shapers.values()]):  # noqa: C419 (faster)
            faults = (f for _, words, _ in paragraphs for word in words.words for f in word.faults)
            self._report_faults(dict.fromkeys(faults), rich)
        if len(self._recent) >= _RECENT_TEXTS:
            self._recent.clear()
        shaped = self._recent[id(rich)] = _ShapedText(rich, shapers, paragraphs)
        return shaped

    def _shaper_cache(self, style: TextStyle) -> ShaperCache:
        spacing = round(style.letter_spacing / style.size, 4) if style.size else 0.0
        key = (style.font, style.weight, style.italic, style.case, spacing, style.where)
        if key not in self._shaper_caches:
            self._shaper_caches[key] = ShaperCache(lambda mark: self._shaper(style, spacing, mark))
        return self._shaper_caches[key]

    def _shaper(self, style: TextStyle, spacing: float, mark: Mark) -> Shaper:
        weight = mark.weight or style.weight
        if mark.bold:
            weight = 700 if style.weight < 650 else 900
        # Emphasis within italic text stands upright.
        italic = style.italic != mark.italic
        case = mark.case or style.case
        resolved = ResolvedStyle(weight, italic, case, spacing, mark.color, mark.link)
        name = mark.font or style.font
        where = self.keywords.fonts.get(name) if mark.font else style.where
        family = self._fonts.family(name, where)
        if (name, resolved) not in self._shapers:
            self._shapers[name, resolved] = Shaper(self._fonts, self.icons, family, resolved)
        return self._shapers[name, resolved]

    def _report_faults(self, faults: Iterable[TextFault], rich: RichText) -> None:
        by_place: dict[Where, list[str]] = {}
        for code, subject in faults:
            if code == "missing-glyph":
                by_place.setdefault(place_of(subject, rich.where), []).append(subject)
            else:
                message = f"the font '{subject}' comes from this computer"
                hint = f"Copy its file into {FOLDER}/, so that every computer builds alike."
                self._report.add(code, self._project.where, message, hint, rich.card)
        for where, missing in by_place.items():
            names = ", ".join(map(_character_name, missing[:_NAMED_CHARACTERS]))
            if len(missing) > _NAMED_CHARACTERS:
                names += f" and {len(missing) - _NAMED_CHARACTERS} more"
            hint = f"Put a .ttf or .otf font that has it in the project's {FOLDER}/ folder."
            self._report.add("missing-glyph", where, f"no font has {names}", hint, rich.card)


def _uid(card: Card | None) -> str | None:
    return None if card is None else card.uid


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
