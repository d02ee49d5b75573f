"""Sprite sheets for cards, and single pictures for all else.

A sheet has equal cells without gaps, row by row. Its grid is 1x1, or from 2x2 to 10x7. Every deck
sets BackIsHidden, so the last cell holds a card like any other.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen.compose.grouping import grouped
from cardgen.compose.job import Job
from cardgen.export.pictures import card_image
from cardgen.export.target import Destination, File, Task, batches
from cardgen.frame.geometry import translate
from cardgen.frame.model import Frame, Inset, Outline
from cardgen.frame.units import INCH
from cardgen.load.files import content_hash
from cardgen.load.project import Card, DeckKind
from cardgen.version import __version__

if TYPE_CHECKING:
    from PIL.Image import Image

    from cardgen.draw.raster import Rasterizer, RenderRequest

MOST_PIXELS = 4096
MOST_COLUMNS, MOST_ROWS = 10, 7
_LEAST_DPI, _BEST_DPI = 240, 300  # At 240 dpi, 8 pt text is 27 pixels high.
_LARGE_DPI = 200  # Boards and sheets are seen from further away.
_SHARED_BACK = 4  # This many designs with one back get a sheet of their own.


class Cut(NamedTuple):
    """How a piece lies in its cell. File names hash its repr, so a rename here changes them."""

    width: float
    height: float
    shape: Outline
    turned: bool  # It is turned a quarter clockwise.


class SpriteImage(NamedTuple):
    path: str
    cards: tuple[Card, ...]
    backs: bool
    cut: Cut
    columns: int
    rows: int
    cell: tuple[int, int]

    @property
    def is_scaled(self) -> bool:
        """Its cells are the cards' images at the best dpi, scaled, so that one drawing serves both.

        That holds even in a build without images, whose sheets are therefore the same.
        """
        dpi = (self.cell[0] + 1) * INCH / self.cut.width
        return self.path.endswith(".jpg") and self.cut.shape != "hex" and dpi >= _LEAST_DPI


@dataclass(eq=False)
class SpriteSheet:
    number: int
    face: SpriteImage
    back: SpriteImage | None  # None lets the game show the face on both sides

    @property
    def unique_backs(self) -> bool:
        return self.back is not None and len(self.back.cards) > 1


class Slot(NamedTuple):
    sheet: SpriteSheet
    cell: int


def cut_of(kind: DeckKind, width: float, height: float, shape: Outline) -> Cut:
    """The game wants cards upright, and hexagons on a flat side."""
    if shape == "hex" and kind != "standee":
        side = max(width, height)
        return Cut(side, side, shape, height > width)
    if kind == "card" and width > height + 0.01:
        return Cut(height, width, shape, True)
    return Cut(width, height, shape, False)


@cache
def _grids(width: float, height: float) -> list[tuple[int, int]]:
    """Return the grids at which such cells stay sharp, the smallest and squarest first."""
    longest = MOST_PIXELS * INCH / _LEAST_DPI
    grids = [
        (columns, rows)
        for columns in range(2, MOST_COLUMNS + 1)
        for rows in range(2, MOST_ROWS + 1)
        if max(columns * width, rows * height) <= longest
    ]
    return [(1, 1), *sorted(grids, key=lambda g: (g[0] * g[1], max(g[0] * width, g[1] * height)))]


class SpriteSheets:
    """Plans every picture of a build from the cards' content keys; `draw` makes the new ones."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self.sheets: list[SpriteSheet] = []
        self.slots: dict[Card, Slot] = {}
        self.pictures: dict[str, SpriteImage] = {}  # The keys are content hashes.
        for cards in grouped(job.cards, lambda card: (card.deck, job.digests(card).form)):
            kind = job.project.decks[cards[0].deck].kind
            cut = cut_of(kind, *job.digests(cards[0]).form)
            if kind == "card":
                self._plan_cards(cards, cut)
                continue
            for card in cards:
                self._add([card], cut, (1, 1), has_back=card.back is not None)

    def draw(self, out: Destination) -> None:
        files = {File(picture.path, key=key): picture for key, picture in self.pictures.items()}
        tasks = [
            Task((file,), _draw, (tuple(self._sides(picture, out)), picture._replace(cards=())))
            for file, picture in files.items()
            if not out.keep(file)
        ]
        out.make("sprite sheets", tasks)

    def _sides(self, picture: SpriteImage, out: Destination) -> Iterator[Frame | Path]:
        """Yield each cell's Frame, or its image if this build has drawn it already."""
        job = self._job
        for card in picture.cards:
            digest = job.digests(card).back if picture.backs else job.digests(card).face
            if picture.is_scaled and (image := card_image(job, digest, _BEST_DPI, out)):
                yield image
            else:
                yield job.faces.back(card) if picture.backs else job.faces.face(card)

    def _plan_cards(self, cards: list[Card], cut: Cut) -> None:
        grids = _grids(cut.width, cut.height)
        most = grids[-1][0] * grids[-1][1]
        by_back = grouped(cards, lambda card: self._job.digests(card).back)
        groups = [same for same in by_back if len(same) >= _SHARED_BACK]
        groups.append([card for same in by_back if len(same) < _SHARED_BACK for card in same])
        for group in groups:
            for part in batches(group, most):
                grid = next(grid for grid in grids if grid[0] * grid[1] >= len(part))
                self._add(list(part), cut, grid, has_back=True)

    def _add(self, cards: list[Card], cut: Cut, grid: tuple[int, int], has_back: bool) -> None:
        face, back = self._picture(cards, False, cut, grid), None
        if len({self._job.digests(card).back for card in cards}) > 1:
            back = self._picture(cards, True, cut, grid)
        elif has_back:
            back = self._picture(cards[:1], True, cut, (1, 1))
        sheet = SpriteSheet(len(self.sheets) + 1, face, back)
        self.sheets.append(sheet)
        self.slots.update((card, Slot(sheet, cell)) for cell, card in enumerate(cards))

    def _picture(
        self, cards: list[Card], backs: bool, cut: Cut, grid: tuple[int, int]
    ) -> SpriteImage:
        deck = self._job.project.decks[cards[0].deck]
        dpi = _LARGE_DPI if deck.kind != "card" and cut.width > 150 else _BEST_DPI
        # A cell has a whole number of pixels, so that its edge is not blurred into its neighbour.
        density = min(
            dpi / INCH, MOST_PIXELS // grid[0] / cut.width, MOST_PIXELS // grid[1] / cut.height
        )
        cell = max(round(cut.width * density), 1), max(round(cut.height * density), 1)
        digests = [
            digest.back if backs else digest.face for digest in map(self._job.digests, cards)
        ]
        suffix = "png" if deck.kind == "standee" and cut.shape != "rect" else "jpg"
        key = content_hash(repr((__version__, digests, cut, grid, cell, suffix)).encode())
        # The game caches by URL, so other content needs another name.
        path = f"tts/{deck.id}-{'back' if backs else 'face'}-{key[:12]}.{suffix}"
        picture = SpriteImage(path, tuple(cards), backs, cut, *grid, cell)
        return self.pictures.setdefault(key, picture)


