"""Lays out a cover, a panel or a divider, whose layout may be one of cardgen's own."""

import re
from collections.abc import Mapping
from dataclasses import replace

from cardgen.compose.job import Job
from cardgen.frame.model import Frame, Size
from cardgen.layout.language.sources import is_builtin
from cardgen.load.project import FileReference

_LONG_WORD = re.compile(r"\S{30}(?=\S)")


def standalone(job: Job, layout: FileReference, size: Size, scope: Mapping[str, object]) -> Frame:
    """A fault in a built-in layout, such as a missing glyph, is placed in the project's file."""
    entries, where = job.report.entries, job.project.where
    start = len(entries)
    frame = job.faces.standalone(layout, size, scope)
    for index, entry in enumerate(entries[start:], start):
        if is_builtin(entry.file):
            own = replace(entry, file=where.file, line=where.line, column=where.column)
            # A missing font has been reported already, on the line that names it.
            entries[index] = next((e for e in entries[:start] if e.message == own.message), own)
    return frame


def clipped(text: str, letters: int, lines: int = 4) -> str:
    """Cut text short and let long words break. A layout can only shrink text, to a tenth."""
    text = "\n".join(" ".join(line.split()) for line in text.strip().split("\n", lines - 1))
    text = text if len(text) <= letters else text[: letters - 1].rstrip() + "…"
    return _LONG_WORD.sub("\\g<0>\u200b", text)
