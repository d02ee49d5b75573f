"""Loads cards.yaml, or a bare data file, into a Project."""

import gc
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast, get_args

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.diagnostics.report import Damage
from cardgen.load import text_settings
from cardgen.load.cards.builder import CardBuilder
from cardgen.load.cards.drafts import DraftDeck, DraftMaker
from cardgen.load.cards.fields import CardType, read_fields
from cardgen.load.cards.settings import SETTING_KEYS, read_ignore, read_settings
from cardgen.load.cards.sound_rows import find_unsound_rows
from cardgen.load.cards.sources import DATA_SUFFIXES, CardSources
from cardgen.load.cards.tables import split_decks
from cardgen.load.cards.translations import translated, translations
from cardgen.load.cards.values import untyped
from cardgen.load.files import Files
from cardgen.load.finished.tables import FinishedTables
from cardgen.load.languages import language, split_language
from cardgen.load.limits import MAX_FIELDS, MAX_LANGUAGES, BoundedReport
from cardgen.load.looks import apply_look
from cardgen.load.names import SpellChecker, safe_id, slug
from cardgen.load.nodes import Entries, Node, is_null, text_of
from cardgen.load.project import Deck, DeckKind, Project, Value
from cardgen.load.reader import Reader
from cardgen.load.section import Section
from cardgen.load.source import ProjectSource
from cardgen.load.spreadsheets.columns import Table
from cardgen.load.spreadsheets.styled_text import keep_styles
from cardgen.load.words.settings import load_words

FORMAT = 1
PROJECT_KEYS = (
    *("format", "game", "cards", "decks", "lists", "types", "templates", "total", "bleed", "safe"),
    *SETTING_KEYS,
)
DECK_KEYS = (
    "name",
    "kind",
    "hidden",
    "total",
    "vars",
    "defaults",
    "cards",
    "combine",
    *SETTING_KEYS,
)
TYPE_KEYS = ("fields", *SETTING_KEYS)
_CODES_THAT_LOSE_A_VALUE = ("bad-value", "broken-reference", "missing-key", "unknown-key")


def project_file(path: Path) -> Path:
    """Return the file that PATH stands for."""
    if not path.is_dir():
        return path
    other = path / "cards.yml"
    return other if other.is_file() and not (path / "cards.yaml").exists() else path / "cards.yaml"


def load_project(
    source: ProjectSource, report: Report, sections: Sequence[Section[Any]]
) -> Project:
    """Load a folder, a cards.yaml or a data file. What is broken is reported and left out."""
    file = project_file(source.path)
    title = "Cards" if file.stem == "cards" else file.stem
    project = Project(Files(file.parent, source.root), Where(file.name, 1, 1), title)
    project.lang = source.translation and language(source.translation)
    project.field_types = {kind.name: kind for section in sections for kind in section.field_types}
    project.game = {"title": title, "version": None, "players": None}
    # Loading makes no garbage, and the collector would triple its time.
    collecting = gc.isenabled()
    gc.disable()
    found = BoundedReport()
    loader = _Loader(project, found, source)
    try:
        loader.load(file.name, [section.name for section in sections])
    except LimitError as error:
        report.add("limit", error.where, error.message, error.hint)
        project.decks, project.lists, project.sections, project.complete = {}, {}, {}, False
    finally:
        found.copy_to(report)
        if collecting:
            gc.enable()
    if found.error_count:
        find_unsound_rows(project, found)
        report.damage = loader.damage(since=len(report.entries))
    return project


