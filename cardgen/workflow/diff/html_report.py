"""Before and after pictures, with a page and a Markdown file that show them."""

from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

from cardgen.compose.job import Job
from cardgen.diagnostics.progress import Progress
from cardgen.export.pictures import Framing, picture_tasks
from cardgen.export.resources import resource
from cardgen.export.target import Destination, File, Target
from cardgen.frame.digests import Digests
from cardgen.frame.model import Frame
from cardgen.layout.faces import Side
from cardgen.load.project import Card
from cardgen.pipeline.outputs import Outputs
from cardgen.pipeline.workers import Workers
from cardgen.workflow.diff.changes import Change
from cardgen.workflow.diff.text_report import (
    PicturePair,
    by_kind,
    headline,
    highlight,
    markdown,
    remark,
)
from cardgen.workflow.diff.versions import BrokenVersion, Version, Versions

PAGE = "changes.html"
_FRAMING = Framing(dpi=150, longest_side=1200, edge="round")


class ChangePictures:
    """The pictures of the changes. Equal ones, such as a shared back, are one file."""

    def __init__(self, versions: Versions, changes: list[Change]) -> None:
        self._digests = Digests()
        self._paths: dict[str, str] = {}
        self.frames: dict[str, Frame] = {}  # The keys are paths.
        self._pairs = {
            change.card: [
                PicturePair(
                    self._add(versions.old, change.old, side, "before"),
                    self._add(versions.new, change.new, side, "after"),
                )
                for side in change.sides
            ]
            for change in changes
        }

    def pairs(self, change: Change, base_url: str = "") -> list[PicturePair]:
        base = base_url and base_url.rstrip("/") + "/"
        return [
            PicturePair(*(path and base + quote(path) for path in pair))
            for pair in self._pairs[change.card]
        ]

    def _add(self, version: Version | None, card: Card | None, side: Side, when: str) -> str | None:
        if version is None or card is None:
            return None
        frame = version.faces.side(card, side)
        path = f"{when}/{card.deck}/{'backs/' if side == 'back' else ''}{card.id}.png"
        path = self._paths.setdefault(when + self._digests.of(frame), path)
        self.frames[path] = frame
        return path


def write_pages(
    folder: Path, versions: Versions, changes: list[Change], revision: str, progress: Progress
) -> ChangePictures:
    """Replace an earlier diff in *folder*, as a build replaces an earlier build."""
    pictures, new = ChangePictures(versions, changes), versions.new

    def write(job: Job, plan: ChangePictures, out: Destination) -> None:
        wanted = [(File(path), frame) for path, frame in plan.frames.items()]
        out.make("pictures", picture_tasks(wanted, _FRAMING))
        out.write(File("changes.md"), markdown(changes, revision, plan.pairs).encode())
        out.write(File(PAGE), _page(job.project.title, changes, revision, plan).encode())

    new.pipeline.plan([Target("diff", lambda job: pictures, write)])
    if not new.pipeline.write(Outputs(folder, Workers(), progress)):
        raise BrokenVersion(new.errors, None)
    return pictures


def _page(title: str, changes: list[Change], revision: str, pictures: ChangePictures) -> str:
    return Template(resource(f"workflow/diff/{PAGE}")).substitute(
        title=escape(title),
        headline=escape(headline(changes, revision)),
        style=resource("export/web/common.css"),
        changes="\n".join(_article(change, pictures.pairs(change)) for change in by_kind(changes)),
    )


def _article(change: Change, pairs: list[PicturePair]) -> str:
    pictures = "".join(
        f'<div class="{when}"><img src="{path}" alt="" loading="lazy"><small>{when}</small></div>'
        for pair in pairs
        for when, path in pair._asdict().items()
        if path
    )
    fields = "".join(
        f"<dt>{escape(field.name)}</dt><dd>"
        + "".join(f'<p dir="auto">{value}</p>' for value in highlight(field, escape) if value)
        + ("<p><small>now empty</small></p>" if change.new and not field.after else "")
        + "</dd>"
        for field in change.fields
    )
    about = " · ".join(filter(None, (change.card.uid, remark(change))))
    return (
        f'<article><div class="pair">{pictures}</div><div>'
        f'<p class="kind"><b class="{change.kind}">{change.kind}</b> {escape(about)}</p>'
        f'<h2 dir="auto">{escape(change.card.name)}</h2>{fields and f"<dl>{fields}</dl>"}'
        "</div></article>"
    )
