"""How a build ends in the terminal: what was made, and which file to print."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from cardgen.cli.terminal import shown_path, wants_color
from cardgen.diagnostics import counted
from cardgen.diagnostics.codes import DRAFT_ERRORS
from cardgen.diagnostics.formats import printable

if TYPE_CHECKING:
    from cardgen.pipeline.outcome import BuildOutcome

# The first of these that a path starts with gives its place in the list.
_ORDER = ("print/cards-", "print/booklet-", "print/", "tts/", "")


def explain_refusal(outcome: "BuildOutcome") -> None:
    codes = {fault.code for fault in outcome.diagnostics if fault.severity == "error"}
    draft = " With --draft it builds anyway, and marks those cards."
    if outcome.has_only_row_errors:
        draft = " With --draft it builds the rows that are sound."
    elif not codes <= DRAFT_ERRORS:
        draft = ""
    click.echo(f"The build was stopped.{draft}", err=True)


def summarize(outcome: "BuildOutcome", seconds: float, last: "BuildOutcome | None") -> None:
    """The headline stands alone if the *last* build listed the same files."""
    papers = outcome.papers
    cards = f"{counted(outcome.cards, 'card')} ({counted(outcome.designs, 'design')})"
    work = f"{counted(outcome.written, 'file')} written" if outcome.written else "nothing changed"
    headline = f"Built {printable(outcome.title)}: {cards}; {work}, in {seconds:.1f} s."
    click.secho(headline, bold=True, color=wants_color())
    listed = _described(outcome)
    if last and (_described(last), last.summary) == (listed, outcome.summary):
        return
    translations = tuple(f"{lang}/" for lang in outcome.languages[1:])
    listed = {path: about for path, about in listed.items() if not path.startswith(translations)}
    repeats = _on_other_papers(listed, papers)
    shown = sorted(listed.keys() - repeats, key=_sort_key)
    rows = [(shown_path(outcome.out / path), listed[path]) for path in shown]
    width = max((len(name) for name, _ in rows), default=0)
    for name, about in rows:
        click.echo(printable(f"  {name:<{width}}  {about}"))
    if repeats:
        others = ", ".join(f"-{paper}" for paper in papers[1:])
        click.echo(f"Each -{papers[0]} file is there as {others} too.")
    if translations:
        folders = ", ".join(shown_path(outcome.out / folder) for folder in translations)
        click.echo(printable(f"The translations have the same files, in {folders}."))
    for sentence in outcome.summary:
        click.echo(printable(sentence))


def _described(outcome: "BuildOutcome") -> dict[str, str]:
    return {file.path: file.about for file in outcome.files if file.about}


def _on_other_papers(listed: dict[str, str], papers: Sequence[str]) -> set[str]:
    """Return the files that repeat another on a second paper, except the card sheets."""
    return {
        path
        for path in listed
        for paper in papers[1:]
        if f"-{paper}" in path
        and path != f"print/cards-{paper}.pdf"
        and path.replace(f"-{paper}", f"-{papers[0]}") in listed
    }


def _sort_key(path: str) -> tuple[int, str]:
    group = next(index for index, start in enumerate(_ORDER) if path.startswith(start))
    return group, path.rpartition(".")[0]
