"""Finds the cards in a YAML or JSON file, and makes a row of each."""

import re
from collections.abc import Collection
from itertools import islice

from cardgen.diagnostics import Report, did_you_mean
from cardgen.load.data_file import DataFile
from cardgen.load.names import field_name
from cardgen.load.nodes import Entries, Items, Node, Scalar, is_null, text_of
from cardgen.load.reader import Reader
from cardgen.load.roles.headings import LIKELY, heading_points, is_listed, sure_meaning
from cardgen.load.spreadsheets.columns import MEANINGS

_PROJECT_ONLY_KEYS = {"format", "game", "decks", "types", "templates", "lists"}
_SAMPLED = 50
_CODE = re.compile(r"[\w.-]*[\d_][\w.-]*")


def is_project(node: Entries, name: str, project_keys: Collection[str]) -> bool:
    """Tell a project from another program's file, which may have a key such as `cards` too."""
    keys = node.entries
    is_json = name.lower().endswith(".json")
    others = [key for key in keys if key not in project_keys]
    if name not in ("cards.yaml", "cards.yml") and groups_of_cards(node)[0][0]:
        is_foreign = any(not did_you_mean(key, project_keys) for key in others[:20])
        if (is_foreign and "format" not in keys) or (len(keys) == 1 and _lacks_names(keys)):
            return False
    if _PROJECT_ONLY_KEYS.intersection(keys):
        return True
    if is_json:
        return isinstance(keys.get("cards"), Scalar)
    typos = (did_you_mean(key, ["cards", "decks"]) for key in list(keys)[:20] if key.islower())
    return "cards" in keys or (name.startswith("cards.") and any(typos))


def _lacks_names(keys: dict[str, Node]) -> bool:
    cards = keys.get("cards")
    first = cards.items[0] if isinstance(cards, Items) and cards.items else None
    if not isinstance(first, Entries) or len(first.entries) < 2:
        return False
    return not {"name", "id", "like"} & {MEANINGS.get(k, k) for k in map(field_name, first.entries)}


def lists_of_cards(node: Node) -> dict[str, Node]:
    """Find the cards in a file that wraps them, such as {"version": 2, "cards": […]}."""
    if not isinstance(node, Entries):
        return {"": node}
    for key, value in node.entries.items():
        if key.lower() == "cards" and not isinstance(value, Scalar):
            return {key: value}
    lists: dict[str, Node] = {
        key: value
        for key, value in node.entries.items()
        if isinstance(value, Items) and value.items and isinstance(value.items[0], Entries)
    }
    return lists or {"": node}


def _is_one_card(node: Entries) -> bool:
    """Tell a card that lacks its list from cards with their names as keys."""
    return isinstance(node.entries.get("name"), Scalar) or (
        len(node.entries) > 1
        and all(field_name(key) in MEANINGS for key in node.entries)
        and all(isinstance(value, Scalar) for value in node.entries.values())
    )


def groups_of_cards(node: Node, path: tuple[str, ...] = ()) -> list[tuple[tuple[str, ...], Node]]:
    """Find cards that are grouped under keys, however deeply. Each group has the keys above it."""
    if isinstance(node, Items):
        packs = [item for item in node.items if isinstance(item, Entries) and _own_cards(item)]
        if not packs or len(packs) < len(node.items):
            return [(path, node)]
        parts = {_pack_name(pack, number): pack for number, pack in enumerate(packs, 1)}
        parts = parts if len(parts) == len(packs) else {str(n): p for n, p in enumerate(packs, 1)}
        return [g for key, pack in parts.items() for g in groups_of_cards(pack, (*path, key))]
    if not isinstance(node, Entries):
        return [(path, node)]
    if key := _own_cards(node):
        return groups_of_cards(node.entries[key], path or (key,))
    groups = _group_keys(node)
    found = [g for key in groups for g in groups_of_cards(node.entries[key], (*path, key))]
    return found or [(path, node)]


def titled_groups(node: Node, source: DataFile) -> dict[str, Node]:
    if source.cards_in != "groups":
        return lists_of_cards(node)
    groups = groups_of_cards(node)
    while len(groups) > 1 and len({path[0] for path, _ in groups}) == 1 and groups[0][0][1:]:
        groups = [(path[1:], each) for path, each in groups]  # Every title would start so.
    return {" ".join(path): each for path, each in groups}


def _own_cards(node: Entries) -> str | None:
    """Return the key that means "cards", in any language."""
    keys = (key for key, value in node.entries.items() if not isinstance(value, Scalar))
    return next((key for key in keys if is_listed(key, "cards")), None)


