"""Reads the `table:` section into places."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.load.languages import LANGUAGE_SUFFIX, report_untranslated, translating_keys
from cardgen.load.names import folded
from cardgen.load.nodes import Entries, Items, Node, Scalar, described
from cardgen.load.project import Project
from cardgen.load.reader import Reader
from cardgen.load.section import Schema, Section, about, closed, only_keys

MOST_PLAYERS = 8
MOST_IN_A_PLACE = 100  # This limits dice, spaces and dealt cards.
GAP = 8.0  # The objects of one place lie this far apart.
AREAS = ("middle", "left", "right")
EACH_PLAYER = "each player"
NO_BOOKLET = "no booklet"  # `booklet: false` makes a place of this kind.

_COMMON = ("name", "at", "row")
_CHOOSING = ("where", "copies")
_DEALING = ("face", "shuffled", "deal", "reveal")
_SPACING = ("columns", "gap")
OPTIONS = {
    "pile": (*_COMMON, *_CHOOSING, *_DEALING),
    "piles": (*_COMMON, *_CHOOSING, *_DEALING, *_SPACING),
    "lay": (*_COMMON, *_CHOOSING, "face", *_SPACING, "spaces", "on", "space"),
    "bag": (*_COMMON, *_CHOOSING, "shuffled"),
    "bags": (*_COMMON, *_CHOOSING, "endless", *_SPACING),
    "hand": ("name", "at", *_CHOOSING),
    "empty": (*_COMMON, *_SPACING, "spaces"),
    "dice": _COMMON,
    "booklet": _COMMON,
}
_KEYS = tuple(dict.fromkeys([*OPTIONS, *(key for keys in OPTIONS.values() for key in keys)]))
_DICE = re.compile(r"([1-9]\d?)?\s*d(4|6|8|10|12|20)", re.ASCII | re.IGNORECASE)
_GRID = re.compile(r"(\d{1,9})(?:\s*[x×]\s*(\d{1,9}))?", re.ASCII)


@dataclass(eq=False)
class Place:
    kind: str  # This is a key of OPTIONS.
    where: Where
    name: str = ""
    what: list[Scalar] = field(default_factory=list)
    at: str | int = "middle"  # This is an area, or a player counted from 0.
    ways_to_split: int = 1  # This many places of one `at: each player` have yet to take copies.
    row: int | None = None
    face_up: bool = True
    condition: Scalar | None = None
    copies: int | None = None
    shuffled: bool = False
    deal: int = 0
    reveal: int = 0
    endless: bool = False
    columns: int | None = None
    gap: float = GAP
    grid: tuple[int, int] | None = None  # This holds `spaces` if it is columns and rows.
    elements: list[Scalar] = field(default_factory=list)  # This holds `spaces` if it is names.
    on: Scalar | None = None
    space: int | None = None
    dice: list[int] = field(default_factory=list)


class TableSettings(NamedTuple):
    players: list[str]
    places: list[Place]
    is_whole: bool  # This is false when a faulty place was left out.


def _settings(node: Node | None, project: Project, report: Report) -> TableSettings:
    reader, errors = Reader(report), report.error_count
    renamed = translating_keys("players", node.entries) if isinstance(node, Entries) else {}
    section = reader.entries(node, ("players", "places", *renamed.values()))
    players = _players(reader, section.get("players"), project)
    items = reader.items(section.get("places"))
    places = [place for item in items for place in _read(reader, item, players, project.lang)]
    _check_names(items, project, report)
    # `at:` keeps the original names, as every reference does.
    translated = {code: _renamed(reader, section[key], players) for code, key in renamed.items()}
    names = translated.get(project.lang or "", players)
    return TableSettings(names, places, report.error_count == errors)


def _renamed(reader: Reader, node: Node, players: list[str]) -> list[str]:
    items = reader.items(node)
    if len(items) != len(players):
        reader.wrong(node, f"a list of {len(players)} names", "Give one for each player, in order.")
        return players
    return [reader.text(item, name) for item, name in zip(items, players, strict=True)]


def _check_names(places: list[Node], project: Project, report: Report) -> None:
    """Once one place has a translated name, warn of those that lack it."""
    keyed = [place for place in places if isinstance(place, Entries)]
    translated = [translating_keys("name", place.entries) for place in keyed]
    for place, found in zip(keyed, translated, strict=True) if any(translated) else ():
        name = place.entries.get("name")
        if name and project.lang and project.lang not in found:
            report_untranslated(described(name), ["name"], project.lang, name.where, report)


_TRANSLATED: Schema = {"patternProperties": {f"^(name|players){LANGUAGE_SUFFIX}": {}}}
_PLACES = [
    only_keys([kind, *keys]) | {"required": [kind]} | _TRANSLATED for kind, keys in OPTIONS.items()
]
_SCHEMA = (
    closed(
        players=about("How many seats, or their names.", {"type": ["integer", "array"]}),
        places=about("What lies where.", {"type": "array", "items": {"anyOf": _PLACES}}),
    )
    | _TRANSLATED
)
SECTION = Section("table", about("How the virtual table is laid.", _SCHEMA), _settings)


def _players(reader: Reader, node: Node | None, project: Project) -> list[str]:
    if isinstance(node, Items) and node.items:
        if len(node.items) > MOST_PLAYERS:
            message = f"a table seats at most {MOST_PLAYERS} players"
            reader.report.add("limit", node.where, message, "Name fewer players.")
        names: list[str] = []
        for item in node.items[:MOST_PLAYERS]:
            name = reader.text(item, project.words("player", n=len(names) + 1))
            if folded(name) in (*AREAS, EACH_PLAYER, *map(folded, names)):
                hint = f"'at: {name}' would be ambiguous; choose another."
                reader.wrong(item, "a name that no other player or area has", hint)
            names.append(name)
        return names
    # `game.players` is often a range, such as "2-4": seat the most.
    stated = [int(n) for n in re.findall(r"\d{1,3}", str(project.game.get("players")), re.ASCII)]
    count = reader.whole(node, min(max(stated, default=0) or 2, MOST_PLAYERS), 1, MOST_PLAYERS)
    return [project.words("player", n=number + 1) for number in range(count)]


def _read(reader: Reader, node: Node, players: list[str], lang: str | None) -> list[Place]:
    """Return a place, or one for each player, or none if it is faulty."""
    errors = reader.report.error_count
    renamed = translating_keys("name", node.entries) if isinstance(node, Entries) else {}
    entries = dict(reader.entries(node, (*_KEYS, *renamed.values())))
    names = {code: reader.text(entries.pop(key), "") for code, key in renamed.items()}
    kind = _kind(reader, node, entries, complain=reader.report.error_count == errors)
    if kind is None:
        return []
    place = Place(
        kind,
        node.where,
        name=names.get(lang or "") or reader.text(entries.get("name"), ""),
        row=reader.whole(entries.get("row"), None, 1),
        copies=reader.whole(entries.get("copies"), None, 1),
        shuffled=reader.flag(entries.get("shuffled"), False),
        deal=reader.whole(entries.get("deal"), 0, 0, MOST_IN_A_PLACE),
        reveal=reader.whole(entries.get("reveal"), 0, 0, MOST_IN_A_PLACE),
        endless=reader.flag(entries.get("endless"), False),
        columns=reader.whole(entries.get("columns"), None, 1),
        gap=reader.length(entries.get("gap"), GAP * (2 if kind == "piles" else 1), 0, 500),
        space=reader.whole(entries.get("space"), None, 1),
        condition=_scalar(reader, entries.get("where")),
        on=_scalar(reader, entries.get("on")),
    )
    usual_face = "down" if kind in ("pile", "piles") else "up"
    place.face_up = reader.choice(entries.get("face"), ("up", "down"), usual_face) == "up"
    _read_contents(reader, place, entries[kind])
    _read_spaces(reader, place, entries.get("spaces"))
    ats = _at(reader, entries.get("at"), players)
    _check_position(reader, place, entries, ats)
    if reader.report.error_count > errors:
        return []
    if kind == "booklet" and not reader.flag(entries[kind], True):
        return [replace(place, kind=NO_BOOKLET)]
    return [replace(place, at=at, ways_to_split=len(ats) - index) for index, at in enumerate(ats)]


def _kind(reader: Reader, node: Node, entries: dict[str, Node], complain: bool) -> str | None:
    kinds = [key for key in entries if key in OPTIONS]
    if not kinds or not isinstance(node, Entries):
        if complain:
            hint = f"Add one of: {', '.join(OPTIONS)}."
            reader.report.add("missing-key", node.where, "this place holds nothing", hint)
        return None
    for key in entries:
        if key != kinds[0] and key not in OPTIONS[kinds[0]]:
            hint = f"The options of '{kinds[0]}' are: {', '.join(OPTIONS[kinds[0]])}."
            hint = "Make two places of it." if key in OPTIONS else hint
            message = f"'{key}' does not go with '{kinds[0]}'"
            reader.report.add("unknown-key", node.keys[key], message, hint)
    return kinds[0]


def _scalar(reader: Reader, node: Node | None) -> Scalar | None:
    return node if reader.text(node, None) is not None and isinstance(node, Scalar) else None


def _scalars(reader: Reader, node: Node | None) -> list[Scalar]:
    return [found for item in reader.items(node) if (found := _scalar(reader, item))]


def _read_contents(reader: Reader, place: Place, node: Node) -> None:
    if place.kind == "booklet":
        reader.flag(node, True)
        return
    named = _scalars(reader, node)
    if not named and not isinstance(node, Entries):
        hint = "Write it as 2d6." if place.kind == "dice" else "Name a deck or a card."
        reader.report.add("missing-key", node.where, f"'{place.kind}' names nothing", hint)
    if place.kind != "dice":
        place.what = named
        return
    for item in named:
        if match := _DICE.fullmatch(item.text.strip()):
            place.dice += [int(match[2])] * int(match[1] or 1)
        else:
            reader.wrong(item, "dice such as 2d6", "The dice are d4, d6, d8, d10, d12 and d20.")
    if len(place.dice) > MOST_IN_A_PLACE:
        message = f"a place holds at most {MOST_IN_A_PLACE} dice"
        reader.report.add("limit", node.where, message, "Ask for fewer.")


def _read_spaces(reader: Reader, place: Place, node: Node | None) -> None:
    named = _scalars(reader, node)
    match = _GRID.fullmatch(named[0].text.strip()) if len(named) == 1 else None
    if match:
        place.grid = int(match[1]), int(match[2] or 1)
        most = MOST_IN_A_PLACE if place.kind == "empty" else 2500
        if not 1 <= place.grid[0] * place.grid[1] <= most:
            reader.wrong(named[0], f"from 1 to {most} spaces", "Bring it into that range.")
    elif named and place.kind == "empty":
        reader.wrong(named[0], "a number of spaces", "Write 3 for a row, or 4x2 for a grid.")
    else:
        place.elements = named


def _at(reader: Reader, node: Node | None, players: list[str]) -> list[str | int]:
    typed = reader.text(node, "middle")
    at = folded(typed)
    if at in AREAS:
        return [at]
    if at == EACH_PLAYER:
        return list(range(len(players)))
    for index, name in enumerate(players):
        if at == folded(name):
            return [index]
    for index in range(len(players)):
        if at in (f"{index + 1}", f"player {index + 1}"):
            return [index]
    known = [*AREAS, EACH_PLAYER, *players]
    if node is not None:
        hint = did_you_mean(typed, known) or f"Use one of: {', '.join(known)}."
        reader.wrong(node, "an area of the table or a player", hint)
    return []


def _check_position(
    reader: Reader, place: Place, entries: dict[str, Node], ats: list[str | int]
) -> None:
    report = reader.report
    if place.kind == "hand" and ats and isinstance(ats[0], str):
        hint = "Add 'at:' with a player's name, or 'at: each player'."
        report.add("missing-key", place.where, "this hand is no player's", hint)
    if place.space and not place.on:
        hint = "Add 'on:' with the board that has the space."
        report.add("missing-key", entries["space"].where, "'space' needs 'on'", hint)
    for key in ("at", "row", *_SPACING, "spaces"):
        if place.on and key in entries:
            hint = f"The pieces lie wherever '{place.on.text}' lies; remove '{key}'."
            report.add("unknown-key", entries[key].where, f"'{key}' does not go with 'on'", hint)
