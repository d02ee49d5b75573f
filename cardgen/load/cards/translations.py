"""Translations: fields such as text_fr and name_pt_br."""

from collections.abc import Collection
from dataclasses import replace

from cardgen.load.languages import split_language
from cardgen.load.project import Card, Project, Value


def translations(names: Collection[str]) -> dict[str, tuple[str, str]]:
    """Return the field and language of each name that translates another of *names*."""
    split = ((name, split_language(name)) for name in names)
    return {name: parts for name, parts in split if parts and parts[0] in names}


def translated(values: dict[str, Value], lang: str | None, found: set[str]) -> dict[str, Value]:
    """Return constants with those of *lang* in place, adding every language to *found*."""
    others = translations(values)
    found.update(code for _, code in others.values())
    result = {name: value for name, value in values.items() if name not in others}
    return result | {base: values[name] for name, (base, code) in others.items() if code == lang}


def untranslated(project: Project) -> Project:
    """Return a copy with the original words, in which the game's own checks are written."""
    entries = [entry for entries in project.lists.values() for entry in entries]
    if not any(card.original for card in (*project.cards, *entries)):
        return project
    copies = {card: replace(card) for card in (*project.cards, *entries)}

    def copied(value: Value) -> Value:
        if isinstance(value, list):
            return [copied(item) for item in value]
        return copies.get(value, value) if isinstance(value, Card) else value

    for card, copy in copies.items():
        copy.fields = {name: copied(card.untranslated(name)) for name in card.fields}
        copy.name = str(copy.fields["name"])
    decks = {
        key: replace(deck, cards=[copies[card] for card in deck.cards])
        for key, deck in project.decks.items()
    }
    lists = {key: [copies[entry] for entry in some] for key, some in project.lists.items()}
    return replace(project, decks=decks, lists=lists)
