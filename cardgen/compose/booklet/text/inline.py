"""Turns the inside of a Markdown paragraph into spans, checking every reference in it."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from cardgen.compose.booklet.context import Context, card_anchor, rich_text
from cardgen.compose.booklet.text import markdown
from cardgen.compose.booklet.theme import STRONG
from cardgen.diagnostics import Where
from cardgen.frame.model import Picture
from cardgen.layout.text import RichText, tags
from cardgen.layout.text.markup import cleaned
from cardgen.layout.text.model import PLAIN, Mark, Span
from cardgen.layout.text.quotes import Quoter
from cardgen.load.files import is_address
from cardgen.load.names import slug

_ICON_LIKE = re.compile(r"[^\W\d][\w-]*")
_LINE_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_PARAGRAPH = re.compile(r"</?p>", re.IGNORECASE)
_NO_BREAK_SPACE = "\u00a0"


def read_inline(
    context: Context, nodes: Sequence[SyntaxTreeNode], line: int, keywords: bool = True
) -> RichText:
    """*line* counts from 0, as the parser does."""
    reader = _Reader(context, line, keywords)
    reader.read(nodes, PLAIN)
    return rich_text(reader.finished(), context.place(line))


def read_string(context: Context, text: str, where: Where, keywords: bool = True) -> RichText:
    """Read a caption or a callout, which may hold all that a paragraph may."""
    return read_inline(context, markdown.parse_inline(text), (where.line or 1) - 1, keywords)


def words_of(rich: RichText) -> str:
    lines = ("".join(span.text for span in p.spans if not span.icon) for p in rich.paragraphs)
    return " ".join(" ".join(lines).split())


def open_picture(context: Context, image: SyntaxTreeNode, line: int) -> Picture | None:
    typed = str(image.attrs["src"])
    where, files = context.place(line, typed), context.project.files
    name = typed if is_address(typed) else files.relative(typed, where)
    if "%" in name and not files.exists(name):
        name = unquote(name)
    return context.job.faces.pictures.open(name, where)


class _Reader:
    def __init__(self, context: Context, line: int, keywords: bool) -> None:
        self._context, self._line, self._keywords = context, line, keywords
        self._spans: list[Span] = []
        self._pending: list[str] = []  # Text is joined first, since a keyword may span lines.
        self._mark = PLAIN
        self._open_tags: list[tuple[str, Mark | None]] = []
        self._tagged = PLAIN  # This is what the open tags add to every span.

    def finished(self) -> list[Span]:
        self._flush()
        spans, typesetter = tuple(self._spans), self._context.typesetter
        if self._keywords:
            spans = typesetter.parser.rules.styled(spans)
        if typesetter.settings.quotes:
            spans = Quoter(typesetter.settings.language).curled(spans)
        return list(spans)

    def read(self, nodes: Sequence[SyntaxTreeNode], mark: Mark) -> None:
        for node in nodes:
            self._node(node, mark)

    def _node(self, node: SyntaxTreeNode, mark: Mark) -> None:
        match node.type:
            case "softbreak" | "hardbreak":
                self._line += 1
                if node.type == "softbreak":
                    self._text(" ", mark)
                else:
                    self._add(Span("\n"))
            case "strong":
                self.read(node.children, mark._replace(bold=True))
            case "em":
                self.read(node.children, mark._replace(italic=True))
            case "code_inline":
                code = mark._replace(color=self._context.theme.muted, weight=STRONG, verbatim=True)
                self._add(Span(cleaned(node.content), code))
            case "link":
                self._link(node, mark)
            case "image":
                if picture := open_picture(self._context, node, self._line):
                    self._add(Span(self._context.typesetter.icons.add(picture), mark, icon=True))
            case "expression" | "card" | "name":
                self._addition(node, mark, self._context.place(self._line, node.markup))
                self._line += node.markup.count("\n")
            case "html_inline" if _LINE_BREAK.fullmatch(node.content):
                self._add(Span("\n"))
            case "html_inline" if node.content.startswith("<!--"):
                self._line += node.content.count("\n")
            case "html_inline" if self._read_tag(node.content):
                pass
            case _:
                self._text(node.content, mark)

    def _read_tag(self, tag: str) -> bool:
        """Follow a tag such as <u>, as on cards. Return False if it is to print as typed."""
        typesetter = self._context.typesetter
        if not typesetter.settings.is_on:
            typesetter.parser.suggestion.look_at(tag, self._context.place(self._line, tag))
            return False
        if _PARAGRAPH.fullmatch(tag):
            self._add(Span("\n"))
            return True
        where = self._context.place(self._line, tag)
        add = self._context.report.add
        mark = tags.mark_of(tag, self._open_tags, lambda _, code, *words: add(code, where, *words))
        if mark is not None:
            self._flush()
            self._tagged = mark
            if mark.font:
                typesetter.parser.fonts.setdefault(mark.font, where)
        return mark is not None

    def _addition(self, node: SyntaxTreeNode, mark: Mark, where: Where) -> None:
        context, typed = self._context, node.content
        if node.type == "expression":
            self._card_text(
                context.project.words.printed(context.evaluate(typed, where)), mark, where
            )
        elif node.type == "card":
            reference, _, words = typed.partition("|")
            card = context.find(reference, where, by_name=True)
            name = " ".join(words.split()) or (card.name if card else reference)
            link = card_anchor(card) if card else None
            named = mark._replace(weight=STRONG, color=context.theme.accent, link=link)
            self._add(Span(context.typesetter.plain(name, card).replace("\n", " "), named))
        elif context.typesetter.icons.in_text(typed):
            self._add(Span(typed, mark, icon=True))
        elif typed.startswith(("game.", "card.")):
            self._card_text(node.markup, mark, where)
        else:
            if _ICON_LIKE.fullmatch(typed):
                otherwise = "Declare it under 'icons:', or write \\{ to print a brace."
                hint = context.typesetter.icons.hint(typed, in_text=True) or otherwise
                if typed in context.typesetter.icons:
                    hint = "Add the line 'rich_text: true' to cards.yaml, or use 'icons:'."
                context.report.add("broken-reference", where, f"there is no icon '{typed}'", hint)
            self._text(node.markup, mark)

    def _card_text(self, text: str, around: Mark, where: Where) -> None:
        for index, paragraph in enumerate(self._context.card_text(text, where).paragraphs):
            if index:
                self._add(Span("\n"))
            if paragraph.marker:
                self._add(Span(f"{paragraph.marker} ", around))
            for words, own, is_icon in paragraph.spans:
                self._add(Span(words, own.within(around), is_icon))

    def _link(self, node: SyntaxTreeNode, mark: Mark) -> None:
        context, target = self._context, str(node.attrs["href"])
        shown = "".join(child.content for child in node.walk() if child.type == "text").strip()
        if not target.startswith("#"):
            self.read(node.children, mark)
            # On paper, only an address that is spelled out can be followed.
            if is_address(target) and shown not in (target, target.partition("//")[2]):
                self._add(Span(f" ({target})", mark._replace(color=context.theme.muted)))
            return
        anchor = slug(unquote(target), "section")
        if context.outlined and anchor not in context.headings:
            hint = context.speller.hint(
                anchor, context.headings, "Link to a heading, as #its-words."
            )
            message = f"there is no heading '{target}'"
            context.report.add("broken-reference", context.place(self._line, target), message, hint)
        linked = mark._replace(color=context.theme.accent, link=anchor)
        self.read(node.children, linked)
        if node.attrs.get("title") == "page":
            number, gap = context.page_of(anchor), _NO_BREAK_SPACE * bool(node.children)
            words = context.project.words
            endings = ("page", "p.", words("page").lower(), words("page_short").lower())
            bare = not node.children or shown.lower().rpartition(" ")[2] in endings
            self._text(gap + number if bare else f" {words('see_page', n=number)}", linked)

    def _text(self, text: str, mark: Mark) -> None:
        if mark != self._mark:
            self._flush()
        self._mark = mark
        self._pending.append(text)

    def _add(self, span: Span) -> None:
        self._flush()
        self._spans.append(span._replace(mark=span.mark.within(self._tagged)))

    def _flush(self) -> None:
        if text := cleaned("".join(self._pending)).replace("\n", " "):
            spans = (Span(text, self._mark.within(self._tagged)),)
            self._spans += (
                self._context.typesetter.parser.keywords.styled(spans) if self._keywords else spans
            )
        self._pending = []
