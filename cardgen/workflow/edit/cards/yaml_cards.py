"""Cards in a YAML file: items of a list, or entries with their names as keys."""

from cardgen.diagnostics import Where
from cardgen.load.project import Card
from cardgen.workflow.edit.files.yaml_file import YamlFile
from cardgen.workflow.edit.files.yaml_spans import Data, KeyPath
from cardgen.workflow.edit.files.yaml_style import flow_text, typed_value
from cardgen.workflow.edit.refusal import RefusedEdit


class YamlCards:
    """It takes the places that the loader gave, so it notes their paths before any change."""

    def __init__(self, yaml: YamlFile) -> None:
        self._yaml = yaml
        self._values: dict[tuple[int | None, int | None], KeyPath] = {}
        self._keys: dict[tuple[int | None, int | None], KeyPath] = {}
        for path, span in yaml.root.walk():
            self._values[span.mark] = path
            self._keys |= {key.mark: (*path, key.text) for key in span.keys}

    def typed(self, where: Where) -> str:
        path = self._values.get(_mark(where))
        if path is None or (self._is_key(where) and self._yaml.keys(path)):
            return str(self._keys.get(_mark(where), ("",))[-1])
        span = self._yaml.find(path)
        value = span.data(expands=True) if span else None
        return value or "" if isinstance(value, str | None) else flow_text(value)

    def holds(self, card: Card, place: Where) -> bool:
        row = self._row(card)
        return place == card.where or self._values.get(_mark(place), ())[: len(row)] == row

    def set(self, card: Card, place: Where | None, heading: str, text: str) -> None:
        self._set(card, self._row(card), place, heading, text)

    def set_at(self, where: Where, text: str) -> None:
        self._yaml.set(self._values[_mark(where)], text)

    def repeat(self, card: Card, cells: list[tuple[Where | None, str, str]]) -> None:
        row, item = self._row(card), self._item(card)
        if isinstance(item[-1], int):
            self._yaml.insert_item(item[:-1], item[-1])
            new = (*item[:-1], item[-1] + 1, *row[len(item) :])
        else:
            name = next(text for place, _, text in cells if place == card.where)
            keys, span = self._yaml.keys(row[:-1]), self._yaml.find(row)
            following = next(iter(keys[keys.index(item[-1]) + 1 :]), None)
            typed = self._yaml.typed_entry(row, name)
            self._yaml.insert(row[:-1], name, span.data() if span else None, following, typed)
            new = (*row[:-1], name)
        # A key is renamed last, since the other paths lead through it.
        for place, heading, text in sorted(cells, key=lambda cell: cell[0] == card.where):
            self._set(card, new, place, heading, text)

    def remove(self, card: Card) -> None:
        self._yaml.remove(self._item(card))

    def _set(self, card: Card, row: KeyPath, place: Where | None, heading: str, text: str) -> None:
        span = self._yaml.find(row)
        if place == card.where and self._is_keyed(card):
            if not text or (text != row[-1] and text in self._yaml.keys(row[:-1])):
                raise RefusedEdit("In this file, each card needs a name that no other has.")
            self._yaml.rename(row, text)
            return
        if span is not None and span.kind == "scalar" and place is None:
            self._yaml.set(row, self._as_mapping(card, span.data()))
        path = (*row, heading)
        if place is not None:
            path = (*row, *self._values[_mark(place)][len(row) :])
        old = self._yaml.find(path)
        is_structured = old is not None and old.kind in ("list", "mapping")
        if text or len(path) == len(row):
            is_list = is_structured or (old is None and text[0] + text[-1] == "[]")
            self._yaml.set(path, typed_value(text) if is_list else text)
        elif old is not None:
            self._yaml.remove(path)

    def _as_mapping(self, card: Card, typed: Data) -> Data:
        """Spell out `- Rally`, `Rally: 3` or `Rally: Draw a card.`, so it can hold more fields."""
        if not self._is_keyed(card):
            return {"name": typed}
        return {} if typed is None else {"count" if str(typed).isdecimal() else "text": typed}

    def _is_key(self, where: Where) -> bool:
        return _mark(where) in self._keys

    def _is_keyed(self, card: Card) -> bool:
        named = (card.places.get("name"), card.places.get("id"))
        return card.where in named and self._is_key(card.where)

    def _row(self, card: Card) -> KeyPath:
        paths = self._keys if self._is_keyed(card) else self._values
        if _mark(card.where) not in paths:
            raise RefusedEdit(f"Change this card in a text editor, at {card.where.file}.")
        return paths[_mark(card.where)]

    def _item(self, card: Card) -> KeyPath:
        """Return what stands for the card among the others: in `- Rally: {…}`, the whole item."""
        row = self._row(card)
        item = (
            row[:-1] if len(row) > 1 and isinstance(row[-2], int) and self._is_keyed(card) else row
        )
        if not item or not (isinstance(item[-1], int) or self._is_keyed(card)):
            raise RefusedEdit("This card stands alone. Put a dash before it, to start a list.")
        return item


def _mark(where: Where) -> tuple[int | None, int | None]:
    return where.line, where.column
