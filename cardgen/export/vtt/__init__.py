"""virtualtabletop.io: the laid table as one .vtt file, which is a zip of widgets and pictures."""

from cardgen.compose.job import Job


def export(job: Job) -> None:
    from cardgen.export.vtt.archive import write

    if job.cards:
        write(job)
