"""Times a whole process, and watches the memory of all its descendants."""

import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

Command = list[str | Path]

_SAMPLE_SECONDS = 0.05
_LONGEST_WAIT = 120


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the highest sum of resident sets: a shared page counts for each process


def typical(runs: Iterable[Usage]) -> Usage:
    """Return the median times and the highest memory."""
    seconds, cpu_seconds, megabytes = zip(*runs, strict=True)
    return Usage(median(seconds), median(cpu_seconds), max(megabytes))


def run(command: Command, folder: Path, environment: dict[str, str]) -> Usage:
    if hasattr(os, "sync"):
        os.sync()  # or the last run's gigabytes, still on their way to the disk, slow this one
    cpu_before, started = _finished_children_cpu(), time.perf_counter()
    with _running(command, folder, environment) as (process, samples):
        if process.wait():
            raise RuntimeError("failed")
        seconds = time.perf_counter() - started
    return Usage(seconds, _finished_children_cpu() - cpu_before, max(samples))


def run_watching(
    command: Command,
    folder: Path,
    environment: dict[str, str],
    pdf: Path,
    edits: Iterable[Callable[[], None]],
) -> Usage:
    """Start a command that watches files, and time each edit until a new *pdf* is whole."""
    runs = []
    with _running(command, folder, environment) as (process, samples):
        _wait_for_pdf(process, pdf, None)
        for edit in edits:
            _wait_until_idle(process)
            before, cpu_before = pdf.stat().st_mtime_ns, _family_cpu(process)
            started = time.perf_counter()
            edit()
            _wait_for_pdf(process, pdf, before)
            seconds = time.perf_counter() - started
            _wait_until_idle(process)
            runs.append(Usage(seconds, _family_cpu(process) - cpu_before, max(samples)))
    return typical(runs)


def megabytes(folder: Path, pattern: str) -> float:
    sizes = [file.stat().st_size for file in folder.rglob(pattern)]
    if not sizes:
        raise SystemExit(f"no {pattern} was written to {folder}")
    return sum(sizes) / 1e6


@contextmanager
def _running(
    command: Command, folder: Path, environment: dict[str, str]
) -> Iterator[tuple[subprocess.Popen, list[float]]]:
    """Yield the process and a growing list of its memory. A RuntimeError shows what it printed."""
    samples, done = [0.0], threading.Event()

    def sample() -> None:
        while not done.wait(_SAMPLE_SECONDS):
            with suppress(psutil.Error):
                samples.append(sum(each.memory_info().rss for each in _family(process)) / 1e6)

    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        threading.Thread(target=sample, daemon=True).start()
        try:
            yield process, samples
        except RuntimeError as error:
            log.seek(0)
            printed = log.read()[-3000:].decode(errors="replace")
            raise SystemExit(f"{' '.join(map(str, command))} {error}:\n{printed}") from None
        finally:
            done.set()
            process.terminate()
            process.wait()


def _family(process: subprocess.Popen) -> list[psutil.Process]:
    parent = psutil.Process(process.pid)
    return [parent, *parent.children(recursive=True)]


def _family_cpu(process: subprocess.Popen) -> float:
    total = 0.0
    for member in _family(process):
        with suppress(psutil.Error):
            used = member.cpu_times()
            total += used.user + used.system + used.children_user + used.children_system
    return total


def _finished_children_cpu() -> float:
    used = os.times()
    return used.children_user + used.children_system


def _wait_for_pdf(process: subprocess.Popen, pdf: Path, old_time: int | None) -> None:
    deadline = time.monotonic() + _LONGEST_WAIT
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), pdf.open("rb") as file:
            file.seek(-16, os.SEEK_END)
            if os.fstat(file.fileno()).st_mtime_ns != old_time and b"%%EOF" in file.read():
                return
        time.sleep(0.005)
    raise RuntimeError(f"wrote no new {pdf.name}")


def _wait_until_idle(process: subprocess.Popen) -> None:
    before = -1.0
    while (now := _family_cpu(process)) - before > 0.03:
        before = now
        time.sleep(0.3)
