"""The `booklet:` section of cards.yaml."""

import posixpath
from typing import NamedTuple

from cardgen.diagnostics import Report, Where
from cardgen.frame.model import WHITE, Color, Size
from cardgen.frame.units import PT
from cardgen.layout.language.sources import builtin_name
from cardgen.layout.text import TextStyle
from cardgen.load.cards.sizes import read_size
from cardgen.load.nodes import Entries, Node
from cardgen.load.project import FileReference, Project
from cardgen.load.reader import Reader
from cardgen.load.section import Section, about, text_or_keys

KEYS = (
    "file",
    "cover",
    "back_cover",
    "accent",
    "paper",
    "ink",
    "title_font",
    "font",
    "font_size",
    "align",
    "size",
)

_INK = Color(0.12, 0.11, 0.10)
_SMALLEST_PAGE = 50.0


class BookletSettings(NamedTuple):
    """An accent of None, or a font without a name, is taken from the cards."""

    file: FileReference
    cover: FileReference | None
    back_cover: FileReference | None
    accent: Color | None
    paper: Color
    body: TextStyle
    title: TextStyle
    size: Size | None  # None means half of each paper.
    least_margin: float = 0.0  # A print shop may ask for this much beside the text.


def _read(node: Node | None, project: Project, report: Report) -> BookletSettings | None:
    if node is None:
        return None
    reader = Reader(report)
    keys = reader.entries(node, KEYS, ["file"]) if isinstance(node, Entries) else {"file": node}

    def named(key: str) -> FileReference | None:
        typed = reader.text(keys.get(key), "none")
        if typed in ("none", "false"):
            return None
        return FileReference(project.files.relative(typed, keys[key].where), keys[key].where)

    def place(key: str) -> Where | None:
        return keys[key].where if key in keys else None

    file = named("file")
    cover = (
        named("cover")
        if "cover" in keys
        else FileReference(builtin_name("default-cover"), node.where)
    )
    body = TextStyle(
        font=reader.text(keys.get("font"), ""),
        size=reader.length(keys.get("font_size"), 10 * PT, 6 * PT, 18 * PT),
        color=reader.color(keys.get("ink")) or _INK,
        line_height=1.3,
        where=place("font"),
    )
    if reader.choice(keys.get("align"), ("left", "justify"), "left") == "justify":
        body = body._replace(align="justify")
    title_font = reader.text(keys.get("title_font"), "")
    title = body._replace(font=title_font, align="left", where=place("title_font"))
    accent = reader.color(keys.get("accent"))
    paper = reader.color(keys.get("paper")) or WHITE
    size = _page_size(reader, keys.get("size"))
    if file is None:
        return None
    file = _translated(project, file)
    return BookletSettings(file, cover, named("back_cover"), accent, paper, body, title, size)


def _page_size(reader: Reader, node: Node | None) -> Size | None:
    size = read_size(reader, node)
    if node and size and min(size) < _SMALLEST_PAGE:
        reader.wrong(node, f"a page of {_SMALLEST_PAGE:g} mm or more a side", "Try a6 or poker.")
        return None
    return size


def _translated(project: Project, file: FileReference) -> FileReference:
    """Prefer rules.de.md to rules.md when the build is in German."""
    stem, suffix = posixpath.splitext(file.name)
    name = f"{stem}.{project.lang}{suffix}"
    if project.lang and project.files.exists(name):
        return file._replace(name=name)
    if project.lang in project.languages:
        project.table_notes.append(
            f"{file.name}: the '{project.lang}' edition prints these rules untranslated; "
            f"write {name} to translate them"
        )
    return file


SECTION = Section(
    "booklet", about("The rules: a Markdown file, or it and its look.", text_or_keys(KEYS)), _read
)
