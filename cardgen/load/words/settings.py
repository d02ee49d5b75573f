"""The `words:` and `labels:` sections of cards.yaml, which make a project's Wording."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.load.cards.fields import Field
from cardgen.load.languages import LANGUAGE_SUFFIX, report_untranslated, translating_keys
from cardgen.load.names import field_name
from cardgen.load.nodes import Entries, Node
from cardgen.load.project import Project
from cardgen.load.reader import Reader
from cardgen.load.section import TEXT, Section, about, as_written, closed
from cardgen.load.text_settings import language_of
from cardgen.load.words.catalogue import FORMS, LANGUAGES, PLACEHOLDER, Phrase, Wording, catalogue

_LONGEST = 600  # A phrase or a label has at most this many characters.
_MOST_FAULTS = 50
_ICON = re.compile(r"\{([\w:-]{1,60})\}")
_FIND_KEYS = "'cardgen schema' lists the keys, under 'words'."


class _Entry(NamedTuple):
    name: str
    language: str | None  # None is the project's own.
    node: Node
    where: Where


def load_words(project: Project, report: Report) -> None:
    """Set the project's words and its decks' labels, and add the languages that they name."""
    reader = Reader(report)
    phrases: list[_Entry] = []
    labels: list[_Entry] = []
    if node := project.sections.get("words"):
        phrases = list(_entries(reader, node, catalogue("en"), _FIND_KEYS))
    # Fields may be missing after an error, and their labels are then no further fault.
    if (node := project.sections.get("labels")) and project.complete:
        labels = list(_entries(reader, node, _labelled_names(project), "Name a field or an icon."))
    own = {e.name: p for e in _in_order(phrases) if (p := _phrase(reader, e, project)) is not None}
    named = {e.name: t for e in _in_order(labels) if (t := _label(reader, e, project))}
    _report_untranslated(phrases, set(), project, report)
    typed = {name for name, spec in _fields(project) if project.lang in spec.labels}
    _report_untranslated(labels, typed, project, report)
    cost = {"cost": named["cost"]} if "cost" in named else {}  # The badge names that field.
    project.words = Wording(language_of(project), {**cost, **own}, named)
    _label_decks(project, {entry.name for entry in labels if entry.language == project.lang})
    _report_untranslated_fields(project, labels, report)
    found = {entry.language for entry in (*phrases, *labels) if entry.language}
    found.update(code for _, spec in _fields(project) for code in spec.labels)
    project.languages = sorted({*project.languages, *found})
    code = project.words.language
    is_built = project.lang is None or project.lang in project.languages
    if code.partition("-")[0] not in LANGUAGES and is_built and not own:
        project.table_notes.append(
            f"{project.where.file}: cardgen's own words, such as 'page 1 of 2', are not translated "
            f"into '{code}', so they print in English; 'words:' in cards.yaml replaces them"
        )


def _entries(reader: Reader, node: Node, known: Collection[str], advice: str) -> Iterator[_Entry]:
    if not reader.entries(node) or not isinstance(node, Entries):
        return
    faults = 0
    for key, value in node.entries.items():
        name, where = key if key in known else field_name(key), node.keys[key]
        bases = [base for cuts in (1, 2) if (base := name.rsplit("_", cuts)[0]) in known]
        found = [(base, code) for base in bases for code in translating_keys(base, [name])]
        if name in known:
            yield _Entry(name, None, value, where)
        elif found:
            yield _Entry(*found[0], value, where)
        elif (faults := faults + 1) <= _MOST_FAULTS:
            base = re.sub(LANGUAGE_SUFFIX, "", name)
            hint = did_you_mean(base, known) or did_you_mean(name, known) or advice
            if bases:
                hint = f"End it in a language's code, as in '{bases[0]}_de'."
            reader.report.add("unknown-key", where, f"unknown key '{key[:60]}'", hint)


def _in_order(entries: list[_Entry]) -> list[_Entry]:
    """A translation comes after its original, and so replaces it."""
    return sorted(entries, key=lambda entry: entry.language is not None)


def _labelled_names(project: Project) -> set[str]:
    """Return the fields, the keys inside them, the texts' icons, and the values of added types."""
    names = {name for kind in project.field_types.values() for name in kind.words(project)}
    for card in project.cards:
        names.update(card.fields)
        names.update(key for v in card.fields.values() if isinstance(v, dict) for key in v)
        icons = _ICON.findall(str(card.get("text") or ""))
        names.update(field_name(part) for icon in icons for part in icon.split(":"))
    return names


