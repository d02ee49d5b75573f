"""What a build was asked for. Each field is a flag of `cardgen build`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

Marks = Literal["guillotine", "scissors", "silhouette", "none"]
_MACHINE_GAP = 1.0  # A machine cuts around each piece, and may miss by half of this.


@dataclass(frozen=True)
class Options:
    only: tuple[str, ...] = ()  # Empty means the default targets.
    cards: str | None = None
    # --since sets the uids to build, each with how many of its last copies to print.
    reprint: tuple[tuple[str, int], ...] | None = None
    draft: bool = False

    paper: tuple[str, ...] = ("a4", "letter")
    backs: Literal["duplex", "fold", "none"] | None = None  # None is duplex if there are backs.
    flip: Literal["long", "short"] = "long"
    back_offset: tuple[float, float] = (0.0, 0.0)
    gap: float = 0.0
    margin: float = 5.0
    marks: Marks = "guillotine"
    slots: tuple[int, int] | None = None  # These are the columns and rows of a sheet of cards.
    skip_slots: tuple[int, ...] = ()  # They count from 1, on the first sheet of cards.
    cut_lines: bool = False
    ink_saving: bool = False

    dpi: int = 300
    image_format: Literal["png", "jpeg", "webp"] = "png"
    image_edge: Literal["trim", "bleed", "round"] = "trim"

    shop: tuple[str, ...] = ()  # Empty means every shop.
    color_profile: Path | None = None

    base_url: str | None = None

    # With --lang all, these are the original's language and then each translation's.
    languages: tuple[str, ...] = ()
    # These fields were asked for, so the project's `build:` cannot change them.
    given: tuple[str, ...] = ()

    @classmethod
    def of_flags(cls, **flags: Any) -> "Options":
        """None stands for a flag that was not given."""
        values = {name: value for name, value in flags.items() if value is not None}
        return cls(**values, given=tuple(sorted(values)))

    @property
    def printed_gap(self) -> float:
        return max(self.gap, _MACHINE_GAP) if self.marks == "silhouette" else self.gap

    @property
    def is_partial(self) -> bool:
        return self.cards is not None or self.reprint is not None