class _Loader:
    def __init__(self, project: Project, report: Report, source: ProjectSource) -> None:
        self.project = project
        self.report = report
        self.reader = Reader(report)
        self.sources = CardSources(project, report, source)
        self.finished = FinishedTables(project, report, source)
        self.look = source.look
        self.spelling = SpellChecker()
        self.languages: set[str] = set()
        self.lists: dict[str, DraftDeck] = {}
        self.decks: dict[str, DraftDeck] = {}
        self.templates: dict[str, Entries] = {}

    def load(self, name: str, sections: list[str]) -> None:
        project = self.project
        name = self.finished.bare_name(name)
        if not project.files.exists(name) and name == "cards.yaml":
            self._report_no_project()
            return
        is_finished = self.finished.is_source(name)
        keys = [*PROJECT_KEYS, *sections]
        top, tables = (None, []) if is_finished else self.sources.open_project(name, keys)
        project.is_bare = top is None
        spec = self.reader.entries(top, keys) if self._readable(top) else {}
        spec = self.finished.with_size_flag(spec)
        if top is None:
            tables = self.finished.bare(name) if is_finished else self.finished.guess_faces(tables)
        project.sections = {key: spec[key] for key in sections if key in spec}
        self.sources.has_own_layout = "layout" in spec
        self._read_constants(spec)
        self._read_types(spec)
        self._read_lists(spec.get("lists"))
        if not is_null(spec.get("cards")):
            loose = spec["cards"]
            tables = self.finished.tables(loose, lambda: self.sources.tables(loose))
        self._add_loose_cards(tables, "cards" if top else Path(name).stem)
        for key, node in self.reader.entries(spec.get("decks")).items():
            self._read_deck(key, cast(Entries, spec["decks"]).keys[key], node)
        self._make_cards(spec)
        self.finished.check_flags()
        apply_look(project, self.look)
        if not project.cards and not self.report.error_count:
            hint = "List some under 'cards:', such as {name: Rally, text: Draw a card., count: 3}."
            self.report.add("missing-key", project.where, "there are no cards", hint)

    def damage(self, since: int) -> Damage:
        codes = {
            *_CODES_THAT_LOSE_A_VALUE,
            *(kind.code for kind in self.project.field_types.values()),
        }
        damaged = {entry.card for entry in self.report.entries if entry.code in codes}
        draft_decks = [*self.lists.values(), *self.decks.values()]
        cards = {
            draft.card.uid: draft.plain_paths()
            for draft_deck in draft_decks
            for draft in draft_deck.drafts
            if draft.card.damaged or draft.card.uid in damaged
        }
        return Damage(since, any(draft_deck.table.lost_rows for draft_deck in draft_decks), cards)

    def _report_no_project(self) -> None:
        folder = self.project.files.folder
        found = sorted(p.name for p in folder.glob("*.*") if p.suffix.lower() in DATA_SUFFIXES)
        hint = "Start a project with 'cardgen init', or give the path of a spreadsheet"
        hint += f", such as {found[0]}." if found else "."
        self.report.add("missing-file", Where("cards.yaml"), "there is no cards.yaml here", hint)
        self.project.complete = False

    def _readable(self, top: Entries | None) -> bool:
        node = top.entries.get("format") if top else None
        version = self.reader.whole(node, FORMAT, low=1)
        if node is not None and version > FORMAT:
            message = f"this project has format {version}, but this cardgen reads format {FORMAT}"
            self.report.add("newer-format", node.where, message, "Install a newer cardgen.")
            self.project.complete = False
        return version <= FORMAT

    def _constants(self, entries: dict[str, Node]) -> dict[str, Value]:
        values = {key: untyped(node) for key, node in entries.items()}
        return translated(values, self.project.lang, self.languages)

    def _translated_text(self, entries: dict[str, Node], key: str) -> str:
        """Return a title or a name as it was typed, in the chosen language if it has that."""
        texts: dict[str, Value] = {
            name: self.reader.text(node, "").strip()
            for name, node in entries.items()
            if name == key or (split_language(name) or "?")[0] == key
        }
        return str(translated({key: "", **texts}, self.project.lang, self.languages)[key])

    def _read_constants(self, spec: dict[str, Node]) -> None:
        project, reader = self.project, self.reader
        game = reader.entries(spec.get("game"))
        project.game |= self._constants(game)
        project.game_node = spec.get("game")
        project.title = project.game["title"] = (
            self._translated_text(game, "title") or project.title
        )
        project.game["version"] = reader.text(game.get("version"), None)
        project.bleed = reader.length(spec.get("bleed"), project.bleed, high=25)
        project.safe = reader.length(spec.get("safe"), project.safe, high=25)
        project.stated_total = self._total(spec)
        project.ignore = read_settings(reader, project.files, spec).ignore

    def _read_types(self, spec: dict[str, Node]) -> None:
        for name, node in self.reader.entries(spec.get("types")).items():
            entries = self.reader.entries(node, TYPE_KEYS)
            fields = None
            if "fields" in entries:
                fields = read_fields(self.reader, entries["fields"], self.project.field_types)
            read_settings(self.reader, self.project.files, entries)
            self.project.types[name] = CardType(fields, entries)
            self.sources.maker.declared.update(fields or ())
        for name, node in self.reader.entries(spec.get("templates")).items():
            self.templates[name] = self.sources.row(node)
        self.sources.maker.templates = self.templates
        self.project.templates = list(self.templates)

    def _read_lists(self, node: Node | None) -> None:
        for name, entries in self.reader.entries(node).items():
            table = self.sources.table(entries, name, printed=False)
            self.lists[name] = DraftDeck(name, table, self.sources.row(None), printed=False)

    def _add_loose_cards(self, tables: list[Table], name: str) -> None:
        for table in split_decks(tables):
            title = table.title or name
            draft_deck = DraftDeck(slug(title, "cards"), table, self.sources.row(None))
            self._add_deck(
                Deck(draft_deck.id, table.title or self.project.title, table.where), draft_deck
            )

    def _read_deck(self, key: str, where: Where, node: Node) -> None:
        reader = self.reader
        spec = {"cards": node}
        if isinstance(node, Entries):
            names = [n for n in translations(["name", *node.entries]) if n.startswith("name_")]
            spec = reader.entries(node, [*DECK_KEYS, *names], ["cards"])
            if "cards" not in spec:
                self.project.complete = False
        plain = key.replace("-", " ").replace("_", " ")
        name = self._translated_text(spec, "name") or (plain.title() if plain.islower() else plain)
        deck = Deck(safe_id(key), name, where, node=node)
        deck.kind = cast(DeckKind, reader.choice(spec.get("kind"), get_args(DeckKind), "card"))
        deck.hidden = reader.flag(spec.get("hidden"), False)
        deck.vars = self._constants(reader.entries(spec.get("vars")))
        deck.ignore = read_ignore(reader, spec.get("ignore"))
        deck.stated_total = self._total(spec)
        cards, errors = spec.get("cards"), self.report.error_count
        table = Table(where, lost_rows=True)
        if cards is not None:
            table = self.finished.deck(cards, lambda: self.sources.table(cards, key), spec)
        draft_deck = DraftDeck(
            deck.id, table, self.sources.row(spec.get("defaults")), settings=spec
        )
        for field, source in reader.entries(spec.get("combine")).items():
            if other := self._list(source):
                draft_deck.combine[field] = other
        deck.complete = cards is not None and self.report.error_count == errors
        self._add_deck(deck, draft_deck)

    def _total(self, spec: dict[str, Node]) -> tuple[int, Where] | None:
        total = self.reader.whole(spec.get("total"), None)
        return None if total is None else (total, spec["total"].where)

    def _list(self, node: Node) -> DraftDeck | None:
        name = self.reader.text(node, "")
        if name not in self.lists:
            hint = self.spelling.hint(name, self.lists, "Add it under 'lists:'.")
            self.report.add("broken-reference", node.where, f"there is no list '{name}'", hint)
            self.project.complete = False
        return self.lists.get(name)

    def _add_deck(self, deck: Deck, draft_deck: DraftDeck) -> None:
        if deck.id.casefold() in self.decks:
            hint = "Rename one. Decks name folders, so case and signs do not count."
            self.report.add("duplicate-id", deck.where, f"two decks are called '{deck.id}'", hint)
            self.project.complete = False
            return
        self.decks[deck.id.casefold()] = draft_deck
        self.project.decks[deck.id] = deck
        if reading := draft_deck.table.reading:
            reading.decks.append(deck.id)

    def _make_cards(self, spec: dict[str, Node]) -> None:
        project = self.project
        draft_decks = [*self.lists.values(), *self.decks.values()]
        budget = Budget(MAX_FIELDS, "fields in all cards together")
        draft_maker = DraftMaker(self.report, budget, self.templates, draft_decks)
        draft_maker.check_templates()
        for draft_deck in draft_decks:
            draft_maker.draft(draft_deck)
            project.complete &= draft_deck.complete
        builder = CardBuilder(project, self.report, budget, draft_decks, spec)
        for card_type in project.types.values():
            for target in card_type.targets:
                builder.references.check_target(target)
        builder.finish()
        project.lists = {
            key: [d.card for d in draft_deck.drafts] for key, draft_deck in self.lists.items()
        }
        for draft_deck in self.decks.values():
            deck = project.decks[draft_deck.id]
            deck.cards = [draft.card for draft in draft_deck.drafts]
            deck.complete &= draft_deck.complete
            deck.headings = draft_deck.drafts[0].keys if deck.cards else {}
            known = deck.cards[0].fields if deck.cards else {}
            deck.labels = {
                key: text for key, text in draft_deck.table.labels.items() if key in known
            }
            deck.roles = draft_deck.table.roles
        project.languages = sorted(self.languages | builder.languages)
        load_words(project, self.report)
        self._check_language()
        rows = (row for draft_deck in draft_decks for row in draft_deck.table.rows)
        if any(path.suffix.lower().startswith(".xls") for path in project.files.seen):
            keep_styles(project, rows, text_settings.is_on(project))

    def _check_language(self) -> None:
        lang, known = self.project.lang, self.project.languages
        if len(known) > MAX_LANGUAGES:
            message = f"this project has more than {MAX_LANGUAGES} translations"
            self.report.add("limit", self.project.where, message, "Split it into several.")
            self.project.languages = []
        elif lang and lang not in known and self.project.complete:
            column = f"text_{lang.replace('-', '_')}"
            advice = f"Add a column such as {column}."
            if not split_language(column):
                advice = "Give a language's code, such as de or pt-br, or 'all'."
            hint = did_you_mean(lang, known) or advice
            message = f"nothing is translated into '{lang}'"
            if known:
                message += f", only into {', '.join(known)}"
            build = self.project.sections.get("build")
            stated = build.entries.get("lang") if isinstance(build, Entries) else None
            where = stated.where if stated and language(text_of(stated)) == lang else None
            self.report.add("bad-value", where or self.project.where, message, hint)
