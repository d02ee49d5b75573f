"""Runs cardgen beside Typst and beside its own release, as whole processes with nothing cached.

`python benchmarks/compare.py [JOB ...]` prints a Markdown table. With no JOB it runs them all.
"""

import argparse
import compileall
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from bench import REPOSITORY, Bench
from measure import Usage, megabytes, run_watching, typical
from table import HEADINGS, Row, growth_row, head, line, share_row, speed_row, verdict, write_tables

RELEASE = "a87cd4b"
PRINT = ("--only", "print", "--paper", "a4")
IMAGES = ("--only", "images")
LAYOUTS = {"": "cards.yaml", ", default look": "default-look.yaml"}


def against_typst(
    bench: Bench, job: str, deck: tuple[int, str], format: str, targets: tuple[float, float]
) -> Iterator[Row]:
    folder = bench.deck(*deck)
    flags, pattern = (IMAGES, "*.png") if format == "png" else (PRINT, "cards-a4.pdf")
    commands = {name: bench.build(project, *flags) for name, project in LAYOUTS.items()}
    commands["Typst"] = bench.typst("compile", format)
    runs: dict[str, list[Usage]] = {name: [] for name in commands}
    sizes = {}
    for _ in range(bench.runs):  # by turns, so that a busy spell slows all
        for name, command in commands.items():
            runs[name].append(bench.first_run(command, folder))
            sizes[name] = megabytes(bench.out, f"*.{format}" if name == "Typst" else pattern)
    for layout, target in zip(LAYOUTS, targets, strict=True):
        yield speed_row(
            job + layout, typical(runs[layout]), "Typst", typical(runs["Typst"]), target
        )
    share = sizes[""] / sizes["Typst"]
    target = f"at most 110%: {verdict(share <= 1.1)}" if format == "png" else ""
    peer = f"Typst, {sizes['Typst']:.1f} MB"
    yield Row(f"{job}: size", f"{sizes['']:.1f} MB", "", peer, f"{share:.0%} of it", target)


def watch(bench: Bench) -> Iterator[Row]:
    results = []
    for command, pdf in (
        (bench.build(*PRINT, "--watch"), "build/print/cards-a4.pdf"),
        (bench.typst("watch", "pdf"), "deck.pdf"),
    ):
        folder = bench.copy_to_edit(bench.deck(2000, "shared"))
        bench.clean()
        edits = bench.edits(folder / "cards.csv", " 1000,")
        results.append(run_watching(command, folder, bench.environment, bench.out / pdf, edits))
    job = "Watching, from one edit to a new PDF, 2,000 cards, 24 photos"
    yield speed_row(job, results[0], "Typst", results[1], 1)


def after_edits(bench: Bench, folder: Path, file: str, word: str, *flags: str) -> Usage:
    """The last run must have been a build of *folder*."""
    runs = []
    for edit in bench.edits(folder / file, word):
        edit()
        runs.append(bench.next_run(bench.build(*flags), folder))
    return typical(runs)


def against_release(bench: Bench, folder: Path) -> tuple[Usage, Usage]:
    """Return cardgen's first build of everything, and the release's."""
    theirs = bench.first_run(bench.build(program=bench.release), folder)  # It is slow: once.
    return typical(bench.first_run(bench.build(), folder) for _ in range(bench.runs)), theirs


def senruo(bench: Bench) -> Iterator[Row]:
    folder = bench.copy_to_edit(bench.release_source)
    ours, theirs = against_release(bench, folder)
    yield speed_row("Senruo as released, everything", ours, "the release", theirs, 2.5)
    edited = after_edits(bench, folder, "cards.yaml", " seal is drawn")
    yield share_row("The same after a one-word edit", edited, "the release's first", theirs, 0.1)
    unchanged = typical(bench.next_run(bench.build(), folder) for _ in range(bench.runs))
    yield share_row("The same with nothing changed", unchanged, "the first build", ours, 0.1)


def large_art(bench: Bench, job: str, cards: int, art: str) -> Iterator[Row]:
    folder = bench.copy_to_edit(bench.deck(cards, art))
    ours, theirs = against_release(bench, folder)
    yield speed_row(f"{job} of 4000 x 3000, everything", ours, "the release", theirs, 3)
    edited = after_edits(bench, folder, "cards.csv", " 10,")
    yield share_row("The same after a one-word edit", edited, "the first build", ours, 0.1, theirs)


def edit(bench: Bench) -> Iterator[Row]:
    folder = bench.copy_to_edit(bench.deck(2000, "shared"))
    first = bench.first_run(bench.build(*IMAGES), folder)
    edited = after_edits(bench, folder, "cards.csv", " 1000,", *IMAGES)
    job = "PNGs after one edit, 2,000 cards, 24 photos"
    yield share_row(job, edited, "the first build", first, 0.05)


def growth(bench: Bench, job: str, flags: tuple[str, ...]) -> Iterator[Row]:
    small, large = (
        bench.first_run(bench.build(*flags), bench.deck(cards, "shared")) for cards in (2000, 20000)
    )
    yield growth_row(f"{job}, 20,000 cards, 24 photos", large, small)


JOBS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "pdf": partial(
        against_typst, job="PDF, 200 cards", deck=(200, "photos"), format="pdf", targets=(3, 2)
    ),
    "large-pdf": partial(
        against_typst,
        job="PDF, 2,000 cards, 24 photos",
        deck=(2000, "shared"),
        format="pdf",
        targets=(1.5, 1),
    ),
    "png": partial(
        against_typst, job="PNGs, 200 cards", deck=(200, "photos"), format="png", targets=(8, 6)
    ),
    "watch": watch,
    "senruo": senruo,
    "large-jpeg": partial(large_art, job="60 JPEGs", cards=60, art="large-jpeg"),
    "large-png": partial(large_art, job="20 RGBA PNGs", cards=20, art="large-png"),
    "edit": edit,
    "growth-pdf": partial(growth, job="PDF", flags=PRINT),
    "growth-png": partial(growth, job="PNGs", flags=IMAGES),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=", ".join(JOBS))
    parser.add_argument("--runs", type=int, default=3, help="take the median of this many")
    parser.add_argument("--typst", default="typst", metavar="PATH", help="Typst's command")
    parser.add_argument("--release", default=RELEASE, help="a git ref, or the path of a checkout")
    parser.add_argument(
        "--work",
        type=Path,
        default=REPOSITORY / "benchmarks" / "work",
        help="where the decks and the release are kept for next time",
    )
    parser.add_argument(
        "--write", action="store_true", help="put the tables into docs/speed.md and the README"
    )
    arguments = parser.parse_args()
    if arguments.write and arguments.jobs:
        parser.error("--write needs every job")
    if unknown := set(arguments.jobs) - set(JOBS):
        parser.error(f"no job is called {min(unknown)}")
    # As pip does on installing: the release's bytecode is ready too.
    compileall.compile_dir(REPOSITORY / "cardgen", quiet=1)
    arguments.work.mkdir(parents=True, exist_ok=True)
    bench = Bench(arguments.work.resolve(), arguments.runs, arguments.typst, arguments.release)
    print(head(HEADINGS), end="")
    rows = []
    for name in arguments.jobs or JOBS:
        for row in JOBS[name](bench):
            print(line(row.cells), end="", flush=True)
            rows.append(row)
    if arguments.write:
        write_tables(rows, REPOSITORY)
    shutil.rmtree(bench.out)


if __name__ == "__main__":
    main()
