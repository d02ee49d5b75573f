"""The zip of XML files that an xlsx or ods workbook is, read within limits."""

import io
import re
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from cardgen.diagnostics import Where
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.load.limits import MAX_DEPTH

_HUGE_TAG = re.compile(rb"<[^<]{1000000}")
_MAX_PARTS = 50_000


class Archive:
    def __init__(self, data: bytes, file: str, size: Budget, tags: Budget) -> None:
        self.where = Where(file)
        if data.count(b"PK\x01\x02") > _MAX_PARTS:
            raise LimitError(self.where, f"this workbook has more than {_MAX_PARTS:,} parts")
        self.zip = zipfile.ZipFile(io.BytesIO(data))
        self.parts = {
            info.filename.replace("\\", "/").lower(): info for info in self.zip.infolist()
        }
        self.bytes = size
        self.tags = tags

    def __contains__(self, name: str) -> bool:
        return name.lower() in self.parts

    def walk(
        self,
        name: str,
        start: Callable[[str, dict[str, str]], None],
        end: Callable[[str, str], None] = lambda tag, text: None,
        between: Callable[[str], None] | None = None,
    ) -> None:
        """Call *start* and *end* for each element of a part, with its name less any prefix.

        Text goes to *between* if that is given, and else to the *end* that follows it.
        """
        pieces: list[str] = []
        open_tags: list[str] = []

        def started(tag: str, attributes: dict[str, str]) -> None:
            if ":" in tag:
                tag = tag.rpartition(":")[2]
            open_tags.append(tag)
            if len(open_tags) > MAX_DEPTH:
                raise LimitError(self.where, f"this workbook nests more than {MAX_DEPTH} deep")
            pieces.clear()
            start(tag, attributes)

        def refuse(*_: object) -> None:
            raise ValueError("no spreadsheet program writes a DOCTYPE, and one can be a bomb")

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = refuse
        parser.StartElementHandler = started
        parser.EndElementHandler = lambda _: end(open_tags.pop(), "".join(pieces))
        parser.CharacterDataHandler = between or pieces.append
        parser.Parse(self._read(name), True)

    def elements(self, name: str) -> list[tuple[str, dict[str, str]]]:
        """Return the elements of one of the small parts that describe a workbook."""
        found: list[tuple[str, dict[str, str]]] = []
        few = Budget(500_000, f"entries in this workbook's {name}")

        def keep(tag: str, attributes: dict[str, str]) -> None:
            few.spend(1 + len(attributes) // 8, self.where)
            found.append((tag, attributes))

        if name in self:
            self.walk(name, keep)
        return found

    def _read(self, name: str) -> bytes:
        info = self.parts[name.lower()]
        self.bytes.spend(info.file_size + 1000, self.where)
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("other methods unpack without regard to the size that is stated")
        with self.zip.open(info) as part:
            data = part.read(info.file_size + 1)
        self.tags.spend(data.count(b"<"), self.where)
        if _HUGE_TAG.search(data):
            raise LimitError(self.where, "a cell of this workbook is larger than 1 MB")
        return data
