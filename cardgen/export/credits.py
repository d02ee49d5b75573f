"""credits.txt, which names the makers of the icons in use. Every build writes it, if any are."""

from typing import TYPE_CHECKING

from cardgen.export.target import Destination, File, Target

if TYPE_CHECKING:
    from cardgen.compose.job import Job


def _write(job: "Job", plan: None, out: Destination) -> None:
    from cardgen.layout.icons.credits import credit_lines

    if lines := credit_lines(job.faces.typesetter.icons, job.project.words):
        about = "Who made the icons: pass it on with the game"
        text = "".join(f"{line}\n" for line in lines)
        out.write(File("credits.txt", about), text.encode(errors="replace"))


TARGET = Target("credits", lambda job: None, _write, heading="Credits")
