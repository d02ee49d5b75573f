"""Warns of a variable that an extending layout sets in vain, most often by a misspelt name."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cardgen.diagnostics import Report, Where, did_you_mean
from cardgen.load.nodes import Entries, Node, Scalar

# `vars[card.type]` names no variable, so it may read any.
_READ = re.compile(r"""\bvars\b(?:\s*\.\s*(\w+)|\s*\[\s*['"]([^'"]*)['"]\s*\])?""")
_ANY = ""
_LISTED = 12


class NewVariable(NamedTuple):
    """A variable that a layout sets, and that the one it extends does not have."""

    name: str
    where: Where
    inherited: tuple[str, ...]


def report_unused_variables(
    variables: list[NewVariable],
    layout: Entries,
    other_layouts: Callable[[], Iterable[Entries]],
    report: Report,
) -> None:
    """A variable may be meant for *other_layouts*, which extend this one in turn."""
    unused = _unread(variables, [layout])
    for name, where, inherited in unused and _unread(unused, other_layouts()):
        listed = f"The inherited ones start with: {', '.join(inherited[:_LISTED])}."
        hint = did_you_mean(name, inherited) or (listed if inherited else "Take it away.")
        message = f"nothing reads the variable '{name}', so it changes nothing"
        report.add("unused-variable", where, message, hint)


def _unread(variables: list[NewVariable], layouts: Iterable[Entries]) -> list[NewVariable]:
    read = {name for layout in layouts for name in _names_read(layout)} if variables else set()
    return [] if _ANY in read else [variable for variable in variables if variable.name not in read]


def _names_read(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield from (match[1] or match[2] or _ANY for match in _READ.finditer(node.text))
    else:
        for child in node.entries.values() if isinstance(node, Entries) else node.items:
            yield from _names_read(child)
