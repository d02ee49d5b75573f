"""A project around the user's spreadsheet.

Each guess is tried out before it is written: the project must give the cards that the bare
spreadsheet gave, value for value.
"""

import posixpath
import tempfile
from collections.abc import Iterator
from pathlib import Path

from cardgen.diagnostics import Diagnostic, Report
from cardgen.layout.faces import Faces
from cardgen.layout.language.sources import BUILTINS
from cardgen.layout.pictures import SUFFIXES
from cardgen.load.files import split_part
from cardgen.load.names import numbered
from cardgen.load.project import Card, Project, Value
from cardgen.load.source import ProjectSource
from cardgen.pipeline import load
from cardgen.workflow.init import Contents, InitError, SpreadsheetError, with_schemas, write_new
from cardgen.workflow.init.field_types import FieldKind, guess_kinds
from cardgen.workflow.init.project_text import layout_texts, project_text

_MAX_TYPES = 40  # With more values than this, the Type column is taken for free text.


def project_from_spreadsheet(
    source: ProjectSource, for_editor: bool = False
) -> tuple[Contents, list[str], list[Diagnostic]]:
    """Return the new project's files, and what to tell of how the spreadsheet was read.

    The editor copies a look when it is first changed, so its project has no layouts. It has no
    types either, since they would take a text editor to admit a new column.
    """
    sheet, report = source.path, Report()
    bare = load(source, report)
    if any(f.severity == "error" and f not in bare.row_errors for f in report.entries):
        raise SpreadsheetError(report.diagnostics())
    versions = [bare, *(load(source._replace(lang=lang), Report()) for lang in bare.languages)]
    name = sheet.name
    if name.lower() in ("cards.yaml", "cards.yml"):
        name = "card-list.yaml"
    copied: Contents = {name: sheet, **_named_files(versions)}
    stems = () if for_editor else ("card", "plain")
    layouts = [_free_name(f"layouts/{stem}", copied) for stem in stems]
    with tempfile.TemporaryDirectory() as scratch:
        # Pictures are found by their names, so an empty file can stand for all but faces.
        empty = dict.fromkeys((each for each in copied if each.lower().endswith(SUFFIXES)), b"")
        write_new(Path(scratch), copied if bare.finished else empty | {name: sheet})
        trial = _Trial(versions, Path(scratch), name, layouts)
        kinds = trial.choose_kinds(declares_types=not for_editor)
        texts = (trial.text, *(layout_texts(bare, kinds) if layouts else ()))
        names = ("cards.yaml", *layouts)
        own: Contents = {name: text.encode() for name, text in zip(names, texts, strict=True)}
        return copied | with_schemas(own, trial.folder), bare.notes, report.diagnostics()


class _Trial:
    """Tries out a cards.yaml. *versions* holds the bare spreadsheet, then its translations."""

    def __init__(
        self, versions: list[Project], folder: Path, name: str, layouts: list[str]
    ) -> None:
        self._bare, self._versions = versions[0], versions
        self._name, self._layouts = name, layouts
        self.folder, self.text = folder, ""

    def choose_kinds(self, declares_types: bool) -> dict[str, FieldKind]:
        """Put the strictest cards.yaml that works in `text`, and return its field kinds."""
        forms = [True, False] if len(self._bare.decks) == len(self._bare.readings) == 1 else [False]
        as_deck = next((form for form in forms if self._changed_fields({}, form) == set()), None)
        if as_deck is None or self._bare.sections or self._bare.types or self._bare.lists:
            raise InitError(
                f"{self._bare.where.file} is a project already. Copy its folder instead."
            )
        kinds = guess_kinds(self._bare)
        if declares_types and len({card.type for card in self._bare.cards}) <= _MAX_TYPES:
            if changed := self._changed_fields(kinds, as_deck):
                kinds = {name: "any" if name in changed else kind for name, kind in kinds.items()}
            if changed == set() or self._changed_fields(kinds, as_deck) == set():
                return kinds
        self._changed_fields({}, as_deck)
        return {}

    def _changed_fields(self, kinds: dict[str, FieldKind], as_deck: bool) -> set[str] | None:
        """Return the fields that would print differently, or None if the project differs more."""
        self.text = project_text(self._bare, self._name, kinds, self._layouts, as_deck)
        (self.folder / "cards.yaml").write_bytes(self.text.encode())
        changed: set[str] = set()
        for bare in self._versions:
            report = Report()
            cards = load(ProjectSource(self.folder, lang=bare.lang), report).cards
            if len(cards) != len(bare.cards):
                return None
            for old, new in zip(bare.cards, cards, strict=True):
                if (old.size, old.shape, _own_back(old)) != (new.size, new.shape, _own_back(new)):
                    return None
                names = (old.keys() | new.keys()) - {"deck"}
                changed |= {n for n in names if _printed(old.get(n)) != _printed(new.get(n))}
            if report.error_count > len(bare.row_errors) and not changed:
                return None
        return changed


def _own_back(card: Card) -> bool:
    return card.back is not None and card.back.name.strip("<>") not in BUILTINS


def _printed(value: Value) -> object:
    if isinstance(value, list):
        return [_printed(item) for item in value] or ""
    return "" if value is None else str(value)


def _named_files(versions: list[Project]) -> Contents:
    """Return the pictures that cells name, and the layouts, backs and fonts that the cards use."""
    bare, files = versions[0], versions[0].files
    faces = Faces(bare, Report())
    for card in bare.cards[:1] + [card for card in bare.cards if card.layout or card.back]:
        faces.face(card)
        faces.back(card)
    names = {files.name(path) for path, known in files.seen.items() if known and path.is_file()}
    cards = [card for version in versions for card in version.cards]
    names |= {name for card in cards for name in _pictures(list(card.fields.values()))}
    found = {name: files.locate(name) for name in sorted(names - {bare.where.file})}
    return {
        name: path
        for name, path in found.items()
        if path and files.exists(name) and not name.startswith(("/", "../")) and ":" not in name
    }


def _pictures(value: Value) -> Iterator[str]:
    if isinstance(value, str) and (file := split_part(value)[0]).lower().endswith(SUFFIXES):
        yield posixpath.normpath(file.replace("\\", "/"))
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _pictures(item)


def _free_name(stem: str, taken: Contents) -> str:
    names = (f"{name}.yaml" for name in numbered(stem))
    return next(name for name in names if name not in taken)
