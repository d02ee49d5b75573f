"""Lays out a box's panel or a divider, and gives its layout the values of `panel`."""

from collections.abc import Sequence

from cardgen.compose.box.settings import SECTION
from cardgen.compose.clipped_text import clipped
from cardgen.compose.job import Job
from cardgen.frame.colors import hex_code, luminance
from cardgen.frame.geometry import bounds, leaves
from cardgen.frame.model import Color, Frame, Shape, Size
from cardgen.layout.language.sources import builtin_name
from cardgen.load.project import FileReference

_SLATE = Color(0.16, 0.2, 0.26)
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
    return SECTION.of(job.project, job.report).color or _color_of_backs(job)


def _color_of_backs(job: Job) -> Color:
    """Return the darkest broad colour on the cards' backs, so that the box looks like them."""
    card = next((card for card in job.project.cards if card.back), None)
    if card is None:
        return _SLATE
    back = job.faces.back(card)
    colors = [
        item.fill
        for item, _ in leaves(back.items)
        if isinstance(item, Shape) and isinstance(item.fill, Color) and item.fill.alpha == 1
        if bounds(item.path).width > back.width * 0.8
    ]
    darkest = min(colors, key=luminance, default=_SLATE)
    return darkest if luminance(darkest) < 0.3 else _SLATE
