"""A loaded project: decks of cards whose every field keeps its place in the files."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from cardgen.diagnostics import Diagnostic, Where
from cardgen.frame.model import Outline, Size
from cardgen.load.cards.fields import CardType
from cardgen.load.cards.index import Index
from cardgen.load.files import Files
from cardgen.load.finished.model import FinishedSide
from cardgen.load.nodes import Node, Scalar
from cardgen.load.roles.model import Reading
from cardgen.load.section import FieldType
from cardgen.load.words.catalogue import Wording

Value: TypeAlias = "str | int | float | bool | list[Value] | dict[str, Value] | Card | None"
DeckKind: TypeAlias = Literal["card", "token", "standee", "board", "sheet"]


class FileReference(NamedTuple):
    """A file's path from the project's folder, and the place that names the file."""

    name: str
    where: Where


@dataclass(eq=False, repr=False)
class Card(Mapping[str, Value]):
    """One design, or one entry of a list. As a mapping, it is what expressions read."""

    id: str
    deck: str
    name: str
    type: str  # It is "" for a card without a type.
    count: int
    where: Where
    # Keys are snake_case, and include id, deck, name, type, count, text and art. A field that the
    # type or deck knows but the card lacks is None, or [] for a list. A reference is a Card.
    # Art is a path from the project's folder.
    fields: dict[str, Value] = field(default_factory=dict)
    # Only fields that were typed have a place.
    places: dict[str, Where] = field(default_factory=dict)
    # The next five are the card's own, or else its deck's, its type's or the project's.
    layout: FileReference | None = None
    back: FileReference | None = None  # A back is a layout or a picture.
    size: Size | None = None  # None leaves it to the layout.
    shape: Outline | None = None
    ignore: frozenset[str] = frozenset()  # These warnings are silenced.
    damaged: bool = False  # It lost a value or its id to an error.
    # In a translated project, this holds the values that the translation replaced.
    original: dict[str, Value] = field(default_factory=dict)

    @property
    def uid(self) -> str:
        return f"{self.deck}/{self.id}"

    def place(self, name: str) -> Where:
        return self.places.get(name, self.where)

    def untranslated(self, name: str) -> Value:
        return self.original[name] if name in self.original else self.fields.get(name)

    def __getitem__(self, name: str) -> Value:
        return self.fields[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.fields)

    def __len__(self) -> int:
        return len(self.fields)

    # References may form loops, so a card equals only itself.
    def __eq__(self, other: object) -> bool:
        return self is other

    __hash__ = object.__hash__

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Card {self.uid}>"


@dataclass(eq=False)
class Deck:
    """A deck of cards, or a set of any other component."""

    id: str  # This is its key under `decks:`, made safe as a file name.
    name: str  # Players see this name.
    where: Where
    kind: DeckKind = "card"
    cards: list[Card] = field(default_factory=list)
    hidden: bool = False  # Its cards must all look alike from behind.
    labels: dict[str, str] = field(default_factory=dict)  # This maps fields to headings.
    roles: dict[str, str] = field(default_factory=dict)  # This maps fields to roles.
    vars: dict[str, Value] = field(default_factory=dict)
    node: Node | None = None  # Its entry under `decks:` gives the places of its values.
    headings: dict[str, Where] = field(default_factory=dict)  # These are its columns' headings.
    complete: bool = True  # It is false when cards or counts were lost to an error.
    stated_total: tuple[int, Where] | None = None
    ignore: frozenset[str] = frozenset()

    @cached_property
    def total(self) -> int:
        return sum(card.count for card in self.cards)


@dataclass(eq=False)
class Project:
    """All that the project's files say. Sections that later stages own stay as nodes."""

    files: Files
    where: Where  # This is the start of cards.yaml, or of the bare data file.
    title: str
    game: dict[str, Value] = field(default_factory=dict)
    game_node: Node | None = None  # It gives the places of the game's values.
    decks: dict[str, Deck] = field(default_factory=dict)
    lists: dict[str, list[Card]] = field(default_factory=dict)  # Lists are never printed.
    sections: dict[str, Node] = field(default_factory=dict)
    parsed: dict[str, object] = field(default_factory=dict)  # `Section.of` fills this.
    bleed: float = 3.175
    safe: float = 3.0
    ignore: frozenset[str] = frozenset()
    lang: str | None = None  # The cards hold this translation.
    languages: list[str] = field(default_factory=list)
    words: Wording = field(default_factory=Wording)  # These are cardgen's own words.
    is_bare: bool = False  # It is a data file alone, without a cards.yaml.
    styled_cell: Where | None = None  # A cell has bold or italics that only `rich_text` keeps.
    look: str | None = None  # This built-in look was asked for, or chosen for a bare file.
    look_note: str = ""
    table_notes: list[str] = field(default_factory=list)
    # Each of these errors spoils one row of a data file, whose place is given, and nothing else.
    row_errors: dict[Diagnostic, Where] = field(default_factory=dict)
    readings: list[Reading] = field(default_factory=list)  # Each table of cards has one.
    types: dict[str, CardType] = field(default_factory=dict)
    stated_total: tuple[int, Where] | None = None  # It counts only decks of the kind card.
    templates: list[str] = field(default_factory=list)
    field_types: dict[str, FieldType] = field(default_factory=dict)  # Sections add these.
    # Each language has its translated fields.
    translatable: dict[str, set[str]] = field(default_factory=dict)
    # Each pairs a local file with its URL.
    online: list[tuple[str, Scalar]] = field(default_factory=list)
    # A finished card's layout and back are keys of this.
    finished: dict[str, FinishedSide] = field(default_factory=dict)
    finished_keys: dict[str, str] = field(default_factory=dict)  # `init` writes these guesses down.
    complete: bool = True  # It is false when cards were lost to an error, so totals are unknown.

    @property
    def cards(self) -> list[Card]:
        """Every design of every deck, in the order of the files."""
        return [card for deck in self.decks.values() for card in deck.cards]

    @property
    def notes(self) -> list[str]:
        """Say which encodings, sheets and columns were taken."""
        encodings = [f"{file}: read as {name}" for file, name in self.files.encodings.items()]
        return encodings + self.table_notes + [self.look_note] * bool(self.look_note)

    @cached_property
    def index(self) -> Index[Card]:
        index: Index[Card] = Index()
        for card in self.cards:
            index.add(card, card.deck, card.id, (card.name, str(card.original.get("name", ""))))
        return index
