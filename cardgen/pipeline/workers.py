"""Spreads drawing over the cores. A file's bytes never depend on which process made it."""

import gc
import os
import signal
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.export.target import Task
from cardgen.pipeline.staged_files import StagedFile, stage

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

    from cardgen.draw.raster import Rasterizer

# Windows cannot wait for more processes than this.
_MOST_WORKERS = 61


class WorkerDied(Exception):
    pass


class Workers:
    """A pool that starts only once there is work for more than one core."""

    def __init__(self, jobs: int | None = None) -> None:
        self._jobs = min(jobs or core_count(), _MOST_WORKERS)
        self._pool: ProcessPoolExecutor | None = None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def warm_up(self) -> None:
        """Have the workers load their libraries now, while this process lays the cards out."""
        if self._jobs > 1:
            for _ in range(self._jobs):
                self._started().submit(_load_libraries)

    def _started(self) -> "ProcessPoolExecutor":
        from concurrent.futures.process import ProcessPoolExecutor

        self._pool = self._pool or ProcessPoolExecutor(self._jobs, initializer=_start_worker)
        return self._pool

    def run(self, tasks: list[Task], staging: Path) -> Iterable[list[StagedFile]]:
        if not tasks:
            return
        if self._jobs == 1 or (len(tasks) == 1 and not self._pool):
            from cardgen.draw.raster import Rasterizer

            rasterizer = Rasterizer()
            yield from (_run_task(task, staging, rasterizer) for task in tasks)
            return
        from concurrent.futures.process import BrokenProcessPool

        try:
            yield from self._started().map(_run_task_in_worker, tasks, [staging] * len(tasks))
        except BrokenProcessPool as error:
            raise WorkerDied from error


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):  # A container may allow fewer than the machine has.
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _run_task(task: Task, staging: Path, rasterizer: "Rasterizer") -> list[StagedFile]:
    made = task.function(rasterizer, *task.arguments)
    return [stage(staging, file.path, data) for file, data in zip(task.files, made, strict=True)]


def _run_task_in_worker(task: Task, staging: Path) -> list[StagedFile]:
    return _run_task(task, staging, _workers_rasterizer())


def _load_libraries() -> None:
    _workers_rasterizer()


@cache
def _workers_rasterizer() -> "Rasterizer":
    """A worker lives for one build, and keeps its scaled pictures from task to task."""
    from cardgen.draw.raster import Rasterizer

    return Rasterizer()


def _start_worker() -> None:
    import multiprocessing
    import threading

    def exit_with_parent() -> None:
        # A worker that outlived a killed build would hold the output folder's lock.
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    gc.freeze()  # Memory stays shared with the parent if the collector leaves it alone.
    gc.enable()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=exit_with_parent, daemon=True).start()
