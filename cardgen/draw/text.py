"""PDF operators for text. Glyphs are shown by id, and mapped to their text for copying."""

from collections.abc import Collection
from functools import lru_cache
from itertools import filterfalse

import uharfbuzz as hb

from cardgen.draw.forms import Uses, resource_name, with_actual_text
from cardgen.draw.shapes import fill_with, path_operators, stroke_with
from cardgen.frame.geometry import transformed
from cardgen.frame.model import Font, Glyph, Path, Run
from cardgen.frame.units import PT
from cardgen.load.files import read_again
from cardgen.load.web_fonts import unpacked

# Marks a glyph that is raised, or whose text the font's own map cannot give. Finding the mark in
# a run's joined operators is far quicker than asking each glyph in turn.
_SLOW_PATH = "\0"


@lru_cache(maxsize=64)
def open_font(font: Font) -> hb.Font:
    opened = hb.Font(hb.Face(unpacked(read_again(font.file, font.digest)), font.face))
    opened.set_variations(dict(font.axes))
    return opened


class PdfFont(dict[Glyph, str]):
    """One font within one PDF file: each glyph's operators, and what must be embedded."""

    def __init__(self, font: Font) -> None:
        super().__init__()
        self.font = font
        self.name = resource_name("F", (font.digest, font.face, font.axes))
        self.widths: dict[int, float] = {}  # in thousandths of an em
        self.texts: dict[int, str] = {}
        self._hb_font = open_font(font)
        self._em = self._hb_font.face.upem
        self._outlines: dict[int, Path] = {}
        self._included: dict[tuple[int, str], tuple[int, str]] = {}
        self._has: set[tuple[int, str]] = set()  # The same pairs are quicker to test in a set.

    def lacks(self, glyphs: Collection[tuple[int, str]]) -> bool:
        return not self._has.issuperset(glyphs)

    def can_include(self, glyphs: Collection[tuple[int, str]]) -> bool:
        """Tell whether each glyph id would be copied as the text that it has here."""
        new = filterfalse(self._included.__contains__, glyphs)
        return all(not text or self.texts.get(glyph, text) == text for glyph, text in new)

    def include(self, glyphs: Collection[tuple[int, str]]) -> None:
        """Embed glyphs that were painted earlier."""
        for pair in filterfalse(self._included.__contains__, glyphs):
            glyph, text = self._included[pair] = pair
            self._has.add(pair)
            self._width(glyph)
            if text:
                self.texts[glyph] = text

    def shared(self, glyphs: Collection[tuple[int, str]]) -> tuple[tuple[int, str], ...]:
        """Return included glyphs as objects that all drawings share, which keeps those small."""
        return tuple(map(self._included.__getitem__, glyphs))

    def _width(self, glyph: int) -> float:
        self.widths[glyph] = round(self._hb_font.get_glyph_h_advance(glyph) * 1000 / self._em, 2)
        return self.widths[glyph]

    def __missing__(self, glyph: Glyph) -> str:
        width = self._width(glyph.id)
        before = round(-glyph.x_offset * 1000, 1)
        after = round(width + (glyph.x_offset - glyph.advance) * 1000, 1)
        shown = f"{_kern(before)}<{glyph.id:04x}>{_kern(after)}"
        is_mapped = glyph.text and self.texts.setdefault(glyph.id, glyph.text) == glyph.text
        if glyph.y_offset or not is_mapped:
            shown = _SLOW_PATH + shown
        self[glyph] = shown
        return shown

    def paint(self, run: Run, uses: Uses) -> str:
        # Outlines and shadows are paths, so that copied text holds each word once.
        behind = ""
        if run.outline:
            behind = f"q {stroke_with(run.outline, uses)}{self._as_paths(run)}S Q\n"
        if run.decorative:
            return f"{behind}q {fill_with(run.color, uses)}{self._as_paths(run)}f Q\n"
        uses[self.name] = self.font
        points = run.size / PT
        shown = "".join(map(self.__getitem__, run.glyphs))
        if _SLOW_PATH in shown:
            shown = self._show_each_glyph(run, points)
        else:
            shown = f"[{shown.replace('><', '')}]TJ"
        return (
            f"{behind}q {fill_with(run.color, uses)}BT/{self.name} {points:.3f} Tf "
            f".3527778 0 0 -.3527778 {run.x:.3f} {run.y:.3f} Tm{shown} ET Q\n"
        )

    def _show_each_glyph(self, run: Run, points: float) -> str:
        # Readers reorder right-to-left text themselves, so it is given cluster by cluster.
        in_order = "".join(glyph.text for glyph in run.glyphs) == run.text
        parts = []
        for glyphs in [list(run.glyphs)] if in_order else run.clusters():
            shown = "".join(
                f" {glyph.y_offset * points:.3f} Ts[{self[glyph].removeprefix(_SLOW_PATH)}]TJ"
                for glyph in glyphs
            )
            text = "".join(glyph.text for glyph in glyphs)
            is_mapped = len(glyphs) == 1 and self.texts.get(glyphs[0].id) == text
            parts.append(shown if is_mapped else with_actual_text(text, shown))
        return "".join(parts)

    def _as_paths(self, run: Run) -> str:
        parts, x, factor = [], run.x, run.size / self._em
        for glyph in run.glyphs:
            left, baseline = x + glyph.x_offset * run.size, run.y - glyph.y_offset * run.size
            matrix = (factor, 0, 0, -factor, left, baseline)
            parts.append(path_operators(transformed(self._outline(glyph.id), matrix)))
            x += glyph.advance * run.size
        return "".join(parts) or "0 0 m "

    def _outline(self, glyph: int) -> Path:
        if glyph not in self._outlines:
            from cardgen.layout.svg.shapes import PathPen

            pen = PathPen()
            self._hb_font.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = tuple(pen.segments)
        return self._outlines[glyph]


def _kern(thousandths: float) -> str:
    return f" {thousandths:g} " if thousandths else ""
