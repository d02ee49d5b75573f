"""A PDF file whose pages are Frames."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from cardgen.draw.font_embedding import embed_font
from cardgen.draw.forms import (
    Bitmap,
    Form,
    Inline,
    Mask,
    Resource,
    Uses,
    concat,
    make_form,
    numbers,
    text_string,
)
from cardgen.draw.navigation import Navigation
from cardgen.draw.painter import PRINT_DPI, PdfPainter
from cardgen.draw.pdf_file import PdfFile
from cardgen.frame.document import Bookmark, Link
from cardgen.frame.model import Box, Color, Font, Frame
from cardgen.frame.units import INCH, PT

if TYPE_CHECKING:
    from cardgen.draw.pictures import PdfImage

_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


class PdfWriter:
    """Each distinct card, picture and font is stored once, however many pages show it."""

    def __init__(
        self,
        title: str,
        *,
        duplex: Literal["long", "short"] | None = None,
        screen_image: Callable[[Bitmap], "PdfImage"] | None = None,
    ) -> None:
        """The rasterizer passes *screen_image*, to get each bitmap at the exact size of its use."""
        self._title, self._duplex, self._screen_image = title, duplex, screen_image
        self._file = PdfFile()
        self._painter = PdfPainter()
        self._navigation = Navigation(self._file)
        self._tree = self._file.reserve()
        self._pages: list[str] = []
        self._forms: dict[str, str] = {}
        self._fonts: dict[Font, str] = {}
        self._bitmaps: dict[tuple[str, Color | None, object], tuple[str, Bitmap]] = {}

    def add_page(
        self,
        frame: Frame,
        *,
        bookmarks: Iterable[Bookmark] = (),
        links: Iterable[Link] = (),
        dpi: float = PRINT_DPI,
    ) -> None:
        """The page is as large as the Frame with its bleed. *dpi* is for its bitmaps."""
        bleed, whole = frame.bleed / PT, frame.box.grown(frame.bleed)
        width, height = whole.width / PT, whole.height / PT
        uses: Uses = {}
        operators = concat((1 / PT, 0, 0, -1 / PT, bleed, height - bleed))
        operators += self._painter.paint(frame.items, dpi / INCH, uses)
        _, form = make_form(operators, whole, uses)
        boxes = f"/MediaBox[0 0 {numbers((width, height), 4)}]"
        if bleed:
            boxes += f"/TrimBox[{numbers((bleed, bleed, width - bleed, height - bleed), 4)}]"
        page = self._file.reserve()
        self._pages.append(page)
        self._file.fill(
            page,
            f"<</Type/Page/Parent {self._tree}{boxes}{self._resources(uses)}"
            f"/Contents {self._file.add('/Filter/FlateDecode', form.content)}"
            f"{self._navigation.add_page(page, frame, bookmarks, links)}>>",
        )

    def finish(self) -> bytes:
        return b"".join(self.finish_in_parts())

    def finish_in_parts(self) -> Iterator[bytes]:
        """Yield the file's bytes. Its pictures come one at a time, and are never all in memory."""
        file = self._file
        for font, reference in self._fonts.items():
            file.fill(reference, embed_font(self._painter.font(font), file))
        for reference, bitmap in self._bitmaps.values():
            self._embed_bitmap(reference, bitmap)
            yield file.take()
        kids = " ".join(self._pages)
        file.fill(self._tree, f"<</Type/Pages/Count {len(self._pages)}/Kids[{kids}]>>")
        # Scaling is turned off, since "Fit to page" is the commonest cause of misprints.
        preferences = f"/PrintScaling/None/Duplex/{_DUPLEX[self._duplex]}/DisplayDocTitle true"
        yield file.finish(
            f"<</Type/Catalog/Pages {self._tree}/ViewerPreferences<<{preferences}>>"
            f"{self._navigation.finish()}>>",
            f"<</Title{text_string(self._title)}/Creator(cardgen)/Producer(ReportLab)>>",
        )

    def _resources(self, uses: Uses) -> str:
        categories: dict[str, str] = {}
        for name, resource in uses.items():
            category, value = self._resource(name, resource)
            categories[category] = f"{categories.get(category, '')}/{name} {value}"
        return f"/Resources<<{''.join(f'/{key}<<{names}>>' for key, names in categories.items())}>>"

    def _resource(self, name: str, resource: Resource) -> tuple[str, str]:
        if isinstance(resource, Font):
            if resource not in self._fonts:
                self._fonts[resource] = self._file.reserve()
            return "Font", self._fonts[resource]
        if isinstance(resource, Form):
            return "XObject", self._form(name, resource)
        if isinstance(resource, Inline):
            return resource
        if isinstance(resource, Mask):
            greys = self._form(resource.name, resource.form, "/CS/DeviceGray")
            return "ExtGState", f"<</SMask<</S/Luminosity/G {greys}>>>>"
        return "XObject", self._bitmap(resource)

    def _form(self, name: str, form: Form, space: str = "") -> str:
        if name not in self._forms:
            box = _corners(form.box)
            group = f"/Group<</S/Transparency{space}>>" if form.is_group else ""
            entries = f"/Subtype/Form/BBox[{box}]{group}{self._resources(form.uses)}"
            self._forms[name] = self._file.add(f"{entries}/Filter/FlateDecode", form.content)
        return self._forms[name]

    def _bitmap(self, bitmap: Bitmap) -> str:
        """In print, one copy serves every use, at the size that the largest needs."""
        key = (bitmap.picture.digest, bitmap.tint, self._screen_image and bitmap.pixels)
        reference, known = self._bitmaps.get(key) or (self._file.reserve(), bitmap)
        width, height = map(max, known.pixels, bitmap.pixels)
        self._bitmaps[key] = (reference, bitmap._replace(pixels=(width, height)))
        return reference

    def _embed_bitmap(self, reference: str, bitmap: Bitmap) -> None:
        from cardgen.draw.pictures import for_print

        entries, stream, alpha = (self._screen_image or for_print)(bitmap)
        if alpha:
            entries += f"/SMask {self._file.add(alpha.entries, alpha.stream)}"
        self._file.fill(reference, entries, stream)


@lru_cache(maxsize=64)
def _corners(box: Box) -> str:
    """To the cache -0.0 equals 0.0, so the two are written alike."""
    return numbers(tuple(side + 0.0 for side in (box.x, box.y, box.right, box.bottom)))
