"""Fills lines with words, and turns each line into Runs."""

import math

from cardgen.frame.model import Box, Glyph, Group, Item, Run, Stroke
from cardgen.layout.text.direction import left_to_right
from cardgen.layout.text.model import Line, Paragraph, TextStyle
from cardgen.layout.text.shaping import GlyphSpan, Pen, Word
from cardgen.layout.text.words import Words

_SLACK = 1e-6  # so that text set at its own measured width still fits
_SLANT = 0.2
_THICKENING = 0.032  # ems
_MARKER_GAP = 0.4  # ems between a list's marker and its text
_LIST_INDENT = 0.9  # ems, at least
_RUNT = 2.0  # ems
_MAX_STRETCH = 1.5  # ems added to one gap; a line that needs more stays ragged


class Column:
    """Paragraphs set one under the other. *size* is the style's, after shrinking."""

    def __init__(
        self, style: TextStyle, size: float, cap_height: float, width: float, avoid: tuple[Box, ...]
    ) -> None:
        self._style, self._size, self._width, self._avoid = style, size, width, avoid
        self._leading = size * style.line_height
        # Capitals are centred in the line, so text centred in a box looks centred in any font.
        self._drop = (self._leading + cap_height * size) / 2
        self.lines: list[Line] = []
        self.height = 0.0
        self.widest = 0.0
        self.too_wide = False

    def add(self, paragraph: Paragraph, cut: Words, marker: Word | None) -> None:
        words, size = cut.words, self._size
        if paragraph.gap and self.lines:
            self.height += self._style.paragraph_gap * size
        indent = 0.0
        if marker is not None:
            own = max(marker.last_advance + _MARKER_GAP, _LIST_INDENT)
            indent = (own + (paragraph.depth - 1) * _LIST_INDENT) * size
        start, count = 0, len(words)
        while start < count:
            left, right = 0.0, self._width
            if self._avoid:
                left, right = self._room(indent + words[start].last_advance * size)
            room = right - left - indent
            end, used = _fill(words, start, (room + _SLACK) / size)
            if end == count - 1 and not self._avoid:
                end, used = self._without_runt(words, start, used, room / size)
            width = used * size
            self.too_wide |= width > room + 2 * _SLACK
            self.widest = max(self.widest, width + indent)
            pieces = [piece for word in words[start : end - 1] for piece in word.pieces]
            pieces += words[end - 1].last_pieces
            if cut.mixed:
                pieces = left_to_right(pieces)
            if self._style.align == "justify" and end < count:
                pieces, width = _justified(pieces, width, room, size)
            x = left if cut.backwards else left + indent
            if room < math.inf:
                x += self._spare_before(left, right, room - width, cut.backwards)
            if marker is not None and start == 0:
                pieces, x, width = _marked(pieces, x, width, marker, own, size, cut.backwards)
            self._add_line(pieces, x, width)
            start = end

    def _without_runt(
        self, words: list[Word], start: int, used: float, room: float
    ) -> tuple[int, float]:
        """End the last line but one a word early, if a short word would else stand alone."""
        end, last = len(words) - 1, words[-1].last_advance
        if end - start < 3:
            return end, used
        shorter = sum([w.advance for w in words[start : end - 2]]) + words[end - 2].last_advance
        runt = room / 4 if self._style.align == "center" else _RUNT
        if last < runt and words[end - 1].advance + last <= shorter:
            return end - 1, shorter
        return end, used

    def _spare_before(self, left: float, right: float, spare: float, backwards: bool) -> float:
        """Return how much of a line's spare room lies to its left."""
        align = self._style.align
        if align != "center":
            return spare if (align == "right") != backwards else 0.0
        if spare < 0:
            return spare / 2
        # It keeps to the middle of the whole column, until something to avoid pushes it aside.
        return min(max((spare + self._width - right - left) / 2, 0), spare)

    def _room(self, needed: float) -> tuple[float, float]:
        """Return the widest free stretch of the next line that has room, going down as needed."""
        while True:
            top, bottom = self.height + _SLACK, self.height + self._leading - _SLACK
            boxes = sorted(b for b in self._avoid if b.y < bottom and b.bottom > top)
            gaps, left = [], 0.0
            for box in boxes:
                gaps.append((left, min(box.x, self._width)))
                left = max(left, box.right)
            left, right = max([*gaps, (left, self._width)], key=lambda gap: gap[1] - gap[0])
            if not boxes or right - left >= min(needed, self._width) - _SLACK:
                return left, right
            below = min(box.bottom for box in boxes) - self.height
            step = max(self._leading, _SLACK)
            self.height += max(math.ceil(below / step - _SLACK), 1) * step

    def _add_line(self, pieces: list[GlyphSpan], left: float, width: float) -> None:
        baseline, size = self.height + self._drop, self._size
        items: list[Item] = []
        links = []
        x, at, count = left, 0, len(pieces)
        while at < count:
            pen, first_glyphs, text, advance, level = pieces[at]
            glyphs = [*first_glyphs]
            at += 1
            while at < count and pen.icon is None:
                next_pen, more_glyphs, more_text, more_advance, next_level = pieces[at]
                if next_pen is not pen or next_level != level:
                    break
                glyphs += more_glyphs
                text = more_text + text if level & 1 else text + more_text
                advance += more_advance
                at += 1
            color = pen.color or self._style.color
            run = Run(pen.face.font, size * pen.scale, x, baseline, tuple(glyphs), text, color)
            if pen.is_plain:
                items.append(run)
            else:
                items += _special(pen, run)
            if pen.link is not None:
                links.append((pen.link, Box(x, self.height, advance * size, self._leading)))
            x += advance * size
        box = Box(left, self.height, width, self._leading)
        self.lines.append(Line(tuple(items), box, baseline, tuple(links)))
        self.height += self._leading


