"""The flags of `cardgen build` that a project may set under `build:`, each declared once.

The command line, the `build:` section and its schema are all made from these records. Each is
named after the field of `Options` or `ProjectSource` that it fills, which holds its default.
"""

import re
from collections.abc import Callable, Collection, Iterable
from typing import Any, Literal, NamedTuple

from cardgen.expressions.scalars import parse_number
from cardgen.frame.model import Size
from cardgen.frame.units import parse_length
from cardgen.load.source import LOOKS
from cardgen.pipeline.targets import TARGET_NAMES, TARGETS

_LONGEST = 50  # Gaps, margins and offsets have at most this many millimetres.
_ON_REQUEST = " and ".join(target.name for target in TARGETS if target.default == "never")


class Flag(NamedTuple):
    name: str
    help: str
    # A "list" may be repeated, or hold commas. A project's "file" must lie inside the project.
    kind: Literal["value", "list", "switch", "file"] = "value"
    metavar: str | None = None
    default: str | None = None  # The help shows this.
    choices: tuple[str, ...] = ()
    parse: Callable[[str], Any] = str  # It raises a ValueError that says what to give.

    @property
    def key(self) -> str:
        return self.name.replace("_", "-")

    def value_of(self, texts: Iterable[str]) -> Any:
        """Return what the typed texts mean, or raise ValueError."""
        if self.kind != "list":
            return self._one(",".join(texts))
        parts = (part.strip().lower() for text in texts for part in text.split(","))
        return tuple(dict.fromkeys(map(self._one, parts)))

    def _one(self, text: str) -> Any:
        return _one_of(self.choices, text.lower()) if self.choices else self.parse(text)


def _one_of(choices: Collection[str], name: str) -> str:
    if name not in choices:
        raise ValueError(f"'{name}' is not one of {', '.join(choices)}")
    return name


def _choice(name: str, choices: str, help: str, default: str | None = None) -> Flag:
    """The first choice is the default, unless that is stated."""
    names = tuple(choices.split())
    return Flag(name, help, "value", f"[{'|'.join(names)}]", default or names[0], names)


def _whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        value = parse_number(text)
        if value is None or not low <= value <= high or value != int(value):
            raise ValueError(f"give a whole number from {low} to {high}")
        return int(value)

    return parse


def _length(text: str) -> float:
    value = parse_length(text)
    if value is None or not 0 <= value <= _LONGEST:
        raise ValueError(f"give a length from 0 to {_LONGEST} mm, such as 3 or 0.125in")
    return value


def _offset(text: str) -> tuple[float, float]:
    match [parse_length(part) for part in text.split(",")]:
        case [float(right), float(down)] if max(abs(right), abs(down)) <= _LONGEST:
            return right, down
    raise ValueError("give millimetres to the right and down, such as 0.5,-1")


def _slots(text: str) -> tuple[int, int]:
    from cardgen.load.finished.settings import GRID_HINT, parse_grid

    if (slots := parse_grid(text.replace(",", "x"))) is None:
        raise ValueError(GRID_HINT)
    return slots


def _slot_numbers(text: str) -> tuple[int, ...]:
    numbers: set[int] = set()
    for part in text.split(","):
        match = re.fullmatch(r"\s*(\d{1,4})\s*(?:-\s*(\d{1,4})\s*)?", part, re.ASCII)
        first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not 1 <= first <= last:
            raise ValueError("give slots from 1, row by row, such as 2 or 1-3,5")
        numbers.update(range(first, last + 1))
    return tuple(sorted(numbers))


def _paper(text: str) -> str:
    from cardgen.compose.sheets.paper import parse_paper

    parse_paper(text)
    return text


def _shop(name: str) -> str:
    from cardgen.compose.shops import SHOPS

    return _one_of(SHOPS, name)


def _web_address(text: str) -> str:
    from cardgen.export.tts.addresses import check_base_url

    check_base_url(text)
    return text


