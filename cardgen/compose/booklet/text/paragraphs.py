"""Sets headings, paragraphs, lists, notes and pictures one under the other, as slices."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from cardgen.compose.booklet.blocks import registry
from cardgen.compose.booklet.blocks.request import parse_width
from cardgen.compose.booklet.context import Context
from cardgen.compose.booklet.figures import figure, ornament, picture_slice
from cardgen.compose.booklet.slices import (
    BAD_BREAK,
    GOOD_BREAK,
    NO_BREAK,
    POOR_BREAK,
    Heading,
    Panel,
    PanelPart,
    Slice,
    as_slice,
    kept_together,
    lines_of,
    overlaid,
    shifted,
    spaced,
    total_height,
)
from cardgen.compose.booklet.text import markdown
from cardgen.compose.booklet.text.inline import open_picture, read_inline
from cardgen.compose.booklet.text.tables import Align, Row, table
from cardgen.frame.geometry import ellipse, polyline, rectangle
from cardgen.frame.model import Box, Image, Shape
from cardgen.frame.units import INCH
from cardgen.layout.text import RichText, TextStyle

_ALIGNS: dict[object, Align] = {"text-align:center": "center", "text-align:right": "right"}
_NOTE_PADDING = 2.2
_SHORT_NOTE = 42.0  # A shorter note stays on one page if it can.
_LINES_UNDER_HEADING = 3
_PICTURE_GAP = 3.0
_SCREEN_DPI = 96


class TextColumn(NamedTuple):
    """The column that blocks are set in."""

    width: float
    style: TextStyle
    gap: float
    depth: int = 0


def line_of(node: SyntaxTreeNode) -> int:
    while node.map is None and node.parent is not None:
        node = node.parent
    return node.map[0] if node.map else 0


class BlockSetter:
    def __init__(self, context: Context, headings: dict[SyntaxTreeNode, Heading]) -> None:
        self._context, self._theme, self._headings = context, context.theme, headings
        self._settled: dict[SyntaxTreeNode, list[Slice]] = {}  # These blocks quote no page number.

    def set(self, nodes: Sequence[SyntaxTreeNode], column: TextColumn) -> list[Slice]:
        pieces: list[Slice] = []
        for done, node in enumerate(nodes):
            if node.level == 0:
                self._context.job.progress.step("booklet", done, len(nodes))
            if node.level == 0 and node in self._headings:
                self._context.section = self._headings[node].title
            quoted = len(self._context.quoted_pages)
            block = self._settled[node] if node in self._settled else self._block(node, column)
            if len(self._context.quoted_pages) == quoted:
                self._settled[node] = block
            pieces += block
        for index, piece in enumerate(pieces):
            if piece.heading is not None:
                self._keep_with_heading(pieces, index)
            elif piece.floats and index and pieces[index - 1].keep == BAD_BREAK:
                pieces[index] = piece._replace(floats=0)  # The text before it ends in a colon.
        return pieces

    def _keep_with_heading(self, pieces: list[Slice], heading: int) -> None:
        """Keep the first few lines of a section with its heading."""
        height = 0.0
        for index in range(heading + 1, min(heading + _LINES_UNDER_HEADING + 1, len(pieces))):
            piece = pieces[index]
            if piece.heading or height > self._theme.leading * (_LINES_UNDER_HEADING - 0.5):
                return
            pieces[index] = piece._replace(cost=max(piece.cost, BAD_BREAK))
            height += piece.height

    def _block(self, node: SyntaxTreeNode, column: TextColumn) -> list[Slice]:
        if node.level >= markdown.MAX_NESTING:
            message = "lists and notes are nested too deeply here"
            self._context.report.add(
                "limit", self._context.place(line_of(node)), message, "Flatten them."
            )
            return []
        match node.type:
            case "heading":
                return self._heading(node, column)
            case "paragraph":
                return self._paragraph(node, column)
            case "bullet_list" | "ordered_list":
                return self._list(node, column)
            case "blockquote":
                return self._note(node, column)
            case "table":
                return self._table(node, column)
            case "hr":
                mark = ornament(column.width / 2, 1, column.width * 0.15, self._theme.rule)
                return spaced([Slice(2, mark, cost=BAD_BREAK)], column.gap * 2, column.gap * 2)
            case "html_block":
                return self._after_comment(node, column)
            case "fence" if registry.is_block(self._context, node.info, line_of(node)):
                return registry.draw(
                    self._context, node.info, node.content, line_of(node), column.width
                )
            case _:
                return self._code(node, column)

    def _heading(self, node: SyntaxTreeNode, column: TextColumn) -> list[Slice]:
        theme, heading = self._theme, self._headings[node]
        level = min(heading.level, len(theme.headings) - 1)
        rich = read_inline(self._context, node.children[0].children, line_of(node), keywords=False)
        piece = as_slice(self._context.set(rich, theme.headings[level], column.width))
        if level == 0:
            y = piece.height + 0.9
            rule = Shape(polyline([(0, y), (column.width, y)]), stroke=theme.rule)
            piece = piece._replace(height=y + 1.2, items=(*piece.items, rule))
        return [
            piece._replace(
                before=theme.leading * (1.7, 0.95, 0.7, 0.55)[level],
                cost=GOOD_BREAK / (1, 3, 6, 9)[level],
                keep=NO_BREAK,
                heading=heading,
                anchors=(heading.anchor,),
            )
        ]

    def _paragraph(self, node: SyntaxTreeNode, column: TextColumn) -> list[Slice]:
        """Set text. A line that holds only pictures is a figure, wherever it stands."""
        lines: list[list[SyntaxTreeNode]] = [[]]
        for child in node.children[0].children:
            lines[-1].append(child)
            if child.type in ("softbreak", "hardbreak"):
                lines.append([])
        pieces, number = [], line_of(node)
        for pictures, group in groupby(lines, key=_only_pictures):
            part = list(group)
            children = [child for line in part for child in line]
            if pictures:
                pieces += self._pictures([c for c in children if c.type == "image"], number, column)
            else:
                pieces += self._text(read_inline(self._context, children, number), column)
            number += len(part)
        return pieces

    def _text(self, rich: RichText, column: TextColumn) -> list[Slice]:
        pieces = lines_of(self._context.set(rich, column.style, column.width))
        if pieces and rich.paragraphs[-1].spans[-1].text.rstrip().endswith(":"):
            pieces[-1] = pieces[-1]._replace(keep=BAD_BREAK)
        return spaced(pieces, column.gap)

    def _pictures(self, images: list[SyntaxTreeNode], line: int, column: TextColumn) -> list[Slice]:
        context = self._context
        share = max((column.width + _PICTURE_GAP) / len(images) - _PICTURE_GAP, 1)
        cells = [self._picture(image, line, column.width, share) for image in images]
        texts = [read_inline(context, image.children, line) for image in images]
        x = (column.width + _PICTURE_GAP - sum(width + _PICTURE_GAP for _, width in cells)) / 2
        tallest = max(drawn.height for drawn, _ in cells)
        row, captions = [], []
        for (drawn, width), text in zip(cells, texts, strict=True):
            row.append(shifted(drawn, x, tallest - drawn.height))
            if len(cells) > 1:
                below = as_slice(context.set(text, self._theme.caption, share))
                captions.append(shifted(below, x + (width - share) / 2, tallest + column.gap))
            x += width + _PICTURE_GAP
        piece = picture_slice(context, overlaid(row + captions), column.width)
        return figure(context, [piece], texts[0] if len(cells) == 1 else None, column.width)

    def _picture(
        self, image: SyntaxTreeNode, line: int, full_width: float, room: float
    ) -> tuple[Slice, float]:
        """Return it with its width. One that is missing leaves a marked gap, for --draft."""
        asked = parse_width(str(image.attrs.get("title", "")), full_width)
        if picture := open_picture(self._context, image, line):
            width = min(asked or picture.width * INCH / _SCREEN_DPI, room)
            box = Box(0, 0, width, width * picture.height / picture.width)
            return Slice(box.height, (Image(picture, box),)), width
        width = min(asked or room / 2, room)
        box, theme = Box(0, 0, width, width * 0.6), self._theme
        words = self._context.typesetter.label(
            self._context.project.words("missing_art"), width / 2, box.height / 2, theme.caption
        )
        edge = Shape(rectangle(box), stroke=theme.rule._replace(dash=(1.2, 0.8)))
        return Slice(box.height, (edge, *words)), width

    def _list(self, node: SyntaxTreeNode, column: TextColumn) -> list[Slice]:
        first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
        figures = len(str((first or 0) + len(node.children) - 1)) if first is not None else 1
        indent = column.style.size * (0.9 + 0.5 * figures)
        gap = self._theme.gap * 0.4
        inner = TextColumn(column.width - indent, column.style, gap, column.depth + 1)
        pieces = []
        for index, item in enumerate(node.children):
            lines = [shifted(piece, indent) for piece in self.set(item.children, inner)]
            lines = [piece._replace(floats=0) for piece in lines] or [Slice(self._theme.leading)]
            marker = self._marker(None if first is None else first + index, indent, column)
            alone = index in (1, len(node.children) - 1)
            items = (*marker.items, *lines[0].items)
            lines[0] = lines[0]._replace(items=items, before=gap, cost=POOR_BREAK * alone)
            pieces += lines
        return spaced(pieces, max(column.gap * 0.7, gap))

    def _marker(self, number: int | None, indent: float, column: TextColumn) -> Slice:
        style, accent = column.style, self._theme.accent
        if number is not None:
            rich = self._context.typesetter.literal(f"{number}.", self._context.place(0))
            style = style._replace(weight=700, color=accent, align="right")
            return as_slice(self._context.typesetter.set(rich, style, indent - style.size * 0.45))
        x, y = indent * 0.38, style.size * (style.line_height / 2 + 0.06)
        if column.depth % 2:
            dash = polyline([(x - style.size * 0.2, y), (x + style.size * 0.2, y)])
            return Slice(0, (Shape(dash, stroke=self._theme.rule),))
        return Slice(0, (Shape(ellipse(Box(x, y, 0, 0).grown(style.size * 0.15)), accent),))

    def _note(self, node: SyntaxTreeNode, column: TextColumn) -> list[Slice]:
        inner = TextColumn(_inside_panel(column.width), self._theme.note, self._theme.gap * 0.8)
        panel = Panel(self._theme.tint, self._theme.accent, _NOTE_PADDING)
        return self._on_panel(self.set(node.children, inner), panel, column)

    def _code(self, node: SyntaxTreeNode, column: TextColumn) -> list[Slice]:
        text = node.content.rstrip("\n").expandtabs(4).replace("\n\n", "\n \n")
        rich = self._context.typesetter.literal(text, self._context.place(line_of(node)))
        pieces = lines_of(self._context.set(rich, self._theme.small, _inside_panel(column.width)))
        return self._on_panel(pieces, Panel(self._theme.tint, None, _NOTE_PADDING), column)

    def _on_panel(self, pieces: list[Slice], panel: Panel, column: TextColumn) -> list[Slice]:
        if not pieces:
            return []
        pieces = [shifted(piece, panel.padding * 1.7) for piece in pieces]
        pieces[0] = shifted(pieces[0], 0, panel.padding)
        pieces[-1] = pieces[-1]._replace(height=pieces[-1].height + panel.padding, after=0)
        part, last = PanelPart(panel, 0, column.width), len(pieces) - 1
        for index, piece in enumerate(pieces):
            own = part._replace(
                top=0 if index == 0 else None, bottom=piece.height if index == last else None
            )
            header = piece.header and piece.header._replace(panels=(part,))
            pieces[index] = piece._replace(panels=(own, *piece.panels), header=header, floats=0)
        short = total_height(pieces) < _SHORT_NOTE
        pieces = kept_together(pieces, BAD_BREAK * 2 if short else POOR_BREAK * 3)
        return spaced(pieces, self._theme.gap * 1.5, self._theme.gap * 1.5)

    def _table(self, node: SyntaxTreeNode, column: TextColumn) -> list[Slice]:
        context, rows = self._context, []
        lines = [row for part in node.children for row in part.children]
        aligns = [_ALIGNS.get(cell.attrs.get("style"), "left") for cell in lines[0].children]
        for index, row in enumerate(lines):
            line = line_of(row)
            if index and (typed := markdown.cells_typed(context.lines[line])) > len(aligns):
                message = f"this row has {typed} cells, but its table has {len(aligns)} columns"
                hint = "Add a column to the header, or write \\| for a bar within a cell."
                context.report.add("syntax", context.place(line), message, hint)
            cells = [cell.children[0].children for cell in row.children]
            rows.append(
                Row([read_inline(context, cell, line, keywords=index > 0) for cell in cells])
            )
        head = rows[0] if any(cell.paragraphs for cell in rows[0].cells) else None
        return table(context, head, rows[1:], aligns, column.width)

    def _after_comment(self, node: SyntaxTreeNode, column: TextColumn) -> list[Slice]:
        comment, closed, rest = node.content.partition("-->")
        if not closed:
            where = self._context.place(line_of(node), "<!--")
            self._context.report.add("syntax", where, "this comment never ends", "End it with -->.")
        line = line_of(node) + comment.count("\n")
        return self._text(read_inline(self._context, markdown.parse_inline(rest), line), column)


def _inside_panel(width: float) -> float:
    return width - _NOTE_PADDING * 3


def _only_pictures(line: list[SyntaxTreeNode]) -> bool:
    kinds = {node.type for node in line if node.type != "text" or node.content.strip()}
    return kinds - {"softbreak", "hardbreak"} == {"image"}
