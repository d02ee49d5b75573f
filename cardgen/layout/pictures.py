"""Opens the pictures that a project names: each is found, checked and measured once."""

import io
import posixpath
import warnings
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from cardgen.diagnostics import Report, Where
from cardgen.frame.model import Picture
from cardgen.layout.jpeg_scan import without_scan
from cardgen.load.files import content_hash, is_address, read_again, split_part
from cardgen.load.user_cache import read_entry, write_entry

if TYPE_CHECKING:
    from PIL.Image import Image

    from cardgen.layout.text.fonts import Fonts
    from cardgen.load.project import Project

MAX_PIXELS = 80_000_000
SLOW_PIXELS = 250_000  # From this size, the cache is quicker than decoding a file again.
SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")

_FORMATS: dict[str, Literal["png", "jpeg", "webp"]] = {
    "PNG": "png",
    "JPEG": "jpeg",
    "MPO": "jpeg",  # Many cameras write this kind of JPEG.
    "WEBP": "webp",
    "GIF": "png",  # Only an SVG may hold these two, and they are drawn as a PNG is.
    "BMP": "png",
}
_ORIENTATION = 0x0112
_MEASURED = "pictures"  # the part of the cache that lists large pictures found sound


class BadPicture(Exception):
    def __init__(self, code: str, problem: str, hint: str, line: int | None = None) -> None:
        super().__init__(problem)
        self.code, self.problem, self.hint, self.line = code, problem, hint, line


_Opened = tuple[Picture | None, list[BadPicture]]


def picture_bytes(picture: Picture) -> bytes:
    return picture.data if picture.data is not None else read_again(picture.file, picture.digest)


@lru_cache(maxsize=256)
def has_clear_corners(picture: Picture) -> bool:
    """Tell whether a picture was drawn with round corners: clear there, but not along its edge."""
    if picture.format == "jpeg":
        return False
    from cardgen.layout.bitmaps import decode

    image = decode(picture, (200, 200))
    if image.mode != "RGBA":
        return False
    alpha = image.getchannel("A").tobytes()
    return alpha[0] < 128 < alpha[100]


