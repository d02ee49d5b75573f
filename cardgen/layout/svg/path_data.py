"""Reads the `d` of an SVG path, where it has no arcs. Most of a vector picture's bytes are this.

The result is that of fontTools, which reads the rest but takes three times as long.
"""

import re

from cardgen.frame.model import Path, Segment

_COMMANDS = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
_NUMBERS = re.compile(r"[-+]?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4}
_CLOSE: Segment = ("Z", ())


def plain_path(data: str) -> Path | None:
    """Return None for data with other commands than MLHVCSQZ, or with any irregularity."""
    if not data.startswith(("M", "m")):
        return None
    path: list[Segment] = []
    x = y = start_x = start_y = 0.0
    kind = ""
    for letter, text in _COMMANDS.findall(data):
        last, kind = kind, letter.upper()
        values = list(map(float, _NUMBERS.findall(text)))
        if kind == "Z" and last != "Z" and not values:
            if x != start_x or y != start_y:
                if abs(x - start_x) + abs(y - start_y) < 1e-9:
                    return None  # fontTools decides whether so short a side is drawn.
                path.append(("L", (start_x, start_y)))
            path.append(_CLOSE)
            x, y = start_x, start_y
            continue
        step = _ARGUMENTS.get(kind)
        if not step or not values or len(values) % step or (last == "Z" and kind != "M"):
            return None
        for at in range(0, len(values), step):
            dx, dy = (0.0, 0.0) if letter == kind else (x, y)
            if kind == "C":
                a, b, c, d, x, y = values[at : at + 6]
                x, y = x + dx, y + dy
                path.append(("C", (a + dx, b + dy, c + dx, d + dy, x, y)))
            elif kind == "Q":
                a, b = 2 * (values[at] + dx), 2 * (values[at + 1] + dy)
                c, d = values[at + 2] + dx, values[at + 3] + dy
                path.append(("C", ((x + a) / 3, (y + b) / 3, (c + a) / 3, (d + b) / 3, c, d)))
                x, y = c, d
            elif kind == "S":
                before = path[-1][1][2:4] if at or last in "CS" else None
                a, b = (x + x - before[0], y + y - before[1]) if before else (x, y)
                c, d, x, y = values[at : at + 4]
                x, y = x + dx, y + dy
                path.append(("C", (a, b, c + dx, d + dy, x, y)))
            else:
                x = x if kind == "V" else values[at] + dx
                y = y if kind == "H" else values[at + step - 1] + dy
                if kind == "M" and not at:
                    start_x, start_y = x, y
                    path.append(("M", (x, y)))
                else:
                    path.append(("L", (x, y)))
    return tuple(path)
