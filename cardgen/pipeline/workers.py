"""Spreads layout and drawing over the cores. No result depends on which process made it."""

import gc
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen.export.target import T, Task
from cardgen.pipeline.staged_files import StagedFile, stage

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

    from cardgen.draw.raster import Rasterizer

# Windows cannot wait for more processes than this.
_MOST_WORKERS = 61
# Layout must take this many seconds to pay for workers that are forked, or that start afresh.
_FORK_SECONDS, _SPAWN_SECONDS = 0.15, 2.0
_LARGE_BLOCK = 16_000_000
_OBJECTS_A_COLLECTION = 1_000_000  # A scan of SVG paths and Frames is slow, and frees next to none.


class WorkerDied(Exception):
    pass


class Workers:
    """A pool that starts only once there is work for more than one core."""

    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = min(jobs or core_count(), _MOST_WORKERS)
        _keep_freed_memory()
        self._pool: ProcessPoolExecutor | None = None
        self.shared: object = None  # Each worker gets this as it starts, for `map`.

    @property
    def is_started(self) -> bool:
        return self._pool is not None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def warm_up(self) -> None:
        """Have the workers load their libraries now, while this process plans the targets."""
        if self.jobs > 1:
            for _ in range(self.jobs):
                self._started().submit(_load_libraries)

    def _started(self) -> "ProcessPoolExecutor":
        from concurrent.futures.process import ProcessPoolExecutor

        if not self._pool:
            start = partial(_start_worker, self.shared)
            self._pool = ProcessPoolExecutor(self.jobs, initializer=start)
        return self._pool

    def pay_off(self, seconds: float) -> bool:
        """Tell whether to spread work that would take so long in this process."""
        if self.jobs == 1 or seconds < _FORK_SECONDS:
            return False
        import multiprocessing

        return seconds >= _SPAWN_SECONDS or multiprocessing.get_start_method() == "fork"

    def map(self, function: Callable[[Any, Any], T], arguments: Iterable[object]) -> Iterator[T]:
        """Have the workers start on `function(shared, argument)`. The results come in order."""
        with _deaths_noticed():
            results = self._started().map(partial(_with_shared, function), arguments)
        return _collected(results)

    def run(self, tasks: list[Task], staging: Path, is_slow: bool) -> Iterable[list[StagedFile]]:
        """Without workers, each task runs only when its result is asked for."""
        is_spread = len(tasks) > 1 or self._pool or (is_slow and self.pay_off(_FORK_SECONDS))
        if self.jobs == 1 or not is_spread:
            from cardgen.draw.raster import Rasterizer

            rasterizer = Rasterizer()
            return (_run_task(task, staging, rasterizer) for task in tasks)
        return self.map(partial(_run_task_in_worker, staging), tasks)


@contextmanager
def _deaths_noticed() -> Iterator[None]:
    from concurrent.futures.process import BrokenProcessPool

    try:
        yield
    except BrokenProcessPool as error:
        raise WorkerDied from error


def _collected(results: Iterator[T]) -> Iterator[T]:
    with _deaths_noticed():
        yield from results


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):  # A container may allow fewer than the machine has.
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _keep_freed_memory() -> None:
    """glibc hands a picture's memory back at once, and faulting it in again can take longer than
    drawing. Once it has freed one larger block, it keeps up to twice that much for reuse."""
    bytes(_LARGE_BLOCK)


def _run_task(task: Task, staging: Path, rasterizer: "Rasterizer") -> list[StagedFile]:
    made = task.function(rasterizer, *task.arguments)
    return [stage(staging, file.path, data) for file, data in zip(task.files, made, strict=True)]


def _run_task_in_worker(staging: Path, shared: object, task: Task) -> list[StagedFile]:
    return _run_task(task, staging, _workers_rasterizer())


def _with_shared(function: Callable[[Any, Any], T], argument: object) -> T:
    return function(_workers_share()[0], argument)


@cache
def _workers_share() -> list[object]:
    return []


def _load_libraries() -> None:
    _workers_rasterizer()


@cache
def _workers_rasterizer() -> "Rasterizer":
    """A worker lives for one build, and keeps its scaled pictures from task to task."""
    from cardgen.draw.raster import Rasterizer

    return Rasterizer()


def _start_worker(shared: object) -> None:
    import multiprocessing
    import threading

    def exit_with_parent() -> None:
        # A worker that outlived a killed build would hold the output folder's lock.
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    _keep_freed_memory()
    _workers_share().append(shared)
    gc.freeze()  # Memory stays shared with the parent if the collector leaves it alone.
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    gc.enable()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=exit_with_parent, daemon=True).start()
