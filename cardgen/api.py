"""The Python API. Its types are copies, so that the stages behind them stay free to change."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from cardgen.diagnostics import Diagnostic, Report
from cardgen.load.source import ProjectSource


@dataclass(frozen=True)
class Card:
    """One design. `fields` holds the rest, as `cardgen list --json` prints it."""

    id: str
    deck: str
    type: str
    name: str
    count: int
    fields: Mapping[str, Any]


@dataclass(frozen=True)
class Project:
    """The cards as they were read. Where `ok` is false, some may be missing."""

    ok: bool
    diagnostics: tuple[Diagnostic, ...]
    title: str
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Result:
    """What a check or a build found, and the files that a build stands for."""

    ok: bool
    diagnostics: tuple[Diagnostic, ...]
    files: tuple[Path, ...] = ()


def load(
    path: str | os.PathLike[str] = ".",
    *,
    lang: str | None = None,
    root: str | os.PathLike[str] | None = None,
) -> Project:
    """Read a project's cards, without checking the game's rules or laying them out."""
    from cardgen import pipeline
    from cardgen.load.cards.listing import listed_cards

    report = Report()
    project = pipeline.load(ProjectSource(Path(path), _path(root), lang), report)
    cards = []
    for fields in listed_cards(project):
        own: dict[str, Any] = {
            key: fields.pop(key) for key in ("id", "deck", "type", "name", "count")
        }
        cards.append(Card(**own, fields=fields))
    return Project(not report.error_count, tuple(report.diagnostics()), project.title, tuple(cards))


def check(
    path: str | os.PathLike[str] = ".",
    *,
    strict: bool = False,
    lang: str | None = None,
    root: str | os.PathLike[str] | None = None,
) -> Result:
    """Run every check. With *strict*, a warning also makes `ok` false."""
    from cardgen import pipeline

    faults = pipeline.check(ProjectSource(Path(path), _path(root), lang))
    return Result(not any(strict or fault.severity == "error" for fault in faults), tuple(faults))


def build(
    path: str | os.PathLike[str] = ".",
    *,
    out: str | os.PathLike[str] | None = None,
    only: str | Iterable[str] = (),
    paper: str | Iterable[str] | None = None,
    backs: Literal["duplex", "fold", "none"] | None = None,
    cards: str | None = None,
    draft: bool = False,
    lang: str | None = None,
    jobs: int | None = 1,
    root: str | os.PathLike[str] | None = None,
) -> Result:
    """Check, then build. A wrong argument raises ValueError; a fault in the project does not.

    What is left out is taken from the project's `build:`, and else is as on the command line.
    `jobs=None` uses every core, and then the calling script needs Python's `__main__` guard.
    """
    from cardgen import pipeline
    from cardgen.compose.options import Options
    from cardgen.compose.sheets.paper import parse_paper
    from cardgen.pipeline.targets import TARGET_NAMES

    papers = None if paper is None else _names(paper)
    options = Options.of_flags(
        only=_names(only) or None, paper=papers, backs=backs, cards=cards, draft=draft
    )
    if unknown := set(options.only) - set(TARGET_NAMES):
        raise ValueError(f"'{min(unknown)}' is not one of {', '.join(TARGET_NAMES)}")
    if backs not in (None, "duplex", "fold", "none"):
        raise ValueError("backs must be duplex, fold or none")
    for name in options.paper:
        parse_paper(name)
    source = ProjectSource(Path(path), _path(root), lang)
    outcome = pipeline.build(source, options, out=_path(out), jobs=jobs)
    files = tuple(outcome.out / file.path for file in outcome.files)
    return Result(outcome.built, tuple(outcome.diagnostics), files)


def _path(path: str | os.PathLike[str] | None) -> Path | None:
    return None if path is None else Path(path)


def _names(given: str | Iterable[str]) -> tuple[str, ...]:
    return tuple(name.strip() for name in (given.split(",") if isinstance(given, str) else given))
