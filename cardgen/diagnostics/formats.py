"""Diagnostics for people, and for the programs that show them on a pull request."""

import hashlib
import json
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import cache
from itertools import accumulate
from pathlib import Path
from urllib.parse import quote

from cardgen.diagnostics.codes import ERRORS, WARNINGS
from cardgen.diagnostics.report import Diagnostic, message_parts
from cardgen.version import __version__

FORMATS = ("text", "json", "github", "gitlab", "sarif")

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_CSV_ROW = re.compile(r'(?:(?<![^,;\t|\n])"(?:[^"]++|"")*+"|[^\n])*+\n?')
# This finds the "[text]" of a link, or its "]" alone where the text holds brackets of its own.
_SARIF_LINK = re.compile(r"(?:\[[^][]*+|(?<!\\)\\*+)\](?=\()")
_TEXT_FILES = (".yaml", ".yml", ".json", ".md", ".svg")
_TABLES = (".csv", ".tsv", ".tab", ".txt")
_WIDTH = 110


def render(
    diagnostics: Sequence[Diagnostic], format: str, folder: Path, color: bool = False
) -> str:
    """Return a report without a last line end. Its paths lead from the current directory."""
    path = cache(lambda file: _shown(folder / file))
    found = [replace(diagnostic, file=path(diagnostic.file)) for diagnostic in diagnostics]
    if format == "text":
        lines = cache(source_lines)
        return "\n\n".join(
            _text(each, lines(each.file) if each.line else [], color) for each in found
        )
    if format == "json":
        return json.dumps([asdict(diagnostic) for diagnostic in found], indent=2)
    starts = cache(_row_starts)
    found = [_in_lines(each, starts(each.file)) for each in found]
    if format == "github":
        return "\n".join(map(_annotation, found))
    if format == "gitlab":
        return json.dumps(_code_quality(found), indent=2)
    return json.dumps(_sarif(found), indent=2)


def printable(text: str) -> str:
    """Return text on one line, unable to steer a terminal or the log of a CI runner."""
    text = text.replace("\t", " ").replace("##[", "## [")
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def _shown(path: Path) -> str:
    full = Path(os.path.abspath(path))
    here = Path.cwd()
    return (full.relative_to(here) if full.is_relative_to(here) else full).as_posix()


def source_lines(file: str) -> list[str]:
    """Return a file's lines, or a CSV file's rows. A file that is not UTF-8 gives none."""
    path = Path(file)
    try:
        if not file.lower().endswith((*_TEXT_FILES, *_TABLES)) or path.stat().st_size > 2**25:
            return []
        text = path.read_text(encoding="utf-8-sig") if path.is_file() else ""
    except (OSError, ValueError):
        return []
    if file.lower().endswith(_TABLES):
        rows = [row.rstrip("\n") for row in _CSV_ROW.findall(text)]
        return rows[1:] if text.lower().startswith("sep=") else rows
    return text.split("\n")


def _row_starts(file: str) -> list[int]:
    """Return the line on which each row of a CSV file starts, since a cell may span several."""
    rows = source_lines(file) if file.lower().endswith(_TABLES) else []
    if not rows:
        return []
    with open(file, encoding="utf-8-sig") as text:
        first = 1 + (text.read(4).lower() == "sep=")
    return list(accumulate((row.count("\n") + 1 for row in rows), initial=first))


def _in_lines(diagnostic: Diagnostic, starts: list[int]) -> Diagnostic:
    """A pull request shows a CSV file as text. The message still names the cell."""
    if not message_parts(diagnostic).cell or not diagnostic.line or diagnostic.line > len(starts):
        return diagnostic
    return replace(diagnostic, line=starts[diagnostic.line - 1], column=None)


