"""Fills lines with words, and turns each line into Runs."""

import math

from cardgen.frame.geometry import rectangle, translate
from cardgen.frame.model import Box, Glyph, Group, Item, Run, Shape, Stroke
from cardgen.layout.text.direction import left_to_right
from cardgen.layout.text.hyphenation import LONG_WORD, Hyphenator
from cardgen.layout.text.model import Align, Line, Paragraph, TextStyle
from cardgen.layout.text.shaping import GlyphSpan, RunStyle, Word
from cardgen.layout.text.words import Words

_EPSILON = 1e-6  # It absorbs rounding, so that text set at its own measured width still fits.
_SKEW = 0.2
_FAKE_BOLD = 0.032  # ems
_MARKER_GAP = 0.4  # ems between a list's marker and its text
_LIST_INDENT = 0.9  # ems, at least
_RUNT = 2.0  # ems; a narrower word should not stand alone on the last line
_RULE = 0.055  # ems; the thickness of an underline
_MAX_STRETCH = 1.5  # ems added to one gap; a line that needs more stays ragged


class Column:
    """Paragraphs set one under the other. *size* is the style's, after shrinking."""

    def __init__(
        self,
        style: TextStyle,
        size: float,
        cap_height: float,
        width: float,
        avoid: tuple[Box, ...],
        hyphenator: Hyphenator | None = None,
        has_sizes: bool = False,
    ) -> None:
        self._style, self.size, self.width, self._avoid = style, size, width, avoid
        self._cap_height, self._has_sizes = cap_height, has_sizes
        self._hyphenator = None if style.hyphens == "never" else hyphenator
        self.color = style.color
        self._leading = size * style.line_height
        # Capitals are centred in the line, so text centred in a box looks centred in any font.
        self._baseline = (self._leading + cap_height * size) / 2
        self.lines: list[Line] = []
        self.height = 0.0
        self.widest = 0.0
        self.too_wide = False

    def add(self, paragraph: Paragraph, shaped: Words, marker: Word | None) -> None:
        words, rtl, size = shaped.words, shaped.starts_rtl, self.size
        self.leave_gap(paragraph)
        indent = 0.0
        if marker is not None:
            marker_width = max(marker.last_advance + _MARKER_GAP, _LIST_INDENT)
            indent = (marker_width + (paragraph.depth - 1) * _LIST_INDENT) * size
        start, count = 0, len(words)
        hyphenator = None if shaped.has_rtl else self._hyphenator
        divides = (
            hyphenator is not None
            and self._style.hyphens != "wide"
            and self._divides(words, (self.width - indent + _EPSILON) / size)
        )
        while start < count:
            left, right = 0.0, self.width
            if self._avoid:
                left, right = self._find_room(indent + words[start].last_advance * size)
            room = right - left - indent
            end, used = _fill(words, start, (room + _EPSILON) / size)
            if hyphenator and (divides or used * size > room + _EPSILON):
                shortest = 0 if divides else LONG_WORD
                words = [*words] if words is shaped.words else words
                end, used = _divide(
                    words, start, end, used, (room + _EPSILON) / size, hyphenator, shortest
                )
                count = len(words)
            if end == count - 1 and not self._avoid and not divides:
                end, used = self._without_runt(words, start, used, room / size)
            width = used * size
            self.too_wide |= width > room + 2 * _EPSILON
            self.widest = max(self.widest, width + indent)
            pieces = [piece for word in words[start : end - 1] for piece in word.pieces]
            pieces += words[end - 1].last_pieces
            if shaped.has_rtl:
                pieces = left_to_right(pieces)
            if self._style.align == "justify" and end < count:
                pieces, width = _justified(pieces, width, room, size)
            x = left if rtl else left + indent
            if room < math.inf:
                x += self._left_offset(left, right, room - width, rtl)
            if marker is not None and start == 0:
                pieces, x, width = _with_marker(pieces, x, width, marker, marker_width, size, rtl)
            self._add_line(pieces, x, width)
            start = end

    def inner(self, width: float, align: Align) -> "Column":
        """Return an empty column in the same style, for a table's cell."""
        style = self._style._replace(align=align)
        return Column(
            style, self.size, self._cap_height, width, (), self._hyphenator, self._has_sizes
        )

    def leave_gap(self, paragraph: Paragraph) -> None:
        if self.lines:
            gap = self._style.paragraph_gap * paragraph.gap + self._style.paragraph_spacing
            self.height += gap * self.size

    def move_below_obstacles(self, height: float) -> None:
        for box in sorted(self._avoid, key=lambda box: box.y):
            if box.overlaps(Box(0, self.height, self.width, height)):
                self.height = box.bottom

    def _divides(self, words: list[Word], room: float) -> bool:
        """Tell whether to hyphenate a paragraph. Where room is tight, that must gain something."""
        if self._style.hyphens == "always" or self._avoid:
            return True
        if any(word.last_advance > room for word in words):
            return True
        lines = _count_lines(words, room, None)
        # Dividing words cannot beat lines that are all full, so the dictionary may stay shut.
        fewest = math.ceil(sum([word.last_advance for word in words]) / room) if room > 0 else lines
        return lines > max(fewest, 1) and _count_lines([*words], room, self._hyphenator) < lines

    def _without_runt(
        self, words: list[Word], start: int, used: float, room: float
    ) -> tuple[int, float]:
        """End the last line but one a word early, if that keeps a short word from being alone."""
        end, last = len(words) - 1, words[-1].last_advance
        if end - start < 3:
            return end, used
        shorter = sum([w.advance for w in words[start : end - 2]]) + words[end - 2].last_advance
        runt = room / 4 if self._style.align == "center" else _RUNT
        if last < runt and words[end - 1].advance + last <= shorter:
            return end - 1, shorter
        return end, used

    def _left_offset(self, left: float, right: float, spare: float, rtl: bool) -> float:
        """Return how much of a line's spare room lies to its left."""
        align = self._style.align
        if align != "center":
            return spare if (align == "right") != rtl else 0.0
        if spare < 0:
            return spare / 2
        # The line is centred in the whole column, unless a box to avoid pushes it aside.
        return min(max((spare + self.width - right - left) / 2, 0), spare)

    def _find_room(self, needed: float) -> tuple[float, float]:
        """Move down to the next line with *needed* room, and return its widest free stretch."""
        while True:
            top, bottom = self.height + _EPSILON, self.height + self._leading - _EPSILON
            boxes = sorted(b for b in self._avoid if b.y < bottom and b.bottom > top)
            gaps, left = [], 0.0
            for box in boxes:
                gaps.append((left, min(box.x, self.width)))
                left = max(left, box.right)
            left, right = max([*gaps, (left, self.width)], key=lambda gap: gap[1] - gap[0])
            if not boxes or right - left >= min(needed, self.width) - _EPSILON:
                return left, right
            below = min(box.bottom for box in boxes) - self.height
            step = max(self._leading, _EPSILON)
            self.height += max(math.ceil(below / step - _EPSILON), 1) * step

    def _add_line(self, pieces: list[GlyphSpan], left: float, width: float) -> None:
        size, leading, baseline = self.size, self._leading, self.height + self._baseline
        if self._has_sizes and pieces:
            largest = max([piece.style.size for piece in pieces])
            leading, baseline = leading * largest, self.height + self._baseline * largest
        items: list[Item] = []
        links = []
        x, at, count = left, 0, len(pieces)
        while at < count:
            style, first_glyphs, text, advance, level = pieces[at]
            glyphs = [*first_glyphs]
            at += 1
            while at < count and style.icon is None:
                piece = pieces[at]
                if piece.style is not style or piece.level != level:
                    break
                glyphs += piece.glyphs
                text = piece.text + text if level & 1 else text + piece.text
                advance += piece.advance
                at += 1
            color = style.color or self._style.color
            run = Run(style.face.font, size * style.scale, x, baseline, tuple(glyphs), text, color)
            item = _styled(style, run)
            items.append(Group((item,), translate(0, -style.rise * size)) if style.rise else item)
            for drop in style.rules:
                thickness = _RULE * size * style.size
                rule = Box(x, baseline + drop * size - thickness / 2, advance * size, thickness)
                items.append(Shape(rectangle(rule), color))
            if style.link is not None:
                links.append((style.link, Box(x, self.height, advance * size, leading)))
            x += advance * size
        box = Box(left, self.height, width, leading)
        self.lines.append(Line(tuple(items), box, baseline, tuple(links)))
        self.height += leading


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


