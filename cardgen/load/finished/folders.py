"""Lists the cards in a folder of pictures: their decks, their counts and their backs."""

import os
import posixpath
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import Report, Where
from cardgen.load.files import Files
from cardgen.load.finished.file_names import (
    PictureName,
    folder_side,
    natural_order,
    read_name,
    shown_name,
)
from cardgen.load.finished.model import PICTURE_SUFFIXES, ListedFace

_OTHER_PICTURES = (".gif", ".bmp", ".tif", ".tiff", ".avif", ".heic", ".jfif")
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_FOLDERS_SEARCHED = 200


class _Picture(NamedTuple):
    file: str
    deck: str  # This is its folder, without any "fronts" or "backs".
    name: PictureName
    is_in_backs: bool


def holds_finished_cards(folder: Path) -> bool:
    """Tell a folder of faces from one whose pictures are the art of a spreadsheet."""
    for number, (path, folders, files) in enumerate(os.walk(folder)):
        names = [name.lower() for name in files if not name.startswith(".")]
        if number == _FOLDERS_SEARCHED or any(name.endswith(_SPREADSHEETS) for name in names):
            return False
        if any(name.endswith(PICTURE_SUFFIXES) for name in names):
            return True
        is_deep = len(Path(path).relative_to(folder).parts) >= 2
        folders[:] = [] if is_deep else sorted(filter(_is_read, folders))
    return False


def list_faces(files: Files, folder: str, report: Report) -> list[ListedFace]:
    """Return the faces below *folder* in natural order."""
    top = files.name(files.locate(folder) or files.folder)
    inside = {
        posixpath.relpath(file, top): posixpath.normpath(file)
        for file in files.listing(folder, report)
    }
    # An earlier build may have been written anywhere in the folder.
    builds = tuple(p.removesuffix("manifest.json") for p in inside if p.endswith("/manifest.json"))
    pictures = []
    for path in sorted(inside, key=natural_order):
        *folders, name = path.split("/")
        if not all(map(_is_read, folders)) or (builds and _is_built(path, builds, inside)):
            continue
        if name.lower().endswith(PICTURE_SUFFIXES):
            pictures.append(_picture(inside[path], folders))
        elif name.lower().endswith(_OTHER_PICTURES):
            message = f"'{inside[path]}' is left out, since cardgen does not read that format"
            report.add("ambiguous", Where(inside[path]), message, "Save it as PNG or JPEG.")
    return _Pairer(_without_twins(pictures, report), posixpath.basename(top), report).faces()


def _is_read(folder: str) -> bool:
    return folder != "build" and not folder.startswith((".", "_"))


def _is_built(path: str, builds: tuple[str, ...], inside: dict[str, str]) -> bool:
    return any(path.startswith(top) and f"{top}index.html" in inside for top in builds)


def _picture(file: str, folders: list[str]) -> _Picture:
    sides = [side for side in map(folder_side, folders) if side]
    name = read_name(file)
    if sides:
        name = name if name.side in (None, sides[-1]) else read_name(file, with_side=False)
        name = name._replace(side=sides[-1])
    deck = "/".join(folder for folder in folders if not folder_side(folder))
    return _Picture(file, deck, name, sides[-1:] == ["back"])


def _without_twins(pictures: list[_Picture], report: Report) -> list[_Picture]:
    """Keep one of "goblin.png" and "goblin.svg", which are one card saved twice."""
    kept: dict[str, _Picture] = {}
    for picture in sorted(pictures, key=lambda each: not each.file.lower().endswith(".png")):
        first = kept.setdefault(posixpath.splitext(picture.file)[0], picture)
        if first is not picture:
            message = f"'{picture.file}' is left out as another copy of '{first.file}'"
            hint = "Remove one of them, or rename it if it is another card."
            report.add("ambiguous", Where(picture.file), message, hint)
    return [each for each in pictures if kept[posixpath.splitext(each.file)[0]] is each]