def _phrase(reader: Reader, entry: _Entry, project: Project) -> Phrase | None:
    """Check a phrase in any language, and return it if this build prints it."""
    english = catalogue("en")[entry.name]
    example = english if isinstance(english, str) else english["other"]
    names = PLACEHOLDER.findall(example)
    has_forms = isinstance(entry.node, Entries) and "n" in names
    nodes = reader.entries(entry.node, FORMS, ["other"]) if has_forms else {"other": entry.node}
    forms = {
        form: text for form, node in nodes.items() if (text := _text(reader, node)) is not None
    }
    for form, text in forms.items():
        if unknown := [name for name in PLACEHOLDER.findall(text) if name not in names]:
            message = f"'{entry.name}' has no {{{unknown[0]}}} to fill in"
            reader.report.add("bad-value", nodes[form].where, message, f'In English: "{example}"')
    if "other" not in forms or entry.language not in (None, project.lang):
        return None
    return forms if has_forms else forms["other"]


def _label(reader: Reader, entry: _Entry, project: Project) -> str | None:
    text = _text(reader, entry.node)
    return text if entry.language in (None, project.lang) else None


def _text(reader: Reader, node: Node) -> str | None:
    text = reader.text(node, None)
    if text is not None and len(text) > _LONGEST:
        reader.report.add(
            "limit", node.where, f"this has over {_LONGEST} characters", "Shorten it."
        )
        return None
    return text and " ".join(text.splitlines())


def _label_decks(project: Project, translated: set[str]) -> None:
    """A field's own `label_de` beats a label that `labels:` has only in the original."""
    labels = project.words.labels
    for deck in project.decks.values() if labels or project.lang else ():
        known = deck.cards[0].fields if deck.cards else {}
        deck.labels |= {name: text for name, text in labels.items() if name in known}
        for type_name in dict.fromkeys(card.type for card in deck.cards):
            fields = project.types[type_name].fields if type_name in project.types else None
            for name, spec in (fields or {}).items():
                if project.lang in spec.labels and name not in translated:
                    deck.labels[name] = spec.labels[project.lang]


def _fields(project: Project) -> list[tuple[str, Field]]:
    return [pair for kind in project.types.values() for pair in (kind.fields or {}).items()]


def _report_untranslated(
    entries: list[_Entry], done: set[str], project: Project, report: Report
) -> None:
    done = done | {entry.name for entry in entries if entry.language == project.lang}
    for entry in entries:
        if project.lang and entry.language is None and entry.name not in done:
            report_untranslated(f"'{entry.name}'", [entry.name], project.lang, entry.where, report)


def _report_untranslated_fields(project: Project, labels: list[_Entry], report: Report) -> None:
    """A project that translates no label at all may never print one, so it is not warned."""
    specs = _fields(project)
    if not project.lang or not any([*(s.labels for _, s in specs), *(e.language for e in labels)]):
        return
    done = {entry.name for entry in labels if entry.language == project.lang}
    for name, spec in specs:
        if spec.label and spec.where and project.lang not in spec.labels and name not in done:
            report_untranslated(f"the field '{name}'", ["label"], project.lang, spec.where, report)


def _words_schema() -> dict[str, object]:
    phrase = {"anyOf": [TEXT, closed(**dict.fromkeys(FORMS, TEXT))]}
    english = {k: v if isinstance(v, str) else v["other"] for k, v in catalogue("en").items()}
    keys = closed(**{key: about(text, phrase) for key, text in english.items()})
    return keys | {"patternProperties": {LANGUAGE_SUFFIX: phrase}}


WORDS = Section(
    "words",
    lambda: about("Replaces cardgen's own words, as in cost_de: Energie.", _words_schema()),
    as_written,
)
LABELS = Section(
    "labels",
    about(
        "What cards print as a field's heading, as in attack_de: Angriff.",
        {"type": "object", "additionalProperties": TEXT},
    ),
    as_written,
)