def _encoding(name: str) -> str:
    from cardgen.load.encoding import ENCODING_HINT, is_encoding

    if not is_encoding(name):
        raise ValueError(f"'{name}' is not an encoding. {ENCODING_HINT}")
    return name


def _size(text: str) -> Size:
    from cardgen.load.cards.sizes import parse_size, size_hint

    if (size := parse_size(text)) is None:
        raise ValueError(f"'{text}' is not a size. {size_hint(text)}")
    return size


def _grid(text: str) -> tuple[int, int]:
    from cardgen.load.finished.settings import GRID_HINT, parse_grid

    if (grid := parse_grid(text)) is None:
        raise ValueError(f"'{text}' is not a grid. {GRID_HINT}")
    return grid


# Every command that reads a project takes these.
READING_FLAGS = (
    Flag(
        "encoding",
        "Read data files in this encoding, such as windows-1250.",
        metavar="NAME",
        default="detected",
        parse=_encoding,
    ),
    Flag(
        "size",
        "The cards' size, such as tarot or 50x70.",
        metavar="SIZE",
        default="found, or poker",
        parse=_size,
    ),
    Flag(
        "grid",
        "Cut each page of a PDF, or a sprite sheet, into this grid.",
        metavar="COLUMNSxROWS",
        default="found",
        parse=_grid,
    ),
    _choice("look", " ".join(LOOKS), "Print with this built-in layout.", "one that suits"),
)
BASE_URL = Flag(
    "base_url",
    "Where the output folder will be online, for Tabletop Simulator.",
    metavar="URL",
    parse=_web_address,
)
BUILD_FLAGS = (
    Flag(
        "only",
        f"Any of {','.join(TARGET_NAMES)}.",
        "list",
        "TARGETS",
        f"all but {_ON_REQUEST}",
        tuple(TARGET_NAMES),
    ),
    Flag("lang", "Build a translation, or 'all' languages.", metavar="L", default="original"),
    Flag("paper", "Such as a4, letter, a3 or 200x300.", "list", "PAPERS", "a4,letter", (), _paper),
    _choice("backs", "duplex fold none", "How backs print.", "duplex if the project has a back"),
    _choice("flip", "long short", "The edge on which the printer turns the sheet."),
    Flag(
        "back_offset",
        "Shift the backs, as the calibration page says.",
        metavar="X,Y",
        default="0,0",
        parse=_offset,
    ),
    Flag("gap", "Between cards.", metavar="MM", default="0", parse=_length),
    Flag("margin", "Unprinted rim.", metavar="MM", default="5", parse=_length),
    Flag(
        "slots",
        "The columns and rows of cards on a sheet, such as 2x4.",
        metavar="COLUMNSxROWS",
        default="as many as fit",
        parse=_slots,
    ),
    Flag(
        "skip_slots",
        "Leave these empty on the first sheet, such as 1-3,5.",
        metavar="SLOTS",
        parse=_slot_numbers,
    ),
    _choice("marks", "guillotine scissors silhouette none", "Cut marks."),
    Flag("cut_lines", "Also write SVG cut lines for a cutting machine.", "switch"),
    Flag("ink_saving", "Also write an ink-saving edition.", "switch"),
    Flag("dpi", "Of card images.", metavar="N", default="300", parse=_whole(10, 2400)),
    _choice("image_format", "png jpeg webp", "Of card images."),
    _choice("image_edge", "trim bleed round", "Round corners are transparent."),
    Flag(
        "shop",
        "thegamecrafter, makeplayingcards or drivethrucards.",
        "list",
        "SHOPS",
        "all",
        parse=_shop,
    ),
    Flag("color_profile", "The shop's CMYK profile, for PDF/X.", "file", "FILE"),
    BASE_URL,
    Flag(
        "jobs",
        "Processes that lay out and draw.",
        metavar="N",
        default="every core",
        parse=_whole(1, 9999),
    ),
)