class Pictures:
    def __init__(self, project: "Project", report: Report) -> None:
        self._project, self._files = project, project.files
        self._report = report
        self._opened: dict[tuple[Path, str], _Opened] = {}
        self._builtin: dict[Path, Picture] = {}
        self._located: dict[tuple[str, tuple[str, ...]], str] = {}
        self.used: set[str] = set()  # These paths start from the project's folder.

    def open(self, name: str, where: Where, card: str | None = None) -> Picture | None:
        """Return the picture at *name* (from the project's folder), or report why not."""
        if is_address(name):
            hint = "Save the picture in the project's folder, and give its path."
            self._report.add("remote-art", where, "art on the web is never fetched", hint, card)
            return None
        name, part = self._split(name)
        path = self._files.find(name, where, self._report, "missing-art", card)
        if path is None:
            return None
        self.used.add(name)
        if (path, part) not in self._opened:
            self._opened[path, part] = self._read(path, part, where)
        picture, faults = self._opened[path, part]
        for fault in faults:
            place = Where(name, fault.line, 1) if fault.line else where
            self._report.add(fault.code, place, f"'{name}' {fault.problem}", fault.hint, card)
        return picture

    def locate(self, typed: str, folders: tuple[str, ...]) -> str:
        """Return the file's name in the first folder that holds it, or else in the likeliest."""
        if (typed, folders) not in self._located:
            self._located[typed, folders] = self._search(typed, folders)
        return self._located[typed, folders]

    def _search(self, typed: str, folders: tuple[str, ...]) -> str:
        if is_address(typed):
            return typed
        typed = typed.strip().replace("\\", "/")
        names = [posixpath.normpath(posixpath.join(folder, typed)) for folder in folders]
        for name in names:
            if self._files.exists(self._split(name)[0]):
                return name
        for name in names:
            path = self._files.locate(name)
            if path is not None and path.parent.is_dir():
                return name
        return next((name for name in reversed(names) if self._files.locate(name)), names[0])

    def _split(self, name: str) -> tuple[str, str]:
        """A file whose own name holds a # is taken whole."""
        file, part = split_part(name)
        return (name, "") if part and self._files.exists(name) else (file, part)

    def builtin(self, path: Path) -> Picture:
        """Return one of cardgen's own pictures."""
        if path not in self._builtin:
            self._builtin[path], _ = self._measure(path, path.read_bytes())
        return self._builtin[path]

    def _read(self, path: Path, part: str, where: Where) -> _Opened:
        data = self._files.read(path, where, self._report)
        try:
            if data is None:
                return None, []
            if part:
                return self._measure_part(path, data, part)
            return self._measure(path, data, self._files.seen.get(path))
        except BadPicture as fault:
            return None, [fault]

    def _measure(
        self, path: Path, data: bytes, digest: str | None = None
    ) -> tuple[Picture, list[BadPicture]]:
        if path.suffix.lower() == ".svg":
            from cardgen.layout.svg.checking import check_svg

            return check_svg(str(path), data, self.fonts)
        digest = digest or content_hash(data)
        return Picture(str(path), digest, *measure_bitmap(data, digest=digest)), []

    def _measure_part(self, path: Path, data: bytes, name: str) -> _Opened:
        from cardgen.layout.svg.parts import part_of

        data = part_of(data, name)
        picture, faults = self._measure(path, data)
        for fault in faults:
            fault.line = 0  # The part's lines are not the file's.
        # No file holds these bytes, so the picture carries them.
        return picture if picture.data else picture._replace(data=data), faults

    @cached_property
    def fonts(self) -> "Fonts":
        """The project's fonts, which the text in SVGs shares with the text on cards."""
        from cardgen.layout.text.fonts import Fonts

        return Fonts(self._project, self._report)


def measure_bitmap(
    data: bytes, formats: tuple[str, ...] = ("JPEG", "PNG", "WEBP"), digest: str = ""
) -> tuple[Literal["png", "jpeg", "webp"], int, int]:
    """Return the format and the upright size, having read the picture to its end.

    Given the bytes' *digest*, a large picture is decoded only once, for this and for drawing.
    """
    if known := digest and read_entry(_MEASURED, digest):
        return known[0], known[1], known[2]
    import PIL.Image

    from cardgen.layout.bitmaps import has_copy, keep_copy

    too_large = BadPicture(
        "limit", f"has more than {MAX_PIXELS // 10**6} million pixels", "Save it smaller."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = PIL.Image.open(io.BytesIO(data), formats=formats)
            width, height = image.size
            if width * height > MAX_PIXELS:
                raise too_large
            format = _FORMATS[image.format or ""]
            if image.getexif().get(_ORIENTATION) in (5, 6, 7, 8):
                width, height = height, width
            if digest and has_copy(format, image.size):
                keep_copy(digest, image)
            elif short := without_scan(data):
                _read_to_end(PIL.Image.open(io.BytesIO(short), formats=formats))
                return format, width, height
            else:
                _read_to_end(image)
    except PIL.Image.DecompressionBombError:
        raise too_large from None
    except PIL.UnidentifiedImageError:
        hint = "Save it as PNG, JPEG, WebP or SVG."
        if data.startswith(b"version https://git-lfs"):
            hint = "It is a Git LFS pointer: run 'git lfs pull'."
        raise BadPicture("unreadable-file", "is not a picture that cardgen reads", hint) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        hint = "Export it again."
        raise BadPicture("unreadable-file", "is damaged or cut off", hint) from None
    if digest and width * height >= SLOW_PIXELS:
        write_entry(_MEASURED, digest, [format, width, height])
    return format, width, height


def _read_to_end(image: "Image") -> None:
    image.draft("L", (1, 1))  # A JPEG shows its damage at an eighth of the size too.
    image.load()
