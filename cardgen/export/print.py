"""Files for a home printer: cards, other components and the calibration page.

`grid` and `sheets` decide where each piece lies, `imposition` turns that into pages, and
`pages` adds the caption and the ruler and has them drawn.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.compose.job import Job


def export(job: "Job") -> None:
    from cardgen.compose.sheets.plan import write_editions

    write_editions(job)
