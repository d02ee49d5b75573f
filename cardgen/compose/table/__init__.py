"""The `table:` section goes in; one Arrangement comes out, which every virtual table shares.

`description` reads the section, `shares` gives each copy to a place, `blocks` lays each place out,
`floor` finds room for the places, and `riders` sets pieces on top of others.
"""

from cardgen.compose.job import Job
from cardgen.compose.table.model import Arrangement


def check(job: Job) -> None:
    job.once(whole_table)


def whole_table(job: Job) -> Arrangement:
    """The table as the project describes it, whichever cards this build is of."""
    from cardgen.compose.table.arrange import arrange
    from cardgen.compose.table.description import read_description

    description = read_description(job.project, job.report)
    if not job.project.complete:  # places would complain of the cards that failed to load
        description = description._replace(places=[])
    return arrange(job, description, job.project.cards)


def built_table(job: Job) -> Arrangement:
    """The table of this build. Part of a game cannot be set up, so it lies in plain piles."""
    from cardgen.compose.table.arrange import arrange
    from cardgen.compose.table.description import read_description

    if len(job.cards) == sum(card.count > 0 for card in job.project.cards):
        return job.once(whole_table)
    return arrange(job, read_description(job.project, job.report)._replace(places=[]), job.cards)
