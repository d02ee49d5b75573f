"""The text engine's entry point. Cards, sheets and the booklet all set their text here."""

import math
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from cardgen.diagnostics import Report, Where
from cardgen.frame.geometry import leaves, translate
from cardgen.frame.model import Box, Font, Group, Item, Run
from cardgen.layout.icons.lookup import Icons
from cardgen.layout.pictures import Pictures
from cardgen.layout.text import effects
from cardgen.layout.text.font_hints import glyph_hint
from cardgen.layout.text.fonts import FOLDER
from cardgen.layout.text.hyphenation import Hyphenator
from cardgen.layout.text.lines import Column
from cardgen.layout.text.markup import cleaned
from cardgen.layout.text.model import (
    CELL_BREAK,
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
from cardgen.layout.text.parser import TextParser
from cardgen.layout.text.shaping import ResolvedStyle, Shaper, TextFault, Word
from cardgen.layout.text.table import TableRow, add_table
from cardgen.layout.text.words import Words, split_words
from cardgen.load import text_settings
from cardgen.load.project import Project

_RECENT_TEXTS = 64
_NAMED_CHARACTERS = 3
_LABEL_FAMILY = "Noto Sans"  # for the numbers in symbols


class ShaperCache(dict[Mark, Shaper]):
    """The Shaper for each Mark within one TextStyle."""

    def __init__(self, shaper_for: Callable[[Mark], Shaper]) -> None:
        self._shaper_for = shaper_for
        self.has_sizes = False  # Some Mark has changed the size, so lines may differ in height.

    def __missing__(self, mark: Mark) -> Shaper:
        shaper = self[mark] = self._shaper_for(mark)
        self.has_sizes |= bool(mark.size or mark.scale)
        return shaper


class _ShapedText(NamedTuple):
    rich: RichText  # Keeping it alive stops another object from reusing its id.
    shapers: ShaperCache
    blocks: list[tuple[Paragraph, Words, Word | None] | list[TableRow]]
    has_sizes: bool


class Typesetter:
    def __init__(
        self, project: Project, pictures: Pictures, report: Report, labels: Place | None = None
    ) -> None:
        self._label_place = labels or project.where
        self._project, self._report = project, report
        self.words = project.words
        self._fonts = pictures.fonts
        self.settings = settings = text_settings.SECTION.of(project, report)
        self.icons = Icons(project, pictures, report, settings.is_on, self._label_font)
        self.parser = parser = TextParser(project, settings, self.icons, report)
        self.parse, self.literal, self.plain = parser.parse, parser.literal, parser.plain
        self._hyphenator = Hyphenator(settings.language) if settings.hyphens else None
        self._shaper_caches: dict[tuple[object, ...], ShaperCache] = {}
        self._shapers: dict[tuple[str, ResolvedStyle], Shaper] = {}
        self._recent: dict[int, _ShapedText] = {}  # Shrinking to fit sets one text many times.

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
        cap_height = shaped.shapers[PLAIN].face.cap_height
        column = Column(style, size, cap_height, width, avoid, self._hyphenator, shaped.has_sizes)
        for block in shaped.blocks:
            if isinstance(block, list):
                add_table(column, block)
            else:
                column.add(*block)
        if column.too_wide and width > 3 * size:  # A narrower one only measures the longest word.
            self.parser.suggestion.look_at_wide_text(rich)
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

    def _label_font(self) -> Font:
        return self._fonts.face(self._fonts.family(_LABEL_FAMILY, None), 750, False).font

    def _one_line(self, text: str, style: TextStyle) -> TextBlock:
        rich = self.literal(cleaned(text).replace("\n", " "), self._label_place)
        return self.set(rich, style, math.inf)

    def _shape(self, rich: RichText, style: TextStyle) -> _ShapedText:
        shapers = self._shaper_cache(style)
        known = self._recent.get(id(rich))
        if known is not None and known.shapers is shapers:
            return known
        blocks: list[tuple[Paragraph, Words, Word | None] | list[TableRow]] = []
        parts: list[Words] = []
        for paragraph in rich.paragraphs:
            if paragraph.columns:
                row = TableRow(paragraph, [split_words(c, shapers) for c in _cells(paragraph)])
                if not blocks or not isinstance(table := blocks[-1], list) or paragraph.gap:
                    blocks.append(table := [])
                table.append(row)
                parts += row.cells
            else:
                parts.append(split_words(paragraph, shapers))
                marker = shapers[PLAIN].marker(paragraph.marker) if paragraph.marker else None
                blocks.append((paragraph, parts[-1], marker))
        if any([shaper.has_faults for shaper in shapers.values()]):  # noqa: C419 (faster)
            faults = (f for words in parts for word in words.words for f in word.faults)
            self._report_faults(dict.fromkeys(faults), rich)
        if len(self._recent) >= _RECENT_TEXTS:
            self._recent.clear()
        shaped = self._recent[id(rich)] = _ShapedText(rich, shapers, blocks, shapers.has_sizes)
        return shaped

    def _shaper_cache(self, style: TextStyle) -> ShaperCache:
        spacing = round(style.letter_spacing / style.size, 4) if style.size else 0.0
        key = (style.font, style.weight, style.italic, style.case, spacing, style.where, style.size)
        if key not in self._shaper_caches:
            self._shaper_caches[key] = ShaperCache(lambda mark: self._shaper(style, spacing, mark))
        return self._shaper_caches[key]

    def _shaper(self, style: TextStyle, spacing: float, mark: Mark) -> Shaper:
        weight = mark.weight or style.weight
        if mark.bold:
            weight = 700 if style.weight < 650 else 900
        # Emphasis within italic text stands upright.
        italic = (style.italic or mark.slanted) != mark.italic
        case = mark.case or style.case
        size = (mark.size / style.size if mark.size and style.size else 1.0) * (mark.scale or 1.0)
        extras = (size, mark.shift, mark.underline, mark.line_through, self.settings.is_on)
        resolved = ResolvedStyle(
            weight, italic, case, spacing, mark.color, mark.link, *extras, self.settings.min_space
        )
        name = mark.font or style.font
        where = self.parser.fonts.get(name) if mark.font else style.where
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
            self._report.add("missing-glyph", where, *missing_glyphs(missing), rich.card)


def missing_glyphs(clusters: list[str]) -> tuple[str, str]:
    """Return the message and the hint for characters that no font has."""
    names = ", ".join(map(_character_name, clusters[:_NAMED_CHARACTERS]))
    if len(clusters) > _NAMED_CHARACTERS:
        names += f" and {len(clusters) - _NAMED_CHARACTERS} more"
    return f"no font has {names}", glyph_hint(clusters[0], FOLDER)


def _cells(row: Paragraph) -> list[Paragraph]:
    cells: list[list[Span]] = [[]]
    for span in row.spans:
        if span.text == CELL_BREAK.text:
            cells.append([])
        else:
            cells[-1].append(span)
    return [Paragraph(tuple(spans)) for spans in cells]


def _character_name(cluster: str) -> str:
    codes = " ".join(f"U+{ord(character):04X}" for character in cluster[:4])
    name = unicodedata.name(cluster[0], "").lower()
    return f"'{cluster[:4]}' ({codes}{', ' if name else ''}{name})"
