"""The stages in order: load, validate, lay out, plan each target, write.

A check is a plain build without the writing. The stages are imported only when there is work for
them, so that a build with nothing to do ends at once.
"""

import gc
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.compose.options import Options
from cardgen.diagnostics import Diagnostic, Report, WrongUsage
from cardgen.diagnostics.progress import Progress
from cardgen.load.source import ALL_LANGUAGES, ORIGINAL, ProjectSource

if TYPE_CHECKING:
    from cardgen.load.project import Project
    from cardgen.pipeline.layout_cache import Layouts
    from cardgen.pipeline.outcome import BuildOutcome

_FEW_CARDS = 24  # So few are drawn faster than workers start.


def load(source: ProjectSource, report: Report) -> "Project":
    """Run the first stage alone. Only *source* can ask for a translation."""
    from cardgen.pipeline.loading import load_with_defaults

    loaded = load_with_defaults(source._replace(lang=source.lang or ORIGINAL))
    report.entries += loaded.report.entries
    report.error_count += loaded.report.error_count
    report.damage = loaded.report.damage
    return loaded.project


def check(
    source: ProjectSource, progress: Progress | None = None, jobs: int | None = 1
) -> list[Diagnostic]:
    """Return every problem, in the language asked for or else in all of them."""
    from cardgen.pipeline.stages import Pipeline
    from cardgen.pipeline.workers import Workers
    from cardgen.validate.decks import check_translation

    with collector_paused():
        first = Pipeline(source._replace(lang=source.translation or ORIGINAL), progress=progress)
        first.validate()
        with closing(Workers(jobs)) as workers:
            first.lay_out(workers=workers)
        first.plan()
        _show_notes(first.project.notes, progress or Progress())
        _show_notes(first.job.faces.typesetter.parser.suggestion.notes(), progress or Progress())
        found = first.diagnostics()
        for lang in first.project.languages if source.lang in (None, "", ALL_LANGUAGES) else []:
            other = Pipeline(source._replace(lang=lang))
            check_translation(other.project, other.report)  # The rules hold in every language.
            with closing(Workers(jobs)) as workers:
                other.lay_out(workers=workers)
            other.plan()
            found += [fault for fault in other.diagnostics() if fault.code != "unused-art"]
    return list(dict.fromkeys(found))


def build(
    source: ProjectSource,
    options: Options,
    *,
    out: Path | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    layouts: "Layouts | None" = None,
) -> "BuildOutcome":
    """Check, then build. Nothing is written while there is an error that a draft does not cover.

    A process that builds again and again may pass one dict of *layouts*, to keep those in memory.
    """
    from cardgen.pipeline.languages import joined, translation_folder

    progress = progress or Progress()
    folder = choose_folder(source, out, "partial" if options.is_partial else "")
    begin = partial(_plan_then_write, jobs, progress, {} if layouts is None else layouts)
    builds = [begin(source, options, folder)]
    outcomes = [next(builds[0])]
    languages = outcomes[0].languages
    for lang in languages[1:] if outcomes[0].built else ():
        asked = source._replace(lang=lang), replace(options, languages=tuple(languages))
        builds.append(begin(*asked, translation_folder(folder, lang)))
        outcomes.append(next(builds[-1]))
    # The notes wait for the plans, so that they name the booklet's encoding too.
    _show_notes(list(dict.fromkeys(note for each in outcomes for note in each.notes)), progress)
    if all(outcome.built for outcome in outcomes):
        outcomes = [next(steps, planned) for steps, planned in zip(builds, outcomes, strict=True)]
    return joined(outcomes[0], outcomes[1:])


def _plan_then_write(
    jobs: int | None,
    progress: Progress,
    layouts: "Layouts",
    source: ProjectSource,
    options: Options,
    folder: Path,
) -> "Iterator[BuildOutcome]":
    """Yield what one language's plans found, then write it and yield that outcome.

    So an error in any language can stop a build before it has written another.
    """
    from cardgen.pipeline.build_cache import LastBuild, read_last_build, save_last_build
    from cardgen.pipeline.outcome import BuildOutcome

    resolved = source._replace(
        path=source.path.resolve(), root=source.root and source.root.resolve()
    )
    request = repr((resolved, options))
    last = read_last_build(folder)
    if last.is_up_to_date(request, folder):
        yield replace(BuildOutcome.from_json(last.outcome, source.folder, folder), seen=last.seen)
        return

    from cardgen.pipeline.layout_cache import read_saved_layout, write_saved_layout
    from cardgen.pipeline.outputs import Outputs
    from cardgen.pipeline.stages import Pipeline
    from cardgen.pipeline.workers import Workers

    with collector_paused():
        run = Pipeline(source, options, progress)
    with closing(Workers(jobs or run.jobs)) as workers:
        with collector_paused():
            run.validate()
            run.lay_out(layouts.get(folder) or read_saved_layout(folder), workers, folder)
            draws_all = not last.cache and any(target.draws_cards for target in run.targets)
            if draws_all and len(run.project.cards) > _FEW_CARDS:
                workers.warm_up()
            run.plan()
        outputs = Outputs(folder, workers, progress)
        outputs.cache = last.cache
        if run.job.options.languages:
            workers.close()  # Every language's would else wait at once.
        # A missing picture or an overflow spoils only its own card, so the others need not wait.
        if run.is_blocked() and run.has_only_draft_errors():
            layouts[folder] = run.saved_layout
            write_saved_layout(folder, run.saved_layout)
        yield BuildOutcome.of(run, outputs, not run.is_blocked())
        is_built = run.write(outputs)
    outcome = BuildOutcome.of(run, outputs, is_built)
    if is_built:
        this = LastBuild(request, outcome.seen, outputs.cache, outcome.to_json())
        layouts[folder] = run.saved_layout
        write_saved_layout(folder, run.saved_layout)
        save_last_build(folder, this)
    yield outcome


def choose_folder(source: ProjectSource, out: Path | None, below: str) -> Path:
    """Return the folder named by --out, or else the one *below* the project's build/."""
    folder = (out or source.folder / "build" / below).resolve()
    if out is None and not folder.is_relative_to(source.folder):
        message = f"{source.folder / 'build'} links out of the project; name a folder with --out"
        raise WrongUsage(message)
    return folder


def _show_notes(notes: list[str], progress: Progress) -> None:
    for note in notes:
        progress.note(note)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause garbage collection. Frames live to the end, so scanning them is wasted time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.freeze()  # Freezing and unfreezing marks all objects as old, without a scan.
            gc.unfreeze()
            gc.enable()