def turned_for_cell(frame: Frame, cut: Cut) -> Frame:
    """Return a face the way round that it lies in its cell."""
    if not cut.turned:
        return frame
    inset = Inset(frame, (0, 1, -1, 0, frame.height, 0))
    return Frame(frame.height, frame.width, (inset,), frame.bleed, frame.shape)


def _in_cell(frame: Frame, cut: Cut) -> Frame:
    frame = turned_for_cell(frame, cut)
    if cut.shape != "hex":
        return frame
    middle = translate((cut.width - frame.width) / 2, (cut.height - frame.height) / 2)
    return Frame(cut.width, cut.height, (Inset(frame, middle),), shape="hex")


def _draw(
    rasterizer: "Rasterizer", sides: tuple[Frame | Path, ...], picture: SpriteImage
) -> Iterator[bytes]:
    from PIL import Image

    from cardgen.draw.encode import encode
    from cardgen.draw.raster import RenderRequest

    frames = [side for side in sides if isinstance(side, Frame)]
    if picture.path.endswith(".png"):
        yield encode(
            next(rasterizer.render([RenderRequest(frames[0], picture.cell, cut=0)])), "png"
        )
        return
    drawn = rasterizer.render(_request(frame, picture) for frame in frames)
    width, height = picture.cell
    sheet = Image.new("RGB", (width * picture.columns, height * picture.rows))
    for index, side in enumerate(sides):
        image = next(drawn) if isinstance(side, Frame) else Image.open(side, formats=["PNG"])
        row, column = divmod(index, picture.columns)
        sheet.paste(_fitted(image, picture), (column * width, row * height))
    yield encode(sheet, "jpeg")


def _request(frame: Frame, picture: SpriteImage) -> "RenderRequest":
    from cardgen.draw.raster import RenderRequest, pixel_size

    if picture.is_scaled:
        return RenderRequest(frame, pixel_size(frame, _BEST_DPI))
    return RenderRequest(_in_cell(frame, picture.cut), picture.cell)


def _fitted(image: "Image", picture: SpriteImage) -> "Image":
    from PIL.Image import Transpose

    from cardgen.layout.bitmaps import resized

    if image.mode != "RGB":  # Under its clear corners, a card's image has all its colours.
        image = image.convert("RGB")
    if picture.is_scaled and picture.cut.turned:
        image = image.transpose(Transpose.ROTATE_270)
    return resized(image, picture.cell)
