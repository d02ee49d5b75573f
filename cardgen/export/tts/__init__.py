"""Tabletop Simulator: sprite sheets, the laid table as a save, and each deck as a saved object.

The format is documented at https://kb.tabletopsimulator.com/custom-content/save-file-format/.
"""

from cardgen.compose.job import Job


def export(job: Job) -> None:
    from cardgen.export.tts.files import write

    if job.cards:
        write(job)
