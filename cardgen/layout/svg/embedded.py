"""The pictures that an SVG holds in `data:` addresses. A link to any other place is refused."""

import binascii
import io
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Literal
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element

from cardgen.frame.model import Picture
from cardgen.layout.pictures import MAX_PIXELS, BadPicture, measure_bitmap
from cardgen.layout.svg.faults import SvgFaults
from cardgen.layout.svg.source import MAX_BYTES, check_expansion, parse_svg, write_svg

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_MAX_NESTING = 3  # SVGs inside SVGs
_GZIP = b"\x1f\x8b"


class EmbeddedPictures:
    """Counts the pictures of one file together. *bitmaps* says how much work each gets."""

    def __init__(self, faults: SvgFaults, bitmaps: Literal["skip", "check", "convert"]) -> None:
        self._faults, self._bitmaps = faults, bitmaps
        self._addresses: dict[str, str | None] = {}
        self._pixels = self._svg_bytes = self._nesting = 0

    def refuse_link(self, element: Element, link: str) -> None:
        hint = "Export it with its pictures embedded."
        self._faults.add("outside-project", element, f"links to another file, '{link[:80]}'", hint)

    def address(
        self, element: Element, link: str, simplify: Callable[[Element], Element]
    ) -> str | None:
        """Return an address that resvg reads as a browser reads *link*, if there is one."""
        header, comma, body = link.partition(",")
        if header[:5].lower() != "data:" or not comma:
            self.refuse_link(element, link)
            return None
        if link not in self._addresses:
            self._addresses[link] = None
            try:
                data = unquote_to_bytes(body)
                if header.lower().rstrip().endswith("base64"):
                    data = b64decode(data + b"==")
                # The stated type is no guide: Photoshop, for one, writes "img/png".
                is_svg = data.startswith(_GZIP) or data.lstrip(b"\xef\xbb\xbf \t\r\n")[:1] == b"<"
                kind, data = self._svg(element, data, simplify) if is_svg else self._bitmap(data)
                self._addresses[link] = f"data:image/{kind};base64,{b64encode(data).decode()}"
            except (binascii.Error, zlib.error):
                self._damaged(element, "is damaged or cut off")
            except BadPicture as fault:
                if fault.code == "limit":
                    raise
                self._damaged(element, fault.problem)
        return self._addresses[link]

    def _damaged(self, element: Element, problem: str) -> None:
        hint = "Embed it again, as a PNG or a JPEG."
        self._faults.add("unsupported-svg", element, f"holds a picture that {problem}", hint)

    def _svg(
        self, element: Element, data: bytes, simplify: Callable[[Element], Element]
    ) -> tuple[str, bytes]:
        if data.startswith(_GZIP):
            data = zlib.decompressobj(31).decompress(data, MAX_BYTES + 1)
        self._svg_bytes += len(data)
        if self._nesting >= _MAX_NESTING or self._svg_bytes > MAX_BYTES:
            problem = f"holds SVGs of over {MAX_BYTES >> 20} MB, or over {_MAX_NESTING} deep"
            raise BadPicture("limit", problem, "Export it as a PNG.")
        root = parse_svg(data)
        check_expansion(root)
        holder = self._faults.holder
        self._faults.holder = element if holder is None else holder
        self._nesting += 1
        try:
            return "svg+xml", write_svg(simplify(root)).encode()
        finally:
            self._faults.holder = holder
            self._nesting -= 1

    def _bitmap(self, data: bytes) -> tuple[str, bytes]:
        if self._bitmaps == "skip":
            return "png", b""
        problem = f"holds pictures of more than {MAX_PIXELS // 10**6} million pixels"
        too_large = BadPicture("limit", problem, "Embed smaller pictures.")
        try:
            kind, width, height = measure_bitmap(data, _FORMATS)
        except BadPicture as fault:
            raise (too_large if fault.code == "limit" else fault) from None
        self._pixels += width * height
        if self._pixels > MAX_PIXELS:
            raise too_large
        if self._bitmaps == "check":
            return kind, data
        from cardgen.layout.bitmaps import decode, plain_jpeg

        # resvg knows nothing of CMYK, colour profiles or a camera's rotation.
        picture = Picture("", "", kind, width, height, data)
        if plain_jpeg(picture):
            return kind, data
        file = io.BytesIO()
        decode(picture).save(file, "PNG", compress_level=1)
        return "png", file.getvalue()
