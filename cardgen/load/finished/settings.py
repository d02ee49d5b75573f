"""Reads the keys with which a project says how to cut finished cards."""

import re
from typing import cast, get_args

from cardgen.load.finished.model import Backs, FinishedSource
from cardgen.load.nodes import Node
from cardgen.load.reader import Reader

FINISHED_KEYS = ("file", "grid", "margin", "gap", "pages", "backs")
MAX_GRID = 50
GRID_HINT = f"Write the columns and the rows, such as 3x3 or 10x7, each from 1 to {MAX_GRID}."


def parse_grid(text: str) -> tuple[int, int] | None:
    match = re.fullmatch(r"\s*(\d{1,3})\s*[x×]\s*(\d{1,3})\s*", text.lower(), re.ASCII)
    grid = (int(match[1]), int(match[2])) if match else (0, 0)
    return grid if min(grid) >= 1 and max(grid) <= MAX_GRID else None


def read_cutting(reader: Reader, spec: dict[str, Node], source: FinishedSource) -> None:
    """Put the keys of *spec* into *source*."""
    if parts := reader.items(spec.get("grid")):
        source.grid = parse_grid("x".join(reader.text(part, "") for part in parts[:3]))
        if source.grid is None:
            reader.wrong(spec["grid"], "a grid", GRID_HINT)
    source.margin = _pair(reader, spec.get("margin"))
    source.gap = _pair(reader, spec.get("gap"))
    source.pages = _pages(reader, spec.get("pages"))
    source.backs = cast("Backs | None", reader.choice(spec.get("backs"), get_args(Backs), None))
    for key in ("margin", "gap"):
        if key in spec and "grid" not in spec:
            hint = "Add the columns and rows, such as 'grid: 3x3'."
            reader.report.add("missing-key", spec[key].where, f"'{key}' needs a 'grid'", hint)
    for key in ("pages", "backs"):
        if key in spec and not source.name.lower().endswith(".pdf"):
            hint = "Remove it. Pictures are chosen and paired by their names."
            reader.report.add("bad-value", spec[key].where, f"'{key}' is for a PDF", hint)


def page_ranges(numbers: list[int]) -> str:
    """Return "1-3, 7" for those pages."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in runs)


def _pair(reader: Reader, node: Node | None) -> tuple[float, float] | None:
    items = reader.items(node)
    if node is not None and len(items) > 2:
        reader.wrong(node, "one length or two", "Write 5, or [5, 8] for across and down.")
    lengths = [reader.length(item, 0.0, high=1200) for item in items[:2]]
    return (lengths[0], lengths[-1]) if lengths else None


def _pages(reader: Reader, node: Node | None) -> list[range]:
    ranges = []
    for item in reader.items(node)[:1000]:
        for part in reader.text(item, "")[:10_000].split(","):
            match = re.fullmatch(r"\s*(\d{1,6})\s*(?:([-–])\s*(\d{1,6})?\s*)?", part, re.ASCII)
            first = int(match[1]) if match else 0
            last = int(match[3] or (10**6 if match[2] else first)) if match else 0
            if not 1 <= first <= last:
                reader.wrong(item, "pages", "Write 3, 2-7, 4- or [1, 3-5]. They count from 1.")
                return []
            ranges.append(range(first, last + 1))
    return ranges