def _divide(
    words: list[Word],
    start: int,
    end: int,
    used: float,
    room: float,
    hyphenator: Hyphenator,
    shortest: int,
) -> tuple[int, float]:
    """Divide the word at which a filled line ends, in *words*. Return the new end and width."""
    at = start if used > room else end
    lead = sum([word.advance for word in words[start:at]])
    parts = hyphenator.divide(words[at], room - lead, shortest) if at < len(words) else None
    if parts is None:
        return end, used
    words[at : at + 1] = parts
    return at + 1, lead + parts[0].last_advance


def _count_lines(words: list[Word], room: float, hyphenator: Hyphenator | None) -> int:
    start = lines = 0
    while start < len(words):
        end, used = _fill(words, start, room)
        start = _divide(words, start, end, used, room, hyphenator, 0)[0] if hyphenator else end
        lines += 1
    return lines


def _with_marker(
    pieces: list[GlyphSpan],
    x: float,
    width: float,
    marker: Word,
    marker_width: float,
    size: float,
    rtl: bool,
) -> tuple[list[GlyphSpan], float, float]:
    """Put a list marker before a line. *marker_width* is in ems, and includes the gap."""
    *letters, gap = marker.pieces
    spare = marker_width - marker.advance
    space = gap.glyphs[-1]
    glyphs = (*gap.glyphs[:-1], space._replace(advance=space.advance + spare / gap.style.scale))
    padded = [*letters, gap._replace(glyphs=glyphs, advance=gap.advance + spare)]
    if rtl:
        mirrored = [piece._replace(glyphs=_rtl_marker(piece.glyphs)) for piece in reversed(padded)]
        return [*pieces, *mirrored], x, width + marker_width * size
    return [*padded, *pieces], x - marker_width * size, width + marker_width * size


def _rtl_marker(glyphs: tuple[Glyph, ...]) -> tuple[Glyph, ...]:
    """Turn "12. " into " .12"."""
    digits = tuple(glyph for glyph in glyphs if glyph.text.isdigit())
    return (*reversed(glyphs[len(digits) :]), *digits)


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
            glyph._replace(advance=glyph.advance + extra / piece.style.scale)
            if at in places
            else glyph
            for at, glyph in enumerate(piece.glyphs)
        )
        widened.append(piece._replace(glyphs=glyphs, advance=piece.advance + extra * len(places)))
    return widened, room


def _styled(style: RunStyle, run: Run) -> Item:
    """Return the icon, or the Run with the fake bold or italic that its style asks for."""
    if style.icon is not None:
        return style.icon.in_text(run.x, run.y, run.size, style.face.cap_height, run.color)
    if style.fake_bold:
        run = run._replace(outline=Stroke(run.color, _FAKE_BOLD * run.size, join="round"))
    return Group((run,), (1, 0, -_SKEW, 1, _SKEW * run.y, 0)) if style.fake_italic else run
