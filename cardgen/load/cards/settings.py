"""Reads the layout, back, size, shape and silenced warnings that a card inherits or sets."""

from collections.abc import Mapping
from typing import NamedTuple, cast

from cardgen.diagnostics import Where, did_you_mean
from cardgen.diagnostics.codes import ERRORS, WARNINGS
from cardgen.frame.model import Outline, Size
from cardgen.load.cards.sizes import SHAPES, read_size
from cardgen.load.files import Files, is_address
from cardgen.load.nodes import Node, Scalar
from cardgen.load.project import FileReference
from cardgen.load.reader import Reader

SETTING_KEYS = ("layout", "back", "size", "shape", "ignore")


class Settings(NamedTuple):
    layout: FileReference | None
    back: FileReference | None
    size: Size | None
    shape: Outline | None
    ignore: frozenset[str]
    size_place: Where | None


def read_settings(reader: Reader, files: Files, *levels: Mapping[str, Node]) -> Settings:
    """Combine levels, the strongest last. Silenced warnings add up."""
    nodes = {key: level[key] for level in levels for key in SETTING_KEYS if key in level}
    outline = nodes.get("shape")
    if isinstance(outline, Scalar):
        outline = outline._replace(text=outline.text.strip().lower())
    shape = cast("Outline | None", reader.choice(outline, SHAPES, None))
    return Settings(
        _named(reader, files, nodes.get("layout")),
        _named(reader, files, nodes.get("back")),
        read_size(reader, nodes.get("size"), shape),
        shape,
        frozenset().union(*(read_ignore(reader, level.get("ignore")) for level in levels)),
        nodes["size"].where if "size" in nodes else None,
    )


def read_ignore(reader: Reader, node: Node | None) -> frozenset[str]:
    codes = set()
    for item in reader.items(node)[:100]:
        for code in reader.text(item, "")[:500].replace(",", " ").replace(";", " ").split():
            if code in WARNINGS:
                codes.add(code)
            elif code in ERRORS:
                message = f"'{code}' is an error, which cannot be silenced"
                reader.report.add("bad-value", item.where, message, "Only list warnings here.")
            else:
                hint = did_you_mean(code, WARNINGS) or f"The warnings are: {', '.join(WARNINGS)}."
                reader.report.add("bad-value", item.where, f"'{code[:60]}' is no warning", hint)
    return frozenset(codes)


def _named(reader: Reader, files: Files, node: Node | None) -> FileReference | None:
    text = reader.text(node, "").strip()
    if node is None or not text:
        return None
    return FileReference(text if is_address(text) else files.relative(text, node.where), node.where)
