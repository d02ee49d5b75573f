"""Copies of an SVG's fonts for resvg, which takes fonts only as files, and picks them by name."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgen.frame.model import Font
from cardgen.load.files import read_again
from cardgen.load.web_fonts import unpacked

_FAMILY, _POSTSCRIPT_NAME = 1, 6  # in OpenType's name table


def family_name(font: Font) -> str:
    """Return a name that only this face has. Two files may well call themselves alike."""
    return f"font-{font.digest[:24]}-{font.face}"


@contextmanager
def renamed_copies(fonts: tuple[Font, ...]) -> Iterator[list[str]]:
    if not fonts:
        yield []
        return
    from fontTools.ttLib import TTFont, newTable

    with TemporaryDirectory() as folder:
        files = []
        for name, font in {family_name(font): font for font in fonts}.items():
            data = io.BytesIO(unpacked(read_again(font.file, font.digest)))
            copy = TTFont(data, fontNumber=font.face, recalcBBoxes=False, recalcTimestamp=False)
            copy["name"] = names = newTable("name")
            names.names = []
            for record in (_FAMILY, _POSTSCRIPT_NAME):
                names.setName(name, record, 3, 1, 0x409)  # Windows, Unicode, English
            files.append(str(Path(folder, f"{name}.ttf")))
            copy.save(files[-1], reorderTables=None)
        yield files
