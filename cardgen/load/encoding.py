"""Decodes text files. docs/architecture.md says why one call of chardet is not enough."""

import codecs
import re
from itertools import islice
from pathlib import Path

from cardgen.diagnostics import Report, Where
from cardgen.load.files import Files
from cardgen.load.limits import MAX_TEXT_BYTES

# What editors and spreadsheet programs write when they do not write UTF-8.
_ENCODINGS = (
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman", "cp850", "cp874", "cp932"),
    *("gb18030", "cp949", "big5", *(f"cp{page}" for page in range(1250, 1258))),
)
# A few accents fit many encodings about equally well, and Windows-1252 is by far the likeliest.
_WINDOWS_1252_BONUS = 0.02
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7")
ENCODING_HINT = "Write a name such as windows-1252, windows-1250, shift_jis, mac-roman or utf-16."
_SAVE = "Save the file as UTF-8 (in Excel: CSV UTF-8)."


def read_text(files: Files, path: Path, where: Where, report: Report) -> str | None:
    """Return a file's text with \\n for every line end. *where* names the file."""
    data = files.read(path, where, report)
    return None if data is None else decode(data, files.name(path), files.encodings, report)


def decode(data: bytes, file: str, encodings: dict[str, str], report: Report) -> str | None:
    """Decode a file as *encodings* says, or else detect its encoding and record it there."""
    start, chosen = Where(file, 1, 1), encodings.pop(file, None)
    if len(data) > MAX_TEXT_BYTES:
        message = f"this file is larger than {MAX_TEXT_BYTES >> 20} MB"
        report.add("limit", start, message, "Split it into several files.")
        return None
    text = data.decode("utf-8", "replace")
    is_utf8 = b"\0" not in data and text.count("\ufffd") == data.count("\ufffd".encode())
    # A byte-order mark outranks the setting, which is out of date once the file is saved as UTF-8.
    if chosen and (data.startswith(codecs.BOM_UTF8) or "utf-8" in codecs.lookup(chosen).name):
        chosen = None if is_utf8 else "utf-8"
    if chosen and is_utf8 and not data.isascii():
        message = f"this file looks like UTF-8, but is read as {chosen}"
        report.add("ambiguous", start, message, "If it is UTF-8, remove the encoding that you set.")
    if chosen or not is_utf8:
        encoding = chosen or _detect(data, start, report)
        text = data.decode(encoding, "replace")
        if damage := re.search("[\0\ufffd]", text):
            message = "this is not text: the file is damaged here, or mixes two encodings"
            hint = f"Type this character again. {_SAVE}"
            if chosen:
                message, hint = f"this is not {chosen} text", f"Name another encoding. {_SAVE}"
            report.add("unreadable-file", position(text, damage.start(), start), message, hint)
            return None
        encodings[file] = encoding
    return text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def is_encoding(name: str) -> bool:
    try:
        return bool("a".encode(name)) and codecs.lookup(name).name not in _NOT_FOR_FILES
    except (LookupError, ValueError):
        return False


def without_fence(text: str) -> str:
    """Blank the ``` lines around data that was pasted from a chat or a web page."""
    inner = text.strip()
    if not (inner.startswith("```") and inner.endswith("\n```")):
        return text
    start = text.index("```")
    return text[:start] + text[text.index("\n", start) : text.rindex("```")]


def position(text: str, index: int, start: Where) -> Where:
    line = (start.line or 1) + text.count("\n", 0, index)
    return Where(start.file, line, index - text.rfind("\n", 0, index))


def _detect(data: bytes, where: Where, report: Report) -> str:
    import chardet

    ascii_bytes = len(data.decode("ascii", "ignore"))
    utf8_bytes = len(data.decode("utf-8", "ignore").encode()) - ascii_bytes
    if utf8_bytes > 0.6 * (len(data) - ascii_bytes) and data.count(b"\0") < 3:
        return "utf-8"  # It has a stray byte. Any other reading would garble all the rest.
    # Sample the first line and those with accents, since ASCII lines would outweigh them.
    lines = re.finditer(rb"[^\r\n]+", data)
    accented = islice((m[0] for m in lines if not m.start() or not m[0].isascii()), 2000)
    sample = data if b"\0" in data else b"\r\n".join([*accented, b""])
    guesses = chardet.detect_all(sample, ignore_threshold=True, include_encodings=_ENCODINGS)
    bonus: dict[str | None, float] = {"Windows-1252": _WINDOWS_1252_BONUS}
    best = max(guesses, key=lambda guess: guess["confidence"] + bonus.get(guess["encoding"], 0))
    name = best["encoding"] or "utf-8"
    if name != "Windows-1252" and not name.lower().startswith("utf"):
        hint = f"{_SAVE} For a data file, you can also set --encoding or 'encoding:'."
        report.add("ambiguous", where, f"this file is not UTF-8, and is read as {name}", hint)
    return name
