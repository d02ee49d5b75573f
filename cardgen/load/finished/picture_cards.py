"""Listed pictures go in, and cards come out, each with its size and its bleed."""

from collections import Counter
from typing import NamedTuple

from cardgen.diagnostics import Report, Where, counted
from cardgen.frame.model import Box, Size
from cardgen.load.cards.sizes import LARGEST, SMALLEST
from cardgen.load.files import Files
from cardgen.load.finished.model import (
    WHOLE,
    FinishedCard,
    FinishedSide,
    FinishedSource,
    ListedFace,
    UnreadableCards,
)
from cardgen.load.finished.picture_files import PictureFile, measure_picture
from cardgen.load.finished.sizes import (
    CardFit,
    fit_picture,
    is_paper,
    is_same_size,
    size_text,
)
from cardgen.load.finished.sprite_sheets import filled_cells, sprite_cells

_LEAST_SHEET_PIXELS = 2000
_LONGEST_CARD = 150  # A picture that says it is longer was not saved for its printed size.


class _Part(NamedTuple):
    """A whole picture, or one cell of it."""

    picture: PictureFile
    box: Box = WHOLE

    @property
    def units(self) -> Size:
        width, height = self.picture.units
        return Size(width * self.box.width, height * self.box.height)

    def fit(self, wanted: Size | None) -> CardFit | None:
        if not wanted and self.box == WHOLE and is_paper(self.picture.millimetres):
            return None
        return fit_picture(self.units, self.picture.dpi, wanted)

    def side(self, fit: CardFit) -> FinishedSide:
        return FinishedSide(self.picture.name, self.picture.digest, fit.trim(self.box), self.box)


class _Cut(NamedTuple):
    listed: ListedFace
    face: _Part
    back: _Part | None


