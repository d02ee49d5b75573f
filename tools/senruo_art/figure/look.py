"""What makes a character: build, clothes, head and belongings."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tools.senruo_art.figure.features import Face
from tools.senruo_art.figure.skeleton import Skeleton
from tools.senruo_art.palette import INK, PAPER, SKIN

Extra = Callable[[Skeleton], str]


@dataclass(frozen=True)
class Look:
    cloth: str
    hair: Callable[[float], str]  # drawn behind the face, given the way that the wind blows
    headwear: str = ""
    face: Face | None = None  # a mask or a beast has only headwear
    skin: str = SKIN
    ears: bool = True
    earring: str = ""
    trim: str = PAPER
    sash: str = PAPER
    trousers: str = INK
    sleeves: Literal["bare", "short", "fitted", "wide", "trailing"] = "fitted"
    hem: float = 22  # how far the skirt falls below the hip; from 40 it is a full robe
    ragged: bool = False
    bracers: bool = True
    barefoot: bool = False
    claws: bool = False
    height: float = 1
    girth: float = 1
    waist: float = 5.6
    belly: float = 0
    head_size: float = 1
    sash_length: float = 30
    behind: tuple[Extra, ...] = ()
    over: tuple[Extra, ...] = ()
    on_shoulder: Extra | None = None  # lies over the near arm
    on_arm: Callable[[complex, complex, complex], str] | None = None
