"""Says how a file was read: as a table for the terminal, and as the lines of a cards.yaml."""

import json
import re

from cardgen.load.data_file import DataFile
from cardgen.load.roles.model import SHARED_ROLES, ColumnRole

_PLAIN = re.compile(r"[^\W\d_][\w./-]*( [\w./-]+)*")
_YAML_WORDS = ("true", "false", "null", "yes", "no", "on", "off")
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_WIDEST_COLUMN = 40  # This counts characters.


def role_table(columns: list[ColumnRole]) -> list[str]:
    """Return a line for each role. Columns with the same role and reason share one."""
    alike: dict[tuple[str, str], list[str]] = {}
    for column in sorted(columns, key=lambda c: SHARED_ROLES.count(c.role) + (c.role[0] == "b")):
        alike.setdefault((column.role, column.why), []).append(column.heading)
    rows = [("column", "role", "why")]
    rows += [(_shortened(headings), role, why) for (role, why), headings in alike.items()]
    first, second = (max(len(row[index]) for row in rows) for index in (0, 1))
    return [f"  {a:<{first}}  {b:<{second}}  {c}".rstrip() for a, b, c in rows]


def _shortened(headings: list[str]) -> str:
    for count in range(min(len(headings), 12), 0, -1):
        more = f" and {len(headings) - count} more" if count < len(headings) else ""
        text = ", ".join(heading[:_WIDEST_COLUMN] for heading in headings[:count]) + more
        if len(text) <= _WIDEST_COLUMN:
            break
    return text


def quoted(text: str) -> str:
    """Return text as one YAML scalar, whatever it holds."""
    if _PLAIN.fullmatch(text) and text.lower() not in _YAML_WORDS:
        return text
    return _UNSAFE.sub(lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(text, ensure_ascii=False))


def shape_keys(source: DataFile) -> list[str]:
    """Return the keys, other than `sheet` and `roles`, that make a project read a table so."""
    keys = [] if source.cards_in == "rows" else [f"cards_in: {source.cards_in}"]
    if source.header_row is not None:
        keys.append(f"header_row: {source.header_row}")
    if source.art_folders:
        keys.append(f"art_folders: [{', '.join(map(quoted, source.art_folders))}]")
    return keys