class PictureCards:
    """After `read`, `notes` says what was found."""

    def __init__(self, files: Files, source: FinishedSource, report: Report) -> None:
        self._files, self._source, self._report = files, source, report
        self._measured: dict[str, PictureFile | None] = {}
        self._found: Counter[tuple[Size, str]] = Counter()
        self._tally: Counter[str] = Counter()
        self.notes: list[str] = []

    def read(self, listed: list[ListedFace]) -> list[tuple[ListedFace, FinishedCard]]:
        decks: dict[str, list[_Cut]] = {}
        for face in listed:
            decks.setdefault(face.deck, []).extend(self._cut(face))
        cards = [card for cuts in decks.values() for card in self._deck(cuts)]
        self._note([card for _, card in cards])
        if len(cards) == 1 and not (self._source.grid or self._source.size):
            self._doubt_lone_picture(cards[0][1])
        return cards

    def fits(self, face: ListedFace) -> bool:
        """Tell whether a picture is likely a card. A square one is more often art."""
        picture, size = self._measure(face.file, face.where), face.size or self._source.size
        if picture is None or (size is None and picture.units.width == picture.units.height):
            return False
        return bool(_Part(picture).fit(size))

    def _measure(self, name: str, where: Where) -> PictureFile | None:
        if name not in self._measured:
            self._measured[name] = None
            if (data := self._bytes(name, where)) is not None:
                try:
                    self._measured[name] = measure_picture(name, data)
                except UnreadableCards as fault:
                    self._refuse(name, where, fault)
        return self._measured[name]

    def _bytes(self, name: str, where: Where) -> bytes | None:
        path = self._files.find(name, where, self._report, "missing-art")
        return self._files.read(path, where, self._report) if path else None

    def _refuse(self, name: str, where: Where, fault: UnreadableCards) -> None:
        self._report.add(fault.code, where, f"'{name}' {fault.problem}", fault.hint)

    def _cut(self, listed: ListedFace) -> list[_Cut]:
        face = self._measure(listed.file, listed.where)
        back = self._measure(listed.back, self._place(listed, listed.back)) if listed.back else None
        if face is None:
            return []
        if not self._source.grid:
            return [_Cut(listed, _Part(face), back and _Part(back))]
        try:
            cells = sprite_cells(face, self._source)
            filled = filled_cells(face, self._bytes(face.name, listed.where) or b"", cells)
        except UnreadableCards as fault:
            self._refuse(face.name, listed.where, fault)
            return []
        self._tally["empty"] += len(cells) - len(filled)
        is_sheet = back is not None and back.units == face.units
        return [
            _Cut(
                listed._replace(name=f"{listed.name} {count}"),
                _Part(face, cells[number]),
                back and _Part(back, cells[number] if is_sheet else WHOLE),
            )
            for count, number in enumerate(filled, 1)
        ]

    def _place(self, listed: ListedFace, file: str) -> Where:
        return Where(file) if listed.where.file == listed.file else listed.where

    def _deck(self, cuts: list[_Cut]) -> list[tuple[ListedFace, FinishedCard]]:
        stated = [cut.listed.size or self._source.size for cut in cuts]
        fits = [cut.face.fit(size) for cut, size in zip(cuts, stated, strict=True)]
        votes: Counter[Size] = Counter()
        for found in filter(None, fits):  # A measured size counts for more than mere proportions.
            votes[Size(*sorted(found.size))] += len(cuts) if found.is_exact else 1
        usual = votes.most_common(1)[0][0] if votes else None
        # A deck lies upright, unless all its pictures lie on their side.
        is_landscape = all(fit.size.width > fit.size.height for fit in fits if fit)
        cards = []
        for cut, wanted, fit in zip(cuts, stated, fits, strict=True):
            if (
                usual
                and not wanted
                and (not fit or not fit.is_exact or is_same_size(fit.size, usual))
            ):
                fit = cut.face.fit(usual) or fit
            if not fit:
                self._refuse(cut.listed.file, cut.listed.where, self._misfit(cut.face, wanted))
                continue
            size = wanted or Size(*sorted(fit.size, reverse=is_landscape))
            self._count(cut, fit, size, bool(wanted))
            back = self._back(cut, size, usual)
            name, where, copies, deck = (
                cut.listed.name,
                cut.listed.where,
                cut.listed.copies,
                cut.listed.deck,
            )
            card = FinishedCard(name, where, size, cut.face.side(fit), back, copies, deck)
            cards.append((cut.listed, card))
        return cards

    def _back(self, cut: _Cut, size: Size, usual: Size | None) -> FinishedSide | None:
        if cut.back is None:
            return None
        if fit := cut.back.fit(size):
            return cut.back.side(fit)
        name = cut.back.picture.name
        if cut.listed.is_own_back or usual is None or is_same_size(size, usual):
            problem = (
                f"is {_measures(cut.back)}, which is not the shape of its {size_text(size)} face"
            )
            fault = UnreadableCards("bad-value", problem, "Crop it to the shape of the faces.")
            self._refuse(name, self._place(cut.listed, name), fault)
        else:
            message = f"'{name}' does not fit the {size_text(size)} cards, so they have no back"
            hint = "Move them into a folder of their own, with its own back."
            self._report.add("ambiguous", Where(name), message, hint)
        return None

    def _misfit(self, part: _Part, wanted: Size | None) -> UnreadableCards:
        source, picture = self._source, part.picture
        has = f"{'is' if part.box == WHOLE else 'has cells of'} {_measures(part)}"
        zoom = picture.millimetres.width / picture.units.width
        if not SMALLEST <= min(part.units) * zoom <= max(part.units) * zoom <= _LONGEST_CARD:
            zoom = min(
                max(88.9 / max(part.units), SMALLEST / min(part.units)), LARGEST / max(part.units)
            )
        own = source.option("size", size_text(Size(*(round(s * zoom, 1) for s in part.units))))
        grid = source.option("grid", "3x3")
        if wanted:
            problem = f"{has}, which is not the shape of a {size_text(wanted)} card"
            return UnreadableCards("bad-value", problem, f"Crop it, or give its own size: {own}.")
        if source.grid:
            hint = f"A grid is columns by rows. If it is right, give the size, such as {own}."
        elif is_paper(picture.millimetres):
            hint = f"If it is a page of cards, cut it with {grid} {source.option('size', 'poker')}."
        else:
            hint = f"Give its size, such as {own}, or cut a sheet of cards with {grid}."
            hint += " If it is no card, move it into a folder whose name starts with _."
        return UnreadableCards("bad-value", f"{has}, which fits no size of card", hint)

    def _count(self, cut: _Cut, fit: CardFit, size: Size, is_stated: bool) -> None:
        bleed = f"with {round(fit.bleed, 1):g} mm of bleed" if fit.bleed else "without bleed"
        self._found[size, bleed if fit.is_exact or is_stated else f"{bleed}, by their shape"] += 1
        self._tally["turned"] += (fit.size.width - fit.size.height) * (size.width - size.height) < 0
        picture = cut.face.picture
        says = Size(*(round(side, 1) for side in picture.millimetres))
        is_for_print = bool(picture.dpi and picture.dpi >= 200 and max(says) <= _LONGEST_CARD)
        is_doubtful = is_for_print and cut.face.box == WHOLE and not (fit.is_exact or is_stated)
        if is_doubtful and not is_same_size(says, size) and not self._tally["doubts"]:
            self._tally["doubts"] += 1
            message = (
                f"'{picture.name}' is printed as {size_text(size)}, "
                f"though at its {picture.dpi:g} dpi it measures {size_text(says)} mm"
            )
            keep, take = (self._source.option("size", size_text(each)) for each in (size, says))
            self._report.add("ambiguous", cut.listed.where, message, f"Choose {keep} or {take}.")

    def _doubt_lone_picture(self, card: FinishedCard) -> None:
        picture = self._measured[card.face.file]
        if picture and min(picture.units) > _LEAST_SHEET_PIXELS:
            message = f"'{picture.name}' is taken for one card, though it is as large as a sheet"
            grid, size = self._source.option("grid", "10x7"), size_text(card.size)
            hint = f"Cut it with {grid}, or keep it whole with {self._source.option('size', size)}."
            self._report.add("ambiguous", card.where, message, hint)

    def _note(self, cards: list[FinishedCard]) -> None:
        if not cards:
            return
        parts = [
            f"{counted(number, 'face')} of size {size_text(size)}, {bleed}"
            for (size, bleed), number in self._found.most_common(8)
        ]
        if self._tally["turned"]:
            parts.append(f"{counted(self._tally['turned'], 'picture')} turned")
        if self._tally["empty"]:
            parts.append(f"{counted(self._tally['empty'], 'empty cell')} left out")
        backs = {card.back.file for card in cards if card.back}
        bare = sum(card.back is None for card in cards)
        parts.append(
            f"the back from {min(backs)}"
            if len(backs) == 1
            else counted(len(backs), "back")
            if backs
            else "no backs"
        )
        if backs and bare:
            parts[-1] += f", and none for {counted(bare, 'face')}"
        name = self._files.folder.name if self._source.name == "." else self._source.name
        self.notes.append(f"{name}: {'; '.join(parts)}")


def _measures(part: _Part) -> str:
    unit = "units" if part.picture.name.lower().endswith(".svg") else "pixels"
    return f"{part.units.width:.0f} x {part.units.height:.0f} {unit}"
