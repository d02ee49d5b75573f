"""The numbered objects of one PDF file. ReportLab counts their bytes and indexes them."""

from reportlab.pdfbase import pdfdoc
from zlib_ng import zlib_ng

_VERSION = (1, 7)
_SIGNED_BYTES = 4096  # The file's id covers this much of each stream.


class PdfFile:
    """Methods that add an object return a reference to it, such as "12 0 R".

    Objects lie in the order in which they are filled, so a large file can be taken part by part.
    """

    def __init__(self) -> None:
        self._document = pdfdoc.PDFDocument(invariant=True, pdfVersion=_VERSION)
        self._output = pdfdoc.PDFFile(_VERSION)
        self._numbers: dict[str, tuple[int, int]] = {}
        self._offsets: dict[str, int] = {}

    def reserve(self) -> str:
        """Return a reference to an object that `fill` will give its content."""
        number = len(self._numbers) + 1
        reference = f"{number} 0 R"
        self._numbers[reference] = (number, 0)
        return reference

    def fill(self, reference: str, body: str, stream: bytes | None = None) -> str:
        """With a *stream*, *body* is the inside of its dictionary."""
        rest = (
            f"{body}\nendobj\n" if stream is None else f"<<{body}/Length {len(stream)}>>\nstream\n"
        )
        data = f"{reference[:-1]}obj\n{rest}".encode("ascii")
        self._offsets[reference] = self._output.add(data)
        # The file's id follows its content, so that it repeats, yet differs between files.
        self._document.signature.update(data)
        if stream is not None:
            self._document.signature.update(stream[:_SIGNED_BYTES])
            self._output.add(stream)
            self._output.add(b"\nendstream\nendobj\n")
        return reference

    def add(self, body: str, stream: bytes | None = None) -> str:
        return self.fill(self.reserve(), body, stream)

    def deflated(self, body: str, stream: bytes) -> str:
        return self.add(f"{body}/Filter/FlateDecode", zlib_ng.compress(stream))

    def take(self) -> bytes:
        """Return the bytes written since the last call, and forget them."""
        data = b"".join(self._output.strings)
        self._output.strings.clear()
        return data

    def finish(self, catalog: str, info: str) -> bytes:
        """Return all that `take` has not."""
        document, ends = self._document, {"Root": self.add(catalog), "Info": self.add(info)}
        document.idToObjectNumberAndVersion, document.idToOffset = self._numbers, self._offsets
        index = pdfdoc.PDFCrossReferenceTable()
        index.addsection(0, list(self._numbers))
        start = self._output.add(index.format(document))
        trailer = pdfdoc.PDFTrailer(start, len(self._numbers) + 1, ID=document.ID(), **ends)
        self._output.add(trailer.format(document))
        return self.take()
