"""`--lang all`: the original goes to the output folder, and each translation to a folder in it."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.compose.options import Options
from cardgen.diagnostics import WrongUsage
from cardgen.load.source import ALL_LANGUAGES, ProjectSource

if TYPE_CHECKING:
    from cardgen.load.project import Project
    from cardgen.pipeline.outcome import BuildOutcome


def with_languages(options: Options, source: ProjectSource, project: "Project") -> Options:
    """Tell the original which languages there are, and a translation where it will be online."""
    if source.lang == ALL_LANGUAGES and project.languages and options.reprint is None:
        return replace(options, languages=(project.words.language, *project.languages))
    if options.languages and options.base_url:
        return replace(options, base_url=f"{options.base_url.strip().rstrip('/')}/{project.lang}/")
    return options


def translation_folder(out: Path, lang: str) -> Path:
    if (out / lang).is_symlink():
        raise WrongUsage(f"{out / lang} is a link; remove it, or name another folder with --out")
    return out / lang


def joined(original: "BuildOutcome", translations: "list[BuildOutcome]") -> "BuildOutcome":
    """Return one outcome for all languages. A fault that they share is listed once."""
    faults, files = list(original.diagnostics), list(original.files)
    for other in translations:
        faults += (fault for fault in other.diagnostics if fault.code != "unused-art")
        files += (file._replace(path=f"{other.out.name}/{file.path}") for file in other.files)
    is_built = all(each.built for each in (original, *translations))
    return replace(
        original,
        diagnostics=list(dict.fromkeys(faults)),
        built=is_built,
        files=files if is_built else [],
        written=sum(each.written for each in (original, *translations)),
        seen={
            path: known for each in (*translations, original) for path, known in each.seen.items()
        },
    )
