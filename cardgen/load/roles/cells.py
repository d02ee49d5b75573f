"""Measures the cells of one column: how long, how varied, and of what kind."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import fmean, median

from cardgen.expressions.scalars import parse_number
from cardgen.load.nodes import Entries, Items, Node, text_of
from cardgen.load.roles.headings import heading_points

PICTURE = re.compile(r"\.(png|jpe?g|svg|webp|gif|bmp|tiff?|avif)$", re.I)
_NUMBER = re.compile(r"[-+−$€£]?[\d.,/: ]*\d ?[%$€£+]?")
_CODE = re.compile(r"#[0-9a-fA-F]{3,8}|(?=.*\d)[A-Za-z0-9]+([-_.:/#][A-Za-z0-9]+)*")
_IDENTIFIER = re.compile(r"[A-Za-z0-9]+(_+[A-Za-z0-9]+)+|[a-z0-9]+([-.][a-z0-9]+)+")
_FOR_MACHINES = re.compile(
    r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}|[0-9a-f]{20,}|(https?|res|file)://\S+"
    r"|\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*|data:\w+/.*|[\w./\\ -]*[\w)]\.(png|jpe?g|svg|webp|gif|bmp"
    r"|tiff?|avif|psd|xcf|eps|ai|pdf|mp3|wav|ogg|json|lua|gd|tscn|tres|prefab|js|html?|tex)"
    r"|\[\[.*\]\]|[\[{]+ ?\"\w+\"[:,].*[\]}]|\{ ?[\w-]+: #.*\}",
    re.I,
)
_FLAGS = frozenset({"true", "false", "yes", "no", "y", "n", "x"})
_NOTHING = frozenset({"", "-", "–", "—", "--", "/", "n/a"})
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")
_SAMPLE = 300  # So many cells tell as much as all would.


def cell_text(node: Node | None, between: str = "\n") -> str:
    """Return a cell as text. A list gives one item after another."""
    if isinstance(node, Items):
        return between.join(filter(None, (cell_text(item, between) for item in node.items)))
    if isinstance(node, Entries):
        parts = {key: text for key, v in node.entries.items() if (text := cell_text(v, ", "))}
        if all({"name", "text"} & heading_points(key).keys() for key in parts):
            return ": ".join(parts.values())  # This gives "Flying: It cannot be blocked."
        return ", ".join(f"{key}: {text}" for key, text in parts.items())
    return text_of(node)


def _word_count(text: str) -> float:
    return len(text.split()) + len(_UNSPACED.findall(text)) / 2.5


@dataclass
class Cells:
    nodes: list[Node | None]  # There is one for each row.

    @cached_property
    def sample(self) -> list[str]:
        """Return texts from all over the table. Every column takes them from the same rows."""
        step = -(-len(self.nodes) // _SAMPLE) or 1
        return [cell_text(node)[:400] for node in self.nodes[::step]]

    @cached_property
    def texts(self) -> list[str]:
        return [text for text in self.sample if text.lower() not in _NOTHING]

    def share(self, test: Callable[[str], object]) -> float:
        return sum(1 for text in self.texts if test(text)) / (len(self.texts) or 1)

    @cached_property
    def filled(self) -> float:
        return len(self.texts) / (len(self.sample) or 1)

    @cached_property
    def kinds(self) -> int:
        return len(set(self.texts))

    @cached_property
    def distinct(self) -> float:
        return self.kinds / (len(self.texts) or 1)

    @cached_property
    def words(self) -> float:
        return fmean(map(_word_count, self.texts)) if self.texts else 0

    @cached_property
    def is_nested(self) -> bool:
        return any(isinstance(node, Entries) for node in self.nodes[:_SAMPLE])

    @cached_property
    def is_list(self) -> bool:
        return any(isinstance(node, Items) for node in self.nodes[:_SAMPLE])

    @cached_property
    def is_numbers(self) -> bool:
        return self.share(_NUMBER.fullmatch) > 0.7

    @cached_property
    def is_codes(self) -> bool:
        return not self.is_numbers and self.share(_CODE.fullmatch) > 0.8

    @cached_property
    def is_identifiers(self) -> bool:
        return self.share(_IDENTIFIER.fullmatch) > 0.4 and not self.share(lambda text: " " in text)

    @cached_property
    def is_for_machines(self) -> bool:
        return self.share(_FOR_MACHINES.fullmatch) > 0.7

    @cached_property
    def is_picture_paths(self) -> bool:
        return self.share(lambda text: PICTURE.search(text) and "://" not in text) > 0.6

    @cached_property
    def is_flags(self) -> bool:
        return self.share(lambda text: text.lower() in _FLAGS) > 0.9

    @cached_property
    def is_words(self) -> bool:
        others = self.is_numbers or self.is_codes or self.is_for_machines or self.is_flags
        return not others and self.share(lambda text: any(map(str.isalpha, text))) > 0.6

    @cached_property
    def sentences(self) -> float:
        return self.share(lambda text: text.rstrip("\"'”»)*")[-1:] in tuple(".!?。！？"))

    @cached_property
    def is_quoted(self) -> bool:
        return self.share(lambda text: text[0] in '"“„«「' and text[-1] in '"”“»」') > 0.7

    @cached_property
    def is_prose(self) -> bool:
        return self.is_words and (self.words >= 4.5 or self.sentences > 0.5)

    @cached_property
    def wholes(self) -> list[int]:
        """Return the cells that could be counts, or none if most hold anything else."""
        numbers = (parse_number(text.strip("x×X")) for text in self.texts if len(text) < 12)
        found = [number for number in numbers if isinstance(number, int) and number >= 0]
        return found if 2 * len(found) >= len(self.texts) and not self.is_list else []

    @cached_property
    def are_all_whole(self) -> bool:
        return len(self.wholes) == sum(map(bool, self.sample))

    @cached_property
    def is_serial(self) -> bool:
        """Recognise numbers that tell the rows apart, such as 1, 2, 3."""
        numbers = self.wholes
        if not numbers or len(set(numbers)) < 0.9 * len(numbers):
            return False
        if len(numbers) > 5:
            return True
        steps = {b - a for a, b in pairwise(numbers)}
        if max(numbers) <= 10:  # A few small numbers that rise, such as 2, 3, may well be counts.
            return numbers[0] <= 1 and steps == {1}
        return all(step > 0 for step in steps)

    @cached_property
    def is_like_counts(self) -> bool:
        """Recognise small numbers, other than ranks that run evenly from low to high."""
        uses = Counter(self.wholes)
        if not uses or median(self.wholes) > 10 or max(uses) > 100 or not median(self.wholes):
            return False
        return len(uses) < 6 or max(uses.values()) > 2 * median(uses.values())
