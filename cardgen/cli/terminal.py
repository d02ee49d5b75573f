"""What the commands share: their common arguments, and how they show diagnostics."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from cardgen.cli.flag_options import flag_options
from cardgen.diagnostics import did_you_mean
from cardgen.diagnostics.formats import printable, render
from cardgen.load.source import ProjectSource
from cardgen.pipeline.flags import READING_FLAGS

if TYPE_CHECKING:
    from cardgen.diagnostics import Diagnostic
    from cardgen.load.project import Project

F = TypeVar("F", bound=Callable[..., Any])

root_option = click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Let the project read files anywhere in this folder.",
)


class _ProjectPath(click.Path):
    """For a path that does not exist, it says what was likely meant."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(value, param, ctx)
        except click.BadParameter as error:
            if not os.path.lexists(value) and (hint := _path_hint(str(value), ctx)):
                self.fail(f"{error.message} {printable(hint)}", param, ctx)
            raise


def _path_hint(typed: str, ctx: click.Context | None) -> str | None:
    folder, name = os.path.split(typed.rstrip("/"))
    try:
        names = sorted(os.listdir(folder or "."))
    except (OSError, ValueError):
        return None
    if longer := [each for each in names if each.startswith(f"{name} ")]:
        return f'Put a name with spaces in quotes, as in "{os.path.join(folder, longer[0])}".'
    selector = ctx and ctx.params.get("selector")
    if selector and os.path.exists(selector):
        return "Name the cards first, and then the path."
    return did_you_mean(name, names)


def _check_columns(
    _: click.Context, __: click.Parameter, texts: tuple[str, ...]
) -> tuple[tuple[str, str], ...]:
    from cardgen.load.roles.model import ROLES

    roles: dict[str, str] = {}
    for text in texts:
        heading, _sign, role = (part.strip() for part in text.rpartition("="))
        role = role.lower().replace("-", "_")
        if not heading:
            problem = f"'{text}' is not HEADING=ROLE, such as Nom=name."
        elif role not in ROLES:
            problem = f"'{role}' is not a role. {did_you_mean(role, ROLES) or ''}".strip()
            problem += f" The roles are {', '.join(ROLES)}."
        else:
            roles[heading] = role
            continue
        raise click.BadParameter(printable(problem))
    return tuple(roles.items())


def reading_options(command: F) -> F:
    """Add the flags that override how a project, or a bare data file, is read."""
    command = click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="HEADING=ROLE",
        callback=_check_columns,
        help="Give a bare file's column a role, such as Nom=name. May be repeated.",
    )(command)
    command = click.option(
        "--sheet",
        "sheets",
        multiple=True,
        metavar="NAME",
        help="Read this sheet of a bare file. May be repeated.  [default: those with cards]",
    )(command)
    return flag_options(READING_FLAGS)(command)


def project_source(command: Callable[..., None]) -> Callable[..., None]:
    """Add PATH and the flags that read it. The command gets them, with any --lang, as `source`."""

    @click.argument("path", default=".", type=_ProjectPath(exists=True, path_type=Path))
    @root_option
    @reading_options
    @wraps(command)
    def with_source(**flags: Any) -> None:
        given = {name: flags.pop(name) for name in ProjectSource._fields if name in flags}
        command(source=ProjectSource(**given), **flags)

    return with_source


def wants_color(err: bool = False) -> bool:
    stream = sys.stderr if err else sys.stdout
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def shown_path(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def show_diagnostics(diagnostics: "Sequence[Diagnostic]", folder: Path, err: bool = True) -> None:
    if diagnostics:
        text = render(list(diagnostics), "text", folder, color=wants_color(err))
        click.echo(text.rstrip("\n"), err=err)


def load_or_exit(source: ProjectSource, takes_sound_rows: bool = False) -> "Project":
    """Return the project, or show why it cannot be loaded and exit with 1."""
    from cardgen import pipeline
    from cardgen.diagnostics import Report
    from cardgen.load.cards.sound_rows import leave_out_unsound_rows

    report = Report()
    project = pipeline.load(source, report)
    goes_on = takes_sound_rows and leave_out_unsound_rows(project, report)
    for note in project.notes:
        click.echo(printable(note), err=True)
    faults = report.diagnostics(lambda fault: fault.code in project.ignore)
    show_diagnostics(faults, project.files.folder)
    if report.error_count and not goes_on:
        raise click.exceptions.Exit(1)
    return project
