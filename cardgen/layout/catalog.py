"""The layouts that a project names, each compiled once. A finished picture is a layout too."""

import posixpath
from collections.abc import Collection, Iterator

from cardgen.diagnostics import Report, Where
from cardgen.diagnostics.budget import Budget
from cardgen.layout.canvas import Canvas
from cardgen.layout.faults.unused_variables import report_unused_variables
from cardgen.layout.language.compiler import Compiler, Layout
from cardgen.layout.language.filters import layout_filters
from cardgen.layout.language.formulas import FormulaCompiler
from cardgen.layout.language.sources import LayoutFiles, builtin_name, is_builtin
from cardgen.layout.pictures import SUFFIXES, Pictures
from cardgen.layout.project_fields import project_fields
from cardgen.layout.text import Typesetter
from cardgen.load.cards.scope import deck_scope
from cardgen.load.files import is_address, split_part
from cardgen.load.nodes import Entries, Items, Node, Scalar
from cardgen.load.project import FileReference, Project

_COPY = ("number", "count", "position", "label")


class LayoutCatalog:
    def __init__(
        self,
        project: Project,
        pictures: Pictures,
        typesetter: Typesetter,
        budget: Budget,
        report: Report,
    ) -> None:
        self._project = project
        self._pictures = pictures
        self._report = report
        self._files = LayoutFiles(project.files, report)
        fields = project_fields(project)
        self._fields, self._frames_art = fields.fields, fields.frames_art
        filters = layout_filters(project, fields, typesetter.icons.for_words)
        self._formulas = FormulaCompiler(report, filters, self._fields, budget)
        self._by_file: dict[tuple[str, tuple[str, ...]], Layout | None] = {}
        self._by_reference: dict[tuple[FileReference, tuple[str, ...]], Layout | None] = {}

    def or_default(self, named: FileReference | None, default: str) -> FileReference:
        """Take the name `default` for whichever of cardgen's own layouts suits."""
        if named and posixpath.basename(named.name) != "default":
            return named
        if named and not is_builtin(self._files.find(*named) or ""):
            return named
        return FileReference(builtin_name(default), self._project.where)

    def layout(self, named: FileReference, extra: tuple[str, ...] | None = None) -> Layout | None:
        """Return a compiled layout: a card's, or with *extra* names one that stands alone."""
        names = ("card", "deck", "copy", "design") if extra is None else extra
        if (named, names) not in self._by_reference:
            found = None if is_picture(named) else self._files.find(*named)
            if found and (found, names) not in self._by_file:
                source = self._files.merged(found, named.where)
                if source and (variables := self._files.take_new_variables()):
                    report_unused_variables(variables, source, self._card_layouts, self._report)
                made = source and self._compile(source, named, names)
                self._by_file[found, names] = made and made._replace(look=self._files.look(found))
            self._by_reference[named, names] = self._by_file[found, names] if found else None
        return self._by_reference[named, names]

    def picture_layout(self, named: FileReference, canvas: Canvas) -> Layout | None:
        """Make a whole side of one picture, which holds its own bleed if it has that shape."""
        key = (named, (repr(canvas),))
        if key not in self._by_reference:
            picture = self._pictures.open(*named)
            box = canvas.area_of_shape(picture.width / picture.height) if picture else "trim"
            self._by_reference[key] = self._compile(_one_picture(named, box), named, ())
        return self._by_reference[key]

    def _card_layouts(self) -> Iterator[Entries]:
        """Yield every layout that a card names. Their faults are reported when they are used."""
        files = LayoutFiles(self._project.files, Report())
        every = (named for card in self._project.cards for named in (card.layout, card.back))
        for named in {named.name: named for named in every if named}.values():
            found = None if is_picture(named) or is_address(named.name) else files.find(*named)
            if found and (source := files.merged(found, named.where)):
                yield source

    def _compile(self, source: Entries, named: FileReference, names: Collection[str]) -> Layout:
        project = self._project
        some_deck = next(iter(project.decks.values()), None)
        keys: dict[str, Collection[str] | None] = {
            "card": self._fields,
            "deck": [*deck_scope(some_deck)] if some_deck and "copy" in names else None,
            "copy": _COPY,
            "design": ("number", "count"),
        }
        roots = {name: keys.get(name) for name in names}
        roots |= {"game": {"title", *project.game}, "lists": project.lists, "size": Canvas._fields}
        art = _art_options(source.where) if self._frames_art else {}
        return Compiler(source, named.where, self._formulas, art, self._report).layout(roots)


def is_picture(named: FileReference) -> bool:
    return split_part(named.name)[0].lower().endswith(SUFFIXES)


def _art_options(where: Where) -> dict[str, Node]:
    """Return the options by which a card's own columns pan and zoom its art, in any layout."""

    def column(role: str) -> Scalar:
        return Scalar(f"{{{{ card | role('{role}') }}}}", where, False)

    return {"zoom": column("art_zoom"), "pan": Items([column("art_x"), column("art_y")], where)}


def _one_picture(named: FileReference, box: str) -> Entries:
    def entries(**nodes: Node) -> Entries:
        return Entries(nodes, named.where, dict.fromkeys(nodes, named.where))

    near = posixpath.dirname(named.where.file)
    path = posixpath.relpath(named.name, near) if near else named.name
    # As an expression's string, a file's name stays a name even when it holds braces.
    source = "{{ " + repr(path) + " }}" if "{" in path else path
    options = {"type": "image", "box": box, "src": source}
    picture = entries(**{key: Scalar(text, named.where, False) for key, text in options.items()})
    return entries(elements=entries(picture=picture))