def _pack_name(pack: Entries, number: int) -> str:
    texts = {key: text for key, value in pack.entries.items() if (text := text_of(value))}
    names = (text for key, text in texts.items() if sure_meaning(key) in ("name", "type"))
    return next(names, next(iter(texts.values()), str(number)))


def _group_keys(node: Entries) -> list[str]:
    """Return the keys whose values are groups of cards, and not cards or facts about the file."""
    values = {key: value for key, value in node.entries.items() if not isinstance(value, Scalar)}
    lists = {
        key: value for key, value in values.items() if isinstance(value, Items) and value.items
    }
    tables = [key for key, value in lists.items() if isinstance(value.items[0], Entries)]
    if not tables and _is_one_card(node):
        return []
    if len(lists) == len(values):
        return tables or list(lists)
    maps = {key: value for key, value in values.items() if isinstance(value, Entries)}
    inner = [key for value in islice(maps.values(), _SAMPLED) for key in value.entries]
    # The fields of cards come again from card to card, but the names in groups do not.
    are_fields = len(set(inner)) < 0.8 * len(inner)
    groups = [key for key, value in maps.items() if _is_group(value, are_fields)]
    if tables or len(values) < len(node.entries) or 2 * len(groups) >= len(maps):
        return [key for key in values if key in tables or key in groups]
    return []


def _is_group(node: Entries, are_fields: bool) -> bool:
    entries = {key: value for key, value in node.entries.items() if not is_null(value)}
    values = list(islice(entries.values(), _SAMPLED))
    if _own_cards(node) or (values and all(map(_is_table, values))):
        return not are_fields or all(map(_is_named_table, values)) or bool(_own_cards(node))
    known = [max(heading_points(key).values(), default=0) >= LIKELY for key in islice(entries, 50)]
    if are_fields or not values:
        return False
    if all(isinstance(value, Entries) for value in values):
        return not all(known)
    return len(values) > 1 and not any(known) and all(" " in text_of(value) for value in values)


def _is_table(node: Node) -> bool:
    return isinstance(node, Items) and all(isinstance(item, Entries) for item in node.items[:5])


def _is_named_table(node: Node) -> bool:
    first = node.items[0] if isinstance(node, Items) and node.items else None
    return isinstance(first, Entries) and "name" in map(sure_meaning, first.entries)


class RowMaker:
    """Makes rows of a list of cards, or of cards with their names as keys."""

    def __init__(self, report: Report, has_roles: bool = False) -> None:
        self.report = report
        self.reader = Reader(report)
        self.has_roles = has_roles

    def rows(self, node: Node) -> list[Entries]:
        if isinstance(node, Entries) and _is_one_card(node):
            return [node]
        if isinstance(node, Entries):
            named = ((Scalar(k, node.keys[k], False), v) for k, v in node.entries.items())
            return [row for key, value in named if (row := self._keyed(key, value))]
        rows = []
        for item in self.reader.items(node):
            if isinstance(item, Scalar) and item.plain and item.text.lower().startswith("name:"):
                message = "YAML reads this as text, since no space follows the colon"
                self.report.add("syntax", item.where, message, "Write 'name: Rally'.")
            elif isinstance(item, Scalar) and not item.is_null:
                rows.append(Entries({"name": item}, item.where, {"name": item.where}))
            elif isinstance(item, Entries):
                rows.append(self._unwrapped(item))
            elif isinstance(item, Items):
                self.reader.wrong(item, "a card", "Write it as {name: Rally, text: …}.")
        return rows

    def _unwrapped(self, item: Entries) -> Entries:
        """Read `- Rally: {text: …}` as the card Rally."""
        if len(item.entries) == 1:
            [(key, value)] = item.entries.items()
            if isinstance(value, Entries) and field_name(key) not in MEANINGS:
                return self._keyed(Scalar(key, item.keys[key], False), value) or item
        return item

    def _keyed(self, key: Scalar, value: Node) -> Entries | None:
        """Read `Rally: {…}`. Where the card has a name of its own, the key is its id."""
        if isinstance(value, Items) and self.has_roles:
            value = Entries({"text": value}, value.where, {"text": value.where})
        if isinstance(value, Items):
            self.reader.wrong(value, "a card's fields", "Write them as {text: …, count: 3}.")
            return None
        if isinstance(value, Scalar):
            name = "count" if value.plain and value.text.isdecimal() else "text"
            value = Entries({name: value}, value.where, {name: value.where})
        role = "id" if "name" in map(field_name, value.entries) else "name"
        if self.has_roles and _CODE.fullmatch(key.text):
            role = "id" if "name" in map(sure_meaning, value.entries) else role
        return Entries({role: key, **value.entries}, key.where, {role: key.where, **value.keys})