def _text(diagnostic: Diagnostic, source: list[str], color: bool) -> str:
    def paint(text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if color else text

    tone = "1;31" if diagnostic.severity == "error" else "1;33"
    parts = (diagnostic.file, diagnostic.line, diagnostic.column)
    place = printable(":".join(str(part) for part in parts if part))
    place = f"./{place}" if place.lstrip().startswith("::") else place
    lines = [
        f"{paint(place, '1')}: {paint(diagnostic.severity, tone)}: "
        f"{printable(diagnostic.message)} {paint(f'[{diagnostic.code}]', '2')}"
    ]
    if diagnostic.line and diagnostic.line <= len(source) and source[diagnostic.line - 1].strip():
        column = None if diagnostic.file.lower().endswith(_TABLES) else diagnostic.column
        excerpt, indent = _excerpt(source[diagnostic.line - 1], column or 1)
        lines.append(paint(f"{diagnostic.line:>5} | ", "2") + excerpt)
        if column:
            gutter = " " * max(5, len(str(diagnostic.line)))
            lines.append(paint(f"{gutter} | ", "2") + " " * indent + paint("^", tone))
    if diagnostic.card:
        lines.append(f"  {paint('card:', '36')} {printable(diagnostic.card)}")
    if diagnostic.hint:
        lines.append(f"  {paint('hint:', '36')} {printable(diagnostic.hint)}")
    return "\n".join(lines)


def _excerpt(line: str, column: int) -> tuple[str, int]:
    """Return the part of a line around a column, and how far in that column then stands."""
    start = 0 if column < _WIDTH - 20 else column - 40
    before = ("…" if start else "") + printable(line[start : column - 1])
    after = printable(line[column - 1 : start + _WIDTH]) + "…" * (len(line) > start + _WIDTH)
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in before)
    return before + after, len(before) + wide - sum(map(bool, map(unicodedata.combining, before)))


def _sentence(diagnostic: Diagnostic) -> str:
    card = f" [{diagnostic.card}]" if diagnostic.card else ""
    return f"{diagnostic.message}{card}. {diagnostic.hint or ''}".strip()


def _annotation(diagnostic: Diagnostic) -> str:
    def escaped(text: str) -> str:
        return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))

    properties = {
        "file": escaped(diagnostic.file).replace(":", "%3A").replace(",", "%2C"),
        "line": diagnostic.line,
        "col": diagnostic.column,
        "title": diagnostic.code,
    }
    listed = ",".join(f"{key}={value}" for key, value in properties.items() if value)
    return f"::{diagnostic.severity} {listed}::{escaped(_sentence(diagnostic))}"


def _fingerprints(diagnostics: Sequence[Diagnostic]) -> list[str]:
    """Leave the line out, so that a fault is not new merely because a card was added above it."""
    seen: Counter[str] = Counter()
    prints = []
    for each in diagnostics:
        message, cell = message_parts(each)
        # Fingerprints must never change, and they have always held a cell such as "Deck (2)!A1".
        if cell and ("(" in cell or ")" in cell):
            message += f" (cell {cell})"
        key = json.dumps([each.code, each.file, each.card, message])
        seen[key] += 1
        prints.append(hashlib.sha256(f"{key}{seen[key]}".encode()).hexdigest()[:32])
    return prints


def _code_quality(diagnostics: Sequence[Diagnostic]) -> list[dict[str, object]]:
    return [
        {
            "description": _sentence(each),
            "check_name": each.code,
            "fingerprint": fingerprint,
            "severity": "major" if each.severity == "error" else "minor",
            "location": {"path": each.file, "lines": {"begin": each.line or 1}},
        }
        for each, fingerprint in zip(diagnostics, _fingerprints(diagnostics), strict=True)
    ]


def _sarif(diagnostics: Sequence[Diagnostic]) -> dict[str, object]:
    codes = ERRORS | WARNINGS
    rules = [
        {
            "id": code,
            "shortDescription": _sarif_message(meaning),
            "fullDescription": _sarif_message(meaning),
            "help": _sarif_message(_help(code, meaning)),
            "defaultConfiguration": {"level": "error" if code in ERRORS else "warning"},
        }
        for code, meaning in codes.items()
    ]
    results = [
        {
            "ruleId": each.code,
            "ruleIndex": list(codes).index(each.code),
            "level": each.severity,
            "message": _sarif_message(_sentence(each)),
            "locations": [{"physicalLocation": _location(each)}],
            "partialFingerprints": {"cardgen/v1": fingerprint},
        }
        for each, fingerprint in zip(diagnostics, _fingerprints(diagnostics), strict=True)
    ]
    driver = {"name": "cardgen", "version": __version__, "rules": rules}
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [
            {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}
        ],
    }


def _sarif_message(text: str) -> dict[str, str]:
    """SARIF reads {0} as a placeholder, and [text](target) as a link. Other brackets are plain."""
    text = _SARIF_LINK.sub(lambda link: re.sub(r"[][\\]", r"\\\g<0>", link[0]), text)
    return {"text": text.replace("{", "{{").replace("}", "}}")}


def _help(code: str, meaning: str) -> str:
    silence = f" Silence it with 'ignore: [{code}]' on a card, a deck or the project."
    return meaning + (silence if code in WARNINGS else "")


def _location(diagnostic: Diagnostic) -> dict[str, object]:
    path = Path(diagnostic.file)
    uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(diagnostic.file))
    region = {"startLine": diagnostic.line or 1, "startColumn": diagnostic.column or 1}
    return {"artifactLocation": {"uri": uri}, "region": region}
