"""A PDF's bookmarks and the links between its pages."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.draw.forms import numbers, text_string
from cardgen.draw.pdf_file import PdfFile
from cardgen.frame.document import Bookmark, Link
from cardgen.frame.model import Frame
from cardgen.frame.units import PT


class _Page(NamedTuple):
    reference: str
    height: float
    bleed: float

    def point(self, x: float, y: float) -> str:
        return numbers(((x + self.bleed) / PT, (self.height + self.bleed - y) / PT))

    def destination(self, y: float) -> str:
        return f"/Dest[{self.reference}/XYZ {self.point(0, y)} null]"


@dataclass
class _OutlineItem:
    reference: str
    level: float
    body: str
    children: "list[_OutlineItem]" = field(default_factory=list)


class Navigation:
    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._pages: list[_Page] = []
        self._bookmarks: list[tuple[_Page, Bookmark]] = []
        self._links: list[tuple[str, _Page, Link]] = []

    def add_page(
        self, reference: str, frame: Frame, bookmarks: Iterable[Bookmark], links: Iterable[Link]
    ) -> str:
        """Return the entries for the page's dictionary."""
        page = _Page(reference, frame.height, frame.bleed)
        self._pages.append(page)
        self._bookmarks += [(page, bookmark) for bookmark in bookmarks]
        added = [(self._file.reserve(), page, link) for link in links]
        self._links += added
        return f"/Annots[{' '.join(annot for annot, _, _ in added)}]" if added else ""

    def finish(self) -> str:
        """Return the entries for the catalogue."""
        for reference, page, (box, target, y) in self._links:
            corners = f"{page.point(box.x, box.bottom)} {page.point(box.right, box.y)}"
            destination = self._pages[target].destination(y)
            body = f"<</Type/Annot/Subtype/Link/Rect[{corners}]/Border[0 0 0]{destination}>>"
            self._file.fill(reference, body)
        if not self._bookmarks:
            return ""
        open_entries = [_OutlineItem(self._file.reserve(), -float("inf"), "/Type/Outlines")]
        for page, (title, level, y) in self._bookmarks:
            while open_entries[-1].level >= level:
                open_entries.pop()
            body = f"/Title{text_string(title)}{page.destination(y)}"
            open_entries[-1].children.append(_OutlineItem(self._file.reserve(), level, body))
            open_entries.append(open_entries[-1].children[-1])
        self._write(open_entries[0], "")
        return f"/Outlines {open_entries[0].reference}"

    def _write(self, entry: _OutlineItem, references: str) -> int:
        """Return how many entries lie below this one."""
        children, below = entry.children, len(entry.children)
        for index, child in enumerate(children):
            before = f"/Prev {children[index - 1].reference}" if index else ""
            after = f"/Next {children[index + 1].reference}" if child is not children[-1] else ""
            below += self._write(child, f"/Parent {entry.reference}{before}{after}")
        if children:
            references += f"/First {children[0].reference}/Last {children[-1].reference}"
            references += f"/Count {below}"
        self._file.fill(entry.reference, f"<<{entry.body}{references}>>")
        return below