class _Pairer:
    def __init__(self, pictures: list[_Picture], folder: str, report: Report) -> None:
        self._pictures, self._folder, self._report = pictures, folder, report
        self._faces = {p.file: p for p in pictures if p.name.side != "back"}
        self._own: dict[tuple[str, str], str] = {}  # The keys are a deck and a card's key.
        self._shared: dict[str, str] = {}  # The keys are decks.

    def faces(self) -> list[ListedFace]:
        decks: dict[str, list[_Picture]] = {}
        for picture in self._pictures:
            decks.setdefault(picture.deck, []).append(picture)
        for deck, pictures in decks.items():
            self._pair(deck, pictures, {posixpath.basename(d).casefold(): d for d in decks})
        listed = []
        for face in (self._faces[p.file] for p in self._pictures if p.file in self._faces):
            own = self._own.get((face.deck, face.name.key))
            name = shown_name(face.name.card or read_name(face.file, with_side=False).card)
            copies = 1 if face.name.copies is None else face.name.copies
            deck = shown_name(face.deck.replace("/", " "))
            back = own or self._shared_back(face.deck)
            listed.append(
                ListedFace(face.file, Where(face.file), back, bool(own), name, copies, deck)
            )
        return listed

    def _pair(self, deck: str, pictures: list[_Picture], decks: dict[str, str]) -> None:
        keys = {p.name.key: p for p in pictures if p.name.side != "back"}
        backs = [p for p in pictures if p.name.side == "back"]
        in_backs = [p for p in backs if p.is_in_backs]
        spare = []
        for back in backs:
            key = back.name.key
            if in_backs == [back] and len(keys) > 1 and not self._has_other_default(backs, back):
                self._shared[deck] = back.file
            elif key in keys and (deck, key) not in self._own:
                self._own[deck, key] = back.file
            elif key in decks and decks[key] not in self._shared and key:
                self._shared[decks[key]] = back.file
            elif back.name.is_for_any_card and deck not in self._shared:
                self._shared[deck] = back.file
            else:
                spare.append(back)
        if spare and spare == in_backs and len(spare) == len(keys):
            self._own |= {(deck, key): back.file for key, back in zip(keys, spare, strict=True)}
            message = "no back is named as a face is, so they are paired in their order"
            self._warn(spare[0], message, "Give each back the name of its face.")
            return
        for back in spare:
            self._place_spare(deck, back, len(spare) == 1)

    def _has_other_default(self, backs: list[_Picture], back: _Picture) -> bool:
        return any(other.name.is_for_any_card for other in backs if other is not back)

    def _place_spare(self, deck: str, back: _Picture, is_only: bool) -> None:
        """Settle a back without a face: "red-back" serves the deck; "Fall Back" is a card."""
        whole = read_name(back.file, with_side=False)
        hint = "A deck's back is called back, and a card's own is called as goblin-back is."
        is_title = " " in whole.card and "[" not in whole.card
        if is_only and deck not in self._shared and (back.is_in_backs or not is_title):
            self._shared[deck] = back.file
            if not back.is_in_backs and back.name.key != self._folder.casefold():
                self._warn(back, f"'{back.file}' is taken for the back of every card", hint)
        elif back.is_in_backs or "[" in whole.card or not back.name.card:
            self._warn(back, f"'{back.file}' is left out, since no face has its name", hint)
        else:
            self._faces[back.file] = back._replace(name=whole)
            message = f"'{back.file}' is taken for a face, since it is the back of none"
            self._warn(back, message, "If it is a face, put [face] at the end of its name.")

    def _shared_back(self, deck: str) -> str | None:
        while deck and deck not in self._shared:
            deck = posixpath.dirname(deck)
        return self._shared.get(deck)

    def _warn(self, picture: _Picture, message: str, hint: str) -> None:
        self._report.add("ambiguous", Where(picture.file), message, hint)