def _fill(words: list[Word], start: int, room: float) -> tuple[int, float]:
    """Return where the line from *start* ends, and its width. It takes one word at least."""
    advance, used = words[start].advance, words[start].last_advance
    for end in range(start + 1, len(words)):
        word = words[end]
        reach = advance + word.last_advance
        if reach > room:
            return end, used
        used = reach
        advance += word.advance
    return len(words), used


def _marked(
    pieces: list[GlyphSpan],
    x: float,
    width: float,
    marker: Word,
    own: float,
    size: float,
    rtl: bool,
) -> tuple[list[GlyphSpan], float, float]:
    """Hang a list's marker, *own* ems wide with its gap, before a line."""
    *letters, gap = marker.pieces
    spare = own - marker.advance
    space = gap.glyphs[-1]
    glyphs = (*gap.glyphs[:-1], space._replace(advance=space.advance + spare / gap.pen.scale))
    hung = [*letters, gap._replace(glyphs=glyphs, advance=gap.advance + spare)]
    if rtl:
        mirrored = [piece._replace(glyphs=_mirrored(piece.glyphs)) for piece in reversed(hung)]
        return [*pieces, *mirrored], x, width + own * size
    return [*hung, *pieces], x - own * size, width + own * size


def _mirrored(glyphs: tuple[Glyph, ...]) -> tuple[Glyph, ...]:
    """Turn "12. " into " .12"."""
    figures = tuple(glyph for glyph in glyphs if glyph.text.isdigit())
    return (*reversed(glyphs[len(figures) :]), *figures)


def _justified(
    pieces: list[GlyphSpan], width: float, room: float, size: float
) -> tuple[list[GlyphSpan], float]:
    """Widen the spaces, or where there are none, as in Chinese, the gaps between pieces."""
    spaces = sum(piece.text.count(" ") for piece in pieces)
    gaps = spaces or len(pieces) - 1
    if not gaps or not 0 < (extra := (room - width) / size / gaps) <= _MAX_STRETCH:
        return pieces, width
    if not spaces and not all(piece.text >= "\u2018" for piece in pieces[:1]):
        return pieces, width
    widened = []
    for index, piece in enumerate(pieces):
        if spaces:
            places = {at for at, glyph in enumerate(piece.glyphs) if glyph.text.startswith(" ")}
        else:
            places = {len(piece.glyphs) - 1} if index < gaps else set()
        glyphs = tuple(
            glyph._replace(advance=glyph.advance + extra / piece.pen.scale)
            if at in places
            else glyph
            for at, glyph in enumerate(piece.glyphs)
        )
        widened.append(piece._replace(glyphs=glyphs, advance=piece.advance + extra * len(places)))
    return widened, room


def _special(pen: Pen, run: Run) -> list[Item]:
    """Return an icon, or a Run made bold or italic for want of such a face."""
    if pen.icon is not None:
        return [pen.icon.in_text(run.x, run.y, run.size, pen.face.cap_height, run.color)]
    if pen.thicken:
        run = run._replace(outline=Stroke(run.color, _THICKENING * run.size, join="round"))
    return [Group((run,), (1, 0, -_SLANT, 1, _SLANT * run.y, 0))] if pen.slant else [run]
