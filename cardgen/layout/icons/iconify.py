"""A set of icons in Iconify's JSON format, such as the icons.json of @iconify-json/game-icons."""

import json
import re
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgen.diagnostics import Report, Where
from cardgen.frame.model import Box
from cardgen.layout.icons import game_icons
from cardgen.layout.icons.icon import Icon, svg_picture
from cardgen.layout.pictures import BadPicture
from cardgen.load.files import Files
from cardgen.load.words.catalogue import Wording

_MAX_ALIASES = 20  # in one chain
_NO_CREDIT = re.compile("CC0|Unlicense|Public Domain", re.IGNORECASE)
_DEFAULTS = {"left": 0, "top": 0, "width": 16, "height": 16}


class IconifySet:
    def __init__(self, path: Path, files: Files, where: Where, report: Report) -> None:
        self.path, self._files, self._where, self._report = path, files, where, report

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(self._entries)

    @cached_property
    def _info(self) -> dict[str, Any]:
        """The set's name, author and licence. npm's packages keep them in a file beside it."""
        info = self._content.get("info")
        beside = self._files.name(self.path.with_name("info.json"))
        if info is None and self._files.exists(beside) and (path := self._files.locate(beside)):
            info = self._read(path)
        return info if isinstance(info, dict) else {}

    def credit_lines(self, words: Wording) -> list[str]:
        """Name the set's author and licence, unless the licence asks for nothing."""
        author, terms = (_named(self._info.get(key)) for key in ("author", "license"))
        if not terms and self._content.get("prefix") == "game-icons":
            return [game_icons.credit_line([], words)]
        if not terms or _NO_CREDIT.match(terms):
            return []
        title = self._info.get("name") or self.path.stem
        made = words("credit_by", set=title, authors=author) if author else title
        return [words("credit_icons", set=made, licence=terms)]

    def icon(self, name: str) -> Icon | None:
        from cardgen.layout.svg.checking import check_svg

        try:
            # A changed set concerns every card. To the cache, a picture's file concerns only some.
            picture = svg_picture(f"{self.path}/icon", *self._drawing(name))
            if faults := check_svg(picture.file, picture.data or b"", None)[1]:
                raise faults[0]
        except BadPicture as fault:
            code, problem = fault.code, fault.problem
        except (KeyError, TypeError, ValueError, OverflowError):
            code, problem = "unreadable-file", "has no drawing, or a size that is no number"
        else:
            return Icon(picture)
        message = f"the icon '{name}' of '{self._files.name(self.path)}' {problem}"
        self._report.add(code, self._where, message, "Download the set again.")
        return None

    def _drawing(self, name: str) -> tuple[Box, str]:
        chain = [self._entries[name]]
        while "body" not in chain[-1] and len(chain) < _MAX_ALIASES:
            chain.append(self._entries[chain[-1]["parent"]])
        sources = [*chain, self._content, _DEFAULTS]
        left, top, width, height = (
            float(next(source[key] for source in sources if key in source)) for key in _DEFAULTS
        )
        # An alias's flips and quarter turns add to its parent's.
        flips, flops, turns = (
            sum(int(entry.get(key, 0)) for entry in chain) for key in ("hFlip", "vFlip", "rotate")
        )
        transform = (
            f"rotate({turns % 4 * 90}) scale({(-1) ** (flips % 2)} {(-1) ** (flops % 2)}) "
            f"translate({-left - width / 2} {-top - height / 2})"
        )
        if turns % 2:
            width, height = height, width
        body = f'<g transform="{transform}">' + chain[-1]["body"] + "</g>"
        return Box(-width / 2, -height / 2, width, height), body

    @cached_property
    def _entries(self) -> dict[str, Any]:
        aliases = self._content.get("aliases")
        return {**(aliases if isinstance(aliases, dict) else {}), **self._content.get("icons", {})}

    @cached_property
    def _content(self) -> dict[str, Any]:
        errors = self._report.error_count
        content = self._read(self.path)
        if isinstance(content, dict) and isinstance(content.get("icons"), dict):
            return content
        if self._report.error_count == errors:
            message = f"'{self._files.name(self.path)}' is not an Iconify set: it has no 'icons'"
            hint = "Use the icons.json of a package such as @iconify-json/game-icons."
            self._report.add("unreadable-file", self._where, message, hint)
        return {}

    def _read(self, path: Path) -> Any:
        data = self._files.read(path, self._where, self._report)
        try:
            return None if data is None else json.loads(data)
        except (ValueError, RecursionError) as error:
            where = Where(self._files.name(path), getattr(error, "lineno", 1), 1)
            self._report.add("syntax", where, "this is not valid JSON", "Download the set again.")
            return None


def _named(entry: Any) -> str:
    """Return an author or a licence as "name (address)"."""
    if not isinstance(entry, dict):
        return entry[:200] if isinstance(entry, str) else ""
    name, address = entry.get("name") or entry.get("title") or entry.get("spdx"), entry.get("url")
    return f"{name} ({address})"[:400] if name and address else str(name or "")[:200]
