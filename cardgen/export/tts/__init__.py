"""Tabletop Simulator: sprite sheets, the laid table as a save, and each deck as a saved object.

The format is documented at https://kb.tabletopsimulator.com/custom-content/save-file-format/.
"""

from typing import TYPE_CHECKING

from cardgen.export.target import Destination, Target

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.compose.table.model import Arrangement


def _plan(job: "Job") -> "Arrangement":
    from cardgen.compose.booklet.plan import first_edition
    from cardgen.compose.table.arrange import built_table

    table = job.once(built_table)
    if any(thing.kind == "booklet" for thing in table.objects):
        first_edition(job)
    return table


def _write(job: "Job", plan: "Arrangement", out: Destination) -> None:
    from cardgen.export.tts.files import write

    if job.cards:
        write(job, plan, out)


TARGET = Target("tts", _plan, _write, "always", "Play online", draws_cards=True)
