"""The record that declares a target, and what its writer may do. `pipeline/targets.py` lists them.

The command line loads every target's record, so each one imports its libraries only when it runs.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.draw.raster import Rasterizer
    from cardgen.load.project import Card

T = TypeVar("T")
CARDS_A_TASK = 12  # These share the cost of fonts, and are few enough to keep all cores busy.


class File(NamedTuple):
    path: str  # It starts at the output folder, and has forward slashes.
    about: str = ""  # The gallery and the summary list only the files that have a description.
    key: str = ""  # It covers all that the bytes depend on, so that the next build can keep them.


class Output(NamedTuple):
    path: str
    target: str
    about: str
    sha256: str
    size: int


class Task(NamedTuple):
    """`function(rasterizer, *arguments)` gives the bytes of each of *files*, in order.

    The function must stand at the top of its module, and the arguments must pickle.
    """

    files: tuple[File, ...]
    function: Callable[..., Iterable[bytes]]
    arguments: tuple[object, ...]


class Destination(Protocol):
    """The output folder, as a writer sees it."""

    folder: Path  # The files will lie at this absolute path once the build has ended.
    places: dict[str, dict[str, Any]]  # Each card's uid leads to its place in each target.

    @property
    def files(self) -> dict[str, Output]:
        """The keys are paths, and targets not built now count too. This waits for all tasks."""

    @property
    def rasterizer(self) -> "Rasterizer":
        """Draws the odd picture in this process; `make` spreads many over the cores."""

    def keep(self, file: File) -> bool:
        """Keep the last build's file if its key is the same. If not, the caller must make it."""

    def write(self, file: File, data: bytes | Iterable[bytes]) -> None: ...

    def make(self, label: str, tasks: Iterable[Task], is_slow: bool = False) -> None:
        """Start tasks on every core, to write their files. Ask `keep` first, to skip some.

        A lone task is worth starting the workers for only if it *is_slow*.
        """

    def find(self, key: str) -> str | None:
        """Return the path of a file with this key that this build has written or kept."""

    def locate(self, path: str) -> Path:
        """Return where a file of this build lies until the build ends, for a task to read it."""

    def read(self, path: str) -> bytes: ...

    def place(self, card: "Card", where: Any) -> None:
        """Tell the manifest, in JSON values, where the running target put a card."""


class Target(NamedTuple, Generic[T]):
    name: str
    plan: "Callable[[Job], T]"  # It finds every fault, and draws nothing.
    write: "Callable[[Job, T, Destination], None]"
    # This says when the target is built without being named in --only.
    default: Literal["always", "for the whole game", "never"] = "never"
    heading: str = "More"  # The gallery shows this above the target's downloads.
    draws_cards: bool = False  # If it draws them as pixels, the workers are started early.
    # This starts tasks that need no other file. It runs before any target's `write`, so that
    # workers draw while this process writes.
    start: "Callable[[Job, T, Destination], None] | None" = None


def batches(items: Sequence[T], size: int = CARDS_A_TASK) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
