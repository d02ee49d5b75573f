"""The stages in order: load, validate, lay out, draw, export.

A check is a build without the drawing. The stages are imported only when there is work for them,
so that a build with nothing to do ends at once.
"""

import gc
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cardgen.compose.options import Options
from cardgen.diagnostics import Diagnostic
from cardgen.diagnostics.progress import Progress
from cardgen.pipeline import build_cache
from cardgen.pipeline.outcome import BuildOutcome


class WrongUsage(ValueError):
    """The request is at fault, not the project."""


def project_folder(path: Path) -> Path:
    return (path if path.is_dir() else path.parent).resolve()


def check(
    path: Path,
    *,
    root: Path | None = None,
    lang: str | None = None,
    progress: Progress | None = None,
) -> list[Diagnostic]:
    """Return every problem, in the language asked for or else in all of them."""
    from cardgen.pipeline.stages import Pipeline

    def checked(lang: str | None, progress: Progress) -> Pipeline:
        run = Pipeline(path, root, Options(lang=lang), progress)
        run.load()
        run.validate()
        run.lay_out({})
        return run

    with collector_paused():
        first = checked(lang, progress or Progress())
        found = first.diagnostics()
        for other in [] if lang else first.project.languages:
            more = checked(other, Progress()).diagnostics()
            found += [fault for fault in more if fault.code != "unused-art"]
    return list(dict.fromkeys(found))


def build(
    path: Path,
    options: Options,
    *,
    out: Path | None = None,
    root: Path | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> BuildOutcome:
    """Check, then build. Nothing is written while there is an error that a draft does not cover."""
    folder, progress = project_folder(path), progress or Progress()
    destination = (out or folder / "build" / ("partial" if options.is_partial else "")).resolve()
    if out is None and not destination.is_relative_to(folder):
        raise WrongUsage(f"{folder / 'build'} links out of the project; name a folder with --out")
    request = repr((path.resolve(), root and root.resolve(), options))
    record = build_cache.recall(destination)
    if record.still_holds(request, destination):
        outcome = BuildOutcome.restored(record.outcome, folder, destination)
        for note in outcome.notes:
            progress.note(note)
        return outcome

    from cardgen.pipeline.stages import Pipeline

    with closing(Pipeline(path, root, options, progress, destination, jobs)) as run:
        with collector_paused():
            run.load()
            if not record.stamps:  # a first build has every card to draw
                run.warm_up()
            run.validate()
            run.lay_out(record.faces)
        if not run.is_blocked():
            run.export(record.stamps)
    outcome = run.outcome()
    if outcome.built:
        build_cache.remember(destination, run.record(request, outcome))
    return outcome


@contextmanager
def collector_paused() -> Iterator[None]:
    """Frames are many small objects that live to the end, so scanning them is wasted time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.freeze()  # with the next line, counts them all as old, without a scan
            gc.unfreeze()
            gc.enable()
