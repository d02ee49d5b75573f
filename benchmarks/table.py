"""The rows of the speed table, each with its verdict, and the two pages that show them."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from measure import Usage

MOST_MEGABYTES = 500


class Row(NamedTuple):
    job: str
    ours: str
    memory: str
    against: str
    result: str
    target: str
    headline: tuple[str, ...] = ()  # These are its cells in the README, if it stands there.

    @property
    def cells(self) -> tuple[str, ...]:
        return self.job, self.ours, self.memory, self.against, self.result, self.target


HEADINGS = ("Job", "cardgen (CPU)", "Memory", "Against (CPU)", "Result", "Target")
README_HEADINGS = ("On two cores", "cardgen", "Typst", "cardgen's speed")


def speed_row(job: str, ours: Usage, peer: str, theirs: Usage, least: float) -> Row:
    ratio = theirs.seconds / ours.seconds
    target = f"{least:g}x: {verdict(ratio >= least)}"
    row = _row(job, ours, peer, theirs, f"{ratio:.2f}x its speed", target)
    if peer == "Typst":
        times = f"{ours.seconds:.2f} s", f"{theirs.seconds:.2f} s"
        return row._replace(headline=(job, *times, f"{ratio:.1f}x"))
    return row


def share_row(
    job: str, ours: Usage, against: str, whole: Usage, most: float, release: Usage | None = None
) -> Row:
    share = ours.seconds / whole.seconds
    also = f", and {ours.seconds / release.seconds:.1%} of the release's" if release else ""
    target = f"under {most:.0%}: {verdict(share < most)}"
    return _row(job, ours, against, whole, f"{share:.1%} of it{also}", target)


def growth_row(job: str, large: Usage, small: Usage) -> Row:
    """The large deck has ten times the cards. The limit on memory is for the small one."""
    ratio = large.seconds / small.seconds
    against = f"2,000 cards in {small.megabytes:.0f} MB"
    target = f"at most 11x: {verdict(ratio <= 11)}"
    row = _row(job, large, against, small, f"{ratio:.1f}x the time", target)
    return row._replace(memory=f"{large.megabytes:.0f} MB")


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"


def _row(job: str, ours: Usage, against: str, theirs: Usage, result: str, target: str) -> Row:
    memory = f"{ours.megabytes:.0f} MB{'' if ours.megabytes < MOST_MEGABYTES else ': **missed**'}"
    return Row(job, _times(ours), memory, f"{against}, {_times(theirs)}", result, target)


def _times(usage: Usage) -> str:
    return f"{usage.seconds:.2f} s ({usage.cpu_seconds:.2f})"


def line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |\n"


def head(headings: tuple[str, ...]) -> str:
    return f"{line(headings)}{'|---' * len(headings)}|\n"


def write_tables(rows: list[Row], repository: Path) -> None:
    _replace_table(repository / "docs" / "speed.md", HEADINGS, [row.cells for row in rows])
    headlines = [row.headline for row in rows if row.headline]
    _replace_table(repository / "README.md", README_HEADINGS, headlines)


def _replace_table(page: Path, headings: tuple[str, ...], rows: list[tuple[str, ...]]) -> None:
    table = head(headings) + "".join(map(line, rows))
    old = re.escape(line(headings)) + r"(\|.*\n)+"
    text, found = re.subn(old, lambda _: table, page.read_text(encoding="utf-8"), count=1)
    if not found:
        raise SystemExit(f"{page} has no table with the headings {line(headings)}")
    page.write_text(text, encoding="utf-8", newline="\n")
