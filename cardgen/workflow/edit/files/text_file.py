"""A text file that keeps its encoding, its byte-order mark and each of its line ends."""

import codecs
import re
from typing import NamedTuple

from cardgen.diagnostics import Report
from cardgen.load.encoding import decode
from cardgen.workflow.edit.refusal import RefusedEdit

_LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
# UTF-32's little-endian mark starts like UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


class Splice(NamedTuple):
    """Puts *text* in place of the characters from *start* to *end*."""

    start: int
    end: int
    text: str = ""


class TextFile:
    """`text` is what the loader reads: it has no mark, and \\n for every line end."""

    def __init__(self, name: str, data: bytes, encoding: str | None = None) -> None:
        self.name, self.data = name, data
        found = {name: encoding} if encoding else {}
        text = decode(data, name, found, Report())
        if text is None:
            raise RefusedEdit(f"{name} cannot be read as text. Save it as UTF-8.")
        self.text = text
        marked = (codec for mark, codec in _MARKS.items() if data.startswith(mark))
        self.encoding = next(marked, found.get(name, "utf-8"))

    def splice(self, *splices: Splice) -> None:
        """Apply splices that do not overlap. Their places are those before any is applied."""
        for start, end, text in sorted(splices, reverse=True):
            typed = self.data.decode(self.encoding)
            line_end = found[0] if (found := _LINE_END.search(typed)) else "\n"
            head, tail = (self._byte_index(typed, index) for index in (start, end))
            self.data = self.data[:head] + self._encoded(text, line_end) + self.data[tail:]
            self.text = self.text[:start] + text + self.text[end:]

    def _byte_index(self, typed: str, index: int) -> int:
        index += len(typed) - len(typed.lstrip("\ufeff"))
        for line_end in _LINE_END.finditer(typed) if "\r" in typed else ():
            if line_end.start() >= index:
                break
            index += len(line_end[0]) - 1
        return len(typed[:index].encode(self.encoding))

    def _encoded(self, text: str, line_end: str) -> bytes:
        if sign := _INVISIBLE.search(text):
            raise RefusedEdit(f"The text holds the invisible sign U+{ord(sign[0]):04X}. Retype it.")
        try:
            return text.replace("\n", line_end).encode(self.encoding)
        except UnicodeEncodeError as error:
            letter = ascii(error.object[error.start]) if self.encoding == "utf-8" else None
            raise RefusedEdit(
                f"{self.name} is saved as {self.encoding}, which has no "
                f"{letter or error.object[error.start]}. Save the file as UTF-8 first."
            ) from None
