"""Turns the records of `pipeline/flags.py` into click's options."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click

from cardgen.diagnostics.formats import printable
from cardgen.pipeline.flags import Flag

F = TypeVar("F", bound=Callable[..., Any])


def flag_options(flags: Iterable[Flag]) -> Callable[[F], F]:
    """The command gets None for a flag that was not given, so that `build:` can fill it."""

    def add(command: F) -> F:
        for flag in reversed(list(flags)):
            command = _option(flag)(command)
        return command

    return add


def _option(flag: Flag) -> Callable[[F], F]:
    help = flag.help + (f"  [default: {flag.default}]" if flag.default else "")
    if flag.kind == "switch":
        return click.option(f"--{flag.key}/--no-{flag.key}", default=None, help=help)
    if flag.kind == "file":
        file = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)
        return click.option(f"--{flag.key}", type=file, help=help)

    def convert(_: click.Context, __: click.Parameter, given: str | tuple[str, ...] | None) -> Any:
        if given is None or given == ():
            return None
        try:
            return flag.value_of([given] if isinstance(given, str) else given)
        except ValueError as error:
            raise click.BadParameter(printable(str(error))) from error

    def complete(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
        before, comma, last = typed.rpartition(",")
        return [before + comma + name for name in flag.choices if name.startswith(last)]

    return click.option(
        f"--{flag.key}",
        multiple=flag.kind == "list",
        metavar=flag.metavar,
        callback=convert,
        shell_complete=complete,
        help=help,
    )
