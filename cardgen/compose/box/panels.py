"""Lays out a box's panel or a divider, and gives its layout the values of `panel`."""

from collections.abc import Sequence

from cardgen.compose.box.settings import SECTION
from cardgen.compose.card_type import card_fonts
from cardgen.compose.clipped_text import clipped
from cardgen.compose.game_color import game_color
from cardgen.compose.job import Job
from cardgen.frame.colors import hex_code
from cardgen.frame.model import Color, Frame, Size
from cardgen.layout.language.sources import builtin_name
from cardgen.load.project import FileReference

_LEAST_LETTER, _LEAST_ROW = 1.1, 3.1  # The width of a letter and the height of a row, in mm.
_NARROWEST = 55.0  # A narrower panel may have smaller type and rows, in proportion.
_LONGEST_TITLE = 200  # This many characters fit the default panels.


def panel(
    job: Job,
    name: str,
    size: Size,
    title: str,
    note: str,
    rows: Sequence[tuple[str, int]] = (),
    **scope: object,
) -> Frame:
    """Lay out a front, back, side or divider, with as many *rows* as the default one can hold."""
    zoom = 1 if name == "divider" else min(size.width / _NARROWEST, 1)
    room = size.height - 21 if name == "divider" else size.height * 0.58 / zoom
    most = max(int(room / _LEAST_ROW), 1)
    if rest := rows[most - 1 :] if len(rows) > most else ():
        more = job.project.words("and_more", n=len(rest))
        rows = [*rows[: most - 1], (more, sum(count for _, count in rest))]

    def one_line(text: str, share: float) -> str:
        return clipped(text, int(min(size.width / zoom, 70) * share / _LEAST_LETTER), lines=1)

    scope["panel"] = {
        "color": hex_code(job.once(box_color)),
        "font": job.once(card_fonts).body,
        "title_font": job.once(card_fonts).title,
        "title": clipped(title, _LONGEST_TITLE),
        "short_title": one_line(title, 0.7),
        "note": one_line(note, 0.82),
        "rows": [{"name": one_line(name, 0.65), "count": count} for name, count in rows],
    }
    default = "default-divider" if name == "divider" else f"default-box-{name}"
    layout = SECTION.of(job.project, job.report).layouts.get(name)
    return job.faces.standalone(
        layout or FileReference(builtin_name(default), job.project.where), size, scope
    )


def box_color(job: Job) -> Color:
    return SECTION.of(job.project, job.report).color or job.once(game_color)
