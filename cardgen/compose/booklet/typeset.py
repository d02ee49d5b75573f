"""Reads the Markdown file and sets it in pages, which are the same for every paper."""

from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from cardgen.compose.booklet.blocks.contents import contents
from cardgen.compose.booklet.blocks.request import Request
from cardgen.compose.booklet.context import Context
from cardgen.compose.booklet.pages.breaks import PageBreaker
from cardgen.compose.booklet.pages.placement import TextPage, place_pages
from cardgen.compose.booklet.settings import SECTION, BookletSettings
from cardgen.compose.booklet.slices import NO_BREAK, Heading, Slice, as_slice, lines_of
from cardgen.compose.booklet.text import markdown
from cardgen.compose.booklet.text.inline import read_inline, words_of
from cardgen.compose.booklet.text.paragraphs import BlockSetter, TextColumn, line_of
from cardgen.compose.booklet.theme import Theme
from cardgen.compose.job import Job
from cardgen.diagnostics import Where
from cardgen.diagnostics.budget import LimitError
from cardgen.frame.digests import Digests
from cardgen.layout.icons.credits import credit_lines
from cardgen.load.encoding import read_text
from cardgen.load.names import slug

_PASSES = 5


class Book(NamedTuple):
    context: Context
    settings: BookletSettings
    title: str  # This is the Markdown file's title, if it has one.
    text_pages: list[TextPage]
    digests: Digests  # All papers share these, since they have the same items.


def typeset_book(job: Job, settings: BookletSettings | None = None) -> Book | None:
    """*settings* take the place of the project's own."""
    settings = settings or SECTION.of(job.project, job.report)
    source = _read(job, settings) if settings else None
    if settings is None or source is None:
        return None
    context = Context(job, Theme(job, settings), settings.file.name, source)
    try:
        return _book(context, settings, markdown.parse(source))
    except LimitError as error:
        job.report.add("limit", error.where, error.message, "List fewer cards, or list them once.")
        return None


def _book(context: Context, settings: BookletSettings, nodes: list[SyntaxTreeNode]) -> Book:
    title = _take_title(context, nodes)
    headings = _outline(context, nodes)
    context.headings = {heading.anchor: heading for heading in headings.values()}
    context.outlined = True
    first = 2 if settings.cover else 1
    setter = BlockSetter(context, headings)
    breaker = PageBreaker(
        context.theme.text.height, bool(settings.cover) + bool(settings.back_cover)
    )
    # A page number in running text can move a line, and so change itself.
    for _ in range(_PASSES):
        pages = breaker.pages(_slices(context, nodes, setter, "" if settings.cover else title))
        numbers = {
            anchor: number
            for number, page in enumerate(pages, first)
            for piece in page.slices
            for anchor in piece.anchors
        }
        settled = all(numbers.get(a) == context.page_numbers.get(a) for a in context.quoted_pages)
        context.page_numbers = numbers
        if settled:
            break
    return Book(context, settings, title, place_pages(context, pages, first), Digests())


def _read(job: Job, settings: BookletSettings) -> str | None:
    files, (name, where) = job.project.files, settings.file
    path = files.find(name, where, job.report)
    source = None if path is None else read_text(files, path, where, job.report)
    if source is not None and len(source) > markdown.MAX_CHARACTERS:
        message = f"a booklet can have {markdown.MAX_CHARACTERS:,} characters"
        job.report.add("limit", Where(name, 1, 1), message, "Shorten it.")
        return None
    return source


def _words(context: Context, heading: SyntaxTreeNode) -> str:
    return words_of(read_inline(context, heading.children[0].children, line_of(heading), False))


def _take_title(context: Context, nodes: list[SyntaxTreeNode]) -> str:
    """Remove and return the file's title: its only `#` heading, if that comes before the others."""
    shown = [node for node in nodes if node.type != "html_block"]
    tops = [node for node in shown if node.tag == "h1"]
    if len(tops) != 1 or tops[0] is not shown[0]:
        return ""
    nodes.remove(tops[0])
    return _words(context, tops[0])


def _outline(context: Context, nodes: list[SyntaxTreeNode]) -> dict[SyntaxTreeNode, Heading]:
    found = [inner for node in nodes for inner in node.walk() if inner.type == "heading"]
    tags = sorted({node.tag for node in found})
    headings, taken = {}, dict[str, int]()
    for node in found:
        title = _words(context, node)
        anchor = base = slug(title, "section")
        while anchor in taken:  # Repeated headings are numbered as on GitHub.
            taken[base] += 1
            anchor = f"{base}-{taken[base]}"
        taken[anchor] = 0
        # A heading within a note is that note's own, and no part of the outline.
        level = tags.index(node.tag)
        headings[node] = Heading(title, max(level, 2) if node.level else level, anchor)
    return headings


def _slices(
    context: Context, nodes: list[SyntaxTreeNode], setter: BlockSetter, title: str
) -> list[Slice]:
    theme, where = context.theme, context.place(0)
    context.section = ""
    slices = setter.set(nodes, TextColumn(theme.text.width, theme.body, theme.gap))
    fences = markdown.block_names(nodes)
    if "contents" not in fences and sum(h.level < 2 for h in context.headings.values()) > 1:
        slices = contents(Request(context, {}, where, theme.text.width)) + slices
    if title:
        style = theme.title._replace(size=theme.body.size * 2.6)
        block = context.set(context.typesetter.literal(title, where), style, theme.text.width)
        slices.insert(0, as_slice(block)._replace(after=theme.leading, keep=NO_BREAK))
    return _with_page_breaks(slices + _credits(context)) or [Slice(0)]


def _credits(context: Context) -> list[Slice]:
    """End the text with the makers of the icons that it and the cards use."""
    theme, lines = context.theme, credit_lines(context.typesetter.icons, context.project.words)
    if not lines:
        return []
    style = theme.label._replace(align="left", color=theme.muted, paragraph_spacing=0.3)
    rich = context.typesetter.literal("\n".join(lines), context.project.where)
    first, *rest = lines_of(context.set(rich, style, theme.text.width))
    return [first._replace(before=theme.leading * 1.5), *rest]


def _with_page_breaks(slices: list[Slice]) -> list[Slice]:
    """Hand each page break to the slice after it, so that none can make an empty page."""
    kept, pending = [], False
    for piece in slices:
        if not piece.new_page:
            kept.append(piece._replace(new_page=True) if pending else piece)
        pending = piece.new_page
    return kept
