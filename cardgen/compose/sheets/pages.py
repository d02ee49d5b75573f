"""Finishes pages with a caption and a ruler, and joins them into one document."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from cardgen.compose.captions import game_name, shortened, version_of
from cardgen.compose.job import Job
from cardgen.compose.sheets.marks import MARK, Point, lines
from cardgen.compose.sheets.paper import Paper
from cardgen.compose.sheets.registration import CORNER, registration_marks
from cardgen.frame.document import Bookmark, Document, DocumentPage
from cardgen.frame.model import Box, Color, Frame, Group, Inset, Item, Matrix, Shape, Size
from cardgen.frame.units import INCH, PT
from cardgen.layout.text import TextStyle, Typesetter
from cardgen.load.project import Project

CAPTION = TextStyle(size=7 * PT, color=Color(0.2, 0.2, 0.2))
_STRIP = 2.4  # The caption and the ruler are this tall.
_SMALLEST_CAPTION = CAPTION._replace(size=0.7 * CAPTION.size)
_MARK_REACH = 5.0
_BACK_BLEED_ROOM = 2.2


class Margins(NamedTuple):
    """The blank paper beside a page's content, and above and below it."""

    side: float
    end: float

    @classmethod
    def around(cls, content: Box, width: float, height: float) -> "Margins":
        return cls(min(content.x, width - content.right), min(content.y, height - content.bottom))

    @property
    def clearance(self) -> float:
        """How far the caption stays from the content: past the marks, if a printer reaches it."""
        return min(max(max(self) - _STRIP - 4.3, _BACK_BLEED_ROOM), _MARK_REACH + 0.5)

    @property
    def reach(self) -> tuple[float, float]:
        """How far cut marks may run into each margin."""
        side, end = min(self.side, _MARK_REACH), min(self.end, _MARK_REACH)
        short_of_caption = min(self.clearance - 0.3, max(self))
        return (short_of_caption, end) if self.side > self.end else (side, short_of_caption)


# With these margins, the caption and the ruler lie above and below all that a machine can cut.
_OUTSIDE_REGISTRATION = Margins(10.0, 12.5)


class SheetPage(NamedTuple):
    frame: Frame
    margins: Margins
    subject: str  # This names what is on the page, such as its decks.
    note: str = ""
    bookmarks: tuple[str, ...] = ()
    corner: float = 0.0  # The caption and the ruler stay this far from the paper's corners.


def with_registration(page: SheetPage, marked: bool = True) -> SheetPage:
    """Add a cutting machine's marks, or for the back of a sheet only make the same room."""
    frame = page.frame
    marks = registration_marks(Size(frame.width, frame.height)) if marked else ()
    frame = frame._replace(items=(*frame.items, *marks))
    return page._replace(frame=frame, margins=_OUTSIDE_REGISTRATION, corner=CORNER + 3)


def document_of(
    job: Job,
    title: str,
    pages: Sequence[SheetPage],
    paper: Paper,
    duplex: Literal["long", "short"] | None = None,
) -> Document:
    """*title* is the key of a word in the catalogue."""
    captions = _Captions(job.faces.typesetter, job.project, inches=paper.width == 8.5 * INCH)
    finished = []
    for number, page in enumerate(pages, 1):
        extras = captions.of(page, job.project.words("page_of", n=number, total=len(pages)))
        frame = page.frame._replace(items=(*page.frame.items, *extras))
        finished.append(DocumentPage(frame, [Bookmark(name, 0, 0) for name in page.bookmarks]))
    return Document(f"{game_name(job.project)}: {job.project.words(title)}", finished, duplex)


class _Captions:
    def __init__(self, typesetter: Typesetter, project: Project, inches: bool) -> None:
        self._typesetter = typesetter
        self._project = project
        self._inches = inches
        # Pages share these Frames, so that a PDF stores each once.
        self._caption, self._ruler = cache(self._new_caption), cache(self._new_ruler)

    def of(self, page: SheetPage, number: str) -> tuple[Item, ...]:
        """Return the caption and the ruler, facing each other across the wider margins."""
        margins, width, height = page.margins, page.frame.width, page.frame.height
        if max(margins) < margins.clearance + _STRIP or width < 4 * page.corner:
            return ()
        edge = min(max(margins) - margins.clearance - _STRIP, 8.0)
        start = max(min(max(min(margins), 6.0), 16.0), page.corner)
        first: Matrix
        second: Matrix
        if margins.side > margins.end:
            length = height - 2 * start
            first = (0, -1, 1, 0, edge, height - start)
            second = (0, -1, 1, 0, width - edge - _STRIP, height - start)
        else:
            length = width - 2 * start
            first, second = (1, 0, 0, 1, start, edge), (1, 0, 0, 1, start, height - edge - _STRIP)
        folio = self._typesetter.label(number, length, 1.85, CAPTION._replace(align="right"))
        taken = max(24, self._typesetter.measure(number, CAPTION) + 1)
        caption = self._caption(page.subject, page.note, length - taken)
        return Inset(caption, first), Group(folio, first), Inset(self._ruler(length), second)

    def _new_caption(self, subject: str, note: str, length: float) -> Frame:
        text = self._words(subject, note, length)
        size = CAPTION.size * min(1, length / self._typesetter.measure(text, CAPTION))
        style = CAPTION._replace(size=max(size, _SMALLEST_CAPTION.size))
        text = shortened(self._typesetter, text, style, length)
        items = self._typesetter.label(text, 0, 1.85, style)
        return Frame(length, _STRIP, items, bleed=1)

    def _words(self, subject: str, note: str, length: float) -> str:
        """Long names are cut short, so that the version and the instructions stay."""
        typesetter, style, title = self._typesetter, _SMALLEST_CAPTION, self._project.title
        subject = "" if subject == title else subject  # A lone deck may have its game's name.
        version = version_of(self._project)
        room = length - typesetter.measure(f" {version} ·  · {note}", style) - 1
        wanted = typesetter.measure(subject[:400], style)
        title = shortened(typesetter, title, style, max(room / 2, room - wanted, 12))
        subject = shortened(
            typesetter, subject, style, max(room - typesetter.measure(title, style), 12)
        )
        return " · ".join(filter(None, (f"{title} {version}".strip(), subject, note)))

    def _new_ruler(self, room: float) -> Frame:
        step, parts = (INCH, 4) if self._inches else (10.0, 2)
        units = int(min(room - 8, 102) // step)
        ticks: list[tuple[Point, Point]] = [((0, _STRIP), (units * step, _STRIP))]
        for tick in range(units * parts + 1):
            x = tick * step / parts
            ticks.append(((x, 1.5 if tick % parts else 0.2), (x, _STRIP)))
        items: list[Item] = [Shape(lines(ticks), stroke=MARK)]
        small = CAPTION._replace(size=5.5 * PT)
        for whole in range(units):
            items += self._typesetter.label(str(whole), whole * step + 0.6, 1.6, small)
        words = self._project.words
        text = words("inches", n=units) if self._inches else f"{units} cm"
        advice = words("ruler", length=text)
        if self._typesetter.measure(advice, CAPTION) < room - units * step - 1:
            text = advice
        items += self._typesetter.label(text, units * step + 1, 1.85, CAPTION)
        return Frame(room, _STRIP, tuple(items), bleed=1)
