"""The kinds of value that the flags of `cardgen build` take."""

from collections.abc import Callable, Collection

import click

from cardgen.frame.units import parse_length

_LONGEST = 50  # Gaps, margins and offsets have at most this many millimetres.

Callback = Callable[[click.Context, click.Parameter, tuple[str, ...]], tuple[str, ...]]


def listed(parse: Callable[[str], str]) -> Callback:
    """A flag that may be repeated, or hold several values with commas between them."""

    def callback(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
        try:
            values = [parse(part.strip().lower()) for text in given for part in text.split(",")]
        except ValueError as error:
            raise click.BadParameter(str(error)) from error
        return tuple(dict.fromkeys(values))

    return callback


def completed(
    choices: Collection[str],
) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    """Completes the last value of a `listed` flag in a shell."""

    def complete(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
        before, comma, last = typed.rpartition(",")
        return [before + comma + name for name in choices if name.startswith(last)]

    return complete


def one_of(choices: Collection[str], name: str) -> str:
    if name not in choices:
        raise ValueError(f"'{name}' is not one of {', '.join(choices)}")
    return name


def length(_: click.Context, __: click.Parameter, text: str) -> float:
    value = parse_length(text)
    if value is None or not 0 <= value <= _LONGEST:
        raise click.BadParameter(f"give a length from 0 to {_LONGEST} mm, such as 3 or 0.125in")
    return value


def offset(_: click.Context, __: click.Parameter, text: str) -> tuple[float, float]:
    match [parse_length(part) for part in text.split(",")]:
        case [float(right), float(down)] if max(abs(right), abs(down)) <= _LONGEST:
            return right, down
    raise click.BadParameter("give millimetres to the right and down, such as 0.5,-1")


def web_address(_: click.Context, __: click.Parameter, text: str | None) -> str | None:
    if text is not None:
        from cardgen.export.tts.addresses import check_base_url

        try:
            check_base_url(text)
        except ValueError as error:
            raise click.BadParameter(str(error)) from error
    return text
